//! Stepping toward the small spheres round the eye that have room, and sight of the hero.

use crate::math::{HalfLife, Point, Ratio, Real, Seconds, Vec3};
use crate::probe::{GAP, Probe};
use crate::query::{Answer, Layers};
use crate::schema::settings;
use crate::shots::{Fan, LayerRule, Scene, Shift, ShotStage, Take};
use crate::{half_life, ratio, real, seconds};

/// Right and up, of the ring's half width and half height. Opposite slots follow each other.
const SLOTS: [[Ratio; 2]; 6] = [
    [ratio!(1), ratio!(0)],
    [ratio!(-1), ratio!(0)],
    [ratio!(0.5), ratio!(0.866)],
    [ratio!(-0.5), ratio!(-0.866)],
    [ratio!(-0.5), ratio!(0.866)],
    [ratio!(0.5), ratio!(-0.866)],
];
/// A collider goes out along the boom, toward its slot and along what it meets there, and then casts one ray.
const QUERIES: u32 = 4;
/// How blind a collider is whose ray is stopped right by it. One whose ray is stopped by the target is wholly blind.
const LEAST_BLIND: Ratio = Ratio::HALF;
/// What a collider loses by being held right back at the eye. With more, the eye would cross a narrow corridor.
const HELD_BACK: Ratio = Ratio::HALF;

settings! {
    /// Six small spheres slide from the eye toward slots on a ring round it, and the eye steps toward their centroid.
    /// So it leaves a wall that holds some back, and what hides the target from some. A blind one counts for less the
    /// nearer the target its ray is stopped, since that obstacle would cut more off the boom.
    pub struct Colliders {
        /// The ring's width and height. The larger, the sooner it reacts, and to things that would have missed.
        size: [Real; 2] = [real!(3), real!(1.4)], 0..=100 "m";
        /// Each sphere's radius.
        radius: Real = real!(0.12), 0.01..=2 "m";
        /// How far the eye moves, sideways and up or down, when half of the ring is blind.
        strength: [Real; 2] = [real!(2), real!(1)], 0..=100 "m";
        /// The half-life of the move.
        ease: HalfLife = half_life!(0.25), 0..=10 "s";
        /// Colliders a second, of up to three sweeps and a ray each.
        rate: Real = real!(45), 1..=1000 "colliders/s";
        /// They look for the hero where the hero will be in this time, so the faster the run, the sooner the eye moves.
        /// With too much, it moves for corners that the hero never turns.
        lead: Seconds = seconds!(0.3), 0..=2 "s";
    }
}

impl ShotStage for Colliders {
    type State = (Fan<{ SLOTS.len() }>, Shift);

    fn step(&self, (fan, shift): &mut Self::State, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        if take.starts_over(scene) {
            (*fan, *shift) = Default::default();
            return;
        }
        let (rig, shot, [width, height]) = (scene.rig, &take.shot, self.size);
        let (sight, felt) = (scene.obstacles.sight, LayerRule::felt(scene));
        let ahead = shot.target + (take.velocity.flat() * self.lead).limited(shot.distance.half());
        fan.feel(self.rate, QUERIES, &mut scene.probe, |index, probe| {
            let [right, up] = SLOTS.get(index).copied().unwrap_or_default();
            let slot = shot.axes().outer(Vec3::new(width.half() * right, height.half() * up, Real::ZERO));
            // Each sets out afresh from a place that the eye can be in, so none is ever left behind a wall.
            let (eye, _) = self.slide(shot.target, shot.boom() * shot.distance, probe, sight);
            let (met, rest) = self.slide(eye, slot, probe, sight);
            let (collider, _) = self.slide(met, rest, probe, sight);
            let answer = probe.ray(collider, ahead - collider, felt);
            let blind = LayerRule::weigh(rig, &answer) * LEAST_BLIND.lerp(Ratio::ONE, answer.free());
            let short = slot.split().map(|(way, length)| (collider - eye).along(way).ramp(length, Real::ZERO));
            blind.lerp(Ratio::ONE, short.unwrap_or_default() * HELD_BACK)
        });
        // The slots' own centroid is the eye, so only what each collider has lost of its offset counts.
        let [right, up] = SLOTS
            .into_iter()
            .zip(fan.blocked())
            .fold([Ratio::ZERO; 2], |[right, up], ([x, y], lost)| [right - x * lost.half(), up - y * lost.half()]);
        let [sideways, upward] = self.strength;
        shift.sidestep([sideways * right, upward * up], self.ease, take, scene);
    }
}

impl Colliders {
    /// Where a collider stops on its way along `step`, and what is left of that along the surface.
    fn slide(&self, from: Point, step: Vec3, probe: &mut Probe<'_>, sight: Layers) -> (Point, Vec3) {
        if step == Vec3::ZERO {
            return (from, step);
        }
        match probe.sweep(from, step, self.radius, sight) {
            Answer::Hit { fraction, normal, .. } => {
                (from + step * fraction + normal * GAP, (step * fraction.rest()).across(normal))
            }
            answer => (from + step * answer.free(), Vec3::ZERO),
        }
    }
}
