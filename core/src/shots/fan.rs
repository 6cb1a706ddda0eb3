//! Rays in a pattern, cast a few at a time and remembered. Every soft technique that feels for walls uses this.

use core::num::NonZeroUsize;
use core::ops::Range;

use crate::math::{Point, Ratio, Real, Vec3};
use crate::probe::{Probe, QuerySchedule};
use crate::query::{Answer, Layers};
use crate::ratio;
use crate::rig::Rig;
use crate::schema::{settings, state};
use crate::shots::{Memory, Scene};

/// Rays from one point are asked together, this many at a time.
const BATCH: usize = 8;
/// Added to each move of a gathered reading, so that it arrives.
const LANDING: Ratio = ratio!(0.004);

settings! {
    /// How much the surfaces of some layers count in soft avoidance. The first rule that a surface meets applies.
    pub struct LayerRule {
        /// Which. Rays feel for these as well as for the guard's `sight_layers`.
        layers: Layers = Layers::THIN;
        /// 1 counts as a wall does, and 0 not at all.
        weight: Ratio = Ratio::HALF, 0..=1 "";
    }
}

impl LayerRule {
    /// The layers that soft queries feel for.
    pub(crate) fn felt(scene: &Scene<'_>) -> Layers {
        let rig = scene.rig;
        rig.items(rig.contents().layer).fold(scene.obstacles.sight, |layers, rule| layers | rule.layers)
    }

    /// How much the surface that a query met counts; 0 if it met none.
    pub(crate) fn weigh(rig: &Rig<'_>, answer: &Answer) -> Ratio {
        let rule = |layers: Layers| rig.items(rig.contents().layer).find(|rule| rule.layers.meets(layers));
        let weight = answer.surface().and_then(|surface| rule(surface.layers)).map_or(Ratio::ONE, |rule| rule.weight);
        if answer.is_clear() { Ratio::ZERO } else { weight }
    }
}

state! {
    /// What each of `N` rays last found. They are cast a few at a time, as the budget allows.
    #[derive(Copy)]
    pub struct Fan<const N: usize> {
        blocked: Readings<N>,
        schedule: QuerySchedule,
    }
}

/// In 32,768ths, to keep a stage's state small.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Readings<const N: usize>([u16; N]);

fn packed(share: Ratio) -> u16 {
    (share.to_real().to_bits() / 2) as u16
}

fn unpacked(reading: u16) -> Ratio {
    Real::from_bits(i32::from(reading) * 2).to_ratio()
}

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
    /// How many words of a custom stage's memory it takes.
    pub const WORDS: usize = 2 + N.div_ceil(2);

    /// The fan that [`Self::save`] left at the start of a custom stage's memory. Zeros give a new one.
    pub fn load(memory: &Memory) -> Self {
        const { assert!(Self::WORDS <= size_of::<Memory>() / 4, "a fan in memory has at most 20 rays") };
        let ([owed, next, words @ ..], mut blocked) = (memory, Readings::default());
        let halves = words.iter().flat_map(|word| [*word as u16, (*word >> 16) as u16]);
        blocked.0.iter_mut().zip(halves).for_each(|(reading, half)| *reading = half);
        Self { blocked, schedule: QuerySchedule::from_words([*owed, *next]) }
    }

    /// Keeps it in the first [`Self::WORDS`] of a custom stage's memory.
    pub fn save(&self, [owed, next, words @ ..]: &mut Memory) {
        [*owed, *next] = self.schedule.to_words();
        for (word, pair) in words.iter_mut().zip(self.blocked.0.chunks(2)) {
            *word = pair.iter().rfold(0, |word, half| word << 16 | i32::from(*half));
        }
    }

    /// Casts the rays that are due at `rate` a second, in turn. `ray` gives the start and the extent of each.
    pub fn cast(&mut self, rate: Real, scene: &mut Scene<'_>, ray: impl Fn(usize) -> (Point, Vec3)) {
        self.gather(rate, Ratio::ONE, scene, ray);
    }

    /// The same, but each ray moves its reading only `trust` of the way, so that readings are running means.
    pub fn gather(&mut self, rate: Real, trust: Ratio, scene: &mut Scene<'_>, ray: impl Fn(usize) -> (Point, Vec3)) {
        let turns = scene.probe.due(&mut self.schedule, rate, 1);
        if !turns.is_empty() {
            gather(&mut self.blocked.0, turns, trust, scene, &ray);
        }
    }

    /// For feelers that are more than one ray: `feel` gives the reading of each that is due, in `cost` queries.
    pub(crate) fn feel(
        &mut self,
        rate: Real,
        cost: u32,
        probe: &mut Probe<'_>,
        feel: impl Fn(usize, &mut Probe<'_>) -> Ratio,
    ) {
        for index in probe.due(&mut self.schedule, rate, cost).take(N).map(|turn| turn as usize % N.max(1)) {
            self.blocked.0.get_mut(index).into_iter().for_each(|reading| *reading = packed(feel(index, probe)));
        }
    }

    /// How much of each ray was cut off, 0 to 1, times the weight of the layer that it met.
    pub fn blocked(&self) -> [Ratio; N] {
        self.blocked.0.map(unpacked)
    }

    /// As if every ray were clear.
    pub fn forget(&mut self) {
        self.blocked = Readings::default();
    }
}

/// One copy serves fans of every size.
fn gather(
    readings: &mut [u16],
    turns: Range<u32>,
    trust: Ratio,
    scene: &mut Scene<'_>,
    ray: &dyn Fn(usize) -> (Point, Vec3),
) {
    let Some(size) = NonZeroUsize::new(readings.len()) else { return };
    let mut left = turns.start as usize..(turns.end as usize).min(turns.start as usize + size.get());
    while let Some(first) = left.next() {
        let mut deltas = [Vec3::ZERO; BATCH];
        let (from, count) = batch(&mut deltas, first..left.end, &|turn| ray(turn % size));
        left.start = first + count;
        let mut answers = [Answer::Clear; BATCH];
        let (Some(deltas), Some(answers)) = (deltas.get_mut(..count), answers.get_mut(..count)) else { break };
        scene.probe.fan(from, deltas, LayerRule::felt(scene), answers);
        for (index, answer) in (first..).zip(answers) {
            let Some(reading) = readings.get_mut(index % size) else { continue };
            let found = answer.free().rest() * LayerRule::weigh(scene.rig, answer);
            *reading = packed(unpacked(*reading).lerp(found, trust).toward(found, LANDING));
        }
    }
}

/// Takes the first rays for as long as they start at one point. Gives that point, and how many they are.
fn batch(deltas: &mut [Vec3; BATCH], turns: Range<usize>, ray: &dyn Fn(usize) -> (Point, Vec3)) -> (Point, usize) {
    let (mut from, mut count) = (Point::ORIGIN, 0);
    for (delta, (start, extent)) in deltas.iter_mut().zip(turns.map(ray)) {
        if count > 0 && start != from {
            break;
        }
        (from, *delta, count) = (start, extent, count + 1);
    }
    (from, count)
}
