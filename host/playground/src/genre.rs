//! The kind of game that suits a rig.

use dollygrip::Rig;
use dollygrip::core::degrees;
use dollygrip::core::shots::Behaviour;

/// It goes by the rig's first camera.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Genre {
    OnFoot,
    /// The hero is a car.
    Driving,
    /// The hero keeps to the plane of the screen.
    SideOn,
    /// The hero and their mates are all targets.
    Shared,
}

impl Genre {
    pub fn of(rig: &Rig) -> Self {
        let rig = rig.fixed();
        match rig.item(rig.contents().camera, 0).map(|camera| camera.behaviour) {
            Some(Behaviour::Vehicle(_)) => Self::Driving,
            Some(Behaviour::Slider(slider)) if slider.pitch.abs() < degrees!(20) => Self::SideOn,
            Some(Behaviour::GroupShot(_)) => Self::Shared,
            _ => Self::OnFoot,
        }
    }
}
