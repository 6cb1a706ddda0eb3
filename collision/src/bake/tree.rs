//! Sorts triangles into a tree by the surface area of its boxes, in integers, and writes it.

use alloc::vec::Vec;

use crate::mesh::layout::{Bounds, CHILD_LEN, Link, MAX_DEPTH, NODE_LEN, WIDTH};
use crate::mesh::triple::{Axis, Triple, each, minus};

/// The most triangles in a leaf.
const LEAF: usize = 4;
const BINS: usize = 16;
/// From this depth on every node divides its triangles evenly, which fits 2^24 of them above the greatest depth.
const EVEN_DEPTH: usize = MAX_DEPTH - 9;
/// Boxes are priced as if this much larger, in grid steps: queries are not points, and flat boxes are not free.
const GROWTH: i32 = 256;
const NOTHING: Bounds = Bounds { low: [i32::MAX; 3], high: [0; 3] };

/// A triangle, with coordinates of 0 to 2^28.
pub struct Item {
    corners: [Triple; 3],
    bounds: Bounds,
    surface: u16,
}

impl Item {
    pub fn new(corners: [Triple; 3], surface: u16) -> Self {
        Self { corners, bounds: Bounds::of(corners), surface }
    }
}

fn joined(a: Bounds, b: Bounds) -> Bounds {
    Bounds { low: each(a.low, b.low, i32::min), high: each(a.high, b.high, i32::max) }
}

/// Twice the centre.
fn centre(bounds: &Bounds) -> Triple {
    each(bounds.low, bounds.high, |low, high| low + high)
}

/// The box round some triangles.
pub fn bounds(items: &[Item]) -> Bounds {
    items.iter().fold(NOTHING, |all, item| joined(all, item.bounds))
}

fn centres<'a>(boxes: impl Iterator<Item = &'a Bounds>) -> Bounds {
    boxes.map(centre).fold(NOTHING, |all, centre| joined(all, Bounds { low: centre, high: centre }))
}

/// In proportion to how often a query meets the box.
fn price(bounds: &Bounds) -> u128 {
    let [x, y, z] = minus(bounds.high, bounds.low).map(|side| (side.max(0) + GROWTH) as u64);
    (x * y + y * z + z * x).into()
}

/// The triangles under one child.
struct Cluster<'a> {
    items: &'a mut [Item],
    bounds: Bounds,
}

impl<'a> Cluster<'a> {
    fn new(items: &'a mut [Item]) -> Self {
        Self { bounds: bounds(items), items }
    }

    fn halves(self, evenly: bool) -> [Self; 2] {
        let spread = centres(self.items.iter().map(|item| &item.bounds));
        let count = if evenly { None } else { part_cheaply(self.items, &spread) }.unwrap_or_else(|| {
            let axis = Axis::main(minus(spread.high, spread.low));
            self.items.sort_by_key(|item| axis.of(&centre(&item.bounds)));
            self.items.len() / 2
        });
        let (first, second) = self.items.split_at_mut(count);
        [Self::new(first), Self::new(second)]
    }
}

/// Moves one side of the cheapest cut to the front, and counts it. `None` if all the centres coincide.
fn part_cheaply(items: &mut [Item], spread: &Bounds) -> Option<usize> {
    let scale = each(spread.low, spread.high, |low, high| ((BINS as u64) << 32) / ((high - low) as u64 + 1));
    let bins_of = |item: &Item| {
        each(minus(centre(&item.bounds), spread.low), scale, |offset, scale| ((offset as u64 * scale) >> 32) as usize)
    };
    let mut bins = [[(NOTHING, 0u32); BINS]; 3];
    for item in &*items {
        for (bins, bin) in bins.iter_mut().zip(bins_of(item)) {
            let (bounds, count) = bins.get_mut(bin)?;
            (*bounds, *count) = (joined(*bounds, item.bounds), *count + 1);
        }
    }
    let mut best = None;
    for (axis, bins) in Axis::ALL.into_iter().zip(&bins) {
        let mut costs = [0; BINS];
        let (mut bounds, mut count) = (NOTHING, 0);
        for (cost, bin) in costs.iter_mut().zip(bins).rev().filter(|(_, bin)| bin.1 > 0) {
            *cost = price(&bounds) * u128::from(count);
            (bounds, count) = (joined(bounds, bin.0), count + bin.1);
        }
        (bounds, count) = (NOTHING, 0);
        for (last, (beyond, bin)) in costs.iter().zip(bins).enumerate().filter(|(_, (beyond, _))| **beyond > 0) {
            (bounds, count) = (joined(bounds, bin.0), count + bin.1);
            let cut = (price(&bounds) * u128::from(count) + beyond, axis, last);
            best = Some(best.map_or(cut, |best| cut.min(best)));
        }
    }
    let ((_, axis, last), mut count) = (best?, 0);
    for index in 0..items.len() {
        if axis.of(&bins_of(items.get(index)?)) <= last {
            items.swap(count, index);
            count += 1;
        }
    }
    Some(count)
}

