//! The last few views.

use crate::schema::state;

state! {
    /// The last few views.
    pub struct History {}
}

impl History {
    pub(crate) fn record(&mut self, _: &crate::shots::Pose, _cut: bool, _: crate::math::Dt) {}
}
