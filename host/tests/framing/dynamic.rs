//! The dynamic camera, and its bands as constraints.

use crate::screen::*;
use crate::studio::*;

const BANDED: &str = "behaviour = { kind = 'dynamic', orientation_band = { yaw = [-15, 15] } }";

#[test]
fn nothing_moves_inside_the_zone_and_crossing_one_edge_corrects_that_axis_alone() {
    let lines =
        "behaviour = { kind = 'dynamic', orientation_band = { pitch = [-40, 40] } }\n[targets]\nhero_radius = 0";
    let mut tour = shoot(lines);
    let start = tour.tick(&Input::new(DVec3::ZERO));
    let size = (slopes(&start) * 0.6 * 7.0).extend(0.0);
    let visit = |shoot: &mut Shoot, place: DVec3| {
        let from = shoot.t;
        shoot.play(3.0, |t| Input::new(place * (eased(t - from, 0.0, 1.0) - eased(t - from, 2.0, 2.9))))
    };
    for corner in [[1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]] {
        visit(&mut tour, size * DVec2::from(corner).extend(0.0) * 0.995);
    }
    assert!(never_moved(&tour));
    assert_near(most_in(&tour, |view| project(view, pivot(view)).min_element()), 0.597, 0.001);

    for (axis, side) in [(0, 1.0), (0, -1.0), (1, 1.0), (1, -1.0)] {
        let mut shoot = shoot(lines);
        let view = visit(&mut shoot, size * DVec3::AXES[axis] * side * 1.3);
        let turned = [-yaw(&view), pitch(&view)];
        assert!(turned[axis] * side > 3.0 && turned[1 - axis].abs() < 1e-3, "{turned:?}");
        assert_near(eye(&view).distance(eye(&start)), 0.0, 1e-3);
        assert_near(most_in(&shoot, |view| project(view, pivot(view))[axis] * side), 0.6, 0.001);
    }
}

#[test]
fn four_views_keep_their_own_safe_zones_as_their_aspects_change() {
    const ASPECTS: [f64; 4] = [16.0 / 9.0, 21.0 / 9.0, 32.0 / 9.0, 8.0 / 9.0];
    let rig = rig(&format!("[[camera]]\nname = 'main'\n{BANDED}"));
    let input = |player: usize, t: f64| {
        Input::new(DVec3::X * run_up(t, 6.0)).aspect(ASPECTS[(player + usize::from(t > 3.0)) % 4])
    };
    let mut together = [(); 4].map(|()| Shoot::new(&Set::void(), rig.clone()));
    let mut hashes = [const { Vec::new() }; 4];
    for tick in 0..360 {
        for (player, shoot) in together.iter_mut().enumerate() {
            let view = shoot.tick(&input(player, shoot.t));
            hashes[player].push(shoot.camera.state_hash());
            let right = outline(&view, pivot(&view), 0.5)[1].x;
            assert!(right <= 0.6 && (tick % 180 < 170 || right > 0.6 * 0.995), "{right} in tick {tick} of {player}");
        }
    }
    for (player, hashes) in hashes.into_iter().enumerate() {
        let mut alone = Shoot::new(&Set::void(), rig.clone());
        for hash in hashes {
            alone.tick(&input(player, alone.t));
            assert_eq!(alone.camera.state_hash(), hash);
        }
    }
}

#[test]
fn the_eye_waits_for_a_bands_limit_and_then_rests_on_it() {
    for (way, depth) in [(-1.0, 9.0), (1.0, 5.0)] {
        let mut shoot = shoot("behaviour = { kind = 'dynamic', orientation_band = { pitch = [-10, 10] } }");
        let walk = |t| Input::new(DVec3::Z * way * (1.9 * eased(t, 0.0, 1.0) + 10.0 * eased(t, 2.0, 4.5)));
        shoot.play(2.0, walk);
        assert!(never_moved(&shoot));
        let view = shoot.play(5.0, walk);
        assert_near(seen(&view, pivot(&view)).z, depth, 0.01);
        assert_smooth(&shoot.figures());
    }
    let mut shoot = shoot(BANDED);
    let view = shoot.play(8.0, |t| Input::new(DVec3::X * 20.0 * eased(t, 0.0, 5.0)));
    assert_near(yaw(&view), -15.0, 0.05);
    let first_move = shoot.views.iter().find(|view| eye(view).distance(eye(&shoot.views[0])) > 1e-3).unwrap();
    assert!(yaw(first_move) < -14.9, "{}", yaw(first_move));
    assert_smooth(&shoot.figures());
}

#[test]
fn it_takes_nearly_the_same_path_at_30_and_240_hz_and_holds_while_paused() {
    let run = |t: f64| Input::new(dvec3((t * 0.6).sin(), 0.0, (t * 0.6).cos() - 1.0) * 10.0 * eased(t, 0.0, 2.0));
    let [mut slow, mut fast] = [30.0, 240.0].map(|hz| shoot(BANDED).at_hz(hz));
    slow.play(10.0, run);
    fast.play(10.0, run);
    let gaps = slow.views.iter().zip(fast.views.iter().step_by(8)).map(|(slow, fast)| eye(slow).distance(eye(fast)));
    assert_near(gaps.fold(0.0, f64::max), 0.0, 0.2);

    let (before, input) = (slow.camera.view(), run(slow.t - 1.0 / 30.0).mouse([5.0, 0.0]));
    let paused = slow.stage.with(|world| slow.camera.update(0.0, &input, world)).unwrap();
    assert_eq!((eye(&paused), yaw(&paused)), (eye(&before), yaw(&before)));
    assert_smooth(&fast.figures());
}

