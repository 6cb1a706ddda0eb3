//! Collision from marked meshes.

use bevy_asset::RenderAssetUsages;
use bevy_dollygrip::dollygrip::World as _;
use bevy_dollygrip::dollygrip::collision::MeshBuilder;
use bevy_dollygrip::dollygrip::core::query::Answer;
use bevy_dollygrip::dollygrip::core::{point, real, vec3};
use bevy_dollygrip::dollygrip::{Space, Surface};
use bevy_mesh::{Indices, PrimitiveTopology};

use crate::*;

impl Game {
    /// After a tick: where a ray from the origin along +Z meets something, and what.
    fn hit(&mut self, layers: Layers) -> Option<(f32, Entity)> {
        self.run(2);
        let level = self.app.world().resource::<CameraLevel>();
        let answer = level.ray(point!(0, 0, 0), vec3!(0, 0, 10), layers);
        let metres = answer.free().to_number().to_bits() as f32 / 2f32.powi(32) * 10.0;
        Some(((metres * 100.0).round() / 100.0, level.entity(answer.surface()?.id)?))
    }
}

#[test]
fn a_wall_holds_the_eye_only_while_it_is_marked() {
    let mut game = Game::plain();
    let mesh = game.mesh(Cuboid::new(20.0, 20.0, 1.0));
    let wall = game.spawn((mesh, Transform::from_xyz(0.0, 0.0, 2.5)));
    game.run(5);
    assert!(game.eye().z > 3.0);
    game.insert(wall, CameraCollider::default());
    game.run(50);
    assert!((1.0..2.0).contains(&game.eye().z), "{}", game.eye());
    game.app.world_mut().entity_mut(wall).remove::<CameraCollider>();
    game.run(200);
    assert!(game.eye().z > 3.0);
}

#[test]
fn a_swinging_door_pushes_the_eye_ahead_of_it() {
    let mut game = Game::plain();
    let hinge = game.spawn((CameraCollider::default(), Transform::from_xyz(-3.0, 0.0, 1.5)));
    let mesh = game.mesh(Cuboid::default());
    game.spawn((mesh, Transform::from_xyz(4.0, 0.0, 0.0).with_scale(Vec3::new(8.0, 10.0, 0.1)), ChildOf(hinge)));
    for degrees in (0..=80).rev() {
        game.edit::<Transform>(hinge).rotation = Quat::from_rotation_y(-(degrees as f32).to_radians());
        game.run(1);
        let eye = game.place(hinge).affine().inverse().transform_point3(game.dolly().view().position().into());
        assert!(eye.z < -0.05 - game.lens().near, "at {degrees}°: {eye}");
    }
    assert!(game.eye().z < 1.5);
}

#[test]
fn the_level_follows_scale_shear_edits_and_despawning() {
    let mut game = Game::plain();
    let (mesh, parent) = (game.mesh(Cuboid::from_length(2.0)), game.spawn(Transform::from_xyz(0.0, 0.0, 6.0)));
    let block = game.spawn((mesh.clone(), CameraCollider::default(), ChildOf(parent)));
    assert_eq!(game.hit(Layers::SOLID), Some((5.0, block)));
    game.edit::<Transform>(block).rotation = Quat::from_rotation_y(60f32.to_radians());
    // The nearest face is 30° from square to the ray, and 1 / cos 30° is 1.155.
    assert_eq!(game.hit(Layers::SOLID), Some((4.85, block)));
    game.edit::<Transform>(parent).scale = Vec3::new(-1.0, 1.0, 2.0);
    assert_eq!(game.hit(Layers::SOLID), Some((3.69, block)));
    let mut meshes = game.app.world_mut().resource_mut::<Assets<Mesh>>();
    meshes.get_mut(&mesh.0).unwrap().scale_by(Vec3::splat(2.0));
    assert_eq!(game.hit(Layers::SOLID), Some((1.38, block)));
    game.edit::<Transform>(parent).scale = Vec3::ZERO;
    assert_eq!(game.hit(Layers::SOLID), None);
    game.edit::<Transform>(parent).scale = Vec3::ONE;
    assert_eq!(game.hit(Layers::SOLID), Some((3.69, block)));
    game.app.world_mut().despawn(parent);
    assert_eq!(game.hit(Layers::SOLID), None);
    assert_eq!(game.problems, []);
}

#[test]
fn short_queries_round_a_turned_plank_meet_what_its_own_triangles_would() {
    let mut game = Game::plain();
    let plank = Mesh::from(Cuboid::new(4.0, 0.3, 1.0)).translated_by(Vec3::new(2.0, 0.5, 0.0));
    let place = Transform::from_xyz(0.3, -1.1, 0.7).with_rotation(Quat::from_euler(EulerRot::YXZ, 2.0, 0.4, 0.7));
    let mut builder = MeshBuilder::new();
    let triangles = plank.triangles().unwrap().map(|triangle| triangle.vertices.map(|at| (place * at).to_array()));
    builder.add_all(triangles, Surface { layers: Layers::SOLID, id: 0 }).unwrap();
    let (whole, mesh) = (builder.bake().unwrap(), game.mesh(plank));
    game.spawn((mesh, place, CameraCollider::default()));
    game.run(1);

    let (level, deltas) = (game.app.world().resource::<CameraLevel>(), [vec3!(0.9, 0, 0), vec3!(0, -0.7, 0.6)]);
    let mut met = 0;
    for cell in 0..1000 {
        let from = [cell % 10, cell / 10 % 10, cell / 100].map(|step| f64::from(step) * 0.7 - 3.6);
        let from = Space::GLTF.pose(from, [0.0, 0.0, 0.0, 1.0]).unwrap().position;
        let [found, expected] = [level as &dyn dollygrip::World, &whole].map(|world| {
            let mut answers = [world.sweep(from, deltas[1], real!(0.6), Layers::ALL); 3];
            world.fan(from, &deltas, Layers::ALL, &mut answers[1..]);
            answers.each_ref().map(Answer::is_clear)
        });
        assert_eq!(found, expected, "from {from:?}");
        met += found.iter().filter(|clear| !**clear).count();
    }
    assert!(met > 50, "{met}");
}

