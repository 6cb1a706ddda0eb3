//! Input and answers.

use dollygrip::core::input::{CameraPose, ModifierWeight, Platform};
use dollygrip::core::math::{Dir, Dt, Point, Quat, Ratio, Real, Rigid, Turn, Vec2};
use dollygrip::core::query::Answer;
use dollygrip::core::subjects::Target;
use dollygrip::recording::Tick;
use dollygrip::{Layers, Surface};

use super::{Dice, name, setting};

fn point(dice: &mut Dice<'_>, reach: f64) -> Point {
    Point::new(dice.coord(-reach, reach), dice.coord(0.0, reach / 4.0), dice.coord(-reach, reach))
}

fn dir(dice: &mut Dice<'_>) -> Dir {
    Dir::toward([(); 3].map(|()| i64::from(dice.below(9)) - 4)).unwrap_or_default()
}

fn pose(dice: &mut Dice<'_>) -> Rigid {
    Rigid { position: point(dice, 10.0), rotation: Quat::about(dir(dice), Turn::from_number(dice.coord(0.0, 360.0))) }
}

fn stick(dice: &mut Dice<'_>) -> Vec2 {
    let [x, y] = [(); 2].map(|()| Ratio::from_number(dice.coord(-1.0, 1.0)));
    if dice.one_in(2) { Vec2::new(x, y) } else { Vec2::default() }
}

/// The input of the tick after `last`: mostly more of the same, and now and then anything that a game may report.
pub fn tick(dice: &mut Dice<'_>, last: &Tick) -> Tick {
    let mut tick = last.clone();
    let reading = &mut tick.reading;
    reading.dt =
        *dice.pick(&[Dt::from_hz(60), Dt::from_hz(60), Dt::from_hz(30), Dt::from_hz(240), Dt::LONGEST, Dt::ZERO]);
    let stride = if reading.dt == Dt::ZERO { 0.0 } else { 0.1 };
    let [x, y, z] = [stride, stride / 8.0, stride].map(|reach| dice.coord(-reach, reach));
    reading.hero.feet = reading.hero.feet.shifted(Point::new(x, y, z));
    reading.controls.mouse = [Turn::ZERO; 2];
    match dice.below(48) {
        0 => reading.hero.feet = point(dice, 10.0),
        1 => reading.hero.facing = dice.one_in(2).then(|| dir(dice)),
        2 => reading.hero.airborne ^= true,
        3 => reading.hero.state = name(dice.below(4)),
        4 => reading.hero.id = name(dice.below(4)),
        5 => reading.aspect = Some(Real::from_number(dice.coord(0.1, 4.0))),
        6 => reading.real_dt = dice.one_in(2).then_some(Dt::from_hz(60)),
        7 => reading.up = dice.one_in(4).then(|| dir(dice)),
        8 => reading.platform = dice.one_in(4).then(|| Platform::new(name(dice.below(2)), pose(dice))),
        9..12 => reading.controls.stick = stick(dice),
        12..14 => reading.controls.movement = stick(dice),
        14..18 => reading.controls.mouse = [(); 2].map(|()| Turn::from_number(dice.coord(-20.0, 20.0))),
        18..22 => {
            let target = |index| setting::<Target>(dice).name(name(index)).position(point(dice, 10.0));
            tick.targets = (0..last.targets.len() as u32 % 5 + 1).map(target).collect();
        }
        22 => tick.targets.clear(),
        23..25 => {
            let count = dice.below(4);
            tick.poses = (0..count).map(|at| CameraPose::new(name(at), pose(dice))).collect();
        }
        25 => reading.hero.pivot_height = dice.one_in(2).then(|| Real::from_number(dice.coord(0.0, 3.0))),
        26 => reading.controls.boom_length = dice.one_in(2).then(|| Real::from_number(dice.coord(0.0, 12.0))),
        27 => {
            let count = dice.below(4);
            let weight = |at| ModifierWeight::new(name(at), Ratio::from_number(dice.coord(0.0, 1.0)));
            tick.modifiers = (0..count).map(weight).collect();
        }
        _ => {}
    }
    let count = if dice.one_in(3) { 1 + dice.below(3) } else { 0 };
    tick.commands = (0..count).map(|_| setting(dice)).collect();
    tick
}

/// An answer that owes nothing to any level, or to the last one.
pub fn answer(dice: &mut Dice<'_>) -> Answer {
    let kind = dice.below(16);
    if kind < 8 {
        return Answer::Clear;
    }
    let surface = Surface { layers: Layers(dice.below(8)), id: dice.below(6) };
    let hit = Answer::Hit { fraction: Ratio::from_number(dice.coord(0.0, 1.0)), normal: dir(dice), surface };
    match kind {
        13 => Answer::Inside { way_out: dir(dice), depth: Real::from_number(dice.coord(0.0, 1.0)), surface },
        14 => dice.garble(hit),
        15 => Answer::Invalid,
        _ => hit,
    }
}
