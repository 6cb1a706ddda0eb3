//! Whole ticks, over rigs drawn from the schema, in a level or a world that lies.

use std::sync::LazyLock;

use dollygrip::World;
use dollygrip::collision::OwnedMesh;
use dollygrip::core::Director;
use dollygrip::core::math::{Ratio, Turn};
use dollygrip::recording::Tick;

use crate::draw::{self, Dice};
use crate::invariants::Audited;
use crate::play::{InconsistentWorld, two_dice};
use crate::{level, snapshot};

static LEVEL: LazyLock<OwnedMesh> = LazyLock::new(|| level::scattered(&mut Dice::seeded(1), 60, 10.0));

pub fn check(bytes: &[u8]) {
    let [mut authoring, mut dice] = two_dice(bytes);
    let (mut rig, mut audited, mut tick) = (draw::rig(&mut authoring), Audited::default(), Tick::default());
    let inconsistent = InconsistentWorld::new(dice.below(256));
    let world: &dyn World = if dice.one_in(2) { &inconsistent } else { &*LEVEL };
    for _ in 0..40 {
        if dice.one_in(128) {
            rig = draw::rig(&mut authoring);
        }
        tick = draw::tick(&mut dice, &tick);
        audited.tick(&rig.fixed(), &tick.input(), world);
        if dice.one_in(4) {
            let [alpha, left, up] = [(-0.5, 1.5), (-90.0, 90.0), (-90.0, 90.0)].map(|(from, to)| dice.coord(from, to));
            audited.director.sample(&rig.fixed(), Ratio::from_number(alpha), [left, up].map(Turn::from_number), world);
        }
    }
    assert_eq!(Director::load(&snapshot::of(&audited.director)).as_ref(), Ok(&audited.director));

    // The core's input is raw bits, which need not be unit vectors or in range. Those must only not panic.
    for _ in 0..8 {
        tick = draw::tick(&mut dice, &tick);
        tick.reading = dice.garble(tick.reading);
        tick.targets.iter_mut().for_each(|target| *target = dice.garble(*target));
        tick.poses.iter_mut().for_each(|pose| *pose = dice.garble(*pose));
        tick.commands.iter_mut().for_each(|command| *command = dice.garble(*command));
        audited.director.tick(&rig.fixed(), &tick.input(), world);
    }
}
