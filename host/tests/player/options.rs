//! What the player sets in a menu.

use dollygrip::CameraPose;

use crate::*;

type Change = fn(&mut Camera);

fn with(rig: Rig, change: Change) -> Shoot {
    let mut shoot = Shoot::new(&Set::void(), rig);
    change(&mut shoot.camera);
    shoot.tick(&standing());
    shoot
}

/// The turn to the right and up that half a second of this input makes, once the view has come to rest.
fn turned(change: Change, input: Input<'static>) -> DVec2 {
    let mut shoot = with(one_camera("look = { pitch = 0, pitch_limits = [-89, 89] }"), change);
    shoot.play(0.5, |_| input);
    let view = shoot.play(1.0, |_| standing());
    dvec2(-yaw(&view), pitch(&view))
}

#[track_caller]
fn assert_turn(found: DVec2, expected: [f64; 2]) {
    assert!(found.distance(expected.into()) < 0.05, "{found} is not {expected:?}");
}

#[test]
fn sensitivity_and_inversion_go_by_axis() {
    // Half of the stick's travel beyond the dead zone.
    let (stick, mouse) = (standing().stick([0.575; 2]), standing().mouse([1.0, 0.5]));
    let by_stick: Change = |camera| camera.set_stick_sensitivity([2.0, 0.5]).unwrap();
    let by_mouse: Change = |camera| camera.set_mouse_sensitivity([0.5, 3.0]).unwrap();
    assert_turn(turned(by_mouse, stick), [45.0, 22.5]);
    assert_turn(turned(by_stick, stick), [90.0, 11.25]);
    assert_turn(turned(by_stick, mouse), [30.0, 15.0]);
    assert_turn(turned(by_mouse, mouse), [15.0, 45.0]);
    assert_turn(turned(|camera| camera.set_inverted([true, false]), stick), [-45.0, 22.5]);
    assert_turn(turned(|camera| camera.set_inverted([false, true]), stick), [45.0, -22.5]);
    assert_turn(turned(|camera| camera.set_inverted([false, true]), mouse), [30.0, -15.0]);
}

#[test]
fn the_dead_zone_and_the_curve_shape_the_stick() {
    let push = |x: f64| standing().stick([x, 0.0]);
    assert_turn(turned(|camera| camera.set_dead_zone(0.4).unwrap(), push(0.39)), [0.0; 2]);
    assert_turn(turned(|camera| camera.set_dead_zone(0.4).unwrap(), push(0.7)), [45.0, 0.0]);
    assert_turn(turned(|camera| camera.set_response_curve(1.0).unwrap(), push(0.575)), [90.0 / 8.0, 0.0]);
    assert_turn(turned(|camera| camera.set_response_curve(1.0).unwrap(), push(1.0)), [90.0, 0.0]);
}

#[test]
fn the_players_fov_replaces_that_of_cameras_that_allow_it() {
    for (fields, expected) in [("fov = 50", 75.0), ("fov = 50\nplayer_fov = false", 50.0)] {
        let mut shoot = with(one_camera(fields), |camera| camera.set_fov_degrees(Some(75.0)).unwrap());
        assert_near(shoot.tick(&standing()).fov_y_degrees().into(), expected, 0.001);
        shoot.camera.set_fov_degrees(None).unwrap();
        assert_near(shoot.tick(&standing()).fov_y_degrees().into(), 50.0, 0.001);
    }
}

#[test]
fn the_horizon_stays_level_if_the_player_asks() {
    let poses = [CameraPose::new("main", [0.0, 2.0, 5.0], DQuat::from_rotation_z(0.5).to_array())];
    let tilt = |change| {
        let view = with(one_camera("behaviour = 'supplied'"), change).tick(&standing().poses(&poses));
        DVec3::from(view.right()).y.asin()
    };
    assert_near(tilt(|_| ()), 0.5, 0.001);
    assert_near(tilt(|camera| camera.set_roll_allowed(false)), 0.0, 1e-6);
}

#[test]
fn with_automatic_turning_off_only_the_player_turns_the_view() {
    let set = Set::void().block([-50.0, -1.0, -1.0], [50.0, 0.0, 50.0]).block([2.0, 0.0, 1.5], [9.0, 2.0, 2.0]);
    let [on, off] = [true, false].map(|allowed| {
        let mut shoot =
            Shoot::new(&set, one_camera("guard = false\nconstraints = ['hints', 'terrain', 'whiskers', 'cone']"));
        shoot.camera.set_auto_turn_allowed(allowed);
        shoot.camera.look_hint([50.0, 0.0, 0.0], 5.0).unwrap();
        let view = shoot.play(2.0, |t| running(t, DVec3::X * 4.0));
        dvec2(yaw(&view), pitch(&view))
    });
    assert!(on.x < -45.0);
    assert_turn(off, [0.0, -15.0]);
}

#[test]
fn changes_add_up_and_outlast_a_snap_and_a_bad_one_is_refused_by_name() {
    let mut shoot = with(Rig::third_person(), |camera| {
        camera.set_dead_zone(0.25).unwrap();
        camera.set_inverted([false, true]);
    });
    let before = shoot.camera.options();
    assert!(before.invert_y && share(before.dead_zone) == 0.25);
    assert!(shoot.camera.set_dead_zone(1.5).unwrap_err().to_string().contains("dead zone"));
    assert!(shoot.camera.set_mouse_sensitivity([f32::NAN, 1.0]).unwrap_err().to_string().contains("mouse sensitivity"));
    shoot.camera.snap();
    shoot.tick(&standing());
    assert_eq!(shoot.camera.options(), before);
}
