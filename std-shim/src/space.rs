//! An engine's axes and unit of length.

use dollygrip_core::math::{Dir, Point, Quat, Real, Rigid, Vec3};

use crate::Error;
use crate::convert::{self, Scalar, all_checked, coord, float, narrowed, widened};

/// A million kilometres, in metres.
const FARTHEST: f64 = 1e9;

/// One of an engine's axes, either way along it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// Along +X.
    X,
    /// Along -X.
    NegX,
    /// Along +Y.
    Y,
    /// Along -Y.
    NegY,
    /// Along +Z.
    Z,
    /// Along -Z.
    NegZ,
}

impl Axis {
    const fn index(self) -> usize {
        self as usize / 2
    }

    const fn sign(self) -> f64 {
        if (self as usize).is_multiple_of(2) { 1.0 } else { -1.0 }
    }
}

/// An engine's axes and unit of length. A [`Camera`](crate::Camera) takes and gives all positions, directions and
/// rotations in its space. Rig files and baked levels are always in [`Space::GLTF`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Space {
    /// For glTF's X, Y and Z: which of the engine's it is, and the sign.
    axes: [(usize, f64); 3],
    /// -1 if the engine is left-handed.
    handedness: f64,
    pub(crate) metres: f64,
}

impl Space {
    /// glTF, Bevy and Godot: metres, Y up, right-handed. A camera looks down its -Z.
    pub const GLTF: Self = Self::new(Axis::X, Axis::Y, Axis::NegZ, 1.0).unwrap();
    /// Unity: metres, Y up, left-handed. A camera looks down its +Z.
    pub const UNITY: Self = Self::new(Axis::X, Axis::Y, Axis::Z, 1.0).unwrap();
    /// Unreal: centimetres, Z up, left-handed. A camera looks down its +X.
    pub const UNREAL: Self = Self::new(Axis::Y, Axis::Z, Axis::X, 0.01).unwrap();

    /// From an unturned camera's right, up and forward, and the metres in a unit. `None` if two share an axis, or the
    /// unit is not from a micrometre to a kilometre.
    pub const fn new(right: Axis, up: Axis, forward: Axis, metres: f64) -> Option<Self> {
        let (x, y, z) = (right.index(), up.index(), forward.index());
        if x == y || y == z || z == x || !(metres >= 1e-6 && metres <= 1e3) {
            return None;
        }
        let order = if (x + 1) % 3 == y { 1.0 } else { -1.0 };
        let handedness = -order * right.sign() * up.sign() * forward.sign();
        Some(Self { axes: [(x, right.sign()), (y, up.sign()), (z, -forward.sign())], handedness, metres })
    }

    /// A position or an offset of this space in glTF's, as for baking a level.
    pub fn to_gltf<S: Scalar>(&self, position: impl Into<[S; 3]>) -> [f64; 3] {
        self.inward(widened(position), self.metres)
    }

    /// A position or an offset of glTF's space in this one.
    pub fn from_gltf<S: Scalar>(&self, position: [f64; 3]) -> [S; 3] {
        narrowed(self.outward(position, 1.0 / self.metres))
    }

    /// A position as the core takes it, as for a command or a query.
    ///
    /// ```
    /// use dollygrip::{Space, core::point};
    ///
    /// assert_eq!(Space::UNREAL.to_point([100.0, 50.0, 200.0])?, point!(0.5, 2, -1));
    /// assert_eq!(Space::UNREAL.from_point::<f32>(point!(0.5, 2, -1)), [100.0, 50.0, 200.0]);
    /// # Ok::<(), dollygrip::Error>(())
    /// ```
    pub fn to_point<S: Scalar>(&self, position: impl Into<[S; 3]>) -> Result<Point, Error> {
        self.point("position", widened(position))
    }

    /// One of the core's positions in this space.
    pub fn from_point<S: Scalar>(&self, point: Point) -> [S; 3] {
        narrowed(self.point_out(point))
    }

    /// A position and a rotation (x, y, z, w) as the core takes them, as for placing a mesh that moves.
    pub fn pose<S: Scalar>(&self, position: impl Into<[S; 3]>, rotation: impl Into<[S; 4]>) -> Result<Rigid, Error> {
        Ok(Rigid { position: self.to_point(position)?, rotation: self.quat("rotation", widened(rotation))? })
    }

    fn inward(&self, parts: [f64; 3], scale: f64) -> [f64; 3] {
        self.axes.map(|(index, sign)| parts[index] * sign * scale)
    }

    fn outward(&self, parts: [f64; 3], scale: f64) -> [f64; 3] {
        let mut out = [0.0; 3];
        for ((index, sign), part) in self.axes.into_iter().zip(parts) {
            out[index] = part * sign * scale + 0.0;
        }
        out
    }

    pub(crate) fn point(&self, name: &'static str, position: [f64; 3]) -> Result<Point, Error> {
        let [x, y, z] = self.inward(all_checked(name, position, FARTHEST / self.metres)?, self.metres).map(coord);
        Ok(Point::new(x, y, z))
    }

    /// Up to 30 km.
    pub(crate) fn length(&self, name: &'static str, length: f64) -> Result<Real, Error> {
        convert::checked(name, length, [0.0, 3e4 / self.metres]).map(|length| coord(length * self.metres).to_real())
    }

    pub(crate) fn dir(&self, name: &'static str, direction: [f64; 3]) -> Result<Dir, Error> {
        let parts = self.inward(all_checked(name, direction, 1e6)?, 1.0);
        Dir::toward(parts.map(|part| coord(part).to_bits())).ok_or(Error::NoLength { name })
    }

    pub(crate) fn quat(&self, name: &'static str, rotation: [f64; 4]) -> Result<Quat, Error> {
        let [x, y, z, w] = all_checked(name, rotation, 1e6)?;
        let [x, y, z] = self.inward([x, y, z], self.handedness);
        let parts = [x, y, z, w].map(|part| coord(part).to_bits());
        if parts == [0; 4] { Err(Error::NoLength { name }) } else { Ok(Quat::from_parts(parts)) }
    }

    pub(crate) fn point_out(&self, point: Point) -> [f64; 3] {
        self.from_gltf([point.x, point.y, point.z].map(float))
    }

    pub(crate) fn offset_out(&self, offset: Vec3) -> [f64; 3] {
        self.point_out(offset.into())
    }

    pub(crate) fn length_out(&self, length: Real) -> f64 {
        float(length.into()) / self.metres
    }

    pub(crate) fn dir_out(&self, dir: Dir) -> [f64; 3] {
        self.outward([dir.x, dir.y, dir.z].map(|part| float(part.to_number())), 1.0)
    }

    /// A vector that has no unit, such as a stick's deflection.
    pub(crate) fn vector_out(&self, vector: Vec3) -> [f64; 3] {
        self.outward([vector.x, vector.y, vector.z].map(|part| float(part.into())), 1.0)
    }

    pub(crate) fn quat_out(&self, rotation: Quat) -> [f64; 4] {
        let [x, y, z, w] = [rotation.x, rotation.y, rotation.z, rotation.w].map(|part| float(part.to_number()));
        let [x, y, z] = self.outward([x, y, z], self.handedness);
        [x, y, z, w]
    }
}

impl Default for Space {
    fn default() -> Self {
        Self::GLTF
    }
}