struct Writer {
    bytes: Vec<u8>,
    shift: u32,
    /// A node that has room divides any child with more triangles than this.
    finest: usize,
}

impl Writer {
    fn node(&mut self, whole: Cluster, depth: usize) -> Option<Link> {
        let evenly = depth >= EVEN_DEPTH;
        let mut children = Vec::with_capacity(WIDTH);
        children.push(whole);
        while children.len() < WIDTH {
            let priority =
                |cluster: &Cluster| if evenly { cluster.items.len() as u128 } else { price(&cluster.bounds) };
            let divisible = children.iter().enumerate().filter(|(_, cluster)| cluster.items.len() > self.finest);
            let Some((index, _)) = divisible.max_by_key(|(_, cluster)| priority(cluster)) else { break };
            let halves = children.swap_remove(index).halves(evenly);
            children.extend(halves);
        }
        let spread = centres(children.iter().map(|child| &child.bounds));
        let axis = Axis::main(minus(spread.high, spread.low));
        children.sort_by_key(|child| axis.of(&centre(&child.bounds)));

        let (start, count) = (self.bytes.len(), children.len());
        for (row, axis) in [Axis::ALL; 2].as_flattened().iter().enumerate() {
            for Cluster { bounds, .. } in &children {
                let bound = axis.of(if row < 3 { &bounds.low } else { &bounds.high });
                self.bytes.extend(((bound >> self.shift) as u16).to_le_bytes());
            }
        }
        let links = self.bytes.len();
        self.bytes.resize(start + count * CHILD_LEN, 0);
        for (index, child) in children.into_iter().enumerate() {
            let link = if child.items.len() > LEAF { self.node(child, depth + 1) } else { self.leaf(&child) }?;
            *self.bytes.get_mut(links + index * 4..)?.first_chunk_mut()? = link.0.to_le_bytes();
        }
        Link::new(start, axis as u32, count)
    }

    fn leaf(&mut self, cluster: &Cluster) -> Option<Link> {
        let base = cluster.bounds.low.map(|part| part >> self.shift << self.shift);
        let narrow = minus(cluster.bounds.high, base).into_iter().all(|span| span <= i32::from(u16::MAX));
        let link = Link::new(self.bytes.len(), if narrow { Link::NARROW } else { Link::WIDE }, cluster.items.len());
        for item in &*cluster.items {
            if narrow {
                let offsets = item.corners.into_iter().flat_map(|corner| minus(corner, base)).map(|part| part as u16);
                self.bytes.extend(offsets.chain([item.surface]).flat_map(u16::to_le_bytes));
            } else {
                let parts = item.corners.into_iter().flatten().chain([item.surface.into()]);
                self.bytes.extend(parts.flat_map(i32::to_le_bytes));
            }
        }
        link
    }
}

/// The root's link and the tree's bytes, with smaller leaves if those fit `budget` bytes. `None` if links cannot reach that far.
pub fn write(items: &mut [Item], shift: u32, budget: usize) -> Option<(Link, Vec<u8>)> {
    let mut write = |finest| {
        let mut writer = Writer { bytes: Vec::new(), shift, finest };
        let root = if items.is_empty() { Link(0) } else { writer.node(Cluster::new(items), 0)? };
        writer.bytes.extend([0; NODE_LEN]);
        Some((root, writer.bytes))
    };
    write(2).filter(|(_, bytes)| bytes.len() <= budget).or_else(|| write(LEAF))
}
