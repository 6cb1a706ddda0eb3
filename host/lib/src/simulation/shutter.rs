//! Which frames are drawn from each tick, and how the walk's mouse movement is shared among ticks and frames.

use anyhow::Result;
use glam::DVec2;

use super::Settings;
use crate::files::walk::{Playhead, Sample};

/// Of a tick. A frame this near to a tick's end is drawn at that end.
const COINCIDENT: f64 = 1e-6;

/// A frame that is still to be drawn.
pub struct Exposure {
    /// Seconds from the start of the walk.
    pub t: f64,
    /// How far through its tick it is, 0 to 1.
    pub alpha: f64,
    /// Degrees of mouse movement for `Camera::add_mouse`. It is zero for a tick's first frame, whose share the tick takes.
    pub late_mouse: DVec2,
}

/// Plays a walk a tick at a time, so that each frame shows the mouse's movement up to its own time and no more.
pub struct Shutter {
    playhead: Playhead,
    fps: f64,
    tick_hz: f64,
    frames: u64,
    /// Movement that the playhead has passed, and that no tick or frame has had.
    owed: DVec2,
}

impl Shutter {
    pub fn new(playhead: Playhead, settings: &Settings) -> Self {
        Self { playhead, fps: settings.fps, tick_hz: settings.tick_hz, frames: 0, owed: DVec2::ZERO }
    }

    /// The walk at the end of a tick, and the tick's frames. `end` and `length` are in ordinary ticks.
    ///
    /// As in a game, a tick runs just before its first frame is drawn, so it has the mouse's movement up to that frame.
    pub fn advance(&mut self, end: f64, length: f64) -> Result<(Sample, Vec<Exposure>)> {
        let start = self.playhead.start();
        let end_s = start + end * (1.0 / self.tick_hz);
        let (mut exposures, mut commands) = (Vec::new(), Vec::new());
        loop {
            let t = self.frames as f64 / self.fps;
            let alpha = (t * self.tick_hz - end) / length + 1.0;
            if alpha > 1.0 + COINCIDENT {
                break;
            }
            let passed = self.playhead.advance_to(if alpha < 1.0 - COINCIDENT { start + t } else { end_s })?;
            commands.extend(passed.commands);
            exposures.push(Exposure { t, alpha, late_mouse: std::mem::take(&mut self.owed) + passed.mouse });
            self.frames += 1;
        }
        let mut sample = self.playhead.advance_to(end_s)?;
        sample.commands.splice(..0, commands);
        self.owed += sample.mouse;
        sample.mouse = std::mem::take(exposures.first_mut().map_or(&mut self.owed, |first| &mut first.late_mouse));
        Ok((sample, exposures))
    }

    /// Whether a frame at `t` would be past the end of the walk.
    pub fn is_past_end(&self, t: f64) -> bool {
        /// Of a frame: walks give their times to a few decimals.
        const SLACK: f64 = 0.01;
        self.playhead.end().is_some_and(|end| t > end - self.playhead.start() + SLACK / self.fps)
    }

    /// Whether the walk has no frame left.
    pub fn is_done(&self) -> bool {
        self.is_past_end(self.frames as f64 / self.fps)
    }
}
