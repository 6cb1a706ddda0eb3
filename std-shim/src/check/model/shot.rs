//! A camera as blendable parameters: its target, that target's place in the view, its orientation and its lens.

use dollygrip_core::shots::Shot;

use crate::check::numbers::{degrees, metres, place, wrapped};

/// Within this many degrees of half a turn, rounding decides which way round a blend goes.
const TOSS_UP: f64 = 0.5;
/// A weight this near an end of a blend may be rounded to that end.
const SWITCH: f64 = 1e-6;

/// The way round that a blend has chosen: the shortest at first, and from then on the nearest to that.
#[derive(Clone, Copy, Debug, Default)]
pub struct Arc {
    pub span: f64,
    /// Whether the model cannot tell which way the director went.
    pub is_unknown: bool,
}

impl Arc {
    fn follow(&mut self, from: f64, to: f64) -> f64 {
        let change = wrapped(to - from - self.span);
        self.is_unknown |= change.abs() > 180.0 - TOSS_UP;
        self.span += change;
        self.span
    }
}

/// In metres and degrees.
#[derive(Clone, Copy, Debug, Default)]
pub struct ModelShot {
    pub target: [f64; 3],
    pub screen: [f64; 2],
    pub distance: f64,
    pub yaw: f64,
    pub pitch: f64,
    pub roll: f64,
    pub fov: f64,
    /// The whole height of an orthographic frame, or 0.
    pub flat_height: f64,
    /// Whether it is of orthographic lenses that differ in their field of view, which then means nothing in itself.
    pub is_lens_unknown: bool,
    /// Whether its yaw, or its roll, comes of a toss-up.
    pub is_yaw_unknown: bool,
    pub is_roll_unknown: bool,
}

impl ModelShot {
    pub fn of(shot: &Shot) -> Self {
        Self {
            target: place(shot.target),
            screen: shot.screen.map(degrees),
            distance: metres(shot.distance),
            yaw: degrees(shot.yaw.signed()),
            pitch: degrees(shot.pitch),
            roll: degrees(shot.roll),
            fov: degrees(shot.lens.fov_y),
            flat_height: shot.lens.orthographic_height().map_or(0.0, metres),
            ..Self::default()
        }
    }

    /// Each parameter is interpolated by itself, so the eye goes round the target.
    pub fn blended(&self, to: &Self, weight: f64, arc: &mut Arc) -> Self {
        let span = arc.follow(self.yaw, to.yaw);
        arc.is_unknown |= self.is_yaw_unknown || to.is_yaw_unknown;
        let flat_ends = [self, to].iter().filter(|shot| shot.flat_height > 0.0).count();
        // The projection switches at an end of the blend, where rounding decides the tick.
        let is_switching = flat_ends == 1 && weight.min(1.0 - weight).abs() < SWITCH;
        if weight >= 1.0 {
            return Self { is_lens_unknown: to.is_lens_unknown || is_switching, ..*to };
        }
        if weight <= 0.0 {
            return Self {
                is_yaw_unknown: arc.is_unknown,
                is_lens_unknown: self.is_lens_unknown || is_switching,
                ..*self
            };
        }
        let lerp = |from: f64, to: f64| from + (to - from) * weight;
        // The lens blends by the frame's height at the target, which counts as at least 1 m off.
        let slant = |shot: &Self| {
            if flat_ends > 0 { shot.screen.iter().map(|it| it.to_radians().cos()).product() } else { 1.0 }
        };
        let depth = |shot: &Self| (shot.distance * slant(shot)).max(1.0);
        let height = |shot: &Self| match shot.flat_height {
            0.0 => depth(shot) * (shot.fov / 2.0).to_radians().tan(),
            whole => whole / 2.0,
        };
        let fov = || {
            (2.0 * lerp(height(self), height(to)).atan2(lerp(depth(self), depth(to))).to_degrees()).clamp(1.0, 170.0)
        };
        let roll = wrapped(to.roll - self.roll);
        Self {
            target: [0, 1, 2].map(|axis| lerp(self.target[axis], to.target[axis])),
            screen: [0, 1].map(|axis| lerp(self.screen[axis], to.screen[axis])),
            distance: lerp(self.distance, to.distance),
            yaw: self.yaw + span * weight,
            pitch: lerp(self.pitch, to.pitch),
            roll: self.roll + roll * weight,
            fov: if self.fov == to.fov && flat_ends != 1 { to.fov } else { fov() },
            flat_height: if flat_ends == 2 { lerp(self.flat_height, to.flat_height) } else { 0.0 },
            is_lens_unknown: self.is_lens_unknown
                || to.is_lens_unknown
                || is_switching
                || flat_ends == 2 && self.fov != to.fov,
            is_yaw_unknown: arc.is_unknown,
            is_roll_unknown: self.is_roll_unknown || to.is_roll_unknown || roll.abs() > 180.0 - TOSS_UP,
        }
    }
}
