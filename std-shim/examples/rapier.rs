//! A rapier3d world: a character controller walks through a doorway, and a sliding door shuts behind it.

use dollygrip::collision::RapierWorld;
use dollygrip::collision::rapier3d::control::KinematicCharacterController;
use dollygrip::collision::rapier3d::prelude::*;
use dollygrip::{Camera, Happening, Input, Rig};

const DT: f32 = 1.0 / 60.0;
/// From the middle of the hero's capsule to its foot.
const HALF_HEIGHT: f32 = 0.9;

/// A floor, and a wall across z = 0 with a doorway 2 m wide and 3 m high.
fn build_level(physics: &mut PhysicsWorld) {
    for (centre, [x, y, z]) in [
        ([0.0, -0.5, 0.0], [20.0, 0.5, 20.0]),
        ([-6.0, 3.0, 0.0], [5.0, 3.0, 0.1]),
        ([6.0, 3.0, 0.0], [5.0, 3.0, 0.1]),
        ([0.0, 4.5, 0.0], [1.0, 1.5, 0.1]),
    ] {
        physics.insert_collider(ColliderBuilder::cuboid(x, y, z).translation(centre.into()), None);
    }
}

/// Returns the eye's place in each frame, and how far it is from the nearest collider but the hero's.
fn play() -> Result<Vec<(Vector, f32)>, dollygrip::Error> {
    let mut physics = PhysicsWorld::new();
    build_level(&mut physics);
    let kinematic = |x, y, z| RigidBodyBuilder::kinematic_position_based().translation(Vector::new(x, y, z));
    let (door, _) = physics.insert(kinematic(2.0, 1.5, 0.0), ColliderBuilder::cuboid(1.0, 1.5, 0.05));
    let (hero, capsule) = physics.insert(kinematic(0.0, 0.95, 4.0), ColliderBuilder::capsule_y(0.6, 0.3));
    physics.step();

    let (controller, mut camera) = (KinematicCharacterController::default(), Camera::new(Rig::third_person()));
    let (mut heading, mut eyes) = (Vector::ZERO, Vec::new());
    for frame in 0..=300 {
        // The player pushes forward for two seconds. Then the door slides shut, between the hero and the eye.
        let stick = [0.0, if frame < 120 { 1.0 } else { 0.0 }];
        let opening = (2.0 - (frame - 150) as f32 * DT * 2.0).clamp(0.0, 2.0);
        physics.bodies[door].set_next_kinematic_translation(Vector::new(opening, 1.5, 0.0));

        let others = physics.query_pipeline_with_filter(QueryFilter::new().exclude_rigid_body(hero));
        let (pose, wish) = (*physics.bodies[hero].position(), (heading * 3.0 - Vector::Y) * DT);
        let step = controller.move_shape(DT, &others, physics.colliders[capsule].shape(), &pose, wish, |_| {});
        physics.bodies[hero].set_next_kinematic_translation(pose.translation + step.translation);
        physics.step();

        // The camera goes last, and must not meet the hero's own body.
        let feet = physics.bodies[hero].translation() - Vector::Y * HALF_HEIGHT;
        let level = RapierWorld::new(physics.query_pipeline()).without_body(hero);
        let view = camera.update(DT, &Input::new(feet).movement(stick).airborne(!step.grounded), &level)?;
        heading = view.movement().into();
        if frame > 0 && view.events().iter().any(|event| event.what == Happening::Cut) {
            println!("the view cuts to the hero's side of the door");
        }

        let eye: Vector = view.position().into();
        let solids = physics.all_colliders().filter(|(handle, _)| *handle != capsule);
        let gaps = solids.map(|(_, solid)| solid.shape().distance_to_point(solid.position(), eye, true));
        let gap = gaps.fold(f32::MAX, f32::min);
        if frame % 20 == 0 {
            println!("door {opening:.1} m open, hero at z = {:.2}, eye at {eye:.2} and {gap:.2} m clear", feet.z);
        }
        eyes.push((eye, gap));
    }
    Ok(eyes)
}

fn main() -> Result<(), dollygrip::Error> {
    play().map(drop)
}

#[test]
fn the_eye_gets_to_the_hero_s_side_of_the_door_and_touches_nothing() {
    let eyes = play().unwrap();
    assert!(eyes[150].0.z > 0.5 && eyes[300].0.z < -0.1, "{} {}", eyes[150].0, eyes[300].0);
    assert!(eyes.iter().all(|(_, gap)| *gap > 0.1));
}
