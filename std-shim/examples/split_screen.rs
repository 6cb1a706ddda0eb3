//! Split screen: two players share a rig. Each has a camera, their own options and half of the screen.

use dollygrip::{Camera, Clock, Error, Input, OpenSpace, Rig, View};

/// Half of a 16:9 screen, side by side.
const ASPECT: f32 = 8.0 / 9.0;

struct Player {
    feet: [f32; 3],
    camera: Camera,
}

/// Both players hold the look stick to the right. Ticks are at 60 Hz and frames at 144. Returns the last views.
fn play() -> Result<Vec<View>, Error> {
    let rig = Rig::third_person();
    let mut players = [-5.0, 5.0].map(|x| Player { feet: [x, 0.0, 0.0], camera: Camera::new(rig.clone()) });
    players[1].camera.set_inverted([true, false]);

    let (mut clock, mut views) = (Clock::new(60.0)?, Vec::new());
    for number in 1..=144 {
        let frame = clock.advance(1.0 / 144.0)?;
        views.clear();
        for Player { feet, camera } in &mut players {
            for _ in 0..frame.ticks {
                camera.update(clock.step(), &Input::new(*feet).stick([0.6, 0.0]).aspect(ASPECT), &OpenSpace)?;
            }
            views.push(camera.sample(frame.alpha, &OpenSpace)?);
        }
        for (side, view) in ["left", "right"].iter().zip(&views).filter(|_| number % 36 == 0) {
            let (eye, wide): ([f32; 3], _) = (view.position(), view.fov_x_degrees());
            println!("frame {number}, {side} half: the eye is at {eye:.2?} and sees {wide:.0}° across");
        }
    }
    Ok(views)
}

fn main() -> Result<(), Error> {
    play().map(drop)
}

#[test]
fn one_player_s_inverted_stick_mirrors_the_other_s_view() {
    let views = play().unwrap();
    let [left, right]: [[f32; 3]; 2] = [views[0].position(), views[1].position()];
    assert!(left[0] < -6.0 && (left[0] + right[0]).abs() < 0.01, "{left:?} {right:?}");
    assert!(views.iter().all(|view| (view.aspect() - ASPECT).abs() < 0.001));
}
