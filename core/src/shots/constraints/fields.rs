//! Obeying the rig's attractors, repulsors, doorways and flows.

use crate::fields::{Doorway, Field, Flow};
use crate::math::{Dt, HalfLife, Point, Ratio, Real, Vec3};
use crate::schema::{Label, List, Name, settings, state};
use crate::shots::{Rank, Scene, Shift, ShotStage, Take};
use crate::{half_life, real};

/// Added to the speed at which a flow's drift dies away, so that it ends.
const LANDING: Real = real!(0.02);

settings! {
    /// Lets the rig's attractors, repulsors, doorways and flows move the eye round the target. They are all felt from
    /// where the eye would be without them, so opposed ones neither oscillate nor hold it back.
    pub struct Fields {
        /// The only fields, doorways and flows that it obeys; none means all.
        only: List<Name> = List::EMPTY;
        /// The furthest that attractors, repulsors and flows together move the eye.
        most: Real = real!(3), 0..=100 "m";
        /// The half-life of the move. With too much, a fast camera is past before it has moved.
        ease: HalfLife = half_life!(0.2), 0..=10 "s";
        /// The half-life with which an eye that has left a flow returns to its own path.
        settle: HalfLife = half_life!(0.4), 0..=10 "s";
    }
    rules |it, rig| {
        rig.items(it.only).all(|name| {
            rig.position::<Field>(name).or(rig.position::<Doorway>(name)).or(rig.position::<Flow>(name)).is_some()
        }) => only "must name only fields, doorways and flows of this rig";
    }
}

state! {
    pub(crate) struct FieldsState {
        /// From the target to the unshifted eye in the last tick.
        boom: Vec3,
        /// How far flows have carried the eye.
        drift: Vec3,
        shift: Shift,
    }
}

impl ShotStage for Fields {
    type State = FieldsState;

    fn step(&self, state: &mut FieldsState, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        let (rig, eye) = (scene.rig, take.shot.eye());
        let boom = eye - take.shot.target;
        if take.starts_over(scene) {
            (state.boom, state.drift) = (boom, Vec3::ZERO);
        }
        let (swung, mut velocity) = (boom - core::mem::replace(&mut state.boom, boom), Vec3::ZERO);
        if scene.dt > Dt::ZERO {
            velocity = take.velocity + swung / scene.dt;
            state.drift = self.carried(state.drift, eye, velocity, scene);
        }
        let fields = rig.items(rig.contents().field).filter(|field| self.obeys(field.name, scene));
        let pushes = fields.filter_map(|field| field.push(eye, velocity, &scene.site()));
        let mut push = pushes.fold(state.drift, |sum, push| sum + push).limited(self.most);

        // A doorway outranks the rest: the eye has to get through it.
        let doorways = rig.items(rig.contents().doorway).filter(|doorway| self.obeys(doorway.name, scene));
        for (draw, weight) in doorways.filter_map(|doorway| doorway.draw(&take.shot, take.velocity, &scene.site())) {
            push = push.lerp(draw, weight);
        }
        state.shift.ease_to(eye + push, self.ease, Rank::Aid, take, scene);
    }
}

impl Fields {
    fn obeys(&self, label: Label, scene: &Scene<'_>) -> bool {
        self.only.is_empty() || scene.rig.lists(self.only, label.name())
    }

    fn carried(&self, mut drift: Vec3, eye: Point, velocity: Vec3, scene: &Scene<'_>) -> Vec3 {
        let (rig, step, mut outside) = (scene.rig, velocity * scene.dt, Ratio::ONE);
        for flow in rig.items(rig.contents().flow).filter(|flow| self.obeys(flow.name, scene)) {
            let (bend, inside) = flow.bend(eye, velocity.dir(), &scene.site());
            (drift, outside) = (drift + bend * step.length().min(flow.reach), outside.min(inside.rest()));
        }
        let settled = drift.lerp(Vec3::ZERO, self.settle.closed(scene.dt) * outside);
        settled.toward(Vec3::ZERO, LANDING * scene.dt * outside).limited(self.most)
    }
}
