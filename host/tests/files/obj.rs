use dollygrip_host_lib::files::level::{Layer, Level, LoadOptions};
use glam::dvec3;

use crate::fixture::{Folder, assert_refused, load};

const TRIANGLE: &str = "v 0 0 0\nv 2 0 0\nv 0 1 3\nf 1 2 3\n";

fn obj(text: impl AsRef<[u8]>) -> anyhow::Result<Level> {
    load("a.obj", text, &LoadOptions::default())
}

#[test]
fn exporters_dialects_give_the_same_triangle() {
    let utf16: Vec<u8> = format!("\u{feff}{TRIANGLE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let dialects: [Vec<u8>; 7] = [
        TRIANGLE.replace('\n', "\r\n").into(),
        TRIANGLE.replace('\n', "\r").into(),
        format!("\u{feff}{TRIANGLE}").into(),
        utf16,
        b"# caf\xe9 \\\nmtllib gone.mtl\nv 0 0 0 1 0 0\nv\t2 0 0 0 1 0\nv 0 1 3e0 # top\nf -3 -2 -1".into(),
        b"v 0 0 0\nv 2 0 0\nv 0 1 3\nvt 0 0\nvn 0 1 0\nusemtl a\ns off\nl 1 2\nf 1/1/1 2//1 3/1\n".into(),
        b"v 0 0 0\nv 2 0 0\nv 0 1 3\nf 1 \\\n 2 3\n".into(),
    ];
    for bytes in dialects {
        let level = load("Café 100%.OBJ", bytes, &LoadOptions::default()).unwrap();
        assert_eq!(level.still_triangles(), [[dvec3(0.0, 0.0, 0.0), dvec3(2.0, 0.0, 0.0), dvec3(0.0, 1.0, 3.0)]]);
    }
}

#[test]
fn a_concave_polygon_keeps_its_area_from_any_first_corner() {
    // A 3 by 2 rectangle with a 1 by 1 notch, and one corner in the middle of an edge.
    let corners = [(0, 0), (1, 0), (3, 0), (3, 2), (2, 2), (2, 1), (1, 1), (1, 2), (0, 2)];
    let vertices: String = corners.iter().map(|(y, z)| format!("v 5 {y} {z}\n")).collect();
    for first in 0..9 {
        let face: String = (0..9).map(|n| format!(" {}", (first + n) % 9 + 1)).collect();
        let level = obj(format!("{vertices}f{face}")).unwrap();
        let area: f64 = level.triangles().map(|&[a, b, c]| (b - a).cross(c - a).length() / 2.0).sum();
        assert_eq!((area, level.in_file.triangles), (5.0, 7));
    }
}

#[test]
fn options_change_the_world_and_not_the_files_counts() {
    let options = LoadOptions { scale: 0.5, z_up: true, ..LoadOptions::default() };
    let level = load("a.obj", format!("{TRIANGLE}f 1 1 2\n"), &options).unwrap();
    assert_eq!(level.still_triangles(), [[dvec3(0.0, 0.0, 0.0), dvec3(1.0, 0.0, 0.0), dvec3(0.0, 1.5, -0.5)]]);
    assert_eq!((level.in_file.triangles, level.in_file.degenerate), (2, 1));
    assert_eq!(level.in_file.bounds.unwrap().max, dvec3(2.0, 1.0, 3.0));
}

#[test]
fn patterns_reach_objects_and_their_groups() {
    let text = format!("{TRIANGLE}o Sky\ng clouds\nf 1 2 3\no Tree.001\ng leaves\nf 1 2 3\no wall\nf 1 2 3\n");
    let options = LoadOptions { exclude: vec!["sky".into()], thin: vec!["tree.*".into()], ..LoadOptions::default() };
    let level = load("a.obj", &text, &options).unwrap();
    let parts: Vec<_> = level.parts.iter().map(|part| (part.name.as_str(), part.layer)).collect();
    assert_eq!(parts, [("unnamed", Layer::Solid), ("leaves", Layer::Thin), ("wall", Layer::Solid)]);
    let misspelt = LoadOptions { exclude: vec!["skye".into()], ..LoadOptions::default() };
    assert_refused(load("a.obj", &text, &misspelt), "--exclude `skye` matches no name");
}

#[test]
fn a_broken_file_names_its_line_and_cause() {
    for (ending, expected) in [
        ("v 1 nan 0", "a.obj:5: `nan` is not a finite number"),
        ("v 1,5 0 0", "a.obj:5: `1,5` is not a finite number"),
        ("v 1 2", "a.obj:5: a point needs three numbers"),
        ("f 1 2 4", "a.obj:5: there is no vertex 4"),
        ("f 0 1 2", "a.obj:5: there is no vertex 0"),
        ("f -4 1 2", "a.obj:5: there is no vertex -4"),
        ("f 1 2", "a.obj:5: a face needs three corners"),
        ("v 1e30 0 0\nf 1 2 4", "a.obj:6: a vertex is more than 10000 km"),
        (&format!("f{}", " 1".repeat(10_001)), "a.obj:5: a face has more than the limit of 10000 corners"),
    ] {
        assert_refused(obj(format!("{TRIANGLE}{ending}")), expected);
    }
    assert_refused(obj(""), "a.obj: the file is empty");
    assert_refused(obj("<html>"), "a.obj: no vertices");
    assert_refused(obj("version https://git-lfs.github.com/spec/v1"), "git lfs pull");
    assert_refused(load("a.fbx", "Kaydara", &LoadOptions::default()), "a level is a .obj, .gltf or .glb file");
    assert_refused(load("a.obj", TRIANGLE, &LoadOptions { scale: 0.0, ..LoadOptions::default() }), "--scale");
}

#[test]
fn a_file_over_the_limit_is_refused() {
    let folder = Folder::new();
    std::fs::File::create(folder.path("huge.obj")).unwrap().set_len((1 << 30) + 1).unwrap();
    assert_refused(Level::load(&folder.path("huge.obj"), &LoadOptions::default()), "the limit of 1024 MiB");
}

#[test]
fn too_many_faces_are_refused_before_any_is_read() {
    // Reading the first would find that it has no vertices.
    let faces = format!("f{}\n", " 1".repeat(9002)).repeat(900);
    assert_refused(obj(faces), "a.obj:889: more than the limit");
}

#[test]
fn a_pattern_matches_any_group_of_a_line_or_the_whole_line() {
    let text = format!("{TRIANGLE}g rail1 railings\nf 1 2 3\ng rail2 railings\nf 1 2 3\ng Old wall\nf 1 2 3\n");
    let parts = |options: LoadOptions| {
        let parts = load("a.obj", &text, &options).unwrap().parts;
        Vec::from_iter(parts.iter().skip(1).map(|it| format!("{} {} {}", it.name, it.layer.name(), it.triangles.len())))
    };
    let thin = LoadOptions { thin: vec!["railings".into()], exclude: vec!["old wall".into()], ..Default::default() };
    assert_eq!(parts(thin), ["rail1 railings thin 1", "rail2 railings thin 1"]);
    let moving = LoadOptions { mover: vec!["railings".into()], ..Default::default() };
    assert_eq!(parts(moving), ["railings solid 2", "Old wall solid 1"]);
}
