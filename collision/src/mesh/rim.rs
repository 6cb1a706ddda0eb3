//! A moving sphere against an edge and its two ends.
//!
//! Seen along its way the sphere is a circle, and an edge is met where it crosses that circle. Every contact is worked
//! out as a point on the edge, so it is as accurate for an edge that lies almost along the way as for any other.

use dollygrip_core::internal::kernel::{divide, sqrt, wide};
use dollygrip_core::math::Dir;

use super::path::at_least_length;
use super::triple::{Triple, area, cross, direction, dot, each, minus, settle};

/// Axes of which the last points along the sphere's way.
#[derive(Clone, Copy)]
pub struct Heading {
    axes: [Triple; 3],
    /// The length of the way.
    pub length: i32,
}

/// Where a sphere meets an edge.
#[derive(Clone, Copy)]
pub struct Contact {
    /// How far the centre has gone. Below zero, the edge is behind it.
    pub distance: i32,
    /// From the centre to the edge, in the heading's axes.
    pub offset: Triple,
}

impl Heading {
    /// `None` for a sphere that does not move.
    #[inline(never)]
    pub fn along(&delta: &Triple) -> Option<Self> {
        let ahead @ [x, y, z] = direction(delta)?;
        let side = direction(if x.abs() > z.abs() { [-y, x, 0] } else { [0, -z, y] })?;
        Some(Self { axes: [side, cross(ahead, side).map(settle), ahead], length: settle(dot(ahead, delta)) })
    }

    /// How far along the way an offset reaches.
    #[inline(always)]
    pub fn ahead(&self, &offset: &Triple) -> i32 {
        let [.., ahead] = self.axes;
        settle(dot(ahead, offset))
    }

    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub fn local(&self, &offset: &Triple) -> Triple {
        let [x, y, z] = self.axes;
        [settle(dot(x, offset)), settle(dot(y, offset)), settle(dot(z, offset))]
    }

    /// From the edge toward the centre, and always a little against the way.
    pub fn normal(&self, contact: &Contact) -> Option<Dir> {
        let ([side, up, ahead], [x, y, z]) = (self.axes, contact.offset);
        let across = each(side, up, |side, up| wide(side, x) + wide(up, y));
        Dir::toward(each(across, ahead, |across, ahead| -across - wide(ahead, z.max(1))))
    }
}

/// The other leg of a right triangle, unless the known one is longer than the hypotenuse.
#[cfg_attr(target_pointer_width = "64", inline)]
fn leg(hypotenuse: i32, known: i32) -> Option<i32> {
    u64::try_from(wide(hypotenuse, hypotenuse) - wide(known, known)).ok().map(|square| sqrt(square) as i32)
}

/// Where a sphere that comes from far behind first touches the edge from `a` to `b`, which are in a heading's axes.
#[cfg_attr(target_pointer_width = "64", inline(always))]
#[cfg_attr(not(target_pointer_width = "64"), inline(never))]
pub fn edge(from @ &a: &Triple, to @ &b: &Triple, radius: i32) -> Option<Contact> {
    let ([ax, ay, _], [bx, by, _], [x, y, _]) = (a, b, minus(b, a));
    let aside = (ax.min(bx).max(ay.min(by)) >= radius) | (ax.max(bx).min(ay.max(by)) <= -radius);
    if aside | (area(a, b).abs() > wide(radius, at_least_length(x.abs(), y.abs()))) {
        None
    } else {
        near_edge(from, to, radius)
    }
}

fn near_edge(&a: &Triple, &b: &Triple, radius: i32) -> Option<Contact> {
    let ([.., depth], [x, y, rise]) = (a, minus(b, a));
    let [x, y, _] = direction([x, y, 0]).unwrap_or([1 << 30, 0, 0]);
    // The plane through the edge and along the way cuts the sphere in a smaller circle. The ends are tested against
    // that same circle, so rounding leaves no gap between them and the rest of the edge.
    let aside = settle(area(a, [x, y, 0]));
    let circle = leg(radius, aside)?;
    let (from, to) = (settle(dot(a, [x, y, 0])), settle(dot(b, [x, y, 0])));
    let [cos, sin, _] = direction([to - from, rise, 0])?;
    let (along, ahead, depth) = match -settle(wide(circle, sin)) {
        along if along <= from => (from, leg(circle, from)?, depth),
        along if along >= to => (to, leg(circle, to)?, depth + rise),
        along => (along, settle(wide(circle, cos)), depth + divide(wide(along - from, rise), (to - from).into(), 0)),
    };
    let offset = [settle(wide(along, x) + wide(aside, y)), settle(wide(along, y) - wide(aside, x)), ahead];
    Some(Contact { distance: depth - ahead, offset })
}
