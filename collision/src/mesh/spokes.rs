//! Rules out the rays of a fan that cannot touch a box or a triangle, with 16-bit products.

use super::lanes::{VECTORS, WIDTH, members, passing};
use super::layout::{Bounds, FINE, Node};
use super::path::{SLACK, Start};
use super::triple::{Triple, cross, each};

/// How many rays go together. A small CPU has no vector unit to fill, and little stack.
pub const BATCH: usize = if VECTORS { 32 } else { 8 };
/// A bit for each ray, in as little stack as holds them.
#[cfg(target_pointer_width = "64")]
pub type Share = u32;
#[cfg(not(target_pointer_width = "64"))]
pub type Share = u8;
/// More than the rounding of a sum of four products and of their factors.
const ROUNDING: i16 = 8;

/// By axis and ray. Each is within 2^14 and then doubled, so that products keep a bit more.
type Ends = [[i16; BATCH]; 3];

/// For each axis: twice a box's centre, its size, and the least and most that the end of a ray to it may be.
type Sides = [[[i16; WIDTH]; 4]; 3];

/// The ends of a fan's rays from its start, scaled so that the cells round them all span under 2^14.
pub struct Spokes {
    ends: Ends,
    /// The bits that a length loses.
    coarse: u32,
    /// The low and high cells round all the rays.
    cells: [[u16; 3]; 2],
    /// The outer sides of those cells, scaled, and a little further out.
    walls: [[i16; 3]; 2],
    /// The bits that a count of cells gains, and two more.
    zoom: u32,
}

#[inline(always)]
fn product(a: i16, b: i16) -> i16 {
    ((i32::from(a) * i32::from(b)) >> 16) as i16
}

impl Spokes {
    /// For rays that end within a box round their start. `None` if that spans more cells than a mesh has.
    pub fn new(start: &Start, ends: &Bounds, shift: u32) -> Option<Self> {
        let grid = |corner, slack| each(start.grid, corner, |grid, end: i32| grid + (end >> FINE) + slack);
        let bounds = Bounds { low: grid(ends.low, -1), high: grid(ends.high, 2) };
        let [x, y, z] = each(bounds.low, bounds.high, |low, high| (high >> shift) - (low >> shift) + 1);
        let span = x.max(y).max(z);
        let zoom = u16::try_from(span + (span >> 4) + 1).ok()?.leading_zeros().min(FINE + shift);
        let (coarse, cells @ [low, high]) = (FINE + shift + 2 - zoom, bounds.in_cells(shift));
        let start = each(start.grid, start.fine, |grid, fine| (i64::from(grid) << FINE) + i64::from(fine));
        // Beside the kernel's slack, three scaled steps cover the rounding of the ends and of this.
        let margin = i64::from(SLACK) + (3 << coarse);
        // A wall wraps only where the fan misses the mesh, and then any answer is safe.
        let wall = |cell: i64, start: i64| (((cell << (FINE + shift)) - start) >> coarse) as i16;
        let low = each(low, start, |cell, start| wall(cell.into(), start + margin));
        let high = each(high, start, |cell, start| wall(i64::from(cell) + 1, start - margin));
        Some(Self { ends: [[0; BATCH]; 3], coarse, cells, walls: [low, high], zoom })
    }

    #[inline(always)]
    pub fn end_at(&mut self, ray: usize, [x, y, z]: Triple) {
        let end = [x >> self.coarse, y >> self.coarse, z >> self.coarse];
        for (row, part) in self.ends.iter_mut().zip(end) {
            if let Some(lane) = row.get_mut(ray) {
                *lane = (part as i16) << 1;
            }
        }
    }

    /// Works out one axis of the [`Sides`] of the children in `near`, from their low and high cells.
    #[inline(never)]
    fn see(
        &self,
        axis: usize,
        [low, high]: &[[u16; WIDTH]; 2],
        near: u32,
        [centre, size, least, most]: &mut [[i16; WIDTH]; 4],
    ) {
        let ([first, last], [low_wall, high_wall]) = (&self.cells, &self.walls);
        let (first, last, low_wall, high_wall) =
            (lane(first, axis), lane(last, axis), lane(low_wall, axis), lane(high_wall, axis));
        let scaled = |inset: u16| (inset << (self.zoom & 15) >> 2) as i16;
        for (child, (((centre, size), least), most)) in centre.iter_mut().zip(size).zip(least).zip(most).enumerate() {
            if VECTORS || near >> child & 1 != 0 {
                let low = low_wall.wrapping_add(scaled(lane(low, child).saturating_sub(first)));
                let high = high_wall.wrapping_sub(scaled(last.saturating_sub(lane(high, child))));
                (*centre, *size) = (low.wrapping_add(high), high.wrapping_sub(low));
                (*least, *most) =
                    (if low > 0 { low << 1 } else { i16::MIN }, if high < 0 { high << 1 } else { i16::MAX });
            }
        }
    }

