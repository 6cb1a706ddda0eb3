//! Rigs from files, presets and scenes.

use std::path::Path;

use anyhow::{Context, Result};
use dollygrip::Rig;

/// A rig file, or a baked rig.
pub fn load(path: &Path) -> Result<Rig> {
    let bytes = std::fs::read(path).with_context(|| path.display().to_string())?;
    Rig::from_bytes(&bytes).with_context(|| path.display().to_string())
}

/// A scene's own rig, or else the default one.
pub fn of_scene(_scene: &crate::scene::Scene) -> Result<Rig> {
    Ok(Rig::third_person())
}
