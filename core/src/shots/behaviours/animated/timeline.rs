//! Playing a list of keys.

use super::key::{Interpolation, Key, PlacedKey, WRAPS};
use super::spline::CubicSpan;
use crate::input::Command;
use crate::math::{Coord, Point, Quat, Ratio, Real, Rigid, Seconds, Turn};
use crate::rig::Rig;
use crate::schema::{List, choice};
use crate::select::Sequence;
use crate::shot::Shot;
use crate::shots::{Camera, Scene, Take};

/// Steps are rounded, so sixty sixtieths may fall a few nanoseconds short of a second.
const ROUNDING: Seconds = crate::seconds!(0.00002);

choice! {
    /// What a camera does after its last key.
    pub enum Ending {
        /// It withdraws its request, and holds the last key while the view blends away.
        Finish = "finish",
        /// It holds the last key until it is released.
        Hold = "hold",
        /// It starts again: with a cut, unless the last key is the same as the first.
        Loop = "loop",
    }
}

/// A list of keys, and the camera that plays them.
pub(crate) struct Timeline<'a> {
    pub keys: List<Key>,
    pub end: Ending,
    pub camera: &'a Camera,
}

/// What the keys give at one moment, in their own space.
pub(crate) struct Still {
    pub eye: Point,
    /// The aim point and the roll, where they decide the rotation.
    pub aim: Option<(Point, Turn)>,
    rotation: Quat,
    focus: Real,
    fov_y: Turn,
}

/// Whether each key comes after the one before and its hold.
pub(crate) fn in_order(keys: List<Key>, rig: &Rig<'_>) -> bool {
    rig.items(keys).is_sorted_by(|a, b| if b.cut { a.time + a.hold <= b.time } else { a.time + a.hold < b.time })
}

impl Timeline<'_> {
    pub fn length(&self, rig: &Rig<'_>) -> Seconds {
        rig.items(self.keys).next_back().map_or(Seconds::ZERO, |last| last.time + last.hold)
    }

    /// Whether it plays from the start in this tick. A camera that has finished may still be the live one when it is
    /// asked for again, and then nothing activates it.
    pub fn restarts(&self, time: Seconds, take: &Take<'_>, scene: &Scene<'_>) -> bool {
        let (rig, name) = (scene.rig, self.camera.name.name());
        let asks = |command: &Command| match command {
            Command::Request(request) => request.camera.name() == name && self.has_finished(time, rig),
            Command::Play(play) => {
                let first = rig.find::<Sequence>(play.sequence.name()).and_then(|sequence| rig.item(sequence.shots, 0));
                first.is_some_and(|shot| shot.camera.name() == name)
            }
            _ => false,
        };
        take.fresh || take.activated || scene.commands().any(asks)
    }

    fn has_finished(&self, time: Seconds, rig: &Rig<'_>) -> bool {
        self.end == Ending::Finish && time + ROUNDING >= self.length(rig)
    }

    /// Moves `time` on by a tick, and tells `take` of any cut and of the end.
    pub fn play(&self, time: &mut Seconds, restart: bool, take: &mut Take<'_>, scene: &Scene<'_>) {
        let (rig, length) = (scene.rig, self.length(scene.rig));
        if restart {
            take.cut |= !take.fresh && *time > Seconds::ZERO;
            *time = Seconds::ZERO;
        }
        let (before, now) = (*time, *time + scene.dt);
        let lapped = (now + ROUNDING >= length && self.end == Ending::Loop)
            .then(|| (now + ROUNDING).to_bits().checked_rem(length.to_bits()))
            .flatten();
        *time = lapped.map_or(now.min(length), |bits| Seconds::from_bits(bits) - ROUNDING);
        take.cut |=
            if lapped.is_some() { self.cuts_round(before, *time, scene) } else { self.cuts_between(before, now, rig) };
        // The director acts when this rises, so it must fall for a tick even if the keys take no time.
        take.finished = self.has_finished(*time, rig) && !restart;
    }

    /// Whether it jumps on the way from `late` to the end, and on from the start to `early`.
    pub fn cuts_round(&self, late: Seconds, early: Seconds, scene: &Scene<'_>) -> bool {
        let rig = scene.rig;
        !self.is_closed(scene)
            || self.cuts_between(late, self.length(rig), rig)
            || self.cuts_between(Seconds::ZERO, early, rig)
    }

    pub fn cuts_between(&self, one: Seconds, other: Seconds, rig: &Rig<'_>) -> bool {
        let [first, last] = [one.min(other), one.max(other)].map(|time| self.index_at(time, rig));
        (first..last).any(|index| rig.item(self.keys, index.saturating_add(1)).is_some_and(|key| key.cut))
    }

    /// The last key that is due by `time`, or else the first. By bisection: at most 16 steps.
    fn index_at(&self, time: Seconds, rig: &Rig<'_>) -> usize {
        let (mut low, mut high) = (0, self.keys.len());
        while high.saturating_sub(low) > 1 {
            let middle = low.midpoint(high);
            let due = rig.item(self.keys, middle).is_some_and(|key| key.time <= time + ROUNDING);
            (low, high) = if due { (middle, high) } else { (low, middle) };
        }
        low
    }

    #[inline(never)] // A key is large, and several are read in turn.
    fn knot(&self, index: usize, scene: &Scene<'_>) -> Option<PlacedKey> {
        scene.rig.item(self.keys, index).as_mut().map(|key| PlacedKey::new(key, self.camera, scene))
    }

    /// Whether it loops with no jump: to within a millimetre and a thousandth of a degree.
    fn is_closed(&self, scene: &Scene<'_>) -> bool {
        let still = |leg: Leg| leg.rises.iter().all(|rise| rise.abs().to_real() <= crate::real!(0.001));
        self.end == Ending::Loop && self.leg_between(0, self.keys.len().wrapping_sub(1), scene).is_some_and(still)
    }

    pub fn still(&self, time: Seconds, scene: &Scene<'_>) -> Option<Still> {
        let index = self.index_at(time, scene.rig);
        let at_an_end = index == 0 || index.saturating_add(2) == self.keys.len();
        self.still_after(index, at_an_end && self.is_closed(scene), time, scene)
    }

    /// `closed` matters only in the first leg and the last.
    fn still_after(&self, index: usize, closed: bool, time: Seconds, scene: &Scene<'_>) -> Option<Still> {
        let next = index.saturating_add(1);
        let (from, to) = (self.knot(index, scene), self.knot(next, scene));
        let from = from.as_ref()?;
        let Some(to) = to.as_ref().filter(|to| !to.cut) else {
            return Some(Still::new(&from.channels, from, from, Ratio::ZERO));
        };
        // The legs on either side count where the camera passes from one to the other in motion.
        let (mut before, mut after) = (None, None);
        if from.next == Interpolation::Smooth {
            let last = self.keys.len().saturating_sub(2);
            if from.hold == Seconds::ZERO && (index > 0 || closed) {
                before = self.leg(index.checked_sub(1).unwrap_or(last), scene);
            }
            if to.hold == Seconds::ZERO && (index < last || closed) {
                after = self.leg(if index < last { next } else { 0 }, scene);
            }
        }
        let before = before.as_ref().filter(|leg| !leg.cut && !leg.rests_after);
        let after = after.as_ref().filter(|leg| !leg.cut && !leg.rests_before);
        Some(Still::between(from, to, [before, after], time))
    }

    fn leg(&self, index: usize, scene: &Scene<'_>) -> Option<Leg> {
        self.leg_between(index, index.saturating_add(1), scene)
    }

    #[inline(never)] // Its two keys must leave the stack before the next leg is read.
    fn leg_between(&self, from: usize, to: usize, scene: &Scene<'_>) -> Option<Leg> {
        Some(Leg::new(self.knot(from, scene).as_ref()?, self.knot(to, scene).as_ref()?))
    }
}

