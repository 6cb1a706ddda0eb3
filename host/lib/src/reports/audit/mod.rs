//! Audits: many generated walks through a level, and the places where the camera had trouble.

mod page;
mod places;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io::Write;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use dollygrip::recording::Recorder;
use dollygrip::{Camera, Rig, View};
use glam::DVec3;
use rayon::prelude::*;
use thread_local::ThreadLocal;

pub use self::page::page;
pub use self::places::Place;
use crate::files::level::{Level, Triangle};
use crate::files::walk::Walk;
use crate::reports::{Findings, TroubleFinder};
use crate::scoring::{Frame, Scorer, Tree, Trouble};
use crate::simulation::fight::lock_on_camera;
use crate::simulation::wander::{Body, Floor, Wanderer, with_enemies};
use crate::simulation::world::{LevelWorld, float};
use crate::simulation::{self, Cues, Settings, Tally, Watcher};

/// A place's recording starts this long before its worst trouble, and goes on this long after it.
const RUN_UP_S: f64 = 5.0;
const RUN_OUT_S: f64 = 2.0;
/// For the map, the hero's place is kept this often, for this long, in up to so many walks.
const TRAIL_STEP_S: f64 = 0.2;
const TRAIL_S: f64 = 600.0;
const TRAILS: usize = 100;

/// Which walks an audit takes, and what it counts.
#[derive(Clone, Debug, clap::Args)]
#[group(skip)]
pub struct AuditOptions {
    /// Where to explore the floor from, in metres after --scale [default: found]
    #[arg(long, value_name = "X,Y,Z", value_parser = point, allow_hyphen_values = true)]
    pub spawn: Option<DVec3>,
    /// How far from the start to explore, in metres
    #[arg(long, default_value_t = 100.0, value_name = "M")]
    pub radius: f64,
    /// How many walks to take
    #[arg(long, default_value_t = 40, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000))]
    pub walks: u32,
    /// How long each lasts
    #[arg(long, default_value_t = 30.0, value_name = "S")]
    pub seconds: f64,
    /// The same seed gives the same walks
    #[arg(long, default_value_t = 1, value_name = "N")]
    pub seed: u32,
    /// Add wild stick and mouse input, hitches, snaps and warps, and leave out the cuts, pops and whips that they cause
    #[arg(long)]
    pub rough: bool,
    /// Stage fights: this many enemies keep appearing near the hero, circle, close in and die
    #[arg(long, default_value_t = 0, value_name = "N", value_parser = clap::value_parser!(u8).range(..=8))]
    pub enemies: u8,
    /// Kinds of trouble to leave out
    #[arg(long, value_enum, value_name = "KINDS", value_delimiter = ',')]
    pub ignore: Vec<Trouble>,
}

impl AuditOptions {
    fn counts(&self, trouble: Trouble) -> bool {
        let provoked = self.rough && matches!(trouble, Trouble::Cut | Trouble::Pop | Trouble::Whip);
        !provoked && !self.ignore.contains(&trouble)
    }
}

pub fn point(text: &str) -> Result<DVec3> {
    let numbers: Option<Vec<f64>> = text.split(',').map(|part| part.trim().parse().ok()).collect();
    let point = numbers.and_then(|numbers| <[f64; 3]>::try_from(numbers).ok());
    let point = point.filter(|point| point.iter().all(|value| value.abs() <= 1e7));
    point.map(DVec3::from).context("a point is three numbers of metres, such as 4,0,-2.5")
}

/// An audit that is ready to run.
pub struct Audit<'a> {
    level: &'a Level,
    rig: &'a Rig,
    settings: &'a Settings,
    options: &'a AuditOptions,
    /// Where the walks go.
    pub floor: Arc<Floor>,
}

/// What happened on one walk.
pub struct WalkResult {
    /// Its figures, and the findings that count.
    pub findings: Findings,
    /// What its ticks cost.
    pub tally: Tally,
    trail: Vec<DVec3>,
}

/// What an audit found.
pub struct Outcome {
    /// In order.
    pub walks: Vec<WalkResult>,
    /// Worst first.
    pub places: Vec<Place>,
    /// How often each trouble arose.
    pub counts: BTreeMap<Trouble, usize>,
}

struct Trail(Vec<DVec3>);

impl Watcher for Trail {
    fn frame(&mut self, frame: &Frame, _: &View, _: &[Triangle]) -> Result<()> {
        if (self.0.len() as f64 * TRAIL_STEP_S..TRAIL_S).contains(&frame.t) {
            self.0.push(frame.hero);
        }
        Ok(())
    }
}

/// Holds the time at which the last tick ended.
struct LastTickTime<'a>(&'a Cell<f64>);

impl Watcher for LastTickTime<'_> {
    fn tick(&mut self, t: f64, _: &Cues, _: &View, _: &mut Camera) -> Result<()> {
        self.0.set(t);
        Ok(())
    }
}

impl<'a> Audit<'a> {
    /// Finds the floor. Movers stay at rest, and block the hero as they do the camera.
    pub fn new(level: &'a Level, rig: &'a Rig, settings: &'a Settings, options: &'a AuditOptions) -> Result<Self> {
        for (flag, value, most) in [("radius", options.radius, 300.0), ("seconds", options.seconds, 3600.0)] {
            ensure!((1.0..=most).contains(&value), "--{flag} is {value}, and must be from 1 to {most}");
        }
        settings.check()?;
        let floor = floor_of(level, rig, options.spawn, options.radius)?;
        Ok(Self { level, rig, settings, options, floor: Arc::new(floor) })
    }

