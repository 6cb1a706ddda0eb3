//! Where a replay parts from its recording.

use std::fmt;

use dollygrip_core::internal::{Sink, Wire, Words};

use crate::words::written;

/// The first place where a replay parts from its recording.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// In which tick of the recording, counted from 1.
    pub tick: u64,
    /// The first thing in it that differs.
    pub mismatch: Mismatch,
    /// The first field of the state that differs at the next checkpoint, with the tick of that. Nothing if the two
    /// have converged by then, or a restore comes first.
    pub state: Option<(u64, Field)>,
}

/// What differs in a tick.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mismatch {
    /// A query.
    Query {
        /// Which, counted from 1.
        number: usize,
        /// What in it.
        field: Field,
    },
    /// How many queries were made.
    QueryCount {
        /// In the recording.
        recorded: usize,
        /// In the replay.
        replayed: usize,
    },
    /// The view.
    View(Field),
    /// The state alone.
    State,
}

/// The first stored word of a value that differs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Field {
    /// The way to its field, such as `lens.near`.
    pub path: String,
    /// The word in the recording.
    pub recorded: u32,
    /// The word in the replay.
    pub replayed: u32,
}

impl Field {
    /// The first field in which two values differ.
    #[doc(hidden)]
    pub fn between<T: Wire>(recorded: &T, replayed: &T) -> Option<Self> {
        let bytes = written(|sink| recorded.write(sink));
        let mut comparison = Comparison { recorded: Words::new(&bytes), path: Vec::new(), found: None };
        replayed.write(&mut comparison);
        comparison.found
    }
}

/// Lengths and tags are words too, so two values cannot differ in length before they differ in a word.
struct Comparison<'a> {
    recorded: Words<'a>,
    path: Vec<&'static str>,
    found: Option<Field>,
}

impl Sink for Comparison<'_> {
    fn word(&mut self, replayed: u32) {
        let recorded = self.recorded.word();
        if recorded != replayed && self.found.is_none() {
            self.found = Some(Field { path: self.path.join("."), recorded, replayed });
        }
    }

    fn enter(&mut self, field: &'static str) {
        self.path.push(field);
    }

    fn leave(&mut self) {
        self.path.pop();
    }
}

impl fmt::Display for Field {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "`{}` (recorded {:#010x}, replayed {:#010x})", self.path, self.recorded, self.replayed)
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "tick {}: ", self.tick)?;
        match &self.mismatch {
            Mismatch::Query { number, field } => write!(out, "query {number} differs in {field}"),
            Mismatch::QueryCount { recorded, replayed } => {
                write!(out, "the recording has {recorded} queries, and the replay made {replayed}")
            }
            Mismatch::View(field) => write!(out, "the view differs in {field}"),
            Mismatch::State => write!(out, "the state differs"),
        }?;
        self.state.iter().try_for_each(|(tick, field)| write!(out, "; after tick {tick} the state differs in {field}"))
    }
}
