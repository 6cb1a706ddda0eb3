//! Placing an upright box inside a polygon, which may be concave. Everything here is flat: a `Vec3`'s z is 0.
//!
//! A box that does not cross a side is kept from it by one of six lines: two across, two upright and two along the side.
//! With one such line chosen for each side, the places that are left are convex, and the nearest is found exactly.

use heapless::Vec;

use crate::math::{Dir, Ratio, Real, Vec3};
use crate::{ratio, real};

pub const MOST_CORNERS: usize = 32;
/// A box may overlap a side by this much rounding.
const ROUNDING: Real = real!(0.0003);
/// How far inside a side a point is put, to be plainly in the room.
const INSIDE: Real = real!(0.01);
/// Lines that meet at a smaller sine than this count as parallel.
const PARALLEL: Ratio = ratio!(0.0002);
pub const AXES: [Dir; 2] = [Dir::RIGHT, Dir::UP];

/// An upright box.
#[derive(Clone, Copy, PartialEq)]
pub struct Window {
    pub centre: Vec3,
    /// Half its width and half its height.
    pub half: Vec3,
}

impl Window {
    pub fn point(centre: Vec3) -> Self {
        Self { centre, half: Vec3::ZERO }
    }

    pub fn holds(&self, point: Vec3) -> bool {
        AXES.iter().all(|axis| (point - self.centre).along(*axis).abs() <= self.half.along(*axis))
    }

    /// Its nearest point to `point`.
    pub fn nearest(&self, point: Vec3) -> Vec3 {
        let offset = point - self.centre;
        self.centre + Vec3::new(offset.x.limited(self.half.x), offset.y.limited(self.half.y), Real::ZERO)
    }

    /// How far it is beyond a side, going along `normal`. It is negative if they overlap that way.
    fn gap(&self, [from, to]: [Vec3; 2], normal: Dir) -> Real {
        let reach = self.half.x * normal.x.abs() + self.half.y * normal.y.abs();
        (self.centre - from).along(normal).min((self.centre - to).along(normal)) - reach
    }
}

/// The steps whose part along `normal` is at least `least`.
#[derive(Clone, Copy)]
struct Limit {
    normal: Dir,
    least: Real,
}

/// How a window slows before a side: it keeps this share of its gap to a line that is so far beyond the side.
#[derive(Clone, Copy)]
pub struct Braking {
    pub kept: Ratio,
    pub beyond: Real,
}

impl Braking {
    pub const NONE: Self = Self { kept: Ratio::ZERO, beyond: Real::ZERO };
}

#[derive(Default)]
pub struct Room {
    pub corners: Vec<Vec3, MOST_CORNERS>,
}

fn normals([from, to]: [Vec3; 2]) -> impl Iterator<Item = Dir> {
    let square = (to - from).cross(Dir::BACK).dir().filter(|_| from.x != to.x && from.y != to.y);
    AXES.into_iter().chain(square).flat_map(|normal| [normal, -normal])
}

impl Room {
    fn sides(&self) -> impl Iterator<Item = [Vec3; 2]> {
        let previous = self.corners.last().into_iter().chain(&self.corners);
        previous.zip(&self.corners).map(|(from, to)| [*from, *to])
    }

    pub fn contains(&self, point: Vec3) -> bool {
        let is_to_the_right = |[from, to]: &[Vec3; 2]| {
            (from.y > point.y) != (to.y > point.y) && from.x.lerp(to.x, point.y.ramp(from.y, to.y)) > point.x
        };
        self.sides().filter(is_to_the_right).count() % 2 == 1
    }

    /// Whether a window is in it, and crosses no side.
    pub fn fits(&self, window: &Window) -> bool {
        let is_clear = |side| normals(side).any(|normal| window.gap(side, normal) >= -ROUNDING * 2);
        self.sides().all(is_clear) && self.contains(window.centre)
    }

    /// The point itself if it is in the room, and otherwise one just inside the nearest side.
    pub fn nearest(&self, point: Vec3) -> Vec3 {
        let beside = |[from, to]: [Vec3; 2]| {
            let (way, length) = (to - from).split()?;
            let foot = from + way * (point - from).along(way).min(length - INSIDE * 4).max(INSIDE * 4);
            let aside = (way * INSIDE).cross(Dir::BACK);
            [foot + aside, foot - aside].into_iter().find(|point| self.contains(*point))
        };
        let nearest = || self.sides().filter_map(beside).min_by_key(|inside| (*inside - point).length_squared());
        if self.contains(point) { point } else { nearest().unwrap_or(point) }
    }

    /// How far a window's centre line can go back and forth along an axis before it meets a side.
    fn span(&self, window: &Window, axis: Dir) -> [Real; 2] {
        let other = if axis == Dir::RIGHT { Dir::UP } else { Dir::RIGHT };
        let half = (window.half.along(other) - ROUNDING * 3).max(Real::ZERO);
        self.sides().fold([-Real::MAX, Real::MAX], |[back, forth], side| {
            let [(from, from_aside), (to, to_aside)] =
                side.map(|end| ((end - window.centre).along(axis), (end - window.centre).along(other)));
            if from_aside.min(to_aside) > half || from_aside.max(to_aside) < -half {
                return [back, forth];
            }
            let at = |aside: Real| from.lerp(to, aside.ramp(from_aside, to_aside));
            let [one, other] = if from_aside == to_aside { [from, to] } else { [at(-half), at(half)] };
            if one + other > Real::ZERO { [back, forth.min(one.min(other))] } else { [back.max(one.max(other)), forth] }
        })
    }

