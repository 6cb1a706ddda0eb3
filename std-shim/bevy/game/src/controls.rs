//! Reads the keyboard, the mouse and any gamepad.

use bevy::input::mouse::AccumulatedMouseMotion;
use bevy::prelude::*;
use bevy::window::{CursorGrabMode, CursorOptions};
use bevy_dollygrip::{Controls, DebugLines};

/// Degrees for each count of the mouse. Bevy's mouse has down positive, and the camera has up.
const MOUSE_DEGREES: Vec2 = Vec2::new(0.12, -0.12);

/// What the player asks of the hero. A frame may have no fixed step, so a jump or a shot waits here until it is taken.
#[derive(Resource, Default)]
pub struct Intent {
    pub jump: bool,
    pub crouch: bool,
    pub aim: bool,
    pub fire: bool,
}

pub fn plugin(app: &mut App) {
    // Before the fixed steps, so that this frame's steps see this frame's input.
    let read = (steer, read_buttons, grab_cursor).chain().in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop);
    app.init_resource::<Intent>().add_systems(RunFixedMainLoop, read).add_systems(Update, toggle_debug_lines);
}

fn steer(
    mut controls: Single<&mut Controls>,
    keys: Res<ButtonInput<KeyCode>>,
    mouse: Res<AccumulatedMouseMotion>,
    cursor: Single<&CursorOptions>,
    pads: Query<&Gamepad>,
) {
    use KeyCode::*;
    let axis = |less, more| f32::from(keys.pressed(more)) - f32::from(keys.pressed(less));
    let movement = Vec2::new(axis(KeyA, KeyD), axis(KeyS, KeyW));
    let look = Vec2::new(axis(ArrowLeft, ArrowRight), axis(ArrowDown, ArrowUp));
    controls.movement = (movement + pads.iter().map(Gamepad::left_stick).sum::<Vec2>()).clamp_length_max(1.0);
    controls.stick = (look + pads.iter().map(Gamepad::right_stick).sum::<Vec2>()).clamp_length_max(1.0);
    if !cursor.visible {
        controls.mouse += mouse.delta * MOUSE_DEGREES;
    }
}

fn read_buttons(
    mut intent: ResMut<Intent>,
    keys: Res<ButtonInput<KeyCode>>,
    mouse: Res<ButtonInput<MouseButton>>,
    pads: Query<&Gamepad>,
) {
    let held = |button| pads.iter().any(|pad| pad.pressed(button));
    let tapped = |button| pads.iter().any(|pad| pad.just_pressed(button));
    intent.jump |= keys.just_pressed(KeyCode::Space) || tapped(GamepadButton::South);
    intent.crouch = keys.pressed(KeyCode::KeyC) || held(GamepadButton::East);
    intent.aim = mouse.pressed(MouseButton::Right) || held(GamepadButton::LeftTrigger2);
    intent.fire |= intent.aim && (mouse.just_pressed(MouseButton::Left) || tapped(GamepadButton::RightTrigger2));
}

fn grab_cursor(
    mut cursor: Single<&mut CursorOptions>,
    keys: Res<ButtonInput<KeyCode>>,
    mouse: Res<ButtonInput<MouseButton>>,
) {
    if mouse.any_just_pressed([MouseButton::Left, MouseButton::Right]) {
        (cursor.grab_mode, cursor.visible) = (CursorGrabMode::Locked, false);
    } else if keys.just_pressed(KeyCode::Escape) {
        (cursor.grab_mode, cursor.visible) = (CursorGrabMode::None, true);
    }
}

fn toggle_debug_lines(
    mut commands: Commands,
    camera: Single<(Entity, Has<DebugLines>), With<Controls>>,
    keys: Res<ButtonInput<KeyCode>>,
    pads: Query<&Gamepad>,
) {
    if keys.just_pressed(KeyCode::Tab) || pads.iter().any(|pad| pad.just_pressed(GamepadButton::Select)) {
        match *camera {
            (camera, true) => commands.entity(camera).remove::<DebugLines>(),
            (camera, false) => commands.entity(camera).insert(DebugLines::default()),
        };
    }
}
