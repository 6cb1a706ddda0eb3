//! Ticks and samples in fixed point.

use dollygrip::core::math::Ratio;

use super::input::{dg_fixed_input, with_fixed_input};
use super::numbers::{DG_FIXED_UNIT, within};
use super::view::dg_fixed_view;
use super::world::{dg_fixed_world, with_fixed_world};
use crate::camera::{dg_camera, init, inspect};
use crate::memory::{self, Lent};
use crate::rig::dg_rig;
use crate::status::*;

/// Makes a camera in glTF's space, as `dg_camera_init` does with a null `space`, but links no floats.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_init_fixed(
    camera: *mut dg_camera,
    size: usize,
    rig: *const dg_rig,
    error: *mut dg_error,
) -> dg_status {
    unsafe { report(error, || init(camera, size, rig, Ok)) }
}

/// Runs one tick of `dt` seconds with 30 fraction bits, in glTF's space whatever the camera's is. Beyond 0.25 s, the
/// rest is dropped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_update_fixed(
    camera: *mut dg_camera,
    dt: i32,
    input: *const dg_fixed_input,
    world: *const dg_fixed_world,
    view: *mut dg_fixed_view,
    error: *mut dg_error,
) -> dg_status {
    unsafe {
        report(error, || {
            memory::change(camera, |camera| {
                let out = Lent::new("view", view)?;
                with_fixed_input(dt, input, |input| {
                    with_fixed_world(world, |world| {
                        out.write(camera.update_fixed(input, world, &()).map_err(floatless)?.fixed().into());
                        Ok(())
                    })
                })
            })
        })
    }
}

/// The view at `alpha` of the way through the last tick, from 0 to `DG_FIXED_UNIT`. It changes nothing and never spans
/// a cut.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_sample_fixed(
    camera: *const dg_camera,
    alpha: i32,
    world: *const dg_fixed_world,
    view: *mut dg_fixed_view,
    error: *mut dg_error,
) -> dg_status {
    unsafe {
        inspect(camera, error, |camera| {
            let (out, share) = (Lent::new("view", view)?, Ratio::from_bits(within("alpha", alpha, 0..=DG_FIXED_UNIT)?));
            out.write(with_fixed_world(world, |world| Ok(camera.sample_fixed(share, world).fixed().into()))?);
            Ok(())
        })
    }
}
