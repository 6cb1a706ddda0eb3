//! Animated and combat cameras, sequences, lock-on, lenses, the overlay, and rigs that are placed in Blender.

#[path = "../studio/mod.rs"]
mod studio;

mod animated;
mod combat;
mod drive;
mod gltf_curves;
mod import;
mod lens;
mod lock_on;
mod overlay;
mod recipes;
mod scenes;
mod sequences;

use dollygrip::core::view::Happening;
use studio::*;

/// A first camera that follows the hero from 4 m, to which a test adds its own.
const PLAY: &str = "default_camera = 'play'\n[[camera]]\nname = 'play'\n";

/// In empty space.
fn shoot(text: &str) -> Shoot {
    Shoot::new(&Set::void(), rig(text))
}

fn standing(_: f64) -> Input<'static> {
    Input::new(DVec3::ZERO)
}

fn command(shoot: &mut Shoot, text: &str) {
    for command in dollygrip::rig_file::parse_commands(text).unwrap() {
        shoot.camera.command(command).unwrap();
    }
}

fn fov(view: &View) -> f64 {
    view.fov_y_degrees().into()
}

fn forward(view: &View) -> DVec3 {
    view.forward().into()
}

fn cuts(shoot: &Shoot) -> u32 {
    shoot.views.last().unwrap().cuts() - shoot.views[0].cuts()
}

/// When each such event came, counting the first tick as one step.
fn times_of(shoot: &Shoot, what: Happening, camera: &str) -> Vec<f64> {
    let has = |view: &View| view.events().iter().any(|event| (event.what, event.camera) == (what, Name::of(camera)));
    (1..).zip(&shoot.views).filter(|(_, view)| has(view)).map(|(tick, _)| f64::from(tick) / shoot.hz).collect()
}

#[track_caller]
fn assert_at(found: DVec3, expected: impl Into<DVec3>, tolerance: f64) {
    let expected = expected.into();
    assert!(found.distance(expected) <= tolerance, "{found} is not within {tolerance} of {expected}");
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let error = Rig::from_toml(&format!("version = 1\n{text}")).unwrap_err().to_string();
    assert!(error.contains(cause), "{error}");
}
