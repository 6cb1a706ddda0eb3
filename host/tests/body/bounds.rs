//! Every lag has a bound.

use glam::Vec3Swizzles;

use crate::*;

const MOTIONS: [&str; 5] = ["direct", "proportional", "mpc", "flyby", "average"];
/// The default `tracking.frame`, and a little for a bound that goes by the last tick's shot.
const FRAME: f64 = 0.82;

/// A fall of `height` at 20 m/s² and up to `fastest`, from 0.5 s, on to a floor at y = 0.
fn fall(t: f64, height: f64, fastest: f64) -> Input<'static> {
    let y = (height - run_up(t - 0.5, fastest)).max(0.0);
    Input::new([0.0, y, 0.0]).airborne(y > 0.0 && y < height)
}

/// Jumps from side to side at `speed`, across `width`, for 2.5 s.
fn wall_jumps(t: f64, width: f64, speed: f64) -> Input<'static> {
    let (reach, time) = (width / 2.0 - 0.35, (t - 0.5).clamp(0.0, 2.5));
    let (hop, rise) = (2.0 * reach / speed, |t: f64| 11.0 * t - 15.0 * t * t);
    let (hops, since) = ((time / hop).floor(), time % hop);
    let x = (speed * since - reach) * if hops % 2.0 == 0.0 { 1.0 } else { -1.0 };
    Input::new([x, hops * rise(hop) + rise(since), 0.0]).airborne((0.5..3.0).contains(&t))
}

/// Dashes of 0.3 s, which start and stop at once: right, at the camera, left and away.
fn dashes(t: f64, speed: f64) -> Input<'static> {
    let [right, near, left, away] = [0.5, 1.1, 1.7, 2.0].map(|start| (t - start).clamp(0.0, 0.3) * speed);
    Input::new([right - left, 0.0, near - away])
}

type Move = (&'static str, f64, fn(f64) -> Input<'static>);

const MOVES: [Move; 4] = [
    ("a fall", 6.0, |t| fall(t, 150.0, 60.0)),
    ("wall jumps", 4.0, |t| wall_jumps(t, 3.0, 7.0)),
    ("short dashes", 3.0, |t| dashes(t, 15.0)),
    ("long dashes", 3.0, |t| dashes(t, 40.0)),
];

/// Plays each move in the open, and lists those in which the pivot gets further out than `limit`.
fn strays(rig: &Rig, hz: f64, limit: f64) -> Vec<String> {
    let play = |(name, seconds, input): Move| {
        let mut shoot = Shoot::new(&Set::void(), rig.clone()).at_hz(hz);
        shoot.play(seconds, input);
        let furthest = furthest_out(&shoot);
        (furthest > limit).then(|| format!("{name} at {hz} Hz: {furthest:.2}"))
    };
    MOVES.into_iter().filter_map(play).collect()
}

