//! Moving the eye: braking before surfaces, and sliding along them by sweeps alone.

use super::Pass;
use crate::math::{Dir, Point, Ratio, Real, Vec3};
use crate::probe::{GAP, Probe};
use crate::query::{Answer, Layers};

const BRAKE_SWEEPS: usize = 2;
const SLIDE_SWEEPS: usize = 4;

impl Pass<'_, '_> {
    /// Moves as near to `wanted` as a change of velocity of `limit` and the surfaces allow. False if a surface has
    /// moved into the eye and there is no way out.
    pub(super) fn travel(&mut self, mut wanted: Vec3, limit: Real) -> bool {
        let (dt, current) = (self.context.dt, self.guard.velocity);
        let within_limit =
            |wanted: Vec3| if (wanted - current).exceeds(limit) { current.toward(wanted, limit) } else { wanted };
        let horizon = self.settings.braking_time.max(dt.seconds());
        let mut velocity = within_limit(wanted);
        for _ in 0..BRAKE_SWEEPS {
            let reach = velocity * horizon;
            // The step is the start of this sweep, so wherever that is free no other is needed.
            let (fraction, normal, surface) = match self.sweep(reach, self.radius) {
                Answer::Clear => return self.go(velocity * dt),
                // What lies straight ahead of a vehicle is the bend or the slope that it is about to take.
                Answer::Hit { fraction, normal, surface } if !self.blended.chases => (fraction, normal, surface),
                _ => break,
            };
            let room = (-reach.along(normal) * fraction - GAP).max(Real::ZERO);
            let excess = (-wanted.along(normal) - (self.settings.braking * 2).times(room).sqrt()).max(Real::ZERO);
            wanted += normal * excess;
            if !surface.layers.meets(self.context.obstacles.sight) {
                wanted += self.way_round(normal) * excess;
            }
            if core::mem::replace(&mut velocity, within_limit(wanted)) == velocity {
                if -(velocity * dt).along(normal) < room {
                    return self.go(velocity * dt);
                }
                break;
            }
        }
        self.slide(velocity * dt)
    }

    /// Nothing shortens the boom for a thin object, so an eye that meets one squarely has to step aside.
    fn way_round(&self, normal: Dir) -> Dir {
        let side = normal.cross(Dir::UP).unwrap_or(-self.now.boom);
        let going =
            self.guard.velocity.along(side) + (self.now.target - self.guard.eye).along(side) * crate::ratio!(0.01);
        if going < Real::ZERO { -side } else { side }
    }

    pub(super) fn slide(&mut self, mut step: Vec3) -> bool {
        let slim = self.radius - self.settings.skin.half();
        let (mut radius, mut clear, mut wall) = (self.radius, true, None);
        for _ in 0..SLIDE_SWEEPS {
            match self.sweep(step, radius) {
                Answer::Clear => return self.go(step),
                Answer::Hit { fraction, normal, .. } => {
                    let closing = -step.along(normal);
                    let room = (closing * fraction).max(Real::ZERO);
                    let share = if room > GAP { (room - GAP).share_of(closing) } else { Ratio::ZERO };
                    self.go(step * share);
                    step = deflect(step * share.rest(), normal, wall) + normal * (GAP - room).max(Real::ZERO);
                    (clear, wall) = (true, Some(normal));
                }
                // Within the skin, as rounding or a wider lens may leave it, the eye still moves by sweeps.
                Answer::Inside { way_out, depth, .. } if radius > slim && depth < radius - slim => {
                    radius = slim;
                    step += way_out * (depth + GAP - step.along(way_out)).max(Real::ZERO);
                }
                Answer::Inside { way_out, depth, .. } => {
                    let push = depth.min(radius) + (self.radius - radius) + GAP;
                    let (eye, solid) = (self.guard.eye, self.context.obstacles.solid);
                    let Some(way) = push_out(&mut self.context.probe, eye, way_out * push, solid) else { return false };
                    self.guard.eye += way;
                    self.path.lengthen(way);
                    step -= way_out * step.along(way_out).min(push);
                    (clear, wall) = (false, Some(way_out));
                }
                // With no query left, the eye may stay where it is only if no surface can have moved into it.
                Answer::Invalid => return clear && (self.has_swept || !self.context.probe.account.ran_out()),
            }
        }
        clear
    }

    fn sweep(&mut self, step: Vec3, radius: Real) -> Answer {
        let answer = self.context.probe.sweep(self.guard.eye, step, radius, self.context.obstacles.solid);
        self.has_swept |= matches!(answer, Answer::Clear | Answer::Hit { .. });
        answer
    }

    fn go(&mut self, step: Vec3) -> bool {
        self.guard.eye += step;
        self.path.add(step);
        true
    }
}

/// `push`, unless it would take the eye's centre through another surface. No sweep can tell, since it starts inside one.
pub(super) fn push_out(probe: &mut Probe<'_>, eye: Point, push: Vec3, solid: Layers) -> Option<Vec3> {
    probe.ray(eye, push, solid).is_clear().then_some(push)
}

/// What is left of `step` along a surface, or along its crease with the one before.
fn deflect(step: Vec3, normal: Dir, wall: Option<Dir>) -> Vec3 {
    let along = step - normal * step.along(normal).min(Real::ZERO);
    match wall.filter(|wall| along.along(*wall) < Real::ZERO && wall.dot(normal) < crate::ratio!(0.99)) {
        Some(wall) => wall.cross(normal).map_or(Vec3::ZERO, |crease| crease * step.along(crease)),
        None => along,
    }
}
