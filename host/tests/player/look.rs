//! Who turns the camera: the player, the game, or the camera itself.

use crate::*;

/// Just past the dead zone of 0.15, and the degrees a second that it asks for.
const NUDGE: f64 = 0.16;
const NUDGE_RATE: f64 = 180.0 * 0.01 / 0.85;

#[test]
fn after_the_hero_turns_the_smallest_input_moves_the_yaw_by_itself_alone() {
    for rig in [Rig::third_person(), Rig::shoulder()] {
        let [turned, still] = [150f64, 0.0].map(|degrees| {
            let facing =
                |t: f64| standing().facing(DQuat::from_rotation_y(degrees.to_radians() * t.min(1.0)) * DVec3::NEG_Z);
            let mut shoot = Shoot::new(&Set::floor(), rig.clone());
            assert_eq!(yaw(&shoot.play(2.0, facing)), 0.0);
            shoot.play(1.0, |t| facing(t).stick([NUDGE, 0.0]));
            yaw(&shoot.play(3.0, facing))
        });
        assert_eq!(turned, still);
        assert_near(turned, -NUDGE_RATE, 0.02);
    }
}

#[test]
fn automatic_turning_waits_while_the_player_steers_and_for_a_moment_after() {
    let east = |t| running(t, DVec3::X * 6.0);
    assert!(yaw(&Shoot::new(&Set::floor(), Rig::third_person()).play(2.0, east)) < -45.0);

    let mut shoot = Shoot::new(&Set::floor(), Rig::third_person());
    shoot.play(2.0, |t| east(t).stick([-NUDGE, 0.0]));
    assert_near(yaw(&shoot.play(0.5, east)), NUDGE_RATE * 2.0, 0.05);
    assert!(yaw(&shoot.play(2.0, east)) < -30.0);
    assert_clear_and_smooth(shoot);
}

#[test]
fn the_game_sets_yaw_and_pitch_at_once_within_the_limits() {
    let mut shoot = Shoot::new(&Set::floor().block([-3.0, 0.0, -9.0], [-2.0, 9.0, 9.0]), Rig::third_person());
    shoot.play(0.2, |_| standing());
    shoot.camera.set_look([1.0, -1.0, 0.0]).unwrap();
    let view = shoot.tick(&standing());
    assert_near(yaw(&view), -90.0, 0.01);
    assert_near(pitch(&view), -45.0, 0.01);
    shoot.camera.set_pitch_degrees(-85.0).unwrap();
    let view = shoot.play(1.0, |_| standing());
    assert_near(yaw(&view), -90.0, 0.01);
    assert_near(pitch(&view), -70.0, 0.01);
    assert!(shoot.camera.set_pitch_degrees(120.0).unwrap_err().to_string().contains("pitch"));
    assert_clear(&shoot.figures());
}

/// A camera after `ticks` of a sixtieth of a real second with the stick held, while the game runs at `pace`.
fn turned_in(set: &Set, pace: f64, real_time: bool, ticks: usize) -> Vec<View> {
    let (mut camera, stage) = (Camera::new(Rig::third_person()), set.stage());
    let input = standing().stick([0.575, 0.0]);
    let input = if real_time { input.real_dt(1.0 / 60.0) } else { input };
    stage.with(|world| {
        camera.update(0.0, &standing(), world).unwrap();
        (0..ticks).map(|_| camera.update(pace / 60.0, &input, world).unwrap()).collect()
    })
}

#[test]
fn in_slow_motion_and_in_a_pause_the_stick_turns_in_real_time() {
    let after = |pace, real_time| yaw(&turned_in(&Set::floor(), pace, real_time, 60)[59]);
    let usual = after(1.0, false);
    println!("a second of half stick: {usual:.1}°; at a tenth of the pace {:.1}°", after(0.1, false));
    assert!(usual < -80.0 && after(0.1, false) > -9.0);
    assert_near(after(0.1, true), usual, 0.01);
    assert_near(after(0.0, true), usual, 0.01);
}

#[test]
fn in_slow_motion_and_in_a_pause_a_turn_past_a_wall_is_clear_and_smooth() {
    let set = Set::floor().block([-3.0, 0.0, -2.0], [-1.5, 9.0, 2.0]);
    for pace in [1.0, 0.5, 0.1, 0.0] {
        let mut scorer = dollygrip_host_lib::scoring::Scorer::new(&set.level().still_triangles());
        for (tick, view) in turned_in(&set, pace, true, 240).iter().enumerate() {
            scorer.push_with(&dollygrip_host_lib::simulation::frame(tick as f64 / 60.0, view, 0.0), &[]).unwrap();
        }
        let figures = scorer.finish();
        assert!(figures.incidents.is_empty(), "at a pace of {pace}: {:?}", figures.incidents);
    }
}
