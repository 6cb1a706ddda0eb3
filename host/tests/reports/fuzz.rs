//! `dollygrip fuzz`.

use std::fs;
use std::process::{Command, Output};

use serde_json::Value;

fn dollygrip(folder: &tempfile::TempDir, args: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_dollygrip")).current_dir(folder).args(args.split(' ')).output().unwrap()
}

fn json(output: &Output) -> Value {
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
}

fn folder_with(rig: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("rig.toml"), rig).unwrap();
    folder
}

const FAULTY: &str = r#"
version = 1
default_camera = "north"

[[camera]]
name = "north"
behaviour = { kind = "fixed", position = [0, 3, -40] }

[[camera]]
name = "south"
behaviour = { kind = "fixed", position = [0, 3, 40] }

[[camera]]
name = "trap"
states = "diving"
leads_to = "trap"

[[camera]]
name = "outranked"
priority = -1
states = "diving"
not_states = "diving"
"#;

#[test]
fn a_rigs_own_faults_are_warnings_and_a_seed_gives_one_result() {
    let folder = folder_with(FAULTY);
    let [first, again, other] =
        [1, 1, 2].map(|seed| dollygrip(&folder, &format!("fuzz --rig rig.toml --runs 70 --json --seed {seed}")));
    assert!(first.status.success() && first.stdout == again.stdout && first.stdout != other.stdout);
    let found = json(&first);
    assert_eq!(
        (&found["runs"], &found["reached"]["ticks"], &found["findings"]),
        (&70.into(), &42_000.into(), &Value::Array(vec![]))
    );
    let warnings = Vec::from_iter(
        found["warnings"].as_array().unwrap().iter().map(|it| it.as_str().unwrap().replace(['"', '`', '\''], "")),
    );
    assert_eq!(
        warnings[..2],
        ["camera outranked never won", "camera trap is a dead end: its transition lists let no other follow it"]
    );
    assert!(warnings.contains(&"the blend from north to south can be fragile".into()), "{warnings:?}");
    assert!(!folder.path().join("findings").exists());
}

#[test]
fn a_cut_between_opposite_views_is_not_called_fragile() {
    let found = json(&dollygrip(&folder_with(""), "fuzz --rig vehicle --runs 50 --json"));
    assert_eq!(found["warnings"], Value::Array(vec![]));
}

#[test]
fn a_baked_rigs_states_are_said_to_be_left_out() {
    let folder = folder_with(FAULTY);
    dollygrip(&folder, "bake rig.toml -o rig.dgr");
    let text = String::from_utf8(dollygrip(&folder, "fuzz --rig rig.dgr --runs 1").stdout).unwrap();
    assert!(
        text.starts_with("1 run, seed 1: 0 findings\n") && text.contains("warning: some player states were not tried"),
        "{text}"
    );
}

#[test]
fn it_plays_for_a_time_or_for_a_count_but_not_both() {
    let folder = folder_with(FAULTY);
    assert!(json(&dollygrip(&folder, "fuzz --rig shoulder --seconds 1 --json"))["runs"].as_u64().unwrap() >= 64);
    assert_eq!(dollygrip(&folder, "fuzz --rig shoulder --seconds 1 --runs 5").status.code(), Some(2));
}

/// No sound director breaks a rule, so the steps of a run stand in for a finding's.
#[test]
fn saved_steps_play_again_from_the_walk_and_from_the_recording() {
    let text = FAULTY.replace("south", "so;uth \\\"far\\\"");
    let (folder, rig) = (folder_with(&text), dollygrip::Rig::from_toml(&text).unwrap());
    let fuzz = dollygrip_host_lib::reports::fuzz::Fuzz::new(&rig, &text, None, 1).unwrap();
    let (steps, create) = (fuzz.steps(3), |name: &str| fs::File::create(folder.path().join(name)).unwrap());
    fuzz.write_walk(&steps, create("case.csv")).unwrap();
    fuzz.write_recording(&steps, create("case.dgp")).unwrap();
    assert!(fuzz.tell(&steps).iter().any(|step| step.starts_with("request \"so\\u003Buth")));

    fs::write(folder.path().join("floor.obj"), "v 900 0 900\nv 901 0 900\nv 900 0 901\nf 1 2 3\n").unwrap();
    assert!(
        dollygrip(&folder, "run --rig rig.toml --level floor.obj --walk case.csv --record again.dgp").status.success()
    );
    assert!(dollygrip(&folder, "replay case.dgp").status.success());
    let live = |name: &str| {
        let entries = dollygrip::recording::Reader::open(fs::File::open(folder.path().join(name)).unwrap()).unwrap();
        Vec::from_iter(entries.filter_map(|entry| match entry.unwrap() {
            dollygrip::recording::Entry::Tick(tick) => Some(tick.view.camera),
            _ => None,
        }))
    };
    let (recorded, walked) = (live("case.dgp"), live("again.dgp"));
    assert_eq!((recorded.len(), &recorded[..]), (600, &walked[..600]));
    assert!(recorded.windows(2).filter(|pair| pair[0] != pair[1]).count() > 2);
}
