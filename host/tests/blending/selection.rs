//! Zones, the submission list and its filters.

use dollygrip::Happening;

use crate::studio::*;
use crate::{orbiting, share_of, standing, stretch};

fn at(x: f64) -> Input<'static> {
    Input::new(DVec3::X * x)
}

fn void(text: &str) -> Shoot {
    Shoot::new(&Set::void(), rig(&format!("hero = {{ teleport = 1000 }}\n{text}")))
}

/// The submission list after a tick at `x`, a letter a camera.
fn list_at(shoot: &mut Shoot, x: f64) -> String {
    shoot.tick(&at(x));
    let (rig, list) = (shoot.camera.rig().fixed(), shoot.camera.director().submissions());
    list.iter().map(|entry| rig.text_of::<dollygrip::core::shots::Camera>(entry.camera).unwrap()).collect()
}

fn lettered(priorities: [i32; 3], zones: [(f64, f64); 3]) -> Shoot {
    let parts = ["A", "B", "C"].into_iter().zip(priorities).zip(zones).map(|((name, priority), (from, to))| {
        orbiting(name, 0.0, &format!("priority = {priority}"))
            + &stretch(name, from, to, &format!("cameras = ['{name}']"))
    });
    void(&parts.collect::<String>())
}

/// God of War's worked example: the player moves from A to C to B, and then to C alone.
#[test]
fn new_submissions_go_on_top_and_the_list_outlives_an_empty_query() {
    let mut shoot = lettered([0; 3], [(0.0, 30.0), (20.0, 40.0), (10.0, 50.0)]);
    let lists = [5.0, 15.0, 25.0, 45.0, 60.0].map(|x| list_at(&mut shoot, x));
    assert_eq!(lists, ["A", "CA", "BCA", "C", "C"]);
    assert_eq!(shoot.camera.view().camera(), Name::of("C"));
}

/// The same example with priorities.
#[test]
fn the_list_is_by_priority_and_then_by_age() {
    let mut shoot = lettered([1, 2, 1], [(0.0, 50.0), (10.0, 30.0), (20.0, 40.0)]);
    assert_eq!([5.0, 15.0, 25.0, 35.0, 45.0].map(|x| list_at(&mut shoot, x)), ["A", "BA", "BCA", "CA", "A"]);
}

/// God of War's timer list: C has finished, B is three quarters in, and C is a third in again.
#[test]
fn timers_stack_into_a_third_of_c_and_two_thirds_of_the_rest() {
    let linear = "ease_arriving = 0\nease_leaving = 0\nblend_time";
    let cameras = [("A", 0.0, 1), ("B", 80.0, 4), ("C", 20.0, 3)];
    let mut shoot = void(&cameras.map(|(name, yaw, time)| orbiting(name, yaw, &format!("{linear} = {time}"))).concat());
    let timers =
        |shoot: &Shoot| shoot.camera.director().timers().iter().map(|timer| timer.camera()).collect::<Vec<_>>();
    shoot.play(1.0, standing);
    shoot.camera.request("C").unwrap();
    shoot.play(1.0, standing);
    shoot.camera.request("B").unwrap();
    shoot.play(1.0, standing);
    assert_eq!(timers(&shoot), ["A", "C", "B"].map(Name::of));
    shoot.play(1.0, standing);
    assert_eq!(timers(&shoot), ["C", "B"].map(Name::of));
    assert_near(share_of(&shoot, "B"), 0.5, 1e-6);

    shoot.camera.release("B").unwrap();
    let view = shoot.play(1.0, standing);
    assert_eq!(timers(&shoot), ["C", "B", "C"].map(Name::of));
    assert_near(share_of(&shoot, "B"), 2.0 / 3.0 * 0.75, 1e-6);
    assert_near(yaw(&view), 20.0 / 3.0 + 2.0 / 3.0 * (0.75 * 80.0 + 0.25 * 20.0), 1e-4);
    shoot.play(1.0, standing);
    assert_eq!(timers(&shoot), ["B", "C"].map(Name::of));
    shoot.play(1.0, standing);
    assert_eq!(timers(&shoot), [Name::of("C")]);
}

