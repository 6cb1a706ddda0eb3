//! The timer list: a first-in, first-out list of crossfades, in which one that finishes drops all that are older.

use dollygrip_core::blend::Timer;
use dollygrip_core::select::Source;
use dollygrip_core::view::Warnings;
use dollygrip_core::{Command, Name};

use super::shot::Arc;
use crate::check::Finding;
use crate::check::finding::require;
use crate::check::numbers::{seconds, share};
use crate::check::tick::Tick;

/// The default director has room for this many timers, and as many cameras.
pub const ROOM: usize = 5;
/// A timer this near its end, in seconds, is done.
const ROUNDING: f64 = 0.00002;
/// The least time in which the view reaches an edited rig's.
const EDIT_TIME: f64 = 0.8;
/// A blend that may be slowed still ends within this many times its length, and this many seconds of waiting.
const DEADLINE: (f64, f64) = (11.0, 5.0);

#[derive(Clone, Debug, Default)]
pub struct ModelTimer {
    pub cameras: Vec<Name>,
    elapsed: f64,
    duration: f64,
    ease: [f64; 2],
    /// Seconds since it started.
    age: f64,
    is_from_zone: bool,
    /// Whether it may wait, be slowed or be stretched: a zone started it, or walls may be in its way.
    may_slow: bool,
    /// The way round that it has chosen, and those within its average.
    pub arc: Arc,
    pub member_arcs: [Arc; 4],
}

impl ModelTimer {
    fn of(timer: &Timer) -> Self {
        let (cameras, ease) = (timer.cameras().map(|(camera, _)| camera).collect(), timer.crossfade().ease.map(share));
        Self { cameras, elapsed: seconds(timer.elapsed), duration: seconds(timer.duration), ease, ..Self::default() }
    }

    pub fn is_done(&self) -> bool {
        self.elapsed + ROUNDING >= self.duration
    }

    /// A Hermite spline from 0 to 1. An ease of 1 makes its tangent at that end flat, and one of 0 leaves it linear.
    pub fn weight(&self) -> f64 {
        if self.is_done() {
            return 1.0;
        }
        let (t, [start, end]) = (self.elapsed / self.duration, self.ease.map(|ease| 1.0 - ease));
        let (squared, cubed) = (t * t, t * t * t);
        (cubed - 2.0 * squared + t) * start + (3.0 * squared - 2.0 * cubed) + (cubed - squared) * end
    }

    fn advanced(mut self, dt: f64) -> Self {
        self.age += dt;
        if !self.is_done() {
            self.elapsed += dt;
        }
        self
    }

    /// Whether `found` is where this one should be. It has been advanced from `before` seconds.
    fn allows(&self, found: &Self, before: f64, has_cut: bool) -> bool {
        let near = |one: f64, other: f64| (one - other).abs() < 1e-6;
        if self.cameras != found.cameras || self.ease != found.ease && !found.is_done() {
            return false;
        }
        if !self.may_slow {
            return near(self.duration, found.duration) && near(self.elapsed, found.elapsed);
        }
        // It is stretched only while it is still at its start.
        let longest = if before == 0.0 { 2.0 * self.duration } else { self.duration } + 1e-4;
        let keeps_time = (before - 1e-6..=self.elapsed + 1e-6).contains(&found.elapsed) || found.is_done() && has_cut;
        (self.duration - 1e-6..=longest).contains(&found.duration) && keeps_time
    }

    fn settled(self, found: &Self) -> Self {
        Self { elapsed: found.elapsed, duration: found.duration, ease: found.ease, ..self }
    }
}

#[derive(Default)]
pub struct TimerModel {
    /// Oldest first.
    pub list: Vec<ModelTimer>,
    /// Whether all but the newest were collapsed in this tick.
    pub has_collapsed: bool,
    /// The length that the game has asked for the next blend, and whether it may have been used already.
    next: Option<(f64, bool)>,
    in_play: Vec<Name>,
}

impl TimerModel {
    pub fn check(&mut self, tick: &Tick<'_>, has_played: bool) -> Result<(), Finding> {
        let found = Vec::from_iter(tick.director.timers().iter().map(ModelTimer::of));
        for command in tick.input.commands {
            if let Command::NextBlend(next) = command {
                self.next = Some((seconds(next.time), false));
            }
        }
        self.has_collapsed = false;
        if tick.restarted {
            require!(tick, Timers, matches!(&found[..], [only] if only.is_done()), "a new director, or a snap, blends");
            (self.list, self.next) = (found, None);
        } else if tick.edited || tick.blends_to_new_hero() {
            self.after_edit(found, tick)?;
        } else {
            self.advance(&found, has_played, tick)?;
        }
        let is_zoned = |camera: &Name| {
            tick.director.submissions().iter().any(|it| it.camera == *camera && it.source == Source::Zone)
        };
        let handed_over =
            tick.settings.cameras.iter().any(|camera| camera.handover.is_some()) && tick.settings.has_had_zones;
        self.list.iter_mut().for_each(|timer| timer.is_from_zone |= handed_over || timer.cameras.iter().any(is_zoned));
        self.in_play =
            tick.director.shares().map(|(camera, _)| camera).filter(|camera| *camera != Name::NONE).collect();
        self.check_weights(tick)
    }

