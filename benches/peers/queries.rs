//! The rows `ray`, `fan` and `sweep`: booms from the hero's head, along the walk, beside parry3d.

use std::array;
use std::hint::black_box;

use dollygrip::collision::Mesh;
use dollygrip_core::math::{Point, Vec3};
use dollygrip_core::query::{Answer, Layers, World};
use dollygrip_core::real;
use glam::DVec3;
use parry3d::math::{Pose, Vector};
use parry3d::query::{Ray, RayCast, ShapeCastOptions, cast_shapes};
use parry3d::shape::{Ball, TriMesh};

use crate::contest::Contest;
use crate::course::Course;

const BOOMS: usize = 1024;
const FAN: usize = 32;

/// One moment's queries, in one library's numbers.
struct Boom<P, V> {
    head: P,
    way: V,
    fan: [V; FAN],
}

impl Boom<DVec3, DVec3> {
    /// Four metres long and 15° up, circling the hero. The fan spans 70° by 36° about it.
    fn new(seconds: f64, feet: DVec3) -> Self {
        let way = |across: f64, up: f64| {
            let (yaw, pitch) = ((40.0 * seconds + across).to_radians(), (15.0 + up).to_radians());
            DVec3::new(yaw.sin() * pitch.cos(), pitch.sin(), yaw.cos() * pitch.cos()) * 4.0
        };
        let fan = array::from_fn(|ray| way((ray % 8) as f64 * 10.0 - 35.0, (ray / 8) as f64 * 12.0 - 18.0));
        Self { head: feet + DVec3::Y * 1.5, way: way(0.0, 0.0), fan }
    }

    fn fixed(&self) -> Boom<Point, Vec3> {
        let offset = |way: DVec3| Vec3::from_bits((way * 65_536.0).round().as_ivec3().to_array());
        let head = Point::from_bits((self.head * 2f64.powi(32)).as_i64vec3().to_array());
        Boom { head, way: offset(self.way), fan: self.fan.map(offset) }
    }

    fn float(&self) -> Boom<Vector, Vector> {
        let vector = |way: DVec3| Vector::from(way.as_vec3().to_array());
        Boom { head: vector(self.head), way: vector(self.way), fan: self.fan.map(vector) }
    }
}

/// Work that asks one thing of every boom.
fn over<B, A>(booms: &[B], ask: impl Fn(&B) -> A) -> impl FnMut() {
    move || booms.iter().for_each(|boom| drop(black_box(ask(black_box(boom)))))
}

pub fn rows(contest: &mut Contest, course: &Course, mesh: Mesh, trimesh: &TriMesh) {
    let moments = course.rows.iter().step_by(course.rows.len().div_ceil(BOOMS));
    let booms = moments.map(|row| Boom::new(row.t, row.feet));
    let (ours, theirs): (Vec<_>, Vec<_>) = booms.map(|boom| (boom.fixed(), boom.float())).unzip();
    let count = ours.len();

    // parry is spared the normal here, which the mesh always works out.
    let ray = |head, way| mesh.ray(head, way, Layers::ALL);
    let peer_ray = |head, way| trimesh.cast_local_ray(&Ray::new(head, way), 1.0, true);
    let (work, peer) =
        (over(&ours, |boom| ray(boom.head, boom.way)), over(&theirs, |boom| peer_ray(boom.head, boom.way)));
    contest.row("ray", count, work, "parry3d", peer);

    let fan = |boom: &Boom<Point, Vec3>| {
        let mut answers = [Answer::Clear; FAN];
        mesh.fan(boom.head, &boom.fan, Layers::ALL, &mut answers);
        answers
    };
    contest.row(
        "fan",
        count,
        over(&ours, fan),
        "parry3d",
        over(&theirs, |boom| boom.fan.map(|way| peer_ray(boom.head, way))),
    );
    let singly = over(&ours, |boom| boom.fan.map(|way| ray(boom.head, way)));
    contest.row("fan_over_single_rays", count, over(&ours, fan), "single_rays", singly);

    let options = ShapeCastOptions { stop_at_penetration: false, ..ShapeCastOptions::with_max_time_of_impact(1.0) };
    let peer = over(&theirs, |boom| {
        let start = Pose::from_translation(boom.head);
        cast_shapes(&Pose::IDENTITY, Vector::ZERO, trimesh, &start, boom.way, &Ball::new(0.2), options)
    });
    contest.row(
        "sweep",
        count,
        over(&ours, |boom| mesh.sweep(boom.head, boom.way, real!(0.2), Layers::ALL)),
        "parry3d",
        peer,
    );
}
