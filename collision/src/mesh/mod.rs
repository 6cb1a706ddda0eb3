//! A baked mesh and the queries over it.

mod beam;
mod check;
mod fan;
pub(crate) mod lanes;
pub(crate) mod layout;
mod path;
mod ray;
mod rim;
mod search;
mod sphere;
mod spokes;
pub(crate) mod triple;

use core::fmt;

use dollygrip_core::math::{Point, Real, Vec3};
use dollygrip_core::query::{Answer, Layers, Surface, World};
use dollygrip_core::{Fault, LoadError};

use layout::{COORD, FORMAT, HEADER_LEN, Link, MAX_SHIFT, field};
pub use search::Exhaustive;
pub(crate) use spokes::BATCH;

/// Two-sided triangles: a view over baked bytes, which need no alignment. Every answer is the same on every CPU.
#[derive(Clone, Copy)]
pub struct Mesh<'a> {
    origin: Point,
    /// A cell is 2^shift grid steps wide.
    shift: u32,
    triangles: u32,
    root: Link,
    surfaces: &'a [[u8; 8]],
    tree: &'a [u8],
}

/// A triangle of a baked mesh.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Triangle {
    /// Its corners, on a grid of 1/1024 m.
    pub corners: [Point; 3],
    /// Its layers and id.
    pub surface: Surface,
}

impl<'a> Mesh<'a> {
    /// A mesh with no triangles.
    pub const EMPTY: Self =
        Self { origin: Point::ORIGIN, shift: 0, triangles: 0, root: Link(0), surfaces: &[], tree: &[] };

    /// Checks baked bytes, in time proportional to their number. Any that follow the mesh are ignored.
    pub fn load(bytes: &'a [u8]) -> Result<Self, LoadError> {
        let malformed = |part| FORMAT.error(Fault::Malformed(part));
        let mesh = Self::over(FORMAT.open(bytes)?.payload).ok_or(malformed("its header is out of range"))?;
        mesh.check().map_err(malformed)?;
        Ok(mesh)
    }

    /// Reads the header alone.
    #[inline]
    pub(crate) fn over(payload: &'a [u8]) -> Option<Self> {
        let (header, rest) = payload.split_first_chunk::<HEADER_LEN>()?;
        let (long, word) = (|at| i64::from_le_bytes(field(header, at)), |at| u32::from_le_bytes(field(header, at)));
        let (surfaces, tree) = rest.split_at_checked((word(32) as usize).checked_mul(8)?)?;
        (word(24) <= MAX_SHIFT).then(|| Self {
            origin: Point::from_bits([long(0), long(8), long(16)]),
            shift: word(24),
            triangles: word(28),
            root: Link(word(36)),
            surfaces: surfaces.as_chunks().0,
            tree,
        })
    }

    /// How many triangles it has. Baking drops those with no area and splits those over 4 km long.
    pub fn triangle_count(&self) -> usize {
        self.triangles as usize
    }

    /// Its triangles, in the order that breaks ties.
    pub fn triangles(&self) -> impl Iterator<Item = Triangle> + use<'a> {
        let mesh = *self;
        let point =
            move |grid: [i32; 3]| mesh.origin.shifted(Point::from_bits(grid.map(|part| i64::from(part) << COORD)));
        self.facets()
            .map(move |facet| Triangle { corners: facet.corners.map(point), surface: mesh.surface(facet.surface) })
    }

    #[inline(always)]
    fn surface(&self, index: u16) -> Surface {
        self.surfaces.get(usize::from(index)).map_or_else(Surface::default, |bytes| Surface {
            layers: Layers(u32::from_le_bytes(field(bytes, 0))),
            id: u32::from_le_bytes(field(bytes, 4)),
        })
    }
}

impl World for Mesh<'_> {
    fn ray(&self, from: Point, delta: Vec3, layers: Layers) -> Answer {
        search::cast::<true>(self, from, delta, Real::ZERO, layers)
    }

    fn sweep(&self, from: Point, delta: Vec3, radius: Real, layers: Layers) -> Answer {
        search::cast::<true>(self, from, delta, radius, layers)
    }

    fn fan(&self, from: Point, deltas: &[Vec3], layers: Layers, answers: &mut [Answer]) {
        fan::cast(self, from, deltas, layers, answers);
    }
}

impl fmt::Debug for Mesh<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Mesh").field("triangles", &self.triangles).finish_non_exhaustive()
    }
}
