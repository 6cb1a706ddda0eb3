//! Seeded walks over a level's walkable floor. They stream: one of any length takes the same memory.

mod body;
mod enemies;
mod floor;
mod motion;
mod mouse_look;
mod rough;
mod route;
mod start;
mod stick_look;
mod stunt;

use std::collections::VecDeque;
use std::sync::Arc;

use dollygrip::core::internal::PerInputField;
use fastrand::Rng;
use glam::{DVec2, Vec3Swizzles};

pub use self::body::Body;
use self::body::Posture;
pub(crate) use self::body::layers;
pub use self::enemies::with_enemies;
pub use self::floor::Floor;
use self::motion::Motion;
use self::mouse_look::MouseLook;
use self::rough::Rough;
use self::route::Router;
use self::stick_look::StickLook;
use crate::files::walk::{Columns, Row, Walk};
use crate::simulation::scene::{ROW_RATE, tidy};

const DT: f64 = 1.0 / ROW_RATE;
/// A stroll, a jog, a run and a sprint, in m/s.
const SPEEDS: [f64; 4] = [1.5, 3.0, 4.5, 6.0];
/// In m/s².
const ACCELERATION: f64 = 20.0;
/// The hero heads for the furthest square of the route that is in plain view, up to this far off.
const LOOK_AHEAD: f64 = 2.5;
/// The fastest that a crouching hero goes, in m/s.
const CREEP: f64 = 2.0;
/// The hero ducks this many seconds before a low ceiling, and stays down for this many rows after it.
const DUCK_AHEAD_S: f64 = 0.2;
const DUCK_ROWS: u32 = 15;
/// The mean number of rows between tries at each move. A try fails where the level has no room for it.
const CROUCH_ROWS: u32 = 1200;
const JUMP_ROWS: u32 = 360;
const DASH_ROWS: u32 = 360;
/// In degrees a second.
const TURN_RATE: f64 = 540.0;

/// An endless source of rows at 60 Hz: a hero who goes from place to place, and a player who sometimes looks round.
///
/// The hero runs, jumps, dashes, drops off ledges and crouches, and the body always has room. With an even seed the
/// player has a stick, and with an odd one a mouse. Only arithmetic and `libm` are used, so a seed gives the same walk
/// on every machine.
pub struct Wanderer {
    floor: Arc<Floor>,
    random: Rng,
    router: Router,
    look: Look,
    rows: u64,
    hero: Motion,
    facing: f64,
    /// The rest of a jump, a drop or a dash, a row at a time.
    stunt: VecDeque<Motion>,
    /// Rows for which to stay crouched.
    crouch: u32,
    route: Vec<u32>,
    /// The index in `route` of the square that the hero is heading for.
    aim: usize,
    speed: f64,
    /// Rows for which to stand before setting off, and for which the hero has stood since.
    pause: u32,
    stalled: u32,
}

/// What the player looks round with.
enum Look {
    Stick(StickLook),
    Mouse(MouseLook),
}

impl Wanderer {
    /// Starts anywhere on the floor.
    pub fn new(floor: Arc<Floor>, seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        let square = random.u32(..floor.points().len() as u32);
        Self::on(square, floor, random, seed)
    }

    /// Starts at the floor's own start.
    pub fn from_start(floor: Arc<Floor>, seed: u64) -> Self {
        Self::on(0, floor, Rng::with_seed(seed), seed)
    }

