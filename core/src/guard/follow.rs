//! Where the eye wants to go: after the shot, or along the trail to regain sight.

use super::{Pass, Seen};
use crate::math::{Point, Real, Vec3};
use crate::query::Layers;
use crate::real;
use crate::shot::boom_scale;

/// Added to each recovery, so that the correction reaches exactly zero.
const LANDING: Real = real!(0.1);
const FASTEST_RECOVERY: Real = real!(12);
/// This far from its goal, the eye watches its line of sight.
const STRAY: Real = real!(0.02);
/// The room that it wants round that line.
const SIGHT_RADIUS: Real = real!(0.15);
/// Speed toward a crumb, for each metre to it.
const CHASE_GAIN: i32 = 11;
/// How far back along the trail to look, in crumbs.
const CRUMB_AGES: [usize; 5] = [0, 1, 3, 7, 15];
/// An eye that a wall holds to less than this is stuck.
const STALLED: Real = real!(0.2);

impl Pass<'_, '_> {
    /// Lets a shortened boom grow back. A shot that shortens by itself takes that much of the correction over.
    pub(super) fn recover(&mut self, last: &Seen) {
        let (dt, shortening) = (self.context.dt, self.guard.shortening);
        if self.context.hero.switched {
            // A flyby sets off from the eye as it was shown, and so also takes over what a wall held it short by.
            let held = (self.guard.goal - self.guard.eye).along(last.boom);
            let taken = (last.distance - self.now.distance - shortening).min(held).max(Real::ZERO);
            self.guard.goal += last.boom * -taken;
        }
        if shortening > Real::ZERO {
            let recovered = shortening * self.settings.let_out.closed(dt) + LANDING * dt + Real::EPSILON;
            self.guard.shortening =
                (shortening - recovered.max(last.distance - self.now.distance)).within(Real::ZERO, self.now.distance);
        }
    }

    pub(super) fn wanted_velocity(&mut self, last: &Seen, shot_velocity: Vec3) -> Vec3 {
        let (dt, eye) = (self.context.dt, self.guard.eye);
        let offset = eye - self.guard.goal;
        if self.keeps_sight()
            && (self.guard.lost > self.settings.grace || offset.exceeds(STRAY) && self.is_grazing())
            && let Some(crumb) = self.visible_crumb()
        {
            self.guard.shortening = self.guard.shortening.max(self.now.distance - eye.distance(self.now.target));
            self.guard.goal = self.shortened_eye();
            let target_speed = self.now.target.velocity_from(last.target, dt).length();
            return ((crumb - eye) * CHASE_GAIN)
                .limited(target_speed + self.settings.chase_speed * boom_scale(eye.distance(self.now.target)));
        }
        let (before, goal) = (self.guard.goal, self.shortened_eye());
        self.guard.goal = goal;
        if eye == last.eye && before == last.eye && goal == self.now.eye {
            return shot_velocity;
        }
        let closing = (offset.length() * self.settings.recovery.closed(dt) + LANDING * dt).min(FASTEST_RECOVERY * dt);
        (goal - offset.limited(closing)).velocity_from(before, dt)
    }

    /// Whether to count the time toward a cut.
    pub(super) fn is_lost(&mut self) -> bool {
        let (target, sight, solid) = (self.now.target, self.context.obstacles.sight, self.context.obstacles.solid);
        let astray = (self.guard.eye - self.guard.goal).exceeds(self.radius);
        let stalled = !self.guard.velocity.exceeds(STALLED);
        if self.keeps_sight() {
            // Thin things do not hide the target, but can hold the eye back while it runs off.
            let seen = self.in_the_open && solid & sight == sight || self.sees(target, sight);
            return !seen || astray && stalled && (self.guard.eye - target).exceeds(self.now.distance + Real::ONE);
        }
        // An authored eye is lost only when a wall keeps it from a place of its own that is clear.
        astray && !self.sees(self.now.eye, solid) && (stalled || !self.sees(target, sight)) && self.may_cut_to_shot()
    }

    pub(super) fn fits_at(&mut self, point: Point) -> bool {
        self.context.probe.sweep(point, Vec3::ZERO, self.radius, self.context.obstacles.solid).is_clear()
    }

    pub(super) fn sees(&mut self, point: Point, layers: Layers) -> bool {
        self.context.probe.ray(self.guard.eye, point - self.guard.eye, layers).is_clear()
    }

    fn is_grazing(&mut self) -> bool {
        let (eye, radius) = (self.guard.eye, SIGHT_RADIUS.min(self.radius - self.settings.skin));
        !self.context.probe.sweep(eye, self.now.target - eye, radius, self.context.obstacles.sight).is_clear()
    }

    /// The newest point of the trail that the eye can see.
    fn visible_crumb(&mut self) -> Option<Point> {
        let trail = self.context.trail;
        CRUMB_AGES
            .into_iter()
            .filter_map(|age| trail.crumb(age))
            .find(|crumb| self.sees(*crumb, self.context.obstacles.sight))
    }
}
