//! The baked bytes: a header, then a tree of up to eight children a node, each record before its children's.
//!
//! Corners lie on a grid of 1/1024 m that starts at the mesh's origin. Boxes are in cells, of which 65,536 span the
//! mesh.
//!
//! | Record | Little-endian fields |
//! |---|---|
//! | header | origin 3 × i64, cell shift u32, triangles u32, surfaces u32, root link u32, low and high corner 6 × i32 |
//! | surface | layers u32, id u32 |
//! | node of n children | n × u16 for each of low x, y, z and high x, y, z; n links |
//! | narrow triangle | 9 × u16 from the low corner of its leaf's box, surface u16 |
//! | wide triangle | 9 × i32 from the origin, surface u16, 2 spare bytes |
//!
//! In version 1 the header is followed by the table of surfaces, and then by the tree, which runs to the end of the
//! payload. The order of the triangles breaks ties between equal hits, so it is part of the level.
//!
//! To add a field or a section, raise the envelope's version and append to the header: the field, or the lengths of the
//! tree and of the section, which follows the tree. `Mesh::load` takes the header's length from the version, so a
//! version 1 file loads as it is, with the field at its default and the section empty. Links count from the start of the
//! tree, so nothing in the tree moves. A new kind of leaf can take kind 6 or 7, which version 1 refuses. An earlier
//! release refuses the new file by its version.

use dollygrip_core::internal::Format;

use super::triple::{Axis, Triple, each};

pub const FORMAT: Format = Format { magic: *b"DGMS", version: 1, name: "baked mesh" };
pub const HEADER_LEN: usize = 64;
/// The most children of a node.
pub const WIDTH: usize = 8;
/// The bytes of a full node. As many follow the tree, so that every node can be read as a full one.
pub const NODE_LEN: usize = WIDTH * CHILD_LEN;
pub const CHILD_LEN: usize = 16;
pub const NARROW_LEN: usize = 20;
pub const WIDE_LEN: usize = 40;
/// The most nodes above any leaf.
pub const MAX_DEPTH: usize = 20;
/// The largest cell shift: a mesh spans under 2^28 grid steps, or 262 km.
pub const MAX_SHIFT: u32 = 12;
/// The most that a triangle spans on an axis: 4,096 m.
pub const MAX_SPAN: i32 = 1 << 22;
/// The bits by which a length (1/65,536 m) is finer than the grid.
pub const FINE: u32 = 6;
/// The bits by which a coordinate is finer than the grid.
pub const COORD: u32 = 22;

/// Where a record lies, what it is and how many children or triangles it has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Link(pub u32);

impl Link {
    /// Kinds below this are nodes, and name the axis along which the children are sorted. Those above
    /// `WIDE` are kept for later versions.
    pub const NARROW: u32 = 4;
    pub const WIDE: u32 = 5;

    /// `None` if the offset, a multiple of four, is 256 MiB or more.
    #[cfg(feature = "bake")]
    pub fn new(offset: usize, kind: u32, count: usize) -> Option<Self> {
        (offset < 1 << 28).then(|| Self((offset as u32) << 4 | kind << 3 | (count as u32 - 1)))
    }

    #[inline(always)]
    pub fn offset(self) -> usize {
        (self.0 >> 6) as usize * 4
    }

    #[inline(always)]
    pub fn kind(self) -> u32 {
        self.0 >> 3 & 7
    }

    #[inline(always)]
    pub fn count(self) -> usize {
        (self.0 & 7) as usize + 1
    }

    /// A bit for each child or triangle.
    #[inline(always)]
    pub fn members(self) -> u32 {
        (1 << self.count()) - 1
    }

    #[inline(always)]
    pub fn is_leaf(self) -> bool {
        self.kind() >= Self::NARROW
    }

    /// The bytes that each child or triangle takes.
    #[inline(always)]
    pub fn stride(self) -> usize {
        match self.kind() {
            Self::NARROW => NARROW_LEN,
            Self::WIDE.. => WIDE_LEN,
            _ => CHILD_LEN,
        }
    }
}

/// A box that includes both of its corners.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bounds {
    pub low: Triple,
    pub high: Triple,
}

impl Bounds {
    #[inline(always)]
    pub fn of([a, b, c]: [Triple; 3]) -> Self {
        Self { low: each(each(a, b, i32::min), c, i32::min), high: each(each(a, b, i32::max), c, i32::max) }
    }

    pub fn holds(&self, other: &Self) -> bool {
        ordered(self.low, other.low) && ordered(other.high, self.high)
    }
}

#[inline(always)]
fn ordered([ax, ay, az]: Triple, [bx, by, bz]: Triple) -> bool {
    (ax <= bx) & (ay <= by) & (az <= bz)
}

/// `N` bytes, or zeros beyond the end.
#[inline(always)]
pub fn field<const N: usize>(bytes: &[u8], at: usize) -> [u8; N] {
    bytes.get(at..).and_then(<[u8]>::first_chunk).copied().unwrap_or([0; N])
}

