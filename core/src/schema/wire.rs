//! The stored form of every value: little-endian 32-bit words, field by field.
//!
//! A struct starts with its number of fields. Fields are only ever appended, and those that older bytes lack take
//! their defaults.

use crate::math::{
    Angle, Coord, Dir, Dt, HalfLife, Point, Quat, Ratio, Real, Rigid, Seconds, Turn, TurnRange, TurnRate, Vec2, Vec3,
    YawPitch,
};
use crate::query::{Answer, Layers, Surface};
use crate::rig::Features;

/// A value with a stored form.
pub trait Wire: Sized {
    /// Reads one. Words that make no sense give some value and mark the reader as failed.
    fn read(words: &mut Words<'_>) -> Self;

    /// Reads one into a value that is at its default.
    fn fill(&mut self, words: &mut Words<'_>) {
        *self = Self::read(words);
    }

    /// Writes it.
    fn write(&self, sink: &mut dyn Sink);
}

/// Reads words from bytes of any alignment.
#[derive(Clone, Copy, Debug)]
pub struct Words<'a> {
    all: &'a [[u8; 4]],
    /// How many have been read. Past the end, the reader has failed.
    next: usize,
    /// The kinds of stage that can be read.
    features: Option<&'a Features>,
    unlinked: Option<&'static str>,
}

impl<'a> Words<'a> {
    /// Over the whole words of `bytes`. It can read every kind of stage, and so links them all.
    pub const fn new(bytes: &'a [u8]) -> Self {
        Self::over(bytes.as_chunks().0, Some(&Features::ALL))
    }

    pub(crate) const fn over(all: &'a [[u8; 4]], features: Option<&'a Features>) -> Self {
        Self { all, next: 0, features, unlinked: None }
    }

    pub(crate) fn features(&self) -> Option<&'a Features> {
        self.features
    }

    /// Marks the reader as failed, for lack of the feature of this name.
    pub(crate) fn lack(&mut self, feature: &'static str) {
        self.unlinked = self.unlinked.or(Some(feature));
        self.fail(());
    }

    /// The first feature that it has lacked.
    pub(crate) fn unlinked(&self) -> Option<&'static str> {
        self.unlinked
    }

    /// The next word. Past the end it is 0, and the reader has failed.
    #[inline]
    pub fn word(&mut self) -> u32 {
        let word = self.all.get(self.next).map_or(0, |word| u32::from_le_bytes(*word));
        self.next = self.next.wrapping_add(1);
        word
    }

    /// The next value.
    #[inline(always)]
    pub fn read<T: Wire>(&mut self) -> T {
        T::read(self)
    }

    /// A struct's number of fields, of which this build knows `known`.
    pub fn field_count(&mut self, known: u32) -> u32 {
        let count = self.word();
        if count > known { self.fail(0) } else { count }
    }

    /// The fields of a struct, likewise.
    #[inline]
    pub(crate) fn fields(&mut self, known: u32) -> FieldReader<'_, 'a> {
        FieldReader { count: self.field_count(known), seen: 0, words: self }
    }

    /// Marks the reader as failed, and hands `stand_in` back.
    #[inline]
    pub fn fail<T>(&mut self, stand_in: T) -> T {
        self.next = self.all.len() + 1;
        stand_in
    }

    /// Whether anything read so far was missing or made no sense.
    pub const fn failed(&self) -> bool {
        self.next > self.all.len()
    }

    /// How many words are left.
    pub const fn remaining(&self) -> usize {
        self.all.len().saturating_sub(self.next)
    }
}

/// Counts off the fields that a struct was stored with.
pub(crate) struct FieldReader<'a, 'b> {
    pub words: &'a mut Words<'b>,
    count: u32,
    seen: u32,
}

impl FieldReader<'_, '_> {
    /// Replaces `field` with the next one, if that was stored.
    pub fn read_into<T: Wire>(&mut self, field: &mut T) {
        if self.has_next() {
            *field = self.words.read();
        }
    }

