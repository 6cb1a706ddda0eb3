use crate::bench::{Bench, PLANE};

const RUN: &str = "run --level level.obj --walk walk.csv";
const TRIPOD: &str = r#"version = 1
[[camera]]
name = "<script>\"a\"&"
behaviour = { kind = "fixed", position = [0, 1.5, 6] }
"#;

/// The hero passes behind a wall that hides them from the tripod from 1.25 to 2.75 s.
fn bench() -> Bench {
    let bench = Bench::new(&format!("{PLANE}wall.shape.box = {{ min = [-0.75, 0, 2.99], max = [0.75, 3, 3] }}"));
    bench.write("walk.csv", "t,x,y,z\n0,-4,0,0\n4,4,0,0\n");
    bench.write("tripod.toml", TRIPOD);
    bench
}

#[test]
fn a_report_times_and_pictures_an_incident_and_changes_no_figure() {
    let bench = bench();
    let run = format!("{RUN} --rig tripod.toml");
    assert_eq!(bench.json(&format!("{run} --report out.html")), bench.json(&run));
    let page = bench.read("out.html");
    let (top, card) = page.split_once("<article").unwrap();
    for part in ["hidden_pct", "class=\"hero\"", "class=\"eye\"", "Distance", "Acceleration", "Turn rate", "weights"] {
        assert!(top.contains(part), "{part}");
    }
    let numbers =
        card.split_once("hidden</span>at ").unwrap().1.split(' ').take(4).filter_map(|word| word.parse().ok());
    let numbers: Vec<f64> = numbers.collect();
    assert!((numbers[0] - 1.25).abs() < 0.03 && (numbers[1] - 1.5).abs() < 0.04, "{numbers:?}");
    assert_eq!(card.matches("<img src=\"data:image/png").count(), 2);
}

#[test]
fn the_map_reaches_an_eye_that_stands_well_back() {
    let bench = bench();
    bench.write("far.toml", TRIPOD.replace("1.5, 6]", "1.5, 30]"));
    bench.json(&format!("{RUN} --rig far.toml --report out.html"));
    let page = bench.read("out.html");
    let pair_after = |text: &str, start: &str| -> Vec<f64> {
        text.split_once(start).unwrap().1.split([' ', '"', 'L']).take(2).map(|word| word.parse().unwrap()).collect()
    };
    let size = pair_after(page.split_once("class=\"map\"").unwrap().1, "viewBox=\"0 0 ");
    let eye = pair_after(page.split_once("class=\"eye\"").unwrap().1, " d=\"M");
    assert!((0..2).all(|axis| (0.0..size[axis]).contains(&eye[axis])), "{eye:?} in {size:?}");
}

#[test]
fn names_stay_text_and_the_page_refers_to_nothing_outside() {
    let bench = bench();
    bench.write("a&lt;b.toml", TRIPOD);
    bench.json(&format!("{RUN} --rig 'a&lt;b.toml' --report out.html"));
    let page = bench.read("out.html");
    assert!(page.contains("&lt;script&gt;&quot;a&quot;&amp;") && !page.contains("<script"));
    assert!(page.contains("a&amp;lt;b.toml"));
    let links = Vec::from_iter(["href=\"", "src=\""].into_iter().flat_map(|start| page.split(start).skip(1)));
    assert!(!links.is_empty() && links.iter().all(|link| link.starts_with("data:") || link.starts_with('#')));
}

#[test]
fn a_fragile_blend_and_a_cut_each_get_a_card() {
    let bench = bench();
    let camera = |name: &str, z: i32, priority: u8| {
        let behaviour = format!("{{ kind = 'fixed', position = [0, 9, {z}] }}");
        format!("[[camera]]\nname = '{name}'\npriority = {priority}\nbehaviour = {behaviour}\n")
    };
    let zone =
        "[[zone]]\nname = 'z'\ncameras = 'north'\nshape = { kind = 'box', centre = [4, 0, 0], size = [8, 8, 8] }";
    bench.write("two.toml", format!("version = 1\n{}{}{zone}", camera("south", 9, 0), camera("north", -9, 1)));
    bench.write("walk.csv", "t,x,y,z,command\n0,-1,0,0,\n2,0.2,0,0,\n4,0.2,0,0,\n4,4.2,0,0,\n5,4.2,0,0,\n");
    bench.json(&format!("{RUN} --rig two.toml --report out.html"));
    let page = bench.read("out.html");
    // The blend begins at 1.7 s, and is fragile round its middle. Then the hero jumps with no snap.
    for part in ["fragile blend</span>at 2.", "cut</span>at 4.0", "<title>south</title>", "<title>north</title>"] {
        assert!(page.contains(part), "{part}");
    }
}

#[test]
fn a_page_stops_growing_however_long_the_walk_and_counts_what_it_leaves_out() {
    let bench = bench();
    let size = |seconds: u32| {
        let rows: String = (0..=seconds / 2).map(|n| format!("{},{},0,0\n", 2 * n, 4 * (n % 2))).collect();
        bench.write("walk.csv", format!("t,x,y,z\n{rows}"));
        bench.json(&format!("{RUN} --rig tripod.toml --tick-hz 10 --fps 10 --aspect 10 --report out.html"));
        bench.read("out.html").len()
    };
    let (short, long) = (size(800), size(3200));
    assert!(long < short + short / 10, "{short} then {long}");
    let page = bench.read("out.html");
    assert_eq!(page.matches("hidden</span>at ").count(), 50);
    assert!(page.contains(" more: a page shows the first 50"));
}

