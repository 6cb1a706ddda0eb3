//! Runs the manual's samples as doctests.

macro_rules! pages {
    ($($name:ident $path:literal,)*) => {
        $(#[doc = include_str!(concat!("../../", $path))] struct $name;)*
    };
}

pages! {
    Readme "README.md",
    Blending "docs/blending.md",
    Debugging "docs/debugging.md",
    InAGame "docs/in-a-game.md",
    RigFiles "docs/rig-files.md",
}
