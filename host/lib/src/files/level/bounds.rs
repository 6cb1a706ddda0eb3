//! Boxes along the axes.

use glam::DVec3;

use super::Triangle;

/// A box along the axes, faces included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    /// The lowest corner.
    pub min: DVec3,
    /// The highest corner.
    pub max: DVec3,
}

impl Bounds {
    /// The smallest box round a triangle.
    pub fn of_triangle(&[a, b, c]: &Triangle) -> Self {
        Self { min: a.min(b).min(c), max: a.max(b).max(c) }
    }

    /// The smallest box round some triangles, if there are any.
    pub fn of_triangles<'a>(triangles: impl IntoIterator<Item = &'a Triangle>) -> Option<Self> {
        triangles.into_iter().map(Self::of_triangle).reduce(Self::union)
    }

    /// The smallest box round both.
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// Larger by `margin` on every side.
    pub fn grown(self, margin: f64) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// Whether they share a point.
    pub fn meets(&self, other: &Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }
}
