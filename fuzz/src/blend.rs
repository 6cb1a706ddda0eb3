//! Selection and the blend tree against their model, under any order of requests, moves, states and edits of the rig.

use std::sync::{Mutex, OnceLock};

use dollygrip::OpenSpace;
use dollygrip::check::{Fuzzer, Reach};

use crate::draw::tree_fuzzer;

/// Baking a rig takes far longer than a run, so each is kept.
static FUZZERS: [OnceLock<Fuzzer>; 256] = [const { OnceLock::new() }; 256];
static REACH: Mutex<Option<Reach>> = Mutex::new(None);
/// It prints what it has reached each time that it has run this many ticks.
const REPORT_EVERY: u64 = 1 << 18;

/// The first byte chooses the rigs, and the rest are the steps.
pub fn check(bytes: &[u8]) {
    let Some((&number, bytes)) = bytes.split_first() else { return };
    let fuzzer = FUZZERS[usize::from(number)].get_or_init(|| tree_fuzzer(number));
    match fuzzer.run(bytes, &OpenSpace, &()) {
        Ok(reach) => report(&reach),
        Err(finding) => panic!("{finding}; shrunk: {:#?}", fuzzer.shrink(&fuzzer.steps(bytes), &OpenSpace, &())),
    }
}

fn report(run: &Reach) {
    let mut reach = REACH.lock().unwrap();
    let reach = reach.get_or_insert_default();
    let before = reach.ticks / REPORT_EVERY;
    reach.add(run);
    if reach.ticks / REPORT_EVERY > before {
        let shares =
            reach.counts().map(|(what, count)| format!("{what} {:.1}%", 100.0 * count as f64 / reach.ticks as f64));
        eprintln!("REACHED in {} ticks: {}", reach.ticks, shares.join(", "));
    }
}
