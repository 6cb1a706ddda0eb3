//! Queries that start inside rapier's solid shapes, or on them.

use dollygrip_collision::RapierWorld;
use dollygrip_collision::rapier3d::parry::shape::ConvexPolyhedron;
use dollygrip_collision::rapier3d::parry::transformation::convex_hull;
use dollygrip_collision::rapier3d::prelude::*;
use dollygrip_core::query::{Answer, Layers, World};
use fastrand::Rng;
use glam::{DVec3, dvec3};

use crate::floats::{clearance, direction, free, length, offset, point, rounded};
use crate::shapes::{any_size, within};

/// A shape, a formula that is negative just inside it, and the depth of its origin.
struct Solid(&'static str, SharedShape, fn(DVec3) -> f64, f64);

fn corners(half: Vector) -> Vec<Vector> {
    Vec::from_iter(
        (0..8).map(|bits| half * Vector::from([1, 2, 4].map(|bit| if bits & bit == 0 { -1.0 } else { 1.0 }))),
    )
}

fn radial(at: DVec3) -> f64 {
    at.x.hypot(at.z)
}

fn slab(at: DVec3) -> f64 {
    (at.abs() - dvec3(2.0, 0.5, 1.0)).max_element()
}

fn round_slab(at: DVec3) -> f64 {
    (at.abs() - dvec3(2.0, 0.5, 1.0)).max(DVec3::ZERO).length() - 0.25
}

fn solids() -> Vec<Solid> {
    let slab_corners = corners(Vector::new(2.0, 0.5, 1.0));
    let tips = [Vector::X, Vector::Y, Vector::Z, Vector::NEG_X, Vector::NEG_Y, Vector::NEG_Z];
    let gem = ConvexPolyhedron::from_convex_hull(&tips).unwrap().scaled(Vector::new(2.0, 1.0, -2.0)).unwrap();
    let disc = |at: DVec3| (radial(at) - 3.0).max(at.y.abs() - 0.5);
    let round_disc = |at: DVec3| (radial(at) - 3.0).max(0.0).hypot((at.y.abs() - 0.5).max(0.0)) - 0.25;
    let cone = |at: DVec3| (0.8 * radial(at) + 0.6 * (at.y - 2.0)).max(-2.0 - at.y);
    let capsule = |at: DVec3| radial(at).hypot((at.y.abs() - 1.0).max(0.0)) - 0.5;
    let part = (Pose::IDENTITY, SharedShape::cylinder(0.5, 3.0));
    vec![
        Solid("ball", SharedShape::ball(1.5), |at| at.length() - 1.5, 1.5),
        Solid("capsule", SharedShape::capsule_y(1.0, 0.5), capsule, 0.5),
        Solid("capsule of no length", SharedShape::capsule_y(0.0, 1.5), |at| at.length() - 1.5, 1.5),
        Solid("box", SharedShape::cuboid(2.0, 0.5, 1.0), slab, 0.5),
        Solid("round box", SharedShape::round_cuboid(2.0, 0.5, 1.0, 0.25), round_slab, 0.75),
        Solid("hull", SharedShape::convex_hull(&slab_corners).unwrap(), slab, 0.5),
        Solid("round hull", SharedShape::round_convex_hull(&slab_corners, 0.25).unwrap(), round_slab, 0.75),
        Solid(
            "scaled hull",
            SharedShape::new(gem),
            |at| (at.abs().dot(dvec3(1.0, 2.0, 1.0)) - 2.0) / 6f64.sqrt(),
            2.0 / 6f64.sqrt(),
        ),
        Solid("cylinder", SharedShape::cylinder(0.5, 3.0), disc, 0.5),
        Solid("tall cylinder", SharedShape::cylinder(3.0, 0.5), |at| (radial(at) - 0.5).max(at.y.abs() - 3.0), 0.5),
        Solid("round cylinder", SharedShape::round_cylinder(0.5, 3.0, 0.25), round_disc, 0.75),
        Solid("cone", SharedShape::cone(2.0, 3.0), cone, 1.2),
        Solid("compound", SharedShape::compound(vec![part]), disc, 0.5),
        Solid("half-space", SharedShape::halfspace(Vector::Y), |at| at.y, 0.0),
    ]
}

fn alone(shape: SharedShape) -> PhysicsWorld {
    let mut physics = PhysicsWorld::new();
    physics.insert_collider(ColliderBuilder::new(shape), None);
    physics.step();
    physics
}

fn ask(physics: &PhysicsWorld, from: DVec3, delta: DVec3, radius: f64) -> Answer {
    RapierWorld::new(physics.query_pipeline()).sweep(point(from), offset(delta), length(radius), Layers::ALL)
}

/// The depth and the way out of a sphere that must overlap.
fn overlap(physics: &PhysicsWorld, at: DVec3, radius: f64, name: &str) -> (f64, DVec3) {
    match ask(physics, at, DVec3::X, radius) {
        Answer::Inside { way_out, depth, .. } => (depth.0.to_num(), direction(way_out)),
        answer => panic!("{name} at {at}: {answer:?}"),
    }
}

#[test]
fn a_ray_of_any_length_meets_the_surface_from_inside_and_from_outside() {
    let mut random = Rng::with_seed(17);
    for Solid(name, shape, formula, _) in solids() {
        let (physics, mut exits) = (alone(shape), 0);
        for _ in 0..1500 {
            let inner = within(&mut random, 1.0);
            let delta = rounded(within(&mut random, 1.0).normalize() * any_size(&mut random, 0.05, 40.0));
            let (start, end) = (formula(inner), formula(inner + delta));
            if start > -0.01 || end.abs() < 0.01 {
                continue;
            }
            for (from, delta) in [(inner, delta), (inner + delta, -delta)] {
                match ask(&physics, from, delta, 0.0) {
                    answer @ Answer::Hit { normal, .. } if end > 0.0 => {
                        let off = formula(from + delta * free(answer));
                        assert!(off.abs() < 2e-4, "{name}: {off} m off, from {from} by {delta}");
                        assert!(direction(normal).dot(delta) < 0.0, "{name}");
                        exits += 1;
                    }
                    answer => assert!(end < 0.0 && answer.is_clear(), "{name}: {answer:?} from {from} by {delta}"),
                }
            }
        }
        assert!(exits > 100, "{name}: {exits}");
    }
}

#[test]
fn a_ray_from_the_centre_leaves_along_each_axis() {
    for Solid(name, shape, formula, _) in solids().into_iter().filter(|solid| solid.3 > 0.0) {
        let physics = alone(shape);
        for delta in DVec3::AXES.into_iter().flat_map(|axis| [axis * 10.0, axis * -4.0]) {
            let answer = ask(&physics, DVec3::ZERO, delta, 0.0);
            assert!(formula(delta * free(answer)).abs() < 2e-4, "{name} by {delta}: {answer:?}");
        }
    }
}

#[test]
fn a_sphere_at_the_centre_leaves_by_the_shortest_way() {
    for Solid(name, shape, formula, centre_depth) in solids() {
        let (depth, way_out) = overlap(&alone(shape), DVec3::ZERO, 0.25, name);
        assert!((depth - centre_depth - 0.25).abs() < 1e-4, "{name}: {depth}");
        assert!(formula(way_out * centre_depth).abs() < 1e-4, "{name}: {way_out}");
    }
}

#[test]
fn a_sphere_on_an_axis_a_face_an_edge_or_a_corner_gets_out() {
    let (a, b, c) = (Vector::new(-2.0, 0.0, -1.0), Vector::new(2.0, 0.0, -1.0), Vector::Z);
    let thin = [
        ("round cone", SharedShape::round_cone(2.0, 3.0, 0.25)),
        ("round triangle", SharedShape::round_triangle(a, b, c, 0.25)),
        ("round triangle of no area", SharedShape::round_triangle(a, b, a, 0.25)),
        ("triangle", SharedShape::triangle(a, b, c)),
        ("segment", SharedShape::segment(a, b)),
        ("upright segment", SharedShape::segment(Vector::NEG_Y, Vector::Y)),
        ("ball of no size", SharedShape::ball(0.0)),
        ("flat box", SharedShape::cuboid(2.0, 0.0, 1.0)),
        ("flat cylinder", SharedShape::cylinder(0.0, 2.0)),
        ("flat cone", SharedShape::cone(0.0, 2.0)),
    ];
    let steps = [-2.0, -1.5, -1.0, -0.5, 0.0, 0.5, 1.0, 1.5, 2.0, 3.0];
    for (name, shape) in solids().into_iter().map(|solid| (solid.0, solid.1)).chain(thin) {
        let (physics, mut overlaps) = (alone(shape), 0);
        for at in (0..1000).map(|index| dvec3(steps[index % 10], steps[index / 10 % 10], steps[index / 100])) {
            if ask(&physics, at, DVec3::ZERO, 0.2).is_clear() {
                continue;
            }
            let (depth, way_out) = overlap(&physics, at, 0.2, name);
            let moved = |by: f64| ask(&physics, at + way_out * by, DVec3::ZERO, 0.2);
            assert!(moved(depth + 0.001).is_clear(), "{name} at {at}: {depth} along {way_out} is not enough");
            assert!(depth < 0.001 || !moved(depth - 0.001).is_clear(), "{name} at {at}: {depth} is too much");
            overlaps += 1;
        }
        assert!(overlaps > 0, "{name}");
    }
}

#[test]
fn a_ray_meets_a_shape_with_no_thickness_from_either_side() {
    for shape in [SharedShape::cuboid(2.0, 0.0, 2.0), SharedShape::cylinder(0.0, 2.0), SharedShape::cone(0.0, 2.0)] {
        let (physics, mut random) = (alone(shape), Rng::with_seed(18));
        for _ in 0..200 {
            let (from, aim) = (rounded(within(&mut random, 9.0)), rounded(within(&mut random, 1.0).with_y(0.0)));
            assert!((free(ask(&physics, from, (aim - from) * 2.0, 0.0)) - 0.5).abs() < 1e-6, "from {from}");
        }
    }
}

#[test]
fn a_ray_leaves_a_rough_hull_of_any_size_where_it_leaves_its_triangles() {
    let mut random = Rng::with_seed(19);
    for size in [0.3, 3.0, 30.0, 300.0] {
        let cloud = Vec::from_iter((0..60).map(|_| within(&mut random, size).as_vec3().to_array().into()));
        let hull = ConvexPolyhedron::from_convex_hull(&cloud).unwrap();
        let (points, faces) = convex_hull(&cloud);
        let corner = |index: u32| DVec3::from(points[index as usize].to_array().map(f64::from));
        let triangles = Vec::from_iter(faces.iter().map(|face| face.map(corner)));
        let physics = alone(SharedShape::new(hull));
        for _ in 0..500 {
            let from = within(&mut random, size * 0.3);
            let delta = rounded(within(&mut random, 1.0).normalize() * size * 3.0);
            let exit = from + delta * free(ask(&physics, from, delta, 0.0));
            assert!(clearance(&triangles, exit) < 1e-5, "{size}: {}", clearance(&triangles, exit));
            let (depth, way_out) = overlap(&physics, from, 0.25, "hull");
            assert!(ask(&physics, from + way_out * (depth + 0.001), DVec3::ZERO, 0.25).is_clear(), "{size}");
            assert!((depth - 0.25 - clearance(&triangles, from)).abs() < size * 0.01, "{size}: {depth}");
        }
    }
}
