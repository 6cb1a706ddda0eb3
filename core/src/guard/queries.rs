//! How a tick's queries are shared between the cameras and the guard.

use super::cylinder::SURFACES;
use crate::math::Dt;
use crate::probe::{Budget, QueryAccount};
use crate::rig::Contents;

/// The most queries that a tick makes beyond the rig's budget. The guard may also use what the cameras leave of the budget.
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

    /// What the cap and the guard's cylinder leave of the budget for the cameras. The guard made `guards` queries in
    /// the last tick, and is likely to need as many again.
    pub(crate) fn cameras_budget(&self, guards: u32) -> Budget {
        let per_tick =
            self.budget.tick_cap.map_or(u32::MAX, |cap| cap.saturating_sub(guards)).min(self.budget.per_tick);
        self.budget.per_tick(per_tick.saturating_sub(if self.guard.cylinder.is_some() { 2 * SURFACES } else { 0 }))
    }

    fn most_queries(&self) -> u32 {
        let most = self.budget.per_tick.saturating_add(MOST_HARD_QUERIES);
        self.budget.tick_cap.map_or(most, |cap| cap.saturating_add(KEPT_FOR_GUARD).min(most))
    }
}
