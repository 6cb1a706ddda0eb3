//! Checks a recording bit for bit, with no level.

use std::io::Read;

use dollygrip_core::Director;
use dollygrip_core::shots::Extensions;

use super::query::Playback;
use super::{Difference, Entry, Field, Header, Mismatch, Reader, ReplayError, Tick};
use crate::Rig;

/// What came of verifying a recording.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verification {
    /// How many whole ticks it has.
    pub ticks: u64,
    /// False if it was cut short, as by a crash.
    pub whole: bool,
    /// Nothing if every query, view and hash was the same.
    pub difference: Option<Difference>,
}

/// Runs a recording again on its own answers. `extensions` are the game's own stages, or `&()`.
pub fn verify(source: impl Read, extensions: &dyn Extensions) -> Result<Verification, ReplayError> {
    let mut reader = Reader::open(source)?;
    let mut verifier = Verifier::new(reader.header())?;
    reader.by_ref().try_for_each(|entry| verifier.take(&entry?, extensions))?;
    Ok(Verification { ticks: reader.ticks(), whole: reader.is_whole(), difference: verifier.difference })
}

/// [`verify`], an entry at a time, for a tool that does more with each.
#[derive(Clone, Debug)]
pub struct Verifier {
    rig: Rig,
    director: Box<Director>,
    ticks: u64,
    difference: Option<Difference>,
    /// After a difference it runs on to the next checkpoint, and then has no more to learn.
    done: bool,
}

impl Verifier {
    /// Declines a recording from a build whose bits differ.
    pub fn new(header: Header) -> Result<Self, ReplayError> {
        if header != Header::current() {
            return Err(ReplayError::OtherBuild(header));
        }
        Ok(Self { rig: Rig::third_person(), director: Box::default(), ticks: 0, difference: None, done: false })
    }

    /// Takes the next entry.
    pub fn take(&mut self, entry: &Entry, extensions: &dyn Extensions) -> Result<(), ReplayError> {
        let load = |bytes| Director::load(bytes).map_err(ReplayError::Snapshot);
        match entry {
            _ if self.done => {}
            Entry::Rig(bytes) => self.rig = Rig::from_bytes(bytes)?,
            Entry::Restore(_) if self.difference.is_some() => self.done = true,
            Entry::Restore(bytes) => *self.director = load(bytes)?,
            Entry::Checkpoint(bytes) => {
                if let Some(field) = Field::between(&load(bytes)?, &self.director) {
                    self.differ(Mismatch::State).state = Some((self.ticks, field));
                }
                self.done = self.difference.is_some();
            }
            Entry::Tick(tick) => {
                self.ticks += 1;
                if let Some(mismatch) = self.run(tick, extensions) {
                    self.differ(mismatch);
                }
            }
        }
        Ok(())
    }

    /// The first difference so far.
    pub fn difference(&self) -> Option<&Difference> {
        self.difference.as_ref()
    }

    /// The director, which is as the game had it until there is a difference.
    pub fn director(&self) -> &Director {
        &self.director
    }

    fn differ(&mut self, mismatch: Mismatch) -> &mut Difference {
        self.difference.get_or_insert(Difference { tick: self.ticks, mismatch, state: None })
    }

    fn run(&mut self, tick: &Tick, extensions: &dyn Extensions) -> Option<Mismatch> {
        let world = Playback { recorded: &tick.queries, asked: Default::default() };
        let view = self.director.tick_with(&self.rig.fixed(), &tick.input(), &world, extensions);
        let asked = world.asked.into_inner();
        let (recorded, replayed) = (tick.queries.len(), asked.len());
        if let Some(index) = tick.queries.iter().zip(&asked).position(|((recorded, _), asked)| recorded != asked) {
            let field = Field::between(&tick.queries[index].0, &asked[index])?;
            Some(Mismatch::Query { number: index + 1, field })
        } else if recorded != replayed {
            Some(Mismatch::QueryCount { recorded, replayed })
        } else if view != tick.view {
            Field::between(&tick.view, &view).map(Mismatch::View)
        } else {
            (self.director.state_hash() != tick.hash).then_some(Mismatch::State)
        }
    }
}
