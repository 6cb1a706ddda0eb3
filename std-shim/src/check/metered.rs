//! A world that notes what a tick asked of it.

use std::cell::Cell;

use dollygrip_core::World;
use dollygrip_core::math::{Point, Real, Vec3};
use dollygrip_core::query::{Answer, Layers};

pub struct Metered<'a> {
    world: &'a dyn World,
    pub queries: Cell<u32>,
    /// Whether any answer was not clear.
    pub has_met_walls: Cell<bool>,
}

impl<'a> Metered<'a> {
    pub fn new(world: &'a dyn World) -> Self {
        Self { world, queries: Cell::new(0), has_met_walls: Cell::new(false) }
    }

    fn noted(&self, answer: Answer) -> Answer {
        self.queries.update(|count| count + 1);
        self.has_met_walls.update(|met| met || !answer.is_clear());
        answer
    }
}

impl World for Metered<'_> {
    fn ray(&self, from: Point, delta: Vec3, layers: Layers) -> Answer {
        self.noted(self.world.ray(from, delta, layers))
    }

    fn sweep(&self, from: Point, delta: Vec3, radius: Real, layers: Layers) -> Answer {
        self.noted(self.world.sweep(from, delta, radius, layers))
    }

    fn fan(&self, from: Point, deltas: &[Vec3], layers: Layers, answers: &mut [Answer]) {
        self.world.fan(from, deltas, layers, answers);
        answers.iter().for_each(|answer| _ = self.noted(*answer));
    }
}
