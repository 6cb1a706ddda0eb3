//! A character that rapier's controller moves.

use dollygrip::collision::RapierLevel;
use dollygrip::collision::rapier3d::control::{CharacterAutostep, CharacterLength, KinematicCharacterController};
use dollygrip::collision::rapier3d::prelude::{Capsule, Pose, Vector};
use glam::DVec3;

use super::DT;
use dollygrip_host_lib::simulation::scene::tidy;
use dollygrip_host_lib::yaw;

const HEIGHT: f64 = 1.8;
const RADIUS: f64 = 0.33;
/// The gap that the controller keeps round the capsule.
const SKIN: f64 = 0.02;
const STEP: f32 = 0.45;
/// In m/s².
const GRAVITY: f64 = 20.0;
const ACCELERATION: f64 = 30.0;
/// In degrees a second.
const TURN_RATE: f64 = 540.0;

#[derive(Clone, Copy, Debug)]
pub struct Body {
    pub feet: DVec3,
    pub facing: f64,
    pub grounded: bool,
    velocity: DVec3,
}

impl Body {
    pub fn new(feet: DVec3, facing: f64) -> Self {
        Self { feet, facing, grounded: true, velocity: DVec3::ZERO }
    }

    /// One tick toward the level velocity `wish`. It turns to `look`, or else to the way that it goes.
    /// `jump` is the speed with which it takes off.
    pub fn step(&mut self, wish: DVec3, look: Option<DVec3>, jump: Option<f64>, level: &RapierLevel) {
        self.velocity += (wish - self.velocity).with_y(0.0).clamp_length_max(ACCELERATION * DT);
        if self.grounded {
            self.velocity.y = jump.unwrap_or_default();
        }
        self.velocity.y -= GRAVITY * DT;
        let controller = KinematicCharacterController {
            offset: CharacterLength::Absolute(SKIN as f32),
            autostep: Some(CharacterAutostep {
                max_height: CharacterLength::Absolute(STEP),
                min_width: CharacterLength::Absolute(0.05),
                include_dynamic_bodies: false,
            }),
            snap_to_ground: (self.velocity.y < 0.0).then_some(CharacterLength::Absolute(STEP)),
            max_slope_climb_angle: 50f32.to_radians(),
            min_slope_slide_angle: 50f32.to_radians(),
            ..Default::default()
        };
        let vector = |vector: DVec3| Vector::from(vector.as_vec3().to_array());
        let capsule = Capsule::new_y((HEIGHT / 2.0 - RADIUS - SKIN) as f32, RADIUS as f32);
        let centre = Pose::from_translation(vector(self.feet + DVec3::Y * HEIGHT / 2.0));
        let asked = self.velocity * DT;
        let moved = controller.move_shape(DT as f32, &level.queries(), &capsule, &centre, vector(asked), |_| {});
        let shift = DVec3::from(moved.translation.to_array().map(f64::from));
        self.feet = (self.feet + shift).map(tidy);
        self.grounded = moved.grounded && self.velocity.y <= 0.0;
        if asked.y > 0.0 && shift.y < asked.y / 2.0 {
            // It has met a ceiling.
            self.velocity.y = 0.0;
        }
        if let Some(way) = look.or((wish.length() > 0.1).then_some(wish)) {
            self.facing = tidy(yaw::toward(self.facing, yaw::of(way), TURN_RATE * DT));
        }
    }

    /// Another body, which has walked up to `offset` from this one. So it is never in a wall or over a drop.
    pub fn beside(&self, offset: DVec3, level: &RapierLevel) -> Self {
        let (mut walker, mut last) = (Self::new(self.feet, self.facing), self.feet);
        for _ in 0..60 {
            walker.step(offset.with_y(0.0), None, None, level);
            if walker.grounded {
                last = walker.feet;
            }
        }
        Self::new(last, self.facing)
    }
}
