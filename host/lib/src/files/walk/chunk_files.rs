//! The rig files that a walk loads as chunks.

use std::path::PathBuf;

use anyhow::{Context, Result};
use dollygrip::Rig;

use crate::files::fault::quoted;
use crate::files::level::LoadOptions;
use crate::files::rigs;

/// Where they are found.
#[derive(Clone, Debug)]
pub enum ChunkFiles {
    /// In the walk's own folder.
    Folder(PathBuf),
    /// Among a scene's, each with its name and its text.
    Texts(Vec<(String, String)>),
}

impl Default for ChunkFiles {
    fn default() -> Self {
        Self::Folder(PathBuf::new())
    }
}

impl ChunkFiles {
    /// The rig in the file of this name.
    pub fn load(&self, file: &str) -> Result<Rig> {
        match self {
            Self::Folder(folder) => Ok(rigs::load(&folder.join(file), &LoadOptions::default())?.0),
            Self::Texts(texts) => {
                let found = texts.iter().find(|(name, _)| name == file);
                let (_, text) = found.with_context(|| format!("the scene has no file {}", quoted(file)))?;
                Ok(Rig::from_toml(text).map_err(|error| error.in_file(file))?)
            }
        }
    }
}
