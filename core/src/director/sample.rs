//! Views at ticks and between them.

use super::DirectorOf;
use super::last::{LastTick, Moment};
use crate::frame::Placement;
use crate::guard::FrameGuard;
use crate::input::Controls;
use crate::math::{Angle, Quat, Ratio, Real, Turn, Vec3};
use crate::overlay::Wobble;
use crate::pose::Pose;
use crate::probe::{Probe, QueryAccount};
use crate::query::World;
use crate::rig::Rig;
use crate::view::{AimRay, Basis, View, Warnings};

impl<const C: usize, const T: usize, const K: usize, const B: usize, const O: usize, const R: usize, const H: usize>
    DirectorOf<C, T, K, B, O, R, H>
{
    /// The view of the last tick.
    pub fn view(&self, rig: &Rig<'_>) -> View {
        self.last
            .as_ref()
            .map_or_else(View::default, |last| self.present(last, &last.now, self.frame.placement(), Turn::ZERO, rig))
    }

    /// The view at `share` of the way through the last tick, for drawing faster than one ticks.
    ///
    /// It changes nothing, never spans a cut and has no events. It shows all of `mouse`, the movement that no tick has
    /// had yet. With the mouse moving or the view shaking it makes a few sweeps, to stay as clear as a tick is. `world`
    /// is as the tick left it.
    pub fn sample(&self, rig: &Rig<'_>, share: Ratio, mouse: [Turn; 2], world: &dyn World) -> View {
        self.sample_in(rig, share, mouse, world, false)
    }

    /// The same, for a `world` whose doors and lifts are where this frame draws them. It also keeps clear of those,
    /// which no tick can do for the time between two, and that takes one more sweep.
    pub fn sample_as_drawn(&self, rig: &Rig<'_>, share: Ratio, mouse: [Turn; 2], world: &dyn World) -> View {
        self.sample_in(rig, share, mouse, world, true)
    }

    fn sample_in(&self, rig: &Rig<'_>, share: Ratio, mouse: [Turn; 2], world: &dyn World, as_drawn: bool) -> View {
        let Some(last) = &self.last else { return View::default() };
        let (share, settings) = (share.unit(), &rig.contents().guard);
        let (drawn, pivot) = (self.frame.between(share), last.pivot_at(share, &self.subjects.hero));
        // After a cut the view is the tick's own, although the hero is still drawn on their way.
        let placement = if last.cut { *self.frame.placement() } else { drawn };
        let pivot = if last.cut { placement.to_stage(drawn.to_world(pivot)) } else { pivot };
        let (mut queries, mut warnings) = (QueryAccount::unlimited(), Warnings::NONE);
        let mut probe = Probe::new(world, &placement, &mut queries);
        let (obstacles, radius) = (last.obstacles(settings), last.radius);
        let ends = [last.before.pose.eye, last.now.pose.eye];
        let guard =
            &mut FrameGuard { probe: &mut probe, warnings: &mut warnings, settings, obstacles, radius, pivot, ends };

        let mut moment = last.at(share);
        let swept = moment.pose.eye;
        if as_drawn && radius > Real::ZERO {
            moment.pose.eye = guard.clear_of_movers(swept, &self.guard);
        }
        let pending = last.pending(&self.options.steering(&Controls { mouse, ..Controls::default() }));
        let turn = last.direct * share.rest() + pending;
        if !turn.is_zero() {
            last.orbit(&mut moment, turn, share, guard);
        }
        if (as_drawn || moment.pose.eye != swept) && radius > Real::ZERO {
            let Pose { eye, lens, .. } = moment.pose;
            moment.pose.lens.near = guard.fit_near(eye, lens.with_fov(lens.fov_y + moment.jolt.fov), last.aspect);
        }
        moment.jolt.sweep(&mut probe, moment.pose.eye, radius, obstacles.solid);

        let mut view = self.present(last, &moment, &placement, pending.yaw, rig);
        view.report.events.clear();
        view.report.warnings |= warnings | queries.warnings();
        view.report.line_up = Turn::ZERO;
        view
    }

    fn present(&self, last: &LastTick, moment: &Moment, placement: &Placement, mouse: Turn, rig: &Rig<'_>) -> View {
        let (Moment { pose, jolt, feet, .. }, outward) = (moment, placement.rotation());
        let (recoil, Wobble { left, up, anticlockwise }) = (jolt.recoil, jolt.turn);
        let (own_roll, roll) = if self.options.roll { (pose.roll, anticlockwise) } else { (Turn::ZERO, Turn::ZERO) };
        let steady = pose.pole * Quat::from_angles(pose.yaw + recoil.yaw, pose.pitch + recoil.pitch, own_roll);
        let shaken = if jolt.turn == Wobble::default() {
            steady
        } else {
            steady * Quat::from_angles(Angle::ZERO + left, up, roll)
        };

        let (direction, hero) = (-steady.back(), &self.subjects.hero);
        let origin =
            pose.eye + direction * (feet.raised(hero.pivot_height()) - pose.eye).along(direction).max(Real::ZERO);
        let (forward, right, movement) = self.basis.directions(mouse);
        View {
            eye: placement.to_world(if jolt.offset == Vec3::ZERO { pose.eye } else { pose.eye + jolt.offset }),
            rotation: outward * shaken,
            lens: pose.lens.with_fov(pose.lens.fov_y + jolt.fov),
            aspect: last.aspect,
            aim: AimRay { origin: placement.to_world(origin), direction: outward * direction },
            basis: Basis { forward: outward * forward, right: outward * right, movement: outward * movement },
            hero: placement.to_world(*feet),
            hero_fade: hero.fade(*feet, pose.eye, &rig.contents().hero),
            camera: last.camera,
            cuts: self.cuts,
            tick: self.tick,
            report: self.report.clone(),
        }
    }
}
