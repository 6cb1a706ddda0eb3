//! Timers, ease, and blending in shot space.

use dollygrip::Happening;

use crate::studio::*;
use crate::{orbiting, share_of, standing};

fn pair(yaw: f64, more: &str) -> Shoot {
    let mut shoot = Shoot::new(&Set::floor(), rig(&(orbiting("a", 0.0, "") + &orbiting("b", yaw, more))));
    shoot.play(0.5, standing);
    shoot
}

fn assert_whole(shoot: &Shoot) {
    assert_near(shoot.camera.director().shares().map(|(_, weight)| share(weight)).sum(), 1.0, 1e-7);
}

#[test]
fn a_reversed_or_toggled_blend_is_smooth_and_lands_exactly() {
    for (toggles, every) in [(2, 0.5), (50, 0.1), (51, 0.1)] {
        let mut shoot = pair(90.0, "");
        let start = shoot.camera.view();
        for toggle in 0..toggles {
            if toggle % 2 == 0 { shoot.camera.request("b") } else { shoot.camera.release("b") }.unwrap();
            shoot.play(every, standing);
        }
        let end = shoot.play(1.0 - every, standing);
        if toggles % 2 == 0 {
            assert_eq!((end.fixed().eye, end.fixed().rotation), (start.fixed().eye, start.fixed().rotation));
        } else {
            assert_eq!((share_of(&shoot, "b"), shoot.camera.director().timers().len()), (1.0, 1));
            assert_near(yaw(&end), 90.0, 1e-5);
        }
        assert_smooth(&shoot.figures());
    }
}

#[test]
fn more_blends_than_the_list_holds_collapse_without_a_jolt() {
    let cameras = (0..25).map(|index| orbiting(&format!("c{index}"), f64::from(index * 67 % 160), "blend_time = 2"));
    let mut shoot = Shoot::new(&Set::void(), rig(&cameras.collect::<String>()));
    let feet = |t: f64| Input::new(dvec3(500.0 + run_up(t, 6.0), 0.0, 500.0));
    shoot.play(0.5, feet);
    for index in 1..25 {
        shoot.camera.release(format!("c{}", index - 1).as_str()).unwrap();
        shoot.camera.request(format!("c{index}").as_str()).unwrap();
        for _ in 0..6 {
            assert_eq!(shoot.tick(&feet(shoot.t)).camera(), Name::of(&format!("c{index}")));
            assert_whole(&shoot);
        }
    }
    assert_near(yaw(&shoot.play(1.9, feet)), f64::from(24 * 67 % 160), 1e-5);
    let rates: Vec<f64> = shoot.views.windows(2).map(|pair| turn(yaw(&pair[0]), yaw(&pair[1])) * 60.0).collect();
    let collapses: Vec<usize> =
        (2..rates.len()).filter(|tick| shoot.views[*tick].warnings().has(Warnings::BLENDS_COLLAPSED)).collect();
    assert!(collapses.len() >= 4 && collapses.iter().any(|tick| rates[tick - 2].abs() > 10.0));
    collapses.iter().for_each(|tick| assert_near(rates[tick - 1], rates[tick - 2], 3.0 + rates[tick - 2].abs() * 0.05));
    assert_smooth(&shoot.figures());
}

#[test]
fn a_half_turn_blend_keeps_its_side() {
    for wobble in [2.0, 0.0] {
        let far = "[[camera]]\nname = 'far'\nblend_time = 3\nbehaviour = { kind = 'supplied', focus = 4 }";
        let mut shoot = Shoot::new(&Set::floor(), rig(&(orbiting("near", 0.0, "") + far)));
        shoot.play(0.5, standing);
        shoot.camera.request("far").unwrap();
        while shoot.t < 3.6 {
            let turn = DQuat::from_rotation_y((180.0 + wobble * (shoot.t * 7.0).sin()).to_radians());
            let poses = [dollygrip::CameraPose::new("far", DVec3::Y * 1.5 + turn * DVec3::Z * 4.0, turn)];
            shoot.tick(&standing(0.0).poses(&poses));
        }
        let middle = &shoot.views[45..180];
        assert!(middle.iter().all(|view| eye(view).x * eye(&middle[0]).x > 0.0));
        shoot.views.iter().for_each(|view| assert_near(boom(view), 4.0, 0.001));
        assert!(shoot.warned(Warnings::FRAGILE_BLEND));
        assert_smooth(&shoot.figures());
    }
    let mut shoot = pair(120.0, "");
    shoot.camera.request("b").unwrap();
    shoot.play(1.0, standing);
    assert!(!shoot.warned(Warnings::FRAGILE_BLEND));
}

#[test]
fn a_blend_round_the_corner_of_a_corridor_stays_clear_and_arrives() {
    let set = Set::floor()
        .block([1.0, 0.0, 1.0], [9.0, 4.0, 9.0])
        .block([-2.0, 0.0, -2.0], [-1.0, 4.0, 9.0])
        .block([-2.0, 0.0, -2.0], [9.0, 4.0, -1.0]);
    let tripods = "camera = [{ name = 'a', behaviour = { kind = 'fixed', position = [0, 2, 4] } }, { name = 'b', behaviour = { kind = 'fixed', position = [4, 2, 0] } }]";
    for text in [tripods.into(), orbiting("a", 0.0, "") + &orbiting("b", 90.0, "")] {
        let mut shoot = Shoot::new(&set, rig(&text));
        shoot.play(0.5, standing);
        shoot.camera.request("b").unwrap();
        let view = shoot.play(4.5, standing);
        let goal = shoot.camera.director().frame().to_world(shoot.camera.director().shot("b").unwrap().eye());
        assert_eq!(view.fixed().eye, goal);
        let figures = shoot.figures();
        println!("{:?}", figures.incidents);
        assert_clear(&figures);
    }
}

