//! What each stage of each tick costs along a walk.

mod stopwatch;
mod summary;
mod timeline;

use std::cell::Cell;
use std::num::NonZeroU8;

use anyhow::Result;
use dollygrip::{Camera, Rig, View};

pub use self::stopwatch::{Cost, Lap, STAGES};
pub use self::summary::{CostTotals, Costs, Spread, StageCosts, Summary};
pub use self::timeline::Timeline;
use crate::files::level::Level;
use crate::files::walk::Walk;
use crate::simulation::{self, Cues, Settings, Watcher};

/// Hands each lap on, once the tick's time in the walk is known.
struct LapForwarder<'a, F> {
    last: &'a Cell<Lap>,
    take: F,
}

impl<F: FnMut(f64, &Lap) -> Result<()>> Watcher for LapForwarder<'_, F> {
    fn tick(&mut self, t: f64, _: &Cues, _: &View, _: &mut Camera) -> Result<()> {
        (self.take)(t, &self.last.get())
    }
}

/// Runs the walk, and gives `take` each tick's time in it and its lap: the quickest of `repeat` from the same state.
pub fn run(
    level: &Level,
    walk: Walk,
    rig: &Rig,
    settings: &Settings,
    repeat: NonZeroU8,
    take: impl FnMut(f64, &Lap) -> Result<()>,
) -> Result<()> {
    let last = &Cell::default();
    simulation::run_by(level, walk, rig, settings, &mut LapForwarder { last, take }, |camera, input, world| {
        let before = (repeat.get() > 1).then(|| camera.clone());
        let (view, mut quickest) = stopwatch::tick(camera, input, world)?;
        for mut copy in before.into_iter().flat_map(|before| std::iter::repeat_n(before, (repeat.get() - 1).into())) {
            let (_, lap) = stopwatch::tick(&mut copy, input, world)?;
            quickest = std::cmp::min_by_key(quickest, lap, |lap| lap.total().time);
        }
        last.set(quickest);
        Ok(view)
    })?;
    Ok(())
}
