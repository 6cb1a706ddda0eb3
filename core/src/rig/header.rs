//! The settings by which a camera is chosen and blended to.

use crate::math::{Ratio, Seconds};
use crate::rig::Rig;
use crate::schema::{Label, List, Name, Ref};
use crate::shots::Camera;

/// The first fields of a [`Camera`], which are read without the rest.
#[derive(Clone, Copy)]
pub(crate) struct CameraHeader {
    name: Label,
    pub priority: i32,
    states: List<Name>,
    not_states: List<Name>,
    leads_to: List<Ref<Camera>>,
    never_to: List<Ref<Camera>>,
    pub blend_time: Seconds,
    pub ease_arriving: Ratio,
    pub ease_leaving: Ratio,
}

impl CameraHeader {
    pub fn of(camera: Name, rig: &Rig<'_>) -> Option<Self> {
        const DEFAULT: Camera = Camera::new();
        let mut words = rig.item_words(rig.contents().camera, rig.position::<Camera>(camera)?);
        let mut fields = words.fields(u32::MAX);
        macro_rules! read {
            ($($field:ident)*) => {
                Self { $($field: fields.next().unwrap_or(DEFAULT.$field)),* }
            };
        }
        Some(read!(name priority states not_states leads_to never_to blend_time ease_arriving ease_leaving))
    }

    pub fn leads(&self, next: Name, rig: &Rig<'_>) -> bool {
        next == self.name.name()
            || (self.leads_to.is_empty() || rig.lists(self.leads_to, next)) && !rig.lists(self.never_to, next)
    }

    /// Whether there is such a camera, and it may be shown in this player state.
    pub fn suits(camera: Name, state: Name, rig: &Rig<'_>) -> bool {
        Self::of(camera, rig)
            .is_some_and(|it| (it.states.is_empty() || rig.lists(it.states, state)) && !rig.lists(it.not_states, state))
    }
}
