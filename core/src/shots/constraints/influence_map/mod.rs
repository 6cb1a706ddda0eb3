//! Placing the eye by where the hero stands.

mod fit;

use self::fit::{Sample, interpolate};
use crate::math::{HalfLife, Point, Ratio, Real, Vec3};
use crate::probe::{Probe, QuerySchedule};
use crate::query::Layers;
use crate::schema::{List, settings, state};
use crate::shots::{Rank, Scene, Shift, ShotStage, Take};
use crate::subjects::Tracking;
use crate::{half_life, ratio, real};

/// Added to each distance, so that a hero right on a point gives it a large weight, not an endless one.
const ON_POINT: Real = real!(0.01);
/// A point counts in full up to this share of `storey` above or below the hero.
const SAME_STOREY: Ratio = ratio!(0.66);
/// A first shot tests the hero's sight of this many points, the nearest first.
const FIRST_RAYS: usize = 6;

settings! {
    /// Places for the hero, each with a place for the eye. The eye goes between the places of those points that are
    /// near the hero, on their storey and in their sight. Away from them all, the camera is left alone.
    pub struct InfluenceMap {
        /// The places, spaced in any way.
        points: List<Influence> = List::EMPTY;
        /// How far from a point the hero feels it. Within half of this, the map has its full effect. With less than
        /// 1.2 times the points' spacing, the eye dwells at each and hurries between them.
        reach: Real = real!(6), 0.01..=1000 "m";
        /// The half-life of the move. With too much, the eye trails its place while the hero runs.
        ease: HalfLife = half_life!(0.2), 0..=10 "s";
        /// A point that is this far above or below the hero's feet is on another storey, and does not count.
        storey: Real = real!(2.4), 0.01..=1000 "m";
        /// Rays a second, from the hero to each point within reach in turn.
        rate: Real = real!(120), 1..=4000 "rays/s";
    }
    rules |it, _rig| {
        (1..=256).contains(&it.points.len()) => points "must have 1 to 256 entries";
    }

    /// One point of an influence map.
    pub struct Influence {
        /// Where the hero's feet are.
        hero: Point = Point::ORIGIN;
        /// Where the eye then is.
        eye: Point = Point::ORIGIN;
    }
}

state! {
    pub(crate) struct InfluenceMapState {
        /// The fields of a `Shift`, which is how this state is stored.
        leading: [Real; 3],
        now: [Real; 3],
        /// A bit for each point, set if it is known to be hidden from the hero or has yet to be tested.
        hidden: [u32; 8],
        /// The point to test next.
        next: u8,
        schedule: QuerySchedule,
    }
}

impl InfluenceMapState {
    fn is_hidden(&self, index: usize) -> bool {
        self.hidden.get(index / 32).is_none_or(|word| word >> (index % 32) & 1 == 1)
    }

    fn set_hidden(&mut self, index: usize, hidden: bool) {
        if let Some(word) = self.hidden.get_mut(index / 32) {
            *word = *word & !(1 << (index % 32)) | u32::from(hidden) << (index % 32);
        }
    }
}

impl ShotStage for InfluenceMap {
    type State = InfluenceMapState;

    fn step(&self, state: &mut InfluenceMapState, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        let (rig, hero, eye) = (scene.rig, &scene.subjects.hero, take.shot.eye());
        // A jump does not take the hero to another storey.
        let grounded = scene.subjects.held_pivot(&Tracking::new().jump_correction(true));
        let feet = scene.frame.to_rig(Point { y: grounded.y, ..hero.lagged } + (hero.feet - hero.pivot));
        if take.starts_over(scene) {
            self.test_nearest(state, feet, scene);
        } else {
            self.test_in_turn(state, feet, scene);
        }

        let seen = (0..self.points.len()).filter(|index| !state.is_hidden(*index));
        let felt = seen.filter_map(|index| rig.item(self.points, index)).map(|it| (it, self.hold(it.hero - feet)));
        let felt = felt.filter(|(_, hold)| *hold > Ratio::ZERO);
        let effect = self.effect(felt.clone().map(|(point, hold)| (point.hero - feet, hold)));
        let samples = felt.map(|(point, hold)| Sample {
            offset: point.hero - feet,
            // Weights by inverse distance give each point its own place.
            weight: hold.to_real() / (point.hero.distance(feet) + ON_POINT) + Real::EPSILON,
            value: scene.frame.rig_point(point.eye) - eye,
        });
        let goal = eye + interpolate(samples, self.reach) * effect;

        let mut shift = Shift { leading: state.leading, now: state.now };
        shift.ease_to(goal, self.ease, Rank::Aid, take, scene);
        (state.leading, state.now) = (shift.leading, shift.now);
    }
}

