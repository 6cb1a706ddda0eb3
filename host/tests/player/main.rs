//! The cameras that the player steers, and their aids. With `--nocapture` each test prints what it measures.

#[path = "../studio/mod.rs"]
mod studio;

mod cone;
mod extensions;
mod first_person;
mod free;
mod handover;
mod hints;
mod look;
mod motion;
mod options;
mod parts;
mod range;
mod reorient;
mod shoulder;
mod terrain;

use studio::*;

/// A rig with one camera, called `main`.
fn one_camera(fields: &str) -> Rig {
    rig(&format!("[[camera]]\nname = 'main'\n{fields}"))
}

/// A follow camera that holds its heading, with these constraints.
fn held(constraints: &str) -> Rig {
    one_camera(&format!("behaviour = {{ drift = 0 }}\nconstraints = [{constraints}]"))
}

fn standing() -> Input<'static> {
    Input::new(DVec3::ZERO)
}

/// A hero who sets off from the origin at `t` = 0.
fn running(t: f64, velocity: DVec3) -> Input<'static> {
    Input::new(velocity.normalize() * run_up(t, velocity.length()))
}

/// The boom of the camera called `main`, before the guard.
fn proposed_boom(shoot: &Shoot) -> f64 {
    number(shoot.camera.director().shot("main").unwrap().distance)
}

#[track_caller]
fn assert_clear_and_smooth(shoot: Shoot) {
    let figures = shoot.figures();
    assert_clear(&figures);
    assert_smooth(&figures);
}
