//! The `parts` of a scene.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use glam::DVec3;
use serde::Deserialize;

use super::shapes::Shape;
use super::tidy;
use crate::files::fault;
use crate::files::level::{Bounds, Layer, Level, Part, has_area};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Piece {
    shape: Shape,
    #[serde(default)]
    layer: Layer,
    #[serde(default)]
    mover: bool,
    /// What `yaw` and a mover's keys turn it about. By default, the middle of its underside.
    origin: Option<[f64; 3]>,
    #[serde(default)]
    yaw: f64,
    repeat: Option<Repeat>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct Repeat {
    count: u8,
    step: [f64; 3],
}

pub fn build(pieces: &BTreeMap<String, Piece>) -> Result<Level> {
    let parts = pieces.iter().map(|(name, piece)| piece.build(name).map_err(|e| fault::at(format!("parts.{name}"), e)));
    Ok(Level::from_parts(parts.collect::<Result<_>>()?))
}

impl Piece {
    fn build(&self, name: &str) -> Result<Part> {
        let triangles = self.shape.triangles()?;
        let bounds = Bounds::of_triangles(&triangles);
        let underside = bounds.map_or(DVec3::ZERO, |b| b.min.midpoint(b.max).with_y(b.min.y));
        let origin = self.origin.map_or(underside, DVec3::from).map(tidy);
        let one = Part { name: name.into(), triangles, layer: self.layer, mover: self.mover, origin };

        let Repeat { count, step } = self.repeat.unwrap_or(Repeat { count: 1, step: [0.0; 3] });
        let copies = (0..count).flat_map(|copy| one.placed(origin + DVec3::from(step) * f64::from(copy), self.yaw));
        let triangles: Vec<_> =
            copies.map(|triangle| triangle.map(|corner| corner.map(tidy))).filter(has_area).collect();
        ensure!(!triangles.is_empty(), "it has no surface");
        Ok(Part { triangles, ..one })
    }
}
