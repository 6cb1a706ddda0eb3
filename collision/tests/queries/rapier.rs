//! The rapier adapter.

use dollygrip_collision::rapier3d::prelude::*;
use dollygrip_collision::{BakeError, RapierLevel, RapierWorld};
use dollygrip_core::math::{self, Dir, Point, Quat, Rigid};
use dollygrip_core::query::{Answer, Layers, Surface, World};
use dollygrip_core::{degrees, point, ratio, real, vec3};
use fastrand::Rng;
use glam::{DVec3, dvec3};

use crate::floats::{Corners, baked_corners, checked_sweep, direction, free, length, offset, point};
use crate::shapes::{WALL, any_size, any_way, bake, block, cave, clutter, wall, within};
use crate::sweeps::{extreme_query, slide_about};

fn arrays(triangles: &[Corners]) -> impl Iterator<Item = [[f64; 3]; 3]> {
    triangles.iter().map(|corners| corners.map(|at| at.to_array()))
}

fn level_of(triangles: &[Corners]) -> RapierLevel {
    let mut level = RapierLevel::new();
    level.add(arrays(triangles), WALL).unwrap();
    level
}

/// Its near face is where x is 3.
fn walled() -> PhysicsWorld {
    let mut physics = PhysicsWorld::new();
    physics.insert_collider(ColliderBuilder::cuboid(0.5, 9.0, 9.0).translation(Vector::X * 3.5), None);
    physics
}

fn ahead(world: &RapierWorld) -> [Answer; 2] {
    [real!(0), real!(0.25)].map(|radius| world.sweep(Point::ORIGIN, vec3!(4, 0, 0), radius, Layers::SOLID))
}

#[test]
fn a_wall_is_found_before_the_first_physics_step() {
    let mut physics = walled();
    let before = ahead(&RapierWorld::new(physics.query_pipeline()));
    assert_eq!(before[0].free(), ratio!(0.75));
    assert!((free(before[1]) * 4.0 - 2.75).abs() < 1e-4);
    physics.step();
    assert_eq!(ahead(&RapierWorld::new(physics.query_pipeline())), before);
    physics.insert(RigidBodyBuilder::fixed().translation(Vector::X * 2.0), ColliderBuilder::ball(1.0));
    assert_eq!(ahead(&RapierWorld::new(physics.query_pipeline()))[0].free(), ratio!(0.25));
}

#[test]
fn a_filtered_hero_sensor_and_character_change_no_answer() {
    let (bare, mut physics) = (walled(), walled());
    let expected = ahead(&RapierWorld::new(bare.query_pipeline()));
    let groups = |member, filter| InteractionGroups::all().with_memberships(member).with_filter(filter);
    let (hero, _) = physics.insert(RigidBodyBuilder::kinematic_position_based(), ColliderBuilder::capsule_y(0.6, 0.3));
    physics.insert_collider(ColliderBuilder::ball(0.3).translation(Vector::X).sensor(true), None);
    physics.insert_collider(ColliderBuilder::ball(0.3).translation(Vector::X).enabled(false), None);
    let passer = ColliderBuilder::capsule_y(0.6, 0.3).translation(Vector::X * 2.0);
    let passer = physics.insert_collider(passer.collision_groups(groups(Group::GROUP_2, Group::ALL)), None);
    physics.step();

    let world = || RapierWorld::new(physics.query_pipeline()).without_body(hero);
    let is_scenery = |handle, _: &Collider| handle != passer;
    let layered = |handle, _: &Collider| Surface {
        layers: if handle == passer { Layers::CHARACTER } else { Layers::SOLID },
        id: 0,
    };
    assert_eq!(ahead(&world().without_collider(passer)), expected);
    assert_eq!(ahead(&world().with_groups(groups(Group::ALL, Group::GROUP_1))), expected);
    assert_eq!(ahead(&world().with_predicate(&is_scenery)), expected);
    assert_eq!(ahead(&world().with_surfaces(&layered)), expected);

    let met = |world: RapierWorld| ahead(&world).map(|answer| answer.surface().unwrap().id);
    assert_eq!(met(RapierWorld::new(physics.query_pipeline())), [1, 1]);
    assert_eq!(met(world().with_sensors()), [2, 2]);
    assert_eq!(met(world()), [4, 4]);
}

#[test]
fn both_back_ends_agree_on_overlaps_and_rays() {
    let (mut random, mut overlaps) = (Rng::with_seed(15), 0);
    let mesh = bake(&clutter(&mut random, dvec3(5000.0, 0.0, 0.0)));
    let corners = baked_corners(mesh.mesh());
    let level = level_of(&corners);
    for _ in 0..2000 {
        let (from, delta) = (within(&mut random, 8.0) + DVec3::X * 5000.0, any_way(&mut random));
        let radius = any_size(&mut random, 0.05, 2.0);
        let theirs = checked_sweep(&level, &corners, from, delta, radius, 2e-4 + delta.length() * 2e-8);
        let (from, delta) = (point(from), offset(delta));
        match (mesh.sweep(from, delta, length(radius), Layers::ALL), theirs) {
            (Answer::Inside { way_out: a, depth: p, .. }, Answer::Inside { way_out: b, depth: q, .. }) => {
                assert!((p - q).abs() < real!(0.0001) && a.dot(b) > ratio!(0.999), "{theirs:?}");
                overlaps += 1;
            }
            (Answer::Inside { .. }, _) | (_, Answer::Inside { .. }) => panic!("{theirs:?}"),
            _ => {}
        }
        let apart = mesh.ray(from, delta, Layers::ALL).free() - level.ray(from, delta, Layers::ALL).free();
        assert!(delta.length() * apart.abs() < real!(0.01));
    }
    assert!(overlaps > 200, "{overlaps}");
}

