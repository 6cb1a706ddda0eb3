//! Two soldiers, and a camera that goes from the first to the second.

use crate::*;

/// When the hero changes.
pub const SWITCH: f64 = 0.5;

/// A follow camera whose flyby has these settings, and then the rest of the rig.
pub fn flying(settings: &str, rest: &str) -> Rig {
    wide(&format!("constraints = ['anticipate']\n[camera.motion]\nkind = 'flyby'\n{settings}\n{rest}"))
}

/// A soldier at x and z, who faces this yaw.
pub fn soldier<'a>(name: &str, [x, z, yaw]: [f64; 3]) -> Input<'a> {
    Input::new(dvec3(x, 0.0, z)).facing(DQuat::from_rotation_y(yaw.to_radians()) * DVec3::NEG_Z).hero(name)
}

/// Up to the switch, with the first soldier at the origin and facing down -Z.
pub fn ready(set: &Set, rig: Rig, hz: f64) -> Shoot {
    let mut shoot = Shoot::new(set, rig).at_hz(hz);
    shoot.play(SWITCH, |_| soldier("alpha", [0.0; 3]));
    shoot
}

/// Switches to a soldier who stands at `to`, and lets the camera settle.
pub fn fly(set: &Set, rig: Rig, to: [f64; 3]) -> Shoot {
    let mut shoot = ready(set, rig, 60.0);
    shoot.play(7.0, |_| soldier("bravo", to));
    shoot
}

pub fn cuts(shoot: &Shoot) -> u32 {
    shoot.views.last().unwrap().cuts() - shoot.views[0].cuts()
}

/// The views on either side of the first cut, and the time from the switch to it.
pub fn first_cut(shoot: &Shoot) -> (&View, &View, f64) {
    let tick = shoot.views.iter().position(|view| view.cuts() != shoot.views[0].cuts()).expect("a cut");
    (&shoot.views[tick - 1], &shoot.views[tick], tick as f64 / shoot.hz - SWITCH)
}

/// Where a 4 m boom, 15° down, puts the eye behind a soldier.
pub fn behind([x, z, yaw]: [f64; 3]) -> DVec3 {
    let rotation = DQuat::from_rotation_y(yaw.to_radians()) * DQuat::from_rotation_x(-15f64.to_radians());
    dvec3(x, 1.5, z) + rotation * DVec3::Z * 4.0
}

#[track_caller]
pub fn assert_behind(shoot: &Shoot, soldier: [f64; 3]) {
    let last = shoot.views.last().unwrap();
    assert_near(eye(last).distance(behind(soldier)), 0.0, 0.01);
    assert_near(turn(yaw(last), soldier[2]), 0.0, 0.1);
}

/// No clipped frame, tunnel, pop or whip.
#[track_caller]
pub fn assert_clean(shoot: Shoot) {
    let figures = shoot.figures();
    assert_clear(&figures);
    assert_eq!((figures.pops_per_min, figures.whips_per_min), (0.0, 0.0), "{:?}", figures.incidents);
}
