//! Scores a camera's frames against a level, in f64 and in constant memory. Its figures share no code with the
//! camera. Only the list of incidents asks the camera what it meant to do.

mod aim;
mod figures;
mod histogram;
mod incidents;
mod inside;
mod intent;
mod jitter;
mod motion;
mod mouse;
pub mod rates;
mod sight;
mod tree;
mod trouble;

use std::sync::Arc;

use anyhow::{Result, ensure};
use glam::{DVec2, DVec3};

pub use self::figures::{Figure, Figures};
pub(crate) use self::histogram::Histogram;
pub use self::incidents::Incident;
pub(crate) use self::incidents::KEPT;
use self::incidents::Log;
pub use self::inside::is_inside;
pub use self::intent::ForcedCut;
use self::intent::Intent;
use self::motion::Motion;
pub(crate) use self::motion::{POP_M_S, TIMED_FRAMES, WHIP_DEG_S};
use self::sight::Frustum;
pub use self::sight::crossing;
pub use self::tree::Tree;
pub use self::trouble::Trouble;
use crate::files::level::{Triangle, has_area};
pub use crate::files::trace::Frame;

/// Hips, chest and head, in metres above the feet of a hero who stands upright, and that hero's pivot.
const BODY_HEIGHTS: [f64; 3] = [0.9, 1.25, 1.6];
const UPRIGHT_PIVOT: f64 = 1.5;
/// The least stature, at which a hero lies flat.
const PRONE: f64 = 0.1;
/// Nearer to the chest than this, the hero fills the frame.
pub(crate) const CROWDED_M: f64 = 1.0;
/// The default rig's full turn rate, in degrees a second, and its dead zone.
const STICK_RATE: f64 = 180.0;
const DEAD_ZONE: f64 = 0.15;

/// A frame's `stature`, from the height to which the game has set the pivot, if it has.
pub fn stature(pivot_height: Option<f64>) -> f64 {
    pivot_height.map_or(1.0, |height| (height / UPRIGHT_PIVOT).clamp(PRONE, 1.0))
}

/// Hips, chest and head.
fn body(frame: &Frame) -> [DVec3; 3] {
    BODY_HEIGHTS.map(|height| frame.hero + frame.up * height * frame.stature)
}

fn chest(frame: &Frame) -> DVec3 {
    body(frame)[1]
}

/// From the eye to the hero's chest.
pub fn chest_distance(frame: &Frame) -> f64 {
    frame.eye.distance(chest(frame))
}

/// Takes frames at a steady rate, and gives their [`Figures`].
pub struct Scorer {
    level: Arc<Tree>,
    /// The incidents.
    log: Log,
    /// Every frame of the kinds that `look` finds, whether or not it was meant.
    measured: Log,
    pub(crate) intent: Intent,
    motion: Motion,
    distances: Histogram,
    start: f64,
    previous: Option<Frame>,
    frames: u64,
    crowded: u64,
    min_near: f64,
    /// Degrees of turn that the stick asked for, and that the camera made in that direction meanwhile.
    asked: f64,
    obeyed: f64,
}

impl Scorer {
    /// For a level whose still triangles are these.
    pub fn new(triangles: &[Triangle]) -> Self {
        Self::sharing(Arc::new(Tree::new(triangles)))
    }

    /// The same, over a tree of them that other scorers may use too.
    pub fn sharing(level: Arc<Tree>) -> Self {
        Self {
            level,
            log: Log::default(),
            measured: Log::default(),
            intent: Intent::default(),
            motion: Motion::default(),
            distances: Histogram::default(),
            start: 0.0,
            previous: None,
            frames: 0,
            crowded: 0,
            min_near: f64::INFINITY,
            asked: 0.0,
            obeyed: 0.0,
        }
    }

    /// Notes that the mouse moved evenly by `degrees`, right and up, from the last time given until `t`.
    ///
    /// Times never go back. Give all movement up to a frame's time before that frame.
    pub fn push_mouse(&mut self, t: f64, degrees: DVec2) {
        self.motion.mouse.push(t, degrees);
    }

    /// Scores the next frame. One that is not finite, or no later than the last, is refused.
    pub fn push(&mut self, frame: &Frame) -> Result<()> {
        self.push_with(frame, &[])
    }

    /// As [`push`](Self::push), with the triangles of doors and lifts where they are in this frame.
    pub fn push_with(&mut self, frame: &Frame, moving: &[Triangle]) -> Result<()> {
        let frame = &Frame { rotation: frame.rotation.normalize(), ..*frame };
        let scalars = [frame.t, frame.fov_y, frame.aspect, frame.near, frame.stick_x, frame.stick_y, frame.stature];
        let finite = frame.eye.is_finite() && frame.hero.is_finite() && frame.rotation.is_finite();
        ensure!(
            finite && scalars.iter().all(|v| v.is_finite()),
            "frame {} has a value that is not finite",
            self.frames
        );
        ensure!(self.previous.is_none_or(|last| frame.t > last.t), "frame {} is no later than the last", self.frames);

        self.look(frame, moving);
        self.motion.push(frame, &mut self.log);
        match self.previous.replace(*frame) {
            Some(previous) => self.follow_stick(&previous, frame),
            None => self.start = frame.t,
        }
        let distance = chest_distance(frame);
        self.distances.add(distance);
        self.crowded += u64::from(distance < CROWDED_M);
        self.min_near = self.min_near.min(frame.near);
        self.frames += 1;
        Ok(())
    }

