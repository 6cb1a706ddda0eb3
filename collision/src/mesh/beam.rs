//! A path against all of a node's boxes at once, with fractions of 13 bits.

use core::hint::black_box;

use wide::{bytemuck, i16x8, i32x4, u16x8};

use super::lanes::spread;
use super::layout::Node;
use super::path::Path;
use super::slab::{Slab, Slabs, WHOLE, inverse};
use super::triple::Triple;

/// One of a node's rows. As an enum it is known to be in range, which spares a check at each use.
#[derive(Clone, Copy)]
#[repr(usize)]
enum Row {
    LowX,
    LowY,
    LowZ,
    HighX,
    HighY,
    HighZ,
}

impl Row {
    #[inline(always)]
    fn new(index: usize) -> Self {
        match index {
            0 => Self::LowX,
            1 => Self::LowY,
            2 => Self::LowZ,
            3 => Self::HighX,
            4 => Self::HighY,
            _ => Self::HighZ,
        }
    }
}

/// The near or the far sides of the boxes, on one axis.
struct Side {
    row: Row,
    /// The cell that distances are from, or the nearest that there is.
    from: u16x8,
    /// Adding it saturates any distance beyond the end, and zooming then drops its high bits. It also makes up for a
    /// `from` that is below zero.
    cap: u16x8,
}

struct Axis {
    mirror: u16x8,
    near: Side,
    far: Side,
    /// The shift that makes the longest distance fill 16 bits.
    zoom: u16,
    inverse: u16x8,
}

pub struct Beam {
    axes: [Axis; 3],
    limit: i16x8,
    /// When it enters each child of the node that it last tested.
    entries: i16x8,
}

/// Eight numbers, each held to 16 unsigned bits.
#[inline(always)]
fn held(first: i32x4, second: i32x4) -> u16x8 {
    let middle = i32x4::splat(1 << 15);
    i16x8::from_i32x8_saturate(bytemuck::cast([first - middle, second - middle])).cast_unsigned()
        ^ u16x8::splat(1 << 15)
}

#[inline(always)]
fn limit(fraction: i32) -> i16x8 {
    i16x8::splat((fraction >> (30 + 16 - WHOLE)) as i16 + 1)
}

impl Beam {
    /// `None` if the way is too long for 16 bits.
    #[inline(always)]
    pub fn new(path: &Path, shift: u32) -> Option<Self> {
        let lanes = |[x, y, z]: Triple| i32x4::from_array([x, y, z, 0]);
        let Slab { mirror, front, back, run } =
            Slab::new(lanes(path.start.grid), lanes(path.delta), path.radius, shift);
        let beyond = run + Slab::rounding(run);
        if beyond.simd_gt(i32x4::splat(0xffff)).any() {
            return None;
        }
        let filled = [1u32, 2, 4, 8].into_iter().fold(held(beyond, beyond), |bits, by| bits | bits >> by);
        let (from, cap) = (held(front, back), held(-front, -back).saturating_add(!filled));
        let lane = |row: &i32x4, axis| row.as_array().get(axis).copied().unwrap_or(0);
        let axis = {
            #[inline(always)]
            |axis: usize| {
                let (zoom, swap) = ((lane(&beyond, axis) as u16 | 1).leading_zeros(), lane(&mirror, axis) as usize & 3);
                let side = |row, lane| Side { row: Row::new(row), from: spread(&from, lane), cap: spread(&cap, lane) };
                Axis {
                    mirror: u16x8::splat(lane(&mirror, axis) as u16),
                    near: side(axis + swap, axis),
                    far: side(axis + 3 - swap, axis + 4),
                    zoom: zoom as u16,
                    inverse: u16x8::splat((inverse(lane(&run, axis)) >> zoom) as u16),
                }
            }
        };
        Some(Self { axes: [axis(0), axis(1), axis(2)], limit: limit(1 << 30), entries: i16x8::ZERO })
    }
}

impl Axis {
    #[inline(always)]
    fn fractions(&self, node: Node, side: &Side) -> i16x8 {
        let distance = (node.row(side.row as usize) ^ self.mirror).saturating_sub(side.from).saturating_add(side.cap);
        (distance << self.zoom).mul_keep_high(self.inverse).cast_signed()
    }
}

impl Slabs for Beam {
    #[inline(always)]
    fn meets(&mut self, node: Node, among: u32) -> u32 {
        // Where the compiler sees where the factors come from, it multiplies them in 32 bits.
        let [x, y, z] = black_box(&self.axes);
        let entry = x.fractions(node, &x.near).max(y.fractions(node, &y.near)).max(z.fractions(node, &z.near));
        let exit = x.fractions(node, &x.far).min(y.fractions(node, &y.far)).min(z.fractions(node, &z.far));
        self.entries = entry;
        exit.min(self.limit).simd_gt(entry).to_bitmask() & among
    }

    #[inline(always)]
    fn still_meets(&mut self, _: Node, among: u32) -> u32 {
        self.limit.simd_gt(self.entries).to_bitmask() & among
    }

    #[inline(always)]
    fn shorten(&mut self, fraction: i32) {
        self.limit = limit(fraction);
    }
}
