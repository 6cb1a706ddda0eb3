//! Baking, and loading baked bytes.

use dollygrip_collision::{BakeError, Exhaustive, Mesh, MeshBuilder};
use dollygrip_core::internal::{Format, HEADER_LEN};
use dollygrip_core::math::Point;
use dollygrip_core::query::{Answer, Layers, Surface, World};
use dollygrip_core::{Fault, real, vec3};
use fastrand::Rng;
use glam::{DVec3, dvec3};

use crate::floats::{baked_corners, length, offset, point};
use crate::shapes::{WALL, any_way, bake, block, cave, clutter, quad, wall, within};
use crate::sweeps::extreme_query;

#[test]
fn corners_go_to_the_nearest_grid_point_and_triangles_with_no_area_are_dropped() {
    let (a, b, c) = (dvec3(5000.0004, 0.0, 0.0), dvec3(5001.0006, 0.0, 0.0), dvec3(5000.0, -1.0006, 0.0));
    let level = bake(&[[a, a, b], [a, b, c], [a, a.midpoint(b), b]]);
    let step = 1.0 / 1024.0;
    let expected = [dvec3(5000.0, 0.0, 0.0), dvec3(5001.0 + step, 0.0, 0.0), dvec3(5000.0, -1.0 - step, 0.0)];
    assert_eq!(baked_corners(level.mesh()), [expected]);
}

#[test]
fn bounds_are_the_least_box_round_the_triangles_that_were_kept() {
    let (low, high, far) = (dvec3(-3.0, 0.5, 5000.0), dvec3(700.25, 2.0, 5001.0), DVec3::splat(-900.0));
    let level = bake(&[block(low, high - low), vec![[far; 3]]].concat());
    assert_eq!(level.mesh().bounds(), Some([point(low), point(high)]));
    assert_eq!((bake(&[[far; 3]]).mesh().bounds(), Mesh::EMPTY.bounds()), (None, None));
}

#[test]
fn a_refused_triangle_is_named_and_changes_nothing() {
    let (mut builder, with) = (MeshBuilder::new(), |x: f32| [[x, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]);
    builder.add(with(1.0), WALL).unwrap();
    let before = builder.bake().unwrap();
    assert_eq!(builder.add(with(f32::NAN), WALL), Err(BakeError::NotFinite(1)));
    assert_eq!(builder.add(with(-3e30), WALL), Err(BakeError::OutOfRange(2)));
    let error = builder.add_all([with(3e5)], Surface::default()).unwrap_err();
    assert_eq!(error.to_string(), "triangle 3 makes the mesh span more than 262 km");
    assert_eq!(builder.bake().unwrap(), before);
    let refused = (100..).find_map(|id| builder.add(with(1.0), Surface { id, ..WALL }).err());
    assert_eq!(refused, Some(BakeError::TooManySurfaces(4 + 65_535)));
}

#[test]
fn a_level_takes_at_most_32_bytes_a_triangle() {
    let (mut random, mut builder) = (Rng::with_seed(10), MeshBuilder::new());
    let ground = quad(dvec3(-1000.0, 0.0, -1000.0), DVec3::X * 2000.0, DVec3::Z * 2000.0);
    let loose: Vec<_> =
        (0..2000).map(|_| within(&mut random, 90.0)).map(|at| [at, at + DVec3::X, at + DVec3::Y]).collect();
    let triangles = [ground, loose, cave(DVec3::ZERO, 30.0, 30)].concat();
    builder.add_all(triangles.iter().map(|corners| corners.map(|at| at.to_array())), WALL).unwrap();
    let level = builder.bake().unwrap();
    assert!(level.bytes().len() <= 32 * level.mesh().triangle_count(), "{}", level.bytes().len());
}

#[test]
fn awkward_levels_bake_to_trees_that_load() {
    let nested: Vec<_> =
        (0..3000).map(|n| 1.005f64.powi(n) * 0.01).map(|size| DVec3::AXES.map(|axis| axis * 0.01 + size)).collect();
    for (triangles, count) in [(vec![], 0), (vec![DVec3::AXES; 3000], 3000), (nested, 3000)] {
        assert_eq!(bake(&triangles).mesh().triangles().count(), count);
    }
    assert_eq!(bake(&[]).sweep(Point::ORIGIN, vec3!(1, 0, 0), real!(1), Layers::ALL), Answer::Clear);
}

#[test]
fn bytes_load_at_any_alignment() {
    let level = bake(&wall(1.0));
    for skip in 0..8 {
        let bytes = [&vec![0; skip], level.bytes()].concat();
        assert!(Mesh::load(&bytes[skip..]).unwrap().triangles().eq(level.mesh().triangles()));
    }
}

#[test]
fn truncated_or_altered_bytes_are_refused() {
    let level = bake(&block(DVec3::ZERO, DVec3::ONE));
    for at in 0..level.bytes().len() {
        assert_eq!(Mesh::load(&level.bytes()[..at]).unwrap_err().fault, Fault::Truncated);
        let mut bytes = level.bytes().to_vec();
        bytes[at] ^= 1 << (at % 8);
        assert!(Mesh::load(&bytes).is_err(), "{at}");
    }
}

#[test]
fn a_later_version_and_the_kinds_of_leaf_that_are_kept_for_it_are_refused() {
    let level = bake(&[DVec3::AXES.map(|axis| axis * 900.0)]);
    let fault = |version, kind: u8| {
        // The header, one surface and the root's one box come before its one link.
        let mut payload = level.bytes()[HEADER_LEN..].to_vec();
        payload[64 + 8 + 12] = payload[64 + 8 + 12] & !(7 << 3) | kind << 3;
        let header = Format { magic: *b"DGMS", version, name: "" }.header(&payload);
        Mesh::load(&[&header, payload.as_slice()].concat()).err().map(|error| error.fault)
    };
    let broken = Some(Fault::Malformed("its tree is broken"));
    assert_eq!([fault(1, 5), fault(1, 6), fault(1, 7), fault(2, 5)], [None, broken, broken, Some(Fault::Version(2))]);
}

#[test]
fn altered_bytes_with_a_fresh_checksum_are_refused_or_still_sound() {
    let (mut random, format, mut loaded) = (Rng::with_seed(11), Format { magic: *b"DGMS", version: 1, name: "" }, 0);
    let mut builder = MeshBuilder::new();
    builder
        .add_all(clutter(&mut random, DVec3::ZERO)[..40].iter().map(|corners| corners.map(|at| at.to_array())), WALL)
        .unwrap();
    let level = builder.bake().unwrap();
    for _ in 0..5000 {
        let mut payload = level.bytes()[HEADER_LEN..].to_vec();
        let at = random.usize(..payload.len());
        payload[at] ^= if random.bool() { 1 << random.u8(..8) } else { random.u8(..) };
        let bytes = [&format.header(&payload), payload.as_slice()].concat();
        let Ok(mesh) = Mesh::load(&bytes) else { continue };
        loaded += 1;
        let near = (point(within(&mut random, 6.0)), offset(any_way(&mut random)), length(random.f64() - 0.3));
        for (from, delta, radius) in [near, extreme_query(&mut random)] {
            assert_eq!(
                mesh.sweep(from, delta, radius, Layers::ALL),
                Exhaustive(mesh).sweep(from, delta, radius, Layers::ALL)
            );
        }
    }
    assert!((500..4500).contains(&loaded), "{loaded}");
}
