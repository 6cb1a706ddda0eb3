//! Blending to a camera that holds its aim.
//!
//! Such a camera has the view's direction from the blend's first tick. The cameras that it replaces would go on turning
//! by themselves, so they are collapsed into the base, which only carries their eye and lens on.

use super::{Timer, Tree};
use crate::blend::BlendContext;
use crate::math::{Point, Quat, Ratio, Real, Seconds, Turn, YawPitch};
use crate::real;
use crate::shot::Shot;
use crate::shots::{Camera, Look};

/// How far the ray through the crosshair goes.
const REACH: Real = real!(500);
/// A point that is nearer the hero than this is taken to be this far off, or keeping it would spin the view.
const NEAREST: Real = real!(1.2);

impl Tree<'_> {
    /// Gives the view's direction to a live camera that holds its aim, as a blend to it starts or as the mouse first
    /// moves in one.
    pub(super) fn hand_over_aim(&mut self, activated: bool, context: &mut BlendContext<'_>) {
        if activated {
            self.blend.mark = None;
        }
        let Some(top) = self.timers.last() else { return };
        let touched = !top.aimed && !top.is_done() && context.mouse_has_moved;
        if (activated || touched)
            && top.group.len() == 1
            && self.blend.last.is_some()
            && let Some((look, inherits)) = held_look(top, context)
            && (activated || inherits)
        {
            self.restart_from_view();
            if activated && inherits && look.keep_crosshair {
                self.blend.mark = self.under_crosshair(&look, context);
            }
        }
    }

    /// Leaves only the live camera's timer, with the time that it has left. The camera starts afresh, and so can
    /// inherit the view even if it was still in play.
    fn restart_from_view(&mut self) {
        let Some(top) = self.timers.pop() else { return };
        self.collapse();
        self.cast.clear();
        // The base carries on the motion of a blend that was under way.
        let [leaving, arriving] = top.ease;
        let ease = [if top.elapsed > Seconds::ZERO { Ratio::ONE } else { leaving }, arriving];
        let duration = top.duration - top.elapsed;
        let _ = self.timers.push(Timer { group: top.group, duration, ease, aimed: true, ..Timer::default() });
    }

    /// The base's shot, if the oldest timer's camera has the view's direction.
    pub(super) fn aimed_base(&mut self, steered: YawPitch, context: &BlendContext<'_>) -> Option<Shot> {
        let name = self.timers.first().filter(|timer| timer.aimed)?.camera();
        let (live, base) = (self.cast.named(name)?, self.blend.base.as_mut()?);
        let shot = live.shot.as_ref().filter(|shot| shot.pole == base.pole())?;
        let short = live.orbit.shortfall();
        Some(base.advance_behind((shot.yaw + short.yaw, shot.pitch + short.pitch), live.orbit.rate(), steered, context))
    }

    /// The point that the last view's centre was on, unless that was the sky.
    fn under_crosshair(&self, look: &Look, context: &mut BlendContext<'_>) -> Option<Point> {
        let (shown, hero) = (context.shown?, &context.subjects.hero);
        let forward = shown.forward();
        let from = shown.eye + forward * (hero.pivot - shown.eye).along(forward).max(Real::ZERO);
        let answer = context.probe.ray(from, forward * REACH, look.crosshair_layers);
        let point = answer.surface().map(|_| from + forward * (REACH * answer.free()).max(NEAREST))?;
        // The blend knows nothing of the guard, so the point is put as deep on the unguarded line of sight.
        let eye = self.blend.shot(hero.lagged - hero.lagged_velocity * context.time.dt)?.eye();
        Some(eye + forward * (point - eye).along(forward))
    }

    /// Turns the live camera so that the mark stays at the centre. The player's own turn takes the mark along.
    pub(super) fn keep_mark(&mut self, mark: Point, shot: &mut Shot, context: &BlendContext<'_>) -> Option<Point> {
        let (name, shown) = (self.live_camera().filter(|live| live.orbit.holds_aim())?.name, context.shown?);
        if shot.pole != Quat::IDENTITY || context.subjects.hero.is_elsewhere() {
            return None;
        }
        let mut unsteered = Shot { yaw: shown.yaw, pitch: shown.pitch, ..*shot };
        let turn = self.cast.turn(name, turn_to_centre(&unsteered, mark)?, context.rig, context.frame)?;
        unsteered.swing(turn);
        shot.swing(turn);
        self.blend.base.as_mut()?.swing(turn);
        Some(shot.eye() + shot.pose().forward() * unsteered.eye().distance(mark))
    }
}

/// If a timer's camera holds its aim: its look settings, and whether it inherits the view.
fn held_look(timer: &Timer, context: &BlendContext<'_>) -> Option<(Look, bool)> {
    let pick = |camera: &Camera| {
        let holds = camera.holds_aim(context.intent, context.lock_and_zoom, context.input);
        (holds && camera.is_known_to_be_steered()).then_some((camera.look, camera.inherit))
    };
    context.rig.with_camera(timer.camera(), pick).flatten()
}

/// The swing round the target that brings `point` to the centre of the view, unless it is too near for one.
fn turn_to_centre(shot: &Shot, point: Point) -> Option<YawPitch> {
    let eye = Quat::from_angles(shot.yaw, shot.pitch, Turn::ZERO).axes().local(shot.eye() - shot.target);
    let way = point - shot.target;
    if !way.flat().exceeds(eye.x.abs() + eye.y.abs() + NEAREST.half().half()) {
        return None;
    }
    // Seen from the target, the point must be as far right of the view's axis, and as far above it, as the eye is.
    let level = (way.flat().length_squared() - eye.x.squared()).sqrt();
    let depth = (way.length_squared() - eye.x.squared() - eye.y.squared()).sqrt();
    let (yaw, pitch) = (way.yaw() + Turn::atan2(eye.x, level), Turn::atan2(way.y, level) - Turn::atan2(eye.y, depth));
    Some(YawPitch::between((shot.yaw, shot.pitch), (yaw, pitch)))
}
