//! Baked meshes at their poses, as the camera's world.

use std::rc::Rc;

use dollygrip::collision::{Group, OwnedMesh, Placed};
use dollygrip::core::math::{Coord, Dir, Real, Rigid, Vec3};
use dollygrip::core::query::Answer;
use dollygrip::{Layers, Space, Surface, World};
use wasm_bindgen::prelude::*;

use crate::mesh::BakedMesh;
use crate::{Result, read, write};

/// The longest query and the largest radius that a mesh answers, in metres.
const LONGEST: f64 = 1024.0;
/// 1 as a `Coord`.
const ONE: f64 = (1u64 << 32) as f64;

struct Part {
    handle: u32,
    mesh: Rc<OwnedMesh>,
    pose: Rigid,
}

/// What the camera keeps out of: any number of baked meshes, each of which can move and turn.
#[wasm_bindgen]
#[derive(Default)]
pub struct Level {
    parts: Vec<Part>,
    last_handle: u32,
}

#[wasm_bindgen]
impl Level {
    /// Open space.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a mesh with its origin at the world's, and gives a handle for `place` and `remove`.
    pub fn add(&mut self, mesh: &BakedMesh) -> u32 {
        self.last_handle += 1;
        self.parts.push(Part { handle: self.last_handle, mesh: mesh.0.clone(), pose: Rigid::IDENTITY });
        self.last_handle
    }

    /// Puts a mesh's origin at `position`, and turns the mesh about it.
    pub fn place(
        &mut self,
        handle: u32,
        #[wasm_bindgen(unchecked_param_type = "Vector3Like")] position: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "QuaternionLike")] rotation: &JsValue,
    ) -> Result<()> {
        let index = self.index_of(handle)?;
        self.parts[index].pose =
            Space::GLTF.pose(read::vector("position", position)?, read::rotation("rotation", rotation)?)?;
        Ok(())
    }

    /// Takes a mesh out.
    pub fn remove(&mut self, handle: u32) -> Result<()> {
        self.parts.remove(self.index_of(handle)?);
        Ok(())
    }

    /// What a sphere first touches on its way from `from` to `from + delta`, if anything. With a `radius` of 0 it is a
    /// ray. It meets every layer, unless `layers` says which.
    #[wasm_bindgen(unchecked_return_type = "Contact | undefined")]
    pub fn sweep(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Vector3Like")] from: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Vector3Like")] delta: &JsValue,
        radius: f64,
        layers: Option<u32>,
    ) -> Result<JsValue> {
        let from = Space::GLTF.to_point(read::vector("from", from)?)?;
        let [x, y, z] = read::vector("delta", delta)?.map(|part| length("delta", part, -LONGEST));
        let (delta, radius) = (Vec3::new(x?, y?, z?), length("radius", radius, 0.0)?);
        match self.with(|world| world.sweep(from, delta, radius, layers.map_or(Layers::ALL, Layers))) {
            Answer::Clear => Ok(JsValue::UNDEFINED),
            Answer::Hit { fraction, normal, surface } => Ok(contact(float(fraction.to_number()), 0.0, normal, surface)),
            Answer::Inside { way_out, depth, surface } => Ok(contact(0.0, float(depth.into()), way_out, surface)),
            Answer::Invalid => Err(JsError::new("the level cannot answer a sweep of that size")),
        }
    }
}

impl Level {
    /// Lends the world as it stands.
    pub(crate) fn with<T>(&self, ask: impl FnOnce(&dyn World) -> T) -> T {
        ask(&Group(&Vec::from_iter(self.parts.iter().map(|part| Placed::new(part.mesh.mesh(), part.pose)))))
    }

    fn index_of(&self, handle: u32) -> Result<usize> {
        let index = self.parts.iter().position(|part| part.handle == handle);
        index.ok_or_else(|| JsError::new(&format!("the level has no mesh with the handle {handle}")))
    }
}

fn length(name: &str, metres: f64, least: f64) -> Result<Real> {
    match (least..=LONGEST).contains(&metres) {
        true => Ok(Coord::from_bits((metres * ONE) as i64).to_real()),
        false => Err(JsError::new(&format!("{name} is {metres:?}, and must be from {least:?} to {LONGEST:?}"))),
    }
}

fn float(number: Coord) -> f64 {
    number.to_bits() as f64 / ONE
}

fn contact(fraction: f64, depth: f64, normal: Dir, surface: Surface) -> JsValue {
    write::object(&[
        ("fraction", fraction.into()),
        ("depth", depth.into()),
        ("normal", write::vector([normal.x, normal.y, normal.z].map(|part| float(part.to_number())))),
        ("layers", surface.layers.0.into()),
        ("id", surface.id.into()),
    ])
}
