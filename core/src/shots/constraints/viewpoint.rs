//! Choosing the best viewpoint on a band round the target.

use crate::math::{Angle, Dir, Dt, HalfLife, Point, Ratio, Real, Turn, TurnRate, Vec3};
use crate::probe::{Probe, QuerySchedule};
use crate::query::{Answer, Layers};
use crate::schema::{choice, settings, state};
use crate::shot::Shot;
use crate::shots::{LayerRule, Scene, Shift, ShotStage, Take};
use crate::{degrees, degrees_per_second, half_life, ratio, real};

/// What half a turn takes off a score, so that of two like viewpoints the nearer wins.
const TURN_COST: Ratio = ratio!(0.2);
/// A cut keeps a boom with this much room, or with half its length.
const DECENT_ROOM: Real = real!(1.5);
/// A cut tries this turn to both sides, and then the wider ones to the more open side. The last gets out of a corner.
const NARROW: Turn = degrees!(45);
const WIDER: [Turn; 2] = [degrees!(92), degrees!(140)];
/// A viewpoint must beat the present one by this much to be worth a turn.
const GAIN: Ratio = ratio!(0.1);
/// Right and up from the target, in clearances: the two shoulders and the hips.
const BODY: [[Real; 2]; 3] = [[real!(-0.9), real!(-0.4)], [real!(0.9), real!(-0.4)], [Real::ZERO, real!(-2.4)]];
/// A viewpoint takes a sweep along its boom, the rays to the body, and a sweep along the way to it.
const QUERIES: u32 = 2 + BODY.len() as u32;
/// Besides the present one.
const OTHER_HEIGHTS: u32 = 2;

/// What a viewpoint is worth, given the share of the boom that is free, the share of the body seen and the turn to it.
fn score(room: Ratio, seen: Ratio, turn: Turn) -> Ratio {
    room * seen - TURN_COST * turn.abs().share_of(Turn::HALF)
}

/// The turn for a cut, in at most five sweeps: none if `boom` has decent room, or else the least that gives the most.
pub(crate) fn best_turn(
    probe: &mut Probe<'_>,
    target: Point,
    boom: Dir,
    length: Real,
    radius: Real,
    layers: Layers,
) -> Turn {
    let Answer::Hit { fraction: room, normal, .. } = probe.sweep(target, boom * length, radius, layers) else {
        // It is clear, or else the target itself has no room, and every other boom would fare the same.
        return Turn::ZERO;
    };
    if length * room >= DECENT_ROOM.min(length.half()) {
        return Turn::ZERO;
    }
    let turned = |turn: Turn| Dir::looking(boom.yaw() + turn, boom.pitch());
    let mut best = (score(room, Ratio::ONE, Turn::ZERO) + GAIN.half(), Turn::ZERO);
    let mut consider = |turn: Turn| {
        let score = score(probe.sweep(target, turned(turn) * length, radius, layers).free(), Ratio::ONE, turn);
        if score > best.0 {
            best = (score, turn);
        }
    };
    let open = if normal.dot(Dir::right_of(boom.yaw())) > Ratio::ZERO { -1 } else { 1 };
    [NARROW, -NARROW].into_iter().chain(WIDER).for_each(|turn| consider(turn * open));
    best.1
}

settings! {
    /// While the view of the hero is poor and the stick rests, tries viewpoints higher, lower and on a band round them,
    /// and takes a camera that the player steers to the best that it has a way to. A viewpoint scores the share of the
    /// boom that is free, times the share of the head, shoulders and hips that it sees. List it before `anticipate`.
    pub struct Viewpoint {
        /// The score below which it looks for a better place. Near 1 the camera leaves any wall that it touches.
        poor: Ratio = ratio!(0.5), 0..=1 "";
        /// How far round it looks, to each side.
        spread: Turn = degrees!(180), 1..=180 "degrees";
        /// How many viewpoints it tries to each side. The more, the longer it takes to choose.
        candidates: u32 = 6, 1..=32 "";
        /// The fastest that it turns. Above about 150 the swing is hard to follow.
        speed: TurnRate = degrees_per_second!(90), 1..=1000 "degrees/s";
        /// Viewpoints a second, of two sweeps and three rays each.
        rate: Real = real!(20), 1..=1000 "viewpoints/s";
        /// How much higher and lower it looks, within the camera's `pitch_limits`. The eye goes back to the player's
        /// pitch once the view from there is good. At 0 it only turns.
        rise: Turn = degrees!(25), 0..=60 "degrees";
        /// The half-life of a change of height.
        ease: HalfLife = half_life!(0.3), 0..=10 "s";
    }
}

choice! {
    /// Where the eye is, against the pitch that the player has chosen.
    enum Height {
        Usual = "usual",
        High = "high",
        Low = "low",
    }
}

