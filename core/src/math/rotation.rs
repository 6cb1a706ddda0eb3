//! Rotations and rigid placements.

use core::ops::Mul;

use super::kernel::{cross, dot, normalise, rounded, rounded_dot, sums, wide};
use super::{Angle, Dir, Point, Ratio, Turn, Vec2, Vec3};

/// A rotation, as a quaternion of length one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Quat {
    /// The axis's X, times the sine of half the turn.
    pub x: Ratio,
    /// The axis's Y, times the sine of half the turn.
    pub y: Ratio,
    /// The axis's Z, times the sine of half the turn.
    pub z: Ratio,
    /// The cosine of half the turn.
    pub w: Ratio,
}

/// A rotation as the three directions that it turns X, Y and Z into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Axes {
    /// Where +X goes.
    pub right: Dir,
    /// Where +Y goes.
    pub up: Dir,
    /// Where +Z goes. A camera looks the other way.
    pub back: Dir,
}

/// A placement: a rotation about the local origin, which is then put at `position`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rigid {
    /// Where the local origin lies.
    pub position: Point,
    /// How the local axes are turned.
    pub rotation: Quat,
}

impl Quat {
    /// No rotation.
    pub const IDENTITY: Self = Self::from_bits([0, 0, 0, 1 << 30]);

    /// From x, y, z and w with 30 fraction bits, which must already have length one.
    #[inline]
    pub const fn from_bits([x, y, z, w]: [i32; 4]) -> Self {
        Self { x: Ratio::from_bits(x), y: Ratio::from_bits(y), z: Ratio::from_bits(z), w: Ratio::from_bits(w) }
    }

    /// X, y, z and w with 30 fraction bits.
    #[inline]
    pub const fn to_bits(self) -> [i32; 4] {
        [self.x.to_bits(), self.y.to_bits(), self.z.to_bits(), self.w.to_bits()]
    }

    /// From x, y, z and w of any scale. All zeros give no rotation.
    pub fn from_parts(parts: [i64; 4]) -> Self {
        normalise(parts).map_or(Self::IDENTITY, Self::from_bits)
    }

    /// Anticlockwise, as seen from the tip of `axis`.
    pub fn about(axis: Dir, turn: Turn) -> Self {
        let (sin, cos) = turn.half().sin_cos();
        Self { x: axis.x * sin, y: axis.y * sin, z: axis.z * sin, w: cos }
    }

    #[inline(always)]
    pub(crate) fn is_identity(&self) -> bool {
        let [x, y, z, w] = self.to_bits();
        (x | y | z | (w ^ (1 << 30))) == 0
    }

    /// A camera's rotation: yaw to the left, then pitch up, then roll anticlockwise as its user sees it.
    pub fn from_angles(yaw: Angle, pitch: Turn, roll: Turn) -> Self {
        let ((sy, cy), (sp, cp)) = (yaw.signed().half().sin_cos(), pitch.half().sin_cos());
        let level = Self { x: cy * sp, y: sy * cp, z: -(sy * sp), w: cy * cp };
        if roll == Turn::ZERO { level } else { level * Self::about(Dir::BACK, roll) }
    }

    /// The yaw, pitch and roll of [`Self::from_angles`]. Looking straight up or down, the roll is 0.
    pub fn angles(self) -> (Angle, Turn, Turn) {
        let Axes { right, up, back } = self.axes();
        let pitch = (-back).pitch();
        if Vec2::new(back.x, back.z).length() < crate::ratio!(0.0001) {
            return (Turn::from_sin_cos(-right.z, right.x).angle(), pitch, Turn::ZERO);
        }
        ((-back).yaw(), pitch, Turn::from_sin_cos(right.y, up.y))
    }

    /// The smallest rotation that takes one direction to the other.
    pub fn between(from: Dir, to: Dir) -> Self {
        let [x, y, z] = cross(from.to_bits(), to.to_bits());
        let w = dot(from.to_bits(), to.to_bits()).saturating_add(1 << 60);
        // Within 0.02° of opposite, rounding outweighs the cross product, and any axis is as good.
        if w < 1 << 36 { Self::about(from.any_square(), Turn::HALF) } else { Self::from_parts([x, y, z, w]) }
    }

    /// The rotation that undoes this one.
    #[inline]
    pub fn inverse(self) -> Self {
        Self { x: -self.x, y: -self.y, z: -self.z, w: self.w }
    }

    /// With the rounding of many products taken out of its length.
    pub fn normalised(self) -> Self {
        if self == Self::IDENTITY { self } else { Self::from_parts(self.to_bits().map(i64::from)) }
    }

    /// Its axis and its angle, 0 to half a turn, unless it does not turn.
    pub fn axis_angle(self) -> Option<(Dir, Turn)> {
        let parts = Dir { x: self.x, y: self.y, z: self.z };
        let axis = Dir::toward(parts.to_bits().map(i64::from))?;
        Some((if self.w < Ratio::ZERO { -axis } else { axis }, Turn::from_sin_cos(parts.dot(axis), self.w.abs()) * 2))
    }

    /// The shorter way round, at a steady rate: exactly `self` at 0 and `to` at 1.
    pub fn slerp(self, to: Self, weight: Ratio) -> Self {
        if self == to || weight == Ratio::ONE {
            return to;
        }
        (to * self.inverse()).axis_angle().map_or(self, |(axis, turn)| Self::about(axis, turn * weight) * self)
    }

