//! Debugging and profiling.

use core::cell::RefCell;

use dollygrip_core::debug::Spy;
use dollygrip_core::shots::Extensions;
use dollygrip_core::{Director, World};

use super::Camera;
use crate::debug::{Mark, Stage};
use crate::{Error, Input, Scalar, View};

/// # Debugging and profiling
///
/// These show what the camera is doing, and why. They do not change its path.
impl Camera {
    /// Runs a tick as [`Self::update_with`] does, and hands `draw` lines and labels for its queries and all that it
    /// decided.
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

    /// Runs a tick as [`Self::update_fixed`] does, and calls `begin` as each stage begins, for a profiler.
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

    /// Returns the director, which holds the camera's state and tells which of the rig's cameras are in play, and why.
    pub fn director(&self) -> &Director {
        &self.director
    }
}
