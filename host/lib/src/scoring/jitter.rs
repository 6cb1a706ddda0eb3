//! Jitter: the eye or the view reverses its acceleration again and again.

use glam::DVec3;

use super::Trouble;
use super::incidents::Log;
use super::mouse::{Steered, unasked_swerve};

/// The least change of the eye's velocity that counts, in m/s: 5 m/s² for a sixtieth of a second.
const EYE_M_S: f64 = 5.0 / 60.0;
/// The same for the view's rate of turn, in degrees a second: about a pixel in each frame at 60 fps.
const VIEW_DEG_S: f64 = 3.0;
/// Reversals are jitter when this many come in a row, each within `GAP_S` of the last. One jolt makes at most three.
const IN_A_ROW: u64 = 4;
const GAP_S: f64 = 0.1;

/// Counts the reversals of one velocity. It sums changes until they count, so the frame rate does not matter.
#[derive(Default)]
struct Reversals {
    /// The change since the last that counted, and that one.
    pending: DVec3,
    last_push: DVec3,
    last_reversal: f64,
    in_a_row: u64,
    count: u64,
}

impl Reversals {
    /// Whether this change of velocity is a reversal that is part of a jitter.
    fn add(&mut self, change: DVec3, least: f64, t: f64) -> bool {
        self.pending += change;
        if self.pending.length() < least {
            return false;
        }
        let push = std::mem::take(&mut self.pending).normalize();
        // More than 120° apart.
        if push.dot(std::mem::replace(&mut self.last_push, push)) > -0.5 {
            return false;
        }
        let soon = t - std::mem::replace(&mut self.last_reversal, t) <= GAP_S + 1e-6;
        self.in_a_row = if soon { self.in_a_row + 1 } else { 1 };
        self.count += if self.in_a_row == IN_A_ROW { IN_A_ROW } else { u64::from(self.in_a_row > IN_A_ROW) };
        self.in_a_row >= IN_A_ROW
    }
}

#[derive(Default)]
pub struct Jitter {
    eye: Reversals,
    view: Reversals,
}

impl Jitter {
    /// Takes three frames in a row, of which the newest has this index.
    pub fn push(&mut self, frames @ [oldest, middle, newest]: [&Steered; 3], index: u64, dt: f64, log: &mut Log) {
        if oldest.frame.cuts != newest.frame.cuts {
            return;
        }
        let unasked_turn = |from: &Steered, to: &Steered| {
            let turn = to.frame.rotation * from.rotation_by(to).conjugate();
            // Twice the sine of half the angle is near enough to the angle.
            turn.xyz() * 2.0 * turn.w.signum()
        };
        let (t, turn_change) = (newest.frame.t, unasked_turn(middle, newest) - unasked_turn(oldest, middle));
        let eye = self.eye.add(unasked_swerve(frames) / dt, EYE_M_S, t);
        let view = self.view.add(turn_change / dt, VIEW_DEG_S.to_radians(), t);
        if eye || view {
            log.note(Trouble::Jitter, index, t, (GAP_S / dt).ceil() as u64);
        }
    }

    /// Those of the eye or of the view, whichever has more.
    pub fn reversals(&self) -> u64 {
        self.eye.count.max(self.view.count)
    }
}
