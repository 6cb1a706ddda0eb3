//! An engine's axes and unit of length.

use core::f64::consts::FRAC_1_SQRT_2;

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

    const fn opposite(self) -> Self {
        [Self::NegX, Self::X, Self::NegY, Self::Y, Self::NegZ, Self::Z][self as usize]
    }

    /// `==`, for constant functions.
    const fn is(self, other: Self) -> bool {
        self as u8 == other as u8
    }
}

/// An engine's axes and unit of length.
///
/// A [`Camera`](crate::Camera) takes and gives all positions, directions and rotations in its space. Rig files and baked
/// levels are always in [`Space::GLTF`], so a space says two things: which way the engine's cameras look, and which way
/// round a glTF file lies in the engine's world.
///
/// | Engine | Space | A file's (x, y, z) lies at | An unturned camera looks down |
/// |---|---|---|---|
/// | Bevy, Godot | [`GLTF`](Self::GLTF) | (x, y, z) | -Z |
/// | Unity | [`UNITY_GLTF`](Self::UNITY_GLTF) | (-x, y, z) | +Z |
/// | Unreal | [`UNREAL_GLTF`](Self::UNREAL_GLTF) | (x, z, y) × 100 | +X |
///
/// For any other engine, call [`Self::new`] and then [`Self::with_gltf_axes`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Space {
    /// Where glTF's X, Y and Z point in the engine's world.
    axes: [Axis; 3],
    /// How far left of glTF's -Z an unturned camera of the engine looks, in quarter turns: 0 to 3.
    camera_turn: u8,
    /// -1 if the engine is left-handed.
    handedness: f64,
    pub(crate) metres: f64,
}

impl Space {
    /// glTF, Bevy and Godot: metres, Y up, right-handed. A camera looks down its -Z.
    pub const GLTF: Self = Self::new(Axis::X, Axis::Y, Axis::NegZ, 1.0).unwrap();
    /// Unity, with levels where glTFast and UnityGLTF put them: a file's (x, y, z) lies at (-x, y, z). It is in metres,
    /// with Y up, and left-handed. A camera looks down its +Z.
    pub const UNITY_GLTF: Self = Self::UNITY.with_gltf_axes(Axis::NegX, Axis::Y, Axis::Z).unwrap();
    /// Unreal, with levels where its glTF importer puts them: a file's (x, y, z) lies at (x, z, y) × 100. It is in
    /// centimetres, with Z up, and left-handed. A camera looks down its +X.
    pub const UNREAL_GLTF: Self = Self::UNREAL.with_gltf_axes(Axis::X, Axis::Z, Axis::Y).unwrap();
    /// Unity, with a file's (x, y, z) at (x, y, -z). That is half a turn from where Unity's importers put it, so use
    /// [`Self::UNITY_GLTF`] if a level or a rig comes from a glTF file.
    pub const UNITY: Self = Self::new(Axis::X, Axis::Y, Axis::Z, 1.0).unwrap();
    /// Unreal, with a file's (x, y, z) at (-z, x, y) × 100. That is a quarter turn from where Unreal's importer puts it,
    /// so use [`Self::UNREAL_GLTF`] if a level or a rig comes from a glTF file.
    pub const UNREAL: Self = Self::new(Axis::Y, Axis::Z, Axis::X, 0.01).unwrap();

    /// Makes a space from an unturned camera's right, up and forward, and the metres in a unit. A file's +X, +Y and -Z
    /// lie along those three, unless [`Self::with_gltf_axes`] says otherwise.
    ///
    /// Gives `None` if two share an axis, or the unit is not from a micrometre to a kilometre.
    pub const fn new(right: Axis, up: Axis, forward: Axis, metres: f64) -> Option<Self> {
        let (x, y, z) = (right.index(), up.index(), forward.index());
        if x == y || y == z || z == x || !(metres >= 1e-6 && metres <= 1e3) {
            return None;
        }
        let order = if (x + 1) % 3 == y { 1.0 } else { -1.0 };
        let handedness = -order * right.sign() * up.sign() * forward.sign();
        Some(Self { axes: [right, up, forward.opposite()], camera_turn: 0, handedness, metres })
    }

    /// Says where the engine's importer puts a glTF file's +X, +Y and +Z. Its cameras keep their own axes.
    ///
    /// Gives `None` unless `y` is this space's up, and `x` and `z` only turn the level about it, with no mirroring.
    ///
    /// ```
    /// use dollygrip::{Axis, Space};
    ///
    /// let unity = Space::new(Axis::X, Axis::Y, Axis::Z, 1.0).unwrap();
    /// assert_eq!(unity.with_gltf_axes(Axis::NegX, Axis::Y, Axis::Z), Some(Space::UNITY_GLTF));
    /// assert_eq!(unity.with_gltf_axes(Axis::X, Axis::Y, Axis::Z), None);
    /// ```
    pub const fn with_gltf_axes(mut self, x: Axis, y: Axis, z: Axis) -> Option<Self> {
        let mut tried = 0;
        while tried < 4 {
            let [right, up, back] = self.axes;
            if right.is(x) && up.is(y) && back.is(z) {
                return Some(self);
            }
            // The level turns a quarter to the right, which leaves the camera looking a quarter further left in it.
            (self.axes, self.camera_turn) = ([back, up, right.opposite()], (self.camera_turn + 1) % 4);
            tried += 1;
        }
        None
    }

