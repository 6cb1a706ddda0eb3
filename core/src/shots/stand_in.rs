//! A camera that follows a target: its stages are shown a scene in which that target is the hero.

use heapless::VecView;

use super::{ActiveCamera, Camera, ConstraintSlot, Modifiers, Scene, Shots};
use crate::math::{Dir, Dt, Ratio, Real, Vec3};
use crate::schema::Initial;
use crate::subjects::Subjects;
use crate::view::Warnings;

/// A target that moves by more than the hero's `teleport` beyond this speed has been teleported.
const FASTEST: Real = crate::real!(120);

pub(crate) type StandInCode =
    fn(&mut ActiveCamera, &Camera, &mut VecView<ConstraintSlot>, &Modifiers, &mut Scene<'_>) -> Shots;
pub(crate) const STAND_IN_CODE: StandInCode = shoot;

fn shoot(
    active: &mut ActiveCamera,
    camera: &Camera,
    slots: &mut VecView<ConstraintSlot>,
    modifiers: &Modifiers,
    scene: &mut Scene<'_>,
) -> Shots {
    let (target, was) =
        (camera.tracking.target.and_then(|name| scene.target(name)), active.has_subject.then_some(active.subject));
    // As with the hero, a place is taken in only when time passes.
    let seen = target.map(|target| target.position).filter(|_| scene.dt > Dt::ZERO || was.is_none());
    let Some(place) = seen.or(was) else {
        scene.warn(Warnings::UNKNOWN_NAME);
        return active.shoot_hero(camera, slots, modifiers, scene);
    };
    (active.has_subject, active.subject) = (true, place);

    let (settings, real_hero) = (&scene.rig.contents().hero, &scene.subjects.hero);
    let came_from =
        was.filter(|was| !(place - *was).exceeds(settings.teleport + FASTEST * scene.dt) && !real_hero.teleported);
    let velocity =
        came_from.filter(|_| scene.dt > Dt::ZERO).map_or(Vec3::ZERO, |was| place.velocity_from(was, scene.dt));
    let mut subjects = Subjects::INITIAL;
    subjects.stand_in_for(scene.subjects, place, velocity, settings.pivot_height);
    subjects.hero.switched = came_from.is_none() && active.shot.is_some();
    subjects.hero.facing = target.map(|target| (target.rotation * -Dir::BACK).yaw());

    let (mut input, mut intent) = (*scene.input, scene.intent.clone());
    let in_world = |axis: Dir| target.map(|target| scene.frame.outward() * target.rotation * axis);
    (input.reading.hero.facing, input.reading.up) = (in_world(-Dir::BACK), in_world(Dir::UP));
    // The guard reels in only a boom that hangs from the hero, so this one must go on foreseeing walls under a mouse.
    (input.reading.hero.airborne, intent.mouse_in_use) = (false, false);

    let (probe, route, report) = (scene.probe.lend(), scene.route.as_deref_mut(), &mut *scene.report);
    let own = &mut Scene { subjects: &subjects, input: &input, intent: &intent, probe, route, report, ..*scene };
    let shots = active.shoot_hero(camera, slots, modifiers, own);
    // The guard regains sight along the hero's trail, and cuts to where a sweep from the hero reaches. Neither suits.
    active.shot.iter_mut().for_each(|shot| shot.sight = Ratio::ZERO);
    active.authored = true;
    shots
}
