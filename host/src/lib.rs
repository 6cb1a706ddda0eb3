//! What the `dollygrip` program is made of.
