//! A camera with no rig and no director: the MPC, and one sweep. `Camera` uses only the `no_std` core.

use dollygrip::collision::MeshBuilder;
use dollygrip::core::math::{Dt, Point, Real, Vec3};
use dollygrip::core::motion::Mpc;
use dollygrip::core::query::{Layers, Surface, World};
use dollygrip::core::{half_life, real, vec3};

/// From the hero's head to where the eye would like to be.
const BOOM: Vec3 = vec3!(0, 1, 4);
/// Of the sphere that is kept clear round the eye.
pub const RADIUS: Real = real!(0.2);
const MOTION: Mpc<Real> = Mpc { half_life: half_life!(0.15), acceleration: real!(30) };

/// All of its state.
pub struct Camera {
    /// Where the eye would be with no walls.
    place: Point,
    velocity: Vec3,
}

impl Camera {
    /// At rest behind the hero.
    pub fn new(head: Point) -> Self {
        Self { place: head + BOOM, velocity: Vec3::ZERO }
    }

    /// Gives the eye. It sweeps after it smooths, so that the place that is shown is the one that was checked.
    pub fn update(&mut self, head: Point, hero_velocity: Vec3, world: &dyn World, dt: Dt) -> Point {
        MOTION.step(&mut self.place, &mut self.velocity, head + BOOM, hero_velocity, dt);
        let free = world.sweep(head, self.place - head, RADIUS, Layers::SOLID).free();
        head.lerp(self.place, free)
    }
}

/// The eye in each tick, as the hero backs for three seconds toward a wall at z = 8 m.
pub fn back_into_a_wall() -> Result<Vec<Point>, Box<dyn std::error::Error>> {
    let mut level = MeshBuilder::new();
    level
        .add_all([[[-9.0, -9.0, 8.0], [9.0, -9.0, 8.0], [0.0, 20.0, 8.0]]], Surface { layers: Layers::SOLID, id: 0 })?;
    let (level, dt, velocity) = (level.bake()?, Dt::from_hz(60), vec3!(0, 0, 2));
    let mut head = Point::ORIGIN + vec3!(0, 1.5, 0);
    let mut camera = Camera::new(head);
    let eyes = (0..180).map(|_| {
        head = head.advanced(velocity, dt);
        camera.update(head, velocity, &level, dt)
    });
    Ok(eyes.collect())
}

/// Prints that walk.
pub fn main() -> Result<(), Box<dyn std::error::Error>> {
    for (tick, eye) in back_into_a_wall()?.iter().enumerate().step_by(30) {
        println!("tick {tick}: the eye is at z = {:.2}", eye.z.0);
    }
    Ok(())
}
