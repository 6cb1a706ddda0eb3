//! Ready-made rigs, baked from the rig files in `presets/`. Hand one to [`Rig::load`](super::Rig::load).

/// A 4 m boom that the player swings round: the default rig.
pub const THIRD_PERSON: &[u8] = include_bytes!("../../presets/third_person.dgr");

/// A 2 m boom over the right shoulder, for aiming.
pub const SHOULDER: &[u8] = include_bytes!("../../presets/shoulder.dgr");

/// A dynamic camera that frames a fight.
pub const ARENA: &[u8] = include_bytes!("../../presets/arena.dgr");

/// Full Spectrum Warrior's camera: 80° wide, looking round corners, and flying from one hero to the next.
pub const SQUAD: &[u8] = include_bytes!("../../presets/squad.dgr");

/// Each preset, by the name of its rig file.
pub const ALL: &[(&str, &[u8])] =
    &[("third_person", THIRD_PERSON), ("shoulder", SHOULDER), ("squad", SQUAD), ("arena", ARENA)];
