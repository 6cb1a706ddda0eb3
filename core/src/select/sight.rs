//! Passing over a camera that needs sight of the hero while it has none.

use super::{Billing, Submission};
use crate::math::{Point, Ratio, Real, Seconds};
use crate::probe::Rota;
use crate::rig::Rig;
use crate::scene::Scene;
use crate::schema::{Name, choice, state};
use crate::shots::{Camera, Live, Modifiers, Shot};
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
        rota: Rota,
    }
}

/// What is needed to tell where any camera's eye is.
#[derive(Clone, Copy)]
pub(crate) struct Cameras<'a> {
    pub in_play: &'a [Live],
    pub modifiers: &'a Modifiers,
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
    fn update(&mut self, camera: Name, cameras: Cameras<'_>, scene: &mut Scene<'_>) -> bool {
        let moved = scene.subjects.hero.jumped || scene.subjects.hero.switched;
        let first = self.sight == Sight::Untested || moved;
        if first || !scene.probe.due(&mut self.rota, RATE, BODY.len() as u32).is_empty() {
            // A last shot is of no use once the hero is somewhere else.
            let last = cameras.in_play.iter().find(|live| live.name == camera && !moved).and_then(|live| live.shot);
            let shot = last.or_else(|| Live::preview(camera, cameras.modifiers, scene));
            let found =
                if shot.is_some_and(|shot| sees_hero(camera, &shot, scene)) { Sight::Held } else { Sight::Lost };
            self.sight = if first { found } else { self.sight };
            self.disagrees = found != self.sight;
        }
        self.waited = if self.disagrees { self.waited + scene.dt.seconds().to_real() } else { Real::ZERO };
        let is_due = self.disagrees && self.waited >= self.delay(camera, scene.rig).to_real();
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
        let delay = |it: Camera| if self.sight == Sight::Held { it.give_way_after } else { it.come_back_after };
        rig.find(camera).map_or(Seconds::ZERO, delay)
    }
}

/// Tests the cameras that need sight, from the top of the list down to the first that hides all below it.
#[inline(never)]
pub(super) fn test_sight(list: &mut [Submission], live: Option<Name>, cameras: Cameras<'_>, scene: &mut Scene<'_>) {
    if list.iter().all(|entry| entry.watch.sight == Sight::Unneeded) {
        return;
    }
    let (rig, state) = (scene.rig, scene.input.reading.hero.state);
    let (billing, mut settled, mut changing) = (live.and_then(|live| Billing::of(live, rig)), false, false);
    for entry in list.iter_mut() {
        if settled || !entry.is_allowed(billing.as_ref(), state, rig) {
            entry.watch.forget();
            continue;
        }
        if entry.watch.sight != Sight::Unneeded {
            changing |= entry.watch.update(entry.camera, cameras, scene);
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
fn sees_hero(camera: Name, shot: &Shot, scene: &mut Scene<'_>) -> bool {
    let (rig, hero, eye, axes) = (scene.rig, &scene.subjects.hero, shot.eye(), shot.axes());
    let Some(layers) = rig.find::<Camera>(camera).map(|it| it.obstacles(&rig.contents().guard).sight) else {
        return false;
    };
    let aspect = scene.aspect;
    let is_framed = |part: &Point| {
        let local = axes.local(*part - eye);
        let half_height = -local.z * shot.lens.slope();
        local.y.abs() <= half_height && local.x.abs() <= half_height * aspect
    };
    let mut parts = BODY.into_iter().map(|share| hero.feet.lerp(hero.pivot, share)).filter(is_framed);
    let is_first_person = !(eye - hero.pivot).exceeds(rig.contents().hero.clearance);
    // The budget has set the pace, but a preview may have spent this tick's share, and an unasked ray counts as clear.
    is_first_person || scene.probe.unbudgeted(|probe| parts.any(|part| probe.ray(part, eye - part, layers).is_clear()))
}
