//! Ticks at a fixed rate, from frames at any.

use wasm_bindgen::prelude::*;

use crate::{Result, write};

/// Turns the time that frames take into a number of ticks to run, and a place between the last two to draw.
#[wasm_bindgen]
pub struct Clock(dollygrip::Clock);

#[wasm_bindgen]
impl Clock {
    /// At 4 to 10,000 ticks a second. The first frame always has a tick.
    #[wasm_bindgen(constructor)]
    pub fn new(hz: f64) -> Result<Clock> {
        Ok(Self(dollygrip::Clock::new(hz)?))
    }

    /// The seconds in a tick.
    #[wasm_bindgen(getter)]
    pub fn step(&self) -> f64 {
        self.0.step()
    }

    /// Adds the seconds that a frame took.
    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn advance(&mut self, dt: f64) -> Result<JsValue> {
        let dollygrip::Frame { ticks, alpha, dropped, .. } = self.0.advance(dt)?;
        Ok(write::object(&[("ticks", ticks.into()), ("alpha", alpha.into()), ("dropped", dropped.into())]))
    }
}