state! {
    /// The way round to one side, as far as a survey has come. Both are shares of the boom, in 255ths.
    #[derive(Copy)]
    struct WayRound {
        /// The room at the last viewpoint.
        room: u8,
        /// The least room since the present one; 0 if something stands in the way.
        narrowest: u8,
    }

    pub(crate) struct ViewpointState {
        schedule: QuerySchedule,
        /// 0 is the present viewpoint and then come the heights. The rest go outward, left and right in turn.
        next: u32,
        /// The yaw when the survey began.
        from: Angle,
        /// The score to beat, and the yaw that has it unless that is the present one.
        score: Ratio,
        best: Option<Angle>,
        /// Where the camera is turning to.
        goal: Option<Angle>,
        /// The height that it is heading for, and that of the best viewpoint.
        height: Height,
        best_height: Height,
        /// The room at the present viewpoint, as in a `WayRound`.
        room: u8,
        ways: [WayRound; 2],
        shift: Shift,
    }
}

fn packed(share: Ratio) -> u8 {
    (Real::from_int(u8::MAX.into()) * share).floor() as u8
}

fn unpacked(share: u8) -> Ratio {
    Ratio::of(share.into(), u8::MAX.into())
}

impl ShotStage for Viewpoint {
    type State = ViewpointState;

    fn step(&self, survey: &mut ViewpointState, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        if take.starts_over(scene) {
            *survey = ViewpointState::default();
        } else if take.orbit.auto == Ratio::ZERO {
            *survey = ViewpointState { height: survey.height, shift: survey.shift, ..ViewpointState::default() };
        } else {
            if scene.dt > Dt::ZERO {
                for _ in scene.probe.due(&mut survey.schedule, self.rate, QUERIES) {
                    self.try_next(survey, take, scene);
                }
            }
            survey.goal = survey.goal.filter(|goal| take.swing_by(*goal - take.shot.yaw, self.speed, scene));
        }
        let rise = take.shot.pitch - self.shot_at(take.shot.yaw, survey.height, take).pitch;
        survey.shift.sidestep([Real::ZERO, take.shot.distance.max(Real::ONE) * rise.tan()], self.ease, take, scene);
    }
}

impl Viewpoint {
    fn shot_at(&self, yaw: Angle, height: Height, take: &Take<'_>) -> Shot {
        let ([lowest, highest], usual) = (take.camera.look.pitch_limits, take.shot.pitch);
        let pitch = match height {
            Height::Usual => usual,
            Height::High => (usual - self.rise).max(lowest.min(usual)),
            Height::Low => (usual + self.rise).min(highest.max(usual)),
        };
        Shot { yaw, pitch, ..take.shot }
    }

    /// The turn to the viewpoint of this number.
    fn turn_to(&self, number: u32) -> Turn {
        let candidate = number.saturating_sub(OTHER_HEIGHTS);
        let turn = self.spread * Ratio::of(candidate.div_ceil(2) as i32, self.candidates as i32);
        if candidate.is_multiple_of(2) { -turn } else { turn }
    }

    fn try_next(&self, survey: &mut ViewpointState, take: &Take<'_>, scene: &mut Scene<'_>) {
        if survey.next == 0 {
            let (room, seen) = sample(&self.shot_at(take.shot.yaw, survey.height, take), scene);
            let is_good = room * seen >= self.poor && survey.goal.is_none();
            if is_good && survey.height == Height::Usual {
                return;
            }
            (survey.from, survey.best, survey.best_height) = (take.shot.yaw, None, survey.height);
            // From a good view it only looks for the way back to the usual height, which no score stands against.
            survey.score = if is_good { Ratio::MAX } else { room * seen + GAIN };
            (survey.room, survey.ways) =
                (packed(room), [WayRound { room: packed(room), narrowest: packed(room).max(1) }; 2]);
        } else if survey.next <= OTHER_HEIGHTS {
            self.try_height(survey, take, scene);
        } else {
            self.try_heading(survey, take, scene);
        }
        survey.next = survey.next.saturating_add(1);
        let unbeatable = survey.next > 1 && survey.score >= score(Ratio::ONE, Ratio::ONE, self.turn_to(survey.next));
        if unbeatable || survey.next > self.candidates.saturating_mul(2).saturating_add(OTHER_HEIGHTS) {
            (survey.next, survey.goal, survey.height) = (0, survey.best, survey.best_height);
        }
    }

    /// Tries one of the other heights, at the present heading. The usual one comes first.
    fn try_height(&self, survey: &mut ViewpointState, take: &Take<'_>, scene: &mut Scene<'_>) {
        let mut others = Height::ALL.iter().filter(|height| **height != survey.height);
        let Some(&height) = others.nth((survey.next as usize).saturating_sub(1)) else { return };
        let [from, to] = [survey.height, height].map(|height| self.shot_at(survey.from, height, take));
        let (room, seen) = sample(&to, scene);
        let is_way_back = height == Height::Usual && room * seen >= (self.poor + GAIN).unit();
        let score = if is_way_back { Ratio::MAX } else { score(room, seen, to.pitch - from.pitch) };
        if (is_way_back || score > survey.score) && has_way(&from, &to, room.min(unpacked(survey.room)), scene) {
            (survey.score, survey.best_height) = (score, height);
        }
    }

