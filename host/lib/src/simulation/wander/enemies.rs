//! Adds enemies to a generated walk. They appear near the hero, fight for a while, and die or are left behind.

use std::sync::Arc;

use fastrand::Rng;
use glam::{DVec2, DVec3, Vec3Swizzles};

use super::floor::cell_of;
use super::{ACCELERATION, DT, Floor};
use crate::files::walk::{Row, Track, TrackPoint, Walk};
use crate::simulation::fight::{self, BODY_HEIGHT, BODY_RADIUS};
use crate::simulation::quoted_name;
use crate::simulation::scene::tidy;
use crate::yaw::turned;

/// How long one lives, and how long until it is back, in rows.
const LIFE: std::ops::Range<u32> = 300..900;
const ABSENCE: std::ops::Range<u32> = 60..300;
/// How far from the hero one appears, and how far behind it is given up, in metres.
const ARRIVAL: std::ops::Range<f64> = 3.0..7.0;
const LOST: f64 = 15.0;

#[derive(Clone, Copy)]
struct Enemy {
    square: u32,
    feet: DVec3,
    velocity: DVec2,
}

struct Fights {
    floor: Arc<Floor>,
    random: Rng,
    /// Each enemy while it lives, and the rows until it dies or appears.
    enemies: Vec<(Option<Enemy>, u32)>,
    lock_on_camera: Option<String>,
    is_locked: bool,
}

/// The same walk with `count` targets named `enemy1` and so on. If the rig has a `lock_on_camera`, the player sometimes locks
/// on to the first and asks for that camera. The hero's path stays as it was.
pub fn with_enemies(mut walk: Walk, floor: Arc<Floor>, count: u8, lock_on_camera: Option<&str>, seed: u64) -> Walk {
    if count == 0 {
        return walk;
    }
    let track = |number| Track { kind: "target".into(), name: format!("enemy{number}"), fields: vec!["radius".into()] };
    walk.columns.tracks = (1..=count).map(track).collect();
    walk.columns.command = true;
    let mut random = Rng::with_seed(!seed);
    let enemies = (0..count).map(|_| (None, random.u32(..ABSENCE.start))).collect();
    let mut fights =
        Fights { floor, random, enemies, lock_on_camera: lock_on_camera.map(quoted_name), is_locked: false };
    Walk { rows: Box::new(walk.rows.map(move |row| row.map(|row| fights.join(row)))), ..walk }
}

impl Fights {
    fn join(&mut self, mut row: Row) -> Row {
        let was_there = self.enemies[0].0.is_some();
        for number in 0..self.enemies.len() {
            self.enemies[number] = match self.enemies[number] {
                (Some(enemy), left) if left == 0 || enemy.feet.distance(row.feet) > LOST => {
                    (None, self.random.u32(ABSENCE))
                }
                (Some(enemy), left) => {
                    (Some(self.step(enemy, fight::wish(number, row.t, enemy.feet, row.feet))), left - 1)
                }
                (None, 0) => self.appear(row.feet).map_or((None, 0), |enemy| (Some(enemy), self.random.u32(LIFE))),
                (None, left) => (None, left - 1),
            };
        }
        let body = |enemy: Enemy| TrackPoint {
            position: (enemy.feet + DVec3::Y * BODY_HEIGHT).map(tidy),
            fields: vec![Some(BODY_RADIUS)],
        };
        row.tracks = self.enemies.iter().map(|(enemy, _)| enemy.map(body)).collect();
        let locks = row.tracks[0].is_some() && if was_there { self.is_locked } else { self.random.bool() };
        if std::mem::replace(&mut self.is_locked, locks) != locks
            && let Some(camera) = &self.lock_on_camera
        {
            let command =
                if locks { format!("lock enemy1; request {camera}") } else { format!("lock; release {camera}") };
            row.command = Some(row.command.map(|before| format!("{before}; {command}")).unwrap_or(command));
        }
        row
    }

    /// Somewhere that could be walked to straight from the hero, if this try finds such a place.
    fn appear(&mut self, hero: DVec3) -> Option<Enemy> {
        let distance = ARRIVAL.start + (ARRIVAL.end - ARRIVAL.start) * self.random.f64();
        let place = hero + turned(DVec3::NEG_Z * distance, self.random.f64() * 360.0);
        let square = self.floor.cross(self.floor.square_at(cell_of(hero.xz()), hero.y)?, hero.xz(), place.xz())?;
        Some(Enemy { square, feet: self.floor.point(square), velocity: DVec2::ZERO })
    }

    /// One row toward a velocity. At the floor's edge it slides along an axis, or stops.
    fn step(&self, enemy: Enemy, wish: DVec3) -> Enemy {
        let (from, wanted) = (enemy.feet.xz(), enemy.velocity.move_towards(wish.xz(), ACCELERATION * DT));
        let moved = [wanted, wanted.with_x(0.0), wanted.with_y(0.0)].into_iter().find_map(|velocity| {
            let to = from + velocity * DT;
            let square = self.floor.cross(enemy.square, from, to)?;
            // A body takes a stair over several rows.
            let height = enemy.feet.y + (self.floor.point(square).y - enemy.feet.y) * 0.25;
            Some(Enemy { square, feet: to.extend(height).xzy(), velocity })
        });
        moved.unwrap_or(Enemy { velocity: DVec2::ZERO, ..enemy })
    }
}
