//! Rigs that take their places from a file that Blender exported. `blender/export.py` made it.

use std::path::{Path, PathBuf};
use std::process::Command;

use base64::Engine;
use dollygrip::core::rail::Rail;
use dollygrip::core::select::Zone;
use dollygrip_host_lib::files::import::Nodes;
use dollygrip_host_lib::files::level::LoadOptions;

use crate::*;

fn beside(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn set() -> PathBuf {
    beside("tests/authored/blender/set.glb")
}

pub fn from(level: &Path, text: &str) -> Result<Rig, String> {
    let nodes = Nodes::open(level, &LoadOptions::default()).unwrap();
    Rig::from_toml_with(&format!("version = 1\n{text}"), &nodes).map_err(|error| error.to_string())
}

fn placed(text: &str) -> Shoot {
    Shoot::new(&Set::void(), from(&set(), text).unwrap()).at_hz(24.0)
}

/// The eye, the way that it looks and its up, in each frame, as Blender has them.
fn truth(camera: &str) -> Vec<[[f64; 3]; 3]> {
    let all: serde_json::Value = serde_json::from_str(include_str!("blender/set.json")).unwrap();
    serde_json::from_value(all[camera].clone()).unwrap()
}

#[track_caller]
fn assert_pose(view: &View, [at, ahead, up]: [[f64; 3]; 3]) {
    assert_at(eye(view), at, 0.001);
    assert_at(forward(view), ahead, 0.0002);
    assert_at(view.up().into(), up, 0.0002);
}

#[test]
fn cameras_are_where_blender_has_them_in_every_frame() {
    for (name, lens, expected_cuts) in [("Tripod", 35.0, 0), ("Crane", 45.0, 0), ("Edit", 50.0, 1)] {
        for table in [format!("node = '{name}'"), format!("name = '{name}'\nfov = {lens}\nbehaviour.node = '{name}'")] {
            let mut shoot = placed(&format!("[[camera]]\n{table}"));
            for pose in truth(name) {
                let view = shoot.tick(&standing(0.0));
                assert_pose(&view, pose);
                assert_near(fov(&view), lens, 0.01);
                assert_eq!(view.camera(), Name::of(name));
            }
            assert_eq!(cuts(&shoot), expected_cuts, "{name}");
        }
    }
}

#[test]
fn the_table_chooses_what_a_camera_node_becomes() {
    let still = placed("[[camera]]\nnode = 'Crane'\nbehaviour = 'fixed'").play(1.0, standing);
    assert_pose(&still, truth("Crane")[0]);
    let tracking = placed("[[camera]]\nnode = 'Tripod'\nbehaviour.track = true").play(1.0, standing);
    assert!(project(&tracking, DVec3::Y * 1.5).length() < 0.001);
    let keys = "keys = [{ node = 'Crane' }, { node = 'Tripod', time = 2 }]";
    let moved =
        placed(&format!("[[camera]]\nname = 'a'\nbehaviour = {{ kind = 'animated', {keys} }}")).play(2.0, standing);
    assert_pose(&moved, truth("Tripod")[0]);
    assert_near(fov(&moved), 35.0, 0.01);
    // The crane's parent is the synch joint, for which the hero stands in.
    let about = placed("[[camera]]\nnode = 'Crane'\nbehaviour = 'combat'").play(2.0, |_| Input::new([50.0, 0.0, 0.0]));
    assert_at(eye(&about), [50.0, 4.0, 3.0], 0.001);
}

#[test]
fn zones_fit_their_nodes() {
    let depth = |table: &str, point: DVec3| {
        let rig = from(&set(), &format!("{PLAY}[[zone]]\nname = 'zone'\n{table}")).unwrap();
        let (rig, point) = (rig.fixed(), dollygrip_host_lib::simulation::world::pose(point, 0.0).unwrap().position);
        number(rig.find::<Zone>(Name::of("zone")).unwrap().shape.edge(&rig, point).depth)
    };
    let (hall, along) = (dvec3(10.0, 2.0, -5.0), DQuat::from_rotation_y(30f64.to_radians()) * DVec3::X);
    for (table, point, expected) in [
        ("node = 'Hall'", hall, 1.0),
        ("node = 'Hall'", hall + along * 3.75, 0.25),
        ("shape.node = 'Hall'", hall + DVec3::Y * 2.5, -0.5),
        ("node = 'Hall'\nshape = 'cylinder'", hall + DVec3::Z * 3.5, 0.5),
        ("shape = { kind = 'sphere', node = 'Slope' }", DVec3::X, 2.0),
        ("node = 'Wedge'", dvec3(-15.0, 1.5, -5.0), 1.0),
        ("node = 'Wedge'\nshape = 'prism'", dvec3(-15.0, 1.5, -5.0), -(8f64.sqrt())),
    ] {
        assert_near(depth(table, point), expected, 0.002);
    }
}

#[test]
fn rails_follow_curves_and_children() {
    let rig =
        from(&set(), &format!("{PLAY}[[rail]]\nnode = 'Track'\n[[rail]]\nnode = 'Ring'\n[[rail]]\nnode = 'Posts'"))
            .unwrap();
    let rig = rig.fixed();
    let [track, ring, posts] = ["Track", "Ring", "Posts"].map(|name| rig.find::<Rail>(Name::of(name)).unwrap());
    let knots = |rail: Rail| {
        Vec::from_iter(
            rig.items(rail.knots)
                .map(|knot| DVec3::from([knot.position.x, knot.position.y, knot.position.z].map(number))),
        )
    };
    // Blender makes twelve edges of each span.
    assert_eq!([track, ring].map(|rail| (rail.knots.len(), rail.closed)), [(25, false), (48, true)]);
    for (index, point) in [(0, [0.0, 2.0, 0.0]), (12, [5.0, 2.0, -3.0]), (24, [10.0, 3.0, 0.0])] {
        assert_at(knots(track)[index], point, 0.001);
    }
    assert_at(knots(ring)[12], [0.0, 0.0, -5.0], 0.001);
    assert_near(number(ring.length(&rig)), 10.0 * std::f64::consts::PI, 0.1);
    assert_eq!(knots(posts), [1.0, 2.0, 10.0].map(|x| dvec3(x, 1.0, 0.0)));
    assert_eq!(Vec::from_iter(rig.items(posts.knots).map(|knot| number(knot.radius))), [0.25, 0.5, 2.5]);
}

#[test]
fn a_node_that_will_not_do_is_refused_with_the_reason() {
    for (table, cause) in [
        (
            "[[camera]]\nnode = 'tripod'",
            "line 6: camera[1].node = \"tripod\": the level has no such node; did you mean `Tripod`?",
        ),
        ("[[camera]]\nnode = 'Crane@Take2'", "no animation `Take2`; it has `"),
        (
            "[[camera]]\nbehaviour = { kind = 'follow', node = 'Crane' }",
            "a node gives a `fixed`, `animated` or `combat`",
        ),
        ("[[zone]]\nnode = 'Slope'", "it is tilted"),
        ("[[rail]]\nnode = 'Hall'", "tick Loose Edges"),
        ("[[shake]]\nnode = 'Hall'", "only a camera"),
    ] {
        let error = from(&set(), &format!("{PLAY}{table}")).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

/// A level with no cameras, as gltfpack writes it: each mesh is on an unnamed child, which scales it to its size.
fn from_packed(text: &str) -> Result<Rig, String> {
    let points = [[0f32, 0.0, 0.0], [5.0, 0.0, 0.0], [5.0, 2.0, 8.0]];
    let bytes = Vec::from_iter(points.as_flattened().iter().flat_map(|value| value.to_le_bytes()));
    let uri = format!("data:;base64,{}", base64::engine::general_purpose::STANDARD.encode(bytes));
    let mesh = |mode: u8| serde_json::json!({ "primitives": [{ "attributes": { "POSITION": 0 }, "mode": mode }] });
    let document = serde_json::json!({
        "asset": { "version": "2.0" },
        "buffers": [{ "byteLength": 36, "uri": uri }],
        "bufferViews": [{ "buffer": 0, "byteLength": 36 }],
        "accessors": [{ "bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3" }],
        "meshes": [mesh(4), mesh(3)],
        "nodes": [
            { "name": "Hall", "translation": [10, 0, 0], "children": [1, 2] },
            { "mesh": 0, "scale": [2, 2, 2], "translation": [-5, 0, -8] },
            { "name": "Lamp", "mesh": 0, "translation": [0, 50, 0] },
            { "name": "Track", "children": [4] },
            { "mesh": 1, "scale": [2, 2, 2] },
        ],
    });
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.gltf"), document.to_string()).unwrap();
    from(&folder.path().join("a.gltf"), &format!("{PLAY}{text}"))
}

#[test]
fn a_mesh_on_an_unnamed_child_is_the_nodes_own() {
    let packed = from_packed("[[zone]]\nnode = 'Hall'\n[[rail]]\nnode = 'Track'").unwrap();
    let typed = "[[zone]]\nname = 'Hall'\nshape = { centre = [10, 2, 0], size = [10, 4, 16] }\n[[rail]]\nname = 'Track'\n\
                 knots = [{ position = [0, 0, 0] }, { position = [10, 0, 0] }, { position = [10, 4, 16] }]";
    assert!(packed.bytes() == from_packed(typed).unwrap().bytes());
}

#[test]
fn a_level_with_no_cameras_says_how_to_export_them() {
    for table in ["node = 'Gate'", "name = 'a'\nbehaviour.node = 'Gate'"] {
        assert!(from_packed(&format!("[[camera]]\n{table}")).unwrap_err().contains("tick Cameras in the exporter"));
    }
    assert!(!from_packed("[[zone]]\nnode = 'Gate'").unwrap_err().contains("Cameras"));
    assert!(!from(&set(), "[[camera]]\nnode = 'Gate'").unwrap_err().contains("Cameras"));
}

#[test]
fn the_program_bakes_a_rig_from_its_level_and_never_over_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    std::fs::copy(set(), path("set.glb")).unwrap();
    std::fs::write(path("rig.toml"), "version = 1\nlevel = 'set.glb'\n[[camera]]\nnode = 'Tripod'").unwrap();
    let bake = |output: &str| {
        let mut program = Command::new(env!("CARGO_BIN_EXE_dollygrip"));
        program.arg("bake").arg(path("rig.toml")).args(["--scale", "2", "-o"]).arg(path(output)).output().unwrap()
    };
    assert!(bake("rig.dgr").status.success() && !bake("set.glb").status.success());
    assert_eq!(std::fs::read(path("set.glb")).unwrap(), std::fs::read(set()).unwrap());
    let view = Shoot::new(&Set::void(), Rig::from_file(path("rig.dgr")).unwrap()).tick(&standing(0.0));
    assert_at(eye(&view), [8.0, 6.0, 12.0], 0.001);
    std::fs::remove_file(path("set.glb")).unwrap();
    let complaint = String::from_utf8(bake("rig.dgr").stderr).unwrap();
    assert!(complaint.contains("rig.toml: level") && complaint.contains("set.glb"), "{complaint}");
}

/// An extra, where a folder of third-party files lies beside the checkout.
#[test]
fn a_sample_models_chase_cameras_play_as_their_file_has_them() {
    let path = beside("../../shared/gltf-cases/animated_camera/webp_diffuse_transmission_plant.glb");
    let Ok(bytes) = std::fs::read(&path) else { return };
    let glb = gltf::Glb::from_slice(&bytes).unwrap();
    let (json, data) = (serde_json::from_slice::<serde_json::Value>(&glb.json).unwrap(), glb.bin.unwrap());
    let entry = |list: &str, index: &serde_json::Value| &json[list][index.as_u64().unwrap() as usize];
    let floats = |sampler: usize| {
        let view = entry(
            "bufferViews",
            &entry("accessors", &json["animations"][0]["samplers"][sampler]["output"])["bufferView"],
        );
        let words = data[view["byteOffset"].as_u64().unwrap() as usize..].as_chunks::<4>().0;
        Vec::from_iter(words.iter().take(1600).map(|word| f64::from(f32::from_le_bytes(*word))))
    };
    for (name, sampler) in [("chase_firefly1", 0), ("chase_firefly2", 3)] {
        let mut shoot =
            Shoot::new(&Set::void(), from(&path, &format!("[[camera]]\nnode = '{name}'")).unwrap()).at_hz(24.0);
        let (places, turns) = (floats(sampler), floats(sampler + 1));
        for (at, turn) in places.as_chunks::<3>().0.iter().zip(turns.as_chunks::<4>().0).take(400) {
            let [ahead, up] = [DVec3::NEG_Z, DVec3::Y].map(|axis| (DQuat::from_array(*turn) * axis).to_array());
            assert_pose(&shoot.tick(&standing(0.0)), [*at, ahead, up]);
        }
        assert_eq!((cuts(&shoot), times_of(&shoot, Happening::Finished, name).len()), (0, 1));
    }
}
