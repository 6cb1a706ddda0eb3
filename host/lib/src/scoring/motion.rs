//! The figures that compare a frame with those before it: pops, whips, snaps, jitter and the aim.

use std::collections::VecDeque;

use glam::DVec3;

use super::aim::Aim;
use super::histogram::Histogram;
use super::incidents::Log;
use super::jitter::Jitter;
use super::mouse::{MousePath, Steered, unasked_swerve};
use super::{Frame, Trouble, chest_distance, rates};

pub const POP_M_S: f64 = 4.0;
pub const WHIP_DEG_S: f64 = 240.0;
/// The boom's speed is taken over this long, and above `SNAP_M_S` it snaps: 0.4 m in that time.
const BOOM_WINDOW_S: f64 = 1.0 / 60.0;
const SNAP_M_S: f64 = 24.0;
/// The frame time is the median over this many frames, which wait until it is known.
pub const TIMED_FRAMES: usize = 256;
/// A jump in position shows as two changes of velocity. Changes this many windows apart are one pop, or one snap.
const POP_WINDOWS: u64 = 3;

#[derive(Default)]
struct RootMeanSquare {
    squares: f64,
    count: u64,
}

impl RootMeanSquare {
    fn add(&mut self, value: f64) {
        self.squares += value * value;
        self.count += 1;
    }

    fn value(&self) -> f64 {
        (self.squares / self.count.max(1) as f64).sqrt()
    }
}

#[derive(Default)]
pub struct Motion {
    pub mouse: MousePath,
    waiting: Vec<Frame>,
    dt: Option<f64>,
    /// The last two windows.
    recent: VecDeque<Steered>,
    measured: u64,
    acceleration: RootMeanSquare,
    boom_speed: RootMeanSquare,
    turns: Histogram,
    aim: Aim,
    jitter: Jitter,
}

pub struct Summary {
    pub dt: f64,
    pub accel_rms: f64,
    pub turn_p95: f64,
    pub boom_speed_rms: f64,
    pub aim_error: Option<f64>,
    pub reversals: u64,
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
        let dt = self.dt.unwrap_or(0.0);
        Summary {
            dt,
            accel_rms: self.acceleration.value(),
            turn_p95: self.turns.quantile(0.95),
            boom_speed_rms: self.boom_speed.value(),
            aim_error: self.aim.finish(dt, &self.mouse, log),
            reversals: self.jitter.reversals(),
        }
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
        let now = Steered::after(self.recent.back(), frame, &self.mouse);
        self.measure_turn(&now, dt, log);
        self.measure_eye(&now, dt, log);
        self.measure_boom(frame, dt, log);
        if let Some((oldest, middle)) = self.back(2).zip(self.back(1)) {
            self.jitter.push([&oldest, &middle, &now], self.measured, dt, log);
        }
        self.aim.push(&now, dt, &self.mouse, log);

        self.mouse.forget_before(self.aim.needs_from().unwrap_or(frame.t));
        if self.recent.len() == 2 * usize::from(rates::window(dt)) {
            self.recent.pop_front();
        }
        self.recent.push_back(now);
        self.measured += 1;
    }

    /// The frame so many before the one that is being measured.
    fn back(&self, frames: u16) -> Option<Steered> {
        self.recent.iter().nth_back(usize::from(frames) - 1).copied()
    }

    fn measure_turn(&mut self, now: &Steered, dt: f64, log: &mut Log) {
        let window = rates::window(dt);
        let Some(before) = self.back(window) else { return };
        let [rate, unasked] = [before.frame.rotation, before.rotation_by(now)].map(|from| {
            let axes = [from * DVec3::Z, now.frame.rotation * DVec3::Z];
            uncut(&before.frame, &now.frame) * rates::turn_rate(axes, f64::from(window) * dt)
        });
        self.turns.add(rate);
        if unasked > WHIP_DEG_S {
            log.note(Trouble::Whip, self.measured, now.frame.t, 1);
        }
    }

    fn measure_eye(&mut self, now: &Steered, dt: f64, log: &mut Log) {
        let window = rates::window(dt);
        let Some((oldest, middle)) = self.back(2 * window).zip(self.back(window)) else { return };
        let (frames, span, uncut) = ([&oldest, &middle, now], f64::from(window) * dt, uncut(&oldest.frame, &now.frame));
        self.acceleration.add(uncut * rates::acceleration(frames.map(|steered| steered.frame.eye), span));
        if uncut * unasked_swerve(frames).length() / span > POP_M_S {
            log.note(Trouble::Pop, self.measured, now.frame.t, POP_WINDOWS * u64::from(window));
        }
    }

    fn measure_boom(&mut self, frame: &Frame, dt: f64, log: &mut Log) {
        let window = ((BOOM_WINDOW_S / dt).round_ties_even() as u16).max(1);
        let Some(Steered { frame: before, .. }) = self.back(window) else { return };
        // At one stature, or a hero who ducks at once would be a snap.
        let change = chest_distance(frame) - chest_distance(&Frame { stature: frame.stature, ..before });
        let speed = uncut(&before, frame) * change.abs() / (f64::from(window) * dt);
        self.boom_speed.add(speed);
        if speed > SNAP_M_S {
            log.note(Trouble::Snap, self.measured, frame.t, POP_WINDOWS * u64::from(rates::window(dt)));
        }
    }
}

/// 1, or 0 across a cut: a window that holds a cut counts, as one with no movement.
fn uncut(from: &Frame, to: &Frame) -> f64 {
    f64::from(from.cuts == to.cuts)
}
