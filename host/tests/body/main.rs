//! The hero's body: its pivot, the lags that trail it and their bounds, and the inputs that shape the shot.

#[path = "../studio/mod.rs"]
mod studio;

mod bounds;
mod inputs;
mod pivot;
mod slopes;
mod tracking;

use dollygrip::core::math::Point;
use studio::*;

/// A rig of one camera with these fields.
fn one_camera(fields: &str) -> Rig {
    rig(&format!("[[camera]]\nname = 'main'\n{fields}"))
}

fn in_world(shoot: &Shoot, point: Point) -> DVec3 {
    let Point { x, y, z } = shoot.camera.director().frame().to_world(point);
    dvec3(number(x), number(y), number(z))
}

/// The hero's pivot after the last tick.
fn pivot_of(shoot: &Shoot) -> DVec3 {
    in_world(shoot, shoot.camera.director().subjects().hero.pivot)
}

/// The target of the camera's own shot, before the guard.
fn target_of(shoot: &Shoot) -> DVec3 {
    in_world(shoot, shoot.camera.director().shot("main").unwrap().target)
}

/// From the hero's feet up to the eye.
fn eye_height(view: &View) -> f64 {
    eye(view).y - DVec3::from(view.hero()).y
}

/// The furthest that a point 1.5 m above the feet has been from the frame's centre, whose edges are at 1.
fn furthest_out(shoot: &Shoot) -> f64 {
    most(shoot.views.iter().map(|view| project(view, DVec3::from(view.hero()) + DVec3::Y * 1.5).abs().max_element()))
}
