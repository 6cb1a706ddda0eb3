//! A moving sphere against one triangle, in closed form. Lengths are in 1/65,536 m, from the sphere's start.
//!
//! Rounding moves a contact by up to three such steps, and three radii keep that harmless. The start overlaps within
//! the true radius. Edges are met by a slightly smaller sphere, so one that starts clear is never already past them.
//! Faces are met by a smaller one still, so none slips between a face and its edges. The winner is then worked out
//! again for a slightly larger sphere, which leaves the true one just clear of that triangle.

use dollygrip_core::internal::kernel::{divide, normalise, sqrt, wide};
use dollygrip_core::math::{Dir, Ratio, Real};
use dollygrip_core::query::{Answer, Surface};

use super::layout::Bounds;
use super::path::{Path, RoughPlane, SLACK, around};
use super::rim::{Heading, edge};
use super::search::{First, Probe};
use super::triple::{Triple, area, dot, each, main_axis, minus, negated, normal_of, rolled, scaled, settle};

const EDGE_INSET: i32 = 4;
const FACE_INSET: i32 = 8;
const STAND_OFF: i32 = 2;

#[derive(Default)]
pub struct Sphere {
    /// Worked out when the first edge comes near.
    heading: Option<Heading>,
}

#[derive(Clone, Copy)]
pub enum Touch {
    /// At the start, with the way out at any scale.
    Overlap {
        way_out: Triple,
        depth: i32,
    },
    Face(Plane),
    /// Between these two corners, in the heading's axes.
    Edge(Plane, Triple, Triple),
}

/// A triangle's plane as the sphere sees it. Heights have 30 more fraction bits than lengths.
#[derive(Clone, Copy)]
pub struct Plane {
    /// Toward the sphere's start.
    normal: Triple,
    /// Of the sphere's start.
    height: i64,
    /// How much of that the whole way loses.
    fall: i64,
}

#[inline(always)]
fn height(length: i32) -> i64 {
    i64::from(length) << 30
}

impl Plane {
    /// `None` if the sphere stays well clear of it.
    #[inline(always)]
    fn near(path: &Path, corners @ [corner, ..]: [Triple; 3]) -> Option<Self> {
        let exact = normal_of(corners);
        if !RoughPlane::new(exact, corner, path.radius).is_reached(path.end) {
            return None;
        }
        let normal @ [x, y, z] = normalise(exact)?;
        let (height, fall) = (-dot(normal, corner), -dot(normal, path.delta));
        // A centre that lies in the plane leaves against its motion, or else upward, however the triangle is wound.
        let flip = if height != 0 { height < 0 } else { (fall, y, x, z) < (0, 0, 0, 0) };
        Some(if flip {
            Self { normal: negated(normal), height: -height, fall: -fall }
        } else {
            Self { normal, height, fall }
        })
    }

    /// The fraction at which the centre comes down to a height, if it falls.
    #[inline(always)]
    fn reaches(&self, length: i32) -> i32 {
        divide((self.height - height(length)).max(0), self.fall, 30)
    }

    /// Whether the triangle lies straight under a centre that is `above` the plane.
    #[inline(always)]
    fn covers(&self, &[a, b, c]: &[Triple; 3], centre: Triple, above: i32) -> bool {
        let (foot, axis) = (minus(centre, scaled(self.normal, above)), main_axis(self.normal));
        let flat = |corner| rolled(minus(corner, foot), axis);
        let [a, b, c] = [flat(a), flat(b), flat(c)];
        let (u, v, w) = (area(b, c), area(c, a), area(a, b));
        u.min(v).min(w) >= 0 || u.max(v).max(w) <= 0
    }
}

/// How the start overlaps a triangle whose plane cuts it. The deeper, the lower its rank.
#[inline(never)]
fn overlap(plane: &Plane, corners: &[Triple; 3], radius: i32) -> Option<(i32, Touch)> {
    let above = settle(plane.height);
    let (way_out, depth, rank) = if plane.covers(corners, [0; 3], above) {
        // A face outranks its neighbours' edges where rounding alone parts them.
        (plane.normal, radius - above, above - radius - 2)
    } else {
        let nearest = |from: Triple, to: Triple| {
            let span = minus(to, from);
            let (part, whole) = (-dot(from, span), dot(span, span));
            let share = if part <= 0 { 0 } else { divide(part.min(whole), whole, 30) };
            let point = each(from, scaled(span, share), |from, step| from + step);
            (dot(point, point), point)
        };
        let [a, b, c] = *corners;
        let (square, point) = nearest(a, b).min(nearest(b, c)).min(nearest(c, a));
        if square >= wide(radius, radius) {
            return None;
        }
        let distance = sqrt(square as u64) as i32;
        (if distance > FACE_INSET { negated(point) } else { plane.normal }, radius - distance, distance - radius)
    };
    (depth > 0).then_some((rank, Touch::Overlap { way_out, depth }))
}

