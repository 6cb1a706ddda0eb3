//! The vector field histogram: turning the boom to the nearest direction that has stayed open.

use crate::math::{Angle, Ratio, Real, Turn, TurnRate};
use crate::schema::{settings, state};
use crate::shot::Shot;
use crate::shots::{Fan, Scene, ShotStage, Take};
use crate::{degrees, degrees_per_second, ratio, real};

const SECTORS: usize = 16;
/// An angle's top bits are its sector.
const SECTOR_BITS: u32 = 32 - SECTORS.ilog2();
const SECTOR: Turn = Turn::from_bits(1 << SECTOR_BITS);

settings! {
    /// A vector field histogram, after Borenstein and Koren. Rays sweep round the target, and each of sixteen
    /// directions keeps a running mean of how much of the boom is cut off there. While the stick rests, a camera that
    /// the player steers turns out of a crowded direction into the nearest open one. List it before `anticipate`.
    pub struct Histogram {
        /// The share of the boom that must be cut off, in a direction and beside it, for it to be crowded.
        crowded: Ratio = ratio!(0.4), 0..=1 "";
        /// The share at or below which it is open. Too near `crowded`, the camera turns again and again.
        open: Ratio = ratio!(0.25), 0..=1 "";
        /// How much a ray's newest result counts in its mean. The less, the less a passing post matters, and the later
        /// a wall does.
        trust: Ratio = ratio!(0.4), 0.01..=1 "";
        /// How far round it looks for an open direction, to each side.
        spread: Turn = degrees!(135), 1..=180 "degrees";
        /// The fastest that it turns. Above about 150 the swing is hard to follow.
        speed: TurnRate = degrees_per_second!(90), 1..=1000 "degrees/s";
        /// Rays a second, over all sixteen.
        rate: Real = real!(96), 1..=4000 "rays/s";
    }
    rules |it, _rig| {
        it.open <= it.crowded => open "must not be more than crowded";
    }
}

state! {
    pub(crate) struct HistogramState {
        fan: Fan<SECTORS>,
        /// The yaw that it has chosen. It keeps to that, so two equal ways cannot make it dither.
        goal: Option<Angle>,
    }
}

/// The mean of a sector and its neighbours, with the sector counted twice.
fn smoothed(readings: &[Ratio; SECTORS], sector: usize) -> Ratio {
    let quarter = |step: usize| readings.get((sector + step) % SECTORS).map_or(Ratio::ZERO, |it| it.half().half());
    quarter(SECTORS - 1) + quarter(0) * 2 + quarter(1)
}

/// The histogram at any yaw, between its sectors.
fn density(readings: &[Ratio; SECTORS], yaw: Angle) -> Ratio {
    let (sector, past) = (yaw.to_bits() >> SECTOR_BITS, Turn::from_bits((yaw.to_bits() % (1 << SECTOR_BITS)).into()));
    smoothed(readings, sector as usize).lerp(smoothed(readings, sector as usize + 1), past.share_of(SECTOR))
}

fn yaw_of(sector: usize) -> Angle {
    Angle::ZERO + SECTOR * sector as i32
}

impl ShotStage for Histogram {
    type State = HistogramState;

    fn step(&self, sweep: &mut HistogramState, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        if take.starts_over(scene) {
            *sweep = HistogramState::default();
        }
        let shot = &take.shot;
        sweep.fan.gather(self.rate, self.trust, scene, |sector| {
            (shot.target, Shot { yaw: yaw_of(sector), ..*shot }.boom() * shot.distance)
        });
        let (readings, yaw) = (sweep.fan.blocked(), shot.yaw);
        let is_crowded = |yaw: Angle| density(&readings, yaw) > self.crowded;
        let nearest_open = || {
            let open = (0..SECTORS).filter(|sector| smoothed(&readings, *sector) <= self.open).map(yaw_of);
            open.filter(|open| (*open - yaw).abs() <= self.spread).min_by_key(|open| (*open - yaw).abs())
        };
        let goal = sweep.goal.filter(|goal| !is_crowded(*goal)).or_else(|| is_crowded(yaw).then(nearest_open)?);
        sweep.goal = goal.filter(|goal| take.orbit.auto > Ratio::ZERO && take.swing_by(*goal - yaw, self.speed, scene));
    }
}
