//! Shortening the boom before it meets a wall.

use crate::math::{Coord, Dir, Dt, HalfLife, Ratio, Real, Seconds, Turn, Vec3};
use crate::probe::{Probe, QuerySchedule};
use crate::query::Layers;
use crate::rig::Contents;
use crate::schema::{settings, state};
use crate::shot::{Shot, boom_scale};
use crate::shots::{Scene, ShotStage, Take};
use crate::subjects::Subject;
use crate::time::TickTime;
use crate::{degrees, half_life, ratio, real, seconds};

/// Of the horizon, probed in turn.
const LOOK_AHEAD: [Ratio; 4] = [ratio!(0.1), ratio!(0.65), ratio!(0.35), ratio!(1)];
/// Forecasts are filed by when they fall due: five spans to the horizon, one that it reaches into, and one just past.
const SPANS: usize = 7;
const SPAN: Ratio = ratio!(0.2);
/// Added to the boom's speed, so that it arrives.
const LANDING: Real = real!(0.02);
/// Forecasts expire a span at a time. This half-life smooths the steps in which they let the boom out.
const RELEASE: HalfLife = half_life!(0.06);
/// Twice the share of its acceleration with which it plans to stop at its shortest length.
const BRAKING: Real = real!(1.6);
/// A turn of this much, or a run this far along the boom, is no longer the same pass along a row of pillars.
const ROW_TURN: Turn = degrees!(6);
const ROW_RUN: Real = real!(0.5);
const ROW_TIME: Seconds = seconds!(2.5);

settings! {
    /// Sweeps the boom where it will be a moment from now, given the hero's velocity and the turn asked for, and
    /// starts to shorten it in time. List it last, so that it sees the boom that will be shown. On a boom of
    /// over 4 m, `horizon`, `closing_speed` and `let_out` grow with the square root of its length.
    pub struct Anticipate {
        /// How far ahead it looks. With too much, the boom shortens for walls that the hero will turn away from.
        horizon: Seconds = seconds!(0.46), 0.05..=2 "s";
        /// The speed at which the boom is trusted to shorten. The higher, the later it starts.
        closing_speed: Real = real!(2.5), 0..=100 "m/s";
        /// How long before a wall is due the boom should already fit.
        lead: Seconds = seconds!(0.11), 0..=2 "s";
        /// The half-life of shortening.
        pull_in: HalfLife = half_life!(0.1), 0..=10 "s";
        /// The half-life of growing back.
        let_out: HalfLife = half_life!(0.28), 0..=10 "s";
        /// How hard the boom's length may accelerate.
        acceleration: Real = real!(45), 1..=10000 "m/s²";
        /// It leaves less room than this to the guard.
        shortest: Real = real!(0.95), 0..=100 "m";
        /// How much wider than the eye it sweeps.
        margin: Real = real!(0.02), 0..=2 "m";
        /// With the heading held, the boom stays short across gaps up to this wide, so that a row of pillars does not
        /// pump it.
        bridge: Real = real!(2.5), 0..=100 "m";
        /// Probes a second, of two sweeps each.
        rate: Real = real!(60), 1..=1000 "probes/s";
    }
}

state! {
    pub(crate) struct Forecast {
        /// For each span of time, the least room found, if it is less than the boom.
        room: [Real; SPANS],
        /// How far into its span the present is.
        phase: Ratio,
        schedule: QuerySchedule,
        /// Nothing while the boom is at its full length.
        length: Option<Real>,
        speed: Real,
        /// How much of the wait for the next pillar is left.
        wait: Ratio,
        /// The length that it is heading for, which does not grow during that wait.
        wanted: Real,
    }
}

/// A shot after some time, in which the hero has gone some way. Only its boom counts.
pub(crate) type Future<'a> = dyn Fn(Seconds, Vec3) -> Shot + 'a;

/// What a forecast is made from. A blend makes one too.
pub(crate) struct ForecastContext<'a> {
    pub time: TickTime,
    pub aspect: Real,
    pub rig: &'a Contents,
    pub hero: &'a Subject,
    pub airborne: bool,
    /// What shortens the boom.
    pub sight_layers: Layers,
    pub probe: Probe<'a>,
}

impl Scene<'_> {
    pub(crate) fn forecasting(&mut self) -> ForecastContext<'_> {
        ForecastContext {
            time: self.time(),
            aspect: self.aspect,
            rig: self.rig.contents(),
            hero: &self.subjects.hero,
            airborne: self.input.reading.hero.airborne,
            sight_layers: self.obstacles.sight,
            probe: self.probe.lend(),
        }
    }
}

