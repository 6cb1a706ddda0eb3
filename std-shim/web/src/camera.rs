//! Ticks, samples, snapshots and recordings.

use dollygrip::recording::Recorder;
use wasm_bindgen::prelude::*;

use crate::input::with_input;
use crate::level::Level;
use crate::rig::Rig;
use crate::{Result, read, view};

/// One view's camera. It works in metres, with Y up and right-handed axes, as three.js and glTF do.
#[wasm_bindgen]
pub struct Camera {
    pub(crate) inner: dollygrip::Camera,
    recorder: Option<Recorder<Vec<u8>>>,
}

#[wasm_bindgen]
impl Camera {
    /// It has no view until its first `update`.
    #[wasm_bindgen(constructor)]
    pub fn new(rig: &Rig) -> Self {
        Self { inner: dollygrip::Camera::new(rig.0.clone()), recorder: None }
    }

    /// Runs one tick of `dt` seconds. Beyond 0.25 s, the rest is dropped. Bad input throws, and changes nothing.
    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn update(
        &mut self,
        dt: f64,
        #[wasm_bindgen(unchecked_param_type = "Input")] input: &JsValue,
        level: &Level,
    ) -> Result<JsValue> {
        let view = with_input(input, |input| {
            Ok(level.with(|world| match &mut self.recorder {
                Some(recorder) => recorder.update(&mut self.inner, dt, input, world),
                None => self.inner.update(dt, input, world),
            })?)
        })?;
        Ok(view::to_object(&view, self.inner.rig()))
    }

    /// Adds degrees of mouse movement, right and up. `sample` shows it at once, and the next tick takes it.
    #[wasm_bindgen(js_name = addMouse)]
    pub fn add_mouse(&mut self, #[wasm_bindgen(unchecked_param_type = "Vector2Like")] degrees: &JsValue) -> Result<()> {
        Ok(self.inner.add_mouse(read::vector("mouse", degrees)?)?)
    }

    /// The view at `alpha` of the way through the last tick, for drawing. It changes nothing and never spans a cut.
    /// Place the level's moving meshes where this frame draws them, and the view keeps clear of them there.
    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn sample(&self, alpha: f64, level: &Level) -> Result<JsValue> {
        if !self.inner.has_ticked() {
            return Err(JsError::new("there is no view to sample before the first update"));
        }
        let view = level.with(|world| self.inner.sample_as_drawn(alpha, world))?;
        Ok(view::to_object(&view, self.inner.rig()))
    }

    /// Takes another rig. The next tick starts a blend to what it shows.
    #[wasm_bindgen(js_name = setRig)]
    pub fn set_rig(&mut self, rig: &Rig) {
        self.inner.set_rig(rig.0.clone());
    }

    /// A hash of the state after the last tick. It is the same in every browser, and in Rust and C on every CPU.
    #[wasm_bindgen(js_name = stateHash)]
    pub fn state_hash(&self) -> u64 {
        self.inner.state_hash()
    }

    /// The state after the last tick. It leaves out the rig, and commands and mouse movement that no tick has taken.
    #[wasm_bindgen(unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn snapshot(&self) -> Vec<u8> {
        self.inner.snapshot()
    }

    /// Goes back to a snapshot. Bytes that are refused change nothing.
    pub fn restore(&mut self, #[wasm_bindgen(unchecked_param_type = "Bytes")] snapshot: &JsValue) -> Result<()> {
        Ok(self.inner.restore(&read::bytes("a snapshot", snapshot)?)?)
    }

    /// Records every tick from now on, in memory.
    #[wasm_bindgen(js_name = startRecording)]
    pub fn start_recording(&mut self) -> Result<()> {
        if self.recorder.is_some() {
            return Err(JsError::new("the camera is already recording"));
        }
        self.recorder = Some(Recorder::start(&self.inner, Vec::new()));
        Ok(())
    }

    /// Ends the recording, and gives the bytes of a `.dgp` file for `dollygrip replay`.
    #[wasm_bindgen(js_name = stopRecording, unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn stop_recording(&mut self) -> Result<Vec<u8>> {
        Ok(self.recorder.take().ok_or_else(|| JsError::new("the camera is not recording"))?.finish()?)
    }

    /// Whether it is recording.
    #[wasm_bindgen(getter, js_name = isRecording)]
    pub fn is_recording(&self) -> bool {
        self.recorder.is_some()
    }
}
