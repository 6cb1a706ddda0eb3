//! What stands in for collapsed blends: the last blended shot, which may coast on but no faster than it was going.

use dollygrip_core::Command;

use super::shot::ModelShot;
use crate::check::numbers::{distance, place, wrapped};
use crate::check::tick::Tick;

/// It coasts no further than it would go in this many seconds at its first speed.
const COASTING: f64 = 0.37;

/// How far each parameter may be from the model's, in metres or degrees, or how fast it moves.
#[derive(Clone, Copy, Default)]
pub struct Slack {
    pub target: f64,
    pub distance: f64,
    pub yaw: f64,
    pub pitch: f64,
}

impl Slack {
    pub fn scaled(self, by: f64) -> Self {
        Self { target: self.target * by, distance: self.distance * by, yaw: self.yaw * by, pitch: self.pitch * by }
    }
}

/// A blended shot, with its target told from the hero, and its speeds.
#[derive(Clone, Copy, Default)]
pub struct Base {
    shot: ModelShot,
    speeds: Slack,
    pivot: [f64; 3],
    /// How far the lagged hero may have been from their pivot.
    lag: f64,
    /// Seconds since the collapse.
    age: f64,
    /// Whether the player may have turned it since.
    pub is_steered: bool,
}

impl Base {
    /// Of this tick's blended shot. `last` is that of the tick before.
    pub fn of(blended: &ModelShot, last: &Self, tick: &Tick<'_>) -> Self {
        let (pivot, lag) = Self::hero(last, tick);
        let shot = ModelShot { target: [0, 1, 2].map(|axis| blended.target[axis] - pivot[axis]), ..*blended };
        let mouse = tick.has_mouse() || !tick.input.commands.is_empty();
        let moved = Slack {
            target: distance(shot.target, last.shot.target) + lag + last.lag,
            distance: (shot.distance - last.shot.distance).abs(),
            yaw: if mouse { 180.0 } else { wrapped(shot.yaw - last.shot.yaw).abs() },
            pitch: if mouse { 360.0 } else { (shot.pitch - last.shot.pitch).abs() },
        };
        let speeds = if tick.dt > 0.0 { moved.scaled(1.0 / tick.dt) } else { last.speeds };
        Self { shot, speeds, pivot, lag, age: 0.0, is_steered: false }
    }

    /// At rest where it was, told from a new hero.
    pub fn left_behind(&self, tick: &Tick<'_>) -> Self {
        let pivot = place(tick.director.subjects().hero.pivot);
        let target = [0, 1, 2].map(|axis| self.shot.target[axis] + self.pivot[axis] - pivot[axis]);
        Self { shot: ModelShot { target, ..self.shot }, pivot, speeds: Slack::default(), ..*self }
    }

    pub fn yaw(&self) -> f64 {
        self.shot.yaw
    }

    /// The hero's pivot, and how far from it the lagged hero was during the blend, before any lag was shed.
    fn hero(last: &Self, tick: &Tick<'_>) -> ([f64; 3], f64) {
        let hero = &tick.director.subjects().hero;
        let (pivot, lagged) = (place(hero.pivot), place(hero.lagged));
        let left =
            if hero.lagged_velocity == Default::default() { 0.0 } else { last.lag + distance(pivot, last.pivot) };
        (pivot, left.max(distance(pivot, lagged)))
    }

    /// Where it is in this tick, and how far from there it may have coasted. `last` is of the last tick's blended shot.
    pub fn advance(&mut self, last: &Self, tick: &Tick<'_>) -> (ModelShot, Slack) {
        let is_pointed = tick.input.commands.iter().any(|command| matches!(command, Command::SetLook(_)));
        self.is_steered |= tick.is_live_steerable() || is_pointed;
        self.age += tick.dt;
        let ((pivot, lag), coasted) = (Self::hero(last, tick), self.speeds.scaled(self.age.min(COASTING)));
        let shot = ModelShot { target: [0, 1, 2].map(|axis| self.shot.target[axis] + pivot[axis]), ..self.shot };
        (shot, Slack { target: coasted.target + self.lag + lag, ..coasted })
    }
}
