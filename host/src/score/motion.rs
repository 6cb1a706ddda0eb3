//! Pops, whips and acceleration.

use std::collections::VecDeque;

use glam::DVec3;

use super::histogram::Histogram;
use super::incidents::Log;
use super::{Frame, Trouble, rates};

pub const POP_M_S: f64 = 4.0;
pub const WHIP_DEG_S: f64 = 240.0;
/// The frame time is the median over this many frames, which wait until it is known.
pub const TIMED_FRAMES: usize = 256;
/// A jump in position shows as two changes of velocity. Changes this many windows apart are one pop.
const POP_WINDOWS: u64 = 3;

#[derive(Default)]
pub struct Motion {
    waiting: Vec<Frame>,
    dt: Option<f64>,
    /// The last two windows.
    recent: VecDeque<Frame>,
    measured: u64,
    accel_squares: f64,
    accel_count: u64,
    turns: Histogram,
}

pub struct Summary {
    pub dt: f64,
    pub accel_rms: f64,
    pub turn_p95: f64,
}

impl Motion {
    pub fn push(&mut self, frame: &Frame, log: &mut Log) {
        if let Some(dt) = self.dt {
            return self.measure(frame, dt, log);
        }
        self.waiting.push(*frame);
        if self.waiting.len() == TIMED_FRAMES {
            self.catch_up(log);
        }
    }

    pub fn finish(&mut self, log: &mut Log) -> Summary {
        self.catch_up(log);
        let accel_rms = (self.accel_squares / self.accel_count.max(1) as f64).sqrt();
        Summary { dt: self.dt.unwrap_or(0.0), accel_rms, turn_p95: self.turns.quantile(0.95) }
    }

    fn catch_up(&mut self, log: &mut Log) {
        let waiting = std::mem::take(&mut self.waiting);
        let mut steps: Vec<f64> = waiting.windows(2).map(|pair| pair[1].t - pair[0].t).collect();
        steps.sort_by(f64::total_cmp);
        if let Some(&dt) = steps.get(steps.len() / 2) {
            self.dt = Some(dt);
            waiting.iter().for_each(|frame| self.measure(frame, dt, log));
        }
    }

    fn measure(&mut self, frame: &Frame, dt: f64, log: &mut Log) {
        let window = rates::window(dt);
        let span = f64::from(window) * dt;
        let back = |windows: usize| self.recent.iter().nth_back(windows * usize::from(window) - 1).copied();
        let (middle, oldest) = (back(1), back(2));
        // A window that holds a cut counts, as one with no movement.
        let uncut = |from: &Frame| f64::from(from.cuts == frame.cuts);
        if let Some(middle) = middle {
            let rate = uncut(&middle) * rates::turn_rate([middle.rotation * DVec3::Z, frame.rotation * DVec3::Z], span);
            self.turns.add(rate);
            if rate > WHIP_DEG_S {
                log.note(Trouble::Whip, self.measured, frame.t, 1);
            }
        }
        if let (Some(middle), Some(oldest)) = (middle, oldest) {
            let acceleration = uncut(&oldest) * rates::acceleration([oldest.eye, middle.eye, frame.eye], span);
            self.accel_squares += acceleration.powi(2);
            self.accel_count += 1;
            if acceleration * span > POP_M_S {
                log.note(Trouble::Pop, self.measured, frame.t, POP_WINDOWS * u64::from(window));
            }
            self.recent.pop_front();
        }
        self.recent.push_back(*frame);
        self.measured += 1;
    }
}
