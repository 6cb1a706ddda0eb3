//! Adapting a copy of a chunk's words to its place in the joined rig.

use super::{Chunk, is_own};
use crate::fields::{Doorway, Field, Flow};
use crate::math::Point;
use crate::rail::Rail;
use crate::rig::{Label, List, Rig, RigBuilder};
use crate::schema::{Entry, Name, Number, Record, Type, Words};
use crate::select::{Sequence, Zone};
use crate::shots::Camera;

/// It reads only the chunk and writes only the copy, so a list that two settings share is adapted alike by both.
pub struct Copier<'a, 'b> {
    pub builder: &'a mut RigBuilder<'b>,
    pub base: &'a Rig<'a>,
    pub chunk: &'a Chunk<'a>,
    /// Where the copy of all the chunk's words starts.
    pub moved_by: usize,
}

/// What the place of a setting says about it.
#[derive(Clone, Copy)]
struct Place {
    /// The copy's index of the word that a reader with none remaining would be at.
    end: usize,
    /// Whether its points are measured from a target, and so do not move with the chunk.
    rides: bool,
    /// Whether its names are those of the rig's entries, rather than the game's.
    names_entries: bool,
}

impl Copier<'_, '_> {
    /// Adapts the copy at `start` of the entry that `words` is at.
    pub fn adapt(&mut self, shape: &Type, mut words: Words<'_>, start: usize) {
        let end = start + words.remaining();
        self.value(shape, &mut words, Place { end, rides: false, names_entries: false });
    }

    /// Recurses only as deep as settings nest.
    fn value(&mut self, shape: &Type, words: &mut Words<'_>, place: Place) {
        let at = place.end.saturating_sub(words.remaining());
        match *shape {
            Type::Array(Number::Coord, 3) if !place.rides => {
                self.builder.overwrite(at, &words.read::<Point>().shifted(self.chunk.origin));
            }
            Type::Number(number) => _ = number.read(words),
            Type::Array(number, count) => (0..count).for_each(|_| _ = number.read(words)),
            Type::Label => {
                let text = self.chunk.rig.text(words.read::<Label>()).unwrap_or_default();
                let label = self.builder.joined_label(&[self.chunk.name, "/", text]);
                self.builder.overwrite(at, &label);
            }
            Type::Ref { table, .. } => self.builder.overwrite(at, &self.renamed(words.read(), table)),
            Type::Name if place.names_entries => {
                let name = words.read();
                let renamed = [Field::TABLE, Doorway::TABLE, Flow::TABLE].map(|table| self.renamed(name, table));
                self.builder.overwrite(at, &renamed.into_iter().find(|new| *new != name).unwrap_or(name));
            }
            Type::Flag | Type::Layers | Type::Name | Type::Choice(_) => _ = words.word(),
            Type::Optional(inner) if words.read() => self.value(inner, words, place),
            Type::Optional(_) => {}
            Type::List(item) => {
                let (list, rig) = (words.read::<List<()>>(), &self.chunk.rig);
                self.builder.overwrite(at, &list.start.wrapping_add(self.moved_by as u32));
                let place = Place { end: self.moved_by + rig.words.len(), ..place };
                (0..list.len()).for_each(|index| self.value(item, &mut rig.item_words(list, index), place));
            }
            Type::Record(record) => self.record(record, words, place),
            Type::Kinds(kinds) => {
                let tag = words.word();
                kinds.iter().filter(|kind| kind.tag == tag).for_each(|kind| self.value(kind.shape, words, place));
            }
        }
    }

    fn record(&mut self, record: &Record, words: &mut Words<'_>, place: Place) {
        let rides = match record.name {
            "Combat" => true,
            "Field" => { *words }.read::<Field>().rides.is_some(),
            "Doorway" => { *words }.read::<Doorway>().rides.is_some(),
            _ => place.rides,
        };
        let place = Place { rides, names_entries: record.name == "Fields", ..place };
        let count = words.field_count(record.fields.len() as u32) as usize;
        record.fields.iter().take(count).for_each(|field| self.value(field.shape, words, place));
    }

    /// The name in the joined rig of an entry of one of the chunk's tables. Modifiers and shakes are the base's.
    fn renamed(&self, name: Name, table: &str) -> Name {
        let rig = &self.chunk.rig;
        let text = match table {
            Camera::TABLE if is_own(name, self.base) => rig.text_of::<Camera>(name),
            Zone::TABLE => rig.text_of::<Zone>(name),
            Rail::TABLE => rig.text_of::<Rail>(name),
            Sequence::TABLE => rig.text_of::<Sequence>(name),
            Field::TABLE => rig.text_of::<Field>(name),
            Doorway::TABLE => rig.text_of::<Doorway>(name),
            Flow::TABLE => rig.text_of::<Flow>(name),
            _ => None,
        };
        text.map_or(name, |text| Name::joined(&[self.chunk.name, "/", text]))
    }
}
