//! The macros that declare settings and state. Append new fields at the end: stored bytes go by position.

/// The stored form of a struct. Both kinds are read in place, over their defaults. Settings are given with those.
macro_rules! stored_fields {
    ($name:ident { $($field:ident = $default:expr),* }) => {
        impl $crate::schema::Wire for $name {
            fn read(words: &mut $crate::schema::Words<'_>) -> Self {
                let mut settings = Self { $($field: $default),* };
                settings.fill(words);
                settings
            }

            // One copy serves every reader, which saves flash. It reads in place, which saves stack.
            #[inline(never)]
            #[allow(unused_mut, unused_variables)]
            fn fill(&mut self, words: &mut $crate::schema::Words<'_>) {
                let mut fields = words.fields($crate::schema::stored_fields!(@count $($field)*));
                $(fields.read_into(&mut self.$field);)*
            }

            $crate::schema::stored_fields!(@write $($field)*);
        }
    };
    ($name:ident $(<$(const $param:ident),*>)? in place { $($field:ident),* }) => {
        impl $(<$(const $param: usize),*>)? $crate::schema::Wire for $name $(<$($param),*>)? {
            fn read(words: &mut $crate::schema::Words<'_>) -> Self {
                let mut state = Self::default();
                state.fill(words);
                state
            }

            // One copy serves every reader, which saves flash.
            #[inline(never)]
            #[allow(unused_mut, unused_variables)]
            fn fill(&mut self, words: &mut $crate::schema::Words<'_>) {
                let mut fields = words.fields($crate::schema::stored_fields!(@count $($field)*));
                $(
                    if !fields.has_next() {
                        return;
                    }
                    $crate::schema::fill_field(&mut self.$field, fields.words);
                )*
            }

            $crate::schema::stored_fields!(@write $($field)*);
        }
    };
    (@count $($field:ident)*) => {
        <[&str]>::len(&[$(stringify!($field)),*]) as u32
    };
    (@write $($field:ident)*) => {
        fn write(&self, sink: &mut dyn $crate::schema::Sink) {
            sink.word($crate::schema::stored_fields!(@count $($field)*));
            $($crate::schema::write_field(stringify!($field), &self.$field, sink);)*
        }
    };
}

