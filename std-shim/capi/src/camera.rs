//! The camera that a game holds: ticks and samples.

use dollygrip::core::Command;
use dollygrip::{Camera, Error, Input, View, World};

use crate::input::{dg_input, with_input};
use crate::memory::{self, Lent, Opaque};
use crate::rig::dg_rig;
use crate::space::{dg_space, dg_vec2, dg_vec3, space_of};
use crate::status::*;
use crate::view::dg_view;
use crate::world::{dg_world, with_world};

/// One view's camera. A copy is a save: assign it back to roll back.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct dg_camera {
    opaque: [core::mem::MaybeUninit<u64>; 2048],
}

impl Opaque for dg_camera {
    type Value = Camera;
    const WHAT: &'static str = "the camera";
    const TAG: [u8; 8] = *b"dg_camer";
}

/// The body of a function that reads a camera.
pub(crate) unsafe fn inspect(
    camera: *const dg_camera,
    error: *mut dg_error,
    read: impl FnOnce(&Camera) -> Result,
) -> dg_status {
    unsafe { report(error, || read(memory::get(camera)?)) }
}

/// The body of a function that makes one change, or is refused before it.
pub(crate) unsafe fn command<E: Into<dg_error>>(
    camera: *mut dg_camera,
    error: *mut dg_error,
    edit: impl FnOnce(&mut Camera) -> core::result::Result<(), E>,
) -> dg_status {
    unsafe { report(error, || memory::change(camera, |camera| edit(camera).map_err(Into::into))) }
}

/// The body of a function that queues a command as it stands.
pub(crate) unsafe fn queue(camera: *mut dg_camera, error: *mut dg_error, order: impl Into<Command>) -> dg_status {
    unsafe { command(camera, error, |camera| camera.command(order).map_err(floatless)) }
}

/// The body of a function that makes several changes, any of which may be refused.
pub(crate) unsafe fn all_or_none(
    camera: *mut dg_camera,
    error: *mut dg_error,
    edit: impl FnOnce(&mut Camera) -> Result,
) -> dg_status {
    unsafe {
        command(camera, error, |camera| {
            let mut draft = camera.clone();
            edit(&mut draft).map(|()| *camera = draft)
        })
    }
}

/// Checks every argument of a tick, and only then runs it.
pub(crate) unsafe fn tick(
    camera: *mut dg_camera,
    input: *const dg_input,
    world: *const dg_world,
    view: *mut dg_view,
    update: impl FnOnce(&mut Camera, &Input<'_>, &dyn World) -> core::result::Result<View, Error>,
) -> Result {
    unsafe {
        memory::change(camera, |camera| {
            let (out, space) = (Lent::new("view", view)?, camera.space());
            let view = with_input(input, |input| with_world(world, space, |world| Ok(update(camera, input, world)?)))?;
            out.write(view.into());
            Ok(())
        })
    }
}

/// The body of a function that samples with one of the camera's methods.
unsafe fn sample(
    camera: *const dg_camera,
    alpha: f64,
    world: *const dg_world,
    view: *mut dg_view,
    method: impl Fn(&Camera, f64, &dyn World) -> core::result::Result<View, Error>,
) -> Result {
    unsafe {
        let (camera, out) = (memory::get(camera)?, Lent::new("view", view)?);
        out.write(with_world(world, camera.space(), |world| Ok(method(camera, alpha, world)?))?.into());
    }
    Ok(())
}

/// The body of a function that makes a camera, which `finish` may change or refuse.
pub(crate) unsafe fn init(
    camera: *mut dg_camera,
    size: usize,
    rig: *const dg_rig,
    finish: impl FnOnce(Camera) -> Result<Camera>,
) -> Result {
    memory::enough(dg_camera::WHAT, size, size_of::<dg_camera>())?;
    unsafe { memory::init(camera, finish(Camera::without_heap(memory::get(rig)?.clone()))?) }
}

/// Makes a camera that takes and gives everything in `space`. `size` is `sizeof(dg_camera)`. It keeps a copy of
/// `*rig`, so only the baked bytes need outlive it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_init(
    camera: *mut dg_camera,
    size: usize,
    rig: *const dg_rig,
    space: *const dg_space,
    error: *mut dg_error,
) -> dg_status {
    unsafe { report(error, || init(camera, size, rig, |camera| Ok(camera.in_space(space_of(space)?)))) }
}

