//! Checks every tick of a director against a model in `f64`, and drives a rig to find a tick that differs.
//!
//! ```
//! use dollygrip::check::Fuzzer;
//! use dollygrip::{OpenSpace, Rig};
//!
//! let bytes = [7; 60]; // from a fuzzer, or from proptest
//! let fuzzer = Fuzzer::new(Rig::third_person());
//! fuzzer.run(&bytes, &OpenSpace, &())?;
//! # Ok::<(), dollygrip::check::Finding>(())
//! ```

mod bookkeeping;
mod finding;
mod fuzzer;
mod metered;
mod model;
mod motion;
mod numbers;
mod reach;
mod script;
mod tick;

use dollygrip_core::shots::Extensions;
use dollygrip_core::{Director, Input, Rig, View, World};
pub use finding::{Finding, Rule};
pub use fuzzer::Fuzzer;
pub use reach::Reach;
pub use script::{Action, Step};

use self::metered::Metered;
use self::model::Model;
use self::motion::Motion;
use self::tick::{Settings, Tick};

/// A director that is checked as it ticks.
#[derive(Default)]
pub struct Checker {
    director: Director,
    settings: Settings,
    last: Option<View>,
    next_event: u32,
    model: Model,
    motion: Motion,
    reach: Reach,
    distrusts_world: bool,
}

impl Checker {
    /// With a director that has not ticked.
    pub fn new() -> Self {
        Self::default()
    }

    /// For a world whose answers may contradict each other. It then does not check that the eye is in no solid.
    #[must_use]
    pub fn distrusting_the_world(self) -> Self {
        Self { distrusts_world: true, ..self }
    }

    /// Its director.
    pub fn director(&self) -> &Director {
        &self.director
    }

    /// What its ticks have reached so far.
    pub fn reach(&self) -> &Reach {
        &self.reach
    }

    /// Runs one tick, and gives its view or the first rule that it breaks. After a finding, start a new checker.
    pub fn tick(
        &mut self,
        rig: &Rig<'_>,
        input: &Input<'_>,
        world: &dyn World,
        extensions: &dyn Extensions,
    ) -> Result<View, Finding> {
        let metered = Metered::new(world);
        let edited = self.settings.adopt(rig, self.director.shares().map(|(camera, _)| camera));
        let view = self.director.tick_with(rig, input, &metered, extensions);
        if self.last.as_ref().is_some_and(|last| last.tick == view.tick) {
            return Ok(view);
        }
        let tick =
            &Tick::new(rig, &self.settings, input, &self.director, (self.last.as_ref(), &view), &metered, edited);
        bookkeeping::check(tick, &mut self.next_event)?;
        self.model.check(tick)?;
        self.motion.check(tick, Some(world).filter(|_| !self.distrusts_world))?;
        self.reach.note(tick, &self.model);
        self.last = Some(view.clone());
        Ok(view)
    }
}
