//! Runs a recording's input again in a world, or through another camera.

use std::collections::VecDeque;

use dollygrip_core::input::Snap;
use dollygrip_core::internal::{HEADER_LEN, Hasher};
use dollygrip_core::shots::Extensions;
use dollygrip_core::{Command, Director, Name, View, World};

use super::favour::favouring;
use super::{Entry, ReplayError, Tick};
use crate::Rig;
use crate::words::pour;

/// A rollback of up to so many ticks goes back to the re-run's own past.
const REMEMBERED: usize = 128;

/// Runs a recording's input again in a world, with a director of its own. It takes a recording of any behaviour version.
#[derive(Clone, Debug, Default)]
pub struct Rerun {
    rig: Option<Rig>,
    keeps_rig: bool,
    through: Option<Name>,
    director: Box<Director>,
    /// Its own state at each recorded hash of late.
    past: VecDeque<(u64, Director)>,
    /// Its state is the recorded one, in which other cameras are in play.
    must_snap: bool,
}

impl Rerun {
    /// With `rig` in the place of the recording's own, if there is one. With `through`, it shows that camera alone,
    /// whatever zones, requests and sequences say.
    pub fn new(rig: Option<Rig>, through: Option<Name>) -> Result<Self, ReplayError> {
        let mut rerun = Self { keeps_rig: rig.is_some(), through, ..Self::default() };
        rig.map_or(Ok(()), |rig| rerun.adopt(rig))?;
        Ok(rerun)
    }

    /// Takes the next entry, and gives the view if it is a tick.
    pub fn take(
        &mut self,
        entry: &Entry,
        world: &dyn World,
        extensions: &dyn Extensions,
    ) -> Result<Option<View>, ReplayError> {
        match entry {
            Entry::Rig(bytes) if !self.keeps_rig => self.adopt(Rig::from_bytes(bytes)?)?,
            Entry::Rig(_) | Entry::Checkpoint(_) => {}
            Entry::Restore(snapshot) => self.restore(snapshot),
            Entry::Tick(tick) => return Ok(self.tick(tick, world, extensions)),
        }
        Ok(None)
    }

    /// The rig that it runs.
    pub fn rig(&self) -> Option<&Rig> {
        self.rig.as_ref()
    }

    fn adopt(&mut self, rig: Rig) -> Result<(), ReplayError> {
        self.rig = Some(self.through.map(|camera| favouring(&rig, camera)).transpose()?.unwrap_or(rig));
        Ok(())
    }

    /// A snapshot of another build that this one refuses starts the director afresh.
    fn restore(&mut self, snapshot: &[u8]) {
        let mut hasher = Hasher::default();
        pour(snapshot.get(HEADER_LEN..).unwrap_or_default(), &mut hasher);
        let own = self.past.iter().rfind(|(hash, _)| *hash == hasher.0).map(|(_, director)| director.clone());
        self.must_snap = own.is_none() && self.through.is_some();
        *self.director = own.unwrap_or_else(|| Director::load(snapshot).unwrap_or_default());
    }

    fn tick(&mut self, tick: &Tick, world: &dyn World, extensions: &dyn Extensions) -> Option<View> {
        let selects = |command: &Command| {
            matches!(command, Command::Request(_) | Command::Release(_) | Command::Play(_) | Command::Stop(_))
        };
        let snap = std::mem::take(&mut self.must_snap).then(|| Snap::new().into());
        let kept = tick.commands.iter().copied().filter(|command| self.through.is_none() || !selects(command));
        let commands: Vec<Command> = snap.into_iter().chain(kept).collect();
        let mut input = tick.input();
        input.commands = &commands;
        let view = self.director.tick_with(&self.rig.as_ref()?.fixed(), &input, world, extensions);
        if self.past.len() == REMEMBERED {
            self.past.pop_front();
        }
        self.past.push_back((tick.hash, (*self.director).clone()));
        Some(view)
    }
}
