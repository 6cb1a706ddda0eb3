//! Views at ticks and between them.

use super::DirectorOf;
use crate::blend::Blended;
use crate::frame::Placement;
use crate::guard::{GuardSettings, Guarded, Path, swing_to};
use crate::input::Controls;
use crate::math::{Angle, Dt, Point, Quat, Ratio, Real, Turn, Vec3};
use crate::obstacles::Obstacles;
use crate::overlay::Jolt;
use crate::probe::{GAP, Probe};
use crate::query::{Layers, World};
use crate::rig::Rig;
use crate::scene::Scene;
use crate::schema::{Name, state};
use crate::shots::{Lens, Pose, STEEPEST};
use crate::view::{AimRay, Basis, View, Warnings};

state! {
    /// The view at one tick, in stage space.
    #[derive(Copy)]
    pub(super) struct Moment {
        pub pose: Pose,
        pub jolt: Jolt,
        pub target: Point,
        pub feet: Point,
    }

    /// The last tick, from its start to its end. After a cut both are its end.
    pub(super) struct Span {
        pub before: Moment,
        pub now: Moment,
        pub cut: bool,
        pub path: Path,
        pub radius: Real,
        pub keeps_sight: bool,
        /// The mouse's turn in it, which is shown whole from its start.
        pub direct: [Turn; 2],
        /// If the player steers the live camera: how far yaw and pitch can go, and that camera's share.
        pub steered: Option<([[Turn; 2]; 2], Ratio)>,
        pub aspect: Real,
        pub camera: Name,
        /// Nothing in a snapshot from before cameras had layers of their own.
        obstacles: Option<Obstacles>,
        /// The share that zoom takes off the look controls, from the end of this tick through the next.
        pub slowed: Ratio,
    }
}

impl Span {
    /// Moves on to the tick that has just been worked out.
    #[inline(never)]
    pub fn next<'a>(
        last: &'a mut Option<Self>,
        blended: &Blended,
        guarded: &Guarded,
        jolt: &Jolt,
        scene: &Scene<'_>,
    ) -> &'a mut Self {
        let continues = last.is_some() && !guarded.cut;
        let span = last.get_or_insert_default();
        span.before = span.now;
        span.now.pose = guarded.pose;
        span.now.jolt = *jolt;
        (span.now.target, span.now.feet) = (blended.shot.target, scene.subjects.hero.feet);
        span.direct = blended.direct;
        if !continues {
            span.before = span.now;
            span.direct = [Turn::ZERO; 2];
        }
        (span.cut, span.path, span.radius) = (guarded.cut, guarded.path.clone(), guarded.radius);
        (span.keeps_sight, span.aspect) = (blended.shot.sight >= Ratio::HALF, scene.aspect);
        span.obstacles = Some(scene.obstacles);
        span.slowed = blended.zoomed.look;
        span
    }

    pub fn obstacles(&self, guard: &GuardSettings) -> Obstacles {
        self.obstacles.unwrap_or(guard.obstacles())
    }

    fn at(&self, share: Ratio) -> Moment {
        let (before, now, [left, _]) = (&self.before, &self.now, self.direct);
        let (from, to) = (&before.pose, &now.pose);
        let pose = Pose {
            eye: self.path.point(from.eye, to.eye, share),
            // The mouse may have turned it by more than half a turn.
            yaw: to.yaw - (left + (to.yaw - left - from.yaw)) * share.rest(),
            pitch: from.pitch.lerp(to.pitch, share),
            roll: to.roll - (to.roll - from.roll).wrapped() * share.rest(),
            pole: from.pole.slerp(to.pole, share),
            lens: Lens { fov_y: from.lens.fov_y.lerp(to.lens.fov_y, share), near: from.lens.near.min(to.lens.near) },
        };
        let (target, feet) = (before.target.lerp(now.target, share), before.feet.lerp(now.feet, share));
        Moment { pose, jolt: before.jolt.lerp(&now.jolt, share), target, feet }
    }

    /// How far the live camera would turn for this mouse movement, to the left and up.
    fn pending(&self, [right, up]: [Turn; 2]) -> [Turn; 2] {
        let Some(([[most_right, most_left], [lowest, highest]], share)) = self.steered else { return [Turn::ZERO; 2] };
        [(-right).within(most_right, most_left) * share, up.within(lowest, highest) * share]
    }

    /// Turns the view by the mouse, and takes the eye round the target as far as it stays clear.
    fn orbit(
        &self,
        moment: &mut Moment,
        [left, up]: [Turn; 2],
        share: Ratio,
        probe: &mut Probe<'_>,
        guard: &GuardSettings,
    ) {
        // The boom is taken in the view's own axes, where the mouse does not change it.
        let [from, to] =
            [&self.before, &self.now].map(|end| end.pose.rotation().axes().local(end.pose.eye - end.target));
        let pose = &mut moment.pose;
        (pose.yaw, pose.pitch) = (pose.yaw + left, (pose.pitch + up).limited(STEEPEST));
        let Some((boom, length)) = (pose.rotation() * from.lerp(to, share)).split() else { return };
        if self.radius == Real::ZERO {
            pose.eye = moment.target + boom * length;
            return;
        }
        let layers =
            [if self.keeps_sight { self.obstacles(guard).sight } else { Layers::NONE }, self.obstacles(guard).solid];
        let Some(length) = swing_to(probe, pose.eye, (moment.target, boom, length), self.radius - GAP, layers) else {
            return;
        };
        pose.eye = moment.target + boom * length;

        let (room, corner) =
            (self.radius - guard.skin, pose.lens.with_fov(pose.lens.fov_y + moment.jolt.fov).corner(self.aspect));
        if corner > room + GAP
            && !probe.sweep(pose.eye, Vec3::ZERO, corner + guard.skin, self.obstacles(guard).solid).is_clear()
        {
            pose.lens.near = pose.lens.near * room.share_of(corner);
            probe.warnings |= Warnings::NEAR_SHRUNK;
        }
    }
}

