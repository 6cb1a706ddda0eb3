//! Commands to the cameras that are in play.

use crate::math::{Point, Ratio, Real, Seconds, Turn};
use crate::rig::entries::Modifier;
use crate::schema::{Name, Ref, choice, settings};

choice! {
    /// Over which shoulder a camera looks.
    pub enum ShoulderSide {
        /// The hero stands left of the crosshair.
        Right = "right",
        /// The hero stands right of the crosshair.
        Left = "left",
    }
}

settings! {
    /// Switches a modifier on or off. One that a zone holds on stays on.
    pub struct SwitchModifier {
        /// Which.
        modifier: Ref<Modifier> = Ref::NONE;
        /// Whether it applies.
        on: bool = true;
    }

    /// Points the cameras that the player steers, at once.
    pub struct SetLook {
        /// The new yaw, in the world: 0 looks down -Z, and left is positive.
        yaw: Option<Turn> = None, -360..=360 "degrees";
        /// The new pitch. Down is negative.
        pitch: Option<Turn> = None, -89..=89 "degrees";
    }

    /// Chooses the enemy that cameras with the `lock_on` behaviour frame.
    pub struct Lock {
        /// The name of one of the input's targets; unset lets go.
        target: Option<Name> = None;
    }

    /// Zooms the cameras that have the `zoom` constraint.
    pub struct SetZoom {
        /// How many times larger things look; 1 zooms back out.
        factor: Real = Real::ONE, 1..=100 "";
    }

    /// Swings cameras that have the `reorient` constraint round behind the hero: the way that they face, or else the
    /// way that they move.
    pub struct StartReorient {}

    /// Moves shoulder cameras, now and later, to the other side.
    pub struct SwapShoulder {
        /// The side to go to, if not simply the other.
        side: Option<ShoulderSide> = None;
    }

    /// Turns cameras that have the `hints` constraint toward something for a while. It replaces the last hint.
    pub struct LookHint {
        /// What to look at, in the world.
        point: Point = Point::ORIGIN;
        /// A target to look at instead. The hint rests while the game does not report it.
        target: Option<Name> = None;
        /// How long it lasts; 0 just ends the last hint.
        duration: Seconds = crate::seconds!(3), 0..=86400 "s";
        /// How much of the constraint's speed it uses.
        strength: Ratio = Ratio::ONE, 0..=1 "";
    }
}
