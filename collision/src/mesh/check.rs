//! Walks a whole tree in stored order, and checks everything that the queries rely on.

use super::Mesh;
use super::layout::{Bounds, Facet, Leaf, Link, MAX_DEPTH, MAX_SPAN, NODE_LEN, Node};
use super::triple::{each, normal_of};

/// Every link under the root, with its box. It yields `None` where the tree is too deep or runs off its bytes.
struct Links<'a> {
    tree: &'a [u8],
    /// Each open node and its next child.
    open: [(Link, u8); MAX_DEPTH],
    depth: usize,
}

impl Links<'_> {
    fn enter(&mut self, parent: Link, child: u8) -> Option<(Link, Bounds)> {
        let node = Node::at(self.tree, parent)?;
        let link = node.child(child.into());
        if !link.is_leaf() {
            *self.open.get_mut(self.depth)? = (link, 0);
            self.depth += 1;
        }
        Some((link, node.cells(child.into())))
    }
}

impl Iterator for Links<'_> {
    type Item = Option<(Link, Bounds)>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (link, next) = self.open.get_mut(self.depth.checked_sub(1)?)?;
            let (link, child) = (*link, *next);
            if usize::from(child) < link.count() {
                *next += 1;
                return Some(self.enter(link, child));
            }
            self.depth -= 1;
        }
    }
}

impl<'a> Mesh<'a> {
    fn links(&self) -> Links<'a> {
        Links { tree: self.tree, open: [(self.root, 0); MAX_DEPTH], depth: usize::from(self.triangles > 0) }
    }

    pub(super) fn leaves(&self) -> impl Iterator<Item = Leaf> + use<'a> {
        let shift = self.shift;
        self.links()
            .flatten()
            .filter(|(link, _)| link.is_leaf())
            .map(move |(link, cells)| Leaf::new(link, &cells, shift))
    }

    pub(super) fn facets(&self) -> impl Iterator<Item = Facet> + use<'a> {
        let tree = self.tree;
        self.leaves().flat_map(move |leaf| (0..leaf.link.count()).filter_map(move |index| leaf.facet(tree, index)))
    }

    /// Each record must start where the last ended, so the links form a tree and this takes linear time.
    pub(super) fn check(&self) -> Result<(), &'static str> {
        const BROKEN: &str = "its tree is broken";
        if self.root.is_leaf() || self.root.offset() != 0 {
            return Err(BROKEN);
        }
        let (mut end, mut triangles) = (if self.triangles > 0 { self.root.count() * self.root.stride() } else { 0 }, 0);
        for entry in self.links() {
            let (link, cells) =
                entry.filter(|(link, _)| link.offset() == end && link.kind() <= Link::WIDE).ok_or(BROKEN)?;
            end += link.count() * link.stride();
            for index in 0..link.count() {
                let inner = if link.is_leaf() {
                    triangles += 1;
                    self.cells_of(&Leaf::new(link, &cells, self.shift).facet(self.tree, index).ok_or(BROKEN)?)?
                } else {
                    Node::at(self.tree, link).ok_or(BROKEN)?.cells(index)
                };
                if !cells.holds(&inner) {
                    return Err("a box does not hold its contents");
                }
            }
        }
        if triangles == self.triangles && end + NODE_LEN == self.tree.len() { Ok(()) } else { Err(BROKEN) }
    }

    fn cells_of(&self, facet: &Facet) -> Result<Bounds, &'static str> {
        let bounds @ Bounds { low, high } = Bounds::of(facet.corners);
        if !self.extent().holds(&bounds) {
            return Err("a triangle lies outside its bounds");
        }
        if each(low, high, |low, high| low.abs_diff(high) <= MAX_SPAN.unsigned_abs()) != [true; 3] {
            return Err("a triangle is too long");
        }
        if normal_of(facet.corners) == [0; 3] {
            return Err("a triangle has no area");
        }
        if usize::from(facet.surface) >= self.surfaces.len() {
            return Err("a triangle has no surface");
        }
        Ok(Bounds { low: low.map(|part| part >> self.shift), high: high.map(|part| part >> self.shift) })
    }
}