    fn on(square: u32, floor: Arc<Floor>, random: Rng, seed: u64) -> Self {
        let mut wanderer = Self {
            router: Router::new(&floor),
            hero: Motion::at_rest(&floor, square),
            floor,
            random,
            look: if seed.is_multiple_of(2) {
                Look::Stick(StickLook::default())
            } else {
                Look::Mouse(MouseLook::default())
            },
            rows: 0,
            facing: 0.0,
            stunt: VecDeque::new(),
            crouch: 0,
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

    fn columns(&self) -> Columns {
        let mouse = matches!(self.look, Look::Mouse(_));
        let inputs = PerInputField { pivot_height: true, ..PerInputField::default() };
        Columns { stick: !mouse, mouse, facing: true, grounded: true, inputs, ..Columns::default() }
    }

    /// Its first `seconds`.
    pub fn walk(self, seconds: f64) -> Walk {
        Walk::from_rows("the generated walk", self.columns(), self.take((seconds * ROW_RATE).round() as usize + 1))
    }

    /// The same with wild stick and mouse input, hitches, snaps, and jumps to anywhere on the floor, some of them warps.
    pub fn rough_walk(self, seconds: f64) -> Walk {
        let columns = Columns { stick: true, mouse: true, command: true, ..self.columns() };
        let rows = Rough::new(self).take_while(move |row| row.t < seconds + DT / 2.0);
        Walk::from_rows("the generated walk", columns, rows)
    }

    /// Moves to any square, and carries on from it at no more than a sprint. Gives its row, and the turn in degrees.
    fn land_anywhere(&mut self) -> (Row, f64) {
        let speed = self.hero.velocity.length().min(SPEEDS[SPEEDS.len() - 1]);
        self.hero = Motion::at_rest(&self.floor, self.random.u32(..self.floor.points().len() as u32));
        self.stunt.clear();
        self.set_out();
        let heading = self.heading();
        self.hero.velocity = heading.normalize_or_zero() * speed;
        let turn = yaw(heading) - std::mem::replace(&mut self.facing, yaw(heading));
        (self.advance(), turn)
    }

    fn posture(&self) -> Posture {
        let ducks = self.crouch > 0 || (self.hero.grounded && self.floor.is_low(self.hero.square));
        if ducks { Posture::Crouched } else { Posture::Upright }
    }

    /// Gives a row with the hero alone in it, and moves on to the next.
    fn advance(&mut self) -> Row {
        let (hero, facing, posture) = (self.hero, self.facing, self.posture());
        self.step();
        // The pivot's height holds until the next row, so it must suit both.
        let [now, next] = [posture, self.posture()].map(|posture| self.floor.body.pivot_height(posture));
        Row {
            feet: hero.feet.map(tidy),
            facing: Some(tidy(facing)),
            grounded: Some(hero.grounded),
            inputs: PerInputField { pivot_height: Some(tidy(now.min(next))), ..PerInputField::default() },
            ..Row::default()
        }
    }

    fn set_out(&mut self) {
        self.route = self.router.route(&self.floor, self.hero.square, &mut self.random);
        self.speed = SPEEDS[self.random.u32(..SPEEDS.len() as u32) as usize];
        self.pause = if self.random.u32(..3) == 0 { self.random.u32(20..100) } else { 0 };
        (self.aim, self.stalled) = (0, 0);
    }

    /// Whether the hero could walk straight to a square of the route.
    fn in_view(&self, index: usize) -> bool {
        let square = self.route[index];
        self.floor.cross(self.hero.square, self.hero.feet.xz(), self.floor.point(square).xz()) == Some(square)
    }

    /// From the hero to a square of the route.
    fn way_to(&self, index: usize) -> DVec2 {
        (self.floor.point(self.route[index]) - self.hero.feet).xz()
    }

    /// From the hero to the square to head for.
    fn heading(&mut self) -> DVec2 {
        let ahead = (self.aim + 1..self.route.len()).take_while(|index| self.way_to(*index).length() < LOOK_AHEAD);
        let aim = ahead.take_while(|index| self.in_view(*index)).last();
        let behind = || (0..=self.aim).rev().take(30).find(|index| self.in_view(*index));
        self.aim = aim.or_else(behind).unwrap_or(self.aim);
        self.way_to(self.aim)
    }

    /// After a stunt, takes the route up at its nearest square, or takes another.
    fn rejoin(&mut self) {
        let distance = |index: &usize| self.way_to(*index).length();
        let nearest = (self.aim..self.route.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        match nearest.filter(|index| self.in_view(*index)) {
            Some(index) => self.aim = index,
            None => self.set_out(),
        }
    }

    fn step(&mut self) {
        if let Some(next) = self.stunt.pop_front() {
            self.hero = next;
            if self.stunt.is_empty() {
                self.rejoin();
            }
        } else {
            self.follow_route();
            self.try_a_move();
        }
        if self.hero.velocity.length() > 0.5 {
            self.facing = crate::yaw::toward(self.facing, yaw(self.hero.velocity), TURN_RATE * DT);
        }
    }

    fn follow_route(&mut self) {
        let (heading, hero) = (self.heading(), self.hero);
        let fastest = if self.posture() == Posture::Crouched { self.speed.min(CREEP) } else { self.speed };
        // Slow enough to stop, gently, at the square that is in view.
        let speed = if self.pause > 0 { 0.0 } else { fastest.min((ACCELERATION * heading.length()).sqrt()) };
        let towards = |wanted: DVec2| hero.velocity.move_towards(wanted, ACCELERATION * DT);
        // A velocity is taken only if the hero could then brake to a halt on the floor. So braking is always safe.
        let safe = |velocity: &DVec2| Motion { velocity: *velocity, ..hero }.can_brake(&self.floor);
        let choices = [1.0, 0.5].map(|share| towards(heading.normalize_or_zero() * speed * share));
        let velocity = choices.into_iter().find(safe).unwrap_or(towards(DVec2::ZERO));
        self.hero = hero.walked(&self.floor, velocity).unwrap_or(Motion { velocity: DVec2::ZERO, ..hero });

        let (square, place) = (self.hero.square, self.hero.feet.xz());
        let ahead = self.floor.cross(square, place, place + self.hero.velocity * DUCK_AHEAD_S);
        let ducks = self.floor.is_low(square) || ahead.is_some_and(|square| self.floor.is_low(square));
        self.crouch = self.crouch.saturating_sub(1).max(if ducks { DUCK_ROWS } else { 0 });

        self.stalled += u32::from(self.pause == 0 && self.hero.velocity.length() < 0.5);
        let arrived = self.pause == 0 && self.aim + 1 == self.route.len() && heading.length() < 0.15;
        self.pause = self.pause.saturating_sub(1);
        if arrived && self.crouch == 0 {
            self.stunt = stunt::drop_off(&self.floor, self.hero).unwrap_or_default();
        }
        if arrived || self.stalled > 60 {
            self.set_out();
        }
    }

    /// Now and then, starts a crouch, a jump or a dash.
    fn try_a_move(&mut self) {
        if self.crouch > 0 || !self.stunt.is_empty() {
            return;
        }
        let random = &mut self.random;
        if random.u32(..CROUCH_ROWS) == 0 {
            self.crouch = random.u32(45..180);
        } else if random.u32(..JUMP_ROWS) == 0 {
            self.stunt = stunt::jump(&self.floor, self.hero, random).unwrap_or_default();
        } else if random.u32(..DASH_ROWS) == 0 {
            self.stunt = stunt::dash(&self.floor, self.hero, random).unwrap_or_default();
        }
    }
}

impl Iterator for Wanderer {
    type Item = Row;

    fn next(&mut self) -> Option<Row> {
        let mut row = Row { line: self.rows + 2, t: self.rows as f64 / ROW_RATE, ..self.advance() };
        match &mut self.look {
            Look::Stick(stick) => row.stick = stick.next(&mut self.random).map(tidy),
            Look::Mouse(mouse) => row.mouse = mouse.next(&mut self.random).map(tidy),
        }
        self.rows += 1;
        Some(row)
    }
}

/// The yaw in degrees that looks along a direction on the ground.
fn yaw(direction: DVec2) -> f64 {
    libm::atan2(-direction.x, -direction.y).to_degrees()
}
