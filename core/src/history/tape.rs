//! The recent past of a few numbers, sampled at even times whatever the tick rate.

use crate::math::{Ratio, Real};
use crate::schema::{Initial, Sink, Wire, Words};

/// `N` samples of `M` numbers, newest first, each told from the present value. So they stay small however far the
/// camera goes, angles need no unwrapping, and the default is a past in which nothing moved.
///
/// Times are in spacings between samples, and it reaches back at least `N - 1` of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tape<const M: usize, const N: usize> {
    samples: [[Real; M]; N],
    /// The age of the newest, 0 to 1.
    phase: Real,
}

impl<const M: usize, const N: usize> Default for Tape<M, N> {
    fn default() -> Self {
        Self::INITIAL
    }
}

impl<const M: usize, const N: usize> Initial for Tape<M, N> {
    const INITIAL: Self = Self { samples: [[Real::ZERO; M]; N], phase: Real::ZERO };
}

impl<const M: usize, const N: usize> Wire for Tape<M, N> {
    fn read(words: &mut Words<'_>) -> Self {
        Self { samples: words.read(), phase: words.read() }
    }

    fn write(&self, sink: &mut dyn Sink) {
        self.samples.write(sink);
        self.phase.write(sink);
    }
}

impl<const M: usize, const N: usize> Tape<M, N> {
    /// The numbers have changed steadily by `step` over `time`.
    pub fn record(&mut self, step: &[Real; M], time: Real) {
        let due = (self.phase + time).floor().max(0);
        self.phase = self.phase + time - Real::from_int(due);
        for (column, step) in step.iter().enumerate().filter(|(_, step)| **step != Real::ZERO) {
            self.samples.iter_mut().filter_map(|sample| sample.get_mut(column)).for_each(|value| *value -= *step);
        }
        if due > 0 {
            self.take_samples(due as usize, step, time);
        }
    }

    fn take_samples(&mut self, count: usize, step: &[Real; M], time: Real) {
        let (mut older, mut age) = (self.samples.into_iter(), self.phase);
        for (index, sample) in self.samples.iter_mut().enumerate() {
            if index < count {
                let share = age.ramp(Real::ZERO, time);
                *sample = step.map(|step| -step * share);
            } else if let Some(old) = older.next() {
                *sample = old;
            }
            age += Real::ONE;
        }
    }

    /// The numbers `age` ago, less the present ones.
    pub fn at(&self, age: Real) -> [Real; M] {
        let (mut value, mut start, mut end) = ([Real::ZERO; M], Real::ZERO, self.phase);
        for sample in self.samples {
            if age < end {
                return mixed(value, sample, age.ramp(start, end));
            }
            (value, start, end) = (sample, end, end + Real::ONE);
        }
        value
    }

    /// Their mean over the last `window`, at most `N - 1`, less the present ones.
    pub fn mean(&self, window: Real) -> [Real; M] {
        let (mut sum, mut value, mut start, mut end) = ([Real::ZERO; M], [Real::ZERO; M], Real::ZERO, self.phase);
        for sample in self.samples {
            if start >= window {
                break;
            }
            let middle = mixed(value, sample, window.ramp(start, end).half());
            let share = (end.min(window) - start).share_of(window);
            sum.iter_mut().zip(middle).for_each(|(sum, middle)| *sum += middle * share);
            (value, start, end) = (sample, end, end + Real::ONE);
        }
        sum
    }
}

fn mixed<const M: usize>(mut from: [Real; M], to: [Real; M], weight: Ratio) -> [Real; M] {
    from.iter_mut().zip(to).for_each(|(from, to)| *from = from.lerp(to, weight));
    from
}
