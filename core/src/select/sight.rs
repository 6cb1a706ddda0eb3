//! Passing over a camera that needs sight of the hero while it has none.

use super::Submission;
use crate::math::{Point, Ratio, Real, Seconds};
use crate::probe::{Probe, QuerySchedule};
use crate::rig::entries::Camera;
use crate::rig::{CameraHeader, Rig};
use crate::schema::{Name, choice, state};
use crate::select::SelectContext;
use crate::shot::Shot;
use crate::{ratio, real};

/// How often a camera's sight is tested, in a second.
const RATE: Real = real!(15);
/// The pivot and the hips, as shares of the way up from the feet to the pivot. Sight of either is enough.
const BODY: [Ratio; 2] = [Ratio::ONE, ratio!(0.6)];

choice! {
    /// Whether a submitted camera has the sight of the hero that it needs.
    pub(crate) enum Sight {
        Unneeded = "unneeded",
        /// It is new, or has been behind the winner.
        Untested = "untested",
        Held = "held",
        Lost = "lost",
    }
}

state! {
    #[derive(Copy)]
    pub(crate) struct SightWatch {
        pub sight: Sight,
        /// Whether the last test disagreed with `sight`, and for how many seconds they all have.
        disagrees: bool,
        waited: Real,
        schedule: QuerySchedule,
    }
}

/// Tells where any camera's eye is. The next stage knows that, and lends it to this one.
pub(crate) trait ShotSource {
    /// The shot that a camera in play made in the last tick.
    fn last_shot(&self, camera: Name) -> Option<Shot>;

    /// The shot that a camera would start with if it came into play in this tick. Nothing of it is kept or reported.
    fn preview(&mut self, camera: Name, probe: Probe<'_>) -> Option<Shot>;
}

impl SightWatch {
    pub fn new(needed: bool) -> Self {
        Self { sight: if needed { Sight::Untested } else { Sight::Unneeded }, ..Self::default() }
    }

    /// Makes the next test count at once.
    pub fn forget(&mut self) {
        *self = Self::new(self.sight != Sight::Unneeded);
    }

    /// The first test counts at once, and later ones only when they have agreed for the camera's delay. True if
    /// that delay has just run out.
    fn update(&mut self, camera: Name, shots: &mut dyn ShotSource, context: &mut SelectContext<'_>) -> bool {
        let moved = context.hero.is_elsewhere();
        let first = self.sight == Sight::Untested || moved;
        if first || !context.probe.due(&mut self.schedule, RATE, BODY.len() as u32).is_empty() {
            // A last shot is of no use once the hero is somewhere else.
            let last = shots.last_shot(camera).filter(|_| !moved);
            let shot = last.or_else(|| shots.preview(camera, context.probe.lend()));
            let found =
                if shot.is_some_and(|shot| sees_hero(camera, &shot, context)) { Sight::Held } else { Sight::Lost };
            self.sight = if first { found } else { self.sight };
            self.disagrees = found != self.sight;
        }
        self.waited = if self.disagrees { self.waited + context.dt.seconds().to_real() } else { Real::ZERO };
        let is_due = self.disagrees && self.waited >= self.delay(camera, context.rig).to_real();
        if is_due {
            self.accept_last_test();
        }
        is_due
    }

    fn accept_last_test(&mut self) {
        if core::mem::take(&mut self.disagrees) {
            self.sight = if self.sight == Sight::Held { Sight::Lost } else { Sight::Held };
            self.waited = Real::ZERO;
        }
    }

    fn delay(&self, camera: Name, rig: &Rig<'_>) -> Seconds {
        let delay = |it: &Camera| if self.sight == Sight::Held { it.give_way_after } else { it.come_back_after };
        rig.with_camera(camera, delay).unwrap_or_default()
    }
}

pub(crate) type SightCode = fn(&mut [Submission], &mut dyn ShotSource, &mut SelectContext<'_>);
pub(crate) const SIGHT_CODE: SightCode = test_sight;

/// Tests the cameras that need sight, from the top of the list down to the first that hides all below it.
fn test_sight(list: &mut [Submission], shots: &mut dyn ShotSource, context: &mut SelectContext<'_>) {
    if list.iter().all(|entry| entry.watch.sight == Sight::Unneeded) {
        return;
    }
    let (rig, live, state) = (context.rig, context.live, context.input.reading.hero.state);
    let (header, mut settled, mut changing) = (live.and_then(|live| CameraHeader::of(live, rig)), false, false);
    for entry in list.iter_mut() {
        if settled || !entry.is_allowed(header.as_ref(), state, rig) {
            entry.watch.forget();
            continue;
        }
        if entry.watch.sight != Sight::Unneeded {
            changing |= entry.watch.update(entry.camera, shots, context);
            changing |= entry.lacks_sight() && Some(entry.camera) == live;
        }
        let shares = entry.zone(rig).is_some_and(|zone| zone.average || zone.fade > Real::ZERO);
        settled = !entry.lacks_sight() && !shares && !entry.needs_environment;
    }
    // The view is about to change anyway. If a better camera waited on, the next shot might last only a frame.
    if changing {
        list.iter_mut().filter(|entry| entry.lacks_sight()).for_each(|entry| entry.watch.accept_last_test());
    }
}

/// Whether the hero is in the frame of `shot`, with nothing between.
fn sees_hero(camera: Name, shot: &Shot, context: &mut SelectContext<'_>) -> bool {
    let (rig, hero, eye, axes) = (context.rig, context.hero, shot.eye(), shot.axes());
    let Some(layers) = rig.with_camera(camera, |it| it.obstacles(rig.contents()).sight) else {
        return false;
    };
    let aspect = context.aspect;
    let is_framed = |part: &Point| {
        let local = axes.local(*part - eye);
        let half_height = shot.lens.half_height(-local.z);
        local.z <= Real::ZERO && local.y.abs() <= half_height && local.x.abs() <= half_height * aspect
    };
    let mut parts = BODY.into_iter().map(|share| hero.feet.lerp(hero.pivot, share)).filter(is_framed);
    let is_first_person = !(eye - hero.pivot).exceeds(rig.contents().hero.clearance);
    // The budget has set the pace, but a preview may have spent this tick's share, and an unasked ray counts as clear.
    is_first_person
        || context.probe.unbudgeted(|probe| parts.any(|part| probe.ray(part, eye - part, layers).is_clear()))
}
