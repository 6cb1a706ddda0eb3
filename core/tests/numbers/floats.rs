//! The number types as f64, and the comparison of the two.

use dollygrip_core::math::{Coord, Dir, Dt, HalfLife, Point, Ratio, Real, Seconds, Turn, TurnRate, Vec3};
use std::array::from_fn;

pub type Triple = [f64; 3];

/// In metres, seconds or turns.
pub trait Float {
    type Value;
    fn float(self) -> Self::Value;
    fn near(value: Self::Value) -> Self;
}

macro_rules! scalars {
    ($($name:ty: $fraction:literal),*) => {$(
        impl Float for $name {
            type Value = f64;
            fn float(self) -> f64 {
                self.to_bits() as f64 / 2f64.powi($fraction)
            }
            fn near(value: f64) -> Self {
                Self::from_bits((value * 2f64.powi($fraction)).round() as _)
            }
        }
    )*};
}

macro_rules! triples {
    ($($name:ty),*) => {$(
        impl Float for $name {
            type Value = Triple;
            fn float(self) -> Triple {
                [self.x.float(), self.y.float(), self.z.float()]
            }
            fn near([x, y, z]: Triple) -> Self {
                Self { x: Float::near(x), y: Float::near(y), z: Float::near(z) }
            }
        }
    )*};
}

scalars!(Real: 16, Ratio: 30, Coord: 32, Dt: 30, Seconds: 30, Turn: 32, TurnRate: 16);
triples!(Vec3, Dir, Point);

/// The last place of a `Real`.
pub const PLACE: f64 = 1.0 / 65536.0;

pub fn half_life(seconds: f64) -> HalfLife {
    HalfLife::from_number(Coord::near(seconds))
}

pub fn dot(a: Triple, b: Triple) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

pub fn cross(a: Triple, b: Triple) -> Triple {
    from_fn(|i| a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3])
}

pub fn length(a: Triple) -> f64 {
    dot(a, a).sqrt()
}

pub fn scaled(a: Triple, by: f64) -> Triple {
    a.map(|part| part * by)
}

pub fn distance(a: Triple, b: Triple) -> f64 {
    length(from_fn(|i| a[i] - b[i]))
}

/// Holds errors to a limit, and prints the worst when dropped.
pub struct Bound {
    name: &'static str,
    limit: f64,
    worst: f64,
}

impl Bound {
    pub fn new(name: &'static str, limit: f64) -> Self {
        Self { name, limit, worst: 0.0 }
    }

    #[track_caller]
    pub fn check(&mut self, error: f64, input: impl std::fmt::Debug) {
        assert!(error.abs() <= self.limit, "{}: off by {error:e}, over {:e}, at {input:?}", self.name, self.limit);
        self.worst = self.worst.max(error.abs());
    }
}

impl Drop for Bound {
    fn drop(&mut self) {
        println!("{}: worst {:.2e} of {:.2e}", self.name, self.worst, self.limit);
    }
}
