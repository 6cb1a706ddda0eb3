//! A bounding volume hierarchy in f64, apart from the camera's own so that it can judge that one.

use glam::DVec3;

use super::crossing;
use crate::files::level::{Bounds, Triangle, has_area};

const LEAF_TRIANGLES: usize = 4;
/// Boxes are this much too large, so that rounding cannot make a segment miss the box of a triangle that it meets.
const MARGIN: f64 = 1e-6;

/// Nodes are in depth-first order, so a search needs no stack: it steps into a node, or skips it.
struct Node {
    bounds: Bounds,
    /// The first node after this one's descendants.
    skip: usize,
    /// Empty except in a leaf.
    triangles: std::ops::Range<usize>,
}

/// Triangles, arranged to be found by place.
pub struct Tree {
    nodes: Vec<Node>,
    triangles: Vec<Triangle>,
}

impl Tree {
    /// Leaves out triangles with no area.
    pub fn new(triangles: &[Triangle]) -> Self {
        let centre = |(index, &[a, b, c]): (usize, &Triangle)| (a + b + c, index);
        let mut centres: Vec<_> = triangles.iter().enumerate().filter(|(_, t)| has_area(t)).map(centre).collect();
        let mut tree = Self { nodes: vec![], triangles: Vec::with_capacity(centres.len()) };
        if !centres.is_empty() {
            tree.grow(&mut centres, triangles);
        }
        tree
    }

    /// Adds the subtree for some triangles, at least one, and returns its box.
    fn grow(&mut self, centres: &mut [(DVec3, usize)], source: &[Triangle]) -> Bounds {
        let (node, first) = (self.nodes.len(), self.triangles.len());
        let mut bounds = Bounds::of_triangle(&source[centres[0].1]);
        self.nodes.push(Node { bounds, skip: 0, triangles: 0..0 });
        if centres.len() <= LEAF_TRIANGLES {
            self.triangles.extend(centres.iter().map(|&(_, index)| source[index]));
            bounds = self.triangles[first..].iter().map(Bounds::of_triangle).fold(bounds, Bounds::union).grown(MARGIN);
            self.nodes[node].triangles = first..self.triangles.len();
        } else {
            let (min, max) = centres.iter().fold((DVec3::MAX, DVec3::MIN), |(lo, hi), c| (lo.min(c.0), hi.max(c.0)));
            let (axis, half) = ((max - min).max_position(), centres.len() / 2);
            centres.select_nth_unstable_by(half, |a, b| a.0[axis].total_cmp(&b.0[axis]));
            let (low, high) = centres.split_at_mut(half);
            bounds = self.grow(low, source).union(self.grow(high, source));
        }
        (self.nodes[node].bounds, self.nodes[node].skip) = (bounds, self.nodes.len());
        bounds
    }

    fn search(&self, enters: impl Fn(&Bounds) -> bool, mut found: impl FnMut(&Triangle) -> bool) -> bool {
        let mut index = 0;
        while let Some(node) = self.nodes.get(index) {
            if !enters(&node.bounds) {
                index = node.skip;
            } else if self.triangles[node.triangles.clone()].iter().any(&mut found) {
                return true;
            } else {
                index += 1;
            }
        }
        false
    }

    /// Whether `test` holds for some triangle. It is asked of all that meet `bounds`, and perhaps of others.
    pub fn any_near(&self, bounds: &Bounds, test: impl FnMut(&Triangle) -> bool) -> bool {
        self.search(|node| node.meets(bounds), test)
    }

    /// Whether the segment meets a triangle.
    pub fn blocks(&self, from: DVec3, to: DVec3) -> bool {
        self.any_along(from, to, |triangle| crossing(from, to, triangle).is_some())
    }

    /// The first point at which the segment meets a triangle.
    pub fn first_hit(&self, from: DVec3, to: DVec3) -> Option<DVec3> {
        let mut shares = Vec::new();
        self.any_along(from, to, |triangle| {
            shares.extend(crossing(from, to, triangle));
            false
        });
        shares.into_iter().reduce(f64::min).map(|share| from.lerp(to, share))
    }

    /// Whether `test` holds for some triangle. It is asked of all that the segment meets, and perhaps of others.
    pub(super) fn any_along(&self, from: DVec3, to: DVec3, test: impl FnMut(&Triangle) -> bool) -> bool {
        // Kept finite, since an infinity times a distance of 0 would be NaN.
        let inverse = (to - from).recip().clamp(DVec3::splat(-1e200), DVec3::splat(1e200));
        let enters = |node: &Bounds| {
            let (a, b) = ((node.min - from) * inverse, (node.max - from) * inverse);
            a.min(b).max_element().max(0.0) <= a.max(b).min_element().min(1.0)
        };
        self.search(enters, test)
    }
}
