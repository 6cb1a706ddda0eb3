//! The combat camera.

use crate::*;

const JOINT: DVec3 = dvec3(1.0, 0.0, -1.0);
const EYE: DVec3 = dvec3(2.0, 1.0, 1.0);

/// After a second of play the move starts, with the joint turned 20° to the left. The game turns it as it is told.
fn fight(set: &Set, rest: &str, hz: f64) -> (Shoot, f64) {
    let text = format!(
        "{PLAY}[[camera]]\nname = 'finish'\nfov = 50\nbehaviour = {{ kind = 'combat', joint = 'synch', {rest}, keys = [
            {{ position = [2, 1, 1], look_at = [0, 1, 0], hold = 3 }}] }}"
    );
    let (mut shoot, mut heading) = (Shoot::new(set, rig(&text)).at_hz(hz), 20f64);
    shoot.play(1.0, standing);
    shoot.camera.request_combat("finish").unwrap();
    while shoot.t < 3.0 {
        let joint = [Target::new("synch", JOINT).rotation(DQuat::from_rotation_y(heading.to_radians()).to_array())];
        heading += f64::from(shoot.tick(&standing(0.0).targets(&joint)).line_up_degrees());
    }
    (shoot, heading)
}

#[test]
fn its_keys_are_measured_from_the_joint() {
    let (shoot, heading) = fight(&Set::void(), "line_up = false", 60.0);
    let view = shoot.views.last().unwrap();
    assert_eq!(heading, 20.0);
    assert_at(eye(view), JOINT + DQuat::from_rotation_y(20f64.to_radians()) * EYE, 0.001);
    assert!(project(view, JOINT + DVec3::Y).length() < 0.001);
    assert_smooth(&shoot.figures());
}

#[test]
fn the_eased_turn_lines_the_fighters_up_with_where_the_view_was() {
    for hz in [30.0, 240.0] {
        let (shoot, heading) = fight(&Set::void(), "line_up = 0.5", hz);
        let bearing = |offset: DVec3| offset.x.atan2(offset.z).to_degrees();
        let (before, after) = (&shoot.views[hz as usize - 1], shoot.views.last().unwrap());
        assert_near(heading, bearing(eye(before) - JOINT) - bearing(EYE), 0.01);
        assert_near(bearing(eye(after) - JOINT), bearing(eye(before) - JOINT), 0.02);
        let turns = shoot.views.iter().map(|view| f64::from(view.line_up_degrees()).abs());
        let turns = Vec::from_iter(turns.filter(|turn| *turn > 1e-4));
        assert_near(turns.len() as f64 / hz, 0.5, 1.1 / hz);
        assert!(turns[0].max(*turns.last().unwrap()) < 0.2 * most(turns.iter().copied()));
    }
}

#[test]
fn from_the_environment_it_shows_the_target_at_the_same_size() {
    let [(keyed, _), (distant, _)] =
        ["keys", "environment"].map(|stance| fight(&Set::void(), &format!("stance = '{stance}'"), 60.0));
    let [near, far] = [&keyed, &distant].map(|shoot| shoot.views.last().unwrap());
    let size = |view: &View| project(view, JOINT + DVec3::Y + DVec3::from(view.up()) * 0.5).y;
    assert_at(eye(far), eye(&distant.views[59]), 0.002);
    assert!(project(far, JOINT + DVec3::Y).length() < 0.001 && fov(far) < 30.0);
    assert_near(size(far), size(near), 0.001);
    assert_smooth(&distant.figures());
}

#[test]
fn keys_that_lie_in_a_wall_do_not_clip() {
    let wall = Set::floor().block([2.5, 0.0, -9.0], [4.0, 4.0, 9.0]);
    let (shoot, _) = fight(&wall, "line_up = false", 60.0);
    assert!(shoot.views.iter().all(|view| eye(view).x < 2.5) && eye(shoot.views.last().unwrap()).x > 2.0);
    // The guard re-aims at a point a little beyond the target.
    assert!(project(shoot.views.last().unwrap(), JOINT + DVec3::Y).length() < 0.05);
    let figures = shoot.figures();
    assert_clear(&figures);
    assert_smooth(&figures);
}

