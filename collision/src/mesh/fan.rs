//! Rays from one point, taken down the tree together.
//!
//! Each box and each triangle is read once for all the rays that may still reach it. A ray is dropped only where it
//! cannot hit, and meets a triangle by the kernel of a single ray, so the answers are the same bits.

use dollygrip_core::math::{Dir, Point, Vec3};
use dollygrip_core::query::{Answer, Layers, World};

use super::Mesh;
use super::lanes::members;
use super::layout::{Bounds, Facet, Leaf, Link, MAX_DEPTH, Node, backward};
use super::path::{Start, fits};
use super::ray::{Ray, hit};
use super::spokes::{BATCH, Spokes};
use super::triple::{each, normal_of, scaled};

struct Fan<'f> {
    mesh: &'f Mesh<'f>,
    layers: Layers,
    start: Start,
    /// The grid box round all the rays.
    bounds: Bounds,
    spokes: Spokes,
    deltas: &'f [Vec3],
    answers: &'f mut [Answer],
    /// Where the triangle that each ray has met is stored.
    places: [u32; BATCH],
}

impl Fan<'_> {
    #[inline(always)]
    fn offer(&mut self, rays: u32, facet: &Facet) -> Option<()> {
        let (bounds, surface) = (Bounds::of(facet.corners), self.mesh.surface(facet.surface));
        if !bounds.meets(&self.bounds) || !surface.layers.meets(self.layers) {
            return None;
        }
        let (corners, mut normal) = (self.start.corners(facet), None);
        for ray in members(self.spokes.aimed_at(rays, corners, &bounds)) {
            let (delta, answer, place) =
                (self.deltas.get(ray)?.to_bits(), self.answers.get_mut(ray)?, self.places.get_mut(ray)?);
            let Some(when) = Ray::along(delta).meets(corners) else { continue };
            if (when, facet.place) < (answer.free().to_bits(), *place) {
                let normal = normal.get_or_insert_with(|| Dir::toward(normal_of(facet.corners)).unwrap_or_default());
                (*answer, *place) = (hit(delta, when, *normal, surface), facet.place);
                self.spokes.end_at(ray, scaled(delta, when));
            }
        }
        Some(())
    }

    fn descend(&mut self, mut rays: u32, backward: u32) -> Option<()> {
        let (mut above, mut depth) = ([(Link(0), 0, 0); MAX_DEPTH], 0);
        let (tree, shift) = (self.mesh.tree, self.mesh.shift);
        let all = self.bounds.in_cells(shift);
        let mut node = Node::at(tree, self.mesh.root)?;
        let mut waiting = node.meeting(all);
        loop {
            if waiting == 0 {
                depth = usize::checked_sub(depth, 1)?;
                let link;
                (link, waiting, rays) = *above.get(depth)?;
                node = Node::at(tree, link)?;
            }
            let child = node.take(&mut waiting, backward);
            let (cells, link) = (node.cells(child), node.child(child));
            let inner = self.spokes.crossing(rays, &cells);
            if inner == 0 {
                continue;
            }
            if link.is_leaf() {
                let leaf = Leaf::new(link, &cells, shift);
                for index in 0..link.count() {
                    self.offer(inner, &leaf.facet(tree, index)?);
                }
                continue;
            }
            *above.get_mut(depth)? = (node.link, waiting, rays);
            depth += usize::from(waiting != 0);
            (node, rays) = (Node::at(tree, link)?, inner);
            waiting = node.meeting(all);
        }
    }
}

/// One to [`BATCH`] rays. `None` if they must go singly.
#[inline(never)]
fn together(mesh: &Mesh, from: Point, deltas: &[Vec3], layers: Layers, answers: &mut [Answer]) -> Option<()> {
    let (low, high) = deltas.iter().fold(([0; 3], [0; 3]), |(low, high), delta| {
        (each(low, delta.to_bits(), i32::min), each(high, delta.to_bits(), i32::max))
    });
    let start = Start::new(mesh, from).filter(|_| fits(low) && fits(high))?;
    let bounds = Bounds { low: start.bounds(low, 0).low, high: start.bounds(high, 0).high };
    let [x, y, z] = each(low, high, |low, high| (-low | high).unsigned_abs());
    let (mut spokes, mut rays) = (Spokes::new(&start, x | y | z, mesh.shift), 0);
    for (ray, (delta, answer)) in deltas.iter().zip(&mut *answers).enumerate().take(BATCH) {
        spokes.end_at(ray, delta.to_bits());
        (*answer, rays) = (Answer::Clear, rays | 1 << ray);
    }
    let mut fan = Fan { mesh, layers, start, bounds, spokes, deltas, answers, places: [u32::MAX; BATCH] };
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
