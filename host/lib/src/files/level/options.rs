//! How a level file becomes a world.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use glam::DVec3;

use super::Level;
use crate::files::fault::one_line;

/// Units, axes and the roles of named parts. A pattern may use `*` and `?`, and ignores letter case.
#[derive(Clone, Debug, PartialEq, clap::Args)]
#[command(about = None, long_about = None)]
pub struct LoadOptions {
    /// Metres in one of the level's units
    #[arg(long, default_value_t = 1.0, value_name = "M_PER_UNIT", allow_negative_numbers = true)]
    pub scale: f64,
    /// The level has Z up; turn it so that Y is
    #[arg(long)]
    pub z_up: bool,
    /// Leave out the nodes whose names match, with their children (* and ? are wildcards; may be repeated)
    #[arg(long, value_name = "PATTERN")]
    pub exclude: Vec<String>,
    /// Put the nodes that match on the thin layer
    #[arg(long, value_name = "PATTERN")]
    pub thin: Vec<String>,
    /// Put the nodes that match on the character layer
    #[arg(long, value_name = "PATTERN")]
    pub character: Vec<String>,
    /// Let the walk's mover.NAME tracks move the nodes that match
    #[arg(long, value_name = "PATTERN")]
    pub mover: Vec<String>,
}

impl Default for LoadOptions {
    fn default() -> Self {
        Self { scale: 1.0, z_up: false, exclude: vec![], thin: vec![], character: vec![], mover: vec![] }
    }
}

impl LoadOptions {
    /// Where a point of the file is in the world.
    pub fn to_world(&self, point: DVec3) -> DVec3 {
        self.scale * if self.z_up { DVec3::new(point.x, point.z, -point.y) } else { point }
    }

    /// Loads the level, if there is a file. With none, a pattern would match nothing, which is an error.
    pub fn load(&self, path: Option<&Path>) -> Result<Option<Level>> {
        let has_patterns = [&self.exclude, &self.thin, &self.character, &self.mover].iter().any(|it| !it.is_empty());
        ensure!(path.is_some() || !has_patterns, "--exclude, --thin, --character and --mover need a --level");
        let Some(path) = path else { return Ok(None) };
        let level = Level::load(path, self)?;
        if level.parts.is_empty() {
            // It may be meant, but a run through nothing scores perfectly.
            let name = one_line(&path.display().to_string());
            let _ = writeln!(io::stderr(), "dollygrip: {name}: warning: the level has no triangles");
        }
        Ok(Some(level))
    }

    pub fn check(&self) -> Result<()> {
        ensure!(self.scale.is_finite() && self.scale > 0.0, "--scale: {} is not a number above 0", self.scale);
        Ok(())
    }
}
