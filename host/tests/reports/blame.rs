//! Reports and audits that know the rig.

use dollygrip_host_lib::files::walk::Walk;
use serde_json::{Value, json};

use crate::bench::{Bench, PLANE};

const AWAY: &str = "behaviour = { kind = 'fixed', position = [0, 2, 20], track = false, yaw = 180 }";

fn kinds(run: &Value) -> Vec<&str> {
    run["incidents"].as_array().unwrap().iter().map(|incident| incident["kind"].as_str().unwrap()).collect()
}

#[test]
fn a_cutscene_and_its_cuts_are_measured_but_are_no_incidents() {
    let bench = Bench::new(PLANE);
    let cameras = format!(
        "camera = [{{ name = 'play', blend_time = 0 }}, {{ name = 'away', priority = 1, blend_time = 0, {AWAY} }}]"
    );
    let zone = "zone = [{ name = 'far', cameras = 'away', shape = { kind = 'box', centre = [6, 1, 0] } }]";
    let sequence = "sequence = [{ name = 'intro', shots = [{ camera = 'away', duration = 1 }] }]";
    bench.write("rig.toml", format!("version = 1\ndefault_camera = 'play'\n{cameras}\n{zone}\n{sequence}"));
    bench.write("scene.csv", "t,x,y,z,command\n0,0,0,0,\n1,0,0,0,play intro\n3,0,0,0,snap\n4,0,0,0,\n");
    let run = bench.json("run --level level.obj --rig rig.toml --walk scene.csv");
    assert!(
        kinds(&run).is_empty() && run["cuts_per_min"] == 45.0 && run["off_screen_pct"].as_f64().unwrap() > 20.0,
        "{run}"
    );

    // The same camera in a zone is there to be played in.
    bench.write("zone.csv", "t,x,y,z\n0,0,0,0\n3,6,0,0\n");
    assert_eq!(
        kinds(&bench.json("run --level level.obj --rig rig.toml --walk zone.csv --report page.html")),
        ["off_screen"]
    );
    let page = bench.read("page.html");
    let command = "dollygrip play --level level.obj --walk zone.csv --rig rig.toml --at=2.0";
    for text in [
        "the fixed camera &quot;away&quot;",
        "Set track = true",
        command,
        ">far (zone)<",
        ">away (fixed camera)<",
        ">x 0<",
        ">z 0<",
    ] {
        assert!(page.contains(text), "{text}");
    }
}

#[test]
fn a_cut_that_nobody_asked_for_says_what_forced_it() {
    let bench = Bench::new(&format!("{PLANE}wall.shape.box = {{ min = [-4.1, -5, -40], max = [-4, 40, 40] }}"));
    let beyond = "behaviour = { kind = 'fixed', position = [-10, 2, 0], track = false, yaw = 0 }";
    bench.write(
        "rig.toml",
        format!(
            "version = 1\ndefault_camera = 'play'\ncamera = [{{ name = 'play' }}, {{ name = 'next door', {beyond} }}]"
        ),
    );
    for (rows, warning, cause) in [
        (
            "1,-2,0,0,\n2,-6,0,0,\n4,-6,0,0,",
            "forced_cut",
            "The guard was forced to cut, in the follow camera &quot;play&quot;",
        ),
        ("1,0,0,0,\n1,6,0,0,\n2,6,0,0,", "hero_jumped", "The hero jumped with no snap or warp"),
        (
            "1,0,0,0,request 'next door'\n4,0,0,0,",
            "blend_blocked",
            "no clear way for the blend from &quot;play&quot; to &quot;next door&quot;",
        ),
    ] {
        bench.write("walk.csv", format!("t,x,y,z,command\n0,0,0,0,\n{rows}\n"));
        let run = bench.json("run --level level.obj --rig rig.toml --walk walk.csv --report page.html");
        assert!(kinds(&run).contains(&"cut") && run["warnings"][warning] == 1, "{run}");
        assert!(bench.read("page.html").contains(cause), "{cause}");
    }
}

#[test]
fn an_audit_names_the_camera_and_gives_the_command_that_opens_the_moment() {
    let bench = Bench::new(PLANE);
    bench.write("away.toml", format!("version = 1\n[[camera]]\nname = 'a<b'\n{AWAY}"));
    let place = &bench.json("audit level.obj --rig away.toml --walks 1 --seconds 2 --tick-hz 30")["places"][0];
    assert_eq!((&place["camera"], &place["blending_from"]), (&json!("a<b"), &json!(null)));
    let command = "dollygrip play --level level.obj --walk audit/place-1.csv --rig away.toml --tick-hz 30 --at=0.000";
    assert_eq!(place["play_command"], command);
    let page = bench.read("audit/index.html");
    assert!(page.contains(command) && page.contains("a&lt;b (fixed camera)") && !page.contains("a<b"));
}

#[test]
fn an_audit_stages_fights_on_the_floor_and_they_move_a_fight_camera() {
    let bench = Bench::new(PLANE);
    let distance = |enemies: u8| {
        let found = bench.json(&format!("audit level.obj --rig arena --walks 1 --seconds 20 --enemies {enemies}"));
        found["walks"][0]["median_distance_m"].as_f64().unwrap()
    };
    assert!(distance(4) > distance(0) + 0.5);

    let duel = "{ name = 'duel', priority = 1, behaviour = 'lock_on' }";
    bench.write("away.toml", format!("version = 1\ndefault_camera = 'a'\ncamera = [{{ name = 'a', {AWAY} }}, {duel}]"));
    let found = bench.json("audit level.obj --rig away.toml --walks 1 --seconds 90 --enemies 3 --places 20");
    let walks = found["places"]
        .as_array()
        .unwrap()
        .iter()
        .map(|place| Walk::open(&bench.path(place["walk"].as_str().unwrap())));
    let rows = walks.map(|walk| Vec::from_iter(walk.unwrap().rows.map(Result::unwrap))).max_by_key(Vec::len).unwrap();
    let enemies = || {
        rows.iter().flat_map(|row| row.tracks.iter().flatten().map(|it| (it.position, it.position.distance(row.feet))))
    };
    // The floor's outermost squares reach 0.1 m past its edge.
    assert!(enemies().all(|(at, _)| (-16.11..8.11).contains(&at.x) && at.z.abs() < 6.11 && (at.y - 1.0).abs() < 0.01));
    assert!(
        enemies().any(|(_, distance)| distance < 2.0)
            && rows.iter().any(|row| row.tracks.iter().flatten().count() == 3)
    );
    assert!(rows.iter().any(|row| row.command.as_deref() == Some("lock enemy1; request \"duel\"")));
}
