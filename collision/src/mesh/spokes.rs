//! Rules out the rays of a fan that cannot touch a box or a triangle, with 16-bit products.

use wide::{bytemuck, i16x8, i32x4, u16x8};

use super::lanes;
use super::layout::{Bounds, FINE, Node, WIDTH, members};
use super::path::{SLACK, Start};
use super::triple::{Triple, cross, each};

/// How many rays go together.
pub const BATCH: usize = 32;
/// More than the rounding of a sum of four products and of their factors.
const ROUNDING: i16 = 8;

/// On one axis: twice a box's centre, its size, and the least and most that the end of a ray to it may be.
type Sides = [i16x8; 4];

/// The ends of a fan's rays from its start, scaled so that the cells round them all span under 2^14.
pub struct Spokes {
    /// By eight rays and then by axis. Each is within 2^14 and then doubled, so that products keep a bit more.
    ends: [[i16x8; 3]; BATCH / WIDTH],
    /// The same by ray: each part's size, twice over in a lane, and a bit for each that is below zero.
    sizes: [i32x4; BATCH],
    backward: [u8; BATCH],
    /// The bits that a length loses.
    coarse: u32,
    /// On each axis, the low and high cells round all the rays.
    cells: [[u16x8; 2]; 3],
    /// The outer sides of those cells, scaled, and a little further out.
    walls: [[i16x8; 2]; 3],
    /// The bits that a count of cells gains, and two more.
    zoom: u32,
}

impl Spokes {
    /// For rays that end within a box round their start. `None` if that spans more cells than a mesh has.
    pub fn new(start: &Start, ends: &Bounds, shift: u32) -> Option<Self> {
        let grid = |corner, slack| each(start.grid, corner, |grid, end: i32| grid + (end >> FINE) + slack);
        let bounds = Bounds { low: grid(ends.low, -1), high: grid(ends.high, 2) };
        let [x, y, z] = each(bounds.low, bounds.high, |low, high| (high >> shift) - (low >> shift) + 1);
        let span = x.max(y).max(z);
        let zoom = u16::try_from(span + (span >> 4) + 1).ok()?.leading_zeros().min(FINE + shift);
        let cell = |part: i32| (part >> shift).clamp(0, u16::MAX.into()) as u16;
        let (coarse, low, high) = (FINE + shift + 2 - zoom, bounds.low.map(cell), bounds.high.map(cell));
        let cells = each(low, high, |low, high| [u16x8::splat(low), u16x8::splat(high)]);
        let start = each(start.grid, start.fine, |grid, fine| (i64::from(grid) << FINE) + i64::from(fine));
        // Beside the kernel's slack, three scaled steps cover the rounding of the ends and of this.
        let margin = i64::from(SLACK) + (3 << coarse);
        // A wall wraps only where the fan misses the mesh, and then any answer is safe.
        let wall = |cell: i64, start: i64| (((cell << (FINE + shift)) - start) >> coarse) as i16;
        let low = each(low, start, |cell, start| wall(cell.into(), start + margin));
        let high = each(high, start, |cell, start| wall(i64::from(cell) + 1, start - margin));
        let walls = each(low, high, |low, high| [i16x8::splat(low), i16x8::splat(high)]);
        Some(Self {
            ends: Default::default(),
            sizes: Default::default(),
            backward: [0; BATCH],
            coarse,
            cells,
            walls,
            zoom,
        })
    }

    #[inline(always)]
    pub fn end_at(&mut self, ray: usize, [x, y, z]: Triple) -> Option<()> {
        let end = i32x4::from_array([x, y, z, 0]) >> self.coarse << 1u32;
        let size = end.abs();
        (*self.sizes.get_mut(ray)?, *self.backward.get_mut(ray)?) = (size | size << 16u32, end.to_bitmask() as u8);
        for (row, part) in self.ends.get_mut(ray / WIDTH)?.iter_mut().zip(end.to_array()) {
            *row.as_mut_array().get_mut(ray % WIDTH)? = part as i16;
        }
        Some(())
    }

