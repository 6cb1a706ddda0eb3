//! Sequences, lock-on, zoom and the overlay.

use dollygrip::Name;
use dollygrip::core::input::{Lock, Stop};

use crate::camera::{command, dg_camera, queue};
use crate::rig::dg_name;
use crate::space::{dg_vec2, dg_vec3};
use crate::status::*;

/// Plays a sequence of shots from its start.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_play(camera: *mut dg_camera, sequence: dg_name, error: *mut dg_error) -> dg_status {
    unsafe { command(camera, error, |camera| camera.play(Name(sequence))) }
}

/// Stops the sequence that is playing, and blends back to play.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_stop(camera: *mut dg_camera, error: *mut dg_error) -> dg_status {
    unsafe { queue(camera, error, Stop::new()) }
}

/// Has `lock_on` cameras frame the input's target of this name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_lock(camera: *mut dg_camera, target: dg_name, error: *mut dg_error) -> dg_status {
    unsafe { queue(camera, error, Lock::new().target(Name(target))) }
}

/// Lets go of the locked target.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_unlock(camera: *mut dg_camera, error: *mut dg_error) -> dg_status {
    unsafe { queue(camera, error, Lock::new()) }
}

/// Has cameras with the `zoom` constraint magnify by `factor`, 1 to 100.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_zoom(camera: *mut dg_camera, factor: f64, error: *mut dg_error) -> dg_status {
    unsafe { command(camera, error, |camera| camera.zoom(factor)) }
}

/// Starts or renews one of the rig's shakes, at `strength` times its size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_shake(
    camera: *mut dg_camera,
    shake: dg_name,
    strength: f64,
    error: *mut dg_error,
) -> dg_status {
    unsafe { command(camera, error, |camera| camera.shake(Name(shake), strength)) }
}

/// Fades a shake out.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_stop_shake(
    camera: *mut dg_camera,
    shake: dg_name,
    error: *mut dg_error,
) -> dg_status {
    unsafe { command(camera, error, |camera| camera.stop_shake(Name(shake))) }
}

/// Shoves the view away from a blast at `position`: by `size` close by, and by nothing from `reach` away.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_impulse(
    camera: *mut dg_camera,
    position: dg_vec3,
    size: f64,
    reach: f64,
    error: *mut dg_error,
) -> dg_status {
    unsafe { command(camera, error, |camera| camera.impulse(position, size, reach)) }
}

/// Widens the field of view by `fov_degrees` and lets it back, in `duration` seconds all told.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_fov_kick(
    camera: *mut dg_camera,
    fov_degrees: f64,
    duration: f64,
    error: *mut dg_error,
) -> dg_status {
    unsafe { command(camera, error, |camera| camera.fov_kick(fov_degrees, duration)) }
}

/// Throws the view and the aim so many degrees to the right and up, and lets them recover.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_recoil(
    camera: *mut dg_camera,
    turn_degrees: dg_vec2,
    error: *mut dg_error,
) -> dg_status {
    unsafe { command(camera, error, |camera| camera.recoil(turn_degrees)) }
}
