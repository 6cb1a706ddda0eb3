//! Cubic curves through values, which never overshoot them.

use crate::math::{Coord, Ratio, Real};

/// From one value to the next.
#[derive(Clone, Copy, Default)]
pub(crate) struct CubicSpan {
    pub rise: Coord,
    pub run: Real,
}

impl CubicSpan {
    pub fn slope(&self) -> Real {
        if self.run > Real::ZERO { self.rise.to_real() / self.run } else { Real::ZERO }
    }

    /// The slope where this span meets the next: that of the chord over both, held to three times the gentler one's,
    /// which keeps both monotonic (Fritsch and Carlson).
    pub fn slope_into(&self, next: &Self) -> Real {
        let (before, after) = (self.slope(), next.slope());
        if (before < Real::ZERO) != (after < Real::ZERO) {
            return Real::ZERO;
        }
        Self { rise: self.rise + next.rise, run: self.run + next.run }
            .slope()
            .limited(before.abs().min(after.abs()) * 3)
    }

    /// How far it has risen at `share` of the run, with these slopes at its ends.
    pub fn hermite(&self, slopes: [Real; 2], share: Ratio) -> Coord {
        let ([start, end], bulge) = (slopes.map(|slope| Coord::from(slope * self.run)), share * share.rest());
        self.rise * share.smooth() + start * (bulge * share.rest()) - end * (bulge * share)
    }
}
