//! Rigs from files, presets and scenes.

use std::path::Path;

use anyhow::{Context, Result};
use dollygrip::Rig;
use dollygrip::core::rig::{FORMAT, presets};

use crate::scene::Scene;

/// A rig file, a baked rig or, where there is no such file, the preset of that name.
pub fn load(path: &Path) -> Result<Rig> {
    let name = || path.display().to_string();
    if let Some((_, bytes)) = presets::ALL.iter().find(|(preset, _)| path == Path::new(preset) && !path.is_file()) {
        return Ok(Rig::from_static(bytes)?);
    }
    let bytes = crate::level::limits::read(path, 64 << 20).with_context(name)?;
    if bytes.starts_with(&FORMAT.magic)
        || path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("dgr"))
    {
        return Rig::from_bytes(&bytes).with_context(name);
    }
    Ok(Rig::from_file(path)?)
}

/// A scene's own rig, or else the default one.
pub fn of_scene(scene: &Scene) -> Result<Rig> {
    let parse = |text| Rig::from_toml(text).map_err(|error| error.in_file(format!("{}/rig.toml", scene.name)));
    Ok(scene.rig.as_deref().map(parse).transpose()?.unwrap_or_else(Rig::third_person))
}
