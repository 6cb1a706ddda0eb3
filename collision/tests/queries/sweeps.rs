//! Sphere sweeps against a mesh.

use dollygrip_collision::Exhaustive;
use dollygrip_core::math::{Dir, Point, Real, Vec3};
use dollygrip_core::query::{Answer, Layers, World};
use dollygrip_core::{point, real, vec3};
use fastrand::Rng;
use glam::{DVec3, dvec3};

use crate::floats::{Corners, baked_corners, checked_sweep, direction, free, length, nearest, offset, point};
use crate::shapes::{any_size, any_way, bake, block, cave, clutter, quad, wall, within};

const ERROR: f64 = 2e-4;

/// Moves as the camera's guard does: up to each surface, 2 mm off it, and on along it. Counts the surfaces met.
pub fn slide_about(world: &dyn World, triangles: &[Corners], centre: DVec3, error: f64) -> usize {
    let (mut random, mut at, mut delta, mut met) = (Rng::with_seed(5), centre, DVec3::ZERO, 0);
    for step in 0..3000 {
        if step % 4 == 0 {
            delta = within(&mut random, 0.3) + (at - centre) * 0.1;
        }
        match checked_sweep(world, triangles, at, delta, 0.2, error) {
            answer @ Answer::Hit { normal, .. } => {
                at += delta * free(answer) + direction(normal) * 0.002;
                (delta, met) = (delta.reject_from(direction(normal)), met + 1);
            }
            Answer::Inside { way_out, depth, .. } => at += direction(way_out) * (depth.0.to_num::<f64>() + 0.002),
            _ => at += delta,
        }
        assert!(at.distance(centre) < 4.0, "escaped to {at}");
    }
    met
}

#[test]
fn sweeps_match_brute_force_exactly_and_f64_within_a_fifth_of_a_millimetre() {
    let (mut random, mut counts) = (Rng::with_seed(6), [0; 3]);
    for centre in [DVec3::ZERO, dvec3(5000.0, -300.0, 1e5), DVec3::ONE] {
        let level = bake(&clutter(&mut random, centre));
        let corners = baked_corners(level.mesh());
        for _ in 0..1200 {
            let (from, delta) = (centre + within(&mut random, 8.0), any_way(&mut random));
            let radius = if random.bool() { any_size(&mut random, 3e-4, 8.0) } else { 0.25 };
            let answer = checked_sweep(&level, &corners, from, delta, radius, ERROR + delta.length() * 2e-8);
            assert_eq!(answer, Exhaustive(level.mesh()).sweep(point(from), offset(delta), length(radius), Layers::ALL));
            counts[match answer {
                Answer::Clear => 0,
                Answer::Hit { .. } => 1,
                _ => 2,
            }] += 1;
        }
    }
    assert!(counts.iter().all(|count| *count > 300), "{counts:?}");
}

#[test]
fn a_sphere_that_skims_a_face_or_an_edge_never_sinks_in() {
    let (mut random, mut hits) = (Rng::with_seed(7), 0);
    for _ in 0..300 {
        let size = any_size(&mut random, 0.05, 2000.0);
        let level = bake(&[[(); 3].map(|()| within(&mut random, size))]);
        let corners = baked_corners(level.mesh());
        let [a, b, c] = corners[0];
        for _ in 0..60 {
            let near = a.lerp(b, random.f64().powi(3)) + within(&mut random, 0.3);
            let (foot, radius) = (nearest([a, b, c], near), any_size(&mut random, 0.01, 2.0));
            let (out, gap) = ((near - foot).normalize(), any_size(&mut random, 1e-6, 1e-2));
            let along = if random.bool() { b - a } else { within(&mut random, 1.0) }.reject_from(out).normalize();
            let delta = (along - out * any_size(&mut random, 1e-6, 0.1)) * any_size(&mut random, 0.01, 50.0);
            let from = foot + out * (radius + gap) - delta * random.f64().powi(4);
            let answer = checked_sweep(&level, &corners, from, delta, radius, ERROR);
            assert_eq!(answer, Exhaustive(level.mesh()).sweep(point(from), offset(delta), length(radius), Layers::ALL));
            hits += usize::from(matches!(answer, Answer::Hit { .. }));
        }
    }
    assert!(hits > 2000, "{hits}");
}

#[test]
fn a_sliding_sphere_stays_in_a_closed_cave() {
    let centre = dvec3(5000.0, 0.0, -70.0);
    let level = bake(&cave(centre, 2.5, 14));
    assert!(slide_about(&level, &baked_corners(level.mesh()), centre, ERROR) > 500);
}