#[test]
fn one_camera_wins_whatever_the_order_of_the_requests() {
    let priorities = [("low", i32::MIN), ("first", i32::MAX), ("second", i32::MAX), ("plain", 0)];
    let text = priorities.map(|(name, priority)| orbiting(name, 0.0, &format!("priority = {priority}"))).concat();
    let orders = (0..256)
        .map(|code| [0, 2, 4, 6].map(|shift| code >> shift & 3))
        .filter(|order| (0..4).all(|at| order.contains(&at)));
    let hashes: Vec<u64> = orders
        .map(|order: [usize; 4]| {
            let mut shoot = void(&text);
            order.iter().for_each(|at| shoot.camera.request(priorities[*at].0).unwrap());
            assert_eq!(shoot.tick(&standing(0.0)).camera(), Name::of("first"));
            shoot.camera.director().state_hash()
        })
        .collect();
    assert_eq!(hashes, [hashes[0]; 24]);
}

#[test]
fn rocking_on_a_zones_edge_switches_once() {
    let switches = |hysteresis: f64| {
        let zone = stretch("z", 0.0, 9.0, &format!("cameras = ['in']\nhysteresis = {hysteresis}"));
        let mut shoot =
            void(&["default_camera = 'out'\n", &orbiting("out", 0.0, ""), &orbiting("in", 30.0, ""), &zone].concat());
        shoot.play(5.0, |t| at(-0.05 * (t * 9.0).cos()));
        shoot.views[1..].iter().flat_map(View::events).filter(|event| event.what == Happening::Activated).count()
    };
    assert_eq!(switches(0.3), 1);
    assert!(switches(0.0) > 10);
}

#[test]
fn each_shape_holds_the_points_inside_it() {
    type Holds = fn(DVec3) -> bool;
    let shapes: [(&str, Holds); 4] = [
        ("kind = 'box', size = [6, 2, 2], yaw = 45", |at| {
            (at.x - at.z).abs() < 18f64.sqrt() && (at.x + at.z).abs() < 2f64.sqrt() && at.y.abs() < 1.0
        }),
        ("kind = 'sphere', radius = 2.5", |at| at.length() < 2.5),
        ("kind = 'cylinder', radius = 2.5, height = 2", |at| at.x.hypot(at.z) < 2.5 && at.y.abs() < 1.0),
        ("kind = 'prism', corners = [[0, 0], [0, 3], [3, 0]], height = 2", |at| {
            at.x > 0.0 && at.z > 0.0 && at.x + at.z < 3.0 && at.y.abs() < 1.0
        }),
    ];
    for (shape, holds) in shapes {
        let zone = format!("[[zone]]\nname = 'z'\nhysteresis = 0\nshape = {{ {shape}, centre = [100, 1.5, -50] }}");
        let (mut shoot, mut inside) = (void(&(orbiting("a", 0.0, "") + &zone)), 0);
        for step in 0..600 {
            let offset = DVec3::from(
                [0.81917, 0.67104, 0.5497].map(|stride: f64| (f64::from(step) * stride + 0.1234).fract() * 6.0 - 3.0),
            );
            shoot.tick(&Input::new(dvec3(100.0, 0.0, -50.0) + offset));
            assert_eq!(!shoot.camera.director().zones().is_empty(), holds(offset), "{shape} at {offset}");
            inside += shoot.camera.director().zones().len();
        }
        assert!(inside > 10);
    }
    let dart = "[[camera]]\nname = 'a'\n[[zone]]\nname = 'z'\nshape = { kind = 'prism', corners = [[0, 0], [4, 0], [1, 1], [0, 4]] }";
    assert!(Rig::from_toml(&format!("version = 1\n{dart}")).unwrap_err().to_string().contains("convex"));
}

#[test]
fn sixty_four_zones_and_cameras_fit_and_every_zone_can_be_switched() {
    let parts = (0..64).map(|index| {
        let (name, from) = (format!("n{index}"), f64::from(index) * 10.0);
        orbiting(&name, 0.0, "") + &stretch(&name, from, from + 9.0, &format!("cameras = ['{name}']\non = false"))
    });
    let mut shoot = void(&parts.collect::<String>());
    assert_eq!(shoot.tick(&at(635.0)).camera(), Name::of("n0"));
    (0..64).for_each(|index| shoot.camera.switch_zone(format!("n{index}").as_str(), true).unwrap());
    assert_eq!(shoot.tick(&at(635.0)).camera(), Name::of("n63"));
    shoot.camera.switch_zone("n7", false).unwrap();
    assert_eq!([75.0, 85.0].map(|x| shoot.tick(&at(x)).camera()), ["n63", "n8"].map(Name::of));
    assert!(!shoot.warned(Warnings::LIST_FULL));
    assert!(shoot.camera.switch_zone("nowhere", true).is_err());
}

