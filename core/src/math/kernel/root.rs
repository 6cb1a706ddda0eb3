//! Square roots and unit vectors.

use super::{round_shift, wide};

/// `1 / sqrt(x)` with 15 fraction bits, at the middle of each 256th from a quarter to one. The rest is never read.
static INVERSE_ROOTS: [u16; 256] = {
    let mut table = [0; 256];
    let (mut rest, mut middle): (&mut [u16], u64) = (table.split_at_mut(64).1, 129);
    while let [entry, tail @ ..] = rest {
        *entry = ((1u64 << 39) / middle).isqrt() as u16;
        (rest, middle) = (tail, middle + 2);
    }
    table
};

#[inline(always)]
fn whole(a: u32, b: u32) -> u64 {
    u64::from(a) * u64::from(b)
}

/// `1 / sqrt(x / 2^32)` with 30 fraction bits, for `x` of at least 2^30.
#[inline(always)]
fn inverse_root(x: u32) -> u32 {
    let seed = INVERSE_ROOTS.get((x >> 24) as usize).copied().unwrap_or(0);
    refined(refined(u32::from(seed) << 15, x), x)
}

/// A step of Newton's method.
#[inline(always)]
fn refined(inverse: u32, x: u32) -> u32 {
    let root = (whole(x, inverse) >> 31) as u32;
    let one = (whole(root, inverse) >> 31) as u32;
    (whole(inverse, (3u32 << 30).wrapping_sub(one)) >> 31) as u32
}

/// The square root, rounded to nearest. It is at most 2^32.
#[cfg_attr(target_pointer_width = "64", inline)]
pub fn sqrt(x: u64) -> u64 {
    let (upper, lower) = ((x >> 32) as u32, x as u32);
    let (top, rest, spare) = match (upper, lower) {
        (0, 0) => return 0,
        (0, _) => (lower, 0, 16),
        _ => (upper, lower, 0),
    };
    let shift = top.leading_zeros() & 30;
    let (top, rest) = ((top << shift) | (rest >> 1 >> (31 - shift)), rest << shift);
    let inverse = inverse_root(top);
    // Rounding may have left it a few places high, so it is lowered until it surely fits.
    let rough = ((whole(top, inverse) >> 30) as u32).wrapping_sub(32);
    // It is good to 26 bits, so the residual is below 2^40, and one step leaves the root or one less.
    let residual = ((u64::from(top) << 32) | u64::from(rest)).wrapping_sub(whole(rough, rough));
    let root = rough.wrapping_add((whole((residual >> 10) as u32, inverse) >> 53) as u32) >> (shift / 2 + spare);
    u64::from(root) + u64::from(x.wrapping_sub(whole(root, root)) as i64 > i64::from(root))
}

/// Scales up to four components to length 2^30, each within 8e-9 of that, and exactly along an axis.
/// `None` if all are zero.
#[inline]
pub fn normalise<const N: usize>(parts: [i64; N]) -> Option<[i32; N]> {
    let bits = parts.iter().fold(0, |bits, part| bits | part.unsigned_abs());
    // The largest part gets 30 bits, so four squares sum below 2^63.
    let parts = match 34u32.checked_sub(bits.leading_zeros()) {
        Some(down @ 1..) => parts.map(|part| round_shift(part, down) as i32),
        _ => parts.map(|part| (part as i32) << ((bits.leading_zeros() - 34) & 31)),
    };
    let square = parts.iter().fold(0, |sum, &part| sum + wide(part, part) as u64);
    match parts.iter().filter(|&&part| part != 0).count() {
        0 => None,
        1 => Some(parts.map(|part| part.signum() << 30)),
        _ => {
            let scale = Scale::to_one(square);
            Some(parts.map(|part| scale.of(part)))
        }
    }
}

/// The same for three short components.
#[inline(always)]
pub fn normalise_short([x, y, z]: [i32; 3]) -> Option<[i32; 3]> {
    let spare = (x.unsigned_abs() | y.unsigned_abs() | z.unsigned_abs()).leading_zeros();
    if !(2..32).contains(&spare) || (x | y) == 0 || (y | z) == 0 || (z | x) == 0 {
        return normalise_rare(x, y, z);
    }
    let (x, y, z) = (x << (spare - 2), y << (spare - 2), z << (spare - 2));
    let scale = Scale::to_one((wide(x, x) + wide(y, y) + wide(z, z)) as u64);
    Some([scale.of(x), scale.of(y), scale.of(z)])
}

fn normalise_rare(x: i32, y: i32, z: i32) -> Option<[i32; 3]> {
    normalise([x.into(), y.into(), z.into()])
}

/// What takes a vector of about 30 bits to length 2^30.
struct Scale {
    shift: u32,
    inverse: u32,
}

impl Scale {
    #[inline(always)]
    fn to_one(square: u64) -> Self {
        let (upper, lower) = ((square >> 32) as u32, square as u32);
        let shift = upper.leading_zeros() & 6;
        Self { shift: shift / 2, inverse: inverse_root((upper << shift) | (lower >> 1 >> (31 - shift))) }
    }

    #[inline(always)]
    fn of(&self, part: i32) -> i32 {
        let size = (((whole(part.unsigned_abs() << self.shift, self.inverse) + (1 << 31)) >> 32) as u32).min(1 << 30);
        (size as i32 ^ (part >> 31)) - (part >> 31)
    }
}
