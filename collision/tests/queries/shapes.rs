//! Levels and queries to test with.

use std::f64::consts::{PI, TAU};

use dollygrip_collision::{MeshBuilder, OwnedMesh};
use dollygrip_core::query::{Layers, Surface};
use fastrand::Rng;
use glam::{DVec3, dvec3};

use crate::floats::Corners;

pub const WALL: Surface = Surface { layers: Layers::SOLID, id: 7 };

/// Each triangle's id is its index, and every third is thin.
pub fn bake(triangles: &[Corners]) -> OwnedMesh {
    let mut builder = MeshBuilder::new();
    for (id, corners) in (0..).zip(triangles) {
        let layers = if id % 3 == 2 { Layers::THIN } else { Layers::SOLID };
        builder.add(corners.map(|corner| corner.to_array()), Surface { layers, id }).unwrap();
    }
    OwnedMesh::from_bytes(builder.bake().unwrap().bytes()).unwrap()
}

pub fn quad(corner: DVec3, across: DVec3, up: DVec3) -> Vec<Corners> {
    vec![[corner, corner + across, corner + across + up], [corner, corner + across + up, corner + up]]
}

/// Four metres square, in the plane where x is `x`.
pub fn wall(x: f64) -> Vec<Corners> {
    quad(dvec3(x, -2.0, -2.0), DVec3::Y * 4.0, DVec3::Z * 4.0)
}

pub fn block(low: DVec3, size: DVec3) -> Vec<Corners> {
    let [x, y, z] = DVec3::AXES.map(|axis| axis * size);
    [(x, y, z), (y, z, x), (z, x, y)]
        .into_iter()
        .flat_map(|(a, b, c)| [quad(low, a, b), quad(low + c, a, b)].concat())
        .collect()
}

/// A closed, lumpy ball. Its rings crowd toward the top, where the triangles are slivers.
pub fn cave(centre: DVec3, size: f64, rings: u32) -> Vec<Corners> {
    let corner = |ring: u32, step: u32| {
        let (down, round) =
            (PI * (f64::from(ring) / f64::from(rings)).powi(3), TAU * f64::from(step % rings) / f64::from(rings));
        let level = if ring == rings { 0.0 } else { down.sin() };
        centre
            + dvec3(level * round.cos(), down.cos(), level * round.sin())
                * size
                * (1.0 + 0.2 * level * (5.0 * round).sin())
    };
    let cell = |i, j| {
        [[corner(i, j), corner(i + 1, j), corner(i + 1, j + 1)], [corner(i, j), corner(i + 1, j + 1), corner(i, j + 1)]]
    };
    (0..rings * rings).flat_map(|index| cell(index / rings, index % rings)).collect()
}

pub fn within(random: &mut Rng, size: f64) -> DVec3 {
    (dvec3(random.f64(), random.f64(), random.f64()) * 2.0 - 1.0) * size
}

/// As often small as large.
pub fn any_size(random: &mut Rng, least: f64, most: f64) -> f64 {
    least * (most / least).powf(random.f64())
}

/// Blocks and loose triangles within about 8 m of `centre`, over sloping ground that is 4 km wide.
pub fn clutter(random: &mut Rng, centre: DVec3) -> Vec<Corners> {
    let mut triangles =
        quad(centre + dvec3(-2000.0, -106.0, -2000.0), dvec3(4000.0, 130.0, 0.0), dvec3(0.0, 70.0, 4000.0));
    for _ in 0..8 {
        triangles.extend(block(centre + within(random, 6.0), within(random, 3.0)));
    }
    for _ in 0..100 {
        let (corner, long, short) =
            (centre + within(random, 8.0), any_size(random, 0.1, 9.0), any_size(random, 0.003, 3.0));
        triangles.push([corner, corner + within(random, long), corner + within(random, short)]);
    }
    triangles
}

/// From a tenth of a millimetre to 30 km, mostly a few metres, and sometimes along an axis or a plane.
pub fn any_way(random: &mut Rng) -> DVec3 {
    let size = if random.u8(..4) == 0 { any_size(random, 1e-4, 3e4) } else { any_size(random, 1.0, 16.0) };
    within(random, size).map(|part| if Rng::with_seed(part.to_bits()).u8(..6) == 0 { 0.0 } else { part })
}
