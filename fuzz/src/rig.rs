//! Baked rigs. One that loads must tick like any other.

use dollygrip::Rig;

use crate::draw::{self, Dice};
use crate::play::{self, InconsistentWorld};

pub fn specimen(seed: u64) -> Vec<u8> {
    draw::rig(&mut Dice::seeded(seed)).bytes().into()
}

pub fn check(bytes: &[u8]) {
    let rig = match Rig::from_bytes(bytes) {
        Ok(rig) => rig,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    let (seed, mut checker) = (rig.fixed().checksum(), dollygrip::check::Checker::new().distrusting_the_world());
    let world = InconsistentWorld::new(seed);
    for tick in play::ticks(&mut Dice::seeded(seed.into()), 16) {
        checker.tick(&rig.fixed(), &tick.input(), &world, &()).unwrap();
    }
}
