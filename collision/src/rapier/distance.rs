//! The signed distance from a point to a shape that has no parts.
//!
//! parry projects points in f32, and gives no direction from a point on a surface or at a ball's centre. From the middle
//! of a flat cylinder it takes the long way out. So every shape but a custom one is measured here, in f64.

use rapier3d::glamx::{DVec3, dvec3};
use rapier3d::parry::shape::{Cone, Cylinder, Segment, Shape, Triangle, TypedShape};

use super::face::Face;
use super::hull::to_hull;

/// An offset shorter than this, in metres, is rounding, and has no direction.
pub const TINY: f64 = 1e-9;

/// How far a point is from a surface, negative inside it, and the unit direction in which that grows.
pub type Distance = (f64, DVec3);

pub fn distance(shape: &dyn Shape, at: DVec3) -> Distance {
    let padded = |(apart, normal): Distance, border: f32| (apart - f64::from(border), normal);
    match shape.as_typed_shape() {
        TypedShape::Ball(ball) => padded(split(at, DVec3::Y), ball.radius),
        TypedShape::Capsule(capsule) => padded(to_segment(&capsule.segment, at), capsule.radius),
        TypedShape::Segment(segment) => to_segment(segment, at),
        TypedShape::Cuboid(cuboid) => to_box(cuboid.half_extents.as_dvec3(), at),
        TypedShape::Cylinder(cylinder) => to_cylinder(cylinder, at),
        TypedShape::Cone(cone) => to_cone(cone, at),
        TypedShape::ConvexPolyhedron(hull) => to_hull(hull, at),
        TypedShape::RoundCuboid(it) => padded(to_box(it.inner_shape.half_extents.as_dvec3(), at), it.border_radius),
        TypedShape::RoundCylinder(it) => padded(to_cylinder(&it.inner_shape, at), it.border_radius),
        TypedShape::RoundCone(it) => padded(to_cone(&it.inner_shape, at), it.border_radius),
        TypedShape::RoundTriangle(it) => padded(to_triangle(&it.inner_shape, at), it.border_radius),
        TypedShape::RoundConvexPolyhedron(it) => padded(to_hull(&it.inner_shape, at), it.border_radius),
        TypedShape::HalfSpace(half) => {
            let normal = half.normal.as_dvec3().normalize();
            (normal.dot(at), normal)
        }
        _ => {
            let nearest = shape.project_local_point(at.as_vec3(), false);
            let side = if nearest.is_inside { -1.0 } else { 1.0 };
            let (apart, normal) = split((at.as_vec3() - nearest.point).as_dvec3() * side, at.normalize_or(DVec3::Y));
            (apart * side, normal)
        }
    }
}

/// An offset's length and direction, or `otherwise` if it is too short to have one.
fn split(away: DVec3, otherwise: DVec3) -> Distance {
    let length = away.length();
    (length, if length > TINY { away / length } else { otherwise })
}

/// The offset to `at` from the nearest point between `a` and `b`.
fn from_line(a: DVec3, b: DVec3, at: DVec3) -> DVec3 {
    let span = b - a;
    at - a - span * ((at - a).dot(span) / span.length_squared().max(f64::MIN_POSITIVE)).clamp(0.0, 1.0)
}

fn nearer(a: Distance, b: Distance) -> Distance {
    if b.0 < a.0 { b } else { a }
}

fn to_segment(segment: &Segment, at: DVec3) -> Distance {
    let (a, b) = (segment.a.as_dvec3(), segment.b.as_dvec3());
    split(from_line(a, b, at), (b - a).try_normalize().map_or(DVec3::Y, |along| along.any_orthonormal_vector()))
}

pub fn to_triangle(triangle: &Triangle, at: DVec3) -> Distance {
    Face::new(triangle).map(|face| face.distance(at, DVec3::ZERO)).unwrap_or_else(|| {
        let [a, b, c] = triangle.edges().map(|edge| to_segment(&edge, at));
        nearer(nearer(a, b), c)
    })
}

fn to_box(half: DVec3, at: DVec3) -> Distance {
    let beyond = at.abs() - half;
    if !beyond.is_finite() {
        return (f64::NAN, beyond);
    }
    let (outside, most) = (beyond.max(DVec3::ZERO), beyond.max_element());
    let nearest_face = || DVec3::AXES.into_iter().find(|axis| axis.dot(beyond) == most).unwrap_or(DVec3::Y);
    let (distance, normal) = if most > 0.0 { (outside.length(), outside.normalize()) } else { (most, nearest_face()) };
    (distance, normal * at.signum())
}

/// For a shape that is turned about Y, from the distance to its outline where Z is 0 and X is positive.
fn revolved(at: DVec3, to_outline: impl Fn(DVec3) -> Distance) -> Distance {
    let (radius, outward) = split(at.with_y(0.0), DVec3::X);
    let (apart, normal) = to_outline(dvec3(radius, at.y, 0.0));
    (apart, outward * normal.x + DVec3::Y * normal.y)
}

fn to_cylinder(cylinder: &Cylinder, at: DVec3) -> Distance {
    revolved(at, |at| to_box(dvec3(cylinder.radius.into(), cylinder.half_height.into(), f64::MAX), at))
}

fn to_cone(cone: &Cone, at: DVec3) -> Distance {
    let (radius, top) = (f64::from(cone.radius), f64::from(cone.half_height));
    let (apex, rim) = (DVec3::Y * top, dvec3(radius, -top, 0.0));
    let slant = dvec3(2.0 * top, radius, 0.0).normalize_or(DVec3::Y);
    revolved(at, |at| {
        let (side, base) = ((slant.dot(at - apex), slant), (-top - at.y, DVec3::NEG_Y));
        let face = if side.0 >= base.0 { side } else { base };
        // The last two tests matter only to a cone with no height or no radius.
        if face.0 <= 0.0 && at.x <= radius && at.y <= top {
            return face;
        }
        nearer(split(from_line(apex, rim, at), face.1), split(from_line(-apex, rim, at), face.1))
    })
}