    /// The next field, if it was stored.
    pub fn next<T: Wire>(&mut self) -> Option<T> {
        self.has_next().then(|| self.words.read())
    }

    #[inline(always)]
    pub fn has_next(&mut self) -> bool {
        self.seen += 1;
        self.seen <= self.count
    }
}

/// One copy serves every field of a type, which saves flash.
#[inline(never)]
pub(crate) fn fill_field(value: &mut impl Wire, words: &mut Words<'_>) {
    value.fill(words);
}

/// Takes the words of a value.
pub trait Sink {
    /// The next word.
    fn word(&mut self, word: u32);

    /// The words up to the matching [`Self::leave`] are those of this field. Fields are named only with the feature
    /// `describe`.
    fn enter(&mut self, _field: &'static str) {}

    /// The field has ended.
    fn leave(&mut self) {}
}

/// One copy serves every field of a type, which saves flash.
#[inline(never)]
pub(crate) fn write_field(name: &'static str, value: &impl Wire, sink: &mut dyn Sink) {
    if cfg!(feature = "describe") {
        sink.enter(name);
    }
    value.write(sink);
    if cfg!(feature = "describe") {
        sink.leave();
    }
}

/// Writes words into lent bytes, and goes on counting when they are full.
#[derive(Debug)]
pub struct SliceSink<'a> {
    room: &'a mut [[u8; 4]],
    count: usize,
}

impl<'a> SliceSink<'a> {
    /// Into the whole words of `bytes`.
    pub const fn new(bytes: &'a mut [u8]) -> Self {
        Self { room: bytes.as_chunks_mut().0, count: 0 }
    }

    /// How many words it has been given.
    pub const fn count(&self) -> usize {
        self.count
    }

    /// What was written, unless it did not fit.
    pub fn written(self) -> Option<&'a mut [u8]> {
        self.room.get_mut(..self.count).map(<[_]>::as_flattened_mut)
    }
}

impl Sink for SliceSink<'_> {
    fn word(&mut self, word: u32) {
        if let Some(slot) = self.room.get_mut(self.count) {
            *slot = word.to_le_bytes();
        }
        self.count = self.count.saturating_add(1);
    }
}

/// How many words `write` gives.
pub fn word_count(write: impl FnOnce(&mut dyn Sink)) -> usize {
    let mut sink = SliceSink::new(&mut []);
    write(&mut sink);
    sink.count()
}

/// A 64-bit hash of words. Each step can be undone, so a change to any one word always changes it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hasher(pub u64);

impl Sink for Hasher {
    fn word(&mut self, word: u32) {
        self.0 = ((self.0 ^ u64::from(word)).wrapping_add(1)).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
    }
}

/// Stores a type as another that it converts to and from.
macro_rules! stored_as {
    ($($name:ty as $form:ty: $from:expr, $to:expr;)*) => {$(
        impl Wire for $name {
            fn read(words: &mut Words<'_>) -> Self {
                let from: fn($form) -> Self = $from;
                from(words.read())
            }

            fn write(&self, sink: &mut dyn Sink) {
                let to: fn(Self) -> $form = $to;
                to(*self).write(sink);
            }
        }
    )*};
}

/// Stores fixed-point types as their raw integers.
macro_rules! stored_as_bits {
    ($($form:ty: $($name:ty),*;)*) => {
        stored_as!($($($name as $form: <$name>::from_bits, <$name>::to_bits;)*)*);
    };
}

pub(super) use stored_as;

stored_as! {
    i32 as u32: |word| word as i32, |value| value as u32;
    i16 as i32: |word| word as i16, i32::from;
    u16 as u32: |word| word as u16, u32::from;
    u8 as u32: |word| word as u8, u32::from;
    bool as u32: |word| word != 0, u32::from;
    i64 as u64: |bits| bits as i64, |value| value as u64;
    Layers as u32: Layers, |layers| layers.0;
    Vec2 as (Ratio, Ratio): |(x, y)| Vec2::new(x, y), |it| (it.x, it.y);
    Rigid as (Point, Quat): |(position, rotation)| Rigid { position, rotation }, |it| (it.position, it.rotation);
    TurnRange as (Turn, Turn): |(least, most)| TurnRange { least, most }, |it| (it.least, it.most);
    Surface as (Layers, u32): |(layers, id)| Surface { layers, id }, |it| (it.layers, it.id);
}

