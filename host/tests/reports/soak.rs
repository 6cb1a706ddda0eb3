//! Rough play: `audit --rough`, and the hitches and warps that it is made of.

use dollygrip_host::scenes;

use crate::bench::{Bench, PLANE};

fn with_tour() -> Bench {
    let (bench, mut obj) = (Bench::new(PLANE), Vec::new());
    scenes::named("tour").unwrap().level.write_obj(&mut obj).unwrap();
    bench.write("tour.obj", obj);
    bench
}

#[test]
fn rough_play_on_the_tour_never_clips_or_hides_the_hero_for_long() {
    let bench = with_tour();
    let limits = "clipped_frames>0,tunnels>0,longest_hidden_s>1,most_queries>32,warnings.trapped>0";
    let found = bench
        .json(&format!("audit tour.obj --rough --walks 1 --seconds 240 --fps 144 --places 0 --fail-on '{limits}'"));
    for walk in found["walks"].as_array().unwrap() {
        let [dropped, jumped] = ["time_dropped", "hero_jumped"].map(|name| walk["warnings"][name].as_u64().unwrap());
        assert!(dropped > 2 && jumped > 2 && walk["cuts_per_min"].as_f64().unwrap() > 5.0, "{walk}");
    }
}

#[test]
fn a_camera_with_no_guard_fails_it_and_its_walk_repeats_that() {
    let bench = with_tour();
    bench.write("bare.toml", "version = 1\n[[camera]]\nname = 'a'\nguard = false");
    let audit = "audit tour.obj --rig bare.toml --rough --walks 1 --seconds 60 --places 1";
    bench.fails(&format!("{audit} --fail-on 'longest_hidden_s>1'"), 3, "longest_hidden_s is");

    let found = bench.json(audit);
    let place = &found["places"][0];
    let again = bench.json(place["command"].as_str().unwrap().strip_prefix("dollygrip ").unwrap());
    assert!(again["incidents"].as_array().unwrap().contains(&place["worst"]), "{place}");
    assert!(found["counts"]["clip"].is_u64() && found["counts"]["cut"].is_null(), "{}", found["counts"]);
}

#[test]
fn a_hitch_is_one_long_tick_and_every_frame_is_still_drawn() {
    let bench = Bench::new(PLANE);
    let run = "run --level level.obj --walk walk.csv";
    for (command, ticks, dropped) in [("", 121, None), ("hitch 0.2", 110, None), ("hitch 0.5", 92, Some(1))] {
        bench.write("walk.csv", format!("t,x,y,z,command\n0,0,0,0,\n0.5,1,0,0,{command}\n2,4,0,0,\n"));
        let found = bench.json(run);
        let counts = [&found["frames"], &found["ticks"], &found["warnings"]["time_dropped"]].map(|n| n.as_u64());
        assert_eq!(counts, [Some(121), Some(ticks), dropped], "{command}");
    }
    bench.write("walk.csv", "t,x,y,z,command\n0,0,0,0,hitch nan\n2,4,0,0,\n");
    bench.fails(run, 1, "walk.csv:2: column command: a hitch is 0 to 10 seconds");
}
