//! The fifth stage: keeps the blended eye clear of the world and the hero in sight.
//!
//! The eye is a sphere that follows the shot (`follow`), brakes before surfaces and moves only by sweeps (`slide`),
//! regains sight along the hero's trail (`follow`), and is re-aimed at the target (`aim`). While the player's aim is
//! held it stays on a boom instead, which reels in (`reel`) and trails the view (`boom`). What it cannot follow
//! smoothly it swings or cuts to (`jump`), as it does when a surface passes through it (`intrusion`).

mod aim;
mod between;
mod boom;
mod cover;
mod cylinder;
mod drag;
mod follow;
mod forecast;
mod intrusion;
mod jump;
mod path;
mod queries;
mod reel;
mod settings;
mod slide;

pub(crate) use between::FrameGuard;
pub(crate) use path::EyePath;
pub use queries::MOST_HARD_QUERIES;
use queries::{KEPT_FOR_CHECKING, KEPT_FOR_CUTTING, KEPT_FOR_MOVING, KEPT_FOR_OVERLAY};
pub use settings::GuardSettings;

use crate::blend::Blended;
use crate::frame::Frame;
use crate::math::{Angle, Dir, Dt, Point, Ratio, Real, Seconds, Turn, TurnRate, Vec3, YawPitch};
use crate::obstacles::Obstacles;
use crate::pose::Pose;
use crate::probe::{GAP, Probe};
use crate::query::{Layers, Surface};
use crate::rig::{Contents, Features};
use crate::schema::state;
use crate::shot::{Shot, USUAL_BOOM};
pub use crate::shots::FadeSettings;
use crate::subjects::{Subject, Trail};
use crate::view::Warnings;
use crate::{degrees_per_second, ratio, real};

/// A mover that forces a cut is still coming. So the eye lands only this share of the way to it.
const CLEAR_OF_MOVER: Ratio = Ratio::HALF;
/// A boom that turns or moves faster than this is swung, not followed. The speed is for the usual boom.
const SWING_RATE: TurnRate = degrees_per_second!(360);
const SWING_SPEED: Real = real!(40);

state! {
    /// What the guard remembers of a shot.
    #[derive(Copy)]
    pub(crate) struct Seen {
        eye: Point,
        target: Point,
        boom: Dir,
        distance: Real,
        yaw: Angle,
        pitch: Turn,
        /// The hero's.
        pivot: Option<Point>,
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
        aim: YawPitch,
        /// How long the target has been hidden, or the eye stuck.
        lost: Seconds,
        /// The share of the view whose aim was held in the last tick.
        held: Ratio,
        /// Nothing unless the eye is on a boom that reels.
        reel: Option<reel::Reel>,
        /// The surface that the eye is behind, as seen from the hero.
        behind: Option<Surface>,
        /// A mover that has turned an authored eye out of its place, and may still be there.
        intruder: Option<Surface>,
        oncoming: Option<intrusion::Oncoming>,
        drag: drag::Drag,
        /// How many queries it made in the last tick.
        queries: u32,
    }
}

/// What the stage is handed, besides the blended shot.
pub(crate) struct GuardContext<'a> {
    /// The time in which the eye keeps clear of walls: in slow motion, the wall clock's.
    pub dt: Dt,
    /// Game time as a share of `dt`: below 1 in slow motion.
    pub pace: Ratio,
    pub aspect: Real,
    pub rig: &'a Contents,
    pub features: &'a Features,
    pub frame: &'a Frame,
    pub hero: &'a Subject,
    pub trail: &'a Trail,
    pub airborne: bool,
    /// Whether the hero has gone through a portal in this tick.
    pub warped: bool,
    /// Whether the player last looked round with the mouse, rather than the stick.
    pub mouse_in_use: bool,
    /// The layers that count for the blended shot.
    pub obstacles: Obstacles,
    pub probe: Probe<'a>,
    pub warnings: &'a mut Warnings,
}

/// The result of the stage.
pub(crate) struct Guarded {
    pub pose: Pose,
    /// How the eye came here from where it was.
    pub path: EyePath,
    /// Of the sphere that is clear all along the path; zero if nothing is promised.
    pub radius: Real,
    /// From the eye to the corners of the shot's near plane.
    pub corner: Real,
    pub cut: bool,
}

