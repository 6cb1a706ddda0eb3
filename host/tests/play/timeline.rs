use dollygrip::View;
use dollygrip_host_lib::files::level::Triangle;
use dollygrip_host_lib::files::trace::Frame;
use dollygrip_host_lib::files::walk::Walk;
use dollygrip_host_lib::simulation::{self, Settings, Watcher};
use dollygrip_playground::{Action, Step};

use crate::*;

const FOV: [Step; 3] = [Step::Key("camera"), Step::Item(0), Step::Key("fov")];
const GATE: &str = "[parts.gate]\nshape.box = { min = [-1, 0, -2.1], max = [1, 2.5, -2] }\nmover = true";

fn play_a_little(session: &mut Session) {
    for action in [Action::Door, Action::Spawn, Action::Jump, Action::Lock, Action::Lock, Action::SwitchTeam] {
        session.act(&action).unwrap();
        hold(session, 0.3, Controls { mouse: DVec2::new(0.3, 0.1), aim: action == Action::Jump, ..forward() });
    }
}

#[test]
fn slow_motion_pause_and_step_set_the_pace() {
    let (mut session, _folder) = open(yard(""));
    session.speed = 0.25;
    wait(&mut session, 1.0);
    assert_eq!(session.cursor(), 15);
    session.step(&forward()).unwrap();
    wait(&mut session, 1.0);
    assert_eq!((session.cursor(), session.paused), (16, true));
}

#[test]
fn scrubbing_shows_each_tick_as_it_was_and_changes_nothing() {
    let [(mut scrubbed, _a), (mut plain, _b)] = [open(yard(GATE)), open(yard(GATE))];
    let mut seen = Vec::new();
    for session in [&mut plain, &mut scrubbed] {
        play_a_little(session);
        seen = vec![(session.cursor(), session.camera().view(), session.marks().to_vec())];
        wait(session, 0.4);
        seen.push((session.cursor(), session.camera().view(), session.marks().to_vec()));
    }
    for (tick, view, marks) in seen.into_iter().rev() {
        scrubbed.scrub(tick).unwrap();
        scrubbed.view_from("aim").unwrap();
        assert!(!marks.is_empty() && scrubbed.marks() == marks && scrubbed.camera().view() == view);
    }
    assert!(scrubbed.act(&Action::Jump).is_err());
    scrubbed.paused = false;
    wait(&mut scrubbed, 0.4);
    [&mut plain, &mut scrubbed].into_iter().for_each(|session| hold(session, 0.3, forward()));
    assert_eq!(scrubbed.camera().view(), plain.camera().view());
}

#[test]
fn the_plots_measure_a_steady_turn() {
    let (mut session, _folder) = open(yard(""));
    hold(&mut session, 0.5, Controls { mouse: DVec2::X, ..Controls::default() });
    let (now, [distance, acceleration, turn]) = (session.moments().1, session.take().measures(session.cursor()));
    let (radius, rate) = (now.eye.with_y(0.0).length(), 60f64.to_radians());
    assert!((distance - 4.0).abs() < 0.3, "{distance}");
    assert!((acceleration - radius * rate * rate).abs() < 0.3, "{acceleration}");
    assert!((turn - 60.0 * now.forward.with_y(0.0).length()).abs() < 0.5, "{turn}");
}

#[test]
fn an_edit_shows_at_once_while_paused_and_then_reaches_the_whole_take() {
    let [(mut edited, _a), (mut fresh, _b)] = [open(yard("")), open(yard(""))];
    let distance = [Step::Key("camera"), Step::Item(0), Step::Key("behaviour"), Step::Key("distance")];
    fresh.tuning.set(&distance, Some("7")).unwrap();
    fresh.new_take(false).unwrap();
    for session in [&mut edited, &mut fresh] {
        hold(session, 12.0, Controls { mouse: DVec2::X * 0.2, ..Controls::default() });
    }
    edited.scrub(600).unwrap();
    edited.tuning.set(&distance, Some("7")).unwrap();
    for tick in [600, 3, 720] {
        edited.scrub(tick).unwrap();
        let eye = DVec3::from(edited.view().unwrap().position());
        assert!(eye.distance(fresh.take().moments[tick].eye) < 0.02, "{tick}");
    }
    assert!(edited.is_rerunning() && edited.take().moments[700].distance < 4.5);
    wait(&mut edited, 0.1);
    assert!(!edited.is_rerunning());
    let eyes = |session: &Session| Vec::from_iter(session.take().moments.iter().map(|moment| moment.eye));
    assert!(eyes(&edited).iter().zip(eyes(&fresh)).all(|(a, b)| a.distance(b) < 1e-3));
}

#[test]
fn an_edit_in_live_play_is_blended_to() {
    let (mut session, _folder) = open(yard(""));
    wait(&mut session, 0.5);
    session.tuning.set(&FOV, Some("40")).unwrap();
    wait(&mut session, 0.2);
    assert!((41.0..59.0).contains(&session.view().unwrap().fov_y_degrees()));
    wait(&mut session, 1.0);
    assert_eq!(session.view().unwrap().fov_y_degrees().round(), 40.0);
}

#[test]
fn any_camera_can_be_looked_through() {
    let (mut session, _folder) = open(scenes::named("gallery").unwrap());
    for name in Vec::from_iter(session.tuning.names("camera").map(String::from)) {
        assert_eq!(session.view_from(&name).unwrap().camera(), name.as_str().into(), "{name}");
    }
}

struct Eyes(Vec<DVec3>);

impl Watcher for Eyes {
    fn frame(&mut self, frame: &Frame, _: &View, _: &[Triangle]) -> anyhow::Result<()> {
        self.0.push(frame.eye);
        Ok(())
    }
}

#[test]
fn a_saved_walk_runs_as_it_was_played_and_replaces_no_file() {
    let (mut session, folder) = open(yard(GATE));
    std::fs::write(folder.path().join("walk-1.csv"), "mine").unwrap();
    play_a_little(&mut session);
    let (walk, mut eyes) = (session.save_walk().unwrap(), Eyes(Vec::new()));
    assert_eq!(walk, folder.path().join("walk-2.csv"));
    let rig = dollygrip::Rig::from_file(folder.path().join("rig-1.toml")).unwrap();
    simulation::run(&yard(GATE).level, Walk::open(&walk).unwrap(), &rig, &Settings::default(), &mut eyes).unwrap();
    assert_eq!(eyes.0.len(), session.take().moments.len());
    for (tick, (eye, moment)) in eyes.0.iter().zip(&session.take().moments).enumerate() {
        assert!(eye.distance(moment.eye) < 1e-3, "{tick}: {eye} and {}", moment.eye);
    }
}

#[test]
fn each_scene_can_be_played_and_watched() {
    for name in scenes::names() {
        let (mut session, _folder) = open(scenes::named(name).unwrap());
        let start = feet(&session);
        // Side on, only across the screen counts, and a car is quicker off the mark.
        hold(
            &mut session,
            0.5,
            if name == "platforms" { Controls { movement: DVec2::X, ..forward() } } else { forward() },
        );
        assert!((0.5..3.0).contains(&feet(&session).distance(start)), "{name}: {start} to {}", feet(&session));
        session.new_take(true).unwrap();
        hold(&mut session, 1.0, forward());
        let scripted = scenes::named(name).unwrap().walk().rows.nth(60).unwrap().unwrap().feet;
        assert!(feet(&session).distance(scripted) < 1e-6, "{name}");
    }
}
