//! Shows the take with the rig as it now is.
//!
//! A long take cannot be run again for each frame of a drag. So the tick that is shown gets a short run-up at once, and
//! the whole take is run again a little in each frame after that.

use anyhow::Result;
use dollygrip::Camera;

use super::{Session, Set, Source, set};

/// Ticks in which a camera that has been given the new rig blends to it and settles.
const RUN_UP: usize = 240;
const TICKS_A_FRAME: usize = 300;

/// The take, as far as it has been run again. The keys and the plots from `next` on are of an earlier rig or level.
pub(super) struct Rerun {
    next: usize,
    camera: Camera,
}

impl Session {
    /// Takes up any change of the rig. In live play the camera blends to it, as a game's would.
    pub(super) fn notice_edit(&mut self) -> Result<()> {
        let rig = self.tuning.rig().clone();
        if std::mem::replace(&mut self.rig, rig.fixed().checksum()) == self.rig {
            return Ok(());
        }
        self.start_rerun()?;
        if self.is_playing_live() {
            self.preview.iter_mut().try_for_each(|preview| preview.adopt(&rig)).unwrap_or_else(|_| self.preview = None);
            return self.take.change_rig(&mut self.camera, self.cursor + 1, &rig);
        }
        self.preview = None;
        self.show(self.cursor)
    }

    fn is_playing_live(&self) -> bool {
        self.is_live() && !self.paused
    }

    pub(super) fn start_rerun(&mut self) -> Result<()> {
        let (_, mut camera) = self.take.key_before(0);
        self.take.change_rig(&mut camera, 0, self.tuning.rig())?;
        self.take.moments[0].key = Some(Box::new(camera.clone()));
        self.rerun = Some(Rerun { next: 0, camera });
        Ok(())
    }

    /// Whether the plots, and perhaps the view, are still catching up with an edit.
    pub fn is_rerunning(&self) -> bool {
        self.rerun.is_some() && !self.is_playing_live()
    }

    /// It waits during live play, where its result would move the view under the player's hand.
    pub(super) fn rerun_a_little(&mut self) -> Result<()> {
        let waits = self.is_playing_live();
        let Some(Rerun { next, mut camera }) = self.rerun.take_if(|_| !waits) else { return Ok(()) };
        let end = self.take.moments.len().min(next + TICKS_A_FRAME);
        for tick in next..end {
            self.take.moments[tick].play_and_keep(tick, &mut camera, set!(self), false)?;
        }
        self.rerun = (end < self.take.moments.len()).then_some(Rerun { next: end, camera });
        match (next..end).contains(&self.cursor) {
            true => self.show(self.cursor),
            false => self.take.moments[self.cursor].place_parts(&mut self.level_world, &self.play_level),
        }
    }

    /// Runs up to a tick from a camera that was kept.
    pub(super) fn show(&mut self, tick: usize) -> Result<()> {
        let (mut from, mut camera) = self.take.key_before(tick);
        if self.rerun.as_ref().is_some_and(|rerun| from >= rerun.next) {
            (from, camera) = self.take.key_before(tick.saturating_sub(RUN_UP));
            self.take.change_rig(&mut camera, from, self.tuning.rig())?;
        }
        for each in from..=tick {
            self.marks = self.take.moments[each].play(&mut camera, set!(self), each == tick)?;
        }
        (self.camera, self.cursor) = (camera, tick);
        Ok(())
    }
}
