//! What tools can learn about a setting.

use super::{Entry, Label, List, Name, Ref, Sink, Wire, Words};
use crate::math::{Coord, HalfLife, Point, Quat, Ratio, Real, Seconds, Turn, TurnRate, Vec2, Vec3};
use crate::query::Layers;
use crate::rig::Rig;

/// A value that a designer can set.
pub trait Setting: Wire + Copy {
    /// Its description.
    const TYPE: Type;
}

/// The shape of a setting, which also fixes its stored words.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Type {
    /// One number.
    Number(Number),
    /// So many numbers in a row.
    Array(Number, u8),
    /// A `bool`.
    Flag,
    /// A [`Layers`] mask.
    Layers,
    /// A [`Name`] that the game gives meaning to, such as a player state.
    Name,
    /// The [`Label`] of an entry.
    Label,
    /// A [`Ref`].
    Ref {
        /// The key of the table that it points into.
        table: &'static str,
        /// Whether a rig has that entry.
        exists: fn(&Rig<'_>, Name) -> bool,
    },
    /// One of these words, stored as its position.
    Choice(&'static [&'static str]),
    /// A flag, then the value if it is set.
    Optional(&'static Type),
    /// A [`List`].
    List(&'static Type),
    /// The number of fields, then each field.
    Record(&'static Record),
    /// The tag of one of these kinds, then its record.
    Kinds(&'static [Kind]),
}

/// How a number is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Number {
    Real,
    Ratio,
    Coord,
    Turn,
    TurnRate,
    Seconds,
    HalfLife,
    /// A whole number, as `i32`.
    Integer,
    /// A whole number, as `u32`.
    Count,
}

/// A struct of settings.
#[derive(Debug)]
#[non_exhaustive]
pub struct Record {
    /// Its name in Rust.
    pub name: &'static str,
    /// Its fields, in stored order.
    pub fields: &'static [Field],
    /// Checks what must hold between the fields of the record that `words` is at.
    pub check: fn(Words<'_>, &Rig<'_>) -> Option<Breach>,
    /// What it is for. Each line starts with a space.
    #[cfg(feature = "describe")]
    pub help: &'static str,
}

/// A rule between fields that does not hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Breach {
    /// The field to change.
    pub field: &'static str,
    /// What it must be.
    pub rule: &'static str,
}

/// One setting.
#[derive(Debug)]
#[non_exhaustive]
pub struct Field {
    /// Its name, in Rust and in a rig file.
    pub name: &'static str,
    /// Its shape.
    pub shape: &'static Type,
    /// What each number in it may be.
    pub range: Option<&'static Range>,
    /// What it does. Each line starts with a space.
    #[cfg(feature = "describe")]
    pub help: &'static str,
    /// Writes its default.
    #[cfg(feature = "describe")]
    pub default: fn(&mut dyn Sink),
}

/// The bounds of a number, both allowed, in the unit that designers use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Range {
    /// The least.
    pub min: Coord,
    /// The greatest.
    pub max: Coord,
    /// The unit's symbol. It is empty for a plain number.
    pub unit: &'static str,
}

/// One of the things that a setting can be.
#[derive(Debug)]
#[non_exhaustive]
pub struct Kind {
    /// Its stored number.
    pub tag: u32,
    /// Its name in a rig file.
    pub name: &'static str,
    /// Its settings: a [`Type::Record`].
    pub shape: &'static Type,
}

impl Number {
    /// Writes the nearest value to `number`, which is in metres, degrees or seconds.
    pub fn write(self, number: Coord, sink: &mut dyn Sink) {
        let bits = self.bits(number);
        if self.is_long() { bits.write(sink) } else { sink.word(bits as u32) }
    }

    /// Reads a value, in metres, degrees or seconds.
    pub fn read(self, words: &mut Words<'_>) -> Coord {
        match self {
            Self::Real => Real::read(words).to_number(),
            Self::Ratio => Ratio::read(words).to_number(),
            Self::Coord => words.read(),
            Self::Turn => Turn::read(words).to_number(),
            Self::TurnRate => TurnRate::read(words).to_number(),
            Self::Seconds => Seconds::read(words).to_number(),
            Self::HalfLife => HalfLife::read(words).to_number(),
            Self::Integer => Coord::from_bits(i64::from(i32::read(words)) << 32),
            Self::Count => Coord::from_bits(i64::from(words.word()).saturating_mul(1 << 32)),
        }
    }

    /// Reads a value, and says whether it is in `range`. The bounds are rounded as it was, so they pass themselves.
    pub(crate) fn reads_within(self, words: &mut Words<'_>, range: Option<&Range>) -> bool {
        let bits = match self {
            Self::Count => i64::from(words.word()),
            _ if self.is_long() => words.read(),
            _ => i64::from(i32::read(words)),
        };
        range.is_none_or(|range| {
            let (a, b) = (self.bits(range.min), self.bits(range.max));
            (a.min(b)..=a.max(b)).contains(&bits)
        })
    }

    fn is_long(self) -> bool {
        matches!(self, Self::Coord | Self::Turn | Self::Seconds)
    }

    fn bits(self, number: Coord) -> i64 {
        match self {
            Self::Real => Real::from_number(number).to_bits().into(),
            Self::Ratio => Ratio::from_number(number).to_bits().into(),
            Self::Coord => number.to_bits(),
            Self::Turn => Turn::from_number(number).to_bits(),
            Self::TurnRate => TurnRate::from_number(number).to_bits().into(),
            Self::Seconds => Seconds::from_number(number).to_bits(),
            Self::HalfLife => HalfLife::from_number(number).to_bits().into(),
            Self::Integer | Self::Count => number.to_bits() >> 32,
        }
    }
}

macro_rules! shapes {
    ($($name:ty: $shape:expr;)*) => {$(
        impl Setting for $name {
            const TYPE: Type = $shape;
        }
    )*};
}

shapes! {
    Real: Type::Number(Number::Real);
    Ratio: Type::Number(Number::Ratio);
    Coord: Type::Number(Number::Coord);
    Turn: Type::Number(Number::Turn);
    TurnRate: Type::Number(Number::TurnRate);
    Seconds: Type::Number(Number::Seconds);
    HalfLife: Type::Number(Number::HalfLife);
    i32: Type::Number(Number::Integer);
    u32: Type::Number(Number::Count);
    Vec2: Type::Array(Number::Ratio, 2);
    [Real; 2]: Type::Array(Number::Real, 2);
    [Turn; 2]: Type::Array(Number::Turn, 2);
    Vec3: Type::Array(Number::Real, 3);
    Point: Type::Array(Number::Coord, 3);
    Quat: Type::Array(Number::Ratio, 4);
    bool: Type::Flag;
    Layers: Type::Layers;
    Name: Type::Name;
    Label: Type::Label;
}

impl<T: Setting> Setting for Option<T> {
    const TYPE: Type = Type::Optional(&T::TYPE);
}

impl<T: Setting> Setting for List<T> {
    const TYPE: Type = Type::List(&T::TYPE);
}

impl<T: Entry> Setting for Ref<T> {
    const TYPE: Type = Type::Ref { table: T::TABLE, exists: |rig, name| rig.position::<T>(name).is_some() };
}