    /// The children of a node that some of `rays` may touch, with the rays for each in `shares`.
    #[inline(never)]
    pub fn share_out(&self, rays: u32, node: Node, shares: &mut [Share; WIDTH]) -> u32 {
        let near = node.meeting(self.cells);
        let mut sides = [[[0; WIDTH]; 4]; 3];
        for (axis, rows) in sides.iter_mut().enumerate() {
            self.see(axis, &[node.row(axis), node.row(axis + 3)], near, rows);
        }
        // Every ray touches a box that holds the start.
        let [[.., lx, hx], [.., ly, hy], [.., lz, hz]] = &sides;
        let apart = passing::<WIDTH>(
            near,
            #[inline(always)]
            |child| {
                let (least, most) = (
                    lane(lx, child) | lane(ly, child) | lane(lz, child),
                    lane(hx, child) & lane(hy, child) & lane(hz, child),
                );
                (least | !most) & i16::MAX != 0
            },
        );
        // A vector holds eight rays or eight boxes: fill it with whichever makes less work.
        if VECTORS && rays.count_ones() < 4 * apart.count_ones() {
            let (mut first, mut second) = ([0; WIDTH], [0; WIDTH]);
            for ray in members(rays) {
                mark_boxes(&self.ends, ray, &sides, if ray < 16 { &mut first } else { &mut second });
            }
            *shares = core::array::from_fn(|child| {
                (u32::from(lane(&first, child)) | u32::from(lane(&second, child)) << 16) as Share
            });
            return passing::<WIDTH>(near, |child| lane(&first, child) | lane(&second, child) != 0);
        }
        *shares = [rays as Share; WIDTH];
        members(apart).fold(near, |touched, child| {
            let share = through_box(&self.ends, rays, &sides, child);
            *shares.get_mut(child).unwrap_or(&mut 0) = share as Share;
            touched ^ u32::from(share == 0) << child
        })
    }

    /// Those of `rays` whose lines may pass through a triangle that spans at most `span` grid steps.
    #[inline(always)]
    pub fn aimed_at(&self, rays: u32, [a, b, c]: [Triple; 3], span: i32) -> u32 {
        // A line through the triangle lies on the same side of the three planes through its edges and the start.
        let planes = [cross(b, c), cross(c, a), cross(a, b)];
        // The kernel may hit from 8 lengths away, which shifts each side by at most 48 times the triangle's span.
        let play = (i64::from(span) + 1) * (48 << FINE);
        let bits = planes.as_flattened().iter().fold(play, |bits, part| bits | (part ^ (part >> 63)));
        let excess = 50u32.saturating_sub(bits.leading_zeros());
        let play = (play >> excess) as i16 + ROUNDING;
        let short = |[x, y, z]: [i64; 3]| [(x >> excess) as i16, (y >> excess) as i16, (z >> excess) as i16];
        let [u, v, w] = planes;
        let planes = [short(u), short(v), short(w)];
        let (mut kept, mut rest) = (0, rays);
        while rest != 0 {
            let first = rest.trailing_zeros() as usize / WIDTH * WIDTH;
            kept |= between_planes(&self.ends, first, rest >> first & 0xff, &planes, play) << first;
            rest &= !(0xff << first);
        }
        kept
    }
}

#[inline(always)]
fn lane<T: Copy + Default, const N: usize>(row: &[T; N], index: usize) -> T {
    row.get(index).copied().unwrap_or_default()
}

/// Whether no axis, and no plane along the ray and an axis, parts a ray from a child's box.
#[inline(always)]
fn touches([x, y, z]: [i16; 3], [along_x, along_y, along_z]: &Sides, child: usize) -> bool {
    let axis = |end, [centre, size, least, most]: &[[i16; WIDTH]; 4]| {
        ((end < lane(least, child)) | (end > lane(most, child)), (end, lane(centre, child), lane(size, child)))
    };
    let ((short_x, x), (short_y, y), (short_z, z)) = (axis(x, along_x), axis(y, along_y), axis(z, along_z));
    let beside = |(a, centre_a, size_a): (i16, i16, i16), (b, centre_b, size_b): (i16, i16, i16)| {
        (product(centre_a, b) - product(centre_b, a)).abs() - ROUNDING
            > product(size_a, b.abs()) + product(size_b, a.abs())
    };
    let short = short_x | short_y | short_z;
    (VECTORS || !short) && !(short | beside(x, y) | beside(y, z) | beside(z, x))
}

// These three stay out of line: where the compiler sees where the factors come from, it multiplies them in 32 bits.

#[inline(never)]
fn through_box([x, y, z]: &Ends, rays: u32, sides: &Sides, child: usize) -> u32 {
    passing::<BATCH>(
        rays,
        #[inline(always)]
        |ray| touches([lane(x, ray), lane(y, ray), lane(z, ray)], sides, child % WIDTH),
    )
}

#[inline(never)]
fn mark_boxes([x, y, z]: &Ends, ray: usize, sides: &Sides, marks: &mut [u16; WIDTH]) {
    let (end, bit) = ([lane(x, ray % BATCH), lane(y, ray % BATCH), lane(z, ray % BATCH)], 1 << (ray % 16));
    for (child, mark) in marks.iter_mut().enumerate() {
        *mark |= if touches(end, sides, child) { bit } else { 0 };
    }
}

#[inline(never)]
fn between_planes([x, y, z]: &Ends, first: usize, rays: u32, [u, v, w]: &[[i16; 3]; 3], play: i16) -> u32 {
    passing::<WIDTH>(
        rays,
        #[inline(always)]
        |ray| {
            let term = |plane: &i16, end| product(*plane, lane(end, first / WIDTH % (BATCH / WIDTH) * WIDTH + ray));
            let side = |[px, py, pz]: &[i16; 3]| term(px, x) + term(py, y) + term(pz, z);
            let (u, v, w) = (side(u), side(v), side(w));
            (u.min(v).min(w) >= -play) | (u.max(v).max(w) <= play)
        },
    )
}
