//! Turns about the vertical, in degrees, with the same bits on every machine. 0 looks down -Z, and positive turns left.

use glam::{DQuat, DVec3};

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

/// The rotation that turns left by `yaw`, then up by `pitch`, then anticlockwise by `roll`.
pub fn orientation([yaw, pitch, roll]: [f64; 3]) -> DQuat {
    let about = |axis: DVec3, degrees: f64| {
        let (sin, cos) = libm::sincos(degrees.to_radians() / 2.0);
        DQuat::from_vec4((axis * sin).extend(cos))
    };
    about(DVec3::Y, yaw) * about(DVec3::X, pitch) * about(DVec3::Z, roll)
}

/// The yaw, pitch and roll of [`orientation`].
pub fn angles(rotation: DQuat) -> [f64; 3] {
    let forward = rotation * DVec3::NEG_Z;
    let (yaw, pitch) = (of(forward), libm::atan2(forward.y, libm::hypot(forward.x, forward.z)).to_degrees());
    // Taken against that yaw, so that the three agree even where a vertical leaves the yaw to rounding.
    let right = orientation([yaw, pitch, 0.0]).inverse() * rotation * DVec3::X;
    [yaw, pitch, libm::atan2(right.y, right.x).to_degrees()]
}
