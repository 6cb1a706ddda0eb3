//! The scenes that are built into the program.

use anyhow::{Context, Result};
use dollygrip_host_lib::files::fault::quoted;
use dollygrip_host_lib::simulation::scene::Scene;

/// A folder of `scenes/`: its name, its `scene.toml`, its `rig.toml`, and the name and text of each other rig file.
struct Folder {
    name: &'static str,
    scene: &'static str,
    rig: Option<&'static str>,
    chunks: &'static [(&'static str, &'static str)],
}

const EMBEDDED: &[Folder] = include!(concat!(env!("OUT_DIR"), "/scenes.rs"));

/// The scene that runs when none is named.
pub const DEFAULT: &str = "tour";

/// The names of the built-in scenes, in alphabetical order.
pub fn names() -> impl Iterator<Item = &'static str> {
    EMBEDDED.iter().map(|folder| folder.name)
}

/// A built-in scene.
pub fn named(name: &str) -> Result<Scene> {
    let known = || format!("no scene is named {}; try {}", quoted(name), names().collect::<Vec<_>>().join(", "));
    let folder = EMBEDDED.iter().find(|folder| folder.name.eq_ignore_ascii_case(name)).with_context(known)?;
    let mut scene = Scene::parse(folder.name, folder.scene)?;
    scene.rig = folder.rig.map(Into::into);
    scene.chunks = folder.chunks.iter().map(|&(name, text)| (name.into(), text.into())).collect();
    Ok(scene)
}