    /// The first walk sets out from the start, and the others from anywhere. Every second one is played with a mouse.
    fn walk(&self, walk: usize, seconds: f64) -> Walk {
        let set_out = if walk == 0 { Wanderer::from_start } else { Wanderer::new };
        let seed = u64::from(self.options.seed) << 32 | walk as u64;
        let wanderer = set_out(self.floor.clone(), seed);
        let walk = if self.options.rough { wanderer.rough_walk(seconds) } else { wanderer.walk(seconds) };
        with_enemies(walk, self.floor.clone(), self.options.enemies, lock_on_camera(self.rig), seed)
    }

    /// Takes the walks on all cores, and calls `done` after each. The outcome is the same for any number of cores.
    pub fn run(&self, done: impl Fn() + Sync) -> Result<Outcome> {
        let still = Arc::new(Tree::new(&self.level.still_triangles()));
        let run_walk = |level_world: &mut LevelWorld, index: usize| {
            let walk = self.walk(index, self.options.seconds);
            let mut watchers =
                (TroubleFinder::new(Scorer::sharing(still.clone())), (index < TRAILS).then(|| Trail(vec![])));
            let tally = simulation::run_on(
                level_world,
                self.level,
                walk,
                self.rig,
                self.settings,
                &mut watchers,
                simulation::update,
            )?;
            let mut findings = watchers.0.finish();
            findings.list.retain(|found| places::weight(found) > 0.0 && self.options.counts(found.trouble));
            done();
            Ok(WalkResult { findings, tally, trail: watchers.1.map(|trail| trail.0).unwrap_or_default() })
        };
        let walks = self.on_all_cores(self.options.walks as usize, run_walk)?;
        let all = || walks.iter().enumerate().flat_map(|(n, walk)| walk.findings.list.iter().map(move |one| (n, one)));
        let mut counts = BTreeMap::new();
        all().for_each(|(_, finding)| *counts.entry(finding.trouble).or_default() += 1);
        Ok(Outcome { places: places::gather(all()), counts, walks })
    }

    /// The walk on which a place was worst, from its beginning until just after that. Running it repeats the trouble.
    pub fn walk_to(&self, place: &Place) -> Walk {
        let end = place.worst.start_s + place.worst.duration_s + RUN_OUT_S;
        self.walk(place.walk, end.min(self.options.seconds))
    }

    /// Records the seconds round each place's worst trouble, and gives the recordings' bytes.
    pub fn record(&self, places: &[Place]) -> Result<Vec<Vec<u8>>> {
        let record = |level_world: &mut LevelWorld, index: usize| {
            let place = &places[index];
            let (mut recorder, now) = (None, Cell::new(0.0));
            let walk = self.walk_to(place);
            simulation::run_on(
                level_world,
                self.level,
                walk,
                self.rig,
                self.settings,
                &mut LastTickTime(&now),
                |camera, input, world| {
                    if now.get() < place.worst.start_s - RUN_UP_S {
                        return simulation::update(camera, input, world);
                    }
                    let recorder = recorder.get_or_insert_with(|| Recorder::start(camera, Vec::new()));
                    recorder.update_fixed(camera, input, world, &())
                },
            )?;
            Ok(recorder.context("the walk ended before its trouble")?.finish()?)
        };
        self.on_all_cores(places.len(), record)
    }

    /// The results of jobs `0..count`, in order. Baking a large level is slow, so a thread's jobs share one world.
    fn on_all_cores<T: Send>(
        &self,
        count: usize,
        job: impl Fn(&mut LevelWorld, usize) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        let baked = ThreadLocal::new();
        let bake = || LevelWorld::new(self.level, self.settings.backend).map(RefCell::new);
        (0..count).into_par_iter().map(|index| job(&mut baked.get_or_try(bake)?.borrow_mut(), index)).collect()
    }

    /// Writes [`walk_to`](Self::walk_to) as CSV.
    pub fn write_walk(&self, place: &Place, out: impl Write) -> Result<()> {
        let mut walk = self.walk_to(place);
        let mut writer = crate::files::walk::Writer::new(out, &walk.columns)?;
        walk.rows.try_for_each(|row| anyhow::Ok(writer.write(&row?)?))?;
        writer.finish()?;
        Ok(())
    }
}

/// The name, without an extension, of the files of the place with this index.
pub fn file_stem(index: usize) -> String {
    format!("place-{}", index + 1)
}

/// The floor that this rig's hero can walk on, within `radius` metres of `spawn` or of a start that is found.
pub fn floor_of(level: &Level, rig: &Rig, spawn: Option<DVec3>, radius: f64) -> Result<Floor> {
    let triangles: Vec<Triangle> = level.triangles().copied().collect();
    let tree = Arc::new(Tree::new(&triangles));
    let floor = match spawn {
        Some(spawn) => Floor::from_spawn(tree, spawn, radius).context("--spawn")?,
        None => Floor::find(tree, &triangles, radius)?,
    };
    let hero = rig.fixed().contents().hero;
    let [pivot_height, clearance] = [hero.pivot_height, hero.clearance].map(|it| float(it.to_number().to_bits()));
    let floor = floor.for_body(Body::around(pivot_height, clearance), radius)?;
    let (area, start) = (floor.area(), crate::reports::html::coordinates(floor.start()));
    ensure!(area >= 1.0, "only {area:.1} m² can be walked from {start}; check --scale and --z-up, or give --spawn");
    Ok(floor)
}
