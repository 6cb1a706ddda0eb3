//! A query's way through one mesh, and the tests that rule out boxes along it.
//!
//! Every test here errs on the side of keeping a box by more than the kernels' rounding, so the tree never hides a
//! triangle that would have won.

use dollygrip_core::math::{Point, Vec3};

use super::Mesh;
use super::layout::{Bounds, FINE, Facet, Leaf, Link, NARROW_LEN, narrow};
use super::triple::{Axis, Triple, each, minus};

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
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub fn new(mesh: &Mesh, from: &Point) -> Option<Self> {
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

    /// Visits a leaf's triangles, but for any that are out of every path's reach. They are in lengths from here, and
    /// rolled so that `last` comes last.
    #[inline(always)]
    pub fn view(&self, leaf: &Leaf, tree: &[u8], last: Axis, mut visit: impl FnMut(&Facet)) -> Option<()> {
        if leaf.link.kind() != Link::NARROW {
            return self.view_wide(leaf, tree, last, &mut visit);
        }
        let (base, mut place) = (last.rolled(&self.seen(leaf.base)?), leaf.link.offset());
        for bytes in tree.get(place..)?.get(..leaf.link.count() * NARROW_LEN)?.as_chunks().0 {
            visit(&narrow(bytes, place, base, FINE, last));
            place += NARROW_LEN;
        }
        Some(())
    }

    #[inline(never)]
    fn view_wide(&self, leaf: &Leaf, tree: &[u8], last: Axis, visit: &mut dyn FnMut(&Facet)) -> Option<()> {
        for index in 0..leaf.link.count() {
            let mut facet = leaf.facet(tree, index)?;
            if facet.corners.iter_mut().all(|at| self.seen(*at).map(|seen| *at = last.rolled(&seen)).is_some()) {
                visit(&facet);
            }
        }
        Some(())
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

/// A query of at most [`MAX_LENGTH`].
pub struct Path {
    pub start: Start,
    pub delta: Triple,
    /// Zero for a ray.
    pub radius: i32,
}

impl Path {
    /// `None` if it is far from the mesh.
    #[inline(always)]
    pub fn new(mesh: &Mesh, from: &Point, delta: &Vec3, radius: i32) -> Option<Self> {
        Some(Self { start: Start::new(mesh, from)?, delta: delta.to_bits(), radius })
    }
}

/// Up to 12% more than the length of a vector with these two parts, neither negative.
#[inline(always)]
pub fn at_least_length(a: i32, b: i32) -> i32 {
    a.max(b) + ((a.min(b) + 1) >> 1)
}
