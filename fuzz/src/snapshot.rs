//! Snapshots. One that loads must be saved as the same state, and tick without a panic.

use std::sync::LazyLock;

use dollygrip::Rig;
use dollygrip::core::Director;
use dollygrip::core::math::{Ratio, Turn};

use crate::draw::{self, Dice};
use crate::play::{self, InconsistentWorld};

/// A snapshot holds only the checksum of its rig, so the rigs are few and known.
static RIGS: LazyLock<Vec<Rig>> = LazyLock::new(|| (0..64).map(|seed| draw::rig(&mut Dice::seeded(seed))).collect());

pub(crate) fn of(director: &Director) -> Vec<u8> {
    director.snapshot_into(&mut vec![0; director.snapshot_len()]).unwrap().into()
}

pub fn specimen(seed: u64) -> Vec<u8> {
    let (dice, mut director) = (&mut Dice::seeded(seed), Director::new());
    let (rig, world, count) = (dice.pick(&RIGS).fixed(), InconsistentWorld::new(dice.word()), dice.below(60));
    for tick in play::ticks(dice, count) {
        director.tick(&rig, &tick.input(), &world);
    }
    of(&director)
}

pub fn check(bytes: &[u8]) {
    let mut director = match Director::load(bytes) {
        Ok(director) => director,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    assert_eq!(Director::load(&of(&director)).as_ref(), Ok(&director));
    let words = bytes.as_chunks().0;
    let named = |rig: &&Rig| words.iter().take(16).any(|word| u32::from_le_bytes(*word) == rig.fixed().checksum());
    let (rig, seed) = (RIGS.iter().find(named).unwrap_or(&RIGS[0]).fixed(), director.state_hash());
    let world = InconsistentWorld::new(seed as u32);
    director.view(&rig);
    for tick in play::ticks(&mut Dice::seeded(seed), 6) {
        director.sample_as_drawn(&rig, Ratio::HALF, [Turn::QUARTER; 2], &world);
        director.tick(&rig, &tick.input(), &world);
    }
}
