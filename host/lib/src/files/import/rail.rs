//! Rails from nodes.

use std::collections::HashMap;

use anyhow::{Result, ensure};
use glam::DVec3;

use super::{Nodes, Pairs, Value, number, numbers, pairs};
use crate::files::level::gltf::{PlacedNode, edges};

/// As many as a rail may have.
const MOST_KNOTS: usize = 256;
const MOST_EDGES: usize = 100_000;

impl Nodes {
    /// Along the node's line or, with none, through its children in the order of their names.
    pub(super) fn rail(&self, node: &PlacedNode) -> Result<Pairs> {
        let edges = edges(&self.file, node, MOST_EDGES)?;
        if edges.is_empty() {
            let mut children = Vec::from_iter(self.children(node));
            ensure!(
                children.len() > 1,
                "it has neither a line nor children to be the knots; to export a curve from Blender, tick Loose Edges"
            );
            children.sort_by_key(|child| numbered(self.name(child)));
            let knots = children.into_iter().map(|child| Value::Table(self.knot(child)));
            return Ok(pairs([("knots", Value::List(knots.collect()))]));
        }
        let (line, closed) = chain(&edges)?;
        let (last, kept) = (line.len() - 1, line.len().min(MOST_KNOTS));
        let knots = (0..kept).map(|knot| self.placing.transform_point3(line[knot * last / (kept - 1).max(1)]));
        let knots = knots.map(|position| Value::Table(pairs([("position", numbers(position))])));
        Ok(pairs([("knots", Value::List(knots.collect())), ("closed", closed.into())]))
    }

    /// Its scale is the tube's radius.
    pub(super) fn knot(&self, node: &PlacedNode) -> Pairs {
        let world = self.world(node);
        pairs([("position", numbers(world.w_axis.truncate())), ("radius", number(world.x_axis.length()))])
    }
}

/// A name and the number that ends it, so that `Knot2` comes before `Knot10`.
fn numbered(name: &str) -> (&str, u64) {
    let stem = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
    (stem, name[stem.len()..].parse().unwrap_or_default())
}

/// The points of the one line that the edges make, running the way of the first edge; and whether it is a loop.
fn chain(edges: &[[DVec3; 2]]) -> Result<(Vec<DVec3>, bool)> {
    let place = |point: DVec3| (point + 0.0).to_array().map(f64::to_bits);
    let edges = Vec::from_iter(edges.iter().filter(|[from, to]| place(*from) != place(*to)));
    let mut meeting: HashMap<_, Vec<usize>> = HashMap::new();
    for (index, edge) in edges.iter().enumerate() {
        edge.iter().for_each(|end| meeting.entry(place(*end)).or_default().push(index));
    }
    ensure!(!edges.is_empty(), "its line has no length");
    ensure!(meeting.values().all(|edges| edges.len() <= 2), "its line branches; a rail is one line");
    // From an end of the first edge, away from that edge, until the line stops or comes round.
    let walk = |start: DVec3| {
        let (mut points, mut at, mut edge) = (vec![start], start, 0);
        while let Some(&next) = meeting[&place(at)].iter().find(|other| **other != edge && **other != 0) {
            (at, edge) = (edges[next][usize::from(place(edges[next][0]) == place(at))], next);
            points.push(at);
        }
        points
    };
    let [from, to] = *edges[0];
    let mut line = walk(to);
    let closed = line.last().copied().map(place) == Some(place(from));
    if closed {
        line.rotate_right(1);
    } else {
        line.splice(..0, walk(from).into_iter().rev());
    }
    ensure!(line.len() == meeting.len(), "its line is in several pieces; a rail is one line");
    Ok((line, closed))
}
