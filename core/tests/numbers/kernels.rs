//! Each kernel over its whole domain.

use dollygrip_core::internal::kernel::*;
use dollygrip_core::math::{Coord, Turn};
use std::f64::consts::TAU;

use crate::draw::{cases, edges};
use crate::floats::Bound;

const CASES: u32 = 100_000;
const ONE: f64 = (1 << 30) as f64;
const TURN: f64 = (1u64 << 32) as f64;

/// To nearest, with ties away from zero, held to `most` either way.
fn quotient(n: i128, d: i128, most: impl Into<i128>) -> i128 {
    ((2 * n.abs() + d.abs()) / (2 * d.abs())).min(most.into()) * n.signum() * d.signum()
}

/// Every pair of edges, and then random pairs, the second number being `width` bits wide.
fn pairs(width: u32, mut case: impl FnMut(i64, i64)) {
    let seconds = edges(width);
    edges(64).into_iter().for_each(|a| seconds.iter().for_each(|&b| case(a, b)));
    cases(CASES, |draw| case(draw.long(), if width == 64 { draw.long() } else { draw.int().into() }));
}

fn singles(width: u32, mut case: impl FnMut(i64)) {
    edges(width).into_iter().for_each(&mut case);
    cases(CASES, |draw| case(if width == 64 { draw.long() } else { draw.int().into() }));
}

#[test]
fn round_shift_rounds_to_nearest_with_ties_away_from_zero() {
    singles(64, |x| {
        for n in [1, 2, 14, 16, 30, 32, 33, 62] {
            assert_eq!(i128::from(round_shift(x, n)), quotient(x.into(), 1 << n, i64::MAX), "{x} >> {n}");
        }
    });
}

#[test]
fn products_round_to_nearest_and_saturate() {
    pairs(32, |a, b| {
        let short = a.clamp(i32::MIN.into(), i32::MAX.into());
        for n in [1, 14, 16, 30, 32] {
            let exact = quotient(i128::from(a) * i128::from(b), 1 << n, i64::MAX);
            assert_eq!(i128::from(multiply_long(a, b as i32, n)), exact, "{a} * {b} >> {n}");
        }
        for n in [1, 16, 30, 62] {
            let exact = quotient((short * b).into(), 1 << n, i32::MAX);
            assert_eq!(i128::from(multiply(short as i32, b as i32, n)), exact, "{short} * {b} >> {n}");
        }
    });
}

#[test]
fn sums_and_differences_saturate() {
    pairs(64, |a, b| {
        assert_eq!((sums::i64::add(a, b), sums::i64::subtract(a, b)), (a.saturating_add(b), a.saturating_sub(b)));
        assert_eq!(i128::from(difference(a, b)), quotient(i128::from(a) - i128::from(b), 1 << 16, i32::MAX), "{a} {b}");
        assert_eq!(i128::from(rounded(a, 30)), quotient(a.into(), 1 << 30, i32::MAX), "{a}");
        let (a, b) = (a as i32, b as i32);
        assert_eq!((sums::i32::add(a, b), sums::i32::subtract(a, b)), (a.saturating_add(b), a.saturating_sub(b)));
    });
}

#[test]
fn dot_products_saturate_rather_than_wrap() {
    let check = |a: [i32; 3], b: [i32; 3]| {
        let exact = a.iter().zip(b).fold(0i64, |sum, (a, b)| sum.saturating_add(i64::from(*a) * i64::from(b)));
        assert_eq!(dot(a, b), exact, "{a:?} {b:?}");
        assert_eq!(i128::from(rounded_dot(a, b)), quotient(exact.into(), 1 << 30, i32::MAX), "{a:?} {b:?}");
    };
    edges(32).into_iter().for_each(|a| edges(32).into_iter().for_each(|b| check([a as i32; 3], [b as i32; 3])));
    cases(CASES, |draw| check([(); 3].map(|()| draw.int()), [(); 3].map(|()| draw.int())));
}

#[test]
fn degrees_become_the_nearest_turn() {
    singles(64, |bits| {
        let turn = Turn::from_number(Coord::from_bits(bits)).to_bits();
        assert_eq!(i128::from(turn), quotient(bits.into(), 360, i64::MAX / 360), "{bits}");
    });
}

#[test]
fn divide_rounds_to_nearest_or_with_a_wide_divisor_within_one_and_a_half_places() {
    let mut bound = Bound::new("divide by over 32 bits, places", 1.5);
    pairs(64, |n, d| {
        for shift in [0, 10, 14, 16, 30, 32] {
            let got = divide(n, d, shift);
            if d == 0 {
                assert_eq!(got, n.signum() as i32 * i32::MAX);
            } else if d.unsigned_abs() >> 32 == 0 {
                assert_eq!(i128::from(got), quotient(i128::from(n) << shift, d.into(), i32::MAX), "{n} {d} {shift}");
            } else {
                let exact = (n as f64 * 2f64.powi(shift as i32) / d as f64).clamp((-i32::MAX).into(), i32::MAX.into());
                bound.check(f64::from(got) - exact, (n, d, shift));
            }
            assert!(n == i64::MIN || divide(-n, d, shift) == -got);
        }
    });
}

