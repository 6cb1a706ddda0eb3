//! Rays and fans against a mesh.

use dollygrip_collision::{Exhaustive, Mesh};
use dollygrip_core::math::{Dir, Point, Vec3};
use dollygrip_core::query::{Answer, Layers, World};
use dollygrip_core::{point, ratio, real, vec3};
use fastrand::Rng;
use glam::{DVec3, dvec3};

use crate::floats::{baked_corners, clearance, direction, first_crossing, free, offset, point, rounded};
use crate::shapes::{any_size, any_way, bake, block, cave, clutter, quad, wall, within};

fn assert_no_leak(mesh: Mesh, from: DVec3, aims: impl Iterator<Item = DVec3>) {
    let aims: Vec<_> = aims.collect();
    // Rays that barely reach their aim sit on the edge of every box that a fan tests.
    for stretch in [1.0, 1.5] {
        let deltas: Vec<_> = aims.iter().map(|aim| offset((aim - from) * stretch)).collect();
        let mut answers = vec![Answer::Invalid; deltas.len()];
        mesh.fan(point(from), &deltas, Layers::ALL, &mut answers);
        assert!(deltas.iter().map(|delta| mesh.ray(point(from), *delta, Layers::ALL)).eq(answers));
    }
    for aim in aims {
        let (start, delta) = (point(from), offset((aim - from) * 1.5));
        let answer = mesh.ray(start, delta, Layers::ALL);
        assert!(free(answer) < 0.68, "{answer:?} from {from} toward {aim}");
        assert_eq!(answer, Exhaustive(mesh).ray(start, delta, Layers::ALL));
    }
}

#[test]
fn no_ray_leaves_a_closed_mesh_by_a_corner_or_an_edge() {
    let mut random = Rng::with_seed(1);
    // The largest has triangles that baking must split.
    for (centre, size, rings) in [(0.0, 0.3, 8), (0.0, 5.0, 16), (5000.0, 40.0, 12), (0.0, 2000.0, 6), (0.0, 9000.0, 5)]
    {
        let centre = DVec3::splat(centre);
        let level = bake(&cave(centre, size, rings));
        let corners = baked_corners(level.mesh());
        for from in [centre, centre + within(&mut random, size / 20.0)] {
            let aims = corners.iter().flat_map(|&[a, b, c]| [a, b, c, a.midpoint(b), b.midpoint(c), c.midpoint(a)]);
            assert_no_leak(level.mesh(), from, aims);
        }
    }
}

#[test]
fn no_ray_passes_where_a_corner_lies_on_another_triangles_edge() {
    let (along, up, mut random) = (dvec3(1.0, 0.25, 0.5), dvec3(0.0, 2.0, 0.25), Rng::with_seed(2));
    let mut triangles = quad(DVec3::ZERO, along * 8.0, up);
    triangles.extend((0..8).flat_map(|step| quad(along * f64::from(step), along, -up)));
    let level = bake(&triangles);
    for _ in 0..20 {
        let from = dvec3(0.0, 0.0, 9.0) + within(&mut random, 2.0);
        assert_no_leak(level.mesh(), from, (1..256).map(|step| along * f64::from(step) / 32.0));
    }
}

#[test]
fn a_quad_is_the_same_from_both_sides_and_mirrored() {
    let mirrored: Vec<_> = wall(0.0).iter().map(|corners| corners.map(|at| at * dvec3(1.0, 1.0, -1.0))).collect();
    for level in [bake(&wall(0.0)), bake(&mirrored)] {
        for (side, facing) in [(1.0, Dir::RIGHT), (-1.0, -Dir::RIGHT)] {
            let (from, delta) = (point(dvec3(side, 0.5, 0.3)), offset(dvec3(-4.0 * side, 0.4, 1.0)));
            let Answer::Hit { fraction, normal, .. } = level.ray(from, delta, Layers::ALL) else { panic!() };
            assert_eq!((fraction, normal), (ratio!(0.25), facing));
            let Answer::Hit { fraction, normal, .. } = level.sweep(from, delta, real!(0.5), Layers::ALL) else {
                panic!()
            };
            // Half a metre, less the stand-off of 2/65,536 m, of four.
            assert_eq!((fraction.to_bits(), normal), ((32_768 - 2) << 12, facing));
        }
    }
}

