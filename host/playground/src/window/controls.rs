//! The keyboard and the mouse.

use dollygrip::debug::Topic;
use eframe::egui::{Context, CursorGrab, CursorIcon, Event, Key, PointerButton, ViewportCommand};
use glam::{DVec2, DVec3};

use super::{App, Viewpoint};
use crate::{Action, Controls};

/// Degrees for each count of the mouse.
const SENSITIVITY: f64 = 0.12;
pub const SPEEDS: [f64; 5] = [0.05, 0.1, 0.25, 0.5, 1.0];
/// One for each of [`Topic::ALL`].
pub const LAYER_KEYS: [Key; 10] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9, Key::Num0];

/// What the Keys tab lists.
pub const HELP: &[(&str, &str)] = &[
    ("Click the view", "Look with the mouse; Esc lets go"),
    ("W A S D", "Walk; with Shift, run"),
    ("Space", "Jump"),
    ("Arrows", "The look stick"),
    ("Right button, Q", "Aim, while held"),
    ("X", "Swap shoulders"),
    ("R", "Reorient"),
    ("T", "Switch teams"),
    ("N, K", "Spawn an enemy, defeat one"),
    ("Middle button, L", "Lock on, let go"),
    ("E", "Open or shut the nearest door"),
    ("P", "Pause"),
    (", and .", "One tick back, one on"),
    ("[ and ]", "Slower, faster"),
    ("Home, End", "The take's start; back to play"),
    ("V", "View from the next camera"),
    ("F", "The free view, and back"),
    ("Wheel", "Free view: nearer, further"),
    ("W A S D, Q E", "Free view, paused: fly"),
    ("1 to 0", "Debug layers"),
    ("Ctrl+S", "Save the rig"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
    ("F5", "Save the take as a walk"),
    ("F2", "The editor, and back"),
];
/// The same, in the editor.
pub const EDITOR_HELP: &[(&str, &str)] = &[
    ("Click", "Select a thing, or move the spot"),
    ("Drag a handle", "Move, turn or resize; Ctrl inverts Snap"),
    ("Drag elsewhere", "Circle the spot"),
    ("Right drag", "Look"),
    ("Middle drag, wheel", "Pan; nearer, further"),
    ("W A S D, Q E", "Fly; with Shift, faster"),
    ("F", "Look down on what is selected"),
    ("Delete, Esc", "Delete it; select nothing"),
];

impl App {
    pub(super) fn capture(&mut self, context: &Context, on: bool) {
        // X11 can only confine the pointer, and macOS can only lock it.
        let grab = if cfg!(target_os = "macos") { CursorGrab::Locked } else { CursorGrab::Confined };
        context.send_viewport_cmd(ViewportCommand::CursorGrab(if on { grab } else { CursorGrab::None }));
        self.captured = on;
    }

    pub(super) fn read_controls(&mut self, context: &Context, seconds: f64) {
        let (input, typing) = (context.input(Clone::clone), context.text_edit_focused());
        let mut mouse = DVec2::ZERO;
        for event in &input.events {
            match *event {
                Event::Key { key: Key::Escape | Key::F2, pressed: true, .. } | Event::WindowFocused(false)
                    if self.captured =>
                {
                    if let Event::Key { key: Key::F2, .. } = event {
                        self.start_editing();
                    }
                    self.capture(context, false);
                }
                Event::Key { key: Key::S, pressed: true, repeat: false, modifiers, .. } if modifiers.command => {
                    self.save_rig()
                }
                _ if typing => {}
                Event::Key { key: key @ (Key::Z | Key::Y), pressed: true, modifiers, .. } if modifiers.command => {
                    let redoes = key == Key::Y || modifiers.shift;
                    self.attempt(|session| if redoes { session.tuning.redo() } else { session.tuning.undo() });
                }
                Event::Key { key, pressed: true, repeat, modifiers, .. }
                    if !modifiers.command && (!repeat || matches!(key, Key::Comma | Key::Period)) =>
                {
                    self.press(key);
                }
                Event::PointerButton { button: PointerButton::Middle, pressed: true, .. } if self.captured => {
                    self.press(Key::L)
                }
                Event::MouseMoved(by) if self.captured => {
                    mouse += DVec2::new(by.x.into(), (-by.y).into()) * SENSITIVITY
                }
                _ => {}
            }
        }
        if self.captured {
            context.set_cursor_icon(CursorIcon::None);
        }
        let held = |key| !typing && !input.modifiers.command && input.key_down(key);
        let axis = |less, more| f64::from(held(more)) - f64::from(held(less));
        self.controls = Controls {
            movement: DVec2::new(axis(Key::A, Key::D), axis(Key::S, Key::W)).normalize_or_zero(),
            stick: DVec2::new(axis(Key::ArrowLeft, Key::ArrowRight), axis(Key::ArrowDown, Key::ArrowUp)),
            mouse,
            run: input.modifiers.shift,
            aim: held(Key::Q) || self.captured && input.pointer.secondary_down(),
        };
        #[cfg(feature = "gamepad")]
        for key in self.gamepad.read(&mut self.controls) {
            self.press(key);
        }
        let Controls { movement, run, .. } = self.controls;
        let flight =
            DVec3::new(movement.x, axis(Key::Q, Key::E), -movement.y) * seconds.min(0.1) * if run { 20.0 } else { 6.0 };
        if self.is_editing() {
            self.editor.fly(flight);
            self.controls = Controls::default();
        } else if self.viewpoint == Viewpoint::Free {
            self.free.turn(std::mem::take(&mut self.controls.mouse));
            if self.session.paused {
                self.free.fly(flight);
            }
        }
    }

    pub(super) fn press(&mut self, key: Key) {
        if self.is_editing() && self.press_in_editor(key) {
            return;
        }
        let (cursor, controls) = (self.session.cursor(), self.controls);
        let speed = SPEEDS.iter().position(|speed| *speed == self.session.speed).unwrap_or(0);
        match key {
            Key::Space => self.act(Action::Jump),
            Key::T => self.act(Action::SwitchTeam),
            Key::L => self.act(Action::Lock),
            Key::N => self.act(Action::Spawn),
            Key::K => self.act(Action::Defeat),
            Key::R => self.act(Action::Reorient),
            Key::X => self.act(Action::Command("swap_shoulder".into())),
            Key::E | Key::Q if self.session.paused && self.viewpoint == Viewpoint::Free => {}
            Key::E => self.act(Action::Door),
            Key::P => self.session.paused = !self.session.paused,
            Key::Period => drop(self.attempt(|session| session.step(&controls))),
            Key::Comma => drop(self.attempt(|session| session.scrub(cursor.saturating_sub(1)))),
            Key::Home => drop(self.attempt(|session| session.scrub(0))),
            Key::End => self.session.paused = self.attempt(|session| session.scrub(usize::MAX)).is_none(),
            Key::OpenBracket => self.session.speed = SPEEDS[speed.saturating_sub(1)],
            Key::CloseBracket => self.session.speed = SPEEDS[(speed + 1).min(SPEEDS.len() - 1)],
            Key::F2 if self.is_editing() => self.stop_editing(),
            Key::F2 => self.start_editing(),
            Key::F5 => self.save_walk(),
            Key::F => self.view_from(if self.viewpoint == Viewpoint::Free { Viewpoint::Game } else { Viewpoint::Free }),
            Key::V => {
                let all = self.viewpoints();
                let next = all.iter().position(|it| *it == self.viewpoint).map_or(0, |index| (index + 1) % all.len());
                self.view_from(all[next].clone());
            }
            _ => {
                if let Some((_, topic)) = LAYER_KEYS.iter().zip(Topic::ALL).find(|(bound, _)| **bound == key) {
                    self.toggle_layer(*topic);
                }
            }
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        self.attempt(|session| session.act(&action));
    }
}
