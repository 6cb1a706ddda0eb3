//! The player's zoom.

use crate::math::{Coord, Dt, HalfLife, Ratio, Real};
use crate::motion::Mpc;
use crate::scene::Scene;
use crate::schema::{settings, state};
use crate::shots::{Stage, Take};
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
    pub(crate) struct Barrel {
        /// The frame's height, as a share of the unzoomed one.
        size: Coord,
        speed: Real,
    }

    /// The shares that a zoom takes off. Both are 0 with no zoom.
    #[derive(Copy)]
    pub(crate) struct Zoomed {
        /// Off the frame's height, and so off shakes and kicks.
        pub frame: Ratio,
        /// Off the turns of the stick and the mouse.
        pub look: Ratio,
    }
}

impl Zoomed {
    /// With `share` of another camera's added, as in a blend.
    pub fn plus(self, other: Self, share: Ratio) -> Self {
        Self { frame: self.frame + other.frame * share, look: self.look + other.look * share }
    }
}

impl Stage for Zoom {
    type State = Barrel;

    fn step(&self, barrel: &mut Barrel, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        let goal = Coord::from(Real::ONE / scene.focus.zoom.unwrap_or(Real::ONE).within(Real::ONE, self.most));
        if take.fresh {
            barrel.size = goal;
        } else if scene.dt > Dt::ZERO {
            let easing = Mpc { half_life: self.half_life, acceleration: self.acceleration };
            easing.step_coord(&mut barrel.size, &mut barrel.speed, goal, Real::ZERO, scene.dt);
        }
        let (lens, size) = (take.shot.lens, barrel.size.to_real());
        if size != Real::ONE {
            // Both sides are scaled up, since a narrow lens's slope has few bits.
            take.shot.lens = lens.framing(lens.slope() * 64 * size, real!(64));
            let (size, zoomed) = (size.to_ratio().unit(), &mut take.zoomed);
            zoomed.frame = (zoomed.frame.rest() * size).rest();
            zoomed.look = (zoomed.look.rest() * Ratio::ONE.lerp(size, self.slows_look)).rest();
        }
    }
}
