//! JavaScript values to Rust's. An error names the value, since a script has no compiler to catch a wrong type.

use js_sys::{Array, ArrayBuffer, Float64Array, Object, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsError, JsValue};

use crate::Result;

fn expected(name: &str, wanted: &str) -> JsError {
    JsError::new(&format!("{name} must be {wanted}"))
}

/// For a key that an object should not have, as after a slip in typing.
pub fn unknown_field(name: &str, key: &str) -> JsError {
    JsError::new(&format!("{name} has no field named {key:?}"))
}

/// `None` for `undefined` and `null`.
pub fn given(value: &JsValue) -> Option<&JsValue> {
    (!value.is_null_or_undefined()).then_some(value)
}

pub fn number(name: &str, value: &JsValue) -> Result<f64> {
    value.as_f64().ok_or_else(|| expected(name, "a number"))
}

pub fn whole(name: &str, value: &JsValue, most: u32) -> Result<u32> {
    let fits = |number: &f64| f64::from(*number as u32) == *number && *number <= f64::from(most);
    let number = value.as_f64().filter(fits);
    number.map(|number| number as u32).ok_or_else(|| expected(name, &format!("a whole number from 0 to {most}")))
}

pub fn flag(name: &str, value: &JsValue) -> Result<bool> {
    value.as_bool().ok_or_else(|| expected(name, "true or false"))
}

pub fn text(name: &str, value: &JsValue) -> Result<String> {
    value.as_string().ok_or_else(|| expected(name, "a string"))
}

pub fn bytes(name: &str, value: &JsValue) -> Result<Vec<u8>> {
    match value.dyn_ref::<Uint8Array>() {
        Some(bytes) => Ok(bytes.to_vec()),
        None if value.is_instance_of::<ArrayBuffer>() => Ok(Uint8Array::new(value).to_vec()),
        None => Err(expected(name, "a Uint8Array or an ArrayBuffer")),
    }
}

fn is_array(value: &JsValue) -> bool {
    Array::is_array(value) || ArrayBuffer::is_view(value)
}

/// From an array or a typed array.
pub fn numbers(name: &str, value: &JsValue) -> Result<Vec<f64>> {
    is_array(value).then(|| Float64Array::new(value).to_vec()).ok_or_else(|| expected(name, "an array of numbers"))
}

/// From an array, or from an object with `x`, `y` and so on, as engines' vectors and quaternions are.
pub fn vector<const N: usize>(name: &str, value: &JsValue) -> Result<[f64; N]> {
    let axes = &["x", "y", "z", "w"][..N];
    let parts: Option<Vec<f64>> = match is_array(value) {
        true => Some(Float64Array::new(value).to_vec()),
        false => axes.iter().map(|axis| field(value, axis).as_f64()).collect(),
    };
    let wanted = || expected(name, &format!("[{0}] or {{ {0} }}", axes.join(", ")));
    parts.and_then(|parts| parts.try_into().ok()).ok_or_else(wanted)
}

/// A quaternion, or no turn if none is given.
pub fn rotation(name: &str, value: &JsValue) -> Result<[f64; 4]> {
    given(value).map_or(Ok([0.0, 0.0, 0.0, 1.0]), |value| vector(name, value))
}

pub fn list(name: &str, value: &JsValue) -> Result<Vec<JsValue>> {
    value.dyn_ref::<Array>().map(Array::to_vec).ok_or_else(|| expected(name, "an array"))
}

/// `undefined` if there is no such field, or no object.
pub fn field(object: &JsValue, key: &str) -> JsValue {
    Reflect::get(object, &key.into()).unwrap_or(JsValue::UNDEFINED)
}

/// An object's own fields, less those that are `undefined` or `null`.
pub fn fields(name: &str, value: &JsValue) -> Result<Vec<(String, JsValue)>> {
    if !value.is_object() || is_array(value) {
        return Err(expected(name, "an object"));
    }
    let keys = Object::keys(value.unchecked_ref::<Object>()).to_vec().into_iter().filter_map(|key| key.as_string());
    Ok(keys.filter_map(|key| given(&field(value, &key)).cloned().map(|value| (key, value))).collect())
}