    /// An edit or a new hero collapses the list under a timer for the cameras that were shown. A change of camera may
    /// come on top.
    fn after_edit(&mut self, found: Vec<ModelTimer>, tick: &Tick<'_>) -> Result<(), Finding> {
        let is_fresh = |timer: &ModelTimer| timer.elapsed <= tick.dt + 1e-6 || timer.is_done();
        require!(tick, Timers, found.len() <= 2 && found.iter().all(is_fresh), "an edit has left older timers running");
        let old = self.list.pop().unwrap_or_default();
        let is_same = found.last().is_some_and(|top| top.cameras == old.cameras) && !old.is_from_zone;
        let least = if tick.edited { EDIT_TIME } else { seconds(tick.rig.contents().hero.blend_time) };
        let lasts = found[0].duration >= least.max(old.duration - old.elapsed) - 1e-6;
        require!(
            tick,
            Timers,
            !is_same || lasts || tick.settings.has_had_zones,
            "an edit blends in {:.3} s",
            found[0].duration
        );
        self.next = self.next.map(|(time, _)| (time, true));
        let may_slow = old.may_slow || old.is_from_zone || tick.hindered || tick.settings.has_had_zones;
        // An average keeps the ways round that it had chosen, among whichever of its cameras are left.
        let (is_from_zone, member_arcs) = (old.is_from_zone, [Arc { is_unknown: true, ..Arc::default() }; 4]);
        self.list =
            found.into_iter().map(|timer| ModelTimer { may_slow, is_from_zone, member_arcs, ..timer }).collect();
        self.has_collapsed = true;
        Ok(())
    }

    /// What the list shows does not always tell whether a timer has started, so each way that it may have gone is tried.
    fn advance(&mut self, found: &[ModelTimer], has_played: bool, tick: &Tick<'_>) -> Result<(), Finding> {
        let (Some((top, below)), Some(mut old)) = (found.split_last(), self.list.pop()) else { return Ok(()) };
        old.may_slow |= tick.hindered && !old.is_done();
        let going_on = old.clone().advanced(tick.dt);
        let allows = |timer: &ModelTimer, before: f64| timer.allows(top, before, tick.has_cut());
        let mut older = Vec::from_iter(self.list.iter().map(|timer| timer.clone().advanced(tick.dt)));
        let is_kept = |older: &[ModelTimer]| {
            let is_same = |(one, other): (&ModelTimer, &ModelTimer)| {
                one.cameras == other.cameras && (one.elapsed - other.elapsed).abs() < 1e-6
            };
            uncovered(older, top).len() == below.len() && uncovered(older, top).iter().zip(below).all(is_same)
        };

        let newest = if allows(&going_on, old.elapsed) && is_kept(&older) {
            // The same cameras start a new timer when their shares come to depend on a zone, and a cut hides that.
            self.next = self.next.map(|(time, maybe)| (time, maybe || tick.settings.has_had_zones));
            going_on
        } else if let Some(aimed) = Self::aimed(&old, tick).filter(|aimed| allows(aimed, 0.0) && below.is_empty()) {
            self.has_collapsed = true;
            aimed
        } else {
            let may_start = top.cameras != old.cameras || tick.settings.has_had_zones;
            let new =
                self.new_timers(top, &old, has_played, tick).into_iter().find(|new| may_start && allows(new, 0.0));
            require!(
                tick,
                Timers,
                new.is_some() || allows(&going_on, old.elapsed),
                "{}",
                explain(top, &going_on, tick)
            );
            self.has_collapsed =
                new.is_some() && !top.is_done() && below.is_empty() && self.may_collapse(top, &old, tick);
            older.extend(new.is_some().then_some(going_on));
            let firsts = |timers: &[ModelTimer]| tick.listed(timers.iter().map(|timer| timer.cameras[0]));
            require!(
                tick,
                Timers,
                self.has_collapsed || is_kept(&older),
                "the timers under the newest are for {}, and should be for {} and keep time",
                firsts(below),
                firsts(uncovered(&older, top))
            );
            self.next = None;
            new.unwrap_or_default()
        };
        let (deadline, waiting) = DEADLINE;
        require!(
            tick,
            Timers,
            top.is_done() || newest.age < deadline * top.duration + waiting,
            "the blend to {} never ends",
            tick.listed(top.cameras.clone())
        );
        self.list = if self.has_collapsed { Vec::new() } else { uncovered(&older, top).to_vec() };
        self.list.push(newest.settled(top));
        Ok(())
    }

