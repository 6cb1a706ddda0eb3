//! How a tick's queries are shared between the cameras and the guard.

use super::cylinder::SURFACES;
use crate::math::Dt;
use crate::probe::{Budget, QueryAccount};
use crate::rig::Contents;

/// The most queries that a tick makes beyond the rig's budget, unless that sets a `tick_cap`. The guard may also use what
/// the cameras leave of the budget.
pub const MOST_HARD_QUERIES: u32 = 20;
/// Where queries run short, these are kept back for each step and all that follow it: the guard as a whole, moving
/// the eye, making sure that it is in no solid, a cut, and what follows it: the watch for oncoming walls, and the overlay.
const KEPT_FOR_GUARD: u32 = 12;
pub(super) const KEPT_FOR_MOVING: u32 = 8;
pub(super) const KEPT_FOR_CHECKING: u32 = 6;
pub(super) const KEPT_FOR_CUTTING: u32 = 5;
pub(super) const KEPT_FOR_OVERLAY: u32 = 2;

impl Contents {
    /// The account of a tick that has not made any query yet.
    pub(crate) fn open_account(&self, dt: Dt) -> QueryAccount {
        let mut account = QueryAccount::new(self.most_queries(), dt);
        account.keep_back(KEPT_FOR_GUARD);
        account
    }

    /// What the cap and the guard's cylinder leave of the budget for the cameras.
    pub(crate) fn cameras_budget(&self) -> Budget {
        let per_tick = self.budget.per_tick.min(self.most_queries().saturating_sub(KEPT_FOR_GUARD));
        self.budget.per_tick(per_tick.saturating_sub(if self.guard.cylinder.is_some() { 2 * SURFACES } else { 0 }))
    }

    fn most_queries(&self) -> u32 {
        self.budget.tick_cap.unwrap_or(self.budget.per_tick.saturating_add(MOST_HARD_QUERIES))
    }
}
