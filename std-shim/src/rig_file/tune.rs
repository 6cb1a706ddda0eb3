//! Sets one number of a setting by its name.

use dollygrip_core::internal::{Setting, Type, Words};

use super::encode::{Encoder, Slot};
use super::error::{Result, RigFileError};
use super::tree::{Data, Node};
use super::{layout, spelling, stored};

/// `value` with one number or flag changed. `field` is its name, or a dotted path such as `behaviour.distance`.
///
/// The number is in the unit of a rig file, and must be in the field's range. A flag takes 0 or 1. Rules
/// between fields need a rig, and are not checked here.
pub fn with_number<T: Setting>(value: T, field: &str, number: f64) -> Result<T> {
    let (shape, bytes) = (T::TYPE, stored::of(&value));
    let slot = Slot { default: Some(&bytes), ..Slot::new("", &shape) };
    // Deeper than any setting nests, so the rest is refused as an unknown name.
    let keys = Vec::from_iter(field.splitn(16, '.'));
    let set = |data| {
        let table = |inner, key: &&str| Node { data: Data::Table(vec![((*key).into(), inner)]), line: None };
        Encoder::default().value(slot, &keys.iter().rfold(Node { data, line: None }, table))
    };
    let pieces = set(Data::Number(number.to_string())).or_else(|error| {
        let is_flag = is_flag(&shape, &bytes, &keys);
        match number {
            0.0 | 1.0 if is_flag => set(Data::Flag(number == 1.0)),
            _ if is_flag => Err(RigFileError::new(None, field, format!("must be 0 or 1, but is {number}"))),
            _ => Err(error),
        }
    })?;
    let bytes = layout::alone(&pieces).ok_or_else(|| RigFileError::new(None, field, "is a list, not a number"))?;
    Ok(Words::new(&bytes).read())
}

fn is_flag(shape: &Type, bytes: &[u8], keys: &[&str]) -> bool {
    match (*shape, keys) {
        (Type::Flag, []) => true,
        (Type::Optional(inner), _) => is_flag(inner, stored::head(bytes).1, keys),
        (Type::Kinds(kinds), _) => {
            stored::kind(kinds, bytes).is_some_and(|(kind, rest)| is_flag(kind.shape, rest, keys))
        }
        (Type::Record(record), [key, rest @ ..]) => stored::fields(record, bytes)
            .iter()
            .any(|(field, own)| spelling::same(key, field.name) && is_flag(field.shape, own, rest)),
        _ => false,
    }
}
