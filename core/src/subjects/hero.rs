//! The hero, and the lagged point that cameras follow.

use super::Trail;
use super::lag::{Climb, Lags};
use super::stature::Stature;
use crate::frame::Frame;
use crate::input::Hero;
use crate::math::{Angle, Dt, HalfLife, Point, Ratio, Real, Seconds, TurnRate, Vec3};
use crate::probe::Probe;
use crate::rig::Contents;
use crate::schema::{Name, settings, state};
use crate::{half_life, real};

settings! {
    /// The hero's size, and how cameras trail them.
    pub struct HeroSettings {
        /// From the feet to the pivot: the point that cameras look at and zones test.
        pivot_height: Real = real!(1.5), 0..=100 "m";
        /// The room that the game always leaves round the pivot. The eye's sphere is never larger, so that it fits
        /// wherever the hero does.
        clearance: Real = real!(0.25), 0.05..=10 "m";
        /// The half-life with which cameras trail the pivot. Above about 0.2 a running hero drifts toward the edge
        /// of the frame, as far as `tracking.frame` lets them; near 0 every jolt of the hero is a jolt of the view.
        lag: HalfLife = half_life!(0.037), 0..=10 "s";
        /// A second half-life for height alone, which irons out stairs. It keeps up with a steady slope.
        height_lag: HalfLife = half_life!(0.09), 0..=10 "s";
        /// The gap at which the height lag is halved. It goes on tightening. First-person eyes never lag by more.
        height_slack: Real = real!(0.4), 0.01..=100 "m";
        /// The hero starts to fade when the eye is this near the body's axis.
        fade_start: Real = real!(0.9), 0..=100 "m";
        /// The hero has faded out when the eye is this near.
        fade_end: Real = real!(0.45), 0..=100 "m";
        /// A hero who lands this far from where their speed would take them has been teleported: the camera cuts.
        teleport: Real = real!(3), 0.1..=10000 "m";
        /// The half-life of each of the two lags that ease a change of the pivot's height. With too much, the view
        /// is still on its way down when a crouching hero is behind cover.
        pivot_lag: HalfLife = half_life!(0.07), 0..=10 "s";
        /// The fastest that cameras turn after the input's up direction. A steady turn of up to a quarter of this is
        /// matched exactly. With too much, a flip of gravity whips the view; with too little, a loop cuts.
        up_speed: TurnRate = crate::degrees_per_second!(150), 1..=36000 "degrees/s";
        /// How long the view takes to blend to another hero; 0 cuts, or leaves it to a `flyby`.
        blend_time: Seconds = Seconds::ZERO, 0..=600 "s";
    }
    rules |it, _rig| {
        it.fade_end <= it.fade_start => fade_end "must not be more than fade_start";
    }
}

state! {
    /// The hero, in stage space.
    #[non_exhaustive]
    pub struct Subject {
        /// Their feet.
        pub feet: Point,
        /// The point that cameras look at, without lag.
        pub pivot: Point,
        /// The pivot's velocity.
        pub velocity: Vec3,
        /// The pivot, lagged, and on the hero's side of any wall.
        pub lagged: Point,
        /// The lagged pivot's velocity.
        pub lagged_velocity: Vec3,
        /// The way that they face, if the game says.
        pub facing: Option<Angle>,
        /// Whether they became the hero in this tick.
        pub switched: bool,
        /// Whether they were teleported in this tick, with no command that said so.
        pub(crate) teleported: bool,
        id: Option<Name>,
        /// The pivot after the first of the two lags.
        pub(super) trailing: Point,
        /// While the pivot's height is not the one that the game wants.
        stature: Option<Stature>,
        pub(super) climb: Climb,
    }
}

impl Subject {
    /// From the feet to the pivot, as it is now.
    pub fn pivot_height(&self) -> Real {
        (self.pivot.y - self.feet.y).to_real()
    }

    /// One with no lag of their own, who stands in for the hero.
    pub(super) fn standing_in(pivot: Point, velocity: Vec3, height: Real) -> Self {
        let (feet, lagged, trailing) = (pivot.raised(-height), pivot, pivot);
        Self { feet, pivot, velocity, lagged, lagged_velocity: velocity, trailing, ..Self::default() }
    }

    /// Whether they are not where the last tick was taking them: they were teleported, or are another hero.
    pub(crate) fn is_elsewhere(&self) -> bool {
        self.teleported || self.switched
    }

    /// Whether they were teleported in a tick of this length. In one of no time, their place is not taken in.
    pub(crate) fn teleported_in(&self, dt: Dt) -> bool {
        self.teleported && dt > Dt::ZERO
    }

    /// If the hero has been teleported to `feet`, where their feet would otherwise have been.
    pub(super) fn check_teleport(
        &mut self,
        hero: &Hero,
        settings: &HeroSettings,
        frame: &Frame,
        dt: Dt,
    ) -> Option<Point> {
        let expected = self.feet.advanced(self.velocity, dt);
        let error = frame.world_point(hero.feet) - expected;
        let far =
            error.exceeds(settings.teleport) && error.exceeds(settings.teleport + (self.velocity * dt).length() * 2);
        // Two in a row are no teleports, but a hero who has become very fast.
        self.teleported = far && !self.teleported && dt > Dt::ZERO && self.id == Some(hero.id);
        self.teleported.then_some(expected)
    }

    pub(super) fn update(
        &mut self,
        (hero, trail): (&Hero, &Trail),
        rig: &Contents,
        frame: &Frame,
        probe: &mut Probe<'_>,
        dt: Dt,
    ) {
        let settings = &rig.hero;
        let feet = frame.world_point(hero.feet);
        let wanted = hero.pivot_height.map_or(settings.pivot_height, |height| height.within(Real::ZERO, real!(100)));
        if self.id == Some(hero.id) {
            self.switched = false;
        } else {
            let (switched, id) = (self.id.is_some(), Some(hero.id));
            let pivot = feet.raised(wanted);
            *self = Self { feet, pivot, lagged: pivot, trailing: pivot, switched, id, ..Self::default() };
        }
        self.facing = hero.facing.map(|facing| (frame.inward() * facing).yaw());
        if dt == Dt::ZERO {
            return;
        }

        let height = self.pivot_height();
        (self.velocity, self.feet) = (feet.velocity_from(self.feet, dt), feet);
        let mut stature = self.stature.unwrap_or(Stature::at(height));
        if !stature.is_at(wanted) {
            stature.advance(wanted, self, rig, probe, dt);
        }
        self.stature = Some(stature).filter(|stature| !stature.is_at(wanted));
        let pivot = feet.raised(stature.height);

        self.climb = self.climb.advanced(self, hero.airborne, settings, dt);
        let points = Lags::of(self, settings).trail([self.trailing, self.lagged], self.pivot, pivot, dt);
        let [trailing, lagged] = trail.on_side_of(pivot, points, rig, probe);
        self.lagged_velocity = lagged.velocity_from(self.lagged, dt);
        (self.pivot, self.trailing, self.lagged) = (pivot, trailing, lagged);
    }

    /// How far to fade the hero out, seen from `eye`.
    pub(crate) fn fade(&self, feet: Point, eye: Point, settings: &HeroSettings) -> Ratio {
        let offset = eye - feet;
        let from_axis = offset - Vec3::up(offset.y.within(Real::ZERO, self.pivot_height()));
        if from_axis.exceeds(settings.fade_start) {
            return Ratio::ZERO;
        }
        from_axis.length().ramp(settings.fade_start, settings.fade_end)
    }
}
