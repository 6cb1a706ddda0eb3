//! Field of view, projection and near plane.

use crate::degrees;
use crate::math::kernel::{divide, wide};
use crate::math::{Ratio, Real, Turn};
use crate::schema::state;

state! {
    /// A perspective lens or an orthographic one.
    ///
    /// An orthographic lens shows at every depth what its field of view takes in at one. So whatever changes the field
    /// of view, as a zoom does, resizes its frame by as much as it would a perspective one's.
    #[derive(Copy)]
    #[non_exhaustive]
    pub struct Lens {
        /// The whole vertical field of view.
        pub fov_y: Turn,
        /// From the eye to the near plane.
        pub near: Real,
        /// That one depth, or 0 for a perspective lens.
        pub(crate) flat_depth: Real,
    }
}

impl Lens {
    /// Half the frame's height at a depth of 1 m.
    pub fn slope(&self) -> Real {
        self.fov_y.half().tan()
    }

    /// With half the frame `height` high at `depth`.
    pub fn framing(self, height: Real, depth: Real) -> Self {
        self.with_fov(Turn::atan2(height, depth) * 2)
    }

    /// With this vertical field of view, held to 1° to 170°.
    pub fn with_fov(self, fov_y: Turn) -> Self {
        Self { fov_y: fov_y.within(degrees!(1), degrees!(170)), ..self }
    }

    /// With this horizontal field of view.
    pub fn with_fov_x(self, fov_x: Turn, aspect: Real) -> Self {
        self.framing(fov_x.half().tan(), aspect)
    }

    /// The whole height of its frame, if it is orthographic.
    pub fn orthographic_height(&self) -> Option<Real> {
        let (sin, cos) = self.is_flat().then(|| self.fov_y.half().sin_cos())?;
        Some(scaled(self.flat_depth, sin, cos) * 2)
    }

    /// Orthographic, with a frame of this whole height.
    pub fn with_orthographic_height(self, height: Real) -> Self {
        let (sin, cos) = self.fov_y.half().sin_cos();
        Self { flat_depth: scaled(height.half(), cos, sin).max(Real::EPSILON), ..self }
    }

    /// The lens of a frame that is drawn between two ticks. A change of projection shows from the tick's start.
    pub(crate) fn between(&self, to: &Self, share: Ratio) -> Self {
        let share = if self.is_flat() == to.is_flat() { share } else { Ratio::ONE };
        let (fov_y, flat_depth) = (self.fov_y.lerp(to.fov_y, share), self.flat_depth.lerp(to.flat_depth, share));
        Self { fov_y, near: self.near.min(to.near), flat_depth }
    }

    /// Whether it is orthographic.
    pub(crate) fn is_flat(&self) -> bool {
        self.flat_depth != Real::ZERO
    }

    /// The depth at which a perspective lens would show things as large as this one shows them at `depth`.
    pub(crate) fn apparent(&self, depth: Real) -> Real {
        if self.is_flat() { self.flat_depth } else { depth }
    }

    /// Half the frame's height at this depth.
    pub(crate) fn half_height(&self, depth: Real) -> Real {
        self.apparent(depth) * self.slope()
    }

    /// From the eye to a corner of the near plane.
    pub(crate) fn corner(&self, aspect: Real) -> Real {
        let height = self.near * self.slope();
        crate::math::Vec3::new(height * aspect, height, self.near).length()
    }
}

/// `length` times `by` over `over`, rounded once, so that a height reads back as it was given.
fn scaled(length: Real, by: Ratio, over: Ratio) -> Real {
    Real::from_bits(divide(wide(length.to_bits(), by.to_bits()), i64::from(over.to_bits()) << 16, 16))
}
