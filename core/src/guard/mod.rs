//! The fifth stage: keeps the blended eye clear of the world and the hero in sight.
//!
//! The eye is a sphere that follows the shot (`follow`), brakes before surfaces and moves only by sweeps (`slide`),
//! regains sight along the hero's trail (`follow`), and is re-aimed at the target (`aim`). What it cannot follow
//! smoothly, it swings or cuts to (`jump`).

mod aim;
mod cylinder;
mod fade;
mod follow;
mod jump;
mod near;
mod path;
mod settings;
mod slide;

pub use fade::*;
pub(crate) use jump::swing_to;
pub(crate) use path::Path;
pub use settings::GuardSettings;

use crate::blend::Blended;
use crate::math::{Angle, Dir, Dt, Point, Ratio, Real, Seconds, Turn, TurnRate, Vec3};
use crate::probe::GAP;
use crate::scene::Scene;
use crate::schema::state;
use crate::shots::{Pose, Shot};
use crate::{degrees_per_second, ratio, real};

/// The most queries that the hero's lag, the guard and the overlay make in a tick, besides the rig's budget.
pub const MOST_HARD_QUERIES: u32 = 20;
/// A boom that turns or moves faster than this is swung, not followed.
const SWING_RATE: TurnRate = degrees_per_second!(360);
const SWING_SPEED: Real = real!(40);

state! {
    /// What the guard remembers of a shot.
    #[derive(Copy)]
    struct Seen {
        eye: Point,
        target: Point,
        boom: Dir,
        distance: Real,
        yaw: Angle,
        pitch: Turn,
    }

    pub(crate) struct Guard {
        eye: Point,
        velocity: Vec3,
        /// Nothing while the guard is off.
        last: Option<Seen>,
        shot_velocity: Vec3,
        /// The correction: this much off the boom's length, and the eye's offset from the place that results.
        shortening: Real,
        goal: Point,
        /// The yaw and pitch added to the shot's.
        pub aim: [Turn; 2],
        /// How long the target has been hidden, or the eye stuck.
        lost: Seconds,
        /// The share of the view whose aim was held in the last tick.
        held: Ratio,
    }
}

/// The result of the stage.
pub(crate) struct Guarded {
    pub pose: Pose,
    /// How the eye came here from where it was.
    pub path: Path,
    /// Of the sphere that is clear all along the path; zero if nothing is promised.
    pub radius: Real,
    /// From the eye to the corners of the shot's near plane.
    corner: Real,
    pub cut: bool,
}

/// One tick of the guard.
struct Pass<'a, 'b> {
    guard: &'a mut Guard,
    scene: &'a mut Scene<'b>,
    settings: &'b GuardSettings,
    shot: &'a Shot,
    now: Seen,
    radius: Real,
    path: Path,
    cut: bool,
    /// Whether the live camera holds its aim.
    holds: bool,
}

impl Guard {
    #[inline(never)]
    pub fn run(&mut self, blended: &Blended, scene: &mut Scene<'_>) -> Guarded {
        let shot = &blended.shot;
        let (&Shot { target, distance, yaw, pitch, .. }, boom) = (shot, shot.boom());
        let now = Seen { eye: target + boom * distance, target, boom, distance, yaw, pitch };
        if shot.clearance <= Ratio::ZERO {
            return self.stand_aside(blended, now.eye);
        }

        let (settings, corner) = (&scene.rig.contents().guard, shot.lens.corner(scene.aspect));
        let (radius, last) = (settings.radius_round(corner, scene), self.last.filter(|_| !blended.cut));
        self.hand_over_aim(blended.held.unwrap_or_default());
        let (path, holds) = (Path::default(), blended.held.is_some());
        let mut pass = Pass { guard: self, scene, settings, shot, now, radius, path, cut: false, holds };
        match &last {
            Some(last) if !pass.is_stranded(last) => pass.advance(last, blended.direct),
            _ => pass.cut(),
        }
        // While the guard is blending in, little of what it does is shown.
        pass.cut = blended.cut || pass.cut && last.is_some() && shot.clearance > ratio!(0.1);
        pass.finish(corner)
    }

