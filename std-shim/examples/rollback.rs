//! Rollback: a peer guesses a remote player's stick, and runs the ticks again when the truth comes late.

use dollygrip::{Camera, Error, Input, OpenSpace, Rig};

/// How many ticks the remote player's input takes to arrive.
const DELAY: usize = 6;

/// All that a tick changes. A clone is a save.
#[derive(Clone)]
struct Game {
    feet: [f64; 3],
    camera: Camera,
}

impl Game {
    /// The hero runs the way that the camera looks, so a wrong guess moves them too.
    fn tick(&mut self, stick: f64) -> Result<(), Error> {
        let input = Input::new(self.feet).stick([stick, 0.0]).movement([0.0, 1.0]);
        let way: [f64; 3] = self.camera.update(1.0 / 60.0, &input, &OpenSpace)?.movement();
        self.feet = [0, 1, 2].map(|axis| self.feet[axis] + way[axis] * 0.1);
        Ok(())
    }
}

/// What the remote player does.
fn stick_at(tick: usize) -> f64 {
    [0.0, 1.0, -0.6, 0.0][tick / 30 % 4]
}

/// Returns the number of ticks after which the two peers disagree.
fn play(rolls_back: bool) -> Result<usize, Error> {
    let mut remote = Game { feet: [0.0; 3], camera: Camera::new(Rig::third_person()) };
    let mut local = remote.clone();
    // For each tick: the local game before it, the stick that it was run with, and the remote hash after it.
    let (mut saves, mut sticks, mut hashes) = (Vec::new(), Vec::new(), Vec::new());
    let (mut guess, mut disagreements) = (0.0, 0);
    for now in 0..120usize {
        remote.tick(stick_at(now))?;
        hashes.push(remote.camera.state_hash());
        saves.push(local.clone());
        sticks.push(guess);
        local.tick(guess)?;

        let Some(then) = now.checked_sub(DELAY) else { continue };
        guess = stick_at(then);
        if rolls_back && sticks[then] != guess {
            println!("tick {now}: the stick at tick {then} was {guess}, not {}; going back", sticks[then]);
            local = saves[then].clone();
            for tick in then..=now {
                (saves[tick], sticks[tick]) = (local.clone(), guess);
                local.tick(guess)?;
            }
        }
        disagreements += usize::from(saves[then + 1].camera.state_hash() != hashes[then]);
    }
    Ok(disagreements)
}

fn main() -> Result<(), Error> {
    println!("with rollback, the hashes differ after {} ticks", play(true)?);
    println!("without it, after {}", play(false)?);
    Ok(())
}

#[test]
fn the_peers_agree_only_if_they_roll_back() {
    assert_eq!(play(true), Ok(0));
    // Every confirmed tick from the first push of the stick.
    assert_eq!(play(false), Ok(120 - DELAY - 30));
}
