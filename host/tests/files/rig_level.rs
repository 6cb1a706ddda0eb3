//! Commands that take a rig and a level use the level that the rig names.

use serde_json::Value;

use crate::fixture::Folder;
use crate::program::{dollygrip, refusal};

const FLOOR: &str = "v -9 0 -9\nv -9 0 9\nv 9 0 9\nv 9 0 -9\nf 1 2 3 4\n";
/// One metre behind where the hero stands.
const WALL: &str = "v -9 0 1\nv 9 0 1\nv 9 9 1\nv -9 9 1\nf -4 -3 -2 -1\n";

/// `rigs/walled.toml` and `rigs/open.toml` each name a level.
fn folder() -> Folder {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("rigs")).unwrap();
    for (name, level) in [("walled", format!("{FLOOR}{WALL}")), ("open", FLOOR.into())] {
        folder.file(&format!("{name}.obj"), level);
        folder.file(&format!("rigs/{name}.toml"), format!("version = 2\nlevel = '../{name}.obj'\ncamera.name = 'a'"));
    }
    folder.file("still.csv", "t,x,y,z\n0,0,0,0\n1,0,0,0\n");
    folder
}

fn json(folder: &Folder, line: &str) -> Value {
    let output = dollygrip(folder, &Vec::from_iter(line.split(' '))).arg("--json").output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{line}: {output:?}"))
}

#[test]
fn run_uses_the_rigs_level_unless_it_is_given_another() {
    let folder = folder();
    let run = |more: &str| json(&folder, &format!("run --walk still.csv --rig rigs/walled.toml{more}"));
    let distance = |more: &str| run(more)["median_distance_m"].as_f64().unwrap();
    assert_eq!(run(""), run(" --level walled.obj"));
    assert!(distance("") < 2.0 && distance(" --level open.obj") > 3.0 && distance(" --scale 8") > 3.0);
    assert_eq!(run(" --scene tour"), json(&folder, "run --walk still.csv --rig rigs/open.toml --scene tour"));
    assert!(refusal(&folder, &["run", "--rig", "rigs/open.toml", "--trace", "open.obj"]).contains("this is the input"));
}

#[test]
fn with_no_walk_the_hero_wanders_in_the_rigs_level() {
    let output =
        dollygrip(&folder(), &["run", "--rig", "rigs/open.toml", "--fps", "5", "--trace", "-"]).output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("open.obj: there is no --walk"));
    let trace = String::from_utf8(output.stdout).unwrap();
    let across = Vec::from_iter(trace.lines().filter_map(|row| row.split(',').nth(11)?.parse::<f64>().ok()));
    assert!(across.len() >= 300 && across.iter().all(|x| x.abs() < 9.0) && across.iter().any(|x| x.abs() > 3.0));
}

#[test]
fn the_other_commands_use_it_too() {
    let folder = folder();
    json(&folder, "run --walk still.csv --rig rigs/open.toml --record open.dgp");
    for line in ["compare third_person rigs/walled.toml --walk still.csv", "replay open.dgp --rig rigs/walled.toml"] {
        let [own, walled, open] =
            ["", " --level walled.obj", " --level open.obj"].map(|more| json(&folder, &format!("{line}{more}")));
        assert!(own == walled && own != open, "{line}");
    }
    assert!(refusal(&folder, &["compare", "rigs/open.toml", "rigs/walled.toml"]).contains("the rigs name two levels"));
    folder.file("walled.obj", "f 1 2 3");
    for line in [
        "check rigs/walled.toml",
        "fuzz --runs 1 --rig rigs/walled.toml",
        "profile --rig rigs/walled.toml",
        "audit --rig rigs/walled.toml",
    ] {
        assert!(
            refusal(&folder, &Vec::from_iter(line.split(' '))).contains("walled.obj:1: there is no vertex"),
            "{line}"
        );
    }
}

#[test]
fn an_obj_level_gives_no_nodes() {
    let folder = folder();
    folder.file("a.toml", "version = 2\nlevel = 'open.obj'\ncamera.node = 'Gate'");
    assert!(refusal(&folder, &["check", "a.toml"]).contains("an OBJ file has no nodes; export the level as glTF"));
}

#[test]
fn a_rig_whose_level_has_no_triangles_is_still_checked_and_fuzzed() {
    let folder = folder();
    folder.file("empty.gltf", r#"{ "asset": { "version": "2.0" }, "nodes": [{ "name": "Gate" }] }"#);
    folder.file("a.toml", "version = 2\nlevel = 'empty.gltf'\ncamera.node = 'Gate'");
    for args in [&["check", "a.toml"][..], &["fuzz", "--runs", "1", "--rig", "a.toml"]] {
        let output = dollygrip(&folder, args).output().unwrap();
        assert!(output.status.success(), "{output:?}");
    }
}
