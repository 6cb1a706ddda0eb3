//! Placed meshes, groups of them, and two worlds as one.

use dollygrip_collision::{Both, Group, Placed};
use dollygrip_core::math::{Dir, Point, Quat, Rigid, Vec3};
use dollygrip_core::query::{Answer, Layers, OpenSpace, World};
use dollygrip_core::{degrees, point, ratio, real, vec3};
use fastrand::Rng;
use glam::{DQuat, DVec3, dvec3};

use crate::floats::{baked_corners, checked_sweep, length, offset, point};
use crate::shapes::{any_way, bake, block, clutter, wall, within};
use crate::sweeps::{extreme, extreme_query};

#[test]
fn a_turned_door_is_met_where_f64_puts_it() {
    let (door, room) =
        (bake(&block(DVec3::ZERO, dvec3(2.0, 3.0, 0.1))), bake(&block(DVec3::splat(-4.0), DVec3::splat(8.0))));
    let pose = Rigid { position: point!(0.5, -1, 0.25), rotation: Quat::about(Dir::UP, degrees!(40)) };
    let placed = [Placed::new(room.mesh(), Rigid::IDENTITY), Placed::new(door.mesh(), pose)];
    let turned = |at| DQuat::from_rotation_y(40f64.to_radians()) * at + dvec3(0.5, -1.0, 0.25);
    let mut corners = baked_corners(room.mesh());
    corners.extend(baked_corners(door.mesh()).iter().map(|corners| corners.map(turned)));
    let mut random = Rng::with_seed(12);
    for _ in 0..1000 {
        checked_sweep(&Group(&placed), &corners, within(&mut random, 2.5), within(&mut random, 4.0), 0.3, 2.5e-4);
    }
}

#[test]
fn a_placed_mesh_is_passed_over_only_where_it_is_out_of_reach() {
    let (rod, mut random, mut hits) =
        (bake(&block(dvec3(1.0, -0.1, -0.1), dvec3(3.0, 0.2, 0.2))), Rng::with_seed(15), 0);
    for rotation in [Quat::IDENTITY, Quat::about(Dir::UP, degrees!(90)), Quat::from_parts([1, -2, 3, 9])] {
        let pose = Rigid { position: point!(7, -8, 9), rotation };
        let (placed, axes) = (Placed::new(rod.mesh(), pose), rotation.axes());
        for _ in 0..3000 {
            let from = pose.outer(point(dvec3(3.0, 0.0, 0.0) + within(&mut random, 2.0)));
            let (delta, radius) = (offset(within(&mut random, 1.0)), length(random.f64()));
            let local = axes.local(from - pose.position).into();
            let expected = rod.sweep(local, axes.local(delta), radius, Layers::ALL);
            let answer = placed.sweep(from, delta, radius, Layers::ALL);
            assert_eq!((answer.free(), answer.surface()), (expected.free(), expected.surface()));
            hits += usize::from(!answer.is_clear());
        }
        assert_eq!(placed.sweep(point!(9000, 0, 0), Vec3::ZERO, real!(2000), Layers::ALL), Answer::Invalid);
    }
    assert!((500..8000).contains(&hits), "{hits}");
}

#[test]
fn shifting_every_pose_and_the_query_changes_no_bit() {
    let mut random = Rng::with_seed(13);
    let level = bake(&clutter(&mut random, DVec3::ZERO));
    let turned = Rigid { position: point!(1.1, 2.2, 3.3), rotation: Quat::from_parts([1, -2, 3, 9]) };
    let placed = |by| {
        [Rigid::IDENTITY, turned]
            .map(|pose| Placed::new(level.mesh(), Rigid { position: pose.position.shifted(by), ..pose }))
    };
    for _ in 0..300 {
        let by = Point::from_bits([(); 3].map(|()| random.i64(..) >> 4));
        let (from, radius) = (point(within(&mut random, 6.0)), length(random.f64() / 2.0));
        let deltas = [(); 40].map(|()| offset(any_way(&mut random)));
        let (here, there, mut answers) = (placed(Point::ORIGIN), placed(by), [Answer::Invalid; 40]);
        let expected = Group(&here).sweep(from, deltas[0], radius, Layers::ALL);
        assert_eq!(Group(&there).sweep(from.shifted(by), deltas[0], radius, Layers::ALL), expected);
        Group(&there).fan(from.shifted(by), &deltas, Layers::ALL, &mut answers);
        assert_eq!(answers, deltas.map(|delta| Group(&here).ray(from, delta, Layers::ALL)));
    }
}

#[test]
fn two_worlds_give_the_nearer_hit_and_the_deeper_overlap() {
    let (near, far) = (bake(&wall(1.0)), bake(&wall(2.0)));
    for both in [Both(&near, &far), Both(&far, &near), Both(&OpenSpace, &near), Both(&Group(&[]), &near)] {
        assert_eq!(both.ray(Point::ORIGIN, vec3!(4, 0, 0), Layers::ALL).free(), ratio!(0.25));
        let overlap = both.sweep(point!(1.25, 0, 0), Vec3::ZERO, real!(1), Layers::ALL);
        assert!(
            matches!(overlap, Answer::Inside { way_out, depth, .. } if (way_out, depth) == (Dir::RIGHT, real!(0.75)))
        );
        let mut answers = [Answer::Invalid; 2];
        both.fan(Point::ORIGIN, &[vec3!(2, 0, 0), vec3!(-2, 0, 0)], Layers::ALL, &mut answers);
        assert_eq!(answers.map(|answer| answer.free()), [ratio!(0.5), ratio!(1)]);
    }
}

#[test]
fn extreme_poses_give_unit_normals() {
    let (level, mut random) = (bake(&block(DVec3::splat(-9.0), DVec3::splat(18.0))), Rng::with_seed(14));
    for _ in 0..3000 {
        let ((from, delta, radius), (position, ..)) = (extreme_query(&mut random), extreme_query(&mut random));
        let rotation = Quat::from_parts([(); 4].map(|()| extreme(&mut random, 32)));
        let answer = Placed::new(level.mesh(), Rigid { position, rotation }).sweep(from, delta, radius, Layers::ALL);
        if let Answer::Hit { normal: dir, .. } | Answer::Inside { way_out: dir, .. } = answer {
            assert!(dir.is_unit());
        }
    }
}
