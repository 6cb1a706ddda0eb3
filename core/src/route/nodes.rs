//! A search's nodes, in a list of fixed size.
//!
//! While they fit, the search is exact. Once they do not, it crosses each room only once, and reuses the places of the
//! nodes that lead nowhere. If there are none, it drops the least promising.

use super::Route;
use super::room::Crossing;
use crate::math::Real;

pub(super) const MOST_NODES: usize = 80;
/// Rooms that are 1,024 apart in the rig's list share a mark.
pub(super) const MARK_WORDS: usize = 32;
/// In place of a node's number.
pub(super) const NONE: u8 = 127;
/// Added to a node's neighbour once its cost is final. A flag of its own would take another byte.
const CLOSED: u8 = 128;

#[derive(Clone, Copy)]
struct Node {
    number: u8,
    crossing: Crossing,
    estimate: Real,
    open: bool,
}

impl Route {
    pub(super) fn crossing(&self, node: u8) -> Option<Crossing> {
        self.crossings.get(usize::from(node)).copied()
    }

    /// The node before this one, or once the way is found the node after it.
    pub(super) fn neighbour(&self, node: u8) -> Option<u8> {
        self.successors.get(usize::from(node)).map(|next| next & !CLOSED)
    }

    pub(super) fn mark_crossed(&mut self, room: u16) {
        let _ = self.crossed.resize(MARK_WORDS, 0);
        if let Some(word) = self.crossed.get_mut(usize::from(room / 32) % MARK_WORDS) {
            *word |= 1 << (room % 32);
        }
    }

    /// Keeps a way through a link, from the node `before`, unless a better one is known.
    pub(super) fn offer(&mut self, crossing: Crossing, estimate: Real, before: u8) {
        if estimate >= self.cost || self.is_spent(crossing) {
            return;
        }
        let rivals =
            |other: Crossing| other.shares_link_with(crossing) || self.crowded && other.room() == crossing.room();
        let rival = self.nodes().find(|node| rivals(node.crossing));
        let place = match rival {
            Some(rival) => (rival.open && estimate < rival.estimate).then_some(rival.number),
            None => self.make_room(estimate, before),
        };
        let Some(place) = place.map(usize::from) else { return };
        if let (Some(link), Some(cost), Some(neighbour)) =
            (self.crossings.get_mut(place), self.costs.get_mut(place), self.successors.get_mut(place))
        {
            (*link, *cost, *neighbour) = (crossing, estimate, before);
        }
    }

    /// Closes the open node with the least estimate and gives both, unless none can beat the way that is known.
    pub(super) fn close_best(&mut self) -> Option<(u8, Real)> {
        let hopeful =
            self.nodes().filter(|node| node.open && node.estimate < self.cost && !self.is_spent(node.crossing));
        let best = hopeful.min_by_key(|node| node.estimate)?;
        *self.successors.get_mut(usize::from(best.number))? |= CLOSED;
        Some((best.number, best.estimate))
    }

    /// Turns the way round, so that it can be followed from the start.
    pub(super) fn reverse(&mut self) {
        let (mut node, mut after) = (self.first, NONE);
        for _ in 0..MOST_NODES {
            let Some(neighbour) = self.successors.get_mut(usize::from(node)) else { break };
            (node, after) = (core::mem::replace(neighbour, after) & !CLOSED, node);
        }
        self.first = after;
    }

    fn nodes(&self) -> impl Iterator<Item = Node> {
        let rows = self.crossings.iter().zip(&self.costs).zip(&self.successors).zip(0..NONE);
        rows.map(|(((&crossing, &estimate), &before), number)| Node {
            number,
            crossing,
            estimate,
            open: before < CLOSED,
        })
    }

    /// Whether it leads into a room that will not be crossed again.
    fn is_spent(&self, crossing: Crossing) -> bool {
        let room = crossing.room();
        let word = self.crossed.get(usize::from(room / 32) % MARK_WORDS);
        self.crowded && word.is_some_and(|word| word >> (room % 32) & 1 == 1)
    }

    /// A place for a node with this estimate, which follows the node `before`.
    fn make_room(&mut self, estimate: Real, before: u8) -> Option<u8> {
        if self.crossings.push(Crossing::default()).is_ok() {
            let _ = (self.costs.push(Real::MAX), self.successors.push(NONE));
            return Some(self.crossings.len() as u8 - 1);
        }
        self.crowded = true;
        let needed =
            self.successors.iter().chain([&before, &self.first]).fold(0u128, |set, node| set | 1 << (node & !CLOSED));
        let leaves = self.nodes().filter(|node| needed >> node.number & 1 == 0);
        let rated =
            leaves.map(|node| (if self.is_spent(node.crossing) { Real::MAX } else { node.estimate }, node.number));
        rated.max().filter(|(worst, _)| *worst > estimate).map(|(_, number)| number)
    }
}
