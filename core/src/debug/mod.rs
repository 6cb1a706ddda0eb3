//! What a camera is doing and why, as plain data that any engine can draw.
//!
//! [`Director::draw`](crate::director::DirectorOf::draw) and [`verdicts`](crate::director::DirectorOf::verdicts) only
//! read a director, and a [`Spy`] only passes answers on. So none of them can change a hash, or costs a tick anything
//! when it is not called.

pub(crate) mod layout;
mod pen;
mod spy;

pub(crate) use layout::draw_rig;
pub use pen::Pen;
pub use spy::Spy;

use crate::math::{Point, Real};
use crate::schema::{Name, choice};

choice! {
    /// A stage of the tick.
    pub enum Stage {
        /// Commands, the reference frame, the hero and the targets.
        Subjects = "subjects",
        /// Zones, submissions and timers.
        Select = "select",
        /// Behaviours, constraints, motion controllers and fade hints.
        Shots = "shots",
        /// The blend tree.
        Blend = "blend",
        /// The guard.
        Guard = "guard",
        /// Shake and kicks.
        Overlay = "overlay",
        /// The movement basis and the result.
        View = "view",
    }
}

choice! {
    /// What a mark is about.
    pub enum Topic {
        /// Each ray and sweep: good as far as it was free, and bad beyond.
        Queries = "queries",
        /// Zones, good while the hero is inside. Their labels carry their weights.
        Zones = "zones",
        /// Rails and their knots.
        Rails = "rails",
        /// Fields, flows, doorways and rooms.
        Fields = "fields",
        /// The hero, their trail, and each target with its logical position. Labels carry their weights.
        Targets = "targets",
        /// The safe zone, on screen.
        SafeZone = "safe_zone",
        /// The cone's rays as a disc on screen: a ring for each, larger with its weight, and bad if it hit.
        Cone = "cone",
        /// What the movement stick means, good while that is retained, and the way that it asks for.
        Stick = "stick",
        /// Where the look-ahead has moved the frame to.
        LookAhead = "look_ahead",
        /// The pose after each stage: each camera's shot labelled with its share, then the blend, the guard and the view.
        Poses = "poses",
        /// What a game's own stages draw.
        Custom = "custom",
    }
}

choice! {
    /// How to colour a mark.
    pub enum Tone {
        /// Idle, or there for reference.
        Faint = "faint",
        /// Neither good nor bad.
        Plain = "plain",
        /// Clear, active or final.
        Good = "good",
        /// Blocked or corrected.
        Bad = "bad",
    }
}

choice! {
    /// Why a submitted camera is shown, or is not.
    pub enum Verdict {
        /// It is the first that passed the filters.
        Won = "won",
        /// It is averaged with the winner.
        Averaged = "averaged",
        /// It won, but has handed over while its boom is squeezed.
        HandedOver = "handed_over",
        /// The live camera may not lead to it.
        Forbidden = "forbidden",
        /// It does not suit the player's state.
        WrongState = "wrong_state",
        /// The winner has a higher priority, or this is the default camera.
        Outranked = "outranked",
        /// The winner has the same priority, and is newer or comes first in the rig.
        Older = "older",
        /// It needs sight of the hero, and has none or has not had it back for long enough.
        NoSight = "no_sight",
    }
}

/// One thing to draw.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mark {
    /// What it is about.
    pub topic: Topic,
    /// How to colour it.
    pub tone: Tone,
    /// What it is.
    pub figure: Figure,
}

/// A line or a label. Spheres, boxes and frustums come as lines.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure {
    /// A line between two points of the world.
    Line([Point; 2]),
    /// A line between two places on screen, each from -1 to 1, right and up.
    ScreenLine([[Real; 2]; 2]),
    /// A name and a number to write at a point of the world.
    Label {
        /// Where.
        at: Point,
        /// Of the zone, rail, target or camera.
        name: Name,
        /// Its weight or share.
        value: Real,
    },
}
