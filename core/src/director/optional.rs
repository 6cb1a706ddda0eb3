//! State that a director may have no room for.

use crate::schema::{Initial, Sink, Wire, Words};

/// A `T` if `ROOM` is 1, and nothing if it is 0. It is stored as a `T` either way, so snapshots and hashes do not
/// depend on the room that is not used.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Optional<T, const ROOM: usize>([T; ROOM]);

impl<T: Default, const ROOM: usize> Optional<T, ROOM> {
    pub fn get(&self) -> Option<&T> {
        self.0.first()
    }

    pub fn get_mut(&mut self) -> Option<&mut T> {
        self.0.first_mut()
    }
}

impl<T: Default, const ROOM: usize> Default for Optional<T, ROOM> {
    fn default() -> Self {
        Self(core::array::from_fn(|_| T::default()))
    }
}

impl<T: Initial, const ROOM: usize> Initial for Optional<T, ROOM> {
    const INITIAL: Self = Self(Initial::INITIAL);
}

impl<T: Wire + Default + PartialEq, const ROOM: usize> Wire for Optional<T, ROOM> {
    fn read(words: &mut Words<'_>) -> Self {
        let mut optional = Self::default();
        optional.fill(words);
        optional
    }

    fn fill(&mut self, words: &mut Words<'_>) {
        match self.get_mut() {
            Some(state) => state.fill(words),
            None if words.read::<T>() == T::default() => {}
            None => words.fail(()),
        }
    }

    fn write(&self, sink: &mut dyn Sink) {
        match self.get() {
            Some(state) => state.write(sink),
            None => T::default().write(sink),
        }
    }
}