impl Forecast {
    /// With no wall in view.
    pub fn clear() -> Self {
        Self { room: [Real::MAX; SPANS], wanted: Real::MAX, ..Self::default() }
    }

    pub fn is_short(&self) -> bool {
        self.length.is_some()
    }
}

impl ShotStage for Anticipate {
    type State = Forecast;

    fn step(&self, forecast: &mut Forecast, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        self.scaled_to(take.shot.distance).shorten(forecast, take, scene);
    }
}

impl Anticipate {
    /// These settings for a boom of this length.
    pub(crate) fn scaled_to(&self, length: Real) -> Self {
        let scale = boom_scale(length);
        if scale == Real::ONE {
            return *self;
        }
        let (horizon, let_out) = (self.horizon.scaled(scale), self.let_out.hastened(Real::ONE / scale));
        Self { horizon, let_out, closing_speed: self.closing_speed * scale, ..*self }
    }

    fn shorten(&self, forecast: &mut Forecast, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        if take.starts_over(scene) {
            let cleared = Forecast { wanted: take.shot.distance, ..Forecast::clear() };
            *forecast = if is_under_mouse(take, scene) {
                cleared
            } else {
                self.first_forecast(&take.shot, &mut scene.forecasting())
            };
        }
        if forecast.wait > Ratio::ZERO && scene.eye_dt() > Dt::ZERO {
            forecast.wait = (forecast.wait - self.progress_past_row(take, scene)).unit();
        }
        let (now, asked, [lowest, highest]) = (take.shot, take.orbit.asked(), take.camera.look.pitch_limits);
        let future = |ahead: Seconds, _| {
            let pitch = (now.pitch + asked.pitch * ahead).within(lowest.min(now.pitch), highest.max(now.pitch));
            Shot { yaw: now.yaw + asked.yaw * ahead, pitch, ..now }
        };
        let future = (!is_under_mouse(take, scene)).then_some(&future as &Future<'_>);
        take.squeezed |= self.shorten_for(forecast, &mut take.shot, future, &mut scene.forecasting());
    }

    /// For a shot that starts as short as it must be.
    pub(crate) fn first_forecast(&self, shot: &Shot, context: &mut ForecastContext<'_>) -> Forecast {
        let length = self.room(shot, &|_, _| *shot, Seconds::ZERO, context).map(|room| room.max(self.shortest));
        Forecast { length, wanted: shot.distance, ..Forecast::clear() }
    }

    /// Shortens a shot's boom for the walls that it will meet, and says whether it is short. With no `future`, the
    /// boom only grows back. `bridge` must be 0 unless the caller counts the wait down.
    pub(crate) fn shorten_for(
        &self,
        forecast: &mut Forecast,
        shot: &mut Shot,
        future: Option<&Future<'_>>,
        context: &mut ForecastContext<'_>,
    ) -> bool {
        if context.time.eye_dt() > Dt::ZERO {
            self.expire(forecast, context.time.eye_dt());
            future.into_iter().for_each(|future| self.look_ahead(forecast, shot, future, context));
            self.reel(forecast, shot.distance, context.time.eye_dt());
        }
        shot.distance = forecast.length.map_or(shot.distance, |length| length.min(shot.distance));
        forecast.is_short()
    }
}

/// A hand on a mouse cannot be foreseen this far ahead. The guard then reels the boom in, by a forecast of its own.
fn is_under_mouse(take: &Take<'_>, scene: &Scene<'_>) -> bool {
    take.orbit.holds_aim() && scene.intent.mouse_in_use && take.camera.guard
}

impl Anticipate {
    fn expire(&self, forecast: &mut Forecast, dt: Dt) {
        let spans = (dt.seconds().to_real() / (self.horizon * SPAN).to_real()) + forecast.phase.to_real();
        for _ in 0..spans.floor().min(SPANS as i32) {
            forecast.room.iter_mut().rfold(Real::MAX, |later, room| core::mem::replace(room, later));
        }
        forecast.phase = (spans - Real::from_int(spans.floor())).to_ratio();
    }

