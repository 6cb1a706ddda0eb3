//! Names, and the handles by which one part of a rig refers to another.

use core::fmt;
use core::marker::PhantomData;

use super::wire::stored_as;
use super::{Setting, Sink, Wire, Words};
use crate::rig::Contents;

/// A camera, zone, player state or target, known by the 32-bit FNV-1a hash of its name.
///
/// It means the same thing in every rig, so it outlives an edit and never comes to mean another entry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name(pub u32);

impl Name {
    /// The name of nothing, and of the empty text.
    pub const NONE: Self = Self(0);

    /// Of `text`, in which case matters.
    pub const fn of(text: &str) -> Self {
        Self::of_bytes(text.as_bytes())
    }

    pub(crate) const fn of_bytes(text: &[u8]) -> Self {
        Self(if text.is_empty() { 0 } else { 0x811c_9dc5 }).followed_by(text)
    }

    /// Of these texts in a row. The first is empty only if all are.
    pub(crate) fn joined(texts: &[&str]) -> Self {
        let Some((first, rest)) = texts.split_first() else { return Self::NONE };
        rest.iter().fold(Self::of(first), |name, text| name.followed_by(text.as_bytes()))
    }

    const fn followed_by(self, mut text: &[u8]) -> Self {
        let mut hash = self.0;
        while let [byte, rest @ ..] = text {
            (hash, text) = ((hash ^ *byte as u32).wrapping_mul(0x0100_0193), rest);
        }
        Self(hash)
    }
}

impl From<&str> for Name {
    fn from(text: &str) -> Self {
        Self::of(text)
    }
}

/// The name of an entry of a rig, with the place of its text there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Label {
    pub(crate) name: Name,
    /// In words.
    pub(crate) start: u32,
    /// In bytes.
    pub(crate) length: u32,
}

impl Label {
    /// No name.
    pub const NONE: Self = Self { name: Name::NONE, start: 0, length: 0 };

    /// The hash of the text.
    pub const fn name(self) -> Name {
        self.name
    }
}

stored_as! {
    Name as u32: Name, |name| name.0;
}

impl Wire for Label {
    fn read(words: &mut Words<'_>) -> Self {
        Self { name: words.read(), start: words.word(), length: words.word() }
    }

    fn write(&self, sink: &mut dyn Sink) {
        [self.name.0, self.start, self.length].write(sink);
    }
}

/// Settings that stand in one of a rig's tables. Their first field is their [`Label`].
pub trait Entry: Setting {
    /// The table's key in a rig file.
    const TABLE: &'static str;

    /// The table.
    fn table(contents: &Contents) -> List<Self>;
}

/// The name of an entry of the rig. Validation checks that it is there.
#[derive(Clone, Copy, PartialEq)]
pub struct Ref<T>(Name, PhantomData<T>);

impl<T> Ref<T> {
    /// To nothing. As a default, it makes the setting a required one.
    pub const NONE: Self = Self::to(Name::NONE);

    /// To the entry of this name.
    pub const fn to(name: Name) -> Self {
        Self(name, PhantomData)
    }

    /// The entry's name.
    pub const fn name(&self) -> Name {
        self.0
    }
}

impl<T> From<Name> for Ref<T> {
    fn from(name: Name) -> Self {
        Self::to(name)
    }
}

impl<T> From<&str> for Ref<T> {
    fn from(text: &str) -> Self {
        Self::to(text.into())
    }
}

impl<T> From<Ref<T>> for Name {
    fn from(entry: Ref<T>) -> Self {
        entry.0
    }
}

impl<T> fmt::Debug for Ref<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl<T> Wire for Ref<T> {
    fn read(words: &mut Words<'_>) -> Self {
        Self::to(words.read())
    }

    fn write(&self, sink: &mut dyn Sink) {
        self.0.write(sink);
    }
}

/// The place of a list in a rig. [`Rig::items`](crate::rig::Rig::items) reads it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct List<T> {
    /// In words.
    pub(crate) start: u32,
    pub(crate) count: u16,
    /// Words from one item to the next.
    pub(crate) stride: u16,
    item: PhantomData<T>,
}

impl<T> List<T> {
    /// No items.
    pub const EMPTY: Self = Self::at(0, 0, 0);

    pub(crate) const fn at(start: u32, count: u16, stride: u16) -> Self {
        Self { start, count, stride, item: PhantomData }
    }

    /// How many items it has.
    pub const fn len(&self) -> usize {
        self.count as usize
    }

    /// Whether it has none.
    pub const fn is_empty(&self) -> bool {
        self.count == 0
    }
}

impl<T> Wire for List<T> {
    fn read(words: &mut Words<'_>) -> Self {
        let (start, shape) = (words.word(), words.word());
        Self::at(start, shape as u16, (shape >> 16) as u16)
    }

    fn write(&self, sink: &mut dyn Sink) {
        [self.start, u32::from(self.count) | u32::from(self.stride) << 16].write(sink);
    }
}
