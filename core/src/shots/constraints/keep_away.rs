//! Keeping the eye at a distance from some layers.

use crate::math::{HalfLife, Point, Ratio, Real, Vec3};
use crate::probe::{GAP, Probe, QuerySchedule};
use crate::query::{Answer, Layers};
use crate::schema::{settings, state};
use crate::shots::{Rank, Scene, Shift, ShotStage, Take};
use crate::{half_life, real};

settings! {
    /// Holds the eye at a distance from the surfaces of some layers, such as foliage, fire or a large creature. Between
    /// two that are too close together it keeps to the middle.
    pub struct KeepAway {
        /// Which surfaces.
        layers: Layers = Layers::THIN;
        /// How far from them it keeps. With more than the eye's height, leave the floor out of `layers`.
        distance: Real = real!(1), 0.01..=20 "m";
        /// The half-life of the move. With too much, a fast camera is past before it has stepped aside.
        ease: HalfLife = half_life!(0.15), 0..=10 "s";
        /// Probes a second, of up to two sweeps each.
        rate: Real = real!(30), 1..=1000 "probes/s";
    }
}

state! {
    pub(crate) struct KeepAwayState {
        schedule: QuerySchedule,
        /// What the last probe asked for.
        push: Vec3,
        shift: Shift,
    }
}

impl ShotStage for KeepAway {
    type State = KeepAwayState;

    fn step(&self, state: &mut KeepAwayState, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        let eye = take.shot.eye();
        if !scene.probe.due(&mut state.schedule, self.rate, 2).is_empty() || take.starts_over(scene) {
            state.push = self.push(eye, &mut scene.probe);
        }
        state.shift.ease_to(eye + state.push, self.ease, Rank::Limit, take, scene);
    }
}

impl KeepAway {
    fn push(&self, eye: Point, probe: &mut Probe<'_>) -> Vec3 {
        let mut overlap = |at: Point| match probe.sweep(at, Vec3::ZERO, self.distance, self.layers) {
            Answer::Inside { way_out, depth, .. } => Some((way_out, depth.min(self.distance))),
            _ => None,
        };
        let Some((first, depth)) = overlap(eye) else { return Vec3::ZERO };
        let push = first * depth;
        // Pushed straight back by a second surface, it goes half of the way, which is the middle.
        overlap(eye + push + first * GAP).map_or(push, |(second, depth)| {
            push + second * (depth * (Ratio::ONE + first.dot(second).min(Ratio::ZERO).half()))
        })
    }
}
