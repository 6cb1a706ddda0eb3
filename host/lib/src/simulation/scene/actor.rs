//! Someone who follows a route through a scene: up steps, off ledges, on lifts.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use glam::{DVec2, DVec3, Vec3Swizzles};
use serde::Deserialize;

use super::ground::{Ground, Mover};
use super::keys::Field;
use super::route::{Route, Waypoint};
use super::{ROW_RATE, lift, tidy};
use crate::yaw;

/// The highest step that feet take, up or down, without a jump or a fall.
const STEP: f64 = 0.45;
/// In m/s². Games use about twice the Earth's.
const GRAVITY: f64 = 20.0;
/// In degrees a second.
const TURN_RATE: f64 = 540.0;
const DT: f64 = 1.0 / ROW_RATE;

/// The hero, or a named track.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Actor {
    start: [f64; 3],
    wait: Option<f64>,
    #[serde(default)]
    route: Vec<Waypoint>,
    /// Stays at the height of `start`, whatever is below.
    #[serde(default)]
    floats: bool,
    pub appear: Option<f64>,
    pub vanish: Option<f64>,
    #[serde(default)]
    pub fields: BTreeMap<String, Field>,
}

/// An actor in one row.
pub struct ActorPose {
    pub feet: DVec3,
    pub facing: f64,
    pub grounded: bool,
}

/// An actor on the way.
pub struct MovingActor<'a> {
    pub actor: &'a Actor,
    pub route: Route,
    feet: DVec3,
    facing: f64,
    /// `None` on the ground.
    rising: Option<f64>,
    riding: Option<&'a Mover<'a>>,
    /// How far movers have taken it from its route.
    carried: DVec2,
    jumps_made: usize,
}

fn yaw_of(velocity: DVec2) -> Option<f64> {
    (velocity != DVec2::ZERO).then(|| yaw::of(lift(velocity, 0.0)))
}

impl<'a> MovingActor<'a> {
    pub fn new(actor: &'a Actor) -> Result<Self> {
        actor.fields.iter().try_for_each(|(name, field)| field.check().with_context(|| format!("fields.{name}")))?;
        let feet = DVec3::from(actor.start);
        let route = Route::plan(feet.xz(), actor.appear.unwrap_or(0.0), actor.wait.unwrap_or(0.5), &actor.route)?;
        let facing = route.first_velocity().and_then(yaw_of).unwrap_or(0.0);
        Ok(Self { actor, route, feet, facing, rising: None, riding: None, carried: DVec2::ZERO, jumps_made: 0 })
    }

    /// Moves on by one row, to the time `t`.
    pub fn step(&mut self, t: f64, ground: &'a Ground<'a>) -> Result<ActorPose> {
        if let Some(mover) = self.riding.take() {
            let moved = mover.carry(self.feet, t - DT, t) - self.feet;
            self.carried += moved.xz();
            self.feet.y += moved.y;
        }
        self.feet = lift((self.route.place_at(t) + self.carried).map(tidy), self.feet.y);
        if !self.actor.floats {
            self.find_height(t, ground)?;
        }
        let segment = self.route.segment_at(t);
        if let Some(goal) = segment.face.or(yaw_of(segment.velocity)) {
            self.facing = yaw::toward(self.facing, goal, TURN_RATE * DT);
        }
        Ok(ActorPose { feet: self.feet.map(tidy), facing: tidy(self.facing), grounded: self.rising.is_none() })
    }

    fn find_height(&mut self, t: f64, ground: &'a Ground<'a>) -> Result<()> {
        let below = ground.below(self.feet + DVec3::Y * STEP, t);
        let (floor, mover) = below.with_context(|| format!("at {t:.2} s there is no floor under {:.2}", self.feet))?;
        if let Some(&(_, height)) = self.route.jumps.get(self.jumps_made).filter(|jump| jump.0 < t) {
            self.jumps_made += 1;
            self.rising = Some((2.0 * GRAVITY * height.max(0.0)).sqrt());
        }
        if let Some(rising) = self.rising.or((self.feet.y - floor > STEP).then_some(0.0)) {
            self.feet.y += (rising - GRAVITY * DT / 2.0) * DT;
            self.rising = Some(rising - GRAVITY * DT).filter(|&rising| rising > 0.0 || self.feet.y > floor);
        }
        if self.rising.is_none() {
            (self.feet.y, self.riding) = (floor, mover);
        }
        Ok(())
    }
}
