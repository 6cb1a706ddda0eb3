//! The view from the hero's eyes.

use crate::*;

fn two_views() -> Rig {
    one_camera(
        "constraints = 'anticipate'
        [[camera]]
        name = 'eyes'
        fov = 70
        look = { pitch_limits = [-85, 85] }
        behaviour = 'first_person'",
    )
}

#[test]
fn it_blends_in_and_out_along_the_boom_with_the_view_held() {
    let set = Set::floor().block([-9.0, 0.0, 2.5], [9.0, 5.0, 3.0]);
    for set in [Set::floor(), set] {
        let mut shoot = Shoot::new(&set, two_views());
        let outside = shoot.play(1.0, |_| standing());
        shoot.camera.request_for("eyes", 1.5).unwrap();
        let inside = shoot.play(1.4, |_| standing());
        assert!(eye(&inside).distance(DVec3::Y * 1.55) < 0.001);
        assert_eq!((outside.hero_fade(), inside.hero_fade()), (0.0, 1.0));
        assert!(eye(&shoot.play(3.0, |_| standing())).distance(eye(&outside)) < 0.01);
        for view in &shoot.views {
            assert_near(yaw(view), 0.0, 0.01);
            assert_near(pitch(view), -15.0, 0.01);
        }
        assert_clear_and_smooth(shoot);
    }
}

#[test]
fn the_eye_keeps_up_with_a_run_and_turns_on_the_spot() {
    let mut shoot = Shoot::new(&Set::floor(), one_camera("behaviour = 'first_person'"));
    let view = shoot.play(1.0, |t| running(t, DVec3::X * 6.0).mouse([if t > 0.0 { 2.0 } else { 0.0 }, 0.0]));
    assert_near(yaw(&view), -118.0, 0.01);
    assert!(shoot.views.iter().all(|view| (eye(view) - DVec3::from(view.hero())).distance(DVec3::Y * 1.55) < 0.001));
    assert_eq!(DVec3::from(view.aim_ray()[1]), DVec3::from(view.forward()));
    assert_clear_and_smooth(shoot);
}

#[test]
fn a_turn_made_in_first_person_carries_over() {
    let mut shoot = Shoot::new(&Set::floor(), two_views());
    shoot.camera.request_for("eyes", 1.2).unwrap();
    shoot.play(1.0, |_| standing().mouse([1.5, -1.0]));
    let view = shoot.play(2.0, |_| standing());
    assert_eq!(view.camera(), Name::of("main"));
    assert_near(yaw(&view), -90.0, 0.01);
    assert_near(pitch(&view), -70.0, 0.01);
    assert_clear_and_smooth(shoot);
}
