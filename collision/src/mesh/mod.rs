//! A baked mesh and the queries over it.

#[cfg(target_pointer_width = "64")]
mod beam;
mod check;
mod descent;
#[cfg(target_pointer_width = "64")]
mod fan;
#[cfg(target_pointer_width = "64")]
mod lanes;
pub(crate) mod layout;
mod path;
mod ray;
mod rim;
mod search;
mod slab;
mod sphere;
#[cfg(target_pointer_width = "64")]
mod spokes;
mod thread;
pub(crate) mod triple;

use core::fmt;

use dollygrip_core::math::{Point, Real, Vec3};
use dollygrip_core::query::{Answer, Layers, Surface, World};
use dollygrip_core::{Fault, LoadError};

use layout::{Bounds, COORD, FINE, FORMAT, HEADER_LEN, Link, MAX_SHIFT, field};
use path::{MAX_LENGTH, Start};
pub use search::Exhaustive;
use triple::{Triple, each};

/// Two-sided triangles: a view over baked bytes, which need no alignment. Every answer is the same on every CPU.
#[derive(Clone, Copy)]
pub struct Mesh<'a> {
    origin: Point,
    /// A cell is 2^shift grid steps wide.
    shift: u32,
    triangles: u32,
    root: Link,
    /// The stored box round its triangles.
    extent: &'a [u8; 24],
    surfaces: &'a [[u8; 8]],
    tree: &'a [u8],
}

/// A triangle of a baked mesh.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Triangle {
    /// Its corners, on a grid of 1/1024 m.
    pub corners: [Point; 3],
    /// Its layers and id.
    pub surface: Surface,
}

impl<'a> Mesh<'a> {
    /// A mesh with no triangles.
    pub const EMPTY: Self = Self {
        origin: Point::ORIGIN,
        shift: 0,
        triangles: 0,
        root: Link(0),
        extent: &[0; 24],
        surfaces: &[],
        tree: &[],
    };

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
        let extent = header.last_chunk()?;
        (word(24) <= MAX_SHIFT).then(|| Self {
            origin: Point::from_bits([long(0), long(8), long(16)]),
            shift: word(24),
            triangles: word(28),
            root: Link(word(36)),
            extent,
            surfaces: surfaces.as_chunks().0,
            tree,
        })
    }

    /// How many triangles it has. Baking drops those with no area and splits those over 4 km long.
    pub fn triangle_count(&self) -> usize {
        self.triangles as usize
    }

    /// The low and high corners of the box round its triangles, or `None` if it has none.
    #[inline]
    pub fn bounds(&self) -> Option<[Point; 2]> {
        let Bounds { low, high } = self.extent();
        (self.triangles > 0).then(|| [self.point(low), self.point(high)])
    }

    /// Its triangles, in the order that breaks ties.
    pub fn triangles(&self) -> impl Iterator<Item = Triangle> + use<'a> {
        let mesh = *self;
        self.facets().map(move |facet| Triangle {
            corners: facet.corners.map(|corner| mesh.point(corner)),
            surface: mesh.surface(facet.surface),
        })
    }

    /// Whether a query that goes at most `span` lengths on each axis is sure to be clear, by the bounds alone.
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub(crate) fn is_beyond(&self, from: &Point, span: u32, radius: Real) -> bool {
        /// In grid steps: more than a query's error and the rounding here.
        const MARGIN: i32 = 16;
        // Such a radius is invalid wherever it is, and such a way may reach the mesh from further off than a `Start` can be.
        if radius.to_bits() > MAX_LENGTH || span > MAX_LENGTH.unsigned_abs() {
            return false;
        }
        let Some(Start { grid, .. }) = Start::new(self, from) else { return true };
        let (reach, Bounds { low, high }) = (((span as i32 + radius.to_bits().max(0)) >> FINE) + MARGIN, self.extent());
        let [x, y, z] = each(grid, each(low, high, |low, high| (low, high)), |at, (low, high)| {
            (at + reach < low) | (at - reach > high)
        });
        x | y | z
    }

    #[inline(always)]
    fn extent(&self) -> Bounds {
        let part = |index: usize| i32::from_le_bytes(field(self.extent, index * 4));
        Bounds { low: [part(0), part(1), part(2)], high: [part(3), part(4), part(5)] }
    }

    #[inline]
    fn point(&self, grid: Triple) -> Point {
        self.origin.shifted(Point::from_bits(grid.map(|part| i64::from(part) << COORD)))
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
    #[inline]
    fn ray(&self, from: Point, delta: Vec3, layers: Layers) -> Answer {
        search::cast::<true>(self, from, delta, Real::ZERO, layers)
    }

    #[inline]
    fn sweep(&self, from: Point, delta: Vec3, radius: Real, layers: Layers) -> Answer {
        search::cast::<true>(self, from, delta, radius, layers)
    }

    /// On a 32-bit CPU the rays go singly: it has no vectors to fill, and little stack.
    #[cfg(target_pointer_width = "64")]
    fn fan(&self, from: Point, deltas: &[Vec3], layers: Layers, answers: &mut [Answer]) {
        fan::cast(self, from, deltas, layers, answers);
    }
}

impl fmt::Debug for Mesh<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Mesh").field("triangles", &self.triangles).finish_non_exhaustive()
    }
}
