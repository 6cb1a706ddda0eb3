//! A source of choices.

use dollygrip::core::internal::{SliceSink, Wire, Words, word_count};
use dollygrip::core::math::Coord;

/// Choices from bytes while they last, and then from SplitMix64.
pub struct Dice<'a> {
    bytes: &'a [u8],
    state: u64,
}

impl<'a> Dice<'a> {
    pub fn seeded(seed: u64) -> Self {
        Self { bytes: &[], state: seed }
    }

    /// The first two bytes are the seed, so that even a short input varies everything.
    pub fn over(bytes: &'a [u8]) -> Self {
        let mut dice = Self { bytes, state: 0 };
        dice.state = dice.below(1 << 16).into();
        dice
    }

    fn byte(&mut self) -> u8 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        self.bytes.split_off_first().copied().unwrap_or_else(|| {
            let mixed = (self.state ^ self.state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            ((mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb) >> 56) as u8
        })
    }

    pub fn word(&mut self) -> u32 {
        u32::from_le_bytes([(); 4].map(|()| self.byte()))
    }

    /// 0 if `count` is. It takes as few bytes as it can.
    pub fn below(&mut self, count: u32) -> u32 {
        let bytes = (u32::BITS - count.saturating_sub(1).leading_zeros()).div_ceil(8);
        (0..bytes).fold(0, |word, _| word << 8 | u32::from(self.byte())) % count.max(1)
    }

    pub fn one_in(&mut self, count: u32) -> bool {
        self.below(count) == count - 1
    }

    pub fn pick<'b, T>(&mut self, items: &'b [T]) -> &'b T {
        &items[self.below(items.len() as u32) as usize]
    }

    pub fn between(&mut self, least: f64, most: f64) -> f64 {
        least + (most - least) * f64::from(self.below(1 << 16)) / 65535.0
    }

    pub fn coord(&mut self, least: f64, most: f64) -> Coord {
        Coord::from_bits((self.between(least, most) * 2f64.powi(32)) as i64)
    }

    /// `value` with one of its stored words changed, or as it was if that no longer reads.
    pub fn garble<T: Wire>(&mut self, value: T) -> T {
        let mut bytes = vec![0; 4 * word_count(|sink| value.write(sink))];
        value.write(&mut SliceSink::new(&mut bytes));
        let at = self.below(bytes.len() as u32 / 4) as usize;
        let word = &mut bytes.as_chunks_mut().0[at];
        *word = u32::to_le_bytes(match self.below(3) {
            0 => u32::from_le_bytes(*word) ^ 1 << self.below(32),
            1 => *self.pick(&[0, 1, u32::MAX, 1 << 31, u32::MAX >> 1]),
            _ => self.word(),
        });
        let mut words = Words::new(&bytes);
        let garbled = words.read();
        if words.failed() || words.remaining() > 0 { value } else { garbled }
    }
}
