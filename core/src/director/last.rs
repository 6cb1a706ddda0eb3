//! What the next tick, and the frames drawn before it, need of this one.

use crate::blend::Blended;
use crate::guard::{EyePath, FrameGuard, GuardSettings, Guarded};
use crate::input::Steering;
use crate::math::{Point, Quat, Ratio, Real, TurnRoom, YawPitch};
use crate::obstacles::Obstacles;
use crate::overlay::{Jolt, Overlaid};
use crate::pose::Pose;
use crate::schema::{Name, state};
use crate::shot::STEEPEST;
use crate::subjects::Subject;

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
    pub(super) struct LastTick {
        pub before: Moment,
        pub now: Moment,
        pub cut: bool,
        pub path: EyePath,
        pub radius: Real,
        pub keeps_sight: bool,
        /// The mouse's turn in it, which is shown whole from its start.
        pub direct: YawPitch,
        /// If the player steers the live camera: how far yaw and pitch can go, and that camera's share.
        pub steered: Option<(TurnRoom, Ratio)>,
        pub aspect: Real,
        pub camera: Name,
        /// Nothing in a snapshot from before cameras had layers of their own.
        obstacles: Option<Obstacles>,
        /// The share that zoom takes off the look controls, from the end of this tick through the next.
        pub slowed: Ratio,
        /// The hero's pivot at its start, which a cut leaves as it is.
        pivot_before: Point,
    }
}

impl LastTick {
    /// Moves on to the tick whose stages have given these.
    pub fn advance<'a>(
        last: &'a mut Option<Self>,
        blended: &Blended,
        guarded: &Guarded,
        overlaid: &Overlaid,
        hero: &Subject,
    ) -> &'a mut Self {
        let is_first = last.is_none();
        let last = last.get_or_insert_default();
        last.before = last.now;
        last.direct = blended.direct;
        last.now.pose = guarded.pose;
        last.now.jolt = overlaid.jolt;
        (last.now.pose.lens.near, last.now.target, last.now.feet) = (overlaid.near, blended.shot.target, hero.feet);
        if is_first || guarded.cut {
            last.before = last.now;
            last.direct = YawPitch::ZERO;
        }
        last.path.clone_from(&guarded.path);
        (last.cut, last.radius) = (guarded.cut, guarded.radius);
        (last.keeps_sight, last.obstacles) = (blended.shot.keeps_sight(), Some(blended.obstacles));
        last.slowed = blended.zoomed.look;
        if is_first || hero.is_elsewhere() {
            last.pivot_before = hero.pivot;
        }
        last
    }

    pub fn obstacles(&self, guard: &GuardSettings) -> Obstacles {
        self.obstacles.unwrap_or(guard.obstacles())
    }

    /// Notes where the hero is as the next tick starts.
    pub fn leave(&mut self, hero: &Subject) {
        self.pivot_before = hero.pivot;
    }

    pub fn pivot_at(&self, share: Ratio, hero: &Subject) -> Point {
        // An older snapshot has neither the obstacles nor the pivot.
        let from = if self.obstacles.is_some() { self.pivot_before } else { hero.pivot };
        from.lerp(hero.pivot, share)
    }

    pub fn at(&self, share: Ratio) -> Moment {
        let (before, now, left) = (&self.before, &self.now, self.direct.yaw);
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
            lens: from.lens.between(&to.lens, share),
        };
        let (target, feet) = (before.target.lerp(now.target, share), before.feet.lerp(now.feet, share));
        Moment { pose, jolt: before.jolt.lerp(&now.jolt, share), target, feet }
    }

    /// How far the live camera would turn for mouse movement that no tick has had yet.
    pub fn pending(&self, steering: &Steering) -> YawPitch {
        let turn = steering.slowed(self.slowed).mouse_turn();
        self.steered.map_or(YawPitch::ZERO, |(room, share)| room.fit(turn) * share)
    }

    /// Turns the view by the mouse, and takes the eye round the target as far as it stays clear.
    pub fn orbit(&self, moment: &mut Moment, turn: YawPitch, share: Ratio, guard: &mut FrameGuard<'_, '_>) {
        // The boom is taken in the view's own axes, where the mouse does not change it.
        let [from, to] =
            [&self.before, &self.now].map(|end| end.pose.rotation().axes().local(end.pose.eye - end.target));
        let pose = &mut moment.pose;
        (pose.yaw, pose.pitch) = (pose.yaw + turn.yaw, (pose.pitch + turn.pitch).limited(STEEPEST));
        let wanted = moment.target + pose.rotation() * from.lerp(to, share);
        pose.eye = match self.keeps_sight {
            _ if self.radius == Real::ZERO => wanted,
            true => guard.swing_in_sight(*pose, wanted, self.aspect),
            false => guard.swing(pose.eye, wanted),
        };
    }
}
