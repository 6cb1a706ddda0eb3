//! Seeded walks over a level's walkable floor. They stream: one of any length takes the same memory.
//!
//! ```
//! use std::sync::Arc;
//! use dollygrip_host::{scene::Scene, score::Tree, sim, wander::{Floor, Wanderer}};
//!
//! let level = Scene::named("tour")?.level;
//! let triangles = level.still_triangles();
//! let floor = Arc::new(Floor::find(Arc::new(Tree::new(&triangles)), &triangles, 100.0)?);
//! let walk = Wanderer::new(floor, 7).walk(5.0);
//! let (figures, _) = sim::score(&level, walk, &dollygrip::Rig::third_person(), &Default::default())?;
//! assert_eq!(figures.frames, 301);
//! # anyhow::Ok(())
//! ```

mod body;
mod floor;
mod rough;
mod route;
mod start;
mod thumb;

use std::sync::Arc;

use fastrand::Rng;
use glam::{DVec2, Vec3Swizzles};

pub use self::floor::Floor;
use self::rough::Rough;
use self::route::Router;
use self::thumb::Thumb;
use crate::scene::{ROW_RATE, tidy};
use crate::walk::{Columns, Row, Walk};

const DT: f64 = 1.0 / ROW_RATE;
/// A stroll, a jog, a run and a sprint, in m/s.
const SPEEDS: [f64; 4] = [1.5, 3.0, 4.5, 6.0];
/// In m/s².
const ACCELERATION: f64 = 20.0;
/// The hero heads for the furthest square of the route that is in plain view, up to this far off.
const LOOK_AHEAD: f64 = 2.5;
/// The share of a step's height that the feet make up in a row, as a character controller smooths stairs.
const CLIMB: f64 = 0.3;
/// In degrees a second.
const TURN_RATE: f64 = 540.0;

/// An endless source of rows at 60 Hz: a hero who goes from place to place, and a player who sometimes looks round.
///
/// The hero keeps to the floor, clear of walls, and never jumps. Only arithmetic and `libm` are used, so a seed gives
/// the same walk on every machine.
pub struct Wanderer {
    floor: Arc<Floor>,
    random: Rng,
    router: Router,
    thumb: Thumb,
    rows: u64,
    square: u32,
    place: DVec2,
    height: f64,
    velocity: DVec2,
    facing: f64,
    route: Vec<u32>,
    /// The index in `route` of the square that the hero is heading for.
    aim: usize,
    speed: f64,
    /// Rows for which to stand before setting off, and for which the hero has stood since.
    pause: u32,
    stalled: u32,
}

impl Wanderer {
    /// Starts anywhere on the floor.
    pub fn new(floor: Arc<Floor>, seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        let square = random.u32(..floor.points().len() as u32);
        Self::on(square, floor, random)
    }

    /// Starts at the floor's own start.
    pub fn from_start(floor: Arc<Floor>, seed: u64) -> Self {
        Self::on(0, floor, Rng::with_seed(seed))
    }

    fn on(square: u32, floor: Arc<Floor>, random: Rng) -> Self {
        let feet = floor.point(square);
        let mut wanderer = Self {
            router: Router::new(&floor),
            floor,
            random,
            thumb: Thumb::default(),
            rows: 0,
            square,
            place: feet.xz(),
            height: feet.y,
            velocity: DVec2::ZERO,
            facing: 0.0,
            route: Vec::new(),
            aim: 0,
            speed: 0.0,
            pause: 0,
            stalled: 0,
        };
        wanderer.set_out();
        (wanderer.facing, wanderer.pause) = (yaw(wanderer.heading()), 20);
        wanderer
    }

    /// Its first `seconds`.
    pub fn walk(self, seconds: f64) -> Walk {
        let columns = Columns { stick: true, facing: true, ..Columns::default() };
        Walk::from_rows("the generated walk", columns, self.take((seconds * ROW_RATE).round() as usize + 1))
    }

    /// The same with wild stick and mouse input, hitches, snaps, and jumps to anywhere on the floor, some of them warps.
    pub fn rough_walk(self, seconds: f64) -> Walk {
        let columns = Columns { stick: true, mouse: true, facing: true, command: true, ..Columns::default() };
        let rows = Rough::new(self).take_while(move |row| row.t < seconds + DT / 2.0);
        Walk::from_rows("the generated walk", columns, rows)
    }

