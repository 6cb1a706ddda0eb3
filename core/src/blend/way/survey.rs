//! Trying a blend's ways in turn, as many in each tick as its queries allow.

use super::Ends;
use super::curve::Curve;
use super::scout::Scout;
use crate::blend::{BlendContext, Timer};
use crate::math::{Ratio, Real, Seconds, Turn};
use crate::route::Search;
use crate::schema::state;
use crate::shot::{Shot, Side};
use crate::{degrees, real, seconds};

/// The most queries that one try makes.
const COST: u32 = 7;
/// A survey that has found nothing after this long gives up.
const LONGEST: Seconds = seconds!(0.25);
/// A shot whose target is this near the hero's pivot looks at the hero.
const ON_HERO: Real = real!(1.5);
/// Between two cameras that keep sight, a turn of less than this is left to them and the guard.
const SLIGHT: Turn = degrees!(20);
/// The other side is tried for a turn of more than this.
const WIDE: Turn = degrees!(100);
/// A side with this much room round the hero is good enough. With less, the other must have this much more.
const ROOMY: Real = real!(1.8);
const ROOMIER: Real = real!(0.7);
/// The furthest ahead that the hero is followed.
const SOON: Seconds = seconds!(0.5);

#[derive(Clone, Copy)]
enum Try {
    /// It is tried late for a camera that keeps sight, which would lose that behind a wall that its eye passes clear of.
    Arc {
        late: bool,
    },
    /// Whether both eyes see the hero, and if so the room on the near side.
    RoundHero,
    OtherSide,
    Straight,
    /// Through the crumbs of these ages. They are taken in the order that leads from one eye to the other.
    Trail(&'static [usize]),
    /// Past the obstacle, by this way of its ways and the next.
    Detour(u32),
    Route,
}

const TRIES: [Try; 16] = [
    Try::Arc { late: false },
    Try::RoundHero,
    Try::Arc { late: true },
    Try::OtherSide,
    Try::Straight,
    Try::Trail(&[9]),
    Try::Trail(&[4]),
    Try::Trail(&[15]),
    Try::Detour(0),
    Try::Detour(2),
    Try::Trail(&[15, 7]),
    Try::Trail(&[15, 10, 5]),
    Try::Detour(4),
    Try::Detour(6),
    Try::Trail(&[7, 0]),
    Try::Route,
];

/// What a survey comes to.
pub(super) enum Finding {
    /// It needs another tick.
    Pending,
    Way(Plan),
    NoWay,
}

/// How a blend goes.
pub(super) enum Plan {
    Arc { other_side: bool, tucks: bool },
    Curve(Curve),
}

const AS_AUTHORED: Plan = Plan::Arc { other_side: false, tucks: false };

state! {
    pub(super) struct Survey {
        /// How many of the tries have failed.
        tried: u8,
        age: Seconds,
        /// The least room round the hero on the near side, if both eyes see them.
        room: Option<Real>,
        /// Whether the director's route is being searched for this blend.
        routing: bool,
    }
}

impl Survey {
    /// Tries as many ways as this tick has queries for.
    pub fn step(&mut self, ends: Ends<'_>, timer: &Timer, context: &mut BlendContext<'_>) -> Finding {
        let (Ends { from, to }, pivot) = (ends, context.subjects.hero.pivot);
        let on_hero = |shot: &Shot| !(shot.target - pivot).exceeds(ON_HERO);
        let follows = |shot: &Shot| shot.keeps_sight() && on_hero(shot);
        let is_slight = timer.aimed || (to.yaw - from.yaw).abs() < SLIGHT;
        if from.clearance.min(to.clearance) == Ratio::ZERO || follows(from) && follows(to) && is_slight {
            return Finding::Way(AS_AUTHORED);
        }
        let Some(shown) = context.shown.map(|shown| shown.eye) else { return Finding::Pending };
        let radius = context.rig.contents().eye_radius(&to.lens, context.aspect);
        let mut end = to.eye();
        if follows(to) && context.probe.account.remaining() > COST {
            let room = context.probe.reach(to.target, end - to.target, radius, context.obstacles.sight, 0);
            end = to.target.lerp(end, room.map_or(Ratio::ONE, |(_, free)| free));
        }
        self.age += context.time.eye_dt();
        let (round_hero, keeps_sight) = (on_hero(from) && on_hero(to), follows(from) || follows(to));
        let mut scout = Scout { ends, timer, from: shown, to: end, radius, round_hero, context };
        while let Some(&next) = TRIES.get(usize::from(self.tried)).filter(|_| self.age <= LONGEST || self.tried == 0) {
            if scout.context.probe.account.remaining() < COST {
                return if self.age > LONGEST { Finding::Way(AS_AUTHORED) } else { Finding::Pending };
            }
            let plan = match next {
                Try::Arc { late } if late != (round_hero && keeps_sight) || self.room.is_some() => None,
                Try::Arc { .. } => scout.is_arc_clear(timer).then_some(AS_AUTHORED),
                Try::RoundHero if !round_hero => None,
                Try::RoundHero => self.try_round_hero(&mut scout),
                Try::OtherSide => self.try_other_side(&mut scout),
                Try::Straight => scout.curve([]).map(Plan::Curve),
                Try::Trail(ages) => scout.trail(ages).map(Plan::Curve),
                Try::Detour(way) => scout.detour(way).map(Plan::Curve),
                Try::Route => return self.try_route(&mut scout),
            };
            if let Some(plan) = plan {
                return Finding::Way(plan);
            }
            self.tried += 1;
        }
        if self.routing {
            context.route.iter_mut().for_each(|route| route.forget());
        }
        Finding::NoWay
    }

