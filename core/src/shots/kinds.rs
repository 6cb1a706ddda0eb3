//! Declares the closed enums of behaviours, constraints and motion controllers.

use super::{Scene, Take};
use crate::schema::Words;

/// The code of one kind of stage. A program that does not name the kind links neither function.
pub(crate) struct StageCode<Kinds, State> {
    pub read: fn(&mut Words<'_>) -> Kinds,
    pub step: fn(&Kinds, &mut State, &mut Take<'_>, &mut Scene<'_>),
}

impl<Kinds, State> Clone for StageCode<Kinds, State> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Kinds, State> Copy for StageCode<Kinds, State> {}

/// Declares a closed enum of stages, the enum of their states, the table of their code, and for each the method of
/// [`Features`](crate::rig::Features) that links it. A line gives a kind's stored tag, its name and its settings.
macro_rules! stages {
    ($(#[$meta:meta])* pub enum $name:ident with $state:ident, $code:ident in $table:ident {
        $($tag:literal $word:ident $kind:ident,)*
    }) => {
        $crate::shots::stages!(@all $(#[$meta])* $name $state $code $table { 0 custom Custom, $($tag $word $kind,)* });

        impl $crate::rig::Features {$(
            #[doc = concat!("The kind of stage [`", stringify!($kind), "`].")]
            #[must_use]
            pub const fn $word(mut self) -> Self {
                self.$table.$word = $code::ALL.$word;
                self
            }
        )*}

        impl $name {
            /// The name of each kind but `custom`.
            pub(crate) const NAMES: &'static [&'static str] = &[$(stringify!($word)),*];

            pub(crate) fn link(features: $crate::rig::Features, name: &str) -> Option<$crate::rig::Features> {
                match name {
                    $(stringify!($word) => Some(features.$word()),)*
                    _ => None,
                }
            }
        }
    };
    (@all $(#[$meta:meta])* $name:ident $state:ident $code:ident $table:ident { $($tag:literal $word:ident $kind:ident,)* }) => {
        $crate::schema::kinds! {
            $(#[$meta])* pub enum $name { $($tag stringify!($word), $kind,)* }
            read |words| {
                let tag = words.word();
                match words.features().and_then(|features| features.$table.of(tag)) {
                    Some((_, Some(code))) => return (code.read)(words),
                    Some((name, None)) => words.lack(name),
                    None => words.fail(()),
                }
                Self::Custom(Custom::new())
            }
        }

        #[derive(Clone, Debug, Default, PartialEq)]
        pub(crate) enum $state {
            #[default]
            Unset,
            $($kind(<$kind as $crate::shots::ShotStage>::State),)*
        }

        #[derive(Clone, Copy)]
        pub(crate) struct $code {
            $(pub $word: Option<$crate::shots::StageCode<$name, $state>>,)*
        }

        impl $code {
            pub const NONE: Self = Self { $($word: None),* };
            pub const ALL: Self = Self {$(
                $word: Some($crate::shots::StageCode {
                    read: |words| $name::$kind(words.read()),
                    step: |kinds, state, take, scene| {
                        // State that belongs to another kind, as after an edit of the rig, starts afresh.
                        take.fresh = !matches!(state, $state::$kind(_));
                        if take.fresh {
                            *state = $state::$kind(Default::default());
                        }
                        if let ($name::$kind(kind), $state::$kind(state)) = (kinds, state) {
                            $crate::shots::ShotStage::step(kind, state, take, scene);
                        }
                    },
                }),
            )*};

            /// The name of the kind with this tag, and its code if that is linked.
            fn of(&self, tag: u32) -> Option<(&'static str, &Option<$crate::shots::StageCode<$name, $state>>)> {
                match tag {
                    $($tag => Some((stringify!($word), &self.$word)),)*
                    _ => None,
                }
            }
        }

        impl $name {
            fn tag(&self) -> u32 {
                match self {
                    $(Self::$kind(_) => $tag,)*
                }
            }

            /// The name of its feature, and whether that is linked.
            pub(crate) fn feature(&self, features: &$crate::rig::Features) -> (&'static str, bool) {
                features.$table.of(self.tag()).map_or(("", false), |(name, code)| (name, code.is_some()))
            }

            pub(crate) fn step(&self, state: &mut $state, take: &mut $crate::shots::Take<'_>, scene: &mut $crate::shots::Scene<'_>) {
                let table = &scene.rig.features().$table;
                let code = match self {
                    $(Self::$kind(_) => &table.$word,)*
                };
                if let Some(code) = code {
                    (code.step)(self, state, take, scene);
                }
            }

            pub(crate) fn draw(&self, state: &$state, taken: &$crate::shots::Taken<'_>, pen: &mut $crate::debug::Pen<'_>) {
                match (self, state) {
                    $((Self::$kind(kind), $state::$kind(state)) => $crate::shots::ShotStage::draw(kind, state, taken, pen),)*
                    _ => {}
                }
            }

            #[allow(dead_code)]
            pub(crate) fn has_state(&self) -> bool {
                match self {
                    $(Self::$kind(_) => size_of::<<$kind as $crate::shots::ShotStage>::State>() > 0,)*
                }
            }
        }

        impl $crate::schema::Wire for $state {
            fn read(words: &mut $crate::schema::Words<'_>) -> Self {
                match words.word() {
                    u32::MAX => Self::Unset,
                    $($tag => Self::$kind(words.read()),)*
                    _ => words.fail(Self::Unset),
                }
            }

            fn write(&self, sink: &mut dyn $crate::schema::Sink) {
                match self {
                    Self::Unset => sink.word(u32::MAX),
                    $(Self::$kind(state) => {
                        sink.word($tag);
                        $crate::schema::write_field(stringify!($word), state, sink);
                    })*
                }
            }
        }
    };
}

pub(crate) use stages;
