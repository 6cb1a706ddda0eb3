//! Shapes as lines.

use super::{Figure, Mark, Tone, Topic};
use crate::frame::Frame;
use crate::math::{Angle, Dir, Point, Real, Vec3};
use crate::pose::Pose;
use crate::real;
use crate::schema::Name;

const RING_SIDES: u32 = 16;

/// Draws shapes as lines. It takes points of stage space, and gives marks in the world's.
pub struct Pen<'a> {
    pub(crate) topic: Topic,
    pub(crate) tone: Tone,
    pub(crate) frame: &'a Frame,
    pub(crate) aspect: Real,
    pub(crate) sink: &'a mut dyn FnMut(Mark),
}

/// The sides of a ring, as pairs of places across and up.
pub(super) fn ring(radius: Real) -> impl Iterator<Item = [[Real; 2]; 2]> {
    let corner = move |index: u32| {
        let (sin, cos) = Angle::from_bits((u32::MAX / RING_SIDES + 1).wrapping_mul(index)).sin_cos();
        [radius * cos, radius * sin]
    };
    (0..RING_SIDES).map(move |index| [corner(index), corner(index + 1)])
}

impl Pen<'_> {
    /// Colours what is drawn next.
    pub fn tone(&mut self, tone: Tone) -> &mut Self {
        self.tone = tone;
        self
    }

    pub(crate) fn take(&mut self, topic: Topic, tone: Tone) -> &mut Self {
        (self.topic, self.tone) = (topic, tone);
        self
    }

    fn put(&mut self, figure: Figure) {
        (self.sink)(Mark { topic: self.topic, tone: self.tone, figure });
    }

    /// A straight line.
    pub fn line(&mut self, from: Point, to: Point) {
        self.put(Figure::Line([from, to].map(|point| self.frame.to_world(point))));
    }

    /// A name and a number, written at a point.
    pub fn label(&mut self, at: Point, name: Name, value: Real) {
        self.put(Figure::Label { at: self.frame.to_world(at), name, value });
    }

    /// The four sides through these corners.
    pub fn outline(&mut self, corners: [Point; 4]) {
        let [a, b, c, d] = corners;
        [(a, b), (b, c), (c, d), (d, a)].into_iter().for_each(|(from, to)| self.line(from, to));
    }

    /// A circle round an axis.
    pub fn ring(&mut self, centre: Point, axis: Dir, radius: Real) {
        let across = axis.any_square();
        let up = axis.cross(across).unwrap_or(across);
        for side in ring(radius) {
            let [from, to] = side.map(|[x, y]| centre + across * x + up * y);
            self.line(from, to);
        }
    }

    /// A sphere, as three rings.
    pub fn sphere(&mut self, centre: Point, radius: Real) {
        [Dir::RIGHT, Dir::UP, Dir::BACK].into_iter().for_each(|axis| self.ring(centre, axis, radius));
    }

    /// An arrow whose tip is `delta` from its start.
    pub fn arrow(&mut self, from: Point, delta: Vec3) {
        let Some((way, length)) = delta.split() else { return };
        let (tip, barb) = (from + delta, length.half().min(real!(0.2)));
        let side = way.cross(Dir::UP).unwrap_or(Dir::RIGHT) * barb.half();
        [from, tip - way * barb + side, tip - way * barb - side].into_iter().for_each(|end| self.line(end, tip));
    }

    /// The pose's frustum, as far as `depth`.
    pub fn frustum(&mut self, pose: &Pose, depth: Real) {
        let (axes, up) = (pose.rotation().axes(), pose.lens.half_height(depth));
        let right = up * self.aspect;
        let corners = [(-right, -up), (right, -up), (right, up), (-right, up)];
        let corners = corners.map(|(x, y)| pose.eye + axes.outer(Vec3::new(x, y, -depth)));
        for corner in corners {
            self.line(if pose.lens.is_flat() { corner + axes.back * depth } else { pose.eye }, corner);
        }
        self.outline(corners);
    }

    /// A box on screen, where -1 and 1 are the edges.
    pub fn screen_box(&mut self, [left, right]: [Real; 2], [bottom, top]: [Real; 2]) {
        let [a, b, c, d] = [[left, bottom], [right, bottom], [right, top], [left, top]];
        [[a, b], [b, c], [c, d], [d, a]].into_iter().for_each(|ends| self.put(Figure::ScreenLine(ends)));
    }

    /// Round on any screen: `centre` and `radius` are in half heights.
    pub fn screen_ring(&mut self, [right, up]: [Real; 2], radius: Real) {
        for side in ring(radius) {
            self.put(Figure::ScreenLine(side.map(|[x, y]| [(right + x) / self.aspect, up + y])));
        }
    }
}
