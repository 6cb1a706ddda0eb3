//! Sequences, lock-on, zoom and the overlay.
