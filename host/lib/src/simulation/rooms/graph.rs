//! Rooms and the links between them.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use dollygrip::core::internal::MOST_LINKS;
use glam::DVec3;

use super::block::Block;

/// A link's point is at least this deep in both of its rooms, in metres.
const NARROWEST: f64 = 0.15;
/// A link with less room than this costs more, by up to so many metres, so that a door is preferred to a slit.
const NARROW: (f64, f64) = (0.5, 8.0);
/// A link is left out if others join its rooms by a way that is at most this much longer: a share, and metres.
const SPARE: (f64, f64) = (1.2, 1.0);
/// Beyond this depth, more room round a link's point is of no use.
const AMPLE: f64 = 1.5;

#[derive(Clone)]
pub struct Link {
    pub to: usize,
    pub at: DVec3,
    pub cost: f64,
}

#[derive(Default)]
pub struct Graph {
    pub rooms: Vec<Block>,
    /// Those out of each room.
    pub links: Vec<Vec<Link>>,
}

/// The point that is deepest in two rooms and that depth, if they share enough for an eye.
pub fn overlap(a: &Block, b: &Block) -> Option<(DVec3, f64)> {
    let (one, other) = (a.bounds(), b.bounds());
    let (min, max) = (one.min.max(other.min), one.max.min(other.max));
    if (max - min).min_element() < NARROWEST * 2.0 {
        return None;
    }
    // Both are upright, so the middle height is the best. Across, the depth has one peak, which shrinking steps climb.
    let across = |at: DVec3| a.depths(at).min(b.depths(at)).with_y(AMPLE).min_element();
    let (mut at, mut step) = (min.midpoint(max), (max - min).max_element() / 4.0);
    while step > 0.01 {
        let steps = (-2..=2).flat_map(|x| (-2..=2).map(move |z| DVec3::new(x.into(), 0.0, z.into()) * step / 2.0));
        let best = steps.map(|step| at + step).max_by(|p, q| across(*p).total_cmp(&across(*q)))?;
        if across(best) > across(at) + 1e-3 { at = best } else { step /= 2.0 }
    }
    Some((at, a.depth(at).min(b.depth(at)))).filter(|(_, depth)| *depth >= NARROWEST)
}

impl Graph {
    pub fn add(&mut self, room: Block) {
        self.rooms.push(room);
        self.links.push(Vec::new());
    }

    /// Links the rooms from number `first` on to those that they overlap, the widest overlaps first.
    pub fn link_overlaps(&mut self, first: usize) {
        let bounds = Vec::from_iter(self.rooms.iter().map(Block::bounds));
        let pairs = (first..self.rooms.len()).flat_map(|a| (0..a).map(move |b| [a, b]));
        let near = pairs.filter(|[a, b]| bounds[*a].meets(&bounds[*b]));
        let mut overlaps =
            Vec::from_iter(near.filter_map(|[a, b]| Some(([a, b], overlap(&self.rooms[a], &self.rooms[b])?))));
        overlaps.sort_by(|(_, (_, a)), (_, (_, b))| b.total_cmp(a));
        for (ends, (at, depth)) in overlaps {
            if !self.joins(ends, (self.length(ends, at) + toll(depth)) * SPARE.0 + SPARE.1) {
                self.link(ends, at, depth);
            }
        }
    }

    /// Links two rooms at a point with this much room round it, unless either lists all that it may.
    pub fn link(&mut self, [a, b]: [usize; 2], at: DVec3, depth: f64) {
        if self.links[a].len().max(self.links[b].len()) < MOST_LINKS {
            self.links[a].push(Link { to: b, at, cost: toll(depth) });
            self.links[b].push(Link { to: a, at, cost: toll(depth) });
        }
    }

    /// From the middle of one room, through a point, to the middle of the other.
    pub fn length(&self, ends: [usize; 2], at: DVec3) -> f64 {
        ends.iter().map(|room| self.rooms[*room].centre().distance(at)).sum()
    }

    /// Whether some way from the middle of one room to that of the other costs no more than `most`.
    pub fn joins(&self, [from, to]: [usize; 2], most: f64) -> bool {
        let goal = self.rooms[to].centre();
        // Lengths are not negative, so their bits are in the same order as they are.
        let (mut open, mut crossed) = (BinaryHeap::from([Reverse((0, from, None))]), HashSet::new());
        while let Some(Reverse((cost, room, entrance))) = open.pop() {
            let link = |(room, slot): (usize, usize)| self.links[room][slot].at;
            let (cost, at) = (f64::from_bits(cost), entrance.map_or(self.rooms[from].centre(), link));
            if room == to {
                return true;
            }
            for (slot, link) in self.links[room].iter().enumerate().filter(|(_, link)| !crossed.contains(&link.to)) {
                let onward = cost + at.distance(link.at) + link.cost;
                if onward + link.at.distance(goal) <= most {
                    open.push(Reverse((onward.to_bits(), link.to, Some((room, slot)))));
                }
            }
            crossed.insert(room);
            open.retain(|Reverse((_, next, _))| *next != room);
        }
        false
    }

    /// With each room listed near its neighbours, where a search finds them soonest.
    pub fn sorted(self) -> Self {
        let mut order = Vec::from_iter(0..self.rooms.len());
        order.sort_by(|a, b| self.rooms[*a].centre().x.total_cmp(&self.rooms[*b].centre().x));
        let mut places = vec![0; order.len()];
        order.iter().enumerate().for_each(|(place, room)| places[*room] = place);
        let moved = |link: &Link| Link { to: places[link.to], ..link.clone() };
        Self {
            rooms: order.iter().map(|room| self.rooms[*room]).collect(),
            links: order.iter().map(|room| self.links[*room].iter().map(moved).collect()).collect(),
        }
    }
}

fn toll(depth: f64) -> f64 {
    (1.0 - depth / NARROW.0).max(0.0) * NARROW.1
}