#[test]
fn a_report_never_replaces_an_input_or_another_output() {
    let bench = bench();
    bench.fails(&format!("{RUN} --report walk.csv"), 1, "this is the input");
    bench.fails(&format!("{RUN} --report a --trace ./a"), 1, "--trace and --report name the same file");
    bench.fails("compare tripod.toml --report tripod.toml", 1, "this is the input");
    assert_eq!(bench.read("tripod.toml"), TRIPOD);
}

#[test]
fn compare_gives_each_rig_the_figures_of_its_own_run() {
    let bench = bench();
    let compare = "compare third_person tripod.toml --level level.obj --walk walk.csv";
    let mut both = bench.json(&format!("{compare} --report out.html"));
    assert_eq!(both, bench.json(&compare.replace("third_person ", "")));
    for (index, rig) in ["third_person", "tripod.toml"].into_iter().enumerate() {
        assert_eq!(both[index].as_object_mut().unwrap().remove("rig").unwrap(), rig);
        assert_eq!(both[index], bench.json(&format!("{RUN} --rig {rig}")));
    }
    assert_eq!(bench.read("out.html").matches("class=\"eye\"").count(), 2);
    let table = bench.run(compare).1;
    let row = table.lines().find(|line| line.starts_with("hidden_pct")).unwrap();
    let cells: Vec<f64> = row.split_whitespace().filter_map(|cell| cell.parse().ok()).collect();
    assert!(cells[2] > 30.0 && (cells[1] - cells[0] - cells[2]).abs() < 1e-6, "{row}");
    bench.fails(&format!("{compare} --rig tripod.toml"), 1, "three rigs");
}

#[test]
fn a_broken_limit_has_its_own_status_and_the_outputs_are_still_written() {
    let bench = bench();
    let run = |limits: &str| format!("{RUN} --rig tripod.toml --fail-on '{limits}'");
    bench.json(&run("frames>241, frames<241,hidden_pct>50,warnings.trapped>0"));
    bench.fails(&format!("{} --trace t.csv", run("frames<242,tunnels>0")), 3, "--fail-on: frames is 241, below 242\n");
    assert_eq!(bench.read("t.csv").lines().count(), 242);
    bench.fails(&run("longest_hidden_s>1"), 3, "longest_hidden_s is 1.");
    bench.fails(&run("stick_obeyed_pct<85"), 3, "stick_obeyed_pct was not measured");
    for (limit, message) in
        [("pops>0", "no figure is named `pops`"), ("tunnels", "in quotes"), ("tunnels>nan", "finite")]
    {
        bench.fails(&run(limit), 2, message);
    }
}

#[test]
fn a_buried_snapping_shuddering_camera_shows_in_the_table_the_limits_a_comparison_and_the_page() {
    let bench = Bench::new(&format!("{PLANE}rock.shape.box = {{ min = [-2, 0, 4], max = [2, 3, 8] }}"));
    bench.write("buried.toml", format!("{TRIPOD}guard = false\n[hero]\nlag = 0"));
    // The hero shudders at 10 Hz, which the tripod follows, and leaps a metre at 2 s. The mouse moves at 60°/s.
    let row = |n: u32| format!("{},{},0,{},1\n", f64::from(n) / 60.0, f64::from(n / 3 % 2) * 0.1, u8::from(n >= 120));
    bench.write("walk.csv", format!("t,x,y,z,mouse_x\n{}", (0..=240).map(row).collect::<String>()));
    let run = format!("{RUN} --rig buried.toml");
    let found = bench.json(&format!("{run} --report out.html"));
    assert_eq!((&found["inside_frames"], &found["snaps_per_min"]), (&241.into(), &15.0.into()));

    let (table, page) = (bench.run(&run).1, bench.read("out.html"));
    let compared = bench.run("compare buried.toml --level level.obj --walk walk.csv").1;
    for figure in ["inside_frames", "snaps_per_min", "boom_speed_rms", "jitter_per_s", "aim_error_deg"] {
        assert!([&table, &page, &compared].iter().all(|text| text.contains(figure)), "{figure}");
        bench.fails(
            &format!("{run} --fail-on '{figure}>1'"),
            3,
            &format!("{figure} is {}", found[figure].as_f64().unwrap()),
        );
    }
    for incident in ["inside</span>at 0.00 s for 4.02 s", "snap</span>at 2.00 s", "jitter</span>at 0."] {
        assert!(page.contains(incident), "{incident}");
    }
    let audit = bench.json("audit level.obj --rig buried.toml --walks 2 --seconds 2 --places 0 --spawn 0,0,0");
    assert_eq!(audit["counts"]["inside"], 2);
}

#[test]
fn a_run_scores_the_walks_crouch_and_takes_its_flick_as_the_players_own() {
    let bench = Bench::new(&format!("{PLANE}parapet.shape.box = {{ min = [-3, 0, 0.5], max = [3, 1.1, 0.6] }}"));
    bench.write("tripod.toml", TRIPOD);
    bench.write("walk.csv", "t,x,y,z,pivot_height\n0,0,0,0,1.5\n1,0,0,0,0.75\n2,0,0,0,1.5\n4,0,0,0,1.5\n");
    let hidden = bench.json(&format!("{RUN} --rig tripod.toml"))["longest_hidden_s"].as_f64().unwrap();
    assert!((hidden - 1.0).abs() < 0.04, "{hidden}");

    bench.write("walk.csv", "t,x,y,z,mouse_x\n0,-9,0,0,0\n1,-9,0,0,0\n1.1,-9,0,0,150\n2,-9,0,0,0\n");
    let found = bench.json(&format!("{RUN} --fps 144 --report out.html"));
    assert!(found["accel_rms"].as_f64().unwrap() > 100.0 && found["incidents"] == serde_json::json!([]), "{found}");
    assert!(found["aim_error_deg"].as_f64().unwrap() < 0.01 && bench.read("out.html").contains("No incidents"));
}
