//! Sines, arctangents and powers of a half, by polynomials.

use super::quotient::nearest;
use super::{round_product, wide};

const ONE: i32 = 1 << 30;

/// The product's upper word, rounded: one instruction on many CPUs.
#[inline(always)]
const fn upper_product(a: i32, b: i32) -> i32 {
    ((wide(a, b) + (1 << 31)) >> 32) as i32
}

/// `c0 - x * (c1 - x * (c2 - ...))` with 30 fraction bits, highest coefficient first. Two more bits of shift are needed
/// between `x` and the sum, and the caller says how many of them the sum has room for.
macro_rules! alternating {
    ($x:expr, $shift:literal; $highest:expr $(, $lower:expr)*) => {{
        let (x, sum) = ($x << (2 - $shift), $highest);
        $(let sum = $lower - upper_product(sum << $shift, x);)*
        sum
    }};
}

#[inline(always)]
const fn squared(x: i32) -> i32 {
    ((wide(x, x) + (1 << 29)) >> 30) as i32
}

/// For factors whose product is known to fit.
#[inline(always)]
const fn product(a: i32, b: i32) -> i32 {
    round_product(wide(a, b), 30) as i32
}

/// Sine and cosine with 30 fraction bits, within 4e-9, of an angle in 2^-32 turns. Exact at each quarter turn.
#[inline(always)]
pub fn sin_cos(angle: u32) -> (i32, i32) {
    let size = (angle as i32).unsigned_abs();
    let quadrant = (size + (1 << 29)) >> 30;
    // In eighths of a turn, -1 to 1. The coefficients are (pi/4)^k / k!, with the sine's 11th power folded into the
    // lower ones by Chebyshev economisation.
    let x = (size.wrapping_sub(quadrant << 30) as i32) << 1;
    let square = squared(x);
    let sin = product(x, alternating!(square, 2; 331, 39_268, 2_674_039, 86_699_833, 843_314_857));
    let cos = alternating!(square, 2; 26, 3_856, 350_031, 17_023_473, 331_168_970, ONE);
    let (sin, cos) = match quadrant {
        0 => (sin, cos),
        1 => (cos, -sin),
        _ => (-sin, -cos),
    };
    (if (angle as i32) < 0 { -sin } else { sin }, cos)
}

/// The angle of (`x`, `y`) in 2^-32 turns, from minus to plus half a turn, within 8e-9 rad. That of (0, 0) is 0.
#[inline(always)]
pub fn atan2(y: i64, x: i64) -> i64 {
    let (across, along) = (y.unsigned_abs(), x.unsigned_abs());
    let (small, large) = (across.min(along), across.max(along));
    let octant = if large >> 31 == 0 { octant(small as u32, large as u32) } else { octant_large(small, large) };
    let quadrant = if across > along { (1 << 30) - octant } else { octant };
    let half = i64::from(if x < 0 { (1 << 31) - quadrant } else { quadrant });
    if y < 0 { -half } else { half }
}

#[cold]
fn octant_large(small: u64, large: u64) -> u32 {
    let down = 33u32.saturating_sub(large.leading_zeros());
    octant((small >> down) as u32, (large >> down) as u32)
}

/// The angle whose tangent is `small / large`, both below 2^31.
#[cfg_attr(target_pointer_width = "64", inline)]
fn octant(small: u32, large: u32) -> u32 {
    const TAN_22_5: u64 = 444_758_426;
    const TURNS_A_RADIAN: i64 = 683_565_276;
    if small == 0 {
        return 0;
    }
    // Past 22.5° it is measured back from 45°.
    let back = u64::from(small) << 30 > u64::from(large) * TAN_22_5;
    let (rise, run) = if back { (large - small, large + small) } else { (small, large) };
    let tan = nearest(u64::from(rise) << 30, run);
    let series =
        alternating!(squared(tan), 0; ONE / 17, ONE / 15, ONE / 13, ONE / 11, ONE / 9, ONE / 7, ONE / 5, ONE / 3, ONE);
    let radians = upper_product(tan << 2, series);
    let turns = ((i64::from(radians) * TURNS_A_RADIAN + (1 << 29)) >> 30) as u32;
    if back { (1 << 29) - turns } else { turns }
}

/// `2^-x`, both with 30 fraction bits, within 3e-9. A negative `x` counts as 0.
#[inline(always)]
pub fn halve(x: i64) -> i32 {
    /// 2^(-k/8).
    static EIGHTHS: [i32; 8] =
        [ONE, 984_625_594, 902_905_651, 827_968_132, 759_250_125, 696_235_434, 638_450_708, 585_461_881];
    if x as u64 >= 31 << 30 {
        return if x < 0 { ONE } else { 0 };
    }
    // The coefficients are ln(2)^k / k!.
    let fine =
        alternating!(x as i32 & (ONE / 8 - 1), 0; 1_431_680, 10_327_387, 59_597_083, 257_941_248, 744_261_118, ONE);
    let whole = wide(fine, EIGHTHS.get((x >> 27) as usize & 7).copied().unwrap_or(0));
    // Rounding looks only at the first bit that is dropped, so the others can go beforehand.
    ((whole >> 29) as u32 >> (x >> 30)).div_ceil(2) as i32
}
