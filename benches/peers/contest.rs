//! Two ways of doing the same work, timed in one run.

use std::time::Duration;

use criterion::{Criterion, Throughput};

use crate::course::ratio;

/// How many times the two take turns for a ratio.
const TURNS: usize = 31;

pub struct Contest {
    criterion: Criterion,
    ratios: Vec<(&'static str, f64)>,
}

impl Contest {
    pub fn new() -> Self {
        let criterion = Criterion::default().warm_up_time(Duration::from_millis(500)).sample_size(20);
        Self { criterion: criterion.measurement_time(Duration::from_secs(2)).configure_from_args(), ratios: vec![] }
    }

    /// Times two closures, each of which does the same `count` pieces of work.
    pub fn row(
        &mut self,
        name: &'static str,
        count: usize,
        mut ours: impl FnMut(),
        peer: &str,
        mut theirs: impl FnMut(),
    ) {
        let (mut group, mut samples) = (self.criterion.benchmark_group(name), 0);
        group.throughput(Throughput::Elements(count as u64));
        group.bench_function("dollygrip", |bencher| {
            samples += 1;
            bencher.iter(&mut ours);
        });
        group.bench_function(peer, |bencher| bencher.iter(&mut theirs));
        group.finish();
        // A row that was filtered out, or only run once as a test, has no ratio.
        if samples > 1 {
            self.ratios.push((name, ratio(TURNS, theirs, ours)));
        }
    }

    pub fn finish(self) {
        self.criterion.final_summary();
        for (name, ratio) in self.ratios {
            println!("ratio {name} {ratio:.2}");
        }
    }
}
