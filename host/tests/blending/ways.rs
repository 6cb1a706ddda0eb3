//! The way that a blend takes among walls.

use dollygrip::Happening;

use crate::studio::*;
use crate::{standing, stretch};

/// A camera that stands at `position` and looks down -Z, whatever the hero does.
fn still(name: &str, position: [f64; 3]) -> String {
    format!("[[camera]]\nname = '{name}'\nbehaviour = {{ kind = 'fixed', track = false, position = {position:?} }}\n")
}

fn tracking(name: &str, position: [f64; 3], more: &str) -> String {
    format!("[[camera]]\nname = '{name}'\nbehaviour = {{ kind = 'fixed', position = {position:?} }}\n{more}\n")
}

/// Blends from `a` to `b` round a hero at the origin, and checks that the eye comes to `end` through no wall.
fn blend(set: &Set, text: &str, hz: f64, end: [f64; 3]) -> (Vec<View>, dollygrip_host_lib::scoring::Figures) {
    let mut shoot = Shoot::new(set, rig(text)).at_hz(hz);
    shoot.play(0.5, standing);
    shoot.views.clear();
    shoot.camera.request("b").unwrap();
    assert_near(eye(&shoot.play(5.0, standing)).distance(end.into()), 0.0, 0.002);
    assert!(shoot.queries.iter().all(|(sweeps, rays)| sweeps + rays <= 32));
    let (views, figures) = (shoot.views.clone(), shoot.figures());
    assert_clear(&figures);
    (views, figures)
}

fn ended_after(views: &[View], hz: f64) -> f64 {
    let ends = |view: &View| view.events().iter().any(|event| event.what == Happening::BlendEnded);
    (views.iter().position(ends).unwrap() + 1) as f64 / hz
}

#[test]
fn a_clear_arc_is_played_as_it_is_in_the_open() {
    let text = tracking("a", [0.0, 3.0, 6.0], "") + &tracking("b", [6.0, 3.0, 0.0], "");
    let with_pillar = Set::floor().block([1.5, 0.0, 1.5], [2.0, 5.0, 2.0]);
    let [open, pillared] = [Set::floor(), with_pillar].map(|set| blend(&set, &text, 60.0, [6.0, 3.0, 0.0]).0);
    assert!(open.iter().zip(&pillared).all(|(open, pillared)| eye(open) == eye(pillared)));
    assert_near(ended_after(&pillared, 60.0), 1.0, 1e-9);
}

#[test]
fn with_a_wall_at_the_heros_side_it_goes_round_the_other() {
    // The shorter way passes x > 0.
    let text = tracking("a", [0.3, 2.5, 5.0], "") + &tracking("b", [0.3, 2.5, -5.0], "");
    for hz in [30.0, 60.0, 144.0] {
        let (views, figures) =
            blend(&Set::floor().block([0.8, 0.0, -20.0], [9.0, 9.0, 20.0]), &text, hz, [0.3, 2.5, -5.0]);
        assert!(views.iter().any(|view| eye(view).x < -4.0));
        assert!(ended_after(&views, hz) < 2.3);
        assert_smooth(&figures);
        assert_eq!(figures.hidden_pct, 0.0);
    }
}

#[test]
fn in_a_corridor_the_boom_shortens_to_swing_past_the_hero() {
    let text = tracking("a", [0.2, 2.2, 6.0], "") + &tracking("b", [0.2, 2.2, -6.0], "blend_time = 2");
    for (half, hz) in [(1.5, 60.0), (2.5, 30.0), (2.0, 144.0)] {
        let corridor =
            Set::floor().block([half, 0.0, -20.0], [9.0, 9.0, 20.0]).block([-9.0, 0.0, -20.0], [-half, 9.0, 20.0]);
        let (views, figures) = blend(&corridor, &text, hz, [0.2, 2.2, -6.0]);
        assert!(views.iter().all(|view| boom(view) > 0.9));
        assert_smooth(&figures);
        assert_eq!((figures.hidden_pct, figures.off_screen_pct), (0.0, 0.0));
    }
}

#[test]
fn it_goes_round_a_post_and_over_a_low_wall() {
    let text = still("a", [-6.0, 2.0, 8.0]) + &still("b", [6.0, 2.0, 8.0]);
    let post = Set::floor().block([-0.3, 0.0, 7.7], [0.3, 9.0, 8.3]);
    let low_wall =
        Set::floor().block([-0.2, 0.0, -50.0], [0.2, 2.6, 50.0]).block([-50.0, 0.0, -9.0], [50.0, 9.0, -8.0]);
    for (set, rises) in [(post, false), (low_wall, true)] {
        let (views, figures) = blend(&set, &text, 60.0, [6.0, 2.0, 8.0]);
        assert_eq!(views.iter().any(|view| eye(view).y > 2.6), rises);
        assert_smooth(&figures);
    }
}

