//! What a designer places to guide the eye: attractors, repulsors and charges, doorways and flows.

mod doorway;
mod field;
mod flow;
mod shift;

pub use doorway::Doorway;
pub use field::{Effect, Field, Form, Trigger};
pub use flow::{Arrow, Flow};
pub(crate) use shift::{Rank, Shift};

use crate::frame::Frame;
use crate::input::Input;
use crate::math::{Point, Rigid};
use crate::schema::Name;

/// Where something at `centre` is in stage space, and how its axes are turned. One that `rides` on a target is measured
/// from that target, and is nowhere while the game does not list it.
pub(crate) fn placed(centre: Point, rides: Option<Name>, frame: &Frame, input: &Input<'_>) -> Option<Rigid> {
    let Some(name) = rides else {
        return Some(Rigid { position: frame.rig_point(centre), rotation: frame.inward() });
    };
    let (position, rotation) = input.staged_target(name, frame).map(|target| (target.position, target.rotation))?;
    Some(Rigid { position: position + rotation * (centre - Point::ORIGIN), rotation })
}
