//! Rays and sweeps against each kind of shape, beside what a formula gives.

use super::*;

const RADIUS: f32 = 0.25;

/// Each has a highest point 1 m above its origin. `true` marks those that are solid.
fn shapes() -> Vec<(Collider, bool)> {
    let corners = (0..8).map(|corner| Vec3::from([1, 2, 4].map(|bit| if corner & bit == 0 { -1.0 } else { 1.0 })));
    let square = |half: f32| {
        [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].map(|[x, z]| Vec3::new(x * half, 1.0, z * half))
    };
    let raised = |shape| Collider::compound(vec![(Vec3::Y * 0.5, Quat::from_rotation_z(90f32.to_radians()), shape)]);
    let voxels = Collider::voxels(Vec3::new(4.0, 1.0, 4.0), &[IVec3::ZERO, IVec3::X, IVec3::Z]);
    vec![
        (Collider::sphere(1.0), true),
        (Collider::cuboid(3.0, 2.0, 3.0), true),
        (Collider::cuboid(2000.0, 2.0, 2000.0), true),
        (Collider::capsule(0.6, 0.8), true),
        (Collider::cylinder(2.0, 2.0), true),
        (Collider::convex_hull(corners.collect()).unwrap(), true),
        (raised(Collider::cuboid(1.0, 4.0, 4.0)), true),
        (Collider::compound(vec![(Vec3::new(-2.0, 0.0, -2.0), Quat::IDENTITY, voxels)]), true),
        (Collider::trimesh(square(1000.0).to_vec(), vec![[0, 1, 2], [0, 2, 3], [0, 0, 1]]), false),
        (Collider::heightfield(vec![vec![1.0; 5]; 5], Vec3::new(8.0, 1.0, 8.0)), false),
    ]
}

/// A game with one shape, away from the origin and tilted, and that shape's place.
fn with_shape(shape: &Collider) -> (Game, Transform) {
    let place = Transform::from_xyz(30.0, -4.0, 7.0).with_rotation(Quat::from_euler(EulerRot::YXZ, 0.7, 0.3, 0.2));
    let mut game = Game::with_avian();
    game.spawn((shape.clone(), place));
    game.run(1);
    (game, place)
}

#[track_caller]
fn expect_hit(answer: Answer, length: f32, free: f32, facing: Vec3, shape: &Collider) {
    let Answer::Hit { fraction, normal, .. } = answer else { panic!("{answer:?} on {shape:?}") };
    let error = fraction.0.to_num::<f32>() * length - free;
    assert!(error.abs() < 3e-4 && floats(normal).dot(facing) > 0.999, "{error} {normal:?} on {shape:?}");
}

#[test]
fn every_shape_keeps_the_contract_of_a_world() {
    for (shape, is_solid) in shapes() {
        let (mut game, place) = with_shape(&shape);
        let (up, side, above) = (*place.up(), *place.right(), |height| place * (Vec3::Y * height));
        let mut sweep = |from, delta, radius| game.sweep(from, delta, radius, Layers::SOLID);

        for radius in [0.0, RADIUS] {
            expect_hit(sweep(above(3.0), -up * 5.0, radius), 5.0, 2.0 - radius, up, &shape);
            assert_eq!(sweep(above(3.0), -up * (1.999 - radius), radius), Answer::Clear, "{shape:?}");
        }
        // A sphere that only touches may go along or away, and one that overlaps is inside whichever way it goes.
        for delta in [Vec3::ZERO, up, side * 0.5] {
            assert_eq!(sweep(above(1.0 + RADIUS), delta, RADIUS), Answer::Clear, "{delta} on {shape:?}");
            let answer = sweep(above(1.1), delta, RADIUS);
            let Answer::Inside { way_out, depth, .. } = answer else { panic!("{answer:?} on {shape:?}") };
            let error = depth.0.to_num::<f32>() - 0.15;
            assert!(error.abs() < 3e-4 && floats(way_out).dot(up) > 0.999, "{answer:?} on {shape:?}");
        }
        // A ray from within meets the surface on its way out, if it is long enough.
        for length in [0.5, 5.0] {
            expect_hit(sweep(above(0.7), up * length, 0.0), length, 0.3, -up, &shape);
        }
        assert_eq!(sweep(above(0.7), up * 0.2, 0.0), Answer::Clear, "{shape:?}");
        if is_solid {
            for (height, expected) in [(0.7, 0.3 + RADIUS), (1.0, RADIUS)] {
                let answer = sweep(above(height), side, RADIUS);
                let Answer::Inside { way_out, depth, .. } = answer else { panic!("{answer:?} in {shape:?}") };
                let error = depth.0.to_num::<f32>() - expected;
                assert!(error.abs() < 1e-3 && floats(way_out).dot(up) > 0.99, "{answer:?} in {shape:?}");
            }
            assert!(matches!(sweep(place.translation, up, RADIUS), Answer::Inside { .. }), "{shape:?}");
        }
    }
}

#[test]
fn a_sphere_glides_2_mm_over_huge_floors_and_lands_where_a_shallow_slope_says() {
    let square = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].map(|[x, z]| Vec3::new(x, 0.0, z) * 1000.0);
    for (shape, top) in [
        (Collider::trimesh(square.to_vec(), vec![[0, 1, 2], [0, 2, 3]]), 0.0),
        (Collider::cuboid(2000.0, 2.0, 2000.0), 1.0),
        (Collider::half_space(Vec3::Y), 0.0),
    ] {
        let (mut game, place) = with_shape(&shape);
        let (from, along) = (place * Vec3::new(-2.0, top + RADIUS + 0.002, 0.0), place.right() * 4.0);
        assert_eq!(game.sweep(from, along, RADIUS, Layers::SOLID), Answer::Clear, "{shape:?}");
        let free = game.sweep(from, along + place.down() * 0.008, RADIUS, Layers::SOLID).free();
        assert!((free.0.to_num::<f32>() - 0.25).abs() < 0.02, "{free:?} on {shape:?}");
    }
}

#[test]
fn a_sphere_meets_an_edge_where_pythagoras_says() {
    let corners = [Vec3::new(1.0, 1.0, -1.0), Vec3::new(1.0, 1.0, 1.0), Vec3::new(-1.0, 1.0, 0.0)];
    for shape in [
        Collider::cuboid(2.0, 2.0, 2.0),
        Collider::cylinder(1.0, 2.0),
        Collider::triangle(corners[0], corners[1], corners[2]),
    ] {
        let (mut game, place) = with_shape(&shape);
        // 0.15 beside the edge, a sphere of radius 0.25 touches it from 0.2 above.
        let answer = game.sweep(place * Vec3::new(1.15, 3.0, 0.0), place.down() * 4.0, RADIUS, Layers::SOLID);
        expect_hit(answer, 4.0, 1.8, place.rotation * Vec3::new(0.6, 0.8, 0.0), &shape);
    }
}
