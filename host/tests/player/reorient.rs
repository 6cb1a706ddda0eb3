//! Swinging round behind the hero, and what the movement stick means meanwhile.

use crate::*;

fn facing_east() -> Input<'static> {
    standing().facing(DVec3::X)
}

/// A camera that looks north at a hero who faces east, and has just been asked to reorient.
fn asked(rig: Rig, stick: [f64; 2]) -> Shoot {
    let mut shoot = Shoot::new(&Set::floor(), rig);
    shoot.tick(&standing());
    shoot.play(0.2, |_| facing_east().movement(stick));
    shoot.camera.reorient();
    shoot
}

/// The yaw of the way that the movement stick asks for.
fn course(view: &View) -> f64 {
    let way: DVec3 = view.movement().into();
    (-way.x).atan2(-way.z).to_degrees()
}

#[test]
fn it_swings_behind_the_hero_and_levels_the_pitch() {
    for (constraints, expected) in [("'reorient'", (-90.0, -15.0)), ("", (0.0, -35.0))] {
        let mut shoot = asked(held(constraints), [0.0; 2]);
        shoot.camera.set_pitch_degrees(-35.0).unwrap();
        shoot.tick(&facing_east());
        shoot.camera.reorient();
        let view = shoot.play(0.85, |_| facing_east());
        assert_near(yaw(&view), expected.0, 0.01);
        assert_near(pitch(&view), expected.1, 0.01);
    }
}

#[test]
fn half_a_turn_beside_a_wall_is_clear_and_smooth() {
    let set = Set::floor().block([2.0, 0.0, -9.0], [3.0, 5.0, 9.0]).block([-3.0, 0.0, -9.0], [-2.0, 5.0, 9.0]);
    let mut shoot = Shoot::new(&set, held("'reorient', 'anticipate'"));
    shoot.play(0.2, |_| standing());
    shoot.camera.reorient();
    let view = shoot.play(2.0, |_| standing().facing(DVec3::Z));
    assert_near(yaw(&view).abs(), 180.0, 0.1);
    assert_clear_and_smooth(shoot);
}

#[test]
fn look_input_ends_the_swing() {
    let mut shoot = asked(held("'reorient'"), [0.0; 2]);
    let before = yaw(&shoot.play(0.2, |_| facing_east()));
    shoot.tick(&facing_east().mouse([1.0, 0.0]));
    assert!(before < -10.0);
    assert_near(yaw(&shoot.play(1.0, |_| facing_east())), before - 1.0, 0.01);
}

#[test]
fn a_held_stick_keeps_its_direction_within_its_dead_zone() {
    let mut shoot = asked(held("'reorient'"), [1.0, 0.0]);
    let view = shoot.play(2.0, |t| facing_east().movement([1.0, 0.2 * ((t - 0.2) * 9.0).sin()]));
    assert_near(yaw(&view), -90.0, 0.01);
    shoot.views[13..].iter().for_each(|view| assert_near(course(view), course(&shoot.views[12]), 0.01));

    let mut shoot = asked(one_camera("constraints = 'reorient'\n[movement]\nrelease = 1"), [1.0, 0.0]);
    assert_near(course(&shoot.play(2.0, |_| facing_east().movement([1.0, 0.0]))).abs(), 180.0, 0.01);
}

#[test]
fn a_moved_stick_gets_its_meaning_back_in_a_quarter_of_a_second() {
    let mut shoot = asked(held("'reorient'"), [1.0, 0.0]);
    shoot.play(1.0, |_| facing_east().movement([1.0, 0.0]));
    let courses = Vec::from_iter((0..16).map(|_| course(&shoot.tick(&facing_east().movement([0.8, 0.6])))));
    let new = -90.0 - 0.8f64.atan2(0.6).to_degrees();
    assert!(turn(-90.0, courses[0]).abs() < 5.0 && turn(new, courses[12]).abs() > 3.0, "{courses:?}");
    assert!(courses.windows(2).all(|pair| turn(pair[0], pair[1]).abs() < 5.0), "{courses:?}");
    assert_near(courses[15], new, 0.01);
}

#[test]
fn a_released_stick_gets_its_meaning_back_at_once() {
    let mut shoot = asked(held("'reorient'"), [1.0, 0.0]);
    shoot.play(1.0, |_| facing_east().movement([1.0, 0.0]));
    shoot.tick(&facing_east());
    assert_near(course(&shoot.tick(&facing_east().movement([1.0, 0.0]))).abs(), 180.0, 0.01);
}
