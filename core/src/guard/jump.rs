//! Going somewhere at once: a swing, which is one straight sweep, or a cut.

use super::boom::stand_off;
use super::cover::Cover;
use super::{Guard, GuardSettings, KEPT_FOR_CUTTING, KEPT_FOR_OVERLAY, Pass, Seen};
use crate::math::{Dir, Dt, Point, Ratio, Real, Seconds, Turn, Vec3, YawPitch};
use crate::obstacles::Obstacles;
use crate::probe::Probe;
use crate::query::{Answer, Layers};
use crate::ratio;
use crate::shots::best_turn;
use crate::view::Warnings;

/// Of the boom, tried in turn.
const SWING_SHARES: [Ratio; 3] = [ratio!(1), ratio!(0.5), ratio!(0.25)];

/// The longest boom, up to `length`, that is free and that one straight sweep from `eye` reaches.
fn swing_to(
    probe: &mut Probe<'_>,
    eye: Point,
    (target, boom, length): (Point, Dir, Real),
    radius: Real,
    Obstacles { sight, solid }: Obstacles,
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

    /// Whether it is going to cut in this tick, and would like the cameras to turn to a better viewpoint for that.
    pub fn wants_viewpoint(&self, settings: &GuardSettings, dt: Dt) -> bool {
        settings.best_viewpoint && self.last.is_some() && self.is_out_of_patience(settings, dt)
    }

    /// The turn to that viewpoint. The guard neither follows nor swings in such a tick, so these queries take the
    /// place of those.
    pub(super) fn turn_to_viewpoint(&self, radius: Real, sight: Layers, probe: &mut Probe<'_>) -> Turn {
        self.last
            .as_ref()
            .map_or(Turn::ZERO, |last| best_turn(probe, last.target, last.boom, last.distance, radius, sight))
    }
}

impl Pass<'_, '_> {
    /// Whether a warp has carried the eye into a surface, or behind one. No way leads from there that is fit to show.
    pub(super) fn is_stranded(&mut self, last: &Seen) -> bool {
        if !self.context.warped {
            return false;
        }
        let (settings, saw) = (self.settings, self.keeps_sight() && self.guard.lost == Seconds::ZERO);
        let slim = self.radius - settings.skin.half();
        !self.context.probe.sweep(self.guard.eye, Vec3::ZERO, slim, self.context.obstacles.solid).is_clear()
            || saw && !self.sees(last.target, self.context.obstacles.sight)
    }

    /// For a flick of the mouse, or a very fast shot.
    pub(super) fn swing(&mut self) {
        let now = self.now;
        let boom = (now.target, now.boom, (now.distance - self.guard.shortening).max(Real::ZERO));
        let sight = if self.keeps_sight() { self.context.obstacles.sight } else { Layers::NONE };
        let layers = Obstacles { sight, ..self.context.obstacles };
        match swing_to(&mut self.context.probe, self.guard.eye, boom, self.radius, layers) {
            Some(length) => self.place(now.target + now.boom * length, length),
            None => self.cut(),
        }
    }

    pub(super) fn cut(&mut self) {
        self.cut_to(Ratio::ONE);
    }

    /// Cuts. If a surface is in the way, the eye lands `share` of the way to it.
    pub(super) fn cut_to(&mut self, share: Ratio) {
        self.context.probe.account.keep_back(KEPT_FOR_CUTTING);
        let (eye, length) = self.clear_place(share).unwrap_or_else(|| {
            *self.context.warnings |= Warnings::TRAPPED;
            (self.context.hero.pivot, Real::ZERO)
        });
        self.place(eye, length);
        let velocity = if self.keeps_sight() { self.context.hero.lagged_velocity } else { Vec3::ZERO };
        (self.guard.velocity, self.guard.shot_velocity) = (velocity, velocity);
        (self.guard.aim, self.guard.lost, self.cut) = (YawPitch::ZERO, Seconds::ZERO, true);
        self.guard.reel = None;
        self.note_cover();
    }

    /// Whether a cut may land on the shot's own eye, although no sweep from the hero reaches it. The place is trusted if
    /// it is authored. Otherwise, or after a mover has swallowed the eye, nothing may surround it.
    pub(super) fn may_cut_to_shot(&mut self) -> bool {
        let (eye, pivot, solid) = (self.now.eye, self.pivot(), self.context.obstacles.solid);
        if !self.fits_at(eye) {
            return false;
        }
        let cover = match (self.blended.authored && !self.keeps_sight(), self.guard.intruder) {
            (true, None) => Cover::None,
            (true, Some(mover)) => Cover::Behind(mover),
            (false, _) => Cover::of(eye, pivot, solid, &mut self.context.probe),
        };
        !cover.surrounds(eye, pivot, solid, &mut self.context.probe) && !self.context.probe.account.ran_out()
    }

    /// Where a cut lands, and the length of its boom: as far out as a sweep from the hero reaches.
    fn clear_place(&mut self, share: Ratio) -> Option<(Point, Real)> {
        let (now, pivot, Obstacles { solid, sight }) = (self.now, self.pivot(), self.context.obstacles);
        if !self.keeps_sight() && self.may_cut_to_shot() {
            return Some((now.eye, now.distance));
        }
        // The boom hangs from the target if the hero can reach that.
        let (probe, radius) = (&mut self.context.probe, self.radius);
        probe.account.keep_back(KEPT_FOR_OVERLAY);
        let (clear, free) = probe.reach(pivot, now.target - pivot, radius, solid, 2)?;
        let start = if clear == pivot && free == Ratio::ONE { now.target } else { clear };
        let (way, answer) = (now.eye - start, probe.sweep(start, now.eye - start, radius, solid));
        let passes_thin = matches!(answer, Answer::Hit { surface, .. } if !surface.layers.meets(sight));
        if answer.is_clear()
            || self.keeps_sight()
                && passes_thin
                && self.context.probe.sweep(start, way, radius, sight).is_clear()
                && self.may_cut_to_shot()
        {
            return Some((now.eye, now.distance));
        }
        let eye = start + way.limited(stand_off(way.length(), answer.free()) * share);
        Some((eye, (eye - now.target).along(now.boom).within(Real::ZERO, now.distance)))
    }

    fn place(&mut self, eye: Point, length: Real) {
        self.guard.shortening = self.now.distance - length;
        (self.guard.eye, self.guard.goal, self.path) = (eye, self.shortened_eye(), Default::default());
    }
}
