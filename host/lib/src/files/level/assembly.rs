//! Gathers a file's triangles into parts, applying the load options. Every format goes through here.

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

pub struct Assembly<'a> {
    options: &'a LoadOptions,
    rules: Vec<Rule<'a>>,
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
        Self { options, rules: rules.collect(), level: Level::default() }
    }

    /// Starts a node. `origin` is in the file's space.
    pub fn open(&mut self, name: &str, origin: DVec3, parent: NodeRole) -> NodeRole {
        let mut role = parent;
        let mut own_part = !parent.mover;
        let folded = name.to_lowercase();
        for rule in self.rules.iter_mut().filter(|rule| rule.pattern.matches(&folded)) {
            rule.matched = true;
            match rule.effect {
                Effect::Exclude => role.excluded = true,
                Effect::Layer(layer) => role.layer = layer,
                Effect::Mover => (role.mover, own_part) = (true, true),
            }
        }
        if own_part {
            role.part = self.level.parts.len();
            let origin = self.options.to_world(origin);
            self.level.parts.push(Part {
                name: name.into(),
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
