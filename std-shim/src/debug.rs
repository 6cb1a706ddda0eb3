//! What a camera is doing, as lines and labels in the engine's space.

use core::cell::RefCell;

use dollygrip_core::debug::{self as fixed, Spy};
pub use dollygrip_core::debug::{Stage, Tone, Topic, Verdict};
use dollygrip_core::math::Real;
use dollygrip_core::shots::Extensions;

use crate::{Camera, Error, Input, Name, Scalar, Space, View, World};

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

impl Camera {
    /// [`Self::update_with`], which also hands `draw` the tick's queries and all that it decided. The result is the same.
    pub fn update_drawing(
        &mut self,
        dt: impl Scalar,
        input: &Input<'_>,
        world: &dyn World,
        extensions: &dyn Extensions,
        draw: impl FnMut(Mark),
    ) -> Result<View, Error> {
        let (space, draw) = (self.space(), RefCell::new(draw));
        let mut sink = |mark| draw.borrow_mut()(Mark::new(mark, &space));
        self.with_fixed(dt, input, |camera, input| {
            let view = camera.update_fixed(input, &Spy::new(world, &sink), extensions)?;
            camera.director().draw_with(&camera.rig().fixed(), input, extensions, &mut sink);
            Ok(view)
        })
    }

    /// [`Self::update_fixed`], which also calls `begin` as each stage begins, for a profiler. The result is the same.
    pub fn update_hooked(
        &mut self,
        input: &dollygrip_core::Input<'_>,
        world: &dyn World,
        extensions: &dyn Extensions,
        begin: impl FnMut(Stage),
    ) -> Result<View, Error> {
        self.with_queued(input, |director, rig, input| {
            director.tick_hooked(&rig.fixed(), input, world, extensions, begin)
        })
    }
}
