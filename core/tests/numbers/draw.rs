//! Seeded inputs.

use dollygrip_core::math::{Dir, Dt, Quat};
use proptest::prelude::{Strategy, any};
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::floats::Float;

pub struct Draw(TestRunner);

/// Runs `case` on the same inputs every time.
pub fn cases(count: u32, mut case: impl FnMut(&mut Draw)) {
    let mut draw = Draw(TestRunner::deterministic());
    (0..count).for_each(|_| case(&mut draw));
}

/// Zero, both ends of a signed integer of this width, and every power of two with its neighbours.
pub fn edges(width: u32) -> Vec<i64> {
    let range = -(1i128 << (width - 1))..1 << (width - 1);
    let near = |power: i128| [power - 1, power, power + 1, 1 - power, -power, -1 - power];
    (0..width).flat_map(|bit| near(1 << bit)).filter(|x| range.contains(x)).map(|x| x as i64).collect()
}

impl Draw {
    pub fn bits(&mut self) -> u64 {
        any::<u64>().new_tree(&mut self.0).unwrap().current()
    }

    /// Log-uniform in size half the time; otherwise of full width, next to a power of two, or an extreme.
    fn signed(&mut self, width: u32) -> i64 {
        let (choice, full) = (self.bits(), self.bits() as i64 >> (64 - width));
        let (bit, max) = ((choice >> 8) as u32 % width, i64::MAX >> (64 - width));
        match choice % 8 {
            0 => [0, 1, -1, max, -max, -max - 1][(choice >> 40) as usize % 6],
            1 => ((1 << bit.min(width - 2)) + (choice >> 40) as i64 % 3 - 1) * full.signum(),
            2 | 3 => full,
            _ => full >> bit,
        }
    }

    pub fn long(&mut self) -> i64 {
        self.signed(64)
    }

    pub fn int(&mut self) -> i32 {
        self.signed(32) as i32
    }

    pub fn uniform(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * (self.bits() as f64 / u64::MAX as f64)
    }

    pub fn log_uniform(&mut self, low: f64, high: f64) -> f64 {
        self.uniform(low.ln(), high.ln()).exp()
    }

    /// Mostly a tick at `hz`, with hitches of 0.25 s, sudden short ticks and anything between.
    pub fn uneven_dt(&mut self, hz: f64) -> Dt {
        Dt::near(match self.bits() % 16 {
            0 => 0.25,
            1..=3 => 1.0 / 240.0,
            4..=6 => self.log_uniform(1.0 / 240.0, 0.25),
            _ => 1.0 / hz,
        })
    }

    /// Often along or very near an axis.
    pub fn dir(&mut self) -> Dir {
        Dir::toward([(); 3].map(|()| self.int().into())).unwrap_or(Dir::UP)
    }

    pub fn quat(&mut self) -> Quat {
        Quat::from_parts([(); 4].map(|()| self.int().into()))
    }
}