#[inline(always)]
fn short(bytes: &[u8], index: usize) -> u16 {
    u16::from_le_bytes(field(bytes, index * 2))
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub bytes: &'a [u8; NODE_LEN],
    pub link: Link,
}

impl<'a> Node<'a> {
    #[inline(always)]
    pub fn at(tree: &'a [u8], link: Link) -> Option<Self> {
        Some(Self { bytes: tree.get(link.offset()..link.offset() + NODE_LEN)?.first_chunk()?, link })
    }

    /// Where one of its six rows starts.
    #[inline(always)]
    pub fn row_at(self, row: usize) -> usize {
        row % WIDTH * self.link.count() * 2
    }

    #[inline(always)]
    pub fn bound(self, row: usize, child: usize) -> u16 {
        u16::from_le_bytes(field(self.bytes, self.row_at(row) + child % WIDTH * 2))
    }

    /// A child's box, in cells.
    #[inline(always)]
    pub fn cells(self, child: usize) -> Bounds {
        let bound = |row| i32::from(self.bound(row, child));
        Bounds { low: [bound(0), bound(1), bound(2)], high: [bound(3), bound(4), bound(5)] }
    }

    #[inline(always)]
    pub fn child(self, child: usize) -> Link {
        Link(u32::from_le_bytes(field(self.bytes, 12 * self.link.count() + child % WIDTH * 4)))
    }

    /// A child that is a leaf.
    #[inline(always)]
    pub fn leaf(self, child: usize, shift: u32) -> Leaf {
        let side = |row| i32::from(self.bound(row, child)) << shift;
        Leaf { link: self.child(child), base: [side(0), side(1), side(2)] }
    }

    /// Removes the next of the waiting children, in the order that a way with this [`backward`] mask meets them.
    #[inline(always)]
    pub fn take(self, waiting: &mut u32, backward: u32) -> usize {
        let child =
            if backward >> self.link.kind() & 1 == 0 { waiting.trailing_zeros() } else { (*waiting | 1).ilog2() };
        *waiting &= !(1 << (child & 7));
        child as usize
    }
}

/// The index of each set bit.
#[cfg(target_pointer_width = "64")]
#[inline(always)]
pub fn members(mut mask: u32) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let index = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        index
    })
}

/// A bit for each axis that a way goes down.
#[inline(always)]
pub fn backward([x, y, z]: Triple) -> u32 {
    u32::from(x < 0) | u32::from(y < 0) << 1 | u32::from(z < 0) << 2
}

/// A triangle, in grid steps from the mesh's origin or in lengths from a query's start.
#[derive(Clone, Copy, Debug, Default)]
pub struct Facet {
    pub corners: [Triple; 3],
    pub surface: u16,
    /// Whether it spans under 2^16 grid steps for sure.
    pub narrow: bool,
    /// Its offset in the tree. Of two that are met at once, the earlier wins.
    pub place: u32,
}

/// A run of triangles.
#[derive(Clone, Copy, Debug, Default)]
pub struct Leaf {
    pub link: Link,
    /// The low corner of its box, in grid steps.
    pub base: Triple,
}

impl Leaf {
    #[inline(always)]
    pub fn new(link: Link, cells: &Bounds, shift: u32) -> Self {
        Self { link, base: cells.low.map(|cell| cell << shift) }
    }

    /// A triangle, in grid steps from the mesh's origin.
    pub fn facet(&self, tree: &[u8], index: usize) -> Option<Facet> {
        let place = self.link.offset() + index * self.link.stride();
        let bytes = tree.get(place..)?;
        if self.link.kind() == Link::NARROW {
            return Some(narrow(bytes.first_chunk()?, place, self.base, 0, Axis::Z));
        }
        let bytes: &[u8; WIDE_LEN] = bytes.first_chunk()?;
        let mut corners = [[0; 3]; 3];
        for (part, bytes) in corners.as_flattened_mut().iter_mut().zip(bytes.as_chunks().0) {
            *part = i32::from_le_bytes(*bytes);
        }
        Some(Facet { corners, surface: short(bytes, 18), narrow: false, place: place as u32 })
    }
}

/// A narrow triangle with its parts rolled so that `last` comes last, then shifted up by `bits` and added to `base`.
#[inline(always)]
pub fn narrow(bytes: &[u8; NARROW_LEN], place: usize, [x, y, z]: Triple, bits: u32, last: Axis) -> Facet {
    let (first, second) = (last.next(), last.next().next());
    let part = |corner, axis: Axis| i32::from(short(bytes, corner + axis as usize)) << bits;
    let corner = |at| [x + part(at, first), y + part(at, second), z + part(at, last)];
    Facet { corners: [corner(0), corner(3), corner(6)], surface: short(bytes, 9), narrow: true, place: place as u32 }
}