#[test]
fn rays_match_brute_force_exactly_and_f64_within_a_tenth_of_a_millimetre() {
    let (mut random, mut hits) = (Rng::with_seed(3), 0);
    for centre in [DVec3::ZERO, dvec3(5000.0, -300.0, 1e5), DVec3::ONE] {
        let level = bake(&clutter(&mut random, centre));
        let corners = baked_corners(level.mesh());
        for _ in 0..1500 {
            let (from, delta) = (rounded(centre + within(&mut random, 8.0)), rounded(any_way(&mut random)));
            let (start, way) = (point(from), offset(delta));
            let answer = level.ray(start, way, Layers::ALL);
            assert_eq!(answer, Exhaustive(level.mesh()).ray(start, way, Layers::ALL));
            let error = 1e-4 + delta.length() * 2e-8;
            if let Some((time, normal)) = first_crossing(&corners, from, delta) {
                assert!((free(answer) - time) * delta.dot(normal).abs() < error, "{answer:?} is after {time}");
            }
            if let Answer::Hit { normal, .. } = answer {
                assert!(clearance(&corners, from + delta * free(answer)) < error, "{answer:?} from {from} by {delta}");
                assert!((direction(normal).length() - 1.0).abs() < 1e-7 && direction(normal).dot(delta) < 0.0);
                hits += 1;
            }
        }
    }
    assert!((500..4000).contains(&hits), "{hits}");
}

#[test]
fn a_fan_gives_the_bits_of_single_rays() {
    let mut random = Rng::with_seed(4);
    let room = block(DVec3::splat(-4.0), DVec3::splat(8.0));
    for triangles in [clutter(&mut random, DVec3::ZERO), cave(DVec3::ZERO, 5.0, 60), room] {
        let (level, mut hits) = (bake(&triangles), 0);
        for round in 0..400 {
            let (from, middle) = (point(within(&mut random, 5.0)), any_way(&mut random));
            let spread = any_size(&mut random, 0.01, 9.0);
            let mut way = || if round % 8 == 0 { any_way(&mut random) } else { middle + within(&mut random, spread) };
            let deltas: Vec<_> = (0..round % 70).map(|_| offset(way())).collect();
            let layers = if round % 3 == 0 { Layers::SOLID } else { Layers::ALL };
            let mut answers = vec![Answer::Invalid; deltas.len()];
            level.fan(from, &deltas, layers, &mut answers);
            assert_eq!(answers, deltas.iter().map(|delta| level.ray(from, *delta, layers)).collect::<Vec<_>>());
            hits += answers.iter().filter(|answer| !answer.is_clear()).count();
        }
        assert!(hits > 1000, "{hits}");
    }
}

#[test]
fn queries_meet_only_their_layers_and_name_the_surface() {
    let facing = |x| [dvec3(x, -2.0, -2.0), dvec3(x, -2.0, 2.0), dvec3(x, 2.0, 0.0)];
    let level = bake(&[facing(3.0), facing(2.0), facing(1.0)]);
    for radius in [real!(0), real!(0.2)] {
        let met = |layers| level.sweep(Point::ORIGIN, vec3!(4, 0, 0), radius, layers).surface();
        assert_eq!(met(Layers::ALL).map(|surface| (surface.id, surface.layers)), Some((2, Layers::THIN)));
        assert_eq!(met(Layers::SOLID).map(|surface| surface.id), Some(1));
        assert_eq!(met(Layers::CHARACTER), None);
    }
}

#[test]
fn a_ray_includes_both_its_ends() {
    let level = bake(&wall(1.0));
    let fraction = |from, delta| match level.ray(from, delta, Layers::ALL) {
        Answer::Hit { fraction, .. } => Some(fraction),
        _ => None,
    };
    assert_eq!(fraction(Point::ORIGIN, vec3!(1, 0, 0)), Some(ratio!(1)));
    assert_eq!(fraction(Point::ORIGIN, vec3!(0.9999, 0, 0)), None);
    assert_eq!(fraction(point!(1, 0, 0), vec3!(1, 0, 0)), Some(ratio!(0)));
    assert_eq!(fraction(point!(1, 0, 0), Vec3::ZERO), None);
}