    fn look_ahead(&self, forecast: &mut Forecast, shot: &Shot, future: &Future<'_>, context: &mut ForecastContext<'_>) {
        for turn in context.probe.due(&mut forecast.schedule, self.rate, 2) {
            let share = LOOK_AHEAD.get(turn as usize % LOOK_AHEAD.len()).copied().unwrap_or_default();
            let ahead = self.horizon * share;
            let Some(room) = self.room(shot, future, ahead, context) else { continue };
            let span = (share.to_real() / SPAN + forecast.phase.to_real()).floor() as usize + 1;
            forecast.room.get_mut(span).into_iter().for_each(|least| *least = room.min(*least));
            if self.bridge > Real::ZERO && forecast.length.is_none_or(|length| room < length + real!(0.5)) {
                forecast.wait = Ratio::ONE;
            }
        }
    }

    /// How much of the wait for the next pillar this tick uses up.
    fn progress_past_row(&self, take: &Take<'_>, scene: &Scene<'_>) -> Ratio {
        let step = scene.subjects.hero.velocity.flat() * scene.dt;
        let across = Dir::right_of(take.shot.yaw);
        let turned = take
            .last
            .map_or(Turn::ZERO, |last| (take.shot.yaw - last.yaw).abs() + (take.shot.pitch - last.pitch).abs());
        let passed = step.along(across).abs().ramp(Real::ZERO, self.bridge).max(scene.dt.seconds().share_of(ROW_TIME));
        passed + step.across(across).length().share_of(ROW_RUN) + turned.share_of(ROW_TURN)
    }

    /// The free length of `shot`'s future boom, with the hero as far as they can get in `ahead`, unless it is all free.
    fn room(
        &self,
        shot: &Shot,
        future: &Future<'_>,
        ahead: Seconds,
        context: &mut ForecastContext<'_>,
    ) -> Option<Real> {
        let (rig, hero) = (context.rig, context.hero);
        let radius = rig.eye_radius(&shot.lens, context.aspect) + self.margin;
        // Each stair lifts or drops the hero in one tick, at a speed that will not last.
        let rise = if context.airborne {
            hero.velocity.y
        } else {
            hero.velocity.y.within(hero.lagged_velocity.y.min(Real::ZERO), hero.lagged_velocity.y.max(Real::ZERO))
        };
        let step = shot.target + Vec3 { y: rise, ..hero.velocity } * (ahead * context.time.pace()) - hero.pivot;
        let mut from = hero.pivot;
        if step != Vec3::ZERO {
            from += step
                * context
                    .probe
                    .sweep(from, step, radius.max(rig.hero.clearance) + real!(0.01), context.sight_layers)
                    .free();
        }
        let shot = future(ahead, from - shot.target);
        let free = context.probe.reach(from, shot.boom() * shot.distance, radius, context.sight_layers, 1);
        free.filter(|(_, free)| *free < Ratio::ONE).map(|(_, free)| shot.distance * free)
    }

    /// Moves toward the longest boom that can still shrink to every forecast in time.
    fn reel(&self, forecast: &mut Forecast, full: Real, dt: Dt) {
        let per_span = self.closing_speed * (self.horizon * SPAN);
        let (mut wanted, mut spans) =
            (full, real!(-0.5) - forecast.phase.to_real() - self.lead.to_real() / (self.horizon * SPAN).to_real());
        for room in forecast.room {
            wanted = wanted.min((room + per_span * spans.max(Real::ZERO)).max(self.shortest));
            spans += Real::ONE;
        }
        if forecast.length.is_none() && wanted == full {
            forecast.wanted = full;
            return;
        }
        let mut length = Coord::from(forecast.length.unwrap_or(full).min(full));
        if forecast.wait > Ratio::ZERO {
            wanted = wanted.min(length.to_real()).min(forecast.wanted);
        }
        if wanted > forecast.wanted {
            wanted = forecast.wanted.lerp(wanted, RELEASE.closed(dt)).toward(wanted, LANDING * dt);
        }
        forecast.wanted = wanted;
        for dt in dt.steps() {
            let gap = wanted - length.to_real();
            let half_life = if gap < Real::ZERO { self.pull_in } else { self.let_out };
            let step = (gap * half_life.closed(dt)).toward(gap, LANDING * dt);
            // No faster than it can stop from, or a long way in would end with a jolt at the shortest length.
            let stoppable =
                (self.acceleration * BRAKING).times((length.to_real() - self.shortest).max(Real::ZERO)).sqrt();
            forecast.speed = forecast.speed.toward((step / dt).max(-stoppable), self.acceleration * dt);
            length += dt.travel(forecast.speed);
        }
        forecast.length = Some(length.to_real().max(self.shortest)).filter(|length| *length < full);
        if forecast.length.is_none() {
            forecast.speed = Real::ZERO;
        }
    }
}
