//! The chunks that a walk has loaded.

use anyhow::{Context, Result, bail, ensure};
use dollygrip::core::math::Point;
use dollygrip::{Chunk, Rig, Space};

use crate::files::fault::quoted;
use crate::files::walk::ChunkFiles;

/// Each one's name, rig and origin, in the order of their loading.
#[derive(Clone, Debug, Default)]
pub struct LoadedChunks(Vec<(String, Rig, Point)>);

impl LoadedChunks {
    /// `text` is `NAME FILE X Y Z`.
    pub(super) fn load(&mut self, text: &str, files: &ChunkFiles) -> Result<()> {
        let words = Vec::from_iter(text.split_whitespace());
        let &[name, _, .., x, y, z] = &words[..] else { bail!("it is `load NAME FILE X Y Z`") };
        let number = |word: &str| word.parse::<f64>().with_context(|| format!("{} is not a number", quoted(word)));
        let origin = Space::GLTF.to_point([number(x)?, number(y)?, number(z)?])?;
        ensure!(self.0.iter().all(|(other, ..)| other != name), "the chunk {} is loaded already", quoted(name));
        self.0.push((name.into(), files.load(&words[1..words.len() - 3].join(" "))?, origin));
        Ok(())
    }

    pub(super) fn unload(&mut self, name: &str) -> Result<()> {
        let index = self.0.iter().position(|(other, ..)| other == name);
        self.0.remove(index.with_context(|| format!("no chunk named {} is loaded", quoted(name)))?);
        Ok(())
    }

    /// The rig with just these chunks.
    pub fn joined_to(&self, rig: &Rig) -> Result<Rig> {
        if self.0.is_empty() && rig.fixed().base_checksum() == rig.fixed().checksum() {
            return Ok(rig.clone());
        }
        let chunks = self.0.iter().map(|(name, rig, origin)| Chunk::new(name, rig.fixed(), *origin));
        Ok(rig.with_chunks(&Vec::from_iter(chunks))?)
    }
}
