//! The shapes of a blockout. Each is one or more upright prisms.

use anyhow::{Context, Result, ensure};
use glam::{DVec2, DVec3, Vec3Swizzles};
use serde::Deserialize;

use super::{heading, lift};
use crate::files::level::Triangle;

/// The height of a step where their number is not given, at most.
const RISER: f64 = 0.18;
/// How far a door's `at` may be from its wall's centre line.
const DOOR_SLACK: f64 = 0.01;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Shape {
    Box { min: [f64; 3], max: [f64; 3] },
    Wall(Wall),
    Stairs { from: [f64; 3], to: [f64; 3], width: f64, steps: Option<u16> },
    Ramp { from: [f64; 3], to: [f64; 3], width: f64 },
    Spiral(Spiral),
    Pillar { at: [f64; 3], radius: f64, height: f64, sides: Option<u8> },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wall {
    path: Vec<[f64; 2]>,
    height: f64,
    #[serde(default)]
    base: f64,
    thickness: Option<f64>,
    #[serde(default)]
    doors: Vec<Door>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Door {
    at: [f64; 2],
    width: Option<f64>,
    height: Option<f64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spiral {
    at: [f64; 3],
    inner: f64,
    outer: f64,
    #[serde(default)]
    start: f64,
    turn: f64,
    rise: f64,
    steps: Option<u16>,
}

impl Shape {
    pub fn triangles(&self) -> Result<Vec<Triangle>> {
        Ok(match *self {
            Self::Box { min: [x0, y0, z0], max: [x1, y1, z1] } => {
                ensure!(x0 < x1 && y0 < y1 && z0 < z1, "min must be below max on every axis");
                prism(&[[x0, z0], [x1, z0], [x1, z1], [x0, z1]].map(DVec2::from), y0, |_| y1)
            }
            Self::Wall(ref wall) => wall.triangles()?,
            Self::Stairs { from, to, width, steps } => {
                let (low, high) = foot_and_head(from, to)?;
                let at = |share: f64| low + (high - low) * share;
                let step = |(near, far)| prism(&strip(at(near).xz(), at(far).xz(), width), low.y, |_| at(far).y);
                treads(steps, high.y - low.y).flat_map(step).collect()
            }
            Self::Ramp { from, to, width } => {
                let (low, high) = foot_and_head(from, to)?;
                prism(&strip(low.xz(), high.xz(), width), low.y, |corner| [low.y, high.y, high.y, low.y][corner])
            }
            Self::Spiral(ref spiral) => spiral.triangles(),
            Self::Pillar { at: [x, y, z], radius, height, sides } => {
                let sides = sides.unwrap_or(12);
                ensure!(sides >= 3, "a pillar needs three sides or more");
                let corner = |n: u8| DVec2::new(x, z) + radius * heading(360.0 * f64::from(n) / f64::from(sides));
                prism(&(0..sides).map(corner).collect::<Vec<_>>(), y, |_| y + height)
            }
        })
    }
}

impl Wall {
    fn triangles(&self) -> Result<Vec<Triangle>> {
        let thickness = self.thickness.unwrap_or(0.2);
        let top = self.base + self.height;
        let mut triangles = Vec::new();
        let mut unplaced: Vec<&Door> = self.doors.iter().collect();
        for pair in self.path.windows(2) {
            let (from, to) = (DVec2::from(pair[0]), DVec2::from(pair[1]));
            let (along, length) = ((to - from).try_normalize().context("its path repeats a point")?, from.distance(to));
            let distance = |door: &Door| (DVec2::from(door.at) - from).dot(along);
            let on_this = |door: &mut &Door| {
                (from + along * distance(door).clamp(0.0, length)).distance(door.at.into()) <= DOOR_SLACK
            };
            let mut doors: Vec<&Door> = unplaced.extract_if(.., on_this).collect();
            doors.sort_by(|a, b| distance(a).total_cmp(&distance(b)));

            let mut panel = |start: f64, end: f64, bottom: f64| {
                if start < end && bottom < top {
                    triangles.extend(prism(
                        &strip(from + along * start, from + along * end, thickness),
                        bottom,
                        |_| top,
                    ));
                }
            };
            // Each run overhangs its ends by half its thickness, which closes the corners.
            let mut reached = -thickness / 2.0;
            for door in doors {
                let half = door.width.unwrap_or(1.2) / 2.0;
                panel(reached, distance(door) - half, self.base);
                reached = distance(door) + half;
                panel(distance(door) - half, reached, self.base + door.height.unwrap_or(2.2));
            }
            panel(reached, length + thickness / 2.0, self.base);
        }
        ensure!(unplaced.is_empty(), "the door at {:?} is not on its path", unplaced[0].at);
        Ok(triangles)
    }
}

impl Spiral {
    /// Treads are slabs, so that there is headroom under the turn above.
    fn triangles(&self) -> Vec<Triangle> {
        let centre = DVec3::from(self.at);
        let corner = |radius: f64, share: f64| centre.xz() + radius * heading(self.start + self.turn * share);
        let tread = |(near, far): (f64, f64)| {
            let outline = [(self.inner, near), (self.outer, near), (self.outer, far), (self.inner, far)];
            let outline = outline.map(|(radius, share)| corner(radius, share));
            prism(&outline, centre.y + self.rise * near, |_| centre.y + self.rise * far)
        };
        treads(self.steps, self.rise).flat_map(tread).collect()
    }
}

fn foot_and_head(from: [f64; 3], to: [f64; 3]) -> Result<(DVec3, DVec3)> {
    let (from, to) = (DVec3::from(from), DVec3::from(to));
    ensure!(from.xz() != to.xz(), "`to` is straight above `from`");
    Ok(if from.y <= to.y { (from, to) } else { (to, from) })
}

/// Where each step starts and ends, as shares of the flight.
fn treads(steps: Option<u16>, rise: f64) -> impl Iterator<Item = (f64, f64)> {
    let steps = steps.unwrap_or((rise.abs() / RISER).ceil() as u16);
    (0..steps).map(move |step| (f64::from(step) / f64::from(steps), f64::from(step + 1) / f64::from(steps)))
}

/// The rectangle round a line on the ground. Its middle two corners are at `to`.
fn strip(from: DVec2, to: DVec2, width: f64) -> [DVec2; 4] {
    let side = (to - from).normalize().perp() * (width / 2.0);
    [from - side, to - side, to + side, from + side]
}

/// A closed solid over a convex outline, with its faces wound outwards. `top` gives the height at each corner.
fn prism(outline: &[DVec2], bottom: f64, top: impl Fn(usize) -> f64) -> Vec<Triangle> {
    let (low, high) = (|n: usize| lift(outline[n], bottom), |n: usize| lift(outline[n], top(n)));
    let caps = (2..outline.len()).flat_map(|n| [[low(0), low(n - 1), low(n)], [high(0), high(n), high(n - 1)]]);
    let edges = (0..outline.len()).map(|n| (n, (n + 1) % outline.len()));
    let sides = edges.flat_map(|(a, b)| [[low(a), high(a), high(b)], [low(a), high(b), low(b)]]);
    let mirrored = (outline[1] - outline[0]).perp_dot(outline[2] - outline[0]) < 0.0;
    caps.chain(sides).map(|[a, b, c]| if mirrored { [a, c, b] } else { [a, b, c] }).collect()
}
