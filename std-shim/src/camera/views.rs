//! Drawing between ticks.

use dollygrip_core::World;
use dollygrip_core::math::{Dir, Ratio};

use super::Camera;
use crate::convert::{Scalar, narrowed, ratio, seconds};
use crate::{Error, View};

/// # Drawing between ticks
///
/// A game that ticks at a fixed rate asks for a view in each frame that it draws. None of these changes the camera.
impl Camera {
    /// Returns the view at `alpha` of the way through the last tick, from 0 to 1. It never spans a cut.
    ///
    /// Before the first tick there is nothing to draw. After a refused tick pass 1, so as not to show the last one
    /// again.
    pub fn sample(&self, alpha: impl Scalar, world: &dyn World) -> Result<View, Error> {
        Ok(self.sample_fixed(ratio("alpha", alpha.into(), [-0.5, 1.5])?, world))
    }

    /// Returns a view as [`Self::sample`] does, and also keeps it clear of doors and lifts that are drawn between
    /// ticks.
    ///
    /// Give it a `world` in which those are where this frame draws them, rather than where the last tick left them. It
    /// takes one more sweep.
    pub fn sample_as_drawn(&self, alpha: impl Scalar, world: &dyn World) -> Result<View, Error> {
        let share = ratio("alpha", alpha.into(), [-0.5, 1.5])?;
        Ok(View::new(self.director.sample_as_drawn(&self.rig.fixed(), share, self.mouse, world), self.space))
    }

    /// Returns a view as [`Self::sample`] does, for a share of the tick that is already in fixed point.
    pub fn sample_fixed(&self, share: Ratio, world: &dyn World) -> View {
        View::new(self.director.sample(&self.rig.fixed(), share, self.mouse, world), self.space)
    }

    /// Returns the view of the last tick that succeeded.
    pub fn view(&self) -> View {
        View::new(self.director.view(&self.rig.fixed()), self.space)
    }

    /// Tells whether the camera has run a tick. Until it has, there is no view to draw.
    pub fn has_ticked(&self) -> bool {
        self.director.has_ticked()
    }

    /// Returns the mean position and forward direction over the last `window` seconds, without shake.
    ///
    /// The window may be up to 0.5 s. Before the first tick the result is `None`.
    pub fn average_view<S: Scalar>(&self, window: impl Scalar) -> Result<Option<[[S; 3]; 2]>, Error> {
        let frame = self.director.frame();
        Ok(self.director.history().average(seconds("window", window.into())?).map(|past| {
            let forward = frame.outward() * Dir::looking(past.yaw, past.pitch);
            [self.space.point_out(frame.to_world(past.eye)), self.space.dir_out(forward)].map(narrowed)
        }))
    }
}
