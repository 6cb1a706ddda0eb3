//! A plain spring arm, as engines ship it: each frame it sweeps a ball back from the hero and stops at the first hit.

use anyhow::Result;
use dollygrip::core::math::Vec3;
use dollygrip::core::real;
use dollygrip::{Layers, World};
use dollygrip_host_lib::files::level::Level;
use dollygrip_host_lib::files::trace::Frame;
use dollygrip_host_lib::simulation::world::{Backend, LevelWorld, float, pose};
use glam::{DQuat, DVec3};

/// As in the default rig: the boom and the pivot in metres, the pitch in degrees.
const BOOM: f64 = 4.0;
const PIVOT: f64 = 1.5;
const PITCH: f64 = -15.0;

/// The arm's frames for the hero, the stick and the lens of some others.
pub fn frames(level: &Level, others: &[Frame]) -> Result<Vec<Frame>> {
    let level_world = LevelWorld::new(level, Backend::Mesh)?;
    let (mut yaw, mut last) = (0.0, others[0]);
    let frame = |other: &Frame| {
        // The stick turns it as it does the default rig. Otherwise it trails the hero.
        let push = other.stick_x.signum() * (other.stick_x.abs() - 0.15).max(0.0) / 0.85;
        let sideways = (other.hero - last.hero).dot(DQuat::from_rotation_y(yaw) * DVec3::X);
        yaw -= if push == 0.0 { sideways / BOOM } else { push * std::f64::consts::PI * (other.t - last.t) };
        last = *other;

        let rotation = DQuat::from_rotation_y(yaw) * DQuat::from_rotation_x(PITCH.to_radians());
        let (pivot, boom) = (other.hero + DVec3::Y * PIVOT, rotation * DVec3::Z * BOOM);
        let (from, delta) = (pose(pivot, 0.0)?.position, Vec3::from_bits((boom * 65536.0).as_ivec3().into()));
        let free = level_world.with(|world: &dyn World| world.sweep(from, delta, real!(0.2), Layers::SOLID).free());
        Ok(Frame { eye: pivot + boom * float(free.to_number().to_bits()), rotation, cuts: 0, ..*other })
    };
    others.iter().map(frame).collect()
}
