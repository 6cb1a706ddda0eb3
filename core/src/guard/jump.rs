//! Going somewhere at once: a swing, which is one straight sweep, or a cut.

use super::{Guard, GuardSettings, Pass, Seen};
use crate::input::Command;
use crate::math::{Dir, Dt, Point, Ratio, Real, Seconds, Turn, Vec3};
use crate::probe::{GAP, Probe};
use crate::query::Layers;
use crate::ratio;
use crate::shots::best_turn;
use crate::view::Warnings;

/// Of the boom, tried in turn.
const SWING_SHARES: [Ratio; 3] = [ratio!(1), ratio!(0.5), ratio!(0.25)];

/// The length for a boom of which the share `free` is clear: a little short of the surface.
fn stand_off(length: Real, free: Ratio) -> Real {
    if free == Ratio::ONE { length } else { (length * free - GAP * 5).max(Real::ZERO) }
}

/// The longest boom, up to `length`, that is free and that one straight sweep from `eye` reaches.
pub(crate) fn swing_to(
    probe: &mut Probe<'_>,
    eye: Point,
    (target, boom, length): (Point, Dir, Real),
    radius: Real,
    [sight, solid]: [Layers; 2],
) -> Option<Real> {
    let longest = match probe.reach(target, boom * length, radius, sight, 1) {
        Some((_, free)) => stand_off(length, free),
        None => length,
    };
    let reaches = |length: &Real| probe.sweep(eye, target + boom * *length - eye, radius, solid).is_clear();
    SWING_SHARES.map(|share| longest * share).into_iter().find(reaches)
}

impl Guard {
    pub(super) fn is_out_of_patience(&self, settings: &GuardSettings, dt: Dt) -> bool {
        dt > Dt::ZERO && self.lost + dt.half() > settings.patience
    }

    /// If it is going to cut in this tick, the turn to the best viewpoint. It then neither follows nor swings, so
    /// these queries take the place of those.
    #[inline(never)]
    pub fn turn_for_cut(
        &self,
        (radius, sight): (Real, Layers),
        settings: &GuardSettings,
        probe: &mut Probe<'_>,
        dt: Dt,
    ) -> Turn {
        let last = self.last.as_ref().filter(|_| settings.best_viewpoint && self.is_out_of_patience(settings, dt));
        last.map_or(Turn::ZERO, |last| best_turn(probe, last.target, last.boom, last.distance, radius, sight))
    }
}

impl Pass<'_, '_> {
    /// Whether a warp has carried the eye into a surface, or behind one. No way leads from there that is fit to show.
    pub(super) fn is_stranded(&mut self, last: &Seen) -> bool {
        if !self.scene.commands().any(|command| matches!(command, Command::Warp(_))) {
            return false;
        }
        let (settings, saw) = (self.settings, self.keeps_sight() && self.guard.lost == Seconds::ZERO);
        let slim = self.radius - settings.skin.half();
        !self.scene.probe.sweep(self.guard.eye, Vec3::ZERO, slim, self.scene.obstacles.solid).is_clear()
            || saw && !self.sees(last.target, self.scene.obstacles.sight)
    }

    /// For a flick of the mouse, or a very fast shot.
    #[inline(never)]
    pub(super) fn swing(&mut self) {
        let now = self.now;
        let boom = (now.target, now.boom, (now.distance - self.guard.shortening).max(Real::ZERO));
        let sight = if self.keeps_sight() { self.scene.obstacles.sight } else { Layers::NONE };
        let layers = [sight, self.scene.obstacles.solid];
        match swing_to(&mut self.scene.probe, self.guard.eye, boom, self.radius, layers) {
            Some(length) => self.place(now.target + now.boom * length, length),
            None => self.cut(),
        }
    }

    #[inline(never)]
    pub(super) fn cut(&mut self) {
        let (eye, length) = self.clear_place().unwrap_or_else(|| {
            self.scene.warn(Warnings::TRAPPED);
            (self.scene.subjects.hero.pivot, Real::ZERO)
        });
        self.place(eye, length);
        let velocity = if self.keeps_sight() { self.scene.subjects.hero.lagged_velocity } else { Vec3::ZERO };
        (self.guard.velocity, self.guard.shot_velocity) = (velocity, velocity);
        (self.guard.aim, self.guard.lost, self.cut) = ([Turn::ZERO; 2], Seconds::ZERO, true);
    }

    /// As far out along the boom as the eye is clear, and that length. An authored eye needs only to be clear itself.
    fn clear_place(&mut self) -> Option<(Point, Real)> {
        let (now, sight, solid) = (self.now, self.scene.obstacles.sight, self.scene.obstacles.solid);
        let (probe, whole) = (&mut self.scene.probe, now.boom * now.distance);
        if self.shot.sight < Ratio::HALF {
            if let Some((eye, _)) = probe.reach(now.eye, Vec3::ZERO, self.radius, solid, 0) {
                return Some((eye, now.distance));
            }
        } else if sight != solid
            && probe.sweep(now.target, whole, self.radius, sight).is_clear()
            && probe.sweep(now.eye, Vec3::ZERO, self.radius, solid).is_clear()
        {
            return Some((now.eye, now.distance));
        }
        // A target that has no room round it, such as a point on a camera's axis, falls back on the hero, who has.
        let pivot = self.scene.subjects.hero.pivot;
        let from_target = probe.reach(now.target, whole, self.radius, solid, 1);
        let (start, free) = from_target.or_else(|| probe.reach(pivot, whole, self.radius, solid, 1))?;
        let length = stand_off(now.distance, free);
        Some((start + now.boom * length, length))
    }

    fn place(&mut self, eye: Point, length: Real) {
        self.guard.shortening = self.now.distance - length;
        (self.guard.eye, self.guard.goal, self.path) = (eye, self.shortened_eye(), Default::default());
    }
}
