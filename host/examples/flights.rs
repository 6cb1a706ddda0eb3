//! Counts the flybys that cut, between random places on a level's floor, with the rooms that `bake` derives.
//!
//! `cargo run --example flights -- castle.glb cellar.obj --scale 0.5`
//!
//! It fails if a frame clips, the eye tunnels, or more flights cut than `--most-cuts`.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, ensure};
use clap::Parser;
use dollygrip::{Camera, View};
use dollygrip_host_lib::files::level::{Level, LoadOptions};
use dollygrip_host_lib::files::rigs;
use dollygrip_host_lib::files::walk::{Columns, Row, Walk};
use dollygrip_host_lib::scoring::{Scorer, Tree};
use dollygrip_host_lib::simulation::rooms::Layout;
use dollygrip_host_lib::simulation::wander::Floor;
use dollygrip_host_lib::simulation::{self, Cues, Settings, Watcher};
use glam::DVec3;

/// From one change of hero to the next, in seconds: more than a flight's `longest`.
const TURN: f64 = 7.0;
/// How far apart the ends of a flight are, in metres.
const LENGTHS: std::ops::RangeInclusive<f64> = 6.0..=30.0;
/// How much of the floor is explored, in metres from its start.
const RADIUS: f64 = 100.0;

#[derive(Parser)]
struct Args {
    /// OBJ, glTF or GLB files
    #[arg(required = true)]
    levels: Vec<PathBuf>,
    /// A rig file, a baked rig or the name of a preset
    #[arg(long, default_value = "squad")]
    rig: PathBuf,
    /// Fly with the rig as it is
    #[arg(long)]
    no_rooms: bool,
    /// How many flights to take with each seed
    #[arg(long, default_value_t = 60)]
    flights: usize,
    /// The same seed gives the same flights
    #[arg(long, default_value = "1", value_delimiter = ',')]
    seeds: Vec<u64>,
    /// How many of a seed's flights may cut
    #[arg(long, default_value_t = 15)]
    most_cuts: usize,
    /// Also list the flights that cut
    #[arg(long)]
    list: bool,
    #[command(flatten)]
    options: LoadOptions,
    #[command(flatten)]
    settings: Settings,
}

/// The time of each cut, and where the eye was before it.
#[derive(Default)]
struct Cuts {
    last: Option<View>,
    found: Vec<(f64, DVec3)>,
}

impl Watcher for Cuts {
    fn tick(&mut self, t: f64, _: &Cues, view: &View, _: &mut Camera) -> Result<()> {
        let before = self.last.replace(view.clone()).filter(|last| last.cuts() != view.cuts());
        self.found.extend(before.map(|last| (t, last.position().into())));
        Ok(())
    }
}

fn main() -> Result<()> {
    let args = Args::parse();
    let (bare, _) = rigs::load(&args.rig, &args.options)?;
    let mut passed = true;
    for path in &args.levels {
        let level = Level::load(path, &args.options)?;
        let rig = if args.no_rooms { bare.clone() } else { Layout::of(&level)?.added_to(&bare)? };
        let triangles = level.still_triangles();
        let floor = Vec::from_iter(Floor::find(Arc::new(Tree::new(&triangles)), &triangles, RADIUS)?.points());
        println!("{}: {} rooms", path.display(), rig.fixed().contents().room.len());
        for &seed in &args.seeds {
            let stops = stops(&floor, args.flights, seed)?;
            let mut watchers = (Scorer::new(&triangles), Cuts::default());
            simulation::run(&level, walk(&stops), &rig, &args.settings, &mut watchers)?;
            let (figures, mut cuts) = (watchers.0.finish(), watchers.1.found);
            let flight = |t: f64| ((t / TURN) as usize).min(args.flights);
            cuts.retain(|(t, _)| *t >= TURN);
            cuts.dedup_by_key(|(t, _)| flight(*t));
            let count = |per_minute: f64| per_minute * TURN * stops.len() as f64 / 60.0;
            println!(
                "  seed {seed}: {} of {} flights cut; {} clipped frames, {} tunnels, {:.0} pops, {:.0} whips",
                cuts.len(),
                args.flights,
                figures.clipped_frames,
                figures.tunnels,
                count(figures.pops_per_min),
                count(figures.whips_per_min),
            );
            for (t, eye) in cuts.iter().filter(|_| args.list) {
                let (from, to) = (stops[flight(*t) - 1].0, stops[flight(*t)].0);
                println!("    flight {} from {from:.1} to {to:.1}: after {:.2} s, at {eye:.1}", flight(*t), t % TURN);
            }
            passed &= cuts.len() <= args.most_cuts && figures.clipped_frames + figures.tunnels == 0;
        }
    }
    ensure!(passed, "a frame clipped, the eye tunnelled, or more than {} flights cut", args.most_cuts);
    Ok(())
}

/// Where each hero stands, and the yaw that they face.
fn stops(floor: &[DVec3], flights: usize, seed: u64) -> Result<Vec<(DVec3, f64)>> {
    let (mut random, mut stops) = (fastrand::Rng::with_seed(seed), Vec::<(DVec3, f64)>::new());
    while stops.len() <= flights {
        let in_range = |feet: &&DVec3| stops.last().is_none_or(|(last, _)| LENGTHS.contains(&last.distance(**feet)));
        let choices = Vec::from_iter(floor.iter().filter(in_range));
        ensure!(!choices.is_empty(), "the floor is too small for a flight of {} m", LENGTHS.start());
        let feet = choices[random.u64(..choices.len() as u64) as usize];
        stops.push((*feet, random.f64() * 360.0));
    }
    Ok(stops)
}

fn walk(stops: &[(DVec3, f64)]) -> Walk {
    let rows = stops.iter().enumerate().flat_map(|(index, &(feet, yaw))| {
        let row = |turns: usize| Row { t: turns as f64 * TURN, feet, facing: Some(yaw), ..Row::default() };
        [Row { command: Some(format!("hero h{index}")), ..row(index) }, row(index + 1)]
    });
    Walk::from_rows("flights", Columns { facing: true, command: true, ..Columns::default() }, Vec::from_iter(rows))
}
