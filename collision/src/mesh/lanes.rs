//! Eight 16-bit numbers at once. They only ever rule things out, so a CPU that does without gives the same answers.

use wide::u16x8;

use super::layout::{Node, WIDTH, field};

impl Node<'_> {
    /// One side of each child's box. Lanes beyond the last child hold whatever follows.
    #[inline(always)]
    pub fn row(self, row: usize) -> u16x8 {
        let lanes = u16x8::from_ne_bytes(field(self.bytes, self.row_at(row)));
        if cfg!(target_endian = "big") { lanes << 8u32 | lanes >> 8u32 } else { lanes }
    }
}

/// One lane in every lane.
#[inline(always)]
pub fn spread(row: &u16x8, lane: usize) -> u16x8 {
    u16x8::splat(row.as_array().get(lane % WIDTH).copied().unwrap_or(0))
}
