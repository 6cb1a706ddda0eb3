//! What has been played, tick by tick.

use std::cell::RefCell;
use std::io::Write;

use anyhow::Result;
use dollygrip::core::debug::Spy;
use dollygrip::debug::Mark;
use dollygrip::recording::Entry;
use dollygrip::{Camera, Name, Rig, Space, Warnings};
use glam::DVec3;

use super::play_level::{BODIES, DrawnTarget, PlayLevel};
use dollygrip_host_lib::files::walk::{Columns, Row, Sample, Writer};
use dollygrip_host_lib::scoring::{chest_distance, rates};
use dollygrip_host_lib::simulation::world::{LevelWorld, pose};
use dollygrip_host_lib::simulation::{self, Cues};

/// Half an hour, at 60 Hz.
pub(super) const MOST_TICKS: usize = 108_000;
/// Ticks from one kept camera to the next.
const KEY_EVERY: usize = 30;
/// Where a body waits while nobody needs it.
const PARKED: DVec3 = DVec3::new(0.0, -20_000.0, 0.0);

/// One tick of a take.
#[derive(Clone, Debug, Default)]
pub struct Moment {
    /// What the game did.
    pub sample: Sample,
    /// The same, as the camera took it.
    pub cues: Cues,
    /// Everyone but the hero.
    pub targets: Vec<DrawnTarget>,
    /// The track of the enemy that was locked on to.
    pub locked: Option<usize>,
    /// Where the camera went.
    pub eye: DVec3,
    /// The way that it looked.
    pub forward: DVec3,
    /// From there to the hero's chest.
    pub distance: f64,
    /// Its cuts so far.
    pub cuts: u32,
    /// What it had to drop or work round.
    pub warnings: Warnings,
    /// Each camera's share of the view.
    pub shares: Vec<(Name, f64)>,
    /// The camera before this tick, kept now and then. The ticks between are run again when they are needed.
    pub(super) key: Option<Box<Camera>>,
    /// The snapshots and the new rigs that a recording has just before this tick.
    pub(super) recorded: Vec<Entry>,
}

/// What a take is run in.
pub(super) struct Set<'a> {
    pub level_world: &'a mut LevelWorld,
    pub play_level: &'a PlayLevel,
    /// Whether a recording's own changes of rig are followed. They are not once the rig is another.
    pub follows_rigs: bool,
}

impl Moment {
    /// Runs this tick of a camera that the one before has left, and gives its marks if it is to `draw`.
    pub(super) fn play(&self, camera: &mut Camera, set: &mut Set<'_>, draw: bool) -> Result<Vec<Mark>> {
        for entry in &self.recorded {
            match entry {
                Entry::Rig(bytes) if set.follows_rigs => camera.set_rig(Rig::from_bytes(bytes)?),
                // Another build's snapshot may be refused. The camera then starts afresh, as in `replay`.
                Entry::Restore(bytes) if camera.restore(bytes).is_err() => *camera = Camera::new(camera.rig().clone()),
                _ => {}
            }
        }
        self.cues.change_chunks(camera)?;
        self.place_parts(set.level_world, set.play_level)?;
        let (marks, input) = (RefCell::new(Vec::new()), self.cues.input());
        let mut sink = |mark| marks.borrow_mut().push(Mark::new(mark, &Space::GLTF));
        set.level_world.with(|world| match draw {
            true => camera.update_fixed(&input, &Spy::new(world, &sink), &()),
            false => camera.update_fixed(&input, world, &()),
        })?;
        if draw {
            camera.director().draw(&camera.rig().fixed(), &input, &mut sink);
        }
        Ok(marks.into_inner())
    }

    /// The same for the tick of this number, which also keeps what the plots show, and now and then the camera.
    pub(super) fn play_and_keep(
        &mut self,
        tick: usize,
        camera: &mut Camera,
        set: &mut Set<'_>,
        draw: bool,
    ) -> Result<Vec<Mark>> {
        self.key = tick.is_multiple_of(KEY_EVERY).then(|| Box::new(camera.clone()));
        let (marks, view) = (self.play(camera, set, draw)?, camera.view());
        (self.eye, self.forward, self.cuts) = (view.position().into(), view.forward().into(), view.cuts());
        self.warnings = view.warnings();
        self.distance = chest_distance(&simulation::frame(0.0, &view, 0.0));
        self.shares = camera.director().shares().map(|(name, share)| (name, share.0.to_num())).collect();
        Ok(marks)
    }

    /// Puts the doors and the bodies where they were.
    pub(super) fn place_parts(&self, level_world: &mut LevelWorld, play_level: &PlayLevel) -> Result<()> {
        for &(part, position, yaw) in &self.cues.movers {
            level_world.place(part, pose(position, yaw)?);
        }
        for part in play_level.first_body..play_level.first_body + BODIES {
            let target = self.targets.iter().find(|target| target.body == Some(part));
            level_world.place(part, pose(target.map_or(PARKED, |target| target.feet), 0.0)?);
        }
        Ok(())
    }

