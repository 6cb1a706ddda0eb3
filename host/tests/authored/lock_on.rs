//! Lock-on.

use crate::*;

const LOCK_ON: &str = "[[camera]]\nname = 'duel'\nbehaviour = 'lock_on'\n";

/// A second of play, and then so many more locked on to an enemy whose path counts time from the lock.
fn duel(hz: f64, seconds: f64, path: impl Fn(f64) -> DVec3) -> Shoot {
    let mut shoot = Shoot::new(&Set::floor(), rig(LOCK_ON)).at_hz(hz);
    shoot.play(1.0, standing);
    shoot.camera.lock("enemy");
    while shoot.t < 1.0 + seconds - 1e-6 {
        shoot.tick(&standing(0.0).targets(&[Target::new("enemy", path(shoot.t + 1.0 / hz - 1.0))]));
    }
    shoot
}

fn in_frame(view: &View, point: DVec3) -> bool {
    project(view, point).abs().max_element() < 1.0
}

/// The enemy stops moving `still` seconds after the lock.
fn assert_calm(still: f64, path: impl Fn(f64) -> DVec3) {
    for hz in [30.0, 60.0, 240.0] {
        let shoot = duel(hz, still + 4.0, |t| path(t.min(still)));
        let last = shoot.views.last().unwrap();
        let fastest = most(shoot.views.windows(2).map(|pair| turn(yaw(&pair[0]), yaw(&pair[1])).abs() * hz));
        let unsettled = shoot.views.iter().rposition(|view| turn(yaw(view), yaw(last)).abs() > 0.5);
        let settled = unsettled.map_or(0.0, |tick| tick as f64 / hz - 1.0 - still);
        println!("{hz} Hz: at most {fastest:.1} degrees/s, settled after {settled:.2} s");
        assert!(fastest <= 170.1 && settled < 2.0);
        for (tick, view) in shoot.views.iter().enumerate() {
            assert!(
                [0.0, 1.8].iter().all(|height| in_frame(view, DVec3::Y * *height)),
                "the hero is out in tick {tick}"
            );
        }
        assert!(in_frame(last, path(still)));
        let figures = shoot.figures();
        assert_clear(&figures);
        assert_smooth(&figures);
    }
}

#[test]
fn an_enemy_at_arms_length_does_not_spin_the_view() {
    assert_calm(3.0, |t| dvec3(0.4 * (6.0 * t).sin(), 1.2, 0.4 * (6.0 * t).cos()));
}

#[test]
fn an_enemy_who_dashes_past_is_followed_within_the_cap() {
    assert_calm(2.0, |t| dvec3(0.5, 1.2, -6.0 + 15.0 * (t - 1.2).max(0.0)));
}

#[test]
fn an_enemy_who_leaps_overhead_is_followed_within_the_cap() {
    assert_calm(2.0, |t| {
        let share = (t - 1.0).max(0.0);
        dvec3(0.0, 1.2 + 20.0 * share * (1.0 - share), -4.0 + 8.0 * share)
    });
}

#[test]
fn it_frames_an_enemy_who_was_out_of_view() {
    for enemy in [dvec3(12.0, 1.0, 3.0), dvec3(0.0, 1.0, 9.0), dvec3(-3.0, 8.0, -3.0)] {
        let shoot = duel(60.0, 3.0, |_| enemy);
        let last = shoot.views.last().unwrap();
        assert!(!in_frame(&shoot.views[59], enemy));
        assert!(in_frame(last, enemy + DVec3::Y * 0.4) && in_frame(last, DVec3::ZERO), "{enemy}");
    }
}

#[test]
fn the_player_can_look_away_and_it_swings_back() {
    let enemy = [Target::new("enemy", [0.0, 1.2, -8.0])];
    let mut shoot = duel(60.0, 3.0, |_| dvec3(0.0, 1.2, -8.0));
    let locked = yaw(shoot.views.last().unwrap());
    let away = shoot.play(0.7, |t| standing(t).targets(&enemy).stick([1.0, 0.0]));
    assert!(turn(locked, yaw(&away)) < -60.0);
    assert_near(yaw(&shoot.play(3.0, |t| standing(t).targets(&enemy))), locked, 10.0);
}

#[test]
fn letting_go_or_a_death_leaves_a_follow_camera() {
    for dies in [false, true] {
        let enemy = [Target::new("enemy", [-3.0, 8.0, -3.0])];
        let mut shoot = duel(60.0, 3.0, |_| dvec3(-3.0, 8.0, -3.0));
        if !dies {
            shoot.camera.unlock();
        }
        let view = shoot.play(3.0, |t| standing(t).targets(if dies { &[] } else { &enemy }));
        assert!(project(&view, DVec3::Y * 1.5).length() < 0.01);
        assert_smooth(&shoot.figures());
    }
}
