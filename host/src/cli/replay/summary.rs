//! What a replay found, as text and as JSON.

use std::fmt;

use dollygrip::View;
use dollygrip::recording::{Difference, Mismatch};
use glam::DVec3;
use serde::Serialize;
use serde_json::{Value, json};

#[derive(Default, Serialize)]
pub struct Summary {
    pub behaviour_version: u32,
    pub ticks: u64,
    pub seconds: f64,
    pub cut_short: bool,
    pub verified: bool,
    /// Why it was not verified, where nothing is known to differ.
    pub declined: Option<String>,
    #[serde(serialize_with = "difference_as_json")]
    pub difference: Option<Difference>,
    pub rerun: Option<Drift>,
}

/// How far the views of a re-run are from the stored ones.
#[derive(Default, Serialize)]
pub struct Drift {
    differing_ticks: u64,
    first_tick: Option<u64>,
    most_metres: f64,
}

impl Drift {
    pub fn add(&mut self, tick: u64, stored: &View, shown: &View) {
        if stored.fixed() != shown.fixed() {
            self.differing_ticks += 1;
            self.first_tick.get_or_insert(tick);
            self.most_metres = self.most_metres.max(DVec3::from(stored.position()).distance(shown.position().into()));
        }
    }
}

fn difference_as_json<S: serde::Serializer>(difference: &Option<Difference>, out: S) -> Result<S::Ok, S::Error> {
    let object = difference.as_ref().map(|difference| {
        let (what, query, field) = match &difference.mismatch {
            Mismatch::Query { number, field } => ("query", Some(*number), Some(&field.path)),
            Mismatch::QueryCount { recorded, replayed } => ("query", Some(recorded.min(replayed) + 1), None),
            Mismatch::View(field) => ("view", None, Some(&field.path)),
            _ => ("state", None, None),
        };
        let state = difference.state.as_ref().map(|(tick, field)| json!({ "tick": tick, "field": field.path }));
        json!({ "tick": difference.tick, "in": what, "query": query, "field": field, "state": state })
    });
    object.unwrap_or(Value::Null).serialize(out)
}

impl fmt::Display for Summary {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { ticks, seconds, behaviour_version, .. } = self;
        writeln!(out, "{ticks} ticks over {seconds:.2} s, behaviour version {behaviour_version}")?;
        if self.cut_short {
            writeln!(out, "the recording was cut short; it is replayed up to its last whole tick")?;
        }
        match (&self.difference, &self.declined) {
            (Some(difference), _) => writeln!(out, "differs at {difference}"),
            (None, Some(reason)) => writeln!(out, "not verified: {reason}"),
            (None, None) => writeln!(out, "verified: every query, view and hash is the same"),
        }?;
        match self.rerun {
            Some(Drift { first_tick: Some(first), differing_ticks, most_metres }) => writeln!(
                out,
                "re-run: {differing_ticks} views differ from the stored ones, first in tick {first}, by up to {most_metres:.3} m"
            ),
            Some(_) => writeln!(out, "re-run: every view is the stored one"),
            None => Ok(()),
        }
    }
}
