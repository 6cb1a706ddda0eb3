//! Rays from one point, taken down the tree together.
//!
//! Each box and each triangle is read once for all the rays that may still reach it. A ray is dropped only where it
//! cannot hit, and meets a triangle by the kernel of a single ray, so the answers are the same bits.

use dollygrip_core::math::{Point, Vec3};
use dollygrip_core::query::{Answer, Layers, World};

use super::Mesh;
use super::layout::{Bounds, Facet, Link, MAX_DEPTH, Node, WIDTH, backward, members};
use super::path::{Path, Start, fits};
use super::ray::{self, Ray, facing, hit};
use super::spokes::{BATCH, Spokes};
use super::triple::{Axis, each, minus, scaled};

struct Fan<'f> {
    mesh: &'f Mesh<'f>,
    layers: Layers,
    start: Start,
    spokes: &'f mut Spokes,
    deltas: &'f [Vec3],
    answers: &'f mut [Answer],
    /// The [`rank`] of each ray's first hit so far.
    ranks: [u64; BATCH],
    /// Worked out when a ray first comes near a triangle.
    shears: [Option<Ray>; BATCH],
}

/// Orders hits by when they are met, and then by where their triangles are stored.
#[inline(always)]
fn rank(when: i32, place: u32) -> u64 {
    (when as u64) << 32 | u64::from(place)
}

/// Whether rays gain by going on singly: they are too few to share much, and enough lies under the node to pay for setting
/// each up.
#[inline(always)]
fn part_ways(rays: u32, tree: &[u8], link: Link) -> bool {
    const FEW: usize = 4;
    const BYTES_A_RAY: usize = 2048;
    let last = Node::at(tree, link).map_or(0, |node| node.child(link.count() - 1).offset());
    let affordable = last.saturating_sub(link.offset()) / BYTES_A_RAY;
    affordable > 0 && rays.count_ones() as usize <= affordable.min(FEW)
}

impl Fan<'_> {
    /// Tries some rays against a triangle, exactly.
    #[inline(always)]
    fn offer(&mut self, rays: u32, facet: &Facet) -> Option<()> {
        let ([a, b, c], mut normal) = (&facet.corners, None);
        for ray in members(rays).map(|ray| ray % BATCH) {
            let delta = self.deltas.get(ray)?.to_bits();
            let shear = self.shears.get_mut(ray)?.get_or_insert_with(|| Ray::along(delta));
            let Some(when) =
                shear.meets(&[shear.axis.rolled(a), shear.axis.rolled(b), shear.axis.rolled(c)], facet.narrow)
            else {
                continue;
            };
            let (rank, best) = (rank(when, facet.place), self.ranks.get_mut(ray)?);
            if rank < *best {
                let surface = Some(self.mesh.surface(facet.surface)).filter(|found| found.layers.meets(self.layers))?;
                let normal = normal.get_or_insert_with(|| facing(&facet.corners));
                (*self.answers.get_mut(ray)?, *best) = (hit(delta, when, *normal, surface), rank);
                self.spokes.end_at(ray, scaled(delta, when));
            }
        }
        Some(())
    }

    #[inline(never)]
    fn leaf(&mut self, rays: u32, node: Node, child: usize) {
        let (start, cells, Mesh { shift, tree, .. }) = (self.start, node.cells(child), *self.mesh);
        let [x, y, z] = minus(cells.high, cells.low);
        let (span, alone) = ((x.max(y).max(z) + 1) << shift, rays & rays.wrapping_sub(1) == 0);
        start.view(
            &node.leaf(child, shift),
            tree,
            Axis::Z,
            #[inline(always)]
            |facet| {
                let rays = if alone { rays } else { self.spokes.aimed_at(rays, facet.corners, span) };
                if rays != 0 {
                    self.offer(rays, facet);
                }
            },
        );
    }

    /// Takes one ray through everything under a node.
    #[inline(never)]
    fn singly(&mut self, ray: usize, root: Link) -> Option<()> {
        let path = Path { start: self.start, delta: self.deltas.get(ray)?.to_bits(), radius: 0 };
        let mut place = 0;
        let answer = ray::first::<true>(&Mesh { root, ..*self.mesh }, &path, self.layers, &mut place);
        let (when, best) = (answer.free().to_bits(), self.ranks.get_mut(ray)?);
        if !answer.is_clear() && rank(when, place) < *best {
            (*self.answers.get_mut(ray)?, *best) = (answer, rank(when, place));
            self.spokes.end_at(ray, scaled(path.delta, when));
        }
        Some(())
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
                if link.is_leaf() {
                    self.leaf(rays, node, child);
                } else if part_ways(rays, tree, link) {
                    members(rays).for_each(|ray| _ = self.singly(ray, link));
                } else {
                    break;
                }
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
    let spokes = &mut Spokes::new(&start, &Bounds { low, high }, mesh.shift)?;
    let mut rays = 0;
    for (ray, (delta, answer)) in deltas.iter().zip(&mut *answers).enumerate().take(BATCH) {
        spokes.end_at(ray, delta.to_bits());
        (*answer, rays) = (Answer::Clear, rays | 1 << ray);
    }
    let mut fan = Fan { mesh, layers, start, spokes, deltas, answers, ranks: [u64::MAX; BATCH], shears: [None; BATCH] };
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
