//! How the guard is tuned.

use crate::math::{HalfLife, Real, Seconds, TurnRate};
use crate::obstacles::Obstacles;
use crate::query::Layers;
use crate::schema::settings;
use crate::{degrees_per_second, half_life, real, seconds};

settings! {
    /// The guard runs once, on the blended shot. It keeps the eye clear of the world and the hero in sight, and leaves
    /// a shot in open space exactly as it is.
    pub struct GuardSettings {
        /// What the eye is kept out of.
        solid_layers: Layers = Layers::SOLID.with(Layers::THIN);
        /// What hides the hero and shortens the boom.
        sight_layers: Layers = Layers::SOLID;
        /// The room kept round the corners of the near plane.
        skin: Real = real!(0.03), 0.01..=1 "m";
        /// The hardest that the guard accelerates the eye. Above about 120 its corrections are seen as pops.
        acceleration: Real = real!(90), 1..=10000 "m/s²";
        /// How hard it plans to brake before a surface.
        braking: Real = real!(19), 1..=10000 "m/s²";
        /// How much of the eye's travel is searched for a surface.
        braking_time: Seconds = seconds!(0.25), 0.01..=1 "s";
        /// The half-life with which a sideways correction dies away.
        recovery: HalfLife = half_life!(0.225), 0..=10 "s";
        /// The half-life with which a boom that it has shortened grows back.
        let_out: HalfLife = half_life!(0.47), 0..=10 "s";
        /// How long the target may be hidden before the eye follows its trail.
        grace: Seconds = seconds!(0.045), 0..=10 "s";
        /// How long the target may be hidden, or the eye stuck, before it cuts.
        patience: Seconds = seconds!(0.45), 0.05..=600 "s";
        /// How much faster than the target the eye follows the trail.
        chase_speed: Real = real!(9), 0..=1000 "m/s";
        /// The fastest that it turns the view to keep the target in place. Above about 240 that is seen as a whip.
        turn_speed: TurnRate = degrees_per_second!(225), 1..=3600 "degrees/s";
        /// Whether its cut to a hidden hero also turns a camera that the player steers, if the boom has little room.
        best_viewpoint: bool = true;
        /// The radius and the height of an upright cylinder round the eye, which it also keeps out of surfaces where
        /// there is room. That takes four of the budget's queries in each tick.
        cylinder: Option<[Real; 2]> = None, 0.01..=10 "m";
    }
}

impl GuardSettings {
    /// The layers that count for a camera that names none of its own.
    pub(crate) fn obstacles(&self) -> Obstacles {
        Obstacles { solid: self.solid_layers, sight: self.sight_layers }
    }
}
