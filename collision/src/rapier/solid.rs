//! A ray or a sphere against one shape that has no parts.
//!
//! parry's shape cast stops at a tolerance that grows with the shape, which is too coarse for an eye that slides 2 mm
//! off a wall. The distance to a convex shape is a convex function of time, so Newton's method closes on the first
//! touch from before it and cannot step past.

use rapier3d::glamx::DVec3;
use rapier3d::parry::query::Ray;
use rapier3d::parry::shape::{Shape, TypedShape};

use super::cast::LocalQuery;
use super::distance::{Distance, TINY, distance};
use super::face::Face;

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
            // Stopping a micrometre short keeps the last step outside, where a hull is far cheaper to measure.
            TypedShape::ConvexPolyhedron(_) => crossing(query, |at| {
                let (apart, normal) = distance(shape, at);
                (apart - 1e-6, normal)
            }),
            TypedShape::Custom(_) => crossing_by_parry(shape, query),
            _ => crossing(query, |at| distance(shape, at)),
        };
        return touch.map(|touch| Touch { normal: against(touch.normal, query.delta), ..touch });
    }
    if let TypedShape::Triangle(triangle) = typed {
        let face = Face::new(triangle)?;
        return sweep(query, true, |at| face.distance(at, query.delta));
    }
    let convex = shape.as_support_map().is_some() || shape.as_halfspace().is_some();
    sweep(query, convex, |at| distance(shape, at))
}

/// `normal` or its opposite: the one that faces `delta`, or else upward.
pub fn against(normal: DVec3, delta: DVec3) -> DVec3 {
    if (-normal.dot(delta), normal.y, normal.x, normal.z) < (0.0, 0.0, 0.0, 0.0) { -normal } else { normal }
}

/// Where a ray enters a convex shape, or leaves it if it starts inside.
fn crossing(query: &LocalQuery, distance: impl Fn(DVec3) -> Distance) -> Option<Touch> {
    let (start, end) = (distance(query.from), query.from + query.delta);
    if start.0 < -STEP / 2.0 {
        // The way out is where the same ray, run backward, comes in.
        let outside = Some(distance(end)).filter(|(apart, _)| *apart >= 0.0)?;
        let entry = approach(-query.delta, outside, true, |when| distance(end - query.delta * when))?;
        return Some(Touch { when: 1.0 - entry.when, ..entry });
    }
    approach(query.delta, start, true, |when| distance(query.from + query.delta * when))
}

fn crossing_by_parry(shape: &dyn Shape, query: &LocalQuery) -> Option<Touch> {
    // From inside a shape, parry mixes up times and lengths unless the direction is a unit vector.
    let (way, length) = query.delta.normalize_and_length();
    let ray = Ray::new(query.from.as_vec3(), way.as_vec3());
    let hit = shape.cast_local_ray_and_get_normal(&ray, length as f32, false)?;
    let normal = hit.normal.as_dvec3();
    let normal = if normal == DVec3::ZERO { way } else { normal.normalize() };
    Some(Touch { when: f64::from(hit.time_of_impact).abs() / length, normal })
}

/// Where a sphere first touches a shape, or how deep it lies in it at the start.
fn sweep(query: &LocalQuery, convex: bool, distance: impl Fn(DVec3) -> Distance) -> Option<Touch> {
    let (apart, normal) = distance(query.from);
    if query.radius - apart >= STEP / 2.0 {
        return Some(Touch { when: apart - query.radius, normal });
    }
    // The sphere is taken a shade smaller, so that it glides over a seam that it only just touches.
    let gap = |(apart, normal): Distance| (apart - query.radius + STEP / 2.0, normal);
    approach(query.delta, gap((apart, normal)), convex, |when| gap(distance(query.from + query.delta * when)))
}

/// The first fraction of `delta` at which a gap closes, given the gap at the start and at any later fraction.
fn approach(delta: DVec3, start: Distance, convex: bool, gap_at: impl Fn(f64) -> Distance) -> Option<Touch> {
    let (mut when, (mut gap, mut normal)) = (0.0, start);
    for _ in 0..MAX_STEPS {
        if gap.is_nan() {
            return Some(Touch { when: gap, normal });
        }
        // A custom shape may have hollows, so there only the distance itself is a safe step.
        let fastest = if convex { -normal.dot(delta) } else { delta.length() };
        if fastest <= 0.0 || gap >= fastest * (1.0 - when) {
            return None;
        }
        if gap < TINY {
            break;
        }
        when += gap / fastest;
        let next = gap_at(when);
        // On the surface itself, an edge or a shape with no thickness has no one normal, so the last one stands.
        if next.0 < TINY && -next.1.dot(delta) <= 0.0 {
            break;
        }
        (gap, normal) = next;
    }
    Some(Touch { when, normal })
}
