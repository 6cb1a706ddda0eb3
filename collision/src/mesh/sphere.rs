//! A moving sphere against one triangle, in closed form. Lengths are in 1/65,536 m, from the sphere's start.
//!
//! Rounding moves a contact by up to three such steps, and three radii keep that harmless. The start overlaps within
//! the true radius. Edges are met by a slightly smaller sphere, so one that starts clear is never already past them.
//! Faces are met by a smaller one still, so none slips between a face and its edges. The winner is then worked out
//! again for a slightly larger sphere, which leaves the true one just clear of that triangle.

use dollygrip_core::internal::kernel::{divide, sqrt, wide};
use dollygrip_core::math::{Dir, Point, Ratio, Real, Vec3};
use dollygrip_core::query::{Answer, Layers, Surface};

use super::Mesh;
use super::descent::walk;
use super::layout::{Bounds, Facet};
use super::path::{Path, SLACK, around};
use super::rim::{Heading, edge};
use super::search::First;
use super::triple::{
    Axis, Triple, area, differ, direction, dot, each, edges, minus, negated, normal_of, scaled, settle, unit,
};

const EDGE_INSET: i32 = 4;
const FACE_INSET: i32 = 8;
const STAND_OFF: i32 = 2;
/// Smaller radii are raised to this quarter of a millimetre, so that the insets leave a sphere.
const SMALLEST: i32 = 16;

struct Sphere<'p> {
    path: &'p Path,
    /// The part of the way that is still worth searching, and the box round it.
    end: Triple,
    bounds: Bounds,
    /// Worked out when the first edge comes near.
    heading: Option<Heading>,
}

#[derive(Clone, Copy)]
enum Touch {
    /// At the start, with the way out at any scale.
    Overlap {
        way_out: Triple,
        depth: i32,
    },
    Face,
    /// The edge that starts at this corner.
    Edge(usize),
}

/// A triangle's plane as the sphere sees it. Heights have 30 more fraction bits than lengths.
#[derive(Clone, Copy)]
struct Plane {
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
    /// `None` if the sphere stays well clear of it on the way to `end`.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn near(path: &Path, end: &Triple, corners @ &[corner, ..]: &[Triple; 3]) -> Option<Self> {
        let normal @ [x, y, z] = unit(normal_of(*corners))?;
        let (at_start, gain) = (-dot(normal, corner), dot(normal, *end));
        let least = if at_start < 0 { -at_start - gain.max(0) } else { at_start + gain.min(0) };
        if least > height(path.radius + SLACK) {
            return None;
        }
        let (height, fall) = (at_start, -dot(normal, path.delta));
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

    /// Whether the triangle lies straight under the centre, when that is a fraction of the way along and `above` the plane.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn covers(&self, [a, b, c]: &[Triple; 3], delta: &Triple, when: i32, above: i32) -> bool {
        let (foot, axis) = (minus(scaled(*delta, when), scaled(self.normal, above)), Axis::main(self.normal));
        let [x, y, _] = axis.rolled(&foot);
        let flat = |corner| [axis.next().of(corner) - x, axis.next().next().of(corner) - y, 0];
        let [a, b, c] = [flat(a), flat(b), flat(c)];
        !differ([area(b, c), area(c, a), area(a, b)], 0)
    }
}

/// How the start overlaps a triangle whose plane cuts it. The deeper, the lower its rank.
#[inline(never)]
fn overlap(plane: &Plane, corners: &[Triple; 3], radius: i32) -> Option<(i32, Touch)> {
    let above = settle(plane.height);
    let (way_out, depth, rank) = if plane.covers(corners, &[0; 3], 0, above) {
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
        let (square, point) = edges(corners).map(|(from, to)| nearest(*from, *to)).min()?;
        if square >= wide(radius, radius) {
            return None;
        }
        let distance = sqrt(square as u64) as i32;
        (if distance > FACE_INSET { negated(point) } else { plane.normal }, radius - distance, distance - radius)
    };
    (depth > 0).then_some((rank, Touch::Overlap { way_out, depth }))
}

