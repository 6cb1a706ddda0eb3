//! An even summary of a stream of any length.

/// Up to `most` items, each standing for the same number of those that were pushed.
pub struct Thinned<T> {
    pub items: Vec<T>,
    most: usize,
    /// Folds an item into the one before it.
    merge: fn(&mut T, T),
    stride: u64,
    pushed: u64,
}

impl<T> Thinned<T> {
    /// `most` is even.
    pub fn new(most: usize, merge: fn(&mut T, T)) -> Self {
        Self { items: Vec::new(), most, merge, stride: 1, pushed: 0 }
    }

    pub fn push(&mut self, item: T) {
        if self.pushed == self.stride * self.most as u64 {
            let mut items = std::mem::take(&mut self.items).into_iter();
            while let (Some(mut first), Some(second)) = (items.next(), items.next()) {
                (self.merge)(&mut first, second);
                self.items.push(first);
            }
            self.stride *= 2;
        }
        match self.items.last_mut() {
            Some(last) if !self.pushed.is_multiple_of(self.stride) => (self.merge)(last, item),
            _ => self.items.push(item),
        }
        self.pushed += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_stream_is_bounded_and_even_and_loses_nothing() {
        let mut counts = Thinned::new(8, |count, more| *count += more);
        (0..1000).for_each(|_| counts.push(1));
        assert_eq!(counts.items, [128, 128, 128, 128, 128, 128, 128, 104]);
    }
}