stored_as_bits! {
    u32: Angle;
    i32: Real, Ratio, Dt, TurnRate, HalfLife;
    i64: Coord, Turn, Seconds;
    [i32; 3]: Vec3, Dir;
    [i32; 4]: Quat;
    [i64; 3]: Point;
}

impl Wire for u32 {
    fn read(words: &mut Words<'_>) -> Self {
        words.word()
    }

    fn write(&self, sink: &mut dyn Sink) {
        sink.word(*self);
    }
}

impl Wire for u64 {
    fn read(words: &mut Words<'_>) -> Self {
        u64::from(words.word()) | u64::from(words.word()) << 32
    }

    fn write(&self, sink: &mut dyn Sink) {
        sink.word(*self as u32);
        sink.word((*self >> 32) as u32);
    }
}

/// Stored as a struct with no fields, so that a stage with no state can gain some.
impl Wire for () {
    fn read(words: &mut Words<'_>) {
        words.field_count(0);
    }

    fn write(&self, sink: &mut dyn Sink) {
        sink.word(0);
    }
}

impl<A: Wire, B: Wire> Wire for (A, B) {
    fn read(words: &mut Words<'_>) -> Self {
        (words.read(), words.read())
    }

    fn write(&self, sink: &mut dyn Sink) {
        self.0.write(sink);
        self.1.write(sink);
    }
}

impl<T: Wire> Wire for YawPitch<T> {
    fn read(words: &mut Words<'_>) -> Self {
        Self::new(words.read(), words.read())
    }

    fn write(&self, sink: &mut dyn Sink) {
        self.yaw.write(sink);
        self.pitch.write(sink);
    }
}

impl<T: Wire, const N: usize> Wire for [T; N] {
    fn read(words: &mut Words<'_>) -> Self {
        core::array::from_fn(|_| words.read())
    }

    fn write(&self, sink: &mut dyn Sink) {
        self.iter().for_each(|item| item.write(sink));
    }
}

impl<T: Wire> Wire for Option<T> {
    fn read(words: &mut Words<'_>) -> Self {
        words.read::<bool>().then(|| words.read())
    }

    fn write(&self, sink: &mut dyn Sink) {
        self.is_some().write(sink);
        self.iter().for_each(|item| item.write(sink));
    }
}

impl<T: Wire, const N: usize> Wire for heapless::Vec<T, N> {
    fn read(words: &mut Words<'_>) -> Self {
        let mut list = Self::new();
        Wire::fill(&mut list, words);
        list
    }

    fn fill(&mut self, words: &mut Words<'_>) {
        for _ in 0..words.word() {
            if self.push(words.read()).is_err() || words.failed() {
                return words.fail(());
            }
        }
    }

    fn write(&self, sink: &mut dyn Sink) {
        sink.word(self.len() as u32);
        self.iter().for_each(|item| item.write(sink));
    }
}

impl Wire for Answer {
    fn read(words: &mut Words<'_>) -> Self {
        match words.word() {
            0 => Self::Clear,
            1 => Self::Hit { fraction: words.read(), normal: words.read(), surface: words.read() },
            2 => Self::Inside { depth: words.read(), way_out: words.read(), surface: words.read() },
            3 => Self::Invalid,
            _ => words.fail(Self::Invalid),
        }
    }

    fn write(&self, sink: &mut dyn Sink) {
        match *self {
            Self::Clear => sink.word(0),
            Self::Hit { fraction, normal, surface } => ((1u32, fraction), (normal, surface)).write(sink),
            Self::Inside { way_out, depth, surface } => ((2u32, depth), (way_out, surface)).write(sink),
            Self::Invalid => sink.word(3),
        }
    }
}
