//! A path as the boxes of the tree see it.
//!
//! The axes are mirrored so that the path goes up each. On each axis it enters a box's slab at one fraction of its way
//! and leaves at another, and it misses a box whose last entry comes after its first exit. Entries round down and exits
//! have more room than their rounding takes, which can only keep a box.

use core::ops::{Add, BitAnd, BitXor, Shr, Sub};

use super::layout::{FINE, Node};

/// The bits of a fraction of the way.
pub const WHOLE: u32 = 29;

/// A test of a node's children against a path.
pub trait Slabs {
    /// Those of the children in `among` that the path may touch.
    fn meets(&mut self, node: Node, among: u32) -> u32;

    /// The same for children that it has just met, once it is shorter.
    #[inline(always)]
    fn still_meets(&mut self, node: Node, among: u32) -> u32 {
        self.meets(node, among)
    }

    /// Gives up whatever lies beyond a fraction of the whole way.
    fn shorten(&mut self, fraction: i32);
}

/// The path along one axis, or one in each lane, in mirrored cells.
#[derive(Clone, Copy, Default)]
pub struct Slab<T> {
    /// All ones where the axis is mirrored.
    pub mirror: T,
    /// Ahead of the sphere at its start.
    pub front: T,
    /// Behind it.
    pub back: T,
    /// The whole way: at least 1, and at most a cell too long.
    pub run: T,
}

impl<T> Slab<T>
where
    T: Copy + From<i32> + Add<Output = T> + Sub<Output = T>,
    T: BitAnd<Output = T> + BitXor<Output = T> + Shr<u32, Output = T>,
{
    #[inline(always)]
    pub fn new(start: T, delta: T, radius: i32, shift: u32) -> Self {
        // The radius, with the kernels' slack and the rounding of the start.
        let (margin, mirror) = (T::from((radius >> FINE) + 4), delta >> 31);
        let run = (((delta ^ mirror) - mirror) >> (FINE + shift)) + T::from(1);
        let cell = |grid: T| (grid >> shift) + (mirror & T::from(1 << 16));
        // A box ends a cell beyond its high side, the run may be a cell too long, and an exit may round down.
        let back = cell((start ^ mirror) - margin) - T::from(2) - Self::rounding(run);
        Self { mirror, front: cell((start ^ mirror) + margin) + T::from(1), back, run }
    }

    /// More cells than two roundings of a 13-bit fraction of this run are worth.
    #[inline(always)]
    pub fn rounding(run: T) -> T {
        (run >> 11) + T::from(1)
    }
}

/// The fraction of a run that one cell is, rounded down.
#[inline(always)]
pub fn inverse(run: i32) -> i32 {
    (1u32 << WHOLE).checked_div(run as u32).unwrap_or(0) as i32
}
