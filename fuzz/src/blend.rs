//! The blend tree and selection, under any order of requests, moves, player states and edits of the rig.

use dollygrip::OpenSpace;
use dollygrip::core::input::{NextBlend, Play, Release, Request, Snap, Stop, SwitchZone};
use dollygrip::core::math::{Dt, Point, Turn};
use dollygrip::core::{Command, Input};

use crate::draw::{self, Dice, setting};
use crate::invariants::Audited;
use crate::play::two_dice;

pub fn check(bytes: &[u8]) {
    let [mut authoring, mut dice] = two_dice(bytes);
    // With these two left out, the invariants also say which camera must win.
    let kept: &[_] = if authoring.one_in(3) { &["constraints"] } else { &["constraints", "sequence", "handover"] };
    let (mut rig, mut audited) = (draw::rig_keeping(&mut authoring, kept), Audited::default());
    let mut reading = Input::default().reading;
    for _ in 0..64 {
        reading.dt = *dice.pick(&[Dt::from_hz(60), Dt::from_hz(60), Dt::from_hz(10), Dt::LONGEST, Dt::ZERO]);
        reading.controls.mouse = [Turn::ZERO; 2];
        match dice.below(128) {
            0..24 => {
                let [x, y, z] = [(); 3].map(|()| dice.coord(-8.0, 8.0));
                reading.hero.feet = Point::new(x, y, z);
            }
            24..36 => reading.hero.state = draw::name(dice.below(4)),
            36..48 => reading.controls.mouse[0] = Turn::from_number(dice.coord(-180.0, 180.0)),
            48 => rig = draw::rig_keeping(&mut authoring, kept),
            _ => {}
        }
        let commands = Vec::from_iter((0..dice.below(4)).map(|_| command(&mut dice)));
        let mut input = Input::default();
        (input.reading, input.commands) = (reading, &commands);
        audited.tick(&rig.fixed(), &input, &OpenSpace);
    }
}

fn command(dice: &mut Dice<'_>) -> Command {
    match dice.below(64) {
        0..30 => setting::<Request>(dice).into(),
        30..48 => setting::<Release>(dice).into(),
        48..54 => setting::<NextBlend>(dice).into(),
        54..59 => setting::<SwitchZone>(dice).into(),
        59..62 => setting::<Play>(dice).into(),
        62 => setting::<Stop>(dice).into(),
        _ => Snap::new().into(),
    }
}
