//! Rules out the boxes that a path cannot touch, with 16-bit products and no division.
//!
//! The axes are mirrored so that the path goes up each. A box is then given by its insets: how far its near and far
//! sides lie within the path's own box. Seen down each axis, a box that is inset too far toward either of the two
//! corners that the path avoids lies clear of it. Products round down, which can only keep a box.

use dollygrip_core::internal::kernel::wide;

use super::lanes::{VECTORS, WIDTH, passing};
use super::layout::{FINE, Node, cell};
use super::path::{Path, at_least_length};
use super::triple::Triple;

#[derive(Clone, Copy)]
struct Axis {
    /// All ones where the axis is mirrored.
    mirror: u16,
    /// The rows of a node that hold the near and far sides.
    rows: (u8, u8),
    /// The grid coordinate of the sphere's leading side at the start, mirrored.
    front: i32,
    /// The path's first and last cells, mirrored.
    first: u16,
    last: u16,
    /// The last cell that is still worth searching.
    reach: u16,
    /// The path's direction, below 2^15.
    weight: u16,
}

pub struct Beam {
    axes: [Axis; 3],
    /// The shift that makes the largest inset fill 16 bits.
    zoom: u32,
    /// For each axis and the next, the most that one's far inset and the other's near inset may weigh, both ways.
    limits: [[u16; 2]; 3],
}

impl Beam {
    #[inline(always)]
    pub fn new(path: &Path, shift: u32) -> Self {
        let ([x, y, z], [start_x, start_y, start_z]) = (path.delta, path.start.grid);
        let size = x.unsigned_abs() | y.unsigned_abs() | z.unsigned_abs() | 1;
        // The radius, with the kernels' slack and the rounding of the start and the weights.
        let margin = (path.radius >> FINE) + 4 + (size >> (FINE + 13)) as i32;
        // Each axis, and how far its cells reach behind and ahead of the start, in grid steps.
        let axis = |row: u8, delta: i32, start: i32| {
            let mirror = delta >> 31;
            let start = (start ^ mirror) + (mirror & (1 << (16 + shift)));
            let (first, last) = (cell(start - margin, shift), cell(start + margin + (delta.abs() >> FINE), shift));
            let weight = (delta.unsigned_abs() << size.leading_zeros() >> 17) as u16;
            let rows = (row + (mirror & 3) as u8, row + (!mirror & 3) as u8);
            let axis = Axis { mirror: mirror as u16, rows, front: start + margin, first, last, reach: last, weight };
            (axis, start - (i32::from(first) << shift), ((i32::from(last) + 1) << shift) - start)
        };
        let (x, y, z) = (axis(0, x, start_x), axis(1, y, start_y), axis(2, z, start_z));
        let zoom = ((x.0.last - x.0.first) | (y.0.last - y.0.first) | (z.0.last - z.0.first) | 1).leading_zeros();
        let limits = |(a, a_behind, a_ahead): (Axis, i32, i32), (b, b_behind, b_ahead): (Axis, i32, i32)| {
            let (a, b) = (i32::from(a.weight), i32::from(b.weight));
            let thickness = wide(margin, at_least_length(a, b));
            let limit = |sum: i64| ((sum + thickness) >> (16 + shift - zoom)).clamp(0, u16::MAX.into()) as u16;
            [limit(wide(b, a_ahead) + wide(a, b_behind)), limit(wide(a, b_ahead) + wide(b, a_behind))]
        };
        Self { axes: [x.0, y.0, z.0], zoom, limits: [limits(x, y), limits(y, z), limits(z, x)] }
    }

    /// Gives up whatever lies beyond `end`.
    #[inline(always)]
    pub fn shorten(&mut self, end: Triple, shift: u32) {
        for (axis, end) in self.axes.iter_mut().zip(end) {
            axis.reach = cell(axis.front + (end.abs() >> FINE), shift);
        }
    }

    /// Whether a child that it met before it was shortened is still in reach.
    #[inline(always)]
    pub fn reaches(&self, node: Node, child: usize) -> bool {
        self.axes
            .iter()
            .fold(true, |all, axis| all & (node.bound(axis.rows.0.into(), child) ^ axis.mirror <= axis.reach))
    }

    /// The low and high cells of what is still worth searching.
    #[inline(always)]
    fn cells(&self) -> [[u16; 3]; 2] {
        let [x, y, z] = &self.axes;
        let ends = |axis: &Axis| if axis.mirror == 0 { (axis.first, axis.reach) } else { (!axis.reach, !axis.first) };
        let (x, y, z) = (ends(x), ends(y), ends(z));
        [[x.0, y.0, z.0], [x.1, y.1, z.1]]
    }

    /// A bit for each of a node's children that the path may touch.
    #[inline(always)]
    pub fn meets(&self, node: Node) -> u32 {
        let [x, y, z] = &self.axes;
        passing::<WIDTH>(
            if VECTORS { node.children() } else { node.meeting(self.cells()) },
            #[inline(always)]
            |child| {
                let sides = |axis: &Axis| {
                    (
                        node.bound(axis.rows.0.into(), child) ^ axis.mirror,
                        node.bound(axis.rows.1.into(), child) ^ axis.mirror,
                    )
                };
                let gap =
                    |axis: &Axis| sides(axis).0.saturating_sub(axis.reach) | axis.first.saturating_sub(sides(axis).1);
                let weighed = |inset: u16, by: &Axis| {
                    ((u32::from(inset << (self.zoom & 15)) * u32::from(by.weight)) >> 16) as u16
                };
                let corner = |a: &Axis, b: &Axis| {
                    weighed(a.last.saturating_sub(sides(a).1), b)
                        .wrapping_add(weighed(sides(b).0.saturating_sub(b.first), a))
                };
                let excess = |a, b, [one, other]: [u16; 2]| {
                    corner(a, b).saturating_sub(one) | corner(b, a).saturating_sub(other)
                };
                let [xy, yz, zx] = self.limits;
                let gaps = if VECTORS { gap(x) | gap(y) | gap(z) } else { 0 };
                gaps | excess(x, y, xy) | excess(y, z, yz) | excess(z, x, zx) == 0
            },
        )
    }
}
