//! A view's matrices, for a renderer with no floats.

use core::array::from_fn;
use core::ops::Mul;

use super::View;
use crate::math::kernel::{divide, rounded, wide};
use crate::math::{Coord, Dir, Real, Vec3};

/// A 4 × 4 matrix that multiplies column vectors, as in glTF and OpenGL. Entries and products saturate at ±32,768.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Matrix {
    /// What it makes of X, Y, Z and the origin.
    pub columns: [[Real; 4]; 4],
}

impl Matrix {
    /// The x, y, z and w that it makes of the point at `position`.
    pub fn transform(&self, position: Vec3) -> [Real; 4] {
        self.times(&[position.x, position.y, position.z, Real::ONE])
    }

    /// Column by column, with 16 fraction bits, as `glLoadMatrixx` takes it.
    pub fn to_bits(&self) -> [i32; 16] {
        let mut bits = [0; 16];
        bits.iter_mut().zip(self.columns.as_flattened()).for_each(|(bits, entry)| *bits = entry.to_bits());
        bits
    }

    /// Each part is rounded once.
    fn times(&self, vector: &[Real; 4]) -> [Real; 4] {
        let mut sums = [0i64; 4];
        for (column, part) in self.columns.iter().zip(vector) {
            for (sum, entry) in sums.iter_mut().zip(column) {
                *sum = sum.saturating_add(wide(entry.to_bits(), part.to_bits()));
            }
        }
        sums.map(|sum| Real::from_bits(rounded(sum, 16)))
    }
}

/// The second matrix, then the first.
impl Mul for Matrix {
    type Output = Self;
    fn mul(self, first: Self) -> Self {
        Self { columns: first.columns.map(|column| self.times(&column)) }
    }
}

impl View {
    /// From the world to the eye's space: +X right, +Y up, looking down -Z. The eye must be within 32 km of the origin.
    pub fn view_matrix(&self) -> Matrix {
        let axes = self.rotation.axes();
        let row = |axis: Dir| {
            let [x, y, z] = [axis.x, axis.y, axis.z].map(|part| part.to_real());
            // From the rounded entries, so that their error grows with distance from the eye and not from the origin.
            let along = self.eye.x.times(x) + self.eye.y.times(y) + self.eye.z.times(z);
            [x, y, z, -Coord::from_bits(along.to_bits()).to_real()]
        };
        let ([right, up, back], last) = ([axes.right, axes.up, axes.back].map(row), [0, 0, 0, 1].map(Real::from_int));
        let column = |index: usize| [right, up, back, last].map(|row| row.get(index).copied().unwrap_or_default());
        Matrix { columns: from_fn(column) }
    }

    /// From the eye's space to clip space. Over w, which is the depth, x and y run from -1 to 1 across the frame, and z
    /// from -1 at the near plane to 1 at `far`. If `far` is not beyond the near plane, there is no far plane.
    ///
    /// With an orthographic lens w is 1, and there must be a far plane: for want of one, it is 256 m beyond the near plane.
    pub fn projection_matrix(&self, far: Real) -> Matrix {
        const O: Real = Real::ZERO;
        if let Some(height) = self.lens.orthographic_height() {
            let (two, near) = (Real::ONE * 2, self.lens.near);
            let (x, y) = (two / (height * self.aspect), two / height);
            let depth = two / if far > near { far - near } else { crate::real!(256) };
            let offset = -Real::ONE - near * depth;
            return Matrix { columns: [[x, O, O, O], [O, y, O, O], [O, O, -depth, O], [O, O, offset, Real::ONE]] };
        }
        let (sin, cos) = self.lens.fov_y.half().sin_cos();
        // Not from `Lens::slope`, which keeps only nine bits of a narrow lens.
        let scale = |aspect: Real| {
            Real::from_bits(divide(i64::from(cos.to_bits()) << 16, wide(sin.to_bits(), aspect.to_bits()), 16))
        };
        let near = self.lens.near;
        // In this form no sum overflows: (far + near) / (far - near) is 1 + 2 near / (far - near).
        let (depth, offset) = if far > near {
            (Real::ONE + near * 2 / (far - near), far.times(near * 2) / (far - near))
        } else {
            (Real::ONE, near * 2)
        };
        let (x, y) = (scale(self.aspect), scale(Real::ONE));
        Matrix { columns: [[x, O, O, O], [O, y, O, O], [O, O, -depth, -Real::ONE], [O, O, -offset, O]] }
    }
}