    /// Where a point gets to that goes by each part of `step` in turn, and stops short of any side.
    pub fn advance(&self, point: Vec3, step: Vec3) -> Vec3 {
        AXES.into_iter().fold(point, |point, axis| {
            let [back, forth] = self.span(&Window::point(point), axis);
            point + axis * step.along(axis).min((forth - INSIDE).max(Real::ZERO)).max((back + INSIDE).min(Real::ZERO))
        })
    }

    /// Grows a window along each of `axes` in turn, by `share` of the way to `most` or to the room's own size.
    pub fn grow(&self, mut window: Window, most: Vec3, axes: [Dir; 2], share: Ratio) -> Window {
        for axis in axes {
            let ([back, forth], half) = (self.span(&window, axis), window.half.along(axis));
            let limit = most.along(axis).min(forth.half() - back.half() - ROUNDING).max(half);
            let grown = half.lerp(limit, share).toward(limit, INSIDE * share);
            window.half += axis * (grown - half);
            window.centre += axis * Real::ZERO.min(forth - grown).max(back + grown);
        }
        window
    }

    /// The place nearest to `wanted`'s, for a window of its size that slides there from `from`. Nothing if there is none.
    pub fn slide(&self, from: &Window, wanted: &Window, braking: Braking) -> Option<Vec3> {
        let step = wanted.centre - from.centre;
        let heading =
            |way: Vec3| self.best_step([from, &Window { centre: from.centre + way, ..*wanted }], braking, &[], step);
        // At a corner that juts in, the line that hinders least can lead into another side. The way on is then along an axis.
        let direct = heading(step);
        let others =
            AXES.into_iter().filter(|_| direct != Some(step)).filter_map(|axis| heading(axis * step.along(axis)));
        let best = direct.into_iter().chain(others).min_by_key(|found| (*found - step).length_squared());
        Some(from.centre + best?)
    }

    /// The nearest step to `step` that keeps `bounds` and one limit for each side: of those that `from` keeps, the one that
    /// hinders `wanted` least.
    fn best_step(&self, [from, wanted]: [&Window; 2], braking: Braking, bounds: &[Limit], step: Vec3) -> Option<Vec3> {
        let (resized, mut limits) = (Window { half: wanted.half, ..*from }, Vec::<_, { MOST_CORNERS + 4 }>::new());
        for side in self.sides() {
            let kept_now = normals(side).filter(|normal| from.gap(side, *normal) >= -ROUNDING * 2);
            let normal = kept_now.max_by_key(|normal| wanted.gap(side, *normal))?;
            let gap = resized.gap(side, normal);
            let least = (gap * braking.kept - braking.beyond * braking.kept.rest()).max(Real::ZERO) - gap;
            limits.push(Limit { normal, least }).ok()?;
        }
        limits.extend_from_slice(bounds).ok()?;
        nearest_within(&limits, step)
    }

    /// A window as large as `wanted` that holds `seed`, as near to it as can be. Failing that, the largest that is found.
    pub fn fit(&self, seed: Vec3, wanted: &Window) -> Window {
        let seed = Window::point(self.nearest(seed));
        let holding = [Dir::RIGHT, -Dir::RIGHT, Dir::UP, -Dir::UP]
            .map(|normal| Limit { normal, least: -wanted.half.along(normal).abs() });
        let whole = |toward: Vec3| {
            let ends = [&seed, &Window { centre: toward, ..*wanted }];
            let step = self.best_step(ends, Braking::NONE, &holding, wanted.centre - seed.centre)?;
            Some(Window { centre: seed.centre + step, ..*wanted })
        };
        let [across, upright] = AXES;
        let [wide, tall] =
            [[across, upright], [upright, across]].map(|axes| self.grow(seed, wanted.half, axes, Ratio::ONE));
        let grown = if wide.half.x.times(wide.half.y) >= tall.half.x.times(tall.half.y) { wide } else { tall };
        let corners = [[1, 1], [1, -1], [-1, 1], [-1, -1]]
            .map(|[x, y]| seed.centre + Vec3::new(wanted.half.x * x, wanted.half.y * y, Real::ZERO));
        let mut window =
            [wanted.centre, seed.centre, grown.centre].into_iter().chain(corners).find_map(whole).unwrap_or(grown);
        // The first choice of lines may have been stricter than the room is.
        let nearer = self.slide(&window, &Window { centre: wanted.centre, ..window }, Braking::NONE);
        let shows_seed = |centre: &Vec3| Window { centre: *centre, ..*wanted }.holds(seed.centre);
        window.centre = nearer.filter(shows_seed).unwrap_or(window.centre);
        window
    }
}

/// The nearest step to `wanted` that keeps every limit. When one is broken, the best step so far lies on its line.
fn nearest_within(limits: &[Limit], wanted: Vec3) -> Option<Vec3> {
    let mut step = wanted;
    for (index, &Limit { normal, least }) in limits.iter().enumerate() {
        if step.along(normal) >= least - Real::EPSILON * 4 {
            continue;
        }
        let (foot, way) = (normal * least, Dir { x: -normal.y, y: normal.x, ..normal });
        let (mut from, mut to) = (-Real::MAX, Real::MAX);
        for earlier in limits.iter().take(index) {
            let (short, sine) = (earlier.least - foot.along(earlier.normal), way.dot(earlier.normal));
            match sine {
                _ if sine > PARALLEL => from = from.max(short / sine),
                _ if sine < -PARALLEL => to = to.min(short / sine),
                _ if short > ROUNDING => return None,
                _ => {}
            }
        }
        step = (from <= to + ROUNDING).then(|| foot + way * wanted.along(way).min(to).max(from))?;
    }
    Some(step)
}
