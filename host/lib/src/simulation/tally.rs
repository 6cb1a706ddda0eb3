//! What the ticks of a run cost, and what they warned of.

use std::collections::BTreeMap;
use std::fmt;

use dollygrip::Warnings;
use serde::Serialize;

/// What the ticks of a run cost, and what they warned of.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Tally {
    /// How many there were.
    pub ticks: u64,
    /// The mean number of sphere sweeps.
    pub sweeps_per_tick: f64,
    /// The mean number of rays.
    pub rays_per_tick: f64,
    /// The most queries in any one.
    pub most_queries: u32,
    /// For each warning that was raised, in how many ticks.
    pub warnings: BTreeMap<String, u64>,
}

impl Tally {
    pub(super) fn add(&mut self, sweeps: u32, rays: u32, warnings: Warnings) {
        self.ticks += 1;
        for (mean, count) in [(&mut self.sweeps_per_tick, sweeps), (&mut self.rays_per_tick, rays)] {
            *mean += (f64::from(count) - *mean) / self.ticks as f64;
        }
        self.most_queries = self.most_queries.max(sweeps + rays);
        for name in warnings.names() {
            *self.warnings.entry(name.to_lowercase()).or_default() += 1;
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { ticks, sweeps_per_tick, rays_per_tick, most_queries, warnings } = self;
        writeln!(
            out,
            "{ticks} ticks, averaging {sweeps_per_tick:.2} sweeps and {rays_per_tick:.2} rays; at most {most_queries} queries in one"
        )?;
        warnings.iter().try_for_each(|(name, count)| writeln!(out, "warning {name} in {count} ticks"))
    }
}
