//! Vehicles, 2D, shared views, dialogue and open worlds.

mod bounds;
mod chunks;
mod groups;
mod kart;
mod orthographic;
mod slider;
#[path = "../studio/mod.rs"]
mod studio;
mod subjects;
mod two_shot;
mod vehicle;

use dollygrip::OpenSpace;
use studio::*;

const DT: f64 = 1.0 / 60.0;

/// A camera whose rig has one camera with these fields, and then these tables.
fn lone(fields: &str, tables: &str) -> Camera {
    Camera::new(rig(&format!("camera = [{{ name = 'c', {fields} }}]\n{tables}")))
}

/// Ticks in open space for so many seconds. `input` gets the time since the call. Gives each view.
fn play<'a>(camera: &mut Camera, seconds: f64, mut input: impl FnMut(f64) -> Input<'a>) -> Vec<View> {
    let ticks = 1..=(seconds / DT).round() as u32;
    ticks.map(|tick| camera.update(DT, &input(f64::from(tick) * DT), &OpenSpace).unwrap()).collect()
}

fn last(mut views: Vec<View>) -> View {
    views.pop().unwrap()
}

/// The eye's greatest acceleration, in m/s².
fn hardest_push(views: &[View]) -> f64 {
    most(views.windows(3).map(|it| (eye(&it[0]) - 2.0 * eye(&it[1]) + eye(&it[2])).length() / (DT * DT)))
}

fn between(rng: &mut fastrand::Rng, from: f64, to: f64) -> f64 {
    from + (to - from) * rng.f64()
}

#[test]
fn each_scene_is_clear_and_keeps_its_hero() {
    for (name, cuts) in [("platforms", 0), ("party", 3), ("villages", 0)] {
        let figures = score_scene(name);
        assert_clear(&figures);
        assert_eq!((figures.cuts_per_min * figures.frames as f64 / FPS / 60.0).round(), f64::from(cuts), "{name}");
        assert_eq!((figures.whips_per_min, figures.pops_per_min), (0.0, 0.0), "{name}: {:?}", figures.incidents);
        // The platforms' hero is at the screen's edge as they step into the next room. The party's is not in every shot.
        let lost_s = figures.off_screen_pct / 100.0 * figures.frames as f64 / FPS;
        assert!(
            name == "party" || lost_s <= if name == "platforms" { 0.2 } else { 0.0 },
            "{name}: {:?}",
            figures.incidents
        );
    }
}
