//! Changes to a rapier world that no step has taken in yet.

use dollygrip_collision::RapierWorld;
use dollygrip_collision::rapier3d::prelude::*;
use dollygrip_core::math::Point;
use dollygrip_core::query::{Layers, World};
use dollygrip_core::{real, vec3};

use crate::floats::free;

/// A stepped world. Along +X from the origin lie a door's face at 5 and a wall's at 7. The rest is off to the side.
struct Yard {
    physics: PhysicsWorld,
    door: (RigidBodyHandle, ColliderHandle),
    cart: (RigidBodyHandle, ColliderHandle),
    rock: ColliderHandle,
}

fn cube() -> ColliderBuilder {
    ColliderBuilder::cuboid(0.5, 0.5, 0.5)
}

/// Where a cube's centre is if its face is at `x`.
fn face_at(x: f32) -> Vector {
    Vector::X * (x + 0.5)
}

impl Yard {
    fn new() -> Self {
        let mut physics = PhysicsWorld::new();
        physics.insert_collider(cube().translation(face_at(7.0)), None);
        let door = physics.insert(RigidBodyBuilder::fixed().translation(face_at(5.0)), cube());
        let cart = physics.insert(RigidBodyBuilder::kinematic_position_based().translation(Vector::Z * 20.0), cube());
        let rock = physics.insert_collider(cube().translation(face_at(3.0) + Vector::Y * 9.0), None);
        physics.step();
        Self { physics, door, cart, rock }
    }

    fn assert_first_face(&self, x: f64, when: &str) {
        let world = RapierWorld::new(self.physics.query_pipeline());
        for (radius, short) in [(real!(0), 0.0), (real!(0.25), 0.25)] {
            let reached = 8.0 * free(world.sweep(Point::ORIGIN, vec3!(8, 0, 0), radius, Layers::ALL)) + short;
            assert!((reached - x).abs() < 1e-4, "{when}, the face is at {reached} and not {x}");
        }
    }
}

/// Each test makes a change, and names the face that is met first: at once, and after rapier has stepped.
macro_rules! changes {
    ($($name:ident: $face:literal, |$yard:ident| $change:expr;)*) => {$(
        #[test]
        fn $name() {
            let mut $yard = Yard::new();
            $yard.assert_first_face(5.0, "at first");
            $change;
            $yard.assert_first_face($face, "before the step");
            $yard.physics.step();
            $yard.assert_first_face($face, "after the step");
        }
    )*};
}

changes! {
    a_collider_in_a_removed_ones_slot_is_met: 2.0, |yard| {
        yard.physics.remove_collider(yard.rock);
        yard.physics.insert_collider(cube().translation(face_at(2.0)), None)
    };
    a_collider_inserted_before_another_is_removed_is_met: 2.0, |yard| {
        yard.physics.insert_collider(cube().translation(face_at(2.0)), None);
        yard.physics.remove_collider(yard.rock)
    };
    a_removed_collider_is_not_met: 7.0, |yard| yard.physics.remove_collider(yard.door.1);
    a_removed_body_is_not_met: 7.0, |yard| yard.physics.remove_body(yard.door.0);
    a_collider_that_outlives_its_body_is_met: 5.0, |yard| yard.physics.remove_body_with_colliders(yard.door.0, false);
    a_moved_collider_is_met: 3.0, |yard| yard.physics.colliders[yard.rock].set_translation(face_at(3.0));
    a_grown_collider_is_met: 2.5, |yard| {
        yard.physics.colliders[yard.rock].set_shape(SharedShape::cuboid(1.0, 10.0, 1.0))
    };
    a_turned_collider_is_met: 3.0, |yard| {
        yard.physics.colliders[yard.rock].set_shape(SharedShape::cuboid(0.5, 0.5, 10.0));
        yard.physics.step();
        yard.physics.colliders[yard.rock].set_rotation(Rotation::from_rotation_x(std::f32::consts::FRAC_PI_2))
    };
    a_body_moved_into_the_way_is_met: 1.0, |yard| yard.physics.bodies[yard.cart.0].set_translation(face_at(1.0), true);
    a_body_moved_out_of_the_way_is_not_met: 7.0, |yard| {
        yard.physics.bodies[yard.door.0].set_translation(Vector::Y * 30.0, true)
    };
    a_body_nudged_within_its_box_is_met_where_it_is: 5.01, |yard| {
        yard.physics.bodies[yard.door.0].set_translation(face_at(5.01), true)
    };
    a_new_body_that_is_then_moved_is_met: 1.0, |yard| {
        let (body, _) = yard.physics.insert(RigidBodyBuilder::fixed().translation(Vector::Y * 30.0), cube());
        yard.physics.bodies[body].set_translation(face_at(1.0), true)
    };
    a_collider_moved_on_its_body_is_met: 3.0, |yard| {
        yard.physics.colliders[yard.door.1].set_translation_wrt_parent(Vector::X * -2.0)
    };
    a_collider_moved_off_its_fixed_body_stays_there: 3.0, |yard| {
        yard.physics.colliders[yard.door.1].set_translation(face_at(3.0))
    };
    a_collider_given_to_another_body_goes_with_it: 7.0, |yard| {
        yard.physics.colliders.set_parent(yard.door.1, Some(yard.cart.0), &mut yard.physics.bodies)
    };
    a_collider_switched_off_is_not_met: 7.0, |yard| yard.physics.colliders[yard.door.1].set_enabled(false);
    a_collider_switched_on_is_met: 2.0, |yard| {
        let late = yard.physics.insert_collider(cube().translation(face_at(2.0)).enabled(false), None);
        yard.physics.step();
        yard.physics.remove_collider(yard.cart.1);
        yard.physics.colliders[late].set_enabled(true)
    };
    a_body_switched_off_is_not_met: 7.0, |yard| yard.physics.bodies[yard.door.0].set_enabled(false);
    a_body_switched_back_on_is_met: 5.0, |yard| {
        yard.physics.bodies[yard.door.0].set_enabled(false);
        yard.physics.step();
        yard.physics.bodies[yard.door.0].set_enabled(true)
    };
    a_collider_made_a_sensor_is_not_met: 7.0, |yard| yard.physics.colliders[yard.door.1].set_sensor(true);
}
