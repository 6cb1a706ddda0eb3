//! Keeping a frame that is drawn between ticks as clear as a tick is.

use super::boom::{Boom, BoomSearch, Leeway, stand_off};
use super::cover::Cover;
use super::slide::push_out;
use super::{Guard, GuardSettings};
use crate::lens::Lens;
use crate::math::{Point, Ratio, Real, Vec3};
use crate::obstacles::Obstacles;
use crate::pose::Pose;
use crate::probe::{GAP, Probe};
use crate::query::Answer;
use crate::view::Warnings;

/// A mover may press the eye against up to this many surfaces.
const PUSHES: u32 = 3;

/// The guard's work on one drawn frame.
pub(crate) struct FrameGuard<'a, 'b> {
    pub probe: &'a mut Probe<'b>,
    pub warnings: &'a mut Warnings,
    pub settings: &'a GuardSettings,
    pub obstacles: Obstacles,
    /// Of the eye's sphere in the tick.
    pub radius: Real,
    /// Where the hero's pivot is in this frame.
    pub pivot: Point,
    /// Where the eye is at the start of the tick, and at its end.
    pub ends: [Point; 2],
}

impl FrameGuard<'_, '_> {
    /// A sphere that a tick has left touching a surface must not count as inside it.
    fn slim(&self) -> Real {
        self.radius - GAP
    }

    /// An eye that slides may use half of its skin.
    fn innermost(&self) -> Real {
        self.slim() - self.settings.skin.half()
    }

    /// The nearest clear place to `eye`, which is on the way that the tick swept. Since then, movers have been put
    /// where they are drawn.
    pub fn clear_of_movers(&mut self, eye: Point, guard: &Guard) -> Point {
        let (pivot, solid) = (self.pivot, self.obstacles.solid);
        let radius = self.innermost();
        let Some((start, free)) = self.probe.reach(pivot, eye - pivot, radius, solid, 2) else { return eye };
        if start == pivot && free == Ratio::ONE {
            return eye;
        }
        match self.pushed_clear(eye, radius) {
            Some(eye) if !self.is_swallowed(eye, guard) => eye,
            _ => start + (eye - pivot).limited(stand_off(eye.distance(pivot), free)),
        }
    }

    fn pushed_clear(&mut self, mut eye: Point, radius: Real) -> Option<Point> {
        for _ in 0..PUSHES {
            match self.probe.sweep(eye, Vec3::ZERO, radius, self.obstacles.solid) {
                Answer::Inside { way_out, depth, .. } => {
                    eye += push_out(self.probe, eye, way_out * (depth.min(radius) + GAP * 2), self.obstacles.solid)?;
                }
                _ => return Some(eye),
            }
        }
        None
    }

    fn is_swallowed(&mut self, eye: Point, guard: &Guard) -> bool {
        let (pivot, solid, probe) = (self.pivot, self.obstacles.solid, &mut *self.probe);
        let cover = Cover::of(eye, pivot, solid, probe);
        let Some(tick_pivot) = guard.last.and_then(|last| last.pivot).filter(|_| cover.is_suspect()) else {
            return false;
        };
        // If nothing has moved, the way on to the tick's eye is clear, and that eye is behind what it was.
        let moved = !probe.ray(eye, guard.eye - eye, solid).is_clear()
            || Cover::of(guard.eye, tick_pivot, solid, probe).surface(guard.behind) != guard.behind;
        moved && cover.surrounds(eye, pivot, solid, probe)
    }

    /// Takes the eye of `pose`, which is clear, round toward `wanted`, as far as it keeps the hero in sight.
    pub fn swing_in_sight(&mut self, pose: Pose, wanted: Point, aspect: Real) -> Point {
        let (eye, pivot, radius, obstacles) = (pose.eye, self.pivot, self.slim(), self.obstacles);
        let Some(view) = Boom::between(pivot, wanted) else { return eye };
        let leeway = &Leeway { view, pose: Pose { eye: wanted, ..pose }, aspect };
        let mut search = BoomSearch { probe: self.probe, pivot, leeway, radius, obstacles };
        if search.free_part(view).0 == view {
            return self.swing(eye, wanted);
        }
        let was = Boom::between(pivot, eye).unwrap_or(view);
        let found = search.trail(view, was.dir, Real::ZERO);
        // Only a tick shortens the boom, unless the hero would be out of frame.
        if found.length < view.length && leeway.allows(was) {
            return eye;
        }
        let end = search.end(found);
        self.swing(eye, end)
    }

    /// Takes the eye from `eye`, which is clear, straight toward `wanted`.
    pub fn swing(&mut self, eye: Point, wanted: Point) -> Point {
        let (solid, radius) = (self.obstacles.solid, self.innermost());
        let free = self.probe.sweep(eye, wanted - eye, radius, solid).free();
        let reached = eye.lerp(wanted, free);
        // Frames are swung one by one. Two that went either side of a post would be joined by a line through it.
        let mut sees = |end: &Point| self.probe.ray(reached, *end - reached, solid).is_clear();
        if (reached - eye).exceeds(radius) && !self.ends.iter().all(&mut sees) {
            return eye + (reached - eye).limited(radius);
        }
        reached
    }

    /// The near plane for `lens` at an eye that the tick has not checked.
    pub fn fit_near(&mut self, eye: Point, lens: Lens, aspect: Real) -> Real {
        let (skin, corner) = (self.settings.skin, lens.corner(aspect));
        let room = self.radius - skin;
        if corner <= room + GAP || self.probe.sweep(eye, Vec3::ZERO, corner + skin, self.obstacles.solid).is_clear() {
            return lens.near;
        }
        *self.warnings |= Warnings::NEAR_SHRUNK;
        lens.near * room.share_of(corner)
    }
}
