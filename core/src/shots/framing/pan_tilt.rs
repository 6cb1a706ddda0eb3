//! The head of a dynamic or rail camera: it turns the view to frame the tiers, as far as its limits allow.

use super::tiers::{FramingShift, Slide};
use super::{Bands, Framer, Tiers};
use crate::math::{Angle, Axes, Dt, Point, Ratio, Real, Turn, TurnRate, Vec2, Vec3, YawPitch};
use crate::shot::{STEEPEST, Shot};
use crate::shots::{DistanceBand, OrientationBand, SafeZone, Scene, Take};
use crate::{degrees_per_second, ratio, real};

/// The fastest that it turns for the lower tiers.
pub(super) const GLANCE: TurnRate = degrees_per_second!(75);
/// Each turn for the top tier leaves a few hundredths of the error.
const MOST_TURNS: usize = 4;
/// How much further back it goes than it must, so that what should fit does.
const SPARE: Real = real!(0.05);
/// The boom is at least this many times the way from its target to the hero, which keeps the hero in front of the eye.
const BEYOND_HERO: Real = real!(1.5);

/// Which ways a head may look in one tick.
#[derive(Clone, Copy)]
pub(crate) struct TurnLimits {
    /// The middle, and how far to either side.
    pub yaw: Option<(Angle, Turn)>,
    pub pitch: [Turn; 2],
    /// The last tick's yaw and pitch, and the largest turn from them. Nothing on a first tick.
    pub pace: Option<((Angle, Turn), Turn)>,
}

impl TurnLimits {
    pub const ANY: Self = Self { yaw: None, pitch: [crate::degrees!(-89), STEEPEST], pace: None };

    /// The nearest yaw and pitch that are within them.
    pub fn hold(&self, (mut yaw, mut pitch): (Angle, Turn)) -> (Angle, Turn) {
        if let Some(((last_yaw, last_pitch), most)) = self.pace {
            let YawPitch { yaw: left, pitch: up } =
                limited(YawPitch::between((last_yaw, last_pitch), (yaw, pitch)), most);
            (yaw, pitch) = (last_yaw + left, last_pitch + up);
        }
        let [low, high] = self.pitch;
        let yaw = self.yaw.map_or(yaw, |(middle, half)| middle + (yaw - middle).limited(half));
        (yaw, pitch.within(low, high).limited(STEEPEST))
    }
}

/// A turn of no more than `most` in all. Each part is limited first, so that a half turn of yaw leaves pitch its share.
pub(super) fn limited(turn: YawPitch, most: Turn) -> YawPitch {
    let turn = turn.map(|part| part.limited(most));
    if turn.size() <= most {
        return turn;
    }
    let size = Vec2::new(turn.yaw.share_of(most), turn.pitch.share_of(most)).length();
    if size <= Ratio::ONE { turn } else { turn.map(|part| part * Ratio::ONE.share_of(size)) }
}

/// One tick of a camera's aim.
pub(crate) struct PanTilt<'a> {
    /// Only the target, the angles and the lens mean anything.
    shot: Shot,
    pub eye: Point,
    pub limits: TurnLimits,
    /// Worked out when they are needed.
    axes: Option<Axes>,
    zone: &'a SafeZone,
    framer: Framer<'a>,
    /// The depths at which all tiers fit and at which the top one does, as of the last glance.
    fitting: [Real; 2],
}

impl<'a> PanTilt<'a> {
    /// At the shot's target, with no limits, until [`Self::place`] is called.
    pub fn new(zone: &'a SafeZone, take: &Take<'_>, scene: &Scene<'a>) -> Self {
        let framer = Framer::new(zone, true, take, scene);
        // The bands are measured from whatever the view is held on, or the two would chase each other.
        let shot = Shot { target: framer.top_target.unwrap_or(take.shot.target), ..take.shot };
        Self { shot, eye: shot.target, limits: TurnLimits::ANY, axes: None, zone, framer, fitting: [Real::ZERO; 2] }
    }

