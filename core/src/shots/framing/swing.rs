//! Swinging a boom off its own line, to where there is room for it.
//!
//! Other lines are swept in turn, and one that is clearly better becomes the goal. Each change lowers the cost, so
//! round a hero who stands still the changes come to an end.

use crate::math::{Angle, Dt, HalfLife, Point, Ratio, Real, Seconds, Turn, TurnRate, Vec3, YawPitch};
use crate::motion::Mpc;
use crate::probe::{Probe, QuerySchedule};
use crate::query::Layers;
use crate::schema::state;
use crate::shot::Shot;
use crate::shots::Scene;
use crate::{degrees, degrees_per_second, half_life, ratio, real, seconds};

/// Sweeps a second.
const RATE: Real = real!(90);
/// One turn in this many measures the goal itself.
const GOAL_EVERY: u32 = 4;
/// The yaws that are tried are this far apart, and so many go round.
const YAW_STEP: Turn = degrees!(30);
const YAWS: u32 = 12;
/// The pitches of the boom that are tried besides its own: one that fits under a ceiling, and one out of a pit.
const LOW: Turn = degrees!(-10);
const STEEP: Turn = degrees!(-58);
/// Each yaw at two pitches, and the steep line.
const LINES: u32 = YAWS * 2 + 1;
/// Room is measured from where the hero will be after this long.
const FORESIGHT: Seconds = seconds!(0.35);

/// A line's cost is the share of the needed room that it lacks, plus this for each half turn from the boom's own line.
const STRAYING: Ratio = ratio!(0.35);
/// A line must beat the goal by the first of these, and by the second for each half turn of the swing to it.
const MARGIN: Ratio = ratio!(0.08);
const SWINGING: Ratio = ratio!(0.2);

const HALF_LIFE: HalfLife = half_life!(0.25);
const SMOOTHING: HalfLife = half_life!(0.06);
/// Added to the smoothed swing, so that it arrives.
const LANDING: TurnRate = degrees_per_second!(0.2);
const FASTEST: TurnRate = degrees_per_second!(110);
/// Of the eye, in m/s².
const ACCELERATION: Real = real!(18);

state! {
    /// Its turns are from the boom's own line.
    #[derive(Copy)]
    pub(super) struct Swing {
        turn: YawPitch<Angle>,
        /// It trails `turn`, whose acceleration reverses at once when the goal changes.
        shown: YawPitch<Angle>,
        rates: YawPitch<TurnRate>,
        goal: YawPitch<Angle>,
        /// The share of the needed room that the goal lacked when it was last measured.
        lack: Ratio,
        schedule: QuerySchedule,
        /// The line to try next.
        next: u8,
    }
}

/// Measures the room along lines near one shot's boom.
pub(super) struct RoomGauge<'a> {
    /// Its target is the hero.
    pub shot: &'a Shot,
    pub from: Point,
    /// How long a boom is enough.
    pub needed: Real,
    pub radius: Real,
    pub layers: Layers,
}

impl RoomGauge<'_> {
    /// The share of the needed room that the boom lacks after this swing.
    fn lack(&self, turn: YawPitch, probe: &mut Probe<'_>) -> Ratio {
        let mut shot = *self.shot;
        shot.swing(turn);
        let free = probe.reach(self.from, shot.boom() * self.needed, self.radius, self.layers, 0);
        free.map_or(Ratio::ONE, |(_, free)| free.rest())
    }

    /// The swing to one of the `LINES`, nearest first. Nothing if it repeats another.
    fn line(&self, number: u32) -> Option<YawPitch> {
        let pitch = (self.shot.pole.inverse() * -self.shot.boom()).pitch();
        let (place, low) = (number / 2, number % 2 == 1);
        let yaw = YAW_STEP * (place.div_ceil(2) as i32 * if place % 2 == 0 { 1 } else { -1 });
        match (place < YAWS, low) {
            (true, false) => Some(YawPitch::level(yaw)),
            (true, true) => ((LOW - pitch).abs() > LOW.abs().half()).then_some(YawPitch::new(yaw, LOW - pitch)),
            (false, _) => (pitch > STEEP).then_some(YawPitch::new(Turn::ZERO, STEEP - pitch)),
        }
    }
}

/// A swing's size in half turns. Pitch counts double.
fn size(swing: YawPitch) -> Ratio {
    (swing.yaw.wrapped().abs() + swing.pitch.abs() * 2).share_of(Turn::HALF)
}

impl Swing {
    /// The swing as it stands.
    pub fn turn(&self) -> YawPitch {
        self.shown.map(Angle::signed)
    }

