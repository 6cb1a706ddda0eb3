//! The macro that declares the input's fields, and what it tells the other crates about them.

use super::Reading;
use crate::math::{Coord, Ratio, Real, Seconds, Turn};
use crate::schema::Range;

/// An input field that is one number or a flag. Float conversion, its errors, walks and the manual work from this.
#[derive(Debug)]
pub struct InputField {
    /// Its name in Rust, in errors and in a walk's header.
    pub name: &'static str,
    /// What it may be. A bound has at most six decimals.
    pub range: Range,
    /// Whether it is a `bool`, whose number is 0 or 1.
    pub is_flag: bool,
    /// Its column in a walk, if it has one.
    pub column: Option<Column>,
    /// Its value in the range's unit, if it is set.
    pub get: fn(&Reading) -> Option<Coord>,
    /// Sets it to the nearest value to a number in the range's unit.
    pub set: fn(&mut Reading, Coord),
    /// What it does. Each line starts with a space.
    #[cfg(feature = "describe")]
    pub help: &'static str,
}

/// What a walk's column gives between two rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    /// The earlier row's value. It suits a flag, or a value that the camera eases.
    Stepped,
    /// A value on the straight line between the two rows' values.
    Interpolated,
}

/// A type that an [`InputField`] may have.
pub(super) trait InputValue: Copy {
    const IS_FLAG: bool = false;

    fn nearest(number: Coord) -> Self;

    fn number(self) -> Option<Coord>;
}

macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl InputValue for $type {
            fn nearest(number: Coord) -> Self {
                Self::from_number(number)
            }

            fn number(self) -> Option<Coord> {
                Some(self.to_number())
            }
        }
    )*};
}

numbers!(Real, Ratio, Turn, Seconds);

impl InputValue for bool {
    const IS_FLAG: bool = true;

    fn nearest(number: Coord) -> Self {
        number != Coord::ZERO
    }

    fn number(self) -> Option<Coord> {
        Real::from_int(self.into()).number()
    }
}

impl<T: InputValue> InputValue for Option<T> {
    const IS_FLAG: bool = T::IS_FLAG;

    fn nearest(number: Coord) -> Self {
        Some(T::nearest(number))
    }

    fn number(self) -> Option<Coord> {
        self?.number()
    }
}

/// Declares the structs that make up a [`Reading`], each with its place in one. Append new fields at the end of a
/// struct: stored bytes go by position, and a field that an older recording lacks takes its default.
///
/// `pub name: Type = default, least..=most "unit", column Stepped;` also lists the field in `INPUT_FIELDS`; the column
/// may be left out. `pub name: Type;` is for a type with a conversion of its own, such as a point or a direction.
macro_rules! reading {
    ($(
        $(#[doc = $help:literal])*
        pub struct $name:ident at reading $(. $place:ident)? {$(
            $(#[doc = $field_help:literal])*
            pub $field:ident: $type:ty
                $(= $default:expr, $min:literal..=$max:literal $unit:literal $(, column $column:ident)?)?;
        )*}
    )*) => {
        /// A struct that is part of a [`Reading`].
        trait Part {
            fn of(reading: &Reading) -> &Self;

            fn of_mut(reading: &mut Reading) -> &mut Self;
        }

        $(
            $(#[doc = $help])*
            #[derive(Clone, Copy, Debug, PartialEq)]
            #[non_exhaustive]
            pub struct $name {$(
                $(#[doc = $field_help])*
                $(
                    #[doc = ""]
                    #[doc = concat!(stringify!($min), " to ", stringify!($max), " ", $unit, "; default `", stringify!($default), "`.")]
                )?
                pub $field: $type,
            )*}

            impl Default for $name {
                #[inline]
                fn default() -> Self {
                    Self { $($field: $crate::schema::first!($($default,)? Default::default())),* }
                }
            }

            $crate::schema::stored_fields!($name in place { $($field),* });

            impl Part for $name {
                fn of(reading: &Reading) -> &Self {
                    &(*reading)$(.$place)?
                }

                fn of_mut(reading: &mut Reading) -> &mut Self {
                    &mut (*reading)$(.$place)?
                }
            }
        )*

        /// Each field's help. The list below repeats over only some fields, where the macro cannot reach it.
        #[cfg(feature = "describe")]
        #[allow(non_upper_case_globals, dead_code)]
        mod help {
            $($(pub const $field: &str = concat!($($field_help, "\n"),*);)*)*
        }

        $crate::input::declare::reading!(@list $($($(
            $name.$field: $type, $min $max $unit, $crate::schema::first!($(Some(Column::$column),)? None);
        )?)*)*);
    };
    (@list $($name:ident.$field:ident: $type:ty, $min:literal $max:literal $unit:literal, $column:expr;)*) => {
        const COUNT: usize = [$(stringify!($field)),*].len();

        /// The input's fields that are one number or a flag, in the order of their declarations.
        pub const INPUT_FIELDS: &[InputField; COUNT] = &[$(InputField {
            name: stringify!($field),
            range: $crate::schema::Range {
                min: $crate::math::Coord::lit(stringify!($min)),
                max: $crate::math::Coord::lit(stringify!($max)),
                unit: $unit,
            },
            is_flag: <$type>::IS_FLAG,
            column: $column,
            get: |reading| $name::of(reading).$field.number(),
            set: |reading, number| $name::of_mut(reading).$field = <$type>::nearest(number),
            #[cfg(feature = "describe")]
            help: help::$field,
        }),*];

        /// A value for each of [`INPUT_FIELDS`], under the field's name.
        #[derive(Clone, Copy, Debug, Default, PartialEq)]
        #[allow(missing_docs)]
        pub struct PerInputField<T> {
            $(pub $field: T,)*
        }

        impl<T> PerInputField<T> {
            /// From values in the order of [`INPUT_FIELDS`].
            pub fn from_array([$($field),*]: [T; COUNT]) -> Self {
                Self { $($field),* }
            }

            /// The values, in the order of [`INPUT_FIELDS`].
            pub fn to_array(self) -> [T; COUNT] {
                [$(self.$field),*]
            }

            /// The values, in the order of [`INPUT_FIELDS`].
            pub fn each_mut(&mut self) -> [&mut T; COUNT] {
                [$(&mut self.$field),*]
            }
        }
    };
}

pub(super) use reading;
