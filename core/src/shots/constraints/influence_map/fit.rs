//! Interpolating scattered samples by moving least squares.
//!
//! A weighted mean alone is drawn toward the nearest sample, so it dwells at each and hurries between them. A weighted
//! fit of a plane gives back exactly whatever changes evenly over the ground.

use crate::math::{Ratio, Real, Vec3};
use crate::ratio;

/// Added to the samples' spread in every direction, as a share of the whole, so that a row of them has a fit too.
const RIDGE: Ratio = ratio!(0.005);
/// The fit is followed no further than this from the samples' centre, in units of their spread.
const FURTHEST: i32 = 4;

/// A value that is known at one place.
pub(super) struct Sample {
    /// From the place for which a value is wanted.
    pub offset: Vec3,
    pub weight: Real,
    pub value: Vec3,
}

/// The value at an offset of zero, within the bounds of the samples' own. No sample is further off than `reach`.
pub(super) fn interpolate(samples: impl Iterator<Item = Sample> + Clone, reach: Real) -> Vec3 {
    // Up to a quarter each way, so that the squares of differences add up within range.
    let place = |sample: &Sample| [sample.offset.x, sample.offset.z].map(|part| part.share_of(reach).half().half());

    let (mut total, mut mean, [mut centre_x, mut centre_z]) = (Real::ZERO, Vec3::ZERO, [Ratio::ZERO; 2]);
    let (mut least, mut most) = (Vec3::ZERO.map(|_| Real::MAX), Vec3::ZERO.map(|_| -Real::MAX));
    for sample in samples.clone() {
        total += sample.weight;
        let (share, [x, z]) = (sample.weight.share_of(total), place(&sample));
        (mean, centre_x, centre_z) = (mean.lerp(sample.value, share), centre_x.lerp(x, share), centre_z.lerp(z, share));
        (least, most) = (each(least, sample.value, Real::min), each(most, sample.value, Real::max));
    }
    let centred = samples.map(|sample| {
        let [x, z] = place(&sample);
        (sample.weight.share_of(total), [x - centre_x, z - centre_z], sample.value - mean)
    });
    let [xx, xz, zz] = centred.clone().fold([Ratio::ZERO; 3], |[xx, xz, zz], (share, [x, z], _)| {
        [xx + share * x * x, xz + share * x * z, zz + share * z * z]
    });
    if xx + zz == Ratio::ZERO {
        return mean;
    }

    // The inverse of the covariance, times the way from the centre, both in units of the spread.
    let spread = (xx + zz).sqrt();
    let [xx, xz, zz] = [xx.share_of(xx + zz) + RIDGE, xz.share_of(xx + zz), zz.share_of(xx + zz) + RIDGE];
    let [way_x, way_z] = [centre_x, centre_z]
        .map(|part| (-part * Ratio::of(1, FURTHEST)).share_of(spread).limited(Ratio::ONE).to_real() * FURTHEST);
    let determinant = (xx * zz - xz * xz).max(RIDGE);
    let [slope_x, slope_z] = [(way_x * zz - way_z * xz) / determinant, (way_z * xx - way_x * xz) / determinant];
    let fitted = centred.fold(mean, |sum, (share, [x, z], value)| {
        sum + value * (slope_x * (share * x).share_of(spread) + slope_z * (share * z).share_of(spread))
    });
    each(each(fitted, least, Real::max), most, Real::min)
}

fn each(a: Vec3, b: Vec3, choose: fn(Real, Real) -> Real) -> Vec3 {
    Vec3::new(choose(a.x, b.x), choose(a.y, b.y), choose(a.z, b.z))
}
