//! Laps in the Trace Event Format, which Perfetto opens.

use std::io::{self, Write};
use std::time::Duration;

use dollygrip::debug::Stage;
use serde_json::{Value, json};

use super::stopwatch::{Cost, Lap, micros};

/// Between slices, and between a slice's edge and its parent's. A viewer rounds each start and length to nanoseconds by
/// itself, and drops a slice that then overlaps another.
const GAP: Duration = Duration::from_nanos(2);

/// Writes a slice for each tick with one inside for each stage, and a counter of queries.
///
/// Ticks lie end to end: at their times in the walk they would be specks, thousands of times their width apart.
pub struct Timeline<W: Write> {
    out: W,
    now: Duration,
    ticks: u64,
}

impl<W: Write> Timeline<W> {
    /// Starts a timeline that the viewer lists under `title`.
    pub fn new(mut out: W, title: &str) -> io::Result<Self> {
        let name = |what, name| json!({ "ph": "M", "pid": 1, "tid": 1, "name": what, "args": { "name": name } });
        let (process, thread) = (name("process_name", title), name("thread_name", "camera"));
        write!(out, "{{\"displayTimeUnit\":\"ns\",\"traceEvents\":[\n{process},\n{thread}")?;
        Ok(Self { out, now: Duration::ZERO, ticks: 0 })
    }

    /// Adds the tick that ended at `t` in the walk.
    pub fn add(&mut self, t: f64, lap: &Lap) -> io::Result<()> {
        let Cost { time, sweeps, rays } = lap.total();
        let (ts, args) = (micros(self.now), json!({ "sweeps": sweeps, "rays": rays }));
        write!(self.out, ",\n{}", json!({ "ph": "C", "pid": 1, "name": "queries", "ts": ts, "args": args }))?;
        let args = json!({ "tick": self.ticks, "t": t, "sweeps": sweeps, "rays": rays });
        self.slice("tick", time + GAP * (lap.0.len() as u32 + 1), args)?;
        for (stage, cost) in Stage::ALL.iter().zip(lap.0) {
            self.now += GAP;
            self.slice(stage.word(), cost.time, json!({ "sweeps": cost.sweeps, "rays": cost.rays }))?;
            self.now += cost.time;
        }
        self.now += 2 * GAP;
        self.ticks += 1;
        Ok(())
    }

    fn slice(&mut self, name: &str, length: Duration, args: Value) -> io::Result<()> {
        let (ts, dur) = (micros(self.now), micros(length));
        let event = json!({ "ph": "X", "pid": 1, "tid": 1, "name": name, "ts": ts, "dur": dur, "args": args });
        write!(self.out, ",\n{event}")
    }

    /// Ends the file, and gives the output back.
    pub fn finish(mut self) -> io::Result<W> {
        writeln!(self.out, "\n]}}")?;
        Ok(self.out)
    }
}
