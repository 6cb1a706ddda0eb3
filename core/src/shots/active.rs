//! One camera in play, and its tick.

use heapless::VecView;

use super::behaviours::BehaviourState;
use super::constraints::ConstraintState;
use super::controllers::MotionState;
use super::pursuit::Pursuit;
use super::{Behaviour, Camera, Constraint, Modifiers, Orbit, Take, Taken};
use crate::debug::Pen;
use crate::math::{Dir, Point, Quat, Ratio, Real, Seconds, Vec3, YawPitch};
use crate::obstacles::Obstacles;
use crate::rig::Rig;
use crate::schema::{Name, state};
use crate::shot::{Shot, Zoomed};
use crate::shots::{Extensions, Scene, Shots};
use crate::subjects::{Subjects, Tracker};
use crate::view::Warnings;

state! {
    /// A camera in play.
    pub(crate) struct ActiveCamera {
        pub name: Name,
        /// Nothing before its first tick.
        pub shot: Option<Shot>,
        pub orbit: Orbit,
        /// Its own weight in an average.
        pub weight: Ratio,
        /// Its share of the blended shot.
        pub share: Ratio,
        pub activated: bool,
        pub cut: bool,
        pub finished: bool,
        age: Seconds,
        behaviour: BehaviourState,
        motion: MotionState,
        /// The layers that count for it.
        pub obstacles: Obstacles,
        /// Whether its designer or the game chose where its eye is, rather than a rule.
        pub authored: bool,
        pub zoomed: Zoomed,
        tracker: Option<Tracker>,
        /// Whether it keeps its place, and has what hides the hero fade.
        pub sees_through: bool,
        /// Whether walls have shortened its boom.
        pub squeezed: bool,
        /// Whether it chases a vehicle.
        pub chases: bool,
        /// Whether it has seen the target that it follows in place of the hero, and where it last did.
        pub(super) has_subject: bool,
        pub(super) subject: Point,
    }

    /// The state of one constraint of one camera. They share a pool, since few cameras have many.
    pub(crate) struct ConstraintSlot {
        pub camera: Name,
        position: u8,
        state: ConstraintState,
    }
}

impl ActiveCamera {
    /// One that has not run yet.
    pub(super) fn new(name: Name) -> Self {
        Self { name, ..Self::default() }
    }

    /// Runs one tick of it.
    #[inline]
    pub(super) fn shoot(
        &mut self,
        camera: &Camera,
        slots: &mut VecView<ConstraintSlot>,
        modifiers: &Modifiers,
        scene: &mut Scene<'_>,
    ) -> Shots {
        match camera.tracking.target.and(scene.rig.features().other_subjects) {
            Some(shoot) => shoot(self, camera, slots, modifiers, scene),
            None => self.shoot_hero(camera, slots, modifiers, scene),
        }
    }

    /// Runs the behaviour, the constraints and the motion controller on the scene's hero.
    pub(super) fn shoot_hero(
        &mut self,
        camera: &Camera,
        slots: &mut VecView<ConstraintSlot>,
        modifiers: &Modifiers,
        scene: &mut Scene<'_>,
    ) -> Shots {
        let (rig, reach) = (scene.rig, self.reach(scene));
        let Pursuit { target, velocity, followed, lead, excess } =
            Pursuit::of(camera, &mut self.tracker, (self.shot.as_ref(), reach), scene);
        self.orbit.begin_tick();
        self.obstacles = camera.obstacles(rig.contents());
        scene.obstacles = self.obstacles;
        let mut take = Take {
            shot: self.first_draft(camera, target, scene),
            last: self.shot.as_ref(),
            camera,
            orbit: &mut self.orbit,
            velocity,
            fresh: false,
            activated: core::mem::take(&mut self.activated),
            age: self.age,
            weight: camera.weight,
            cut: scene.subjects.hero.switched,
            finished: false,
            followed,
            sees_through: false,
            alone: self.share == Ratio::ONE,
            squeezed: false,
            lead: Some(lead),
            reach,
            control: Default::default(),
            taken_over: YawPitch::ZERO,
            zoomed: Zoomed::default(),
        };

        camera.behaviour.step(&mut self.behaviour, &mut take, scene);
        self.authored = camera.behaviour.is_authored() && !take.is_steered();
        self.chases = matches!(camera.behaviour, Behaviour::Vehicle(_));
        let keeps_sight = take.shot.keeps_sight();
        take.lead =
            if [target, followed].contains(&take.shot.target) { Some(lead) } else { keeps_sight.then_some(Vec3::ZERO) };
        if camera.modifiable {
            modifiers.apply(&mut take.shot, rig);
        }
        for position in 0..camera.constraints.len() {
            constrain(position, slots, &mut take, scene);
        }
        take.undo_constraints_turn(scene.dt);
        camera.motion.step(&mut self.motion, &mut take, scene);
        take.undo_controllers_turn(scene);

        take.shot.avoid_pole();
        if let Some(keep) = camera.keep_sight {
            take.shot.sight = if keep { Ratio::ONE } else { Ratio::ZERO };
        }
        (self.weight, self.cut, self.finished) = (take.weight.unit(), take.cut, take.finished);
        (self.zoomed, self.sees_through, self.squeezed) = (take.zoomed, take.sees_through, take.squeezed);
        let turn_room = take.turn_room();
        self.shot = Some(take.shot);
        self.age += scene.dt;
        Shots { turn_room, excess_lag: excess }
    }

