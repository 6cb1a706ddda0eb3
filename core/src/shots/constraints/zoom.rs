//! The player's zoom.

use crate::math::{Coord, Dt, HalfLife, Ratio, Real};
use crate::motion::Mpc;
use crate::schema::{settings, state};
use crate::shots::Scene;
use crate::shots::{ShotStage, Take};
use crate::{half_life, real};

settings! {
    /// Eases the field of view in and out as the `zoom` command asks. List it after anything else that sets the lens.
    pub struct Zoom {
        /// The most that this camera magnifies, whatever is asked.
        most: Real = real!(8), 1..=100 "";
        /// The half-life with which it arrives. Above about 0.15 aiming feels late.
        half_life: HalfLife = half_life!(0.06), 0..=10 "s";
        /// How hard the frame's size may accelerate. The lower, the softer it sets off.
        acceleration: Real = real!(40), 0.1..=10000 "frames/s²";
        /// How much the stick and the mouse slow down with it. At 1 the scene crosses the screen as fast at any zoom,
        /// and at 0 the view turns as fast.
        slows_look: Ratio = Ratio::ONE, 0..=1 "";
    }
}

state! {
    pub(crate) struct ZoomState {
        /// The frame's height, as a share of the unzoomed one.
        size: Coord,
        speed: Real,
    }
}

impl ShotStage for Zoom {
    type State = ZoomState;

    fn step(&self, state: &mut ZoomState, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        let goal = Coord::from(Real::ONE / scene.lock_and_zoom.zoom.unwrap_or(Real::ONE).within(Real::ONE, self.most));
        if take.fresh {
            state.size = goal;
        } else if scene.dt > Dt::ZERO {
            let easing = Mpc { half_life: self.half_life, acceleration: self.acceleration };
            easing.step_coord(&mut state.size, &mut state.speed, goal, Real::ZERO, scene.dt);
        }
        let (lens, size) = (take.shot.lens, state.size.to_real());
        if size != Real::ONE {
            // Both sides are scaled up, since a narrow lens's slope has few bits.
            take.shot.lens = lens.framing(lens.slope() * 64 * size, real!(64));
            let (size, zoomed) = (size.to_ratio().unit(), &mut take.zoomed);
            zoomed.frame = (zoomed.frame.rest() * size).rest();
            zoomed.look = (zoomed.look.rest() * Ratio::ONE.lerp(size, self.slows_look)).rest();
        }
    }
}