/// Declares a struct that changes from tick to tick. Every field starts at its type's default. A last one that
/// is marked `unsaved` is left out of snapshots and hashes.
macro_rules! state {
    ($($(#[$meta:meta])* $vis:vis struct $name:ident $(<$(const $param:ident: usize $(= $usual:literal)?),* $(,)?>)? {
        $($(#[$field_meta:meta])* $field_vis:vis $field:ident: $type:ty),* $(,)?
        $(; unsaved $unsaved:ident: $unsaved_type:ty)?
    })*) => {$(
        $(#[$meta])*
        #[derive(Clone, Debug, Default, PartialEq)]
        $vis struct $name $(<$(const $param: usize $(= $usual)?),*>)? {
            $($(#[$field_meta])* $field_vis $field: $type,)*
            $($unsaved: $unsaved_type,)?
        }

        // With `for<'a>`, a struct with a field that has no constant default simply has none itself.
        impl $(<$(const $param: usize),*>)? $crate::schema::Initial for $name $(<$($param),*>)?
        where
            $(for<'a> $type: $crate::schema::Initial,)*
        {
            const INITIAL: Self = Self {
                $($field: <$type as $crate::schema::Initial>::INITIAL,)*
                $($unsaved: <$unsaved_type as $crate::schema::Initial>::INITIAL,)?
            };
        }

        $crate::schema::stored_fields!($name $(<$(const $param),*>)? in place { $($field),* });
    )*};
}

/// Declares a small struct of state that will never gain a field, and so is stored without a count of them.
macro_rules! closed_state {
    ($($(#[$meta:meta])* $vis:vis struct $name:ident {
        $($(#[$field_meta:meta])* $field_vis:vis $field:ident: $type:ty),* $(,)?
    })*) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq)]
        $vis struct $name {
            $($(#[$field_meta])* $field_vis $field: $type),*
        }

        impl $crate::schema::Wire for $name {
            fn read(words: &mut $crate::schema::Words<'_>) -> Self {
                Self { $($field: words.read()),* }
            }

            fn write(&self, sink: &mut dyn $crate::schema::Sink) {
                $($crate::schema::Wire::write(&self.$field, sink);)*
            }
        }
    )*};
}

/// Declares a struct that a designer sets: for each field its help, type, default and, for numbers, range and unit.
/// `rules` lists what must hold between fields, each with the field to blame and what to tell the designer.
macro_rules! settings {
    ($(
        $(#[doc = $help:literal])*
        pub struct $name:ident {$(
            $(#[doc = $field_help:literal])*
            $field:ident: $type:ty = $default:expr $(, $min:literal..=$max:literal $unit:literal)?;
        )*}
        $(rules |$it:ident, $rig:ident| { $($holds:expr => $blamed:ident $rule:literal;)* })?
    )*) => {$(
        $(#[doc = $help])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[non_exhaustive]
        pub struct $name {$(
            $(#[doc = $field_help])*
            #[doc = ""]
            #[doc = concat!($(stringify!($min), " to ", stringify!($max), " ", $unit, "; ",)? "default `", stringify!($default), "`.")]
            pub $field: $type,
        )*}

        impl $name {
            /// With every setting at its default.
            pub const fn new() -> Self {
                Self { $($field: $default),* }
            }

            $(
                #[doc = concat!("Sets `", stringify!($field), "`.")]
                #[must_use]
                #[allow(clippy::wrong_self_convention, clippy::should_implement_trait)]
                pub fn $field(mut self, value: impl Into<$type>) -> Self {
                    self.$field = value.into();
                    self
                }
            )*
        }

        impl Default for $name {
            fn default() -> Self {
                Self::new()
            }
        }

        impl $crate::schema::Initial for $name {
            const INITIAL: Self = Self::new();
        }

        $crate::schema::stored_fields!($name { $($field = $default),* });

        impl $crate::schema::Setting for $name {
            const TYPE: $crate::schema::Type = $crate::schema::Type::Record(&$crate::schema::Record {
                name: stringify!($name),
                fields: &[$($crate::schema::Field {
                    name: stringify!($field),
                    shape: &<$type as $crate::schema::Setting>::TYPE,
                    range: $crate::schema::range!($($min $max $unit)?),
                    #[cfg(feature = "describe")]
                    help: concat!($($field_help, "\n"),*),
                    #[cfg(feature = "describe")]
                    default: |sink| <$type as $crate::schema::Wire>::write(&$default, sink),
                }),*],
                check: |_words, _rig| {
                    $(
                        let ($it, $rig): ($name, _) = ({ _words }.read(), _rig);
                        $(
                            let (holds, _): (bool, _) = ($holds, $it.$blamed);
                            if !holds {
                                return Some($crate::schema::Breach { field: stringify!($blamed), rule: $rule });
                            }
                        )*
                    )?
                    None
                },
                #[cfg(feature = "describe")]
                help: concat!($($help, "\n"),*),
            });
        }
    )*};
}

macro_rules! range {
    () => {
        None
    };
    ($min:literal $max:literal $unit:literal) => {
        Some(&$crate::schema::Range {
            min: $crate::math::Coord::lit(stringify!($min)),
            max: $crate::math::Coord::lit(stringify!($max)),
            unit: $unit,
        })
    };
}

/// Declares an enum of plain words. The first is the default.
macro_rules! choice {
    ($(#[$meta:meta])* $vis:vis enum $name:ident {
        $(#[$first_meta:meta])* $first:ident = $first_word:literal,
        $($(#[$variant_meta:meta])* $variant:ident = $word:literal,)*
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        #[non_exhaustive]
        $vis enum $name {
            $(#[$first_meta])*
            #[default]
            $first,
            $($(#[$variant_meta])* $variant,)*
        }

        #[allow(dead_code)]
        impl $name {
            /// Each of them, in order.
            pub const ALL: &'static [Self] = &[Self::$first, $(Self::$variant),*];

            /// Its name in files and reports.
            pub const fn word(self) -> &'static str {
                match self {
                    Self::$first => $first_word,
                    $(Self::$variant => $word,)*
                }
            }
        }

        impl $crate::schema::Initial for $name {
            const INITIAL: Self = Self::$first;
        }

        impl $crate::schema::Wire for $name {
            fn read(words: &mut $crate::schema::Words<'_>) -> Self {
                Self::ALL.get(words.word() as usize).copied().unwrap_or_else(|| words.fail(Self::$first))
            }

            fn write(&self, sink: &mut dyn $crate::schema::Sink) {
                sink.word(*self as u32);
            }
        }

        impl $crate::schema::Setting for $name {
            const TYPE: $crate::schema::Type = $crate::schema::Type::Choice(&[$first_word, $($word),*]);
        }
    };
}

/// Declares a closed enum of settings structs, each with its stored tag and its name in a rig file.
macro_rules! kinds {
    ($(#[$meta:meta])* pub enum $name:ident { $($tag:literal $word:literal $kind:ident,)* }) => {
        $crate::schema::kinds! {
            $(#[$meta])* pub enum $name { $($tag $word, $kind,)* }
            read |words| match words.word() {
                $($tag => Self::$kind(words.read()),)*
                _ => words.fail($crate::schema::first!($(Self::$kind($kind::new())),*)),
            }
        }
    };
    ($(#[$meta:meta])* pub enum $name:ident { $($tag:literal $word:expr, $kind:ident,)* } read |$words:ident| $read:expr) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[non_exhaustive]
        pub enum $name {$(
            #[doc = concat!("`", $word, "`: see [`", stringify!($kind), "`].")]
            $kind($kind),
        )*}

        $(
            impl From<$kind> for $name {
                fn from(kind: $kind) -> Self {
                    Self::$kind(kind)
                }
            }
        )*

        impl $crate::schema::Wire for $name {
            fn read($words: &mut $crate::schema::Words<'_>) -> Self {
                $read
            }

            fn write(&self, sink: &mut dyn $crate::schema::Sink) {
                match self {$(
                    Self::$kind(kind) => {
                        sink.word($tag);
                        $crate::schema::write_field($word, kind, sink);
                    }
                )*}
            }
        }

        impl $crate::schema::Setting for $name {
            const TYPE: $crate::schema::Type = $crate::schema::Type::Kinds(&[$(
                $crate::schema::Kind { tag: $tag, name: $word, shape: &<$kind as $crate::schema::Setting>::TYPE }
            ),*]);
        }
    };
}

macro_rules! first {
    ($first:expr $(, $rest:expr)*) => {
        $first
    };
}

pub(crate) use {choice, closed_state, first, kinds, range, settings, state, stored_fields};
