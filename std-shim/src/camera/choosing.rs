//! Choosing what is shown.

use dollygrip_core::input::{NextBlend, Play, Release, Request, Stop, SwitchModifier, SwitchZone};

use super::Camera;
use crate::convert::{Scalar, seconds};
use crate::{Error, Mention};

/// # Choosing what is shown
///
/// A rig names several cameras, and picks among those that its zones and the game ask for. Each of these queues a
/// command, which takes effect with the next tick. A name that the rig lacks is an error.
impl Camera {
    /// Asks for one of the rig's cameras, until it is released or finishes.
    ///
    /// Asking again for one that is already requested makes it the newest request.
    pub fn request(&mut self, camera: impl Into<Mention>) -> Result<(), Error> {
        self.command(Request::new().camera(self.entry(camera)?))
    }

    /// Asks for one of the rig's cameras for `duration` seconds.
    pub fn request_for(&mut self, camera: impl Into<Mention>, duration: impl Scalar) -> Result<(), Error> {
        self.command(Request::new().camera(self.entry(camera)?).duration(seconds("duration", duration.into())?))
    }

    /// Asks for one of the rig's cameras for a combat move, until it is released or finishes.
    pub fn request_combat(&mut self, camera: impl Into<Mention>) -> Result<(), Error> {
        self.command(Request::new().camera(self.entry(camera)?).combat(true))
    }

    /// Withdraws the request for a camera.
    pub fn release(&mut self, camera: impl Into<Mention>) -> Result<(), Error> {
        self.command(Release::new().camera(self.entry(camera)?))
    }

    /// Makes the next change of camera take `time` seconds, whatever the rig says. A time of 0 cuts.
    pub fn next_blend(&mut self, time: impl Scalar) -> Result<(), Error> {
        self.command(NextBlend::new().time(seconds("the blend's time", time.into())?))
    }

    /// Plays one of the rig's sequences of shots from its start.
    pub fn play(&mut self, sequence: impl Into<Mention>) -> Result<(), Error> {
        self.command(Play::new().sequence(self.entry(sequence)?))
    }

    /// Stops the sequence that is playing, and blends back to the game's own camera.
    pub fn stop(&mut self) {
        self.queue(Stop::new());
    }

    /// Switches one of the rig's zones on or off.
    pub fn switch_zone(&mut self, zone: impl Into<Mention>, on: bool) -> Result<(), Error> {
        self.command(SwitchZone::new().zone(self.entry(zone)?).on(on))
    }

    /// Eases one of the rig's modifiers in or out.
    pub fn switch_modifier(&mut self, modifier: impl Into<Mention>, on: bool) -> Result<(), Error> {
        self.command(SwitchModifier::new().modifier(self.entry(modifier)?).on(on))
    }
}
