//! Round shapes.

use glam::DVec3;

use dollygrip_host_lib::files::level::{Triangle, has_area};
use dollygrip_host_lib::yaw::turned;

/// The surface that a line of radii and heights sweeps round the vertical.
pub fn lathe(profile: &[(f64, f64)], sides: u8) -> Vec<Triangle> {
    let at = |(radius, y), side: u8| turned(DVec3::new(radius, y, 0.0), 360.0 * f64::from(side) / f64::from(sides));
    let quads = profile.windows(2).flat_map(|pair| {
        (0..sides).map(move |side| [at(pair[0], side), at(pair[0], side + 1), at(pair[1], side + 1), at(pair[1], side)])
    });
    quads.flat_map(|[a, b, c, d]| [[a, b, c], [a, c, d]]).filter(has_area).collect()
}
