//! The handles of a piece, and what dragging each does.

use glam::DVec3;

use super::Piece;
use dollygrip_host_lib::layout::Lens;
use dollygrip_host_lib::yaw::{self, turned};

/// The steps of a drag, in metres and degrees, when it snaps and when it does not.
const SNAPPED: [f64; 2] = [0.25, 5.0];
const FINE: [f64; 2] = [0.01, 0.1];
/// Nothing is dragged smaller than this, in metres.
const SMALLEST: f64 = 0.25;
/// Where a ray is nearer than this sine to an axis or a plane, a pixel would move a piece by metres.
const GRAZING: f64 = 0.04;

/// Something to drag.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Handle {
    /// Moves it over the level.
    Slide,
    /// Moves it along X, Y or Z.
    Along(usize),
    /// Turns it about the vertical.
    Yaw,
    /// Tilts it.
    Pitch,
    /// Moves the face on the side, 1 or -1, of one of its own axes. The opposite face stays.
    Face(usize, f64),
    /// Widens it all round, from the side of this yaw.
    Radius(f64),
}

/// The line through a point of the screen.
#[derive(Clone, Copy, Debug)]
pub struct Ray {
    /// Where it starts.
    pub from: DVec3,
    /// A unit vector.
    pub way: DVec3,
}

impl Ray {
    /// Through a place on screen, which is from -1 to 1.
    pub fn through(lens: &Lens, place: [f64; 2]) -> Self {
        let from = lens.through(place, 0.0);
        Self { from, way: (lens.through(place, 1.0) - from).normalize() }
    }

    /// Where it comes down, or up, to a height.
    fn at_height(self, height: f64) -> Option<DVec3> {
        let distance = (height - self.from.y) / self.way.y;
        (self.way.y.abs() > GRAZING && distance > 0.0).then(|| self.from + self.way * distance)
    }

    /// How far along an axis from `origin` it passes nearest to that axis.
    fn along(self, origin: DVec3, axis: DVec3) -> Option<f64> {
        let across = axis.reject_from_normalized(self.way);
        (across.length() > GRAZING).then(|| (self.from - origin).dot(across) / across.length_squared())
    }
}

impl Piece {
    fn axis(&self, axis: usize) -> DVec3 {
        yaw::orientation([self.yaw.unwrap_or_default(), self.pitch.unwrap_or_default(), 0.0]) * DVec3::AXES[axis]
    }

    fn extent(&self, axis: usize) -> Option<f64> {
        self.size.get(axis).copied().or(self.height.filter(|_| axis == 1))
    }

    /// Each of its handles, with its place. An arrow is `arm` metres long.
    pub fn handles(&self, arm: f64) -> Vec<(Handle, DVec3)> {
        let mut all = vec![(Handle::Slide, DVec3::ZERO)];
        all.extend(
            (0..3)
                .filter(|axis| *axis != 1 || self.flat_from.is_none())
                .map(|it| (Handle::Along(it), DVec3::AXES[it] * arm)),
        );
        all.extend(self.yaw.map(|yaw| (Handle::Yaw, turned(DVec3::NEG_Z, yaw) * arm * 0.65)));
        all.extend(self.pitch.map(|_| (Handle::Pitch, -self.axis(2) * arm * 1.4)));
        // Those of the sides lie on the lower edge, by the floor and clear of the arrows. The lid's and the base's are at a corner.
        let half = |axis: usize| self.axis(axis) * self.extent(axis).unwrap_or_default() / 2.0;
        let corner = half(0) + half(2) + turned(DVec3::X, -45.0) * self.radius.unwrap_or_default();
        for (axis, side) in (0..3).flat_map(|axis| [(axis, 1.0), (axis, -1.0)]) {
            let offset = half(axis) * side + if axis == 1 { corner } else { -half(1) };
            all.extend(self.extent(axis).map(|_| (Handle::Face(axis, side), offset)));
        }
        for yaw in [0.0, 90.0, 180.0, 270.0] {
            all.extend(self.radius.map(|radius| (Handle::Radius(yaw), turned(DVec3::NEG_Z, yaw) * radius - half(1))));
        }
        all.into_iter().map(|(handle, offset)| (handle, self.at + offset)).collect()
    }

    /// What it becomes when a handle is dragged from under one ray to under another, unless that makes no sense.
    pub fn dragged(&self, handle: Handle, arm: f64, [from, to]: [Ray; 2], snaps: bool) -> Option<Self> {
        let [metres, degrees] = if snaps { SNAPPED } else { FINE };
        let stepped = |value: f64, step: f64| (value / step).round() * step;
        let (_, grip) = self.handles(arm).into_iter().find(|(it, _)| *it == handle)?;
        let along = |axis: DVec3| Some(to.along(grip, axis)? - from.along(grip, axis)?);
        let level = || from.at_height(self.at.y).zip(to.at_height(self.at.y));
        let mut new = self.clone();
        match handle {
            Handle::Slide => {
                let (from, to) = level()?;
                new.at = (self.at + to - from).map(|part| stepped(part, metres)).with_y(self.at.y);
            }
            Handle::Along(axis) => new.at[axis] = stepped(self.at[axis] + along(DVec3::AXES[axis])?, metres),
            Handle::Yaw => {
                let (from, to) = level()?;
                let yaw = self.yaw? + yaw::of(to - self.at) - yaw::of(from - self.at);
                new.yaw = Some(stepped(yaw::between(0.0, yaw, 1.0), degrees));
            }
            Handle::Pitch => {
                let turn = (along(self.axis(1))? / grip.distance(self.at)).to_degrees();
                new.pitch = Some(stepped(self.pitch? + turn, degrees).clamp(-90.0, 90.0));
            }
            Handle::Face(axis, side) => {
                let (outward, old) = (self.axis(axis) * side, self.extent(axis)?);
                let extent = stepped(old + along(outward)?, metres).max(SMALLEST);
                new.at += outward * (extent - old) / 2.0;
                *new.size.get_mut(axis).or(new.height.as_mut())? = extent;
            }
            Handle::Radius(yaw) => {
                new.radius = Some(stepped(self.radius? + along(turned(DVec3::NEG_Z, yaw))?, metres).max(SMALLEST));
            }
        }
        Some(new)
    }
}
