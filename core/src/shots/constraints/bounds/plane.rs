//! The plane that a room is drawn in, and the part of it that a shot shows.

use super::Outline;
use super::room::{MOST_CORNERS, Room, Window};
use crate::math::{Axes, Dir, Point, Real, Vec3};
use crate::real;
use crate::shot::Shot;
use crate::shots::Scene;

/// A corner of the screen that meets the plane at a shallower slope than this, or not at all, is taken to meet it at this.
const SHALLOWEST: Real = real!(0.05);
/// The window is this much smaller than the screen, so that a room of just the screen's size holds it.
const GIVE: Real = real!(0.001);

/// Its right is the view's, as far as the plane allows, and its back is toward the eye.
pub struct Plane {
    /// Where all rooms are measured from.
    origin: Point,
    pub axes: Axes,
    /// Of the plane, along its back.
    depth: Real,
}

impl Plane {
    /// The plane of an outline, which it draws in `room`. Nothing if it has no area, or is seen edge on.
    pub fn of(outline: &Outline, origin: Point, view: &Axes, scene: &Scene<'_>, room: &mut Room) -> Option<Self> {
        let corners =
            || scene.rig.items(outline.corners).take(MOST_CORNERS).map(|corner| scene.frame.rig_point(corner));
        let (first, mut area) = (corners().next()?, [0i64; 3]);
        for (from, to) in corners().zip(corners().skip(1)) {
            let (a, b) = (from - first, to - first);
            let parts =
                [a.y.times(b.z) - a.z.times(b.y), a.z.times(b.x) - a.x.times(b.z), a.x.times(b.y) - a.y.times(b.x)];
            area.iter_mut().zip(parts).for_each(|(sum, part)| *sum = sum.saturating_add(part.to_bits()));
        }
        let normal = Dir::toward(area)?;
        let back = if normal.dot(view.back) < Default::default() { -normal } else { normal };
        let up = back.cross(view.right)?;
        let plane =
            Self { origin, axes: Axes { right: up.cross(back)?, up, back }, depth: (first - origin).along(back) };
        room.corners.clear();
        corners().try_for_each(|corner| room.corners.push(plane.place(corner))).ok()?;
        (back.dot(view.back).to_real() > SHALLOWEST).then_some(plane)
    }

    /// Where a point is over the plane.
    pub fn place(&self, point: Point) -> Vec3 {
        Vec3 { z: Real::ZERO, ..self.axes.local(point - self.origin) }
    }

    /// The smallest window that holds all that a shot shows of the plane.
    pub fn shown_by(&self, shot: &Shot, view: &Axes, aspect: Real) -> Window {
        let eye = self.axes.local(shot.eye() - self.origin);
        let height = (eye.z - self.depth).max(Real::ZERO);
        // Rays are taken this deep, which keeps their slopes' bits.
        let depth = real!(64);
        let (sin, cos) = shot.lens.fov_y.half().sin_cos();
        let half_height = shot.lens.orthographic_height().map_or(depth * sin / cos, Real::half);
        let (mut least, mut most) = (Vec3::ZERO.map(|_| Real::MAX), Vec3::ZERO.map(|_| -Real::MAX));
        for [across, up] in [[1, 1], [1, -1], [-1, 1], [-1, -1]] {
            let corner =
                self.axes.local(view.outer(Vec3::new(half_height * aspect * across, half_height * up, Real::ZERO)));
            let ahead = self.axes.local(view.back * -depth);
            let (start, ray) = if shot.lens.is_flat() { (corner, ahead) } else { (Vec3::ZERO, ahead + corner) };
            let hit = start + ray.map(|part| part.times(height + start.z) / (-ray.z).max(depth * SHALLOWEST));
            least = Vec3::new(least.x.min(hit.x), least.y.min(hit.y), Real::ZERO);
            most = Vec3::new(most.x.max(hit.x), most.y.max(hit.y), Real::ZERO);
        }
        let [least, most] = [least, most].map(|corner| corner.map(Real::half));
        Window {
            centre: Vec3 { z: Real::ZERO, ..eye } + least + most,
            half: (most - least).map(|half| half.toward(Real::ZERO, GIVE)),
        }
    }
}
