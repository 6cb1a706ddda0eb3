//! The room that a held aim's boom is about to have.

use super::{Pass, Seen};
use crate::math::{Dt, HalfLife, Ratio, Real, Seconds, Turn, TurnRate, Vec3, YawPitch};
use crate::probe::{GAP, QuerySchedule};
use crate::query::Answer;
use crate::schema::state;
use crate::shot::{STEEPEST, Shot, boom_scale};
use crate::{degrees, half_life, ratio, real, seconds};

/// How far ahead it looks, for the usual boom.
const HORIZON: Seconds = seconds!(0.2);
/// Of the horizon, each probed in every forecast.
const LOOK_AHEAD: [Ratio; 3] = [ratio!(0.33), ratio!(0.66), ratio!(1)];
/// Forecasts a second, or one in each tick if that is fewer.
const RATE: Real = real!(60);
/// Evens out a mouse whose reports do not fall evenly into ticks.
const TURN_SMOOTHING: HalfLife = half_life!(0.02);
/// A hand may stop at any moment, so a forecast turns by this share of its rate, and no further than this.
const TRUSTED: Ratio = ratio!(0.7);
const FURTHEST_TURN: Turn = degrees!(45);
/// The speed at which the boom is trusted to shorten later.
const CLOSING_SPEED: Real = real!(3);
/// No forecast asks for a boom of less than this many times the hero's clearance. A mouse often turns away before it
/// gets there, so its forecasts are trusted less than a stick's.
const SHORTEST_BY_STICK: Real = real!(1.4);
const SHORTEST_BY_MOUSE: Real = real!(2.4);

state! {
    #[derive(Copy)]
    pub(super) struct RoomForecast {
        /// The longest boom that can still shrink in time, unless the whole boom has room.
        pub longest: Option<Real>,
        /// How fast the view is turning.
        turning: YawPitch<TurnRate>,
        schedule: QuerySchedule,
    }
}

impl Pass<'_, '_> {
    /// Sweeps a boom of length `full` where the hero's velocity and the view's rate of turn are taking it.
    pub(super) fn forecast(&mut self, forecast: &mut RoomForecast, last: &Seen, full: Real) {
        let (dt, now, hero) = (self.context.dt, self.now, self.context.hero);
        if dt == Dt::ZERO {
            return;
        }
        let closed = TURN_SMOOTHING.closed(dt);
        for (rate, turn) in forecast.turning.each_mut().zip([now.yaw - last.yaw, now.pitch - last.pitch]) {
            *rate = rate.lerp(turn / dt, closed).toward(turn / dt, TurnRate::EPSILON);
        }
        let (clearance, horizon) = (self.context.rig.hero.clearance, HORIZON.scaled(boom_scale(full)));
        let shortest = clearance * if self.context.mouse_in_use { SHORTEST_BY_MOUSE } else { SHORTEST_BY_STICK };
        let run = hero.velocity * (horizon * self.context.pace);
        // During a blend the boom already makes way for what only the incoming camera will have to keep out of.
        let sight = self.blended.live_sight;
        let at_rest = run == Vec3::ZERO && forecast.turning.is_zero();
        if full <= shortest || at_rest && sight == self.context.obstacles.sight {
            forecast.longest = None;
            return;
        }
        let (radius, shot) = (self.radius, self.shot);
        // What stops a falling hero is what their feet meet.
        let falling = run.y < Real::ZERO && (self.context.airborne || !run.flat().exceeds(-run.y));
        let leading = if falling { hero.feet.raised(hero.pivot_height().min(clearance * 2)) } else { hero.pivot };
        self.context.probe.on_budget(|probe| {
            if probe.due(&mut forecast.schedule, RATE.min(Real::ONE / dt), 1 + LOOK_AHEAD.len() as u32).is_empty() {
                return;
            }
            let body = radius.max(clearance) + GAP * 5;
            let free = if run == Vec3::ZERO { Ratio::ONE } else { probe.sweep(leading, run, body, sight).free() };
            let lengths = LOOK_AHEAD.into_iter().filter_map(|share| {
                let ahead = horizon * share;
                let turn = forecast.turning.map(|rate| (rate * ahead * TRUSTED).limited(FURTHEST_TURN));
                let boom =
                    Shot { yaw: shot.yaw + turn.yaw, pitch: (shot.pitch + turn.pitch).limited(STEEPEST), ..*shot }
                        .boom();
                let answer = probe.sweep(hero.pivot + run * share.min(free), boom * full, radius, sight);
                let Answer::Hit { fraction, .. } = answer else { return None };
                Some((full * fraction).max(shortest) + CLOSING_SPEED * ahead)
            });
            forecast.longest = lengths.min();
        });
    }
}
