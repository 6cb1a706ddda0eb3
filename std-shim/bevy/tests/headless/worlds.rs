//! A game's own world, beside the marked meshes.

use bevy_dollygrip::dollygrip::collision::{MeshBuilder, OwnedMesh};
use bevy_dollygrip::dollygrip::core::math::{self, Point, Real};
use bevy_dollygrip::dollygrip::core::query::Answer;
use bevy_dollygrip::dollygrip::{Surface, World};

use crate::*;

#[derive(Resource)]
struct Terrain(OwnedMesh);

impl World for Terrain {
    fn ray(&self, from: Point, delta: math::Vec3, layers: Layers) -> Answer {
        self.0.ray(from, delta, layers)
    }

    fn sweep(&self, from: Point, delta: math::Vec3, radius: Real, layers: Layers) -> Answer {
        self.0.sweep(from, delta, radius, layers)
    }
}

#[test]
fn a_resource_and_the_marked_meshes_both_hold_the_eye() {
    let mut game = Game::plain_with(DollygripPlugin.with_world::<Option<Res<Terrain>>>());
    game.run(5);
    assert!(game.eye().z > 3.0);

    let (mut builder, cliff) = (MeshBuilder::new(), [[-20.0, -9.0, 3.0], [20.0, -9.0, 3.0], [0.0, 20.0, 3.0]]);
    builder.add(cliff, Surface { layers: Layers::SOLID, id: 0 }).unwrap();
    game.app.insert_resource(Terrain(builder.bake().unwrap()));
    game.dolly().snap();
    game.run(50);
    assert!((2.0..3.0).contains(&game.eye().z), "{}", game.eye());

    let mesh = game.mesh(Cuboid::new(20.0, 20.0, 0.2));
    game.spawn((mesh, Transform::from_xyz(0.0, 0.0, 2.1), CameraCollider::default()));
    game.dolly().snap();
    game.run(50);
    assert!((1.0..2.0).contains(&game.eye().z), "{}", game.eye());
}

#[test]
#[should_panic(expected = "already added")]
fn two_forms_of_the_plugin_are_refused() {
    Game::plain_with((DollygripPlugin, DollygripPlugin.each_frame()));
}
