//! The kinds of animation that glTF allows, in files written here.

use base64::Engine;
use serde_json::{Value, json};

use crate::*;

/// An animation's name, its channel's target, its interpolation, and its values at 0 s and 2 s.
type Curve<'a> = (&'a str, Value, &'a str, &'a [f32]);

fn node(path: &str) -> Value {
    json!({ "node": 0, "path": path })
}

/// A camera 5 m from a parent, which is node 0.
fn load(name: &str, curves: &[Curve<'_>]) -> Result<Shoot, String> {
    load_edited(name, curves, |_| {})
}

fn load_edited(name: &str, curves: &[Curve<'_>], edit: impl FnOnce(&mut Value)) -> Result<Shoot, String> {
    let (mut data, mut animations) = (vec![0f32, 2.0], Vec::new());
    let accessor = |start: usize, count: usize, kind: &str| json!({ "bufferView": 0, "byteOffset": 4 * start, "componentType": 5126, "count": count, "type": kind });
    let mut accessors = vec![accessor(0, 2, "SCALAR")];
    for (name, target, interpolation, values) in curves {
        let count = if *interpolation == "CUBICSPLINE" { 6 } else { 2 };
        let sampler = json!({ "input": 0, "output": accessors.len(), "interpolation": interpolation });
        animations
            .push(json!({ "name": name, "channels": [{ "sampler": 0, "target": target }], "samplers": [sampler] }));
        accessors.push(accessor(data.len(), count, ["SCALAR", "VEC2", "VEC3", "VEC4"][values.len() / count - 1]));
        data.extend(*values);
    }
    let bytes = Vec::from_iter(data.iter().flat_map(|value| value.to_le_bytes()));
    let uri = format!("data:;base64,{}", base64::engine::general_purpose::STANDARD.encode(&bytes));
    let mut document = json!({
        "asset": { "version": "2.0" },
        "buffers": [{ "byteLength": bytes.len(), "uri": uri }],
        "bufferViews": [{ "buffer": 0, "byteLength": bytes.len() }],
        "accessors": accessors,
        "animations": animations,
        "cameras": [
            { "type": "perspective", "perspective": { "yfov": 1, "znear": 0.1 } },
            { "type": "orthographic", "orthographic": { "xmag": 1, "ymag": 1, "znear": 0.1, "zfar": 9 } },
        ],
        "nodes": [{ "children": [1] }, { "name": "Eye", "camera": 0, "translation": [0, 0, 5] }, { "name": "Map", "camera": 1 }],
    });
    edit(&mut document);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.gltf");
    std::fs::write(&path, document.to_string()).unwrap();
    Ok(Shoot::new(&Set::void(), import::from(&path, &format!("[[camera]]\nnode = '{name}'"))?))
}

fn assert_path(mut shoot: Shoot, path: impl Fn(f64) -> DVec3) {
    for tick in 1..=120 {
        assert_at(eye(&shoot.tick(&standing(0.0))), path(f64::from(tick) / 60.0), 0.001);
    }
    assert_eq!(cuts(&shoot), 0);
}

#[test]
fn a_turning_parent_swings_the_camera_on_an_arc() {
    let turns = [0.0, 0.0, 0.0, 1.0, 0.0, 1f32.sin(), 0.0, 1f32.cos()];
    assert_path(load("Eye", &[("a", node("rotation"), "LINEAR", &turns)]).unwrap(), |t| {
        dvec3(t.sin(), 0.0, t.cos()) * 5.0
    });
}

#[test]
fn a_cubic_spline_keeps_its_shape() {
    // x = t³ and y = t: each key is a tangent in, a value and a tangent out.
    let keys = [[0.0; 3], [0.0; 3], [0.0, 1.0, 0.0], [12.0, 1.0, 0.0], [8.0, 2.0, 0.0], [0.0; 3]];
    let shoot = load("Eye", &[("a", node("translation"), "CUBICSPLINE", keys.as_flattened())]).unwrap();
    assert_path(shoot, |t| dvec3(t.powi(3), t, 5.0));
}

#[test]
fn a_step_is_a_cut_if_it_moves() {
    for (x, expected) in [(0.3, 1), (0.0, 0)] {
        let mut shoot = load("Eye", &[("a", node("translation"), "STEP", &[0.0, 0.0, 0.0, x, 0.0, 0.0])]).unwrap();
        assert_near(eye(&shoot.play(1.9, standing)).x, 0.0, 0.001);
        assert_near(eye(&shoot.play(0.2, standing)).x, x.into(), 0.001);
        assert_eq!(cuts(&shoot), expected);
    }
}

#[test]
fn an_animated_lens_is_played() {
    let pointer = json!({ "KHR_animation_pointer": { "pointer": "/cameras/0/perspective/yfov" } });
    let mut shoot =
        load("Eye", &[("a", json!({ "path": "pointer", "extensions": pointer }), "LINEAR", &[1.0, 0.5])]).unwrap();
    assert_near(fov(&shoot.play(1.0, standing)), 0.75f64.to_degrees(), 0.01);
}

#[test]
fn an_animation_is_chosen_by_name() {
    let takes: [Curve<'_>; 2] = [
        ("Right", node("translation"), "LINEAR", &[0.0, 0.0, 0.0, 2.0, 0.0, 0.0]),
        ("Up", node("translation"), "LINEAR", &[0.0, 0.0, 0.0, 0.0, 2.0, 0.0]),
    ];
    assert_path(load("Eye", &takes).unwrap(), |t| dvec3(t, 0.0, 5.0));
    assert_path(load("Eye@Up", &takes).unwrap(), |t| dvec3(0.0, t, 5.0));
}

#[test]
fn an_orthographic_camera_has_twice_its_ymag_for_its_height() {
    let view = load("Map", &[]).unwrap().tick(&standing(0.0));
    assert_eq!(view.orthographic_height(), Some(2.0));
}

#[test]
fn what_cannot_be_played_is_refused_with_the_reason() {
    for (name, path, values, cause) in [
        ("Eye", "translation", [f32::NAN; 6], "animations[0].channels[0]: a value is not a finite number"),
        ("Eye", "rotation", [0.0; 6], "its values do not match its times"),
        ("Eye", "scale", [0.0; 6], "scaled to nothing"),
    ] {
        let error = load(name, &[("a", node(path), "LINEAR", &values)]).err().unwrap();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn keys_that_change_nothing_leave_a_mirrored_camera_as_it_was() {
    let still = [0.0, 0.0, 0.0, 1.0].repeat(2);
    for scale in [[-1, -1, -1], [1, -1, 1], [-1, -1, 1], [1, 1, -2]] {
        let view = |curves: &[Curve<'_>]| {
            load_edited("Eye", curves, |d| d["nodes"][0]["scale"] = json!(scale)).unwrap().play(1.0, standing)
        };
        let (keyed, still) = (view(&[("a", node("rotation"), "LINEAR", &still)]), view(&[]));
        assert_at(eye(&keyed), [0.0, 0.0, 5.0 * f64::from(scale[2])], 0.001);
        assert_at(forward(&keyed), forward(&still), 0.001);
        assert_at(keyed.up().into(), still.up::<f64>(), 0.001);
    }
}
