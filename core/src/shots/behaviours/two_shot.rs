//! Two subjects at stated places on screen, in closed form.
//!
//! The two places are seen some angle apart, and every eye that sees the subjects that far apart lies on one torus about
//! the line between them: Lino and Christie's Toric space. `along` chooses the place on its arc. The turn about the line
//! is the one that keeps the horizon level, where there is one.

use crate::debug::{Pen, Tone, Topic};
use crate::math::{Angle, Dir, Point, Quat, Ratio, Real, Turn, Vec2, Vec3};
use crate::schema::{Name, settings, state};
use crate::shots::{Scene, ShotStage, Take, Taken};
use crate::view::Warnings;
use crate::{degrees, ratio, real};

/// Subjects who are nearer each other than this have no line between them.
const TOGETHER: Real = real!(0.01);
/// Until the other subject has been seen, they are taken to be this far ahead of the first.
const ASSUMED_GAP: Real = real!(2);
/// Side on, pitch hardly tilts the line on screen. Between these shares of its full effect, it comes to be used.
const LEVERAGE: [Ratio; 2] = [ratio!(0.1), ratio!(0.35)];
const STEEPEST: Turn = degrees!(75);

settings! {
    /// Puts the camera's own subject and one other at two places on screen. Whoever is on the left decides which side of
    /// the line between them it is on, so a shot and its reverse keep to one side if they keep that order. It is never
    /// orthographic.
    pub struct TwoShot {
        /// The other subject: one of the input's targets. While the game does not list it, its last place counts.
        other: Name = Name::NONE;
        /// Where the camera's own subject is, across and up. The screen's edges are -1 and 1.
        own_place: [Real; 2] = [real!(-0.35), real!(0.25)], -1..=1 "";
        /// Where the other is.
        other_place: [Real; 2] = [real!(0.35), real!(0.25)], -1..=1 "";
        /// Where it stands: near 0 behind its own subject's shoulder, at 0.5 side on, and near 1 behind the other's.
        along: Ratio = Ratio::HALF, 0.02..=0.98 "";
    }
    rules |it, _rig| {
        it.own_place.iter().zip(it.other_place).any(|(own, other)| (*own - other).abs() >= real!(0.02))
            => other_place "must be at least 0.02 from own_place";
    }
}

state! {
    pub(crate) struct TwoShotState {
        /// Where the other subject was last seen.
        other: Option<Point>,
        /// The way from the first to them.
        line: Option<Dir>,
    }
}

impl ShotStage for TwoShot {
    type State = TwoShotState;

    fn step(&self, state: &mut TwoShotState, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        let seen = scene.target(self.other).map(|target| target.position);
        take.cut |= seen.is_some() && state.other.is_none() && !take.fresh;
        state.other = seen.or(state.other);
        scene.warn_unless(state.other.is_some(), Warnings::UNKNOWN_NAME);
        let (shot, facing) = (&mut take.shot, scene.subjects.hero.facing.unwrap_or_default());
        let apart = state.other.and_then(|other| (other - shot.target).split()).filter(|(_, gap)| *gap > TOGETHER);
        let assumed = if state.other.is_some() { TOGETHER } else { ASSUMED_GAP };
        let (line, gap) = apart.unwrap_or((state.line.unwrap_or(Dir::looking(facing, Turn::ZERO)), assumed));
        state.line = apart.map(|(line, _)| line).or(state.line);

        shot.lens.flat_depth = Real::ZERO;
        let [own, other] = self.as_seen(shot.lens.slope(), scene.aspect);
        let rotation = rotation_for((other - own).dir().unwrap_or(Dir::RIGHT), line);
        let in_metres = |offset: Vec3| offset.map(|part| part.times(gap) / SCALE);
        let focus = -in_metres(own.lerp(other, Ratio::HALF)).z;
        shot.pose_at(shot.target - rotation * in_metres(own), rotation, focus);
    }

    fn draw(&self, _: &TwoShotState, _: &Taken<'_>, pen: &mut Pen<'_>) {
        for [across, up] in [self.own_place, self.other_place] {
            let size = real!(0.02);
            pen.take(Topic::SafeZone, Tone::Plain).screen_box([across - size, across + size], [up - size, up + size]);
        }
    }
}

/// The triangle is solved for subjects this far apart, which keeps more bits than 1 m would.
const SCALE: Real = real!(4);

impl TwoShot {
    /// Both subjects in the camera's own axes, by the law of sines.
    fn as_seen(&self, slope: Real, aspect: Real) -> [Vec3; 2] {
        let [own, other] = [self.own_place, self.other_place].map(|[across, up]| {
            let ray = Vec3::new(slope * 64 * aspect * across, slope * 64 * up, real!(-64));
            ray.dir().unwrap_or(-Dir::BACK)
        });
        let (at_eye, sine) = (own.angle_to(other), |angle: Turn| angle.sin_cos().0);
        let at_other = (Turn::HALF - at_eye) * self.along;
        let side = |opposite: Turn| SCALE * sine(opposite) / sine(at_eye);
        [own * side(at_other), other * side(at_eye + at_other)]
    }
}

/// The rotation that takes the line between the subjects from `seen`, in the camera's axes, to `line`.
fn rotation_for(seen: Dir, line: Dir) -> Quat {
    // With no roll, the line rises by `leverage * cos(pitch - peak)`.
    let (leverage, peak) = (Vec2::new(seen.y, seen.z).length(), Turn::from_sin_cos(-seen.z, seen.y));
    let from_peak = Turn::QUARTER - Turn::asin(line.y.share_of(leverage).limited(Ratio::ONE));
    let level = if peak < Turn::ZERO { peak + from_peak } else { peak - from_peak };
    let [none, full] = LEVERAGE;
    let pitched = Quat::from_angles(Angle::ZERO, level.limited(STEEPEST) * leverage.ramp(none, full), Turn::ZERO);
    let along = |dir: Dir| Quat::from_angles(dir.yaw(), dir.pitch(), Turn::ZERO);
    along(line) * along(pitched * seen).inverse() * pitched
}