    /// The children of a node that some of `rays` may touch, with the rays for each in `shares`.
    #[inline(never)]
    pub fn share_out(&self, rays: u32, node: Node, shares: &mut [u32; WIDTH]) -> u32 {
        let (mut gaps, mut away) = (u16x8::ZERO, i16x8::ZERO);
        let mut sides = [[i16x8::ZERO; 2]; 3];
        for (axis, ((sides, &[first, last]), &[low_wall, high_wall])) in
            sides.iter_mut().zip(&self.cells).zip(&self.walls).enumerate()
        {
            let (low, high) = (node.row(axis), node.row(axis + 3));
            gaps |= low.saturating_sub(last) | first.saturating_sub(high);
            let scaled = |inset: u16x8| (inset << (self.zoom & 15) >> 2u32).cast_signed();
            let (low, high) =
                (low_wall + scaled(low.saturating_sub(first)), high_wall - scaled(last.saturating_sub(high)));
            away |= -low | high;
            *sides = [low, high];
        }
        let near = gaps.simd_eq(u16x8::ZERO).to_bitmask() & node.link.members();
        // Every ray touches a box that holds the start.
        let apart = away.to_bitmask() & near;
        *shares = [rays; WIDTH];
        if apart == 0 {
            return near;
        }
        // A vector holds eight rays or eight boxes: fill it with whichever makes less work.
        if 3 * rays.count_ones() <= (4 * groups(rays).count_ones() + 3) * apart.count_ones() {
            near & self.by_ray(rays, &sides, shares)
        } else {
            let [x, y, z] = sides;
            let sides = [centred(x), centred(y), centred(z)];
            members(apart).fold(near, |touched, child| {
                let share = self.through_box(rays, &sides, child);
                *shares.get_mut(child).unwrap_or(&mut 0) = share;
                touched ^ u32::from(share == 0) << child
            })
        }
    }

    /// Each ray against all the boxes. Gives the children that any may touch.
    #[inline(always)]
    fn by_ray(&self, rays: u32, &[x, y, z]: &[[i16x8; 2]; 3], shares: &mut [u32; WIDTH]) -> u32 {
        let both_ways = |[low, high]: [i16x8; 2]| [[low + low, high + high], [-high - high, -low - low]];
        let slabs = [both_ways(x), both_ways(y), both_ways(z)];
        let half = |rays: u32, first: usize| {
            members(rays & 0xffff).fold(i16x8::ZERO, |marks, ray| {
                let at = first + ray % 16;
                let (Some(size), Some(backward)) = (self.sizes.get(at), self.backward.get(at)) else { return marks };
                marks | !missed(size, *backward, &slabs) & i16x8::splat(1 << (ray % 16))
            })
        };
        let (first, second) = (half(rays, 0), half(rays >> 16, 16));
        for ((share, first), second) in shares.iter_mut().zip(first.to_array()).zip(second.to_array()) {
            *share = u32::from(first as u16) | u32::from(second as u16) << 16;
        }
        !(first | second).simd_eq(i16x8::ZERO).to_bitmask()
    }

    /// Those of `rays` that may touch one child.
    #[inline(always)]
    fn through_box(&self, rays: u32, [x, y, z]: &[Sides; 3], child: usize) -> u32 {
        let of_child = |[a, b, c, d]: &Sides| [spread(a, child), spread(b, child), spread(c, child), spread(d, child)];
        let sides = [of_child(x), of_child(y), of_child(z)];
        self.keeping(rays, |ends| parted(ends, &sides))
    }

    /// Those of `rays` that a test of eight at a time does not rule out.
    #[inline(always)]
    fn keeping(&self, rays: u32, rules_out: impl Fn(&[i16x8; 3]) -> u32) -> u32 {
        members(groups(rays)).fold(rays, |kept, first| {
            self.ends.get(first / WIDTH).map_or(kept, |ends| kept & !(rules_out(ends) << first))
        })
    }

    /// Those of `rays` whose lines may pass through a triangle that spans at most `span` grid steps.
    #[inline(always)]
    pub fn aimed_at(&self, rays: u32, [a, b, c]: [Triple; 3], span: i32) -> u32 {
        // A line through the triangle lies on the same side of the three planes through its edges and the start.
        let planes = [cross(b, c), cross(c, a), cross(a, b)];
        // The kernel may hit from 8 lengths away, which shifts each side by at most 48 times the triangle's span.
        let play = (i64::from(span) + 1) * (48 << FINE);
        // Whatever its sign, a part has one bit fewer than this.
        let bits = planes.as_flattened().iter().fold(play << 1, |bits, part| bits | (part ^ (part << 1)));
        let excess = 49u32.saturating_sub(bits.leading_zeros());
        let play = i16x8::splat((play >> excess) as i16 + ROUNDING);
        let short = |part: i64| i16x8::splat((part >> excess) as i16);
        let plane = |[x, y, z]: [i64; 3]| [short(x), short(y), short(z)];
        let [u, v, w] = planes;
        let planes = [plane(u), plane(v), plane(w)];
        self.keeping(rays, |ends| astray(ends, &planes, &play))
    }
}

