//! Selection and blending in `f64`, as Phil Wilkins describes them for God of War and as the manual does for ours.
//!
//! It is told which zones the hero is in, which cameras have sight, and each camera's own shot. The rest it works out.

mod base;
mod blend;
mod shot;
mod submissions;
mod timers;
mod winner;

use self::blend::BlendModel;
use self::submissions::SubmissionList;
pub use self::timers::ROOM;
use self::timers::TimerModel;
use super::Finding;
use super::tick::Tick;

#[derive(Default)]
pub struct Model {
    submissions: SubmissionList,
    pub timers: TimerModel,
    blend: BlendModel,
    /// Seconds since the last cut.
    since_cut: Option<f64>,
}

impl Model {
    pub fn check(&mut self, tick: &Tick<'_>) -> Result<(), Finding> {
        self.submissions.check(tick)?;
        winner::check(tick, self.since_cut)?;
        self.timers.check(tick, self.submissions.has_played())?;
        self.blend.check(tick, &mut self.timers)?;
        self.since_cut = if tick.has_cut() { Some(0.0) } else { self.since_cut.map(|since| since + tick.dt) };
        Ok(())
    }
}
