//! Blends to a camera that holds its aim.

use crate::*;

const OUTGOING: [&str; 7] = [
    "constraints = ['whiskers', 'anticipate']",
    "behaviour.distance = 2.5, motion = 'mpc'",
    "behaviour = { distance = 10, drift = 2 }, motion = 'proportional'",
    "behaviour = { kind = 'lock_on', target = 'foe' }",
    "behaviour = { kind = 'fixed', position = [4, 4, 7] }",
    "behaviour = 'dynamic'",
    "constraints = [{ kind = 'autolook', reticle = 'foe' }]",
];

fn aiming(set: &Set, outgoing: &str, aim: &str, hz: f64) -> Shoot {
    let (play, aim) = (format!("name = 'play', {outgoing}"), format!("name = 'aim', fov = 50, {aim}"));
    Shoot::new(set, cameras(&[&play, &aim])).at_hz(hz)
}

fn assert_no_pop(shoot: Shoot, case: &str) {
    let figures = shoot.figures();
    assert_eq!((figures.pops_per_min, figures.cuts_per_min), (0.0, 0.0), "{case}: {:?}", figures.incidents);
}

#[test]
fn aiming_in_a_sideways_run_keeps_the_heading_from_any_camera() {
    let foe = [Target::new("foe", [2.0, 1.5, -7.0])];
    for outgoing in OUTGOING {
        for (speed, hz, aim) in [
            (2.0, 30.0, "blend_time = 0.8, behaviour = 'first_person'"),
            (5.0, 60.0, "blend_time = 0.8, behaviour = 'shoulder', constraints = 'anticipate'"),
            (-8.0, 120.0, "blend_time = 1.5, behaviour = 'shoulder'"),
        ] {
            let aim = if outgoing.contains("= 10") { aim.replace("0.8", "1.5") } else { aim.into() };
            let mut shoot = aiming(&Set::floor(), outgoing, &aim, hz);
            let running = |t: f64| Input::new(DVec3::X * run_up(t - 0.2, f64::abs(speed)) * f64::signum(speed));
            let before = heading(&shoot.play(1.2, |t| running(t).targets(&foe)));
            shoot.camera.request("aim").unwrap();
            for _ in 0..2 * hz as u32 {
                let view = shoot.tick(&running(shoot.t).targets(&foe));
                assert!(off(&view, before) < 0.005, "{outgoing} at {speed} m/s");
                assert!(aim.contains("first") || project(&view, running_pivot(&view)).x.abs() < 1.0, "{outgoing}");
            }
            assert_no_pop(shoot, &format!("{outgoing} at {speed} m/s"));
        }
    }
}

fn running_pivot(view: &View) -> DVec3 {
    DVec3::from(view.hero()) + DVec3::Y * 1.5
}

#[test]
fn the_mouse_is_exact_through_blends_that_are_reversed_half_way() {
    for outgoing in [OUTGOING[0], OUTGOING[1]] {
        let outgoing = format!("blend_time = 0.7, {outgoing}");
        let mut shoot = aiming(&Set::floor(), &outgoing, "blend_time = 0.6, behaviour = 'shoulder'", 60.0);
        let running = |t: f64| Input::new(DVec3::X * run_up(t, 5.0));
        let mut aim = heading(&shoot.play(1.0, running));
        for tick in 0..200 {
            match tick {
                0 | 35 | 130 => shoot.camera.request("aim").unwrap(),
                20 | 110 => shoot.camera.release("aim").unwrap(),
                _ => {}
            }
            let mouse = dvec2((f64::from(tick) * 0.05).sin(), 0.05);
            aim += dvec2(-mouse.x, mouse.y);
            assert!(off(&shoot.tick(&running(shoot.t).mouse(mouse)), aim) < 0.005, "tick {tick}");
        }
        assert_no_pop(shoot, &outgoing);
    }
}

#[test]
fn the_mouse_takes_the_aim_in_the_middle_of_a_blend() {
    let mut shoot = aiming(&Set::floor(), OUTGOING[4], "blend_time = 2", 60.0);
    let running = |t: f64| Input::new(DVec3::X * run_up(t, 4.0));
    shoot.play(1.0, running);
    shoot.camera.request("aim").unwrap();
    let aim = heading(&shoot.play(0.6, running)) - dvec2(0.5, 0.0);
    shoot.tick(&running(shoot.t).mouse([0.5, 0.0]));
    assert!(most((0..120).map(|_| off(&shoot.tick(&running(shoot.t)), aim))) < 0.005);
    assert_no_pop(shoot, "fixed");
}

#[test]
fn a_view_beyond_the_aim_cameras_limits_eases_into_them() {
    for limit in ["look.pitch_limits = [-20, 20]", "constraints = [{ kind = 'orientation_band', pitch = [-20, 20] }]"] {
        let mut shoot = aiming(&Set::floor(), "look.pitch = -60", &format!("behaviour = 'shoulder', {limit}"), 60.0);
        shoot.play(0.5, |_| standing());
        shoot.camera.request("aim").unwrap();
        assert_near(pitch(&shoot.play(1.5, |_| standing())), -20.0, 0.005);
        assert!(shoot.views.windows(2).all(|pair| (-0.001..1.1).contains(&(pitch(&pair[1]) - pitch(&pair[0])))));
    }
}