    /// Puts the eye somewhere, looking as near to `view` as the limits allow.
    pub fn place(&mut self, eye: Point, view: (Angle, Turn)) {
        self.eye = eye;
        self.look(view);
    }

    /// Its yaw and pitch.
    pub fn view(&self) -> (Angle, Turn) {
        (self.shot.yaw, self.shot.pitch)
    }

    /// What the bands are measured from.
    pub fn target(&self) -> Point {
        self.shot.target
    }

    pub fn axes(&mut self) -> Axes {
        *self.axes.get_or_insert_with(|| self.shot.axes())
    }

    /// From the eye to the target plane.
    pub fn depth(&mut self) -> Real {
        (self.eye - self.shot.target).along(self.axes().back)
    }

    /// Whether the view is held on targets that outrank the hero.
    pub fn is_held_on_targets(&self) -> bool {
        self.framer.top_target.is_some()
    }

    /// Turns toward the target.
    pub fn face_target(&mut self) {
        let mut facing = self.shot;
        facing.look_from(self.eye);
        self.look((facing.yaw, facing.pitch));
    }

    fn look(&mut self, view: (Angle, Turn)) {
        let view = self.limits.hold(view);
        if view != self.view() {
            ((self.shot.yaw, self.shot.pitch), self.axes) = (view, None);
        }
    }

    /// Gives the turn that the limits allowed.
    fn turn(&mut self, YawPitch { yaw: mut left, pitch: up }: YawPitch) -> YawPitch {
        let (yaw, pitch) = self.view();
        if (pitch + up).abs() > STEEPEST && pitch.abs() > STEEPEST.half() {
            // The target has passed under the eye, where pitch cannot follow.
            left = (self.shot.pole.inverse() * (self.shot.target - self.eye)).yaw() - yaw;
        }
        self.look((yaw + left, pitch + up));
        YawPitch::between((yaw, pitch), self.view())
    }

    /// The turn that does for each sphere what its shift would.
    fn turn_for(&self, [right, up]: &[Slide; 2]) -> YawPitch {
        let turn = |shift: &Slide, lever: Real| Turn::atan2(shift.by, lever.max(shift.centre.z * ratio!(0.25)));
        let left = (right.by != Real::ZERO).then(|| {
            let ((sin, cos), Vec3 { x, y, z }) = (self.shot.pitch.sin_cos(), right.centre);
            -turn(right, (z + x * right.slope) * cos - y * sin)
        });
        let up = (up.by != Real::ZERO).then(|| turn(up, up.centre.z + up.centre.y * up.slope));
        YawPitch::new(left, up).map(Option::unwrap_or_default)
    }

    /// Turns for a shift, by the part of that turn which `ease` gives. Gives the slide of the eye that would do what
    /// the limits refused.
    fn grant(&mut self, wanted_shift: &FramingShift, ease: impl Fn(Turn) -> Turn) -> Vec3 {
        let (axes, whole) = (self.axes(), self.turn_for(&wanted_shift.shift));
        let asked = whole.map(ease);
        let (turn, Vec3 { x, y, .. }) = (self.turn(asked), wanted_shift.offset());
        if turn == asked {
            return Vec3::ZERO;
        }
        let (across, upright) =
            ((asked.yaw - turn.yaw).share_of(whole.yaw), (asked.pitch - turn.pitch).share_of(whole.pitch));
        axes.outer(Vec3::new(x * across.unit(), y * upright.unit(), Real::ZERO))
    }

    /// What the top tier still asks for.
    pub fn top_shift(&mut self) -> FramingShift {
        let axes = self.axes();
        self.framer.shift_for(Tiers::Top, self.eye, &axes)
    }