/// The code of the stage.
#[derive(Clone, Copy)]
pub(crate) struct GuardCode {
    run: fn(&mut Guard, &Blended, &mut GuardContext<'_>) -> Guarded,
    pub turn_to_viewpoint: fn(&Guard, Real, Layers, &mut Probe<'_>) -> Turn,
}

impl GuardCode {
    pub const NEW: Self = Self { run: Guard::keep_clear, turn_to_viewpoint: Guard::turn_to_viewpoint };
}

pub(crate) type ReelCode = fn(&mut Pass<'_, '_>, &Seen) -> bool;
pub(crate) const REEL_CODE: ReelCode = |pass, last| pass.reel(last);
pub(crate) type CylinderCode = fn(&mut Pass<'_, '_>, Vec3) -> Vec3;
pub(crate) const CYLINDER_CODE: CylinderCode = |pass, wanted| pass.fit_cylinder(wanted);

/// One tick of the guard.
pub(crate) struct Pass<'a, 'b> {
    guard: &'a mut Guard,
    context: &'a mut GuardContext<'b>,
    settings: &'b GuardSettings,
    blended: &'a Blended,
    shot: &'a Shot,
    now: Seen,
    radius: Real,
    path: EyePath,
    cut: bool,
    /// Whether nothing solid lies between the eye and the hero's pivot, as far as this tick's queries have shown.
    in_the_open: bool,
    /// Whether a sweep of this tick has found the eye clear of every surface.
    has_swept: bool,
    /// The most by which the eye's velocity may change among walls.
    grip: Real,
}

impl Guard {
    /// The yaw and pitch that it added to the shot's in the last tick.
    pub fn turn(&self) -> YawPitch {
        self.aim
    }

    /// How many queries it made in the last tick.
    pub fn queries(&self) -> u32 {
        self.queries
    }

    /// Runs the stage.
    pub fn run(&mut self, blended: &Blended, context: &mut GuardContext<'_>) -> Guarded {
        context.probe.account.keep_back(KEPT_FOR_MOVING);
        let is_wanted = blended.shot.clearance > Ratio::ZERO;
        match context.features.guard {
            Some(code) if is_wanted => {
                let left = context.probe.account.left();
                let guarded = (code.run)(self, blended, context);
                self.queries = left.saturating_sub(context.probe.account.left());
                guarded
            }
            _ => {
                context.warnings.raise_unless(!is_wanted, Warnings::NOT_LINKED);
                self.stand_aside(blended)
            }
        }
    }

    fn keep_clear(&mut self, blended: &Blended, context: &mut GuardContext<'_>) -> Guarded {
        let shot = &blended.shot;
        let (&Shot { target, distance, yaw, pitch, .. }, boom) = (shot, shot.boom());
        let now =
            Seen { eye: target + boom * distance, target, boom, distance, yaw, pitch, pivot: Some(context.hero.pivot) };

        let (settings, corner) = (&context.rig.guard, shot.lens.corner(context.aspect));
        let (radius, last) = (context.rig.radius_round(corner), self.last.filter(|_| !blended.cut));
        if blended.cut || !blended.authored || self.eye == now.eye {
            self.intruder = None;
        }
        self.hand_over_aim(blended.held.unwrap_or_default());
        let (path, cut, in_the_open, has_swept) = (EyePath::default(), false, false, false);
        let grip = self.drag.most_change(blended, last.as_ref(), self.eye, settings, context.dt);
        let mut pass = Pass {
            guard: self,
            context,
            settings,
            blended,
            shot,
            now,
            radius,
            path,
            cut,
            in_the_open,
            has_swept,
            grip,
        };
        match &last {
            Some(last) if !pass.is_stranded(last) => pass.advance(last),
            _ => pass.cut(),
        }
        pass.context.probe.account.keep_back(0);
        pass.watch_oncoming();
        // While the guard is blending in, little of what it does is shown.
        pass.cut = blended.cut || pass.cut && last.is_some() && shot.clearance > ratio!(0.1);
        pass.finish(corner)
    }

    /// Shows the shot as it is.
    fn stand_aside(&mut self, blended: &Blended) -> Guarded {
        if self.last.is_some() {
            *self = Self::default();
        }
        let pose = blended.shot.pose();
        Guarded { pose, path: EyePath::default(), radius: Real::ZERO, corner: Real::ZERO, cut: blended.cut }
    }
}

impl Pass<'_, '_> {
    fn finish(&mut self, corner: Real) -> Guarded {
        let Shot { yaw, pitch, roll, pole, lens, clearance, .. } = *self.shot;
        self.guard.last = Some(self.now);
        let turn = self.guard.aim * clearance;
        let (eye, pitch) =
            (self.now.eye.lerp(self.guard.eye, clearance), (pitch + turn.pitch).limited(crate::shot::STEEPEST));
        let (path, radius) = if clearance < Ratio::ONE { Default::default() } else { (self.path.clone(), self.radius) };
        Guarded {
            pose: Pose { eye, yaw: yaw + turn.yaw, pitch, roll, pole, lens },
            path,
            radius,
            corner,
            cut: self.cut,
        }
    }

    fn advance(&mut self, last: &Seen) {
        let (dt, start) = (self.context.dt, self.guard.eye);
        if dt == Dt::ZERO && self.now.eye == last.eye {
            return;
        }
        let on_boom = self.holds_aim() && self.keeps_sight() && self.reel_if_linked(last);
        if !on_boom {
            self.guard.reel = None;
            self.roam(last);
        }
        if !self.cut {
            self.escape_intruders(start, last);
        }
        if dt > Dt::ZERO {
            self.guard.lost =
                if !on_boom && !self.cut && self.is_lost() { self.guard.lost + dt } else { Seconds::ZERO };
        }
    }

    fn reel_if_linked(&mut self, last: &Seen) -> bool {
        let reel = self.context.features.held_aim;
        self.context.warnings.raise_unless(reel.is_some(), Warnings::NOT_LINKED);
        reel.is_some_and(|reel| reel(self, last))
    }

    /// Lets the eye find its own way after the shot.
    fn roam(&mut self, last: &Seen) {
        let (dt, now) = (self.context.dt, self.now);
        self.context.probe.account.keep_back(KEPT_FOR_CHECKING);
        if dt == Dt::ZERO {
            return self.swing();
        }
        self.recover(last);
        let fastest = SWING_SPEED * (now.distance / USUAL_BOOM).max(Real::ONE);
        // An eye that only passes close to its target has no boom to swing.
        let is_on_boom = self.keeps_sight() || !self.blended.direct.is_zero();
        let turned = if is_on_boom { now.boom * Real::ONE - last.boom * Real::ONE } else { Vec3::ZERO };
        if self.guard.is_out_of_patience(self.settings, dt) {
            self.cut();
        } else if turned.exceeds((SWING_RATE * dt).radians())
            || (now.eye - last.eye).exceeds(fastest * dt) && !self.blended.chases
        {
            self.swing();
            let velocity = now.target.velocity_from(last.target, dt);
            (self.guard.velocity, self.guard.shot_velocity) = (velocity, velocity);
            // A flick turns the view by just what the mouse moved.
            if self.blended.direct.is_zero() {
                self.aim(last);
            }
        } else {
            self.follow(last);
            self.aim(last);
        }
    }

    fn follow(&mut self, last: &Seen) {
        let (dt, start) = (self.context.dt, self.guard.eye);
        let shot_velocity = self.now.eye.velocity_from(last.eye, dt);
        let wanted = self.wanted_velocity(last, shot_velocity);
        if !self.accelerate(wanted, shot_velocity, self.now.eye) {
            return self.cut_to(CLEAR_OF_MOVER);
        }
        self.guard.shot_velocity = shot_velocity;
        let faithful = start == last.eye && self.guard.eye == self.now.eye;
        self.guard.velocity = if faithful { shot_velocity } else { self.guard.eye.velocity_from(start, dt) };
    }

    /// Travels for this tick at as near to `wanted` as it may. An eye that ends a rounding off `place` is put on it.
    fn accelerate(&mut self, wanted: Vec3, shot_velocity: Vec3, place: Point) -> bool {
        let fit = self.context.features.cylinder.filter(|_| self.settings.cylinder.is_some());
        let wanted = fit.map_or(wanted, |fit| fit(self, wanted));
        // A shot that no wall has touched is shown as it is, with slack so that rounding never holds it back.
        let untouched = !self.blended.walled && self.guard.last.is_some_and(|last| last.eye == self.guard.eye);
        let jolt = shot_velocity - self.guard.shot_velocity;
        let limit = match untouched && jolt.exceeds(self.grip) {
            // An eye that stopped more gently than a crashing vehicle would run past it.
            _ if self.blended.chases => jolt.length() + self.grip,
            true => jolt.length() * ratio!(1.001),
            false => self.grip,
        };
        let clear = self.travel(wanted, limit);
        if !(place - self.guard.eye).exceeds(GAP.half().half()) {
            self.guard.eye = place;
        }
        clear
    }

    fn pivot(&self) -> Point {
        self.context.hero.pivot
    }

    fn holds_aim(&self) -> bool {
        self.blended.held.is_some()
    }

    fn keeps_sight(&self) -> bool {
        self.shot.keeps_sight()
    }

    /// Where the eye would be with no sideways correction.
    fn shortened_eye(&self) -> Point {
        self.now.eye - self.now.boom * self.guard.shortening
    }
}
