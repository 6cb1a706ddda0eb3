//! What a designer should look at.

use serde::{Deserialize, Serialize};

/// What went wrong. The scorer finds all but the last two, which reports add.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
#[value(rename_all = "snake_case")]
pub enum Trouble {
    /// The near plane cuts into the level
    Clip,
    /// The eye crosses a surface with no cut
    Tunnel,
    /// The eye's velocity jumps
    Pop,
    /// The view turns too fast
    Whip,
    /// The camera is forced to cut
    Cut,
    /// The level hides the hero
    Hidden,
    /// The hero is out of frame
    OffScreen,
    /// The eye is inside a solid or a mover
    Inside,
    /// The eye jumps toward the hero or away
    Snap,
    /// The eye or the view shudders
    Jitter,
    /// The view strays from what the mouse asks
    AimError,
    /// The eye stays within 1 m of the chest for a second
    Crowded,
    /// A blend could as well have gone round the other side
    FragileBlend,
}

impl Trouble {
    /// Those that the scorer finds, in the order above.
    pub(crate) const SCORED: [Self; 11] = [
        Self::Clip,
        Self::Tunnel,
        Self::Pop,
        Self::Whip,
        Self::Cut,
        Self::Hidden,
        Self::OffScreen,
        Self::Inside,
        Self::Snap,
        Self::Jitter,
        Self::AimError,
    ];

    /// What pages call it, what it means, and its colour.
    fn legend(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Clip => ("clip", "The near plane cuts into the level.", "#c81e3a"),
            Self::Tunnel => ("tunnel", "The eye crosses a surface with no cut.", "#7f1230"),
            Self::Pop => ("pop", "The eye's velocity jumps by over 4 m/s.", "#c2278f"),
            Self::Whip => ("whip", "The view turns faster than 240°/s.", "#7c3aed"),
            Self::Cut => ("cut", "The view cuts, and nobody asked it to.", "#334155"),
            Self::Hidden => ("hidden", "The level hides hips, chest and head.", "#0e7490"),
            Self::OffScreen => ("off screen", "Hips, chest and head are out of frame.", "#4d7c0f"),
            Self::Inside => ("inside", "The eye is inside a solid or a mover.", "#450a0a"),
            Self::Snap => ("snap", "The eye's distance jumps by over 0.4 m.", "#c2410c"),
            Self::Jitter => ("jitter", "The eye or the view keeps reversing its acceleration.", "#0f766e"),
            Self::AimError => ("aim error", "The view strays from what the mouse asks.", "#1d4ed8"),
            Self::Crowded => ("crowded", "The eye stays within 1 m of the chest.", "#a16207"),
            Self::FragileBlend => ("fragile blend", "The shots face nearly opposite ways.", "#4338ca"),
        }
    }

    /// What pages and tables call it.
    pub fn name(self) -> &'static str {
        self.legend().0
    }

    /// A sentence that says what it is.
    pub fn meaning(self) -> &'static str {
        self.legend().1
    }

    pub(crate) fn colour(self) -> &'static str {
        self.legend().2
    }

    /// Whether it goes on for a while, as opposed to happening at an instant.
    pub(crate) fn lasts(self) -> bool {
        !matches!(self, Self::Tunnel | Self::Pop | Self::Cut | Self::Snap)
    }
}
