//! The session's files: walks and recordings to open, the rig and the take to save, and the level to reload.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::{Session, Set, Source, set};
use crate::game::Game;
use crate::genre::Genre;
use crate::script::Script;
use crate::{Controls, DT, Recording};
use dollygrip_host_lib::files::output;
use dollygrip_host_lib::files::paths::unused_path;
use dollygrip_host_lib::files::walk::Walk;
use dollygrip_host_lib::simulation::Settings;
use dollygrip_host_lib::simulation::world::{Backend, LevelWorld};

/// A walk is read this many seconds past the moment that it opens at, and from there on as it plays.
const READ_AHEAD_S: f64 = 60.0;

impl Session {
    /// Makes a walk the take, at the tick rate and with the field of view of `settings`. See [`Self::open_at`].
    pub fn open_walk(&mut self, walk: Walk, settings: &Settings, at: Option<f64>) -> Result<()> {
        let (name, step) = (walk.name.clone(), 1.0 / settings.tick_hz);
        self.begin(walk.columns.clone(), walk.chunk_files.clone(), step).with_context(|| name.clone())?;
        self.source = Source::Walk(Script::new(walk, step)?.into());
        if let Some(fov) = settings.fov {
            self.camera.set_fov_degrees(Some(fov as f32))?;
        }
        loop {
            self.record(&Controls::default(), false).with_context(|| name.clone())?;
            let from = at.unwrap_or(self.take.moments[0].sample.t);
            if self.moments().1.sample.t > from + READ_AHEAD_S
                || matches!(&self.source, Source::Walk(it) if it.is_over())
            {
                return self.open_at(at);
            }
        }
    }

    /// Makes a recording the take. Its input is run again in this level with this rig, and the result is how many metres
    /// the eye then strays from the recorded one, at the most.
    pub fn open_recording(&mut self, recording: Recording, at: Option<f64>) -> Result<f64> {
        let Recording { rig, columns, moments } = recording;
        let length = moments.last().map_or(0.0, |last| last.sample.t);
        self.begin(columns, Default::default(), if length > 0.0 { length / (moments.len() - 1) as f64 } else { DT })?;
        self.source = Source::Recording(rig.fixed().checksum());
        let mut strayed = 0f64;
        for (tick, mut moment) in moments.into_iter().enumerate() {
            let recorded = moment.eye;
            moment.targets = self.play_level.targets(&self.take.columns, &moment.sample);
            moment.play_and_keep(tick, &mut self.camera, set!(self), false)?;
            strayed = strayed.max(moment.eye.distance(recorded));
            self.take.moments.push(moment);
        }
        self.open_at(at).map(|()| strayed)
    }

    /// Pauses at a time, or with none plays from the start.
    fn open_at(&mut self, at: Option<f64>) -> Result<()> {
        let [first, last] = [0, self.take.moments.len() - 1].map(|tick| self.take.moments[tick].sample.t);
        let time = at.unwrap_or(first);
        let slack = self.take.step.max(DT);
        ensure!(
            (first - slack..=last + slack).contains(&time),
            "--at is {time}, and must be from {first:.3} to {last:.3}"
        );
        self.scrub(self.take.tick_at(time))?;
        self.paused = at.is_some();
        Ok(())
    }

    /// Looks at the level's files, and says whether it has loaded a new export. After an error the old level stays.
    pub fn poll_level(&mut self) -> Result<bool> {
        let Some(play_level) = self.play_level.reloaded()? else { return Ok(false) };
        let (level_world, game) = (LevelWorld::new(&play_level.level, Backend::Mesh)?, Game::new(&play_level)?);
        let has_other_doors = game.columns(Genre::OnFoot) != self.game.columns(Genre::OnFoot);
        let starts_anew = has_other_doors && matches!(self.source, Source::Game);
        if !starts_anew {
            self.cue_reader.move_to(&self.take.columns, &play_level.level)?;
        }
        let old = std::mem::replace(&mut self.play_level, play_level);
        (self.level_world, self.preview) = (level_world, None);
        self.game.move_to(game);
        if starts_anew {
            return self.new_take(false).map(|()| true);
        }
        let parts = &self.play_level.level.parts;
        let new_index = |part: usize| {
            parts.iter().position(|it| it.mover && it.name.to_lowercase() == old.level.parts[part].name.to_lowercase())
        };
        for moment in &mut self.take.moments {
            moment.cues.movers.retain_mut(|mover| new_index(mover.0).map(|index| mover.0 = index).is_some());
            moment.targets = self.play_level.targets(&self.take.columns, &moment.sample);
        }
        self.start_rerun()?;
        if self.paused || !self.is_live() {
            self.show(self.cursor)?;
        }
        Ok(true)
    }

    /// Saves the rig to its file, or to a new one.
    pub fn save_rig(&mut self) -> Result<PathBuf> {
        self.tuning.save(&self.folder)
    }

    /// Saves the take as a new walk file. A rig that has no file is saved too, since the walk may name its cameras,
    /// and so are the scene's chunks.
    pub fn save_walk(&mut self) -> Result<PathBuf> {
        ensure!(!matches!(self.source, Source::Recording(_)), "a recording lacks the names that a walk needs");
        let path = unused_path(&self.folder, "walk", "csv");
        output::write(&path, &[], |out| self.take.write_walk(out))?;
        for (name, text) in self.play_level.chunks().iter().filter(|(name, _)| !self.folder.join(name).exists()) {
            output::write(&self.folder.join(name), &[], |out| Ok(out.write_all(text.as_bytes())?))?;
        }
        if self.tuning.path().is_none() {
            self.save_rig()?;
        }
        Ok(path)
    }
}
