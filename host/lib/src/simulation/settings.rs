//! The flags that say how a walk is run.

use anyhow::{Result, ensure};

use crate::simulation::world::Backend;

/// The screen's width over its height, unless a flag gives another.
pub const ASPECT: f64 = 1.7778;
const RATE: f64 = 60.0;

/// How a walk is run.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Settings {
    /// Camera ticks a second
    #[arg(long, default_value_t = RATE, value_name = "HZ")]
    pub tick_hz: f64,
    /// Frames drawn a second
    #[arg(long, default_value_t = RATE)]
    pub fps: f64,
    /// The screen's width over its height
    #[arg(long, default_value_t = ASPECT)]
    pub aspect: f64,
    /// The vertical field of view in degrees, as a player's option [default: the rig's]
    #[arg(long, value_name = "DEGREES")]
    pub fov: Option<f64>,
    /// What answers the camera's queries
    #[arg(long, value_enum, default_value_t)]
    pub backend: Backend,
}

impl Default for Settings {
    fn default() -> Self {
        Self { tick_hz: RATE, fps: RATE, aspect: ASPECT, fov: None, backend: Backend::Mesh }
    }
}

impl Settings {
    pub fn check(&self) -> Result<()> {
        let flags =
            [("tick-hz", self.tick_hz, 4.0, 1e3), ("fps", self.fps, 1.0, 1e3), ("aspect", self.aspect, 0.1, 10.0)];
        for (flag, value, least, most) in flags.into_iter().chain(self.fov.map(|fov| ("fov", fov, 1.0, 170.0))) {
            ensure!((least..=most).contains(&value), "--{flag} is {value}, and must be from {least} to {most}");
        }
        Ok(())
    }
}
