//! An arcade car. It clings to the road while it is fast, so it can take a loop.

use dollygrip::collision::RapierLevel;
use dollygrip::collision::rapier3d::prelude::{Ray, Vector};
use glam::{DQuat, DVec2, DVec3};

use super::DT;
use dollygrip_host_lib::yaw;

/// In m/s.
const TOP_SPEED: f64 = 55.0;
const TOP_REVERSE: f64 = 10.0;
/// Below this it falls off a wall or a ceiling.
const CLINGING_SPEED: f64 = 12.0;
/// In m/s².
const THRUST: f64 = 20.0;
const GRAVITY: f64 = 15.0;
/// In radians a second, at full lock.
const TURN_RATE: f64 = 1.5;
/// The shares of its speed that it loses in a second: rolling, sideways, and sideways in a slide.
const DRAG: [f64; 3] = [0.15, 8.0, 1.5];
/// In metres: from its middle to its axles and its bumpers, and how far below its wheels it still holds the road.
const AXLE: f64 = 1.2;
const BUMPER: f64 = 1.0;
const SUSPENSION: f64 = 0.35;

#[derive(Clone, Copy, Debug)]
pub struct Car {
    pub place: DVec3,
    pub rotation: DQuat,
    pub grounded: bool,
    velocity: DVec3,
}

/// How far off the first surface along a direction is, and its normal.
fn cast(from: DVec3, way: DVec3, reach: f64, level: &RapierLevel) -> Option<(f64, DVec3)> {
    let vector = |vector: DVec3| Vector::from(vector.as_vec3().to_array());
    let (_, hit) =
        level.queries().cast_ray_and_get_normal(&Ray::new(vector(from), vector(way)), reach as f32, false)?;
    let normal = DVec3::from(hit.normal.to_array().map(f64::from));
    Some((hit.time_of_impact.into(), normal * -normal.dot(way).signum()))
}

impl Car {
    pub fn new(place: DVec3, facing: f64) -> Self {
        Self { place, rotation: yaw::orientation([facing, 0.0, 0.0]), grounded: true, velocity: DVec3::ZERO }
    }

    /// One tick. The stick steers, and is the throttle and the brake. With `slides` the tyres lose their grip.
    pub fn step(&mut self, stick: DVec2, slides: bool, level: &RapierLevel) {
        if self.grounded {
            self.drive(stick, slides);
        } else {
            self.velocity.y -= GRAVITY * DT;
            let level_out = DQuat::from_rotation_arc(self.rotation * DVec3::Y, DVec3::Y);
            self.rotation = DQuat::IDENTITY.slerp(level_out, 1.5 * DT) * self.rotation;
        }
        self.glance_off_walls(level);
        self.place += self.velocity * DT;
        self.grounded = self.hold_road(level);
    }

    fn drive(&mut self, stick: DVec2, slides: bool) {
        let (local, [rolling, gripping, sliding]) = (self.rotation.inverse() * self.velocity, DRAG);
        let ahead = (-local.z * (1.0 - rolling * DT) + stick.y * THRUST * DT).clamp(-TOP_REVERSE, TOP_SPEED);
        let aside = local.x * (1.0 - if slides { sliding } else { gripping } * DT);
        self.velocity = self.rotation * DVec3::new(aside, 0.0, -ahead);
        self.rotation = (self.rotation
            * DQuat::from_rotation_y(-stick.x * TURN_RATE * (ahead / 8.0).clamp(-1.0, 1.0) * DT))
        .normalize();
    }

    fn glance_off_walls(&mut self, level: &RapierLevel) {
        let (up, step) = (self.rotation * DVec3::Y, self.velocity.length() * DT);
        let sides = [DVec3::X, DVec3::NEG_X].map(|side| self.rotation * side);
        for way in sides.into_iter().chain(self.velocity.try_normalize()) {
            let reach = BUMPER + step * way.dot(self.velocity.normalize_or_zero()).max(0.0);
            if let Some((_, normal)) = cast(self.place + up * 0.4, way, reach, level).filter(|hit| hit.1.dot(up) < 0.6)
            {
                self.velocity -= normal * self.velocity.dot(normal).min(0.0);
            }
        }
    }

    /// Sets it on the road under its axles and its sides. False if there is none, or it cannot hold on.
    fn hold_road(&mut self, level: &RapierLevel) -> bool {
        let (up, lift) = (self.rotation * DVec3::Y, 0.6 + self.velocity.length() * DT);
        let reach = lift + if self.grounded { SUSPENSION + lift / 4.0 } else { 0.0 };
        let under = |offset: DVec3| {
            let from = self.place + self.rotation * offset + up * lift;
            cast(from, -up, reach, level).map(|(depth, _)| from - up * depth)
        };
        let Some(middle) = under(DVec3::ZERO) else { return false };
        let span = |axis: DVec3| match [-1.0, 1.0].map(|sign| under(axis * sign)) {
            [Some(from), Some(to)] => to - from,
            _ => self.rotation * axis,
        };
        let normal = span(DVec3::Z * AXLE).cross(span(DVec3::X * BUMPER / 2.0)).normalize_or(up);
        if normal.y < 0.3 && self.velocity.length() < CLINGING_SPEED {
            return false;
        }
        let turn = DQuat::from_rotation_arc(up, normal);
        self.velocity = if self.grounded { turn * self.velocity } else { self.velocity.reject_from(normal) };
        (self.place, self.rotation) = (middle, (turn * self.rotation).normalize());
        true
    }
}
