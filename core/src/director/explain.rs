//! Says what the last tick did, and why.

use super::DirectorOf;
use crate::debug::{Mark, Pen, Tone, Topic, Verdict, draw_rig};
use crate::fields::Site;
use crate::input::Input;
use crate::math::{Real, Turn, Vec3};
use crate::overlay::Wobble;
use crate::pose::Pose;
use crate::real;
use crate::rig::{CameraHeader, Rig};
use crate::schema::Name;
use crate::select::{Source, Submission};
use crate::shots::Extensions;

impl<const C: usize, const T: usize, const K: usize, const B: usize, const O: usize, const R: usize, const H: usize>
    DirectorOf<C, T, K, B, O, R, H>
{
    /// Draws the last tick, given its rig and input: every [`Topic`] but the queries, which a
    /// [`Spy`](crate::debug::Spy) draws.
    pub fn draw(&self, rig: &Rig<'_>, input: &Input<'_>, sink: &mut dyn FnMut(Mark)) {
        self.draw_with(rig, input, &(), sink);
    }

    /// The same, with what the game's own stages draw.
    pub fn draw_with(&self, rig: &Rig<'_>, input: &Input<'_>, extensions: &dyn Extensions, sink: &mut dyn FnMut(Mark)) {
        let Some(last) = &self.last else { return };
        let pen = &mut Pen { topic: Topic::Zones, tone: Tone::Plain, frame: &self.frame, aspect: last.aspect, sink };
        let hero = &self.subjects.hero;
        draw_rig(&Site { rig, frame: &self.frame, input, hero }, self.zones(), pen);
        self.draw_subjects(rig, pen);

        let (forward, _, movement) = self.basis.directions(Turn::ZERO);
        let (ground, held) = (hero.feet + Vec3::up(real!(0.05)), self.basis.is_held());
        pen.take(Topic::Stick, if held { Tone::Good } else { Tone::Faint }).arrow(ground, forward * Real::ONE);
        pen.take(Topic::Stick, Tone::Plain).arrow(ground, movement * 2);

        for active in &self.cast {
            let Some(shot) = &active.shot else { continue };
            pen.take(Topic::Poses, Tone::Faint).frustum(&shot.pose(), real!(0.3));
            pen.label(shot.eye(), active.name, active.share.to_real());
            if active.name == last.camera {
                active.draw(&self.constraints, rig, &self.subjects, extensions, pen);
            }
        }
        if let Some(blended) = self.blend.get().and_then(|blend| blend.shot(hero.lagged)) {
            pen.take(Topic::Poses, Tone::Plain).frustum(&blended.pose(), real!(0.4));
            pen.line(blended.eye(), blended.target);
            pen.take(Topic::Poses, Tone::Bad).arrow(blended.eye(), last.now.pose.eye - blended.eye());
        }
        let (pose, jolt) = (last.now.pose, last.now.jolt);
        pen.take(Topic::Poses, Tone::Good).frustum(&pose, real!(0.5));
        if jolt != Default::default() {
            let Wobble { left, up, anticlockwise } = jolt.turn;
            let (yaw, pitch) = (pose.yaw + left + jolt.recoil.yaw, pose.pitch + up + jolt.recoil.pitch);
            let (eye, lens) = (pose.eye + jolt.offset, pose.lens.with_fov(pose.lens.fov_y + jolt.fov));
            pen.frustum(&Pose { eye, yaw, pitch, roll: pose.roll + anticlockwise, lens, ..pose }, real!(0.6));
        }
    }

    fn draw_subjects(&self, rig: &Rig<'_>, pen: &mut Pen<'_>) {
        let (subjects, hero) = (&self.subjects, &self.subjects.hero);
        pen.take(Topic::Targets, Tone::Good).sphere(hero.pivot, rig.contents().targets.hero_radius);
        pen.arrow(hero.pivot, hero.lagged - hero.pivot);
        let crumbs = (0..).map_while(|age| subjects.trail.crumb(age));
        crumbs.fold(hero.pivot, |newer, crumb| {
            pen.take(Topic::Targets, Tone::Faint).line(newer, crumb);
            crumb
        });
        for target in subjects.targets() {
            pen.take(Topic::Targets, Tone::Faint).line(target.position, target.logical);
            pen.take(Topic::Targets, Tone::Plain).sphere(target.logical, target.radius);
            pen.label(target.logical, target.name, target.weight);
        }
    }

    /// The submission list, best first, each with why it is shown or not. `state` is the player's in the last tick.
    pub fn verdicts(&self, rig: &Rig<'_>, state: Name) -> impl Iterator<Item = (Submission, Verdict)> {
        let top = self.timers.last();
        let live = top.and_then(|top| CameraHeader::of(top.camera(), rig));
        let mut winner = None::<i32>;
        self.submissions().iter().map(move |entry| {
            let shown = top.is_some_and(|top| top.has(entry.camera));
            let verdict = match winner {
                _ if !CameraHeader::suits(entry.camera, state, rig) => Verdict::WrongState,
                None if shown => Verdict::Won,
                None if self.selection.get().is_some_and(|it| it.has_handed_over(entry.camera)) => Verdict::HandedOver,
                _ if shown => Verdict::Averaged,
                _ if live.is_some_and(|live| !live.leads(entry.camera, rig)) => Verdict::Forbidden,
                _ if entry.lacks_sight() => Verdict::NoSight,
                Some(priority) if priority == entry.priority && entry.source != Source::Default => Verdict::Older,
                _ => Verdict::Outranked,
            };
            if matches!(verdict, Verdict::Won | Verdict::HandedOver) {
                winner = Some(entry.priority);
            }
            (*entry, verdict)
        })
    }
}
