//! From a camera's path in a file to linear keys and cuts.

use anyhow::{Result, ensure};
use glam::{DQuat, DVec3};

use super::{Value, number, numbers, pairs};
use crate::files::level::gltf::Clip;

/// How far the keys may stray from the file's curves: in metres, and in degrees.
const TOLERANCE: [f64; 2] = [0.0005, 0.02];
/// Keys are no closer than this, in seconds.
const CLOSEST: f64 = 0.001;
/// A baked cut is a move of over a metre or 20 degrees, within a frame of film, ten times as far as in the next.
const LEAP: [f64; 2] = [1.0, 20.0];
const FRAME: f64 = 1.0 / 23.0;
const ABRUPTNESS: f64 = 10.0;

/// A camera at one moment. The field of view is in degrees.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub position: DVec3,
    pub rotation: DQuat,
    pub fov: Option<f64>,
    pub focus: Option<f64>,
}

impl Sample {
    /// How far apart they are, as a multiple of so many metres or degrees.
    fn gap(&self, other: &Self, [metres, degrees]: [f64; 2]) -> f64 {
        let turn = 2.0 * (self.rotation.inverse() * other.rotation).xyz().length().min(1.0).asin().to_degrees();
        let zoom = self.fov.zip(other.fov).map_or(0.0, |(one, other)| (one - other).abs());
        (self.position.distance(other.position) / metres).max(turn.max(zoom) / degrees)
    }

    fn lerp(&self, to: &Self, share: f64) -> Self {
        let (position, rotation) = (self.position.lerp(to.position, share), self.rotation.slerp(to.rotation, share));
        Self { position, rotation, fov: self.fov.zip(to.fov).map(|(from, to)| from + (to - from) * share), ..*self }
    }

    fn key(&self, time: f64, cut: bool) -> Value {
        let (position, rotation) = (numbers(self.position), numbers(self.rotation));
        let mut key = pairs([("time", number(time)), ("position", position), ("rotation", rotation)]);
        key.extend(pairs([("next", "linear".into()), ("cut", cut.into())]));
        let lens = [("fov", self.fov), ("focus", self.focus)];
        key.extend(lens.into_iter().filter_map(|(name, value)| Some((name.into(), number(value?)))));
        Value::Table(key)
    }
}

/// A key at each of `times`, and more wherever the path between two is not straight.
pub(super) fn of(times: &[f64], at: impl Fn(f64) -> Result<Sample>) -> Result<Vec<Value>> {
    let mut times = Vec::from_iter(times.iter().map(|time| time.max(0.0)));
    // Of two times that are too close, the later has the value that follows a step.
    times.reverse();
    times.dedup_by(|earlier, later| *later - *earlier < CLOSEST);
    times.reverse();
    let samples = times.iter().map(|time| at(*time)).collect::<Result<Vec<_>>>()?;
    let leaps = Vec::from_iter(samples.windows(2).map(|pair| pair[0].gap(&pair[1], LEAP)));
    let speed = |leg: usize| leaps.get(leg).map_or(0.0, |leap| leap / (times[leg + 1] - times[leg]));

    let start = times.first().copied().unwrap_or(0.0);
    let mut keys = vec![at(start)?.key(start, false)];
    for (leg, leap) in leaps.iter().enumerate() {
        let (from, to) = (times[leg], times[leg + 1]);
        let abrupt = speed(leg) > ABRUPTNESS * speed(leg.wrapping_sub(1)).max(speed(leg + 1));
        if *leap > 1.0 && to - from < FRAME && abrupt {
            keys.push(samples[leg + 1].key(to, true));
            continue;
        }
        // A step shows as a gap between the last instant of the leg and its end.
        let last = at(to.next_down())?;
        let steps = last.gap(&samples[leg + 1], TOLERANCE) > 1.0;
        straighten((from, samples[leg]), (to, last), &at, &mut keys)?;
        if steps {
            keys.push(samples[leg + 1].key(to, true));
        }
    }
    Ok(keys)
}

/// Adds the keys after `from`, up to and with `to`.
fn straighten(
    from: (f64, Sample),
    to: (f64, Sample),
    at: &impl Fn(f64) -> Result<Sample>,
    keys: &mut Vec<Value>,
) -> Result<()> {
    let (time, mut straight) = (|share: f64| from.0 + (to.0 - from.0) * share, true);
    // An S-bend is on the chord at its middle.
    for share in [0.25, 0.5, 0.75] {
        straight &= at(time(share))?.gap(&from.1.lerp(&to.1, share), TOLERANCE) <= 1.0;
    }
    if straight || to.0 - from.0 < 2.0 * CLOSEST {
        ensure!(keys.len() < Clip::MOST_KEYS, "its path needs more than the limit of {} keys", Clip::MOST_KEYS);
        keys.push(to.1.key(to.0, false));
        return Ok(());
    }
    let middle = (time(0.5), at(time(0.5))?);
    straighten(from, middle, at, keys)?;
    straighten(middle, to, at, keys)
}