    /// The turned axes.
    pub fn axes(self) -> Axes {
        let [x, y, z, w] = self.to_bits();
        let less = w.saturating_neg();
        Axes {
            right: Dir::from_bits([diagonal(y, z), skew(x, y, z, less), skew(x, z, y, w)]),
            up: Dir::from_bits([skew(x, y, z, w), diagonal(x, z), skew(y, z, x, less)]),
            back: self.back(),
        }
    }

    /// Its own +Z, which is the last of those alone. A camera looks the other way.
    #[inline(always)]
    pub fn back(self) -> Dir {
        let [x, y, z, w] = self.to_bits();
        Dir::from_bits([skew(x, z, y, w.saturating_neg()), skew(y, z, x, w), diagonal(x, y)])
    }
}

/// `1 - 2a² - 2b²`: an entry on the diagonal of a rotation's matrix.
#[inline(always)]
fn diagonal(a: i32, b: i32) -> i32 {
    rounded((1 << 59) - wide(a, a) - wide(b, b), 29)
}

/// `2ab - 2cd`: one off it.
#[inline(always)]
fn skew(a: i32, b: i32, c: i32, d: i32) -> i32 {
    rounded(wide(a, b) - wide(c, d), 29)
}

impl Default for Quat {
    fn default() -> Self {
        Self::IDENTITY
    }
}

/// The second rotation, then the first.
impl Mul for Quat {
    type Output = Self;
    #[inline]
    fn mul(self, first: Self) -> Self {
        if self.is_identity() { first } else { self.after(&first) }
    }
}

impl Quat {
    /// Out of line, so that the test for no rotation can be inlined without it.
    #[inline(never)]
    fn after(&self, first: &Self) -> Self {
        let ([ax, ay, az, aw], [bx, by, bz, bw]) = (self.to_bits(), first.to_bits());
        let part = |sum: i64, less: i64| rounded(sums::i64::subtract(sum, less), 30);
        Self::from_bits([
            part(dot([aw, ax, ay], [bx, bw, bz]), wide(az, by)),
            part(dot([aw, ay, az], [by, bw, bx]), wide(ax, bz)),
            part(dot([aw, az, ax], [bz, bw, by]), wide(ay, bx)),
            part(wide(aw, bw), dot([ax, ay, az], [bx, by, bz])),
        ])
    }

    /// Out of line, for the same reason.
    #[inline(never)]
    fn turn(&self, parts: [i32; 3]) -> [i32; 3] {
        self.axes().combine(parts)
    }
}

impl Mul<Vec3> for Quat {
    type Output = Vec3;
    #[inline]
    fn mul(self, offset: Vec3) -> Vec3 {
        if self.is_identity() { offset } else { Vec3::from_bits(self.turn(offset.to_bits())) }
    }
}

impl Mul<Dir> for Quat {
    type Output = Dir;
    #[inline]
    fn mul(self, dir: Dir) -> Dir {
        if self.is_identity() { dir } else { Dir::from_bits(self.turn(dir.to_bits())) }
    }
}

impl Axes {
    /// Where a camera with these axes looks.
    #[inline]
    pub fn forward(&self) -> Dir {
        -self.back
    }

    /// From right, up and back to the outer space.
    pub fn outer(&self, local: Vec3) -> Vec3 {
        Vec3::from_bits(self.combine(local.to_bits()))
    }

    /// From right, up and back to the outer space.
    pub fn outer_dir(&self, local: Dir) -> Dir {
        Dir::from_bits(self.combine(local.to_bits()))
    }

    /// From the outer space to right, up and back.
    pub fn local(&self, outer: Vec3) -> Vec3 {
        let (parts, Self { right, up, back }) = (outer.to_bits(), self);
        Vec3::from_bits([
            rounded_dot(parts, right.to_bits()),
            rounded_dot(parts, up.to_bits()),
            rounded_dot(parts, back.to_bits()),
        ])
    }

    fn combine(&self, parts: [i32; 3]) -> [i32; 3] {
        let ([rx, ry, rz], [ux, uy, uz], [bx, by, bz]) = (self.right.to_bits(), self.up.to_bits(), self.back.to_bits());
        let part = |row| Vec3::from_bits(parts).along(Dir::from_bits(row)).to_bits();
        [part([rx, ux, bx]), part([ry, uy, by]), part([rz, uz, bz])]
    }
}

impl Rigid {
    /// Leaves everything where it is.
    pub const IDENTITY: Self = Self::at(Point::ORIGIN);

    /// At `position`, unturned.
    pub const fn at(position: Point) -> Self {
        Self { position, rotation: Quat::IDENTITY }
    }

    /// From local to outer space. Exact where there is no rotation; otherwise for points within 32 km.
    pub fn outer(&self, local: Point) -> Point {
        if self.rotation == Quat::IDENTITY {
            return local.shifted(self.position);
        }
        self.position + self.rotation * (local - Point::ORIGIN)
    }

    /// From outer to local space. Exact where there is no rotation; otherwise for points within 32 km.
    pub fn local(&self, outer: Point) -> Point {
        if self.rotation == Quat::IDENTITY {
            return outer.seen_from(self.position);
        }
        (self.rotation.inverse() * (outer - self.position)).into()
    }
}