#[test]
fn transition_lists_and_player_states_filter_before_priority() {
    let cameras = [
        orbiting("walk", 0.0, "never_to = ['banned']"),
        orbiting("banned", 0.0, "priority = 9"),
        orbiting("fall", 0.0, "priority = 5\nstates = ['falling']\nleads_to = ['land']"),
        orbiting("land", 0.0, "priority = -1\nnot_states = ['falling']"),
    ];
    let mut shoot = void(&format!("default_camera = 'walk'\n{}", cameras.concat()));
    shoot.tick(&standing(0.0));
    ["banned", "fall"].into_iter().for_each(|camera| shoot.camera.request(camera).unwrap());
    let live = |shoot: &mut Shoot, state: &str| shoot.tick(&standing(0.0).state(state)).camera();
    assert_eq!(["", "falling", ""].map(|state| live(&mut shoot, state)), ["walk", "fall", "fall"].map(Name::of));
    shoot.camera.request("land").unwrap();
    assert_eq!(["falling", "", ""].map(|state| live(&mut shoot, state)), ["fall", "land", "banned"].map(Name::of));
}

#[test]
fn a_script_beats_combat_in_one_tick_and_a_timed_request_runs_out() {
    let mut shoot = void(&["base", "fight", "story"].map(|name| orbiting(name, 0.0, "")).concat());
    shoot.camera.request_combat("fight").unwrap();
    shoot.camera.request_for("story", 1.0).unwrap();
    assert_eq!(shoot.play(0.95, standing).camera(), Name::of("story"));
    assert_eq!(shoot.play(0.1, standing).camera(), Name::of("fight"));
    shoot.camera.release("fight").unwrap();
    assert_eq!(shoot.play(0.1, standing).camera(), Name::of("base"));
}

#[test]
fn the_cameras_of_one_zone_are_averaged_if_it_says_so() {
    let found = |average: bool| {
        let zone = stretch("z", -9.0, 9.0, &format!("cameras = ['a', 'b']\naverage = {average}"));
        yaw(&void(&[orbiting("a", 0.0, "weight = 0.25"), orbiting("b", 50.0, ""), zone].concat()).play(0.1, standing))
    };
    assert_near(found(false), 0.0, 1e-4);
    assert_near(found(true), 50.0 * 1.0 / 1.25, 1e-4);
}

#[test]
fn zones_with_position_weights_blend_by_where_the_hero_stands() {
    let cameras = [orbiting("out", 0.0, ""), orbiting("a", 40.0, ""), orbiting("b", 80.0, "")].concat();
    let zones =
        stretch("a", 0.0, 30.0, "cameras = ['a']\nfade = 10") + &stretch("b", 20.0, 50.0, "cameras = ['b']\nfade = 10");
    let text = format!("default_camera = 'out'\n{cameras}{zones}");
    // The weight is the smoothstep of the depth over the fade.
    for (x, expected) in
        [(-1.0, 0.0), (2.5, 40.0 * 0.15625), (5.0, 20.0), (15.0, 40.0), (25.0, 60.0), (35.0, 80.0), (45.0, 40.0)]
    {
        assert_near(yaw(&void(&text).play(0.1, |_| at(x))), expected, 1e-3);
    }
    let mut shoot = void(&text);
    assert_near(yaw(&shoot.play(12.0, |t| at(run_up(t, 6.0) - 5.0))), 0.0, 1e-3);
    assert_smooth(&shoot.figures());
}

