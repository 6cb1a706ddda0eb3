//! A query's way through one mesh, and the tests that rule out boxes along it.
//!
//! Every test here errs on the side of keeping a box by more than the kernels' rounding, so the tree never hides a
//! triangle that would have won.

use dollygrip_core::math::kernel::{divide, round_shift, wide};
use dollygrip_core::math::{Point, Vec3};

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
        let [x, y, z] = from.seen_from(mesh.origin).to_bits();
        let [x, y, z] = [round_shift(x, 16), round_shift(y, 16), round_shift(z, 16)];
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

    /// A box of cells as seen from here, in grid steps, and grown by `margin`.
    #[inline(always)]
    pub fn around(&self, cells: &Bounds, shift: u32, margin: i32) -> Bounds {
        Bounds {
            low: each(cells.low, self.grid, |cell, start| (cell << shift) - (start + margin)),
            high: each(cells.high, self.grid, |cell, start| ((cell + 1) << shift) - (start - margin)),
        }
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
    slabs: Slabs,
    margin: i32,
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
        let (bounds, slabs, margin) = (start.bounds(delta, radius), Slabs::along(delta), Slabs::margin(delta, radius));
        Self { start, delta, radius, end: delta, bounds, cells: in_cells(&bounds, shift), slabs, margin, shift }
    }

    /// Gives up whatever lies beyond a fraction of the whole way.
    #[inline(always)]
    pub fn shorten(&mut self, fraction: i32) {
        self.end = scaled(self.delta, fraction);
        self.bounds = self.start.bounds(self.end, self.radius);
        self.cells = in_cells(&self.bounds, self.shift);
        self.slabs.end_at(self.end);
    }

    /// Whether it may touch a box of cells that meets its own.
    #[inline(always)]
    pub fn crosses(&self, cells: &Bounds) -> bool {
        self.slabs.cross(&self.start.around(cells, self.shift, self.margin))
    }
}

/// Tells when a line is between each pair of a box's sides. Time is distance along the line's main axis.
#[derive(Clone, Copy)]
pub struct Slabs {
    /// The time that a step along each axis takes, with 16 fraction bits.
    pace: Triple,
    /// When the line ends, in lengths.
    reach: i32,
}

impl Slabs {
    #[inline(always)]
    pub fn along(delta @ [x, y, z]: Triple) -> Self {
        let reach = longest(delta);
        let pace = |part: i32| divide(reach.into(), part.into(), 16);
        Self { pace: [pace(x), pace(y), pace(z)], reach }
    }

    /// The grid steps that a box must grow by, for a radius and for the rounding of the start and the pace.
    #[inline(always)]
    pub fn margin(delta: Triple, radius: i32) -> i32 {
        (radius >> FINE) + 3 + (longest(delta) >> 20)
    }

    #[inline(always)]
    pub fn end_at(&mut self, end: Triple) {
        self.reach = longest(end);
    }

    #[inline(always)]
    pub fn cross(&self, around: &Bounds) -> bool {
        let (low, high) = (each(around.low, self.pace, wide), each(around.high, self.pace, wide));
        let ([ax, ay, az], [bx, by, bz]) = (each(low, high, i64::min), each(low, high, i64::max));
        ax.max(ay).max(az) <= bx.min(by).min(bz).min(i64::from(self.reach) << (16 - FINE))
    }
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
