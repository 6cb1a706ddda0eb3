//! A game's own behaviour: a camera that circles the hero, as on a victory screen.

use dollygrip::core::math::{Angle, Coord, Ratio, Real, Turn, TurnRate};
use dollygrip::core::scene::Scene;
use dollygrip::core::shots::{Extensions, Memory, Take};
use dollygrip::{Camera, Input, Name, OpenSpace, Rig};

/// The parameters are the boom's length in metres, the pitch in degrees and the speed in degrees a second.
pub const RIG: &str = r#"
version = 1

[[camera]]
name = "victory"
behaviour = { kind = "custom", id = "circle", params = [5, -20, 30] }
"#;

/// The game's stages. They hold no state of their own: that is in `memory`, where snapshots find it.
pub struct Stages;

impl Extensions for Stages {
    fn step(&self, id: Name, params: &[Real], memory: &mut Memory, take: &mut Take<'_>, scene: &mut Scene<'_>) -> bool {
        let (true, &[distance, pitch, speed]) = (id == Name::of("circle"), params) else { return false };
        let yaw = Angle::from_bits(memory[0] as u32) + TurnRate::from_number(Coord::from(speed)) * scene.dt;
        memory[0] = yaw.to_bits() as i32;

        // The shot arrives with the hero as its target. With `sight` set, the guard keeps them in view.
        let shot = &mut take.shot;
        (shot.yaw, shot.pitch) = (yaw, Turn::from_number(Coord::from(pitch)));
        (shot.distance, shot.sight) = (distance, Ratio::ONE);
        true
    }
}

/// Prints a quarter of the circle.
pub fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut camera = Camera::new(Rig::from_toml(RIG)?);
    for tick in 1..=180 {
        let view = camera.update_with(1.0 / 60.0, &Input::new([0.0; 3]), &OpenSpace, &Stages)?;
        if tick % 30 == 0 {
            println!("tick {tick}: the eye is at {:.2?}", view.position::<f32>());
        }
    }
    Ok(())
}
