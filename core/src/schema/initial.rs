//! Defaults that are known at compile time, so that state can be a `static`.

use super::Name;
use crate::math::{Angle, Coord, HalfLife, Point, Quat, Ratio, Real, Seconds, Turn, TurnRate, Vec2, Vec3, YawPitch};
use crate::query::Layers;

/// A type's `Default`, as a constant.
pub(crate) trait Initial {
    const INITIAL: Self;
}

macro_rules! initial {
    ($($type:ty = $value:expr;)*) => {$(
        impl Initial for $type {
            const INITIAL: Self = $value;
        }
    )*};
}

initial! {
    bool = false;
    u8 = 0;
    u16 = 0;
    u32 = 0;
    Name = Name::NONE;
    Layers = Layers::NONE;
    Real = Real::ZERO;
    Ratio = Ratio::ZERO;
    Coord = Coord::ZERO;
    Angle = Angle::ZERO;
    Turn = Turn::ZERO;
    TurnRate = TurnRate::ZERO;
    Seconds = Seconds::ZERO;
    HalfLife = HalfLife::INSTANT;
    Point = Point::ORIGIN;
    Vec2 = Vec2::ZERO;
    Vec3 = Vec3::ZERO;
    Quat = Quat::IDENTITY;
}

impl<T> Initial for Option<T> {
    const INITIAL: Self = None;
}

impl<T, const N: usize> Initial for heapless::Vec<T, N> {
    const INITIAL: Self = Self::new();
}

impl<T: Initial, const N: usize> Initial for [T; N] {
    const INITIAL: Self = [const { T::INITIAL }; N];
}

impl<A: Initial, B: Initial> Initial for (A, B) {
    const INITIAL: Self = (A::INITIAL, B::INITIAL);
}

impl<T: Initial> Initial for YawPitch<T> {
    const INITIAL: Self = Self::new(T::INITIAL, T::INITIAL);
}
