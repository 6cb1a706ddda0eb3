//! Whole ticks, over rigs drawn from the schema, in a level or a world that lies.

use std::sync::LazyLock;

use dollygrip::World;
use dollygrip::check::Checker;
use dollygrip::collision::OwnedMesh;
use dollygrip::core::Director;
use dollygrip::core::math::{Ratio, Turn};
use dollygrip::recording::Tick;

use crate::draw::{self, Dice};
use crate::play::{InconsistentWorld, two_dice};
use crate::{level, snapshot};

static LEVEL: LazyLock<OwnedMesh> = LazyLock::new(|| level::scattered(&mut Dice::seeded(1), 60, 10.0));

pub fn check(bytes: &[u8]) {
    let [mut authoring, mut dice] = two_dice(bytes);
    // The hero is put anywhere, even across a surface, so clearance is not promised in the level either.
    let (mut rig, mut checker, mut tick) =
        (draw::rig(&mut authoring), Checker::new().distrusting_the_world(), Tick::default());
    let inconsistent = InconsistentWorld::new(dice.below(256));
    let world: &dyn World = if dice.one_in(2) { &inconsistent } else { &*LEVEL };
    for _ in 0..40 {
        if dice.one_in(128) {
            rig = draw::rig(&mut authoring);
        }
        tick = draw::tick(&mut dice, &tick);
        checker.tick(&rig.fixed(), &tick.input(), world, &()).unwrap();
        if dice.one_in(4) {
            let [alpha, left, up] = [(-0.5, 1.5), (-90.0, 90.0), (-90.0, 90.0)].map(|(from, to)| dice.coord(from, to));
            checker.director().sample(
                &rig.fixed(),
                Ratio::from_number(alpha),
                [left, up].map(Turn::from_number),
                world,
            );
        }
    }
    let mut director = Director::load(&snapshot::of(checker.director())).unwrap();
    assert_eq!(&director, checker.director());

    // The core's input is raw bits, which need not be unit vectors or in range. Those must only not panic.
    for _ in 0..8 {
        tick = draw::tick(&mut dice, &tick);
        tick.reading = dice.garble(tick.reading);
        tick.targets.iter_mut().for_each(|target| *target = dice.garble(*target));
        tick.poses.iter_mut().for_each(|pose| *pose = dice.garble(*pose));
        tick.commands.iter_mut().for_each(|command| *command = dice.garble(*command));
        director.tick(&rig.fixed(), &tick.input(), world);
    }
}
