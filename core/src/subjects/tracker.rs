//! The point that one camera looks at: the hero's own, or one with the camera's own height and lags.

use super::Subjects;
use super::lag::Lags;
use super::stature::Stature;
use crate::math::{Dt, HalfLife, Point, Ratio, Real, Vec3};
use crate::probe::Probe;
use crate::ratio;
use crate::rig::Contents;
use crate::schema::{Name, settings, state};

settings! {
    /// Which point a camera looks at.
    pub struct Tracking {
        /// How much of the hero's lag it takes: 0 is fixed to the hero, as for aiming.
        lag: Ratio = Ratio::ONE, 0..=1 "";
        /// Whether its height holds while the hero is in the air. It eases up after a higher landing, and follows at
        /// once below take-off.
        jump_correction: bool = false;
        /// How far it moves from the hero to the boom target: the weighted average of the hero and the targets.
        targets: Ratio = Ratio::ZERO, 0..=1 "";
        /// Its own height above the feet, in place of `hero.pivot_height`. It keeps below ceilings, and sinks in
        /// proportion when the game lowers the hero's pivot.
        pivot_height: Option<Real> = None, 0..=100 "m";
        /// Its own half-life, in place of `hero.lag`.
        half_life: Option<HalfLife> = None, 0..=10 "s";
        /// Its own half-life for height, in place of `hero.height_lag`.
        height_half_life: Option<HalfLife> = None, 0..=10 "s";
        /// How far from the centre of the frame to its edge all lags together may let the pivot get. They start to
        /// tighten at three quarters of this. With too little, the view takes every jolt of a fast hero.
        frame: Ratio = ratio!(0.8), 0.05..=1 "";
        /// One of the input's targets, which it follows in place of the hero. While the game does not list that, it
        /// keeps to where it last was.
        target: Option<Name> = None;
    }
}

/// A camera's point on the hero.
#[derive(Clone, Copy)]
pub(crate) struct Tracked {
    /// Without lag or jump correction.
    pub pivot: Point,
    /// With them, but not yet bounded.
    pub lagged: Point,
    pub velocity: Vec3,
}

state! {
    /// The height and the lags of a camera that has its own.
    #[derive(Copy)]
    pub(crate) struct Tracker {
        stature: Stature,
        /// From the feet up to the point that is trailed, which jump correction moves.
        rise: Real,
        /// From that point to where the first lag has got, and up to where both have.
        trailing: Vec3,
        lagged: Real,
    }
}

impl Tracking {
    /// Whether the camera needs a [`Tracker`].
    pub(crate) fn is_own(&self) -> bool {
        self.pivot_height.is_some()
            || self.half_life.is_some()
            || self.height_half_life.is_some()
            || self.target.is_some()
    }

    fn lags(&self, subjects: &Subjects, rig: &Contents) -> Lags {
        let usual = Lags::of(&subjects.hero, &rig.hero);
        Lags {
            first: self.half_life.unwrap_or(usual.first),
            height: self.height_half_life.unwrap_or(usual.height),
            ..usual
        }
    }

    /// How far below a steadily climbing hero the first lag leaves the point.
    pub(crate) fn trail_on_slope(&self, subjects: &Subjects, rig: &Contents) -> Real {
        let lags = self.lags(subjects, rig);
        lags.lead(lags.first) * self.lag
    }

    /// The camera's pivot height above a hero whose own is `now`.
    fn height(&self, now: Real, rig: &Contents) -> Real {
        match (self.pivot_height, rig.hero.pivot_height) {
            (None, _) => now,
            (Some(own), usual) if usual == Real::ZERO => own + now,
            (Some(own), usual) => own.times(now) / usual,
        }
    }
}

pub(crate) type TrackerCode =
    fn(&mut Option<Tracker>, &Tracking, (&Subjects, &Contents), &mut Probe<'_>, Dt) -> Tracked;
pub(crate) const TRACKER_CODE: TrackerCode = Tracker::track;

impl Tracker {
    /// Follows the hero through one tick. It starts with no lag.
    fn track(
        slot: &mut Option<Self>,
        tracking: &Tracking,
        (subjects, rig): (&Subjects, &Contents),
        probe: &mut Probe<'_>,
        dt: Dt,
    ) -> Tracked {
        let (hero, last) = (&subjects.hero, slot.filter(|_| !subjects.hero.switched));
        let wanted = tracking.height(hero.pivot_height(), rig);
        let mut stature =
            last.filter(|_| tracking.pivot_height.is_some()).map_or(Stature::at(wanted), |last| last.stature);
        stature.clear = hero.pivot_height();
        if wanted > stature.clear || !stature.is_at(wanted) {
            stature.advance(wanted, hero, rig, probe, dt);
        }
        let rise = stature.height + (subjects.held_pivot(tracking).y - hero.pivot.y).to_real();
        let (pivot, goal) = (hero.feet.raised(stature.height), hero.feet.raised(rise));

        let mut next = Self { stature, rise, ..last.unwrap_or_default() };
        let mut velocity = hero.velocity;
        if let Some(last) = last.filter(|_| dt > Dt::ZERO) {
            let from = hero.feet.advanced(-hero.velocity, dt).raised(last.rise);
            let points = tracking.lags(subjects, rig).trail([from + last.trailing, from + last.lag()], from, goal, dt);
            // Jump correction may leave the goal in a ledge, so walls are looked for from the pivot.
            let points = points.map(|point| point.raised(stature.height - rise));
            let [trailing, lagged] = subjects.trail.on_side_of(pivot, points, rig, probe);
            // A last place nearer, or rounding would stall it short.
            let settled = |part: Real| part.toward(Real::ZERO, Real::EPSILON);
            (next.trailing, next.lagged) = ((trailing - pivot).map(settled), settled((lagged - pivot).y));
            velocity = goal.velocity_from(from, dt) + (next.lag() - last.lag()) * tracking.lag / dt;
        }
        *slot = Some(next);
        Tracked { pivot, lagged: goal + next.lag() * tracking.lag, velocity }
    }

    fn lag(&self) -> Vec3 {
        Vec3 { y: self.lagged, ..self.trailing }
    }

    /// Gives up a share of its lags.
    pub fn shed_lag(&mut self, share: Ratio) {
        (self.trailing, self.lagged) = (self.trailing * share.rest(), self.lagged * share.rest());
    }
}
