//! The way that the eye takes in the newest blend.
//!
//! Before the blend starts, its ways are tried in turn (`survey`, `scout`). It may keep to its arc on either side, shorten the
//! boom to pass walls round the hero (`tuck`), or leave the arc for a curve through a few points (`curve`). With no way,
//! it cuts.

mod curve;
mod scout;
mod survey;
mod tuck;

use self::curve::Curve;
use self::survey::{Finding, Plan, Survey};
use self::tuck::Tuck;
use super::Timer;
use crate::blend::BlendContext;
use crate::math::{Angle, Dt, Ratio, Real, Seconds, Turn, TurnRate};
use crate::schema::state;
use crate::shot::{Shot, Side};
use crate::view::{Happening, Warnings};
use crate::{degrees_per_second, ratio, real};

/// A blend that may take longer keeps to this mean rate of turn. At its fastest it turns half as fast again, which
/// leaves the cameras some turning of their own before the view whips.
const MEAN_TURN: TurnRate = degrees_per_second!(100);
/// Nor does it take the view's turn beyond this, as cameras that turn under it might.
const FASTEST_TURN: TurnRate = degrees_per_second!(195);
/// Held back, it still runs at this share of its speed.
const SLOWEST: Ratio = ratio!(0.1);
/// It takes this many seconds for each root metre of a curve, which keeps the eye's acceleration near 40 m/s².
const CURVE_TIME: Real = real!(0.39);
/// It plans for no more than this many times as long as it was asked to take. Being held back can add to that.
const MOST_STRETCH: i32 = 2;

state! {
    pub(super) struct Way {
        /// Nothing once the way is chosen.
        survey: Option<Survey>,
        /// Whether a cut may wait until the last shot has lasted long enough.
        patient: bool,
        /// Whether it may take longer: nobody chose its time for the way that it has to go.
        loose: bool,
        /// Whether its timer was slowed in the last tick.
        held_back: bool,
        curve: Option<Curve>,
        tuck: Option<Tuck>,
    }
}

/// What a blend goes between.
#[derive(Clone, Copy)]
struct Ends<'a> {
    from: &'a Shot,
    to: &'a Shot,
}

impl Ends<'_> {
    /// The shot on the timer's arc at this weight.
    fn at(&self, weight: Ratio, timer: &Timer) -> Shot {
        let mut shot = *self.from;
        shot.blend_toward(self.to, weight, &mut { timer.side });
        shot
    }
}

/// What the last tick left.
#[derive(Clone, Copy)]
pub(super) struct Before {
    /// The blended shot's.
    pub yaw: Angle,
    /// Whether the shot that the last cut began has lasted long enough.
    pub may_cut: bool,
}

impl Way {
    /// Starts to look for the way of a new blend. A boom that the last one shortened stays so meanwhile.
    pub fn begin(&mut self, patient: bool, loose: bool) {
        (self.survey, self.patient, self.loose) = (Some(Survey::default()), patient, loose);
    }

    /// For when the eye's place and motion have gone into the tree's base. What is left of a curve is looked for anew.
    pub fn leave_curve(&mut self) {
        if self.curve.take().is_some() {
            self.survey = Some(Survey::default());
        }
    }

    /// Whether its timer alone would not carry the eye on as it is going, under a newer blend.
    pub fn is_steered(&self) -> bool {
        self.curve.is_some() || self.held_back
    }

    /// Whether walls have taken the eye off the plain mix of the shots.
    pub fn leaves_arc(&self) -> bool {
        self.curve.is_some() || self.tuck.as_ref().is_some_and(Tuck::is_short)
    }

    /// Whether the eye is on no way of a blend's.
    pub fn is_over(&self) -> bool {
        self.curve.is_none() && self.tuck.is_none()
    }

