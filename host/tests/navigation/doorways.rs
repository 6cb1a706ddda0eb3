//! The doorway attractor, and the view's report.

use crate::*;

const DOORWAY: &str = "[[doorway]]\nname = 'front'\ncentre = [0, 1.1, 0]";

/// Along z = 0, with an opening 1.2 m by 2.2 m at the origin.
pub fn wall() -> Set {
    let sides = Set::floor().block([-20.0, 0.0, -0.1], [-0.6, 5.0, 0.1]).block([0.6, 0.0, -0.1], [20.0, 5.0, 0.1]);
    sides.block([-0.6, 2.2, -0.1], [0.6, 5.0, 0.1])
}

#[test]
fn a_doorway_draws_a_slanting_boom_through_either_way() {
    for way in [1.0, -1.0] {
        let look = format!("look.yaw = {}\n{DOORWAY}", 90.0 - 60.0 * way);
        let [off, on] = ["'anticipate'", "'fields', 'anticipate'"]
            .map(|it| walk(&wall(), held(it, &look), 5.0, |t| north(DVec3::Z * 6.0, 3.0)(t) * way));
        let [squeezed, drawn] = [&off, &on].map(|shoot| least(shoot, boom));
        println!("shortest boom through a doorway: {squeezed:.2} off, {drawn:.2} on");
        assert!(drawn > squeezed + 1.0);
        assert_near(turn(yaw(&on.views[0]), yaw(on.views.last().unwrap())), 0.0, 1.0);
        assert!(reversals(on.views.iter().map(|view| turn(yaw(&on.views[0]), yaw(view))), 0.5) <= 1);
        assert_clear_and_smooth(on);
    }
}

#[test]
fn a_doorway_leaves_alone_a_hero_who_walks_past_it() {
    let [off, on] =
        ["", "'fields'"].map(|it| walk(&wall(), held(it, DOORWAY), 3.0, |t| dvec3(3.0 * t - 4.0, 0.0, 1.6)));
    assert!(off.views.iter().map(eye).eq(on.views.iter().map(eye)));
}

#[test]
fn the_view_names_a_doorway_from_when_the_hero_is_through_until_the_eye_is_clear_of_it() {
    let shoot = walk(&wall(), held("'anticipate'", DOORWAY), 4.0, north(DVec3::Z * 3.0, 3.0));
    for view in &shoot.views {
        let between = DVec3::from(view.hero()).z < 0.0 && eye(view).z > -0.6;
        assert_eq!(view.doorway(), between.then_some(Name::of("front")), "{}", eye(view));
    }
    assert!(shoot.views.iter().filter(|view| view.doorway().is_some()).count() > 20);
    let far_along = walk(&Set::void(), held("", DOORWAY), 4.0, north(dvec3(1.7, 0.0, 3.0), 3.0));
    assert!(far_along.views.iter().all(|view| view.doorway().is_none()));
}

#[test]
fn a_hatch_and_a_doorway_on_a_target_are_reported_too() {
    let hatch = "[[doorway]]\nname = 'hatch'\ncentre = [0, 2, 2]\npitch = 90";
    assert_eq!(walk(&Set::void(), held("", hatch), 0.1, |_| DVec3::ZERO).views[1].doorway(), Some("hatch".into()));
    let mut shoot = Shoot::new(&Set::void(), held("", &format!("{DOORWAY}\nrides = 'van'")));
    for (z, expected) in [(2.0, Some("front".into())), (-2.0, None)] {
        let van = [Target::new("van", DVec3::Z * z)];
        assert_eq!(shoot.tick(&Input::new(DVec3::ZERO).targets(&van)).doorway(), expected);
    }
}

#[test]
fn a_game_that_holds_the_door_for_the_camera_is_spared_a_cut() {
    let set = wall().mover([-0.6, 2.2, -0.05], [0.6, 4.4, 0.05]);
    let [slammed, held_open] = [false, true].map(|holds| {
        let (mut shoot, mut shut) = (Shoot::new(&set, held("'fields', 'anticipate'", DOORWAY)), 0.0);
        while shoot.t < 4.0 {
            let feet = north(DVec3::Z * 3.0, 3.0)(shoot.t);
            let view = shoot.tick(&Input::new(feet));
            if feet.z < -0.6 && !(holds && view.doorway().is_some()) {
                shut = f64::min(shut + 0.15, 2.2);
            }
            shoot.place(4, DVec3::NEG_Y * shut);
        }
        assert!(shut == 2.2 && last_eye(&shoot).z < -1.0);
        shoot.figures()
    });
    assert_clear(&slammed);
    assert!(slammed.cuts_per_min > 0.0);
    assert_clear(&held_open);
    assert_smooth(&held_open);
}
