//! A query's way through one mesh, and the tests that rule out boxes along it.
//!
//! Every test here errs on the side of keeping a box by more than the kernels' rounding, so the tree never hides a
//! triangle that would have won.

use dollygrip_core::math::Point;

use super::Mesh;
use super::layout::{Bounds, FINE, Facet, Leaf, Link, read};
use super::triple::{Triple, dot, each, minus, negated, scaled};

/// The most that a path spans on an axis, and its largest radius: 1,024 m.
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

    /// A grid point within 2^23 steps, in lengths from here. No triangle near a path has a corner further off.
    #[inline(always)]
    fn seen(&self, point: Triple) -> Option<Triple> {
        let steps @ [x, y, z] = minus(point, self.grid);
        let near = ((x + (1 << 23)) | (y + (1 << 23)) | (z + (1 << 23))) >> 24 == 0;
        near.then(|| each(steps, self.fine, |steps, fine| (steps << FINE) - fine))
    }

    /// Visits a leaf's triangles, in lengths from here, but for any that are out of every path's reach.
    #[inline(always)]
    pub fn view(&self, leaf: Leaf, tree: &[u8], mut visit: impl FnMut(&Facet)) {
        let narrow = leaf.link.kind() == Link::NARROW;
        let Some(base) = (if narrow { self.seen(leaf.base) } else { Some([0; 3]) }) else { return };
        for index in 0..leaf.link.count() {
            let facet = read(leaf.link, tree, index, base, FINE);
            if let Some(facet) = if narrow { facet } else { facet.and_then(|facet| self.wide(facet)) } {
                visit(&facet);
            }
        }
    }

    #[inline(always)]
    fn wide(&self, facet: Facet) -> Option<Facet> {
        let [a, b, c] = facet.corners;
        Some(Facet { corners: [self.seen(a)?, self.seen(b)?, self.seen(c)?], ..facet })
    }
}

/// The box round the way to `end`, in lengths from its start.
#[inline(always)]
pub fn around(end: Triple, radius: i32) -> Bounds {
    let margin = [radius + SLACK; 3];
    Bounds {
        low: each(end, margin, |end, margin| end.min(0) - margin),
        high: each(end, margin, |end, margin| end.max(0) + margin),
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
