use std::process::Command;

use dollygrip_host::scenes;
use dollygrip_host_lib::files::level::{Level, LoadOptions};
use dollygrip_host_lib::files::walk::Walk;
use serde_json::{Value, json};

use crate::fixture::Folder;

pub fn dollygrip(folder: &Folder, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dollygrip"));
    command.current_dir(folder.path("")).args(args);
    command
}

#[test]
fn inspect_reports_the_file_and_what_was_loaded() {
    let folder = Folder::new();
    folder.file("a.obj", "v 0 0 0\nv 2 0 0\nv 0 1 -3\nf 1 2 3\nf 1 1 2\n");
    let output = dollygrip(&folder, &["inspect", "a.obj", "--json", "--scale", "2"]).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((&report["triangles"], &report["degenerate"]), (&json!(2), &json!(1)));
    assert_eq!((&report["min"], &report["max"]), (&json!([0.0, 0.0, -3.0]), &json!([2.0, 1.0, 0.0])));
    assert_eq!(report["loaded"]["max"], json!([4.0, 2.0, 0.0]));
}

#[test]
fn an_error_is_one_line_and_a_failure() {
    let folder = Folder::new();
    folder.file("a.obj", "v 0 0 0\nv 1 x\u{1b} 0\n");
    for (name, expected) in
        [("a.obj", "dollygrip: a.obj:2: `x\\u{1b}` is not a finite number"), ("b\n.obj", "dollygrip: b\\n.obj: ")]
    {
        let output = dollygrip(&folder, &["inspect", name]).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(message.starts_with(expected), "{message}");
        assert_eq!((output.status.code(), message.lines().count(), output.stdout.len()), (Some(1), 1, 0));
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = dollygrip(&Folder::new(), &["scenes"]).stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn every_listed_scene_exports_files_that_read_back_exactly() {
    let folder = Folder::new();
    let list = String::from_utf8(dollygrip(&folder, &["scenes"]).output().unwrap().stdout).unwrap();
    let names: Vec<&str> = list.lines().filter_map(|line| line.split(' ').next()).collect();
    assert!(names.contains(&"tour") && names.iter().copied().eq(scenes::names()));
    for name in names {
        assert!(dollygrip(&folder, &["scenes", "--export", name, name]).output().unwrap().status.success());
        let (scene, exported) = (scenes::named(name).unwrap(), folder.path(name));
        let level = Level::load(&exported.join("level.obj"), &LoadOptions::default()).unwrap();
        assert!(level.triangles().eq(scene.level.triangles()), "{name}");
        let rows = |walk: Walk| walk.rows.map(Result::unwrap);
        assert!(rows(Walk::open(&exported.join("walk.csv")).unwrap()).eq(rows(scene.walk())), "{name}");
        assert_eq!(std::fs::read_to_string(exported.join("rig.toml")).ok(), scene.rig);
    }
}

#[cfg(unix)]
#[test]
fn standard_output_serves_as_a_file_whether_piped_or_redirected() {
    let folder = Folder::new();
    std::os::unix::fs::symlink("/dev/stdout", folder.path("walk.csv")).unwrap();
    let export = || dollygrip(&folder, &["scenes", "--export", "tour", "."]);
    let piped = export().output().unwrap().stdout;
    assert!(piped.starts_with(b"t,x,y,z,") && piped.ends_with(b"walk.csv\n"));
    assert!(export().stdout(std::fs::File::create(folder.path("log")).unwrap()).status().unwrap().success());
    assert!(std::fs::read(folder.path("log")).unwrap() == piped);
}

pub fn refusal(folder: &Folder, args: &[&str]) -> String {
    let output = dollygrip(folder, args).output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_walk_that_is_too_long_is_refused_before_a_frame_is_drawn() {
    let folder = Folder::new();
    folder.file("a.csv", "t,x,y,z\n0,0,0,0\n1,0,0,0\n2,0,0,0\n90000,0,0,0\n");
    assert!(
        refusal(&folder, &["run", "--walk", "a.csv", "--trace", "-"]).contains("a.csv:5: column t: the walk is longer")
    );
}

#[test]
fn a_pattern_needs_a_level_to_match() {
    assert!(refusal(&Folder::new(), &["run", "--thin", "pole*"]).contains("need a --level"));
}

#[test]
#[cfg(unix)]
fn a_rig_file_can_come_through_a_pipe() {
    let (reader, mut writer) = std::io::pipe().unwrap();
    std::io::Write::write_all(&mut writer, b"version = 1\ncamera = [{ name = 'a' }, { name = 'b' }]").unwrap();
    drop(writer);
    let output = dollygrip(&Folder::new(), &["check", "/dev/stdin"]).stdin(reader).output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains("is valid: 2 cameras"));
}

#[test]
fn two_outputs_may_not_be_one_file_under_two_names() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("sub")).unwrap();
    assert!(refusal(&folder, &["run", "--trace", "a", "--record", "sub/../a"]).contains("name the same file"));
}