    /// Tries the next heading to one side, at the present height. It scores less by as much as the way there squeezes
    /// the boom, and nothing if that way is shut.
    fn try_heading(&self, survey: &mut ViewpointState, take: &Take<'_>, scene: &mut Scene<'_>) {
        let (turn, turn_before) = (self.turn_to(survey.next), self.turn_to(survey.next.saturating_sub(2)));
        let Some(way) = survey.ways.get_mut(survey.next as usize % 2).filter(|way| way.narrowest > 0) else { return };
        let [from, to] = [turn_before, turn].map(|turn| self.shot_at(survey.from + turn, survey.height, take));
        let (room, seen) = sample(&to, scene);
        let is_open = has_way(&from, &to, room.min(unpacked(way.room)), scene);
        *way = WayRound {
            room: packed(room),
            narrowest: if is_open { way.narrowest.min(packed(room).max(1)) } else { 0 },
        };
        let score = score(room * Ratio::of(way.narrowest.into(), survey.room.max(1).into()), seen, turn);
        if score > survey.score {
            (survey.score, survey.best, survey.best_height) = (score, Some(to.yaw), survey.height);
        }
    }
}

/// The share of the boom of `shot` that is free, and the share of the body that is seen from its end.
fn sample(shot: &Shot, scene: &mut Scene<'_>) -> (Ratio, Ratio) {
    let (rig, boom) = (scene.rig, shot.boom() * shot.distance);
    let radius = scene.eye_radius(&shot.lens);
    let room = scene.probe.sweep(shot.target, boom, radius, scene.obstacles.sight).free();
    let (eye, size) = (shot.target + boom * room, rig.contents().hero.clearance);
    let felt = LayerRule::felt(scene);
    // The sweep has seen the head, which is the fourth quarter.
    let seen = BODY.into_iter().fold(Ratio::ONE, |seen, [right, up]| {
        let part = shot.target + Dir::right_of(shot.yaw) * (right * size) + Vec3::up(up * size);
        seen - LayerRule::weigh(rig, &scene.probe.ray(eye, part - eye, felt)) * ratio!(0.25)
    });
    (room, seen)
}

/// Whether the eye can go from one shot to the other on a boom with this much room. Either end may touch a wall, so
/// half of its sphere is swept.
fn has_way(from: &Shot, to: &Shot, room: Ratio, scene: &mut Scene<'_>) -> bool {
    let [start, end] = [from, to].map(|shot| shot.target + shot.boom() * (shot.distance * room));
    let radius = scene.eye_radius(&to.lens).half();
    scene.probe.sweep(start, end - start, radius, scene.obstacles.solid).is_clear()
}

#[cfg(test)]
mod tests {
    use core::cell::Cell;

    use super::*;
    use crate::query::World;

    /// Walls half a metre from the origin, each given by the way to it.
    struct Walls<'a>(&'a [Dir], Cell<u32>);

    impl World for Walls<'_> {
        fn ray(&self, from: Point, delta: Vec3, layers: Layers) -> Answer {
            self.sweep(from, delta, Real::ZERO, layers)
        }

        fn sweep(&self, _: Point, delta: Vec3, radius: Real, _: Layers) -> Answer {
            self.1.set(self.1.get() + 1);
            let gap = real!(0.5) - radius;
            let hits = self.0.iter().filter(|wall| delta.along(**wall) > gap).map(|wall| Answer::Hit {
                fraction: gap.share_of(delta.along(*wall)),
                normal: -*wall,
                surface: Default::default(),
            });
            hits.min_by_key(Answer::free).unwrap_or_default()
        }
    }

    /// The turn that is chosen for a 4 m boom, to the nearest degree, and the queries made.
    fn choose(walls: &[Dir], yaw: Turn) -> (i32, u32) {
        let (world, boom) = (Walls(walls, Cell::new(0)), -Dir::looking(yaw.angle(), degrees!(-15)));
        let placement = Default::default();
        let mut account = crate::probe::QueryAccount::unlimited();
        let probe = &mut Probe::new(&world, &placement, &mut account);
        let best = best_turn(probe, Point::ORIGIN, boom, real!(4), real!(0.2), Layers::SOLID);
        ((best.to_number().to_real() + real!(0.5)).floor(), world.1.get())
    }

    #[test]
    fn a_cut_keeps_a_boom_with_decent_room() {
        assert_eq!(choose(&[], Turn::ZERO), (0, 1));
        // 0.3 m / cos 82° is over 2 m.
        assert_eq!(choose(&[Dir::BACK], degrees!(82)), (0, 1));
    }

    #[test]
    fn a_cut_takes_the_nearest_boom_that_clears_the_walls() {
        assert_eq!(choose(&[Dir::BACK], degrees!(60)), (45, 5));
        assert_eq!(choose(&[Dir::BACK], degrees!(-10)), (-92, 5));
        // Into a corner, either way out is 135° off.
        assert_eq!(choose(&[Dir::BACK, Dir::RIGHT], degrees!(44)), (140, 5));
    }
}
