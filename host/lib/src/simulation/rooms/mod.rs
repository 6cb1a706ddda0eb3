//! Derives rooms and links from a level, for flybys to search.
//!
//! `spots` marks the places over every floor where an eye may be. `cover` grows an empty `block` round each that no
//! room serves yet, and `graph` links the rooms where they overlap. Nothing depends on winding or on closed solids.

mod block;
mod cover;
mod graph;
mod spots;

use std::fmt;

use anyhow::{Result, ensure};
use dollygrip::Rig;
use dollygrip::core::rig::{RigBuilder, RigError};
use glam::DVec3;

use self::graph::Graph;
use self::spots::Spots;
use crate::files::level::{Layer, Level};
use crate::scoring::Tree;

/// A level's rooms and links. It is displayed as the `[[room]]` tables of a rig file.
pub struct Layout(Graph);

impl Layout {
    /// From the solid parts that do not move, so a door that is a mover counts as open.
    pub fn of(level: &Level) -> Result<Self> {
        let solid = level.parts.iter().filter(|part| part.layer == Layer::Solid && !part.mover);
        let triangles = Vec::from_iter(solid.flat_map(|part| &part.triangles).copied());
        let tree = Tree::new(&triangles);
        let spots = Spots::over_floors(&tree, &triangles)?;
        ensure!(!spots.all.is_empty(), "found no floor with room over it; check --scale and --z-up");
        Ok(Self(cover::cover(&tree, &spots)?.sorted()))
    }

    /// How many rooms it has.
    pub fn room_count(&self) -> usize {
        self.0.rooms.len()
    }

    /// How many links it has. Each is listed in both of its rooms.
    pub fn link_count(&self) -> usize {
        self.0.links.iter().map(Vec::len).sum::<usize>() / 2
    }

    /// The rig, with these rooms in place of any of its own.
    pub fn added_to(&self, rig: &Rig) -> Result<Rig> {
        // By way of the text, so that the rooms are the same whether they are baked in or pasted in.
        let source = Rig::from_toml(&format!("version = 1\ncamera.name = 'any'\n{self}"))?;
        let (source, rig, mut bytes) = (source.fixed(), rig.fixed(), Vec::new());
        loop {
            let mut builder = RigBuilder::extending(&rig, &mut bytes);
            let rooms = Vec::from_iter(source.items(source.contents().room).map(|room| {
                let name = builder.label(source.text(room.name).unwrap_or_default());
                room.name(name).links(builder.list(&Vec::from_iter(source.items(room.links))))
            }));
            let contents = rig.contents().room(builder.list(&rooms));
            match builder.finish(&contents).map(Rig::from) {
                Err(RigError::NoRoom { needed }) => bytes.resize(needed, 0),
                built => return Ok(built?),
            }
        }
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = |it: DVec3| format!("[{:.3}, {:.3}, {:.3}]", it.x, it.y, it.z);
        writeln!(out, "\n# Rooms derived by `dollygrip bake`. Add them to the end of a rig file.")?;
        for (index, (room, links)) in self.0.rooms.iter().zip(&self.0.links).enumerate() {
            let (centre, size) = (row(room.centre()), row(room.size()));
            writeln!(out, "\n[[room]]\nname = \"r{index}\"")?;
            writeln!(out, "shape = {{ centre = {centre}, size = {size}, yaw = {:.1} }}\nlinks = [", room.yaw())?;
            for link in links {
                let (to, at, cost) = (link.to, row(link.at), link.cost);
                writeln!(out, "  {{ to = \"r{to}\", at = {at}, cost = {cost:.1}, one_way = true }},")?;
            }
            writeln!(out, "]")?;
        }
        Ok(())
    }
}
