//! A walk's tracks reach the rig and the commands in any letter case.

use dollygrip::{Camera, Name, OpenSpace, Rig};
use dollygrip_host_lib::files::level::Level;
use dollygrip_host_lib::files::walk::{Playhead, Writer};
use dollygrip_host_lib::simulation::CueReader;
use glam::DVec3;

use crate::fixture::walk;

fn text(track: &str, command: &str) -> String {
    format!("t,x,y,z,command,{track}.x,{track}.y,{track}.z\n0,0,0,0,{command},8,1,0\n3,0,0,0,,8,1,0\n")
}

/// The camera at the end of a walk in which one track stands 8 m to the hero's right.
fn after(settings: &str, track: &str, command: &str) -> Camera {
    let rig = Rig::from_toml(&format!("version = 2\n[[camera]]\nname = 'Drone'\n{settings}")).unwrap();
    let mut playhead = Playhead::new(walk(text(track, command)).unwrap()).unwrap();
    let mut cue_reader = CueReader::new(playhead.columns(), &Level::default(), 1.5).unwrap();
    let mut camera = Camera::new(rig.clone());
    for tick in 0..60 {
        let cues = cue_reader.cues(&playhead.advance_to(f64::from(tick) * 0.05).unwrap(), 0.05, &rig).unwrap();
        camera.update_fixed(&cues.input(), &OpenSpace, &()).unwrap();
    }
    camera
}

fn looks_right(camera: &Camera) -> bool {
    DVec3::from(camera.view().forward::<f64>()).x > 0.7
}

#[test]
fn a_command_names_a_target_in_any_case() {
    for track in ["target.Ogre", "target.ogre", "TARGET.OGRE"] {
        for (name, is_it) in [("Ogre", true), ("ogre", true), ("Troll", false)] {
            assert_eq!(looks_right(&after("behaviour = 'lock_on'", track, &format!("lock {name}"))), is_it);
            assert_eq!(looks_right(&after("constraints = 'hints'", track, &format!("look_hint target={name}"))), is_it);
        }
    }
}

#[test]
fn a_rig_may_spell_a_target_otherwise_than_the_header() {
    let plain = ["Ogre", "ogre", "OGRE"];
    let pairs = plain.iter().flat_map(|in_rig| plain.map(|in_header| (*in_rig, in_header)));
    for (in_rig, in_header) in pairs.chain([("BigOgre", "BigOgre"), ("bigogre", "BigOgre")]) {
        let settings = format!("behaviour = {{ kind = 'lock_on', target = '{in_rig}' }}");
        for command in [String::new(), format!("lock {in_header}")] {
            assert!(looks_right(&after(&settings, &format!("target.{in_header}"), &command)), "{in_rig}, {in_header}");
        }
    }
}

#[test]
fn a_cameras_track_finds_it_in_any_case() {
    for track in ["camera.Drone", "camera.drone"] {
        let camera = after("behaviour = 'supplied'", track, "");
        assert_eq!(camera.view().camera(), Name::of("Drone"));
        assert!(DVec3::from(camera.view().position::<f64>()).distance([8.0, 1.0, 0.0].into()) < 0.01, "{track}");
    }
}

#[test]
fn a_walk_that_is_written_again_keeps_its_spelling() {
    let columns = walk(text("target.Ogre", "")).unwrap().columns;
    let header = Writer::new(Vec::new(), &columns).unwrap().finish().unwrap();
    assert_eq!(header, b"t,x,y,z,command,target.Ogre.x,target.Ogre.y,target.Ogre.z\n");
}
