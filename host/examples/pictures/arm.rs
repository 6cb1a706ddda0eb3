//! A spring arm: in each frame it sweeps a ball back from the hero, and stops at the first hit.
//!
//! It has the two usual improvements on the bare arm: it trails the hero, and it grows back gently.

use anyhow::Result;
use dollygrip::core::math::Vec3;
use dollygrip::core::real;
use dollygrip::{Layers, World};
use dollygrip_host_lib::files::level::Level;
use dollygrip_host_lib::files::trace::Frame;
use dollygrip_host_lib::simulation::world::{Backend, LevelWorld, float, pose};
use dollygrip_host_lib::yaw;
use glam::{DQuat, DVec3};

/// As in the default rig: the boom and the pivot in metres, and the pitch in degrees.
const BOOM: f64 = 4.0;
const PIVOT: f64 = 1.5;
const PITCH: f64 = -15.0;
/// The default rig's half-lives of `hero.lag` and of `anticipate`'s `let_out`, in seconds.
const LAG: f64 = 0.037;
const LET_OUT: f64 = 0.28;

/// The arm's frames for the hero, the stick and the lens of some others.
pub fn frames(level: &Level, others: &[Frame]) -> Result<Vec<Frame>> {
    let level_world = LevelWorld::new(level, Backend::Mesh)?;
    let mut yaw = yaw::of(others[0].rotation * DVec3::NEG_Z).to_radians();
    let (mut length, mut feet, mut t) = (BOOM, others[0].hero, others[0].t);
    let frame = |other: &Frame| {
        let dt = other.t - std::mem::replace(&mut t, other.t);
        let closed = |half_life: f64| 1.0 - 0.5f64.powf(dt / half_life);
        let step = (other.hero - feet) * closed(LAG);
        feet += step;

        // The stick turns it as it does the default rig. Otherwise it drifts behind the run.
        let push = other.stick_x.signum() * (other.stick_x.abs() - 0.15).max(0.0) / 0.85;
        let sideways = step.dot(DQuat::from_rotation_y(yaw) * DVec3::X);
        yaw -= if push == 0.0 { sideways / BOOM } else { push * std::f64::consts::PI * dt };

        let rotation = DQuat::from_rotation_y(yaw) * DQuat::from_rotation_x(PITCH.to_radians());
        let (pivot, back) = (feet + DVec3::Y * PIVOT, rotation * DVec3::Z);
        let (from, delta) = (pose(pivot, 0.0)?.position, Vec3::from_bits((back * BOOM * 65536.0).as_ivec3().into()));
        let free = level_world.with(|world: &dyn World| world.sweep(from, delta, real!(0.2), Layers::SOLID).free());
        let room = BOOM * float(free.to_number().to_bits());
        length = room.min(length + (room - length) * closed(LET_OUT));
        Ok(Frame { eye: pivot + back * length, rotation, cuts: 0, ..*other })
    };
    others.iter().map(frame).collect()
}
