//! Cameras that need sight of the hero.

use dollygrip::core::debug::Verdict;

use crate::studio::*;
use crate::{orbiting, stretch};

/// A fixed camera 10 m to the +Z side of the X axis, which cuts.
fn post(name: &str, x: f64, more: &str) -> String {
    let behaviour = format!("{{ kind = 'fixed', position = [{x}, 2, 10] }}");
    format!("[[camera]]\nname = '{name}'\nblend_time = 0\nbehaviour = {behaviour}\n{more}\n")
}

/// `play` by default, and a zone along the X axis with these posts.
fn watched(set: &Set, names: &str, posts: &[String]) -> Shoot {
    let zone = stretch("street", -90.0, 90.0, &format!("cameras = [{names}]"));
    let play = orbiting("play", 0.0, "blend_time = 0");
    Shoot::new(set, rig(&format!("default_camera = 'play'\n{play}{}{zone}", posts.concat())))
}

/// A screen halfway between the X axis and the posts. From x = 0 it hides the axis from twice `from` to twice `to`.
fn screen(set: Set, from: f64, to: f64) -> Set {
    set.block([from, 0.0, 4.99], [to, 6.0, 5.01])
}

fn along(speed: f64) -> impl Fn(f64) -> Input<'static> {
    move |t| Input::new(DVec3::X * t * speed)
}

/// Each shot's camera, and its length in seconds.
fn shots(shoot: &Shoot) -> Vec<(Name, f64)> {
    let runs = shoot.views.chunk_by(|a, b| a.camera() == b.camera());
    runs.map(|run| (run[0].camera(), run.len() as f64 / shoot.hz)).collect()
}

fn cameras(shoot: &Shoot) -> Vec<Name> {
    shots(shoot).into_iter().map(|(camera, _)| camera).collect()
}

#[test]
fn a_camera_gives_way_while_the_hero_is_hidden_and_comes_back_at_any_tick_rate() {
    for hz in [30.0, 60.0, 240.0] {
        let [off, on] = [false, true].map(|needed| {
            let posts = [post("post", 0.0, &format!("needs_sight = {needed}"))];
            let mut shoot = watched(&screen(Set::floor(), 2.0, 6.0), "'post'", &posts).at_hz(hz);
            shoot.play(9.0, along(2.0));
            shoot
        });
        // The hero is hidden from 2 s to 6 s.
        assert_eq!(cameras(&on), ["post", "play", "post"].map(Name::of));
        assert_near(shots(&on)[0].1, 2.0 + 0.3, 0.1);
        assert_near(shots(&on)[1].1, 4.0 - 0.3 + 1.0, 0.1);
        let [off, on] = [off, on].map(|shoot| shoot.figures().longest_hidden_s);
        println!("hidden for {off:.2} s, and for {on:.2} s with needs_sight");
        assert!(off > 3.9 && on < 0.4);
    }
}

#[test]
fn neither_a_passing_pillar_nor_a_glimpse_changes_the_camera() {
    let row = |width: f64| (1..12).map(f64::from).fold(Set::floor(), |set, x| screen(set, x, x + width));
    for (width, expected) in [(0.2, 1), (0.7, 2)] {
        let [steady, eager] = ["", "give_way_after = 0\ncome_back_after = 0"].map(|delays| {
            let mut shoot =
                watched(&row(width), "'post'", &[post("post", 0.0, &format!("needs_sight = true\n{delays}"))]);
            shoot.play(11.0, along(2.0));
            shots(&shoot).len()
        });
        println!("{steady} shots, and {eager} with no delays");
        assert!(steady == expected && eager > 15);
    }
}

#[test]
fn a_camera_that_starts_without_sight_is_never_shown_and_says_why() {
    let mut shoot = watched(&screen(Set::floor(), -3.0, 3.0), "'post'", &[post("post", 0.0, "needs_sight = true")]);
    shoot.play(2.0, along(0.0));
    assert_eq!(cameras(&shoot), [Name::of("play")]);
    let rig = shoot.camera.rig().fixed();
    let verdicts = Vec::from_iter(shoot.camera.director().verdicts(&rig, Name::NONE).map(|(_, verdict)| verdict));
    assert_eq!(verdicts, [Verdict::NoSight, Verdict::Won]);
}

#[test]
fn a_hero_who_leaves_the_frame_is_out_of_sight() {
    let still = post("post", 0.0, "needs_sight = true").replace("] }", "], track = false, look_at = [0, 2, 0] }");
    let mut shoot = watched(&Set::floor(), "'post'", &[still]);
    shoot.play(5.0, along(4.0));
    let edge = 10.0 * 30f64.to_radians().tan() * 16.0 / 9.0;
    assert_eq!(cameras(&shoot), ["post", "play"].map(Name::of));
    assert_near(shots(&shoot)[0].1, edge / 4.0 + 0.3, 0.1);
}

