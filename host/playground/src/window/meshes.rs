//! The triangles that are drawn.

use std::collections::BTreeMap;
use std::ops::Range;

use glam::{DVec3, Vec3};

use crate::PlayLevel;
use crate::lathe::lathe;
use dollygrip_host_lib::files::level::{Layer, Triangle};

/// A position, a normal and a colour.
pub type Vertex = [[f32; 3]; 3];

/// Muted, so that characters and debug marks stand out. Neighbouring parts differ.
const SOLIDS: [[f32; 3]; 5] =
    [[0.74, 0.70, 0.63], [0.60, 0.67, 0.74], [0.76, 0.66, 0.60], [0.64, 0.70, 0.65], [0.68, 0.65, 0.73]];
const THIN: [f32; 3] = [0.33, 0.62, 0.36];
const CHARACTER: [f32; 3] = [0.62, 0.45, 0.78];
const DOOR: [f32; 3] = [0.80, 0.50, 0.22];

/// One list of vertices, and where each thing is in it.
#[derive(Default)]
pub struct Meshes {
    pub vertices: Vec<Vertex>,
    pub ranges: Ranges,
}

#[derive(Clone, Default)]
pub struct Ranges {
    /// All that never moves or fades.
    pub solid: Range<i32>,
    /// Its sharp edges, as lines.
    pub creases: Range<i32>,
    /// Each other part, about its origin, with its index.
    pub parts: Vec<(usize, Range<i32>)>,
    /// White, with its feet at the origin, facing -Z.
    pub pawn: Range<i32>,
    /// Likewise.
    pub car: Range<i32>,
    pub marker: Range<i32>,
}

impl Meshes {
    fn add(&mut self, triangles: &[Triangle], shift: DVec3, colour: [f32; 3]) -> Range<i32> {
        let start = self.vertices.len() as i32;
        for &[a, b, c] in triangles {
            let normal = (b - a).cross(c - a).normalize_or_zero().as_vec3().to_array();
            self.vertices.extend([a, b, c].map(|corner| [(corner + shift).as_vec3().to_array(), normal, colour]));
        }
        start..self.vertices.len() as i32
    }

    /// Outlines let a doorway show against a far wall of the same colour.
    fn add_creases(&mut self) -> Range<i32> {
        let (mut normals, mut lines) = (BTreeMap::new(), Vec::new());
        for [a, b, c] in self.vertices.as_chunks().0 {
            for ends in [[a, b], [b, c], [c, a]] {
                let (mut key, normal) =
                    (ends.map(|end| end[0].map(|part| (part * 1e3).round() as i64)), Vec3::from(a[1]));
                key.sort_unstable();
                if normals.insert(key, normal).is_some_and(|other| other.dot(normal).abs() < 0.8) {
                    lines.extend(ends.map(|end| *end));
                }
            }
        }
        let start = self.vertices.len() as i32;
        self.vertices.extend(lines);
        start..self.vertices.len() as i32
    }
}

pub fn build(play_level: &PlayLevel) -> Meshes {
    let mut meshes = Meshes::default();
    let parts = play_level.level.parts[..play_level.first_body].iter().enumerate();
    let (solid, others): (Vec<_>, Vec<_>) = parts.partition(|(_, part)| part.layer == Layer::Solid && !part.mover);
    for (index, part) in solid {
        meshes.ranges.solid.end = meshes.add(&part.triangles, DVec3::ZERO, SOLIDS[index % SOLIDS.len()]).end;
    }
    meshes.ranges.creases = meshes.add_creases();
    for (index, part) in others {
        let colour = match part.layer {
            Layer::Solid => DOOR,
            Layer::Thin => THIN,
            Layer::Character => CHARACTER,
        };
        let range = meshes.add(&part.triangles, -part.origin, colour);
        meshes.ranges.parts.push((index, range));
    }
    let ball = |radius: f64| {
        let angles = (0..=8).map(|step| f64::from(step) * std::f64::consts::PI / 8.0);
        lathe(&Vec::from_iter(angles.map(|angle| (radius * angle.sin(), -radius * angle.cos()))), 20)
    };
    let trunk =
        [(0.0, 0.0), (0.17, 0.0), (0.2, 0.05), (0.22, 0.8), (0.29, 1.25), (0.26, 1.38), (0.12, 1.46), (0.0, 1.46)];
    let start = meshes.add(&lathe(&trunk, 20), DVec3::ZERO, [1.0; 3]).start;
    meshes.add(&ball(0.17), DVec3::Y * 1.63, [1.0; 3]);
    // A visor and a pack show which way it faces.
    let stretched =
        |by: DVec3| Vec::from_iter(ball(1.0).into_iter().map(|triangle| triangle.map(|corner| corner * by)));
    meshes.add(&stretched(DVec3::new(0.14, 0.06, 0.11)), DVec3::new(0.0, 1.65, -0.1), [0.12; 3]);
    meshes.ranges.pawn =
        start..meshes.add(&stretched(DVec3::new(0.17, 0.22, 0.12)), DVec3::new(0.0, 1.1, 0.24), [0.6; 3]).end;
    let start = meshes.add(&stretched(DVec3::new(0.8, 0.3, 1.8)), DVec3::Y * 0.45, [1.0; 3]).start;
    for [x, z] in [[-0.75, -1.0], [0.75, -1.0], [-0.75, 1.0], [0.75, 1.0]] {
        meshes.add(&stretched(DVec3::new(0.18, 0.33, 0.33)), DVec3::new(x, 0.33, z), [0.15; 3]);
    }
    meshes.ranges.car =
        start..meshes.add(&stretched(DVec3::new(0.45, 0.3, 0.7)), DVec3::new(0.0, 0.72, 0.15), [0.3; 3]).end;
    meshes.ranges.marker = meshes.add(&lathe(&[(0.0, 0.0), (0.12, 0.2), (0.0, 0.4)], 4), DVec3::ZERO, [1.0; 3]);
    meshes
}
