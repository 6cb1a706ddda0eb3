//! A ray or a sphere against one shape that has no parts.
//!
//! parry's shape cast stops at a tolerance that grows with the shape, which is too coarse for an eye that slides 2 mm
//! off a wall. The distance to a convex shape is a convex function of time, so Newton's method closes on the first
//! touch from before it and cannot step past. Triangles, boxes and half-spaces, which can be huge, are measured in f64.

use rapier3d::glamx::DVec3;
use rapier3d::parry::query::Ray;
use rapier3d::parry::shape::{Shape, Triangle, TypedShape};

use super::cast::LocalQuery;

/// The smallest length that an answer can carry, in metres.
pub const STEP: f64 = 1.0 / 65_536.0;
/// Newton's method at least halves the way left, even at a tangent.
const MAX_STEPS: usize = 64;

/// A NaN in either field means that the shape gave no usable answer.
#[derive(Clone, Copy)]
pub struct Touch {
    /// A fraction of the way, or minus the depth of an overlap in metres.
    pub when: f64,
    pub normal: DVec3,
}

pub fn touch(shape: &dyn Shape, query: &LocalQuery) -> Option<Touch> {
    let typed = shape.as_typed_shape();
    if query.radius == 0.0 {
        let touch = match typed {
            _ if query.delta == DVec3::ZERO => None,
            TypedShape::Triangle(triangle) => Face::new(triangle)?.crossing(query),
            _ => {
                let ray = Ray::new(query.from.as_vec3(), query.delta.as_vec3());
                let hit = shape.cast_local_ray_and_get_normal(&ray, 1.0, false)?;
                let normal = hit.normal.as_dvec3();
                let normal = if normal == DVec3::ZERO { query.delta } else { normal }.normalize();
                Some(Touch { when: f64::from(hit.time_of_impact).abs(), normal })
            }
        };
        return touch.map(|touch| Touch { normal: against(touch.normal, query.delta), ..touch });
    }
    match typed {
        TypedShape::Triangle(triangle) => {
            let face = Face::new(triangle)?;
            approach(query, true, |at| face.distance(at, query.delta))
        }
        TypedShape::Cuboid(cuboid) => approach(query, true, |at| box_distance(cuboid.half_extents.as_dvec3(), at)),
        TypedShape::HalfSpace(half) => {
            let normal = half.normal.as_dvec3().normalize();
            approach(query, true, |at| (normal.dot(at), normal))
        }
        _ => approach(query, shape.as_support_map().is_some(), |at| {
            let at = at.as_vec3();
            let nearest = shape.project_local_point(at, false);
            let (away, side) = ((at - nearest.point).as_dvec3(), if nearest.is_inside { -1.0 } else { 1.0 });
            let outward = || at.as_dvec3().normalize_or(DVec3::Y);
            (away.length() * side, (away * side).try_normalize().unwrap_or_else(outward))
        }),
    }
}

/// `normal` or its opposite: the one that faces `delta`, or else upward.
fn against(normal: DVec3, delta: DVec3) -> DVec3 {
    if (-normal.dot(delta), normal.y, normal.x, normal.z) < (0.0, 0.0, 0.0, 0.0) { -normal } else { normal }
}

/// The first touch, given the signed distance to a shape and the way in which that grows.
fn approach(query: &LocalQuery, convex: bool, distance: impl Fn(DVec3) -> (f64, DVec3)) -> Option<Touch> {
    let (mut when, (mut apart, mut normal)) = (0.0, distance(query.from));
    if query.radius - apart >= STEP / 2.0 {
        return Some(Touch { when: apart - query.radius, normal });
    }
    for _ in 0..MAX_STEPS {
        // The sphere is taken a shade smaller, so that it glides over a seam that it only just touches.
        let (gap, closing) = (apart - query.radius + STEP / 2.0, -normal.dot(query.delta));
        if gap.is_nan() {
            return Some(Touch { when: gap, normal });
        }
        // A custom shape may have hollows, so there only the distance itself is a safe step.
        let fastest = if convex { closing } else { query.delta.length() };
        if fastest <= 0.0 || gap >= fastest * (1.0 - when) {
            return None;
        }
        if gap < 1e-9 {
            break;
        }
        when += gap / fastest;
        (apart, normal) = distance(query.from + query.delta * when);
    }
    Some(Touch { when, normal })
}

fn box_distance(half: DVec3, at: DVec3) -> (f64, DVec3) {
    let beyond = at.abs() - half;
    if !beyond.is_finite() {
        return (f64::NAN, beyond);
    }
    let (outside, most) = (beyond.max(DVec3::ZERO), beyond.max_element());
    let nearest_face = || DVec3::AXES.into_iter().find(|axis| axis.dot(beyond) == most).unwrap_or(DVec3::Y);
    let (distance, normal) = if most > 0.0 { (outside.length(), outside.normalize()) } else { (most, nearest_face()) };
    (distance, normal * at.signum())
}

/// A two-sided triangle.
struct Face {
    /// Each corner, and the way from it to the next.
    edges: [(DVec3, DVec3); 3],
    normal: DVec3,
}

impl Face {
    /// `None` if it has no area.
    fn new(triangle: &Triangle) -> Option<Self> {
        let [a, b, c] = [triangle.a, triangle.b, triangle.c].map(|corner| corner.as_dvec3());
        let normal = (b - a).cross(c - a);
        (normal != DVec3::ZERO)
            .then(|| Self { edges: [(a, b - a), (b, c - b), (c, a - c)], normal: normal.normalize() })
    }

    fn height(&self, at: DVec3) -> f64 {
        let [(corner, _), ..] = self.edges;
        self.normal.dot(at - corner)
    }

    fn distance(&self, at: DVec3, delta: DVec3) -> (f64, DVec3) {
        let away = if self.edges.iter().any(|(from, span)| span.cross(at - from).dot(self.normal) < 0.0) {
            let from_edge = |(from, span): (DVec3, DVec3)| {
                at - from - span * ((at - from).dot(span) / span.dot(span)).clamp(0.0, 1.0)
            };
            let nearer = |a: DVec3, b: DVec3| if b.length_squared() < a.length_squared() { b } else { a };
            let [a, b, c] = self.edges.map(from_edge);
            nearer(nearer(a, b), c)
        } else {
            self.normal * self.height(at)
        };
        let distance = away.length();
        (distance, if distance > 1e-9 { away / distance } else { against(self.normal, delta) })
    }

    /// A ray within a step of the triangle hits it, so that none passes between two.
    fn crossing(&self, query: &LocalQuery) -> Option<Touch> {
        let when = -self.height(query.from) / self.normal.dot(query.delta);
        let hits = (0.0..=1.0).contains(&when) && self.distance(query.from + query.delta * when, query.delta).0 <= STEP;
        (hits || self.normal.is_nan()).then_some(Touch { when, normal: self.normal })
    }
}
