//! Turning toward what the game wants seen.

use crate::math::{Real, Turn, TurnRate, YawPitch};
use crate::schema::settings;
use crate::shots::{Scene, ShotStage, Take};
use crate::{degrees, degrees_per_second, real};

/// Nearer the hero than this, a point has no bearing worth turning to.
const UNDERFOOT: Real = real!(0.5);

settings! {
    /// Turns a camera that the player steers toward the last `look_hint`, until that expires. It turns a held aim too,
    /// but it waits while the player steers, and their options can switch it off.
    pub struct Hints {
        /// The fastest that it turns. Too much feels as if the camera had been taken away.
        speed: TurnRate = degrees_per_second!(70), 0..=1000 "degrees/s";
        /// It slows down over this much of the turn. Below about a tenth of `speed` it overshoots.
        ease: Turn = degrees!(25), 1..=180 "degrees";
        /// It stops this far short, in yaw and in pitch, so that the hero does not hide what is being shown.
        within: [Turn; 2] = [degrees!(10), degrees!(15)], 0..=90 "degrees";
    }
}

impl ShotStage for Hints {
    type State = ();

    fn step(&self, (): &mut (), take: &mut Take<'_>, scene: &mut Scene<'_>) {
        let Some((point, strength)) = scene.intent.hint(scene) else { return };
        // Seen from the hero, not the eye, which the turn itself would move.
        let sight = take.shot.pole.inverse() * (point - take.shot.target);
        let rate = |gap: Turn, within: Turn| {
            let beyond = gap.toward(Turn::ZERO, within).limited(self.ease);
            self.speed * (beyond.share_of(self.ease) * strength)
        };
        let ([across, up], orbit) = (self.within, &mut *take.orbit);
        if sight.exceeds(UNDERFOOT) {
            let gap = if sight.flat().exceeds(UNDERFOOT) { sight.yaw() - orbit.yaw } else { Turn::ZERO };
            orbit.nudge_by_command(YawPitch::new(rate(gap, across), rate(sight.pitch() - orbit.pitch, up)));
        }
    }
}
