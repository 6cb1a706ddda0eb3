//! The distance and orientation bands, as a region round the target in which the eye may rest.

use crate::math::{Angle, Dir, Point, Quat, Ratio, Real, Turn, Vec3};
use crate::shot::STEEPEST;

/// Nearer the region than this, the eye counts as inside.
const INSIDE: Real = crate::real!(0.001);

/// Limits on the line from the eye to the target.
pub(crate) struct Bands {
    pub target: Point,
    pub pole: Quat,
    pub length: [Real; 2],
    /// The middle, and how far to either side.
    pub yaw: Option<(Angle, Turn)>,
    pub pitch: Option<[Turn; 2]>,
}

impl Bands {
    /// From `eye` to where the bands hold: along the boom for the distance, then round the target for the orientation.
    pub fn correction(&self, eye: Point) -> Vec3 {
        let ([shortest, longest], sight) = (self.length, self.target - eye);
        let (mut ahead, length) = sight.split().unwrap_or((-Dir::BACK, Real::ZERO));
        if self.yaw.is_some() || self.pitch.is_some() {
            let local = if self.pole == Quat::IDENTITY { ahead } else { self.pole.inverse() * ahead };
            let (yaw, pitch) = (local.yaw(), local.pitch());
            let held_yaw = self.yaw.map_or(yaw, |(middle, half)| middle + (yaw - middle).limited(half));
            let held_pitch = self.pitch.map_or(pitch, |[low, high]| pitch.within(low, high).limited(STEEPEST));
            if (held_yaw, held_pitch) != (yaw, pitch) {
                ahead = self.pole * Dir::looking(held_yaw, held_pitch);
            }
        }
        let correction = sight - ahead * length.within(shortest, longest);
        if correction.exceeds(INSIDE) { correction } else { Vec3::ZERO }
    }

    /// How badly an eye at `eye` breaks them, and then how far it is from the middle of the distance band.
    pub fn cost(&self, eye: Point) -> (Real, Real) {
        let [shortest, longest] = self.length;
        (self.correction(eye).length(), (eye.distance(self.target) - shortest.lerp(longest, Ratio::HALF)).abs())
    }
}
