//! How staged enemies move. Audits and the playground share it.

use dollygrip::Rig;
use dollygrip::core::shots::Behaviour;
use glam::DVec3;

use crate::yaw::turned;

/// A target's sphere round an enemy's body: its height above the feet, and its radius, in metres.
pub const BODY_HEIGHT: f64 = 1.0;
pub const BODY_RADIUS: f64 = 0.8;
/// How far from the hero enemies circle, and how near they close in, in metres.
const RING: f64 = 3.5;
const STRIKE: f64 = 1.3;
/// Each closes in once in this many seconds, and stays for this long.
const TURN_S: f64 = 7.0;
const STRIKE_S: f64 = 1.6;
/// In m/s.
const CIRCLING: f64 = 1.4;
const FASTEST: f64 = 4.5;

/// The level velocity that the enemy of this number wants at time `t`: round the hero, and in its turn at them.
pub fn wish(number: usize, t: f64, feet: DVec3, hero: DVec3) -> DVec3 {
    let toward = (hero - feet).with_y(0.0);
    let (way, clock) = (toward.normalize_or(DVec3::X), (t + 2.7 * number as f64) / TURN_S);
    let strikes = clock.fract() * TURN_S > TURN_S - STRIKE_S;
    // Neighbours circle opposite ways, and each changes its way after a strike.
    let side = if (number + clock as usize).is_multiple_of(2) { 90.0 } else { -90.0 };
    let (distance, round) = if strikes { (STRIKE, 0.0) } else { (RING, CIRCLING) };
    (way * 2.0 * (toward.length() - distance) + turned(way, side) * round).clamp_length_max(FASTEST)
}

/// The name of the rig's first camera that has the `lock_on` behaviour.
pub fn lock_on_camera(rig: &Rig) -> Option<&str> {
    let fixed = rig.fixed();
    let camera = fixed.items(fixed.contents().camera).find(|it| matches!(it.behaviour, Behaviour::LockOn(_)))?;
    rig.text_of(camera.name.name())
}
