//! The arc of rays that sets the boom's radius in Full Spectrum Warrior.

use crate::math::{Coord, HalfLife, Ratio, Real, Turn};
use crate::motion::Mpc;
use crate::schema::{settings, state};
use crate::shot::Shot;
use crate::shots::{Fan, Scene, ShotStage, Take};
use crate::{degrees, half_life, ratio, real};

/// Of the spread. The boom's own ray comes first.
const PLACES: [Ratio; 9] = [
    ratio!(0),
    ratio!(0.55),
    ratio!(-0.55),
    ratio!(0.1),
    ratio!(-0.1),
    ratio!(0.85),
    ratio!(-0.85),
    ratio!(0.3),
    ratio!(-0.3),
];

settings! {
    /// An arc of rays from the target to points at the eye's height, which shortens the boom as a wall comes near.
    /// The central rays cap its length, and the others count for less the further out they are.
    pub struct Arc {
        /// The angle from the boom at which a ray would count for nothing. Too much keeps the boom short in a corridor.
        spread: Turn = degrees!(50), 1..=120 "degrees";
        /// Rays up to this angle from the boom cap its length.
        core: Turn = degrees!(6), 0..=120 "degrees";
        /// The room left between the eye and what a ray meets.
        margin: Real = real!(0.3), 0..=5 "m";
        /// It leaves less room than this to the guard.
        shortest: Real = real!(1.2), 0..=100 "m";
        /// The half-life of shortening.
        pull_in: HalfLife = half_life!(0.15), 0..=10 "s";
        /// The half-life of growing back. With too little, a row of pillars pumps the boom.
        let_out: HalfLife = half_life!(0.5), 0..=10 "s";
        /// How hard the boom's length may accelerate.
        acceleration: Real = real!(20), 1..=10000 "m/s²";
        /// Rays a second, over all nine.
        rate: Real = real!(90), 1..=2000 "rays/s";
    }
    rules |it, _rig| {
        it.core <= it.spread => core "must not be more than spread";
    }
}

state! {
    pub(crate) struct ArcState {
        fan: Fan<9>,
        shortening: Coord,
        speed: Real,
    }
}

impl ShotStage for Arc {
    type State = ArcState;

    fn step(&self, radius: &mut ArcState, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        let shot = take.shot;
        let (length, most) = (shot.distance + self.margin, (shot.distance - self.shortest).max(Real::ZERO));
        if take.has_new_subject(scene) {
            let free = scene.probe.ray(shot.target, shot.boom() * length, scene.obstacles.sight).free();
            *radius = ArcState { shortening: (length * free.rest()).min(most).into(), ..ArcState::default() };
        }
        radius.fan.cast(self.rate, scene, |index| {
            let yaw = shot.yaw + self.spread * PLACES.get(index).copied().unwrap_or_default();
            (shot.target, Shot { yaw, ..shot }.boom() * length)
        });
        let votes = radius.fan.blocked().into_iter().zip(PLACES).map(|(blocked, place)| {
            let weight = (self.spread * place.abs()).ramp(self.core, self.spread).rest();
            length * (blocked * weight * weight)
        });
        let wanted = Coord::from(votes.fold(Real::ZERO, Real::max).min(most));

        let half_life = if wanted > radius.shortening { self.pull_in } else { self.let_out };
        let reel = Mpc { half_life, acceleration: self.acceleration };
        reel.step_coord(&mut radius.shortening, &mut radius.speed, wanted, Real::ZERO, scene.dt);
        take.shot.distance -= radius.shortening.to_real().within(Real::ZERO, most);
    }
}
