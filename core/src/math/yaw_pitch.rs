//! A value for yaw with its like for pitch.

use core::ops::{Add, AddAssign, Div, Mul, Sub, SubAssign};

use super::{Angle, Turn, TurnRate};

/// A turn of the view, or with another `T` a rate or a limit of one. To the left and up are positive.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct YawPitch<T = Turn> {
    pub yaw: T,
    pub pitch: T,
}

impl<T> YawPitch<T> {
    pub const fn new(yaw: T, pitch: T) -> Self {
        Self { yaw, pitch }
    }

    pub fn map<U>(self, change: impl Fn(T) -> U) -> YawPitch<U> {
        YawPitch::new(change(self.yaw), change(self.pitch))
    }

    /// Yaw and then pitch, for a loop over both.
    pub fn each(self) -> impl Iterator<Item = T> {
        [self.yaw, self.pitch].into_iter()
    }

    /// The same, to change them.
    pub fn each_mut(&mut self) -> impl Iterator<Item = &mut T> {
        [&mut self.yaw, &mut self.pitch].into_iter()
    }
}

impl<T: Default + PartialEq> YawPitch<T> {
    pub fn is_zero(&self) -> bool {
        *self == Self::default()
    }
}

impl YawPitch {
    pub const ZERO: Self = Self::new(Turn::ZERO, Turn::ZERO);

    /// A turn to the left alone.
    pub const fn level(yaw: Turn) -> Self {
        Self::new(yaw, Turn::ZERO)
    }

    /// The turn from one yaw and pitch to another, the short way round.
    pub fn between(from: (Angle, Turn), to: (Angle, Turn)) -> Self {
        Self::new(to.0 - from.0, to.1 - from.1)
    }

    /// The sum of the two turns, whichever way each goes.
    pub fn size(self) -> Turn {
        self.yaw.abs() + self.pitch.abs()
    }
}

impl YawPitch<TurnRate> {
    pub const STILL: Self = Self::new(TurnRate::ZERO, TurnRate::ZERO);
}

impl<T: Add<Output = T>> Add for YawPitch<T> {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.yaw + other.yaw, self.pitch + other.pitch)
    }
}

impl<T: Sub<Output = T>> Sub for YawPitch<T> {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.yaw - other.yaw, self.pitch - other.pitch)
    }
}

impl<T: Add<Output = T> + Copy> AddAssign for YawPitch<T> {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<T: Sub<Output = T> + Copy> SubAssign for YawPitch<T> {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl<T: Mul<By>, By: Copy> Mul<By> for YawPitch<T> {
    type Output = YawPitch<T::Output>;
    fn mul(self, by: By) -> Self::Output {
        YawPitch::new(self.yaw * by, self.pitch * by)
    }
}

impl<T: Div<By>, By: Copy> Div<By> for YawPitch<T> {
    type Output = YawPitch<T::Output>;
    fn div(self, by: By) -> Self::Output {
        YawPitch::new(self.yaw / by, self.pitch / by)
    }
}

/// How far a turn can go each way. Beyond a limit, both bounds are on the same side of zero.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct TurnRange {
    /// To the right, or down.
    pub least: Turn,
    /// To the left, or up.
    pub most: Turn,
}

/// How far the view can still turn before it meets its limits.
pub(crate) type TurnRoom = YawPitch<TurnRange>;

impl TurnRange {
    pub const UNLIMITED: Self = Self { least: Turn::from_bits(-i64::MAX), most: Turn::MAX };

    /// The room between two limits, for a view that is at `now`.
    pub fn between([least, most]: [Turn; 2], now: Turn) -> Self {
        Self { least: least - now, most: most - now }
    }

    /// As much of `turn` as fits.
    pub fn fit(self, turn: Turn) -> Turn {
        turn.within(self.least, self.most)
    }

    /// What is left after turning by `turn`.
    pub fn after(self, turn: Turn) -> Self {
        Self::between([self.least, self.most], turn)
    }

    /// The part that is in `other` too.
    pub fn shared_with(self, other: Self) -> Self {
        Self { least: self.least.max(other.least), most: self.most.min(other.most) }
    }
}

impl TurnRoom {
    /// As much of `turn` as fits.
    pub fn fit(&self, turn: YawPitch) -> YawPitch {
        YawPitch::new(self.yaw.fit(turn.yaw), self.pitch.fit(turn.pitch))
    }
}