/// The move from one key to the next.
struct Leg {
    rises: [Coord; 11],
    run: Real,
    next: Interpolation,
    /// Whether it is a cut, and whether there is a hold at its start and at its end.
    cut: bool,
    rests_before: bool,
    rests_after: bool,
}

impl Leg {
    fn new(from: &PlacedKey, to: &PlacedKey) -> Self {
        let mut rises = to.channels;
        for ((rise, &start), &wraps) in rises.iter_mut().zip(&from.channels).zip(&WRAPS) {
            *rise = if wraps { Turn::from_number(*rise - start).wrapped().to_number() } else { *rise - start };
        }
        let (rests_before, rests_after) = (from.hold != Seconds::ZERO, to.hold != Seconds::ZERO);
        let run = (to.time - from.time - from.hold).to_real();
        Self { rises, run, next: from.next, cut: to.cut, rests_before, rests_after }
    }

    fn span(&self, channel: usize) -> CubicSpan {
        CubicSpan { rise: self.rises.get(channel).copied().unwrap_or_default(), run: self.run }
    }
}

impl Still {
    fn between(from: &PlacedKey, to: &PlacedKey, [before, after]: [Option<&Leg>; 2], time: Seconds) -> Self {
        let (leg, share) = (Leg::new(from, to), time.ramp(from.time + from.hold, to.time));
        let eased = if leg.next == Interpolation::Linear { share } else { share.smooth() };
        let mut channels = from.channels;
        for (channel, value) in channels.iter_mut().enumerate() {
            let span = leg.span(channel);
            let slope = |other: Option<&Leg>| match other {
                Some(other) if other.next == Interpolation::Linear => other.span(channel).slope(),
                Some(other) if other.next == Interpolation::Smooth => span.slope_into(&other.span(channel)),
                _ => Real::ZERO,
            };
            *value += match leg.next {
                Interpolation::Smooth => span.hermite([slope(before), slope(after)], share),
                _ => span.rise * eased,
            };
        }
        Self::new(&channels, from, to, eased)
    }

    fn new(channels: &[Coord; 11], from: &PlacedKey, to: &PlacedKey, share: Ratio) -> Self {
        let [x, y, z, aim_x, aim_y, aim_z, yaw, pitch, roll, fov, focus] = *channels;
        let [yaw, pitch, roll, fov_y] = [yaw, pitch, roll, fov].map(Turn::from_number);
        let rotation = match from.rotation.zip(to.rotation) {
            Some((from, to)) => from.normalised().slerp(to.normalised(), share),
            None => Quat::from_angles(yaw.angle(), pitch, roll),
        };
        let aim = (from.aims && to.aims).then(|| (Point::new(aim_x, aim_y, aim_z), roll.wrapped()));
        Self { eye: Point::new(x, y, z), aim, rotation, focus: focus.to_real(), fov_y }
    }

    /// Makes `shot` show it, with the keys' space at `place` in stage space.
    pub fn show(&self, place: &Rigid, shot: &mut Shot) {
        let (eye, rotation) = (place.outer(self.eye), place.rotation * self.rotation);
        shot.lens = shot.lens.with_fov(self.fov_y);
        match self.aim {
            Some((aim, roll)) => {
                (shot.target, shot.roll) = (place.outer(aim), roll);
                shot.look_from(eye);
            }
            None => shot.pose_at(eye, rotation, self.focus),
        }
    }
}