    /// Moves to any square, and carries on from it at the same speed. Gives its row, and the turn in degrees.
    fn land_anywhere(&mut self) -> (Row, f64) {
        self.square = self.random.u32(..self.floor.points().len() as u32);
        let feet = self.floor.point(self.square);
        (self.place, self.height) = (feet.xz(), feet.y);
        self.set_out();
        let heading = self.heading();
        self.velocity = heading.normalize_or_zero() * self.velocity.length();
        let turn = yaw(heading) - std::mem::replace(&mut self.facing, yaw(heading));
        let landing = self.stance();
        self.step();
        (landing, turn)
    }

    /// A row with the hero alone in it.
    fn stance(&self) -> Row {
        Row { feet: self.place.extend(self.height).xzy().map(tidy), facing: Some(tidy(self.facing)), ..Row::default() }
    }

    fn set_out(&mut self) {
        self.route = self.router.route(&self.floor, self.square, &mut self.random);
        self.speed = SPEEDS[self.random.u32(..SPEEDS.len() as u32) as usize];
        self.pause = if self.random.u32(..3) == 0 { self.random.u32(20..100) } else { 0 };
        (self.aim, self.stalled) = (0, 0);
    }

    /// From the hero to the square to head for.
    fn heading(&mut self) -> DVec2 {
        let place = |index: usize| self.floor.point(self.route[index]).xz();
        let in_view = |index: usize| self.floor.cross(self.square, self.place, place(index)) == Some(self.route[index]);
        let ahead =
            (self.aim + 1..self.route.len()).take_while(|index| place(*index).distance(self.place) < LOOK_AHEAD);
        let aim = ahead.take_while(|index| in_view(*index)).last();
        self.aim = aim.or_else(|| (0..=self.aim).rev().take(30).find(|index| in_view(*index))).unwrap_or(self.aim);
        place(self.aim) - self.place
    }

    fn step(&mut self) {
        let heading = self.heading();
        // Slow enough to stop, gently, at the square that is in view.
        let speed = if self.pause > 0 { 0.0 } else { self.speed.min((ACCELERATION * heading.length()).sqrt()) };
        let towards = |wanted: DVec2| self.velocity.move_towards(wanted, ACCELERATION * DT);
        // A velocity is taken only if the hero could then brake to a halt on the floor. So braking is always safe.
        let safe = |velocity: &DVec2| {
            let halt = self.place + *velocity * (DT + velocity.length() / (2.0 * ACCELERATION));
            self.floor.cross(self.square, self.place, halt).is_some()
        };
        let choices = [1.0, 0.5].map(|share| towards(heading.normalize_or_zero() * speed * share));
        self.velocity = choices.into_iter().find(safe).unwrap_or(towards(DVec2::ZERO));
        let next = self.place + self.velocity * DT;
        match self.floor.cross(self.square, self.place, next) {
            Some(square) => (self.square, self.place) = (square, next),
            None => self.velocity = DVec2::ZERO,
        }

        let near = self.floor.point(self.square).y;
        let ground = body::footing(&self.floor.level, self.place.extend(near).xzy());
        self.height += CLIMB * (ground.map_or(near, |ground| ground.height) - self.height);
        if self.velocity.length() > 0.5 {
            let turn = libm::remainder(yaw(self.velocity) - self.facing, 360.0);
            self.facing = libm::remainder(self.facing + turn.clamp(-TURN_RATE * DT, TURN_RATE * DT), 360.0);
        }

        self.stalled += u32::from(self.pause == 0 && self.velocity.length() < 0.5);
        let arrived = self.pause == 0 && self.aim + 1 == self.route.len() && heading.length() < 0.15;
        self.pause = self.pause.saturating_sub(1);
        if arrived || self.stalled > 60 {
            self.set_out();
        }
    }
}

impl Iterator for Wanderer {
    type Item = Row;

    fn next(&mut self) -> Option<Row> {
        let row = Row {
            line: self.rows + 2,
            t: self.rows as f64 / ROW_RATE,
            stick: self.thumb.next(&mut self.random).map(tidy),
            ..self.stance()
        };
        self.rows += 1;
        self.step();
        Some(row)
    }
}

/// The yaw in degrees that looks along a direction on the ground.
fn yaw(direction: DVec2) -> f64 {
    libm::atan2(-direction.x, -direction.y).to_degrees()
}
