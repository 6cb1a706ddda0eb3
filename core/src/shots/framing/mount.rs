//! An eye with momentum.

use crate::math::{Dt, HalfLife, Point, Real, Vec3};
use crate::schema::state;

state! {
    #[derive(Copy)]
    pub(crate) struct Mount {
        pub eye: Point,
        pub velocity: Vec3,
    }
}

/// How an eye closes on its goal.
#[derive(Clone, Copy)]
pub(crate) struct Pace {
    pub half_life: HalfLife,
    pub acceleration: Real,
}

impl Mount {
    /// Closes `gap`. It need not brake for a goal that moves at about `drift`, and so keeps up with a fall.
    pub fn chase(&mut self, mut gap: Vec3, drift: Vec3, pace: Pace, dt: Dt) {
        if gap == Vec3::ZERO && self.velocity == Vec3::ZERO {
            return;
        }
        let speed = drift.length();
        for step in dt.steps() {
            let wanted = gap.split().map_or(Vec3::ZERO, |(way, length)| {
                // The gap is as of the tick's end. Taken at its middle, the eye trails alike at any tick rate.
                let length = (length - drift.along(way).max(Real::ZERO) * dt.half()).max(Real::ZERO);
                way * (length * pace.half_life.closed(step) / step).min(length.times(pace.acceleration).sqrt() + speed)
            });
            self.velocity = self.velocity.toward(wanted, (pace.acceleration * step).max(Real::EPSILON * 2));
            (self.eye, gap) = (self.eye.advanced(self.velocity, step), gap - self.velocity * step);
        }
    }
}
