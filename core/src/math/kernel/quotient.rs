//! Division.

/// `n * 2^shift / d`, saturated. Division by zero saturates, and 0 / 0 is 0. `shift` is at most 32.
///
/// Rounded to nearest where `d` fits 32 bits, and within 1.5 last places otherwise.
#[inline(always)]
pub fn divide(n: i64, d: i64, shift: u32) -> i32 {
    if n == 0 {
        0
    } else if i64::from(d as i32) == d && (n << shift) >> shift == n {
        divide_short(n << shift, d as i32)
    } else {
        divide_large(n, d, shift)
    }
}

/// On a 32-bit CPU it is too long to copy into each caller.
#[cfg_attr(target_pointer_width = "64", inline)]
#[cfg_attr(not(target_pointer_width = "64"), inline(never))]
fn divide_short(n: i64, d: i32) -> i32 {
    let sign = (n >> 63) as i32 ^ (d >> 31);
    (nearest(n.unsigned_abs(), d.unsigned_abs()) ^ sign) - sign
}

fn divide_large(n: i64, d: i64, shift: u32) -> i32 {
    let excess = 32u32.saturating_sub(d.unsigned_abs().leading_zeros());
    let (size, by) = (n.unsigned_abs(), (d.unsigned_abs() >> excess) as u32);
    let size = match shift.checked_sub(excess) {
        Some(up) if size.leading_zeros() <= up => i32::MAX,
        Some(up) => nearest(size << up, by),
        None => nearest(size >> (excess - shift), by),
    };
    if (n < 0) != (d < 0) { -size } else { size }
}

/// `n / d`, rounded and saturated, for an `n` of at most 2^63.
#[inline(always)]
pub(super) fn nearest(n: u64, d: u32) -> i32 {
    let n = n + u64::from(d / 2);
    if n >> 31 >= u64::from(d) {
        core::hint::cold_path();
        i32::MAX
    } else if super::WIDE {
        n.checked_div(d.into()).unwrap_or(0) as i32
    } else {
        long_division(n, d) as i32
    }
}

/// `n / d`, floored, by two 16-bit digits. The quotient must fit 32 bits.
#[inline(always)]
pub fn long_division(n: u64, d: u32) -> u32 {
    let shift = d.leading_zeros() & 31;
    let (upper, lower, d) = ((n >> 32) as u32, n as u32, (d << shift) | 1 << 31);
    let (upper, lower) = ((upper << shift) | (lower >> 1 >> (31 - shift)), lower << shift);
    let (high, rest) = digit(upper, lower >> 16, d);
    (high << 16) | digit(rest, lower & 0xffff, d).0
}

/// The quotient and the remainder of `top`, with the 16 bits `next` after it, over a `d` whose top bit is set.
#[inline(always)]
fn digit(top: u32, next: u32, d: u32) -> (u32, u32) {
    let leading = (d >> 16) | 0x8000;
    let guess = top / leading;
    let (rest, short) = (((top % leading) << 16) | next).overflowing_sub(guess.wrapping_mul(d & 0xffff));
    if !short {
        return (guess, rest);
    }
    // A guess from the divisor's upper half is at most two too large.
    match rest.overflowing_add(d) {
        (rest, true) => (guess.wrapping_sub(1), rest),
        (rest, false) => (guess.wrapping_sub(2), rest.wrapping_add(d)),
    }
}