#[test]
fn moving_along_or_away_from_a_touched_floor_is_clear_across_its_seams() {
    let blocks: Vec<_> = (0..8).flat_map(|x| block(dvec3(f64::from(x), -1.0, -1.0), dvec3(1.0, 1.0, 2.0))).collect();
    let level = bake(&blocks);
    for from in [point!(0.3, 0.25, 0), point!(1, 0.25, 0), point!(0.3, 0.252, 0.1)] {
        for delta in [vec3!(9, 0, 0), vec3!(5, 0, 0.7), vec3!(5, 0.001, 0), vec3!(0, 1, 0), Vec3::ZERO] {
            assert_eq!(level.sweep(from, delta, real!(0.25), Layers::ALL), Answer::Clear);
        }
    }
}

#[test]
fn seams_in_a_flat_floor_do_not_tilt_the_normal() {
    let tiles = (0..400).flat_map(|n| {
        quad(dvec3(f64::from(n % 20), 0.0, f64::from(n / 20)) / 10.0 - 1.0, DVec3::X / 10.0, DVec3::Z / 10.0)
    });
    let (level, mut random) = (bake(&tiles.collect::<Vec<_>>()), Rng::with_seed(8));
    for _ in 0..2000 {
        let (from, delta) = (
            within(&mut random, 0.3).with_y(-0.798),
            within(&mut random, 0.4).with_y(-any_size(&mut random, 0.003, 1.0)),
        );
        let answer = level.sweep(point(from), offset(delta), real!(0.2), Layers::ALL);
        assert!(matches!(answer, Answer::Hit { normal, .. } if normal == Dir::UP), "{answer:?}");
        assert!((from.y + delta.y * free(answer) + 0.8).abs() < ERROR);
    }
}

#[test]
fn an_overlap_names_the_deepest_surface_whichever_way_the_sphere_goes() {
    let level = bake(&[wall(0.375), wall(-0.25)].concat());
    for delta in [Vec3::ZERO, vec3!(3, 0, 0), vec3!(-3, 0, 0), vec3!(0, 9000, 0)] {
        let Answer::Inside { way_out, depth, surface } = level.sweep(point!(0, 1, 0), delta, real!(0.5), Layers::ALL)
        else {
            panic!()
        };
        assert_eq!((way_out, depth, surface.id), (Dir::RIGHT, real!(0.25), 2));
    }
}

#[test]
fn a_centre_on_a_surface_leaves_against_its_motion() {
    let answer = bake(&wall(0.0)).sweep(Point::ORIGIN, vec3!(1, 0, 0), real!(0.5), Layers::ALL);
    assert!(matches!(answer, Answer::Inside { way_out, depth, .. } if way_out == -Dir::RIGHT && depth == real!(0.5)));
}

/// Half the time, one of the values at which integers go wrong.
pub fn extreme(random: &mut Rng, bits: u32) -> i64 {
    let edge = (1i64 << random.u32(..bits)).wrapping_add(random.i64(-1..=1)).wrapping_mul(random.i64(-1..=1));
    if random.bool() { edge } else { random.i64(..) >> random.u32(64 - bits..64) }
}

pub fn extreme_query(random: &mut Rng) -> (Point, Vec3, Real) {
    let bits = [34, 46, 64][random.usize(..3)];
    let from = Point::from_bits([(); 3].map(|()| extreme(random, bits)));
    (from, Vec3::from_bits([(); 3].map(|()| extreme(random, 32) as i32)), Real::from_bits(extreme(random, 32) as i32))
}

#[test]
fn extreme_queries_overflow_nothing_and_match_brute_force() {
    let mut random = Rng::with_seed(9);
    let far =
        [dvec3(1.3e5, 1.3e5, 1.3e5), dvec3(-1.3e5, -1.3e5, -1.3e5)].map(|at| block(at, DVec3::splat(-900.0))).concat();
    let spikes: Vec<_> = (0..40)
        .map(|_| [(); 3].map(|()| within(&mut random, 1.0).signum() * 2048.0 + within(&mut random, 0.002)))
        .collect();
    for triangles in [block(DVec3::ZERO, DVec3::splat(4096.0)), [far, wall(0.0)].concat(), spikes] {
        let level = bake(&triangles);
        for _ in 0..4000 {
            let (from, delta, radius) = extreme_query(&mut random);
            let answer = level.sweep(from, delta, radius, Layers::ALL);
            assert_eq!(
                answer,
                Exhaustive(level.mesh()).sweep(from, delta, radius, Layers::ALL),
                "{from:?} {delta:?} {radius:?}"
            );
            assert_eq!(answer == Answer::Invalid, radius > real!(1024));
            assert!((0.0..=1.0).contains(&free(answer)));
            let (deltas, mut answers) =
                ([delta, -delta, extreme_query(&mut random).1, Vec3::ZERO], [Answer::Invalid; 4]);
            level.fan(from, &deltas, Layers::ALL, &mut answers);
            assert_eq!(answers, deltas.map(|delta| level.ray(from, delta, Layers::ALL)));
        }
    }
}
