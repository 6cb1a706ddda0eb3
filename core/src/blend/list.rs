//! The timer list, apart from any director: crossfades, oldest first, each over all that is older.

use heapless::{Vec, VecView};

use crate::lists::drop_first;
use crate::math::{Dt, Ratio, Seconds};

/// The clock of one blend, and its ease.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Crossfade {
    /// How long it has run.
    pub elapsed: Seconds,
    /// How long it runs for. 0 is a cut.
    pub duration: Seconds,
    /// How gently it starts and how gently it ends, each 0 to 1. With both at 0 its weight rises steadily.
    pub ease: [Ratio; 2],
}

impl Crossfade {
    /// One that has not begun, and is fully eased at both ends.
    pub const fn new(duration: Seconds) -> Self {
        Self { elapsed: Seconds::ZERO, duration, ease: [Ratio::ONE; 2] }
    }

    /// Sets `ease`.
    #[must_use]
    pub const fn eased(self, leaving: Ratio, arriving: Ratio) -> Self {
        Self { ease: [leaving, arriving], ..self }
    }

    /// How much of what is below it has been replaced.
    pub fn weight(&self) -> Ratio {
        if self.is_done() { Ratio::ONE } else { self.weight_after(Seconds::ZERO) }
    }

    /// Whether its time is up.
    pub fn is_done(&self) -> bool {
        // Steps are rounded, so sixty sixtieths may fall a few nanoseconds short of a second.
        self.elapsed + crate::seconds!(0.00002) >= self.duration
    }

    pub(super) fn weight_after(&self, ahead: Seconds) -> Ratio {
        let [leaving, arriving] = self.ease;
        (self.elapsed + ahead).share_of(self.duration).unit().eased(leaving, arriving)
    }
}

/// An entry of a timer list.
pub(super) trait Timed {
    fn crossfade(&self) -> Crossfade;
    fn add_time(&mut self, dt: Dt);
}

impl<T> Timed for (T, Crossfade) {
    fn crossfade(&self) -> Crossfade {
        self.1
    }

    fn add_time(&mut self, dt: Dt) {
        self.1.elapsed += dt;
    }
}

/// Runs each timer, and calls `ended` for one that finishes. The newest that is done drops all below it. True if any is.
pub(super) fn advance<T: Timed>(timers: &mut VecView<T>, dt: Dt, mut ended: impl FnMut(&T)) -> bool {
    let mut newest_done = None;
    for (index, timer) in timers.iter_mut().enumerate() {
        if !timer.crossfade().is_done() {
            timer.add_time(dt);
            if !timer.crossfade().is_done() {
                continue;
            }
            ended(timer);
        }
        newest_done = Some(index);
    }
    if let Some(older @ 1..) = newest_done {
        drop_first(timers, older);
    }
    newest_done.is_some()
}

/// Each timer, newest first, with its share of the result.
pub(super) fn shares<T: Timed>(timers: &[T]) -> impl Iterator<Item = (&T, Ratio)> {
    timers.iter().rev().scan(Ratio::ONE, |left, timer| {
        let share = *left * timer.crossfade().weight();
        *left -= share;
        Some((timer, share))
    })
}

/// Up to `N` things of a game's own, such as the names of its cameras, each fading in over all that is older.
///
/// ```
/// use dollygrip_core::blend::{Crossfade, TimerList};
/// use dollygrip_core::math::{Dt, Ratio};
/// use dollygrip_core::seconds;
///
/// let mut list = TimerList::<&str, 4>::new();
/// list.push("near", Crossfade::new(seconds!(0))).unwrap();
/// list.push("far", Crossfade::new(seconds!(0.5))).unwrap();
/// list.advance(Dt::LONGEST);
/// assert!(list.shares().eq([(&"far", Ratio::HALF), (&"near", Ratio::HALF)]));
/// list.advance(Dt::LONGEST);
/// assert!(list.shares().eq([(&"far", Ratio::ONE)]));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct TimerList<T, const N: usize>(Vec<(T, Crossfade), N>);

impl<T, const N: usize> TimerList<T, N> {
    /// With no entries.
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    /// Starts a crossfade to `item`. The first entry has nothing to fade over, and is whole at once. A full list hands
    /// `item` back.
    pub fn push(&mut self, item: T, crossfade: Crossfade) -> Result<(), T> {
        if self.0.is_empty() || crossfade.is_done() {
            self.0.clear();
            return self.0.push((item, Crossfade::default())).map_err(|(item, _)| item);
        }
        self.0.push((item, crossfade)).map_err(|(item, _)| item)
    }

    /// Runs the timers. One that finishes drops all that are older.
    pub fn advance(&mut self, dt: Dt) {
        advance(&mut self.0, dt, |_| ());
    }

    /// Each entry, oldest first, with the weight by which to blend toward it from the result so far.
    pub fn weights(&mut self) -> impl Iterator<Item = (&mut T, Ratio)> {
        self.0.iter_mut().map(|(item, crossfade)| (item, crossfade.weight()))
    }

    /// Each entry, newest first, with its share of the result. The shares sum to one.
    pub fn shares(&self) -> impl Iterator<Item = (&T, Ratio)> {
        shares(&self.0).map(|((item, _), share)| (item, share))
    }
}

impl<T, const N: usize> Default for TimerList<T, N> {
    fn default() -> Self {
        Self::new()
    }
}
