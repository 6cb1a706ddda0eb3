//! Lock-on under a mouse, and against a wall.

use crate::*;

const FOE: DVec3 = dvec3(0.0, 1.5, -5.0);

fn duel(set: &Set, settings: &str, hz: f64) -> Shoot {
    let fields = format!("name = 'duel', behaviour = {{ kind = 'lock_on'{settings} }}, constraints = 'anticipate'");
    let mut shoot = Shoot::new(set, cameras(&[&fields])).at_hz(hz);
    shoot.camera.lock("foe");
    shoot
}

/// The hero circles the enemy while the mouse is `hand` degrees from where it began. Gives the enemy's furthest from
/// the centre of the screen.
fn circling(hz: f64, hand: impl Fn(f64) -> f64) -> f64 {
    let (mut shoot, foe) = (duel(&Set::floor(), "", hz), [Target::new("foe", FOE)]);
    most((0..8 * hz as u32).map(|_| {
        let (t, angle) = (shoot.t, run_up(shoot.t - 0.5, 5.0) / 5.0);
        let (feet, moved) = (dvec3(angle.sin(), 0.0, angle.cos() - 1.0) * 5.0, hand(t + 1.0 / hz) - hand(t));
        project(&shoot.tick(&Input::new(feet).mouse([moved, moved / 2.0]).targets(&foe)), FOE).abs().max_element()
    }))
}

#[test]
fn a_resting_hand_does_not_break_the_lock() {
    for hz in [30.0, 60.0, 240.0] {
        let still = circling(hz, |_| 0.0);
        assert!(still < 0.6);
        let waving = |size: f64, cycles: f64| circling(hz, |t| size * (2.0 * PI * cycles * t + 1.0).sin());
        for (size, cycles) in [(0.02, hz / 2.0), (0.4, hz / 2.0), (0.5, 8.0), (1.0, 1.0), (2.0, 0.3)] {
            assert_eq!(waving(size, cycles), still, "{size} degrees at {cycles} Hz");
        }
        assert_eq!(circling(hz, |t| 3.0 * t), still);
        // These are too large for a resting hand. They turn the view, which follows the enemy all the same.
        for (size, cycles) in [(4.0, 9.0), (5.0, 1.0)] {
            assert!(waving(size, cycles) < still + 0.2, "{size} degrees at {cycles} Hz");
        }
    }
}

#[test]
fn a_glance_turns_the_view_stays_a_moment_and_returns() {
    for (hz, degrees, tremor) in [(30.0, 60.0, 0.0), (60.0, -120.0, 0.05), (240.0, 40.0, 0.04)] {
        let (mut shoot, foe) = (duel(&Set::floor(), ", bias = 0", hz), [Target::new("foe", FOE)]);
        let resting = |t: f64| standing().targets(&foe).mouse([tremor * (t * hz * PI).cos(), 0.0]);
        let locked = yaw(&shoot.play(2.0, resting));
        shoot.play(0.2, |_| standing().targets(&foe).mouse([degrees / (0.2 * hz), 0.0]));
        assert_near(turn(locked, yaw(&shoot.play(0.3, resting))), -degrees, 3.0);
        assert_near(yaw(&shoot.play(2.5, resting)), locked, 15.0);
    }
}

#[test]
fn an_unbreakable_lock_ignores_the_controls_until_it_is_let_go() {
    let foe = [Target::new("foe", FOE)];
    let mut shoot = duel(&Set::floor(), ", breakable = false", 60.0);
    let locked = heading(&shoot.play(2.0, |_| standing().targets(&foe)));
    assert!(off(&shoot.play(1.0, |_| standing().targets(&foe).stick([1.0, 1.0]).mouse([5.0, 1.0])), locked) < 0.005);
    shoot.camera.add_mouse([20.0, 0.0]).unwrap();
    assert!(off(&shoot.camera.sample(1.0, &dollygrip::OpenSpace).unwrap(), locked) < 0.005);
    shoot.camera.unlock();
    assert!(off(&shoot.play(2.0, |_| standing()), locked - dvec2(20.0, 0.0)) < 0.005);
}

#[test]
fn the_enemy_stays_on_screen_with_the_heros_back_to_a_wall() {
    let enemies = [FOE, dvec3(0.0, 0.4, -1.5), dvec3(0.0, 5.0, -4.0), dvec3(4.0, 1.5, -1.0), dvec3(-2.0, 3.5, -2.5)];
    let mut worst = Vec::new();
    for (gap, distance, hz) in [(0.35, 4, 60.0), (0.6, 8, 30.0), (1.2, 2, 120.0)] {
        for enemy in enemies {
            let set = Set::floor().block([-30.0, 0.0, 3.0], [30.0, 12.0, 4.0]);
            let mut shoot = duel(&set, &format!(", distance = {distance}"), hz);
            // The enemy drives the hero back to the wall, and then along it.
            let each = (0..9 * hz as u32).map(|_| {
                let (t, ease) = (shoot.t, |share: f64| (1.0 - (share.clamp(0.0, 1.0) * PI).cos()) / 2.0);
                let feet = dvec3(4.0 * ease((t - 6.0) / 2.0), 0.0, 3.0 - gap - 9.0 * (1.0 - ease(t / 5.0)));
                let view = shoot.tick(&Input::new(feet).targets(&[Target::new("foe", feet + enemy)]));
                project(&view, feet + enemy).abs().max_element()
            });
            worst.push(most(each));
            assert_clear(&shoot.figures());
        }
    }
    println!("the enemy's furthest from the centre: {worst:.2?}");
    assert!(most(worst) < 1.0);
}
