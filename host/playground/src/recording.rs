//! Reads a recording as the moments of a take.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use dollygrip::recording::{Entry, Reader, Tick};
use dollygrip::{Name, Rig, Space, View};
use glam::DVec3;

use super::take::{MOST_TICKS, Moment};
use dollygrip_host_lib::files::walk::{Columns, Sample, Track, TrackPoint};
use dollygrip_host_lib::layout::place;
use dollygrip_host_lib::simulation::Cues;
use dollygrip_host_lib::yaw;

/// What a game, an audit or the fuzzer recorded. Its times start at 0.
pub struct Recording {
    /// The rig that it starts with.
    pub rig: Rig,
    pub(super) columns: Columns,
    /// Each has the eye where it was recorded.
    pub(super) moments: Vec<Moment>,
}

impl Recording {
    /// Reads as much of it as a take holds.
    pub fn open(path: &Path) -> Result<Self> {
        Self::read(path).with_context(|| path.display().to_string())
    }

    fn read(path: &Path) -> Result<Self> {
        let (mut rig, mut names, mut moments, mut entries) = (None, Vec::new(), Vec::<Moment>::new(), Vec::new());
        for entry in Reader::open(BufReader::new(File::open(path)?))? {
            match entry? {
                Entry::Tick(_) if moments.len() == MOST_TICKS => break,
                Entry::Tick(tick) => {
                    let dt = tick.reading.dt.seconds().to_number().0.to_num::<f64>();
                    let t = moments.last().map_or(0.0, |last| last.sample.t + dt);
                    moments.push(Moment { recorded: std::mem::take(&mut entries), ..moment(&tick, t, &mut names) });
                }
                Entry::Rig(bytes) if rig.is_none() => rig = Some(Rig::from_bytes(&bytes)?),
                Entry::Checkpoint(_) => {}
                other => entries.push(other),
            }
        }
        ensure!(!moments.is_empty(), "the recording has no ticks");
        // A recording has only the hashes of the targets' names.
        let track =
            |number| Track { kind: "target".into(), name: format!("target {number}"), fields: vec!["weight".into()] };
        let columns = Columns { tracks: (1..=names.len()).map(track).collect(), ..Columns::default() };
        Ok(Self { rig: rig.context("the recording has no rig")?, columns, moments })
    }

    /// Where the hero is at first.
    pub fn start(&self) -> DVec3 {
        self.moments[0].sample.feet
    }

    /// The width over the height of the screen that it was made for.
    pub fn aspect(&self) -> Option<f64> {
        self.moments[0].cues.input().reading.aspect.map(|aspect| aspect.0.to_num())
    }
}

/// `names` lists the targets that have been seen so far, each of which has a track.
fn moment(tick: &Tick, t: f64, names: &mut Vec<Name>) -> Moment {
    for target in &tick.targets {
        if !names.contains(&target.name) {
            names.push(target.name);
        }
    }
    let point = |name: &Name| {
        let target = tick.targets.iter().find(|target| target.name == *name)?;
        Some(TrackPoint { position: place(target.position), fields: vec![Some(target.weight.0.to_num())] })
    };
    let hero = tick.reading.hero;
    let facing = hero.facing.map(|way| yaw::of([way.x, way.y, way.z].map(|part| part.0.to_num::<f64>()).into()));
    let sample =
        Sample { t, feet: place(hero.feet), facing, tracks: names.iter().map(point).collect(), ..Sample::default() };
    let eye = View::new(tick.view.clone(), Space::GLTF).position().into();
    Moment { sample, cues: Cues::of(&tick.input()), eye, ..Moment::default() }
}
