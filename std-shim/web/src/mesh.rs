//! Baking triangles.

use std::rc::Rc;

use dollygrip::collision::{self, OwnedMesh};
use dollygrip::{Layers, Surface};
use wasm_bindgen::prelude::*;

use crate::{Result, read};

/// What the camera does about a surface. Each is one bit, so `|` joins them, and a rig may give other bits a meaning.
#[wasm_bindgen]
pub enum Layer {
    /// Walls and floors: the camera keeps out of them and looks round them.
    Solid = 1,
    /// Poles and railings: the eye never enters one, but the boom passes through.
    Thin = 2,
    /// Characters: they never move the camera.
    Character = 4,
}

const _: () = assert!(
    Layer::Solid as u32 == Layers::SOLID.0
        && Layer::Thin as u32 == Layers::THIN.0
        && Layer::Character as u32 == Layers::CHARACTER.0
);

/// Collects triangles and bakes them. Winding, shared corners and triangles with no area do not matter.
#[wasm_bindgen]
#[derive(Default)]
pub struct MeshBuilder(collision::MeshBuilder);

#[wasm_bindgen]
impl MeshBuilder {
    /// With no triangles.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds triangles, up to the first that is refused. `corners` has nine numbers for each: x, y and z of each corner,
    /// in metres. The surface is solid, with the id 0, unless `surface` says otherwise.
    pub fn add(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "readonly number[] | Float32Array | Float64Array")] corners: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Partial<Surface>")] surface: &JsValue,
    ) -> Result<()> {
        let numbers = read::numbers("corners", corners)?;
        if !numbers.len().is_multiple_of(9) {
            return Err(JsError::new(&format!("corners has {} numbers, and a triangle takes 9", numbers.len())));
        }
        let triangles = numbers.as_chunks::<3>().0.as_chunks::<3>().0;
        Ok(self.0.add_all(triangles.iter().copied(), read_surface(surface)?)?)
    }

    /// Bakes everything added so far.
    pub fn bake(&self) -> Result<BakedMesh> {
        Ok(BakedMesh(self.0.bake()?.into()))
    }
}

fn read_surface(value: &JsValue) -> Result<Surface> {
    let mut surface = Surface { layers: Layers::SOLID, id: 0 };
    let Some(value) = read::given(value) else { return Ok(surface) };
    for (key, value) in read::fields("a surface", value)? {
        match key.as_str() {
            "layers" => surface.layers = Layers(read::whole("layers", &value, u32::MAX)?),
            "id" => surface.id = read::whole("a surface's id", &value, u32::MAX)?,
            _ => return Err(read::unknown_field("a surface", &key)),
        }
    }
    Ok(surface)
}

/// Triangles that are ready for a `Level`.
#[wasm_bindgen]
pub struct BakedMesh(pub(crate) Rc<OwnedMesh>);

#[wasm_bindgen]
impl BakedMesh {
    /// From baked bytes, as `dollygrip bake` or `bytes` gives them.
    #[wasm_bindgen(js_name = fromBytes)]
    pub fn from_bytes(#[wasm_bindgen(unchecked_param_type = "Bytes")] bytes: &JsValue) -> Result<BakedMesh> {
        Ok(Self(OwnedMesh::from_bytes(read::bytes("a baked mesh", bytes)?)?.into()))
    }

    /// The baked bytes.
    #[wasm_bindgen(unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn bytes(&self) -> Vec<u8> {
        self.0.bytes().into()
    }

    /// How many triangles it has. Baking drops those with no area.
    #[wasm_bindgen(getter, js_name = triangleCount)]
    pub fn triangle_count(&self) -> usize {
        self.0.mesh().triangle_count()
    }
}
