//! The places where an eye may be: a grid of points over every floor of a level.

use std::ops::Range;

use anyhow::{Context, Result, ensure};
use glam::{DVec2, DVec3, IVec2, Vec3Swizzles};

use super::block::Block;
use crate::files::level::{Bounds, Triangle};
use crate::scoring::Tree;
use crate::simulation::wander::layers;

/// Between columns of spots, in metres. An opening twice as wide always has one in it.
const SPACING: f64 = 0.4;
/// The room that an eye needs to each side.
pub const CLEARANCE: f64 = 0.2;
/// Over the floor: a hero's head, and the end of a boom.
const HEIGHTS: [f64; 2] = [1.5, 2.6];
/// A floor with less room than this over it is a crevice.
const LEAST_HEADROOM: f64 = 1.2;
/// Open ground is covered this far beyond the outermost walls.
const SURROUNDINGS: f64 = 8.0;
/// About a square kilometre.
const MOST_COLUMNS: f64 = 6_500_000.0;
/// The tallest drop by which two floors are joined.
const TALLEST_DROP: f64 = 12.0;
/// The room to each side by which spots are ranked.
const ROOMINESS: [f64; 5] = [CLEARANCE, 0.4, 0.8, 1.6, 3.2];

pub struct Spot {
    pub at: DVec3,
    /// Higher is further from the walls.
    pub roominess: usize,
    /// How far it is to the surface above it.
    headroom: f64,
}

pub struct Spots {
    pub all: Vec<Spot>,
    /// The place of the first column, and how many there are along x and z.
    corner: DVec2,
    columns: IVec2,
    /// Where each column starts in `all`, and where the last ends.
    starts: Vec<usize>,
}

/// Whether a triangle is nearer to upright than to level.
pub fn is_wall([a, b, c]: &Triangle) -> bool {
    (*b - *a).cross(*c - *a).normalize().y.abs() < 0.5
}

impl Spots {
    pub fn over_floors(level: &Tree, triangles: &[Triangle]) -> Result<Self> {
        let whole = Bounds::of_triangles(triangles).context("the level has no solid triangles")?;
        // The rim of a slab of ground is no wall.
        let inner = whole.grown(-SPACING);
        let inland = |it: &&Triangle| {
            it.iter().any(|corner| corner.xz().clamp(inner.min.xz().min(inner.max.xz()), inner.max.xz()) == corner.xz())
        };
        let walls = Bounds::of_triangles(triangles.iter().filter(|it| is_wall(it)).filter(inland));
        let near = walls.unwrap_or(whole).grown(SURROUNDINGS);
        let corner = near.min.max(whole.min).xz();
        let size = near.max.min(whole.max).xz() - corner;
        let columns = (size / SPACING).floor() + 1.0;
        ensure!(
            columns.element_product() <= MOST_COLUMNS,
            "at {:.0} by {:.0} m the level is too large to derive rooms for; check --scale, or --exclude its backdrop",
            size.x,
            size.y
        );
        let mut spots = Self { all: Vec::new(), corner, columns: columns.as_ivec2(), starts: vec![0] };
        for (x, z) in (0..spots.columns.x).flat_map(|x| (0..columns.y as i32).map(move |z| (x, z))) {
            spots.add_column(level, corner + IVec2::new(x, z).as_dvec2() * SPACING, whole.grown(1.0));
            spots.starts.push(spots.all.len());
        }
        Ok(spots)
    }

    fn add_column(&mut self, level: &Tree, place: DVec2, whole: Bounds) {
        let layers = layers(level, place, whole.min.y, whole.max.y);
        for (index, floor) in layers.iter().enumerate().filter(|(_, layer)| layer.is_flat()) {
            let headroom = layers.get(index + 1).map_or(f64::INFINITY, |ceiling| ceiling.height - floor.height);
            let highest = headroom - CLEARANCE * 2.0;
            let heights = [
                (headroom >= LEAST_HEADROOM).then(|| HEIGHTS[0].min(highest)),
                (highest >= HEIGHTS[1]).then_some(HEIGHTS[1]),
            ];
            for height in heights.into_iter().flatten() {
                let at = place.extend(floor.height + height).xzy();
                let fits = |half: &&f64| Block::new(at, DVec3::new(**half, CLEARANCE, **half), 0.0).is_empty(level);
                let roominess = ROOMINESS.iter().take_while(fits).count();
                self.all.extend((roominess > 0).then_some(Spot { at, roominess, headroom: headroom - height }));
            }
        }
    }

    /// The numbers of the spots in a box.
    pub fn within(&self, bounds: Bounds) -> impl Iterator<Item = usize> {
        let cell = |corner: DVec3| (corner.xz() - self.corner) / SPACING;
        let low = cell(bounds.min).ceil().as_ivec2().clamp(IVec2::ZERO, self.columns);
        let high = (cell(bounds.max).floor() + 1.0).as_ivec2().clamp(low, self.columns);
        let row = move |x: i32| -> Range<usize> {
            let start = |z: i32| self.starts[(x * self.columns.y + z) as usize];
            start(low.y)..start(high.y)
        };
        (low.x..high.x).flat_map(row).filter(move |spot| (bounds.min.y..=bounds.max.y).contains(&self.all[*spot].at.y))
    }

    /// The spots of this one's column and of the eight round it that are at about its height.
    pub fn around(&self, spot: usize) -> impl Iterator<Item = usize> {
        let (at, reach) = (self.all[spot].at, DVec3::new(SPACING * 1.5, HEIGHTS[1] - HEIGHTS[0] + 0.1, SPACING * 1.5));
        self.within(Bounds { min: at - reach, max: at + reach })
    }

    /// The spots of a higher floor, from whose edge there may be a drop to this one.
    pub fn above(&self, spot: usize) -> impl Iterator<Item = usize> {
        let (&Spot { at, headroom, .. }, reach) = (&self.all[spot], DVec3::splat(SPACING * 2.5));
        let (least, most) = (HEIGHTS[1] - HEIGHTS[0] + 0.1, TALLEST_DROP.min(headroom - CLEARANCE));
        self.within(Bounds { min: at - reach.with_y(-least), max: at + reach.with_y(most) })
    }
}