#[test]
fn the_next_in_line_needs_sight_too_and_no_shot_is_shorter_than_a_delay() {
    let posts = [("a", 0.0, 2), ("b", 8.0, 1)]
        .map(|(name, x, priority)| post(name, x, &format!("needs_sight = true\npriority = {priority}")));
    let mut shown = Vec::new();
    // The gap moves, so that one camera regains sight at every phase of the other's losing or regaining it.
    for step in 0..40 {
        let end = 3.0 + f64::from(step) * 0.05;
        let mut shoot = watched(&screen(screen(Set::floor(), 1.0, end), 8.0, 9.0), "'a', 'b'", &posts).at_hz(30.0);
        shoot.play(7.0, along(2.0));
        let shots = shots(&shoot);
        assert!(shots[..shots.len() - 1].iter().all(|(_, length)| *length >= 0.29), "{end}: {shots:?}");
        shown.extend(cameras(&shoot));
    }
    assert!(["a", "b", "play"].iter().all(|name| shown.contains(&Name::of(name))));
}

#[test]
fn with_no_camera_that_has_sight_the_live_one_stays() {
    let posts = [post("a", 0.0, "needs_sight = true\npriority = 1"), post("b", 2.0, "needs_sight = true")];
    let text = posts.concat() + &stretch("street", -90.0, 90.0, "cameras = ['a', 'b']");
    let mut shoot = Shoot::new(&screen(Set::floor(), 2.0, 40.0), rig(&text));
    shoot.play(5.0, along(2.0));
    assert_eq!(cameras(&shoot), [Name::of("a")]);
}

#[test]
fn a_row_of_blind_cameras_keeps_to_the_bound_on_queries() {
    let names = Vec::from_iter((0..9).map(|index| format!("post{index}")));
    let posts = Vec::from_iter(names.iter().map(|name| post(name, 0.0, "needs_sight = true")));
    let mut shoot = watched(&screen(Set::floor(), -9.0, 9.0), &format!("'{}'", names.join("', '")), &posts);
    shoot.play(2.0, along(1.0));
    assert_eq!(cameras(&shoot), [Name::of("play")]);
    assert!(shoot.queries.iter().all(|(sweeps, rays)| sweeps + rays <= 32));
    assert_clear(&shoot.figures());
}

#[test]
fn a_camera_that_is_waiting_to_come_back_does_so_when_the_live_one_gives_way() {
    let posts = [
        post("a", 0.0, "needs_sight = true\npriority = 2\ncome_back_after = 30"),
        post("b", 8.0, "needs_sight = true\npriority = 1"),
    ];
    // The hero is hidden from `a` between 1 s and 3 s, and from `b` between 4 s and 5 s.
    let mut shoot = watched(&screen(screen(Set::floor(), 1.0, 3.0), 8.0, 9.0), "'a', 'b'", &posts);
    shoot.play(6.0, along(2.0));
    assert_eq!(cameras(&shoot), ["a", "b", "a"].map(Name::of));
    assert_near(shots(&shoot)[1].1, 3.0, 0.1);
}

#[test]
fn a_blind_camera_has_no_share_of_an_average_or_of_what_a_fade_leaves() {
    let posts = post("a", 0.0, "") + &post("b", 8.0, "needs_sight = true");
    let zones = [
        stretch("z", -9.0, 9.0, "cameras = ['a', 'b']\naverage = true"),
        stretch("z", -1.0, 9.0, "cameras = 'a'\nfade = 2") + &stretch("y", -9.0, 9.0, "cameras = 'b'"),
    ];
    for zones in zones {
        let [seeing, blind] = [Set::floor(), screen(Set::floor(), 3.0, 5.0)].map(|set| {
            let mut shoot = Shoot::new(&set, rig(&(posts.clone() + &zones)));
            shoot.play(0.5, along(0.0));
            crate::share_of(&shoot, "b")
        });
        assert!(seeing > 0.2 && blind == 0.0, "{seeing} {blind}");
    }
}

#[test]
fn a_camera_that_is_outranked_is_not_tested_and_is_judged_afresh_when_its_turn_comes() {
    let posts =
        [post("a", 0.0, "needs_sight = true"), post("top", 0.0, "priority = 5\nguard = false\nkeep_sight = false")];
    let mut shoot = watched(&screen(Set::floor(), 1.0, 9.0), "'a'", &posts);
    shoot.play(0.5, along(2.0));
    shoot.camera.request("top").unwrap();
    shoot.play(2.0, along(2.0));
    shoot.camera.release("top").unwrap();
    shoot.play(0.5, along(2.0));
    assert_eq!(cameras(&shoot), ["a", "top", "play"].map(Name::of));
}

#[test]
fn sight_counts_when_every_camera_needs_it_and_costs_nothing_below_the_winner() {
    let play = |second: &str, set: Set| {
        let posts = post("a", 0.0, "needs_sight = true\npriority = 1") + &post("b", 8.0, second);
        let mut shoot = Shoot::new(&set, rig(&(posts + &stretch("z", -9.0, 9.0, "cameras = ['a', 'b']"))));
        (shoot.play(1.0, along(0.0)).camera(), shoot.queries.clone())
    };
    assert_eq!(play("needs_sight = true", screen(Set::floor(), -1.0, 1.0)).0, Name::of("b"));
    assert_eq!(play("needs_sight = true", Set::floor()), play("", Set::floor()));
}
