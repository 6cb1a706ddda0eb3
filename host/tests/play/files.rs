//! Walks and recordings that are opened at a moment, and levels that are exported again.

use std::fs;
use std::path::Path;
use std::process::Command;

use dollygrip_host_lib::files::level::{Level, LoadOptions};
use dollygrip_host_lib::files::walk::Walk;
use dollygrip_host_lib::simulation::Settings;
use dollygrip_playground::Recording;

use crate::*;

const WALL: &str = "[parts.wall]\nshape.box = { min = [-5, 0, 2], max = [5, 4, 2.5] }";
const WALK: &str = "t,x,y,z,stick_x,command,target.ogre.x,target.ogre.y,target.ogre.z\n\
                    10,0,0,0,0,,3,1,0\n11,0,0,-1,1,hitch 0.2,3,1,0\n13,2,0,1,0,,3,1,-2\n";

fn export(folder: &Path, parts: &str) {
    let mut obj = Vec::new();
    yard(parts).level.write_obj(&mut obj).unwrap();
    fs::write(folder.join("level.obj"), obj).unwrap();
}

fn in_file(folder: &Path, tuning: Tuning) -> Session {
    let (path, options) = (folder.join("level.obj"), LoadOptions::default());
    let play_level = PlayLevel::starting_at("level", Level::load(&path, &options).unwrap(), DVec3::ZERO);
    Session::new(play_level.watching(&path, &options), tuning, ASPECT, folder.into()).unwrap()
}

fn preset() -> Tuning {
    Tuning::open(Path::new("third_person"), &LoadOptions::default()).unwrap()
}

#[test]
fn a_walk_and_its_recording_open_at_the_moment_that_run_saw() {
    let folder = TempDir::new().unwrap();
    export(folder.path(), WALL);
    fs::write(folder.path().join("walk.csv"), WALK).unwrap();
    let flags =
        "run --level level.obj --walk walk.csv --tick-hz 30 --fps 30 --fov 45 --trace trace.csv --record run.dgp";
    let ran =
        Command::new(env!("CARGO_BIN_EXE_dollygrip")).current_dir(&folder).args(flags.split(' ')).output().unwrap();
    assert!(ran.status.success());
    let trace = fs::read_to_string(folder.path().join("trace.csv")).unwrap();
    let row = trace.lines().find(|line| line.starts_with("12.5000")).unwrap();
    let eye = DVec3::from_slice(&Vec::from_iter(row.split(',').skip(1).take(3).map(|cell| cell.parse().unwrap())));
    let shows_that_moment = |session: &mut Session| {
        let view = session.view().unwrap();
        assert!(session.paused && eye.distance(view.position().into()) < 1e-4 && view.fov_y_degrees().round() == 45.0);
        assert!(session.moments().1.targets[0].feet.distance(DVec3::new(3.0, 0.0, -1.5)) < 1e-3);
    };

    let (mut session, walk) =
        (in_file(folder.path(), preset()), || Walk::open(&folder.path().join("walk.csv")).unwrap());
    let settings = Settings { tick_hz: 30.0, fov: Some(45.0), ..Settings::default() };
    session.open_walk(walk(), &settings, Some(12.5)).unwrap();
    shows_that_moment(&mut session);
    let error = session.open_walk(walk(), &settings, Some(3.0)).unwrap_err();
    assert_eq!(error.to_string(), "--at is 3, and must be from 10.000 to 13.000");

    let recording = || Recording::open(&folder.path().join("run.dgp")).unwrap();
    let mut session = in_file(folder.path(), Tuning::of_baked(&recording().rig).unwrap());
    assert_eq!(session.open_recording(recording(), Some(2.5)).unwrap(), 0.0);
    shows_that_moment(&mut session);
    session.go_live().unwrap();
    assert!(session.is_live() && feet(&session).distance(DVec3::new(1.5, 0.0, 0.5)) < 0.05);

    let open_space = PlayLevel::starting_at("open space", Level::default(), DVec3::ZERO);
    let mut session = Session::new(open_space, preset(), ASPECT, ".".into()).unwrap();
    assert!(session.open_recording(recording(), None).unwrap() > 1.0);
}

#[test]
fn a_level_that_is_exported_again_is_played_in_and_a_bad_export_changes_nothing() {
    let folder = TempDir::new().unwrap();
    export(folder.path(), "");
    let mut session = in_file(folder.path(), preset());
    wait(&mut session, 1.0);
    session.scrub(30).unwrap();
    assert!(!session.poll_level().unwrap() && session.view().unwrap().position::<f64>()[2] > 3.0);
    fs::write(folder.path().join("level.obj"), "v 0 0 0\nf 1 2 3").unwrap();
    assert!(session.poll_level().is_err() && !session.poll_level().unwrap());
    export(folder.path(), WALL);
    assert!(session.poll_level().unwrap());
    assert!(session.view().unwrap().position::<f64>()[2] < 2.0 && session.take().moments.len() == 61);
    session.go_live().unwrap();
    session.paused = false;
    hold(&mut session, 1.5, Controls { movement: DVec2::NEG_Y, ..Controls::default() });
    assert!((1.5..1.7).contains(&feet(&session).z), "{}", feet(&session));
}

#[test]
fn cameras_and_zones_follow_their_nodes_into_a_new_export() {
    let folder = TempDir::new().unwrap();
    let (rig, level) = (folder.path().join("rig.toml"), folder.path().join("set.gltf"));
    let export = |name: &str, x: &str| {
        let nodes = format!(
            r#"[{{"name": "Gate", "translation": [{x}, 2, 0]}}, {{"name": "{name}", "translation": [{x}, 0, 5]}}]"#
        );
        fs::write(
            &level,
            format!(r#"{{"asset": {{"version": "2.0"}}, "scenes": [{{"nodes": [0, 1]}}], "nodes": {nodes}}}"#),
        )
        .unwrap();
    };
    export("Hall", "1");
    fs::write(&rig, "version = 1\nlevel = 'set.gltf'\n[[camera]]\nnode = 'Gate'\n[[zone]]\nnode = 'Hall'\n").unwrap();
    let mut tuning = Tuning::open(&rig, &LoadOptions::default()).unwrap();
    let places = |tuning: &Tuning| {
        Vec::from_iter(dollygrip_playground::editor::pieces(&tuning.knobs()).iter().map(|it| it.at.x))
    };
    assert!(!tuning.poll_level() && places(&tuning) == [1.0, 1.0]);
    export("Other name", "2");
    assert!(!tuning.poll_level() && tuning.fault().unwrap().contains("no such node") && places(&tuning) == [1.0, 1.0]);
    export("Hall", "7.5");
    assert!(tuning.poll_level() && tuning.fault().is_none() && places(&tuning) == [7.5, 7.5] && !tuning.is_unsaved());
}
