//! Worlds and input for the targets that tick.

use std::cell::RefCell;

use dollygrip::core::math::{Point, Real, Vec3};
use dollygrip::core::query::Answer;
use dollygrip::recording::Tick;
use dollygrip::{Layers, World};

use crate::draw::{self, Dice};

/// A world whose answers agree with no level, nor with each other.
pub struct InconsistentWorld(RefCell<Dice<'static>>);

impl InconsistentWorld {
    pub fn new(seed: u32) -> Self {
        Self(RefCell::new(Dice::seeded(seed.into())))
    }
}

impl World for InconsistentWorld {
    fn ray(&self, _: Point, _: Vec3, _: Layers) -> Answer {
        draw::answer(&mut self.0.borrow_mut())
    }

    fn sweep(&self, from: Point, delta: Vec3, _: Real, layers: Layers) -> Answer {
        self.ray(from, delta, layers)
    }
}

pub fn ticks(dice: &mut Dice<'_>, count: u32) -> Vec<Tick> {
    std::iter::successors(Some(Tick::default()), |last| Some(draw::tick(dice, last)))
        .skip(1)
        .take(count as usize)
        .collect()
}

/// Dice for the rig and dice for the play, so that a mutation of one leaves the other as it was.
pub fn two_dice(bytes: &[u8]) -> [Dice<'_>; 2] {
    let (cut, rest) = bytes.split_first().unwrap_or((&0, &[]));
    let (rig, play) = rest.split_at(rest.len().min(usize::from(*cut) * 4));
    [rig, play].map(Dice::over)
}
