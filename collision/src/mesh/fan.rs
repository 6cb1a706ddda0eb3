//! Rays from one point, taken down the tree together.
//!
//! Each box and each triangle is read once for all the rays that may still reach it. A ray is dropped only by the
//! tests that a single ray would trust, and meets a triangle by the same kernel, so the answers are the same bits.

use core::iter;

use dollygrip_core::math::{Dir, Point, Vec3};
use dollygrip_core::query::{Answer, Layers, World};

use super::Mesh;
use super::layout::{Bounds, Facet, Leaf, Link, MAX_DEPTH, Node, WIDTH, backward, meeting};
use super::path::{RoughPlane, Slabs, Start, fits, in_cells};
use super::ray::{Ray, hit};
use super::triple::{Triple, each, normal_of, scaled};

/// How many rays go together. A small CPU has no vector unit to fill, and little stack.
pub const BATCH: usize = if cfg!(target_pointer_width = "64") { 32 } else { 8 };

#[derive(Clone, Copy, Default)]
struct Spoke {
    delta: Triple,
    /// The part of `delta` that is still worth searching.
    end: Triple,
    /// Worked out when first needed: most rays come near nothing.
    ray: Option<Ray>,
    slabs: Option<Slabs>,
    /// Where the triangle that it has met is stored.
    place: u32,
}

struct Fan<'f> {
    mesh: &'f Mesh<'f>,
    layers: Layers,
    start: Start,
    /// The grid box round all the rays.
    bounds: Bounds,
    /// What a box grows by for the longest ray.
    margin: i32,
    spokes: [Spoke; BATCH],
    /// The cells round each ray, laid out as nodes are.
    boxes: [[[u16; WIDTH]; 6]; BATCH / WIDTH],
    answers: &'f mut [Answer],
}

/// The index of each set bit.
#[inline(always)]
fn members(mut mask: u32) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let index = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        index
    })
}

impl Fan<'_> {
    #[inline(always)]
    fn end_at(&mut self, index: usize, end: Triple) -> Option<()> {
        let Bounds { low: [lx, ly, lz], high: [hx, hy, hz] } = in_cells(&self.start.bounds(end, 0), self.mesh.shift);
        for (row, bound) in self.boxes.get_mut(index / WIDTH)?.iter_mut().zip([lx, ly, lz, hx, hy, hz]) {
            *row.get_mut(index % WIDTH)? = bound as u16;
        }
        self.spokes.get_mut(index)?.end = end;
        Some(())
    }

    /// The rays whose boxes meet these cells.
    #[inline(always)]
    fn near(&self, cells: &Bounds) -> u32 {
        self.boxes.iter().rev().fold(0, |mask, rows| {
            let bound = |row: usize, ray: usize| rows.get(row).and_then(|row| row.get(ray)).copied().unwrap_or(0);
            mask << WIDTH | meeting(WIDTH, bound, cells)
        })
    }

    /// Those of `rays` that cross these cells.
    #[inline(always)]
    fn crossing(&mut self, rays: u32, cells: &Bounds) -> u32 {
        let around = self.start.around(cells, self.mesh.shift, self.margin);
        members(rays).fold(0, |mask, index| {
            let Some(spoke) = self.spokes.get_mut(index) else { return mask };
            let slabs = spoke.slabs.get_or_insert_with(|| Slabs::along(spoke.delta));
            mask | u32::from(slabs.cross(&around)) << index
        })
    }

    #[inline(always)]
    fn offer(&mut self, rays: u32, facet: &Facet) -> Option<()> {
        let (bounds, surface) = (Bounds::of(facet.corners), self.mesh.surface(facet.surface));
        if !bounds.meets(&self.bounds) || !surface.layers.meets(self.layers) {
            return None;
        }
        let corners @ [corner, ..] = self.start.corners(facet);
        let (plane, mut normal) = (RoughPlane::new(normal_of(facet.corners), corner, 0), None);
        for index in members(rays) {
            let spoke = self.spokes.get_mut(index)?;
            if !plane.is_reached(spoke.end) {
                continue;
            }
            let delta = spoke.delta;
            let Some(when) = spoke.ray.get_or_insert_with(|| Ray::along(delta)).meets(corners) else { continue };
            let answer = self.answers.get_mut(index)?;
            if (when, facet.place) < (answer.free().to_bits(), spoke.place) {
                let normal = normal.get_or_insert_with(|| Dir::toward(normal_of(facet.corners)).unwrap_or_default());
                (*answer, spoke.place) = (hit(delta, when, *normal, surface), facet.place);
                let end = scaled(delta, when);
                if let Some(slabs) = &mut spoke.slabs {
                    slabs.end_at(end);
                }
                self.end_at(index, end);
            }
        }
        Some(())
    }

    fn descend(&mut self, mut rays: u32, backward: u32) -> Option<()> {
        let (mut above, mut depth) = ([(Link(0), 0, 0); MAX_DEPTH], 0);
        let (tree, shift) = (self.mesh.tree, self.mesh.shift);
        let (all, hub) = (in_cells(&self.bounds, shift), in_cells(&self.start.bounds([0; 3], 0), shift));
        let mut node = Node::at(tree, self.mesh.root)?;
        let mut waiting = node.meeting(&all);
        loop {
            if waiting == 0 {
                depth = usize::checked_sub(depth, 1)?;
                let link;
                (link, waiting, rays) = *above.get(depth)?;
                node = Node::at(tree, link)?;
            }
            let (cells, link) = node.take(&mut waiting, backward);
            let mut inner = rays;
            if !cells.meets(&hub) {
                inner &= self.near(&cells);
                if inner != 0 {
                    inner = self.crossing(inner, &cells);
                }
            }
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
            waiting = node.meeting(&all);
        }
    }
}

/// At most [`BATCH`] rays.
#[inline(never)]
fn together(mesh: &Mesh, start: Start, deltas: &[Vec3], layers: Layers, answers: &mut [Answer]) {
    let (spokes, boxes) = ([Spoke::default(); BATCH], [[[0; WIDTH]; 6]; BATCH / WIDTH]);
    let mut fan = Fan { mesh, layers, start, bounds: Bounds::default(), margin: 0, spokes, boxes, answers };
    let (mut low, mut high, mut rays) = ([0; 3], [0; 3], 0);
    for (index, delta) in deltas.iter().map(|delta| delta.to_bits()).enumerate() {
        let (Some(spoke), Some(answer)) = (fan.spokes.get_mut(index), fan.answers.get_mut(index)) else { break };
        (spoke.delta, spoke.place, *answer) = (delta, u32::MAX, Answer::Clear);
        (low, high, rays) = (each(low, delta, i32::min), each(high, delta, i32::max), rays | 1 << index);
        fan.end_at(index, delta);
    }
    fan.bounds = Bounds { low: start.bounds(low, 0).low, high: start.bounds(high, 0).high };
    fan.margin = Slabs::margin(low, 0).max(Slabs::margin(high, 0));
    fan.descend(rays, backward(each(low, high, |low, high| low + high)));
}

pub fn cast(mesh: &Mesh, from: Point, deltas: &[Vec3], layers: Layers, answers: &mut [Answer]) {
    for (deltas, answers) in deltas.chunks(BATCH).zip(answers.chunks_mut(BATCH)) {
        match Start::new(mesh, from) {
            Some(start) if deltas.len() > 2 && deltas.iter().all(|delta| fits(*delta)) => {
                together(mesh, start, deltas, layers, answers)
            }
            _ => answers.iter_mut().zip(deltas).for_each(|(answer, delta)| *answer = mesh.ray(from, *delta, layers)),
        }
    }
}
