//! A game's own motion controller: a loose spring, which swings past a hero who stops.

use dollygrip::core::math::{Real, Vec3};
use dollygrip::core::scene::Scene;
use dollygrip::core::shots::{Extensions, Memory, Take};
use dollygrip::{Camera, Input, Name, OpenSpace, Rig};

/// The parameters are the stiffness, in 1/s², and the damping, in 1/s.
pub const RIG: &str = r#"
version = 1

[[camera]]
name = "bouncy"
motion = { kind = "custom", id = "spring", params = [40, 6] }
"#;

/// The game's stages. They hold no state of their own: that is in `memory`, where snapshots find it.
pub struct Stages;

impl Extensions for Stages {
    fn step(&self, id: Name, params: &[Real], memory: &mut Memory, take: &mut Take<'_>, scene: &mut Scene<'_>) -> bool {
        let (true, &[stiffness, damping]) = (id == Name::of("spring"), params) else { return false };
        // `take.shot` is the goal and `take.last` is where the camera was. In a first tick or a cut, go straight there.
        let Some(last) = take.last.filter(|_| !take.fresh && !take.cut) else {
            *memory = Memory::default();
            return true;
        };
        let (mut at, mut velocity) = (last.target, Vec3::from_bits([memory[0], memory[1], memory[2]]));
        // Short steps keep the spring stable through a long tick.
        for dt in scene.dt.steps() {
            velocity += ((take.shot.target - at) * stiffness - velocity * damping) * dt;
            at = at.advanced(velocity, dt);
        }
        memory[..3].copy_from_slice(&velocity.to_bits());
        take.shot.target = at;
        true
    }
}

/// Prints the eye's path as the hero runs for a second and stops.
pub fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut camera = Camera::new(Rig::from_toml(RIG)?);
    for tick in 1..=180 {
        let feet = [0.0, 0.0, -0.1 * f64::from(tick.min(60))];
        let view = camera.update_with(1.0 / 60.0, &Input::new(feet), &OpenSpace, &Stages)?;
        if tick % 15 == 0 {
            println!("tick {tick}: the eye is at {:.2?}", view.position::<f32>());
        }
    }
    Ok(())
}
