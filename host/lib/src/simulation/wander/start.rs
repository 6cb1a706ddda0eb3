//! Finds the part of a level that is meant to be walked.

use std::sync::Arc;

use anyhow::{Context, Result};
use fastrand::Rng;
use glam::{DVec2, DVec3, Vec3Swizzles};

use super::body;
use super::floor::{Floor, cell_of, feet};
use crate::files::level::{Bounds, Triangle};
use crate::scoring::Tree;

/// Vertical lines that are searched for a floor, each near a triangle, so that most fall where the detail is.
const TRIES: usize = 300;
/// No more floors are tried once this much has been explored, in square metres.
const ENOUGH: f64 = 60_000.0;
/// A square's side at a wall counts for this many squares. A roof is wide, but it has no walls.
const WALL_WORTH: f64 = 30.0;
/// What a ceiling over all of a floor adds to its worth, so that a building's rooms beat its roof.
const COVER_WORTH: f64 = 3.0;
/// The squares that are asked whether they are inside a solid.
const SAMPLES: usize = 64;
/// What is left of a floor's worth if it all seems to be. Winding is only a hint.
const INSIDE_WORTH: f64 = 0.05;

impl Floor {
    /// The likeliest floor of the level whose triangles these are: wide, among walls, roofed, and not inside a solid.
    pub fn find(level: Arc<Tree>, triangles: &[Triangle], radius: f64) -> Result<Self> {
        let bounds = triangles.iter().map(Bounds::of_triangle).reduce(Bounds::union);
        let bounds = bounds.context("the level has no triangles")?.grown(1.0);
        let (mut random, mut floors) = (Rng::with_seed(0), Vec::<Floor>::new());
        for _ in 0..TRIES {
            let [a, b, c] = triangles[random.u64(..triangles.len() as u64) as usize];
            let cell = cell_of((a + b + c).xz() / 3.0 + DVec2::new(random.f64(), random.f64()) * 2.0 - 1.0);
            for layer in body::layers(&level, feet(cell, 0.0).xz(), bounds.min.y, bounds.max.y) {
                let stand = feet(cell, layer.height);
                let on_top = || body::footing(&level, stand).is_some_and(|top| top.height < layer.height + 1e-6);
                if floors.iter().all(|floor| floor.square_at(cell, layer.height).is_none())
                    && floors.iter().map(Floor::area).sum::<f64>() < ENOUGH
                    && on_top()
                    && body::fits(&level, stand)
                {
                    floors.push(Floor::flood(level.clone(), stand, radius));
                }
            }
        }
        let rated = floors.into_iter().map(|floor| (floor.worth(bounds.max.y), floor));
        let (_, best) = rated
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .context("found no floor with room for a body 1.8 m tall; check --scale and --z-up, or give --spawn")?;
        if !best.is_cut_short() {
            return Ok(best);
        }
        // Only some of it can be walked, so let that be the part with the detail.
        let detail = middle(triangles);
        let start = best.points().min_by(|a, b| a.distance(detail).total_cmp(&b.distance(detail)));
        Ok(Floor::flood(level, start.unwrap_or(best.start()), radius))
    }

    fn worth(&self, sky: f64) -> f64 {
        let squares = self.points().len();
        let samples: Vec<DVec3> = self.points().step_by(squares.div_ceil(SAMPLES)).collect();
        // Seen from inside a solid, both the floor and the ceiling face away.
        let inside = |feet: &&DVec3| {
            let layers = body::layers(&self.level, feet.xz(), feet.y - 0.01, sky);
            let (under, over) = layers.split_at(layers.partition_point(|layer| layer.height < feet.y + 0.01));
            under.iter().any(|layer| layer.up < 0.0) && over.first().is_none_or(|layer| layer.up > 0.0)
        };
        let share = samples.iter().filter(inside).count() as f64 / samples.len() as f64;
        let covered = |feet: &&DVec3| !body::layers(&self.level, feet.xz(), feet.y + 1.0, sky).is_empty();
        let cover = samples.iter().filter(covered).count() as f64 / samples.len() as f64;
        let size = squares as f64 + WALL_WORTH * self.walled_sides as f64;
        size * (1.0 + cover * COVER_WORTH) * (1.0 - share * (1.0 - INSIDE_WORTH))
    }
}

/// The median of the triangles' centres, on each axis.
fn middle(triangles: &[Triangle]) -> DVec3 {
    DVec3::from_array([0, 1, 2].map(|axis| {
        let mut values: Vec<f64> = triangles.iter().map(|[a, b, c]| (a[axis] + b[axis] + c[axis]) / 3.0).collect();
        *values.select_nth_unstable_by(triangles.len() / 2, f64::total_cmp).1
    }))
}
