//! The level's edges, found in the same mesh that the camera collides with.

use dollygrip_collision::Mesh;
use dollygrip_core::math::{Point, Vec3};
use dollygrip_core::view::Matrix;
use heapless::Vec;

use crate::console::{Ink, Screen};
use crate::lines::{self, Vertex};

const MOST_CORNERS: usize = 256;
const MOST_EDGES: usize = 512;

#[derive(Default)]
pub struct Outline {
    corners: Vec<Vec3, MOST_CORNERS>,
    /// The corners as the last frame saw them.
    vertices: Vec<Vertex, MOST_CORNERS>,
    floor: Vec<[usize; 2], MOST_EDGES>,
    walls: Vec<[usize; 2], MOST_EDGES>,
}

impl Outline {
    /// Each triangle's longest edge is left out, since it is a rectangle's diagonal.
    pub fn of(level: &Mesh<'_>) -> Self {
        let mut outline = Self::default();
        for triangle in level.triangles() {
            let corners = triangle.corners.map(|corner| corner - Point::ORIGIN);
            let [a, b, c] = corners.map(|corner| index_in(&mut outline.corners, corner));
            let mut edges = [[a, b], [b, c], [c, a]].map(|[from, to]| [from.min(to), from.max(to)]);
            edges.sort_unstable_by_key(|&[from, to]| (outline.corners[from] - outline.corners[to]).length_squared());
            let on_floor = corners.iter().all(|corner| corner.y.to_bits() == 0);
            for &edge in &edges[..2] {
                index_in(if on_floor { &mut outline.floor } else { &mut outline.walls }, edge);
            }
        }
        outline.floor.retain(|edge| !outline.walls.contains(edge));
        outline
    }

    pub fn draw(&mut self, screen: &mut Screen, to_clip: &Matrix) {
        self.vertices.clear();
        self.vertices.extend(self.corners.iter().map(|&corner| Vertex::new(to_clip, corner)));
        for (edges, ink) in [(&self.floor, Ink::Floor), (&self.walls, Ink::Wall)] {
            for &[from, to] in edges {
                lines::draw(screen, [self.vertices[from], self.vertices[to]], ink);
            }
        }
    }
}

/// Adds the item if the list lacks it.
fn index_in<T: PartialEq, const MOST: usize>(list: &mut Vec<T, MOST>, item: T) -> usize {
    list.iter().position(|known| *known == item).unwrap_or_else(|| {
        assert!(list.push(item).is_ok(), "the level has over {MOST_CORNERS} corners or {MOST_EDGES} edges");
        list.len() - 1
    })
}
