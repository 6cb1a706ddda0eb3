//! Stepping away from what a grid of rays keeps meeting.

use crate::math::{HalfLife, Ratio, Real, Vec3};
use crate::schema::settings;
use crate::shots::{Fan, Scene, Shift, ShotStage, Take};
use crate::{half_life, ratio, real};

/// Of the grid's half width and half height. Opposite columns follow each other, so that a corridor reads as even.
const COLUMNS: [Ratio; 4] = [ratio!(1), ratio!(-1), ratio!(0.333333), ratio!(-0.333333)];
const ROWS: [Ratio; 3] = [ratio!(0), ratio!(1), ratio!(-1)];
const RAYS: usize = COLUMNS.len() * ROWS.len();
/// The places on one side of the grid add up to 4, across as well as up.
const EACH: Ratio = ratio!(0.25);

settings! {
    /// Rays from the target to a grid of four by three points round the eye. Each keeps a running mean of how much of
    /// it is cut off, and the eye steps away from those that are.
    pub struct RayGrid {
        /// The grid's width and height.
        size: [Real; 2] = [real!(3), real!(1.6)], 0..=100 "m";
        /// How far the eye moves, sideways and up or down, with one side of the grid wholly shut. With much more than
        /// the grid's size, it crosses a corridor to the other wall.
        strength: [Real; 2] = [real!(2), real!(1)], 0..=100 "m";
        /// How much a ray's newest result counts in its mean. The less, the less a passing post matters, and the later
        /// a wall does.
        trust: Ratio = ratio!(0.5), 0.01..=1 "";
        /// The half-life of the move.
        ease: HalfLife = half_life!(0.25), 0..=10 "s";
        /// Rays a second, over all twelve.
        rate: Real = real!(120), 1..=4000 "rays/s";
    }
}

fn places() -> impl Iterator<Item = [Ratio; 2]> {
    ROWS.into_iter().flat_map(|up| COLUMNS.map(|right| [right, up]))
}

impl ShotStage for RayGrid {
    type State = (Fan<RAYS>, Shift);

    fn step(&self, (fan, shift): &mut Self::State, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        if take.starts_over(scene) {
            (*fan, *shift) = Default::default();
            return;
        }
        let (shot, [width, height]) = (&take.shot, self.size);
        let (axes, boom) = (shot.axes(), shot.boom() * shot.distance);
        fan.gather(self.rate, self.trust, scene, |index| {
            let [right, up] = places().nth(index).unwrap_or_default();
            (shot.target, boom + axes.outer(Vec3::new(width.half() * right, height.half() * up, Real::ZERO)))
        });
        let [right, up] = places().zip(fan.blocked()).fold([Ratio::ZERO; 2], |[right, up], ([x, y], blocked)| {
            [right - x * blocked * EACH, up - y * blocked * EACH]
        });
        let [sideways, upward] = self.strength;
        shift.sidestep([sideways * right, upward * up], self.ease, take, scene);
    }
}
