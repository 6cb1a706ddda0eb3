//! A route over the ground: straight legs at steady speeds, joined by spells of constant acceleration.
//!
//! Each spell is centred on the time at which the legs would meet. So corners are rounded, and yet a waypoint's time
//! is just the sum of the legs and pauses before it.

use anyhow::{Result, ensure};
use glam::DVec2;
use serde::Deserialize;

/// In m/s²: brisk, as games' heroes are.
const ACCELERATION: f64 = 20.0;
const DEFAULT_SPEED: f64 = 4.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Waypoint {
    to: [f64; 2],
    /// For this leg and those after it.
    speed: Option<f64>,
    #[serde(default)]
    pause: f64,
    /// The height of a jump that starts on leaving.
    jump: Option<f64>,
    /// The yaw to hold during this leg and its pause.
    face: Option<f64>,
}

/// A leg or a pause.
pub struct Segment {
    pub start: f64,
    from: DVec2,
    pub velocity: DVec2,
    pub face: Option<f64>,
}

pub struct Route {
    /// The first and the last are at rest.
    segments: Vec<Segment>,
    /// Times and heights.
    pub jumps: Vec<(f64, f64)>,
}

impl Route {
    /// Rests at `start` from the time `begin` for `wait` seconds, then follows the waypoints.
    pub fn plan(start: DVec2, begin: f64, wait: f64, waypoints: &[Waypoint]) -> Result<Self> {
        let rest = |start, from, face| Segment { start, from, velocity: DVec2::ZERO, face };
        let mut route = Self { segments: vec![rest(begin, start, None)], jumps: vec![] };
        let (mut t, mut from, mut speed) = (begin + wait, start, DEFAULT_SPEED);
        for (index, waypoint) in waypoints.iter().enumerate() {
            let to = DVec2::from(waypoint.to);
            speed = waypoint.speed.unwrap_or(speed);
            ensure!(speed > 0.0 && waypoint.pause >= 0.0, "route[{index}] needs a speed above 0 and no negative pause");
            if let Some(direction) = (to - from).try_normalize() {
                route.add(Segment { start: t, from, velocity: direction * speed, face: waypoint.face })?;
                t += from.distance(to) / speed;
            }
            if waypoint.pause > 0.0 || index + 1 == waypoints.len() {
                route.add(rest(t, to, waypoint.face))?;
                t += waypoint.pause;
            }
            route.jumps.extend(waypoint.jump.map(|height| (t, height)));
            from = to;
        }
        route.segments.push(rest(t, from, None));
        Ok(route)
    }

    fn add(&mut self, segment: Segment) -> Result<()> {
        self.segments.push(segment);
        let last = self.segments.len() - 1;
        let (before, needed) = (&self.segments[last - 1], self.easing(last - 1) + self.easing(last));
        let given = self.segments[last].start - before.start;
        ensure!(
            needed <= given + 1e-9,
            "the leg or pause from {} lasts {given:.2} s, and its changes of speed take {needed:.2} s; \
             lengthen it or slow down",
            before.from
        );
        Ok(())
    }

    /// The change of velocity at the start of a segment.
    fn kick(&self, segment: usize) -> DVec2 {
        self.segments[segment].velocity - self.segments[segment.saturating_sub(1)].velocity
    }

    /// Half the time that this change takes.
    fn easing(&self, segment: usize) -> f64 {
        self.kick(segment).length() / (2.0 * ACCELERATION)
    }

    /// When the last pause ends.
    pub fn end(&self) -> f64 {
        self.segments[self.segments.len() - 1].start
    }

    pub fn segment_at(&self, t: f64) -> &Segment {
        &self.segments[self.segments.partition_point(|segment| segment.start <= t).saturating_sub(1)]
    }

    /// The velocity of the first leg, if there is one.
    pub fn first_velocity(&self) -> Option<DVec2> {
        self.segments.iter().map(|segment| segment.velocity).find(|&velocity| velocity != DVec2::ZERO)
    }

    pub fn place_at(&self, t: f64) -> DVec2 {
        let segment = self.segment_at(t);
        let rounding = (0..self.segments.len()).filter_map(|index| {
            let easing = self.easing(index);
            let depth = easing - (t - self.segments[index].start).abs();
            (depth > 0.0).then(|| self.kick(index) * (depth * depth / (4.0 * easing)))
        });
        segment.from + segment.velocity * (t - segment.start) + rounding.sum::<DVec2>()
    }
}
