//! Fills triangles.

use glam::DVec3;

/// Visits each pixel whose centre is in the triangle, by its index and with the corners' `z` interpolated to it.
/// Triangles that share an edge leave no gap.
pub fn fill([width, height]: [usize; 2], mut corners: [DVec3; 3], mut visit: impl FnMut(usize, f64)) {
    corners.sort_by(|a, b| a.y.total_cmp(&b.y));
    let [top, middle, bottom] = corners;
    let first = |edge: f64, limit: usize| ((edge - 0.5).ceil() as usize).min(limit);
    for row in first(top.y, height)..first(bottom.y, height) {
        let y = row as f64 + 0.5;
        let along = |from: DVec3, to: DVec3| from + (to - from) * ((y - from.y) / (to.y - from.y));
        let (a, b) = (along(top, bottom), if y < middle.y { along(top, middle) } else { along(middle, bottom) });
        let (left, right) = if a.x < b.x { (a, b) } else { (b, a) };
        let slope = (right.z - left.z) / (right.x - left.x);
        for column in first(left.x, width)..first(right.x, width) {
            visit(row * width + column, left.z + slope * (column as f64 + 0.5 - left.x));
        }
    }
}
