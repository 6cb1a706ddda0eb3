//! Counting a camera's queries.

use std::cell::Cell;

use dollygrip::core::math::{Point, Real, Vec3};
use dollygrip::core::query::Answer;
use dollygrip::{Layers, World};

/// Counts the queries that pass through it.
pub struct Counted<'a> {
    world: &'a dyn World,
    /// Rays, those of fans included.
    pub rays: Cell<u32>,
    /// Sphere sweeps.
    pub sweeps: Cell<u32>,
}

impl<'a> Counted<'a> {
    /// From zero.
    pub fn new(world: &'a dyn World) -> Self {
        Self { world, rays: Cell::new(0), sweeps: Cell::new(0) }
    }
}

impl World for Counted<'_> {
    fn ray(&self, from: Point, delta: Vec3, layers: Layers) -> Answer {
        self.rays.update(|count| count + 1);
        self.world.ray(from, delta, layers)
    }

    fn sweep(&self, from: Point, delta: Vec3, radius: Real, layers: Layers) -> Answer {
        self.sweeps.update(|count| count + 1);
        self.world.sweep(from, delta, radius, layers)
    }

    fn fan(&self, from: Point, deltas: &[Vec3], layers: Layers, answers: &mut [Answer]) {
        self.rays.update(|count| count + deltas.len() as u32);
        self.world.fan(from, deltas, layers, answers);
    }
}
