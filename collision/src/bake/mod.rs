//! Turns triangles into baked bytes. The same triangles in the same order give the same bytes on every machine.

mod owned;
mod tree;

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use dollygrip_core::internal;
use dollygrip_core::internal::kernel::round_shift;
use dollygrip_core::math::{Coord, Point};
use dollygrip_core::query::Surface;

use crate::mesh::layout::{Bounds, COORD, FORMAT, HEADER_LEN, MAX_SHIFT, MAX_SPAN};
use crate::mesh::triple::{Triple, each, minus, normal_of};
use crate::refusal::{BakeError, RANGE, check_metres};
pub use owned::OwnedMesh;
use tree::Item;

/// Collects triangles and bakes them. Winding, shared corners and triangles with no area do not matter.
///
/// ```
/// use dollygrip_collision::MeshBuilder;
/// use dollygrip_core::query::{Layers, Surface, World};
/// use dollygrip_core::{point, ratio, vec3};
///
/// let mut builder = MeshBuilder::new();
/// let floor = Surface { layers: Layers::SOLID, id: 7 };
/// builder.add([[-9.0, 0.0, -9.0], [9.0, 0.0, -9.0], [0.0, 0.0, 9.0]], floor)?;
/// let level = builder.bake()?;
/// assert_eq!(level.ray(point!(0, 1, 0), vec3!(0, -4, 0), Layers::ALL).free(), ratio!(0.25));
/// # Ok::<(), dollygrip_collision::BakeError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct MeshBuilder {
    /// The low and high corners of the box round everything, in grid steps.
    extent: Option<([i64; 3], [i64; 3])>,
    /// Only the low 32 bits of each coordinate: the extent supplies the rest.
    triangles: Vec<([Triple; 3], u16)>,
    surfaces: BTreeMap<(u32, u32), u16>,
    offered: usize,
}

impl MeshBuilder {
    /// With no triangles.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a triangle in metres, of `f32` or `f64`. A refused one leaves the rest as they were.
    pub fn add<T: Into<f64>>(&mut self, corners: [[T; 3]; 3], surface: Surface) -> Result<(), BakeError> {
        let corners = corners.map(|corner| corner.map(Into::into));
        check_metres(&corners, self.offered).inspect_err(|_| self.offered += 1)?;
        #[allow(clippy::float_arithmetic, reason = "scaling by a power of two is exact")]
        let coord = |metres: f64| Coord::from_bits((metres * 4_294_967_296.0) as i64);
        self.add_points(corners.map(|[x, y, z]| Point::new(coord(x), coord(y), coord(z))), surface)
    }

    /// Adds each of a list of triangles in metres, up to the first that is refused.
    pub fn add_all<T: Into<f64>>(
        &mut self,
        triangles: impl IntoIterator<Item = [[T; 3]; 3]>,
        surface: Surface,
    ) -> Result<(), BakeError> {
        triangles.into_iter().try_for_each(|corners| self.add(corners, surface))
    }

    /// Adds a triangle. A refused one leaves the rest as they were.
    pub fn add_points(&mut self, corners: [Point; 3], surface: Surface) -> Result<(), BakeError> {
        let number = self.offered;
        self.offered += 1;
        let corners @ [first, ..] = corners.map(|corner| corner.to_bits().map(|part| round_shift(part, COORD)));
        if corners.as_flattened().iter().any(|part| part.abs() > RANGE << 10) {
            return Err(BakeError::OutOfRange(number));
        }
        let (low, high) = corners.into_iter().fold(self.extent.unwrap_or((first, first)), |(low, high), corner| {
            (each(low, corner, i64::min), each(high, corner, i64::max))
        });
        if each(low, high, |low, high| (high - low) >> (16 + MAX_SHIFT)) != [0; 3] {
            return Err(BakeError::TooWide(number));
        }
        let key = (surface.layers.0, surface.id);
        let index = self.surfaces.get(&key).copied().or(u16::try_from(self.surfaces.len()).ok());
        let index = index.ok_or(BakeError::TooManySurfaces(number))?;
        self.surfaces.insert(key, index);
        self.extent = Some((low, high));
        self.triangles.push((corners.map(|corner| corner.map(|part| part as i32)), index));
        Ok(())
    }

    /// Bakes everything added so far.
    pub fn bake(&self) -> Result<OwnedMesh, BakeError> {
        let (low, high) = self.extent.unwrap_or_default();
        let span = each(low, high, |low, high| high - low).into_iter().fold(0, i64::max);
        let shift = 48u32.saturating_sub(span.leading_zeros());
        let mut items = Vec::with_capacity(self.triangles.len());
        for (corners, surface) in &self.triangles {
            let local = corners.map(|corner| each(corner, low, |part, low| part.wrapping_sub(low as i32)));
            if normal_of(local) != [0; 3] {
                shorten(local, *surface, &mut items)?;
            }
        }
        let Bounds { low: least, high: most } = tree::bounds(&items);
        let budget = (32 * items.len()).saturating_sub(internal::HEADER_LEN + HEADER_LEN + 8 * self.surfaces.len());
        let (root, tree) = tree::write(&mut items, shift, budget).ok_or(BakeError::TooLarge)?;

        let mut surfaces: Vec<_> = self.surfaces.iter().collect();
        surfaces.sort_by_key(|(_, index)| **index);
        let mut payload: Vec<u8> = low.into_iter().flat_map(|part| (part << COORD).to_le_bytes()).collect();
        let words = [shift, items.len() as u32, surfaces.len() as u32, root.0].into_iter();
        let words = words.chain(least.into_iter().chain(most).map(i32::cast_unsigned));
        payload.extend(words.chain(surfaces.iter().flat_map(|(key, _)| [key.0, key.1])).flat_map(u32::to_le_bytes));
        payload.extend(tree);
        Ok(OwnedMesh([&FORMAT.header(&payload), payload.as_slice()].concat()))
    }
}

/// Halves the longest edge until none is too long. Whether and where an edge is cut depends on its ends alone, so
/// triangles that share it still meet.
fn shorten([a, b, c]: [Triple; 3], surface: u16, items: &mut Vec<Item>) -> Result<(), BakeError> {
    let span = |[from, to, _]: &[Triple; 3]| minus(*to, *from).into_iter().fold(0, |most, part| part.abs().max(most));
    let longest @ [from, to, apex] = [[a, b, c], [b, c, a], [c, a, b]].into_iter().max_by_key(span).unwrap_or_default();
    if span(&longest) > MAX_SPAN {
        let middle = each(from, to, i32::midpoint);
        shorten([from, middle, apex], surface, items)?;
        return shorten([middle, to, apex], surface, items);
    }
    if normal_of([a, b, c]) != [0; 3] {
        items.push(Item::new([a, b, c], surface));
    }
    if items.len() > 1 << 24 { Err(BakeError::TooLarge) } else { Ok(()) }
}
