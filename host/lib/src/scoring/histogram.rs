//! Quantiles of a stream, in bounded memory.

use std::collections::BTreeMap;

/// A bin is the leading bits of an f64: its exponent and 13 bits more, so it spans at most 1/8192 of its value.
const DROPPED_BITS: u32 = 52 - 13;
/// Values beyond these share the end bins, which bounds the number of bins at about 200,000.
const RANGE: (f64, f64) = (1e-3, 2e4);

/// For each bin, how many values fell in it and their sum. A value alone in its bin comes back exactly.
#[derive(Default)]
pub struct Histogram {
    bins: BTreeMap<u32, (u64, f64)>,
    count: u64,
}

impl Histogram {
    pub fn add(&mut self, value: f64) {
        let key = value.clamp(RANGE.0, RANGE.1).to_bits() >> DROPPED_BITS;
        let (count, sum) = self.bins.entry(key as u32).or_default();
        *count += 1;
        *sum += value;
        self.count += 1;
    }

    /// Interpolates between the two nearest ranks. 0 with no values.
    pub fn quantile(&self, share: f64) -> f64 {
        let rank = share * self.count.saturating_sub(1) as f64;
        let (below, above) = (self.ranked(rank.floor() as u64), self.ranked(rank.ceil() as u64));
        below + (above - below) * rank.fract()
    }

    fn ranked(&self, rank: u64) -> f64 {
        let mut passed = 0;
        let bin = self.bins.values().find(|(count, _)| {
            passed += count;
            passed > rank
        });
        bin.map_or(0.0, |&(count, sum)| sum / count as f64)
    }
}