/// A wall at x = 10, with a door 2 m wide at this z.
fn wall_with_door(z: f64) -> Set {
    Set::floor().block([10.0, 0.0, -60.0], [10.4, 30.0, z - 1.0]).block([10.0, 0.0, z + 1.0], [10.4, 30.0, 60.0])
}

#[test]
fn it_takes_a_route_through_the_rigs_rooms_and_cuts_without_them() {
    let cameras = still("a", [0.0, 2.0, 3.0]) + &still("b", [20.0, 2.0, 3.0]);
    let (_, routed) = blend(&wall_with_door(11.0), &(cameras.clone() + &rooms(11.0)), 60.0, [20.0, 2.0, 3.0]);
    assert_smooth(&routed);
    assert!(blend(&wall_with_door(11.0), &cameras, 60.0, [20.0, 2.0, 3.0]).1.cuts_per_min > 0.0);
}

#[test]
fn it_follows_the_heros_trail_through_a_door() {
    // Neither eye sees the other, and the door is too far aside for a detour.
    let text = still("a", [0.0, 2.0, 3.0]) + &still("b", [20.0, 2.0, 3.0]);
    let mut shoot = Shoot::new(&wall_with_door(11.0), rig(&text));
    let walk = |t: f64| Input::new([5.0 + 3.0 * t.min(2.8), 0.0, 11.0]);
    shoot.play(3.0, walk);
    shoot.camera.request("b").unwrap();
    assert_near(eye(&shoot.play(4.0, walk)).distance(dvec3(20.0, 2.0, 3.0)), 0.0, 0.002);
    let figures = shoot.figures();
    assert_clear(&figures);
    assert_smooth(&figures);
}

#[test]
fn with_no_way_it_cuts_once_before_the_eye_has_moved() {
    let shut = Set::floor().block([10.0, 0.0, -60.0], [10.4, 30.0, 60.0]);
    for hz in [30.0, 60.0, 240.0] {
        let (views, _) =
            blend(&shut, &(still("a", [0.0, 2.0, 3.0]) + &still("b", [20.0, 2.0, 3.0])), hz, [20.0, 2.0, 3.0]);
        let cut = views.iter().position(|view| eye(view).x > 10.0).unwrap();
        assert!(views[..cut].iter().all(|view| eye(view).x.abs() < 1e-3) && (cut as f64) < 0.15 * hz, "tick {cut}");
        assert_eq!(views.last().unwrap().cuts(), 1);
        assert_near(ended_after(&views, hz), (cut + 1) as f64 / hz, 1e-9);
    }
}

#[test]
fn a_zone_that_the_hero_only_brushes_gives_no_shot_of_a_few_frames() {
    let text = "default_camera = 'a'\n".to_owned()
        + &tracking("a", [0.0, 3.0, 6.0], "blend_time = 0")
        + &tracking("b", [6.0, 3.0, 6.0], "blend_time = 0")
        + &stretch("thin", 3.0, 3.2, "cameras = 'b'\nhysteresis = 0");
    let mut shoot = Shoot::new(&Set::floor(), rig(&text));
    let view = shoot.play(2.0, |t| Input::new(DVec3::X * run_up(t, 6.0)));
    let shown = shoot.views.iter().filter(|view| view.camera() == Name::of("b")).count();
    assert!((24..=26).contains(&shown) && view.cuts() == 2, "{shown} ticks");

    // What the game asks for is never put off.
    for (camera, asks) in [("b", true), ("a", false), ("b", true)] {
        if asks { shoot.camera.request("b") } else { shoot.camera.release("b") }.unwrap();
        assert_eq!(shoot.tick(&Input::new(DVec3::X * 11.0)).camera(), Name::of(camera));
    }
}

#[test]
fn a_zones_blend_takes_longer_rather_than_whip_unless_a_rule_times_it() {
    let cameras = "default_camera = 'a'\n".to_owned()
        + &tracking("a", [-3.0, 3.0, 0.5], "")
        + &tracking("b", [9.0, 3.0, 0.5], "")
        + &stretch("east", 3.0, 9.0, "cameras = 'b'");
    let [loose, ruled] = ["", "[[blend]]\nto = 'b'\ntime = 1"].map(|rule| {
        let mut shoot = Shoot::new(&Set::floor(), rig(&(cameras.clone() + rule)));
        shoot.play(6.0, |t| Input::new(DVec3::X * t.min(3.5)));
        shoot.figures().whips_per_min
    });
    assert!(loose == 0.0 && ruled > 0.0, "{loose} and {ruled}");
}

