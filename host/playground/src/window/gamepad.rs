//! Gamepads, which stand in for keys and add to the sticks.

use eframe::egui::Key;
use gilrs::{Axis, Button, EventType, Gilrs};
use glam::DVec2;

use crate::Controls;

const BUTTONS: [(Button, Key); 9] = [
    (Button::South, Key::Space),
    (Button::West, Key::E),
    (Button::North, Key::T),
    (Button::East, Key::X),
    (Button::LeftTrigger, Key::R),
    (Button::RightThumb, Key::L),
    (Button::DPadUp, Key::N),
    (Button::DPadDown, Key::K),
    (Button::Start, Key::P),
];

/// Every pad that is plugged in. Where the system offers none, the keyboard still works.
pub struct Gamepad(Option<Gilrs>);

impl Gamepad {
    pub fn new() -> Self {
        Self(Gilrs::new().ok())
    }

    /// Adds what is held to `controls`, and gives the keys that the presses stand for.
    pub fn read(&mut self, controls: &mut Controls) -> Vec<Key> {
        let Some(pads) = &mut self.0 else { return Vec::new() };
        let keys = Vec::from_iter(std::iter::from_fn(|| pads.next_event()).filter_map(|event| match event.event {
            EventType::ButtonPressed(button, _) => BUTTONS.iter().find(|bound| bound.0 == button).map(|bound| bound.1),
            _ => None,
        }));
        for (_, pad) in pads.gamepads() {
            let stick = |x, y| DVec2::new(pad.value(x).into(), pad.value(y).into());
            controls.movement = (controls.movement + stick(Axis::LeftStickX, Axis::LeftStickY)).clamp_length_max(1.0);
            controls.stick =
                (controls.stick + stick(Axis::RightStickX, Axis::RightStickY)).clamp(-DVec2::ONE, DVec2::ONE);
            controls.run |= pad.is_pressed(Button::RightTrigger2);
            controls.aim |= pad.is_pressed(Button::LeftTrigger2);
        }
        keys
    }
}
