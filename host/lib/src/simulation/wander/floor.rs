//! The floor that can be walked to from a start, as squares of a grid. Storeys may lie over one another.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::{Context, Result};
use glam::{DVec2, DVec3, IVec2, Vec3Swizzles};

use super::body::{self, Body, Posture, STEP};
use crate::scoring::Tree;

/// The side of a square, in metres.
pub(super) const SIDE: f64 = 0.2;
/// Each is the opposite of the one two along.
pub(super) const WAYS: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
const NO_LINK: u32 = u32::MAX;
/// How far a start that is given may be from the floor: sideways, and above.
const SPAWN_REACH: (f64, f64) = (1.0, 3.0);

struct Square {
    cell: IVec2,
    height: f64,
    /// The tallest that fits.
    posture: Posture,
    links: [u32; 4],
}

/// Where a body can walk, by steps of up to 0.45 m and slopes of up to 45°.
pub struct Floor {
    pub(super) level: Arc<Tree>,
    pub(super) body: Body,
    /// The first is the start.
    squares: Vec<Square>,
    /// The first square of each cell. Another storey's is in `storeys`.
    cells: HashMap<IVec2, u32>,
    storeys: HashMap<IVec2, Vec<u32>>,
    /// How many sides of squares end at an obstacle, as opposed to a drop.
    pub(super) walled_sides: usize,
    /// Whether the floor goes on beyond the radius.
    cut_short: bool,
}

fn centre(cell: IVec2) -> DVec2 {
    cell.as_dvec2() * SIDE
}

pub(super) fn cell_of(place: DVec2) -> IVec2 {
    (place / SIDE).round().as_ivec2()
}

pub(super) fn feet(cell: IVec2, height: f64) -> DVec3 {
    centre(cell).extend(height).xzy()
}

impl Floor {
    /// The floor within `radius` metres of `spawn`, which is on it or a little above it.
    pub fn from_spawn(level: Arc<Tree>, spawn: DVec3, radius: f64) -> Result<Self> {
        let (aside, above) = SPAWN_REACH;
        let reach = (aside / SIDE) as i32;
        let offsets = (-reach..=reach).flat_map(|x| (-reach..=reach).map(move |z| IVec2::new(x, z)));
        let stands = offsets.map(|offset| cell_of(spawn.xz()).saturating_add(offset)).filter_map(|cell| {
            let layers = body::layers(&level, centre(cell), spawn.y - above, spawn.y + STEP);
            Some(feet(cell, layers.last().filter(|layer| layer.is_flat())?.height))
        });
        let nearest = stands
            .filter(|feet| body::fits(&level, *feet))
            .min_by(|a, b| a.distance(spawn).total_cmp(&b.distance(spawn)));
        let start = nearest.with_context(|| {
            format!("no floor with room to stand is within {aside} m of {spawn} or up to {above} m below it")
        })?;
        Ok(Self::flood(level, start, radius))
    }

    /// The floor that another body can reach, crouching where it must, from the first square in which it can stand.
    pub fn for_body(&self, body: Body, radius: f64) -> Result<Self> {
        let start = self.points().find(|feet| body.fits_square(&self.level, *feet, Posture::Upright));
        let start = start.context("the floor has no room for the rig's hero.pivot_height and hero.clearance")?;
        Ok(Self::flood_with(body, self.level.clone(), start, radius))
    }

    /// From feet at the centre of a cell, with a plain body.
    pub(super) fn flood(level: Arc<Tree>, start: DVec3, radius: f64) -> Self {
        Self::flood_with(Body::PLAIN, level, start, radius)
    }