    fn goal(&self) -> YawPitch {
        self.goal.map(Angle::signed)
    }

    pub fn is_home(&self) -> bool {
        self.goal.is_zero()
    }

    /// Starts on the best of a few lines. One is that of the view which the camera takes over from.
    pub fn start(gauge: &RoomGauge<'_>, inherited: Option<YawPitch>, probe: &mut Probe<'_>) -> Self {
        let mut swing = Self { lack: gauge.lack(YawPitch::ZERO, probe), ..Self::default() };
        let square = [Turn::QUARTER, -Turn::QUARTER, Turn::HALF].map(YawPitch::level);
        swing.turn = inherited.unwrap_or_default().map(Turn::angle);
        for line in inherited.into_iter().chain(square) {
            swing.challenge(line, gauge, probe);
        }
        Self { turn: swing.goal, shown: swing.goal, ..swing }
    }

    /// Sweeps the lines that are due.
    pub fn search(&mut self, mut gauge: RoomGauge<'_>, scene: &mut Scene<'_>) {
        let (hero, clearance) = (&scene.subjects.hero, scene.rig.contents().hero.clearance);
        let run = hero.velocity.flat() * FORESIGHT;
        let turns = scene.probe.due(&mut self.schedule, RATE.half(), if run == Vec3::ZERO { 2 } else { 3 });
        if !turns.is_empty() && run != Vec3::ZERO {
            let radius = gauge.radius.max(clearance) + real!(0.01);
            gauge.from += run * scene.probe.sweep(gauge.from, run, radius, gauge.layers).free();
        }
        for turn in turns.start * 2..turns.end * 2 {
            if turn % GOAL_EVERY == 0 {
                self.lack = gauge.lack(self.goal(), &mut scene.probe);
                continue;
            }
            for _ in 0..LINES {
                let number = u32::from(self.next) % LINES;
                self.next = (number + 1) as u8;
                if gauge.line(number).is_some_and(|line| self.challenge(line, &gauge, &mut scene.probe)) {
                    break;
                }
            }
        }
    }

    /// Makes a line the goal if it is clearly better. False if it could not be, and was not swept.
    fn challenge(&mut self, line: YawPitch, gauge: &RoomGauge<'_>, probe: &mut Probe<'_>) -> bool {
        let (now, to_beat) = (self.turn.map(Angle::signed), self.lack + size(self.goal()) * STRAYING);
        let handicap = size(line) * STRAYING + size(line - now) * SWINGING + MARGIN;
        let is_way_home = line.is_zero() && !self.is_home();
        if handicap >= to_beat && !is_way_home {
            return false;
        }
        let lack = gauge.lack(line, probe);
        if lack + handicap < to_beat || is_way_home && lack == Ratio::ZERO {
            (self.goal, self.lack) = (line.map(Turn::angle), lack);
        }
        true
    }

    /// Moves toward the goal. The boom's own line has turned left by `drift`, which a goal that is off it ignores.
    pub fn advance(&mut self, drift: Turn, length: Real, dt: Dt) {
        if dt == Dt::ZERO || self.is_home() && [self.turn, self.shown] == [self.goal; 2] && self.rates.is_zero() {
            return;
        }
        let yaw = &mut self.goal.yaw;
        let mut held = TurnRate::ZERO;
        if *yaw != Angle::ZERO {
            let passes_home = (yaw.signed() - drift).abs() + yaw.signed().abs() <= drift.abs();
            (*yaw, held) = if passes_home { (Angle::ZERO, held) } else { (*yaw - drift, -drift / dt) };
        }
        let acceleration = TurnRate::from_radians(ACCELERATION / length.max(Real::ONE));
        let motor = Mpc { half_life: HALF_LIFE, acceleration };
        // The controller's speed grows with the gap, so a goal that is no further off than this keeps it to its top.
        let furthest = FASTEST * HALF_LIFE.delay();
        let goals = self.goal.each().zip([held, TurnRate::ZERO]);
        for ((turn, rate), (goal, goal_rate)) in self.turn.each_mut().zip(self.rates.each_mut()).zip(goals) {
            let near = *turn + (goal - *turn).limited(furthest);
            motor.step_angle(turn, rate, near, goal_rate, dt);
        }
        for (shown, turn) in self.shown.each_mut().zip(self.turn.each()) {
            let gap = turn - *shown;
            *shown += (gap * SMOOTHING.closed(dt)).toward(gap, LANDING * dt);
        }
    }
}
