//! Look hints.

use crate::*;

const TOWER: DVec3 = dvec3(30.0, 12.0, 0.0);

fn hinted(constraints: &str, duration: f64) -> Shoot {
    let mut shoot = Shoot::new(&Set::floor(), held(constraints));
    shoot.tick(&standing());
    shoot.camera.look_hint(TOWER, duration).unwrap();
    shoot
}

fn in_frame(view: &View, point: DVec3) -> bool {
    project(view, point).abs().max_element() < 0.6
}

#[test]
fn a_hint_brings_its_point_into_frame() {
    let mut shoot = hinted("'hints'", 4.0);
    let view = shoot.play(4.0, |_| standing());
    assert!(in_frame(&view, TOWER), "{}", project(&view, TOWER));
    assert_near(yaw(&view), -80.0, 0.5);
    assert_clear_and_smooth(shoot);
    assert_eq!(yaw(&hinted("", 4.0).play(4.0, |_| standing())), 0.0);
}

#[test]
fn a_hint_expires_or_is_ended() {
    let expired = yaw(&hinted("'hints'", 0.5).play(4.0, |_| standing()));
    assert_near(expired, -35.0, 2.0);

    let mut shoot = hinted("'hints'", 60.0);
    shoot.play(0.5, |_| standing());
    shoot.camera.end_look_hint();
    assert_near(yaw(&shoot.play(3.5, |_| standing())), expired, 0.01);
}

#[test]
fn a_hint_yields_to_the_stick_and_resumes_when_it_rests() {
    let steer = |_| standing().stick([-0.3, 0.0]);
    let mut shoot = hinted("'hints'", 60.0);
    assert_eq!(yaw(&shoot.play(1.0, steer)), yaw(&hinted("", 60.0).play(1.0, steer)));
    assert!(in_frame(&shoot.play(5.0, |_| standing()), TOWER));
}

#[test]
fn a_hint_follows_a_target() {
    let mut shoot = hinted("'hints'", 0.0);
    shoot.camera.look_hint_at("bird", 10.0).unwrap();
    let bird = |t: f64| dvec3(-20.0, 3.0, -20.0 + 6.0 * t);
    while shoot.t < 6.0 {
        let view = shoot.tick(&standing().targets(&[Target::new("bird", bird(shoot.t))]));
        assert!(shoot.t < 1.0 || in_frame(&view, bird(shoot.t)));
    }
    assert!(yaw(&shoot.camera.view()) > 100.0);
}

#[test]
fn a_hint_moves_with_the_origin() {
    let (mut shoot, shift) = (hinted("'hints'", 4.0), dvec3(-4096.0, 0.0, 8192.0));
    shoot.play(0.5, |_| standing());
    shoot.camera.shift_origin(shift).unwrap();
    let views = (0..210).map(|_| shoot.camera.update(1.0 / 60.0, &Input::new(shift), &dollygrip::OpenSpace).unwrap());
    assert!(in_frame(&Vec::from_iter(views)[209], TOWER + shift));
}
