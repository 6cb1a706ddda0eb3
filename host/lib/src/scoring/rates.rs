//! Rates of the eye and the view. They are taken over 1/30 s, so that they do not depend on the frame rate.

use glam::DVec3;

pub const WINDOW_S: f64 = 1.0 / 30.0;

/// How many frames of `dt` make a window.
pub fn window(dt: f64) -> u16 {
    ((WINDOW_S / dt).round_ties_even() as u16).max(1)
}

/// In m/s², of an eye at three moments that are `span` apart.
pub fn acceleration([oldest, middle, newest]: [DVec3; 3], span: f64) -> f64 {
    ((newest - middle) - (middle - oldest)).length() / (span * span)
}

/// In degrees a second, of a view's axis at two moments that are `span` apart.
pub fn turn_rate([from, to]: [DVec3; 2], span: f64) -> f64 {
    from.cross(to).length().atan2(from.dot(to)).to_degrees() / span
}
