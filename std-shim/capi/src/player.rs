//! Options, reorienting, the shoulder and look hints.

use dollygrip::core::input::{LookHint, StartReorient, SwapShoulder};
use dollygrip::core::math::Seconds;
use dollygrip::{Camera, Error, Name, ShoulderSide};

use crate::camera::{all_or_none, command, dg_camera, inspect, queue};
use crate::memory::{self, Lent, Versioned, versioned};
use crate::rig::dg_name;
use crate::space::{dg_vec2, dg_vec3};
use crate::status::*;

/// The hero stands left of the crosshair.
pub const DG_SHOULDER_RIGHT: u32 = 0;
/// The hero stands right of the crosshair.
pub const DG_SHOULDER_LEFT: u32 = 1;

/// The player's preferences. Get them with `dg_camera_options`, change some, and set them. A flag is on if it is not 0.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct dg_options {
    /// `sizeof(dg_options)`.
    pub size: u32,
    /// Pushing right turns left.
    pub invert_x: u32,
    /// Pushing up looks down.
    pub invert_y: u32,
    /// Whether the horizon may tilt.
    pub roll: u32,
    /// Whether FOV kicks are shown.
    pub fov_kicks: u32,
    /// Whether cameras may turn by themselves while the player does not steer.
    pub auto_turn: u32,
    /// Multiplies the stick's rate of turn, sideways and up: 0 to 10.
    pub stick_sensitivity: dg_vec2,
    /// Multiplies the mouse's turn, sideways and up: 0 to 100.
    pub mouse_sensitivity: dg_vec2,
    /// How far the look stick moves, on each axis, before anything turns: 0 to 0.9.
    pub dead_zone: f64,
    /// The look stick's response: 0 is linear, 1 is cubic and finer near the centre.
    pub curve: f64,
    /// The vertical field of view of cameras that allow it, 1 to 170 degrees, or 0 for the rig's own.
    pub fov: f64,
    /// How much of shakes and impulses is shown: 0 to 1.
    pub shake: f64,
}

versioned!(dg_options.shake: f64);

impl dg_options {
    fn of(camera: &Camera) -> Self {
        let options = camera.options();
        Self {
            size: Self::SIZE,
            invert_x: options.invert_x.into(),
            invert_y: options.invert_y.into(),
            roll: options.roll.into(),
            fov_kicks: options.fov_kicks.into(),
            auto_turn: options.auto_turn.into(),
            stick_sensitivity: options.stick_sensitivity.map(|factor| factor.0.to_num::<f64>()).into(),
            mouse_sensitivity: options.mouse_sensitivity.map(|factor| factor.0.to_num::<f64>()).into(),
            // In fixed point 0.9 is a little more, which could not be set again.
            dead_zone: options.dead_zone.0.to_num::<f64>().min(0.9),
            curve: options.curve.0.to_num(),
            fov: options.fov.map_or(0.0, |fov| (fov.to_number().to_bits() as f32 / 4_294_967_296.0).into()),
            shake: options.shake.0.to_num(),
        }
    }

    fn apply(&self, camera: &mut Camera) -> Result {
        camera.set_inverted([self.invert_x != 0, self.invert_y != 0]);
        camera.set_roll_allowed(self.roll != 0);
        camera.set_fov_kicks_allowed(self.fov_kicks != 0);
        camera.set_auto_turn_allowed(self.auto_turn != 0);
        camera.set_stick_sensitivity(self.stick_sensitivity)?;
        camera.set_mouse_sensitivity(self.mouse_sensitivity)?;
        camera.set_dead_zone(self.dead_zone)?;
        camera.set_response_curve(self.curve)?;
        camera.set_fov_degrees((self.fov != 0.0).then_some(self.fov as f32))?;
        Ok(camera.set_shake_strength(self.shake)?)
    }
}

/// The player's options, with any changes that the next tick will take.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_options(
    camera: *const dg_camera,
    options: *mut dg_options,
    error: *mut dg_error,
) -> dg_status {
    unsafe {
        inspect(camera, error, |camera| Lent::new("options", options).map(|out| out.write(dg_options::of(camera))))
    }
}

/// Replaces the player's options.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_set_options(
    camera: *mut dg_camera,
    options: *const dg_options,
    error: *mut dg_error,
) -> dg_status {
    unsafe { all_or_none(camera, error, |camera| memory::read("options", options)?.apply(camera)) }
}

/// Swings cameras that have the `reorient` constraint round behind the hero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_reorient(camera: *mut dg_camera, error: *mut dg_error) -> dg_status {
    unsafe { queue(camera, error, StartReorient::new()) }
}

/// Moves shoulder cameras to the other side.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_swap_shoulder(camera: *mut dg_camera, error: *mut dg_error) -> dg_status {
    unsafe { queue(camera, error, SwapShoulder::new()) }
}

/// Moves shoulder cameras to this side: a `DG_SHOULDER_`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_set_shoulder(camera: *mut dg_camera, side: u32, error: *mut dg_error) -> dg_status {
    unsafe { command(camera, error, |camera| camera.command(SwapShoulder::new().side(shoulder(side)?))) }
}

fn shoulder(side: u32) -> core::result::Result<ShoulderSide, Error> {
    match side {
        DG_SHOULDER_RIGHT => Ok(ShoulderSide::Right),
        DG_SHOULDER_LEFT => Ok(ShoulderSide::Left),
        _ => Err(Error::BadNumber { name: "the side", value: side.into(), range: [0.0, 1.0] }),
    }
}

/// Turns cameras that have the `hints` constraint toward a point, for so many seconds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_look_hint(
    camera: *mut dg_camera,
    point: dg_vec3,
    duration: f64,
    error: *mut dg_error,
) -> dg_status {
    unsafe { command(camera, error, |camera| camera.look_hint(point, duration)) }
}

/// The same toward one of the input's targets, wherever it goes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_look_hint_at(
    camera: *mut dg_camera,
    target: dg_name,
    duration: f64,
    error: *mut dg_error,
) -> dg_status {
    unsafe { command(camera, error, |camera| camera.look_hint_at(Name(target), duration)) }
}

/// Ends the hint early.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_end_look_hint(camera: *mut dg_camera, error: *mut dg_error) -> dg_status {
    unsafe { queue(camera, error, LookHint::new().duration(Seconds::ZERO)) }
}

/// Sets the pitch of the cameras that the player steers, at once, and leaves their yaw. Down is negative.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_set_pitch_degrees(
    camera: *mut dg_camera,
    pitch: f64,
    error: *mut dg_error,
) -> dg_status {
    unsafe { command(camera, error, |camera| camera.set_pitch_degrees(pitch)) }
}