/// The first bit of each eight that has any set.
#[inline(always)]
fn groups(rays: u32) -> u32 {
    ((((rays & 0x7f7f_7f7f) + 0x7f7f_7f7f) | rays) >> 7) & 0x0101_0101
}

/// From the low and high sides.
#[inline(always)]
fn centred([low, high]: [i16x8; 2]) -> Sides {
    let (above, below) = (low.simd_gt(i16x8::ZERO), i16x8::ZERO.simd_gt(high));
    [low + high, high - low, above.select(low + low, i16x8::MIN), below.select(high + high, i16x8::MAX)]
}

#[inline(always)]
fn spread(row: &i16x8, lane: usize) -> i16x8 {
    lanes::spread(bytemuck::cast_ref(row), lane).cast_signed()
}

/// As [`parted`], for one ray, in axes that are mirrored so that it goes up each. `slabs` has twice the near and far sides
/// of the boxes, for a ray that goes up and for one that goes down.
#[inline(always)]
fn missed(size: &i32x4, backward: u8, [x, y, z]: &[[[i16x8; 2]; 2]; 3]) -> i16x8 {
    let axis = |size: i32, [up, down]: &[[i16x8; 2]; 2], bit: u8| {
        let &[near, far] = if backward & bit == 0 { up } else { down };
        (bytemuck::cast::<_, i16x8>(i32x4::splat(size)), near, far)
    };
    let [along_x, along_y, along_z, _] = size.to_array();
    let (x, y, z) = (axis(along_x, x, 1), axis(along_y, y, 2), axis(along_z, z, 4));
    let beside = |(a, near_a, far_a): (i16x8, i16x8, i16x8), (b, near_b, far_b): (i16x8, i16x8, i16x8)| {
        (near_a.mul_keep_high(b) - far_b.mul_keep_high(a)).max(near_b.mul_keep_high(a) - far_a.mul_keep_high(b))
    };
    let short = |(end, near, far): (i16x8, i16x8, i16x8)| end.saturating_sub(near) | far;
    let aside = beside(x, y).max(beside(y, z)).max(beside(z, x));
    ((i16x8::splat(ROUNDING) - aside) | short(x) | short(y) | short(z)) >> 15u32
}

// These two stay out of line: where the compiler sees where the factors come from, it multiplies them in 32 bits.

/// Whether a ray's line is on different sides of the planes through a triangle's edges, by more than `play`.
#[inline(never)]
fn astray(&[x, y, z]: &[i16x8; 3], [u, v, w]: &[[i16x8; 3]; 3], &play: &i16x8) -> u32 {
    let side = |[px, py, pz]: &[i16x8; 3]| px.mul_keep_high(x) + py.mul_keep_high(y) + pz.mul_keep_high(z);
    let (u, v, w) = (side(u), side(v), side(w));
    ((-play).simd_gt(u.min(v).min(w)) & u.max(v).max(w).simd_gt(play)).to_bitmask()
}

/// Whether an axis, or a plane along a ray and an axis, parts the ray from a box.
#[inline(never)]
fn parted(&[x, y, z]: &[i16x8; 3], [along_x, along_y, along_z]: &[Sides; 3]) -> u32 {
    let short = |end: i16x8, &[.., least, most]: &Sides| least.simd_gt(end) | end.simd_gt(most);
    let beside = |a: i16x8, &[centre_a, size_a, ..]: &Sides, b: i16x8, &[centre_b, size_b, ..]: &Sides| {
        let aside = (centre_a.mul_keep_high(b) - centre_b.mul_keep_high(a)).abs();
        aside - size_a.mul_keep_high(b.abs()) - size_b.mul_keep_high(a.abs())
    };
    let aside = beside(x, along_x, y, along_y).max(beside(y, along_y, z, along_z)).max(beside(z, along_z, x, along_x));
    (aside.simd_gt(i16x8::splat(ROUNDING)) | short(x, along_x) | short(y, along_y) | short(z, along_z)).to_bitmask()
}
