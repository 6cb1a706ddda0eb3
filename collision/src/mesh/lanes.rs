//! One test on eight things at once. It only ever rules things out, so how it is run changes no answer.

use core::iter;

pub const WIDTH: usize = 8;
/// A 64-bit CPU has a vector unit, and the compiler makes use of it for a loop with no branch.
pub const VECTORS: bool = cfg!(target_pointer_width = "64");

/// The index of each set bit.
#[inline(always)]
pub fn members(mut mask: u32) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let index = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        index
    })
}

/// The members of `mask`, all below `N`, that pass a test.
#[inline(always)]
pub fn passing<const N: usize>(mask: u32, passes: impl Fn(usize) -> bool) -> u32 {
    if !VECTORS {
        return members(mask).fold(0, |kept, index| kept | u32::from(passes(index % N)) << index);
    }
    (in_lanes::<N>(0, &passes) | if N > 16 { in_lanes::<N>(16, &passes) << 16 } else { 0 }) & mask
}

/// The results of up to sixteen tests from `first` on.
#[inline(always)]
fn in_lanes<const N: usize>(first: usize, passes: &impl Fn(usize) -> bool) -> u32 {
    let mut lanes = [0; WIDTH];
    for (index, lane) in lanes.iter_mut().enumerate() {
        *lane = if passes(first + index) { 1u16 << index } else { 0 };
        if N > WIDTH {
            *lane |= if passes(first + WIDTH + index) { 256u16 << index } else { 0 };
        }
    }
    lanes.iter().fold(0, |kept, lane| kept | lane).into()
}
