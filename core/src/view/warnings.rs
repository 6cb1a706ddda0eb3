//! Flags for a tick that was done, but degraded.

use core::ops::{BitOr, BitOrAssign};

use crate::schema::{Initial, Sink, Wire, Words};

/// A set of things that a tick had to drop or work round.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Warnings(pub u32);

macro_rules! flags {
    ($($(#[$doc:meta])* $name:ident = $bit:literal;)*) => {
        impl Warnings {
            $($(#[$doc])* pub const $name: Self = Self(1 << $bit);)*

            /// The name of each flag that is set.
            pub fn names(self) -> impl Iterator<Item = &'static str> {
                [$((Self::$name, stringify!($name))),*].into_iter().filter(move |(flag, _)| self.has(*flag)).map(|(_, name)| name)
            }
        }
    };
}

flags! {
    /// `dt` was outside 0 to 0.25 s, and the rest was dropped.
    TIME_DROPPED = 0;
    /// The world gave an answer that makes no sense. It counted as blocked.
    BAD_ANSWER = 1;
    /// The lens's near plane did not fit, so the view has a smaller one.
    NEAR_SHRUNK = 2;
    /// No place was found where the eye is clear. The view may clip.
    TRAPPED = 3;
    /// A blend joins shots that face nearly opposite ways, so a small change would have sent it round the other side.
    FRAGILE_BLEND = 4;
    /// Too many blends or cameras were in play. The older ones were collapsed into one that keeps their motion.
    BLENDS_COLLAPSED = 5;
    /// A list of the director was full, and lost its least important entry.
    LIST_FULL = 6;
    /// The stages wanted more queries than the rig's budget allows, and got fewer.
    OVER_BUDGET = 7;
    /// A command, a pose or a custom stage named something that is not there.
    UNKNOWN_NAME = 8;
    /// The hero moved too far for one tick with no snap or warp. The camera was carried along, and cut.
    HERO_JUMPED = 9;
    /// The most important targets cannot all fit in the safe zone.
    CANNOT_FRAME = 10;
    /// The input or a command needs a feature that the program has not linked, or that the director has no room for.
    NOT_LINKED = 11;
    /// The guard had to cut: the eye was stuck, the hero stayed hidden, or something moved into the eye.
    FORCED_CUT = 12;
    /// A blend found no clear way to the new camera, and cut to it.
    BLEND_BLOCKED = 13;
}

impl Warnings {
    /// None.
    pub const NONE: Self = Self(0);

    /// Raises `warning` unless all is `fine`.
    pub(crate) fn raise_unless(&mut self, fine: bool, warning: Self) {
        if !fine {
            *self |= warning;
        }
    }

    /// Whether any flag of `flags` is set.
    pub const fn has(self, flags: Self) -> bool {
        self.0 & flags.0 != 0
    }
}

impl Initial for Warnings {
    const INITIAL: Self = Self::NONE;
}

impl BitOr for Warnings {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Warnings {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl core::fmt::Debug for Warnings {
    fn fmt(&self, out: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        out.debug_set().entries(self.names()).finish()
    }
}

impl Wire for Warnings {
    fn read(words: &mut Words<'_>) -> Self {
        Self(words.word())
    }

    fn write(&self, sink: &mut dyn Sink) {
        sink.word(self.0);
    }
}
