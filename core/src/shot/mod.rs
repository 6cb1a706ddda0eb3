//! The blendable form of a camera.

mod mix;
mod zoomed;

pub use mix::Side;
pub(crate) use zoomed::Zoomed;

use crate::degrees;
use crate::lens::Lens;
use crate::math::{Angle, Axes, Dir, Point, Quat, Ratio, Real, Turn, Vec3, YawPitch};
use crate::pose::Pose;
use crate::schema::state;

/// Nearer the pole than this, yaw would mean nothing.
pub(crate) const STEEPEST: Turn = degrees!(89);
/// Settings that must grow or shrink with a longer boom are given for one of this length.
pub(crate) const USUAL_BOOM: Real = crate::real!(4);
/// An eye this near its target has no direction to it.
const ON_TARGET: Real = crate::real!(0.001);

/// How much longer than the usual boom one of this length takes to reel in, and how much faster it goes. At one
/// acceleration both grow with the square root of the way. It is 1 for a shorter boom.
pub(crate) fn boom_scale(length: Real) -> Real {
    if length > USUAL_BOOM { length.times(Real::ONE / USUAL_BOOM).sqrt() } else { Real::ONE }
}

state! {
    /// A camera, told from its target, so that a blend arcs round the target and never passes through it.
    #[derive(Copy)]
    #[non_exhaustive]
    pub struct Shot {
        /// What it looks at, in stage space. A camera with no target uses a point on its axis.
        pub target: Point,
        /// How far right of the view's centre the target is, and how far up.
        pub screen: [Turn; 2],
        /// From the target to the eye: the boom's length.
        pub distance: Real,
        /// To the left is positive.
        pub yaw: Angle,
        /// Up is positive.
        pub pitch: Turn,
        /// Anticlockwise is positive.
        pub roll: Turn,
        /// Turns the space in which yaw and pitch are measured, and so moves the direction in which they lock.
        pub pole: Quat,
        /// The lens.
        pub lens: Lens,
        /// How much the guard keeps the eye out of walls, 0 to 1.
        pub clearance: Ratio,
        /// From a half up, the guard also keeps the target in sight.
        pub sight: Ratio,
    }
}

impl Shot {
    /// Its rotation.
    pub fn rotation(&self) -> Quat {
        self.pole * Quat::from_angles(self.yaw, self.pitch, self.roll)
    }

    /// Whether the guard keeps its target in sight.
    pub(crate) fn keeps_sight(&self) -> bool {
        self.sight >= Ratio::HALF
    }

    /// Its right, up and back.
    pub fn axes(&self) -> Axes {
        self.rotation().axes()
    }

    /// The direction from the target to the eye.
    pub fn boom(&self) -> Dir {
        match self.screen {
            centred if centred == [Turn::ZERO; 2] => -(self.pole * Dir::looking(self.yaw, self.pitch)),
            [right, up] => -self.axes().outer_dir(Dir::looking((-right).angle(), up)),
        }
    }

    /// Where the eye is.
    pub fn eye(&self) -> Point {
        self.target + self.boom() * self.distance
    }

    /// Its eye, and the way that it looks.
    pub fn pose(&self) -> Pose {
        let Self { yaw, pitch, roll, pole, lens, .. } = *self;
        Pose { eye: self.eye(), yaw, pitch, roll, pole, lens }
    }

    /// Puts the eye at `eye` without turning: the target moves on screen.
    pub fn place_eye(&mut self, eye: Point) {
        self.place_eye_with(&self.axes(), eye);
    }

    /// The same, given its axes.
    pub(crate) fn place_eye_with(&mut self, axes: &Axes, eye: Point) {
        let local = axes.local(self.target - eye);
        self.distance = local.length();
        if self.distance > ON_TARGET {
            self.screen = [-local.yaw().signed(), local.pitch()];
        }
    }

    /// Turns to this yaw and pitch without moving the eye: the target moves on screen.
    pub(crate) fn face(&mut self, yaw: Angle, pitch: Turn) {
        if (yaw, pitch) != (self.yaw, self.pitch) {
            let eye = self.eye();
            (self.yaw, self.pitch) = (yaw, pitch);
            self.place_eye(eye);
        }
    }

    /// Turns so far to the left and up, and takes the eye round the target, which keeps its place on screen.
    pub(crate) fn swing(&mut self, turn: YawPitch) {
        (self.yaw, self.pitch) = (self.yaw + turn.yaw, self.pitch + turn.pitch);
    }

    /// Puts the eye at `eye`, and turns so that the target keeps its place on screen.
    pub fn orbit_to(&mut self, eye: Point) {
        if self.screen == [Turn::ZERO; 2] {
            return self.look_from(eye);
        }
        self.swing(self.turn_between(self.target - self.eye(), self.target - eye));
        self.place_eye(eye);
    }

    /// Puts the eye at `eye`, looking straight at the target. Right over it, or on it, the yaw stays.
    pub fn look_from(&mut self, eye: Point) {
        let sight = self.pole.inverse() * (self.target - eye);
        (self.screen, self.distance) = ([Turn::ZERO; 2], sight.length());
        if sight.flat().exceeds(ON_TARGET) {
            self.yaw = sight.yaw();
        }
        if self.distance > ON_TARGET {
            self.pitch = sight.pitch();
        }
    }

    /// Takes an eye and a rotation as they are, with the target on the axis, `focus` away.
    pub fn pose_at(&mut self, eye: Point, rotation: Quat, focus: Real) {
        (self.yaw, self.pitch, self.roll) = (self.pole.inverse() * rotation).angles();
        (self.screen, self.distance) = ([Turn::ZERO; 2], focus);
        self.target = eye - self.boom() * focus;
    }

    /// Moves the eye to its own right, up and back, without turning.
    pub fn slide(&mut self, offset: Vec3) {
        if offset != Vec3::ZERO {
            let axes = self.axes();
            self.place_eye_with(&axes, self.eye() + axes.outer(offset));
        }
    }

    /// The yaw and pitch, about this shot's pole, from one line of sight to another.
    pub(crate) fn turn_between(&self, from: Vec3, to: Vec3) -> YawPitch {
        let [from, to] = [from, to].map(|sight| self.pole.inverse() * sight);
        let level = from.flat().exceeds(ON_TARGET) && to.flat().exceeds(ON_TARGET);
        let apart = from.exceeds(ON_TARGET) && to.exceeds(ON_TARGET);
        YawPitch {
            yaw: if level { to.yaw() - from.yaw() } else { Turn::ZERO },
            pitch: if apart { to.pitch() - from.pitch() } else { Turn::ZERO },
        }
    }

    /// Looks this way, even straight down or up, for which it takes a level pole.
    pub(crate) fn look_along(&mut self, yaw: Angle, pitch: Turn) {
        (self.yaw, self.pitch, self.pole) = (yaw, pitch, Quat::IDENTITY);
        if pitch.abs() > STEEPEST {
            (self.pole, self.pitch) = (Quat::about(Dir::right_of(yaw), pitch), Turn::ZERO);
        }
    }

    /// Tilts a near-vertical shot off the pole, leaving the eye where it is.
    pub(crate) fn avoid_pole(&mut self) {
        if self.pitch.abs() > STEEPEST {
            let eye = self.eye();
            self.pitch = self.pitch.limited(STEEPEST);
            self.place_eye(eye);
        }
    }
}
