//! The hero, who runs on a flat floor and slides along walls.

use dollygrip_core::math::{Dt, Point, Real, Vec3};
use dollygrip_core::query::{Answer, Layers};
use dollygrip_core::view::Matrix;
use dollygrip_core::{World, real, vec3};

use crate::console::{Ink, Screen};
use crate::lines::{self, Vertex};

/// Metres a second.
const SPEED: Real = real!(4);
const RADIUS: Real = real!(0.45);
const CHEST: Vec3 = vec3!(0, 1.25, 0);

pub struct Hero {
    pub feet: Point,
    /// A metre long.
    ahead: Vec3,
}

impl Hero {
    pub fn at(feet: Point) -> Self {
        Self { feet, ahead: vec3!(0, 0, -1) }
    }

    /// `movement` is the stick as a direction in the world.
    pub fn run(&mut self, movement: Vec3, dt: Dt, level: &dyn World) {
        let Some(way) = movement.dir() else { return };
        self.ahead = way * Real::ONE;
        let step = way * dt.travel(SPEED).to_real();
        let is_free = |step: &Vec3| match level.sweep(self.feet + CHEST, *step, RADIUS, Layers::SOLID) {
            Answer::Inside { way_out, .. } => step.along(way_out) > Real::ZERO,
            answer => answer == Answer::Clear,
        };
        let steps = [step, Vec3 { x: Real::ZERO, ..step }, Vec3 { z: Real::ZERO, ..step }];
        self.feet += steps.into_iter().find(is_free).unwrap_or_default();
    }

    /// A spindle, with its longest point ahead.
    pub fn draw(&self, screen: &mut Screen, to_clip: &Matrix) {
        let vertex = |offset: Vec3| Vertex::new(to_clip, self.feet + offset - Point::ORIGIN);
        let (ahead, right) =
            (self.ahead * real!(0.25), Vec3::new(-self.ahead.z, Real::ZERO, self.ahead.x) * real!(0.3));
        let ring = [ahead + ahead, right, -ahead, -right].map(|offset| vertex(CHEST + offset));
        let (feet, head) = (vertex(Vec3::ZERO), vertex(vec3!(0, 1.75, 0)));
        for (index, &corner) in ring.iter().enumerate() {
            for other in [feet, head, ring[(index + 1) % ring.len()]] {
                lines::draw(screen, [corner, other], Ink::Hero);
            }
        }
    }
}
