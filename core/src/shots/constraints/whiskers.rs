//! Turning toward room.

use crate::math::{Ratio, Real, Turn, TurnRate};
use crate::schema::settings;
use crate::shot::Shot;
use crate::shots::{Fan, Scene, ShotStage, Take};
use crate::{degrees, degrees_per_second, ratio, real};

/// Of the spread, in pairs to either side.
const PLACES: [Ratio; 6] = [ratio!(0.3), ratio!(-0.3), ratio!(0.6), ratio!(-0.6), ratio!(1), ratio!(-1)];

settings! {
    /// Rays to either side of the boom, which turn a camera that the player steers toward the side with more room
    /// while the hero moves and the stick rests.
    pub struct Whiskers {
        /// The angle of the outermost ray.
        spread: Turn = degrees!(60), 1..=120 "degrees";
        /// The rate of turn with one side shut and the other open. Too much makes the camera weave in a corridor.
        strength: TurnRate = degrees_per_second!(150), 0..=1000 "degrees/s";
        /// The hero's speed at which they have their full effect.
        full_speed: Real = real!(2), 0.01..=100 "m/s";
        /// Rays a second, over all six.
        rate: Real = real!(60), 1..=2000 "rays/s";
    }
}

impl ShotStage for Whiskers {
    type State = Fan<6>;

    fn step(&self, fan: &mut Fan<6>, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        let effect = scene.subjects.hero.velocity.length().ramp(Real::ZERO, self.full_speed);
        if effect * take.orbit.auto == Ratio::ZERO {
            return fan.forget();
        }
        let shot = &take.shot;
        fan.cast(self.rate, scene, |index| {
            let yaw = shot.yaw + self.spread * PLACES.get(index).copied().unwrap_or_default();
            (shot.target, Shot { yaw, ..*shot }.boom() * shot.distance)
        });
        let blocked = fan.blocked();
        let pairs = blocked.as_chunks().0.iter();
        let imbalance = pairs.fold(Ratio::ZERO, |sum, [left, right]| sum + (*right - *left) * ratio!(0.333333));
        take.orbit.nudge(self.strength * (imbalance * effect), TurnRate::ZERO);
    }
}
