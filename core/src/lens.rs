//! Field of view and near plane.

use crate::degrees;
use crate::math::{Real, Turn};
use crate::schema::state;

state! {
    /// A perspective lens.
    #[derive(Copy)]
    #[non_exhaustive]
    pub struct Lens {
        /// The whole vertical field of view.
        pub fov_y: Turn,
        /// From the eye to the near plane.
        pub near: Real,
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

    /// From the eye to a corner of the near plane.
    pub(crate) fn corner(&self, aspect: Real) -> Real {
        let height = self.near * self.slope();
        crate::math::Vec3::new(height * aspect, height, self.near).length()
    }
}
