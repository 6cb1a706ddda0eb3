//! What a designer places to guide the eye: attractors, repulsors and charges, doorways and flows.

mod doorway;
mod field;
mod flow;

pub use doorway::Doorway;
pub use field::{Effect, Field, Form, Trigger};
pub use flow::{Arrow, Flow};

use crate::frame::Frame;
use crate::input::{Input, Target};
use crate::math::{Point, Rigid};
use crate::rig::Rig;
use crate::schema::Name;
use crate::subjects::Subject;

/// What fields, doorways and flows are placed by and respond to.
pub(crate) struct Site<'a> {
    pub rig: &'a Rig<'a>,
    pub frame: &'a Frame,
    pub input: &'a Input<'a>,
    pub hero: &'a Subject,
}

impl Site<'_> {
    /// Where something at `centre` is in stage space, and how its axes are turned. One that `rides` on a target is
    /// measured from that target, and is nowhere while the game does not list it.
    pub fn place(&self, centre: Point, rides: Option<Name>) -> Option<Rigid> {
        let Some(name) = rides else {
            return Some(Rigid { position: self.frame.rig_point(centre), rotation: self.frame.inward() });
        };
        let Target { position, rotation, .. } = self.frame.target(name, self.input)?;
        Some(Rigid { position: position + rotation * (centre - Point::ORIGIN), rotation })
    }
}
