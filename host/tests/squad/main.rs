//! Full Spectrum Warrior's camera, and routes through rooms.

#[path = "../studio/mod.rs"]
mod studio;

mod arc;
mod autolook;
mod derived;
mod detours;
mod fades;
mod flyby;
mod preset;
mod repel;
mod routes;
mod switch;

use studio::*;

/// A rig with one 80° follow camera, which has these lines too.
fn wide(lines: &str) -> Rig {
    rig(&format!("[[camera]]\nname = 'wide'\nfov = 80\nfov_axis = 'horizontal'\n{lines}"))
}

fn stand<'a>() -> Input<'a> {
    Input::new(DVec3::ZERO)
}

/// The fastest change of yaw, in degrees a second. A cut would hide a whip, so there must be none.
#[track_caller]
fn peak_pan(shoot: &Shoot) -> f64 {
    assert_eq!(shoot.views[0].cuts(), shoot.camera.view().cuts(), "the camera cut");
    most(shoot.views.windows(2).map(|pair| turn(yaw(&pair[0]), yaw(&pair[1])).abs())) * shoot.hz
}

/// Numbers from 0 to 1.
fn dice(seed: u64) -> impl FnMut() -> f64 {
    let mut random = fastrand::Rng::with_seed(seed);
    move || random.f64()
}
