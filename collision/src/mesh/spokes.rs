//! Rules out the rays of a fan that cannot touch a box or a triangle, with 16-bit products.

use super::lanes::{VECTORS, WIDTH, passing};
use super::layout::{Bounds, FINE};
use super::path::{SLACK, Start};
use super::triple::{Triple, cross, each, minus};

/// How many rays go together. A small CPU has no vector unit to fill, and little stack.
pub const BATCH: usize = if VECTORS { 32 } else { 8 };
/// More than the rounding of a sum of four products and of their factors.
const ROUNDING: i16 = 8;
/// The largest scaled coordinate.
const EDGE: i64 = (1 << 14) - 1;

/// By axis and ray. Each is within 2^14 and then doubled, so that products keep a bit more.
type Ends = [[i16; WIDTH]; 3];

/// The ends of a fan's rays, from its start.
pub struct Spokes {
    ends: [Ends; BATCH / WIDTH],
    /// The bits that a length loses.
    coarse: u32,
    /// The bits by which a length is finer than a cell.
    cell: u32,
    /// What to take from a box's low and high cells, in lengths, to see it from the start and a little larger.
    for_low: [i64; 3],
    for_high: [i64; 3],
}

#[inline(always)]
fn product(a: i16, b: i16) -> i16 {
    ((i32::from(a) * i32::from(b)) >> 16) as i16
}

impl Spokes {
    /// For rays that go at most `size` along any axis, in a mesh with this cell shift.
    pub fn new(start: &Start, size: u32, shift: u32) -> Self {
        let (coarse, cell) = (18u32.saturating_sub(size.leading_zeros()), shift + FINE);
        let start = each(start.grid, start.fine, |grid, fine| (i64::from(grid) << FINE) + i64::from(fine));
        // Two scaled steps cover the rounding of the ends.
        let margin = i64::from(SLACK) + (2 << coarse);
        let (for_low, for_high) = (start.map(|part| part + margin), start.map(|part| part - margin - (1 << cell)));
        Self { ends: [[[0; WIDTH]; 3]; BATCH / WIDTH], coarse, cell, for_low, for_high }
    }

    #[inline(always)]
    pub fn end_at(&mut self, ray: usize, [x, y, z]: Triple) {
        let end = [x >> self.coarse, y >> self.coarse, z >> self.coarse];
        for (row, part) in self.ends.get_mut(ray / WIDTH).into_iter().flatten().zip(end) {
            if let Some(lane) = row.get_mut(ray % WIDTH) {
                *lane = part.max(-EDGE as i32) as i16 * 2;
            }
        }
    }

    #[inline(always)]
    fn keep(&self, rays: u32, test: impl Fn(&Ends, u32) -> u32) -> u32 {
        self.ends.iter().enumerate().fold(0, |kept, (group, ends)| match rays >> (group * WIDTH) & 0xff {
            0 => kept,
            rays => kept | test(ends, rays) << (group * WIDTH),
        })
    }

    /// Those of `rays` that may touch a box of cells.
    #[inline(always)]
    pub fn crossing(&self, rays: u32, cells: &Bounds) -> u32 {
        let scaled =
            |cell: i32, start: i64| (((i64::from(cell) << self.cell) - start) >> self.coarse).clamp(-EDGE, EDGE) as i16;
        let (low, high) = (each(cells.low, self.for_low, scaled), each(cells.high, self.for_high, scaled));
        if each(low, high, |low, high| (low <= 0) & (high >= 0)) == [true; 3] {
            return rays;
        }
        let ([cx, cy, cz], [sx, sy, sz]) = (each(low, high, |a, b| a + b), each(low, high, |a, b| b - a));
        let [lx, ly, lz] = low.map(|part| if part > 0 { part * 2 } else { i16::MIN });
        let [hx, hy, hz] = high.map(|part| if part < 0 { part * 2 } else { i16::MAX });
        let sides = [[cx, sx, lx, hx], [cy, sy, ly, hy], [cz, sz, lz, hz]];
        self.keep(rays, |ends, rays| through_box(ends, rays, &sides))
    }

    /// Those of `rays` whose lines may pass through a triangle, given its corners from the start and its grid box.
    #[inline(always)]
    pub fn aimed_at(&self, rays: u32, [a, b, c]: [Triple; 3], bounds: &Bounds) -> u32 {
        // A line through the triangle lies on the same side of the three planes through its edges and the start.
        let planes = [cross(b, c), cross(c, a), cross(a, b)];
        // The kernel may hit from 8 lengths away, which shifts each side by at most 48 times the triangle's span.
        let [x, y, z] = minus(bounds.high, bounds.low);
        let play = (i64::from(x | y | z) + 1) * (48 << FINE);
        let bits = planes.as_flattened().iter().fold(play, |bits, part| bits | (part ^ (part >> 63)));
        let excess = 50u32.saturating_sub(bits.leading_zeros());
        let play = (play >> excess) as i16 + ROUNDING;
        let short = |[x, y, z]: [i64; 3]| [(x >> excess) as i16, (y >> excess) as i16, (z >> excess) as i16];
        let [u, v, w] = planes;
        let planes = [short(u), short(v), short(w)];
        self.keep(rays, |ends, rays| between_planes(ends, rays, &planes, play))
    }
}

#[inline(always)]
fn lane(row: &[i16; WIDTH], ray: usize) -> i16 {
    row.get(ray).copied().unwrap_or(0)
}

// These two stay out of line: where the compiler sees how the factors were narrowed, it multiplies them in 32 bits.

/// For each axis, `sides` has twice the box's centre, its size, and the least and most that an end may be.
#[inline(never)]
fn through_box([x, y, z]: &Ends, rays: u32, [sx, sy, sz]: &[[i16; 4]; 3]) -> u32 {
    passing(
        rays,
        #[inline(always)]
        |ray| {
            let axis = |end, [centre, size, least, most]: &[i16; 4]| {
                let end = lane(end, ray);
                ((end < *least) | (end > *most), (end, *centre, *size))
            };
            let ((short_x, x), (short_y, y), (short_z, z)) = (axis(x, sx), axis(y, sy), axis(z, sz));
            let beside = |(a, centre_a, size_a): (i16, i16, i16), (b, centre_b, size_b): (i16, i16, i16)| {
                (product(centre_a, b) - product(centre_b, a)).abs() - ROUNDING
                    > product(size_a, b.abs()) + product(size_b, a.abs())
            };
            let short = short_x | short_y | short_z;
            (VECTORS || !short) && !(short | beside(x, y) | beside(y, z) | beside(z, x))
        },
    )
}

#[inline(never)]
fn between_planes([x, y, z]: &Ends, rays: u32, [u, v, w]: &[[i16; 3]; 3], play: i16) -> u32 {
    passing(
        rays,
        #[inline(always)]
        |ray| {
            let term = |plane: &i16, end| product(*plane, lane(end, ray));
            let side = |[px, py, pz]: &[i16; 3]| term(px, x) + term(py, y) + term(pz, z);
            let (u, v, w) = (side(u), side(v), side(w));
            (u.min(v).min(w) >= -play) | (u.max(v).max(w) <= play)
        },
    )
}
