//! Commands that choose cameras.

use crate::math::Seconds;
use crate::rig::entries::{Camera, Sequence, Zone};
use crate::schema::{Ref, settings};

settings! {
    /// Submits a camera until it is released, runs out or finishes. Asking again renews the duration, and brings
    /// it in front of others of its priority.
    pub struct Request {
        /// Which.
        camera: Ref<Camera> = Ref::NONE;
        /// Whether a combat move is asking, rather than a script.
        combat: bool = false;
        /// How long it stays submitted, if not until it is released.
        duration: Option<Seconds> = None, 0..=86400 "s";
    }

    /// Withdraws a request.
    pub struct Release {
        /// For which camera.
        camera: Ref<Camera> = Ref::NONE;
    }

    /// Overrides the length of the next blend, whatever the rig says.
    pub struct NextBlend {
        /// How long it takes; 0 cuts.
        time: Seconds = Seconds::ZERO, 0..=600 "s";
    }

    /// Switches a zone on or off.
    pub struct SwitchZone {
        /// Which.
        zone: Ref<Zone> = Ref::NONE;
        /// Whether it submits anything.
        on: bool = true;
    }

    /// Plays a sequence from its start, in place of any that is playing.
    pub struct Play {
        /// Which.
        sequence: Ref<Sequence> = Ref::NONE;
    }

    /// Stops the sequence that is playing, as when the player skips it.
    pub struct Stop {
        /// How long the blend back to play takes, if not the sequence's `blend_out`; 0 cuts.
        blend: Option<Seconds> = None, 0..=600 "s";
    }
}
