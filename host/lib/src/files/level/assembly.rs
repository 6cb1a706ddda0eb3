//! Gathers a file's triangles into parts, applying the load options. Every format goes through here.

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use glam::DVec3;
use wildmatch::WildMatch;

use super::{Bounds, Layer, Level, LoadOptions, Part, Triangle, has_area, limits};
use crate::files::fault::quoted;

#[derive(Clone, Copy)]
enum Effect {
    Exclude,
    Layer(Layer),
    Mover,
}

struct Rule<'a> {
    flag: &'static str,
    text: &'a str,
    pattern: WildMatch,
    effect: Effect,
    matched: bool,
}

/// What the options make of a node. Its children inherit it.
#[derive(Clone, Copy, Default)]
pub struct NodeRole {
    excluded: bool,
    layer: Layer,
    /// The part that takes the node's triangles. All of a mover's descendants share one, so they move together.
    part: usize,
    mover: bool,
}

impl NodeRole {
    /// The same, but with its triangles left out.
    pub fn excluded(self) -> Self {
        Self { excluded: true, ..self }
    }
}

pub struct Assembly<'a> {
    options: &'a LoadOptions,
    rules: Vec<Rule<'a>>,
    /// The part of each OBJ group that is a mover under one name of several.
    moving_groups: HashMap<String, usize>,
    level: Level,
}

impl<'a> Assembly<'a> {
    pub fn new(options: &'a LoadOptions) -> Self {
        let flags = [
            ("--exclude", &options.exclude, Effect::Exclude),
            ("--thin", &options.thin, Effect::Layer(Layer::Thin)),
            ("--character", &options.character, Effect::Layer(Layer::Character)),
            ("--mover", &options.mover, Effect::Mover),
        ];
        let rules = flags.into_iter().flat_map(|(flag, texts, effect)| {
            texts.iter().map(move |text| {
                let pattern = WildMatch::new(&text.to_lowercase());
                Rule { flag, text, pattern, effect, matched: false }
            })
        });
        Self { options, rules: rules.collect(), moving_groups: HashMap::new(), level: Level::default() }
    }

    /// Starts a node. `origin` is in the file's space.
    pub fn open(&mut self, name: &str, origin: DVec3, parent: NodeRole) -> NodeRole {
        self.open_known_as(name, &[], origin, parent)
    }

    /// Starts the faces under an OBJ's `g` line. By the format each word names a group that they are in, but some
    /// exporters write one name with spaces in it. So a pattern may match a word, or the whole line.
    pub fn open_groups(&mut self, line: &str, object: NodeRole) -> NodeRole {
        self.open_known_as(line, &Vec::from_iter(line.split_whitespace()), DVec3::ZERO, object)
    }

    fn open_known_as(&mut self, name: &str, groups: &[&str], origin: DVec3, parent: NodeRole) -> NodeRole {
        let (mut role, mut own_part, mut moving_group) = (parent, !parent.mover, None);
        let names = Vec::from_iter([name].iter().chain(groups).map(|name| (*name, name.to_lowercase())));
        for rule in &mut self.rules {
            let Some((matched, _)) = names.iter().find(|(_, folded)| rule.pattern.matches(folded)) else { continue };
            rule.matched = true;
            match rule.effect {
                Effect::Exclude => role.excluded = true,
                Effect::Layer(layer) => role.layer = layer,
                Effect::Mover => {
                    (role.mover, own_part, moving_group) = (true, true, (*matched != name).then_some(*matched))
                }
            }
        }
        if own_part {
            role.part = self.level.parts.len();
            // All the faces of a moving group are one part, under the name that a walk's track will use.
            if let Some(group) = moving_group {
                role.part = *self.moving_groups.entry(group.into()).or_insert(role.part);
            }
            let origin = self.options.to_world(origin);
            self.level.parts.push(Part {
                name: moving_group.unwrap_or(name).into(),
                triangles: vec![],
                layer: role.layer,
                mover: role.mover,
                origin,
            });
        }
        role
    }

    /// Gives a node the layer that its file asks for, unless an option has given it one.
    pub fn set_layer(&mut self, role: &mut NodeRole, layer: Layer) {
        if role.layer == Layer::Solid {
            (role.layer, self.level.parts[role.part].layer) = (layer, layer);
        }
    }

    /// Makes a node a mover, as its file asks. `origin` is in the file's space.
    pub fn set_mover(&mut self, role: &mut NodeRole, origin: DVec3) {
        let part = &mut self.level.parts[role.part];
        (role.mover, part.mover, part.origin) = (true, true, self.options.to_world(origin));
    }

    /// Adds a triangle in the file's space to a node that [`open`](Self::open) started.
    pub fn add(&mut self, role: NodeRole, triangle: Triangle) -> Result<()> {
        let counts = &mut self.level.in_file;
        counts.triangles += 1;
        limits::check_triangles(counts.triangles)?;
        ensure!(triangle.iter().all(|corner| corner.is_finite()), "a vertex is not a finite number");
        let bounds = Bounds::of_triangle(&triangle);
        counts.bounds = Some(counts.bounds.map_or(bounds, |all| all.union(bounds)));

        let triangle = triangle.map(|corner| self.options.to_world(corner));
        ensure!(
            role.excluded || triangle.iter().all(|corner| corner.abs().max_element() <= limits::REACH),
            "a vertex is more than {} km from the origin; check --scale, or --exclude its node",
            limits::REACH / 1000.0
        );
        if !has_area(&triangle) {
            counts.degenerate += 1;
        } else if !role.excluded {
            self.level.parts[role.part].triangles.push(triangle);
        }
        Ok(())
    }

    pub fn finish(mut self, files: Vec<PathBuf>) -> Result<Level> {
        if let Some(rule) = self.rules.iter().find(|rule| !rule.matched) {
            bail!("{} {} matches no name; `dollygrip inspect` lists the parts", rule.flag, quoted(rule.text));
        }
        self.level.parts.retain(|part| !part.triangles.is_empty());
        Ok(Level { files, ..self.level })
    }
}
