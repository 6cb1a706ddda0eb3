//! The least that a game needs: a baked level, the default rig and one call a frame.

use dollygrip::collision::MeshBuilder;
use dollygrip::{Camera, Input, Layers, Rig, Surface};

/// The hero backs up to a wall at z = 6. Returns the eye's place in each frame.
fn play() -> Result<Vec<[f32; 3]>, Box<dyn std::error::Error>> {
    let floor = [[-50.0, 0.0, 50.0], [50.0, 0.0, 50.0], [0.0, 0.0, -50.0]];
    let wall = [[-50.0, 0.0, 6.0], [50.0, 0.0, 6.0], [0.0, 50.0, 6.0]];
    let mut builder = MeshBuilder::new();
    builder.add_all([floor, wall], Surface { layers: Layers::SOLID, id: 0 })?;
    let level = builder.bake()?;

    let mut camera = Camera::new(Rig::third_person());
    let mut eyes = Vec::new();
    for frame in 0..=150 {
        let feet = [0.0, 0.0, frame as f32 / 30.0];
        let view = camera.update(1.0 / 60.0, &Input::new(feet), &level)?;
        // A game would now draw with this, `view.rotation()`, `view.fov_y()` and `view.near()`.
        let eye: [f32; 3] = view.position();
        if frame % 15 == 0 {
            println!("the hero is {:.1} m from the wall, and the eye {:.2} m", 6.0 - feet[2], 6.0 - eye[2]);
        }
        eyes.push(eye);
    }
    Ok(eyes)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    play().map(drop)
}

#[test]
fn the_eye_comes_up_to_the_wall_and_stays_out_of_it() {
    let furthest = play().unwrap().iter().map(|eye| eye[2]).fold(0.0, f32::max);
    assert!((5.0..5.9).contains(&furthest), "{furthest}");
}
