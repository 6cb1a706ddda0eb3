//! Decimal text to stored numbers and back, with no float in between.

use dollygrip_core::internal::{Number, Words};
use dollygrip_core::math::Coord;
use dollygrip_core::rig::Range;

use crate::words::written;

pub(super) fn is_whole(number: Number) -> bool {
    matches!(number, Number::Integer | Number::Count)
}

/// What the type stores without saturating, in the designer's unit. In 32.32 bits, since a count outgrows a `Coord`.
fn storable(number: Number) -> (i128, i128) {
    let (min, max): (i64, i64) = match number {
        Number::Real => (-32_767, 32_767),
        Number::Ratio => (-2, 2),
        Number::TurnRate => (-32_767 * 360, 32_767 * 360),
        Number::HalfLife => (0, 65_536),
        Number::Count => (0, u32::MAX.into()),
        Number::Integer => (i32::MIN.into(), i32::MAX.into()),
        _ => (-i64::from(i32::MAX), i32::MAX.into()),
    };
    (i128::from(min) << 32, i128::from(max) << 32)
}

fn bounds(number: Number, range: Option<&Range>) -> (i128, i128) {
    let (min, max) = storable(number);
    range.map_or((min, max), |range| (min.max(range.min.to_bits().into()), max.min(range.max.to_bits().into())))
}

/// Such as `1 to 170 degrees`.
pub(super) fn allowed(number: Number, range: Option<&Range>) -> String {
    let show =
        |bits: i128| i64::try_from(bits).map_or((bits >> 32).to_string(), |bits| Coord::from_bits(bits).0.to_string());
    let (min, max) = bounds(number, range);
    format!("{} to {} {}", show(min), show(max), range.map_or("", |range| range.unit)).trim_end().into()
}

/// The stored words of `text`, or the end of a sentence that says why it has none.
pub(super) fn encode(number: Number, range: Option<&Range>, text: &str) -> Result<Vec<u8>, String> {
    if text.contains(['n', 'N']) {
        return Err(format!("must be a finite number, but is {text}"));
    }
    let (min, max) = bounds(number, range);
    let whole = text.parse::<i64>().ok().map(|whole| i128::from(whole) << 32);
    let bits = whole
        .or_else(|| text.parse().ok().map(|fixed| Coord(fixed).to_bits().into()))
        .filter(|bits| (min..=max).contains(bits))
        .ok_or_else(|| format!("must be from {}, but is {text}", allowed(number, range)))?;
    if !is_whole(number) {
        return Ok(written(|sink| number.write(Coord::from_bits(bits as i64), sink)));
    }
    if bits as u32 != 0 {
        return Err(format!("must be a whole number, but is {text}"));
    }
    Ok(((bits >> 32) as u32).to_le_bytes().into())
}

/// The shortest decimal that is stored as `bytes`.
pub(super) fn decode(number: Number, bytes: &[u8]) -> String {
    let value = number.read(&mut Words::new(bytes)).0;
    (0..10)
        .map(|places| format!("{value:.places$}"))
        .find(|text| encode(number, None, text).is_ok_and(|again| again == bytes))
        .unwrap_or_else(|| value.to_string())
}