    /// Puts them where they are drawn, `alpha` of the way from the tick `before` to this one.
    pub(super) fn place_parts_between(&self, before: &Self, alpha: f64, level_world: &mut LevelWorld) -> Result<()> {
        for to in &self.cues.movers {
            let from = before.cues.movers.iter().find(|from| from.0 == to.0).unwrap_or(to);
            let (part, position, yaw) = simulation::between(from, to, alpha);
            level_world.place(part, pose(position, yaw)?);
        }
        for to in &self.targets {
            let Some(part) = to.body else { continue };
            let from = before.targets.iter().find(|from| from.track == to.track).unwrap_or(to);
            level_world.place(part, pose(from.feet.lerp(to.feet, alpha), 0.0)?);
        }
        Ok(())
    }
}

/// A recording that can be scrubbed, plotted and saved as a walk.
#[derive(Default)]
pub struct Take {
    /// What its samples hold.
    pub columns: Columns,
    /// One for each tick.
    pub moments: Vec<Moment>,
    /// The usual length of one, in seconds.
    pub step: f64,
}

impl Take {
    /// The first tick that ends at or after a time, give or take the rounding of an incident's, or else the last.
    pub fn tick_at(&self, seconds: f64) -> usize {
        self.moments.partition_point(|moment| moment.sample.t < seconds - 0.00051).min(self.moments.len() - 1)
    }

    /// The warnings of this tick and of the three seconds before it, so that one of a single tick can be read.
    pub fn recent_warnings(&self, tick: usize) -> Warnings {
        let recent = self.moments[..=tick].iter().rev().take((3.0 / self.step) as usize);
        recent.fold(Warnings::NONE, |all, moment| all | moment.warnings)
    }

    /// The last tick up to this one that has kept its camera, with that camera.
    pub(super) fn key_before(&self, tick: usize) -> (usize, Camera) {
        let mut keys = self.moments[..=tick].iter().enumerate().rev();
        keys.find_map(|(tick, moment)| Some((tick, *moment.key.clone()?))).expect("the first tick has a key")
    }

    /// Gives a camera from before a tick another rig, with the chunks that were then loaded.
    pub(super) fn change_rig(&self, camera: &mut Camera, tick: usize, rig: &Rig) -> Result<()> {
        if camera.rig().fixed().base_checksum() != rig.fixed().checksum() {
            camera.set_rig(rig.clone());
            let loading = self.moments[..tick].iter().rfind(|moment| moment.cues.changes_chunks());
            loading.map_or(Ok(()), |moment| moment.cues.change_chunks(camera))?;
        }
        Ok(())
    }

    /// At a tick: the metres from the eye to the hero's chest, the eye's acceleration in m/s², and the view's turn in
    /// degrees a second. Like the scores, rates are taken over 1/30 s, and are 0 across a cut.
    pub fn measures(&self, tick: usize) -> [f64; 3] {
        let (now, span) = (&self.moments[tick], 2.0 * self.step);
        let back = |ticks| tick.checked_sub(ticks).map(|it| &self.moments[it]).filter(|then| then.cuts == now.cuts);
        let eyes = back(2).zip(back(4)).map(|(middle, oldest)| [oldest.eye, middle.eye, now.eye]);
        let turn_rate = back(2).map_or(0.0, |then| rates::turn_rate([then.forward, now.forward], span));
        [now.distance, eyes.map_or(0.0, |eyes| rates::acceleration(eyes, span)), turn_rate]
    }

    pub(super) fn write_walk(&self, out: impl Write) -> Result<()> {
        let (mut writer, mut last) = (Writer::new(out, &self.columns)?, None::<Row>);
        for moment in &self.moments {
            let Sample {
                feet,
                stick,
                mouse,
                movement,
                facing,
                tilt,
                grounded,
                state,
                inputs,
                modifiers,
                commands,
                tracks,
                ..
            } = moment.sample.clone();
            let (t, texts) = (moment.sample.t, Vec::from_iter(commands.into_iter().map(|command| command.text)));
            // Two rows with one time make a jump, so that no tick at another rate finds the hero on the way.
            if let Some(last) = last.filter(|_| texts.iter().any(|it| it.starts_with("hero") || it == "snap")) {
                writer.write(&Row { t, mouse: Default::default(), command: None, ..last })?;
            }
            let command = Some(texts.join("; ")).filter(|text| !text.is_empty());
            let row = Row {
                t,
                feet,
                stick,
                mouse,
                movement,
                facing,
                tilt,
                grounded,
                state,
                inputs,
                modifiers,
                command,
                tracks,
                line: 0,
            };
            writer.write(&row)?;
            last = Some(row);
        }
        writer.finish()?;
        Ok(())
    }
}
