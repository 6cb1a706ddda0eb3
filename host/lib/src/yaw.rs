//! Turns about the vertical, in degrees, with the same bits on every machine. 0 looks down -Z, and positive turns left.

use glam::DVec3;

/// The offset, turned by `yaw`.
pub fn turned(offset: DVec3, yaw: f64) -> DVec3 {
    let (sin, cos) = libm::sincos(yaw.to_radians());
    DVec3::new(cos * offset.x + sin * offset.z, offset.y, cos * offset.z - sin * offset.x)
}

/// The yaw that looks along a direction.
pub fn of(direction: DVec3) -> f64 {
    libm::atan2(-direction.x, -direction.z).to_degrees()
}

/// A share of the way from one yaw to another, the short way round.
pub fn between(from: f64, to: f64, share: f64) -> f64 {
    from + libm::remainder(to - from, 360.0) * share
}

/// A step of at most `most` from one yaw toward another.
pub fn toward(from: f64, to: f64, most: f64) -> f64 {
    libm::remainder(from + libm::remainder(to - from, 360.0).clamp(-most, most), 360.0)
}
