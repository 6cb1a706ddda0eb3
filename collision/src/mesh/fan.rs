//! Rays from one point, taken down the tree together.
//!
//! Each box and each triangle is read once for all the rays that may still reach it. A ray is dropped only where it
//! cannot hit, and meets a triangle by the kernel of a single ray, so the answers are the same bits.

use dollygrip_core::math::{Point, Vec3};
use dollygrip_core::query::{Answer, Layers, World};

use super::Mesh;
use super::layout::{Bounds, Facet, Link, MAX_DEPTH, Node, WIDTH, backward, members};
use super::path::{Start, fits};
use super::ray::{Ray, facing, hit};
use super::spokes::{BATCH, Spokes};
use super::triple::{Axis, each, minus, scaled};

struct Fan<'f> {
    mesh: &'f Mesh<'f>,
    layers: Layers,
    start: Start,
    spokes: Spokes,
    deltas: &'f [Vec3],
    answers: &'f mut [Answer],
    /// Where the triangle that each ray has met is stored.
    places: [u32; BATCH],
    /// Worked out when a ray first comes near a triangle.
    shears: [Option<Ray>; BATCH],
}

impl Fan<'_> {
    #[inline(always)]
    fn offer(&mut self, rays: u32, facet: &Facet, span: i32) -> Option<()> {
        let surface = Some(self.mesh.surface(facet.surface)).filter(|surface| surface.layers.meets(self.layers))?;
        let (corners, mut normal) = (facet.corners, None);
        let alone = rays & rays.wrapping_sub(1) == 0;
        for ray in members(if alone { rays } else { self.spokes.aimed_at(rays, corners, span) }) {
            let (delta, answer, place) =
                (self.deltas.get(ray)?.to_bits(), self.answers.get_mut(ray)?, self.places.get_mut(ray)?);
            let shear = self.shears.get_mut(ray)?.get_or_insert_with(|| Ray::along(delta));
            let ([a, b, c], axis) = (&facet.corners, shear.axis);
            let Some(when) = shear.meets(&[axis.rolled(a), axis.rolled(b), axis.rolled(c)]) else { continue };
            if (when, facet.place) < (answer.free().to_bits(), *place) {
                let normal = normal.get_or_insert_with(|| facing(&facet.corners));
                (*answer, *place) = (hit(delta, when, *normal, surface), facet.place);
                self.spokes.end_at(ray, scaled(delta, when));
            }
        }
        Some(())
    }

    #[inline(never)]
    fn leaf(&mut self, rays: u32, node: Node, child: usize) {
        let (start, cells, Mesh { shift, tree, .. }) = (self.start, node.cells(child), *self.mesh);
        let [x, y, z] = minus(cells.high, cells.low);
        let span = (x.max(y).max(z) + 1) << shift;
        start.view(
            &node.leaf(child, shift),
            tree,
            Axis::Z,
            #[inline(always)]
            |facet| _ = self.offer(rays, facet, span),
        );
    }

    fn descend(&mut self, mut rays: u32, backward: u32) -> Option<()> {
        let (mut above, mut depth) = ([(Link(0), 0, [0; WIDTH]); MAX_DEPTH], 0);
        let (tree, mut link) = (self.mesh.tree, self.mesh.root);
        loop {
            let (parent, waiting, shares) = above.get_mut(depth)?;
            (*parent, *waiting) = (link, self.spokes.share_out(rays, Node::at(tree, link)?, shares));
            loop {
                let (parent, waiting, shares) = above.get_mut(depth)?;
                if *waiting == 0 {
                    depth = usize::checked_sub(depth, 1)?;
                    continue;
                }
                let node = Node::at(tree, *parent)?;
                let child = node.take(waiting, backward);
                (link, rays) = (node.child(child), *shares.get(child)?);
                if !link.is_leaf() {
                    break;
                }
                self.leaf(rays, node, child);
            }
            depth += 1;
        }
    }
}

/// One to [`BATCH`] rays. `None` if they must go singly.
#[inline(never)]
fn together(mesh: &Mesh, from: Point, deltas: &[Vec3], layers: Layers, answers: &mut [Answer]) -> Option<()> {
    let (low, high) = deltas.iter().fold(([0; 3], [0; 3]), |(low, high), delta| {
        (each(low, delta.to_bits(), i32::min), each(high, delta.to_bits(), i32::max))
    });
    let start = Start::new(mesh, &from).filter(|_| fits(low) && fits(high))?;
    let (mut spokes, mut rays) = (Spokes::new(&start, &Bounds { low, high }, mesh.shift)?, 0);
    for (ray, (delta, answer)) in deltas.iter().zip(&mut *answers).enumerate().take(BATCH) {
        spokes.end_at(ray, delta.to_bits());
        (*answer, rays) = (Answer::Clear, rays | 1 << ray);
    }
    let mut fan =
        Fan { mesh, layers, start, spokes, deltas, answers, places: [u32::MAX; BATCH], shears: [None; BATCH] };
    fan.descend(rays, backward(each(low, high, |low, high| low + high)));
    Some(())
}

pub fn cast(mesh: &Mesh, from: Point, deltas: &[Vec3], layers: Layers, answers: &mut [Answer]) {
    for (deltas, answers) in deltas.chunks(BATCH).zip(answers.chunks_mut(BATCH)) {
        if deltas.len() <= 2 || together(mesh, from, deltas, layers, answers).is_none() {
            answers.iter_mut().zip(deltas).for_each(|(answer, delta)| *answer = mesh.ray(from, *delta, layers));
        }
    }
}
