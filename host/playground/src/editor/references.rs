//! Renames and removes entries, with the settings that name them.

use anyhow::{Context, Result, ensure};
use dollygrip::internal::Control;

use super::outline::{all, value};
use crate::{Step, Tuning};

/// The way to each setting that names an entry.
fn mentions(tuning: &Tuning, table: &str, name: &str) -> Vec<Vec<Step>> {
    let knobs = tuning.knobs();
    let names_it = |control: Option<&Control>| matches!(control, Some(Control::Word { word, .. }) if word == name);
    let found =
        all(&knobs).into_iter().filter(|(_, knob)| knob.refers_to == Some(table) && names_it(value(&knob.control)));
    found.map(|(path, _)| path).collect()
}

/// `new` is TOML.
pub fn rename(tuning: &mut Tuning, table: &'static str, index: usize, new: &str) -> Result<()> {
    let old = tuning.names(table).nth(index).context("there is no such entry")?;
    let paths =
        mentions(tuning, table, old).into_iter().chain([vec![Step::Key(table), Step::Item(index), Step::Key("name")]]);
    tuning.apply(&Vec::from_iter(paths.map(|path| (path, Some(new.into())))))
}

/// Each mention goes with as little round it as leaves the rig valid: a camera's place in a zone's list, or a whole
/// sequence whose only shot it was.
pub fn remove(tuning: &mut Tuning, table: &'static str, index: usize) -> Result<()> {
    let entry = [Step::Key(table), Step::Item(index)];
    let name = tuning.names(table).nth(index).unwrap_or_default().to_owned();
    let outside = |tuning: &Tuning| {
        Vec::from_iter(mentions(tuning, table, &name).into_iter().filter(|it| !it.starts_with(&entry)))
    };
    while let [others @ .., path] = outside(tuning).as_slice() {
        // A blend that lost its `from` or its `to` would apply to every camera.
        let deepest = if path[0] == Step::Key("blend") { 2 } else { path.len() };
        let shallowest = if path[0] == entry[0] { 3 } else { deepest.min(2) };
        let is_gone = (shallowest..=deepest).rev().any(|depth| tuning.set(&path[..depth], None).is_ok());
        ensure!(
            is_gone && outside(tuning).len() <= others.len(),
            "{name} is still needed by another entry; change that first"
        );
    }
    tuning.set(&entry, None)
}
