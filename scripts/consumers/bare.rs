//! The README's walk with no `std`, heap or float. Only its start and its output come from the C library.
#![no_std]
#![no_main]

use core::ffi::{c_char, c_int};

use dollygrip_collision::Mesh;
use dollygrip_core::math::{Dt, Point};
use dollygrip_core::query::{OpenSpace, World};
use dollygrip_core::rig::presets;
use dollygrip_core::{Director, Input, Rig, point, ratio, vec3};

#[link(name = "c")]
unsafe extern "C" {
    fn printf(format: *const c_char, ...) -> c_int;
    safe fn abort() -> !;
}

/// How far toward +Z the eye ever goes.
fn furthest_back(level: &dyn World) -> Point {
    let (rig, mut director) = (Rig::load(presets::THIRD_PERSON).unwrap(), Director::new());
    let mut input = Input::new(Dt::from_hz(60), Point::ORIGIN);
    input.reading.controls.stick.x = ratio!(0.5);
    let eyes = (0..60).map(|_| {
        let view = director.tick(&rig, &input, level);
        input.reading.hero.feet = input.reading.hero.feet + vec3!(0, 0, -0.1);
        view.eye
    });
    eyes.max_by_key(|eye| eye.z).unwrap()
}

#[unsafe(no_mangle)]
extern "C" fn main() -> c_int {
    let (open, walled) = (furthest_back(&OpenSpace), furthest_back(&Mesh::load(include_bytes!("wall.dgl")).unwrap()));
    let [open_mm, walled_mm] = [open, walled].map(|eye| ((eye.z.to_bits() * 1000) >> 32) as c_int);
    unsafe { printf(c"bare: the eye goes back %d mm in the open, and %d mm by a wall\n".as_ptr(), open_mm, walled_mm) };
    let wall = point!(0, 0, 2).z;
    if walled.z < wall && wall < open.z { 0 } else { 1 }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    abort()
}

/// The prebuilt `core` names these two. Nothing unwinds, so neither is called.
#[unsafe(no_mangle)]
extern "C" fn rust_eh_personality() -> ! {
    abort()
}

#[unsafe(no_mangle)]
extern "C" fn _Unwind_Resume() -> ! {
    abort()
}
