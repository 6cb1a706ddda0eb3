//! The choice of which code a program links.

use core::ffi::c_void;

use dollygrip::Rig;
use dollygrip::core::rig::{Features, RigError};

use crate::memory::{self, Opaque};
use crate::rig::dg_rig;
use crate::status::*;

/// The features that a program links: kinds of stage, commands and subsystems.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct dg_features {
    opaque: [core::mem::MaybeUninit<usize>; 256],
}

impl Opaque for dg_features {
    type Value = Features;
    const WHAT: &'static str = "the features";
    const TAG: [u8; 8] = *b"dg_feats";
}

/// Starts with no features. `size` is `sizeof(dg_features)`. Add each that you need with its `dg_link_` function, which
/// is refused only for features that are null or not initialised. `dollygrip bake` prints the calls that a rig needs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_features_init(features: *mut dg_features, size: usize, error: *mut dg_error) -> dg_status {
    unsafe {
        report(error, || {
            memory::enough(dg_features::WHAT, size, size_of::<dg_features>())?;
            memory::init(features, Features::NONE)
        })
    }
}

unsafe fn link(features: *mut dg_features, add: &dyn Fn(&mut Features)) -> dg_status {
    let edit = |features: &mut Features| {
        add(features);
        Ok(())
    };
    unsafe { report(core::ptr::null_mut(), || memory::change(features, edit)) }
}

/// Defines `dg_link_NAME` for each name. The header's test declares them, and holds this list to the core's.
macro_rules! link_functions {
    ($($name:ident)*) => {$(
        #[unsafe(export_name = concat!("dg_link_", stringify!($name)))]
        unsafe extern "C" fn $name(features: *mut dg_features) -> dg_status {
            unsafe { link(features, &|features| *features = features.$name()) }
        }
    )*};
}

link_functions! {
    follow fixed supplied dynamic rail animated combat lock_on shoulder first_person free vehicle slider group
    two_shot whiskers anticipate
    safe_zone distance_band orientation_band zoom pitch_curve autolook arc repel cone look_ahead reorient terrain
    hints ray_grid colliders keep_away confine fields influence_map potential histogram viewpoint bounds look_at direct
    proportional mpc flyby average custom blends zones sequences needs_sight handover modifiers own_tracking guard
    held_aim cylinder fades doorways shakes impulses fov_kicks recoil targets platforms history
    orthographic other_subjects chunks
}

type Loader = fn(&'static [u8], &'static Features) -> core::result::Result<dollygrip::core::Rig<'static>, RigError>;

/// The body of both loaders. `refuse` words the error.
unsafe fn load(
    (rig, size): (*mut dg_rig, usize),
    (bytes, length): (*const c_void, usize),
    features: *const dg_features,
    (loader, refuse): (Loader, fn(RigError) -> dg_error),
) -> Result {
    memory::usable(dg_rig::WHAT, rig)?;
    memory::enough(dg_rig::WHAT, size, size_of::<dg_rig>())?;
    unsafe {
        let loaded = loader(memory::bytes(bytes, length)?, memory::get(features)?).map_err(refuse)?;
        memory::init(rig, Rig::from_loaded(loaded))
    }
}

/// As `dg_rig_load`, for a program that links only these features. A rig that needs another is refused with
/// `DG_UNSUPPORTED`, by name. Keep `*features`, unchanged, for as long as the bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_rig_load_with(
    rig: *mut dg_rig,
    size: usize,
    bytes: *const c_void,
    length: usize,
    features: *const dg_features,
    error: *mut dg_error,
) -> dg_status {
    unsafe {
        report(error, || load((rig, size), (bytes, length), features, (dollygrip::core::Rig::load_with, Into::into)))
    }
}

/// The same for a rig that was validated when it was baked. It checks the checksum and the features, and not the settings.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_rig_load_trusted(
    rig: *mut dg_rig,
    size: usize,
    bytes: *const c_void,
    length: usize,
    features: *const dg_features,
    error: *mut dg_error,
) -> dg_status {
    unsafe {
        report(error, || {
            load((rig, size), (bytes, length), features, (dollygrip::core::Rig::load_trusted, unvalidated))
        })
    }
}