#[test]
fn every_motion_controller_keeps_the_hero_in_frame_at_any_boom_and_lens() {
    let mut faults = Vec::new();
    for motion in MOTIONS {
        for (boom, fov, hz) in [(2, 60, 60.0), (4, 60, 30.0), (7, 25, 120.0), (12, 80, 60.0)] {
            let fields = format!("fov = {fov}\nbehaviour = {{ distance = {boom} }}\nmotion = '{motion}'");
            let found = strays(&one_camera(&fields), hz, FRAME);
            faults.extend(found.into_iter().map(|fault| format!("{motion}, {boom} m, {fault}")));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_preset_keeps_the_hero_in_frame() {
    let presets = [Rig::third_person(), Rig::shoulder(), Rig::arena(), Rig::squad()];
    let faults = presets.map(|preset| [30.0, 120.0].map(|hz| strays(&preset, hz, 1.0)).concat());
    assert!(faults.iter().all(Vec::is_empty), "{faults:#?}");
}

#[test]
fn long_lags_jump_correction_and_look_ahead_share_one_bound() {
    let cameras = [
        "tracking.jump_correction = true\nconstraints = ['terrain', 'look_ahead', 'anticipate']",
        "tracking.jump_correction = true\nmotion = 'proportional'\n[hero]\nlag = 0.5\nheight_lag = 1",
        "tracking = { half_life = 0.4, height_half_life = 2, jump_correction = true }",
        "fov = 20\nconstraints = { kind = 'look_ahead', most = 20, time = 1, acceleration = 40 }",
    ];
    let mut faults = Vec::new();
    for (camera, boom) in cameras.into_iter().flat_map(|camera| [2, 5, 12].map(|boom| (camera, boom))) {
        let found = strays(&one_camera(&format!("behaviour = {{ distance = {boom} }}\n{camera}")), 60.0, 1.0);
        faults.extend(found.into_iter().map(|fault| format!("{camera}, {boom} m, {fault}")));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_bound_is_the_share_of_the_frame_that_the_rig_gives() {
    for (frame, boom) in [(0.3, 12), (0.5, 3), (0.9, 2)] {
        let fields =
            format!("behaviour = {{ distance = {boom}, drift = 0 }}\ntracking.frame = {frame}\n[hero]\nlag = 1");
        let mut shoot = Shoot::new(&Set::void(), one_camera(&fields));
        shoot.play(3.0, |t| Input::new([run_up(t, 30.0), 0.0, 0.0]));
        assert_near(furthest_out(&shoot), frame * 0.98, frame * 0.02);
    }
}

#[test]
fn a_fall_meets_the_bound_with_no_pop() {
    for motion in MOTIONS {
        for boom in [2, 4, 12] {
            let fields =
                format!("behaviour = {{ distance = {boom} }}\nmotion = '{motion}'\ntracking.jump_correction = true");
            let mut shoot = Shoot::new(&Set::void(), one_camera(&fields));
            shoot.play(5.0, |t| fall(t, 1000.0, 60.0));
            let figures = shoot.figures();
            assert_eq!((figures.pops_per_min, figures.cuts_per_min), (0.0, 0.0), "{motion}, {boom} m");
        }
    }
}

#[test]
fn a_lag_beyond_the_bound_is_forgotten() {
    let mut shoot = Shoot::new(&Set::void(), one_camera("[hero]\nlag = 0.5"));
    shoot.play(4.5, |t| fall(t, 150.0, 60.0));
    // Three half-lives after a landing, an eighth is left of the two metres or so that were shown.
    shoot.play(1.5, |t| fall(t, 150.0, 60.0));
    let left = eye_height(&shoot.camera.view()) - eye_height(&shoot.views[0]);
    assert!((0.1..0.6).contains(&left), "{left}");
}

#[test]
fn no_controller_carries_its_target_into_a_floor_or_a_wall() {
    let set = Set::floor().block([20.35, 0.0, -50.0], [20.4, 9.0, 50.0]);
    for motion in ["'mpc'", "'flyby'", "{ kind = 'mpc', acceleration = 3 }"] {
        for (boom, height, speed, hz) in [(4, 15.0, 8.0, 60.0), (12, 60.0, 40.0, 30.0), (8, 4.0, 20.0, 120.0)] {
            // No soft query is allowed, and the walls must count all the same.
            let fields =
                format!("behaviour = {{ distance = {boom}, drift = 0 }}\nmotion = {motion}\n[budget]\nper_tick = 0");
            let mut shoot = Shoot::new(&set, one_camera(&fields)).at_hz(hz);
            while shoot.t < 8.0 {
                let (x, y) = (run_up(shoot.t - 4.0, speed).min(20.0), (height - run_up(shoot.t - 0.5, 60.0)).max(0.0));
                let view = shoot.tick(&Input::new([x, y, 0.0]).airborne(y > 0.0));
                let target = target_of(&shoot);
                assert!(target.y > 0.2 && target.x < 20.35, "{motion}, {boom} m: {target}");
                assert!(eye(&view).y > 0.0 && view.cuts() == 0, "{motion}, {boom} m");
            }
        }
    }
}

#[test]
fn a_glide_to_another_hero_is_not_cut_short() {
    let mut shoot = Shoot::new(&Set::floor(), one_camera("behaviour = { distance = 2 }\nmotion = 'flyby'"));
    shoot.play(0.5, |_| Input::new(DVec3::ZERO).hero("a"));
    let view = shoot.play(2.5, |_| Input::new(DVec3::X * 4.5).hero("b"));
    assert_near(eye(&view).x, 4.5, 0.01);
    assert_smooth(&shoot.figures());
}

#[test]
fn the_lag_of_a_running_hero_takes_few_queries() {
    for (speed, hz) in [(6.0, 60.0), (10.0, 30.0), (8.0, 120.0)] {
        let [lagged, fixed] = ["", "[hero]\nlag = 0\nheight_lag = 0"].map(|lags| {
            let mut shoot = Shoot::new(&Set::floor(), one_camera(&format!("guard = false\n{lags}"))).at_hz(hz);
            shoot.play(5.0, |t| Input::new(DVec2::from_angle(run_up(t, speed) / 8.0).extend(0.0).xzy() * 8.0));
            shoot.queries.iter().map(|(sweeps, rays)| f64::from(sweeps + rays)).sum::<f64>() / (5.0 * hz)
        });
        println!("{:.3} queries a tick at {speed} m/s", lagged - fixed);
        assert!(lagged - fixed < 0.1);
    }
}