    fn try_round_hero(&mut self, scout: &mut Scout<'_, '_>) -> Option<Plan> {
        let Ends { from, to } = scout.ends;
        let (hero, duration) = (&scout.context.subjects.hero, scout.timer.duration);
        let (now, soon) = (hero.pivot, hero.pivot + hero.velocity.flat() * duration.half().min(SOON));
        // A hero who walks into a camera's zone is often about to come into its sight.
        let sees = (from.keeps_sight() || scout.sees(scout.from, now))
            && (to.keeps_sight() || scout.has_room(now) || soon != now && scout.has_room(soon));
        if !sees {
            return None;
        }
        let room = *self.room.insert(scout.least_room(scout.timer));
        (room >= ROOMY).then_some(Plan::Arc { other_side: false, tucks: true })
    }

    fn try_other_side(&self, scout: &mut Scout<'_, '_>) -> Option<Plan> {
        let shortest = scout.ends.to.yaw - scout.ends.from.yaw;
        let other = Timer { side: Side::other(shortest), ..Timer::default() };
        let is_wide = shortest.abs() > WIDE && !scout.timer.aimed;
        match self.room {
            Some(room) => {
                Some(Plan::Arc { other_side: is_wide && scout.least_room(&other) > room + ROOMIER, tucks: true })
            }
            None => (is_wide && scout.is_arc_clear(&other)).then_some(Plan::Arc { other_side: true, tucks: false }),
        }
    }

    /// The last try. A flyby that is using the director's route keeps it.
    fn try_route(&mut self, scout: &mut Scout<'_, '_>) -> Finding {
        let BlendContext { route: Some(route), rig, frame, .. } = scout.context else { return Finding::NoWay };
        if !core::mem::replace(&mut self.routing, true) {
            if rig.contents().room.is_empty() || route.status() != Search::NoWay {
                return Finding::NoWay;
            }
            route.begin(rig, frame.to_rig(scout.from), frame.to_rig(scout.to));
        }
        if route.search(rig) == Search::Pending {
            return Finding::Pending;
        }
        let doors = route.points(rig).map(|point| frame.rig_point(point));
        let curve = Curve::through(scout.from, doors, scout.to).filter(|_| route.status() == Search::Found);
        route.forget();
        curve.and_then(|curve| scout.check(curve)).map(Plan::Curve).map_or(Finding::NoWay, Finding::Way)
    }
}
