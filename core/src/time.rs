//! The two clocks of a tick.

use crate::math::{Dt, Ratio};

/// How long a tick is, in the game and on the wall clock.
#[derive(Clone, Copy)]
pub(crate) struct TickTime {
    pub dt: Dt,
    pub real_dt: Dt,
}

impl TickTime {
    /// The time in which the eye keeps clear of walls. In slow motion it is the wall clock's, as the stick's is.
    pub fn eye_dt(self) -> Dt {
        self.dt.max(self.real_dt)
    }

    /// `dt / real_dt`, at most 1: below 1 in slow motion.
    pub fn pace(self) -> Ratio {
        if self.dt >= self.real_dt { Ratio::ONE } else { self.dt.share_of(self.real_dt) }
    }
}
