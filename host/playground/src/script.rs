//! A walk that is played in place of the game.

use anyhow::Result;

use dollygrip_host_lib::files::walk::{Playhead, Sample, Walk};

/// It ticks as `dollygrip run` does, hitches included, so that an incident comes again.
pub struct Script {
    playhead: Playhead,
    /// The length of an ordinary tick, in seconds.
    pub step: f64,
    /// When the last tick ended, in ordinary ticks.
    ticks: Option<f64>,
}

impl Script {
    pub fn new(walk: Walk, step: f64) -> Result<Self> {
        Ok(Self { playhead: Playhead::new(walk)?, step, ticks: None })
    }

    pub fn is_over(&self) -> bool {
        self.ticks.is_some() && self.playhead.end().is_some()
    }

    /// The next tick's sample and its length in seconds, after a tick that asked for this `hitch`.
    pub fn next(&mut self, hitch: f64) -> Result<(Sample, f64)> {
        let length = (hitch / self.step).round().max(1.0);
        let end = *self.ticks.insert(self.ticks.map_or(0.0, |ticks| ticks + length));
        Ok((self.playhead.advance_to(self.playhead.start() + end * self.step)?, length * self.step))
    }
}
