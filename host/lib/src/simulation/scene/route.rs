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
pub struct Span {
    pub start: f64,
    from: DVec2,
    pub velocity: DVec2,
    pub face: Option<f64>,
}

pub struct Route {
    /// The first and the last are at rest.
    spans: Vec<Span>,
    /// Times and heights.
    pub jumps: Vec<(f64, f64)>,
}

impl Route {
    /// Rests at `start` from the time `begin` for `wait` seconds, then follows the waypoints.
    pub fn plan(start: DVec2, begin: f64, wait: f64, waypoints: &[Waypoint]) -> Result<Self> {
        let rest = |start, from, face| Span { start, from, velocity: DVec2::ZERO, face };
        let mut route = Self { spans: vec![rest(begin, start, None)], jumps: vec![] };
        let (mut t, mut from, mut speed) = (begin + wait, start, DEFAULT_SPEED);
        for (index, waypoint) in waypoints.iter().enumerate() {
            let to = DVec2::from(waypoint.to);
            speed = waypoint.speed.unwrap_or(speed);
            ensure!(speed > 0.0 && waypoint.pause >= 0.0, "route[{index}] needs a speed above 0 and no negative pause");
            if let Some(direction) = (to - from).try_normalize() {
                route.add(Span { start: t, from, velocity: direction * speed, face: waypoint.face })?;
                t += from.distance(to) / speed;
            }
            if waypoint.pause > 0.0 || index + 1 == waypoints.len() {
                route.add(rest(t, to, waypoint.face))?;
                t += waypoint.pause;
            }
            route.jumps.extend(waypoint.jump.map(|height| (t, height)));
            from = to;
        }
        route.spans.push(rest(t, from, None));
        Ok(route)
    }

    fn add(&mut self, span: Span) -> Result<()> {
        self.spans.push(span);
        let last = self.spans.len() - 1;
        let (before, needed) = (&self.spans[last - 1], self.easing(last - 1) + self.easing(last));
        let given = self.spans[last].start - before.start;
        ensure!(
            needed <= given + 1e-9,
            "the leg or pause from {} lasts {given:.2} s, and its changes of speed take {needed:.2} s; \
             lengthen it or slow down",
            before.from
        );
        Ok(())
    }

    /// The change of velocity at the start of a span.
    fn kick(&self, span: usize) -> DVec2 {
        self.spans[span].velocity - self.spans[span.saturating_sub(1)].velocity
    }

    /// Half the time that this change takes.
    fn easing(&self, span: usize) -> f64 {
        self.kick(span).length() / (2.0 * ACCELERATION)
    }

    /// When the last pause ends.
    pub fn end(&self) -> f64 {
        self.spans[self.spans.len() - 1].start
    }

    pub fn span_at(&self, t: f64) -> &Span {
        &self.spans[self.spans.partition_point(|span| span.start <= t).saturating_sub(1)]
    }

    /// The velocity of the first leg, if there is one.
    pub fn first_velocity(&self) -> Option<DVec2> {
        self.spans.iter().map(|span| span.velocity).find(|&velocity| velocity != DVec2::ZERO)
    }

    pub fn place_at(&self, t: f64) -> DVec2 {
        let span = self.span_at(t);
        let rounding = (0..self.spans.len()).filter_map(|index| {
            let easing = self.easing(index);
            let depth = easing - (t - self.spans[index].start).abs();
            (depth > 0.0).then(|| self.kick(index) * (depth * depth / (4.0 * easing)))
        });
        span.from + span.velocity * (t - span.start) + rounding.sum::<DVec2>()
    }
}
