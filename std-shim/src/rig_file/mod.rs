//! Rig files: TOML in metres, degrees and seconds.
