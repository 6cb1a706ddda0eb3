//! Rigs from files and presets.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use dollygrip::core::internal::RIG_FORMAT;
use dollygrip::core::rig::presets;
use dollygrip::{Rig, internal};

use crate::files::import::Nodes;
use crate::files::level::{LoadOptions, limits};
use crate::files::paths::has_extension;

/// Of a baked rig.
const MOST_BYTES: usize = 64 << 20;

/// A rig file, a baked rig or, where there is no such file, the preset of that name. Any level that it names
/// takes the scale and axes of `options`. Also gives that level's files, for [`level`].
pub fn load(path: &Path, options: &LoadOptions) -> Result<(Rig, Vec<PathBuf>)> {
    let name = || path.display().to_string();
    if let Some((_, bytes)) = presets::ALL.iter().find(|(preset, _)| path == Path::new(preset) && !path.is_file()) {
        return Ok((Rig::from_static(bytes)?, Vec::new()));
    }
    // A pipe can be read only once, so only its name can say that it is baked.
    let named_baked = has_extension(path, &["dgr"]);
    if named_baked || path.is_file() {
        let bytes = limits::read(path, MOST_BYTES).with_context(name)?;
        if named_baked || bytes.starts_with(&RIG_FORMAT.magic) {
            return Ok((Rig::from_bytes(&bytes).with_context(name)?, Vec::new()));
        }
    }
    let text = internal::read_text(path)?;
    let Some(level) = internal::level_of(&text).map_err(|error| error.in_file(path))? else {
        return Ok((Rig::from_toml(&text).map_err(|error| error.in_file(path))?, Vec::new()));
    };
    let nodes = Nodes::of_rig(path, &level, options).with_context(name)?;
    let rig = Rig::from_toml_with(&text, &nodes).map_err(|error| error.in_file(path))?;
    Ok((rig, nodes.files().into()))
}

/// The level that a rig file names, among the files that [`load`] gave with the rig.
pub fn level(files: &[PathBuf]) -> Option<&Path> {
    files.first().map(PathBuf::as_path)
}
