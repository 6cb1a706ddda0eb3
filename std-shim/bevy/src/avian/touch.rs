//! Where a ray or a sphere first touches one convex shape.
//!
//! avian's own shape cast is not used. Its tolerance grows with the shape, whereas the eye slides 2 mm off a wall, and
//! it gives no depth for a sphere that starts inside.

use avian3d::parry::query::Ray;
use avian3d::parry::shape::{Shape, Triangle, TypedShape};
use bevy_math::DVec3;
use dollygrip::{Contact, Surface};

use super::parts::Sweep;

/// The overlap that still counts as only touching, in metres. A sphere is stopped half as deep, so that it can go on
/// from there, and so that one which rests on a floor does not catch on the floor's seams.
const SLACK: f64 = 1e-4;
/// Each step at least halves the way that is left, so this is never reached with good numbers.
const MOST_STEPS: usize = 48;
/// A step off a surface, in metres, in a direction that no ordinary face lies along.
const NUDGE: DVec3 = DVec3::new(3e-4, 7e-4, 5e-4);

/// How far a point is outside a shape, and the direction in which that grows.
struct Clearance {
    distance: f64,
    outward: DVec3,
}

pub(super) fn first(shape: &dyn Shape, sweep: &Sweep, surface: Surface) -> Option<Contact> {
    let hit = |fraction, normal: DVec3| Contact::Hit { fraction, normal: (sweep.to_world * normal).into(), surface };
    if sweep.radius <= 0.0 {
        let (fraction, normal) = crossing(shape, sweep)?;
        return Some(hit(fraction, facing(normal, sweep.delta)));
    }
    let (mut fraction, mut here) = (0.0, clearance(shape, sweep.from, sweep.delta)?);
    let depth = sweep.radius - here.distance;
    if depth > SLACK {
        return Some(Contact::Inside { way_out: (sweep.to_world * here.outward).into(), depth, surface });
    }
    // A convex shape lies wholly behind the plane through its nearest point, so the sphere is free as far as that plane.
    for _ in 0..MOST_STEPS {
        let (gap, closing) = (here.distance - sweep.radius + SLACK / 2.0, -here.outward.dot(sweep.delta));
        if closing * (1.0 - fraction) <= gap.max(0.0) + SLACK / 4.0 {
            return None;
        }
        if gap < 1e-6 {
            break;
        }
        fraction += gap / closing;
        here = clearance(shape, sweep.from + sweep.delta * fraction, sweep.delta)?;
    }
    Some(hit(fraction, here.outward))
}

/// The share of a ray before it enters or leaves the shape, and the normal there to either side.
fn crossing(shape: &dyn Shape, ray: &Sweep) -> Option<(f64, DVec3)> {
    let (direction, length) = (ray.delta.try_normalize()?, ray.delta.length());
    if let Some(triangle) = shape.as_triangle() {
        let (corners, normal) = face(triangle)?;
        let fraction = normal.dot(corners[0] - ray.from) / normal.dot(ray.delta);
        // A near miss counts, so that no ray passes between two triangles.
        let is_within = || offset_from_face(corners, normal, ray.from + ray.delta * fraction).length() < SLACK / 10.0;
        return ((0.0..=1.0).contains(&fraction) && is_within()).then_some((fraction, normal));
    }
    // From inside a hull or a cylinder, parry finds the way out only along a unit direction.
    let unit_ray = Ray::new(ray.from.as_vec3(), direction.as_vec3());
    let hit = shape.cast_local_ray_and_get_normal(&unit_ray, length as f32, false)?;
    Some(((f64::from(hit.time_of_impact) / length).clamp(0.0, 1.0), hit.normal.as_dvec3().normalize_or(direction)))
}

/// Nothing for a triangle with no area. From a point on a triangle, the way out is against `heading`.
///
/// Triangles, balls and half-spaces may be kilometres across, where parry's f32 would tilt the normal.
fn clearance(shape: &dyn Shape, at: DVec3, heading: DVec3) -> Option<Clearance> {
    let (distance, outward) = match shape.as_typed_shape() {
        TypedShape::Triangle(triangle) => {
            let (corners, normal) = face(triangle)?;
            let offset = offset_from_face(corners, normal, at);
            (offset.length(), if offset.length() > 1e-9 { offset.normalize() } else { facing(normal, heading) })
        }
        TypedShape::Ball(ball) => (at.length() - f64::from(ball.radius), at.normalize_or(DVec3::Y)),
        TypedShape::HalfSpace(half) => {
            let normal = half.normal.as_dvec3().normalize();
            (normal.dot(at), normal)
        }
        _ => {
            let project = |nudge: DVec3| {
                let point = (at + nudge).as_vec3();
                let nearest = shape.project_local_point(point, false);
                let (offset, sign) = ((point - nearest.point).as_dvec3(), if nearest.is_inside { -1.0 } else { 1.0 });
                let outward = (offset.length() > SLACK / 10.0).then(|| offset.normalize() * sign)?;
                Some((outward.dot(offset - nudge), outward))
            };
            // A point on the surface is its own nearest, which gives no direction.
            project(DVec3::ZERO).or_else(|| project(NUDGE)).unwrap_or((0.0, DVec3::Y))
        }
    };
    Some(Clearance { distance, outward })
}

/// The corners and the unit normal, if it has any area.
fn face(triangle: &Triangle) -> Option<([DVec3; 3], DVec3)> {
    let corners @ [a, b, c] = triangle.vertices().map(|corner| corner.as_dvec3());
    Some((corners, (b - a).cross(c - a).try_normalize()?))
}

/// The way to `at` from the nearest point of a triangle.
fn offset_from_face([a, b, c]: [DVec3; 3], normal: DVec3, at: DVec3) -> DVec3 {
    // Outside the triangle, that point is on one of the edges that `at` lies beyond.
    let edges = [(a, b), (b, c), (c, a)].map(|(start, end)| (end - start, at - start));
    let beyond = edges.into_iter().filter(|(edge, offset)| edge.cross(*offset).dot(normal) < 0.0);
    beyond
        .map(|(edge, offset)| offset - edge * (offset.dot(edge) / edge.length_squared()).clamp(0.0, 1.0))
        .min_by(|one, other| one.length_squared().total_cmp(&other.length_squared()))
        .unwrap_or_else(|| (at - a).project_onto_normalized(normal))
}

/// The side of a surface that something on `heading` comes from. With no such side, it is the upper one.
fn facing(normal: DVec3, heading: DVec3) -> DVec3 {
    let toward = if normal.dot(heading) == 0.0 { normal.y } else { -normal.dot(heading) };
    if toward < 0.0 { -normal } else { normal }
}
