//! Shortening a blend's boom ahead of the walls that it will swing past.
//!
//! All that the hero can see is joined through the hero. So between two eyes that see them there is always a way.

use super::Ends;
use crate::blend::{BlendContext, Timer};
use crate::math::{Ratio, Seconds, Vec3};
use crate::schema::state;
use crate::shot::Shot;
use crate::shots::{Anticipate, Forecast, ForecastContext, Future};
use crate::{half_life, real, seconds};

/// A blend's course is known, so it looks further ahead than a camera can, and lets the boom out sooner.
const FORESIGHT: Anticipate = Anticipate {
    horizon: seconds!(0.6),
    closing_speed: real!(4),
    let_out: half_life!(0.18),
    rate: real!(90),
    bridge: real!(0),
    ..Anticipate::new()
};

state! {
    pub(super) struct Tuck {
        forecast: Forecast,
        /// Otherwise it only lets the boom out.
        pub watches: bool,
    }
}

impl Tuck {
    pub fn new() -> Self {
        Self { forecast: Forecast::clear(), watches: true }
    }

    pub fn is_short(&self) -> bool {
        self.forecast.is_short()
    }

    /// Shortens the blended shot. False once the blend is over and the boom is whole.
    pub fn shorten(
        &mut self,
        shot: &mut Shot,
        blend: Option<(Ends<'_>, &Timer)>,
        context: &mut BlendContext<'_>,
    ) -> bool {
        let now = *shot;
        // A camera that keeps sight looks after its own boom.
        self.watches &= blend.is_some() || !now.keeps_sight();
        let future = |ahead: Seconds, run: Vec3| {
            let moved = |shot: &Shot| {
                let mut moved = *shot;
                if !shot.keeps_sight() {
                    moved.orbit_to(shot.eye() - run);
                }
                moved
            };
            let Some((Ends { from, to }, timer)) = blend else { return moved(&now) };
            Ends { from: &moved(from), to: &moved(to) }.at(timer.weight_after(ahead), timer)
        };
        let future = self.watches.then_some(&future as &Future<'_>);
        let forecasting = &mut ForecastContext {
            time: context.time,
            aspect: context.aspect,
            rig: context.rig.contents(),
            hero: &context.subjects.hero,
            airborne: context.input.reading.hero.airborne,
            sight_layers: context.obstacles.sight,
            probe: context.probe.lend(),
        };
        let is_short = FORESIGHT.shorten_for(&mut self.forecast, shot, future, forecasting);
        let goes_on = is_short || self.watches && blend.is_some();
        if goes_on && self.watches {
            shot.sight = Ratio::ONE;
        }
        goes_on
    }
}
