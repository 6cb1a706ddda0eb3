//! The least program that runs the default rig in a mesh. It is never run.
//!
//! Its size is `small.flash`, without the level, and its statics are `small.ram`. Like `proof.rs`, it links only if
//! nothing in it can panic, for any bytes and any input.
#![no_std]
#![no_main]

use core::hint::black_box;
use core::mem::MaybeUninit;

use dollygrip_collision::Mesh;
use dollygrip_core::director::DirectorOf;
use dollygrip_core::rig::{Features, presets};
use dollygrip_core::{Input, Rig};

/// As `dollygrip bake third_person` prints it.
static FEATURES: Features = Features::NONE.follow().whiskers().anticipate().direct().guard().fades();

/// Room for one camera with two constraints, and for no blend, overlay, route or history.
type Director = DirectorOf<1, 1, 2, 0, 0, 0, 0>;
/// It is set up at run time, since `Director::NEW` would put a copy of it in flash.
static mut DIRECTOR: MaybeUninit<Director> = MaybeUninit::uninit();

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "C" {
        /// Defined nowhere.
        safe fn a_panic_is_reachable() -> !;
    }
    a_panic_is_reachable()
}

#[unsafe(no_mangle)]
extern "C" fn _start() {
    let rig = Rig::load_trusted(black_box(presets::THIRD_PERSON), &FEATURES);
    let (Ok(rig), Ok(level)) = (rig, Mesh::load(black_box(&[]))) else { return };
    // SAFETY: there is one thread, and it comes here once.
    let director = unsafe { (&raw mut DIRECTOR).as_mut_unchecked() }.write(Director::new());
    loop {
        black_box(&director.tick(&rig, black_box(&Input::default()), &level));
    }
}
