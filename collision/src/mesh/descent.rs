//! Offers a query the leaves along its path.

use super::Mesh;
use super::layout::{Leaf, Link, MAX_DEPTH, Node, backward};
use super::path::Path;
use super::slab::Slabs;
use super::thread::Thread;

/// Offers at least the leaves that a path touches: roughly the nearest first, or all if not by the `TREE`.
///
/// Where one has the first triangle so far, `offer` gives the fraction of the way that is left to search.
#[inline(always)]
pub fn walk<const TREE: bool>(mesh: &Mesh, path: &Path, mut offer: impl FnMut(&Leaf) -> Option<i32>) {
    if !TREE {
        return mesh.leaves().for_each(|leaf| _ = offer(&leaf));
    }
    #[cfg(target_pointer_width = "64")]
    if let Some(beam) = &mut super::beam::Beam::new(path, mesh.shift) {
        descend(mesh, backward(path.delta), beam, &mut offer);
        return;
    }
    singly(mesh, path, &mut offer);
}

#[inline(never)]
#[cfg_attr(target_pointer_width = "64", cold)]
fn singly(mesh: &Mesh, path: &Path, offer: &mut dyn FnMut(&Leaf) -> Option<i32>) {
    descend(mesh, backward(path.delta), &mut Thread::new(path, mesh.shift), offer);
}

#[inline(always)]
fn descend<F>(mesh: &Mesh, backward: u32, slabs: &mut impl Slabs, offer: &mut F) -> Option<()>
where
    F: FnMut(&Leaf) -> Option<i32> + ?Sized,
{
    let (mut links, mut masks, mut depth) = ([Link(0); MAX_DEPTH], [0u8; MAX_DEPTH], 0);
    // The nodes above this depth were tested before the path last got shorter.
    let mut fresh = 0;
    let (mut link, mut waiting) = (mesh.root, mesh.root.members());
    loop {
        let (mut node, mut just_met) = (Node::at(mesh.tree, link)?, true);
        waiting = slabs.meets(node, waiting);
        loop {
            if waiting == 0 {
                depth = usize::checked_sub(depth, 1)?;
                (link, waiting) = (*links.get(depth)?, u32::from(*masks.get(depth)?));
                if depth < fresh {
                    fresh = depth;
                    break;
                }
                (node, just_met) = (Node::at(mesh.tree, link)?, false);
            }
            let child = node.take(&mut waiting, backward);
            let below = node.child(child);
            if !below.is_leaf() {
                (*links.get_mut(depth)?, *masks.get_mut(depth)?) = (link, waiting as u8);
                depth += usize::from(waiting != 0);
                (link, waiting) = (below, below.members());
                break;
            }
            if let Some(fraction) = offer(&node.leaf(child, mesh.shift)) {
                slabs.shorten(fraction);
                fresh = depth;
                if waiting != 0 {
                    if !just_met {
                        break;
                    }
                    waiting = slabs.still_meets(node, waiting);
                }
            }
        }
    }
}
