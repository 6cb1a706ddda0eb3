//! The rows `follow` and `default_rig`: whole ticks along the walk, beside float cameras.

use std::hint::black_box;

use dolly::prelude::{Arm, CameraRig, LookAt, Position, Smooth, YawPitch};
use dollygrip::collision::Mesh;
use dollygrip::{OpenSpace, Rig};
use glam::{Quat, Vec2, Vec3};
use parry3d::math::{Pose, Vector};
use parry3d::query::{Ray, RayCast, ShapeCastOptions, cast_shapes};
use parry3d::shape::{Ball, TriMesh};

use crate::contest::Contest;
use crate::course::{Course, DT, FOLLOW, play};

const BOOM: f32 = 4.0;
/// The six rays round the swept boom, as degrees of yaw and pitch.
const FEELERS: [(f32, f32); 6] = [(16.0, 0.0), (-16.0, 0.0), (32.0, 0.0), (-32.0, 0.0), (0.0, 20.0), (0.0, -20.0)];

/// One tick's input to a float camera.
struct Step {
    pivot: Vec3,
    stick: Vec2,
}

/// What a float camera needs besides its smoothing: the stick, and a drift behind the run.
struct Steering {
    yaw: f32,
    pitch: f32,
    pivot: Vec3,
}

impl Steering {
    fn new(first: &Step) -> Self {
        Self { yaw: 0.0, pitch: -15f32.to_radians(), pivot: first.pivot }
    }

    fn update(&mut self, step: &Step) {
        let stick = step.stick.signum() * (step.stick.abs() - 0.15).max(Vec2::ZERO) * (DT / 0.85);
        let (sin, cos) = self.yaw.sin_cos();
        let towed = if stick == Vec2::ZERO { (step.pivot - self.pivot).dot(Vec3::new(cos, 0.0, -sin)) } else { 0.0 };
        self.yaw -= stick.x * 180f32.to_radians() + towed / BOOM;
        (self.pitch, self.pivot) = ((self.pitch + stick.y * 90f32.to_radians()).clamp(-1.2, 0.6), step.pivot);
    }

    /// The whole boom, turned by so many degrees.
    fn boom(&self, (left, up): (f32, f32)) -> Vector {
        let (yaw, pitch) = ((self.yaw + left.to_radians()).sin_cos(), (self.pitch + up.to_radians()).sin_cos());
        Vector::new(yaw.0 * pitch.1, -pitch.0, yaw.1 * pitch.1) * BOOM
    }
}

fn dolly(steps: &[Step]) {
    let (mut steering, start) = (Steering::new(&steps[0]), steps[0].pivot.to_array());
    let mut rig: CameraRig = CameraRig::builder()
        .with(Position::new(start))
        .with(YawPitch::new())
        .with(Smooth::new_position_rotation(1.0, 0.5))
        .with(Arm::new([0.0, 0.0, BOOM]))
        .with(LookAt::new(start))
        .build();
    for step in steps {
        steering.update(black_box(step));
        rig.driver_mut::<Position>().position = step.pivot.to_array().into();
        let angles = rig.driver_mut::<YawPitch>();
        (angles.yaw_degrees, angles.pitch_degrees) = (steering.yaw.to_degrees(), steering.pitch.to_degrees());
        rig.driver_mut::<LookAt>().target = step.pivot.to_array().into();
        black_box(rig.update(DT));
    }
}

/// A boom that a swept sphere cuts short at once, and that six rays ease in beforehand.
fn feelers(steps: &[Step], level: &TriMesh) {
    let (mut steering, mut share) = (Steering::new(&steps[0]), 1f32);
    let options = ShapeCastOptions { stop_at_penetration: false, ..ShapeCastOptions::with_max_time_of_impact(1.0) };
    let [pull_in, let_out] = [0.1, 0.15].map(|seconds: f32| 1.0 - (-DT / seconds).exp());
    for step in steps {
        steering.update(black_box(step));
        let (pivot, boom) = (Vector::from(step.pivot.to_array()), steering.boom((0.0, 0.0)));
        let start = Pose::from_translation(pivot);
        let hit = cast_shapes(&Pose::IDENTITY, Vector::ZERO, level, &start, boom, &Ball::new(0.2), options);
        let free = hit.ok().flatten().map_or(1.0, |hit| hit.time_of_impact);
        let felt =
            FEELERS.iter().filter_map(|way| level.cast_local_ray(&Ray::new(pivot, steering.boom(*way)), 1.0, true));
        let wanted = felt.fold(free, f32::min);
        share = free.min(share + (wanted - share) * if wanted < share { pull_in } else { let_out });
        black_box((pivot + boom * share, Quat::from_rotation_y(steering.yaw) * Quat::from_rotation_x(steering.pitch)));
    }
}

/// Each side gets its input in its own numbers.
pub fn rows(contest: &mut Contest, course: &Course, mesh: Mesh, trimesh: &TriMesh) -> anyhow::Result<()> {
    let steps =
        course.rows.iter().map(|row| Step { pivot: row.feet.as_vec3() + Vec3::Y * 1.5, stick: row.stick.as_vec2() });
    let (steps, inputs) = (steps.collect::<Vec<_>>(), &course.inputs);
    let (follow, default) = (Rig::from_toml(FOLLOW)?, Rig::third_person());
    contest.row("follow", steps.len(), || play(inputs, &follow, &OpenSpace), "dolly", || dolly(&steps));
    let peer = || feelers(&steps, trimesh);
    contest.row("default_rig", steps.len(), || play(inputs, &default, &mesh), "seven_feelers", peer);
    Ok(())
}
