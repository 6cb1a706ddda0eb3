//! Vectors of raw integers. Nothing here saturates: callers keep each part within 2^30.

use dollygrip_core::internal::kernel::wide;

pub type Triple = [i32; 3];

#[inline(always)]
pub fn each<A, B, C>([ax, ay, az]: [A; 3], [bx, by, bz]: [B; 3], join: impl Fn(A, B) -> C) -> [C; 3] {
    [join(ax, bx), join(ay, by), join(az, bz)]
}

#[inline(always)]
pub fn minus(a: Triple, b: Triple) -> Triple {
    each(a, b, |a, b| a - b)
}

#[inline(always)]
pub fn negated([x, y, z]: Triple) -> Triple {
    [-x, -y, -z]
}

#[inline(always)]
pub fn dot([ax, ay, az]: Triple, [bx, by, bz]: Triple) -> i64 {
    wide(ax, bx) + wide(ay, by) + wide(az, bz)
}

#[inline(always)]
pub fn cross([ax, ay, az]: Triple, [bx, by, bz]: Triple) -> [i64; 3] {
    [wide(ay, bz) - wide(az, by), wide(az, bx) - wide(ax, bz), wide(ax, by) - wide(ay, bx)]
}

/// Twice the signed area that two points span with the origin, in x and y.
#[inline(always)]
pub fn area([ax, ay, _]: Triple, [bx, by, _]: Triple) -> i64 {
    wide(ax, by) - wide(ay, bx)
}

/// A product with a ratio, without the ratio's 30 fraction bits.
#[inline(always)]
pub fn settle(product: i64) -> i32 {
    ((product + (1 << 29)) >> 30) as i32
}

#[inline(always)]
pub fn scaled([x, y, z]: Triple, ratio: i32) -> Triple {
    [settle(wide(x, ratio)), settle(wide(y, ratio)), settle(wide(z, ratio))]
}

/// The axis of the largest part.
#[inline(always)]
pub fn main_axis([x, y, z]: Triple) -> u32 {
    let (x, y, z) = (x.unsigned_abs(), y.unsigned_abs(), z.unsigned_abs());
    if x >= y && x >= z { 0 } else { 2 - u32::from(y >= z) }
}

/// With its parts rotated so that `axis` comes last.
#[inline(always)]
pub fn rolled<T>([x, y, z]: [T; 3], axis: u32) -> [T; 3] {
    match axis {
        0 => [y, z, x],
        1 => [z, x, y],
        _ => [x, y, z],
    }
}

/// A triangle's exact normal, as long as twice its area.
#[inline(always)]
pub fn normal_of([a, b, c]: [Triple; 3]) -> [i64; 3] {
    cross(minus(b, a), minus(c, a))
}
