//! The head of a dynamic or rail camera.
//!
//! An eye cannot start at once without a pop, but a view can turn at once. So the safe zone is held by turning, and
//! the eye then moves, within its acceleration, to where the bands hold.

use super::tiers::{Shift, Wish};
use super::{Bands, Framer, Tiers};
use crate::math::{Angle, Axes, Dt, HalfLife, Point, Ratio, Real, Turn, TurnRate, Vec3};
use crate::scene::Scene;
use crate::schema::state;
use crate::shots::{DistanceBand, OrientationBand, STEEPEST, SafeZone, Shot, Take};
use crate::view::Warnings;
use crate::{degrees, degrees_per_second, ratio, real};

/// The fastest that it turns for the lower tiers.
const GLANCE: TurnRate = degrees_per_second!(75);
/// Beyond this pitch a small move of the hero is a large one of yaw, so yaw has a top speed. That is lifted by degrees,
/// down to the shallow pitch, or the turn that it has held back would come all at once.
const STEEP: Turn = degrees!(60);
const SHALLOW: Turn = degrees!(40);
const SPIN: TurnRate = degrees_per_second!(170);
/// Each turn for the top tier leaves a few hundredths of the error.
const MOST_TURNS: usize = 4;
/// How much further back it goes than it must, so that what should fit does.
const SPARE: Real = real!(0.05);
/// The boom is at least this many times the way from its target to the hero. With the hero beside the eye, each swing
/// for the orientation band would cost a larger turn to hold them, and the camera would never settle.
const BEYOND_HERO: Real = real!(1.5);

state! {
    /// An eye with momentum.
    #[derive(Copy)]
    pub(crate) struct Mount {
        pub eye: Point,
        pub velocity: Vec3,
    }
}

/// How an eye closes on its goal.
#[derive(Clone, Copy)]
pub(crate) struct Pace {
    pub half_life: HalfLife,
    pub acceleration: Real,
}

impl Mount {
    /// Closes `gap`. It need not brake for a goal that moves at about `drift`, and so keeps up with a fall.
    pub fn chase(&mut self, mut gap: Vec3, drift: Vec3, pace: Pace, dt: Dt) {
        if gap == Vec3::ZERO && self.velocity == Vec3::ZERO {
            return;
        }
        let speed = drift.length();
        for step in dt.steps() {
            let wanted = gap.split().map_or(Vec3::ZERO, |(way, length)| {
                // The gap is as of the tick's end. Taken at its middle, the eye trails alike at any tick rate.
                let length = (length - drift.along(way).max(Real::ZERO) * dt.half()).max(Real::ZERO);
                way * (length * pace.half_life.closed(step) / step).min(length.times(pace.acceleration).sqrt() + speed)
            });
            self.velocity = self.velocity.toward(wanted, (pace.acceleration * step).max(Real::EPSILON * 2));
            (self.eye, gap) = (self.eye.advanced(self.velocity, step), gap - self.velocity * step);
        }
    }
}

/// One tick of a camera's aim. Between ticks, its yaw and pitch are kept in the camera's orbit.
pub(crate) struct Head<'a> {
    /// Only the target, the angles and the lens mean anything until it is finished.
    shot: Shot,
    eye: Point,
    /// Worked out when they are needed.
    axes: Option<Axes>,
    zone: &'a SafeZone,
    framer: Framer<'a>,
    /// Nothing on a first tick, when everything happens at once.
    dt: Option<Dt>,
    last_yaw: Angle,
    back: [Real; 2],
    /// The least length of the boom, whatever the band.
    shortest: Real,
}

impl<'a> Head<'a> {
    /// Call [`Self::begin`] on it where it stands: it is too large to be moved about.
    pub fn new(zone: &'a SafeZone, eye: Point, fresh: bool, take: &Take<'_>, scene: &Scene<'a>) -> Self {
        Self {
            framer: Framer::new(zone, true, take, scene),
            shot: Shot { yaw: take.orbit.yaw, pitch: take.orbit.pitch, ..take.shot },
            eye,
            axes: None,
            zone,
            dt: (!fresh).then_some(scene.dt),
            last_yaw: take.orbit.yaw,
            back: [Real::ZERO; 2],
            shortest: Real::ZERO,
        }
    }

    /// Chooses what the view is held on, and looks at it if that is not ahead.
    pub fn begin(&mut self) {
        // The bands swing the eye round whatever the view is held on, or the two would chase each other.
        let target = self.framer.usurper.unwrap_or(self.shot.target);
        self.shortest = self.framer.lead().distance(target) * BEYOND_HERO;
        self.shot.target = target;
        if self.dt.is_none() || self.depth() <= Real::ZERO {
            self.shot.look_from(self.eye);
            self.last_yaw = self.shot.yaw;
            self.turn([Turn::ZERO; 2]);
            self.axes = None;
        }
    }

    fn axes(&mut self) -> Axes {
        *self.axes.get_or_insert_with(|| self.shot.axes())
    }

    /// From the eye to the target plane.
    fn depth(&mut self) -> Real {
        (self.eye - self.shot.target).along(self.axes().back)
    }

