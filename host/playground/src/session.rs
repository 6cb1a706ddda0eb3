//! Runs the game and the camera, records both, and moves about in what was recorded.

use std::cell::RefCell;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use dollygrip::core::debug::Spy;
use dollygrip::debug::Mark;
use dollygrip::{Camera, Space, View};
use glam::DVec2;

use super::game::Game;
use super::genre::Genre;
use super::player::{Action, Controls};
use super::preview::PreviewCamera;
use super::take::{Moment, Take};
use super::{DT, PlayLevel, Tuning};
use dollygrip_host_lib::files::output;
use dollygrip_host_lib::files::paths::unused_path;
use dollygrip_host_lib::files::walk::{ChunkFiles, Playhead};
use dollygrip_host_lib::simulation::CueReader;
use dollygrip_host_lib::simulation::world::{Backend, LevelWorld};

/// Ticks from one kept camera to the next.
const KEY_EVERY: usize = 30;
/// Half an hour.
const MOST_TICKS: usize = 108_000;

/// Everything about the playground but its window.
pub struct Session {
    /// What is played in.
    pub play_level: PlayLevel,
    /// The rig. The next new tick takes any edit.
    pub tuning: Tuning,
    /// Whether time stands still.
    pub paused: bool,
    /// Seconds of play in a second.
    pub speed: f64,
    aspect: f64,
    folder: PathBuf,
    level_world: LevelWorld,
    game: Game,
    /// The scene's walk, while that is played instead of the game.
    script: Option<Playhead>,
    cue_reader: CueReader,
    take: Take,
    /// The tick that is shown. The camera, the world and the marks are as it left them.
    cursor: usize,
    camera: Camera,
    marks: Vec<Mark>,
    preview: Option<PreviewCamera>,
    /// How far into that tick the picture is, 0 to 1.
    alpha: f64,
    /// Movement that no tick has had yet.
    mouse: DVec2,
}

impl Session {
    /// After its first tick. Walks are saved in `folder`, and so is a rig that has no file.
    pub fn new(play_level: PlayLevel, tuning: Tuning, aspect: f64, folder: PathBuf) -> Result<Self> {
        let mut session = Self {
            level_world: LevelWorld::new(&play_level.level, Backend::Mesh)?,
            game: Game::new(&play_level)?,
            cue_reader: CueReader::new(&Default::default(), &play_level.level, aspect)?,
            camera: Camera::new(tuning.rig().clone()),
            play_level,
            tuning,
            paused: false,
            speed: 1.0,
            aspect,
            folder,
            script: None,
            take: Take::default(),
            cursor: 0,
            marks: Vec::new(),
            preview: None,
            alpha: 1.0,
            mouse: DVec2::ZERO,
        };
        session.new_take(false)?;
        Ok(session)
    }

    /// Drops the take and begins another with a new camera: of the scene's own walk, or of play from where it stands.
    pub fn new_take(&mut self, watch: bool) -> Result<()> {
        let walk = self.play_level.scene.as_ref().filter(|_| watch).map(|scene| scene.walk());
        let columns =
            walk.as_ref().map_or_else(|| self.game.columns(Genre::of(self.tuning.rig())), |walk| walk.columns.clone());
        self.script = walk.map(Playhead::new).transpose()?;
        let chunk_files = ChunkFiles::Texts(self.play_level.chunks().into());
        self.cue_reader = CueReader::new(&columns, &self.play_level.level, self.aspect)?.finding(chunk_files);
        self.take = Take { columns, moments: Vec::new() };
        self.game.new_camera();
        (self.camera, self.preview, self.paused) = (Camera::new(self.tuning.rig().clone()), None, false);
        self.record(&Controls::default())
    }

    /// Lets `seconds` of the wall clock pass. Earlier in the take it plays back, and at the end it plays on.
    pub fn advance(&mut self, seconds: f64, controls: &Controls) -> Result<()> {
        if self.paused {
            return Ok(());
        }
        if self.is_live() {
            self.mouse += controls.mouse;
        }
        self.alpha += seconds.min(0.25) * self.speed / DT;
        while self.alpha > 1.0 + 1e-9 {
            self.alpha -= 1.0;
            self.tick(controls).inspect_err(|_| (self.paused, self.alpha) = (true, 1.0))?;
        }
        Ok(())
    }

    /// Pauses, and goes on by one tick.
    pub fn step(&mut self, controls: &Controls) -> Result<()> {
        (self.paused, self.alpha) = (true, 1.0);
        self.tick(controls)
    }

    /// Pauses, and shows a tick of the take.
    pub fn scrub(&mut self, tick: usize) -> Result<()> {
        (self.paused, self.alpha, self.mouse) = (true, 1.0, DVec2::ZERO);
        let tick = tick.min(self.take.moments.len() - 1);
        let key = self.take.moments[..=tick].iter().rposition(|moment| moment.key.is_some()).unwrap_or(0);
        (key..=tick).try_for_each(|each| self.run(each, each == tick))
    }

    /// Runs the whole take again with the rig as it now is.
    pub fn rerun(&mut self) -> Result<()> {
        let cursor = self.cursor;
        self.camera = Camera::new(self.tuning.rig().clone());
        for tick in 0..self.take.moments.len() {
            self.take.moments[tick].key = tick.is_multiple_of(KEY_EVERY).then(|| Box::new(self.camera.clone()));
            self.run(tick, false)?;
        }
        self.scrub(cursor)
    }

    fn tick(&mut self, controls: &Controls) -> Result<()> {
        if self.cursor + 1 < self.take.moments.len() { self.run(self.cursor + 1, true) } else { self.record(controls) }
    }

