//! The volumes that a rig lists, and the links between them.

use crate::math::{Point, Real};
use crate::real;
use crate::rig::Rig;
use crate::schema::{Label, List, Name, Ref, Sink, Wire, Words, settings};
use crate::shape::Cuboid;
use crate::shape::Shape;

/// The most links that one room lists, and the most in a rig that go both ways: a search keeps a list of those.
pub const MOST_LINKS: usize = 48;
/// A point this near a room counts as in it, so that rooms need not fill their doorways.
pub(super) const REACH: Real = real!(1);

settings! {
    /// A volume with no wall inside, through which a flyby may find its way.
    pub struct Room {
        /// What links call it.
        name: Label = Label::NONE;
        /// Where it is. A point belongs to the room that it is deepest in, or to one within 1 m.
        shape: Shape = Shape::Cuboid(Cuboid::new());
        /// How many metres each metre flown in it counts as. Raise it for a place that is better not shown.
        cost: Real = Real::ONE, 1..=100 "";
        /// The ways to other rooms. List a link that goes both ways in only one of its rooms, or in both as `one_way`.
        links: List<Link> = List::EMPTY;
    }
    rules |it, rig| {
        it.links.len() <= MOST_LINKS => links "may have at most 48 entries";
        rig.items(it.links).all(|link| link.one_way) || two_way_links(rig) <= MOST_LINKS
            => links "may have at most 48 entries that go both ways, over all rooms; list each of the rest in both of its rooms, as one_way";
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

fn two_way_links(rig: &Rig<'_>) -> usize {
    // Rooms that have not been checked yet may claim lists of any length.
    let links = rig.items(rig.contents().room).flat_map(|room| rig.items(room.links).take(MOST_LINKS));
    links.filter(|link| !link.one_way).count()
}

/// A room without its shape: what a search needs of it.
#[derive(Clone, Copy)]
pub(super) struct Toll {
    pub cost: Real,
    pub links: List<Link>,
}

impl Toll {
    /// Of the room with this place in the rig's list.
    pub fn at(index: u16, rig: &Rig<'_>) -> Option<Self> {
        rig.item(rig.contents().room, index.into()).map(|room| Self { cost: room.cost, links: room.links })
    }
}

/// Where a room stands in the rig's list. It is looked for outward from `near`, as neighbours tend to be listed together.
pub(super) fn index_of(room: Ref<Room>, near: u16, rig: &Rig<'_>) -> Option<u16> {
    let rooms = rig.contents().room;
    let count = rooms.len() as u16;
    let mut indices = (0..count).flat_map(|gap| [near.wrapping_sub(gap), near.wrapping_add(gap + 1)]);
    // An entry starts with its number of fields, and then its name.
    indices
        .find(|index| *index < count && rig.item_words(rooms, (*index).into()).read::<(u32, Name)>().1 == room.name())
}

/// A link, and the room that it is taken into. It is one word: 12 bits for each room, and 8 for the place in the list.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Crossing(u32);

impl Crossing {
    /// Of link number `slot` of the room `lister`.
    pub fn new(lister: u16, slot: u8, into: u16) -> Self {
        Self(u32::from(lister) << 20 | u32::from(slot) << 12 | u32::from(into & 0xfff))
    }

    pub fn lister(self) -> u16 {
        (self.0 >> 20) as u16
    }

    fn slot(self) -> u8 {
        (self.0 >> 12) as u8
    }

    pub fn room(self) -> u16 {
        self.0 as u16 & 0xfff
    }

    /// Through the same link, into the room that lists it.
    pub fn back(self) -> Self {
        Self::new(self.lister(), self.slot(), self.lister())
    }

    pub fn shares_link_with(self, other: Self) -> bool {
        self.back() == other.back()
    }

    pub fn link(self, rig: &Rig<'_>) -> Option<Link> {
        rig.item(Toll::at(self.lister(), rig)?.links, self.slot().into())
    }
}

impl Wire for Crossing {
    fn read(words: &mut Words<'_>) -> Self {
        Self(words.word())
    }

    fn write(&self, sink: &mut dyn Sink) {
        sink.word(self.0);
    }
}
