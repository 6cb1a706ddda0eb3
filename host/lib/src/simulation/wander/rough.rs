//! Rough play, to soak a camera in: wild input, hitches, snaps and warps on top of a wanderer's walk.

use fastrand::Rng;
use glam::{DVec2, DVec3};

use super::Wanderer;
use crate::files::walk::Row;
use crate::simulation::scene::tidy;

/// The mean number of rows from one upset to the next: 2 s.
const UPSET_ROWS: u32 = 120;
/// The shortest and the longest hitch, in seconds. A camera drops what is over 0.25 s.
const HITCH_S: [f64; 2] = [0.03, 0.5];
/// The most degrees in a row, right and up, of a pan and of a flick.
const PAN: DVec2 = DVec2::new(4.0, 1.5);
const FLICK: DVec2 = DVec2::new(60.0, 20.0);

/// What the player does for a while, in place of the wanderer's calm looking round.
#[derive(Clone, Copy)]
enum RoughLook {
    Calm,
    Stick(DVec2),
    Mouse(DVec2),
}

/// A wanderer's rows, roughened.
pub struct Rough {
    wanderer: Wanderer,
    random: Rng,
    look: RoughLook,
    /// Rows until the look changes.
    left: u32,
    /// The second row of a jump, which has the first's time.
    landing: Option<Row>,
    line: u64,
}

impl Rough {
    pub fn new(mut wanderer: Wanderer) -> Self {
        Self { random: wanderer.random.fork(), wanderer, look: RoughLook::Calm, left: 0, landing: None, line: 1 }
    }

    fn steer(&mut self, row: &mut Row) {
        if self.left == 0 {
            let push = (DVec2::new(self.random.f64(), self.random.f64()) * 2.0 - 1.0).map(tidy);
            (self.look, self.left) = match self.random.u32(..8) {
                0..3 => (RoughLook::Calm, self.random.u32(30..240)),
                3..5 => (RoughLook::Stick(push), self.random.u32(3..90)),
                5..7 => (RoughLook::Mouse((push * PAN).map(tidy)), self.random.u32(3..45)),
                _ => (RoughLook::Mouse((push * FLICK).map(tidy)), self.random.u32(1..5)),
            };
        }
        self.left -= 1;
        match self.look {
            RoughLook::Calm => {}
            RoughLook::Stick(stick) => (row.stick, row.mouse) = (stick, DVec2::ZERO),
            RoughLook::Mouse(mouse) => (row.stick, row.mouse) = (DVec2::ZERO, mouse),
        }
    }

    fn upset(&mut self, row: &mut Row) {
        let kind = self.random.u32(..12);
        if kind < 8 {
            let [shortest, longest] = HITCH_S;
            let share = self.random.f64() * self.random.f64();
            let hitch = format!("hitch {:.3}", shortest + (longest - shortest) * share);
            row.command = Some(if kind == 0 { "snap".into() } else { hitch });
            return;
        }
        let (landing @ Row { feet, .. }, turn) = self.wanderer.land_anywhere();
        let (sin, cos) = libm::sincos(turn.to_radians() / 2.0);
        let point = |point: DVec3| format!("[{},{},{}]", point.x, point.y, point.z);
        let command = match kind {
            8 => Some("snap".into()),
            // The game forgets to say that the hero has jumped.
            9 => None,
            _ => Some(format!("warp from={} to={} rotation=[0,{sin:.6},0,{cos:.6}]", point(row.feet), point(feet))),
        };
        self.landing = Some(Row { t: row.t, stick: row.stick, command, ..landing });
    }
}

impl Iterator for Rough {
    type Item = Row;

    fn next(&mut self) -> Option<Row> {
        self.line += 1;
        let row = self.landing.take().or_else(|| {
            let mut row = self.wanderer.next()?;
            self.steer(&mut row);
            if self.random.u32(..UPSET_ROWS) == 0 {
                self.upset(&mut row);
            }
            Some(row)
        });
        Some(Row { line: self.line, ..row? })
    }
}
