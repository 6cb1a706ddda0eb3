//! Rays in a pattern, cast a few at a time and remembered. Every soft technique that feels for walls uses this.

use crate::math::{Point, Ratio, Real, Vec3};
use crate::probe::Rota;
use crate::query::{Answer, Layers};
use crate::scene::Scene;
use crate::schema::{settings, state};

/// Rays from one point are asked together, this many at a time.
const BATCH: usize = 8;

settings! {
    /// How much the surfaces of some layers count in soft avoidance. The first rule that a surface meets applies.
    pub struct LayerRule {
        /// Which. Rays feel for these as well as for the guard's `sight_layers`.
        layers: Layers = Layers::THIN;
        /// 1 counts as a wall does, and 0 not at all.
        weight: Ratio = Ratio::HALF, 0..=1 "";
    }
}

state! {
    /// What each of `N` rays last found.
    #[derive(Copy)]
    pub(crate) struct Fan<const N: usize> {
        blocked: Readings<N>,
        rota: Rota,
    }
}

/// In 32,768ths, to keep a stage's state small.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Readings<const N: usize>([u16; N]);

impl<const N: usize> Default for Readings<N> {
    fn default() -> Self {
        Self([0; N])
    }
}

impl<const N: usize> crate::schema::Wire for Readings<N> {
    fn read(words: &mut crate::schema::Words<'_>) -> Self {
        Self(words.read())
    }

    fn write(&self, sink: &mut dyn crate::schema::Sink) {
        self.0.write(sink);
    }
}

impl<const N: usize> Fan<N> {
    /// Casts the rays that are due at `rate` a second, in turn. `ray` gives the start and the extent of each.
    pub fn cast(&mut self, rate: Real, scene: &mut Scene<'_>, ray: impl Fn(usize) -> (Point, Vec3)) {
        let rig = scene.rig;
        let rules = rig.items(rig.contents().layer);
        let turns = scene.probe.due(&mut self.rota, rate, 1).take(N);
        let mut rays = turns.map(|turn| turn as usize % N.max(1)).map(|index| (index, ray(index))).peekable();
        while let Some(&(_, (from, _))) = rays.peek() {
            let (mut indices, mut deltas, mut count) = ([0; BATCH], [Vec3::ZERO; BATCH], 0);
            for (index, delta) in indices.iter_mut().zip(&mut deltas) {
                let Some((next, (_, extent))) = rays.next_if(|(_, (start, _))| *start == from) else { break };
                (*index, *delta, count) = (next, extent, count + 1);
            }
            let layers = rules.clone().fold(rig.contents().guard.sight_layers, |layers, rule| layers | rule.layers);
            let mut answers = [Answer::Clear; BATCH];
            let (Some(deltas), Some(answers)) = (deltas.get_mut(..count), answers.get_mut(..count)) else { break };
            scene.probe.fan(from, deltas, layers, answers);
            for (index, answer) in indices.into_iter().zip(answers) {
                let rule =
                    answer.surface().and_then(|surface| rules.clone().find(|rule| rule.layers.meets(surface.layers)));
                let blocked = answer.free().rest() * rule.map_or(Ratio::ONE, |rule| rule.weight);
                self.blocked
                    .0
                    .get_mut(index)
                    .into_iter()
                    .for_each(|slot| *slot = (blocked.to_real().to_bits() / 2) as u16);
            }
        }
    }

    /// How much of each ray was cut off, 0 to 1, times the weight of the layer that it met.
    pub fn blocked(&self) -> [Ratio; N] {
        self.blocked.0.map(|reading| Real::from_bits(i32::from(reading) * 2).to_ratio())
    }

    /// As if every ray were clear.
    pub fn forget(&mut self) {
        self.blocked = Readings::default();
    }
}
