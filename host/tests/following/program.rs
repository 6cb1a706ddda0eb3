//! `dollygrip run`, as its users call it.

use std::path::Path;
use std::process::{Command, Output};

const ROOM: &str =
    "v -9 0 -9\nv 9 0 -9\nv 9 0 9\nv -9 0 9\nv -9 5 2\nv 9 5 2\nv 9 0 2\nv -9 0 2\nf 1 2 3 4\nf 5 6 7 8\n";

fn run(folder: &Path, flags: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_dollygrip"))
        .current_dir(folder)
        .arg("run")
        .args(flags.split_whitespace())
        .output()
        .unwrap()
}

fn folder(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
    folder
}

#[test]
fn with_no_arguments_it_runs_the_built_in_level() {
    let printed = String::from_utf8(run(folder(&[]).path(), "").stdout).unwrap();
    assert!(printed.lines().any(|line| line.split_whitespace().take(2).eq(["clipped_frames", "0"])), "{printed}");
}

#[test]
fn the_trace_has_a_row_for_each_frame_with_the_hero_where_the_walk_has_them() {
    let folder = folder(&[("room.obj", ROOM), ("walk.csv", "t,x,y,z\n5,0,0,0\n7,4,0,0\n")]);
    let backends: &[&str] = if cfg!(feature = "rapier") { &["mesh", "rapier"] } else { &["mesh"] };
    for backend in backends {
        let flags = format!(
            "--level room.obj --walk walk.csv --trace out.csv --json --tick-hz 30 --fps 100 --fov 50 --aspect 2 --backend {backend}"
        );
        let figures: serde_json::Value = serde_json::from_slice(&run(folder.path(), &flags).stdout).unwrap();
        assert_eq!((&figures["frames"], &figures["clipped_frames"]), (&201.into(), &0.into()));
        let mut trace = csv::Reader::from_path(folder.path().join("out.csv")).unwrap();
        for (frame, row) in trace.records().enumerate() {
            let cells: Vec<f64> = row.unwrap().iter().take(15).map(|cell| cell.parse().unwrap()).collect();
            let t = frame as f64 / 100.0;
            assert!(
                (cells[0] - 5.0 - t).abs() < 1e-6 && (cells[11] - 2.0 * t).abs() < 1e-5 && cells[3] < 2.0,
                "{cells:?}"
            );
            assert_eq!((cells[8], cells[9]), (50.0, 2.0));
        }
    }
}

#[test]
fn bad_input_gives_one_line_that_names_the_file_the_place_and_the_cause() {
    let folder = folder(&[
        ("room.obj", ROOM),
        ("torn.obj", "v 0 0 0\nv 1 zero 0\n"),
        ("torn.glb", "glTF"),
        ("walk.csv", "t,x,y,z\n0,0,0,0\n1,1,0,0\n"),
        ("nan.csv", "t,x,y,z\n0,0,0,0\n1,NaN,0,0\n"),
        ("cue.csv", "t,x,y,z,command\n0,0,0,0,\n1,1,0,0,request nobody\n"),
        ("rig.toml", "version = 1\n[[camera]]\nname = 'a'\nfov = 500\n"),
        ("out.csv", "kept"),
    ]);
    for (flags, words) in [
        ("--level gone.obj --walk walk.csv", ["gone.obj", "No such file"].as_slice()),
        ("--level room.obj --walk gone.csv", &["gone.csv", "No such file"]),
        ("--level torn.obj --walk walk.csv", &["torn.obj:2", "zero"]),
        ("--level torn.glb --walk walk.csv", &["torn.glb"]),
        ("--level room.obj --walk nan.csv --trace out.csv", &["nan.csv:3", "column x", "NaN"]),
        ("--level room.obj --walk cue.csv --trace out.csv", &["cue.csv:3", "nobody"]),
        ("--rig rig.toml", &["rig.toml:4", "fov", "170"]),
        ("--level room.obj", &["--walk"]),
        ("--tick-hz 0", &["--tick-hz", "4"]),
        ("--level room.obj --walk walk.csv --trace walk.csv", &["walk.csv", "input"]),
    ] {
        let output = run(folder.path(), flags);
        let error = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), error.lines().count()), (Some(1), 1), "{flags}: {error}");
        assert!(words.iter().all(|word| error.contains(word)), "{flags}: {error}");
    }
    assert_eq!(std::fs::read_to_string(folder.path().join("out.csv")).unwrap(), "kept");
}

#[test]
fn each_frame_shows_the_mouse_up_to_its_own_time_and_the_recording_verifies() {
    // Uneven rows at 200 Hz, which no even spread over a tick would match.
    let moves: Vec<f64> = (0..=200).map(|row| f64::from(row * row % 7) * 0.25).collect();
    let rows: String = moves.iter().enumerate().map(|(row, x)| format!("{},0,0,0,{x}\n", row as f64 / 200.0)).collect();
    let folder =
        folder(&[("room.obj", &ROOM.replace("f 5 6 7 8\n", "")), ("walk.csv", &format!("t,x,y,z,mouse_x\n{rows}"))]);
    for (hz, fps) in [(60, 60), (60, 144), (30, 100), (120, 50)] {
        let flags =
            format!("--level room.obj --walk walk.csv --trace out.csv --record out.dgp --tick-hz {hz} --fps {fps}");
        assert!(run(folder.path(), &flags).status.success());
        let mut trace = csv::Reader::from_path(folder.path().join("out.csv")).unwrap();
        let rows: Vec<_> = trace.records().map(Result::unwrap).collect();
        assert_eq!(rows.len(), fps + 1);
        for row in rows {
            let [t, qy, qw] = [0, 5, 7].map(|column| row[column].parse::<f64>().unwrap());
            let asked: f64 =
                moves.iter().zip(0..).map(|(x, row)| x * (t * 200.0 - f64::from(row - 1)).clamp(0.0, 1.0)).sum();
            let error = crate::turn(-asked, 2.0 * qy.atan2(qw).to_degrees());
            assert!(error.abs() < 0.01, "{error} degrees at {t} s, {hz} Hz, {fps} fps");
        }
        let mut replay = Command::new(env!("CARGO_BIN_EXE_dollygrip"));
        assert!(replay.current_dir(folder.path()).args(["replay", "out.dgp"]).output().unwrap().status.success());
    }
}
