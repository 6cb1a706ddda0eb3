//! The `house` scene.

use dollygrip_host::scenes;

use crate::*;

#[test]
fn the_house_is_clear_and_smooth_but_for_the_cut_when_the_door_slams() {
    let figures = score_scene("house");
    println!("{figures}");
    assert_clear(&figures);
    assert_eq!((figures.pops_per_min, figures.whips_per_min), (0.0, 0.0));
    assert_near(figures.cuts_per_min * figures.frames as f64 / FPS / 60.0, 1.0, 0.01);
}

#[test]
fn every_aid_in_the_house_moves_the_camera_and_every_doorway_is_reported() {
    let scene = scenes::named("house").unwrap();
    let rig = scene.rig.as_deref().unwrap();
    let whole = views_of(&scene, rig, 30.0);
    for doorway in ["front", "study", "back"] {
        assert!(whole.iter().any(|view| view.doorway() == Some(doorway.into())), "{doorway}");
    }
    let paragraphs = Vec::from_iter(rig.split("\n\n"));
    let constraints = "ray_grid colliders keep_away confine fields influence_map potential histogram viewpoint";
    let without_line =
        |start: String| Vec::from_iter(rig.lines().filter(|line| !line.trim_start().starts_with(&start))).join("\n");
    let without_table = |table: &str| {
        Vec::from_iter(paragraphs.iter().copied().filter(|paragraph| !paragraph.contains(table))).join("\n\n")
    };
    let edits = constraints.split(' ').map(|kind| (kind, without_line(format!("{{ kind = \"{kind}\""))));
    let tables = ["[[doorway]]", "[[flow]]", "[[layer]]", "[guard]", "\"attract\"", "\"repel\"", "\"charge\""];
    for (name, edited) in edits.chain(tables.map(|table| (table, without_table(table)))) {
        let gaps = views_of(&scene, &edited, 30.0).into_iter().zip(&whole).map(|(a, b)| eye(&a).distance(eye(b)));
        let furthest = gaps.fold(0.0, f64::max);
        println!("without {name}: {furthest:.2}");
        assert!(furthest > 0.1, "{name} does nothing");
    }
}
