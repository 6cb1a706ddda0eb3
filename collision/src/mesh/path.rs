//! A query's way through one mesh, and the tests that rule out boxes along it.
//!
//! Every test here errs on the side of keeping a box by more than the kernels' rounding, so the tree never hides a
//! triangle that would have won.

use dollygrip_core::math::kernel::{divide, round_shift, wide};
use dollygrip_core::math::{Point, Vec3};

use super::Mesh;
use super::layout::{Bounds, FINE, Facet};
use super::triple::{Triple, each, scaled};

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
        let [x, y, z] = from.seen_from(mesh.origin).to_bits();
        let [x, y, z] = [round_shift(x, 16), round_shift(y, 16), round_shift(z, 16)];
        let near = ((x + (1 << 35)) | (y + (1 << 35)) | (z + (1 << 35))) >> 36 == 0;
        let (grid, fine) = (|part: i64| (part >> FINE) as i32, |part: i64| part as i32 & ((1 << FINE) - 1));
        near.then(|| Self { grid: [grid(x), grid(y), grid(z)], fine: [fine(x), fine(y), fine(z)] })
    }

    /// The grid box round the way to `end`.
    #[inline(always)]
    pub fn bounds(&self, end: Triple, radius: i32) -> Bounds {
        let low = each(self.fine, end, |fine, end| (fine + end.min(0) - radius - SLACK) >> FINE);
        let high = each(self.fine, end, |fine, end| (fine + end.max(0) + radius + SLACK) >> FINE);
        Bounds { low: each(self.grid, low, |a, b| a + b), high: each(self.grid, high, |a, b| a + b) }
    }

    /// The corners of a triangle near the path, in lengths from here.
    #[inline(always)]
    pub fn corners(&self, facet: &Facet) -> [Triple; 3] {
        let [a, b, c] = facet.corners;
        let seen = |corner| each(each(corner, self.grid, |a, b| (a - b) << FINE), self.fine, |a, b| a - b);
        [seen(a), seen(b), seen(c)]
    }
}

/// Whether a way is short enough for one path.
#[inline(always)]
pub fn fits(delta: Vec3) -> bool {
    let [x, y, z] = delta.to_bits();
    (x.unsigned_abs() | y.unsigned_abs() | z.unsigned_abs()) <= MAX_LENGTH.unsigned_abs()
}

pub struct Path {
    pub start: Start,
    pub delta: Triple,
    pub radius: i32,
    /// The part of `delta` that is still worth searching.
    pub end: Triple,
    /// The grid box round that part.
    pub bounds: Bounds,
    /// The same in cells.
    pub cells: Bounds,
    /// How far it goes along its main axis for each step along each axis, with 16 fraction bits.
    pace: Triple,
    /// What a box grows by, in grid steps: the radius and the rounding of `pace`.
    margin: i32,
    /// How far `end` lies along the main axis, in grid steps with 16 fraction bits.
    reach: i64,
    shift: u32,
}

#[inline(always)]
fn longest([x, y, z]: Triple) -> i32 {
    x.abs().max(y.abs()).max(z.abs())
}

/// The cells that a grid box touches.
#[inline(always)]
pub fn in_cells(bounds: &Bounds, shift: u32) -> Bounds {
    let cells = |[x, y, z]: Triple| {
        let cell = |part: i32| (part >> shift).clamp(0, u16::MAX.into());
        [cell(x), cell(y), cell(z)]
    };
    Bounds { low: cells(bounds.low), high: cells(bounds.high) }
}

impl Path {
    #[inline(always)]
    pub fn new(start: Start, delta: Triple, radius: i32, shift: u32) -> Self {
        let (length, [x, y, z]) = (longest(delta), delta);
        let pace = |part: i32| divide(length.into(), part.into(), 16);
        let bounds = start.bounds(delta, radius);
        Self {
            start,
            delta,
            radius,
            end: delta,
            bounds,
            cells: in_cells(&bounds, shift),
            pace: [pace(x), pace(y), pace(z)],
            margin: (radius >> FINE) + 3 + (length >> 20),
            reach: i64::from(length) << (16 - FINE),
            shift,
        }
    }

    /// Gives up whatever lies beyond a fraction of the whole way.
    #[inline(always)]
    pub fn shorten(&mut self, fraction: i32) {
        self.end = scaled(self.delta, fraction);
        self.bounds = self.start.bounds(self.end, self.radius);
        self.cells = in_cells(&self.bounds, self.shift);
        self.reach = i64::from(longest(self.end)) << (16 - FINE);
    }

    /// Whether it may touch a box of cells.
    #[inline(always)]
    pub fn crosses(&self, cells: &Bounds) -> bool {
        let low = each(cells.low, self.start.grid, |cell, start| (cell << self.shift) - (start + self.margin));
        let high = each(cells.high, self.start.grid, |cell, start| ((cell + 1) << self.shift) - (start - self.margin));
        let (low, high) = (each(low, self.pace, wide), each(high, self.pace, wide));
        let ([ax, ay, az], [bx, by, bz]) = (each(low, high, i64::min), each(low, high, i64::max));
        ax.max(ay).max(az) <= bx.min(by).min(bz).min(self.reach)
    }
}
