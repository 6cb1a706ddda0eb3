//! What each strip shows: a level, a walk, and the moments to draw. The rig comes from the page that shows the strip.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use dollygrip_host_lib::simulation::scene::Scene;
use serde::Deserialize;
use toml::Table;

use crate::map::Side;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StoryboardFile {
    /// The `parts` of levels that several strips share.
    sets: BTreeMap<String, Table>,
    strips: BTreeMap<String, Storyboard>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Storyboard {
    /// From the repository's root.
    #[serde(default = "recipes_page")]
    pub page: String,
    /// The time and the caption of each view.
    pub moments: Vec<(f64, String)>,
    #[serde(default)]
    pub map: Side,
    #[serde(default)]
    pub hero: Figure,
    #[serde(default)]
    pub crosshair: bool,
    /// Whether it is laid out in two rows, to stand beside text.
    #[serde(default)]
    pub two_rows: bool,
    /// With this, the page's rig is a chunk, which the script loads as `chunk.toml`.
    base_rig: Option<String>,
    set: Option<String>,
    /// These three are as in a `scene.toml`.
    #[serde(default)]
    parts: Table,
    road: Option<Table>,
    #[serde(default)]
    script: Table,
}

/// What the hero is drawn as.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Figure {
    #[default]
    Person,
    Car,
    Nobody,
}

fn recipes_page() -> String {
    "docs/guides/recipes.md".into()
}

/// Each storyboard by the name of its picture, with the parts of its set.
pub fn parse(text: &str) -> Result<BTreeMap<String, Storyboard>> {
    let StoryboardFile { sets, mut strips } = toml::from_str(text)?;
    for storyboard in strips.values_mut() {
        if let Some(name) = &storyboard.set {
            storyboard.parts.extend(sets.get(name).with_context(|| format!("no set is named {name}"))?.clone());
        }
    }
    Ok(strips)
}

impl Storyboard {
    /// Its rig is the first in the section of the page that shows the picture's `file`.
    pub fn scene(&self, file: &str, page: &str) -> Result<Scene> {
        let section = page.split("\n## ").find(|section| section.contains(&format!("pictures/{file})")));
        let section = section.with_context(|| format!("{} does not show {file}", self.page))?;
        let rig = section.split("```").find_map(|block| block.strip_prefix("toml\n")).context("it has no rig")?;

        let tables = [("parts", Some(&self.parts)), ("road", self.road.as_ref()), ("script", Some(&self.script))];
        let tables: BTreeMap<&str, &Table> = tables.into_iter().filter_map(|(key, it)| Some((key, it?))).collect();
        let mut scene = Scene::parse(file, &format!("about = ''\n{}", toml::to_string(&tables)?))?;
        scene.rig = Some(self.base_rig.as_deref().unwrap_or(rig).into());
        scene.chunks = vec![("chunk.toml".into(), rig.into())];
        Ok(scene)
    }
}
