//! The `range` scene, which runs all of these together.

use std::ops::Range;

use dollygrip_host::scenes;
use dollygrip_host_lib::simulation::scene::Scene;

use crate::*;

const HZ: f64 = 60.0;

fn views(tick_hz: f64) -> Vec<View> {
    let scene = scenes::named("range").unwrap();
    views_of(&scene, scene.rig.as_deref().unwrap(), tick_hz)
}

/// Each tick's view with the mouse left alone, and with this text taken out of the rig. Once the mouse has moved, the
/// aim is held, and neither `terrain` nor `cone` may turn it.
fn views_by_pad(without: Option<&str>) -> Vec<View> {
    let lines = include_str!("../../scenes/range/scene.toml").lines().filter(|line| !line.starts_with("mouse ="));
    let scene = Scene::parse("range", &Vec::from_iter(lines).join("\n")).unwrap();
    let (rig, aid) = (include_str!("../../scenes/range/rig.toml"), without.unwrap_or_default());
    assert!(rig.contains(aid), "the rig has no {aid}");
    views_of(&scene, &rig.replace(aid, ""), HZ)
}

fn at(views: &[View], t: f64) -> &View {
    &views[(t * HZ) as usize]
}

/// The views in which the hero's z is in this range.
fn along(views: &[View], z: Range<f64>) -> impl Iterator<Item = &View> {
    views.iter().filter(move |view| z.contains(&DVec3::from(view.hero()).z))
}

#[test]
fn the_range_is_clear_and_smooth() {
    let figures = score_scene("range");
    assert_clear(&figures);
    assert_smooth(&figures);
}

#[test]
fn every_camera_is_shown() {
    let whole = views(HZ);
    for camera in ["roam", "tight", "aim", "sights", "drone", "replay"] {
        assert!(whole.iter().filter(|view| view.camera() == Name::of(camera)).count() > 90, "{camera}");
    }
    assert!(whole.iter().all(|view| !view.warnings().has(Warnings::UNKNOWN_NAME | Warnings::LIST_FULL)));
}

#[test]
fn every_aid_on_the_range_serves_its_purpose() {
    // The hero crosses to the right, from the counter to the lane.
    let room_ahead: Measure = |views| {
        let crossing = along(views, -2.0..-1.0).filter(|view| (2.0..3.5).contains(&DVec3::from(view.hero()).x));
        mean(crossing.map(|view| -project(view, DVec3::from(view.hero()) + DVec3::Y * 1.5).x))
    };
    let gap_to_lane_wall: Measure = |views| mean(along(views, -18.0..-10.0).map(|view| 5.2 - eye(view).x));
    let pitch_on_hill: Measure = |views| mean(along(views, -33.0..-30.0).map(pitch));
    let mast_off_centre: Measure = |views| project(at(views, 32.5), dvec3(30.0, 6.0, -44.0)).abs().max_element();
    let off_heros_back: Measure = |views| yaw(at(views, 35.9)).abs();
    // The supplied camera flies down -Z, and passes z = -42 at 47 s. A mean of its last moment trails it.
    let trail: Measure = |views| eye(at(views, 47.0)).z + 42.0;
    let aids = [
        ("\"look_ahead\",", room_ahead, Bar::Above(0.05)),
        ("\"cone\",", gap_to_lane_wall, Bar::Above(1.5)),
        ("\"terrain\",", pitch_on_hill, Bar::Above(-10.0)),
        ("\"hints\",", mast_off_centre, Bar::Below(0.6)),
        ("\"reorient\",", off_heros_back, Bar::Below(1.0)),
        ("motion = \"average\"", trail, Bar::Above(0.05)),
    ];
    assert_each_aid_is_needed(&aids, views_by_pad);
}

#[test]
fn the_path_is_nearly_the_same_at_30_and_240_hz() {
    let (slow, fast) = (views(30.0), views(240.0));
    let gaps =
        Vec::from_iter(slow.iter().zip(fast.iter().step_by(8)).map(|(slow, fast)| eye(slow).distance(eye(fast))));
    let mean = mean(gaps.clone());
    println!("30 and 240 Hz are {mean:.3} m apart on average, and {:.3} m at most", most(gaps.clone()));
    assert!(mean < 0.1 && most(gaps) < 0.5);
}