    fn flood_with(body: Body, level: Arc<Tree>, start: DVec3, radius: f64) -> Self {
        let (cells, storeys) = Default::default();
        let mut floor = Self { level, body, squares: Vec::new(), cells, storeys, walled_sides: 0, cut_short: false };
        floor.add(cell_of(start.xz()), start.y, Posture::Upright);
        let mut here = 0;
        while here < floor.squares.len() {
            for (way, offset) in WAYS.into_iter().enumerate() {
                let Square { cell, height, links, .. } = floor.squares[here];
                if links[way] != NO_LINK {
                    continue;
                }
                let cell = cell + offset;
                let beyond = centre(cell).distance(start.xz()) > radius;
                floor.cut_short |= beyond;
                if !beyond && let Some(there) = floor.square_at(cell, height).or_else(|| floor.try_add(cell, height)) {
                    floor.squares[here].links[way] = there;
                    floor.squares[there as usize].links[(way + 2) % 4] = here as u32;
                }
            }
            here += 1;
        }
        floor
    }

    fn try_add(&mut self, cell: IVec2, near: f64) -> Option<u32> {
        let height = body::footing(&self.level, feet(cell, near))?.height;
        let fits = |posture: &Posture| self.body.fits_square(&self.level, feet(cell, height), *posture);
        let posture = [Posture::Upright, Posture::Crouched].into_iter().find(fits);
        self.walled_sides += usize::from(posture.is_none());
        // A square that is here already is over a step away, or it would have been found.
        posture.filter(|_| self.square_at(cell, height).is_none()).map(|posture| self.add(cell, height, posture))
    }

    fn add(&mut self, cell: IVec2, height: f64, posture: Posture) -> u32 {
        let index = self.squares.len() as u32;
        self.squares.push(Square { cell, height, posture, links: [NO_LINK; 4] });
        if *self.cells.entry(cell).or_insert(index) != index {
            self.storeys.entry(cell).or_default().push(index);
        }
        index
    }

    /// The square of a cell that is within a step of a height.
    pub(super) fn square_at(&self, cell: IVec2, height: f64) -> Option<u32> {
        let near = |square: &&u32| (self.squares[**square as usize].height - height).abs() <= STEP;
        let first = self.cells.get(&cell)?;
        Some(first).filter(near).or_else(|| self.storeys.get(&cell)?.iter().find(near)).copied()
    }

    /// Where it was explored from.
    pub fn start(&self) -> DVec3 {
        self.point(0)
    }

    /// In square metres.
    pub fn area(&self) -> f64 {
        self.squares.len() as f64 * SIDE * SIDE
    }

    /// Whether it goes on beyond the radius that it was explored to.
    pub fn is_cut_short(&self) -> bool {
        self.cut_short
    }

    /// A point of it every 0.2 m.
    pub fn points(&self) -> impl ExactSizeIterator<Item = DVec3> + Clone {
        self.squares.iter().map(|square| feet(square.cell, square.height))
    }

    pub(super) fn point(&self, square: u32) -> DVec3 {
        let Square { cell, height, .. } = self.squares[square as usize];
        feet(cell, height)
    }

    /// Whether a body must crouch in a square.
    pub(super) fn is_low(&self, square: u32) -> bool {
        self.squares[square as usize].posture == Posture::Crouched
    }

    pub(super) fn link(&self, square: u32, way: usize) -> Option<u32> {
        Some(self.squares[square as usize].links[way % 4]).filter(|link| *link != NO_LINK)
    }

    /// Follows a straight line from a place in a square, and gives the square at its end unless it leaves the floor.
    pub(super) fn cross(&self, mut square: u32, from: DVec2, to: DVec2) -> Option<u32> {
        let (end, along) = (cell_of(to), to - from);
        loop {
            let cell = self.squares[square as usize].cell;
            let left = (end - cell).signum();
            if left == IVec2::ZERO {
                return Some(square);
            }
            let shares = (centre(cell) + left.as_dvec2() * (SIDE / 2.0) - from) / along;
            let axis = usize::from(left.x == 0 || (left.y != 0 && shares.y < shares.x));
            square = self.link(square, if left[axis] > 0 { axis } else { axis + 2 })?;
        }
    }
}
