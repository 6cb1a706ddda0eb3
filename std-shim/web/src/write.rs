//! Rust values to plain JavaScript ones.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::{JsValue, UnwrapThrowExt};

pub fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = JsValue::from(Object::new());
    for (key, value) in fields {
        Reflect::set(&object, &(*key).into(), value).unwrap_throw();
    }
    object
}

pub fn list(items: impl IntoIterator<Item = JsValue>) -> JsValue {
    items.into_iter().collect::<Array>().into()
}

pub fn vector<const N: usize>(parts: [f64; N]) -> JsValue {
    list(parts.map(JsValue::from))
}
