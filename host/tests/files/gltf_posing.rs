//! What moves, hides or packs a glTF mesh's vertices.

use base64::Engine;
use glam::{DMat4, DVec3, dvec3};
use serde_json::{Value, json};

use crate::fixture::assert_refused;
use crate::gltf::{embed, level, top};

/// The square with the joints and weights of [`add_skin`], compressed by Draco's own encoder.
const DRACO_SQUARE: &str = "RFJBQ08CAgEBAAAABAICAgAAAR//ARH/ARH/ARED/wAAAAAAAQAAAQAJAwAAAgEEAgQAAQEBBAIEAAIBAQEBAAMDATABEAMAJI\
    JKBAAAAAD/PwAAAAAAAAAAAAAAAAAAAACAPw4BAQEAAgMBQAEAERIAAAAAAQAAAAEBAQAIAwEwEwEQAwAoggHoMwAAAAAAAP8AAAA=";

fn push(list: &mut Value, item: Value) -> usize {
    let list = list.as_array_mut().unwrap();
    list.push(item);
    list.len() - 1
}

fn add_view(document: &mut Value, bytes: &[u8]) -> usize {
    let buffer = push(&mut document["buffers"], embed(bytes));
    push(&mut document["bufferViews"], json!({ "buffer": buffer, "byteLength": bytes.len() }))
}

fn add_accessor(document: &mut Value, bytes: &[u8], mut accessor: Value) -> usize {
    accessor["bufferView"] = add_view(document, bytes).into();
    push(&mut document["accessors"], accessor)
}

/// The square's foot is on a joint that moves it 5 m along X, and its head on one that raises it by 10 m as well.
/// The last corner has a fifth of its weight on the first joint.
fn add_skin(d: &mut Value) {
    let joints = [[0; 4], [0; 4], [1, 0, 0, 0], [0, 1, 0, 0]];
    let weights = [[255, 0, 0, 0], [255, 0, 0, 0], [255, 0, 0, 0], [51, 204, 0, 0]];
    let mut bytes = json!({ "componentType": 5121, "count": 4, "type": "VEC4" });
    d["meshes"][0]["primitives"][0]["attributes"]["JOINTS_0"] =
        add_accessor(d, joints.as_flattened(), bytes.clone()).into();
    bytes["normalized"] = true.into();
    d["meshes"][0]["primitives"][0]["attributes"]["WEIGHTS_0"] = add_accessor(d, weights.as_flattened(), bytes).into();
    let binds = [DMat4::IDENTITY, DMat4::from_translation(DVec3::NEG_Y)].map(|bind| bind.as_mat4().to_cols_array());
    let binds = Vec::from_iter(binds.as_flattened().iter().flat_map(|value| value.to_le_bytes()));
    let binds = add_accessor(d, &binds, json!({ "componentType": 5126, "count": 2, "type": "MAT4" }));
    d["skins"] = json!([{ "joints": [1, 2], "inverseBindMatrices": binds }]);
    // The mesh's own transform must not count, and the joints are not in the scene.
    d["nodes"] = json!([
        { "mesh": 0, "skin": 0, "translation": [0, 0, 70] },
        { "translation": [5, 0, 0], "children": [2] },
        { "translation": [0, 11, 0] },
    ]);
}

