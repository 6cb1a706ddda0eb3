//! One-off changes. Each takes effect with the next tick, in the order given.

use dollygrip::Name;
use dollygrip::core::input::Snap;

use crate::camera::{command, dg_camera, queue};
use crate::rig::dg_name;
use crate::space::{dg_quat, dg_vec3};
use crate::status::*;

/// Cuts to what a new camera would show, as after a respawn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_snap(camera: *mut dg_camera, error: *mut dg_error) -> dg_status {
    unsafe { queue(camera, error, Snap::new()) }
}

/// The game has added `offset` to every position in its world. Nothing changes on screen.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_shift_origin(
    camera: *mut dg_camera,
    offset: dg_vec3,
    error: *mut dg_error,
) -> dg_status {
    unsafe { command(camera, error, |camera| camera.shift_origin(offset)) }
}

/// The hero has gone through a portal that takes `from` to `to` and turns by `rotation`. The camera is carried along.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_warp(
    camera: *mut dg_camera,
    from: dg_vec3,
    to: dg_vec3,
    rotation: dg_quat,
    error: *mut dg_error,
) -> dg_status {
    unsafe { command(camera, error, |camera| camera.warp(from, to, rotation)) }
}

/// Submits one of the rig's cameras for a script, until it is released or finishes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_request(camera: *mut dg_camera, name: dg_name, error: *mut dg_error) -> dg_status {
    unsafe { command(camera, error, |camera| camera.request(Name(name)).map_err(floatless)) }
}

/// The same for so many seconds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_request_for(
    camera: *mut dg_camera,
    name: dg_name,
    duration: f64,
    error: *mut dg_error,
) -> dg_status {
    unsafe { command(camera, error, |camera| camera.request_for(Name(name), duration)) }
}

/// Submits a camera for a combat move, until it is released or finishes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_request_combat(
    camera: *mut dg_camera,
    name: dg_name,
    error: *mut dg_error,
) -> dg_status {
    unsafe { command(camera, error, |camera| camera.request_combat(Name(name)).map_err(floatless)) }
}

/// Withdraws a request.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_release(camera: *mut dg_camera, name: dg_name, error: *mut dg_error) -> dg_status {
    unsafe { command(camera, error, |camera| camera.release(Name(name)).map_err(floatless)) }
}

/// Makes the next change of camera take so many seconds, whatever the rig says. 0 cuts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_next_blend(camera: *mut dg_camera, time: f64, error: *mut dg_error) -> dg_status {
    unsafe { command(camera, error, |camera| camera.next_blend(time)) }
}

/// Switches a zone on or off.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_switch_zone(
    camera: *mut dg_camera,
    zone: dg_name,
    on: bool,
    error: *mut dg_error,
) -> dg_status {
    unsafe { command(camera, error, |camera| camera.switch_zone(Name(zone), on).map_err(floatless)) }
}

/// Eases a modifier in or out.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_switch_modifier(
    camera: *mut dg_camera,
    modifier: dg_name,
    on: bool,
    error: *mut dg_error,
) -> dg_status {
    unsafe { command(camera, error, |camera| camera.switch_modifier(Name(modifier), on).map_err(floatless)) }
}

/// Points the cameras that the player steers along `direction`, at once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_set_look(
    camera: *mut dg_camera,
    direction: dg_vec3,
    error: *mut dg_error,
) -> dg_status {
    unsafe { command(camera, error, |camera| camera.set_look(direction)) }
}