#[test]
fn the_nearest_marker_gives_the_layers_and_a_hero_inherits_none() {
    let mut game = Game::plain();
    let (scene, mesh) = (game.spawn(CameraCollider::default()), game.mesh(Cuboid::default()));
    let [body, grass, pole, wall] =
        [2.0, 4.0, 6.0, 8.0].map(|z| game.spawn((mesh.clone(), Transform::from_xyz(0.0, 0.0, z), ChildOf(scene))));
    game.insert(body, Hero::default());
    game.insert(grass, CameraCollider(Layers::NONE));
    game.insert(pole, CameraCollider(Layers::THIN));
    assert_eq!((game.hit(Layers::ALL), game.hit(Layers::SOLID)), (Some((5.5, pole)), Some((7.5, wall))));
    game.insert(pole, CameraCollider::default());
    assert_eq!(game.hit(Layers::SOLID), Some((5.5, pole)));
}

#[test]
fn a_mesh_that_comes_late_and_has_no_indices_is_met() {
    for topology in [PrimitiveTopology::TriangleList, PrimitiveTopology::TriangleStrip] {
        let mut game = Game::plain();
        let handle = game.app.world().resource::<Assets<Mesh>>().reserve_handle();
        let wall = game.spawn((Mesh3d(handle.clone()), CameraCollider::default()));
        assert_eq!(game.hit(Layers::SOLID), None);
        let mut corners = vec![[-1.0, -1.0, 3.0], [1.0, -1.0, 3.0], [0.0, 1.0, 3.0]];
        if topology == PrimitiveTopology::TriangleStrip {
            corners.insert(0, [0.0, -2.0, 3.0]);
        }
        let mesh = Mesh::new(topology, RenderAssetUsages::default());
        let mesh = mesh.with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, corners);
        game.app.world_mut().resource_mut::<Assets<Mesh>>().insert(&handle, mesh).unwrap();
        assert_eq!(game.hit(Layers::SOLID), Some((3.0, wall)));
    }
}

#[test]
fn a_restart_index_parts_two_strips() {
    let quad = |x: f32, z: f32| [[x - 1.0, -1.0, z], [x + 1.0, -1.0, z], [x - 1.0, 2.0, z], [x + 1.0, 2.0, z]];
    let order = [0, 1, 2, 3, u32::MAX, 4, 5, 6, 7, u32::MAX, u32::MAX, 8, 9, 10, 11];
    for indices in [Indices::U32(order.to_vec()), Indices::U16(order.map(|index| index as u16).to_vec())] {
        let mut game = Game::plain();
        // A triangle that joined the first two strips would cross the ray.
        let corners = [quad(-3.0, 2.0), quad(3.0, 2.0), quad(0.0, 6.0)].concat();
        let mesh = Mesh::new(PrimitiveTopology::TriangleStrip, RenderAssetUsages::default());
        let mesh = mesh.with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, corners).with_inserted_indices(indices);
        let mesh = game.mesh(mesh);
        let strips = game.spawn((mesh, CameraCollider::default()));
        assert_eq!(game.hit(Layers::SOLID), Some((6.0, strips)));
        assert_eq!(game.problems, []);
    }
}

#[test]
fn a_bad_mesh_is_named_once_and_the_rest_still_count() {
    let mut game = Game::plain();
    let block = game.mesh(Cuboid::default());
    let wall = game.spawn((block.clone(), Transform::from_xyz(0.0, 0.0, 5.0), CameraCollider::default()));
    let of = |topology, corner: f32| {
        let mesh = Mesh::new(topology, RenderAssetUsages::default());
        mesh.with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, vec![[corner; 3]; 3])
    };
    let mut extracted = Mesh::from(Cuboid::default());
    extracted.take_gpu_data().unwrap();
    for (mesh, words) in [
        (of(PrimitiveTopology::LineList, 0.0), "not triangles"),
        (of(PrimitiveTopology::TriangleList, f32::NAN), "not a finite number"),
        (of(PrimitiveTopology::TriangleList, 0.0).with_inserted_indices(Indices::U16(vec![0, 1, 3])), "an index"),
        (extracted, "MAIN_WORLD"),
    ] {
        let mesh = game.mesh(mesh);
        let broken = game.spawn((mesh, CameraCollider::default()));
        assert_eq!(game.hit(Layers::SOLID), Some((4.5, wall)));
        game.expect_one_problem(broken, words);
    }
    let lost = game.spawn((block, Transform::from_xyz(f32::NAN, 0.0, 0.0), CameraCollider::default()));
    assert_eq!(game.hit(Layers::SOLID), Some((4.5, wall)));
    game.expect_one_problem(lost, "position is NaN");
}
