//! Vectors of raw integers. Nothing here saturates: callers keep each part within 2^30.

use dollygrip_core::internal::kernel::{normalise, normalise_short, wide};

use super::layout::FINE;

pub type Triple = [i32; 3];

#[inline(always)]
pub fn each<A, B, C>([ax, ay, az]: [A; 3], [bx, by, bz]: [B; 3], join: impl Fn(A, B) -> C) -> [C; 3] {
    [join(ax, bx), join(ay, by), join(az, bz)]
}

#[inline(always)]
pub fn minus(a: Triple, b: Triple) -> Triple {
    each(a, b, |a, b| a - b)
}

#[inline(always)]
pub fn negated([x, y, z]: Triple) -> Triple {
    [-x, -y, -z]
}

#[inline(always)]
pub fn dot([ax, ay, az]: Triple, [bx, by, bz]: Triple) -> i64 {
    wide(ax, bx) + wide(ay, by) + wide(az, bz)
}

#[inline(always)]
pub fn cross([ax, ay, az]: Triple, [bx, by, bz]: Triple) -> [i64; 3] {
    [wide(ay, bz) - wide(az, by), wide(az, bx) - wide(ax, bz), wide(ax, by) - wide(ay, bx)]
}

/// Twice the signed area that two points span with the origin, in x and y.
#[inline(always)]
pub fn area([ax, ay, _]: Triple, [bx, by, _]: Triple) -> i64 {
    wide(ax, by) - wide(ay, bx)
}

/// A product with a ratio, without the ratio's 30 fraction bits.
#[inline(always)]
pub fn settle(product: i64) -> i32 {
    ((product + (1 << 29)) >> 30) as i32
}

#[inline(always)]
pub fn scaled([x, y, z]: Triple, ratio: i32) -> Triple {
    [settle(wide(x, ratio)), settle(wide(y, ratio)), settle(wide(z, ratio))]
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Axis {
    #[default]
    X,
    Y,
    Z,
}

impl Axis {
    #[cfg(feature = "bake")]
    pub const ALL: [Self; 3] = [Self::X, Self::Y, Self::Z];

    /// That of the largest part.
    #[inline(always)]
    pub fn main([x, y, z]: Triple) -> Self {
        let (x, y, z) = (x.unsigned_abs(), y.unsigned_abs(), z.unsigned_abs());
        if x >= y && x >= z {
            Self::X
        } else if y >= z {
            Self::Y
        } else {
            Self::Z
        }
    }

    #[inline(always)]
    pub fn next(self) -> Self {
        self.of(&[Self::Y, Self::Z, Self::X])
    }

    /// Its part of a vector.
    #[inline(always)]
    pub fn of<T: Copy + Default>(self, parts: &[T; 3]) -> T {
        parts.get(self as usize).copied().unwrap_or_default()
    }

    /// A vector with its parts rotated so that this axis comes last.
    #[inline(always)]
    pub fn rolled(self, parts: &Triple) -> Triple {
        [self.next().of(parts), self.next().next().of(parts), self.of(parts)]
    }

    /// The opposite of [`Self::rolled`].
    #[inline(always)]
    pub fn unrolled(self, [a, b, c]: Triple) -> Triple {
        match self {
            Self::X => [c, a, b],
            Self::Y => [b, c, a],
            Self::Z => [a, b, c],
        }
    }
}

/// A triangle's exact normal, as long as twice its area.
#[inline(always)]
pub fn normal_of([a, b, c]: [Triple; 3]) -> [i64; 3] {
    cross(minus(b, a), minus(c, a))
}

/// The direction of the normal of a triangle on the grid, in lengths. That is a whole number of square grid steps, so
/// it can nearly always be shortened without rounding.
#[inline(always)]
pub fn unit([x, y, z]: [i64; 3]) -> Option<Triple> {
    const HALF: i64 = 1 << (30 + 2 * FINE);
    if ((x + HALF) | (y + HALF) | (z + HALF)) as u64 >= 2 * HALF as u64 {
        return unit_of_huge(&[x, y, z]);
    }
    direction([(x >> (2 * FINE)) as i32, (y >> (2 * FINE)) as i32, (z >> (2 * FINE)) as i32])
}

#[cold]
#[inline(never)]
fn unit_of_huge(normal: &[i64; 3]) -> Option<Triple> {
    normalise(*normal)
}

/// At length 2^30, unless it is zero.
#[inline(always)]
pub fn direction([x, y, z]: Triple) -> Option<Triple> {
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn of_parts(x: i32, y: i32, z: i32) -> Option<Triple> {
        // Levels are full of faces and edges that lie along an axis.
        if (x | y) == 0 || (y | z) == 0 || (z | x) == 0 {
            return ((x | y | z) != 0).then(|| [x.signum() << 30, y.signum() << 30, z.signum() << 30]);
        }
        normalise_short([x, y, z])
    }
    of_parts(x, y, z)
}

/// Whether one is below zero and one is above, both by more than `play`.
#[inline(always)]
pub fn differ([u, v, w]: [i64; 3], play: i64) -> bool {
    ((u + play) | (v + play) | (w + play)) & ((play - u) | (play - v) | (play - w)) < 0
}

/// A triangle's edges in order, as a loop that is compiled once.
#[inline(always)]
pub fn edges(corners @ [first, ..]: &[Triple; 3]) -> impl Iterator<Item = (&Triple, &Triple)> {
    corners.iter().enumerate().map(move |(index, from)| (from, corners.get(index + 1).unwrap_or(first)))
}
