//! The first stage: filters what the game reports into what cameras look at.

mod group;
mod hero;
mod jump;
mod stature;
mod target;
mod trail;

pub use group::{Framed, MOST_FRAMED};
pub use hero::{HeroSettings, Subject};
pub use target::{Target, TargetSettings};
pub(crate) use trail::Trail;

pub(crate) use self::group::Group;
use self::jump::Held;
use crate::frame::Frame;
use crate::input::Input;
use crate::math::{Dt, Point, Ratio, Vec3};
use crate::probe::Probe;
use crate::rig::Rig;
use crate::schema::{settings, state};
use crate::view::Warnings;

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
    }
}

state! {
    /// The hero and the targets, in stage space.
    #[non_exhaustive]
    pub struct Subjects {
        /// The hero.
        pub hero: Subject,
        pub(crate) trail: Trail,
        pub(crate) group: Group,
        held: Option<Held>,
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

    #[inline(never)]
    pub(crate) fn update(&mut self, input: &Input<'_>, rig: &Rig<'_>, frame: &Frame, probe: &mut Probe<'_>, dt: Dt) {
        let (hero, contents) = (&input.reading.hero, rig.contents());
        let first = !core::mem::replace(&mut self.started, true);
        if self.held.is_none() && hero.airborne && dt > Dt::ZERO {
            self.held = Some(Held::take_off(&self.hero));
        }
        self.hero.update(hero, contents, frame, probe, dt);
        if first || self.hero.switched {
            self.held = None;
        } else if let Some(held) = self.held.as_ref().filter(|_| dt > Dt::ZERO) {
            self.held = held.advanced(&self.hero, hero.airborne, (&contents.hero, &contents.targets), dt);
        }
        self.trail.update(&self.hero);
        let at_once = first || self.hero.jumped && dt > Dt::ZERO;
        if !self.group.update(input.targets, &self.hero, &contents.targets, frame, (dt, at_once)) {
            probe.warnings |= Warnings::LIST_FULL;
        }
    }

    /// The centre of the hero's sphere, as a camera frames it.
    pub(crate) fn framed_pivot(&self, tracking: &Tracking) -> Point {
        let held = self.held.as_ref().filter(|_| tracking.jump_correction);
        held.map_or(self.hero.pivot, |held| Point { y: held.height(), ..self.hero.pivot })
    }

    /// The point that a camera looks at, and its velocity.
    pub(crate) fn tracked(&self, tracking: &Tracking) -> (Point, Vec3) {
        let (hero, group) = (&self.hero, &self.group);
        let mut point = hero.pivot.lerp(hero.lagged, tracking.lag);
        let mut velocity = hero.velocity.lerp(hero.lagged_velocity, tracking.lag);
        if let Some(held) = self.held.as_ref().filter(|_| tracking.jump_correction) {
            (point.y, velocity.y) = (held.height().lerp(held.lagged, tracking.lag), held.lagged_speed);
        }
        if tracking.targets > Ratio::ZERO && group.pull > Ratio::ZERO {
            point += (group.boom + (group.anchor - point) * group.pull) * tracking.targets;
            velocity += group.boom_velocity * tracking.targets;
        }
        (point, velocity)
    }
}
