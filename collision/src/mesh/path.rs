//! A query's way through one mesh, and the tests that rule out boxes along it.
//!
//! Every test here errs on the side of keeping a box by more than the kernels' rounding, so the tree never hides a
//! triangle that would have won.

use dollygrip_core::math::Point;

use super::Mesh;
use super::layout::{Bounds, FINE, Facet};
use super::triple::{Triple, dot, each, negated, scaled};

/// The most that a path spans on an axis, and its largest radius: 1,024 m. With the span of a triangle, that keeps
/// the corners of any triangle near the path within 2^29 of its start.
pub const MAX_LENGTH: i32 = 1 << 26;
/// More than any kernel's contact is off by, in lengths of 1/65,536 m.
pub const SLACK: i32 = 32;

/// Where a query starts in a mesh.
#[derive(Clone, Copy)]
pub struct Start {
    /// The grid point at or below it, within 2^29 of the mesh's origin.
    pub grid: Triple,
    /// The rest, in lengths.
    pub fine: Triple,
}

impl Start {
    /// `None` if no path from there reaches the mesh.
    #[inline(always)]
    pub fn new(mesh: &Mesh, from: Point) -> Option<Self> {
        // A difference that wraps is still far from any mesh.
        let [x, y, z] = each(from.to_bits(), mesh.origin.to_bits(), |from, origin| {
            from.wrapping_sub(origin).wrapping_add(1 << 15) >> 16
        });
        let near = ((x + (1 << 35)) | (y + (1 << 35)) | (z + (1 << 35))) >> 36 == 0;
        let (grid, fine) = (|part: i64| (part >> FINE) as i32, |part: i64| part as i32 & ((1 << FINE) - 1));
        (near && mesh.triangles > 0)
            .then(|| Self { grid: [grid(x), grid(y), grid(z)], fine: [fine(x), fine(y), fine(z)] })
    }

    /// The grid box round the way to `end`.
    #[inline(always)]
    pub fn bounds(&self, end: Triple, radius: i32) -> Bounds {
        let low = each(self.fine, end, |fine, end| (fine + end.min(0) - radius - SLACK) >> FINE);
        let high = each(self.fine, end, |fine, end| (fine + end.max(0) + radius + SLACK) >> FINE);
        Bounds { low: each(self.grid, low, |a, b| a + b), high: each(self.grid, high, |a, b| a + b) }
    }

    /// A grid point near the path, in lengths from here.
    #[inline(always)]
    pub fn seen(&self, point: Triple) -> Triple {
        each(each(point, self.grid, |a, b| (a - b) << FINE), self.fine, |a, b| a - b)
    }

    #[inline(always)]
    pub fn corners(&self, facet: &Facet) -> [Triple; 3] {
        let [a, b, c] = facet.corners;
        [self.seen(a), self.seen(b), self.seen(c)]
    }
}

/// Whether a way is short enough for one path.
#[inline(always)]
pub fn fits([x, y, z]: Triple) -> bool {
    (x.unsigned_abs() | y.unsigned_abs() | z.unsigned_abs()) <= MAX_LENGTH.unsigned_abs()
}

pub struct Path {
    pub start: Start,
    pub delta: Triple,
    pub radius: i32,
    /// The part of `delta` that is still worth searching.
    pub end: Triple,
}

impl Path {
    #[inline(always)]
    pub fn new(start: Start, delta: Triple, radius: i32) -> Self {
        Self { start, delta, radius, end: delta }
    }

    /// Gives up whatever lies beyond a fraction of the whole way.
    #[inline(always)]
    pub fn shorten(&mut self, fraction: i32) {
        self.end = scaled(self.delta, fraction);
    }

    /// The grid box round what is left of it.
    #[inline(always)]
    pub fn bounds(&self) -> Bounds {
        self.start.bounds(self.end, self.radius)
    }
}

/// Up to 12% more than the length of a vector with these two parts, neither negative.
#[inline(always)]
pub fn at_least_length(a: i32, b: i32) -> i32 {
    a.max(b) + ((a.min(b) + 1) >> 1)
}

/// A triangle's plane, thickened by a radius or more. It needs no square root.
pub struct RoughPlane {
    /// Away from the start, at no particular scale.
    normal: Triple,
    /// From the start to the near side, at that scale.
    distance: i64,
}

impl RoughPlane {
    #[inline(always)]
    pub fn new([x, y, z]: [i64; 3], corner: Triple, radius: i32) -> Self {
        let excess = 35u32.saturating_sub((x.unsigned_abs() | y.unsigned_abs() | z.unsigned_abs()).leading_zeros());
        let normal @ [x, y, z] = [(x >> excess) as i32, (y >> excess) as i32, (z >> excess) as i32];
        let (x, y, z) = (x.unsigned_abs(), y.unsigned_abs(), z.unsigned_abs());
        let at_least_length = (x + y + z + x.max(y).max(z)).div_ceil(2);
        let (middle, thickness) = (dot(normal, corner), i64::from(radius + SLACK) * i64::from(at_least_length));
        Self { normal: if middle < 0 { negated(normal) } else { normal }, distance: middle.abs() - thickness }
    }

    /// Whether the way to `end` touches it.
    #[inline(always)]
    pub fn is_reached(&self, end: Triple) -> bool {
        dot(self.normal, end).max(0) >= self.distance
    }
}
