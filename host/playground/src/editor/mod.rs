//! What the editor does to a rig, apart from its window: adding, placing, dragging, renaming and removing.

mod fresh;
mod handles;
mod outline;
mod pieces;
mod references;
mod tools;

use anyhow::Result;
use glam::DVec3;

use self::fresh::Maker;
pub use self::handles::{Handle, Ray};
pub use self::outline::{children, knob_at};
pub use self::pieces::{Piece, pieces};
pub use self::tools::{Tool, camera_of};
use crate::{Step, Tuning};
use dollygrip_host_lib::layout::Lens;
use dollygrip_host_lib::scoring::Tree;

/// Where the designer is, so that what they add is near them.
#[derive(Clone, Copy)]
pub struct Here<'a> {
    /// What they are looking through.
    pub view: Lens,
    /// The place in the level that they last clicked.
    pub spot: DVec3,
    /// The one before that.
    pub last_spot: DVec3,
    /// The level.
    pub level: &'a Tree,
}

/// What a control of the panel can do to its setting.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// Sets it from TOML. If it is an entry's name, all that name the entry follow.
    Set(String),
    /// Restores its default, or takes it from its list. What needs an entry goes with it.
    Remove,
    /// Adds an item to a list.
    Add,
    /// Makes it this kind.
    Kind(&'static str),
    /// Gives a value to a setting that was left out.
    SwitchOn,
}

/// Changes the setting at `path`, as one step to undo.
pub fn change(tuning: &mut Tuning, path: &[Step], change: &Change, here: Here<'_>) -> Result<()> {
    tuning.as_one_step(|tuning| match (change, path) {
        (Change::Set(name), &[Step::Key(table), Step::Item(index), Step::Key("name")]) => {
            references::rename(tuning, table, index, name)
        }
        (Change::Set(value), _) => tuning.set(path, Some(value)),
        (Change::Remove, &[Step::Key(table), Step::Item(index)]) => references::remove(tuning, table, index),
        (Change::Remove, _) => tuning.set(path, None),
        (Change::Add, _) => Maker { tuning, here }.add(path).map(drop),
        (Change::Kind(kind), _) => Maker { tuning, here }.change_kind(path, kind),
        (Change::SwitchOn, _) => Maker { tuning, here }.switch_on(path),
    })
}

/// The way to a field of the table at `path`.
pub fn field(path: &[Step], key: &'static str) -> Vec<Step> {
    [path, &[Step::Key(key)]].concat()
}

/// A number as TOML, to a thousandth.
fn number(value: f64) -> String {
    dollygrip_host_lib::reports::html::short(value).to_string()
}

/// Numbers as a row of TOML.
fn row(values: impl AsRef<[f64]>) -> String {
    format!("[{}]", Vec::from_iter(values.as_ref().iter().copied().map(number)).join(", "))
}

/// A place, to a centimetre.
fn point(place: DVec3) -> String {
    row(((place * 100.0).round() / 100.0).to_array())
}

/// Text as TOML.
pub fn quoted(text: &str) -> String {
    toml_edit::Value::from(text).to_string()
}
