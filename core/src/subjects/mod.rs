//! The first stage: filters what the game reports into what cameras look at.

mod hero;
mod target;
mod trail;

pub use hero::{HeroSettings, Subject};
pub use target::Target;
pub(crate) use trail::Trail;

use crate::frame::Frame;
use crate::input::Input;
use crate::math::{Dt, Point, Ratio, Vec3};
use crate::probe::Probe;
use crate::rig::Rig;
use crate::schema::{settings, state};

settings! {
    /// Which point a camera looks at.
    pub struct Tracking {
        /// How much of the hero's lag it takes: 0 is fixed to the hero, as for aiming.
        lag: Ratio = Ratio::ONE, 0..=1 "";
    }
}

state! {
    /// The hero and the targets, in stage space.
    #[non_exhaustive]
    pub struct Subjects {
        /// The hero.
        pub hero: Subject,
        pub(crate) trail: Trail,
    }
}

impl Subjects {
    pub(crate) fn update(&mut self, input: &Input<'_>, rig: &Rig<'_>, frame: &Frame, probe: &mut Probe<'_>, dt: Dt) {
        self.hero.update(&input.reading.hero, rig.contents(), frame, probe, dt);
        self.trail.update(&self.hero);
    }

    /// The point that a camera looks at, and its velocity.
    pub(crate) fn tracked(&self, tracking: &Tracking) -> (Point, Vec3) {
        let hero = &self.hero;
        (hero.pivot.lerp(hero.lagged, tracking.lag), hero.velocity.lerp(hero.lagged_velocity, tracking.lag))
    }
}
