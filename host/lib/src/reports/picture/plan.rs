//! A level from above, cut like a floor plan a little over the floor that was walked, so that roofs hide nothing.

use std::collections::VecDeque;

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::{OVERSAMPLING, Picture, raster, rgb};
use crate::files::level::{Bounds, Level, Triangle};

const VOID: DVec3 = rgb(0xdfe4ea);
const LOW: DVec3 = rgb(0xffffff);
const HIGH: DVec3 = rgb(0xe3d3b4);
const WALL: DVec3 = rgb(0x46505e);
/// The cut is at least this far over the nearest feet, and under `CUT_STEP` more.
const CUT_HEIGHT: f64 = 1.13;
const CUT_STEP: f64 = 0.5;
/// In metres, round the places that must show.
const MARGIN: f64 = 5.0;

/// A map, with -Z at the top and +X at the right.
pub struct Plan {
    /// The floor, shaded by height, and the walls.
    pub picture: Picture,
    /// Pixels in a metre.
    pub scale: f64,
    /// The place at the top left.
    corner: DVec2,
}

/// The samples of a plan as it is drawn.
struct PlanSamples {
    size: [usize; 2],
    scale: f64,
    corner: DVec2,
    /// The height of the cut, in `CUT_STEP`s above `CUT_HEIGHT`.
    cuts: Vec<i32>,
    /// The highest surface under the cut, and how level it is.
    floors: Vec<(f64, f64)>,
    walls: Vec<bool>,
}

fn cut_height(steps: i32) -> f64 {
    CUT_HEIGHT + CUT_STEP * f64::from(steps)
}

impl Plan {
    /// The level round some places where feet have been, `width` pixels wide and up to three quarters of that high.
    /// Where storeys overlap it shows the highest that was walked. It reaches far enough to show the `eyes` too.
    pub fn draw(level: &Level, feet: &[DVec3], eyes: &[DVec3], width: usize) -> Self {
        let at = |&point: &DVec3| Bounds { min: point, max: point };
        let bounds = feet.iter().map(at).reduce(Bounds::union).unwrap_or(at(&DVec3::ZERO));
        let shown = eyes.iter().map(at).fold(bounds, Bounds::union);
        let extent = (shown.max - shown.min).xz() + 2.0 * MARGIN;
        let scale = (width as f64 / extent.x).min(0.75 * width as f64 / extent.y);
        let height = ((extent.y * scale) as usize).max(width / 4);
        let corner = shown.min.midpoint(shown.max).xz() - DVec2::new(width as f64, height as f64) / (2.0 * scale);

        let (size, count) = ([width, height].map(|side| side * OVERSAMPLING), width * height * OVERSAMPLING.pow(2));
        let (floors, walls) = (vec![(f64::NEG_INFINITY, 0.0); count], vec![false; count]);
        let mut sheet = PlanSamples { size, scale: scale * OVERSAMPLING as f64, corner, cuts: vec![], floors, walls };
        sheet.spread_cuts(feet);
        let range = [bounds.min.y, bounds.max.y].map(|y| (y / CUT_STEP).ceil() as i32);
        level.triangles().for_each(|triangle| sheet.add(triangle, range));
        let heights = (bounds.min.y, (bounds.max.y - bounds.min.y).max(3.0));
        Self { picture: Picture::sampled(width, height, |x, y| sheet.colour(x, y, heights)), scale, corner }
    }

    /// Where a point of the world is, in pixels from the top left.
    pub fn pixel(&self, point: DVec3) -> DVec2 {
        (point.xz() - self.corner) * self.scale
    }
}

impl PlanSamples {
    fn place(&self, point: DVec3) -> DVec2 {
        (point.xz() - self.corner) * self.scale
    }

    fn index(&self, place: DVec2) -> Option<usize> {
        let (x, y) = (place.x as usize, place.y as usize);
        (place.min_element() >= 0.0 && x < self.size[0] && y < self.size[1]).then(|| y * self.size[0] + x)
    }

    /// Gives each sample the cut of the nearest feet.
    fn spread_cuts(&mut self, feet: &[DVec3]) {
        const UNSET: i32 = i32::MIN;
        let (width, mut cuts, mut front) = (self.size[0], vec![UNSET; self.walls.len()], VecDeque::new());
        for (index, y) in feet.iter().filter_map(|&point| Some((self.index(self.place(point))?, point.y))) {
            cuts[index] = cuts[index].max((y / CUT_STEP).ceil() as i32);
            front.push_back(index);
        }
        while let Some(index) = front.pop_front() {
            let (left, right) =
                (index - usize::from(index % width > 0), index + usize::from(index % width + 1 < width));
            for next in [left, right, index.wrapping_sub(width), index + width] {
                if cuts.get(next) == Some(&UNSET) {
                    cuts[next] = cuts[index];
                    front.push_back(next);
                }
            }
        }
        self.cuts = cuts;
    }

    fn add(&mut self, triangle @ &[a, b, c]: &Triangle, [lowest, highest]: [i32; 2]) {
        let (corners, level) = (triangle.map(|p| self.place(p).extend(p.y)), (b - a).cross(c - a).normalize().y.abs());
        raster::fill(self.size, corners, |index, height| {
            if height > self.floors[index].0 && height < cut_height(self.cuts[index]) {
                self.floors[index] = (height, level);
            }
        });
        let Bounds { min, max } = Bounds::of_triangle(triangle);
        let steps = |y: f64| ((y - CUT_HEIGHT) / CUT_STEP).ceil() as i32;
        for cut in steps(min.y).max(lowest)..steps(max.y).min(highest + 1) {
            let y = cut_height(cut);
            let edges = (0..3).map(|edge| (corners[edge], corners[(edge + 1) % 3]));
            let crossed = edges.filter(|(from, to)| (from.z <= y) != (to.z <= y));
            let mut ends = crossed.map(|(from, to)| from.lerp(to, (y - from.z) / (to.z - from.z)).xy());
            if let (Some(from), Some(to)) = (ends.next(), ends.next()) {
                self.rule(from, to, cut);
            }
        }
    }

    /// Draws a wall's line wherever the cut is the one that made it.
    fn rule(&mut self, from: DVec2, to: DVec2, cut: i32) {
        let along = (to - from).normalize_or(DVec2::X) * 1.3;
        let (from, to, aside) = (from - along, to + along, along.perp());
        for corners in [[from - aside, from + aside, to + aside], [from - aside, to + aside, to - aside]] {
            let corners = corners.map(|corner| corner.extend(0.0));
            raster::fill(self.size, corners, |index, _| self.walls[index] |= self.cuts[index] == cut);
        }
    }

    fn colour(&self, x: usize, y: usize, (lowest, span): (f64, f64)) -> DVec3 {
        let index = y * self.size[0] + x;
        let (height, level) = self.floors[index];
        if self.walls[index] {
            return WALL;
        }
        if height == f64::NEG_INFINITY {
            return VOID;
        }
        // Bands of height keep the file small, and read as contours.
        let band = ((height - lowest) / span * 12.0).round() / 12.0;
        let colour = if band < 0.0 { LOW.lerp(VOID, (-band).min(0.7)) } else { LOW.lerp(HIGH, band.min(1.2)) };
        let stepped = |other: usize| {
            self.cuts.get(other) == Some(&self.cuts[index])
                && (self.floors[other].0 - height).abs() > 0.1 + 2.0 / self.scale
        };
        let ledge = (x > 0 && stepped(index - 1)) || stepped(index.wrapping_sub(self.size[0]));
        if ledge { colour.lerp(WALL, 0.5) } else { colour * (0.84 + 0.02 * (8.0 * level).round()) }
    }
}