impl Sphere {
    /// Smaller radii are raised to this quarter of a millimetre, so that the insets leave a sphere.
    pub const SMALLEST: i32 = 16;

    #[inline(always)]
    fn near_plane(&mut self, path: &Path, corners: &[Triple; 3], plane: Plane) -> Option<(i32, Touch)> {
        let radius = path.radius;
        if plane.height < height(radius)
            && Bounds::of(*corners).meets(&around([0; 3], radius))
            && let Some(overlap) = overlap(&plane, corners, radius)
        {
            return Some(overlap);
        }
        let inset = radius - FACE_INSET;
        if plane.height >= height(inset) {
            if plane.height - plane.fall >= height(inset) {
                return None;
            }
            let when = plane.reaches(inset).min(1 << 30);
            if plane.covers(corners, scaled(path.delta, when), inset) {
                return Some((when, Touch::Face(plane)));
            }
        }
        let (when, a, b) = self.rim(path, corners, radius - EDGE_INSET)?;
        (when >= 0).then_some((when, Touch::Edge(plane, a, b)))
    }

    /// The fraction at which it first touches an edge, which may be below zero, and that edge.
    #[inline(never)]
    fn rim(&mut self, path: &Path, &[a, b, c]: &[Triple; 3], radius: i32) -> Option<(i32, Triple, Triple)> {
        if self.heading.is_none() {
            self.heading = Heading::along(path.delta);
        }
        let heading = self.heading.as_ref()?;
        let [a, b, c] = [heading.local(a), heading.local(b), heading.local(c)];
        let (mut distance, mut ends) = (i32::MAX, (a, b));
        let [.., reach] = heading.local(path.end);
        for (from @ [.., near], to @ [.., far]) in [(a, b), (b, c), (c, a)] {
            if near.min(far) - radius <= distance.min(reach + SLACK)
                && let Some(contact) = edge(from, to, radius).filter(|contact| contact.distance < distance)
            {
                (distance, ends) = (contact.distance, (from, to));
            }
        }
        (distance <= heading.length).then(|| (divide(distance.into(), heading.length.into(), 30), ends.0, ends.1))
    }

    /// Where the larger sphere stops at a face. On a shallow way that may be before the face begins, at an edge.
    fn at_face(&mut self, path: &Path, first: &First<Touch>, plane: &Plane) -> (i32, Dir) {
        let (corners, radius) = (&first.facet.corners, path.radius + STAND_OFF);
        let mut when = plane.reaches(radius).min(first.when);
        if !plane.covers(corners, scaled(path.delta, when), radius) {
            when = self.rim(path, corners, radius).map_or(first.when, |(at_edge, ..)| at_edge.max(when));
        }
        (when, Dir::from_bits(plane.normal))
    }

    /// The fraction and the normal at an edge. `None` where the sphere only just cuts the plane, as it does at a seam
    /// in a flat wall: the face then gives the better normal.
    fn at_edge(&self, path: &Path, plane: &Plane, when: i32, a: Triple, b: Triple) -> Option<(i32, Dir)> {
        let above = settle(plane.height + dot(plane.normal, scaled(path.delta, when)));
        if plane.height >= height(path.radius) && above >= path.radius - FACE_INSET - EDGE_INSET {
            return None;
        }
        let (heading, contact) = (self.heading.as_ref()?, edge(a, b, path.radius + STAND_OFF)?);
        Some((divide(contact.distance.max(0).into(), heading.length.into(), 30), heading.normal(&contact)?))
    }
}

impl Probe for Sphere {
    type Touch = Touch;

    #[inline(never)]
    fn touch(&mut self, path: &Path, corners: &[Triple; 3]) -> Option<(i32, Touch)> {
        self.near_plane(path, corners, Plane::near(path, *corners)?)
    }

    #[inline(never)]
    fn answer(&mut self, path: &Path, first: &First<Touch>, surface: Surface) -> Answer {
        let (fraction, normal) = match &first.touch {
            Touch::Overlap { way_out, depth } => {
                let way_out = Dir::toward(way_out.map(i64::from)).unwrap_or_default();
                return Answer::Inside { way_out, depth: Real::from_bits(*depth), surface };
            }
            Touch::Face(plane) => self.at_face(path, first, plane),
            Touch::Edge(plane, a, b) => {
                self.at_edge(path, plane, first.when, *a, *b).unwrap_or_else(|| self.at_face(path, first, plane))
            }
        };
        Answer::Hit { fraction: Ratio::from_bits(fraction.min(first.when).max(0)), normal, surface }
    }
}
