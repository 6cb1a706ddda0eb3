//! Timed sequences of shots.

use super::submissions::Submissions;
use crate::input::{Command, Request};
use crate::math::Seconds;
use crate::rig::entries::Camera;
use crate::schema::{Label, List, Name, Ref, settings, state};
use crate::select::SelectContext;
use crate::view::Warnings;

/// Steps are rounded, so sixty sixtieths may fall a few nanoseconds short of a second.
const ROUNDING: Seconds = crate::seconds!(0.00002);

settings! {
    /// Cameras that are requested one after another. They compete by priority like any other request.
    pub struct Sequence {
        /// What commands call it.
        name: Label = Label::NONE;
        /// In order.
        shots: List<SequenceShot> = List::EMPTY;
        /// Whether it starts again after the last shot, until it is stopped.
        looped: bool = false;
        /// How long the blend back to play takes, if not as the rig says; 0 cuts.
        blend_out: Option<Seconds> = None, 0..=600 "s";
    }
    rules |it, rig| {
        !it.shots.is_empty() => shots "must have at least one entry";
        rig.items(it.shots).is_sorted_by(|a, b| a.camera != b.camera) => shots "must not have one camera twice in a row";
        !it.looped || rig.item(it.shots, 0).map(|shot| shot.camera) != rig.items(it.shots).next_back().map(|shot| shot.camera)
            => looped "needs a last camera that is not the first; to repeat one camera, set its `end` to `loop`";
    }

    /// One shot of a sequence.
    pub struct SequenceShot {
        /// Which camera.
        camera: Ref<Camera> = Ref::NONE;
        /// How long it lasts, counting the blend to it. Unset, it lasts until the camera finishes or is released.
        duration: Option<Seconds> = None, 0.01..=86400 "s";
        /// How long the blend to it takes, if not as the rig says; 0 cuts.
        blend: Option<Seconds> = None, 0..=600 "s";
    }
}

state! {
    pub(crate) struct Sequences {
        /// None while nothing plays.
        playing: Name,
        shot: u16,
        /// What it has requested. An edit of the rig may have changed the shot since.
        camera: Name,
        elapsed: Seconds,
    }
}

pub(crate) type SequenceCode = fn(&mut Sequences, &mut Submissions, &mut SelectContext<'_>) -> Option<Seconds>;
pub(crate) const SEQUENCE_CODE: SequenceCode = Sequences::update;

impl Sequences {
    /// Requests and releases cameras. Gives the length of the blend, if it starts one and overrides the rig's.
    fn update(&mut self, submissions: &mut Submissions, context: &mut SelectContext<'_>) -> Option<Seconds> {
        let (rig, mut blend) = (context.rig, self.advance(submissions, context));
        for command in context.input.commands {
            match command {
                Command::Play(play) => match rig.find::<Sequence>(play.sequence.name()) {
                    Some(sequence) => {
                        self.elapsed = Seconds::ZERO;
                        blend = self.enter(&sequence, 0, submissions, context);
                    }
                    None => *context.warnings |= Warnings::UNKNOWN_NAME,
                },
                Command::Stop(stop) if self.playing != Name::NONE => {
                    blend = stop.blend.or(rig.find::<Sequence>(self.playing).and_then(|sequence| sequence.blend_out));
                    self.end(submissions);
                }
                _ => {}
            }
        }
        if self.playing != Name::NONE {
            self.elapsed += context.dt;
        }
        blend
    }

    /// Goes on to the next shot if this one is over. Every shot gets at least a tick.
    fn advance(&mut self, submissions: &mut Submissions, context: &mut SelectContext<'_>) -> Option<Seconds> {
        if self.playing == Name::NONE {
            return None;
        }
        let sequence = context.rig.find::<Sequence>(self.playing).unwrap_or_default();
        let shot = context.rig.item(sequence.shots, self.shot.into()).filter(|shot| shot.camera.name() == self.camera);
        let requested =
            submissions.list().iter().any(|entry| entry.camera == self.camera && entry.source == super::Source::Script);
        self.elapsed = match shot.map(|shot| shot.duration) {
            Some(Some(duration)) if self.elapsed + ROUNDING < duration => {
                // A camera that finishes early holds its last frame.
                if !requested {
                    submissions.request(&Request::new().camera(self.camera), context);
                }
                return None;
            }
            Some(Some(duration)) => self.elapsed - duration,
            Some(None) if requested => return None,
            _ => Seconds::ZERO,
        };
        let next = self.shot.saturating_add(1);
        let next = if sequence.looped && usize::from(next) >= sequence.shots.len() { 0 } else { next };
        self.enter(&sequence, next, submissions, context)
    }

    fn enter(
        &mut self,
        sequence: &Sequence,
        index: u16,
        submissions: &mut Submissions,
        context: &mut SelectContext<'_>,
    ) -> Option<Seconds> {
        let elapsed = self.elapsed;
        self.end(submissions);
        let Some(shot) = context.rig.item(sequence.shots, index.into()) else { return sequence.blend_out };
        *self = Self { playing: sequence.name.name(), shot: index, camera: shot.camera.name(), elapsed };
        submissions.request(&Request::new().camera(shot.camera), context);
        shot.blend
    }

    fn end(&mut self, submissions: &mut Submissions) {
        submissions.release(core::mem::take(self).camera);
    }
}
