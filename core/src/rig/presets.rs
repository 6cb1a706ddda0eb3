//! Ready-made rigs, baked from the rig files in `presets/`. Hand one to [`Rig::load`](super::Rig::load).

/// A 4 m boom that the player swings round: the default rig.
pub const THIRD_PERSON: &[u8] = include_bytes!("../../presets/third_person.dgr");

/// A 2 m boom over the right shoulder, for aiming.
pub const SHOULDER: &[u8] = include_bytes!("../../presets/shoulder.dgr");

/// A dynamic camera that frames a fight.
pub const ARENA: &[u8] = include_bytes!("../../presets/arena.dgr");

/// Full Spectrum Warrior's camera: 80° wide, looking round corners, and flying from one hero to the next.
pub const SQUAD: &[u8] = include_bytes!("../../presets/squad.dgr");

/// A boom behind a car, a boat or a plane, which follows it through drifts, loops and rolls.
pub const VEHICLE: &[u8] = include_bytes!("../../presets/vehicle.dgr");

/// An orthographic view down -Z of a game in the XY plane.
pub const SIDE_SCROLLER: &[u8] = include_bytes!("../../presets/side_scroller.dgr");

/// An orthographic view from above and a little to the south.
pub const TOP_DOWN: &[u8] = include_bytes!("../../presets/top_down.dgr");

/// One view that keeps every player in frame. The players are the input's targets.
pub const COOP: &[u8] = include_bytes!("../../presets/coop.dgr");

/// Each preset, by the name of its rig file.
pub const ALL: &[(&str, &[u8])] = &[
    ("third_person", THIRD_PERSON),
    ("shoulder", SHOULDER),
    ("squad", SQUAD),
    ("arena", ARENA),
    ("vehicle", VEHICLE),
    ("side_scroller", SIDE_SCROLLER),
    ("top_down", TOP_DOWN),
    ("coop", COOP),
];
