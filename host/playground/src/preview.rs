//! Shows what one of a rig's cameras would see, whether or not it is in play.

use anyhow::Result;
use dollygrip::internal::favouring;
use dollygrip::{Camera, Rig};

use super::play_level::PlayLevel;
use super::take::Take;
use dollygrip_host_lib::simulation::world::LevelWorld;

/// The ticks that it is given to settle in.
const RUN_UP: usize = 90;

/// A second director, fed the same input, in whose rig one camera always wins.
pub struct PreviewCamera {
    pub name: String,
    pub camera: Camera,
    /// The tick that it takes next, once it has begun.
    next: Option<usize>,
}

impl PreviewCamera {
    pub fn new(name: &str, rig: &Rig) -> Result<Self> {
        Ok(Self { name: name.into(), camera: Camera::new(favouring(rig, name.into())?), next: None })
    }

    /// Takes an edited rig.
    pub fn adopt(&mut self, rig: &Rig) -> Result<()> {
        self.camera.set_rig(favouring(rig, self.name.as_str().into())?);
        Ok(())
    }

    /// Runs up to and including `tick`.
    pub fn catch_up(
        &mut self,
        tick: usize,
        take: &Take,
        level_world: &mut LevelWorld,
        play_level: &PlayLevel,
    ) -> Result<()> {
        let earliest = tick.saturating_sub(RUN_UP);
        let resumed = self.next.filter(|next| (earliest..=tick + 1).contains(next));
        if resumed.is_none() {
            self.camera = Camera::new(self.camera.rig().clone());
            self.camera.set_look(take.moments[earliest].forward)?;
        }
        for moment in &take.moments[resumed.unwrap_or(earliest)..tick + 1] {
            moment.place_parts(level_world, play_level)?;
            level_world.with(|world| self.camera.update_fixed(&moment.cues.input(), world, &()))?;
        }
        self.next = Some(tick + 1);
        Ok(())
    }
}
