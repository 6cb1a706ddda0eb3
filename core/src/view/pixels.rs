//! Snapping an orthographic view to whole pixels.

use super::View;
use crate::math::{Coord, Dir, Point};

impl View {
    /// With the eye slid by at most half a pixel each way, so that the world's origin is a whole number of pixels from
    /// the middle of a screen that is `rows` high. Pixel art then scrolls without shimmering.
    ///
    /// Call it on the view that is drawn. A perspective view is returned as it is.
    #[must_use]
    pub fn snapped_to_pixels(mut self, rows: u32) -> Self {
        let height = Coord::from(self.lens.orthographic_height().unwrap_or_default());
        let Some(pixel) = height.to_bits().checked_div(rows.into()).filter(|pixel| *pixel > 0) else { return self };
        let axes = self.rotation.axes();
        for Dir { x, y, z } in [axes.right, axes.up] {
            let along = self.eye.x * x + self.eye.y * y + self.eye.z * z;
            let past = along.to_bits().checked_rem_euclid(pixel).unwrap_or_default();
            let way = Coord::from_bits(if past > pixel / 2 { pixel - past } else { -past });
            self.eye = self.eye.shifted(Point::new(way * x, way * y, way * z));
        }
        self
    }
}
