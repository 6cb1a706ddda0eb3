//! How a simulated player looks round with the camera stick.

use fastrand::Rng;
use glam::DVec2;

use super::DT;

/// The time that the stick takes to reach a push, and to come back.
const RAMP: f64 = 0.1;

/// Rests, pans, and now and then tilts and tilts back.
#[derive(Default)]
pub struct StickLook {
    /// Pushes and their lengths in rows. The last is the current one.
    plan: Vec<(DVec2, u32)>,
    row: u32,
}

impl StickLook {
    pub fn next(&mut self, random: &mut Rng) -> DVec2 {
        if self.plan.is_empty() {
            let rest = (DVec2::ZERO, random.u32(60..420));
            let push = (0.35 + 0.65 * random.f64()) * if random.bool() { 1.0 } else { -1.0 };
            self.plan = if random.u32(..4) > 0 {
                vec![(DVec2::X * push, random.u32(24..100)), rest]
            } else {
                let tilt = DVec2::Y * push * 0.6;
                vec![(-tilt, 30), (DVec2::ZERO, random.u32(30..120)), (tilt, 30), rest]
            };
        }
        let (push, rows) = self.plan[self.plan.len() - 1];
        let stick = push * (f64::from(self.row.min(rows - self.row)) * DT / RAMP).min(1.0);
        self.row = (self.row + 1) % rows;
        if self.row == 0 {
            self.plan.pop();
        }
        stick
    }
}