    /// What the newest timer becomes if the player takes the aim with the mouse: it starts again with the time that is left.
    fn aimed(old: &ModelTimer, tick: &Tick<'_>) -> Option<ModelTimer> {
        let ease = [if old.elapsed > 0.0 { 1.0 } else { old.ease[0] }, old.ease[1]];
        let timer = ModelTimer {
            elapsed: 0.0,
            duration: old.duration - old.elapsed,
            ease,
            age: 0.0,
            arc: Arc::default(),
            ..old.clone()
        };
        (tick.has_mouse() && tick.is_live_steerable() && !old.is_done()).then(|| timer.advanced(tick.dt))
    }

    /// Each timer that a change to `top`'s cameras may start.
    fn new_timers(&self, top: &ModelTimer, old: &ModelTimer, has_played: bool, tick: &Tick<'_>) -> Vec<ModelTimer> {
        let (from, to) = (old.cameras[0], top.cameras[0]);
        let (Some(leaving), Some(arriving)) = (tick.settings.camera(from), tick.settings.camera(to)) else {
            return Vec::new();
        };
        let rule = tick.blend_rule(from, to);
        let ease = [
            rule.and_then(|rule| rule.ease_leaving).unwrap_or(leaving.ease_leaving),
            rule.and_then(|rule| rule.ease_arriving).unwrap_or(arriving.ease_arriving),
        ];
        let mut durations = Vec::from_iter(self.next.map(|(time, _)| time));
        if self.next.is_none_or(|(_, maybe_used)| maybe_used) {
            durations.push(seconds(rule.map_or(arriving.blend_time, |rule| rule.time)));
            // A sequence may set the time of any blend.
            durations.extend(has_played.then_some(top.duration));
        }
        let involves_zone =
            old.is_from_zone || tick.director.submissions().iter().any(|entry| entry.source == Source::Zone);
        let may_slow = tick.hindered || involves_zone && tick.input.commands.is_empty() && rule.is_none();
        let timer =
            ModelTimer { cameras: top.cameras.clone(), ease: ease.map(share), may_slow, ..ModelTimer::default() };
        let ends_at_once = |duration: f64| if duration <= ROUNDING { 0.0 } else { duration };
        durations
            .into_iter()
            .map(|duration| ModelTimer { duration: ends_at_once(duration), ..timer.clone() }.advanced(tick.dt))
            .collect()
    }

    /// Older timers collapse when there is no room, under an aim, or if the last blend was off its plain course.
    fn may_collapse(&self, top: &ModelTimer, old: &ModelTimer, tick: &Tick<'_>) -> bool {
        let cameras = self.in_play.len() + top.cameras.iter().filter(|camera| !self.in_play.contains(camera)).count();
        let is_full = self.list.len() + 1 == ROOM || cameras > ROOM;
        is_full && tick.warns(Warnings::BLENDS_COLLAPSED) || tick.is_live_steerable() || old.may_slow
    }

    fn check_weights(&self, tick: &Tick<'_>) -> Result<(), Finding> {
        let (mut left, mut shares) = (1.0, Vec::new());
        for (timer, found) in self.list.iter().zip(tick.director.timers()).rev() {
            let (weight, found_weight) = (timer.weight(), share(found.weight()));
            require!(
                tick,
                Weights,
                (weight - found_weight).abs() < 1e-4,
                "the timer for {} weighs {found_weight:.4}, and should weigh {weight:.4}",
                tick.named(found.camera())
            );
            shares.extend(found.cameras().map(|(camera, part)| (camera, left * weight * share(part))));
            left *= 1.0 - weight;
        }
        shares.push((Name::NONE, left));
        for (camera, found) in tick.director.shares().map(|(camera, found)| (camera, share(found))) {
            let expected: f64 = shares.iter().filter(|(other, _)| *other == camera).map(|(_, part)| part).sum();
            require!(
                tick,
                Weights,
                (expected - found).abs() < 1e-3,
                "the share of {} is {found:.4}, and should be {expected:.4}",
                tick.named(camera)
            );
        }
        let sum: f64 = tick.director.shares().map(|(_, found)| share(found)).sum();
        require!(tick, Weights, (sum - 1.0).abs() < 1e-4, "the cameras' shares sum to {sum:.4}");
        Ok(())
    }
}

/// The older timers that no finished one lies over.
fn uncovered<'a>(older: &'a [ModelTimer], top: &ModelTimer) -> &'a [ModelTimer] {
    &older[if top.is_done() { older.len() } else { older.iter().rposition(ModelTimer::is_done).unwrap_or(0) }..]
}

fn explain(top: &ModelTimer, going_on: &ModelTimer, tick: &Tick<'_>) -> String {
    let (cameras, ModelTimer { elapsed, duration, ease, .. }) = (tick.listed(top.cameras.clone()), top);
    let found = format!("the timer for {cameras} is {elapsed:.4} s into {duration:.4} s, with ease {ease:.2?}");
    match top.cameras == going_on.cameras {
        true => format!("{found}, and should be {:.4} s into {:.4} s", going_on.elapsed, going_on.duration),
        false => format!("{found}, which neither the rig nor the game has asked for"),
    }
}
