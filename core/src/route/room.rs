//! The volumes that a rig lists, and the links between them.

use crate::math::{Point, Real};
use crate::real;
use crate::rig::Rig;
use crate::schema::{Label, List, Name, Ref, settings};
use crate::select::{Cuboid, Shape};

/// The most links in a rig: a search keeps a cost for each.
pub const MOST_LINKS: usize = 48;
/// A point this near a room counts as in it, so that rooms need not fill their doorways.
const REACH: Real = real!(1);

settings! {
    /// A volume with no wall inside, through which a flyby may find its way.
    pub struct Room {
        /// What links call it.
        name: Label = Label::NONE;
        /// Where it is. A point belongs to the room that it is deepest in, or to one within 1 m.
        shape: Shape = Shape::Cuboid(Cuboid::new());
        /// How many metres each metre flown in it counts as. Raise it for a place that is better not shown.
        cost: Real = Real::ONE, 1..=100 "";
        /// The ways to other rooms. List a link that goes both ways in only one of its rooms.
        links: List<Link> = List::EMPTY;
    }
    rules |it, rig| {
        it.links.is_empty() || portals(rig).nth(MOST_LINKS).is_none() => links "may have at most 48 entries over all rooms";
        rig.items(it.links).all(|link| link.to.name() != it.name.name()) => links "must lead to other rooms";
    }

    /// A doorway, a window or any other way from one room to another.
    pub struct Link {
        /// The other room.
        to: Ref<Room> = Ref::NONE;
        /// The point to fly through: the middle of the opening.
        at: Point = Point::ORIGIN;
        /// How many metres passing through it counts as.
        cost: Real = Real::ZERO, 0..=1000 "m";
        /// Whether there is no way back through it.
        one_way: bool = false;
    }
}

/// A link, with the room that lists it.
#[derive(Clone, Copy)]
pub(super) struct Portal {
    from: Name,
    pub link: Link,
}

impl Portal {
    /// The rooms from which it may be entered.
    pub(crate) fn entrances(&self) -> impl Iterator<Item = Name> {
        [Some(self.from), (!self.link.one_way).then(|| self.link.to.name())].into_iter().flatten()
    }

    pub(crate) fn leads_into(&self, room: Name) -> bool {
        self.link.to.name() == room || !self.link.one_way && self.from == room
    }
}

/// A room without its shape: what a search needs of it.
#[derive(Clone, Copy)]
pub(crate) struct Toll {
    pub name: Name,
    pub cost: Real,
    links: List<Link>,
}

impl Toll {
    #[inline(never)]
    fn at(index: usize, rig: &Rig<'_>) -> Option<Self> {
        rig.item(rig.contents().room, index).map(|room| Self {
            name: room.name.name(),
            cost: room.cost,
            links: room.links,
        })
    }

    pub fn of(name: Name, rig: &Rig<'_>) -> Option<Self> {
        Self::at(rig.position::<Room>(name)?, rig)
    }
}

/// Every link, in the order in which a search numbers them.
pub(super) fn portals<'a>(rig: &'a Rig<'_>) -> impl Iterator<Item = Portal> + 'a {
    let rooms = (0..).map_while(|index| Toll::at(index, rig));
    rooms.flat_map(|room| rig.items(room.links).map(move |link| Portal { from: room.name, link }))
}

#[inline(never)]
pub(super) fn portal(rig: &Rig<'_>, number: u8) -> Option<Portal> {
    portals(rig).take(MOST_LINKS).nth(number.into())
}

impl Room {
    /// The room that a point, in the rig's coordinates, belongs to.
    #[inline(never)]
    pub(crate) fn at(rig: &Rig<'_>, point: Point) -> Option<Toll> {
        let depths = rig.items(rig.contents().room).map(|room| room.shape.edge(rig, point).depth);
        let (_, deepest) = depths.zip(0..).filter(|(depth, _)| *depth >= -REACH).max()?;
        Toll::at(deepest, rig)
    }
}
