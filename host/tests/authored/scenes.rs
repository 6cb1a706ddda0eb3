//! The built-in scenes that show authored cameras.

use dollygrip_host::scenes;
use dollygrip_host_lib::scoring::{Figures, Scorer, Trouble};
use dollygrip_host_lib::simulation::{self, Settings};

use crate::*;

impl Film {
    /// The live cameras, in order.
    fn shows(&self, cameras: &[&str]) -> bool {
        let mut shown = Vec::from_iter(self.0.iter().map(|(_, view)| view.camera()));
        shown.dedup();
        shown.into_iter().eq(cameras.iter().map(|camera| Name::of(camera)))
    }
}

/// Runs a scene, which must neither clip nor pop, and cut only at these times.
fn run(name: &str, cuts: &[f64]) -> (Film, Figures) {
    let scene = scenes::named(name).unwrap();
    let rig = scene.baked_rig().unwrap();
    let mut watchers = (Film::default(), Scorer::new(&scene.level.still_triangles()));
    simulation::run(&scene.level, scene.walk(), &rig, &Settings { fps: FPS, ..Settings::default() }, &mut watchers)
        .unwrap();
    let (film, figures) = (watchers.0, watchers.1.finish());
    println!("{figures}");
    assert_clear(&figures);
    assert_eq!((figures.pops_per_min, figures.whips_per_min), (0.0, 0.0));
    let found = Vec::from_iter(film.0.windows(2).filter(|pair| pair[0].1.cuts() != pair[1].1.cuts()));
    assert_eq!(found.len(), cuts.len());
    found.iter().zip(cuts).for_each(|(pair, expected)| assert_near(pair[1].0, *expected, 0.04));
    assert!(figures.incidents.iter().all(|incident| incident.kind != Trouble::Cut), "no cut is forced");
    assert!(film.0.iter().all(|(_, view)| !view.warnings().has(Warnings::UNKNOWN_NAME | Warnings::LIST_FULL)));
    (film, figures)
}

#[test]
fn the_cutscene_cuts_only_where_it_is_authored_and_blends_back_to_play() {
    let (film, _) = run("cutscene", &[12.0, 14.5]);
    assert!(film.shows(&["play", "aisle", "reveal", "idol", "return", "play"]));
    let narrowest = -most(film.0.iter().filter(|(t, _)| *t > 21.0).map(|(_, view)| -fov(view)));
    assert!(narrowest < 30.0, "the player zooms");
    assert!(
        project(&film.0.last().unwrap().1, DVec3::from(film.0.last().unwrap().1.hero()) + DVec3::Y * 1.5).length()
            < 0.01
    );
}

#[test]
fn the_arena_keeps_the_hero_in_frame_through_spawns_deaths_and_finishing_moves() {
    let (film, figures) = run("arena", &[]);
    assert!(film.shows(&["arena", "execution", "arena", "duel", "finisher", "arena"]));
    assert_eq!((figures.off_screen_pct, figures.hidden_pct), (0.0, 0.0));
    assert!(film.0.iter().any(|(t, view)| *t < 12.0 && fov(view) < 25.0), "the execution is a close shot from afar");
    assert!(film.0.iter().any(|(_, view)| view.line_up_degrees().abs() > 0.1));
}
