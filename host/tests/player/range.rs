//! The `range` scene, which runs all of these together.

use dollygrip_host::scenes;

use crate::*;

/// Each tick's view, with one edit to the scene's rig.
fn views([from, to]: [&str; 2], tick_hz: f64) -> Vec<View> {
    let scene = scenes::named("range").unwrap();
    let text = scene.rig.as_deref().unwrap();
    assert!(text.contains(from), "the rig has no {from}");
    views_of(&scene, &text.replace(from, to), tick_hz)
}

fn furthest_apart<'a>(ours: &[View], theirs: impl IntoIterator<Item = &'a View>) -> f64 {
    most(ours.iter().zip(theirs).map(|(ours, theirs)| eye(ours).distance(eye(theirs))))
}

#[test]
fn the_range_is_clear_and_smooth() {
    let figures = score_scene("range");
    assert_clear(&figures);
    assert_smooth(&figures);
}

#[test]
fn every_camera_is_shown_and_every_aid_moves_the_view() {
    let whole = views([""; 2], 60.0);
    for camera in ["roam", "tight", "aim", "sights", "drone", "replay"] {
        assert!(whole.iter().filter(|view| view.camera() == Name::of(camera)).count() > 90, "{camera}");
    }
    assert!(whole.iter().all(|view| !view.warnings().has(Warnings::UNKNOWN_NAME | Warnings::LIST_FULL)));
    for aid in ["\"reorient\",", "\"hints\",", "\"terrain\",", "\"look_ahead\",", "\"cone\",", "motion = \"average\""] {
        assert!(furthest_apart(&whole, &views([aid, ""], 60.0)) > 0.1, "{aid}");
    }
}

#[test]
fn the_path_is_nearly_the_same_at_30_and_240_hz() {
    let (slow, fast) = (views([""; 2], 30.0), views([""; 2], 240.0));
    let gaps =
        Vec::from_iter(slow.iter().zip(fast.iter().step_by(8)).map(|(slow, fast)| eye(slow).distance(eye(fast))));
    let mean = gaps.iter().sum::<f64>() / gaps.len() as f64;
    println!("30 and 240 Hz are {mean:.3} m apart on average, and {:.3} m at most", most(gaps.clone()));
    assert!(mean < 0.1 && most(gaps) < 0.5);
}
