//! Fuzzes one rig on all cores, and shrinks what it finds.

mod story;
mod warnings;

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::Result;
use dollygrip::check::{Finding, Fuzzer, Reach, Rule, Step};
use dollygrip::collision::OwnedMesh;
use dollygrip::core::math::{Dt, Point, Real, Vec3};
use dollygrip::core::select::Zone;
use dollygrip::{Name, OpenSpace, Rig, Space, World};
use glam::DVec3;
use rayon::prelude::*;

use super::audit::floor_of;
use crate::files::level::Level;
use crate::simulation::world;

/// A run is ten seconds at 60 Hz, which is the rate at which `run` plays a saved walk.
pub const RATE: u32 = 60;
const TICKS: u32 = 600;
/// How far from the start the floor is explored, in metres.
const RADIUS: f64 = 100.0;
/// In a level the hero is put at about this many places in each zone, and as many anywhere.
const PLACES: usize = 200;

/// A rig, the world that it is fuzzed in, and a seed.
pub struct Fuzz<'a> {
    rig: &'a Rig,
    fuzzer: Fuzzer,
    mesh: Option<OwnedMesh>,
    /// The text of each player state that is tried.
    states: BTreeMap<Name, String>,
    seed: u32,
}

/// What some runs have come to.
#[derive(Default)]
pub struct Outcome {
    pub runs: u32,
    pub reach: Reach,
    /// For each rule that was broken, the first run that broke it and how many did.
    broken: BTreeMap<Rule, (u32, u32)>,
}

/// The first run that broke a rule, shrunk.
pub struct Case {
    pub finding: Finding,
    pub steps: Vec<Step>,
    /// How many runs broke that rule.
    pub runs: u32,
}

impl<'a> Fuzz<'a> {
    /// A baked rig keeps only hashes of its player states, so their names are looked for in `source`, its text.
    pub fn new(rig: &'a Rig, source: &str, level: Option<(&Level, Option<DVec3>)>, seed: u32) -> Result<Self> {
        let texts = source.split(['"', '\'']).chain(["other"]);
        let states = BTreeMap::from_iter(texts.map(|text| (Name::of(text), text.to_owned())));
        let mut fuzzer = Fuzzer::new(rig.clone())
            .ticking(Dt::from_hz(RATE))
            .lasting(TICKS)
            .keeping_states(|state| states.contains_key(&state));
        if let Some((level, spawn)) = level {
            fuzzer = fuzzer.at_places(places(level, rig, spawn)?);
        }
        Ok(Self { rig, fuzzer, mesh: level.map(|(level, _)| world::bake(level)).transpose()?, states, seed })
    }

    fn world(&self) -> &dyn World {
        self.mesh.as_ref().map_or(&OpenSpace, |mesh| mesh)
    }

    /// The steps of the run of this number.
    pub fn steps(&self, run: u32) -> Vec<Step> {
        let mut bytes = [0; TICKS as usize * Step::BYTES];
        fastrand::Rng::with_seed(u64::from(self.seed) << 32 | u64::from(run)).fill(&mut bytes);
        self.fuzzer.steps(&bytes)
    }

    /// Plays the runs of these numbers, and adds them to `outcome`.
    pub fn play(&self, runs: Range<u32>, outcome: &mut Outcome) {
        let results: Vec<_> =
            runs.into_par_iter().map(|run| (run, self.fuzzer.check(&self.steps(run), self.world(), &()))).collect();
        for (run, result) in results {
            outcome.runs += 1;
            match result {
                Ok(reach) => outcome.reach.add(&reach),
                Err(finding) => outcome.broken.entry(finding.rule).or_insert((run, 0)).1 += 1,
            }
        }
    }

    /// One case for each rule that was broken.
    pub fn cases(&self, outcome: &Outcome) -> Vec<Case> {
        let shrunk = |(_, &(run, runs)): (&Rule, &(u32, u32))| {
            let (steps, finding) = self.fuzzer.shrink(&self.steps(run), self.world(), &())?;
            Some(Case { finding, steps, runs })
        };
        outcome.broken.par_iter().filter_map(shrunk).collect()
    }
}

/// The floor's start, and places spread over the whole floor and over the part of it that is in each zone.
fn places(level: &Level, rig: &Rig, spawn: Option<DVec3>) -> Result<Vec<Point>> {
    let (floor, rig) = (floor_of(level, rig, spawn, RADIUS)?, rig.fixed());
    let all: Vec<Point> = [floor.start()]
        .into_iter()
        .chain(floor.points())
        .map(|feet| Space::GLTF.to_point(feet))
        .collect::<Result<_, _>>()?;
    let pivot = Vec3::up(rig.contents().hero.pivot_height);
    let within = |zone: Zone| {
        Vec::from_iter(all.iter().copied().filter(|feet| zone.shape.edge(&rig, *feet + pivot).depth >= Real::ZERO))
    };
    let spread = |places: Vec<Point>| places.clone().into_iter().step_by(places.len() / PLACES + 1);
    Ok([all.clone()].into_iter().chain(rig.items(rig.contents().zone).map(within)).flat_map(spread).collect())
}
