//! What has been played, tick by tick.

use std::io::Write;

use anyhow::Result;
use dollygrip::{Camera, Name};
use glam::DVec3;

use super::DT;
use super::play_level::{BODIES, DrawnTarget, PlayLevel};
use dollygrip_host_lib::files::walk::{Columns, Row, Sample, Writer};
use dollygrip_host_lib::scoring::rates;
use dollygrip_host_lib::simulation::world::{LevelWorld, pose};
use dollygrip_host_lib::simulation::{self, Cues};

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
    /// Each camera's share of the view.
    pub shares: Vec<(Name, f64)>,
    /// The camera before this tick, kept now and then. The ticks between are run again when they are needed.
    pub(super) key: Option<Box<Camera>>,
}

impl Moment {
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
}

impl Take {
    /// At a tick: the metres from the eye to the hero's chest, the eye's acceleration in m/s², and the view's turn in
    /// degrees a second. Like the scores, rates are taken over 1/30 s, and are 0 across a cut.
    pub fn measures(&self, tick: usize) -> [f64; 3] {
        let (now, span) = (&self.moments[tick], 2.0 * DT);
        let back = |ticks| tick.checked_sub(ticks).map(|it| &self.moments[it]).filter(|then| then.cuts == now.cuts);
        let eyes = back(2).zip(back(4)).map(|(middle, oldest)| [oldest.eye, middle.eye, now.eye]);
        let turn_rate = back(2).map_or(0.0, |then| rates::turn_rate([then.forward, now.forward], span));
        [now.distance, eyes.map_or(0.0, |eyes| rates::acceleration(eyes, span)), turn_rate]
    }

    pub(super) fn write_walk(&self, out: impl Write) -> Result<()> {
        let (mut writer, mut last) = (Writer::new(out, &self.columns)?, None::<Row>);
        for (tick, moment) in self.moments.iter().enumerate() {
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
            let (t, texts) = (tick as f64 * DT, Vec::from_iter(commands.into_iter().map(|command| command.text)));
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
