//! Ticks at a fixed rate, from frames at any.

use crate::Error;
use crate::convert::{Scalar, checked};

/// The most time that one frame catches up on, unless a tick is longer.
const MOST_CATCH_UP: f64 = 0.25;
/// Of a tick: a frame of exactly one tick may be reported a rounding short.
const SLACK: f64 = 1e-6;

/// Turns the time that frames take into a number of ticks to run and a place between the last two to draw.
///
/// ```
/// use dollygrip::{Camera, Clock, Input, OpenSpace, Rig};
///
/// let (mut camera, mut clock) = (Camera::new(Rig::third_person()), Clock::new(60.0)?);
/// // each frame
/// camera.add_mouse([0.5, 0.0])?;
/// let frame = clock.advance(1.0 / 144.0)?;
/// for _ in 0..frame.ticks {
///     // step the game, and then
///     camera.update(clock.step(), &Input::new([0.0, 0.0, 0.0]), &OpenSpace)?;
/// }
/// let view = camera.sample(frame.alpha, &OpenSpace)?;
/// # assert!((view.forward::<f64>()[0] - 0.5f64.to_radians() * 15f64.to_radians().cos()).abs() < 1e-6);
/// # Ok::<(), dollygrip::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    hz: f64,
    /// Ticks that are due, and the part of the next.
    owed: f64,
}

/// What one frame has to do.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Frame {
    /// How many ticks to run.
    pub ticks: u32,
    /// Where to draw, from 0 at the start of the last tick to 1 at its end.
    pub alpha: f64,
    /// Seconds that were dropped, because catching up on them would make the next frame late too.
    pub dropped: f64,
}

impl Clock {
    /// At 4 to 10,000 ticks a second. The first frame always has a tick, so that there is something to draw.
    pub fn new(hz: impl Scalar) -> Result<Self, Error> {
        Ok(Self { hz: checked("the tick rate", hz.into(), [4.0, 1e4])?, owed: 1.0 })
    }

    /// The seconds in a tick.
    pub fn step(&self) -> f64 {
        1.0 / self.hz
    }

    /// Adds the seconds that a frame took.
    pub fn advance(&mut self, dt: impl Scalar) -> Result<Frame, Error> {
        let dt = checked("dt", dt.into(), [0.0, 1e7])?;
        let kept = dt.min(MOST_CATCH_UP);
        let owed = self.owed + kept * self.hz;
        let ticks = (owed + SLACK) as u32;
        self.owed = owed - f64::from(ticks);
        Ok(Frame { ticks, alpha: self.owed.max(0.0), dropped: dt - kept })
    }
}
