//! Rig files, commands as text, and the files generated from them.

mod commands;
mod errors;
mod every_field;
mod generated;
mod import;
mod saved;
mod values;

use dollygrip::Rig;
use dollygrip::core::shots::Camera;

/// A file of one camera, whose fourth line is the first of `rest`.
fn file(rest: &str) -> String {
    format!("version = 1\n[[camera]]\nname = \"main\"\n{rest}\n")
}

#[track_caller]
fn rig(rest: &str) -> Rig {
    Rig::from_toml(&file(rest)).unwrap_or_else(|error| panic!("{error}"))
}

#[track_caller]
fn camera(rest: &str) -> Camera {
    rig(rest).fixed().find("main").unwrap()
}
