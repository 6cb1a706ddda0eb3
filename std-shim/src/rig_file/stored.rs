//! Finds the parts of a setting in its stored bytes.

use dollygrip_core::internal::{Field, Kind, Record, Setting, Sink, Type, Wire, Words};
use dollygrip_core::rig::{Contents, Label, List};

use crate::words::written;

pub(super) fn of(value: &impl Wire) -> Vec<u8> {
    written(|sink| value.write(sink))
}

/// The first word, and what follows it.
pub(super) fn head(bytes: &[u8]) -> (u32, &[u8]) {
    bytes.split_first_chunk().map_or((0, &[]), |(word, rest)| (u32::from_le_bytes(*word), rest))
}

/// The value of an optional setting, if it has one.
pub(super) fn present(bytes: &[u8]) -> Option<&[u8]> {
    Some(head(bytes)).filter(|(flag, _)| *flag != 0).map(|(_, rest)| rest)
}

pub(super) fn kind<'a>(kinds: &'static [Kind], bytes: &'a [u8]) -> Option<(&'static Kind, &'a [u8])> {
    let (tag, rest) = head(bytes);
    kinds.iter().find(|kind| kind.tag == tag).map(|kind| (kind, rest))
}

pub(super) fn record(shape: &Type) -> Option<&'static Record> {
    if let Type::Record(record) = shape { Some(record) } else { None }
}

/// Copies a value as this build would write it. What an earlier release's bytes lack takes its default.
pub(super) fn complete(shape: &Type, words: &mut Words<'_>, sink: &mut dyn Sink) {
    let mut copy = || {
        let word = words.word();
        sink.word(word);
        word
    };
    match *shape {
        Type::Optional(inner) => {
            if copy() != 0 {
                complete(inner, words, sink);
            }
        }
        Type::Kinds(kinds) => {
            let tag = copy();
            kinds.iter().filter(|kind| kind.tag == tag).for_each(|kind| complete(kind.shape, words, sink));
        }
        Type::Record(record) => {
            let (stored, later) = record.fields.split_at(record.fields.len().min(words.word() as usize));
            sink.word(record.fields.len() as u32);
            stored.iter().for_each(|field| complete(field.shape, words, sink));
            later.iter().for_each(|field| (field.default)(sink));
        }
        _ => (0..length(shape, &[0; 8]) / 4).for_each(|_| _ = copy()),
    }
}

/// Each field with its bytes. They were written by this build, so every field is there.
pub(super) fn fields<'a>(record: &Record, bytes: &'a [u8]) -> Vec<(&'static Field, &'a [u8])> {
    let mut rest = head(bytes).1;
    Vec::from_iter(record.fields.iter().map(|field| {
        let own;
        (own, rest) = rest.split_at(length(field.shape, rest).min(rest.len()));
        (field, own)
    }))
}

/// In bytes, of the value that `bytes` starts with.
fn length(shape: &Type, bytes: &[u8]) -> usize {
    match *shape {
        Type::Number(number) => {
            let mut words = Words::new(bytes);
            number.read(&mut words);
            bytes.len() - 4 * words.remaining()
        }
        Type::Array(number, count) => length(&Type::Number(number), bytes) * usize::from(count),
        Type::Label => of(&Label::NONE).len(),
        Type::List(_) => of(&List::<()>::EMPTY).len(),
        Type::Optional(inner) => 4 + present(bytes).map_or(0, |rest| length(inner, rest)),
        Type::Record(record) => 4 + fields(record, bytes).iter().map(|(_, own)| own.len()).sum::<usize>(),
        Type::Kinds(kinds) => 4 + kind(kinds, bytes).map_or(0, |(kind, rest)| length(kind.shape, rest)),
        _ => 4,
    }
}

/// The names in one of a rig's tables.
pub(super) fn names<'a>(rig: &dollygrip_core::Rig<'a>, table: &str) -> Vec<&'a str> {
    let contents = of(rig.contents());
    let tables = record(&Contents::TYPE).map(|record| fields(record, &contents)).unwrap_or_default();
    let found = tables.iter().find(|(field, _)| field.name == table);
    let list = found.map_or(List::<()>::EMPTY, |(_, bytes)| Words::new(bytes).read());
    (0..list.len()).filter_map(|index| rig.text(rig.item_words(list, index).read::<(u32, Label)>().1)).collect()
}
