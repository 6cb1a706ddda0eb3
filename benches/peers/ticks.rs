//! The rows `follow`, `parts`, `default_rig` and `same_mesh`: whole ticks along the walk, beside float cameras.

use std::hint::black_box;

use dolly::prelude::{Arm, CameraRig, LookAt, Position, Smooth, YawPitch};
use dollygrip::collision::Mesh;
use dollygrip::{OpenSpace, Rig};
use dollygrip_core::query::{Layers, World};
use dollygrip_core::rig::Features;
use dollygrip_core::{Input, real};
use glam::{Quat, Vec2, Vec3};
use parry3d::math::{Pose, Vector};
use parry3d::query::{Ray, RayCast, ShapeCastOptions, cast_shapes};
use parry3d::shape::{Ball, TriMesh};

use crate::contest::Contest;
use crate::course::{Course, DT, FOLLOW, play};
use crate::parts;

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

/// What the feelers ask: the free share of a way.
trait Level {
    fn free_for_sphere(&self, from: Vector, way: Vector) -> f32;
    fn free_for_ray(&self, from: Vector, way: Vector) -> f32;
}

impl Level for TriMesh {
    fn free_for_sphere(&self, from: Vector, way: Vector) -> f32 {
        let options = ShapeCastOptions { stop_at_penetration: false, ..ShapeCastOptions::with_max_time_of_impact(1.0) };
        let start = Pose::from_translation(from);
        let hit = cast_shapes(&Pose::IDENTITY, Vector::ZERO, self, &start, way, &Ball::new(0.2), options);
        hit.ok().flatten().map_or(1.0, |hit| hit.time_of_impact)
    }

    fn free_for_ray(&self, from: Vector, way: Vector) -> f32 {
        self.cast_local_ray(&Ray::new(from, way), 1.0, true).unwrap_or(1.0)
    }
}

impl Level for Mesh<'_> {
    fn free_for_sphere(&self, from: Vector, way: Vector) -> f32 {
        self.sweep(parts::point(from.to_array()), parts::offset(way.to_array()), real!(0.2), Layers::SOLID)
            .free()
            .0
            .to_num()
    }

    fn free_for_ray(&self, from: Vector, way: Vector) -> f32 {
        self.ray(parts::point(from.to_array()), parts::offset(way.to_array()), Layers::SOLID).free().0.to_num()
    }
}

/// The camera from parts must be the float one: it looks the same way, from a place that only its smoothing moves.
fn check_parts(steps: &[Step], inputs: &[Input<'_>]) -> anyhow::Result<()> {
    let (mut steering, mut camera) = (Steering::new(&steps[0]), parts::Follow::new(&inputs[0]));
    for (tick, (step, input)) in steps.iter().zip(inputs).enumerate() {
        steering.update(step);
        let (eye, rotation) = camera.update(input);
        let (eye, back) = (
            eye.to_bits().map(|part| part as f32 / 2f32.powi(32)),
            rotation.back().to_bits().map(|part| part as f32 / 2f32.powi(30)),
        );
        let boom = Vec3::from(steering.boom((0.0, 0.0)).to_array());
        let (turn, gap) = (boom.angle_between(back.into()).to_degrees(), (step.pivot + boom).distance(eye.into()));
        anyhow::ensure!(turn < 1.0 && gap < 2.0, "in tick {tick} the camera from parts is {turn}° and {gap} m off");
    }
    Ok(())
}

/// A boom that a swept sphere cuts short at once, and that six rays ease in beforehand.
fn feelers(steps: &[Step], level: &impl Level) {
    let (mut steering, mut share) = (Steering::new(&steps[0]), 1f32);
    let [pull_in, let_out] = [0.1, 0.15].map(|seconds: f32| 1.0 - (-DT / seconds).exp());
    for step in steps {
        steering.update(black_box(step));
        let (pivot, boom) = (Vector::from(step.pivot.to_array()), steering.boom((0.0, 0.0)));
        let free = level.free_for_sphere(pivot, boom);
        let wanted = FEELERS.iter().map(|way| level.free_for_ray(pivot, steering.boom(*way))).fold(free, f32::min);
        share = free.min(share + (wanted - share) * if wanted < share { pull_in } else { let_out });
        black_box((pivot + boom * share, Quat::from_rotation_y(steering.yaw) * Quat::from_rotation_x(steering.pitch)));
    }
}

/// The rig with only the features that it needs. The walk has no mouse.
fn lean(rig: &Rig) -> anyhow::Result<Rig> {
    let features = rig.fixed().needs().try_fold(Features::NONE, Features::with).expect("each need is a feature");
    let (bytes, features) = (rig.bytes().to_vec().leak(), Box::leak(Box::new(features)));
    Ok(Rig::from_loaded(dollygrip_core::Rig::load_with(bytes, features)?))
}

/// Each side gets its input in its own numbers.
pub fn rows(contest: &mut Contest, course: &Course, mesh: Mesh, trimesh: &TriMesh) -> anyhow::Result<()> {
    let steps =
        course.rows.iter().map(|row| Step { pivot: row.feet.as_vec3() + Vec3::Y * 1.5, stick: row.stick.as_vec2() });
    let (steps, inputs) = (steps.collect::<Vec<_>>(), &course.inputs);
    let (follow, default) = (lean(&Rig::from_toml(FOLLOW)?)?, lean(&Rig::third_person())?);
    contest.row("follow", steps.len(), || play(inputs, &follow, &OpenSpace), "dolly", || dolly(&steps));
    check_parts(&steps, inputs)?;
    contest.row("parts", steps.len(), || parts::play(inputs), "dolly", || dolly(&steps));
    let peer = || feelers(&steps, trimesh);
    contest.row("default_rig", steps.len(), || play(inputs, &default, &mesh), "seven_feelers", peer);
    contest.row("same_mesh", steps.len(), || play(inputs, &default, &mesh), "seven_feelers", || feelers(&steps, &mesh));
    Ok(())
}
