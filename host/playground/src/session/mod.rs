//! Runs the game and the camera, records both, and moves about in what was recorded.

mod files;
mod rerun;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use dollygrip::debug::Mark;
use dollygrip::{Camera, View};
use glam::{DVec2, DVec3};

use self::rerun::Rerun;
use super::game::Game;
use super::genre::Genre;
use super::player::{Action, Controls};
use super::preview::PreviewCamera;
use super::script::Script;
use super::take::{MOST_TICKS, Moment, Set, Take};
use super::{DT, PlayLevel, Tuning};
use dollygrip_host_lib::files::walk::{ChunkFiles, Columns};
use dollygrip_host_lib::layout::{self, Lens, Placed, Stage};
use dollygrip_host_lib::simulation::CueReader;
use dollygrip_host_lib::simulation::world::{Backend, LevelWorld};

/// Where the take's ticks come from.
enum Source {
    Game,
    Walk(Box<Script>),
    /// With the checksum of the rig that it starts with.
    Recording(u32),
}

/// Everything about the playground but its window.
pub struct Session {
    /// What is played in.
    pub play_level: PlayLevel,
    /// The rig. The whole take is shown with it as it now is.
    pub tuning: Tuning,
    /// Whether time stands still.
    pub paused: bool,
    /// Seconds of play in a second.
    pub speed: f64,
    aspect: f64,
    folder: PathBuf,
    level_world: LevelWorld,
    game: Game,
    source: Source,
    cue_reader: CueReader,
    take: Take,
    /// The checksum of the last rig that was noticed, and the work of running the take with it, until that is done.
    rig: u32,
    rerun: Option<Rerun>,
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

/// The session's [`Set`]. A method would borrow its take and its camera too.
macro_rules! set {
    ($session:ident) => {
        &mut Set {
            follows_rigs: matches!($session.source, Source::Recording(rig) if rig == $session.rig),
            level_world: &mut $session.level_world,
            play_level: &$session.play_level,
        }
    };
}
use set;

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
            source: Source::Game,
            take: Take::default(),
            rig: 0,
            rerun: None,
            cursor: 0,
            marks: Vec::new(),
            preview: None,
            alpha: 1.0,
            mouse: DVec2::ZERO,
        };
        session.new_take(false)?;
        Ok(session)
    }

    /// Drops the take and begins another with a new camera: of the scene's own walk, or of play from where the hero is.
    pub fn new_take(&mut self, watch: bool) -> Result<()> {
        let chunk_files = ChunkFiles::Texts(self.play_level.chunks().into());
        match self.play_level.scene.as_ref().filter(|_| watch).map(|scene| scene.walk()) {
            Some(walk) => {
                self.begin(walk.columns.clone(), chunk_files, DT)?;
                self.source = Source::Walk(Script::new(walk, DT)?.into());
            }
            None => {
                if !matches!(self.source, Source::Game) {
                    self.game.put_hero(self.moments().1.sample.feet);
                }
                self.begin(self.game.columns(Genre::of(self.tuning.rig())), chunk_files, DT)?;
                self.source = Source::Game;
                self.game.new_camera();
            }
        }
        self.record(&Controls::default(), true)
    }

    /// Empties the take. It must be given its first tick next.
    fn begin(&mut self, columns: Columns, chunk_files: ChunkFiles, step: f64) -> Result<()> {
        self.cue_reader = CueReader::new(&columns, &self.play_level.level, self.aspect)?.finding(chunk_files);
        self.take = Take { columns, moments: Vec::new(), step };
        (self.rig, self.rerun) = (self.tuning.rig().fixed().checksum(), None);
        (self.camera, self.preview, self.paused) = (Camera::new(self.tuning.rig().clone()), None, false);
        Ok(())
    }

    /// Lets `seconds` of the wall clock pass. Earlier in the take it plays back, and at the end it plays on.
    pub fn advance(&mut self, seconds: f64, controls: &Controls) -> Result<()> {
        self.notice_edit()?;
        self.rerun_a_little()?;
        if self.paused {
            return Ok(());
        }
        if self.is_live() {
            self.mouse += controls.mouse;
        }
        self.alpha += seconds.min(0.25) * self.speed / self.take.step;
        while self.alpha > 1.0 + 1e-9 {
            self.alpha -= 1.0;
            self.tick(controls).inspect_err(|_| (self.paused, self.alpha) = (true, 1.0))?;
        }
        Ok(())
    }

    /// Pauses, and goes on by one tick.
    pub fn step(&mut self, controls: &Controls) -> Result<()> {
        (self.paused, self.alpha) = (true, 1.0);
        self.notice_edit()?;
        self.tick(controls)
    }

    /// Pauses, and shows a tick of the take.
    pub fn scrub(&mut self, tick: usize) -> Result<()> {
        (self.paused, self.alpha, self.mouse) = (true, 1.0, DVec2::ZERO);
        self.notice_edit()?;
        self.show(tick.min(self.take.moments.len() - 1))
    }

    fn tick(&mut self, controls: &Controls) -> Result<()> {
        let Some(next) = self.take.moments.get(self.cursor + 1) else { return self.record(controls, true) };
        (self.marks, self.cursor) = (next.play(&mut self.camera, set!(self), true)?, self.cursor + 1);
        Ok(())
    }

    /// Adds a tick to the take, whose end must be shown.
    fn record(&mut self, controls: &Controls, draw: bool) -> Result<()> {
        let tick = self.take.moments.len();
        let (sample, dt) = match &mut self.source {
            Source::Recording(_) => anyhow::bail!("the recording is over; scrub it, or start a new take"),
            Source::Walk(script) => {
                ensure!(!script.is_over(), "the walk is over; scrub it, or start a new take");
                script.next(self.take.moments.last().map_or(0.0, |last| last.cues.hitch))?
            }
            Source::Game => {
                ensure!(tick < MOST_TICKS, "the take is full; save it if you want it, and start a new one");
                let controls = Controls { mouse: std::mem::take(&mut self.mouse), ..*controls };
                let view = (tick > 0).then(|| self.camera.view());
                (self.game.step(tick as f64 * DT, &controls, view.as_ref(), &self.tuning)?, DT)
            }
        };
        let cues = self.cue_reader.cues(&sample, dt, self.camera.rig())?;
        let (targets, locked) = (self.play_level.targets(&self.take.columns, &sample), self.game.locked());
        let mut moment = Moment { sample, cues, targets, locked, ..Moment::default() };
        self.marks = moment.play_and_keep(tick, &mut self.camera, set!(self), draw)?;
        self.take.moments.push(moment);
        if tick >= MOST_TICKS {
            // A walk can be opened again, so a long one only forgets its start. Half of a take is a whole number of keys.
            self.take.moments.drain(..MOST_TICKS / 2);
            self.start_rerun()?;
        }
        self.cursor = self.take.moments.len() - 1;
        Ok(())
    }

    /// Does something in the next tick. The error says why not, or why the camera will not show it.
    pub fn act(&mut self, action: &Action) -> Result<()> {
        ensure!(matches!(self.source, Source::Game), "this is a walk or a recording; start a new take to play");
        ensure!(self.is_live(), "this is played back; End goes back to play");
        self.game.act(action, &self.camera.view(), &self.tuning)
    }

    /// Gives the player control: at the end of the take, or in a new one if that was not theirs.
    pub fn go_live(&mut self) -> Result<()> {
        if matches!(self.source, Source::Game) { self.scrub(usize::MAX) } else { self.new_take(false) }
    }

    /// What the player sees.
    pub fn view(&mut self) -> Result<View> {
        self.notice_edit()?;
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
        self.notice_edit()?;
        let mut preview = match self.preview.take().filter(|it| it.name == camera) {
            Some(preview) => preview,
            None => PreviewCamera::new(camera, self.tuning.rig())?,
        };
        preview.catch_up(self.cursor, &self.take, &mut self.level_world, &self.play_level)?;
        let view = self.sample(&preview.camera);
        self.preview = Some(preview);
        view
    }

    /// What the camera of this index shows of a hero who stands at `feet`. A keyed camera is at `time`.
    pub fn view_of(&self, camera: usize, feet: DVec3, time: f64) -> Result<Lens> {
        let (rig, aspect) = (self.tuning.rig(), self.aspect);
        let camera = rig.fixed().item(rig.fixed().contents().camera, camera).context("the rig has no such camera")?;
        self.level_world
            .with(|world| Stage { rig, hero: feet, facing: self.facing(), aspect, world }.view(&camera, time))
    }

    /// Everything that the rig places. Cameras that have no place and no zone are shown on a hero at `feet`.
    pub fn layout(&self, feet: DVec3) -> Vec<Placed> {
        self.level_world
            .with(|world| layout::layout(self.tuning.rig(), Some([feet, self.facing()]), self.aspect, world))
    }

    fn facing(&self) -> DVec3 {
        self.moments().1.sample.orientation() * DVec3::NEG_Z
    }

    /// Whether the player is in control: the end of the take is shown, and it is no walk or recording.
    pub fn is_live(&self) -> bool {
        matches!(self.source, Source::Game) && self.cursor + 1 == self.take.moments.len()
    }

    /// The width over the height of the game's screen.
    pub fn aspect(&self) -> f64 {
        self.aspect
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
