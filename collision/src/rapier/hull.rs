//! The signed distance from a point to a convex hull, in f64.
//!
//! parry's own stops at a tolerance that grows with the hull, and can be a centimetre out on one the size of a building.

use rapier3d::glamx::DVec3;
use rapier3d::parry::shape::{ConvexPolyhedron, Triangle};
use rapier3d::prelude::Vector;

use super::distance::{Distance, TINY, to_triangle};

pub fn to_hull(hull: &ConvexPolyhedron, at: DVec3) -> Distance {
    from_outside(hull.points(), at).unwrap_or_else(|| from_inside(hull, at))
}

/// Gilbert, Johnson and Keerthi's search for the nearest triangle of corners. `None` if `at` is in the hull or on it.
fn from_outside(points: &[Vector], at: DVec3) -> Option<Distance> {
    let measured = |[a, b, c]: [Vector; 3]| (to_triangle(&Triangle::new(a, b, c), at), [a, b, c]);
    let mut best = measured([*points.first()?; 3]);
    // Each turn finds a strictly nearer triangle, and there are only so many.
    loop {
        let ((apart, normal), [a, b, c]) = best;
        let height = |point: Vector| normal.dot(at - point.as_dvec3());
        let (clear, corner) = points.iter().map(|point| (height(*point), *point)).min_by(|a, b| a.0.total_cmp(&b.0))?;
        let others = [[corner, b, c], [a, corner, c], [a, b, corner]].into_iter().map(measured);
        match others.min_by(|(a, _), (b, _)| a.0.total_cmp(&b.0)) {
            Some(next) if next.0.0 < apart => best = next,
            // From outside, the whole hull lies behind the plane through the nearest point.
            _ => return (apart.is_nan() || clear > TINY).then_some((apart, normal)),
        }
    }
}

/// The way out always works. It can be a little longer than the shortest, where parry has merged two faces.
fn from_inside(hull: &ConvexPolyhedron, at: DVec3) -> Distance {
    // The normals that parry stores are wrong once a hull has been scaled unevenly, and it merges faces that are only
    // nearly flat. So each normal comes from the face's corners, and its plane rests on the hull's furthest point.
    let points = hull.points();
    let normals = hull.faces().iter().filter_map(|face| {
        let ring = hull.vertices_adj_to_face().iter().skip(face.first_vertex_or_edge as usize);
        let ring = ring.take(face.num_vertices_or_edges as usize).filter_map(|index| points.get(*index as usize));
        let sides = ring.clone().zip(ring.cycle().skip(1));
        sides.map(|(from, to)| from.as_dvec3().cross(to.as_dvec3())).sum::<DVec3>().try_normalize()
    });
    // A mirrored hull's faces wind the other way.
    let planes = normals.flat_map(|normal| [normal, -normal]).map(|normal| {
        (points.iter().map(|point| normal.dot(at - point.as_dvec3())).fold(f64::INFINITY, f64::min), normal)
    });
    planes.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or((0.0, DVec3::Y))
}
