//! The mouse's movement over the last moments, and the share of the view's turn that it accounts for.

use std::collections::VecDeque;

use glam::{DQuat, DVec2, DVec3};

use super::Frame;

/// Running totals of the mouse's movement in degrees: x to the right, y of its moves down and z of its moves up.
pub type Totals = DVec3;

/// The mouse's path, as straight lines between the times at which it is known.
#[derive(Default)]
pub struct MousePath {
    points: VecDeque<(f64, Totals)>,
    /// When the first sideways movement ended.
    pub first_touch: Option<f64>,
}

impl MousePath {
    /// The mouse moved evenly by `degrees`, from the last time given until `t`.
    pub fn push(&mut self, t: f64, degrees: DVec2) {
        let before = self.points.back().map_or(Totals::ZERO, |last| last.1);
        // Of the points at one time, only the first and the last shape the path.
        if self.points.iter().nth_back(1).is_some_and(|earlier| earlier.0 == t) {
            self.points.pop_back();
        }
        self.points.push_back((t, before + Totals::new(degrees.x, degrees.y.min(0.0), degrees.y.max(0.0))));
        self.first_touch = self.first_touch.or((degrees.x != 0.0).then_some(t));
    }

    /// Before the first point and after the last, the mouse is at rest.
    pub fn at(&self, t: f64) -> Totals {
        let next = self.points.partition_point(|point| point.0 <= t);
        match (next.checked_sub(1).map(|index| self.points[index]), self.points.get(next).copied()) {
            (Some((start, from)), Some((end, to))) => from + (to - from) * ((t - start) / (end - start)),
            (one, other) => one.or(other).map_or(Totals::ZERO, |point| point.1),
        }
    }

    /// Frees what only times before `t` need.
    pub fn forget_before(&mut self, t: f64) {
        self.points.drain(..self.points.partition_point(|point| point.0 <= t).saturating_sub(1));
    }
}

/// A frame, with the turns that led to it: degrees right and up, summed since the first frame.
#[derive(Clone, Copy)]
pub struct Steered {
    pub frame: Frame,
    /// All of the view's turn.
    pub turned: DVec2,
    /// The part that the mouse asked for. A pitch limit, a zoom or a fixed camera makes it less than the mouse moved.
    by_player: DVec2,
}

/// Degrees right of -Z, and up from level.
fn bearing(frame: &Frame) -> DVec2 {
    let (right, forward) = (frame.rotation * DVec3::X, frame.rotation * DVec3::NEG_Z);
    DVec2::new(right.z.atan2(right.x), forward.y.clamp(-1.0, 1.0).asin()).map(f64::to_degrees)
}

impl Steered {
    pub fn after(previous: Option<&Self>, frame: &Frame, mouse: &MousePath) -> Self {
        let Some(previous) = previous else {
            return Self { frame: *frame, turned: DVec2::ZERO, by_player: DVec2::ZERO };
        };
        let moved = mouse.at(frame.t) - mouse.at(previous.frame.t);
        let (asked, mut turn) = (DVec2::new(moved.x, moved.y + moved.z), bearing(frame) - bearing(&previous.frame));
        // A flick can pass half a turn in one frame, so whole turns are counted from the middle of it.
        turn.x = asked.x / 2.0 + libm::remainder(turn.x - asked.x / 2.0, 360.0);
        let obeyed = turn.clamp(asked.min(DVec2::ZERO), asked.max(DVec2::ZERO));
        Self { frame: *frame, turned: previous.turned + turn, by_player: previous.by_player + obeyed }
    }

    /// The rotation by which the player turned the view from this frame to another, earlier or later.
    fn players_turn_to(&self, other: &Self) -> DQuat {
        let [right, up] = (other.by_player - self.by_player).to_array().map(f64::to_radians);
        DQuat::from_rotation_y(-right) * DQuat::from_axis_angle((self.frame.rotation * DVec3::X).normalize(), up)
    }

    /// This frame's view, turned on by the player alone until a later frame.
    pub fn rotation_by(&self, later: &Self) -> DQuat {
        self.players_turn_to(later) * self.frame.rotation
    }
}

/// The eye's second difference over three evenly spaced frames, less what the player's own turn accounts for.
///
/// That turn swings the eye round the hero. The eye may hold back from the swing, and the camera's pivot trails the
/// hero by a distance that frames do not show, so whatever those two could explain is left out.
pub fn unasked_swerve([oldest, middle, newest]: [&Steered; 3]) -> DVec3 {
    /// How far the pivot may be from the chest: a share of the eye's distance, and metres more.
    const PIVOT_REACH: (f64, f64) = (0.5, 0.5);
    let swerve = (newest.frame.eye - middle.frame.eye) - (middle.frame.eye - oldest.frame.eye);
    if oldest.by_player == middle.by_player && middle.by_player == newest.by_player {
        return swerve;
    }
    let (back, on) = (middle.players_turn_to(oldest), middle.players_turn_to(newest));
    let swing_of = |arm: DVec3| back * arm + on * arm - 2.0 * arm;
    let arm = middle.frame.eye - super::chest(&middle.frame);
    let swing = swing_of(arm);
    let rest = swerve - swing * (swerve.dot(swing) / swing.length_squared().max(1e-18)).clamp(0.0, 1.0);
    let swing_per_metre = DVec3::AXES.map(|axis| swing_of(axis).length()).into_iter().fold(0.0, f64::max);
    rest.clamp_length_max((rest.length() - swing_per_metre * (PIVOT_REACH.0 * arm.length() + PIVOT_REACH.1)).max(0.0))
}
