//! Saturating sums.

use super::WIDE;
use super::product::{round_product, rounded, rounded_large, surely_fits, upper_word};

/// Saturating sums, by the name of the integer. A 64-bit CPU does best to branch on its overflow flag.
pub mod sums {
    /// Of 32 bits, for which many small CPUs have instructions.
    pub mod i32 {
        /// `a + b`.
        #[inline(always)]
        pub const fn add(a: i32, b: i32) -> i32 {
            match a.checked_add(b) {
                _ if !super::super::WIDE => a.saturating_add(b),
                Some(sum) => sum,
                None => limit(a),
            }
        }

        /// `a - b`.
        #[inline(always)]
        pub const fn subtract(a: i32, b: i32) -> i32 {
            match a.checked_sub(b) {
                _ if !super::super::WIDE => a.saturating_sub(b),
                Some(difference) => difference,
                None => limit(a),
            }
        }

        #[inline(always)]
        const fn limit(sign: i32) -> i32 {
            core::hint::cold_path();
            (sign >> 31) ^ i32::MAX
        }
    }

    /// Of 64 bits.
    pub mod i64 {
        use super::super::{WIDE, upper_word};

        /// `a + b`.
        #[inline(always)]
        pub const fn add(a: i64, b: i64) -> i64 {
            let (sum, overflows) = a.overflowing_add(b);
            let signs = (upper_word(sum) ^ upper_word(a)) & (upper_word(sum) ^ upper_word(b));
            if WIDE && overflows || !WIDE && signs < 0 { limit(a) } else { sum }
        }

        /// `a - b`.
        #[inline(always)]
        pub const fn subtract(a: i64, b: i64) -> i64 {
            let (difference, overflows) = a.overflowing_sub(b);
            let signs = (upper_word(difference) ^ upper_word(a)) & (upper_word(a) ^ upper_word(b));
            if WIDE && overflows || !WIDE && signs < 0 { limit(a) } else { difference }
        }

        #[inline(always)]
        const fn limit(sign: i64) -> i64 {
            core::hint::cold_path();
            (sign >> 63) ^ i64::MAX
        }
    }
}

/// `(a - b) / 2^16`, rounded and saturated.
#[inline(always)]
pub const fn difference(a: i64, b: i64) -> i32 {
    if WIDE {
        rounded(sums::i64::subtract(a, b), 16)
    } else if surely_fits(upper_word(a).saturating_sub(upper_word(b)), 16) {
        round_product(a.wrapping_sub(b), 16) as i32
    } else {
        difference_large(a, b)
    }
}

#[cold]
#[inline(never)] // It is rare, and would crowd the usual case in each caller.
const fn difference_large(a: i64, b: i64) -> i32 {
    rounded_large(a.saturating_sub(b), 16)
}
