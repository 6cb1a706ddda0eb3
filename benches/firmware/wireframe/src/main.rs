//! The pad moves a hero round a yard, and the camera follows and keeps out of the walls. L and R swing it, and A and B
//! tilt it. `scripts/cross wireframe` bakes the level and builds the cartridge.
#![no_std]
#![no_main]

mod console;
mod hero;
mod lines;
mod outline;

use core::mem::MaybeUninit;

use dollygrip_collision::Mesh;
use dollygrip_core::math::{Point, Real, Vec2};
use dollygrip_core::rig::{Features, presets};
use dollygrip_core::{Director, Input, Rig, point, real};
use dollygrip_gba::{log, on_fast_stack};

use crate::console::{Clock, Key, Screen, axis};
use crate::hero::Hero;
use crate::outline::Outline;

static FEATURES: Features = Features::NONE.follow().whiskers().anticipate().direct().guard().fades();

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    static mut DIRECTOR: MaybeUninit<Director> = MaybeUninit::uninit();
    // SAFETY: there is one thread, and it comes here once.
    let director = unsafe { (&raw mut DIRECTOR).as_mut_unchecked() }.write(Director::new());
    let rig = Rig::load_trusted(presets::THIRD_PERSON, &FEATURES).expect("a preset loads");
    let level = Mesh::load(include_bytes!("../level.dgl")).expect("the level loads");
    let mut outline = Outline::of(&level);
    let (mut screen, mut clock, mut hero) = (Screen::start(), Clock::start(), Hero::at(point!(0, 0, 3)));

    let mut frame = || {
        let mut input = Input::new(clock.lap(), hero.feet);
        input.reading.aspect = Some(real!(1.5));
        input.reading.controls.movement = Vec2::new(axis(Key::Left, Key::Right), axis(Key::Down, Key::Up));
        input.reading.controls.stick = Vec2::new(axis(Key::L, Key::R), axis(Key::B, Key::A));
        let view = director.tick(&rig, &input, &level);

        let to_clip = view.projection_matrix(Real::ZERO) * view.view_matrix();
        outline.draw(&mut screen, &to_clip);
        hero.draw(&mut screen, &to_clip);
        log(format_args!("hero {:?} eye {:?}", centimetres(hero.feet), centimetres(view.eye)));
        hero.run(view.basis.movement, input.reading.dt, &level);
        screen.show();
    };
    loop {
        // SAFETY: the tick is the deepest part of a frame.
        unsafe { on_fast_stack(&mut frame) };
    }
}

fn centimetres(point: Point) -> [i32; 3] {
    point.to_bits().map(|bits| ((bits * 100) >> 32) as i32)
}

#[panic_handler]
fn panic(cause: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        log(format_args!("{cause}\nexit 1"));
    }
}
