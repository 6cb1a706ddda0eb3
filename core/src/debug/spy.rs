//! Watching a tick's queries.

use super::pen::ring;
use super::{Figure, Mark, Tone, Topic};
use crate::math::{Point, Real, Vec3};
use crate::query::{Answer, Layers, World};

/// A world that draws each query that it passes on. A sweep has a ring of its radius where it ended.
#[derive(Clone, Copy)]
pub struct Spy<'a> {
    world: &'a dyn World,
    sink: &'a dyn Fn(Mark),
}

impl<'a> Spy<'a> {
    /// Tick with this in place of `world`.
    pub fn new(world: &'a dyn World, sink: &'a dyn Fn(Mark)) -> Self {
        Self { world, sink }
    }

    fn draw(&self, from: Point, delta: Vec3, radius: Real, answer: Answer) -> Answer {
        let line = |tone, ends| (self.sink)(Mark { topic: Topic::Queries, tone, figure: Figure::Line(ends) });
        let (end, tone) = (from + delta * answer.free(), if answer.is_clear() { Tone::Good } else { Tone::Bad });
        line(Tone::Good, [from, end]);
        if !answer.is_clear() {
            line(Tone::Bad, [end, from + delta]);
        }
        if radius > Real::ZERO {
            ring(radius).for_each(|side| line(tone, side.map(|[x, z]| end + Vec3::new(x, Real::ZERO, z))));
        }
        answer
    }
}

impl World for Spy<'_> {
    fn ray(&self, from: Point, delta: Vec3, layers: Layers) -> Answer {
        self.draw(from, delta, Real::ZERO, self.world.ray(from, delta, layers))
    }

    fn sweep(&self, from: Point, delta: Vec3, radius: Real, layers: Layers) -> Answer {
        self.draw(from, delta, radius, self.world.sweep(from, delta, radius, layers))
    }

    fn fan(&self, from: Point, deltas: &[Vec3], layers: Layers, answers: &mut [Answer]) {
        self.world.fan(from, deltas, layers, answers);
        for (delta, answer) in deltas.iter().zip(answers) {
            self.draw(from, *delta, Real::ZERO, *answer);
        }
    }
}
