//! Times the stages of one tick.

use std::time::{Duration, Instant};

use dollygrip::core::Input;
use dollygrip::debug::Stage;
use dollygrip::{Camera, Error, View, World};

use crate::simulation::world::Counted;

/// How many stages a tick has.
pub const STAGES: usize = Stage::ALL.len();

/// What one stage, or one whole tick, took.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cost {
    /// On the wall clock, with its queries.
    pub time: Duration,
    /// Sphere sweeps.
    pub sweeps: u32,
    /// Rays, those of fans included.
    pub rays: u32,
}

/// One tick, in the order of [`Stage::ALL`]. A stage that did not run, as in a pause, costs nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lap(pub [Cost; STAGES]);

impl Lap {
    /// The whole tick.
    pub fn total(&self) -> Cost {
        self.0.iter().fold(Cost::default(), |sum, cost| Cost {
            time: sum.time + cost.time,
            sweeps: sum.sweeps + cost.sweeps,
            rays: sum.rays + cost.rays,
        })
    }
}

pub(super) fn tick(camera: &mut Camera, input: &Input<'_>, world: &dyn World) -> Result<(View, Lap), Error> {
    let (world, mut lap, mut running) = (Counted::new(world), Lap::default(), None);
    // One reading of the clock ends a stage and begins the next.
    let mut switch_to = |next: Option<Stage>| {
        let now = Instant::now();
        if let Some((stage, began)) = std::mem::replace(&mut running, next.map(|next| (next, now))) {
            lap.0[stage as usize] = Cost { time: now - began, sweeps: world.sweeps.take(), rays: world.rays.take() };
        }
    };
    let view = camera.update_hooked(input, &world, &(), |stage| switch_to(Some(stage)))?;
    switch_to(None);
    Ok((view, lap))
}

/// What one reading of the clock takes, in microseconds: the least of a few means.
pub(super) fn reading_time() -> f64 {
    const READINGS: u32 = 100;
    let mean = |_| {
        let start = Instant::now();
        (0..READINGS).fold(start, |_, _| Instant::now()) - start
    };
    micros((0..10).map(mean).min().unwrap_or_default() / READINGS)
}

pub(super) fn micros(time: Duration) -> f64 {
    time.as_nanos() as f64 / 1e3
}
