//! Draws lines that are given in clip space.

use dollygrip_core::math::{Real, Vec3};
use dollygrip_core::view::Matrix;

use crate::console::{HEIGHT, Ink, SHADES, Screen, WIDTH};

/// An end of a line.
#[derive(Clone, Copy, Default)]
pub struct Vertex {
    /// The x, y, z and w.
    clip: [i32; 4],
    /// A bit for each plane of the frustum that it is outside.
    outside: u32,
}

impl Vertex {
    /// `position` must be within 200 m of the eye, so that `pixel` does not overflow.
    pub fn new(to_clip: &Matrix, position: Vec3) -> Self {
        Self::at(to_clip.transform(position).map(Real::to_bits))
    }

    fn at(clip: [i32; 4]) -> Self {
        Self { clip, outside: margins(clip).iter().rfold(0, |bits, &margin| bits << 1 | u32::from(margin < 0)) }
    }

    /// Where the line to `other` meets a plane that lies between them.
    fn cut(self, other: Self, plane: usize) -> Self {
        let [here, there] = [self, other].map(|end| Real::from_bits(margins(end.clip)[plane]));
        let share = here.share_of(here - there);
        let part = |i| Real::from_bits(self.clip[i]).lerp(Real::from_bits(other.clip[i]), share).to_bits();
        let cut = Self::at(core::array::from_fn(part));
        // Rounding must not put it back outside this plane or an earlier one.
        Self { outside: cut.outside & !1 << plane, ..cut }
    }

    fn pixel(self) -> [i32; 2] {
        let [x, y, _, w] = self.clip;
        let scaled = |from_edge: i32, size: i32| (from_edge.max(0) as u32 * (size / 2) as u32 / w.max(1) as u32) as i32;
        [scaled(w + x, WIDTH), scaled(w - y, HEIGHT)]
    }
}

/// How far inside the near plane and the four sides a point is.
fn margins([x, y, z, w]: [i32; 4]) -> [i32; 5] {
    [w + z, w + x, w - x, w + y, w - y]
}

/// Draws the part that is in view, a shade dimmer for each metre of depth.
pub fn draw(screen: &mut Screen, [mut from, mut to]: [Vertex; 2], ink: Ink) {
    while from.outside | to.outside != 0 {
        if from.outside & to.outside != 0 {
            return;
        }
        let plane = (from.outside | to.outside).trailing_zeros();
        if from.outside >> plane & 1 == 0 {
            (from, to) = (to, from);
        }
        from = from.cut(to, plane as usize);
    }
    let metres = Real::from_bits(from.clip[3].midpoint(to.clip[3])).floor() as u16;
    screen.line(from.pixel(), to.pixel(), ink as u16 * SHADES + metres.min(SHADES - 1));
}