    fn record(&mut self, controls: &Controls) -> Result<()> {
        let (tick, rig) = (self.take.moments.len(), self.tuning.rig());
        ensure!(tick < MOST_TICKS, "the take is full; save it if you want it, and start a new one");
        let t = tick as f64 * DT;
        let sample = match &mut self.script {
            Some(script) => {
                ensure!(script.end().is_none(), "the scene's walk is over; scrub it, or start a new take");
                script.advance_to(t)?
            }
            None => {
                let controls = Controls { mouse: std::mem::take(&mut self.mouse), ..*controls };
                self.game.step(t, &controls, (tick > 0).then(|| self.camera.view()).as_ref(), &self.tuning)?
            }
        };
        let edited = self.camera.rig().fixed().base_checksum() != rig.fixed().checksum();
        if edited {
            self.camera.set_rig(self.cue_reader.chunks().joined_to(rig)?);
        }
        let cues = self.cue_reader.cues(&sample, DT, self.camera.rig())?;
        let key = (edited || tick.is_multiple_of(KEY_EVERY)).then(|| Box::new(self.camera.clone()));
        let (targets, locked) = (self.play_level.targets(&self.take.columns, &sample), self.game.locked());
        self.take.moments.push(Moment { sample, cues, targets, locked, key, ..Moment::default() });
        self.run(tick, true)
    }

    /// Runs a tick of the take. Unless it has a key, the camera must be as the one before left it.
    fn run(&mut self, tick: usize, draw: bool) -> Result<()> {
        let moment = &mut self.take.moments[tick];
        if let Some(key) = &moment.key {
            self.camera.clone_from(key);
        }
        moment.cues.change_chunks(&mut self.camera)?;
        moment.place_parts(&mut self.level_world, &self.play_level)?;
        let (marks, camera, input) = (RefCell::new(Vec::new()), &mut self.camera, moment.cues.input());
        let mut sink = |mark| marks.borrow_mut().push(Mark::new(mark, &Space::GLTF));
        let view = self.level_world.with(|world| match draw {
            true => camera.update_fixed(&input, &Spy::new(world, &sink), &()),
            false => camera.update_fixed(&input, world, &()),
        })?;
        if draw {
            camera.director().draw(&camera.rig().fixed(), &input, &mut sink);
        }
        (moment.eye, moment.forward, moment.cuts) = (view.position().into(), view.forward().into(), view.cuts());
        moment.distance =
            dollygrip_host_lib::scoring::chest_distance(&dollygrip_host_lib::simulation::frame(0.0, &view, 0.0));
        moment.shares = camera.director().shares().map(|(name, share)| (name, share.0.to_num())).collect();
        (self.cursor, self.marks) = (tick, marks.into_inner());
        Ok(())
    }

    /// Does something in the next tick. The error says why not, or why the camera will not show it.
    pub fn act(&mut self, action: &Action) -> Result<()> {
        ensure!(self.script.is_none(), "this is the scene's own walk; start a new take to play");
        ensure!(self.is_live(), "this is a recording; End goes back to play");
        self.game.act(action, &self.camera.view(), &self.tuning)
    }

    /// What the player sees.
    pub fn view(&mut self) -> Result<View> {
        let mut camera = self.camera.clone();
        camera.add_mouse(self.mouse)?;
        self.sample(&camera)
    }

    /// A camera's view among the doors and bodies as they are drawn. The world is left as the tick had it.
    fn sample(&mut self, camera: &Camera) -> Result<View> {
        let (before, now) = (&self.take.moments[self.cursor.saturating_sub(1)], &self.take.moments[self.cursor]);
        now.place_parts_between(before, self.alpha, &mut self.level_world)?;
        let view = self.level_world.with(|world| camera.sample_as_drawn(self.alpha, world));
        now.place_parts(&mut self.level_world, &self.play_level)?;
        Ok(view?)
    }

    /// What one of the rig's cameras would show if it won. It changes nothing that is recorded.
    pub fn view_from(&mut self, camera: &str) -> Result<View> {
        let mut preview = match self.preview.take().filter(|it| it.name == camera) {
            Some(preview) => preview,
            None => PreviewCamera::new(camera, self.tuning.rig())?,
        };
        if self.tuning.take_edited() {
            preview.adopt(self.tuning.rig())?;
        }
        preview.catch_up(self.cursor, &self.take, &mut self.level_world, &self.play_level)?;
        let view = self.sample(&preview.camera);
        self.preview = Some(preview);
        view
    }

    /// Saves the rig to its file, or to a new one.
    pub fn save_rig(&mut self) -> Result<PathBuf> {
        self.tuning.save(&self.folder)
    }

    /// Saves the take as a new walk file. A rig that has no file is saved too, since the walk may name its cameras,
    /// and so are the scene's chunks.
    pub fn save_walk(&mut self) -> Result<PathBuf> {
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

    /// Whether the player is in control: the end of the take is shown, and it is not the scene's walk.
    pub fn is_live(&self) -> bool {
        self.script.is_none() && self.cursor + 1 == self.take.moments.len()
    }

    /// All that has been played.
    pub fn take(&self) -> &Take {
        &self.take
    }

    /// The tick that is shown.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// The tick before that and the tick itself, and how far the picture is from one to the other.
    pub fn moments(&self) -> (&Moment, &Moment, f64) {
        (&self.take.moments[self.cursor.saturating_sub(1)], &self.take.moments[self.cursor], self.alpha)
    }

    /// The camera after that tick.
    pub fn camera(&self) -> &Camera {
        &self.camera
    }

    /// What it drew.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }
}
