//! Laps summed up, in bounded memory.

use std::fmt;

use dollygrip::debug::Stage;
use serde::Serialize;

use super::stopwatch::{self, Cost, Lap, STAGES, micros};
use crate::scoring::Histogram;

/// How one figure varies over the ticks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Spread {
    /// The mean.
    pub mean: f64,
    /// The 99th percentile.
    pub p99: f64,
    /// The most in any tick.
    pub worst: f64,
    /// The time in the walk of the first tick that had the most.
    pub worst_t: f64,
}

/// What a stage, or a whole tick, costs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Costs {
    /// Microseconds.
    pub time_us: Spread,
    /// Sweeps and rays together.
    pub queries: Spread,
    /// Sphere sweeps.
    pub sweeps: Spread,
    /// Rays, those of fans included.
    pub rays: Spread,
}

/// What one stage costs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct StageCosts {
    /// Its name.
    pub stage: &'static str,
    /// What it costs.
    #[serde(flatten)]
    pub costs: Costs,
}

/// What a walk's ticks cost.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    /// How many there were.
    pub ticks: u64,
    /// Whole ticks.
    pub tick: Costs,
    /// In the order that they run.
    pub stages: Vec<StageCosts>,
    /// The microseconds of one reading of the clock, which each stage's time includes.
    pub clock_us: f64,
    /// Whether this is a debug build, whose times say little of a game's.
    pub debug_build: bool,
}

#[derive(Default)]
struct Series {
    values: Histogram,
    sum: f64,
    /// The value, and when.
    worst: Option<(f64, f64)>,
}

impl Series {
    fn add(&mut self, t: f64, value: f64) {
        self.values.add(value);
        self.sum += value;
        self.worst = self.worst.filter(|(worst, _)| *worst >= value).or(Some((value, t)));
    }

    fn spread(&self, ticks: u64) -> Spread {
        let (worst, worst_t) = self.worst.unwrap_or_default();
        Spread { mean: self.sum / ticks.max(1) as f64, p99: self.values.quantile(0.99).min(worst), worst, worst_t }
    }
}

/// A series for each field of [`Costs`].
#[derive(Default)]
struct CostSeries([Series; 4]);

impl CostSeries {
    fn add(&mut self, t: f64, Cost { time, sweeps, rays }: Cost) {
        let values = [micros(time), (sweeps + rays).into(), sweeps.into(), rays.into()];
        self.0.iter_mut().zip(values).for_each(|(series, value)| series.add(t, value));
    }

    fn costs(&self, ticks: u64) -> Costs {
        let [time_us, queries, sweeps, rays] = self.0.each_ref().map(|series| series.spread(ticks));
        Costs { time_us, queries, sweeps, rays }
    }
}

/// Takes laps one at a time.
#[derive(Default)]
pub struct CostTotals {
    ticks: u64,
    tick: CostSeries,
    stages: [CostSeries; STAGES],
}

impl CostTotals {
    /// Adds the tick that ended at `t` in the walk.
    pub fn add(&mut self, t: f64, lap: &Lap) {
        self.ticks += 1;
        self.tick.add(t, lap.total());
        self.stages.iter_mut().zip(lap.0).for_each(|(series, cost)| series.add(t, cost));
    }

    /// Of every lap so far.
    pub fn summary(&self) -> Summary {
        let stages = Stage::ALL.iter().zip(&self.stages);
        Summary {
            ticks: self.ticks,
            tick: self.tick.costs(self.ticks),
            stages: stages
                .map(|(stage, series)| StageCosts { stage: stage.word(), costs: series.costs(self.ticks) })
                .collect(),
            clock_us: stopwatch::reading_time(),
            debug_build: cfg!(debug_assertions),
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "           ------------ microseconds ------------   -------- queries --------")?;
        writeln!(out, "stage          mean   share        p99      worst   sweeps    rays  p99 worst")?;
        let rows = self.stages.iter().map(|row| (row.stage, &row.costs)).chain([("tick", &self.tick)]);
        for (name, Costs { time_us: time, queries, sweeps, rays }) in rows {
            let share = 100.0 * time.mean / self.tick.time_us.mean.max(f64::MIN_POSITIVE);
            write!(out, "{name:9} {:9.2} {share:6.0}% {:10.2} {:10.2}", time.mean, time.p99, time.worst)?;
            writeln!(out, " {:8.2} {:7.2} {:4.0} {:5.0}", sweeps.mean, rays.mean, queries.p99, queries.worst)?;
        }
        let (slowest, busiest) = (self.tick.time_us.worst_t, self.tick.queries.worst_t);
        writeln!(out, "{} ticks; the slowest at {slowest:.3} s, the most queries at {busiest:.3} s", self.ticks)?;
        writeln!(out, "each stage's time includes {:.2} microseconds for reading the clock", self.clock_us)?;
        if self.debug_build {
            writeln!(out, "this is a debug build: build with --release for the times that a game would see")?;
        }
        Ok(())
    }
}
