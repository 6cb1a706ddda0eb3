//! What a blend carries on when it is collapsed, and how long the next one takes.

use dollygrip::core::director::DirectorOf;
use dollygrip::{OpenSpace, Space};

use crate::studio::*;
use crate::{orbiting, share_of, standing};

/// Two still cameras that differ in every way, with 4 s between them. `near` makes an edit that changes nothing in view.
fn pair(near: f64) -> Rig {
    let fixed = |more: &str| {
        format!("guard = false, blend_time = 4, near = {near}, behaviour = {{ kind = 'fixed', track = false, {more} }}")
    };
    let (a, b) =
        (fixed("position = [0, 2, 6]"), fixed("position = [9, 5, 0], yaw = 70, pitch = -30, roll = 40, focus = 9"));
    rig(&format!("camera = [{{ name = 'a', fov = 30, {a} }}, {{ name = 'b', fov = 90, {b} }}]"))
}

#[test]
fn each_part_of_the_view_keeps_its_speed_across_a_collapse() {
    let mut shoot = Shoot::new(&Set::void(), pair(0.1));
    shoot.play(0.1, standing);
    shoot.camera.request("b").unwrap();
    shoot.play(1.5, standing);
    shoot.camera.set_rig(pair(0.11));
    shoot.tick(&standing(0.0));
    let parts =
        |view: &View| [yaw(view), pitch(view), view.right::<f64>()[1], view.fov_y_degrees().into(), eye(view).x];
    let [first, second, third] = [3, 2, 1].map(|back| parts(&shoot.views[shoot.views.len() - back]));
    for part in 0..first.len() {
        assert_near((third[part] - second[part]) / (second[part] - first[part]), 1.0, 0.1);
    }
}

#[test]
fn an_edit_or_a_new_hero_does_not_lengthen_a_long_blend() {
    let with_near = |near: f64| {
        rig(&format!(
            "hero.blend_time = 1\n{}{}",
            orbiting("a", 0.0, ""),
            orbiting("b", 70.0, &format!("blend_time = 4\nnear = {near}"))
        ))
    };
    for (near, hero) in [(0.11, "first"), (0.1, "second")] {
        let mut shoot = Shoot::new(&Set::void(), with_near(0.1));
        shoot.play(0.1, |t| standing(t).hero("first"));
        shoot.camera.request("b").unwrap();
        shoot.play(1.0, |t| standing(t).hero("first"));
        shoot.camera.set_rig(with_near(near));
        shoot.play(1.5, |t| standing(t).hero(hero));
        assert_near(share_of(&shoot, "b"), 0.5, 0.02);
    }
}

#[test]
fn the_mouse_turns_the_whole_view_during_an_edit() {
    let with_fov = |fov: u32| rig(&orbiting("a", 0.0, &format!("fov = {fov}\n[[camera]]\nname = 'b'")));
    let mut shoot = Shoot::new(&Set::void(), with_fov(60));
    shoot.play(0.1, standing);
    shoot.camera.set_rig(with_fov(50));
    let before = shoot.play(0.1, standing);
    let after = shoot.tick(&standing(0.0).mouse([20.0, 10.0]));
    assert_near(yaw(&after) - yaw(&before), -20.0, 0.01);
    assert_near(pitch(&after) - pitch(&before), 10.0, 0.01);
}

#[test]
fn a_cast_with_no_room_for_the_environment_camera_says_so() {
    fn overflows<const CAMERAS: usize>() -> bool {
        let combat = "kind = 'combat', stance = 'environment', keys = [{ position = [0, 1, 2], hold = 9 }]";
        let rig = rig(&format!(
            "default_camera = 'a'\ncamera = [{{ name = 'a' }}, {{ name = 'c', blend_time = 0, behaviour = {{ {combat} }} }}]"
        ));
        let (mut director, mut input) = (DirectorOf::<CAMERAS, 2, 2>::new(), dollygrip::core::Input::default());
        input.reading = standing(0.0).reading(1.0 / 60.0, &Space::GLTF).unwrap();
        assert!(!director.tick(&rig.fixed(), &input, &OpenSpace).report.warnings.has(Warnings::LIST_FULL));
        let request = [dollygrip::core::input::Request::new().camera("c").into()];
        input.commands = &request;
        let view = director.tick(&rig.fixed(), &input, &OpenSpace);
        assert_eq!(view.camera, Name::of("c"));
        view.report.warnings.has(Warnings::LIST_FULL)
    }
    assert_eq!([overflows::<1>(), overflows::<2>()], [true, false]);
}