    /// Shows the shot as it is.
    #[inline(never)]
    fn stand_aside(&mut self, blended: &Blended, eye: Point) -> Guarded {
        if self.last.is_some() {
            *self = Self::default();
        }
        let Shot { yaw, pitch, roll, pole, lens, .. } = blended.shot;
        let pose = Pose { eye, yaw, pitch, roll, pole, lens };
        Guarded { pose, path: Path::default(), radius: Real::ZERO, corner: Real::ZERO, cut: blended.cut }
    }
}

impl Pass<'_, '_> {
    #[inline(never)]
    fn finish(&mut self, corner: Real) -> Guarded {
        let Shot { yaw, pitch, roll, pole, lens, clearance, .. } = *self.shot;
        self.guard.last = Some(self.now);
        let [left, up] = self.guard.aim.map(|turn| turn * clearance);
        let (eye, pitch) = (self.now.eye.lerp(self.guard.eye, clearance), (pitch + up).limited(crate::shots::STEEPEST));
        let (path, radius) = if clearance < Ratio::ONE { Default::default() } else { (self.path.clone(), self.radius) };
        Guarded { pose: Pose { eye, yaw: yaw + left, pitch, roll, pole, lens }, path, radius, corner, cut: self.cut }
    }

    fn advance(&mut self, last: &Seen, direct: [Turn; 2]) {
        let (dt, now) = (self.scene.dt, self.now);
        if dt == Dt::ZERO {
            if now.eye != last.eye {
                self.swing();
            }
            return;
        }
        self.recover(last);
        let turned = now.boom * Real::ONE - last.boom * Real::ONE;
        if self.guard.is_out_of_patience(self.settings, dt) {
            self.cut();
        } else if turned.exceeds((SWING_RATE * dt).radians()) || (now.eye - last.eye).exceeds(SWING_SPEED * dt) {
            self.swing();
            let velocity = now.target.velocity_from(last.target, dt);
            (self.guard.velocity, self.guard.shot_velocity) = (velocity, velocity);
            // A flick turns the view by just what the mouse moved.
            if direct == [Turn::ZERO; 2] {
                self.aim(last, direct);
            }
        } else {
            self.follow(last);
            self.aim(last, direct);
        }
        self.guard.lost = if self.is_lost() { self.guard.lost + dt } else { Seconds::ZERO };
    }

    #[inline(never)]
    fn follow(&mut self, last: &Seen) {
        let (dt, start) = (self.scene.dt, self.guard.eye);
        let shot_velocity = self.now.eye.velocity_from(last.eye, dt);
        let wanted = self.wanted_velocity(last, shot_velocity);
        let wanted = self.fit_cylinder(wanted);
        // No harder than the limit or the shot, whichever is harder, with slack so that rounding never holds it back.
        let jolt = shot_velocity - core::mem::replace(&mut self.guard.shot_velocity, shot_velocity);
        let limit = self.settings.acceleration * dt;
        let limit = if jolt.exceeds(limit) { jolt.length() * ratio!(1.001) } else { limit };
        if !self.travel(wanted, limit) {
            return self.cut();
        }
        if !(self.now.eye - self.guard.eye).exceeds(GAP.half().half()) {
            self.guard.eye = self.now.eye;
        }
        let faithful = start == last.eye && self.guard.eye == self.now.eye;
        self.guard.velocity = if faithful { shot_velocity } else { self.guard.eye.velocity_from(start, dt) };
    }

    fn keeps_sight(&self) -> bool {
        self.shot.sight >= Ratio::HALF
    }

    /// Where the eye would be with no sideways correction.
    fn shortened_eye(&self) -> Point {
        self.now.eye - self.now.boom * self.guard.shortening
    }
}
