//! `dollygrip profile`. Nothing here depends on how long anything takes.

use std::time::Duration;

use dollygrip::core::math::{Point, Real, Vec3};
use dollygrip::debug::Stage;
use dollygrip::{Layers, OpenSpace};
use dollygrip_host_lib::reports::profile::{Cost, CostTotals, Lap};
use serde_json::Value;

use crate::bench::{Bench, PLANE};

const STAGES: [&str; 7] = ["subjects", "select", "shots", "blend", "guard", "overlay", "view"];
const INPUTS: &str = "--level level.obj --walk walk.csv";

/// Two seconds along a wall.
fn bench() -> Bench {
    let bench = Bench::new(&format!("{PLANE}wall.shape.box = {{ min = [-16, 0, 2], max = [8, 5, 3] }}"));
    bench.write("walk.csv", "t,x,y,z\n5,0,0,0\n7,-6,0,0\n");
    bench
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn stages(profile: &Value) -> &[Value] {
    profile["stages"].as_array().unwrap()
}

#[test]
fn a_summary_has_the_mean_the_percentile_and_the_worst_tick_of_known_laps() {
    let mut totals = CostTotals::default();
    // The guard takes each of 0 to 100 microseconds once, and the shots always take 7.
    for tick in 0..=100 {
        let mut lap = Lap::default();
        lap.0[2] = Cost { time: Duration::from_micros(7), sweeps: 1, rays: if tick == 40 { 101 } else { 0 } };
        lap.0[4] = Cost { time: Duration::from_micros(tick * 10 % 101), sweeps: 2, rays: 0 };
        totals.add(tick as f64 / 10.0, &lap);
    }
    let summary = totals.summary();
    let spreads = [summary.stages[4].costs.time_us, summary.tick.time_us, summary.tick.queries];
    assert_eq!(
        spreads.map(|spread| [spread.mean, spread.p99, spread.worst, spread.worst_t]),
        [[50.0, 99.0, 100.0, 1.0], [57.0, 106.0, 107.0, 1.0], [4.0, 3.0, 104.0, 4.0]]
    );
    let text = summary.to_string();
    let guard = text.lines().find(|line| line.starts_with("guard")).unwrap();
    assert!(guard.split_whitespace().eq("guard 50.00 88% 99.00 100.00 2.00 0.00 2 2".split(' ')), "{text}");
}

#[test]
fn a_stage_that_begins_twice_in_a_tick_is_charged_for_both_parts() {
    let ((), lap) = Lap::measure(&OpenSpace, |world, begin| {
        for (stage, queries) in [(Stage::Guard, 1), (Stage::Overlay, 2), (Stage::Guard, 4)] {
            begin(stage);
            for _ in 0..queries {
                let _ = world.ray(Point::default(), Vec3::default(), Layers::SOLID);
                let _ = world.sweep(Point::default(), Vec3::default(), Real::ONE, Layers::SOLID);
            }
        }
    });
    let costs = [lap.0[Stage::Guard as usize], lap.0[Stage::Overlay as usize], lap.total()];
    assert_eq!(costs.map(|cost| (cost.rays, cost.sweeps)), [(5, 5), (2, 2), (7, 7)]);
}

#[test]
fn the_stages_add_up_to_the_ticks_and_queries_that_run_counts() {
    let bench = bench();
    let rapier = cfg!(feature = "rapier").then_some("--backend rapier");
    for flags in ["", "--tick-hz 30 --fps 100 --fov 80 --rig shoulder"].into_iter().chain(rapier) {
        let run = bench.json(&format!("run {INPUTS} {flags}"));
        for repeat in [1, 3] {
            let profile = bench.json(&format!("profile {INPUTS} {flags} --repeat {repeat}"));
            assert_eq!(profile["ticks"], run["ticks"]);
            assert_eq!(number(&profile["tick"]["queries"]["worst"]), number(&run["most_queries"]));
            assert!(stages(&profile).iter().map(|stage| &stage["stage"]).eq(&STAGES));
            for figure in ["time_us", "sweeps", "rays"] {
                let sum: f64 = stages(&profile).iter().map(|stage| number(&stage[figure]["mean"])).sum();
                let whole = run.get(format!("{figure}_per_tick")).unwrap_or(&profile["tick"][figure]["mean"]);
                assert!(sum > 0.0 && (sum - number(whole)).abs() < 1e-6, "{flags}: {figure} {sum} {whole}");
            }
        }
    }
}

#[test]
fn queries_are_charged_to_the_stage_that_makes_them() {
    let bench = bench();
    let asking = |camera: &str| {
        bench.write("rig.toml", format!("version = 1\nfade.on = false\n[[camera]]\nname = 'only'\n{camera}"));
        let profile = bench.json(&format!("profile {INPUTS} --rig rig.toml"));
        [2, 3, 4].map(|stage| number(&stages(&profile)[stage]["queries"]["mean"]) > 0.0)
    };
    assert_eq!(asking("guard = false"), [false, false, false]);
    assert_eq!(asking("guard = true"), [false, false, true]);
    assert_eq!(asking("guard = false\nconstraints = [{ kind = 'whiskers' }]"), [true, false, false]);
}

#[test]
fn the_trace_nests_each_stage_in_its_tick_and_agrees_with_the_summary() {
    let bench = bench();
    bench.write("a \\ b.csv", bench.read("walk.csv"));
    let profile = bench.json("profile --level level.obj --walk 'a \\ b.csv' --trace out.json");
    let trace: Value = serde_json::from_str(&bench.read("out.json")).unwrap();
    let events = trace["traceEvents"].as_array().unwrap();
    assert_eq!(events[0]["args"]["name"], "third_person on a \\ b.csv");

    let slices: Vec<_> = events.iter().filter(|event| event["ph"] == "X").collect();
    assert_eq!(slices.len(), 121 * 8);
    let span = |slice: &Value| (number(&slice["ts"]), number(&slice["ts"]) + number(&slice["dur"]));
    let (mut last_end, mut guard_time, mut guard_sweeps) = (-1.0, 0.0, 0.0);
    for (index, slices) in slices.chunks(8).enumerate() {
        let (tick, stages) = slices.split_first().unwrap();
        assert!((number(&tick["args"]["t"]) - 5.0 - index as f64 / 60.0).abs() < 1e-9);
        assert!(stages.iter().map(|stage| &stage["name"]).eq(&STAGES));
        let (start, end) = span(tick);
        let reached =
            stages.iter().map(|stage| span(stage)).try_fold(start, |at, (from, to)| (from > at).then_some(to));
        assert!(start > last_end && reached.is_some_and(|reached| reached < end), "{slices:?}");
        last_end = end;
        guard_time += number(&stages[4]["dur"]) / 121.0;
        guard_sweeps += number(&stages[4]["args"]["sweeps"]) / 121.0;
    }
    let guard = &stages(&profile)[4];
    assert!((guard_time - number(&guard["time_us"]["mean"])).abs() < 1e-6);
    assert!((guard_sweeps - number(&guard["sweeps"]["mean"])).abs() < 1e-6);
}

#[test]
fn bad_input_is_named_and_costs_no_file() {
    let bench = bench();
    bench.write("out.json", "kept");
    bench.write("torn.csv", "t,x,y,z\n0,0,0,0\n1,1,0,0\n2,NaN,0,0\n");
    bench.fails("profile --level level.obj --walk torn.csv --trace out.json", 1, "torn.csv:4");
    bench.fails(&format!("profile {INPUTS} --trace walk.csv"), 1, "this is the input walk.csv");
    bench.fails(&format!("profile {INPUTS} --tick-hz 0 --trace out.json"), 1, "--tick-hz is 0");
    bench.fails(&format!("profile {INPUTS} --repeat 0"), 2, "--repeat");
    assert_eq!(bench.read("out.json"), "kept");
}
