use dollygrip::recording;
use glam::DVec3;
use serde_json::{Value, json};

use crate::bench::{Bench, PLANE};

/// A rig whose zone between x = 2 and 6.5 has a camera that faces away from the hero.
const TRAP: &str = "version = 1
default_camera = 'play'
camera = [
    { name = 'play' },
    { name = 'away', priority = 1, blend_time = 0, behaviour = { kind = 'fixed', position = [0, 2, 20], track = false, yaw = 180 } },
]
zone = [{ name = 'trap', cameras = 'away', shape = { kind = 'box', centre = [4.25, 0, 0], size = [4.5, 12, 4] } }]";

fn point(value: &Value) -> DVec3 {
    DVec3::from_array(serde_json::from_value(value.clone()).unwrap())
}

#[test]
fn an_open_plane_has_no_trouble() {
    let bench = Bench::new(PLANE);
    let found = bench.json("audit level.obj --walks 8 --seconds 30 --fail-on 'clipped_frames>0'");
    assert_eq!((&found["counts"], &found["places"]), (&json!({}), &json!([])));
    assert!((found["floor_m2"].as_f64().unwrap() - 24.0 * 12.0).abs() < 10.0, "{found}");
    assert!(bench.read("audit/index.html").contains("No trouble found"));
    assert_eq!(std::fs::read_dir(bench.path("audit")).unwrap().count(), 1);
}

#[test]
fn a_planted_trap_is_found_recorded_and_repeated() {
    let bench = Bench::new(PLANE);
    bench.write("trap.toml", TRAP);
    let audit = "audit level.obj --rig trap.toml --walks 12 --seconds 20 --places 2 --out \"it's <here>\"";
    let found = bench.json(audit);
    let worst = &found["places"][0];
    let position = point(&worst["position"]);
    assert!((1.0..7.0).contains(&position.x) && position.z.abs() < 2.5, "{found}");

    let bytes = std::fs::read(bench.path(worst["recording"].as_str().unwrap())).unwrap();
    let verdict = recording::verify(bytes.as_slice(), &()).unwrap();
    assert!(verdict.whole && verdict.difference.is_none() && verdict.ticks > 60);

    let command = worst["command"].as_str().unwrap().strip_prefix("dollygrip ").unwrap();
    bench.json(&format!("{command} --report again.html"));
    let [kind, start] = ["kind", "start_s"].map(|field| &worst["worst"][field]);
    let card = format!("{}</span>at {:.2} s", kind.as_str().unwrap().replace('_', " "), start.as_f64().unwrap());
    assert!(bench.read("again.html").contains(&card), "{card}");

    let page = bench.read("it's <here>/index.html");
    assert!(page.contains("id=\"place-1\"") && !page.contains("<here>"));
}

#[test]
fn ignored_trouble_makes_no_place_and_limits_apply_to_each_walk() {
    let bench = Bench::new(PLANE);
    let away = "{ kind = 'fixed', position = [0, 2, 20], track = false, yaw = 180 }";
    bench.write("away.toml", format!("version = 1\n[[camera]]\nname = 'a'\nbehaviour = {away}"));
    let audit = "audit level.obj --rig away.toml --walks 2 --seconds 2 --places 0";
    assert_eq!(bench.json(audit)["counts"], json!({ "off_screen": 2 }));
    assert_eq!(bench.json(&format!("{audit} --ignore off_screen"))["counts"], json!({}));
    bench.fails(&format!("{audit} --fail-on 'off_screen_pct>50'"), 3, "off_screen_pct is 100 in walk");
}

#[test]
fn a_spawn_picks_the_floor_and_a_bad_one_is_refused() {
    let bench = Bench::new(&format!("{PLANE}deck.shape.box = {{ min = [-6, 4, -2], max = [-2, 4.2, 2] }}"));
    let found = bench.json("audit level.obj --walks 1 --seconds 1 --spawn -4,5,0");
    assert!(point(&found["start"]).distance(DVec3::new(-4.0, 4.2, 0.0)) < 1e-6, "{found}");
    assert!((found["floor_m2"].as_f64().unwrap() - 16.0).abs() <= 2.0);

    bench.fails("audit level.obj --spawn 50,0,0", 1, "--spawn: no floor with room to stand");
    bench.fails("audit level.obj --spawn 1,nan,2", 2, "a point is three numbers");
    bench.fails("audit level.obj --seconds nan", 1, "--seconds is NaN");
    bench.fails("audit level.obj --scale 0.01", 1, "check --scale");
}