fn compress(d: &mut Value, stream: &[u8]) {
    let attributes = json!({ "POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2 });
    let draco = json!({ "bufferView": add_view(d, stream), "attributes": attributes });
    d["meshes"][0]["primitives"][0]["extensions"] = json!({ "KHR_draco_mesh_compression": draco });
    for accessor in d["accessors"].as_array_mut().unwrap().iter_mut().filter(|it| it["type"] != "MAT4") {
        accessor.as_object_mut().unwrap().remove("bufferView");
    }
}

fn draco_square() -> Vec<u8> {
    base64::engine::general_purpose::STANDARD.decode(DRACO_SQUARE).unwrap()
}

/// The different corners of two triangles that face +Z, in millimetres and in order.
fn corners(edit: impl FnOnce(&mut Value)) -> Vec<[i64; 3]> {
    let triangles = level(edit).unwrap().still_triangles();
    assert!(triangles.len() == 2 && triangles.iter().all(|&[a, b, c]| (b - a).cross(c - a).z > 0.0));
    let millimetres = |corner: &DVec3| (*corner * 1e3).round().as_i64vec3().to_array();
    Vec::from_iter(std::collections::BTreeSet::from_iter(triangles.as_flattened().iter().map(millimetres)))
}

const SKINNED: [[i64; 3]; 4] = [[5000, 0, 0], [5000, 11_000, 0], [6000, 0, 0], [6000, 9000, 0]];

#[test]
fn a_skinned_mesh_is_placed_by_its_joints() {
    assert_eq!(corners(add_skin), SKINNED);
    let short = level(|d| {
        add_skin(d);
        d["skins"][0]["joints"] = json!([1]);
    });
    assert_refused(short, "meshes[0].primitives[0]: there is no joints[1]");
}

#[test]
fn draco_gives_the_corners_and_the_skin_of_the_plain_file() {
    assert_eq!(corners(|d| compress(d, &draco_square())), corners(|_| {}));
    let skinned = corners(|d| {
        add_skin(d);
        compress(d, &draco_square());
    });
    assert_eq!(skinned, SKINNED);
}

#[test]
fn damaged_draco_data_is_refused_and_never_panics() {
    let whole = draco_square();
    assert_refused(level(|d| compress(d, &whole[..40])), "meshes[0].primitives[0]: its Draco data cannot be decoded");
    let mut refused = 0;
    for (index, byte) in (0..whole.len()).flat_map(|index| [(index, 0), (index, 0xff)]) {
        let mut damaged = whole.clone();
        damaged[index] = byte;
        refused += usize::from(level(|d| compress(d, &damaged)).is_err());
    }
    assert!(refused > 40, "{refused}");
}

#[test]
fn morph_targets_apply_by_the_meshs_weights_or_the_nodes() {
    let morphed = |node: Value| {
        // The target adds each position to itself.
        let level = level(|d| {
            d["meshes"][0]["primitives"][0]["targets"] = json!([{ "POSITION": 0 }]);
            (d["meshes"][0]["weights"], d["nodes"][0]) = (json!([0.5]), node);
        });
        top(&level.unwrap())
    };
    assert_eq!(morphed(json!({ "mesh": 0 })), dvec3(1.5, 1.5, 0.0));
    assert_eq!(morphed(json!({ "mesh": 0, "weights": [1] })), dvec3(2.0, 2.0, 0.0));
}

#[test]
fn a_hidden_node_and_its_children_are_not_loaded() {
    let loaded = |visible: bool| {
        let level = level(|d| {
            let extensions = json!({ "KHR_node_visibility": { "visible": visible } });
            d["nodes"] = json!([{ "mesh": 0, "children": [1] }, { "mesh": 0, "children": [2], "extensions": extensions }, { "mesh": 0 }]);
        });
        level.unwrap().triangles().count()
    };
    assert_eq!([loaded(true), loaded(false)], [6, 2]);
}

#[test]
fn whole_numbers_may_be_written_as_decimals() {
    let decimal = corners(|d| {
        d["accessors"][0] = json!({ "bufferView": 0.0, "componentType": 5126.0, "count": 4.0, "type": "VEC3" });
        (d["nodes"][0]["mesh"], d["meshes"][0]["primitives"][0]["mode"]) = (json!(0.0), json!(5.0));
    });
    assert_eq!(decimal, corners(|_| {}));
    assert_refused(level(|d| d["accessors"][0]["count"] = json!(4.5)), "accessors[0].count: invalid type");
}

#[test]
fn a_far_node_keeps_its_millimetres() {
    let far = dvec3(500_000.26, 0.0, 5_400_000.24);
    let forms =
        [("translation", json!(far.to_array())), ("matrix", json!(DMat4::from_translation(far).to_cols_array()))];
    for (key, value) in forms {
        assert_eq!(corners(|d| d["nodes"][0][key] = value)[0], [500_000_260, 0, 5_400_000_240], "{key}");
    }
}
