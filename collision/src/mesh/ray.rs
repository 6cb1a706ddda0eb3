//! A ray against one triangle.
//!
//! Space is sheared so that the ray runs along the last axis, and the test is then exact in two dimensions. A corner
//! lands on the same point for every triangle that has it, so no ray passes between them. A ray that misses an edge by
//! no more than the shear's rounding also hits, which closes the seams where a corner lies on another triangle's edge.

use dollygrip_core::internal::kernel::{divide, wide};
use dollygrip_core::math::{Dir, Ratio};
use dollygrip_core::query::{Answer, Surface};

use super::lanes::VECTORS;
use super::path::Path;
use super::search::{First, Probe};
use super::triple::{Triple, area, dot, main_axis, minus, normal_of, rolled, settle};

#[derive(Clone, Copy)]
pub struct Ray {
    axis: u32,
    /// The other two axes' change for each step along `axis`, with 30 fraction bits.
    slopes: [i32; 2],
    /// How far it goes along `axis`.
    run: i32,
}

impl Ray {
    #[inline(always)]
    pub fn along(delta: Triple) -> Self {
        let axis = main_axis(delta);
        let [x, y, run] = rolled(delta, axis);
        Self { axis, slopes: [divide(x.into(), run.into(), 30), divide(y.into(), run.into(), 30)], run }
    }

    /// The fraction at which it meets a triangle, whose corners are within 2^29 of its start.
    #[inline(always)]
    pub fn meets(&self, [a, b, c]: [Triple; 3]) -> Option<i32> {
        let sheared = |corner| {
            let ([x, y, z], [along_x, along_y]) = (rolled(corner, self.axis), self.slopes);
            [x - settle(wide(z, along_x)), y - settle(wide(z, along_y)), z]
        };
        let [a, b, c] = [sheared(a), sheared(b), sheared(c)];
        let (u, v, w) = (area(b, c), area(c, a), area(a, b));
        let (least, most) = (u.min(v).min(w), u.max(v).max(w));
        let depth = if least >= 0 || most <= 0 {
            within([a, b, c], [u, v, w])?
        } else {
            // No edge's tolerance exceeds this, so nearly every miss ends here.
            let size = |[x, y, _]: Triple| x.unsigned_abs() | y.unsigned_abs();
            let tolerance = i64::from(size(a) | size(b) | size(c)) * 4;
            if least < -tolerance && most > tolerance {
                return None;
            }
            self.grazes([a, b, c])?
        };
        let ahead = if self.run < 0 { -depth } else { depth };
        (self.run != 0 && (0..=self.run.abs()).contains(&ahead)).then(|| divide(depth.into(), self.run.into(), 30))
    }

    /// The first depth at which an edge passes within one step of the ray.
    #[cold]
    fn grazes(&self, [a, b, c]: [Triple; 3]) -> Option<i32> {
        if area(minus(b, a), minus(c, a)) == 0 {
            return None;
        }
        let beside = |from: Triple, to: Triple| {
            let ([ax, ay, az], [bx, by, _], [x, y, z]) = (from, to, minus(to, from));
            let boxed = ax.min(bx) <= 1 && ax.max(bx) >= -1 && ay.min(by) <= 1 && ay.max(by) >= -1;
            (boxed && area(from, to).abs() <= i64::from(x.abs()) + i64::from(y.abs())).then(|| {
                let (start, span) = if x.abs() > y.abs() { (ax, x) } else { (ay, y) };
                az + settle(wide(z, divide((-start).into(), span.into(), 30).clamp(0, 1 << 30)))
            })
        };
        let depths = [beside(a, b), beside(b, c), beside(c, a)].into_iter().flatten();
        depths
            .map(|depth| depth * self.run.signum())
            .filter(|ahead| *ahead >= 0)
            .min()
            .map(|ahead| ahead * self.run.signum())
    }
}

/// The depth of the point that has these weights, all of one sign. `None` for a triangle seen edge on.
#[inline(always)]
fn within([[.., a], [.., b], [.., c]]: [Triple; 3], [u, v, w]: [i64; 3]) -> Option<i32> {
    let total = (u + v + w).unsigned_abs();
    let excess = 34u32.saturating_sub(total.leading_zeros());
    let weight = |area: i64| (area.unsigned_abs() >> excess) as i32;
    let (u, v, w) = (weight(u), weight(v), weight(w));
    (total != 0).then(|| divide(dot([u, v, w], [a, b, c]), (u + v + w).into(), 0))
}

/// The answer of a ray along `delta` that met a triangle with this normal, or its opposite.
#[inline]
pub fn hit(delta: Triple, fraction: i32, normal: Dir, surface: Surface) -> Answer {
    let normal = if dot(normal.to_bits(), delta) > 0 { -normal } else { normal };
    Answer::Hit { fraction: Ratio::from_bits(fraction), normal, surface }
}

/// The shear is worked out when the first triangle comes near.
impl Probe for Option<Ray> {
    type Touch = ();
    /// A large CPU loses more to the box test's unpredictable branch than to the products that it saves.
    const QUICK: bool = VECTORS;

    #[inline(always)]
    fn touch(&mut self, path: &Path, corners: &[Triple; 3]) -> Option<(i32, ())> {
        Some((self.get_or_insert_with(|| Ray::along(path.delta)).meets(*corners)?, ()))
    }

    #[inline(always)]
    fn answer(&mut self, path: &Path, first: &First<()>, surface: Surface) -> Answer {
        hit(path.delta, first.when, Dir::toward(normal_of(first.facet.corners)).unwrap_or_default(), surface)
    }
}
