//! Ticks at a fixed rate, from frames at any.

use dollygrip::Clock;

use crate::memory::{self, Lent, Opaque, Versioned, versioned};
use crate::status::*;

/// Turns the time that frames take into a number of ticks to run and a place between the last two to draw.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct dg_clock {
    opaque: [core::mem::MaybeUninit<u64>; 16],
}

impl Opaque for dg_clock {
    type Value = Clock;
    const WHAT: &'static str = "the clock";
    const TAG: [u8; 8] = *b"dg_clock";
}

/// What one frame has to do. Set `size`; the library fills in the rest.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct dg_frame {
    /// `sizeof(dg_frame)`.
    pub size: u32,
    /// How many ticks to run.
    pub ticks: u32,
    /// The `dt` of each.
    pub step: f64,
    /// Where to sample, from 0 at the start of the last tick to 1 at its end.
    pub alpha: f64,
    /// Seconds that were dropped, because catching up on them would make the next frame late too.
    pub dropped: f64,
}

versioned!(dg_frame.dropped: f64);

/// At 4 to 10,000 ticks a second. The first frame always has a tick, so that there is something to draw.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_clock_init(clock: *mut dg_clock, hz: f64, error: *mut dg_error) -> dg_status {
    unsafe { report(error, || memory::init(clock, Clock::new(hz)?)) }
}

/// Adds the seconds that a frame took.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_clock_advance(
    clock: *mut dg_clock,
    dt: f64,
    frame: *mut dg_frame,
    error: *mut dg_error,
) -> dg_status {
    unsafe {
        report(error, || {
            memory::change(clock, |clock| {
                let out = Lent::new("frame", frame)?;
                let dollygrip::Frame { ticks, alpha, dropped, .. } = clock.advance(dt)?;
                out.write(dg_frame { size: dg_frame::SIZE, ticks, step: clock.step(), alpha, dropped });
                Ok(())
            })
        })
    }
}
