//! The `dollygrip` program.

fn main() {}
