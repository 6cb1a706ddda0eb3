//! The header is current, and each function does what its Rust namesake does. `scripts/check-capi` tests from C.

mod commands;
mod header;
mod pair;
mod spaces;
mod ticks;