#[test]
fn a_blend_that_is_interrupted_on_a_curve_goes_on_from_where_the_eye_is() {
    let text = still("a", [-6.0, 2.0, 8.0]) + &still("b", [6.0, 2.0, 8.0]) + &still("c", [8.0, 5.0, 8.0]);
    let low_wall =
        Set::floor().block([-0.2, 0.0, -50.0], [0.2, 2.6, 50.0]).block([-50.0, 0.0, -9.0], [50.0, 9.0, -8.0]);
    let mut shoot = Shoot::new(&low_wall, rig(&text.replace("behaviour", "blend_time = 3\nbehaviour")));
    shoot.play(0.5, standing);
    shoot.camera.request("b").unwrap();
    assert!(eye(&shoot.play(1.8, standing)).y > 2.6);
    shoot.camera.request("c").unwrap();
    shoot.tick(&standing(0.0));
    assert_eq!(Vec::from_iter(shoot.camera.director().shares().map(|(name, _)| name)), [Name::of("c"), Name::NONE]);
    assert_near(eye(&shoot.play(5.0, standing)).distance(dvec3(8.0, 5.0, 8.0)), 0.0, 0.002);
    assert_smooth(&shoot.figures());
}

#[test]
fn a_zones_blend_with_no_way_waits_out_the_last_cut_and_a_request_does_not() {
    let shut = Set::floor().block([10.0, 0.0, -60.0], [10.4, 30.0, 60.0]);
    let cameras =
        still("a", [0.0, 2.0, 3.0]) + &still("b", [20.0, 2.0, 3.0]) + &stretch("z", 1.0, 3.0, "cameras = 'b'");
    let seconds_to_cut = |by_zone: bool| {
        let mut shoot = Shoot::new(&shut, rig(&format!("default_camera = 'a'\n{cameras}")));
        shoot.play(0.5, standing);
        shoot.camera.snap();
        shoot.tick(&standing(0.0));
        shoot.views.clear();
        if !by_zone {
            shoot.camera.request("b").unwrap();
        }
        shoot.play(1.0, |_| Input::new(DVec3::X * if by_zone { 1.5 } else { 0.0 }));
        shoot.views.iter().position(|view| eye(view).x > 10.0).unwrap() as f64 / 60.0
    };
    let [waited, at_once] = [true, false].map(seconds_to_cut);
    assert!((0.38..0.6).contains(&waited) && at_once < 0.15, "{waited} {at_once}");
}

/// Two rooms either side of x = 10.2, with a link at this z.
fn rooms(z: f64) -> String {
    format!(
        "[[room]]\nname = 'west'\nshape = {{ centre = [0, 5, 0], size = [20.4, 10, 99] }}\nlinks = [{{ to = 'east', at = [10.2, 2, {z}] }}]\n\
         [[room]]\nname = 'east'\nshape = {{ centre = [30.2, 5, 0], size = [40, 10, 99] }}\n"
    )
}

#[test]
fn a_route_is_a_spline_through_its_door() {
    let knots = [dvec3(0.0, 2.0, 3.0), dvec3(10.2, 2.0, 11.0), dvec3(34.0, 2.0, 3.0)];
    let text = still("a", knots[0].into()) + &still("b", knots[2].into()) + "blend_time = 4.5\n" + &rooms(11.0);
    let views = blend(&wall_with_door(11.0), &text, 60.0, knots[2].into()).0;
    let lengths = [knots[0].distance(knots[1]), knots[1].distance(knots[2])];
    let slopes = [
        (knots[1] - knots[0]) / lengths[0],
        (knots[2] - knots[0]) / (lengths[0] + lengths[1]),
        (knots[2] - knots[1]) / lengths[1],
    ];
    let hermite = |leg: usize, t: f64| {
        let bend = (slopes[leg] * (1.0 - t) - slopes[leg + 1] * t) * t * (1.0 - t) * lengths[leg];
        knots[leg].lerp(knots[leg + 1], t * t * (3.0 - 2.0 * t)) + bend
    };
    let spline =
        Vec::from_iter((0..2).flat_map(|leg| (0..=1000).map(move |step| hermite(leg, f64::from(step) / 1000.0))));
    let stray = most(views.iter().map(|view| least(spline.iter().map(|point| point.distance(eye(view))))));
    assert!(stray < 0.05, "{stray}");
}

