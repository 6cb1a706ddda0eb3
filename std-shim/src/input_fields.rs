//! Float conversion for the input fields that the core declares with a range and a unit.

use dollygrip_core::input::Reading;
use dollygrip_core::internal::{INPUT_FIELDS, InputField, PerInputField};

use crate::convert::{checked, coord, float};
use crate::{Error, Space};

/// A float for each of [`INPUT_FIELDS`]. `None` leaves the field at its default.
pub type InputValues = PerInputField<Option<f64>>;

/// The least and the most that a field may be, in its unit.
pub fn input_bounds(field: &InputField) -> [f64; 2] {
    // Rounding to six decimals gives back the bound as it was declared: fixed point cannot hold 0.1.
    [field.range.min, field.range.max].map(|bound| libm::round(float(bound) * 1e6) / 1e6)
}

/// The same input with all of these fields replaced.
#[cfg(feature = "std")]
pub fn with_input_values(mut input: crate::Input<'_>, values: InputValues) -> crate::Input<'_> {
    input.values = values;
    input
}

/// Checks each value that is given, and sets its field. Lengths are in the units of `space`.
pub(crate) fn set_fields(reading: &mut Reading, values: InputValues, space: &Space) -> Result<(), Error> {
    for (field, value) in INPUT_FIELDS.iter().zip(values.to_array()) {
        let Some(value) = value else { continue };
        let is_length = field.range.unit == "m" || field.range.unit.starts_with("m/");
        let scale = if is_length { space.metres } else { 1.0 };
        let value = checked(field.name, value, input_bounds(field).map(|bound| bound / scale))?;
        (field.set)(reading, coord(value * scale));
    }
    Ok(())
}