/// Takes an edited rig. The next tick starts a blend to what it shows, and the old rig's bytes are no longer read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_set_rig(
    camera: *mut dg_camera,
    rig: *const dg_rig,
    error: *mut dg_error,
) -> dg_status {
    unsafe { command(camera, error, |camera| memory::get(rig).map(|rig| camera.set_rig(rig.clone()))) }
}

/// Runs one tick of `dt` seconds. Beyond 0.25 s, the rest is dropped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_update(
    camera: *mut dg_camera,
    dt: f64,
    input: *const dg_input,
    world: *const dg_world,
    view: *mut dg_view,
    error: *mut dg_error,
) -> dg_status {
    unsafe {
        report(error, || tick(camera, input, world, view, |camera, input, world| camera.update(dt, input, world)))
    }
}

/// Adds degrees of mouse movement in a frame that may have no tick. A sample shows it at once; the next tick takes it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_add_mouse(
    camera: *mut dg_camera,
    degrees: dg_vec2,
    error: *mut dg_error,
) -> dg_status {
    unsafe { command(camera, error, |camera| camera.add_mouse(degrees)) }
}

/// The view at `alpha` of the way through the last tick, for drawing. It changes nothing and never spans a cut.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_sample(
    camera: *const dg_camera,
    alpha: f64,
    world: *const dg_world,
    view: *mut dg_view,
    error: *mut dg_error,
) -> dg_status {
    unsafe { report(error, || sample(camera, alpha, world, view, Camera::sample)) }
}

/// The same, for a `world` whose doors and lifts are where this frame draws them. The view also keeps clear of those.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_sample_as_drawn(
    camera: *const dg_camera,
    alpha: f64,
    world: *const dg_world,
    view: *mut dg_view,
    error: *mut dg_error,
) -> dg_status {
    unsafe { report(error, || sample(camera, alpha, world, view, Camera::sample_as_drawn)) }
}

/// As `dg_camera_sample`. An orthographic view is then slid by at most half a pixel, so that pixel art scrolls without
/// shimmering on a screen that is `rows` high.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_sample_snapped(
    camera: *const dg_camera,
    alpha: f64,
    rows: u32,
    world: *const dg_world,
    view: *mut dg_view,
    error: *mut dg_error,
) -> dg_status {
    let snapped = |camera: &Camera, alpha, world: &dyn World| Ok(camera.sample(alpha, world)?.snapped_to_pixels(rows));
    unsafe { report(error, || sample(camera, alpha, world, view, snapped)) }
}

/// The view of the last good tick.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_view(
    camera: *const dg_camera,
    view: *mut dg_view,
    error: *mut dg_error,
) -> dg_status {
    unsafe { inspect(camera, error, |camera| Lent::new("view", view).map(|out| out.write(camera.view().into()))) }
}

/// The mean position and forward direction over the last `window` seconds, up to 0.5, without shake. Before the
/// first tick it is `DG_NOT_READY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_average_view(
    camera: *const dg_camera,
    window: f64,
    position: *mut dg_vec3,
    forward: *mut dg_vec3,
    error: *mut dg_error,
) -> dg_status {
    unsafe {
        inspect(camera, error, |camera| {
            let (position, forward) = (memory::usable("position", position)?, memory::usable("forward", forward)?);
            let mean = camera.average_view(window)?.ok_or_else(|| refusal(DG_NOT_READY, "there has been no tick"))?;
            position.write(mean[0].into());
            forward.write(mean[1].into());
            Ok(())
        })
    }
}
