//! The first stage: filters what the game reports into what cameras look at.

mod group;
mod hero;
mod jump;
mod lag;
mod stature;
mod target;
mod tracker;
mod trail;

pub use group::{Framed, MOST_FRAMED};
pub use hero::{HeroSettings, Subject};
pub(crate) use stature::headroom;
pub use target::TargetSettings;
pub use tracker::Tracking;
pub(crate) use tracker::{TRACKER_CODE, Tracked, Tracker, TrackerCode};
pub(crate) use trail::{SHORT_OF_WALL, Trail};

pub(crate) use self::group::{TARGET_CODE, TargetCode, TargetGroup};
use self::jump::JumpCorrection;
use self::lag::Lags;
use crate::frame::Frame;
use crate::input::Input;
pub use crate::input::Target;
use crate::math::{Dt, Point, Ratio, Real, Vec3};
use crate::probe::Probe;
use crate::rig::Rig;
use crate::schema::state;
use crate::view::Warnings;

state! {
    /// The hero and the targets, in stage space.
    #[non_exhaustive]
    pub struct Subjects {
        /// The hero.
        pub hero: Subject,
        pub(crate) trail: Trail,
        pub(crate) group: TargetGroup,
        /// From take-off until the height has caught up with the hero.
        held: Option<JumpCorrection>,
        started: bool,
    }
}

impl Subjects {
    /// Each target that counts, in no particular order.
    pub fn targets(&self) -> impl Iterator<Item = Framed> {
        self.group.framed()
    }

    /// The weighted average of the hero's pivot and the targets.
    pub fn boom_target(&self) -> Point {
        self.group.anchor + self.group.boom
    }

    /// Runs the stage. Its result is its own state, which the later stages read. Gives its warnings.
    pub(crate) fn update(
        &mut self,
        input: &Input<'_>,
        rig: &Rig<'_>,
        frame: &Frame,
        probe: &mut Probe<'_>,
        dt: Dt,
    ) -> Warnings {
        let (hero, contents) = (&input.reading.hero, rig.contents());
        let first = !core::mem::replace(&mut self.started, true);
        if self.held.is_none() && hero.airborne && dt > Dt::ZERO {
            self.held = Some(JumpCorrection::take_off(&self.hero));
        }
        self.hero.update((hero, &self.trail), contents, frame, probe, dt);
        if first || self.hero.switched {
            self.held = None;
        } else if let Some(held) = self.held.as_ref().filter(|_| dt > Dt::ZERO) {
            let lags = Lags::of(&self.hero, &contents.hero);
            self.held = held.advanced(&self.hero, hero.airborne, (&lags, &contents.targets), dt);
        }
        self.trail.update(&self.hero);
        match rig.features().targets {
            Some(update) if !input.targets.is_empty() || !self.group.is_empty() => {
                let at_once = first || self.hero.teleported_in(dt);
                let all_fit =
                    update(&mut self.group, input.targets, &self.hero, &contents.targets, frame, (dt, at_once));
                if all_fit { Warnings::NONE } else { Warnings::LIST_FULL }
            }
            // Cameras that find a target by its name need no group, so targets with none are no fault.
            _ => {
                self.group.rest(&self.hero);
                Warnings::NONE
            }
        }
    }

    /// Fills new subjects with the targets of `real`, and a hero whose pivot is at `pivot`, `height` above their feet.
    pub(crate) fn stand_in_for(&mut self, real: &Self, pivot: Point, velocity: Vec3, height: Real) {
        (self.hero, self.started) = (Subject::standing_in(pivot, velocity, height), true);
        self.group.copy_from(&real.group);
    }

    /// If the hero has been teleported, where their feet would otherwise have been. Call it before [`Self::update`].
    pub(crate) fn check_teleport(&mut self, input: &Input<'_>, rig: &Rig<'_>, frame: &Frame, dt: Dt) -> Option<Point> {
        self.hero.check_teleport(&input.reading.hero, &rig.contents().hero, frame, dt)
    }

    /// The hero's pivot without lag, but with any jump correction that a camera takes.
    pub(crate) fn held_pivot(&self, tracking: &Tracking) -> Point {
        let held = self.held.as_ref().filter(|_| tracking.jump_correction);
        held.map_or(self.hero.pivot, |held| Point { y: held.height(), ..self.hero.pivot })
    }

    /// The hero's own point, with the share of their lag and the jump correction that a camera takes.
    pub(crate) fn shared_point(&self, tracking: &Tracking) -> Tracked {
        let hero = &self.hero;
        let mut lagged = hero.pivot.lerp(hero.lagged, tracking.lag);
        let mut velocity = hero.velocity.lerp(hero.lagged_velocity, tracking.lag);
        if let Some(held) = self.held.as_ref().filter(|_| tracking.jump_correction) {
            (lagged.y, velocity.y) = (held.height().lerp(held.lagged, tracking.lag), held.lagged_speed);
        }
        Tracked { pivot: hero.pivot, lagged, velocity }
    }

    /// A point on the hero and its velocity, moved as far toward the boom target as a camera asks.
    pub(crate) fn toward_targets(&self, tracking: &Tracking, point: Point, velocity: Vec3) -> (Point, Vec3) {
        let group = &self.group;
        if tracking.targets == Ratio::ZERO || group.pull <= Ratio::ZERO {
            return (point, velocity);
        }
        let way = group.boom + (group.anchor - point) * group.pull;
        (point + way * tracking.targets, velocity + group.boom_velocity * tracking.targets)
    }

    /// The point that a camera looks at and its velocity, but for its own lags and its bound.
    pub(crate) fn tracked(&self, tracking: &Tracking) -> (Point, Vec3) {
        let Tracked { lagged, velocity, .. } = self.shared_point(tracking);
        self.toward_targets(tracking, lagged, velocity)
    }

    /// Gives up a share of the hero's lags that no camera could show, so that none has to wait for it to run out.
    pub(crate) fn shed_lag(&mut self, share: Ratio) {
        if share > Ratio::ZERO {
            let hero = &mut self.hero;
            [hero.trailing, hero.lagged] = [hero.trailing, hero.lagged].map(|point| point.lerp(hero.pivot, share));
            self.held.iter_mut().for_each(|held| held.shed_lag(share));
        }
    }
}
