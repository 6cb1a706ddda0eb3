//! A game's own behaviour: a victory camera that circles the hero until the player takes over, and keeps off walls.

use dollygrip::core::debug::{Pen, Tone};
use dollygrip::core::math::{Coord, Point, Ratio, Real, Turn, TurnRate, Vec3};
use dollygrip::core::scene::Scene;
use dollygrip::core::shots::{Extensions, Fan, Memory, Shot, Take, Taken};
use dollygrip::core::{degrees, real};
use dollygrip::{Camera, Input, Name, OpenSpace, Rig};

/// The parameters are the boom's length in metres, and the speed of circling in degrees a second.
pub const RIG: &str = r#"
version = 1

[[camera]]
name = "victory"
look = { pitch = -20 }
behaviour = { kind = "custom", id = "circle", params = [5, 30] }
"#;

const CIRCLE: Name = Name::of("circle");
/// Rays go along the boom, and this far to either side of it.
const RAYS: [Turn; 3] = [degrees!(-20), degrees!(0), degrees!(20)];
const RAYS_A_SECOND: Real = real!(90);

/// The start and the extent of one ray.
fn ray(shot: &Shot, length: Real, index: usize) -> (Point, Vec3) {
    let mut turned = *shot;
    turned.yaw += RAYS[index];
    (shot.target, turned.boom() * length)
}

/// The game's stages. They hold no state of their own: that is in `memory`, where snapshots find it.
pub struct Stages;

impl Extensions for Stages {
    fn step(&self, id: Name, params: &[Real], memory: &mut Memory, take: &mut Take<'_>, scene: &mut Scene<'_>) -> bool {
        let (CIRCLE, &[length, speed]) = (id, params) else { return false };

        // The stick and the mouse turn the shot. A nudge is an automatic turn, which gives way to them.
        take.steer(scene);
        take.orbit.nudge(TurnRate::from_number(Coord::from(speed)), TurnRate::ZERO);

        // A fan casts the rays that are due, within the rig's budget, and remembers what the others found.
        let mut fan = if take.starts_over(scene) { Fan::<3>::default() } else { Fan::load(memory) };
        fan.cast(RAYS_A_SECOND, scene, |index| ray(&take.shot, length, index));
        fan.save(memory);
        let blocked = fan.blocked().into_iter().max().unwrap_or_default();

        // The shot arrives with the hero as its target. With `sight` set, the guard keeps them in view.
        (take.shot.distance, take.shot.sight) = (length * blocked.rest(), Ratio::ONE);
        true
    }

    fn draw(&self, id: Name, params: &[Real], memory: &Memory, taken: &Taken<'_>, pen: &mut Pen<'_>) {
        let (CIRCLE, &[length, _]) = (id, params) else { return };
        for (index, blocked) in Fan::<3>::load(memory).blocked().into_iter().enumerate() {
            let (from, extent) = ray(taken.shot, length, index);
            pen.tone(if blocked > Ratio::ZERO { Tone::Bad } else { Tone::Good }).line(from, from + extent);
        }
    }
}

/// Lets the camera circle for two seconds, and then pushes the look stick the other way.
pub fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut camera = Camera::new(Rig::from_toml(RIG)?);
    for tick in 1..=180 {
        let input = Input::new([0.0; 3]).stick([if tick > 120 { 1.0 } else { 0.0 }, 0.0]);
        let view = camera.update_with(1.0 / 60.0, &input, &OpenSpace, &Stages)?;
        if tick % 30 == 0 {
            println!("tick {tick}: the eye is at {:.2?}", view.position::<f32>());
        }
    }
    Ok(())
}
