//! How a simulated player looks round with the mouse.

use fastrand::Rng;
use glam::DVec2;

/// The most degrees by which the mouse leaves the view above or below where it began.
const TILT: f64 = 25.0;

/// Rests, pans and flicks. Each stroke speeds up and slows down, as an arm does.
#[derive(Default)]
pub struct MouseLook {
    /// Degrees right and up in all of the current stroke, its length in rows, and how many of those are over.
    stroke: DVec2,
    rows: u32,
    row: u32,
    /// Degrees up, once the stroke is over.
    tilt: f64,
}

impl MouseLook {
    /// The degrees moved in the next row.
    pub fn next(&mut self, random: &mut Rng) -> DVec2 {
        if self.row == self.rows {
            self.plan(random);
        }
        let done = |row: u32| {
            let share = f64::from(row) / f64::from(self.rows);
            share * share * (3.0 - 2.0 * share)
        };
        let moved = self.stroke * (done(self.row + 1) - done(self.row));
        self.row += 1;
        moved
    }

    fn plan(&mut self, random: &mut Rng) {
        self.row = 0;
        if self.rows == 0 || self.stroke != DVec2::ZERO {
            (self.stroke, self.rows) = (DVec2::ZERO, random.u32(10..120));
            return;
        }
        let tilt = TILT * (random.f64() - random.f64());
        let sweep = (20.0 + 160.0 * random.f64()) * if random.bool() { 1.0 } else { -1.0 };
        self.stroke = DVec2::new(sweep, tilt - std::mem::replace(&mut self.tilt, tilt));
        let flicks = random.u32(..3) == 0;
        self.rows = if flicks { random.u32(6..18) } else { random.u32(40..150) };
    }
}
