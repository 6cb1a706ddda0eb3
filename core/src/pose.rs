//! An eye and the way that it looks.

use crate::lens::Lens;
use crate::math::{Angle, Dir, Point, Quat, Real, Turn, YawPitch};
use crate::schema::state;

state! {
    /// An eye and the way that it looks, in stage space.
    #[derive(Copy)]
    #[non_exhaustive]
    pub struct Pose {
        /// Where it is.
        pub eye: Point,
        /// As in a shot.
        pub yaw: Angle,
        /// As in a shot.
        pub pitch: Turn,
        /// As in a shot.
        pub roll: Turn,
        /// As in a shot.
        pub pole: Quat,
        /// The lens.
        pub lens: Lens,
    }
}

impl Pose {
    /// Its rotation.
    pub fn rotation(&self) -> Quat {
        self.pole * Quat::from_angles(self.yaw, self.pitch, self.roll)
    }

    /// The same eye with `turn` taken off its yaw and pitch.
    pub(crate) fn turned_back(&self, turn: YawPitch) -> Self {
        Self { yaw: self.yaw - turn.yaw, pitch: self.pitch - turn.pitch, ..*self }
    }

    /// The way that it looks.
    pub fn forward(&self) -> Dir {
        self.pole * Dir::looking(self.yaw, self.pitch)
    }

    /// The yaw and pitch of that direction, about the true vertical.
    pub fn heading(&self) -> (Angle, Turn) {
        if self.pole == Quat::IDENTITY {
            return (self.yaw, self.pitch);
        }
        let axes = self.rotation().axes();
        // The frame's right gives the way ahead even looking straight down. Only a frame on its side needs the sight.
        let on_its_side = axes.right.y.abs().to_real().ramp(crate::real!(0.9), Real::ONE);
        let ahead = (axes.right * Real::ONE).yawed(Turn::QUARTER) + axes.forward() * on_its_side.to_real();
        (ahead.yaw(), axes.forward().pitch())
    }
}
