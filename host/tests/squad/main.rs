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

/// The greatest change of `measure` from one tick to the next, a second. Cuts are left out.
fn peak(shoot: &Shoot, measure: impl Fn(&View, &View) -> f64) -> f64 {
    let uncut = shoot.views.windows(2).filter(|pair| pair[0].cuts() == pair[1].cuts());
    uncut.map(|pair| measure(&pair[0], &pair[1]) * shoot.hz).fold(0.0, f64::max)
}

fn peak_pan(shoot: &Shoot) -> f64 {
    peak(shoot, |a, b| turn(yaw(a), yaw(b)).abs())
}

fn least(values: impl Iterator<Item = f64>) -> f64 {
    values.fold(f64::INFINITY, f64::min)
}

/// Numbers from 0 to 1.
fn dice(seed: u64) -> impl FnMut() -> f64 {
    let mut random = fastrand::Rng::with_seed(seed);
    move || random.f64()
}