#[test]
fn conflicting_constraints_settle_to_the_bit() {
    let (mut dice, stage, mut restless) = (Dice(7), Set::void().stage(), Vec::new());
    for case in 0..8000 {
        // Half of the bands have no width, and the targets seldom fit.
        let mut width = |most: f64| dice.between(-most, most).max(0.0);
        let (x, y, far, yaw, pitch, fit) =
            (width(0.8), width(0.8), 4.0 + width(10.0), width(40.0), width(20.0) - 35.0, width(2.0));
        let parts = format!(
            "safe_zone = {{ x = [-0.1, {x}], y = [-0.1, {y}] }}, distance_band = {{ min = 4, max = {far} }}, \
             orientation_band = {{ yaw = [0, {yaw}], pitch = [-35, {pitch}] }}, fit = {fit}"
        );
        let kind =
            ["'dynamic'", "'dynamic'", "'rail', rail = 'track'", "'rail', rail = 'track', ride = 'tube'"][case % 4];
        let track = crate::spline::track(&crate::spline::circle(8.0, 5.0), true);
        let lines = format!("tracking = {{ targets = {} }}\nbehaviour = {{ kind = {kind}, {parts} }}", case / 4 % 2);
        let mut camera = Camera::new(rig(&format!("[[camera]]\nname = 'main'\nguard = false\n{lines}\n{track}")));
        let target =
            |index: u8| Target::new(Name(index.into()), dice.within(dvec3(7.0, 2.0, 7.0))).tier(index % 4 * 50);
        let targets: Vec<_> = (0..case as u8 % 7).map(target).collect();
        let mut tick = |tick: u32| {
            let input = Input::new(DVec3::X * 3.0 * eased(f64::from(tick), 0.0, 30.0));
            let input = input.targets(if tick > 0 { &targets } else { &[] });
            let view = stage.with(|world| camera.update(1.0 / 30.0, &input, world)).unwrap();
            (eye(&view), view.rotation::<f64>())
        };
        let mut poses = Vec::new();
        let settled = (0..1800).any(|index| {
            poses.push(tick(index));
            index > 120 && poses.iter().rev().take(60).all(|pose| *pose == poses[index as usize])
        });
        if !settled {
            let way: f64 = poses[1740..].windows(2).map(|pair| pair[0].0.distance(pair[1].0)).sum();
            restless.push((case, way, poses[1740].0.distance(poses[1799].0)));
        }
    }
    assert!(restless.is_empty(), "case, way gone and net move in the last 2 s: {restless:?}");
}

#[test]
fn it_does_not_hunt_from_side_to_side_for_a_target_under_or_behind_the_eye() {
    let lines = "behaviour = { kind = 'dynamic', safe_zone = { x = [-0.1, 0.4], y = [-0.1, 0.3] }, \
        distance_band = { min = 4, max = 4 }, orientation_band = { yaw = [0, 0], pitch = [-35, -26] } }";
    for (x, z) in [-1.0, -0.5, 0.0, 0.5, 1.0].into_iter().flat_map(|x| [4.0, 5.0, 6.0, 7.0].map(|z| (x, z))) {
        let (mut shoot, target) = (shoot(lines), Target::new("boss", dvec3(x, 0.0, z)).tier(100));
        play(&mut shoot, 15.0, |t| (DVec3::ZERO, Vec::from_iter((t > 0.1).then_some(target))));
        assert!(is_still(&shoot, 60), "{x}, {z}");
    }
}

#[test]
fn as_constraints_the_bands_limit_a_camera_that_the_player_steers() {
    let bands =
        "[{ kind = 'orientation_band', yaw = [-30, 30], pitch = [-40, -20] }, { kind = 'distance_band', min = 6 }]";
    let [mut free, mut banded] = ["[]", bands].map(|list| shoot(&format!("constraints = {list}")));
    let flick = |degrees: f64| Input::new(DVec3::ZERO).mouse([degrees, 0.0]);
    for (shoot, expected) in [(&mut free, [-80.0, -15.0, 4.0]), (&mut banded, [-30.0, -20.0, 6.0])] {
        let view = shoot.tick(&flick(80.0));
        for (found, expected) in [yaw(&view), pitch(&view), boom(&view)].into_iter().zip(expected) {
            assert_near(found, expected, 0.01);
        }
        assert_near(yaw(&shoot.tick(&flick(-10.0))), expected[0] + 10.0, 0.01);
    }
}

#[test]
fn about_a_level_pole_it_looks_straight_down_without_spinning() {
    let mut shoot = shoot(
        "pole = [0, 0, -1]\nbehaviour = { kind = 'dynamic', orientation_band = { yaw = [-5, 5], pitch = [-5, 5] } }",
    );
    shoot.play(8.0, |t| Input::new(dvec3(t.sin(), 0.0, t.cos() - 1.0) * 5.0 * eased(t, 0.0, 2.0)));
    assert!(most_in(&shoot, pitch) < -75.0 && most_in(&shoot, |view| yaw(view).abs()) < 5.0);
    assert!(most_in(&shoot, |view| reach(view, pivot(view), 0.5).max_element()) <= 0.6);
    assert_smooth(&shoot.figures());
}
