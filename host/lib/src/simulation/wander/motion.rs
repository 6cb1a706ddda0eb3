//! The hero in one row, and a row's walk along the floor.

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::body::{self, Posture};
use super::{ACCELERATION, DT, Floor};

/// The share of a step's height that the feet make up in a row, as a character controller smooths stairs.
const CLIMB: f64 = 0.3;

#[derive(Clone, Copy)]
pub struct Motion {
    /// The square that the hero is in, or last stood in.
    pub square: u32,
    pub feet: DVec3,
    /// Along the ground, in m/s.
    pub velocity: DVec2,
    pub grounded: bool,
}

impl Motion {
    pub fn at_rest(floor: &Floor, square: u32) -> Self {
        Self { square, feet: floor.point(square), velocity: DVec2::ZERO, grounded: true }
    }

    /// The next row, unless this velocity takes the hero off the floor.
    pub fn walked(&self, floor: &Floor, velocity: DVec2) -> Option<Self> {
        let place = self.feet.xz() + velocity * DT;
        let square = floor.cross(self.square, self.feet.xz(), place)?;
        let level = place.extend(floor.point(square).y).xzy();
        let ground = body::footing(&floor.level, level).map_or(level.y, |ground| ground.height);
        let smoothed = level.with_y(self.feet.y + CLIMB * (ground - self.feet.y));
        // At the square's own height the body is known to fit.
        let posture = if floor.is_low(square) { Posture::Crouched } else { Posture::Upright };
        let fits = (smoothed.y - level.y).abs() < 1e-6 || floor.body.fits_at(&floor.level, smoothed, posture);
        Some(Self { square, feet: if fits { smoothed } else { level }, velocity, grounded: true })
    }

    /// Whether the hero could go on for a row, and then brake to a halt on the floor.
    pub fn can_brake(&self, floor: &Floor) -> bool {
        let halt = self.feet.xz() + self.velocity * (DT + self.velocity.length() / (2.0 * ACCELERATION));
        floor.cross(self.square, self.feet.xz(), halt).is_some()
    }
}
