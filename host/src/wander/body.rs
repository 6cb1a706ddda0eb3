//! Where a body can stand.

use glam::{DVec2, DVec3, Vec3Swizzles};

use crate::level::{Bounds, Triangle};
use crate::score::{Tree, crossing};

/// The highest step that the body takes, up or down.
pub const STEP: f64 = 0.45;
/// The least height of a floor's unit normal: a slope of 45°.
const FLAT: f64 = 0.7;
/// Shins and trunk, as the bottom, top and radius of upright cylinders. The shins are thin so that stairs pass under
/// the trunk. The trunk is wide enough that a body anywhere in the square has 0.26 m of room.
const CYLINDERS: [[f64; 3]; 2] = [[STEP + 0.01, 0.9, 0.15], [0.9, 1.8, 0.4]];

/// A surface that a vertical line meets.
#[derive(Clone, Copy)]
pub struct Layer {
    pub height: f64,
    /// The height of its unit normal, by its winding.
    pub up: f64,
}

impl Layer {
    pub fn is_flat(&self) -> bool {
        self.up.abs() >= FLAT
    }
}

/// Every surface over a place between two heights, lowest first.
pub fn layers(level: &Tree, place: DVec2, low: f64, high: f64) -> Vec<Layer> {
    let (min, max) = (DVec3::new(place.x, low, place.y), DVec3::new(place.x, high, place.y));
    let mut found = Vec::new();
    level.any_near(&Bounds { min, max }, |triangle @ &[a, b, c]| {
        let layer = |share| Layer { height: low + share * (high - low), up: (b - a).cross(c - a).normalize().y };
        found.extend(crossing(min, max, triangle).map(layer));
        false
    });
    found.sort_by(|a, b| a.height.total_cmp(&b.height));
    found
}

/// The highest floor within a step of these feet.
pub fn footing(level: &Tree, feet: DVec3) -> Option<Layer> {
    layers(level, feet.xz(), feet.y - STEP, feet.y + STEP).into_iter().rfind(Layer::is_flat)
}

/// Whether a body with these feet touches nothing above the height of a step.
pub fn fits(level: &Tree, feet: DVec3) -> bool {
    CYLINDERS.into_iter().all(|[bottom, top, radius]| {
        let reach = |side: f64, y: f64| feet + DVec3::new(side * radius, y, side * radius);
        let bounds = Bounds { min: reach(-1.0, bottom), max: reach(1.0, top) };
        !level.any_near(&bounds, |triangle| {
            Bounds::of_triangle(triangle).meets(&bounds)
                && touches(&triangle.map(|corner| corner - feet), bottom, top, radius)
        })
    })
}

/// Cuts the triangle down to the cylinder's heights, and measures what is left from above.
fn touches(triangle: &Triangle, bottom: f64, top: f64, radius: f64) -> bool {
    let outline = crate::level::clipped(&crate::level::clipped(triangle, |p| p.y - bottom), |p| top - p.y);
    let edges = || outline.iter().zip(outline.iter().cycle().skip(1)).map(|(from, to)| (from.xz(), to.xz()));
    let near = |(from, to): (DVec2, DVec2)| {
        let share = (-from.dot(to - from) / from.distance_squared(to).max(1e-18)).clamp(0.0, 1.0);
        from.lerp(to, share).length() < radius
    };
    let turns = |sign: f64| edges().any(|(from, to)| sign * from.perp_dot(to) > 1e-9);
    edges().any(near) || turns(1.0) != turns(-1.0)
}
