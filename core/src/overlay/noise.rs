//! Seeded value noise: a function of time alone, so it is the same at any tick rate.

use crate::math::{Ratio, Seconds};

const WHOLE: i64 = Ratio::ONE.to_bits() as i64;

/// From -1 to 1, smooth, and heading for a new value once in each unit of `time`.
pub(super) fn noise(seed: u32, channel: u32, time: Seconds) -> Ratio {
    let stream = scramble(scramble(seed).wrapping_add(channel));
    // Each stream turns at its own moments, or every axis would come to rest together.
    let time = (time + Seconds::from_bits(i64::from(stream) % WHOLE)).to_bits();
    let (cell, share) = (time.div_euclid(WHOLE) as u32, Ratio::from_bits(time.rem_euclid(WHOLE) as i32));
    let value = |cell: u32| Ratio::from_bits(scramble(stream ^ scramble(cell)) as i32 / 2);
    value(cell).lerp(value(cell.wrapping_add(1)), share.smooth())
}

fn scramble(bits: u32) -> u32 {
    (0..3).fold(bits, |bits, _| (bits ^ (bits / 0x8000)).wrapping_add(0x7f4a_7c15).wrapping_mul(0x9e37_79b1))
}
