//! The follow camera of the float peers, built from the core's parts.

use std::hint::black_box;

use dollygrip_core::math::{Angle, Dir, Point, Quat, Ratio, Real, Turn, TurnRate, Vec3};
use dollygrip_core::motion::Mpc;
use dollygrip_core::{Input, degrees, degrees_per_second, half_life, ratio, real, vec3};

const BOOM: Real = real!(4);
const DEAD_ZONE: Ratio = ratio!(0.15);
/// At full stick, allowing for the dead zone: 180 and 90 degrees a second.
const SPEEDS: [TurnRate; 2] = [degrees_per_second!(211.7647), degrees_per_second!(105.8824)];
/// The peers' -1.2 and 0.6 radians.
const PITCHES: [Turn; 2] = [degrees!(-68.7549), degrees!(34.3775)];
const MOTION: Mpc<Real> = Mpc { half_life: half_life!(0.08), acceleration: real!(200) };

pub struct Follow {
    yaw: Angle,
    pitch: Turn,
    pivot: Point,
    /// The pivot, smoothed.
    target: Point,
    velocity: Vec3,
}

fn pivot(input: &Input<'_>) -> Point {
    input.reading.hero.feet + vec3!(0, 1.5, 0)
}

impl Follow {
    pub fn new(first: &Input<'_>) -> Self {
        Self { yaw: Angle::ZERO, pitch: degrees!(-15), pivot: pivot(first), target: pivot(first), velocity: Vec3::ZERO }
    }

    /// Gives the eye and its rotation.
    pub fn update(&mut self, input: &Input<'_>) -> (Point, Quat) {
        let (dt, stick, pivot) = (input.reading.dt, input.reading.controls.stick, pivot(input));
        let [right, up] = [stick.x, stick.y].map(|push| push.toward(Ratio::ZERO, DEAD_ZONE));
        if [right, up] == [Ratio::ZERO; 2] {
            let towed = (pivot - self.pivot).along(Dir::right_of(self.yaw));
            self.yaw += Turn::from_radians(-towed) * ratio!(0.25);
        } else {
            self.yaw += -(SPEEDS[0] * right * dt);
            self.pitch = (self.pitch + SPEEDS[1] * up * dt).within(PITCHES[0], PITCHES[1]);
        }
        self.pivot = pivot;
        MOTION.step(&mut self.target, &mut self.velocity, pivot, Vec3::ZERO, dt);
        let rotation = Quat::from_angles(self.yaw, self.pitch, Turn::ZERO);
        (self.target + rotation.back() * BOOM, rotation)
    }
}

/// A new camera's ticks.
pub fn play(inputs: &[Input<'_>]) {
    let mut camera = Follow::new(&inputs[0]);
    for input in inputs {
        black_box(camera.update(black_box(input)));
    }
}

pub fn point(parts: [f32; 3]) -> Point {
    Point::from_bits(parts.map(|part| (f64::from(part) * 4_294_967_296.0) as i64))
}

pub fn offset(parts: [f32; 3]) -> Vec3 {
    Vec3::from_bits(parts.map(|part| (part * 65_536.0) as i32))
}
