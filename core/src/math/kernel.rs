//! The integer kernels under the number types. None needs `i128`, nor a 64-bit division on a 32-bit CPU.

const ONE: i64 = 1 << 30;

/// `x / 2^n`, to nearest with ties away from zero. `n` is 1 to 62.
#[inline(always)]
pub const fn round_shift(x: i64, n: u32) -> i64 {
    // Only the dropped bits take the half, so the sum cannot overflow.
    (x >> n) + (((x & ((1 << n) - 1)) + (1 << (n - 1)) + (x >> 63)) >> n)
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

/// The whole product, which always fits.
#[inline(always)]
pub const fn wide(a: i32, b: i32) -> i64 {
    a as i64 * b as i64
}

/// `a * b / 2^n`, rounded and saturated. `n` is 1 to 62.
#[inline(always)]
pub const fn multiply(a: i32, b: i32, n: u32) -> i32 {
    let product = wide(a, b);
    narrow((product + (1 << (n - 1)) + (product >> 63)) >> n)
}

/// `a * b / 2^n` for a 64-bit `a`, rounded and saturated, from two 32-bit products. `n` is 1 to 32.
#[cfg_attr(target_pointer_width = "64", inline)]
pub const fn multiply_long(a: i64, b: i32, n: u32) -> i64 {
    let (size, by) = (a.unsigned_abs(), b.unsigned_abs() as u64);
    let low = ((size & 0xffff_ffff) * by + (1 << (n - 1))) >> n;
    let high = (size >> 32) * by;
    let total = if high >> (31 + n) != 0 { u64::MAX } else { (high << (32 - n)).saturating_add(low) };
    let total = if total > i64::MAX as u64 { i64::MAX } else { total as i64 };
    if (a < 0) != (b < 0) { -total } else { total }
}

/// `n * 2^shift / d`, saturated. Division by zero saturates, and 0 / 0 is 0. `shift` is at most 32.
///
/// Rounded to nearest where `d` fits 32 bits, and within 1.5 last places otherwise.
#[cfg_attr(target_pointer_width = "64", inline)]
pub fn divide(n: i64, d: i64, shift: u32) -> i32 {
    if n == 0 {
        return 0;
    }
    let excess = 32u32.saturating_sub(d.unsigned_abs().leading_zeros());
    let (size, by) = (n.unsigned_abs(), d.unsigned_abs() >> excess);
    let scaled = match shift.checked_sub(excess) {
        Some(up) if size.leading_zeros() <= up => u64::MAX,
        Some(up) => (size << up) + by / 2,
        None => (size >> (excess - shift)) + by / 2,
    };
    let size = if scaled >> 31 >= by {
        i32::MAX
    } else if cfg!(target_pointer_width = "64") {
        scaled.checked_div(by).unwrap_or(0) as i32
    } else {
        long_division(scaled, by as u32) as i32
    };
    if (n < 0) != (d < 0) { -size } else { size }
}

/// `n / d`, floored, by two 16-bit digits. The quotient must fit 32 bits.
pub fn long_division(n: u64, d: u32) -> u32 {
    let shift = (d | 1).leading_zeros();
    let (n, d) = (n << shift, d << shift);
    let digit = |top: u32, next: u32| {
        let upper = (d >> 16) | 0x8000;
        let mut guess = (top / upper).min(0xffff);
        let part = (u64::from(top) << 16) | u64::from(next);
        // With the divisor's top bit set, the guess is at most two too large.
        for _ in 0..2 {
            guess -= u32::from(u64::from(guess) * u64::from(d) > part);
        }
        (guess, (part as u32).wrapping_sub(guess.wrapping_mul(d)))
    };
    let (high, rest) = digit((n >> 32) as u32, (n as u32) >> 16);
    (high << 16) | digit(rest, n as u32 & 0xffff).0
}

/// `1 / sqrt(x)` with 15 fraction bits, at the middle of each 256th from a quarter to one.
static INVERSE_ROOTS: [u16; 192] = {
    let mut table = [0; 192];
    let (mut rest, mut middle): (&mut [u16], u64) = (&mut table, 129);
    while let [entry, tail @ ..] = rest {
        *entry = ((1u64 << 39) / middle).isqrt() as u16;
        (rest, middle) = (tail, middle + 2);
    }
    table
};

/// `1 / sqrt(x / 2^32)` with 30 fraction bits, for `x` of at least 2^30.
#[cfg_attr(target_pointer_width = "64", inline)]
fn inverse_root(x: u32) -> u32 {
    let seed = INVERSE_ROOTS.get(((x >> 24) as usize).wrapping_sub(64)).copied().unwrap_or(0);
    let mut y = u32::from(seed) << 15;
    for _ in 0..2 {
        let root = ((u64::from(x) * u64::from(y)) >> 31) as u32;
        let one = ((u64::from(root) * u64::from(y)) >> 31) as u32;
        y = ((u64::from(y) * u64::from((3u32 << 30).wrapping_sub(one))) >> 31) as u32;
    }
    y
}

/// The square root, rounded to nearest. It is at most 2^32.
#[cfg_attr(target_pointer_width = "64", inline)]
pub fn sqrt(x: u64) -> u64 {
    if x == 0 {
        return 0;
    }
    let shift = x.leading_zeros() & !1;
    let scaled = x << shift;
    let inverse = inverse_root((scaled >> 32) as u32);
    let rough = ((scaled >> 32) * u64::from(inverse)) >> 30;
    // The rough root is good to 28 bits, so the residual is below 2^39, and one step leaves the root or one less.
    let residual = scaled.wrapping_sub(rough.wrapping_mul(rough)) as i64;
    let root = rough.wrapping_add((((residual >> 10) * i64::from(inverse)) >> 53) as u64) >> (shift / 2);
    root + u64::from(x.wrapping_sub(root.wrapping_mul(root)) as i64 > root as i64)
}

/// Scales up to four components to length 2^30, each within 8e-9 of that, and exactly along an axis.
/// `None` if all are zero.
#[inline]
pub fn normalise<const N: usize>(parts: [i64; N]) -> Option<[i32; N]> {
    let bits = parts.iter().fold(0, |bits, part| bits | part.unsigned_abs());
    if bits == 0 {
        return None;
    }
    // The largest part gets 30 bits, so four squares sum below 2^63.
    let parts = match 34u32.checked_sub(bits.leading_zeros()) {
        Some(down @ 1..) => parts.map(|part| round_shift(part, down) as i32),
        _ => parts.map(|part| (part << (bits.leading_zeros() - 34)) as i32),
    };
    if parts.iter().filter(|&&part| part != 0).count() == 1 {
        return Some(parts.map(|part| part.signum() << 30));
    }
    let square = parts.iter().fold(0, |sum, &part| sum + wide(part, part) as u64);
    let shift = square.leading_zeros() & 6;
    let inverse = i64::from(inverse_root(((square << shift) >> 32) as u32));
    Some(parts.map(|part| round_shift(i64::from(part) * inverse, 32 - shift / 2).clamp(-ONE, ONE) as i32))
}

/// `c0 - x * (c1 - x * (c2 - ...))`, all with 30 fraction bits; the coefficients come highest first.
#[inline(always)]
fn alternating<const N: usize>(x: i32, coefficients: [i32; N]) -> i32 {
    coefficients.into_iter().fold(0, |sum, c| c - ((wide(sum, x) + ONE / 2) >> 30) as i32)
}

/// Sine and cosine with 30 fraction bits, within 4e-9, of an angle in 2^-32 turns. Exact at each quarter turn.
#[cfg_attr(target_pointer_width = "64", inline)]
pub fn sin_cos(angle: u32) -> (i32, i32) {
    let size = (angle as i32).unsigned_abs();
    let quadrant = (size + (1 << 29)) >> 30;
    // In eighths of a turn, -1 to 1. The coefficients are (pi/4)^k / k!, with the sine's 11th power folded into the
    // lower ones by Chebyshev economisation.
    let x = (size.wrapping_sub(quadrant << 30) as i32) << 1;
    let square = multiply(x, x, 30);
    let sin = multiply(x, alternating(square, [331, 39_268, 2_674_039, 86_699_833, 843_314_857]), 30);
    let cos = alternating(square, [26, 3_856, 350_031, 17_023_473, 331_168_970, 1 << 30]);
    let (sin, cos) = match quadrant {
        0 => (sin, cos),
        1 => (cos, -sin),
        _ => (-sin, -cos),
    };
    (if (angle as i32) < 0 { -sin } else { sin }, cos)
}

/// The angle of (`x`, `y`) in 2^-32 turns, from minus to plus half a turn, within 8e-9 rad. That of (0, 0) is 0.
pub fn atan2(y: i64, x: i64) -> i64 {
    const ODD_INVERSES: [i32; 9] = {
        const ONE: i32 = 1 << 30;
        [ONE / 17, ONE / 15, ONE / 13, ONE / 11, ONE / 9, ONE / 7, ONE / 5, ONE / 3, ONE]
    };
    const TAN_22_5: i64 = 444_758_426;
    const TURNS_A_RADIAN: i32 = 683_565_276;
    let (across, along) = (y.unsigned_abs(), x.unsigned_abs());
    let down = 33u32.saturating_sub((across | along).leading_zeros());
    let (small, large) = ((across.min(along) >> down) as i64, (across.max(along) >> down) as i64);
    let (base, tan) = if small << 30 > large * TAN_22_5 {
        (1 << 29, divide(small - large, small + large, 30))
    } else {
        (0, divide(small, large, 30))
    };
    let radians = multiply(tan, alternating(multiply(tan, tan, 30), ODD_INVERSES), 30);
    let octant = base + i64::from(multiply(radians, TURNS_A_RADIAN, 30));
    let quadrant = if across > along { (1 << 30) - octant } else { octant };
    let half = if x < 0 { (1 << 31) - quadrant } else { quadrant };
    if y < 0 { -half } else { half }
}

/// `2^-x`, both with 30 fraction bits, within 3e-9. A negative `x` counts as 0.
#[cfg_attr(target_pointer_width = "64", inline)]
pub fn halve(x: i64) -> i32 {
    /// 2^(-k/8).
    const EIGHTHS: [i32; 8] =
        [1 << 30, 984_625_594, 902_905_651, 827_968_132, 759_250_125, 696_235_434, 638_450_708, 585_461_881];
    if x >= 31 * ONE {
        return 0;
    }
    let x = x.max(0);
    // The coefficients are ln(2)^k / k!.
    let fine =
        alternating((x & (ONE / 8 - 1)) as i32, [1_431_680, 10_327_387, 59_597_083, 257_941_248, 744_261_118, 1 << 30]);
    let coarse = EIGHTHS.get((x >> 27) as usize & 7).copied().unwrap_or(0);
    multiply(fine, coarse, 30 + (x >> 30) as u32)
}