impl<const CAMERAS: usize, const TIMERS: usize, const CONSTRAINTS: usize> DirectorOf<CAMERAS, TIMERS, CONSTRAINTS> {
    /// The view of the last tick.
    pub fn view(&self, rig: &Rig<'_>) -> View {
        self.span
            .as_ref()
            .map_or_else(View::default, |span| self.present(span, &span.now, self.frame.placement(), Turn::ZERO, rig))
    }

    /// The view at `share` of the way through the last tick, for drawing faster than one ticks.
    ///
    /// It changes nothing, never spans a cut and has no events. It shows all of `mouse`, the movement that no tick has
    /// had yet. With the mouse moving or the view shaking it makes up to seven sweeps, to stay as clear as a tick is.
    pub fn sample(&self, rig: &Rig<'_>, share: Ratio, mouse: [Turn; 2], world: &dyn World) -> View {
        let Some(span) = &self.span else { return View::default() };
        let (share, guard) = (share.unit(), &rig.contents().guard);
        let placement = self.frame.between(if span.cut { Ratio::ONE } else { share });
        let mut probe = Probe::new(world, &placement, Dt::ZERO);
        let mut moment = span.at(share);

        let [pending_left, pending_up] =
            span.pending(self.options.steering(&Controls { mouse, ..Controls::default() }).slowed(span.slowed).mouse);
        let [left, up] = span.direct.map(|turn| turn * share.rest());
        let turn = [left + pending_left, up + pending_up];
        if turn != [Turn::ZERO; 2] {
            span.orbit(&mut moment, turn, share, &mut probe, guard);
        }
        moment.jolt.sweep(&mut probe, moment.pose.eye, span.radius, span.obstacles(guard).solid);

        let mut view = self.present(span, &moment, &placement, pending_left, rig);
        view.report.events.clear();
        view.report.warnings |= probe.warnings;
        view.report.line_up = Turn::ZERO;
        view
    }

    fn present(&self, span: &Span, moment: &Moment, placement: &Placement, mouse: Turn, rig: &Rig<'_>) -> View {
        let (Moment { pose, jolt, feet, .. }, outward) = (moment, placement.rotation());
        let ([recoil_left, recoil_up], [left, up, roll]) = (jolt.recoil, jolt.turn);
        let (own_roll, roll) = if self.options.roll { (pose.roll, roll) } else { (Turn::ZERO, Turn::ZERO) };
        let steady = pose.pole * Quat::from_angles(pose.yaw + recoil_left, pose.pitch + recoil_up, own_roll);
        let shaken = if jolt.turn == [Turn::ZERO; 3] {
            steady
        } else {
            steady * Quat::from_angles(Angle::ZERO + left, up, roll)
        };

        let (direction, hero) = (-steady.back(), &self.subjects.hero);
        let origin =
            pose.eye + direction * (feet.raised(hero.pivot_height()) - pose.eye).along(direction).max(Real::ZERO);
        let (forward, right, movement) = self.heading.directions(mouse);
        View {
            eye: placement.to_world(if jolt.offset == Vec3::ZERO { pose.eye } else { pose.eye + jolt.offset }),
            rotation: outward * shaken,
            lens: pose.lens.with_fov(pose.lens.fov_y + jolt.fov),
            aspect: span.aspect,
            aim: AimRay { origin: placement.to_world(origin), direction: outward * direction },
            basis: Basis { forward: outward * forward, right: outward * right, movement: outward * movement },
            hero: placement.to_world(*feet),
            hero_fade: hero.fade(*feet, pose.eye, &rig.contents().hero),
            camera: span.camera,
            cuts: self.cuts,
            tick: self.tick,
            report: self.report.clone(),
        }
    }
}