#[test]
fn a_joint_that_goes_leaves_the_camera_where_it_was() {
    let (mut shoot, _) = fight(&Set::void(), "end = 'hold'", 60.0);
    let before = eye(shoot.views.last().unwrap());
    assert_at(eye(&shoot.play(2.0, standing)), before, 0.001);
    assert!(!shoot.warned(Warnings::UNKNOWN_NAME));
}

/// A move in the environment stance, keyed from 2.2 m on the hero's chest, that lasts 4 s.
fn finisher(more: &str) -> String {
    let keys = "[{ position = [2, 1.2, 1], look_at = [0, 1.2, 0], hold = 4 }]";
    let behaviour = format!("{{ kind = 'combat', stance = 'environment', {more} keys = {keys} }}");
    format!("[[camera]]\nname = 'finish'\npriority = 9\nfov = 50\nbehaviour = {behaviour}\n")
}

/// The hero sets off down -Z at 2 m/s. With `fights`, the move starts after a second.
fn stroll(set: &Set, text: &str, fights: bool, seconds: f64) -> Shoot {
    let (mut shoot, walking) = (Shoot::new(set, rig(text)), |t| Input::new(DVec3::NEG_Z * run_up(t, 2.0)));
    shoot.play(1.0, walking);
    if fights {
        shoot.camera.request_combat("finish").unwrap();
    }
    shoot.play(seconds - 1.0, walking);
    shoot
}

#[test]
fn the_environment_stance_goes_where_the_environment_camera_goes() {
    let dynamic = "behaviour = { kind = 'dynamic', distance_band = { min = 4, max = 5 } }\n";
    for behaviour in ["", dynamic] {
        let text = format!("{PLAY}{behaviour}{}", finisher(""));
        let [plain, fought] = [false, true].map(|fights| stroll(&Set::floor(), &text, fights, 7.0));
        assert_eq!(fought.views[290].camera(), Name::of("finish"));
        assert!(eye(&plain.views[290]).distance(eye(&plain.views[60])) > 6.0);
        for (tick, (plain, fought)) in plain.views.iter().zip(&fought.views).enumerate() {
            // A blend arcs round a point between the two cameras' targets.
            assert_at(eye(fought), eye(plain), if (130..290).contains(&tick) { 0.005 } else { 0.1 });
        }
        assert_eq!(fought.views.last().unwrap().camera(), Name::of("play"));
        assert_smooth(&fought.figures());
    }
}

#[test]
fn a_change_of_environment_camera_under_it_glides_or_cuts_as_that_camera_would() {
    for (time, expected_cuts) in [(1.5, 0), (0.0, 1)] {
        let text = format!(
            "{PLAY}{}[[camera]]\nname = 'post'\nblend_time = {time}\nbehaviour = {{ kind = 'fixed', position = [4, 3, -4] }}
            [[zone]]\nname = 'yard'\ncameras = 'post'\nshape = {{ centre = [0, 0, -25], size = [9, 9, 40] }}",
            finisher("")
        );
        let shoot = stroll(&Set::floor(), &text, true, 4.8);
        assert!(shoot.views[60..].iter().all(|view| view.camera() == Name::of("finish")));
        assert_at(eye(shoot.views.last().unwrap()), [4.0, 3.0, -4.0], 0.005);
        assert_eq!(cuts(&shoot), expected_cuts);
        let figures = shoot.figures();
        assert_eq!((figures.pops_per_min, figures.whips_per_min), (0.0, 0.0));
    }
}

#[test]
fn from_close_by_it_opens_no_wider_than_its_widest_fov() {
    let corridor = Set::floor().block([-9.0, 0.0, 0.7], [9.0, 4.0, 1.0]);
    let [usual, narrow, unbounded] = ["", "widest_fov = 60,", "widest_fov = 170,"].map(|limit| {
        let mut shoot = Shoot::new(&corridor, rig(&format!("{PLAY}constraints = 'anticipate'\n{}", finisher(limit))));
        shoot.play(1.0, standing);
        shoot.camera.request_combat("finish").unwrap();
        shoot.play(6.0, standing);
        let widest = most(shoot.views.iter().map(fov));
        assert_clear(&shoot.figures());
        widest
    });
    println!("widest field of view: {usual:.0}, and {unbounded:.0} with no bound");
    assert_near(usual, 75.0, 0.01);
    assert_near(narrow, 60.0, 0.01);
    assert!(unbounded > 100.0);
}