#[test]
fn each_end_of_a_blend_takes_its_ease_from_its_own_camera() {
    for (leaving, arriving) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (0.5, 1.0)] {
        let text = orbiting("a", 0.0, &format!("ease_leaving = {leaving}"))
            + &orbiting("b", 60.0, &format!("ease_arriving = {arriving}"));
        let mut shoot = Shoot::new(&Set::void(), rig(&text));
        shoot.tick(&standing(0.0));
        shoot.camera.request("b").unwrap();
        for tick in 1..=60 {
            let t = f64::from(tick) / 60.0;
            let hermite = (3.0 - 2.0 * t) * t * t
                + (1.0 - leaving) * t * (1.0 - t).powi(2)
                + (1.0 - arriving) * t * t * (t - 1.0);
            assert_near(yaw(&shoot.tick(&standing(0.0))), 60.0 * hermite, 1e-4);
        }
    }
}

#[test]
fn the_most_specific_rule_sets_the_time_and_an_override_counts_once() {
    let rules = "blend = [{ from = 'a', time = 0.5 }, { to = 'c', time = 2 }, { from = 'b', to = 'c', time = 0 }]\n";
    let text = rules.to_owned() + &["a", "b", "c"].map(|name| orbiting(name, 0.0, "blend_time = 1.5")).concat();
    let mut shoot = Shoot::new(&Set::void(), rig(&text));
    shoot.tick(&standing(0.0));
    let mut time_to = |camera: &str, once: Option<f64>| {
        ["a", "b", "c"].into_iter().for_each(|other| shoot.camera.release(other).unwrap());
        shoot.camera.request(camera).unwrap();
        once.into_iter().for_each(|time| shoot.camera.next_blend(time).unwrap());
        let start = shoot.views.len();
        shoot.play(3.0, standing);
        let events: Vec<_> = shoot.views[start..].iter().flat_map(View::events).collect();
        assert!(
            events.iter().all(|event| event.camera == Name::of(camera)) && events[1].sequence == events[0].sequence + 1
        );
        assert_eq!((events.len(), events[0].what), (2, Happening::Activated));
        (events[1].what, events[1].tick - events[0].tick + 1)
    };
    let found =
        [time_to("b", None), time_to("c", None), time_to("a", Some(0.25)), time_to("c", None), time_to("b", None)];
    let ended = Happening::BlendEnded;
    assert_eq!(found, [(ended, 30), (Happening::Cut, 1), (ended, 15), (ended, 120), (ended, 90)]);
}

#[test]
fn the_field_of_view_blends_by_the_frames_height_at_the_target() {
    let far = "[[camera]]\nname = 'far'\nfov = 20\nbehaviour = { kind = 'follow', distance = 20 }";
    let mut shoot = Shoot::new(&Set::void(), rig(&(orbiting("near", 0.0, "") + far)));
    shoot.tick(&standing(0.0));
    shoot.camera.request("far").unwrap();
    let view = shoot.play(0.5, standing);
    let height = |distance: f64, fov: f64| distance * (fov / 2.0).to_radians().tan();
    assert_near(boom(&view), 12.0, 1e-3);
    assert_near(height(12.0, view.fov_y_degrees().into()), (height(4.0, 60.0) + height(20.0, 20.0)) / 2.0, 1e-3);
}

#[test]
fn an_incoming_camera_can_inherit_the_view() {
    for (inherit, expected) in [(true, -50.0), (false, 0.0)] {
        let mut shoot = Shoot::new(
            &Set::void(),
            rig(&format!("camera = [{{ name = 'a' }}, {{ name = 'b', inherit = {inherit} }}]")),
        );
        shoot.tick(&standing(0.0).mouse([50.0, 0.0]));
        shoot.camera.request("b").unwrap();
        assert_near(yaw(&shoot.play(1.5, standing)), expected, 1e-4);
    }
}

#[test]
fn the_heros_heading_holds_while_a_zone_turns_the_camera_round() {
    for time in [0.0, 1.5] {
        let zone = "[[zone]]\nname = 'z'\ncameras = ['back']\nshape = { kind = 'box', centre = [0, 0, -55], size = [9, 9, 100] }";
        let cameras = orbiting("front", 0.0, "") + &orbiting("back", 180.0, &format!("blend_time = {time}"));
        let (mut shoot, mut feet) = (Shoot::new(&Set::floor(), rig(&(cameras + zone))), DVec3::ZERO);
        while shoot.t < 5.0 {
            let movement: DVec3 = shoot.tick(&Input::new(feet).movement([0.0, 1.0])).movement().into();
            assert!(movement.angle_between(DVec3::NEG_Z).to_degrees() < 1.0);
            feet += movement * 0.05;
        }
        assert_near(yaw(&shoot.tick(&Input::new(feet))).abs(), 180.0, 1e-3);
        assert!(DVec3::from(shoot.tick(&Input::new(feet).movement([0.0, 1.0])).movement()).distance(DVec3::Z) < 1e-3);
    }
}
