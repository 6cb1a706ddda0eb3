//! Surfaces that pass through the eye although it has swept its way: a fast mover, or the still world as seen from a
//! fast platform. The guard cuts.

use super::cover::Cover;
use super::{CLEAR_OF_MOVER, KEPT_FOR_CUTTING, Pass, Seen};
use crate::math::{Point, Ratio, Vec3};
use crate::probe::GAP;
use crate::query::Answer;
use crate::schema::state;

state! {
    /// Something that a riding eye will reach in about a tick, unless it rides along too.
    #[derive(Copy)]
    pub(super) struct Oncoming {
        /// The sweep that found it, from the eye, and how much of that was free.
        way: Vec3,
        free: Ratio,
    }
}

impl Pass<'_, '_> {
    /// Cuts if a surface has passed through the eye, or there are too few queries left to tell. `start` is where it was.
    pub(super) fn escape_intruders(&mut self, start: Point, last: &Seen) {
        self.context.probe.account.keep_back(KEPT_FOR_CUTTING);
        if self.is_swallowed(start, last) || self.is_carried_through(start) || self.context.probe.account.ran_out() {
            self.cut_to(CLEAR_OF_MOVER);
        }
    }

    /// Whether a mover has closed round the eye.
    fn is_swallowed(&mut self, start: Point, last: &Seen) -> bool {
        if self.in_the_open {
            self.guard.behind = None;
            return false;
        }
        let (eye, pivot, solid) = (self.guard.eye, self.pivot(), self.context.obstacles.solid);
        let probe = &mut self.context.probe;
        let (cover, before) = (Cover::of(eye, pivot, solid, probe), self.guard.behind);
        (self.guard.behind, self.in_the_open) = (cover.surface(before), cover == Cover::None);
        let (Cover::Behind(surface), Some(was)) = (cover, last.pivot) else { return false };
        // The eye may have gone behind a sheet by itself. Then the last tick's line still crosses what it did.
        let swallowed = before != Some(surface)
            && Cover::of(start, was, solid, probe).surface(before) != before
            && cover.surrounds(eye, pivot, solid, probe);
        if swallowed && self.blended.authored {
            self.guard.intruder = Some(surface);
        }
        swallowed
    }

    /// Notes what the eye is behind in a place that it has cut to.
    pub(super) fn note_cover(&mut self) {
        let (eye, pivot, solid) = (self.guard.eye, self.pivot(), self.context.obstacles.solid);
        self.guard.behind = Cover::of(eye, pivot, solid, &mut self.context.probe).surface(None);
    }

    /// Whether the frame has carried the eye through something that stands still. Sweeps in stage space miss that, and
    /// one through the world would also meet the walls of a cabin, which have moved on since the eye was there.
    fn is_carried_through(&mut self, start: Point) -> bool {
        let Some(Oncoming { way, free }) = self.guard.oncoming else { return false };
        let (was, solid) = (self.context.frame.left_behind(start), self.context.obstacles.solid);
        let (way, radius) = (self.context.frame.left_behind(start + way) - was, self.radius - GAP);
        let again = self.context.probe.sweep(was, way, radius, solid).free();
        let stood_still = !(way * (again - free)).exceeds(GAP);
        stood_still && !self.context.probe.sweep(was, self.guard.eye - was, radius - GAP, solid).is_clear()
    }

    /// While the frame moves, sweeps on along the eye's way through the world.
    pub(super) fn watch_oncoming(&mut self) {
        let (eye, solid) = (self.guard.eye, self.context.obstacles.solid);
        self.guard.oncoming = None;
        if self.context.frame.has_moved() {
            let way = (eye - self.context.frame.left_behind(eye) + self.guard.velocity * self.context.dt) * 2;
            if let Answer::Hit { fraction, .. } = self.context.probe.sweep(eye, way, self.radius - GAP, solid) {
                self.guard.oncoming = Some(Oncoming { way, free: fraction });
            }
        }
    }
}