    fn turn(&mut self, [mut left, up]: [Turn; 2]) {
        let Shot { yaw, pitch, .. } = self.shot;
        self.shot.pitch = (pitch + up).limited(STEEPEST);
        self.shot.yaw += left;
        if let Some(dt) = self.dt.filter(|_| pitch.abs() > SHALLOW) {
            // The target has passed under the eye, where pitch cannot follow.
            if (pitch + up).abs() > STEEPEST {
                left = (self.shot.pole.inverse() * (self.shot.target - self.eye)).yaw() - yaw;
            }
            let (most, lifted) = (SPIN * dt, pitch.abs().ramp(STEEP, SHALLOW));
            self.shot.yaw = self.last_yaw + (yaw + left - self.last_yaw).limited(most + most * lifted * lifted * 8);
        }
        if (self.shot.yaw, self.shot.pitch) != (yaw, pitch) {
            self.axes = None;
        }
    }

    /// The turn that does for each sphere what its shift would.
    fn turn_for(&self, [right, up]: &[Shift; 2]) -> [Turn; 2] {
        let turn = |shift: &Shift, lever: Real| Turn::atan2(shift.by, lever.max(shift.centre.z * ratio!(0.25)));
        let left = (right.by != Real::ZERO).then(|| {
            let ((sin, cos), Vec3 { x, y, z }) = (self.shot.pitch.sin_cos(), right.centre);
            -turn(right, (z + x * right.slope) * cos - y * sin)
        });
        let up = (up.by != Real::ZERO).then(|| turn(up, up.centre.z + up.centre.y * up.slope));
        [left, up].map(Option::unwrap_or_default)
    }

    /// Turns for the top tier, at most so many times. Gives its wish if that is for nothing more.
    fn hold_top(&mut self, turns: usize) -> Option<Wish> {
        for _ in 0..turns {
            let axes = self.axes();
            let wish = self.framer.wish(Tiers::Top, self.eye, &axes);
            if wish.offset() == Vec3::ZERO {
                return Some(wish);
            }
            self.turn(self.turn_for(&wish.shift));
        }
        None
    }

    /// Turns at once for the top tier, and eases toward framing the rest.
    pub fn glance(&mut self) {
        self.hold_top(1);
        let axes = self.axes();
        let (wish, depth) = (self.framer.wish(Tiers::All, self.eye, &axes), self.depth());
        self.back = wish.back.map(|back| depth + back + SPARE);
        if wish.offset() != Vec3::ZERO {
            let (share, most) =
                self.dt.map_or((Ratio::ONE, Turn::HALF), |dt| (self.zone.half_life.closed(dt), GLANCE * dt));
            self.turn(self.turn_for(&wish.shift).map(|turn| (turn * share).limited(most)));
        }
    }

    /// Where the eye may rest, given where the target is on screen. With `fit`, it is no more than that much further
    /// back than every tier needs.
    pub fn bands(
        &mut self,
        distance: &DistanceBand,
        fit: Option<Real>,
        orientation: Option<&OrientationBand>,
        take: &Take<'_>,
        scene: &Scene<'_>,
    ) -> Bands {
        let ([all, top], depth, Shot { target, pole, yaw, pitch, .. }) = (self.back, self.depth(), self.shot);
        let depths = fit.map_or([top, Real::MAX], |slack| [all, all + slack]).map(|depth| distance.hold(depth));
        let (ahead, length) = (target - self.eye).split().unwrap_or_default();
        let stretch = (length / depth.max(length * ratio!(0.25))).max(Real::ONE);
        let length = depths.map(|depth| (depth * stretch).max(self.shortest));
        let mut bands = Bands { target, pole, length, yaw: None, pitch: None };
        if let Some(band) = orientation {
            let ahead = pole.inverse() * ahead;
            bands.yaw = band.yaws(take.camera, scene).map(|(middle, half)| (middle + (ahead.yaw() - yaw), half));
            let above = ahead.pitch() - pitch;
            bands.pitch = Some(band.pitch.map(|limit| limit + above));
        }
        bands
    }

    /// Whether the view is held on targets that outrank the hero.
    pub fn is_usurped(&self) -> bool {
        self.framer.usurper.is_some()
    }

    /// Moves the eye, and turns so that the target keeps its place on screen.
    pub fn carry(&mut self, eye: Point) {
        let from = core::mem::replace(&mut self.eye, eye);
        if from != eye {
            self.turn(self.shot.turn_between(self.shot.target - from, self.shot.target - eye));
        }
    }

    /// Turns at once to hold the top tier, and makes the shot. What turning cannot do, it does by sliding if it may.
    pub fn finish(&mut self, may_slide: bool, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        let settled = self.hold_top(MOST_TURNS);
        let axes = self.axes();
        let wish = settled.unwrap_or_else(|| self.framer.wish(Tiers::Top, self.eye, &axes));
        scene.warn_unless(wish.fits && (may_slide || wish.offset() == Vec3::ZERO), Warnings::CANNOT_FRAME);
        (take.orbit.yaw, take.orbit.pitch) = (self.shot.yaw, self.shot.pitch);
        take.shot = Shot { target: take.shot.target, ..self.shot };
        let slides = may_slide && wish.offset() != Vec3::ZERO;
        take.shot.place_eye_with(&axes, if slides { self.eye + axes.outer(wish.offset()) } else { self.eye });
    }
}
