//! Picks somewhere to go, and the way there.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use fastrand::Rng;

use super::Floor;

/// A goal is one of this many nearest squares: 800 m² of floor.
const NEAREST: u32 = 20_000;
/// Costs of a step: straight, diagonal, and the extra for one along an edge, so that routes keep off walls.
const COSTS: [u32; 3] = [10, 14, 20];

/// Dijkstra's search, with its memory kept from one route to the next.
pub struct Router {
    /// For each square, the cost so far and the square before.
    reached: Vec<(u32, u32)>,
    touched: Vec<u32>,
}

const UNREACHED: (u32, u32) = (u32::MAX, 0);

impl Router {
    pub fn new(floor: &Floor) -> Self {
        Self { reached: vec![UNREACHED; floor.points().len()], touched: Vec::new() }
    }

    /// The squares from `from` to a goal. Half of all goals are at an edge, where cameras have their trouble.
    pub fn route(&mut self, floor: &Floor, from: u32, random: &mut Rng) -> Vec<u32> {
        let at_edge = |square| (0..4).any(|way| floor.link(square, way).is_none());
        let rank = random.u32(..NEAREST.min(self.reached.len() as u32));
        let last_rank = if random.bool() { rank + NEAREST / 10 } else { rank };
        let (mut open, mut settled, mut goal) = (BinaryHeap::from([Reverse((0, from))]), 0, from);
        self.reach(from, 0, from);
        while let Some(Reverse((cost, square))) = open.pop() {
            if cost > self.reached[square as usize].0 {
                continue;
            }
            goal = square;
            if settled >= last_rank || (settled >= rank && at_edge(square)) {
                break;
            }
            settled += 1;
            let cost = cost + if at_edge(square) { COSTS[2] } else { 0 };
            let two = |first, second| floor.link(floor.link(square, first)?, second);
            for way in 0..4 {
                let diagonal = two(way, way + 1).filter(|corner| two(way + 1, way) == Some(*corner));
                for (next, step) in [(floor.link(square, way), COSTS[0]), (diagonal, COSTS[1])] {
                    if let Some(next) = next.filter(|next| cost + step < self.reached[*next as usize].0) {
                        self.reach(next, cost + step, square);
                        open.push(Reverse((cost + step, next)));
                    }
                }
            }
        }
        let before = |square: &u32| (*square != from).then(|| self.reached[*square as usize].1);
        let mut route: Vec<u32> = std::iter::successors(Some(goal), before).collect();
        route.reverse();
        self.touched.drain(..).for_each(|square| self.reached[square as usize] = UNREACHED);
        route
    }

    fn reach(&mut self, square: u32, cost: u32, from: u32) {
        self.reached[square as usize] = (cost, from);
        self.touched.push(square);
    }
}