    /// Blends `shot` toward `to` by the newest timer, which waits at its start until its way is known. A patient blend
    /// with none goes on looking until it may cut. True if it cuts.
    #[inline(never)] // Most ticks have no blend, and need not set up its large stack frame.
    pub fn blend(
        &mut self,
        shot: &mut Shot,
        to: &Shot,
        timer: &mut Timer,
        before: Before,
        context: &mut BlendContext<'_>,
    ) -> bool {
        let from = &{ *shot };
        let (ends, mut cut) = (Ends { from, to }, false);
        if let Some(survey) = &mut self.survey {
            match survey.step(ends, timer, context) {
                Finding::NoWay if before.may_cut || !self.patient => {
                    context.report.announce(Happening::BlendEnded, timer.camera());
                    (*self, timer.elapsed, cut) = (Self::default(), timer.duration, true);
                }
                Finding::NoWay => (*survey, timer.elapsed) = (Survey::default(), Seconds::ZERO),
                Finding::Way(plan) => self.adopt(plan, ends, timer),
                Finding::Pending => timer.elapsed = Seconds::ZERO,
            }
        }
        self.held_back = self.loose && !cut && hold_back(timer, ends, before.yaw, context.time.dt);
        let weight = timer.weight();
        let fragile = shot.blend_toward(to, weight, &mut timer.side);
        context.report.warnings.raise_unless(!fragile, Warnings::FRAGILE_BLEND);
        if let Some(curve) = &self.curve {
            shot.place_eye(curve.at(from.eye(), to.eye(), weight));
            shot.sight = Ratio::ZERO;
        }
        self.shorten(shot, Some((ends, timer)), context);
        cut
    }

    /// A tick with no blend under way.
    pub fn rest(&mut self, shot: &mut Shot, context: &mut BlendContext<'_>) {
        (self.survey, self.curve, self.held_back) = (None, None, false);
        self.shorten(shot, None, context);
    }

    fn shorten(&mut self, shot: &mut Shot, blend: Option<(Ends<'_>, &Timer)>, context: &mut BlendContext<'_>) {
        if self.tuck.as_mut().is_some_and(|tuck| !tuck.shorten(shot, blend, context)) {
            self.tuck = None;
        }
    }

    fn adopt(&mut self, plan: Plan, ends: Ends<'_>, timer: &mut Timer) {
        self.survey = None;
        let mut needed = Real::ZERO;
        let (other_side, tucks) = match plan {
            Plan::Arc { other_side, tucks } => (other_side, tucks),
            Plan::Curve(curve) => {
                needed = curve.length().times(CURVE_TIME * CURVE_TIME).sqrt();
                self.curve = Some(curve);
                (false, false)
            }
        };
        match &mut self.tuck {
            Some(tuck) => tuck.watches = tucks,
            None => self.tuck = tucks.then(Tuck::new),
        }
        let shortest = ends.to.yaw - ends.from.yaw;
        if other_side {
            timer.side = Side::other(shortest);
        }
        self.loose |= other_side || self.curve.is_some();
        if self.loose {
            let turn = timer.side.span(shortest).abs().max((ends.to.pitch - ends.from.pitch).abs());
            let needed = needed.max(turn.radians() / (MEAN_TURN * crate::seconds!(1)).radians());
            let most = (timer.duration.to_real() * MOST_STRETCH).min(needed);
            timer.duration = timer.duration.max(crate::seconds!(1).scaled(most));
        }
    }
}

/// Takes back as much of the timer's last step as would turn the view too fast from `last_yaw`. True if it takes any.
fn hold_back(timer: &mut Timer, ends: Ends<'_>, last_yaw: Angle, dt: Dt) -> bool {
    let (span, step) = (timer.side.span(ends.to.yaw - ends.from.yaw), dt.seconds().min(timer.elapsed));
    let (was, now) = (timer.weight_after(-step), timer.weight());
    let cameras_turn = ends.from.yaw + span * was - last_yaw;
    let allowed = FASTEST_TURN * dt - if span < Turn::ZERO { -cameras_turn } else { cameras_turn };
    let blends_turn = span.abs() * (now - was);
    let is_too_fast = blends_turn > allowed.max(Turn::ZERO);
    if is_too_fast {
        timer.elapsed -= step * allowed.share_of(blends_turn).within(SLOWEST, Ratio::ONE).rest();
    }
    is_too_fast
}