impl InfluenceMap {
    /// How much of its effect the map has, given the offset and the hold of each point: as much as the nearest holds,
    /// or more where they lie all round the hero, as in the middle of a wide cell.
    fn effect(&self, points: impl Iterator<Item = (Vec3, Ratio)>) -> Ratio {
        let (mut most, mut total, mut centre) = (Ratio::ZERO, Real::EPSILON, Vec3::ZERO);
        for (offset, hold) in points {
            (most, total) = (most.max(hold), total + hold.to_real());
            centre = centre.lerp(offset, hold.to_real().share_of(total));
        }
        most.max(self.hold(centre) * (total - Real::EPSILON).ramp(Real::ZERO, Real::ONE))
    }

    /// How much the hero feels a point that they can see at `offset` from their feet.
    fn hold(&self, offset: Vec3) -> Ratio {
        if offset.exceeds(self.reach) {
            return Ratio::ZERO;
        }
        offset.length().ramp(self.reach, self.reach.half()).smooth()
            * offset.y.abs().ramp(self.storey, self.storey * SAME_STOREY).smooth()
    }

    fn test_nearest(&self, state: &mut InfluenceMapState, feet: Point, scene: &mut Scene<'_>) {
        let (points, mut last) = (scene.rig.items(self.points).enumerate(), None);
        let felt = points.filter(|(_, point)| self.hold(point.hero - feet) > Ratio::ZERO);
        state.hidden.fill(u32::MAX);
        for _ in 0..FIRST_RAYS {
            let ranked = felt.clone().map(|(index, point)| (Some((point.hero.distance(feet), index)), point));
            let next = ranked.filter(|(rank, _)| *rank > last).min_by_key(|(rank, _)| *rank);
            let Some((rank @ Some((_, index)), point)) = next else { return };
            let (line, layers) = (line_of_sight(&point, scene), scene.obstacles.sight);
            state.set_hidden(index, scene.probe.unbudgeted(|probe| is_blocked(line, layers, probe)));
            last = rank;
        }
    }

    /// Goes on round the points, by a lap at most, for as long as rays are due.
    fn test_in_turn(&self, state: &mut InfluenceMapState, feet: Point, scene: &mut Scene<'_>) {
        let (count, mut rays) = (self.points.len(), scene.probe.due(&mut state.schedule, self.rate, 1).len());
        for _ in 0..count {
            if rays == 0 {
                return;
            }
            let index = if usize::from(state.next) < count { state.next.into() } else { 0 };
            let felt = scene.rig.item(self.points, index).filter(|point| self.hold(point.hero - feet) > Ratio::ZERO);
            rays -= usize::from(felt.is_some());
            let line = felt.map(|point| line_of_sight(&point, scene));
            state.set_hidden(index, line.is_none_or(|line| is_blocked(line, scene.obstacles.sight, &mut scene.probe)));
            state.next = (index as u8).wrapping_add(1);
        }
    }
}

/// From the hero's pivot to where it would be at `point`.
fn line_of_sight(point: &Influence, scene: &Scene<'_>) -> [Point; 2] {
    let hero = &scene.subjects.hero;
    [hero.pivot, scene.frame.rig_point(point.hero).raised(hero.pivot_height())]
}

fn is_blocked([from, to]: [Point; 2], layers: Layers, probe: &mut Probe<'_>) -> bool {
    !probe.ray(from, to - from, layers).is_clear()
}
