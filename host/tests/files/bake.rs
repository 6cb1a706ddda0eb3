use std::fs;
use std::process::{Command, Output};

use dollygrip::Rig;
use dollygrip::collision::Mesh;
use dollygrip::core::query::Answer;
use dollygrip::core::{point, vec3};
use dollygrip::{Layers, World};

use crate::fixture::Folder;

const RIG: &str = "version = 1\n[[camera]]\nname = 'a'\n[[camera]]\nname = 'b'\n[[zone]]\nname = 'hall'\n";
const FLOOR: &str = "o floor\nv -1 1 -1\nv 1 1 -1\nv 1 1 1\nv -1 1 1\nf 1 2 3 4\n";

fn bake(folder: &Folder, args: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_dollygrip")).current_dir(folder.path("")).arg("bake").args(args).output().unwrap()
}

#[track_caller]
fn refusal(folder: &Folder, args: &[&str]) -> String {
    let output = bake(folder, args);
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_rig_bakes_to_the_bytes_that_the_library_gives() {
    let (folder, rig) = (Folder::new(), Rig::from_toml(RIG).unwrap());
    folder.file("rig.toml", RIG);
    let report = String::from_utf8(bake(&folder, &["rig.toml", "-o", "rig.dgr"]).stdout).unwrap();
    assert!(report.starts_with(&format!("rig.dgr: {} bytes, 2 cameras, 1 zone\n", rig.bytes().len())), "{report}");
    assert_eq!(fs::read(folder.path("rig.dgr")).unwrap(), rig.bytes());
    assert_eq!(bake(&folder, &["rig.toml", "-o", "-"]).stdout, rig.bytes());
}

#[test]
fn baking_a_rig_gives_the_lines_that_link_what_it_needs() {
    let report = String::from_utf8(bake(&Folder::new(), &["third_person", "-o", "rig.dgr"]).stdout).unwrap();
    let rust =
        "static FEATURES: Features = Features::NONE.follow().whiskers().anticipate().direct().guard().fades();\n";
    assert!(
        report.contains(rust) && report.ends_with("dg_link_guard(&features); dg_link_fades(&features);\n"),
        "{report}"
    );
}

#[test]
fn a_level_bakes_with_its_scale_and_layers() {
    let folder = Folder::new();
    folder.file("floor.OBJ", FLOOR);
    let report = bake(&folder, &["floor.OBJ", "-o", "floor.dgl", "--scale", "2", "--thin", "floor"]).stdout;
    assert!(report.ends_with(b" bytes, 2 triangles\n"));
    let bytes = fs::read(folder.path("floor.dgl")).unwrap();
    let drop = |layers| Mesh::load(&bytes).unwrap().ray(point!(1.5, 4, 0), vec3!(0, -4, 0), layers);
    let Answer::Hit { fraction, .. } = drop(Layers::THIN) else { panic!("the ray missed") };
    assert!((fraction.0.to_num::<f64>() - 0.5).abs() < 1e-3);
    assert_eq!(drop(Layers::SOLID), Answer::Clear);
}

/// A floor of 20 m, with a wall across half of it.
const YARD: &str = "v -10 0 -10\nv 10 0 -10\nv 10 0 10\nv -10 0 10\nf 1 2 3 4\n\
                    v -5 0 0\nv 5 0 0\nv 5 9 0\nv -5 9 0\nf 5 6 7 8\n";

#[test]
fn rooms_are_the_same_baked_into_a_rig_or_pasted_into_its_file() {
    let folder = Folder::new();
    folder.file("rig.toml", RIG);
    folder.file("yard.obj", YARD);
    let report = bake(&folder, &["rig.toml", "--rooms", "yard.obj", "--scale", "2", "-o", "rig.dgr"]).stdout;
    bake(&folder, &["yard.obj", "--scale", "2", "-o", "rooms.toml"]);
    let pasted = format!("{RIG}{}", fs::read_to_string(folder.path("rooms.toml")).unwrap());
    let [baked, pasted] =
        [Rig::from_file(folder.path("rig.dgr")).unwrap(), Rig::from_toml(&pasted).unwrap()].map(|rig| {
            let rig = rig.fixed();
            assert_eq!((rig.contents().camera.len(), rig.contents().zone.len()), (2, 1));
            Vec::from_iter(
                rig.items(rig.contents().room).map(|room| (room.shape, Vec::from_iter(rig.items(room.links)))),
            )
        });
    assert_eq!(baked, pasted);
    let links = baked.iter().map(|(_, links)| links.len()).sum::<usize>() / 2;
    let summary = format!("2 cameras, 1 zone, {} rooms, {links} links\n", baked.len());
    assert!(links >= 2 && String::from_utf8(report).unwrap().contains(&summary), "{summary}");
    assert!(refusal(&folder, &["rig.dgr", "--rooms", "yard.obj", "-o", "b.dgr"]).contains("rooms already"));
    assert!(refusal(&folder, &["rig.toml", "--rooms", "yard.obj", "-o", "yard.obj"]).contains("this is the input"));
}

#[test]
fn a_level_with_no_floor_or_of_the_wrong_scale_gives_no_rooms() {
    let folder = Folder::new();
    folder.file("wall.obj", "v -5 0 0\nv 5 0 0\nv 5 9 0\nf 1 2 3\n");
    folder.file("floor.obj", FLOOR);
    assert!(refusal(&folder, &["wall.obj", "-o", "a.toml"]).contains("found no floor"));
    assert!(refusal(&folder, &["floor.obj", "-o", "a.toml", "--scale", "900"]).contains("too large"));
    assert_eq!(folder.file_count(), 2);
}

#[test]
fn a_bad_rig_leaves_the_last_good_output() {
    let folder = Folder::new();
    folder.file("rig.toml", format!("{RIG}fade = -1\n"));
    let old = folder.file("rig.dgr", "old");
    let message = refusal(&folder, &["rig.toml", "-o", "rig.dgr"]);
    assert_eq!(message, "dollygrip: rig.toml:8: zone[0].fade must be from 0 to 10000 m, but is -1\n");
    assert_eq!((fs::read(old).unwrap(), folder.file_count()), (b"old".into(), 2));
}

#[test]
fn no_input_is_written_over() {
    let folder = Folder::new();
    let level = r#"{"asset": {"version": "2.0"}}"#;
    let files = [("rig.toml", &*format!("level = 'l.gltf'\n{RIG}")), ("floor.obj", FLOOR), ("l.gltf", level)];
    files.iter().for_each(|(name, text)| drop(folder.file(name, text)));
    for (input, output) in [("rig.toml", "./rig.toml"), ("floor.obj", "floor.obj"), ("rig.toml", "l.gltf")] {
        assert!(refusal(&folder, &[input, "-o", output]).contains("this is the input"), "{input} over {output}");
    }
    assert!(files.iter().all(|(name, text)| fs::read_to_string(folder.path(name)).unwrap() == *text));
}

#[test]
fn arguments_that_do_not_suit_the_input_are_refused() {
    let folder = Folder::new();
    for (name, text) in [("rig.toml", RIG), ("floor.obj", FLOOR), ("floor.fbx", "Kaydara")] {
        folder.file(name, text);
    }
    for (args, expected) in [
        (&["rig.toml", "-o", "a.dgl"][..], "is a rig, which bakes to .dgr"),
        (&["floor.obj", "-o", "a.dgr"], "is a level, which bakes to .dgl"),
        (&["floor.fbx", "-o", "a.dgl"], "a level is a .obj, .gltf or .glb file"),
        (&["rig.toml", "-o", "a.dgr", "--z-up"], "takes no level options"),
        (&["floor.obj", "-o", "a.dgl", "--mover", "floor"], "a baked level is rigid"),
        (&["floor.obj", "-o", "a.dgl", "--rooms", "floor.obj"], "--rooms adds to a rig"),
        (&["rig.toml", "-o", "a.toml", "--rooms", "floor.obj"], "bake the level to .toml"),
    ] {
        let message = refusal(&folder, args);
        assert!(message.contains(expected), "{message}");
    }
    assert_eq!(folder.file_count(), 3);
}
