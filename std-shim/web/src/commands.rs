//! One-off changes. Each takes effect with the next tick, in the order given.

use dollygrip::rig_file::parse_commands_for;
use wasm_bindgen::prelude::*;

use crate::camera::Camera;
use crate::{Result, read};

#[wasm_bindgen]
impl Camera {
    /// Queues any of the rig reference's commands for the next tick, as text: `"shake blow strength=2; zoom 3"`.
    /// If one is refused, none is queued.
    pub fn command(&mut self, #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue) -> Result<()> {
        let commands = parse_commands_for(&read::text("a command", text)?, self.inner.rig())?;
        Ok(commands.into_iter().try_for_each(|command| self.inner.command(command))?)
    }

    /// Cuts to what a new camera would show, as after a respawn.
    pub fn snap(&mut self) {
        self.inner.snap();
    }

    /// Asks for one of the rig's cameras, until it is released or finishes, or for so many seconds.
    pub fn request(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] camera: &JsValue,
        seconds: Option<f64>,
    ) -> Result<()> {
        let camera = read::text("a camera's name", camera)?;
        Ok(match seconds {
            Some(seconds) => self.inner.request_for(&*camera, seconds),
            None => self.inner.request(&*camera),
        }?)
    }

    /// Withdraws a request.
    pub fn release(&mut self, #[wasm_bindgen(unchecked_param_type = "string")] camera: &JsValue) -> Result<()> {
        Ok(self.inner.release(&*read::text("a camera's name", camera)?)?)
    }

    /// Has `lock_on` cameras frame the input's target of this name. With none, they let go.
    pub fn lock(&mut self, #[wasm_bindgen(unchecked_optional_param_type = "string")] target: &JsValue) -> Result<()> {
        match read::given(target) {
            Some(target) => self.inner.lock(&*read::text("a target's name", target)?),
            None => self.inner.unlock(),
        }
        Ok(())
    }

    /// Points the cameras that the player steers along `direction`, at once.
    #[wasm_bindgen(js_name = setLook)]
    pub fn set_look(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Vector3Like")] direction: &JsValue,
    ) -> Result<()> {
        Ok(self.inner.set_look(read::vector("direction", direction)?)?)
    }

    /// The hero has gone through a portal that takes `from` to `to`, and turns by `rotation`. The camera is carried
    /// along, and cuts only if that leaves it in a wall or behind one.
    pub fn warp(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Vector3Like")] from: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Vector3Like")] to: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "QuaternionLike")] rotation: &JsValue,
    ) -> Result<()> {
        let (from, to) = (read::vector("from", from)?, read::vector("to", to)?);
        Ok(self.inner.warp(from, to, read::rotation("rotation", rotation)?)?)
    }

    /// The game has added `offset` to every position in its world. Nothing changes on screen.
    #[wasm_bindgen(js_name = shiftOrigin)]
    pub fn shift_origin(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Vector3Like")] offset: &JsValue,
    ) -> Result<()> {
        Ok(self.inner.shift_origin(read::vector("offset", offset)?)?)
    }
}
