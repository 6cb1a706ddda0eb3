//! Ways through the volumes that a rig lists: A*, spread over ticks.
//!
//! The nodes are the links' points, and two are joined if one leads into a room from which the other may be entered.
//! The search runs back from the goal, so what it leaves at each node is the way forward.

use heapless::Vec;

use super::room::{MOST_LINKS, Room, Toll, portal, portals};
use crate::math::{Point, Real};
use crate::rig::Rig;
use crate::schema::{choice, state};

/// The most links that one call of [`Route::search`] expands.
pub const LINKS_A_STEP: usize = 8;
/// In place of a link's number.
const GOAL: u8 = MOST_LINKS as u8;
/// Added to a link's successor once its cost is final. A flag of its own would double the size of a node.
const CLOSED: u8 = 128;

choice! {
    /// How far a search has come.
    pub enum Search {
        /// There is no way, or none was asked for.
        NoWay = "no_way",
        /// It needs more steps.
        Pending = "pending",
        /// The cheapest way is known.
        Found = "found",
    }
}

state! {
    /// The cheapest way from one point to another through a rig's rooms. Points are in the rig's coordinates.
    pub struct Route {
        start: Point,
        goal: Point,
        /// For each link, the least cost found from it to the goal, and the link that comes next on that way.
        costs: Vec<Real, MOST_LINKS>,
        successors: Vec<u8, MOST_LINKS>,
        /// The same for the start.
        cost: Real,
        first: u8,
        status: Search,
    }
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
        (self.start, self.goal, self.cost, self.first) = (start, goal, Real::MAX, GOAL);
        let (Some(from), Some(to)) = (Room::at(rig, start), Room::at(rig, goal)) else { return };
        for _ in portals(rig).take(MOST_LINKS) {
            let _ = (self.costs.push(Real::MAX), self.successors.push(GOAL));
        }
        self.status = Search::Pending;
        self.relax(rig, to, (GOAL, goal, Real::ZERO), from);
    }

    /// Takes one step of bounded work.
    #[inline(never)]
    pub fn search(&mut self, rig: &Rig<'_>) -> Search {
        if self.status != Search::Pending {
            return self.status;
        }
        let Some(home) = Room::at(rig, self.start) else { return self.finish() };
        for _ in 0..LINKS_A_STEP {
            let Some((number, cost)) = self.most_promising(rig) else { return self.finish() };
            let Some(portal) = portal(rig, number) else { return self.finish() };
            self.successors.get_mut(usize::from(number)).into_iter().for_each(|next| *next |= CLOSED);
            for room in portal.entrances().filter_map(|name| Toll::of(name, rig)) {
                self.relax(rig, room, (number, portal.link.at, cost), home);
            }
        }
        Search::Pending
    }

    /// How far the search has come.
    pub fn status(&self) -> Search {
        self.status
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
        let numbers = core::iter::successors(first, |number| self.after(*number)).take(MOST_LINKS);
        numbers.map_while(|number| portal(rig, number)).map(|portal| portal.link.at)
    }

    /// Drops the first of those points.
    pub fn pass(&mut self) {
        self.first = self.after(self.first).unwrap_or(GOAL);
    }

    #[inline(never)]
    pub(crate) fn forget(&mut self) {
        *self = Self::default();
    }

    /// The open link with the least estimate, and its cost, unless none can beat the way that is known.
    #[inline(never)]
    fn most_promising(&self, rig: &Rig<'_>) -> Option<(u8, Real)> {
        let (mut best, mut least) = (None, self.cost);
        for ((number, portal), (cost, next)) in (0..GOAL).zip(portals(rig)).zip(self.costs.iter().zip(&self.successors))
        {
            if *cost < Real::MAX && *next < CLOSED {
                // No room costs less than 1, so the straight line never overestimates.
                let estimate = *cost + portal.link.at.distance(self.start);
                if estimate < least {
                    (best, least) = (Some((number, *cost)), estimate);
                }
            }
        }
        best
    }

    fn after(&self, number: u8) -> Option<u8> {
        self.successors.get(usize::from(number)).map(|next| next & !CLOSED)
    }

    fn finish(&mut self) -> Search {
        self.costs.clear();
        self.status = if self.cost < Real::MAX { Search::Found } else { Search::NoWay };
        self.status
    }

    /// Offers the way across `room` to a node, with its number, point and cost, to all that leads into the room.
    #[inline(never)]
    fn relax(&mut self, rig: &Rig<'_>, room: Toll, (number, point, onward): (u8, Point, Real), home: Toll) {
        let (name, from) = (room.name, |from: Point| from.distance(point) * room.cost + onward);
        if name == home.name && from(self.start) < self.cost {
            (self.cost, self.first) = (from(self.start), number);
        }
        for (portal, (cost, next)) in portals(rig).zip(self.costs.iter_mut().zip(&mut self.successors)) {
            if *next < CLOSED && portal.leads_into(name) {
                let offer = from(portal.link.at) + portal.link.cost;
                if offer < *cost {
                    (*cost, *next) = (offer, number);
                }
            }
        }
    }
}

// Every director holds both.
const _: () = assert!(size_of::<Route>() + size_of::<crate::guard::Fades>() <= 400);