#[test]
fn a_run_through_no_triangles_says_so() {
    let folder = Folder::new();
    folder.file("a.obj", "v 0 0 0\nv 1 0 0\nl 1 2\n");
    folder.file("a.csv", "t,x,y,z\n0,0,0,0\n1,0,0,0\n");
    let output = dollygrip(&folder, &["run", "--level", "a.obj", "--walk", "a.csv"]).output().unwrap();
    assert!(output.status.success() && String::from_utf8(output.stderr).unwrap().contains("has no triangles"));
}

/// Runs it with nobody reading its standard output.
fn unread(folder: &Folder, line: &str) -> Option<i32> {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    dollygrip(folder, &Vec::from_iter(line.split(' '))).stdout(writer).output().unwrap().status.code()
}

#[test]
fn a_closed_pipe_costs_no_verdict_and_no_other_output() {
    let folder = Folder::new();
    // Its trace is longer than any buffer.
    folder.file("a.csv", "t,x,y,z\n0,0,0,0\n12,0,0,0\n");
    assert_eq!(unread(&folder, "run --walk a.csv --trace -"), Some(0));
    assert_eq!(unread(&folder, "run --walk a.csv --fail-on frames>1"), Some(3));
    assert_eq!(unread(&folder, "run --walk a.csv --trace - --fail-on frames>1 --report a.html"), Some(3));
    assert_eq!(unread(&folder, "run --walk a.csv --trace - --record a.dgp"), Some(0));
    assert!(folder.path("a.html").is_file() && folder.path("a.dgp").is_file());
    folder.file("b.csv", "t,x,y,z,command\n0,0,0,0,request nobody\n1,0,0,0,\n");
    assert_eq!(unread(&folder, "check third_person --walk b.csv"), Some(1));
}

#[test]
fn an_export_replaces_an_edited_file_only_by_force() {
    let (folder, args) = (Folder::new(), ["scenes", "--export", "tour", "."]);
    let export = |more: &[&str]| dollygrip(&folder, &args).args(more).output().unwrap().status.success();
    assert!(export(&[]) && export(&[]));
    let level = std::fs::read(folder.path("level.obj")).unwrap();
    let edited = folder.file("level.obj", "# mine");
    std::fs::remove_file(folder.path("walk.csv")).unwrap();
    assert!(refusal(&folder, &args).contains("level.obj: already there, with other contents"));
    assert!(std::fs::read(&edited).unwrap() == b"# mine" && !folder.path("walk.csv").exists());
    assert!(export(&["--force"]) && std::fs::read(&edited).unwrap() == level);
}

#[cfg(unix)]
#[test]
fn a_run_that_is_killed_leaves_no_draft() {
    use std::io::Read;
    let folder = Folder::new();
    folder.file("a.csv", "t,x,y,z\n0,0,0,0\n80000,0,0,0\n");
    let mut run =
        dollygrip(&folder, &["run", "--walk", "a.csv", "--trace", "-", "--record", "a.dgp", "--report", "a.html"]);
    let mut child = run.stdout(std::process::Stdio::piped()).spawn().unwrap();
    // Once the trace arrives, the other outputs have been started.
    child.stdout.as_mut().unwrap().read_exact(&mut [0; 100]).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(folder.file_count(), 1);
}

#[test]
fn a_level_too_wide_to_bake_is_refused_by_file_and_part() {
    let folder = Folder::new();
    let buoy = "o buoy\nv 1e6 0 0\nv 1e6 1 0\nv 1e6 0 1\nf 1 2 3\n";
    folder.file("a.obj", format!("{buoy}o pier\nv 0 0 0\nv 1 0 0\nv 1 0 1\nv 0 0 1\nf 4 5 6 7\n"));
    folder.file("a.csv", "t,x,y,z\n0,0,0,0\n1,0,0,0\n");
    for args in [&["bake", "a.obj", "-o", "a.dgl"][..], &["run", "--level", "a.obj", "--walk", "a.csv"]] {
        let message = refusal(&folder, args);
        assert!(message.starts_with("dollygrip: a.obj: part `buoy`: ") && message.contains("262 km"), "{message}");
    }
}