    /// The length to which the guard cut its boom in the last tick, if it had the view to itself.
    fn reach(&self, scene: &Scene<'_>) -> Real {
        match (&self.shot, &scene.shown) {
            (Some(last), Some(shown)) if self.share == Ratio::ONE && last.keeps_sight() => {
                shown.eye.distance(last.target)
            }
            _ => Real::MAX,
        }
    }

    /// What the behaviour starts from.
    fn first_draft(&self, camera: &Camera, target: Point, scene: &Scene<'_>) -> Shot {
        let pole = camera.pole.and_then(Vec3::dir).map(|pole| Quat::between(Dir::UP, scene.frame.inward() * pole));
        let (yaw, pitch) = self.shot.as_ref().map(|last| (last.yaw, last.pitch)).unwrap_or_default();
        let clearance = if camera.guard { Ratio::ONE } else { Ratio::ZERO };
        let (pole, lens) = (pole.unwrap_or_default(), camera.lens(scene));
        Shot { target, yaw, pitch, pole, lens, clearance, ..Shot::default() }
    }

    /// Shows what its stages did.
    pub fn draw(
        &self,
        slots: &[ConstraintSlot],
        rig: &Rig<'_>,
        subjects: &Subjects,
        extensions: &dyn Extensions,
        pen: &mut Pen<'_>,
    ) {
        let (Some(shot), Some(camera)) = (&self.shot, rig.find::<Camera>(self.name)) else { return };
        let taken = Taken { shot, orbit: &self.orbit, velocity: subjects.tracked(&camera.tracking).1, rig, extensions };
        camera.behaviour.draw(&self.behaviour, &taken, pen);
        for slot in slots.iter().filter(|slot| slot.camera == self.name) {
            let constraint = rig.item(camera.constraints, slot.position.into());
            constraint.into_iter().for_each(|constraint| constraint.draw(&slot.state, &taken, pen));
        }
        camera.motion.draw(&self.motion, &taken, pen);
    }
}

fn constrain(position: usize, slots: &mut VecView<ConstraintSlot>, take: &mut Take<'_>, scene: &mut Scene<'_>) {
    let constraint: Constraint = scene.rig.item_words(take.camera.constraints, position).read();
    let slot = constraint.has_state().then(|| slot(slots, take.camera.name.name(), position as u8, scene)).flatten();
    constraint.step(slot.unwrap_or(&mut ConstraintState::Unset), take, scene);
}

/// With the pool full, the constraint runs with no memory until there is room.
fn slot<'a>(
    slots: &'a mut VecView<ConstraintSlot>,
    camera: Name,
    position: u8,
    scene: &mut Scene<'_>,
) -> Option<&'a mut ConstraintState> {
    let wanted = |slot: &ConstraintSlot| slot.camera == camera && slot.position == position;
    if !slots.iter().any(wanted) {
        scene.warn_unless(
            slots.push(ConstraintSlot { camera, position, ..ConstraintSlot::default() }).is_ok(),
            Warnings::LIST_FULL,
        );
    }
    slots.iter_mut().find(|slot| wanted(slot)).map(|slot| &mut slot.state)
}
