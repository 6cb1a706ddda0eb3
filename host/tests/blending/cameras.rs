//! Fixed and supplied cameras, the pole, and modifiers.

use dollygrip::CameraPose;

use crate::studio::*;
use crate::{orbiting, standing, stretch};

fn pass_under(more: &str, x: f64) -> Shoot {
    let tripod = format!("[[camera]]\nname = 'a'\nbehaviour = {{ kind = 'fixed', position = [0, 10, 0] }}\n{more}");
    let mut shoot = Shoot::new(&Set::floor(), rig(&tripod));
    shoot.play(5.0, |t| Input::new(dvec3(x, 0.0, run_up(t, 6.0) - 14.0)));
    shoot
}

/// The fastest that the frame turns about any axis, in degrees a second.
fn fastest_spin(views: &[View]) -> f64 {
    let rotation = |view: &View| DQuat::from_array(view.rotation());
    views
        .windows(2)
        .map(|pair| rotation(&pair[0]).angle_between(rotation(&pair[1])).to_degrees() * 60.0)
        .fold(0.0, f64::max)
}

#[test]
fn a_tracking_camera_neither_flips_nor_rolls_as_the_hero_passes_under_it() {
    for x in [0.0, 0.01, -0.5] {
        let shoot = pass_under("", x);
        // A whip counts only the line of sight. Here a spin about it must stay under the same rate.
        assert!(fastest_spin(&shoot.views) < 240.0, "{}", fastest_spin(&shoot.views));
        for view in &shoot.views {
            let [forward, right] = view.basis().map(DVec3::from);
            assert!(DVec3::from(view.right()).y.abs() < 1e-6 && DVec3::from(view.up()).y > 0.0);
            assert!(forward.cross(DVec3::Y).distance(right) < 1e-6 && right.distance(view.right().into()) < 1e-6);
            assert!(eye(view).distance(DVec3::Y * 10.0) < 0.001);
            assert!(project(view, DVec3::from(view.hero()) + DVec3::Y * 1.5).abs().max_element() < 0.7);
        }
        assert_smooth(&shoot.figures());
    }
}

#[test]
fn with_its_pole_moved_it_looks_straight_down_and_never_spins() {
    let shoot = pass_under("pole = [1, 0, 0]", 0.0);
    assert!(fastest_spin(&shoot.views) < 45.0);
    assert!(shoot.views.iter().any(|view| pitch(view) < -89.6));
    let right = |view: &View| DVec3::from(view.basis()[1]);
    assert!(
        shoot.views.windows(2).all(|pair| right(&pair[0]).angle_between(right(&pair[1])) < 0.05),
        "the basis jumps"
    );
}

#[test]
fn a_vertical_shot_is_tilted_off_the_pole() {
    let text = "camera = [{ name = 'a', behaviour = { kind = 'fixed', track = false, position = [0, 9, 0], yaw = 30, pitch = -90 } }]";
    let view = Shoot::new(&Set::floor(), rig(text)).play(0.1, standing);
    assert_near(pitch(&view), -89.0, 1e-3);
    assert_near(yaw(&view), 30.0, 1e-2);
    assert!(eye(&view).distance(DVec3::Y * 9.0) < 0.001);
}

#[test]
fn a_camera_that_does_not_track_lets_the_hero_go_behind_a_wall() {
    let text = "camera = [{ name = 'a', behaviour = { kind = 'fixed', track = false, position = [0, 3, 8], look_at = [0, 1, 0] } }]";
    let mut shoot = Shoot::new(&Set::floor().block([2.0, 0.0, 2.0], [30.0, 5.0, 3.0]), rig(text));
    shoot.play(3.0, |t| Input::new(DVec3::X * run_up(t, 6.0)));
    assert!(shoot.views.iter().all(|view| view.fixed().eye == shoot.views[0].fixed().eye && view.cuts() == 0));
    assert!(project(&shoot.views[179], DVec3::Y).length() < 1e-4);
}

#[test]
fn a_supplied_pose_is_shown_held_and_guarded() {
    let mut shoot = Shoot::new(&Set::floor(), rig("camera = [{ name = 'drone', behaviour = 'supplied' }]"));
    let rotation = DQuat::from_euler(glam::EulerRot::YXZ, 2.0, -0.4, 0.3);
    let poses = [CameraPose::new("drone", dvec3(3.0, 2.0, 1.0), rotation).fov_y_degrees(35.0)];
    for view in [shoot.tick(&standing(0.0).poses(&poses)), shoot.play(0.5, standing)] {
        assert!(
            eye(&view).distance(dvec3(3.0, 2.0, 1.0)) < 1e-4
                && DQuat::from_array(view.rotation()).angle_between(rotation) < 1e-3
        );
        assert_near(view.fov_y_degrees().into(), 35.0, 1e-4);
    }
    for tick in 0..120 {
        shoot.tick(&standing(0.0).poses(&[CameraPose::new(
            "drone",
            dvec3(3.0, 2.0 - f64::from(tick) / 30.0, 1.0),
            rotation,
        )]));
    }
    assert_clear(&shoot.figures());
}

#[test]
fn modifiers_ease_in_on_the_live_camera_and_add_up() {
    let modifiers = "modifier = [{ name = 'sprint', fov = 12, distance = 1 }, { name = 'indoors', distance_scale = 0.5, height = -0.4, offset = [0.6, 0] }]\n";
    let text = [modifiers, &orbiting("a", 0.0, ""), &stretch("house", 5.0, 50.0, "modifiers = ['indoors']")].concat();
    let mut shoot = Shoot::new(&Set::floor(), rig(&text));
    shoot.play(0.2, standing);
    shoot.camera.switch_modifier("sprint", true).unwrap();
    assert!((62.0..70.0).contains(&shoot.play(0.3, standing).fov_y_degrees()));
    let view = shoot.play(0.6, standing);
    assert_near(view.fov_y_degrees().into(), 72.0, 0.01);
    assert_near(boom(&view), 5.0, 0.001);

    for toggle in 0..9 {
        shoot.camera.switch_modifier("sprint", toggle % 2 == 1).unwrap();
        shoot.play(0.25, standing);
    }
    let start = shoot.t;
    let view = shoot
        .play(5.0, |t| Input::new(DVec3::X * 5.0 * (1.0 - ((t - start).min(3.0) / 3.0 * std::f64::consts::PI).cos())));
    let (sin, cos) = 15f64.to_radians().sin_cos();
    assert!(eye(&view).distance(dvec3(10.6, 1.1 + 2.0 * sin, 2.0 * cos)) < 0.001, "{}", eye(&view));
    assert_eq!((view.fov_y_degrees(), shoot.camera.director().timers().len()), (60.0, 1));
    assert_smooth(&shoot.figures());
}
