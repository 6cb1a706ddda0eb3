//! Ways through the volumes that a rig lists: A*, spread over ticks.
//!
//! A search first reads through the rooms, for those that hold its ends and for the links that go both ways. Then it
//! runs from the start to the goal. Its nodes are links' points, and expanding one reads only the room that it leads
//! into. So a route's size does not grow with the rig, and a step looks no further down the list of rooms than the
//! neighbours of those that it crosses.

use heapless::Vec;

use super::nodes::{MARK_WORDS, MOST_NODES, NONE};
use super::room::{Crossing, Link, MOST_LINKS, REACH, Toll, index_of};
use crate::math::{Point, Real};
use crate::rig::Rig;
use crate::schema::{choice, state};

/// The most links that one call of [`Route::search`] expands.
pub const LINKS_A_STEP: usize = 8;
/// One call stops reading through the rooms after this many rooms and links.
const READS_A_STEP: usize = 512;
/// A search gives up after expanding this many links, so that a goal that is shut off is not waited for.
const MOST_EXPANSIONS: u16 = 512;

choice! {
    /// How far a search has come.
    pub enum Search {
        /// There is no way, or none was asked for.
        NoWay = "no_way",
        /// It needs more steps.
        Pending = "pending",
        /// A way is known. It is the cheapest, unless the search had more than 80 links to choose among.
        Found = "found",
    }
}

state! {
    /// The cheapest way from one point to another through a rig's rooms. Points are in the rig's coordinates.
    pub struct Route {
        start: Point,
        goal: Point,
        /// For each node, the least cost found from the start to it, plus the straight line from it to the goal.
        pub(super) costs: Vec<Real, MOST_NODES>,
        /// For each node, the one before it on that way. Once the way is found, the one after it.
        pub(super) successors: Vec<u8, MOST_NODES>,
        /// The least cost found to the goal, and the last node of that way. Once the way is found, its first.
        pub(super) cost: Real,
        pub(super) first: u8,
        status: Search,
        /// For each node, its link.
        pub(super) crossings: Vec<Crossing, MOST_NODES>,
        /// How many rooms have been read, and for each end the one that it is deepest in, with that depth.
        rooms_read: u16,
        end_rooms: [Option<(u16, Real)>; 2],
        /// The links that can also be taken from the room that does not list them.
        two_way: Vec<Crossing, MOST_LINKS>,
        /// A bit for each room that the search has crossed.
        pub(super) crossed: Vec<u32, MARK_WORDS>,
        /// Whether the list of nodes has been full. From then on each room is crossed only once.
        pub(super) crowded: bool,
        expansions: u16,
    }
}

/// A place from which the search goes on across a room.
struct Entrance {
    node: u8,
    room: u16,
    at: Point,
    /// From the start.
    cost: Real,
}

impl Route {
    /// Begins a search. Call [`Self::search`] until it is no longer pending.
    pub fn plan(rig: &Rig<'_>, start: Point, goal: Point) -> Self {
        let mut route = Self::default();
        route.begin(rig, start, goal);
        route
    }

    /// The same, in place of the last search.
    pub(crate) fn begin(&mut self, rig: &Rig<'_>, start: Point, goal: Point) {
        self.forget();
        (self.start, self.goal, self.cost, self.first, self.status) = (start, goal, Real::MAX, NONE, Search::Pending);
        self.read_rooms(rig);
    }

    /// Takes one step of bounded work.
    pub fn search(&mut self, rig: &Rig<'_>) -> Search {
        if self.crossings.len() != self.successors.len() {
            // The nodes of a snapshot from release 0.1 do not name their links.
            self.begin(rig, self.start, self.goal);
        } else if self.status == Search::Pending && usize::from(self.rooms_read) < rig.contents().room.len() {
            self.read_rooms(rig);
        } else if self.status == Search::Pending && !(0..LINKS_A_STEP).all(|_| self.expand(rig).is_some()) {
            self.finish();
        }
        self.status
    }

    /// How far the search has come.
    pub fn status(&self) -> Search {
        self.status
    }

    /// Where the way starts.
    pub(crate) fn start(&self) -> Point {
        self.start
    }

    /// Where the way ends.
    pub fn goal(&self) -> Point {
        self.goal
    }

    /// The cost of the whole way, once it is found.
    pub fn cost(&self) -> Option<Real> {
        (self.status == Search::Found).then_some(self.cost)
    }

