//! Rigs, from presets, text or bytes.

use wasm_bindgen::prelude::*;

use crate::{Result, read};

type Preset = (&'static str, fn() -> dollygrip::Rig);

const PRESETS: [Preset; 8] = [
    ("third_person", dollygrip::Rig::third_person),
    ("shoulder", dollygrip::Rig::shoulder),
    ("arena", dollygrip::Rig::arena),
    ("squad", dollygrip::Rig::squad),
    ("vehicle", dollygrip::Rig::vehicle),
    ("side_scroller", dollygrip::Rig::side_scroller),
    ("top_down", dollygrip::Rig::top_down),
    ("coop", dollygrip::Rig::coop),
];

/// Cameras, zones and blend rules. One rig serves any number of `Camera`s.
#[wasm_bindgen]
pub struct Rig(pub(crate) dollygrip::Rig);

#[wasm_bindgen]
impl Rig {
    /// One of the built-in rigs.
    pub fn preset(#[wasm_bindgen(unchecked_param_type = "Preset")] name: &JsValue) -> Result<Rig> {
        let name = read::text("a preset's name", name)?;
        let (_, make) = PRESETS.iter().find(|preset| preset.0 == name).ok_or_else(|| {
            let names = PRESETS.map(|preset| preset.0).join(", ");
            JsError::new(&format!("there is no preset named {name:?}; the presets are {names}"))
        })?;
        Ok(Self(make()))
    }

    /// From the text of a rig file. An error names the line and the setting.
    #[wasm_bindgen(js_name = fromToml)]
    pub fn from_toml(#[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue) -> Result<Rig> {
        Ok(Self(dollygrip::Rig::from_toml(&read::text("a rig's text", text)?)?))
    }

    /// From baked bytes, as `dollygrip bake` or `bytes` gives them.
    #[wasm_bindgen(js_name = fromBytes)]
    pub fn from_bytes(#[wasm_bindgen(unchecked_param_type = "Bytes")] bytes: &JsValue) -> Result<Rig> {
        Ok(Self(dollygrip::Rig::from_bytes(&read::bytes("a baked rig", bytes)?)?))
    }

    /// The baked bytes.
    #[wasm_bindgen(unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn bytes(&self) -> Vec<u8> {
        self.0.bytes().into()
    }
}