#[test]
fn a_route_that_doubles_back_is_a_cut() {
    let text = still("a", [0.0, 2.0, 3.0]) + &still("b", [20.0, 2.0, 3.0]) + &rooms(30.0);
    let short_wall = Set::floor().block([10.0, 0.0, -60.0], [10.4, 30.0, 25.0]);
    assert!(blend(&short_wall, &text, 60.0, [20.0, 2.0, 3.0]).1.cuts_per_min > 0.0);
}

#[test]
fn if_either_eye_cannot_see_the_hero_a_blocked_arc_gives_way_to_a_straight_line() {
    let text = tracking("a", [-6.0, 2.0, 8.0], "") + &tracking("b", [6.0, 2.0, 8.0], "");
    for side in [-3.0, 3.0] {
        let set = Set::floor()
            .block([-2.0, 0.0, 9.0], [2.0, 9.0, 11.0])
            .block([side - 0.5, 0.0, 3.9], [side + 0.5, 9.0, 4.1]);
        let (views, figures) = blend(&set, &text, 60.0, [6.0, 2.0, 8.0]);
        assert!(views.iter().all(|view| (eye(view).z - 8.0).abs() < 0.01) && figures.cuts_per_min == 0.0, "{side}");
    }
}

#[test]
fn a_curve_that_would_pass_through_the_hero_or_lose_them_is_a_cut() {
    let slot = Set::floor().block([0.6, 0.0, -9.0], [9.0, 9.0, 9.0]).block([-9.0, 0.0, -9.0], [-0.6, 9.0, 9.0]);
    let slot = slot.block([-9.0, 2.6, -9.0], [9.0, 9.0, 9.0]).block([-9.0, 0.0, 0.8], [9.0, 1.9, 0.9]);
    let through = tracking("a", [0.0, 2.2, 2.5], "") + &tracking("b", [0.0, 2.2, -2.5], "");
    assert!(blend(&slot, &through, 60.0, [0.0, 2.2, -2.5]).1.cuts_per_min > 0.0);

    // On the way to the door the eye passes the hero, while the view still looks ahead.
    let aside =
        tracking("a", [-4.0, 2.0, 3.0], "fov = 20") + &tracking("b", [24.0, 2.0, 3.0], "fov = 20") + &rooms(11.0);
    assert!(blend(&wall_with_door(11.0), &aside, 60.0, [24.0, 2.0, 3.0]).1.cuts_per_min > 0.0);
}

#[test]
fn the_long_way_round_is_only_for_a_wide_turn_with_much_more_room_there() {
    let eyes = |set: Set, [a, b]: [[f64; 3]; 2]| {
        let views = blend(&set, &(tracking("a", a, "") + &tracking("b", b, "blend_time = 2")), 60.0, b).0;
        Vec::from_iter(views.iter().map(eye))
    };
    let narrow = eyes(Set::floor().block([-0.5, 0.0, 1.5], [0.5, 9.0, 9.0]), [[-3.0, 2.0, 4.0], [3.0, 2.0, 4.0]]);
    assert!(narrow.iter().all(|eye| eye.z > 0.0));
    // The shorter way passes x < 0.
    for (far_wall, side) in [(1.6, -1.0), (9.0, 1.0)] {
        let set =
            Set::floor().block([-9.0, 0.0, -20.0], [-1.3, 9.0, 20.0]).block([far_wall, 0.0, -20.0], [20.0, 9.0, 20.0]);
        let wide = eyes(set, [[-0.3, 2.5, 5.0], [-0.3, 2.5, -5.0]]);
        assert!(wide.iter().any(|eye| eye.x * side > 0.8) && wide.iter().all(|eye| eye.x * side > -0.31), "{far_wall}");
    }
}

#[test]
fn a_blend_to_a_boom_that_a_wall_cuts_short_ends_where_the_eye_can_be() {
    let follow = "[[camera]]\nname = 'b'\nblend_time = 2\nconstraints = []\n";
    let mut shoot = Shoot::new(
        &Set::floor().block([-50.0, 0.0, 2.0], [50.0, 30.0, 9.0]),
        rig(&(still("a", [9.0, 2.0, 0.0]) + follow)),
    );
    shoot.play(0.5, standing);
    shoot.camera.request("b").unwrap();
    let views = [0.5, 3.0].map(|seconds| shoot.play(seconds, standing));
    assert!(eye(&views[0]).x > 5.0 && boom(&views[1]) < 2.5 && views[1].cuts() == 0);
}
