//! What a camera is doing, as lines and labels in the engine's space.
//!
//! [`Camera::update_drawing`](crate::Camera::update_drawing) gives them.

use dollygrip_core::debug as fixed;
pub use dollygrip_core::debug::{Stage, Tone, Topic, Verdict};
use dollygrip_core::math::Real;

use crate::{Name, Space};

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
#[non_exhaustive]
pub enum Figure {
    /// A line between two points of the world.
    Line([[f64; 3]; 2]),
    /// A line between two places on screen, each from -1 to 1, right and up.
    ScreenLine([[f64; 2]; 2]),
    /// A name and a number to write at a point of the world.
    Label {
        /// Where.
        at: [f64; 3],
        /// Of the zone, rail, target or camera.
        name: Name,
        /// Its weight or share.
        value: f64,
    },
}

impl Mark {
    /// One of the core's marks in floats.
    pub fn new(mark: fixed::Mark, space: &Space) -> Self {
        let number = |real: Real| real.0.to_num();
        let figure = match mark.figure {
            fixed::Figure::Line(ends) => Figure::Line(ends.map(|end| space.point_out(end))),
            fixed::Figure::ScreenLine(ends) => Figure::ScreenLine(ends.map(|end| end.map(number))),
            fixed::Figure::Label { at, name, value } => {
                Figure::Label { at: space.point_out(at), name, value: number(value) }
            }
        };
        Self { topic: mark.topic, tone: mark.tone, figure }
    }
}