#[test]
fn long_division_is_exact() {
    pairs(32, |a, d| {
        let (whole, d) = (a as u32, (d as u32).max(1));
        for rest in [0, (a >> 32) as u32 % d, d - 1] {
            assert_eq!(long_division(u64::from(whole) * u64::from(d) + u64::from(rest), d), whole, "{d} {rest}");
        }
    });
}

#[test]
fn sqrt_rounds_to_nearest() {
    let check = |x: u64| assert_eq!(u128::from(sqrt(x)), (4 * u128::from(x)).isqrt().div_ceil(2), "{x}");
    singles(64, |x| {
        // The answer steps between r² + r and the next number.
        let root = u64::from(x as u32);
        [x as u64, root * root, root * root + root, root * root + root + 1].into_iter().for_each(check);
    });
    // The table's seeds are worst at the ends of its cells.
    (64..256u64).flat_map(|cell| [cell << 56, (cell << 56) - 1]).for_each(check);
}

fn check_normalise<const N: usize>(parts: [i64; N], bound: &mut Bound) {
    let length = parts.iter().map(|&part| (part as f64).powi(2)).sum::<f64>().sqrt();
    let Some(unit) = normalise(parts) else { return assert_eq!(length, 0.0) };
    parts.iter().zip(unit).for_each(|(&part, got)| bound.check(f64::from(got) / ONE - part as f64 / length, parts));
    if !parts.contains(&i64::MIN) {
        assert_eq!(normalise(parts.map(|part| -part)), Some(unit.map(|part| -part)));
    }
}

#[test]
fn normalise_is_within_8e_9_and_mirrors() {
    let mut bound = Bound::new("normalise", 8e-9);
    pairs(64, |a, b| {
        check_normalise([a, b], &mut bound);
        check_normalise([a, b, b, a], &mut bound);
    });
    cases(CASES, |draw| {
        let short = [(); 3].map(|()| draw.int());
        assert_eq!(normalise_short(short), normalise(short.map(i64::from)));
        check_normalise(short.map(i64::from), &mut bound);
        check_normalise([(); 4].map(|()| draw.long()), &mut bound);
    });
}

#[test]
fn a_vector_along_an_axis_normalises_to_exactly_that_axis() {
    singles(64, |x| assert_eq!(normalise([0, x, 0]), (x != 0).then(|| [0, (x.signum() as i32) << 30, 0]), "{x}"));
}

#[test]
fn sin_cos_is_within_4e_9_and_mirrors() {
    let mut bound = Bound::new("sin_cos", 4e-9);
    singles(32, |offset| {
        for angle in (0..8u32).map(|eighth| (eighth << 29).wrapping_add(offset as u32)) {
            let ((sin, cos), exact) = (sin_cos(angle), (f64::from(angle) / TURN * TAU).sin_cos());
            bound.check(f64::from(sin) / ONE - exact.0, angle);
            bound.check(f64::from(cos) / ONE - exact.1, angle);
            assert_eq!(sin_cos(angle.wrapping_neg()), (-sin, cos));
        }
    });
    let one = 1 << 30;
    assert_eq!([0, 1, 2, 3].map(|quarter| sin_cos(quarter << 30)), [(0, one), (one, 0), (0, -one), (-one, 0)]);
}

#[test]
fn atan2_is_within_8e_9_radians_and_mirrors() {
    let mut bound = Bound::new("atan2, radians", 8e-9);
    let mut check = |y: i64, x: i64| {
        bound.check(atan2(y, x) as f64 / TURN * TAU - (y as f64).atan2(x as f64), (y, x));
        assert!(y == 0 || y == i64::MIN || atan2(-y, x) == -atan2(y, x));
    };
    pairs(64, &mut check);
    cases(CASES, |draw| {
        let ((sin, cos), radius) = (draw.uniform(0.0, TAU).sin_cos(), draw.log_uniform(1.0, 9e18));
        check((sin * radius) as i64, (cos * radius) as i64);
    });
}

#[test]
fn halve_is_within_3e_9() {
    let mut bound = Bound::new("halve", 3e-9);
    singles(64, |x| {
        for x in [x, x & ((1 << 30) - 1), x & ((1 << 35) - 1)] {
            bound.check(f64::from(halve(x)) / ONE - (-x.max(0) as f64 / ONE).exp2(), x);
        }
    });
    (0..=30).for_each(|whole| assert_eq!(halve(whole << 30), 1 << (30 - whole)));
}