    /// Converts a position or an offset from this space to glTF's, as for baking a level.
    pub fn to_gltf<S: Scalar>(&self, position: impl Into<[S; 3]>) -> [f64; 3] {
        self.inward(widened(position), self.metres)
    }

    /// Converts a position or an offset from glTF's space to this one.
    pub fn from_gltf<S: Scalar>(&self, position: [f64; 3]) -> [S; 3] {
        narrowed(self.outward(position, 1.0 / self.metres))
    }

    /// Converts a position to the core's fixed point, as for a command or a query.
    ///
    /// ```
    /// use dollygrip::{Space, core::point};
    ///
    /// assert_eq!(Space::UNREAL_GLTF.to_point([100.0, 50.0, 200.0])?, point!(1, 2, 0.5));
    /// assert_eq!(Space::UNREAL_GLTF.from_point::<f32>(point!(1, 2, 0.5)), [100.0, 50.0, 200.0]);
    /// # Ok::<(), dollygrip::Error>(())
    /// ```
    pub fn to_point<S: Scalar>(&self, position: impl Into<[S; 3]>) -> Result<Point, Error> {
        self.point("position", widened(position))
    }

    /// Converts one of the core's positions to this space.
    pub fn from_point<S: Scalar>(&self, point: Point) -> [S; 3] {
        narrowed(self.point_out(point))
    }

    /// Converts a position and a rotation (x, y, z, w) to the core's fixed point, to place a mesh that moves. With no
    /// rotation, the mesh lies as the engine imported it.
    pub fn pose<S: Scalar>(&self, position: impl Into<[S; 3]>, rotation: impl Into<[S; 4]>) -> Result<Rigid, Error> {
        Ok(Rigid { position: self.to_point(position)?, rotation: self.quat("rotation", widened(rotation))? })
    }

    fn inward(&self, parts: [f64; 3], scale: f64) -> [f64; 3] {
        self.axes.map(|axis| parts[axis.index()] * axis.sign() * scale)
    }

    fn outward(&self, parts: [f64; 3], scale: f64) -> [f64; 3] {
        let mut out = [0.0; 3];
        for (axis, part) in self.axes.into_iter().zip(parts) {
            out[axis.index()] = part * axis.sign() * scale + 0.0;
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

    /// A turn of part of the world, such as a mesh, a platform or all that passes a portal.
    pub(crate) fn quat(&self, name: &'static str, rotation: [f64; 4]) -> Result<Quat, Error> {
        self.quat_turned(name, rotation, 0)
    }

    /// The rotation of something that has a front: a camera or a target. That is the engine's forward axis before this
    /// conversion, and -Z after it.
    pub(crate) fn orientation(&self, name: &'static str, rotation: [f64; 4]) -> Result<Quat, Error> {
        self.quat_turned(name, rotation, self.camera_turn)
    }

    fn quat_turned(&self, name: &'static str, rotation: [f64; 4], quarters: u8) -> Result<Quat, Error> {
        let [x, y, z, w] = all_checked(name, rotation, 1e6)?;
        let [x, y, z] = self.inward([x, y, z], self.handedness);
        let parts = turned([x, y, z, w], half_angle(quarters)).map(|part| coord(part).to_bits());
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

    /// The reverse of [`Self::orientation`].
    pub(crate) fn orientation_out(&self, rotation: Quat) -> [f64; 4] {
        let parts = [rotation.x, rotation.y, rotation.z, rotation.w].map(|part| float(part.to_number()));
        let [sin, cos] = half_angle(self.camera_turn);
        let [x, y, z, w] = turned(parts, [-sin, cos]);
        let [x, y, z] = self.outward([x, y, z], self.handedness);
        [x, y, z, w]
    }
}

/// The sine and cosine of half of so many quarter turns.
fn half_angle(quarters: u8) -> [f64; 2] {
    match quarters {
        0 => [0.0, 1.0],
        1 => [FRAC_1_SQRT_2, FRAC_1_SQRT_2],
        2 => [1.0, 0.0],
        _ => [-FRAC_1_SQRT_2, FRAC_1_SQRT_2],
    }
}

/// A rotation times the quaternion (0, `sin`, 0, `cos`), which turns it left about its own Y.
fn turned([x, y, z, w]: [f64; 4], [sin, cos]: [f64; 2]) -> [f64; 4] {
    [x * cos - z * sin, y * cos + w * sin, z * cos + x * sin, w * cos - y * sin]
}

impl Default for Space {
    fn default() -> Self {
        Self::GLTF
    }
}
