//! Rounding and products.

use super::WIDE;

/// `x / 2^n`, to nearest with ties away from zero. `n` is 1 to 62.
#[inline(always)]
pub const fn round_shift(x: i64, n: u32) -> i64 {
    // Only the dropped bits take the half, so the sum cannot overflow.
    (x >> n) + (((x & ((1 << n) - 1)) + (1 << (n - 1)) + (x >> 63)) >> n)
}

/// The same for an `x` that has room for the half, such as a product. `n` is 1 to 31.
#[inline(always)]
pub const fn round_product(x: i64, n: u32) -> i64 {
    if WIDE {
        x.wrapping_add(x >> 63).wrapping_add(1 << (n - 1)) >> n
    } else {
        x.wrapping_add(half(upper_word(x), n)) >> n
    }
}

/// What to add before dropping `n` bits of a number with this sign.
#[inline(always)]
const fn half(sign: i32, n: u32) -> i64 {
    (1u32 << (n - 1)).wrapping_add((sign >> 31) as u32) as i64
}

#[inline(always)]
pub(super) const fn upper_word(x: i64) -> i32 {
    (x >> 32) as i32
}

/// Whether a number with this upper word fits 32 bits, with some to spare, once `n` are dropped. `n` is 9 to 31.
#[inline(always)]
pub(super) const fn surely_fits(upper: i32, n: u32) -> bool {
    let reach = 0xff << (n - 9);
    (upper as u32).wrapping_add(reach) < 2 * reach
}

/// Saturates to a range that is the same on both sides of zero.
#[inline(always)]
pub const fn narrow(x: i64) -> i32 {
    if x > i32::MAX as i64 {
        i32::MAX
    } else if x < -(i32::MAX as i64) {
        -i32::MAX
    } else {
        x as i32
    }
}

/// `x / 2^n`, rounded and saturated. `n` is 1 to 62.
#[inline(always)]
pub const fn rounded(x: i64, n: u32) -> i32 {
    if !matches!(n, 9..=31) {
        return rounded_large(x, n);
    }
    let result = round_product(x, n);
    // A call would make a 64-bit CPU save its registers. On the others, an exact test takes longer.
    if !WIDE {
        if surely_fits(upper_word(x), n) { result as i32 } else { rounded_large(x, n) }
    } else if result == result as i32 as i64 && result as i32 != i32::MIN {
        result as i32
    } else {
        core::hint::cold_path();
        if x < 0 { -i32::MAX } else { i32::MAX }
    }
}

#[cold]
#[inline(never)] // It is rare, and would crowd the usual case in each caller.
pub(super) const fn rounded_large(x: i64, n: u32) -> i32 {
    narrow(round_shift(x, n))
}

/// The whole product, which always fits.
#[inline(always)]
pub const fn wide(a: i32, b: i32) -> i64 {
    a as i64 * b as i64
}

/// `a * b / 2^n`, rounded and saturated. `n` is 1 to 62.
#[inline(always)]
pub const fn multiply(a: i32, b: i32, n: u32) -> i32 {
    rounded(wide(a, b), n)
}

/// `a * b / 2^n` for a 64-bit `a`, rounded and saturated, from two 32-bit products. `n` is 1 to 32.
#[inline(always)]
pub const fn multiply_long(a: i64, b: i32, n: u32) -> i64 {
    let upper = upper_word(a);
    if !matches!(n, 9..=31) || !surely_fits(upper, n) {
        return multiply_large(a, b, n);
    }
    let lower = (a as u32 as i64).wrapping_mul(b as i64).wrapping_add(half(upper ^ b, n));
    (wide(upper, b) << (32 - n)).wrapping_add(lower >> n)
}

#[cold]
#[inline(never)] // It is rare, and would crowd the usual case in each caller.
const fn multiply_large(a: i64, b: i32, n: u32) -> i64 {
    let (size, by) = (a.unsigned_abs(), b.unsigned_abs() as u64);
    let low = ((size & 0xffff_ffff) * by + (1 << (n - 1))) >> n;
    let high = (size >> 32) * by;
    let total = if high >> (31 + n) != 0 { u64::MAX } else { (high << (32 - n)).saturating_add(low) };
    let total = if total > i64::MAX as u64 { i64::MAX } else { total as i64 };
    if (a < 0) != (b < 0) { -total } else { total }
}

/// Three products reach 3 * 2^62 at most, so a sum that has wrapped is still at least 2^62 from zero.
#[inline(always)]
const fn wrapping_dot([ax, ay, az]: [i32; 3], [bx, by, bz]: [i32; 3]) -> i64 {
    wide(ax, bx).wrapping_add(wide(ay, by)).wrapping_add(wide(az, bz))
}

#[cold]
#[inline(never)] // It is rare, and would crowd the usual case in each caller.
const fn dot_large(ax: i32, ay: i32, az: i32, bx: i32, by: i32, bz: i32) -> i64 {
    wide(ax, bx).saturating_add(wide(ay, by)).saturating_add(wide(az, bz))
}

/// The sum of three whole products, saturated.
#[inline(always)]
pub const fn dot(a @ [ax, ay, az]: [i32; 3], b @ [bx, by, bz]: [i32; 3]) -> i64 {
    let sum = wrapping_dot(a, b);
    if surely_fits(upper_word(sum), 31) { sum } else { dot_large(ax, ay, az, bx, by, bz) }
}

/// That sum over 2^30, rounded and saturated.
#[inline(always)]
pub const fn rounded_dot(a @ [ax, ay, az]: [i32; 3], b @ [bx, by, bz]: [i32; 3]) -> i32 {
    let sum = wrapping_dot(a, b);
    if surely_fits(upper_word(sum), 30) {
        round_product(sum, 30) as i32
    } else {
        rounded_large(dot_large(ax, ay, az, bx, by, bz), 30)
    }
}

/// The cross product with all its bits.
#[inline(always)]
pub const fn cross([ax, ay, az]: [i32; 3], [bx, by, bz]: [i32; 3]) -> [i64; 3] {
    [wide(ay, bz) - wide(az, by), wide(az, bx) - wide(ax, bz), wide(ax, by) - wide(ay, bx)]
}
