//! Runs the manual's samples as doctests. It is a crate apart so that no published one reads outside its folder.
#![cfg(doctest)]

macro_rules! pages {
    ($($name:ident $path:literal,)*) => {
        $(#[doc = include_str!(concat!("../", $path))] struct $name;)*
    };
}

pages! {
    Readme "README.md",
    AuthoredCameras "docs/guides/authored-cameras.md",
    Blending "docs/guides/blending.md",
    Body "docs/guides/body.md",
    Collision "docs/guides/collision.md",
    Conventions "docs/reference/conventions.md",
    Debugging "docs/guides/debugging.md",
    Determinism "docs/guides/determinism.md",
    Framing "docs/guides/framing.md",
    Fuzzing "docs/guides/fuzzing.md",
    Groups "docs/guides/groups.md",
    InAGame "docs/guides/in-a-game.md",
    OpenWorlds "docs/guides/open-worlds.md",
    PlayerCameras "docs/guides/player-cameras.md",
    RigFiles "docs/guides/rig-files.md",
    SmallPrograms "docs/guides/small-programs.md",
    SquadCameras "docs/guides/squad-cameras.md",
    Tutorial "docs/start/tutorial.md",
    TwoD "docs/guides/2d.md",
    Vehicles "docs/guides/vehicles.md",
}
