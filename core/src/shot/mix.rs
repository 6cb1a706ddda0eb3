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
    /// The way round that a blend has chosen.
    #[derive(Copy)]
    pub(crate) struct Side {
        /// Its last span of yaw. At first that is nothing, which chooses the shortest way.
        span: i16,
    }
}

impl Side {
    /// The turn that ends where `shortest` does, and is nearest to the last one.
    pub fn span(self, shortest: Turn) -> Turn {
        let held = Turn::from_bits(i64::from(self.span) << COARSE);
        held + (shortest - held).wrapped()
    }

    /// The way round that is not the shortest.
    pub fn other(shortest: Turn) -> Self {
        Self::of(if shortest < Turn::ZERO { shortest + Turn::WHOLE } else { shortest - Turn::WHOLE })
    }

    fn of(span: Turn) -> Self {
        Self { span: (span.to_bits() >> COARSE).clamp(i16::MIN.into(), i16::MAX.into()) as i16 }
    }
}

/// Leaves `shot` as it is at a weight of 0, and makes it `to` at 1. Says whether the blend is fragile.
///
/// The yaw's unit vector turns along the arc on the `side` that the first call chooses, at a steady rate. Along the
/// chord it would whip through the middle of a wide blend, and flip sides near half a turn.
pub(crate) fn mix(shot: &mut Shot, to: &Shot, weight: Ratio, side: &mut Side) -> bool {
    let span = side.span(to.yaw - shot.yaw);
    *side = Side::of(span);
    if weight >= Ratio::ONE {
        *shot = *to;
        return false;
    }
    if weight <= Ratio::ZERO {
        return false;
    }
    if shot.lens.fov_y != to.lens.fov_y {
        // By the frame's height at the target, so that the target's size changes steadily. An eye on its target, as in
        // first person, has no such height.
        let (near, far) = (shot.distance.max(Real::ONE), to.distance.max(Real::ONE));
        let height = (near * shot.lens.slope()).lerp(far * to.lens.slope(), weight);
        shot.lens = shot.lens.framing(height, near.lerp(far, weight));
    }
    let ([from_right, from_up], [to_right, to_up]) = (shot.screen, to.screen);
    shot.target = shot.target.lerp(to.target, weight);
    shot.screen = [from_right.lerp(to_right, weight), from_up.lerp(to_up, weight)];
    shot.distance = shot.distance.lerp(to.distance, weight);
    shot.yaw += span * weight;
    shot.pitch = shot.pitch.lerp(to.pitch, weight);
    shot.roll += (to.roll - shot.roll).wrapped() * weight;
    shot.pole = shot.pole.slerp(to.pole, weight);
    shot.lens.near = shot.lens.near.lerp(to.lens.near, weight);
    shot.clearance = shot.clearance.lerp(to.clearance, weight);
    shot.sight = shot.sight.lerp(to.sight, weight);
    span.abs() > Turn::QUARTER && chord(span, weight) < FRAGILE
}

/// The length of the weighted sum of two unit vectors that are `span` apart.
fn chord(span: Turn, weight: Ratio) -> Ratio {
    let (sin, cos) = span.sin_cos();
    Vec2::new(weight.rest() + cos * weight, sin * weight).length()
}
