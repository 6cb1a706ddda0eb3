//! Values that a script keys over time.

use anyhow::{Result, ensure};
use glam::{DVec2, DVec3};
use serde::Deserialize;

/// A thumb takes about this long to push or release a stick.
const THUMB_S: f64 = 0.1;

/// The keys on either side of `t`, and how far it is from the first to the second. Before and after, the ends hold.
fn around<K>(keys: &[K], time: impl Fn(&K) -> f64, t: f64) -> (&K, &K, f64) {
    let next = keys.partition_point(|key| time(key) <= t);
    let (a, b) = (&keys[next.saturating_sub(1)], &keys[next.min(keys.len() - 1)]);
    (a, b, if time(b) > time(a) { (t - time(a)) / (time(b) - time(a)) } else { 0.0 })
}

fn check_order<K>(keys: &[K], time: impl Fn(&K) -> f64) -> Result<()> {
    ensure!(!keys.is_empty() && keys.is_sorted_by_key(time), "it needs at least one key, and keys in order of time");
    Ok(())
}

/// An extra field of a track.
#[derive(Deserialize)]
#[serde(untagged, expecting = "a number, or a list of [time, value] keys")]
pub enum Field {
    Constant(f64),
    Keyed(Vec<[f64; 2]>),
}

impl Field {
    pub fn check(&self) -> Result<()> {
        if let Self::Keyed(keys) = self { check_order(keys, |key| key[0]) } else { Ok(()) }
    }

    pub fn at(&self, t: f64) -> f64 {
        match self {
            Self::Constant(value) => *value,
            Self::Keyed(keys) => {
                let (a, b, share) = around(keys, |key| key[0], t);
                a[1] + (b[1] - a[1]) * share
            }
        }
    }
}

/// How a door or a lift moves.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Movement {
    keys: Vec<Pose>,
    /// Otherwise it eases out of each key and into the next.
    #[serde(default)]
    linear: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Pose {
    t: f64,
    #[serde(default)]
    offset: [f64; 3],
    #[serde(default)]
    yaw: f64,
}

impl Movement {
    pub fn check(&self) -> Result<()> {
        check_order(&self.keys, |key| key.t)
    }

    /// The offset and the yaw from rest.
    pub fn at(&self, t: f64) -> (DVec3, f64) {
        let (a, b, share) = around(&self.keys, |key| key.t, t);
        let share = if self.linear { share } else { share * share * (3.0 - 2.0 * share) };
        let (from, to) = (DVec3::from(a.offset), DVec3::from(b.offset));
        (from + (to - from) * share, a.yaw + (b.yaw - a.yaw) * share)
    }
}

/// A spell of input on two axes.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Push {
    from: f64,
    to: f64,
    #[serde(default)]
    x: f64,
    #[serde(default)]
    y: f64,
}

/// Where the pushes hold a stick at `t`.
pub fn stick_at(pushes: &[Push], t: f64) -> DVec2 {
    let held = |push: &Push| ((t - push.from).min(push.to - t) / THUMB_S).clamp(0.0, 1.0);
    let sum: DVec2 = pushes.iter().map(|push| DVec2::new(push.x, push.y) * held(push)).sum();
    sum.clamp(DVec2::NEG_ONE, DVec2::ONE)
}

/// How far the pushes have moved a mouse by `t`. Each spreads its degrees evenly over its spell.
pub fn mouse_by(pushes: &[Push], t: f64) -> DVec2 {
    let done = |push: &Push| if t >= push.to { 1.0 } else { ((t - push.from) / (push.to - push.from).abs()).max(0.0) };
    pushes.iter().map(|push| DVec2::new(push.x, push.y) * done(push)).sum()
}
