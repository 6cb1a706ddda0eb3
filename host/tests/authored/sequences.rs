//! Timed sequences of shots.

use crate::*;

fn film(rest: &str) -> Shoot {
    let mut shoot = shoot(&format!(
        "{PLAY}[[camera]]\nname = 'wide'\nbehaviour = {{ kind = 'fixed', position = [3, 4, 6] }}
        [[camera]]\nname = 'close'\nbehaviour = {{ kind = 'fixed', position = [-2, 2, 2] }}
        [[camera]]\nname = 'push'\nbehaviour = {{ kind = 'animated', track = true, keys = [
            {{ position = [0, 2, 6] }}, {{ time = 1.5, position = [0, 2, 4] }}] }}
        [[sequence]]\nname = 'film'\n{rest}\nshots = [
            {{ camera = 'wide', duration = 2 }}, {{ camera = 'close', duration = 1, blend = 0 }}, {{ camera = 'push' }}]"
    ));
    shoot.play(1.0, standing);
    shoot.camera.play("film").unwrap();
    shoot
}

/// In seconds from the command.
fn starts(shoot: &Shoot, camera: &str) -> Vec<f64> {
    let times = times_of(shoot, Happening::Activated, camera).into_iter();
    times.map(|time| ((time - 1.0 - 1.0 / shoot.hz) * 1e3).round() / 1e3).filter(|time| *time >= 0.0).collect()
}

#[test]
fn shots_come_on_time_and_blend_back_to_play() {
    let mut shoot = film("blend_out = 2");
    shoot.play(7.0, standing);
    assert_eq!(["wide", "close", "push", "play"].map(|camera| starts(&shoot, camera)), [[0.0], [2.0], [3.0], [4.5]]);
    assert_near(*times_of(&shoot, Happening::BlendEnded, "play").last().unwrap(), 7.5, 0.02);
    assert_eq!((cuts(&shoot), shoot.figures().pops_per_min), (1, 0.0));
}

#[test]
fn a_looped_sequence_runs_until_it_is_stopped() {
    let mut shoot = film("looped = true");
    shoot.play(10.0, standing);
    assert_eq!(starts(&shoot, "wide"), [0.0, 4.5, 9.0]);
    shoot.camera.stop();
    shoot.play(3.0, standing);
    assert_eq!((starts(&shoot, "play"), starts(&shoot, "close")), (vec![10.0], vec![2.0, 6.5]));
}

#[test]
fn a_skip_can_cut() {
    let mut shoot = film("");
    shoot.play(1.5, standing);
    command(&mut shoot, "stop blend=0");
    let view = shoot.tick(&standing(0.0));
    assert_eq!((view.camera(), cuts(&shoot)), (Name::of("play"), 1));
}

#[test]
fn an_unknown_sequence_is_refused_and_the_playing_one_goes_on() {
    let mut shoot = film("");
    shoot.play(1.0, standing);
    assert!(shoot.camera.play("flim").is_err());
    command(&mut shoot, "play flim");
    assert_eq!(shoot.play(1.5, standing).camera(), Name::of("close"));
    assert!(shoot.warned(Warnings::UNKNOWN_NAME));
}

#[test]
fn a_camera_cannot_follow_itself() {
    let sequence = format!("{PLAY}[[sequence]]\nname = 'film'\n");
    assert_refused(&format!("{sequence}shots = [{{ camera = 'play' }}, {{ camera = 'play' }}]"), "twice in a row");
    assert_refused(&format!("{sequence}shots = {{ camera = 'play' }}\nlooped = true"), "set its `end` to `loop`");
}
