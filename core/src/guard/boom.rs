//! A boom that may trail the view: the eye holds back from a wall, and the hero shifts a little on screen.

use crate::math::{Axes, Dir, Point, Ratio, Real, Vec3};
use crate::obstacles::Obstacles;
use crate::pose::Pose;
use crate::probe::{GAP, Probe};
use crate::query::Answer;
use crate::{ratio, real};

/// The furthest that the hero shifts on screen, and how near its edge that may take them, as shares of half the frame.
const MOST_SHIFT: Ratio = ratio!(0.55);
const EDGE: Ratio = ratio!(0.75);
/// In a wider frame than this, given by its slope, the hero shifts no further.
const WIDEST: Real = real!(1.2);
/// The cosine of 10°. An eye that brakes or slides may be this far outside its leeway.
const OVERRUN: Ratio = ratio!(0.985);

/// On a boom shorter than this the hero fills the frame, and may shift less.
const CLOSE: Real = real!(1);
/// Each halves the arc in which the boom first touches.
const HALVINGS: u32 = 4;

/// From the hero's pivot to the eye.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Boom {
    pub dir: Dir,
    pub length: Real,
}

impl Boom {
    /// Nothing if the eye is on the pivot.
    pub fn between(pivot: Point, eye: Point) -> Option<Self> {
        (eye - pivot).split().map(|(dir, length)| Self { dir, length })
    }
}

/// Finds free booms from a place that is clear.
pub(super) struct BoomSearch<'a, 'b> {
    pub probe: &'a mut Probe<'b>,
    pub pivot: Point,
    pub leeway: &'a Leeway,
    pub radius: Real,
    pub obstacles: Obstacles,
}

/// The directions in which a boom keeps the hero well inside the frame.
pub(super) struct Leeway {
    /// The boom that does not trail.
    pub view: Boom,
    /// The view, with the eye at the end of that boom.
    pub pose: Pose,
    pub aspect: Real,
}

impl Leeway {
    /// The nearest of them to `dir`, for a boom of this length.
    pub fn nearest(&self, dir: Dir, length: Real) -> Dir {
        let axes = self.pose.rotation().axes();
        let (Some([own_x, own_y]), slope) = (on_screen(&axes, self.view.dir), self.pose.lens.slope()) else {
            return self.view.dir;
        };
        let room = |own: Real, half: Real| {
            let (shift, edge) = (half.min(WIDEST) * MOST_SHIFT * length.ramp(Real::ZERO, CLOSE), half * EDGE);
            [(own - shift).max(-edge).min(own), (own + shift).min(edge).max(own)]
        };
        let ([left, right], [low, high]) = (room(own_x, slope * self.aspect), room(own_y, slope));
        let local = axes.local(dir * Real::ONE);
        let [x, y] = on_screen(&axes, dir).unwrap_or([local.x, local.y].map(|part| part * 100));
        let held = [x.within(left, right), y.within(low, high)];
        if held == [x, y] {
            return dir;
        }
        let [x, y] = held;
        axes.outer(Vec3::new(x, y, Real::ONE)).dir().unwrap_or(self.view.dir)
    }

    /// Whether the eye may stay at the end of `boom`.
    pub fn allows(&self, boom: Boom) -> bool {
        self.nearest(boom.dir, boom.length).dot(boom.dir) > OVERRUN
    }
}

/// How far right and up a boom goes for each metre back. Nothing if it does not go back.
fn on_screen(axes: &Axes, boom: Dir) -> Option<[Real; 2]> {
    let local = axes.local(boom * Real::ONE);
    (local.z > real!(0.01)).then(|| [local.x / local.z, local.y / local.z])
}

/// The length for a boom of which the share `free` is clear: a little short of the surface.
pub(super) fn stand_off(length: Real, free: Ratio) -> Real {
    if free == Ratio::ONE { length } else { (length * free - GAP * 5).max(Real::ZERO) }
}

impl BoomSearch<'_, '_> {
    pub fn end(&self, boom: Boom) -> Point {
        self.pivot + boom.dir * boom.length
    }

    /// As much of `boom` as is free, and the normal of what stops it.
    pub fn free_part(&mut self, boom: Boom) -> (Boom, Option<Dir>) {
        let answer = self.probe.sweep(self.pivot, boom.dir * boom.length, self.radius, self.obstacles.sight);
        let normal = if let Answer::Hit { normal, .. } = answer { Some(normal) } else { None };
        (Boom { length: stand_off(boom.length, answer.free()), ..boom }, normal)
    }

    /// The free boom of `blocked`'s length that is nearest to it, on the way to the direction `free`.
    pub fn first_touch(&mut self, mut free: Dir, blocked: Boom) -> Boom {
        let Boom { dir: mut blocked, length } = blocked;
        for _ in 0..HALVINGS {
            let Some(dir) = (free * Real::ONE + blocked * Real::ONE).dir() else { break };
            // With a gap, so that rounding does not block the same boom when it is next tried.
            let is_free =
                self.probe.sweep(self.pivot, dir * length, self.radius + GAP, self.obstacles.sight).is_clear();
            *(if is_free { &mut free } else { &mut blocked }) = dir;
        }
        Boom { dir: free, length }
    }

    /// A free boom in place of `wanted`, which is blocked. It holds back toward `was`, or else steps round what is in
    /// the way. Where neither keeps it as long as `shortest`, it is the longer of the two.
    pub fn trail(&mut self, wanted: Boom, was: Dir, shortest: Real) -> Boom {
        let held = Boom { dir: self.leeway.nearest(was, wanted.length), ..wanted };
        let (fitted, normal) = self.free_part(held);
        if fitted == held {
            return self.first_touch(held.dir, wanted);
        }
        let Some(normal) = normal.filter(|_| fitted.length < shortest) else { return fitted };
        // Far enough to put the end of the boom on the open side of the plane that it touched.
        let depth = (held.dir * (fitted.length - shortest)).along(normal) + self.radius.half();
        let Some(aside) = (held.dir * shortest + normal * depth).dir() else { return fitted };
        let aside = Boom { dir: self.leeway.nearest(aside, shortest), length: shortest };
        match self.free_part(aside).0 {
            free if free == aside => self.first_touch(aside.dir, Boom { length: shortest, ..held }),
            short if short.length > fitted.length + self.radius => short,
            _ => fitted,
        }
    }

    /// What a sphere meets on the straight way from `from` to `to`. If a surface has moved into it, the part that is
    /// still clear is swept, and the whole must fit at the end.
    pub fn chord(&mut self, from: Point, to: Point) -> Answer {
        let (probe, solid) = (&mut *self.probe, self.obstacles.solid);
        let answer = probe.sweep(from, to - from, self.radius, solid);
        let Answer::Inside { depth, .. } = answer else { return answer };
        match probe.sweep(from, to - from, (self.radius - depth - GAP).max(Real::ZERO), solid) {
            Answer::Clear => probe.sweep(to, Vec3::ZERO, self.radius - GAP, solid),
            blocked => blocked,
        }
    }
}
