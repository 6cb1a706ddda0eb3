//! Runs the manual's samples as doctests. It is a crate apart so that no published one reads outside its folder.
#![cfg(doctest)]

macro_rules! pages {
    ($($name:ident $path:literal,)*) => {
        $(#[doc = include_str!(concat!("../", $path))] struct $name;)*
    };
}

pages! {
    Readme "README.md",
    AuthoredCameras "docs/authored-cameras.md",
    Blending "docs/blending.md",
    Body "docs/body.md",
    Collision "docs/collision.md",
    Debugging "docs/debugging.md",
    Determinism "docs/determinism.md",
    Framing "docs/framing.md",
    Fuzzing "docs/fuzzing.md",
    Groups "docs/groups.md",
    InAGame "docs/in-a-game.md",
    OpenWorlds "docs/open-worlds.md",
    PlayerCameras "docs/player-cameras.md",
    RigFiles "docs/rig-files.md",
    SmallPrograms "docs/small-programs.md",
    SquadCameras "docs/squad-cameras.md",
    TwoD "docs/2d.md",
    Vehicles "docs/vehicles.md",
}
