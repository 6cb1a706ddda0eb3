//! Changing the rig under a running camera.

use crate::studio::*;
use crate::{orbiting, standing};

fn running(t: f64) -> Input<'static> {
    Input::new(DVec3::NEG_Z * run_up(t, 6.0))
}

#[test]
fn an_edited_rig_is_taken_without_a_pop_and_keeps_the_players_yaw() {
    let mut shoot =
        Shoot::new(&Set::floor(), rig("camera = [{ name = 'a', behaviour = { kind = 'follow', drift = 0 } }]"));
    shoot.play(1.0, |t| running(t).stick([0.5, 0.0]));
    let before = shoot.play(1.0, running);
    let edited = "hero = { pivot_height = 1.9 }\ncamera = [{ name = 'new' }, { name = 'a', fov = 40, motion = 'mpc', behaviour = { kind = 'follow', drift = 0, distance = 7 } }]";
    shoot.camera.set_rig(rig(&format!("default_camera = 'a'\n{edited}")));
    let view = shoot.play(1.5, running);
    assert_near(yaw(&view), yaw(&before), 1e-3);
    assert_near(eye(&view).y, 1.9 + 7.0 * 15f64.to_radians().sin(), 0.01);
    assert_eq!(view.fov_y_degrees(), 40.0);
    assert_smooth(&shoot.figures());
}

#[test]
fn removing_either_camera_of_a_blend_is_smooth_and_its_name_never_means_its_successor() {
    let stranger = "[[camera]]\nname = 'stranger'\nbehaviour = { kind = 'fixed', position = [100, 5, 0] }\n";
    let (a, b) = (orbiting("a", 0.0, ""), orbiting("b", 70.0, ""));
    for (edited, removed, end) in [(format!("{stranger}{b}"), "a", 70.0), (format!("{a}{stranger}"), "b", 0.0)] {
        let mut shoot = Shoot::new(&Set::floor(), rig(&format!("{a}{b}")));
        shoot.play(1.0, running);
        shoot.camera.request("b").unwrap();
        shoot.play(0.4, running);
        shoot.camera.set_rig(rig(&edited));
        assert!(shoot.camera.request(removed).is_err());
        shoot.camera.command(dollygrip::core::input::Request::new().camera(removed)).unwrap();
        assert!(shoot.tick(&running(shoot.t)).warnings().has(Warnings::UNKNOWN_NAME));
        assert_near(yaw(&shoot.play(1.5, running)), end, 1e-4);
        assert!(shoot.views.iter().all(|view| boom(view) < 4.5));
        assert_smooth(&shoot.figures());
    }
}

#[test]
fn removing_the_live_camera_of_an_average_activates_the_next() {
    let zone =
        |cameras| format!("[[zone]]\nname = 'z'\nshape = {{ size = [9, 9, 9] }}\naverage = true\ncameras = {cameras}");
    let (a, b) = (orbiting("a", 0.0, ""), orbiting("b", 50.0, ""));
    let mut shoot = Shoot::new(&Set::floor(), rig(&format!("{a}{b}{}", zone("['a', 'b']"))));
    assert_eq!(shoot.play(1.0, standing).camera(), "a".into());
    shoot.camera.set_rig(rig(&format!("{b}{}", zone("['b']"))));
    let view = shoot.tick(&standing(shoot.t));
    let events = Vec::from_iter(view.events().iter().map(|event| (event.what, event.camera)));
    assert_eq!(events, [(dollygrip::Happening::Activated, "b".into())]);
}

#[test]
fn a_rig_that_is_set_again_unchanged_changes_nothing() {
    let [mut plain, mut reloaded] = [(); 2].map(|()| Shoot::new(&Set::floor(), Rig::third_person()));
    plain.play(1.0, standing);
    reloaded.play(0.5, standing);
    reloaded.camera.set_rig(Rig::third_person());
    reloaded.play(0.5, standing);
    assert_eq!(plain.camera.director(), reloaded.camera.director());
}

#[test]
fn a_mouse_turn_that_a_constraint_undid_does_not_send_the_last_view_the_other_way() {
    let band = "constraints = [{ kind = 'orientation_band', pitch = [-15, -15] }]";
    let with_fov = |fov: u32| {
        rig(&format!(
            "camera = [{{ name = 'a', guard = false, fov = {fov}, {band} }}, {{ name = 'b', behaviour = 'slider' }}]"
        ))
    };
    let mut shoot = Shoot::new(&Set::void(), with_fov(60));
    shoot.play(0.5, running);
    assert_near(pitch(&shoot.tick(&running(shoot.t).mouse([1.0, 10.0]))), -15.0, 0.01);
    shoot.camera.set_rig(with_fov(50));
    assert_near(pitch(&shoot.play(0.2, running)), -15.0, 0.1);
}
