//! The live camera's settings, kept so that they are not read from the rig in each tick.

use crate::rig::Rig;
use crate::schema::Name;
use crate::shots::Camera;

/// A copy of one camera's settings. It is no part of a director's state: any copy gives the same tick.
#[derive(Clone, Debug, Default)]
pub(crate) struct LiveSettings(Option<Camera>);

impl LiveSettings {
    /// The settings of the camera of this name. Call [`Self::forget`] when the rig changes.
    pub fn of(&mut self, camera: Name, rig: &Rig<'_>) -> Option<&Camera> {
        if self.0.as_ref().is_none_or(|kept| kept.name.name() != camera) {
            self.0 = None;
            rig.with_camera(camera, |settings| self.0 = Some(*settings));
        }
        self.0.as_ref()
    }

    pub fn forget(&mut self) {
        self.0 = None;
    }
}

impl PartialEq for LiveSettings {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl crate::schema::Initial for LiveSettings {
    const INITIAL: Self = Self(None);
}