#[test]
fn an_aim_camera_with_a_heading_of_its_own_turns_straight_to_it() {
    for (speed, own) in [(5.0, -45.0), (3.0, 20.0), (7.0, -100.0)] {
        let aim = format!("behaviour = 'shoulder', inherit = false, look.yaw = {own}");
        let mut shoot = aiming(&Set::floor(), OUTGOING[0], &aim, 60.0);
        let running = |t: f64| Input::new(DVec3::X * run_up(t, speed));
        let before = yaw(&shoot.play(0.8, running));
        shoot.camera.request("aim").unwrap();
        assert_near(yaw(&shoot.play(1.5, running)), own, 0.005);
        let turned: f64 = shoot.views[47..].windows(2).map(|pair| turn(yaw(&pair[0]), yaw(&pair[1])).abs()).sum();
        assert_near(turned, (own - before).abs(), 0.01);
        assert_no_pop(shoot, &aim);
    }
}

/// The furthest from the centre of the screen that the point which was there gets, in a blend of this length. A wall
/// stands `away` ahead, and the hero runs along it.
fn slip(keep: bool, away: f64, time: f64, speed: f64, hz: f64) -> f64 {
    let set = Set::floor().block([-90.0, 0.0, -away - 1.0], [90.0, 30.0, -away]);
    let aim = format!("behaviour = 'shoulder', blend_time = {time}, look.keep_crosshair = {keep}");
    let mut shoot = aiming(&set, "look.pitch = -1", &aim, hz);
    let running = |t: f64| Input::new(DVec3::X * run_up(t, speed));
    let before = shoot.play(0.5, running);
    let point = eye(&before) + forward(&before) * (-away - eye(&before).z) / forward(&before).z;
    shoot.camera.request("aim").unwrap();
    let slip = most((0..((time * hz) as u32).max(1)).map(|_| project(&shoot.tick(&running(shoot.t)), point).length()));
    let after = heading(&shoot.tick(&running(shoot.t)));
    assert!(off(&shoot.play(1.0, running), after) < 0.005, "it goes on turning after the blend");
    if time >= 0.5 {
        assert_no_pop(shoot, &format!("{away} m"));
    }
    slip
}

#[test]
fn what_is_under_the_crosshair_can_be_kept_there() {
    for (away, time, speed, hz) in
        [(2.0, 0.6, 0.0, 60.0), (8.0, 0.5, 4.0, 30.0), (30.0, 1.0, 6.0, 120.0), (5.0, 0.0, 0.0, 60.0)]
    {
        let [kept, plain] = [true, false].map(|keep| slip(keep, away, time, speed, hz));
        println!("a wall at {away} m slips by {kept:.4} of the half screen, against {plain:.4}");
        assert!(kept < 0.003 && plain > 0.03);
    }
}

#[test]
fn a_kept_crosshair_goes_with_the_mouse_and_the_sky_turns_nothing() {
    let turned = |set: &Set, mouse: f64| {
        let mut shoot = aiming(set, "look.pitch = 0", "behaviour = 'shoulder', look.keep_crosshair = true", 60.0);
        shoot.play(0.2, |_| standing());
        shoot.camera.request("aim").unwrap();
        yaw(&shoot.play(1.5, |_| standing().mouse([mouse, 0.0])))
    };
    let wall = Set::floor().character([-1.0, 0.0, -7.0], [1.0, 2.0, -6.0]);
    assert_near(turned(&wall, 0.0), f64::asin(0.6 / 6.0).to_degrees(), 0.05);
    assert_near(turned(&wall, 0.5) - turned(&wall, 0.0), -45.0, 0.05);
    assert_near(turned(&Set::floor(), 0.0), 0.0, 0.001);
}

#[test]
fn a_near_mark_is_kept_from_a_high_shoulder_in_a_steep_view() {
    let aim =
        "behaviour = { kind = 'shoulder', offset = 0.9, height = 0.8 }, blend_time = 0.6, look.keep_crosshair = true";
    let mut shoot = aiming(&Set::floor(), "look.pitch = -25", aim, 60.0);
    let before = shoot.play(0.5, |_| standing());
    let point = eye(&before) - forward(&before) * eye(&before).y / forward(&before).y;
    shoot.camera.request("aim").unwrap();
    let slip = most((0..36).map(|_| project(&shoot.tick(&standing()), point).length()));
    assert!(slip < 0.003, "{slip}");
    assert_no_pop(shoot, "a near mark");
}

#[test]
fn a_mark_that_is_too_near_for_the_shoulder_to_swing_to_is_let_go() {
    let aim =
        "behaviour = { kind = 'shoulder', offset = 0.9, height = 0.8 }, blend_time = 0.6, look.keep_crosshair = true";
    let mut shoot = aiming(&Set::floor(), "look.pitch = -41", aim, 60.0);
    let before = shoot.play(0.5, |_| standing());
    let point = eye(&before) - forward(&before) * eye(&before).y / forward(&before).y;
    shoot.camera.request("aim").unwrap();
    let slip = project(&shoot.play(0.6, |_| standing()), point).length();
    assert!(slip > 0.03, "{slip}");
}
