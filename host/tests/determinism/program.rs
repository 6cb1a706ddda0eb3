//! `dollygrip run --record`, `replay` and `check`.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::game::{aged, planted};

const RIG: &str = "version = 1
[[camera]]
name = 'follow'
[[camera]]
name = 'crane'
behaviour = { kind = 'fixed', position = [0, 8, 6] }
[[camera]]
name = \"face\\u001b[2J\"
priority = 1
behaviour = { kind = 'fixed', position = [0, 2, -6] }
[[zone]]
name = 'ahead'
shape = { kind = 'box', centre = [0, 0, 20], size = [9, 9, 39] }
cameras = \"face\\u001b[2J\"
";

/// A folder with a floor, a wall behind the hero, a rig and a two-second walk, recorded as `a.dgp`.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        desk.write("floor.obj", "v -50 0 -50\nv 50 0 -50\nv 50 0 50\nv -50 0 50\nf 1 2 3 4\n");
        desk.write("wall.obj", "v -50 -9 2\nv 50 -9 2\nv 50 50 2\nv -50 50 2\nf 1 2 3 4\n");
        desk.write("walk.csv", "t,x,y,z\n0,0,0,0\n2,0,0,-1\n");
        desk.write("rig.toml", RIG);
        desk.ok("run --level wall.obj --walk walk.csv --rig rig.toml --record a.dgp --trace run.csv");
        desk
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    /// Whether it succeeded, and what it printed and complained of.
    fn run(&self, args: &str) -> (bool, String, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dollygrip"));
        let output = command.current_dir(self.0.path()).args(args.split(' ')).output().unwrap();
        let [out, error] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        (output.status.success(), out, error)
    }

    fn ok(&self, args: &str) -> String {
        let (succeeded, out, error) = self.run(args);
        assert!(succeeded, "{args}: {error}");
        out
    }

    fn json(&self, args: &str) -> Value {
        serde_json::from_str(&self.ok(&format!("{args} --json"))).unwrap()
    }

    #[track_caller]
    fn refuses(&self, args: &str, cause: &str) {
        let (succeeded, _, error) = self.run(args);
        assert!(!succeeded && error.contains(cause), "{args}: {error}");
    }

    /// The eye in each row of a trace.
    fn eyes(&self, name: &str) -> Vec<[f64; 3]> {
        let eye = |row: csv::StringRecord| [1, 2, 3].map(|column| row[column].parse().unwrap());
        csv::Reader::from_reader(&self.read(name)[..]).records().map(|row| eye(row.unwrap())).collect()
    }
}

#[test]
fn a_recorded_run_verifies_and_traces_what_was_drawn() {
    let desk = Desk::new();
    let report = desk.json("replay a.dgp --trace again.csv");
    assert_eq!((&report["verified"], &report["cut_short"]), (&json!(true), &json!(false)));
    assert_eq!((&report["ticks"], desk.eyes("again.csv")), (&json!(121), desk.eyes("run.csv")));
    desk.refuses("replay a.dgp --trace a.dgp", "this is the input");
    desk.refuses("run --walk walk.csv --record walk.csv", "this is the input");
    desk.refuses("run --record b --trace ./b", "the same file");
    desk.refuses("replay walk.csv", "walk.csv: not a recording");
}

#[test]
fn a_difference_fails_and_is_named() {
    let desk = Desk::new();
    desk.write("b.dgp", planted(&desk.read("a.dgp"), 70, |tick| tick.view.cuts ^= 1));
    desk.refuses("replay b.dgp", "tick 70: the view differs in `cuts`");
    let report: Value = serde_json::from_str(&desk.run("replay b.dgp --json").1).unwrap();
    assert_eq!(report["verified"], false);
    assert_eq!(
        report["difference"],
        json!({ "tick": 70, "in": "view", "field": "cuts", "query": null, "state": null })
    );
}

#[test]
fn a_recording_cut_short_says_so_and_a_damaged_one_fails() {
    let desk = Desk::new();
    let mut bytes = desk.read("a.dgp");
    let middle = bytes.len() / 2;
    desk.write("b.dgp", &bytes[..middle]);
    let told = desk.ok("replay b.dgp");
    assert!(told.contains("cut short") && told.contains("verified: every"), "{told}");
    bytes[middle] ^= 4;
    desk.write("b.dgp", bytes);
    desk.refuses("replay b.dgp", "damaged: its checksum does not match (in the chunk at byte");
}

#[test]
fn an_older_recording_is_traced_and_re_run_but_not_verified() {
    let desk = Desk::new();
    desk.write("old.dgp", aged(&desk.read("a.dgp")));
    desk.refuses("replay old.dgp", "not verified: it was recorded with behaviour version");
    desk.ok("replay old.dgp --trace old.csv");
    assert_eq!(desk.eyes("old.csv"), desk.eyes("run.csv"));
    assert_eq!(desk.json("replay old.dgp --level wall.obj")["rerun"]["differing_ticks"], 0);
    // The wall held the 4 m boom to about 2 m.
    let open = desk.json("replay old.dgp --level floor.obj");
    assert!(open["verified"] == false && open["rerun"]["most_metres"].as_f64().unwrap() > 1.5, "{open}");
}

#[test]
fn another_camera_is_looked_through_while_the_gameplay_cameras_verify() {
    let desk = Desk::new();
    desk.write(
        "spectator.toml",
        "version = 1\ncamera = { name = 'top', behaviour = { kind = 'fixed', position = [3, 20, 0] } }",
    );
    for (flags, place) in [("crane", [0.0, 8.0, 6.0]), ("top --rig spectator.toml", [3.0, 20.0, 0.0])] {
        assert_eq!(desk.json(&format!("replay a.dgp --trace other.csv --through {flags}"))["verified"], true);
        let eyes = desk.eyes("other.csv");
        assert!(eyes.len() == 121 && eyes.iter().all(|eye| glam::DVec3::from(*eye).distance(place.into()) < 1e-3));
    }
    desk.refuses("replay a.dgp --through top", "the rig has no camera `top`");
}

#[test]
fn check_sums_up_a_rig_and_lists_its_fragile_blends() {
    let desk = Desk::new();
    assert!(desk.ok("check rig.toml").starts_with("rig.toml is valid: 3 cameras, 1 zone; "));
    assert!(desk.ok("check rig.toml --walk walk.csv").ends_with("\n0 fragile blends in 121 ticks\n"));
    // The hero backs into the zone at 1 s. Halfway through the blend, which takes 1.8 s for half a turn, the two yaws cancel.
    desk.write("back.csv", "t,x,y,z\n0,0,0,0\n1,0,0,0.5\n3,0,0,1.5\n");
    let told = desk.ok("check rig.toml --walk back.csv --level floor.obj");
    let lines = Vec::from_iter(told.lines());
    let times = Vec::from_iter(lines[1].split(' ').flat_map(str::parse::<f64>));
    assert!(1.7 < times[0] && times[0] < 1.9 && 1.9 < times[1] && times[1] < 2.1, "{told}");
    assert!(
        lines[1].ends_with("s: `follow`, `face\\u{1b}[2J`") && lines[2].starts_with("1 fragile blend in"),
        "{told}"
    );

    desk.write("bad.toml", "version = 1\n[[camera]]\nname = 'a'\nfov = 200\n");
    desk.refuses("check bad.toml", "bad.toml:4: camera[0].fov must be from 1 to 170");
    assert_eq!(desk.ok("check rig.toml --level floor.obj"), desk.ok("check rig.toml"));
}
