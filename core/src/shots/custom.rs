//! A game's own behaviours, constraints and motion controllers.

use super::{ShotStage, Take};
use crate::debug::{Pen, Tone, Topic};
use crate::math::Real;
use crate::rig::Rig;
use crate::schema::{List, Name, settings};
use crate::shots::{Scene, Taken};
use crate::view::Warnings;

/// The state of a custom stage: all zero at first, and kept in snapshots and the hash.
pub type Memory = [i32; 12];

/// The game's own stages, lent to each tick. To stay deterministic they must depend only on what they are handed.
///
/// Any method that a later version adds will have a default.
pub trait Extensions {
    /// Runs the stage called `id`, or returns false if there is none.
    fn step(&self, id: Name, params: &[Real], memory: &mut Memory, take: &mut Take<'_>, scene: &mut Scene<'_>) -> bool;

    /// Draws what the stage called `id` did in the last tick, for a debug view. It draws nothing unless you write it.
    fn draw(&self, id: Name, params: &[Real], memory: &Memory, taken: &Taken<'_>, pen: &mut Pen<'_>) {
        let _ = (id, params, memory, taken, pen);
    }
}

/// No stages of the game's own.
impl Extensions for () {
    fn step(&self, _: Name, _: &[Real], _: &mut Memory, _: &mut Take<'_>, _: &mut Scene<'_>) -> bool {
        false
    }
}

const MOST_PARAMS: usize = 16;

settings! {
    /// A stage that the game's own code runs. If the game has none of this name, it does nothing and raises a warning.
    pub struct Custom {
        /// What the game calls it.
        id: Name = Name::NONE;
        /// Numbers for it.
        params: List<Real> = List::EMPTY, -32767..=32767 "";
    }
    rules |it, _rig| {
        it.id != Name::NONE => id "must be given";
        it.params.len() <= MOST_PARAMS => params "may have at most 16 entries";
    }
}

impl ShotStage for Custom {
    type State = Memory;

    fn step(&self, memory: &mut Memory, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        let known = { scene.extensions }.step(self.id, &self.numbers(scene.rig), memory, take, scene);
        scene.warn_unless(known, Warnings::UNKNOWN_NAME);
    }

    fn draw(&self, memory: &Memory, taken: &Taken<'_>, pen: &mut Pen<'_>) {
        let pen = pen.take(Topic::Custom, Tone::Plain);
        taken.extensions.draw(self.id, &self.numbers(taken.rig), memory, taken, pen);
    }
}

impl Custom {
    fn numbers(&self, rig: &Rig<'_>) -> heapless::Vec<Real, MOST_PARAMS> {
        let mut numbers = heapless::Vec::new();
        let _ = rig.items(self.params).try_for_each(|param| numbers.push(param));
        numbers
    }
}
