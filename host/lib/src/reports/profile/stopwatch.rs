//! Times the stages of one tick.

use std::ops::Add;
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

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { time: self.time + other.time, sweeps: self.sweeps + other.sweeps, rays: self.rays + other.rays }
    }
}

impl Lap {
    /// Measures `tick`. It is given a `world` that counts its queries, and a function to call as each stage begins.
    /// A stage that begins more than once is charged for all of its parts.
    pub fn measure<T>(world: &dyn World, tick: impl FnOnce(&dyn World, &mut dyn FnMut(Stage)) -> T) -> (T, Self) {
        let (world, mut lap, mut running) = (Counted::new(world), Self::default(), None);
        // One reading of the clock ends a stage and begins the next.
        let mut switch_to = |next: Option<Stage>| {
            let now = Instant::now();
            if let Some((stage, began)) = std::mem::replace(&mut running, next.map(|next| (next, now))) {
                let so_far = &mut lap.0[stage as usize];
                *so_far = *so_far + Cost { time: now - began, sweeps: world.sweeps.take(), rays: world.rays.take() };
            }
        };
        let result = tick(&world, &mut |stage| switch_to(Some(stage)));
        switch_to(None);
        (result, lap)
    }

    /// The whole tick.
    pub fn total(&self) -> Cost {
        self.0.into_iter().fold(Cost::default(), Cost::add)
    }
}

pub(super) fn tick(camera: &mut Camera, input: &Input<'_>, world: &dyn World) -> Result<(View, Lap), Error> {
    let (view, lap) = Lap::measure(world, |world, begin| camera.update_hooked(input, world, &(), begin));
    Ok((view?, lap))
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
