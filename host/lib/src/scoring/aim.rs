//! How far the view's turn strays from what the mouse asks.

use std::collections::VecDeque;

use super::Trouble;
use super::incidents::Log;
use super::mouse::{MousePath, Steered, Totals};

/// Turns are compared over this long.
const SPAN_S: f64 = 0.25;
/// A turn may be shown this much early or late.
const SLACK_S: f64 = 0.02;
/// An error of more degrees than this is an incident.
const STRAY_DEG: f64 = 0.5;
/// A view that matches a turn of this many degrees is one that the mouse steers.
const STEERED_DEG: f64 = 2.0;

/// A frame, and the least and the most that the mouse's totals were within `SLACK_S` of it.
struct AimSample {
    steered: Steered,
    least: Totals,
    most: Totals,
}

#[derive(Default)]
pub struct Aim {
    /// Frames for which the mouse is not yet known `SLACK_S` ahead.
    waiting: VecDeque<Steered>,
    /// The last span.
    samples: VecDeque<AimSample>,
    compared: u64,
    /// Frames since the last cut or push of the stick.
    undisturbed: usize,
    /// Frames in a row in which the view has matched a turn of the mouse. A few may be chance.
    matched: usize,
    /// Whether the view has been following the mouse. A camera that never does has an error, but no incidents.
    follows: bool,
    straying: bool,
    worst: f64,
}

impl Aim {
    pub fn push(&mut self, steered: &Steered, dt: f64, mouse: &MousePath, log: &mut Log) {
        self.waiting.push_back(*steered);
        while let Some(due) = self.waiting.pop_front_if(|due| due.frame.t + SLACK_S <= steered.frame.t) {
            self.compare(due, dt, mouse, log);
        }
    }

    /// The earliest time at which the mouse's path is still needed.
    pub fn needs_from(&self) -> Option<f64> {
        self.waiting.front().map(|oldest| oldest.frame.t - SLACK_S)
    }

    /// The worst error in degrees, if the mouse ever moved sideways.
    pub fn finish(&mut self, dt: f64, mouse: &MousePath, log: &mut Log) -> Option<f64> {
        while let Some(due) = self.waiting.pop_front() {
            self.compare(due, dt, mouse, log);
        }
        mouse.first_touch.map(|_| self.worst)
    }

    fn compare(&mut self, steered: Steered, dt: f64, mouse: &MousePath, log: &mut Log) {
        let (frame, span) = (steered.frame, ((SPAN_S / dt).round_ties_even() as usize).max(1));
        let near = [-1.0, -0.5, 0.0, 0.5, 1.0].map(|share| mouse.at(frame.t + share * SLACK_S));
        let (least, most) = near.iter().fold((near[0], near[0]), |(least, most), it| (least.min(*it), most.max(*it)));
        let cut = self.samples.back().is_some_and(|last| last.steered.frame.cuts != frame.cuts);
        let pushed = frame.stick_x.hypot(frame.stick_y) > super::DEAD_ZONE;
        self.undisturbed = if cut || pushed { 0 } else { self.undisturbed + 1 };
        self.samples.push_back(AimSample { steered, least, most });
        self.compared += 1;
        if self.samples.len() <= span {
            return;
        }
        let touched = |start: &AimSample| mouse.first_touch.is_some_and(|t| start.steered.frame.t >= t - 1e-9);
        let Some(start) = self.samples.pop_front().filter(touched) else { return };

        let (turn, low, high) = (steered.turned - start.steered.turned, least - start.most, most - start.least);
        // A pitch limit may swallow any of the mouse's moves down or up, so pitch errs only beyond all of either.
        let error = (low.x - turn.x).max(turn.x - high.x).max(low.y - turn.y).max(turn.y - high.z);
        self.worst = self.worst.max(error);

        let strays = error > STRAY_DEG;
        let matches = !strays && (low.x > STEERED_DEG || high.x < -STEERED_DEG);
        self.matched = if matches { self.matched + 1 } else { 0 };
        // After it has strayed, the view must show again that it follows.
        let still_follows = self.follows && (strays || !self.straying);
        self.follows = self.undisturbed >= span && (self.matched > span / 2 || still_follows);
        self.straying = strays;
        if strays && self.follows {
            log.note(Trouble::AimError, self.compared - 1, frame.t, span as u64);
        }
    }
}
