use base64::Engine;
use dollygrip_host_lib::files::level::gltf::GltfFile;
use dollygrip_host_lib::files::level::{Level, LoadOptions};
use glam::{DVec3, dvec3};
use optimesh::{indexcodec, vertexcodec};
use serde_json::{Value, json};

use crate::fixture::{Folder, assert_refused, load};

const SQUARE: [[f32; 3]; 4] = [[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [1.0, 1.0, 0.0]];

/// The square's corners, then the bytes 0, 1, 3, 2.
fn data() -> Vec<u8> {
    SQUARE.as_flattened().iter().flat_map(|value| value.to_le_bytes()).chain([0, 1, 3, 2]).collect()
}

pub fn embed(bytes: &[u8]) -> Value {
    let text = base64::engine::general_purpose::STANDARD.encode(bytes);
    json!({ "byteLength": bytes.len(), "uri": format!("data:application/octet-stream;base64,{text}") })
}

/// The square as a strip, changed by `edit`.
fn document(edit: impl FnOnce(&mut Value)) -> String {
    let mut document = json!({
        "asset": { "version": "2.0" },
        "extensionsRequired": ["EXT_texture_webp"],
        "textures": [{ "source": "damaged" }],
        "buffers": [embed(&data())],
        "bufferViews": [{ "buffer": 0, "byteLength": 48 }, { "buffer": 0, "byteOffset": 48, "byteLength": 4 }],
        "accessors": [
            { "bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3" },
            { "bufferView": 1, "componentType": 5121, "count": 4, "type": "SCALAR" },
        ],
        "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0 }, "mode": 5 }] }],
        "nodes": [{ "mesh": 0, "name": "square" }],
        "scenes": [{ "nodes": [0] }],
    });
    edit(&mut document);
    document.to_string()
}

pub fn level(edit: impl FnOnce(&mut Value)) -> anyhow::Result<Level> {
    load("a.gltf", document(edit), &LoadOptions::default())
}

fn corner(index: usize) -> DVec3 {
    SQUARE[index].map(f64::from).into()
}

pub fn top(level: &Level) -> DVec3 {
    level.bounds().unwrap().max
}

fn glb() -> Vec<u8> {
    let text = document(|d| d["buffers"] = json!([{ "byteLength": 52 }]));
    let text = format!("{text:width$}", width = text.len().next_multiple_of(4));
    let word = |n: usize| (n as u32).to_le_bytes();
    let header = [*b"glTF", word(2), word(80 + text.len()), word(text.len()), *b"JSON"];
    [header.as_flattened(), text.as_bytes(), &word(52), b"BIN\0", &data()].concat()
}

#[test]
fn a_mirrored_node_keeps_its_faces_pointing_the_same_way() {
    let mirrored = level(|d| d["nodes"][0]["scale"] = json!([-1, 1, 1])).unwrap();
    assert!(mirrored.triangles().map(|&[a, b, c]| (b - a).cross(c - a)).eq([DVec3::Z; 2]));
}

#[test]
fn strips_and_fans_unroll_as_the_specification_says() {
    assert_eq!(level(|_| {}).unwrap().still_triangles(), [[0, 1, 2].map(corner), [1, 3, 2].map(corner)]);
    let fan = level(|d| {
        d["meshes"][0]["primitives"][0] = json!({ "attributes": { "POSITION": 0 }, "indices": 1, "mode": 6 })
    });
    assert_eq!(fan.unwrap().still_triangles(), [[1, 3, 0].map(corner), [3, 2, 0].map(corner)]);
    assert_eq!(level(|d| d["meshes"][0]["primitives"][0]["mode"] = json!(1)).unwrap().in_file.triangles, 0);
}

#[test]
fn children_move_and_are_marked_with_their_parents() {
    let half = 0.5f32.sqrt();
    let text = document(|d| {
        d["nodes"] = json!([
            { "name": "Door", "translation": [10, 0, 0], "rotation": [0, half, 0, half], "children": [1] },
            { "name": "leaf", "mesh": 0, "scale": [2, 3, 1], "translation": [1, 0, 0] },
        ]);
    });
    let folder = Folder::new();
    let path = folder.file("a.gltf", text);
    let level = Level::load(&path, &LoadOptions { mover: vec!["door".into()], ..LoadOptions::default() }).unwrap();
    let door = &level.parts[0];
    assert_eq!((door.name.as_str(), door.mover, door.origin), ("Door", true, dvec3(10.0, 0.0, 0.0)));
    assert!(door.triangles[1][1].distance(dvec3(10.0, 3.0, -3.0)) < 1e-9);
    assert!(door.placed(DVec3::ZERO, 90.0).nth(1).unwrap()[1].distance(dvec3(-3.0, 3.0, 0.0)) < 1e-9);
    let leaf = GltfFile::open(&path).unwrap().node_named("leaf").unwrap().world;
    assert!(leaf.w_axis.truncate().distance(dvec3(10.0, 0.0, -1.0)) < 1e-9);
}

#[test]
fn sparse_and_quantised_positions_are_decoded() {
    let sparse = level(|d| {
        let indices = json!({ "bufferView": 1, "byteOffset": 2, "componentType": 5121 });
        d["accessors"][0]["sparse"] =
            json!({ "count": 1, "indices": indices, "values": { "bufferView": 0, "byteOffset": 4 } });
    });
    assert_eq!(sparse.unwrap().still_triangles()[1], [DVec3::X, DVec3::Z, DVec3::Y]);
    let only_sparse = level(|d| {
        let indices = json!({ "bufferView": 1, "byteOffset": 1, "componentType": 5121 });
        let sparse = json!({ "count": 3, "indices": indices, "values": { "bufferView": 0, "byteOffset": 12 } });
        d["accessors"][0] = json!({ "componentType": 5126, "count": 4, "type": "VEC3", "sparse": sparse });
    });
    assert_eq!(only_sparse.unwrap().still_triangles(), [[0, 1, 3].map(corner), [1, 2, 3].map(corner)]);
    let quantised = level(|d| {
        d["buffers"][0] = embed(&[0, 0, 0, 9, 127, 0, 0, 9, 0, 128, 0, 9]);
        d["bufferViews"][0] = json!({ "buffer": 0, "byteLength": 12, "byteStride": 4 });
        d["accessors"][0] =
            json!({ "bufferView": 0, "componentType": 5120, "normalized": true, "count": 3, "type": "VEC3" });
    });
    assert_eq!(quantised.unwrap().still_triangles(), [[DVec3::ZERO, DVec3::X, DVec3::NEG_Y]]);
}

#[test]
fn meshopt_views_are_decompressed_and_unfiltered() {
    // The exponential filter's word is an 8-bit exponent over a 24-bit mantissa: 3 * 2^-1 here.
    let words = SQUARE.as_flattened().iter().map(|&value| if value == 0.0 { 0 } else { 0xff00_0003u32 });
    let plain: Vec<u8> = words.flat_map(u32::to_le_bytes).collect();
    let (mut vertices, mut indices) = (vec![0; 1000], vec![0; 1000]);
    let vertex_bytes = vertexcodec::encode_vertex_buffer(&mut vertices, &plain, 4, 12);
    let index_bytes = indexcodec::encode_index_buffer(&mut indices, &[0u32, 1, 2, 2, 1, 3]);
    let compressed = |count: usize| {
        level(|d| {
            let view = |length: usize, how: Value| json!({ "buffer": 2, "byteLength": length, "extensions": { "EXT_meshopt_compression": how } });
            d["buffers"] = json!([embed(&vertices), embed(&indices), { "byteLength": 48 }]);
            d["bufferViews"][0] = view(
                48,
                json!({
                    "buffer": 0, "byteLength": vertex_bytes, "byteStride": 12, "count": count,
                    "mode": "ATTRIBUTES", "filter": "EXPONENTIAL",
                }),
            );
            d["bufferViews"][1] = view(
                12,
                json!({ "buffer": 1, "byteLength": index_bytes, "byteStride": 2, "count": 6, "mode": "TRIANGLES" }),
            );
            d["accessors"][1] = json!({ "bufferView": 1, "componentType": 5123, "count": 6, "type": "SCALAR" });
            d["meshes"][0]["primitives"][0] = json!({ "attributes": { "POSITION": 0 }, "indices": 1 });
        })
    };
    let level = compressed(4).unwrap();
    assert_eq!((level.triangles().count(), top(&level)), (2, dvec3(1.5, 1.5, 0.0)));
    assert_refused(compressed(400), "a.gltf:bufferViews[0]: its meshopt data is damaged");
    assert_refused(compressed(1 << 30), "decompresses past the limit");
}

#[test]
fn instances_count_and_are_limited() {
    let instanced =
        |accessor: usize| json!({ "EXT_mesh_gpu_instancing": { "attributes": { "TRANSLATION": accessor } } });
    let four = level(|d| d["nodes"][0]["extensions"] = instanced(0)).unwrap();
    assert_eq!((four.in_file.triangles, top(&four)), (8, dvec3(2.0, 2.0, 0.0)));
    let millions = level(|d| {
        d["accessors"][1] = json!({ "componentType": 5126, "count": 4_000_001, "type": "VEC3" });
        d["nodes"][0]["extensions"] = instanced(1);
    });
    assert_refused(millions, "a.gltf:nodes[0]: more than the limit of 8000000 triangles");
}

#[test]
fn nesting_is_limited_and_cycles_are_refused() {
    let chain = |depth: usize| {
        let links = (1..depth).map(|next| json!({ "children": [next] }));
        level(|d| d["nodes"] = links.chain([json!({ "mesh": 0 })]).collect())
    };
    assert_eq!(chain(256).unwrap().in_file.triangles, 2);
    assert_refused(chain(257), "nodes[256]: nested deeper than the limit of 256");
    assert_refused(level(|d| d["nodes"][0]["children"] = json!([0])), "is its own ancestor");
}

#[test]
fn buffers_come_only_from_relative_paths() {
    let folder = Folder::new();
    let buffer = folder.file("é 50%.bin", data());
    let with_uri = |uri: &str| {
        Level::load(&folder.file("a.gltf", document(|d| d["buffers"][0]["uri"] = json!(uri))), &LoadOptions::default())
    };
    for uri in ["%C3%A9%2050%25.bin", "é 50%.bin"] {
        assert_eq!(with_uri(uri).unwrap().files, [folder.path("a.gltf"), buffer.clone()]);
    }
    assert_refused(with_uri("gone.bin"), "a.gltf:buffers[0]: `gone.bin`: no such file");

    let server = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    server.set_nonblocking(true).unwrap();
    let address = server.local_addr().unwrap();
    for start in ["http://", "//", "\\\\", "%2F%2F"] {
        assert_refused(with_uri(&format!("{start}{address}/a.bin")), "only relative paths are read");
    }
    assert_eq!(server.accept().unwrap_err().kind(), std::io::ErrorKind::WouldBlock);
}

#[test]
fn faults_are_named_by_their_place() {
    assert_refused(
        level(|d| d["accessors"][0]["count"] = json!(5)),
        "accessors[0]: needs 60 bytes from byte 0, of only 48",
    );
    assert_refused(level(|d| d["nodes"][0]["mesh"] = json!(7)), "a.gltf:nodes[0]: there is no meshes[7]");
    assert_refused(level(|d| d["nodes"][0]["scale"] = json!("big")), "a.gltf:nodes[0].scale: invalid type");
    assert_refused(level(|d| d["asset"]["version"] = json!("1.0")), "export the level as glTF 2.0");
    assert_refused(load("a.gltf", "{\n\"a\": ]", &LoadOptions::default()), "a.gltf:2:6: not glTF's JSON");
    let packed = level(|d| {
        d["accessors"][0] = json!({ "componentType": 5126, "count": 4, "type": "VEC3" });
        d["meshes"][0]["primitives"][0]["extensions"] = json!({ "EXT_new_packing": { "bufferView": 0 } });
    });
    assert_refused(packed, "need the extension EXT_new_packing, which is not read; export again without it");
}

#[test]
fn a_damaged_glb_never_panics() {
    let whole = glb();
    let folder = Folder::new();
    let read = |bytes: &[u8]| Level::load(&folder.file("a.GLB", bytes), &LoadOptions::default());
    assert_eq!(top(&read(&whole).unwrap()), dvec3(1.0, 1.0, 0.0));
    let mut refused = 0;
    for index in 0..whole.len() {
        assert!(read(&whole[..index]).is_err(), "accepted when cut at {index}");
        for byte in [0, b'9', 0xff] {
            let mut damaged = whole.clone();
            damaged[index] = byte;
            refused += usize::from(read(&damaged).is_err());
        }
    }
    assert!(refused > whole.len());
}
