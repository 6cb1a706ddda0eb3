//! Saturating sums.

use super::product::{round_product, rounded, rounded_large, surely_fits, upper_word};

/// A 64-bit CPU does best to branch on its overflow flag. On the others, the code without a branch is shorter.
const BRANCHES: bool = cfg!(target_pointer_width = "64");

macro_rules! sums {
    ($($bits:ident)*) => {$(
        /// Those of one width.
        pub mod $bits {
            /// `a + b`.
            #[inline(always)]
            pub const fn add(a: $bits, b: $bits) -> $bits {
                match a.checked_add(b) {
                    _ if !super::BRANCHES => a.saturating_add(b),
                    Some(sum) => sum,
                    None => limit(b < 0),
                }
            }

            /// `a - b`.
            #[inline(always)]
            pub const fn subtract(a: $bits, b: $bits) -> $bits {
                match a.checked_sub(b) {
                    _ if !super::BRANCHES => a.saturating_sub(b),
                    Some(difference) => difference,
                    None => limit(b > 0),
                }
            }

            #[inline(always)]
            const fn limit(below: bool) -> $bits {
                core::hint::cold_path();
                if below { $bits::MIN } else { $bits::MAX }
            }
        }
    )*};
}

/// Saturating sums, by the name of the integer.
pub mod sums {
    use super::BRANCHES;

    sums!(i32 i64);
}

/// `(a - b) / 2^16`, rounded and saturated.
#[inline(always)]
pub const fn difference(a: i64, b: i64) -> i32 {
    if BRANCHES {
        rounded(sums::i64::subtract(a, b), 16)
    } else if surely_fits(upper_word(a).saturating_sub(upper_word(b)), 16) {
        round_product(a.wrapping_sub(b), 16) as i32
    } else {
        difference_large(a, b)
    }
}

#[cold]
#[inline(never)]
const fn difference_large(a: i64, b: i64) -> i32 {
    rounded_large(a.saturating_sub(b), 16)
}