impl Sphere<'_> {
    /// Tries a triangle that meets the box, and keeps how it is touched if it is the first.
    #[inline(never)]
    fn offer(&mut self, facet: &Facet, first: &mut First, kept: &mut Option<(Plane, Touch)>) {
        if first.wants(facet)
            && let Some(plane) = Plane::near(self.path, &self.end, &facet.corners)
            && let Some((when, touch)) = self.touch(&facet.corners, &plane)
            && first.take(when, facet)
        {
            *kept = Some((plane, touch));
            self.end = scaled(self.path.delta, when.max(0));
            self.bounds = around(self.end, self.path.radius);
        }
    }

    /// When it first touches a triangle: a fraction, or below zero for an overlap.
    #[inline(always)]
    fn touch(&mut self, corners: &[Triple; 3], plane: &Plane) -> Option<(i32, Touch)> {
        let radius = self.path.radius;
        if plane.height < height(radius)
            && is_near(corners, &around([0; 3], radius))
            && let Some(overlap) = overlap(plane, corners, radius)
        {
            return Some(overlap);
        }
        let inset = radius - FACE_INSET;
        if plane.height >= height(inset) {
            if plane.height - plane.fall >= height(inset) {
                return None;
            }
            let when = plane.reaches(inset).min(1 << 30);
            if plane.covers(corners, &self.path.delta, when, inset) {
                return Some((when, Touch::Face));
            }
        }
        let (when, index) = self.rim(corners, radius - EDGE_INSET)?;
        (when >= 0).then_some((when, Touch::Edge(index)))
    }

    /// The fraction at which it first touches an edge, which may be below zero, and that edge.
    #[inline(never)]
    fn rim(&mut self, [a, b, c]: &[Triple; 3], radius: i32) -> Option<(i32, usize)> {
        if self.heading.is_none() {
            self.heading = Heading::along(&self.path.delta);
        }
        let heading = self.heading.as_ref()?;
        let corners = [heading.local(a), heading.local(b), heading.local(c)];
        let (mut distance, mut nearest, reach) = (i32::MAX, 0, heading.ahead(&self.end) + SLACK);
        for (index, (from @ &[.., near], to @ &[.., far])) in edges(&corners).enumerate() {
            if near.min(far) - radius <= distance.min(reach)
                && let Some(contact) = edge(from, to, radius).filter(|contact| contact.distance < distance)
            {
                (distance, nearest) = (contact.distance, index);
            }
        }
        (distance <= heading.length).then(|| (divide(distance.into(), heading.length.into(), 30), nearest))
    }

    /// Where the larger sphere stops at a face. On a shallow way that may be before the face begins, at an edge.
    fn at_face(&mut self, first: &First, plane: &Plane) -> (i32, Dir) {
        let (corners, radius) = (&first.facet.corners, self.path.radius + STAND_OFF);
        let mut when = plane.reaches(radius).min(first.when);
        if !plane.covers(corners, &self.path.delta, when, radius) {
            when = self.rim(corners, radius).map_or(first.when, |(at_edge, _)| at_edge.max(when));
        }
        (when, Dir::from_bits(plane.normal))
    }

    /// The fraction and the normal at an edge. `None` where the sphere only just cuts the plane, as it does at a seam
    /// in a flat wall: the face then gives the better normal.
    fn at_edge(&self, first: &First, plane: &Plane, index: usize) -> Option<(i32, Dir)> {
        let Path { delta, radius, .. } = *self.path;
        let above = settle(plane.height + dot(plane.normal, scaled(delta, first.when)));
        if plane.height >= height(radius) && above >= radius - FACE_INSET - EDGE_INSET {
            return None;
        }
        let (heading, (from, to)) = (self.heading.as_ref()?, edges(&first.facet.corners).nth(index)?);
        let contact = edge(&heading.local(from), &heading.local(to), radius + STAND_OFF)?;
        Some((divide(contact.distance.max(0).into(), heading.length.into(), 30), heading.normal(&contact)?))
    }

    #[inline(never)]
    fn answer(&mut self, first: &First, (plane, touch): &(Plane, Touch), surface: Surface) -> Answer {
        let at_edge = match *touch {
            Touch::Overlap { way_out, depth } => {
                let way_out = direction(way_out).map(Dir::from_bits).unwrap_or_default();
                return Answer::Inside { way_out, depth: Real::from_bits(depth), surface };
            }
            Touch::Face => None,
            Touch::Edge(index) => self.at_edge(first, plane, index),
        };
        let (fraction, normal) = at_edge.unwrap_or_else(|| self.at_face(first, plane));
        Answer::Hit { fraction: Ratio::from_bits(fraction.min(first.when).max(0)), normal, surface }
    }
}

/// Whether the box round a triangle meets this one.
#[cfg_attr(target_pointer_width = "64", inline(always))]
#[cfg_attr(not(target_pointer_width = "64"), inline(never))]
fn is_near([a, b, c]: &[Triple; 3], Bounds { low, high }: &Bounds) -> bool {
    let meets = |axis: Axis| {
        let (a, b, c) = (axis.of(a), axis.of(b), axis.of(c));
        a.min(b).min(c) <= axis.of(high) && axis.of(low) <= a.max(b).max(c)
    };
    meets(Axis::Y) && meets(Axis::X) && meets(Axis::Z)
}

#[inline(never)]
pub fn sweep<const TREE: bool>(mesh: &Mesh, from: &Point, delta: &Vec3, radius: i32, layers: Layers) -> Answer {
    let Some(path) = &Path::new(mesh, from, delta, radius.max(SMALLEST)) else { return Answer::Clear };
    let mut sphere = Sphere { path, end: path.delta, bounds: around(path.delta, path.radius), heading: None };
    let (mut first, mut kept) = (First::new(mesh, layers), None);
    walk::<TREE>(
        mesh,
        path,
        #[inline(never)]
        |leaf| {
            let before = first.when;
            path.start.view(
                leaf,
                mesh.tree,
                Axis::Z,
                #[cfg_attr(target_pointer_width = "64", inline(always))]
                |facet| {
                    if is_near(&facet.corners, &sphere.bounds) {
                        sphere.offer(facet, &mut first, &mut kept);
                    }
                },
            );
            (first.when < before).then_some(first.when.max(0))
        },
    );
    match (&kept, first.surface()) {
        (Some(kept), Some(surface)) => sphere.answer(&first, kept, surface),
        _ => Answer::Clear,
    }
}
