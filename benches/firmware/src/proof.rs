//! Links only if nothing in the library can panic, and is never run.
//!
//! Every argument is opaque, so the result holds for any bytes, state and input. There is no allocator to link to, and
//! on a CPU with no FPU any float shows as a symbol. Its size is the library's flash.
#![no_std]
#![no_main]

use core::hint::black_box;

use dollygrip_collision::{Both, Group, Mesh, Placed};
use dollygrip_core::math::{Ratio, Real, Turn, Vec3};
use dollygrip_core::rig::Features;
use dollygrip_core::shots::Extensions;
use dollygrip_core::{Director, Input, Rig, View, World};

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "C" {
        /// Defined nowhere.
        safe fn a_panic_is_reachable() -> !;
    }
    a_panic_is_reachable()
}

/// Keeps each function in the program, as if it were called with arguments that nothing is known about.
macro_rules! keep {
    ($(|$($name:ident: $type:ty),*| $call:expr;)*) => {$(
        black_box((|$($name),*| _ = black_box(&$call)) as fn($($type),*));
    )*};
}

#[unsafe(no_mangle)]
extern "C" fn _start() {
    keep! {
        |bytes: &[u8]| Rig::load(bytes);
        |bytes: &[u8], features: &Features| (Rig::load_with(bytes, features), Rig::load_trusted(bytes, features));
        |bytes: &[u8]| Mesh::load(bytes);
        |bytes: &[u8]| Director::load(bytes);
        |director: &mut Director| core::mem::take(director);
        |director: &mut Director, rig: &Rig<'_>, input: &Input<'_>, world: &dyn World, own: &dyn Extensions|
            director.tick_with(rig, input, world, own);
        |director: &Director, rig: &Rig<'_>, share: Ratio, mouse: [Turn; 2], world: &dyn World|
            director.sample(rig, share, mouse, world);
        |director: &Director, rig: &Rig<'_>, share: Ratio, mouse: [Turn; 2], world: &dyn World|
            director.sample_as_drawn(rig, share, mouse, world);
        |director: &Director, rig: &Rig<'_>| director.view(rig);
        |director: &Director, bytes: &mut [u8]| director.snapshot_into(bytes);
        |director: &Director| (director.snapshot_len(), director.state_hash());
        |view: &View, far: Real, at: Vec3| (view.projection_matrix(far) * view.view_matrix()).transform(at);
        // The table of a trait object holds the ray, the sweep and the fan.
        |world: &Mesh<'_>| world as &dyn World;
        |world: &Placed<'_>| world as &dyn World;
        |world: &Group<'_>| world as &dyn World;
        |world: &Both<'_>| world as &dyn World;
    }
}
