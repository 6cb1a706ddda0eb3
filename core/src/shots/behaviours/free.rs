//! A camera that the player flies.

use crate::math::{Dir, Point, Ratio, Real, Turn, Vec3};
use crate::probe::GAP;
use crate::query::Answer;
use crate::schema::{settings, state};
use crate::shots::Scene;
use crate::shots::{ShotStage, Take};
use crate::{ratio, real};

/// It stays this much further from walls than the guard would, which then has nothing to correct.
const STAND_OFF: Real = real!(0.05);

settings! {
    /// A camera that the movement stick flies and the look controls turn, in wall-clock time. It sets off from the
    /// view that was being shown. It slides along walls, or with the camera's `guard` off passes through them.
    pub struct Free {
        /// Its speed at full stick.
        speed: Real = real!(6), 0..=1000 "m/s";
        /// How hard it starts and stops. With too little it coasts past its mark.
        acceleration: Real = real!(24), 0.1..=10000 "m/s²";
        /// Whether it keeps its height, rather than flying the way that it looks.
        level: bool = false;
        /// How far it may go from the hero.
        leash: Option<Real> = None, 0..=10000 "m";
        /// How far the movement stick moves before the camera does.
        dead_zone: Ratio = ratio!(0.15), 0..=0.9 "";
    }
}

state! {
    pub(crate) struct FreeState {
        eye: Point,
        velocity: Vec3,
    }
}

impl ShotStage for Free {
    type State = FreeState;

    fn step(&self, state: &mut FreeState, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        take.steer(scene);
        take.orbit.run_while_paused();
        if take.fresh {
            state.eye = scene.shown.map_or(take.shot.target, |shown| shown.eye);
        }
        let (dt, before) = (scene.real_dt, state.velocity);
        state.velocity = before.toward(self.wanted(state.eye, take, scene), self.acceleration * dt);
        let step = before.lerp(state.velocity, Ratio::HALF) * dt;
        if take.camera.guard {
            state.slide(step, scene.eye_radius(&take.shot.lens) + STAND_OFF, scene);
        } else {
            state.eye += step;
        }
        // With no boom, the mouse turns it on the spot, between ticks too.
        (take.shot.target, take.shot.distance) = (state.eye, Real::ZERO);
        (take.velocity, take.cut) = (state.velocity, false);
    }
}

impl Free {
    fn wanted(&self, eye: Point, take: &Take<'_>, scene: &Scene<'_>) -> Vec3 {
        let (stick, shot) = (scene.input.reading.controls.movement, &take.shot);
        let forward = Dir::looking(shot.yaw, if self.level { Turn::ZERO } else { shot.pitch });
        let way = shot.pole * (forward * stick.y.to_real() + Dir::right_of(shot.yaw) * stick.x.to_real());
        let speed = self.speed * stick.length().ramp(self.dead_zone, Ratio::ONE);
        let wanted = way.dir().map_or(Vec3::ZERO, |way| way * speed);
        let (Some(leash), Some((outward, far))) = (self.leash, (eye - scene.subjects.hero.pivot).split()) else {
            return wanted;
        };
        // No faster outward than it can stop from, at half its acceleration; past the end it is drawn back.
        let slack = leash - far;
        let most = self.acceleration.times(slack.max(Real::ZERO)).sqrt().min(slack * 4);
        wanted - outward * (wanted.along(outward) - most).max(Real::ZERO)
    }
}

impl FreeState {
    /// Three sweeps get it along a wall and into a corner.
    fn slide(&mut self, mut step: Vec3, radius: Real, scene: &mut Scene<'_>) {
        for _ in 0..3 {
            if step == Vec3::ZERO {
                return;
            }
            match scene.probe.sweep(self.eye, step, radius, scene.obstacles.solid) {
                Answer::Hit { fraction, normal, .. } => {
                    self.eye += step * fraction + normal * GAP;
                    step = (step * fraction.rest()).across(normal);
                    self.velocity -= normal * self.velocity.along(normal).min(Real::ZERO);
                }
                Answer::Inside { way_out, depth, .. } => self.eye += way_out * (depth.min(radius) + GAP),
                answer => return self.eye += step * answer.free(),
            }
        }
    }
}
