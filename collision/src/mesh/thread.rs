//! A path against one box at a time, for a CPU with no vectors or a way that is too long for them.

use dollygrip_core::internal::kernel::wide;

use super::layout::{Node, WIDTH, field};
use super::path::Path;
use super::slab::{Slab, Slabs, WHOLE, inverse};

pub struct Thread {
    /// Each with the inverse of its run.
    slabs: [(Slab<i32>, i32); 3],
    /// On each axis, the low and high cells of what is still worth searching.
    cells: [[i32; 2]; 3],
    limit: i32,
}

impl Thread {
    #[inline(always)]
    pub fn new(path: &Path, shift: u32) -> Self {
        let ([x, y, z], [along_x, along_y, along_z]) = (path.start.grid, path.delta);
        let slab = |start, delta| {
            let slab = Slab::new(start, delta, path.radius, shift);
            (slab, inverse(slab.run))
        };
        let mut thread =
            Self { slabs: [slab(x, along_x), slab(y, along_y), slab(z, along_z)], cells: [[0; 2]; 3], limit: 0 };
        thread.shorten(1 << 30);
        thread
    }

    /// For a box that meets `cells`, so that no distance is much over a run.
    #[inline(never)]
    fn pierces(&self, node: Node, child: usize) -> bool {
        let (mut entry, mut exit) = (0, self.limit);
        for (axis, (slab, inverse)) in self.slabs.iter().enumerate() {
            let (low, high) = (i32::from(node.bound(axis, child)), i32::from(node.bound(axis + 3, child)));
            let (near, far) = if slab.mirror == 0 { (low, high) } else { (high ^ 0xffff, low ^ 0xffff) };
            entry = entry.max((near - slab.front).max(0) * inverse);
            exit = exit.min((far - slab.back).min(slab.run) * (inverse + 1));
        }
        entry <= exit
    }
}

impl Slabs for Thread {
    /// Most children fail on the first axis tried, and levels are widest in x and z.
    #[inline(never)]
    fn meets(&mut self, node: Node, among: u32) -> u32 {
        let ([x, y, z], stride) = (&self.cells, node.row_at(1));
        let (mut kept, mut rest) = (0, among);
        for child in 0..WIDTH {
            let meets = |axis: usize, &[low, high]: &[i32; 2]| {
                let side = |row| i32::from(u16::from_le_bytes(field(node.bytes, child * 2 + row * stride)));
                side(axis) <= high && low <= side(axis + 3)
            };
            if rest & 1 != 0 && meets(0, x) && meets(2, z) && meets(1, y) && self.pierces(node, child) {
                kept |= 1 << child;
            }
            rest >>= 1;
            if rest == 0 {
                break;
            }
        }
        kept
    }

    #[inline(never)]
    fn shorten(&mut self, fraction: i32) {
        self.limit = (fraction >> (30 - WHOLE)) + 1;
        for (cells, (slab, _)) in self.cells.iter_mut().zip(&self.slabs) {
            let reach = slab.front + (wide(slab.run, fraction) >> 30) as i32;
            *cells = if slab.mirror == 0 { [slab.back, reach] } else { [0xffff - reach, 0xffff - slab.back] };
        }
    }
}
