//! A view's matrices, against glTF's formulas in f64.

use dollygrip_core::math::{Point, Quat, Real, Turn, Vec3};
use dollygrip_core::{View, degrees, real};
use std::array::from_fn;
use std::f64::consts::PI;

use crate::draw::{Draw, cases};
use crate::floats::{Bound, Float, PLACE, Triple, cross, distance, length};

const CASES: u32 = 5_000;

fn any_view(draw: &mut Draw, reach: f64) -> View {
    let mut view = View::default();
    (view.eye, view.rotation) = (Point::near(from_fn(|_| draw.uniform(-reach, reach))), draw.quat());
    view.lens.fov_y = Turn::near(draw.log_uniform(1.0, 170.0) / 360.0);
    (view.lens.near, view.aspect) = (Real::near(draw.log_uniform(0.01, 10.0)), Real::near(draw.log_uniform(0.1, 10.0)));
    view
}

/// `v + 2 q × (q × v + w v)`.
fn turned(rotation: Quat, v: Triple) -> Triple {
    let (q, w) = ([rotation.x, rotation.y, rotation.z].map(Float::float), rotation.w.float());
    let inner = from_fn(|i| cross(q, v)[i] + w * v[i]);
    from_fn(|i| v[i] + 2.0 * cross(q, inner)[i])
}

/// The point of the world that lies at `local` in the eye's space.
fn in_world(view: &View, local: Triple) -> Vec3 {
    Vec3::near(from_fn(|i| view.eye.float()[i] + turned(view.rotation, local)[i]))
}

#[test]
fn view_matrix_errs_by_distance_from_the_eye_and_not_from_the_origin() {
    let mut bound = Bound::new("view matrix, share of the bound", 1.0);
    cases(CASES, |draw| {
        let (view, reach) = (any_view(draw, 15_000.0), draw.log_uniform(0.01, 1000.0));
        let local = from_fn(|_| draw.uniform(-reach, reach));
        let [x, y, z, w] = view.view_matrix().transform(in_world(&view, local));
        assert_eq!(w, Real::ONE);
        bound.check(distance([x, y, z].map(Float::float), local) / (PLACE * (3.0 + 1.5 * length(local))), &view);
    });
}

#[test]
fn projection_matrix_matches_gltf_with_a_far_plane_and_without() {
    let mut bound = Bound::new("projection matrix, share of the bound", 1.0);
    cases(CASES, |draw| {
        let view = any_view(draw, 1.0);
        let (slope, near) = ((view.lens.fov_y.float() * PI).tan(), view.lens.near.float());
        let far = Real::near(draw.log_uniform(near * 1.1, 32_767.0));
        let finite = [(far.float() + near) / (near - far.float()), 2.0 * far.float() * near / (near - far.float())];
        let endless = [-1.0, -2.0 * near];
        for (far, [depth, offset]) in [(far, finite), (Real::ZERO, endless), (view.lens.near, endless)] {
            let mut exact = [0.0; 16];
            (exact[0], exact[5]) = (1.0 / (slope * view.aspect.float()), 1.0 / slope);
            (exact[10], exact[11], exact[14]) = (depth, -1.0, offset);
            for (bits, exact) in view.projection_matrix(far).to_bits().into_iter().zip(exact) {
                bound.check((f64::from(bits) * PLACE - exact) / (1.5 * PLACE + 3e-6 * exact.abs()), (&view, far));
            }
        }
    });
}

#[test]
fn their_product_takes_the_corners_of_the_frustum_to_those_of_the_cube() {
    let mut bound = Bound::new("clip space", 0.005);
    cases(CASES, |draw| {
        let mut view = any_view(draw, 20.0);
        (view.lens.fov_y, view.lens.near, view.aspect) = (degrees!(60), real!(0.25), real!(1.5));
        let to_clip = view.projection_matrix(real!(100)) * view.view_matrix();
        for corner in 0..8 {
            let [x, y, z] = from_fn(|axis| f64::from(corner >> axis & 1) * 2.0 - 1.0);
            let depth = if z < 0.0 { 0.25 } else { 100.0 };
            let height = depth * 30f64.to_radians().tan();
            let clip = to_clip.transform(in_world(&view, [x * height * 1.5, y * height, -depth])).map(Float::float);
            bound.check(distance(from_fn(|i| clip[i] / clip[3]), [x, y, z]), &view);
        }
    });
}

#[test]
fn an_eye_beyond_32_km_saturates() {
    let mut view = View::default();
    view.eye = Point::near([1e9, -1e9, 0.0]);
    assert_eq!(view.view_matrix().columns[3], [-Real::MAX, Real::MAX, Real::ZERO, Real::ONE]);
}