#[test]
fn a_sliding_sphere_and_aimed_rays_stay_in_a_closed_trimesh() {
    let centre = dvec3(5000.0, 0.0, -70.0);
    let corners = baked_corners(bake(&cave(centre, 2.5, 14)).mesh());
    let level = level_of(&corners);
    assert!(slide_about(&level, &corners, centre, 2e-4) > 500);
    for aim in corners.iter().flat_map(|&[a, b, _]| [a, a.midpoint(b)]) {
        assert!(!level.ray(point(centre), offset((aim - centre) * 2.0), Layers::ALL).is_clear());
    }
}

#[test]
fn a_sphere_lands_on_and_slides_over_every_kind_of_shape() {
    let cube = block(DVec3::NEG_ONE, DVec3::splat(2.0));
    let hull: Vec<_> = cube.concat().iter().map(|at| Vector::from(at.as_vec3().to_array())).collect();
    let raised = |shape| ColliderBuilder::compound(vec![(Pose::from_translation(Vector::Y * 0.5), shape)]);
    // The top of each is where y is 1.
    let shapes = [
        ColliderBuilder::ball(1.0),
        ColliderBuilder::cuboid(1000.0, 1.0, 1000.0),
        ColliderBuilder::round_cuboid(2.0, 0.75, 2.0, 0.25),
        ColliderBuilder::capsule_x(3.0, 1.0),
        ColliderBuilder::cylinder(1.0, 3.0),
        ColliderBuilder::convex_hull(&hull).unwrap(),
        raised(SharedShape::cuboid(2.0, 0.5, 2.0)),
        ColliderBuilder::new(SharedShape::halfspace(Vector::Y)).translation(Vector::Y),
        ColliderBuilder::heightfield(Array2::new(5, 5, vec![1.0; 25]), Vector::new(8.0, 1.0, 8.0)),
        ColliderBuilder::voxels(Vector::ONE, &[IVector::ZERO, IVector::NEG_X]).translation(Vector::Z * -0.5),
    ];
    for (index, shape) in shapes.into_iter().enumerate() {
        let mut physics = PhysicsWorld::new();
        physics.insert_collider(shape, None);
        physics.step();
        let world = RapierWorld::new(physics.query_pipeline());
        for (radius, fraction) in [(real!(0), 0.5), (real!(0.5), 0.375)] {
            let answer = world.sweep(point!(0, 3, 0), vec3!(0, -4, 0), radius, Layers::ALL);
            let Answer::Hit { normal, .. } = answer else { panic!("{index}: {answer:?}") };
            assert!((free(answer) - fraction).abs() < 1e-4 && direction(normal).y > 0.9999, "{index}: {answer:?}");
        }
        let skim = |from| world.sweep(from, vec3!(6, 0, 0), real!(0.2), Layers::ALL);
        assert_eq!(skim(point!(-3, 1.202, 0)), Answer::Clear, "{index}");
        assert!(!skim(point!(-3, 1.198, 0)).is_clear(), "{index}");
        let Answer::Inside { way_out, depth, .. } = skim(point!(0, 1.15, 0)) else { panic!("{index}") };
        assert!((depth - real!(0.05)).abs() < real!(0.0001) && direction(way_out).y > 0.9999, "{index}");
    }
}

#[test]
fn a_centre_within_a_solid_leaves_by_its_nearest_face() {
    let physics = walled();
    let answer = RapierWorld::new(physics.query_pipeline()).sweep(
        point!(3.25, 0, 0),
        math::Vec3::ZERO,
        real!(0.125),
        Layers::ALL,
    );
    assert_eq!(
        answer,
        Answer::Inside { way_out: -Dir::RIGHT, depth: real!(0.375), surface: Surface { id: 0, ..WALL } }
    );
}

#[test]
fn a_collider_that_is_not_a_number_gives_an_invalid_answer() {
    for broken in [
        ColliderBuilder::ball(1.0).translation(Vector::NAN),
        ColliderBuilder::triangle(Vector::NAN, Vector::X, Vector::Y),
    ] {
        let mut physics = walled();
        physics.insert_collider(broken, None);
        assert_eq!(ahead(&RapierWorld::new(physics.query_pipeline())), [Answer::Invalid; 2]);
    }
}

#[test]
fn a_level_keeps_its_surfaces_and_moves_its_parts() {
    let (mut level, door) = (level_of(&wall(3.0)), Surface { layers: Layers::THIN, id: u32::MAX });
    let part = level.add(arrays(&wall(1.0)), door).unwrap();
    level.add(arrays(&[]), WALL).unwrap();
    assert_eq!(level.add([[[f32::NAN; 3]; 3]], WALL), Err(BakeError::NotFinite(4)));
    assert_eq!(level.ray(Point::ORIGIN, vec3!(4, 0, 0), Layers::ALL).surface(), Some(door));
    level.place(part, Rigid { position: point!(0, 0, -10), rotation: Quat::about(Dir::UP, degrees!(90)) });
    assert_eq!(level.ray(Point::ORIGIN, vec3!(4, 0, 0), Layers::ALL).surface(), Some(WALL));
    assert!((free(level.ray(Point::ORIGIN, vec3!(0, 0, -22), Layers::ALL)) - 0.5).abs() < 1e-6);
}

#[test]
fn extreme_queries_get_usable_answers() {
    let (level, mut random) = (level_of(&block(DVec3::ZERO, DVec3::splat(4096.0))), Rng::with_seed(16));
    for _ in 0..3000 {
        let (from, delta, radius) = extreme_query(&mut random);
        assert_ne!(level.sweep(from, delta, radius, Layers::ALL), Answer::Invalid, "{from:?} {delta:?} {radius:?}");
    }
}