    /// Turns once for the top tier. Gives the slide that would do what the limits refused.
    #[must_use]
    pub fn turn_for_top(&mut self) -> Vec3 {
        let wanted_shift = self.top_shift();
        if wanted_shift.offset() == Vec3::ZERO { Vec3::ZERO } else { self.grant(&wanted_shift, |turn| turn) }
    }

    /// Turns until the top tier is held or the limits stop it. Gives what that tier still asks for.
    pub fn hold_top(&mut self) -> FramingShift {
        let mut wanted_shift = self.top_shift();
        for _ in 0..MOST_TURNS {
            if wanted_shift.offset() == Vec3::ZERO || self.turn(self.turn_for(&wanted_shift.shift)).is_zero() {
                break;
            }
            wanted_shift = self.top_shift();
        }
        wanted_shift
    }

    /// Eases toward framing every tier, or does it at once with no `dt`. Gives the slide that would do what the limits
    /// refused.
    #[must_use]
    pub fn glance(&mut self, dt: Option<Dt>) -> Vec3 {
        let axes = self.axes();
        let (wanted_shift, depth) = (self.framer.shift_for(Tiers::All, self.eye, &axes), self.depth());
        self.fitting = wanted_shift.back.map(|back| depth + back + SPARE);
        if wanted_shift.offset() == Vec3::ZERO {
            return Vec3::ZERO;
        }
        let (share, most) = dt.map_or((Ratio::ONE, Turn::HALF), |dt| (self.zone.half_life.closed(dt), GLANCE * dt));
        self.grant(&wanted_shift, |turn| (turn * share).limited(most))
    }

    /// How far from the hero's plane the eye must be for every tier to fit, as of the last glance.
    pub fn needed_room(&mut self) -> Real {
        let [all, _] = self.fitting;
        all + (self.shot.target - self.framer.hero()).along(self.axes().back)
    }

    /// The least and the greatest depth at which the eye may rest. With `fit`, it is no more than that much further
    /// back than every tier needs.
    pub fn depths(&self, distance: &DistanceBand, fit: Option<Real>) -> [Real; 2] {
        let ([all, top], shortest) = (self.fitting, self.framer.lead().distance(self.shot.target) * BEYOND_HERO);
        fit.map_or([top, Real::MAX], |slack| [all, all + slack]).map(|depth| distance.hold(depth).max(shortest))
    }

    /// Where an eye between those depths may rest, given where the target is on screen.
    pub fn bands(
        &mut self,
        depths: [Real; 2],
        orientation: Option<&OrientationBand>,
        take: &Take<'_>,
        scene: &Scene<'_>,
    ) -> Bands {
        let (depth, Shot { target, pole, yaw, pitch, .. }) = (self.depth(), self.shot);
        let (ahead, length) = (target - self.eye).split().unwrap_or_default();
        let stretch = (length / depth.max(length * ratio!(0.25))).max(Real::ONE);
        let mut bands = Bands { target, pole, length: depths.map(|depth| depth * stretch), yaw: None, pitch: None };
        if let Some(band) = orientation {
            let ahead = pole.inverse() * ahead;
            bands.yaw = band.yaws(take.camera, scene).map(|(middle, half)| (middle + (ahead.yaw() - yaw), half));
            let above = ahead.pitch() - pitch;
            bands.pitch = Some(band.pitch.map(|limit| limit + above));
        }
        bands
    }

    /// Moves the eye, and turns so that the target keeps its place on screen.
    pub fn carry(&mut self, eye: Point) {
        let from = core::mem::replace(&mut self.eye, eye);
        if from != eye {
            self.turn(self.shot.turn_between(self.shot.target - from, self.shot.target - eye));
        }
    }

    /// Makes the camera's shot, and keeps the yaw and pitch in its orbit for the next tick.
    pub fn show(&mut self, take: &mut Take<'_>) {
        take.orbit.point_at(self.view());
        (take.shot.yaw, take.shot.pitch) = self.view();
        take.shot.place_eye_with(&self.axes(), self.eye);
    }
}
