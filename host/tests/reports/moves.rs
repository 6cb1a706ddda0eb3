//! The jumps, drops, dashes, crouches and mouse look of generated walks, and that they are valid play.

use std::sync::Arc;

use dollygrip_host::scenes;
use dollygrip_host_lib::files::level::{Level, Triangle};
use dollygrip_host_lib::files::walk::Row;
use dollygrip_host_lib::scoring::Tree;
use dollygrip_host_lib::simulation::wander::{Body, Floor, Wanderer};
use glam::{DVec3, Vec3Swizzles};

use crate::bench::{Bench, PLANE, level};

/// Stairs to a deck that is 2.5 m up, and a slab that leaves 1.3 m of headroom between x = -15 and -11.
const YARD: &str = "
    stairs.shape.stairs = { from = [-8, 0, 0], to = [-3, 2.5, 0], width = 2 }
    deck.shape.box = { min = [-3, 2.3, -3], max = [3, 2.5, 3] }
    slab.shape.box = { min = [-15, 1.3, -4], max = [-11, 4, 4] }";

fn yard() -> Level {
    level(&format!("{PLANE}{YARD}"))
}

fn rows(level: &Level, body: Body, seed: u64, minutes: usize) -> Vec<Row> {
    let triangles = level.still_triangles();
    let floor = Floor::find(Arc::new(Tree::new(&triangles)), &triangles, 100.0).unwrap();
    Wanderer::new(Arc::new(floor.for_body(body, 100.0).unwrap()), seed).take(minutes * 3600).collect()
}

fn distance(point: DVec3, &[a, b, c]: &Triangle) -> f64 {
    let (normal, edges) = ((b - a).cross(c - a).normalize(), [(a, b), (b, c), (c, a)]);
    if edges.iter().all(|(from, to)| (to - from).cross(point - from).dot(normal) >= 0.0) {
        return (point - a).dot(normal).abs();
    }
    let to_edge = |(from, to): (DVec3, DVec3)| {
        point.distance(from.lerp(to, ((point - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0)))
    };
    edges.map(to_edge).into_iter().fold(f64::INFINITY, f64::min)
}

#[test]
fn each_kind_of_move_occurs() {
    let rows = rows(&yard(), Body::around(1.5, 0.25), 1, 6);
    let flights = || rows.split(|row| row.grounded == Some(true)).filter(|flight| flight.len() > 1);
    let jumps = flights().filter(|flight| flight.iter().any(|row| row.feet.y > flight[0].feet.y + 0.3)).count();
    let is_drop = |flight: &&[Row]| {
        flight[1].feet.y < flight[0].feet.y && flight[flight.len() - 1].feet.y < flight[0].feet.y - 1.5
    };
    let speeds: Vec<f64> = rows.windows(2).map(|pair| (pair[1].feet - pair[0].feet).xz().length() * 60.0).collect();
    let dashes = speeds.windows(2).filter(|pair| pair[0] < 11.0 && pair[1] >= 11.0).count();
    let crouched = || rows.iter().filter(|row| row.inputs.pivot_height == Some(0.9));
    let crawling = crouched().filter(|row| (-14.5..-11.5).contains(&row.feet.x) && row.feet.z.abs() < 3.5).count();
    let sneaking = crouched().filter(|row| row.feet.x > 4.0).count();
    let flicking = rows.iter().filter(|row| row.mouse.x.abs() > 10.0).count();
    let tilting = rows.iter().filter(|row| row.mouse.y != 0.0).count();
    let counts = [jumps, flights().filter(is_drop).count(), dashes, crawling, sneaking, flicking, tilting];
    assert!(counts.iter().all(|count| *count >= 2), "{counts:?}");
}

#[test]
fn the_body_never_passes_through_the_level_and_the_pivot_has_its_clearance() {
    let tour = scenes::named("tour").unwrap().level;
    for (level, pivot_height, clearance, seed) in
        [(&yard(), 1.5, 0.25, 1), (&yard(), 1.9, 0.5, 2), (&tour, 1.5, 0.25, 3)]
    {
        let (tree, rows) =
            (Tree::new(&level.still_triangles()), rows(level, Body::around(pivot_height, clearance), seed, 4));
        assert!(rows.iter().any(|row| row.inputs.pivot_height == Some(pivot_height)));
        for pair in rows.windows(2) {
            let (from, to, up) = (pair[0].feet, pair[1].feet, DVec3::Y * pair[0].inputs.pivot_height.unwrap());
            for pivot in [from + up, from.midpoint(to) + up] {
                let near = dollygrip_host_lib::files::level::Bounds { min: pivot - clearance, max: pivot + clearance };
                assert!(!tree.any_near(&near, |triangle| distance(pivot, triangle) < clearance), "{pair:?}");
            }
            // On stairs the feet are smoothed, and may be up to a step into the tread.
            let lowest = DVec3::Y * if pair.iter().all(|row| row.grounded == Some(false)) { 0.03 } else { 0.5 };
            let lines = [(from + lowest, from + up), (from + lowest, to + lowest), (from + up, to + up)];
            assert!(lines.into_iter().all(|(a, b)| !tree.blocks(a, b)), "{pair:?}");
        }
    }
}

#[test]
fn an_audit_takes_stick_and_mouse_in_turn_and_fits_its_hero_to_the_rig() {
    let bench = Bench::new(&format!("{PLANE}{YARD}"));
    let audit = "audit level.obj --walks 2 --seconds 15 --places 0";
    let found = bench.json(audit);
    let has = |figure: &str| [0, 1].map(|walk| found["walks"][walk][figure].is_number());
    assert_eq!((has("stick_obeyed_pct"), has("aim_error_deg")), ([true, false], [false, true]));

    // This hero fits under neither the slab nor the deck, even in a crouch.
    bench.write("giant.toml", "version = 1\nhero = { pivot_height = 3.5, clearance = 0.5 }\n[[camera]]\nname = 'a'");
    let areas = [found, bench.json(&format!("{audit} --rig giant.toml"))].map(|it| it["floor_m2"].as_f64().unwrap());
    assert!(areas[0] - areas[1] > 32.0 + 36.0, "{areas:?}");
}
