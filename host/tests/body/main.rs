//! The hero's body: its pivot, the lags that trail it and their bounds, and the inputs that shape the shot.

#[path = "../studio/mod.rs"]
mod studio;

mod pivot;

use studio::*;

/// A rig of one camera with these fields.
fn one_camera(fields: &str) -> Rig {
    rig(&format!("[[camera]]\nname = 'main'\n{fields}"))
}

/// The hero's pivot after the last tick, in a world whose stage has not moved.
fn pivot_of(shoot: &Shoot) -> DVec3 {
    let pivot = shoot.camera.director().subjects().hero.pivot;
    dvec3(number(pivot.x), number(pivot.y), number(pivot.z))
}
