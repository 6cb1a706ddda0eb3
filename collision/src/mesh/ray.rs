//! A ray against one triangle.
//!
//! Space is sheared so that the ray runs along the last axis, and the test is then exact in two dimensions. A corner
//! lands on the same point for every triangle that has it, so no ray passes between them. A ray that misses an edge by
//! no more than the shear's rounding also hits, which closes the seams where a corner lies on another triangle's edge.

use dollygrip_core::internal::kernel::{divide, wide};
use dollygrip_core::math::{Dir, Point, Ratio, Vec3};
use dollygrip_core::query::{Answer, Layers, Surface};

use super::Mesh;
use super::descent::walk;
use super::layout::FINE;
use super::path::Path;
use super::search::First;
use super::triple::{Axis, Triple, area, differ, dot, edges, minus, negated, normal_of, settle, unit};

#[derive(Clone, Copy)]
pub struct Ray {
    pub axis: Axis,
    /// The other two axes' change for each step along `axis`, with 30 fraction bits.
    slopes: [i32; 2],
    /// How far it goes along `axis`.
    run: i32,
}

impl Ray {
    #[inline(always)]
    pub fn along(delta: Triple) -> Self {
        let axis = Axis::main(delta);
        let [x, y, run] = axis.rolled(&delta);
        Self { axis, slopes: [divide(x.into(), run.into(), 30), divide(y.into(), run.into(), 30)], run }
    }

    /// The fraction at which it meets a triangle, whose corners are rolled to its axis and within 2^29 of its start.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub fn meets(&self, &[[ax, ay, az], [bx, by, bz], [cx, cy, cz]]: &[Triple; 3], narrow: bool) -> Option<i32> {
        let sheared = |[a, b, c]: Triple, slope| {
            let [a, b, c] = [a - settle(wide(az, slope)), b - settle(wide(bz, slope)), c - settle(wide(cz, slope))];
            // One that is over a step to one side is neither met nor grazed.
            let aside = ((a - 2) | (b - 2) | (c - 2)) >= 0 || ((a + 1) & (b + 1) & (c + 1)) < 0;
            (!aside).then_some([a, b, c])
        };
        let [along_x, along_y] = self.slopes;
        let ([ax, bx, cx], [ay, by, cy]) = (sheared([ax, bx, cx], along_x)?, sheared([ay, by, cy], along_y)?);
        let [a, b, c] = [[ax, ay, az], [bx, by, bz], [cx, cy, cz]];
        let (u, v, w) = (area(b, c), area(c, a), area(a, b));
        // No edge's tolerance exceeds four times the triangle's span, so nearly every miss ends here.
        if narrow && differ([u, v, w], 5 << (16 + FINE)) {
            return None;
        }
        let depth = if !differ([u, v, w], 0) {
            within([a, b, c], [u, v, w])?
        } else {
            // Nor does any exceed four times the largest part, which is no more than its `bits`.
            let bits = |part: i32| part ^ (part << 1);
            let most = (bits(ax) | bits(ay) | bits(bx) | bits(by) | bits(cx) | bits(cy) | 1) as u32;
            if differ([u, v, w], i64::from(most) * 4) {
                return None;
            }
            self.grazes(&[a, b, c])?
        };
        let ahead = if self.run < 0 { -depth } else { depth };
        (self.run != 0 && (0..=self.run.abs()).contains(&ahead)).then(|| divide(depth.into(), self.run.into(), 30))
    }

    /// The first depth at which an edge passes within one step of the ray.
    #[cold]
    #[inline(never)]
    fn grazes(&self, corners @ &[a, b, c]: &[Triple; 3]) -> Option<i32> {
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
        let aheads = edges(corners).filter_map(|(from, to)| Some(beside(*from, *to)? * self.run.signum()));
        Some(aheads.filter(|ahead| *ahead >= 0).min()? * self.run.signum())
    }
}

/// The depth of the point that has these weights, all of one sign. `None` for a triangle seen edge on.
#[inline(always)]
fn within([[.., a], [.., b], [.., c]]: [Triple; 3], [u, v, w]: [i64; 3]) -> Option<i32> {
    let [u, v, w] = if (u | v | w) < 0 { [-u, -v, -w] } else { [u, v, w] };
    let total = u + v + w;
    let excess = 34u32.saturating_sub(total.leading_zeros());
    let weight = |area: i64| (area >> excess) as i32;
    let (u, v, w) = (weight(u), weight(v), weight(w));
    (total != 0).then(|| divide(dot([u, v, w], [a, b, c]), (u + v + w).into(), 0))
}

/// A triangle's unit normal, on either side.
#[inline(never)]
pub fn facing(corners: &[Triple; 3]) -> Triple {
    unit(normal_of(*corners)).unwrap_or_default()
}

/// The answer of a ray along `delta` that met a triangle with this normal, or its opposite.
#[inline(always)]
pub fn hit(delta: Triple, fraction: i32, normal: Triple, surface: Surface) -> Answer {
    let normal = Dir::from_bits(if dot(normal, delta) > 0 { negated(normal) } else { normal });
    Answer::Hit { fraction: Ratio::from_bits(fraction), normal, surface }
}

#[inline(never)]
pub fn cast<const TREE: bool>(mesh: &Mesh, from: &Point, delta: &Vec3, layers: Layers) -> Answer {
    let Some(path) = &Path::new(mesh, from, delta, 0) else { return Answer::Clear };
    first::<TREE>(mesh, path, layers, &mut 0)
}

/// What a ray hits first, with where that triangle is stored in `place`. Returned as a pair, the answer is copied
/// just after it is written, which stalls the CPU.
#[inline(always)]
pub fn first<const TREE: bool>(mesh: &Mesh, path: &Path, layers: Layers, place: &mut u32) -> Answer {
    // The shear is worked out when the first triangle comes near.
    let (mut first, mut shear) = (First::new(mesh, layers), None);
    walk::<TREE>(
        mesh,
        path,
        #[cfg_attr(target_pointer_width = "64", inline(always))]
        |leaf| {
            let (ray, before) = (*shear.get_or_insert_with(|| Ray::along(path.delta)), first.when);
            path.start.view(
                leaf,
                mesh.tree,
                ray.axis,
                #[cfg_attr(target_pointer_width = "64", inline(always))]
                |facet| {
                    if let Some(when) = ray.meets(&facet.corners, facet.narrow)
                        && first.wants(facet)
                    {
                        first.take(when, facet);
                    }
                },
            );
            (first.when < before).then_some(first.when)
        },
    );
    let (Some(surface), Some(ray)) = (first.surface(), shear) else { return Answer::Clear };
    *place = first.facet.place;
    hit(path.delta, first.when, ray.axis.unrolled(facing(&first.facet.corners)), surface)
}