/// `play` by default, and so many zones round the origin that each have a camera of the priority given, or none.
fn nested(priorities: &[Option<i32>]) -> Shoot {
    let parts = priorities.iter().enumerate().map(|(index, priority)| {
        let name = format!("n{index}");
        let camera = priority.map(|priority| orbiting(&name, 0.0, &format!("priority = {priority}")));
        let cameras = if priority.is_some() { format!("cameras = '{name}'") } else { String::new() };
        camera.unwrap_or_default() + &stretch(&name, -9.0, 9.0, &cameras)
    });
    void(&format!("default_camera = 'play'\n{}{}", orbiting("play", 0.0, ""), parts.collect::<String>()))
}

#[test]
fn a_full_list_of_zones_drops_the_least_important_wherever_the_best_is_listed() {
    for others in [None, Some(-3), Some(9)] {
        for place in 0..16 {
            let mut priorities = [others; 16];
            priorities[place] = Some(10);
            let (mut shoot, best) = (nested(&priorities), Name::of(&format!("n{place}")));
            shoot.play(0.1, standing);
            assert!(shoot.views.iter().all(|view| view.camera() == best), "{others:?} {place}");
            assert!(shoot.camera.director().zones().contains(&best) && shoot.warned(Warnings::LIST_FULL));
        }
    }
}

#[test]
fn equal_cameras_that_do_not_all_fit_take_no_turns_and_leave_room_for_the_default() {
    let mut shoot = nested(&[Some(1); 14]);
    let first = list_at(&mut shoot, 0.0);
    assert!(first.starts_with("n0n1") && first.ends_with("play"), "{first}");
    assert!((0..30).all(|_| list_at(&mut shoot, 0.0) == first));
}

#[test]
fn a_full_list_of_zones_loses_just_the_last_of_the_least_important() {
    let cameras = orbiting("low", 0.0, "") + &orbiting("high", 0.0, "priority = 1");
    let first = String::from_iter((0..12).map(|index| stretch(&format!("z{index}"), -9.0, 9.0, "cameras = 'low'")));
    for (camera, last) in [("low", "z11"), ("high", "late")] {
        let mut shoot =
            void(&(cameras.clone() + &first + &stretch("late", -9.0, 9.0, &format!("cameras = '{camera}'"))));
        shoot.play(0.1, standing);
        let expected = (0..11).map(|index| Name::of(&format!("z{index}"))).chain([Name::of(last)]);
        assert_eq!(shoot.camera.director().zones(), Vec::from_iter(expected));
    }
}

#[test]
fn a_full_list_of_requests_loses_just_the_oldest_and_keeps_the_default() {
    let cameras = String::from_iter((0..11).map(|index| orbiting(&format!("c{index}"), 0.0, "blend_time = 0")));
    let mut shoot = void(&format!("default_camera = 'c0'\n{cameras}"));
    for index in 1..11 {
        shoot.camera.request(format!("c{index}").as_str()).unwrap();
        shoot.tick(&standing(0.0));
    }
    let listed = Vec::from_iter(shoot.camera.director().submissions().iter().map(|entry| entry.camera));
    assert_eq!(listed, [10, 9, 8, 7, 6, 5, 4, 3, 2, 0].map(|index| Name::of(&format!("c{index}"))));
}

#[test]
fn a_snap_forgets_a_zone_that_only_hysteresis_was_keeping() {
    let mut shoot = void(&(orbiting("a", 0.0, "") + &stretch("z", -9.0, 0.5, "hysteresis = 2")));
    shoot.tick(&standing(0.0));
    shoot.tick(&Input::new(DVec3::X));
    assert_eq!(shoot.camera.director().zones(), [Name::of("z")]);
    shoot.camera.snap();
    shoot.tick(&Input::new(DVec3::X));
    assert_eq!(shoot.camera.director().zones(), []);
}

#[test]
fn stopping_no_sequence_does_not_time_a_blend() {
    let sequence = "[[sequence]]\nname = 's'\nshots = [{ camera = 'a' }]";
    let mut shoot = void(&(orbiting("a", 0.0, "") + &orbiting("b", 50.0, "") + sequence));
    shoot.play(0.1, standing);
    shoot.camera.command(dollygrip::core::input::Stop::new().blend(dollygrip::core::seconds!(9))).unwrap();
    shoot.camera.request("b").unwrap();
    assert_near(yaw(&shoot.play(1.1, standing)), 50.0, 1e-4);
}
