//! Choosing the best viewpoint on a band round the target.

use crate::math::{Angle, Dir, Dt, Point, Ratio, Real, Turn, TurnRate, Vec3};
use crate::probe::{Probe, Rota};
use crate::query::{Answer, Layers};
use crate::scene::Scene;
use crate::schema::{settings, state};
use crate::shots::{LayerRule, Shot, Stage, Take};
use crate::{degrees, degrees_per_second, ratio, real};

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
    /// While the view of the hero is poor and the stick rests, tries viewpoints on a band round them, and turns a
    /// camera that the player steers toward the best. A viewpoint scores the share of the boom that is free, times the
    /// share of the head, shoulders and hips that it sees. List it before `anticipate`.
    pub struct Viewpoint {
        /// The score below which it looks for a better place. Near 1 the camera leaves any wall that it touches.
        poor: Ratio = ratio!(0.5), 0..=1 "";
        /// How far round it looks, to each side.
        spread: Turn = degrees!(180), 1..=180 "degrees";
        /// How many viewpoints it tries to each side. The more, the longer it takes to choose.
        candidates: u32 = 6, 1..=32 "";
        /// The fastest that it turns. Above about 150 the swing is hard to follow.
        speed: TurnRate = degrees_per_second!(90), 1..=1000 "degrees/s";
        /// Viewpoints a second, of one sweep and three rays each.
        rate: Real = real!(20), 1..=1000 "viewpoints/s";
    }
}

state! {
    pub(crate) struct Survey {
        rota: Rota,
        /// 0 is the present viewpoint; the others go outward from it, left and right in turn.
        next: u32,
        /// The yaw when the survey began.
        from: Angle,
        /// The score to beat, and the yaw that has it unless that is the present one.
        score: Ratio,
        best: Option<Angle>,
        /// Where the camera is turning to.
        goal: Option<Angle>,
    }
}

impl Stage for Viewpoint {
    type State = Survey;

    fn step(&self, survey: &mut Survey, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        if take.orbit.auto == Ratio::ZERO || take.starts_over(scene) {
            *survey = Survey::default();
            return;
        }
        if scene.dt > Dt::ZERO {
            for _ in scene.probe.due(&mut survey.rota, self.rate, 1 + BODY.len() as u32) {
                self.try_next(survey, &take.shot, scene);
            }
        }
        survey.goal = survey.goal.filter(|goal| take.swing_by(*goal - take.shot.yaw, self.speed, scene));
    }
}

impl Viewpoint {
    fn turn_to(&self, candidate: u32) -> Turn {
        let turn = self.spread * Ratio::of(candidate.div_ceil(2) as i32, self.candidates as i32);
        if candidate.is_multiple_of(2) { -turn } else { turn }
    }

    fn try_next(&self, survey: &mut Survey, shot: &Shot, scene: &mut Scene<'_>) {
        if survey.next == 0 {
            let present = sample(shot, Turn::ZERO, scene);
            if present >= self.poor && survey.goal.is_none() {
                return;
            }
            (survey.from, survey.score, survey.best) = (shot.yaw, present + GAIN, None);
        } else {
            let turn = self.turn_to(survey.next);
            let score = sample(&Shot { yaw: survey.from + turn, ..*shot }, turn, scene);
            if score > survey.score {
                (survey.score, survey.best) = (score, Some(survey.from + turn));
            }
        }
        survey.next = survey.next.saturating_add(1);
        let unbeatable = survey.score >= score(Ratio::ONE, Ratio::ONE, self.turn_to(survey.next));
        if unbeatable || survey.next > self.candidates.saturating_mul(2) {
            (survey.next, survey.goal) = (0, survey.best);
        }
    }
}

/// Scores `shot`, with the eye as far out as it fits.
fn sample(shot: &Shot, turn: Turn, scene: &mut Scene<'_>) -> Ratio {
    let (rig, boom) = (scene.rig, shot.boom() * shot.distance);
    let radius = rig.contents().guard.radius(&shot.lens, scene);
    let room = scene.probe.sweep(shot.target, boom, radius, scene.obstacles.sight).free();
    let (eye, size) = (shot.target + boom * room, rig.contents().hero.clearance);
    let felt = LayerRule::felt(scene);
    // The sweep has seen the head, which is the fourth quarter.
    let seen = BODY.into_iter().fold(Ratio::ONE, |seen, [right, up]| {
        let part = shot.target + Dir::right_of(shot.yaw) * (right * size) + Vec3::up(up * size);
        seen - LayerRule::weigh(rig, &scene.probe.ray(eye, part - eye, felt)) * ratio!(0.25)
    });
    score(room, seen, turn)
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
        let probe = &mut Probe::new(&world, &placement, Dt::ZERO);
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
