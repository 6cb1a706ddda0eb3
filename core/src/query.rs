//! What the camera asks of the world. A game implements [`World::ray`] and [`World::sweep`] to use its own physics.

use core::ops::{BitAnd, BitOr};

use crate::math::{Dir, Point, Ratio, Real, Vec3};

/// A set of up to 32 collision layers. A query meets a surface that has any layer of its mask.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Layers(pub u32);

impl Layers {
    /// No layer.
    pub const NONE: Self = Self(0);
    /// Walls and floors: the camera keeps out of them and looks round them.
    pub const SOLID: Self = Self(1);
    /// Poles and railings: the eye never enters one, but the boom passes through.
    pub const THIN: Self = Self(1 << 1);
    /// Characters: they never move the camera.
    pub const CHARACTER: Self = Self(1 << 2);
    /// Every layer.
    pub const ALL: Self = Self(u32::MAX);

    /// The layers of both.
    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether they share a layer.
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for Layers {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        self.with(other)
    }
}

impl BitAnd for Layers {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

/// What a query met.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Surface {
    /// The layers that it is on.
    pub layers: Layers,
    /// The game's own number for the object, handed back in fade hints.
    pub id: u32,
}

/// The answer to a ray or a sweep.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Answer {
    /// Nothing is in the way.
    #[default]
    Clear,
    /// The first surface on the way.
    Hit {
        /// How much of the way is free, 0 to 1.
        fraction: Ratio,
        /// Away from the surface, on the side that the query came from.
        normal: Dir,
        /// What was met.
        surface: Surface,
    },
    /// The sphere overlaps a surface before it moves, whichever way it is going.
    Inside {
        /// The shortest way out of the surface that it is deepest in.
        way_out: Dir,
        /// How far it must go that way.
        depth: Real,
        /// That surface.
        surface: Surface,
    },
    /// The back end has no usable answer. The camera counts the way as blocked and raises a warning.
    Invalid,
}

impl Answer {
    /// How much of the way is free, 0 to 1.
    #[inline]
    pub const fn free(&self) -> Ratio {
        match self {
            Self::Clear => Ratio::ONE,
            Self::Hit { fraction, .. } => *fraction,
            Self::Inside { .. } | Self::Invalid => Ratio::ZERO,
        }
    }

    /// Whether nothing is in the way.
    #[inline]
    pub const fn is_clear(&self) -> bool {
        matches!(self, Self::Clear)
    }

    /// What was met, if anything.
    pub const fn surface(&self) -> Option<Surface> {
        match self {
            Self::Hit { surface, .. } | Self::Inside { surface, .. } => Some(*surface),
            Self::Clear | Self::Invalid => None,
        }
    }
}

/// The level, as the camera sees it. Positions are in world space.
///
/// Any method that a later version adds will have a default.
pub trait World {
    /// The first surface on the segment from `from` to `from + delta`.
    fn ray(&self, from: Point, delta: Vec3, layers: Layers) -> Answer;

    /// The first surface that a sphere touches on its way from `from` to `from + delta`. `delta` may be zero.
    fn sweep(&self, from: Point, delta: Vec3, radius: Real, layers: Layers) -> Answer;

    /// Rays from one point, an answer for each. Worth overriding only where they can share work.
    fn fan(&self, from: Point, deltas: &[Vec3], layers: Layers, answers: &mut [Answer]) {
        for (delta, answer) in deltas.iter().zip(answers) {
            *answer = self.ray(from, *delta, layers);
        }
    }
}

/// A world with nothing in it.
#[derive(Clone, Copy, Debug, Default)]
pub struct OpenSpace;

impl World for OpenSpace {
    fn ray(&self, _: Point, _: Vec3, _: Layers) -> Answer {
        Answer::Clear
    }

    fn sweep(&self, _: Point, _: Vec3, _: Real, _: Layers) -> Answer {
        Answer::Clear
    }
}