    /// The points still to fly through, in order, once the way is found.
    pub fn points<'a>(&'a self, rig: &'a Rig<'_>) -> impl Iterator<Item = Point> + 'a {
        let first = (self.status == Search::Found).then_some(self.first);
        let nodes = core::iter::successors(first, |node| self.neighbour(*node)).take(MOST_NODES);
        nodes.map_while(|node| self.crossing(node)?.link(rig)).map(|link| link.at)
    }

    /// Drops the first of those points.
    pub fn pass(&mut self) {
        self.first = self.neighbour(self.first).unwrap_or(NONE);
    }

    /// Gives up a way that has been found, if it is longer than this.
    pub(crate) fn limit_length(&mut self, rig: &Rig<'_>, most: Real) {
        let points = self.points(rig).chain([self.goal]);
        let (length, _) = points.fold((Real::ZERO, self.start), |(sum, last), next| (sum + last.distance(next), next));
        if length > most {
            self.status = Search::NoWay;
        }
    }

    /// Field by field, as a whole default would take a kilobyte of stack.
    pub(crate) fn forget(&mut self) {
        self.drop_workings();
        self.successors.clear();
        self.crossings.clear();
        (self.start, self.goal, self.cost, self.first, self.status) = Default::default();
        (self.rooms_read, self.end_rooms, self.crowded, self.expansions) = Default::default();
    }

    /// Reads the next rooms. After the last, sets out from the start.
    fn read_rooms(&mut self, rig: &Rig<'_>) {
        let mut reads = 0;
        while let Some(room) = rig.item(rig.contents().room, self.rooms_read.into()) {
            if reads >= READS_A_STEP {
                return;
            }
            let index = self.rooms_read;
            for (end, deepest) in [self.start, self.goal].into_iter().zip(&mut self.end_rooms) {
                let depth = room.shape.edge(rig, end).depth;
                if depth >= deepest.map_or(-REACH, |(_, depth)| depth) {
                    *deepest = Some((index, depth));
                }
            }
            for (link, slot) in rig.items(room.links).zip(0..MOST_LINKS as u8).filter(|(link, _)| !link.one_way) {
                let _ = index_of(link.to, index, rig).map(|to| self.two_way.push(Crossing::new(index, slot, to)));
            }
            (self.rooms_read, reads) = (index + 1, reads + 1 + room.links.len());
        }
        match self.end_rooms {
            [Some((room, _)), Some(_)] => {
                self.cross(&Entrance { node: NONE, room, at: self.start, cost: Real::ZERO }, rig)
            }
            _ => self.finish(),
        }
    }

    /// Goes on from the most promising node, unless none can beat the way that is known.
    fn expand(&mut self, rig: &Rig<'_>) -> Option<()> {
        self.expansions = Some(self.expansions.saturating_add(1)).filter(|count| *count <= MOST_EXPANSIONS)?;
        let (node, estimate) = self.close_best()?;
        let crossing = self.crossing(node)?;
        let at = crossing.link(rig)?.at;
        self.cross(&Entrance { node, room: crossing.room(), at, cost: estimate - at.distance(self.goal) }, rig);
        Some(())
    }

    /// Offers the way across a room to the goal, if that is in it, and to each link that leads out of it.
    fn cross(&mut self, from: &Entrance, rig: &Rig<'_>) {
        let Some(toll) = Toll::at(from.room, rig) else { return };
        self.mark_crossed(from.room);
        let (goal, cost_to) = (self.goal, |point: Point| from.cost + from.at.distance(point) * toll.cost);
        if self.end_rooms[1].is_some_and(|(room, _)| room == from.room) && cost_to(goal) < self.cost {
            (self.cost, self.first) = (cost_to(goal), from.node);
        }
        // No room costs less than 1, so the straight line never overestimates.
        let estimate = |link: Link| cost_to(link.at) + link.cost + link.at.distance(goal);
        let came_from = self.crossing(from.node).map(Crossing::lister);
        for (link, slot) in rig.items(toll.links).zip(0..MOST_LINKS as u8) {
            if let Some(to) =
                index_of(link.to, from.room, rig).filter(|to| (Some(*to), link.at) != (came_from, from.at))
            {
                self.offer(Crossing::new(from.room, slot, to), estimate(link), from.node);
            }
        }
        for index in 0..self.two_way.len() {
            if let Some(crossing) = self.two_way.get(index).copied().filter(|it| it.room() == from.room)
                && let Some(link) = crossing.link(rig)
            {
                self.offer(crossing.back(), estimate(link), from.node);
            }
        }
    }

    fn finish(&mut self) {
        self.drop_workings();
        self.reverse();
        self.status = if self.cost < Real::MAX { Search::Found } else { Search::NoWay };
    }

    fn drop_workings(&mut self) {
        self.costs.clear();
        self.two_way.clear();
        self.crossed.clear();
    }
}

// Every director holds one.
const _: () = assert!(size_of::<Route>() <= 1200);
