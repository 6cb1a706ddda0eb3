//! Convex volumes.

use crate::math::{Dir, Point, Real, Turn, Vec3};
use crate::rig::Rig;
use crate::schema::{List, kinds, settings};
use crate::{real, vec3};

kinds! {
    /// A convex volume, in the rig's coordinates.
    pub enum Shape {
        0 "box" Cuboid,
        1 "sphere" Sphere,
        2 "cylinder" Cylinder,
        3 "prism" Prism,
    }
}

settings! {
    /// An upright box.
    pub struct Cuboid {
        /// Its middle.
        centre: Point = Point::ORIGIN;
        /// Its whole width, height and depth.
        size: Vec3 = vec3!(4, 4, 4), 0..=20000 "m";
        /// How far it is turned to the left.
        yaw: Turn = Turn::ZERO, -360..=360 "degrees";
    }

    /// A sphere.
    pub struct Sphere {
        /// Its middle.
        centre: Point = Point::ORIGIN;
        /// Its radius.
        radius: Real = real!(2), 0..=10000 "m";
    }

    /// An upright cylinder.
    pub struct Cylinder {
        /// Its middle.
        centre: Point = Point::ORIGIN;
        /// Its radius.
        radius: Real = real!(2), 0..=10000 "m";
        /// Its whole height.
        height: Real = real!(4), 0..=20000 "m";
    }

    /// An upright prism over a convex polygon.
    pub struct Prism {
        /// What the corners are measured from, halfway up.
        centre: Point = Point::ORIGIN;
        /// X and z of each corner, in order either way round.
        corners: List<[Real; 2]> = List::EMPTY, -10000..=10000 "m";
        /// Its whole height.
        height: Real = real!(4), 0..=20000 "m";
    }
    rules |it, rig| {
        (3..=64).contains(&it.corners.len()) => corners "must have 3 to 64 entries";
        it.is_convex(rig) => corners "must go once round a convex polygon, with no corner repeated";
    }
}

/// The nearest face of a volume.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Edge {
    /// How far inside that face a point is; negative outside.
    pub depth: Real,
    /// The way out through it.
    pub outward: Dir,
}

impl Edge {
    const NONE: Self = Self { depth: Real::MAX, outward: Dir::UP };

    fn nearer(self, other: Self) -> Self {
        if other.depth < self.depth { other } else { self }
    }

    /// Of two faces, `half` either side of the centre along `axis`.
    fn of_slab(offset: Vec3, axis: Dir, half: Real) -> Self {
        let along = offset.along(axis);
        Self { depth: half - along.abs(), outward: if along < Real::ZERO { -axis } else { axis } }
    }

    fn of_ball(offset: Vec3, radius: Real) -> Self {
        let (outward, distance) = offset.split().unwrap_or((Dir::RIGHT, Real::ZERO));
        Self { depth: radius - distance, outward }
    }
}

impl Shape {
    /// Its middle.
    pub fn centre(&self) -> Point {
        match self {
            Self::Cuboid(Cuboid { centre, .. })
            | Self::Sphere(Sphere { centre, .. })
            | Self::Cylinder(Cylinder { centre, .. })
            | Self::Prism(Prism { centre, .. }) => *centre,
        }
    }

    /// The face that `point` is least far inside.
    pub fn edge(&self, rig: &Rig<'_>, point: Point) -> Edge {
        self.side(rig, point).nearer(self.lid(point))
    }

    /// The same, leaving out the floor and the ceiling.
    pub(crate) fn side(&self, rig: &Rig<'_>, point: Point) -> Edge {
        let offset = point - self.centre();
        match self {
            Self::Cuboid(Cuboid { size, yaw, .. }) => {
                let right = Dir::right_of(yaw.angle());
                let back = Dir { x: -right.z, z: right.x, ..right };
                Edge::of_slab(offset, right, size.x.half()).nearer(Edge::of_slab(offset, back, size.z.half()))
            }
            Self::Sphere(sphere) => Edge::of_ball(offset, sphere.radius),
            Self::Cylinder(cylinder) => Edge::of_ball(offset.flat(), cylinder.radius),
            Self::Prism(prism) => prism.faces(rig).fold(Edge::NONE, |nearest, (corner, outward)| {
                outward.map_or(nearest, |outward| {
                    nearest.nearer(Edge { depth: (corner - offset).along(outward), outward })
                })
            }),
        }
    }

    fn lid(&self, point: Point) -> Edge {
        let height = match self {
            Self::Cuboid(cuboid) => cuboid.size.y,
            Self::Sphere(_) => return Edge::NONE,
            Self::Cylinder(Cylinder { height, .. }) | Self::Prism(Prism { height, .. }) => *height,
        };
        Edge::of_slab(point - self.centre(), Dir::UP, height.half())
    }
}

impl Prism {
    fn points(&self, rig: &Rig<'_>) -> impl Iterator<Item = Vec3> + Clone {
        rig.items(self.corners).map(|[x, z]| Vec3::new(x, Real::ZERO, z))
    }

    /// The mean of the corners, which is inside.
    pub(crate) fn middle(&self, rig: &Rig<'_>) -> Vec3 {
        let share = crate::math::Ratio::of(1, self.corners.len() as i32);
        self.points(rig).fold(Vec3::ZERO, |sum, point| sum + point * share)
    }

    /// A corner of each side, and its outward direction unless it has no length.
    pub(crate) fn faces(&self, rig: &Rig<'_>) -> impl Iterator<Item = (Vec3, Option<Dir>)> {
        let (points, middle) = (self.points(rig), self.middle(rig));
        points.clone().zip(points.clone().skip(1).chain(points.take(1))).map(move |(from, to)| {
            let across = (to - from).cross(Dir::UP).dir();
            (from, across.map(|across| if (from - middle).along(across) < Real::ZERO { -across } else { across }))
        })
    }

    fn is_convex(&self, rig: &Rig<'_>) -> bool {
        let behind = |corner: Vec3, outward: Dir| self.points(rig).map(move |point| (corner - point).along(outward));
        self.faces(rig).all(|(corner, outward)| {
            outward.is_some_and(|outward| {
                behind(corner, outward).all(|depth| depth > real!(-0.001))
                    && behind(corner, outward).any(|depth| depth > real!(0.001))
            })
        })
    }
}
