//! Where a body can stand.

use glam::{DVec2, DVec3, Vec3Swizzles};

use crate::files::level::{Bounds, Triangle};
use crate::scoring::{Tree, crossing};

/// The highest step that the body takes, up or down.
pub const STEP: f64 = 0.45;
/// The least height of a floor's unit normal: a slope of 45°.
const FLAT: f64 = 0.7;
/// The radius of the shins, which are thin so that stairs pass under the trunk.
const SHINS: f64 = 0.15;
/// The furthest that feet are from the centre of their square of floor.
const OFF_CENTRE: f64 = 0.142;
/// A crouch lowers the pivot to this share of its height.
const CROUCH: f64 = 0.6;

/// How a body holds itself.
#[derive(Clone, Copy, PartialEq)]
pub enum Posture {
    Upright,
    Crouched,
}

/// Shins and a trunk, as upright cylinders. A crouched body is the lower part of an upright one.
#[derive(Clone, Copy)]
pub struct Body {
    /// Where the shins end and the trunk begins.
    waist: f64,
    /// The trunk's, wide enough for a body anywhere in its square.
    radius: f64,
    /// Upright and crouched.
    tops: [f64; 2],
    pivots: [f64; 2],
}

impl Body {
    /// 1.8 m tall, with 0.26 m of room round its trunk. It cannot crouch.
    pub(super) const PLAIN: Self = Self { waist: 0.9, radius: 0.4, tops: [1.8; 2], pivots: [1.5; 2] };

    /// One that keeps `clearance` free round its pivot, upright or crouched. The pivot stays that far above a step.
    pub fn around(pivot_height: f64, clearance: f64) -> Self {
        let crouched = (pivot_height * CROUCH).max(STEP + 0.01 + clearance);
        let pivots = [pivot_height.max(crouched), crouched];
        let [upright_top, crouched_top] = pivots.map(|pivot| pivot + clearance + 0.05);
        Self {
            waist: (crouched - clearance).min(Self::PLAIN.waist),
            radius: (clearance + SHINS).max(Self::PLAIN.radius),
            tops: [upright_top.max(Self::PLAIN.tops[0]), crouched_top],
            pivots,
        }
    }

    pub(super) fn pivot_height(&self, posture: Posture) -> f64 {
        self.pivots[posture as usize]
    }

    /// Whether it touches nothing above the height of a step, anywhere in the square whose centre is at these feet.
    pub(super) fn fits_square(&self, level: &Tree, feet: DVec3, posture: Posture) -> bool {
        self.is_clear(level, feet, posture, 0.0)
    }

    /// The same, just where these feet are.
    pub(super) fn fits_at(&self, level: &Tree, feet: DVec3, posture: Posture) -> bool {
        self.is_clear(level, feet, posture, OFF_CENTRE)
    }

    fn is_clear(&self, level: &Tree, feet: DVec3, posture: Posture, slimmer: f64) -> bool {
        let cylinders = [[STEP + 0.01, self.waist, SHINS], [self.waist, self.tops[posture as usize], self.radius]];
        cylinders.into_iter().all(|[bottom, top, radius]| {
            let radius = radius - slimmer;
            let reach = |side: f64, y: f64| feet + DVec3::new(side * radius, y, side * radius);
            let bounds = Bounds { min: reach(-1.0, bottom), max: reach(1.0, top) };
            !level.any_near(&bounds, |triangle| {
                Bounds::of_triangle(triangle).meets(&bounds)
                    && touches(&triangle.map(|corner| corner - feet), bottom, top, radius)
            })
        })
    }
}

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

/// Whether a plain body can stand in the square whose centre is at these feet.
pub fn fits(level: &Tree, feet: DVec3) -> bool {
    Body::PLAIN.fits_square(level, feet, Posture::Upright)
}

/// Cuts the triangle down to the cylinder's heights, and measures what is left from above.
fn touches(triangle: &Triangle, bottom: f64, top: f64, radius: f64) -> bool {
    let outline =
        crate::files::level::clipped(&crate::files::level::clipped(triangle, |p| p.y - bottom), |p| top - p.y);
    let edges = || outline.iter().zip(outline.iter().cycle().skip(1)).map(|(from, to)| (from.xz(), to.xz()));
    let near = |(from, to): (DVec2, DVec2)| {
        let share = (-from.dot(to - from) / from.distance_squared(to).max(1e-18)).clamp(0.0, 1.0);
        from.lerp(to, share).length() < radius
    };
    let turns = |sign: f64| edges().any(|(from, to)| sign * from.perp_dot(to) > 1e-9);
    edges().any(near) || turns(1.0) != turns(-1.0)
}
