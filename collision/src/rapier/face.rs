//! A triangle of a mesh or a height field, measured in f64.

use rapier3d::glamx::DVec3;
use rapier3d::parry::shape::Triangle;

use super::cast::LocalQuery;
use super::solid::{STEP, Touch, against};

/// A two-sided triangle.
pub struct Face {
    /// Each corner, and the way from it to the next.
    edges: [(DVec3, DVec3); 3],
    normal: DVec3,
}

impl Face {
    /// `None` if it has no area.
    pub fn new(triangle: &Triangle) -> Option<Self> {
        let [a, b, c] = [triangle.a, triangle.b, triangle.c].map(|corner| corner.as_dvec3());
        let normal = (b - a).cross(c - a);
        (normal != DVec3::ZERO)
            .then(|| Self { edges: [(a, b - a), (b, c - b), (c, a - c)], normal: normal.normalize() })
    }

    fn height(&self, at: DVec3) -> f64 {
        let [(corner, _), ..] = self.edges;
        self.normal.dot(at - corner)
    }

    pub fn distance(&self, at: DVec3, delta: DVec3) -> (f64, DVec3) {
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
    pub fn crossing(&self, query: &LocalQuery) -> Option<Touch> {
        let when = -self.height(query.from) / self.normal.dot(query.delta);
        let hits = (0.0..=1.0).contains(&when) && self.distance(query.from + query.delta * when, query.delta).0 <= STEP;
        (hits || self.normal.is_nan()).then_some(Touch { when, normal: self.normal })
    }
}
