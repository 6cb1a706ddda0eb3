//! The scenes that are built into the program.

use anyhow::{Context, Result};
use dollygrip_host_lib::files::fault::quoted;
use dollygrip_host_lib::simulation::scene::Scene;

/// Each folder of `scenes/`: its name, its `scene.toml` and its `rig.toml`.
const EMBEDDED: &[(&str, &str, Option<&str>)] = include!(concat!(env!("OUT_DIR"), "/scenes.rs"));

/// The scene that runs when none is named.
pub const DEFAULT: &str = "tour";

/// The names of the built-in scenes, in alphabetical order.
pub fn names() -> impl Iterator<Item = &'static str> {
    EMBEDDED.iter().map(|scene| scene.0)
}

/// A built-in scene.
pub fn named(name: &str) -> Result<Scene> {
    let known = || format!("no scene is named {}; try {}", quoted(name), names().collect::<Vec<_>>().join(", "));
    let &(name, text, rig) = EMBEDDED.iter().find(|scene| scene.0.eq_ignore_ascii_case(name)).with_context(known)?;
    let mut scene = Scene::parse(name, text)?;
    scene.rig = rig.map(Into::into);
    Ok(scene)
}
