//! Views at ticks and between them.

use super::DirectorOf;
use crate::blend::Blended;
use crate::frame::Placement;
use crate::guard::{FrameGuard, GuardSettings, Guarded, Path};
use crate::input::Controls;
use crate::math::{Angle, Dt, Point, Quat, Ratio, Real, Turn, Vec3};
use crate::obstacles::Obstacles;
use crate::overlay::Jolt;
use crate::probe::Probe;
use crate::query::World;
use crate::rig::Rig;
use crate::scene::Scene;
use crate::schema::{Name, state};
use crate::shots::{Lens, Pose, STEEPEST};
use crate::view::{AimRay, Basis, View};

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
        /// The hero's pivot at its start and its end, which a cut leaves apart.
        pivots: Option<[Point; 2]>,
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
        let hero = &scene.subjects.hero;
        let was = span.pivots.filter(|_| !hero.switched && !hero.jumped).map_or(hero.pivot, |[_, pivot]| pivot);
        span.pivots = Some([was, hero.pivot]);
        span
    }

    pub fn obstacles(&self, guard: &GuardSettings) -> Obstacles {
        self.obstacles.unwrap_or(guard.obstacles())
    }

    fn pivot_at(&self, share: Ratio) -> Point {
        let [from, to] = self.pivots.unwrap_or([self.before.target, self.now.target]);
        from.lerp(to, share)
    }

    fn at(&self, share: Ratio) -> Moment {
        let (before, now, [left, _]) = (&self.before, &self.now, self.direct);
        let (from, to) = (&before.pose, &now.pose);
        let (yaw, pitch, roll) = if from.roll == to.roll || share == Ratio::ONE {
            // The mouse may have turned it by more than half a turn.
            (to.yaw - (left + (to.yaw - left - from.yaw)) * share.rest(), from.pitch.lerp(to.pitch, share), to.roll)
        } else {
            // Past the vertical, yaw and roll each jump by half a turn, although the view hardly turns.
            let start = Quat::from_angles(from.yaw + left, from.pitch, from.roll);
            let (yaw, pitch, roll) = start.slerp(Quat::from_angles(to.yaw, to.pitch, to.roll), share).angles();
            (yaw - left * share.rest(), pitch, roll)
        };
        let pose = Pose {
            eye: self.path.point(from.eye, to.eye, share),
            yaw,
            pitch,
            roll,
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
    fn orbit(&self, moment: &mut Moment, [left, up]: [Turn; 2], share: Ratio, guard: &mut FrameGuard<'_, '_>) {
        // The boom is taken in the view's own axes, where the mouse does not change it.
        let [from, to] =
            [&self.before, &self.now].map(|end| end.pose.rotation().axes().local(end.pose.eye - end.target));
        let pose = &mut moment.pose;
        (pose.yaw, pose.pitch) = (pose.yaw + left, (pose.pitch + up).limited(STEEPEST));
        let wanted = moment.target + pose.rotation() * from.lerp(to, share);
        pose.eye = match self.keeps_sight {
            _ if self.radius == Real::ZERO => wanted,
            true => guard.swing_in_sight(*pose, wanted, self.aspect),
            false => guard.swing(pose.eye, wanted),
        };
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
        let Some(span) = &self.span else { return View::default() };
        let (share, settings) = (share.unit(), &rig.contents().guard);
        let (drawn, pivot) = (self.frame.between(share), span.pivot_at(share));
        // After a cut the view is the tick's own, although the hero is still drawn on their way.
        let placement = if span.cut { *self.frame.placement() } else { drawn };
        let pivot = if span.cut { placement.to_stage(drawn.to_world(pivot)) } else { pivot };
        let mut probe = Probe::new(world, &placement, Dt::ZERO);
        let (obstacles, radius) = (span.obstacles(settings), span.radius);
        let ends = [span.before.pose.eye, span.now.pose.eye];
        let guard = &mut FrameGuard { probe: &mut probe, settings, obstacles, radius, pivot, ends };

        let mut moment = span.at(share);
        let swept = moment.pose.eye;
        if as_drawn && radius > Real::ZERO {
            moment.pose.eye = guard.clear_of_movers(swept, &self.guard);
        }
        let [pending_left, pending_up] =
            span.pending(self.options.steering(&Controls { mouse, ..Controls::default() }).slowed(span.slowed).mouse);
        let [left, up] = span.direct.map(|turn| turn * share.rest());
        let turn = [left + pending_left, up + pending_up];
        if turn != [Turn::ZERO; 2] {
            span.orbit(&mut moment, turn, share, guard);
        }
        if (as_drawn || moment.pose.eye != swept) && radius > Real::ZERO {
            let Pose { eye, lens, .. } = moment.pose;
            moment.pose.lens.near = guard.fit_near(eye, lens.with_fov(lens.fov_y + moment.jolt.fov), span.aspect);
        }
        moment.jolt.sweep(&mut probe, moment.pose.eye, radius, obstacles.solid);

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
