//! Two cameras that should stay the same: one behind the C API, and one in Rust.

use std::mem::zeroed;
use std::ptr::null_mut;

use dollygrip::{Camera, Input, Name, Rig, Space, View, World};
use dollygrip_capi::*;

const RIG: &str = r#"
version = 1
default_camera = "play"
camera = [
    { name = "play", constraints = ["whiskers", "hints", "reorient", "zoom", "safe_zone"] },
    { name = "high", priority = 1, behaviour = { kind = "fixed", position = [2, 5, 3] } },
    { name = "drone", priority = 2, behaviour = "supplied" },
]
zone = [{ name = "far", shape = { kind = "box", centre = [0, 0, -50], size = [8, 8, 8] }, cameras = "high" }]
modifier = [{ name = "sprint" }]
shake = [{ name = "quake" }]
sequence = [{ name = "intro", shots = [{ camera = "high", duration = 3 }] }]
"#;

pub const DT: f64 = 1.0 / 60.0;

/// A versioned struct with its size, these fields, and zero for the rest.
macro_rules! sized {
    ($name:ident { $($field:ident $(: $value:expr)?),* $(,)? }) => {
        $name { size: size_of::<$name>() as u32, $($field $(: $value)?,)* ..Default::default() }
    };
}
pub(crate) use sized;

/// Calls a C function that must succeed.
macro_rules! ok {
    ($function:ident($($argument:expr),*)) => {{
        let mut error = dg_error { status: DG_OK, message: [0; _] };
        #[allow(clippy::macro_metavars_in_unsafe)]
        let status = unsafe { $function($($argument,)* &mut error) };
        assert_eq!(status, DG_OK, "{:?}", unsafe { std::ffi::CStr::from_ptr(error.message.as_ptr()) });
    }};
}
pub(crate) use ok;

pub fn name(text: &str) -> dg_name {
    Name::of(text).0
}

#[derive(Clone)]
pub struct Pair {
    pub c: dg_camera,
    pub rust: Camera,
    pub space: dg_space,
}

impl Pair {
    pub fn new(preset: &std::ffi::CStr, rust_space: Space) -> Self {
        let (bytes, mut length) = (vec![0u8; 1 << 14].leak(), 0);
        let (mut rig, mut c, mut space) = unsafe { (zeroed(), zeroed(), sized!(dg_space {})) };
        ok!(dg_rig_bake(RIG.as_ptr().cast(), RIG.len(), bytes.as_mut_ptr().cast(), bytes.len(), &mut length));
        ok!(dg_rig_load(&mut rig, size_of::<dg_rig>(), bytes.as_ptr().cast(), length));
        ok!(dg_space_preset(&mut space, preset.as_ptr()));
        ok!(dg_camera_init(&mut c, size_of::<dg_camera>(), &rig, &space));
        Self { c, rust: Camera::new(Rig::from_toml(RIG).unwrap()).in_space(rust_space), space }
    }

    /// Ticks both, and checks that their states are the same.
    pub fn tick(&mut self, c: (&dg_input, &dg_world), rust: (&Input<'_>, &dyn World)) -> (dg_view, View) {
        let mut view = sized!(dg_view {});
        ok!(dg_camera_update(&mut self.c, DT, c.0, c.1, &mut view));
        let expected = self.rust.update(DT, rust.0, rust.1).unwrap();
        assert_eq!(self.hash(), self.rust.state_hash());
        (view, expected)
    }

    pub fn hash(&self) -> u64 {
        let mut hash = 0;
        assert_eq!(unsafe { dg_camera_state_hash(&self.c, &mut hash, null_mut()) }, DG_OK);
        hash
    }
}
