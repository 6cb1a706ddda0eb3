//! The classes of the npm package. Their comments become those of its TypeScript types.
//!
//! Inputs and views are plain JavaScript objects, which `types.d.ts` describes, so a frame leaves nothing to free.

mod camera;
mod clock;
mod commands;
mod input;
mod level;
mod mesh;
mod read;
mod rig;
mod view;
mod write;

use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// An error becomes an exception with the same message.
type Result<T> = std::result::Result<T, JsError>;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");
