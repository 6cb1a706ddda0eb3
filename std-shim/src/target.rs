//! Named things besides the hero, in floats.

use dollygrip_core::{Name, subjects};

use crate::convert::{Scalar, checked, real, widened};
use crate::{Error, Space};

/// An enemy, a joint, a reticle or any other named thing that cameras may frame or follow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    name: Name,
    pub(crate) position: [f64; 3],
    rotation: [f64; 4],
    radius: Option<f64>,
    weight: f64,
    tier: u8,
    joint: [f64; 2],
}

impl Target {
    /// A sphere of half a metre's radius, with a weight of 1, in tier 0.
    pub fn new<S: Scalar>(name: impl Into<Name>, position: impl Into<[S; 3]>) -> Self {
        Self {
            name: name.into(),
            position: widened(position),
            rotation: [0.0, 0.0, 0.0, 1.0],
            radius: None,
            weight: 1.0,
            tier: 0,
            joint: [0.0; 2],
        }
    }

    /// How it is turned: x, y, z and w. Its front is the engine's forward axis, such as +Z in Unity. In a rig, whatever
    /// is measured from a target has -Z to that front, +X to its right and +Y to its top.
    #[must_use]
    pub fn rotation<S: Scalar>(self, rotation: impl Into<[S; 4]>) -> Self {
        Self { rotation: widened(rotation), ..self }
    }

    /// The radius of its sphere.
    #[must_use]
    pub fn radius(self, radius: impl Scalar) -> Self {
        Self { radius: Some(radius.into()), ..self }
    }

    /// How much it counts. At 0 it is never framed, but things can still ride on it.
    #[must_use]
    pub fn weight(self, weight: impl Scalar) -> Self {
        Self { weight: weight.into(), ..self }
    }

    /// Where not everything fits in the frame, higher tiers win. The hero's is 100 unless the rig says otherwise.
    #[must_use]
    pub fn tier(self, tier: u8) -> Self {
        Self { tier, ..self }
    }

    /// Damps an animated joint. The sphere that is framed holds still while the joint is within `inner` of its centre,
    /// and is never further from it than `outer`.
    #[must_use]
    pub fn joint<S: Scalar>(self, inner: S, outer: S) -> Self {
        Self { joint: [inner.into(), outer.into()], ..self }
    }

    /// As the core takes it.
    pub fn fixed(&self, space: &Space) -> Result<subjects::Target, Error> {
        let [inner, outer] = self.joint;
        let target = subjects::Target::new()
            .tier(self.tier)
            .outer(space.length("a joint's outer radius", outer)?)
            .inner(space.length("a joint's inner radius", checked("a joint's inner radius", inner, [0.0, outer])?)?)
            .name(self.name)
            .position(space.point("a target's position", self.position)?)
            .rotation(space.orientation("a target's rotation", self.rotation)?)
            .weight(real("a target's weight", self.weight, [0.0, 1e3])?);
        self.radius.map_or(Ok(target), |radius| Ok(target.radius(space.length("a target's radius", radius)?)))
    }
}