    fn look(&mut self, frame: &Frame, moving: &[Triangle]) {
        let inside = is_inside(frame.eye, chest(frame), &self.level, moving);
        let moving = || moving.iter().filter(|triangle| has_area(triangle));
        let blocked = |from: DVec3, to: DVec3| {
            self.level.blocks(from, to) || moving().any(|triangle| crossing(from, to, triangle).is_some())
        };
        let frustum = Frustum::of(frame);
        let touches = |triangle: &Triangle| frustum.tip_touches(triangle);
        let body = body(frame);
        let cut = self.previous.is_some_and(|previous| previous.cuts != frame.cuts);
        let findings = [
            (Trouble::Clip, self.level.any_near(&frustum.tip_bounds(), touches) || moving().any(touches)),
            (Trouble::Tunnel, !cut && self.previous.is_some_and(|previous| blocked(frame.eye, previous.eye))),
            (Trouble::Inside, inside),
            (Trouble::Cut, cut),
            (Trouble::Hidden, body.into_iter().all(|point| blocked(frame.viewpoint(point), point))),
            (Trouble::OffScreen, !body.into_iter().any(|point| frustum.shows(point))),
        ];
        for (kind, _) in findings.into_iter().filter(|finding| finding.1) {
            self.measured.note(kind, self.frames, frame.t, 1);
            if !self.intent.excuses(kind) {
                self.log.note(kind, self.frames, frame.t, 1);
            }
        }
        self.intent.forced_cut = None;
    }

    fn follow_stick(&mut self, previous: &Frame, frame: &Frame) {
        let push = (frame.stick_x.abs() - DEAD_ZONE) / (1.0 - DEAD_ZONE);
        if push > 0.0 {
            let [from, to] = [previous, frame].map(|frame| frame.rotation * DVec3::X);
            let rightward = (from.x * to.z - from.z * to.x).atan2(from.x * to.x + from.z * to.z).to_degrees();
            self.asked += push * STICK_RATE * (frame.t - previous.t);
            self.obeyed += rightward * frame.stick_x.signum();
        }
    }

    /// When each incident of a kind began, of those found so far that will be listed.
    pub(crate) fn starts(&self, kind: Trouble) -> impl Iterator<Item = f64> {
        self.log.starts(kind)
    }

    /// Whether the last frame was part of an incident of a kind.
    pub(crate) fn is_going_on(&self, kind: Trouble) -> bool {
        self.log.last_frame(kind).is_some_and(|last| last + 1 == self.frames)
    }

    /// The figures of all the frames. Those that need more frames than there were are 0.
    pub fn finish(mut self) -> Figures {
        let motion = self.motion.finish(&mut self.log);
        let minutes = self.previous.map_or(0.0, |last| (last.t - self.start) / 60.0);
        let round = |value: f64| if value.is_finite() { (value * 1000.0).round_ties_even() / 1000.0 } else { 0.0 };
        let percent = |frames: u64| round(100.0 * frames as f64 / self.frames as f64);
        let per_minute = |count: u64| round(count as f64 / minutes);
        let (log, measured) = (&self.log, &self.measured);
        Figures {
            frames: self.frames,
            clipped_frames: measured.frames(Trouble::Clip),
            tunnels: measured.frames(Trouble::Tunnel),
            hidden_pct: percent(measured.frames(Trouble::Hidden)),
            longest_hidden_s: round(measured.longest(Trouble::Hidden) as f64 * motion.dt),
            off_screen_pct: percent(measured.frames(Trouble::OffScreen)),
            pops_per_min: per_minute(log.spells(Trouble::Pop)),
            cuts_per_min: per_minute(measured.frames(Trouble::Cut)),
            whips_per_min: per_minute(log.spells(Trouble::Whip)),
            accel_rms: round(motion.accel_rms),
            turn_p95_deg_s: round(motion.turn_p95),
            crowded_pct: percent(self.crowded),
            median_distance_m: round(self.distances.quantile(0.5)),
            min_near_m: round(self.min_near),
            stick_obeyed_pct: (self.asked > 0.0).then(|| round(100.0 * self.obeyed / self.asked)),
            inside_frames: measured.frames(Trouble::Inside),
            snaps_per_min: per_minute(log.spells(Trouble::Snap)),
            boom_speed_rms: round(motion.boom_speed_rms),
            jitter_per_s: round(motion.reversals as f64 / (60.0 * minutes)),
            aim_error_deg: motion.aim_error.map(round),
            incidents: log.list(motion.dt, round),
            incidents_unlisted: log.unlisted(),
        }
    }
}
