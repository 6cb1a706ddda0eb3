//! Jumps, drops and dashes. Each is played through first, and is taken only if the body has room in all of it.

use std::collections::VecDeque;

use fastrand::Rng;
use glam::{DVec2, DVec3, Vec3Swizzles};

use super::body::{self, Posture, STEP};
use super::floor::{WAYS, cell_of};
use super::motion::Motion;
use super::{ACCELERATION, DT, Floor};

/// In m/s², and the fastest fall in m/s.
const GRAVITY: f64 = 20.0;
const FASTEST_FALL: f64 = 50.0;
/// The lowest and the highest jump, in metres.
const JUMP_M: [f64; 2] = [0.5, 2.0];
/// The speed at which the hero runs off a ledge, in m/s.
const RUN_OFF: f64 = 3.0;
/// A flight that has not landed in this many rows is not taken: 5 s.
const FLIGHT_ROWS: usize = 300;
/// The slowest and the fastest dash in m/s, its acceleration in m/s², and its rows before it slows.
const DASH_M_S: [f64; 2] = [12.0, 20.0];
const DASH_ACCELERATION: f64 = 120.0;
const DASH_ROWS: usize = 14;
/// The soles are tested this far up, so that the ground that they stand on does not count.
const SOLES: DVec3 = DVec3::new(0.0, 0.02, 0.0);

/// The hero in each of the rows to come.
type Stunt = VecDeque<Motion>;

fn between([least, most]: [f64; 2], random: &mut Rng) -> f64 {
    least + (most - least) * random.f64()
}

pub fn jump(floor: &Floor, from: Motion, random: &mut Rng) -> Option<Stunt> {
    fly(floor, from, (2.0 * GRAVITY * between(JUMP_M, random)).sqrt(), from.velocity)
}

/// Off any side of the hero's square that has another part of the floor more than a step below.
pub fn drop_off(floor: &Floor, from: Motion) -> Option<Stunt> {
    let open_sides = WAYS.into_iter().enumerate().filter(|(way, _)| floor.link(from.square, *way).is_none());
    let mut flights = open_sides.filter_map(|(_, way)| fly(floor, from, 0.0, way.as_dvec2() * RUN_OFF));
    flights.find(|flight| flight.back().is_some_and(|landed| landed.feet.y < from.feet.y - STEP))
}

/// A burst of speed straight ahead, which ends at the speed at which it began.
pub fn dash(floor: &Floor, from: Motion, random: &mut Rng) -> Option<Stunt> {
    let fastest = from.velocity.try_normalize()? * between(DASH_M_S, random);
    let (mut rows, mut hero) = (Stunt::new(), from);
    while rows.len() < DASH_ROWS || hero.velocity != from.velocity {
        let wanted = if rows.len() < DASH_ROWS { fastest } else { from.velocity };
        let next = hero.walked(floor, hero.velocity.move_towards(wanted, DASH_ACCELERATION * DT));
        hero = next.filter(|next| !floor.is_low(next.square) && has_room(floor, hero.feet, next.feet, STEP))?;
        rows.push_back(hero);
    }
    hero.can_brake(floor).then_some(rows)
}

/// Leaves the ground at `rise` m/s, or where it ends, and steers toward the `wanted` velocity until it lands on the floor.
fn fly(floor: &Floor, from: Motion, mut rise: f64, wanted: DVec2) -> Option<Stunt> {
    let (mut rows, mut hero) = (Stunt::new(), from);
    while rows.len() < FLIGHT_ROWS {
        let velocity = hero.velocity.move_towards(wanted, ACCELERATION * DT);
        rise = (rise - GRAVITY * DT).max(-FASTEST_FALL);
        let mut feet = hero.feet + velocity.extend(rise).xzy() * DT;
        let under = body::layers(&floor.level, feet.xz(), feet.y, hero.feet.y.max(feet.y) + STEP / 2.0);
        let ground = under.last().filter(|layer| rise < 0.0 && layer.is_flat());
        if let Some(ground) = ground {
            (feet.y, rise) = (ground.height, 0.0);
        }
        if !has_room(floor, hero.feet, feet, 0.0) {
            return None;
        }
        let lands = ground.is_some() && !hero.grounded;
        hero = Motion { feet, velocity, grounded: ground.is_some(), ..hero };
        if lands {
            hero.square = floor.square_at(cell_of(feet.xz()), feet.y).filter(|square| !floor.is_low(*square))?;
            rows.push_back(hero);
            return hero.can_brake(floor).then_some(rows);
        }
        rows.push_back(hero);
    }
    None
}

/// Whether an upright body can move in a line between these feet, with nothing in its way above `ankle` metres.
fn has_room(floor: &Floor, from: DVec3, to: DVec3, ankle: f64) -> bool {
    /// In metres: less than the trunk is wide.
    const STRIDE: f64 = 0.1;
    let strides = (from.distance(to) / STRIDE).ceil().max(1.0) as u32;
    let fits = |stride: u32| {
        floor.body.fits_at(&floor.level, from.lerp(to, f64::from(stride) / f64::from(strides)), Posture::Upright)
    };
    let lowest = SOLES + DVec3::Y * ankle;
    let shins_touch = floor.level.blocks(to + lowest, to + SOLES + DVec3::Y * STEP);
    !shins_touch && !floor.level.blocks(from + lowest, to + lowest) && (1..=strides).all(fits)
}
