//! A game's own constraint: the view widens as the hero speeds up.

use dollygrip::core::math::{Coord, Real, Turn};
use dollygrip::core::scene::Scene;
use dollygrip::core::shots::{Extensions, Memory, Take};
use dollygrip::core::{half_life, real};
use dollygrip::{Camera, Input, Name, OpenSpace, Rig};

/// The parameters are the degrees to add, and the speed in metres a second at which all of them are added.
pub const RIG: &str = r#"
version = 1

[[camera]]
name = "sprint"
constraints = [{ kind = "custom", id = "widen", params = [12, 6] }, "anticipate"]
"#;

/// The game's stages. They hold no state of their own: that is in `memory`, where snapshots find it.
pub struct Stages;

impl Extensions for Stages {
    fn step(&self, id: Name, params: &[Real], memory: &mut Memory, take: &mut Take<'_>, scene: &mut Scene<'_>) -> bool {
        let (true, &[degrees, full_speed]) = (id == Name::of("widen"), params) else { return false };
        let wanted = degrees * take.velocity.length().ramp(real!(0), full_speed);
        // A half-life gives the same curve at any tick rate, and no change when `dt` is 0.
        let added = Real::from_bits(memory[0]).lerp(wanted, half_life!(0.3).closed(scene.dt));
        memory[0] = added.to_bits();

        let lens = take.shot.lens;
        take.shot.lens = lens.with_fov(lens.fov_y + Turn::from_number(Coord::from(added)));
        true
    }
}

/// Prints the field of view during a sprint.
pub fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut camera = Camera::new(Rig::from_toml(RIG)?);
    for tick in 1..=180 {
        let feet = [0.0, 0.0, -0.1 * f64::from(tick)];
        let view = camera.update_with(1.0 / 60.0, &Input::new(feet), &OpenSpace, &Stages)?;
        if tick % 30 == 0 {
            println!("tick {tick}: the field of view is {:.1}°", view.fov_y_degrees());
        }
    }
    Ok(())
}
