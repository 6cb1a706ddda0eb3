//! The binary blend of two shots.

use crate::math::{Ratio, Real, Turn, Vec2};
use crate::ratio;
use crate::schema::state;
use crate::shot::Shot;

/// Yaws that blend to a unit vector shorter than this are within about 30° of opposite.
const FRAGILE: Ratio = ratio!(0.25);
/// A side is kept in 1024ths of a turn.
const COARSE: u32 = 22;

state! {
    /// The way round that a blend has chosen. A new blend starts with the default, which has not chosen yet.
    #[derive(Copy)]
    pub struct Side {
        /// Its last span of yaw. At first that is nothing, which chooses the shortest way.
        span: i32,
    }
}

impl Side {
    /// The turn that ends where `shortest` does, and is nearest to the last one.
    pub(crate) fn span(self, shortest: Turn) -> Turn {
        let held = Turn::from_bits(i64::from(self.span) << COARSE);
        held + (shortest - held).wrapped()
    }

    /// The way round that is not the shortest.
    pub(crate) fn other(shortest: Turn) -> Self {
        Self::of(if shortest < Turn::ZERO { shortest + Turn::WHOLE } else { shortest - Turn::WHOLE })
    }

    fn of(span: Turn) -> Self {
        Self { span: (span.to_bits() >> COARSE).clamp(i32::MIN.into(), i32::MAX.into()) as i32 }
    }
}

impl Shot {
    /// Blends it toward `to`: it stays as it is at a weight of 0, and becomes `to` at 1. The eye arcs round the target.
    ///
    /// The yaw's unit vector turns along the arc, at a steady rate. Along the chord it would whip through the middle of a
    /// wide blend, and flip sides near half a turn. Keep one `side` for the whole of a blend: the first call chooses the way
    /// round, and later ones hold to it.
    ///
    /// True if the blend is fragile: the two face nearly opposite ways, so a small change would have sent it the other way.
    pub fn blend_toward(&mut self, to: &Self, weight: Ratio, side: &mut Side) -> bool {
        let span = side.span(to.yaw - self.yaw);
        *side = Side::of(span);
        if weight >= Ratio::ONE {
            *self = *to;
            return false;
        }
        if weight <= Ratio::ZERO {
            return false;
        }
        if self.lens.is_flat() || to.lens.is_flat() {
            self.blend_flat_lens(to, weight);
        } else if self.lens.fov_y != to.lens.fov_y {
            // By the frame's height at the target, so that the target's size changes steadily. An eye on its target, as in
            // first person, has no such height.
            let (near, far) = (self.distance.max(Real::ONE), to.distance.max(Real::ONE));
            let height = (near * self.lens.slope()).lerp(far * to.lens.slope(), weight);
            self.lens = self.lens.framing(height, near.lerp(far, weight));
        }
        let ([from_right, from_up], [to_right, to_up]) = (self.screen, to.screen);
        self.target = self.target.lerp(to.target, weight);
        self.screen = [from_right.lerp(to_right, weight), from_up.lerp(to_up, weight)];
        self.distance = self.distance.lerp(to.distance, weight);
        self.yaw += span * weight;
        self.pitch = self.pitch.lerp(to.pitch, weight);
        self.roll += (to.roll - self.roll).wrapped() * weight;
        self.pole = self.pole.slerp(to.pole, weight);
        self.lens.near = self.lens.near.lerp(to.lens.near, weight);
        self.clearance = self.clearance.lerp(to.clearance, weight);
        self.sight = self.sight.lerp(to.sight, weight);
        span.abs() > Turn::QUARTER && chord(span, weight) < FRAGILE
    }

    /// The frame's height at the target changes steadily here too. The result is orthographic only if both are.
    #[cold]
    fn blend_flat_lens(&mut self, to: &Self, weight: Ratio) {
        if self.lens.is_flat() && to.lens.is_flat() && self.lens.fov_y == to.lens.fov_y {
            self.lens.flat_depth = self.lens.flat_depth.lerp(to.lens.flat_depth, weight);
            return;
        }
        let depth = |shot: &Self| {
            let [(_, across), (_, upright)] = shot.screen.map(Turn::sin_cos);
            (shot.distance * across * upright).max(Real::ONE)
        };
        let (near, far) = (depth(self), depth(to));
        let height = self.lens.half_height(near).lerp(to.lens.half_height(far), weight);
        let stays_flat = self.lens.is_flat() && to.lens.is_flat();
        let depth =
            if stays_flat { self.lens.flat_depth.lerp(to.lens.flat_depth, weight) } else { near.lerp(far, weight) };
        self.lens = self.lens.framing(height, depth);
        self.lens.flat_depth = if stays_flat { depth } else { Real::ZERO };
    }
}

/// The length of the weighted sum of two unit vectors that are `span` apart.
fn chord(span: Turn, weight: Ratio) -> Ratio {
    let (sin, cos) = span.sin_cos();
    Vec2::new(weight.rest() + cos * weight, sin * weight).length()
}
