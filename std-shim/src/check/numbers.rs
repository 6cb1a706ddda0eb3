//! The core's numbers as floats: metres, seconds and degrees.

use dollygrip_core::math::{Point, Ratio, Real, Seconds, Turn};

const FINE: f64 = (1u64 << 30) as f64;
const WORD: f64 = (1u64 << 32) as f64;

pub fn seconds(time: Seconds) -> f64 {
    time.to_bits() as f64 / FINE
}

pub fn share(ratio: Ratio) -> f64 {
    f64::from(ratio.to_bits()) / FINE
}

pub fn metres(length: Real) -> f64 {
    f64::from(length.to_bits()) / 65_536.0
}

pub fn degrees(turn: Turn) -> f64 {
    turn.to_bits() as f64 * (360.0 / WORD)
}

pub fn place(point: Point) -> [f64; 3] {
    point.to_bits().map(|part| part as f64 / WORD)
}

pub fn distance(one: [f64; 3], other: [f64; 3]) -> f64 {
    let [x, y, z] = [0, 1, 2].map(|axis| one[axis] - other[axis]);
    (x * x + y * y + z * z).sqrt()
}

/// The same angle, from -180 to 180 degrees.
pub fn wrapped(degrees: f64) -> f64 {
    degrees - 360.0 * (degrees / 360.0).round()
}
