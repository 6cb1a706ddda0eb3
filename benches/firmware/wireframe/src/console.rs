//! The console's pad, clock and screen.

use dollygrip_core::math::{Dt, Ratio};

pub const WIDTH: i32 = 240;
pub const HEIGHT: i32 = 160;

/// The bit of each in KEYINPUT.
pub enum Key {
    A = 0,
    B = 1,
    Right = 4,
    Left = 5,
    Up = 6,
    Down = 7,
    R = 8,
    L = 9,
}

/// Two keys as one axis of a stick.
pub fn axis(less: Key, more: Key) -> Ratio {
    const KEYINPUT: *const u16 = 0x0400_0130_usize as _;
    // SAFETY: it is the pad's register, in which a held key is a zero.
    let held = !unsafe { KEYINPUT.read_volatile() };
    let push = |key: Key| if held >> key as u16 & 1 == 1 { Ratio::ONE } else { Ratio::ZERO };
    push(more) - push(less)
}

/// Timer 0, at 16,384 Hz.
pub struct Clock {
    last: u16,
}

impl Clock {
    /// The count, and then the control.
    const TIMER: *mut u16 = 0x0400_0100_usize as _;

    pub fn start() -> Self {
        const ON_EVERY_1024_CYCLES: u16 = 0x83;
        // SAFETY: nothing else uses this timer.
        unsafe { Self::TIMER.add(1).write_volatile(ON_EVERY_1024_CYCLES) };
        Self { last: 0 }
    }

    /// The time since the last lap, which must be under 2 s.
    pub fn lap(&mut self) -> Dt {
        // SAFETY: as above.
        let now = unsafe { Self::TIMER.read_volatile() };
        Dt::from_bits(i32::from(now.wrapping_sub(core::mem::replace(&mut self.last, now))) << 16)
    }
}

/// Each has `SHADES` entries in the palette, from bright to dim.
#[derive(Clone, Copy)]
pub enum Ink {
    Floor = 1,
    Wall = 2,
    Hero = 3,
}

pub const SHADES: u16 = 16;

/// Video mode 4: two pages of a byte a pixel. One is shown while the other is drawn.
pub struct Screen {
    hidden_page: u16,
}

impl Screen {
    const DISPCNT: *mut u16 = 0x0400_0000_usize as _;
    const MODE_4: u16 = 0x0404;

    pub fn start() -> Self {
        const PALETTE: *mut u16 = 0x0500_0000_usize as _;
        for (ink, colour) in [(Ink::Floor, [4, 20, 10]), (Ink::Wall, [24, 28, 31]), (Ink::Hero, [31, 24, 0])] {
            for shade in 0..SHADES {
                let [red, green, blue] = colour.map(|part| part * (SHADES + 5 - shade) / (SHADES + 5));
                let entry = usize::from(ink as u16 * SHADES + shade);
                // SAFETY: the palette has 256 entries.
                unsafe { PALETTE.add(entry).write_volatile(red | green << 5 | blue << 10) };
            }
        }
        let mut screen = Self { hidden_page: 0 };
        screen.show();
        screen
    }

    fn page(&self) -> *mut u16 {
        (0x0600_0000 + 0xa000 * usize::from(self.hidden_page)) as _
    }

    /// Waits for the vertical blank, shows what has been drawn, and clears the other page.
    pub fn show(&mut self) {
        const VCOUNT: *const u16 = 0x0400_0006_usize as _;
        const DMA_3: *mut [usize; 3] = 0x0400_00d4_usize as _;
        const FILL_WORDS: usize = 0x8500_0000;
        static mut BLACK: u32 = 0;
        // SAFETY: these are the display's and DMA 3's registers. The CPU stops until the page is filled.
        unsafe {
            while i32::from(VCOUNT.read_volatile()) != HEIGHT {}
            Self::DISPCNT.write_volatile(Self::MODE_4 | self.hidden_page << 4);
            self.hidden_page ^= 1;
            let fill = [&raw const BLACK as usize, self.page() as usize, FILL_WORDS | (WIDTH * HEIGHT / 4) as usize];
            for (register, value) in fill.into_iter().enumerate() {
                DMA_3.cast::<usize>().add(register).write_volatile(value);
            }
        }
    }

    /// Bresenham's line between two pixels, which are first moved onto the screen.
    #[unsafe(link_section = ".iwram")]
    #[inline(never)]
    pub fn line(&mut self, from: [i32; 2], to: [i32; 2], colour: u16) {
        let on_screen = |[x, y]: [i32; 2]| (x.clamp(0, WIDTH - 1), y.clamp(0, HEIGHT - 1));
        let ((x, y), (end_x, end_y)) = (on_screen(from), on_screen(to));
        let (across, down) =
            (((end_x - x).abs(), (end_x - x).signum()), ((end_y - y).abs(), (end_y - y).signum() * WIDTH));
        let ((long, long_step), (short, short_step)) = if across.0 > down.0 { (across, down) } else { (down, across) };
        let (page, mut pixel, mut error) = (self.page(), y * WIDTH + x, long / 2);
        for _ in 0..long + 1 {
            // SAFETY: the pixel lies between two on the screen. Video memory takes no less than two bytes at a time.
            unsafe {
                let (pair, shift) = (page.add(pixel as usize / 2), (pixel & 1) * 8);
                pair.write_volatile(pair.read_volatile() & 0xff00 >> shift | colour << shift);
            }
            (pixel, error) = (pixel + long_step, error - short);
            if error < 0 {
                (pixel, error) = (pixel + short_step, error + long);
            }
        }
    }
}
