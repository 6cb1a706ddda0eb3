//! Zoom, the axis of the field of view, and curves of pitch.

use crate::*;

fn slope(view: &View) -> f64 {
    (fov(view).to_radians() / 2.0).tan()
}

#[test]
fn zoom_eases_to_its_factor_and_back() {
    let mut shoot = shoot(&format!("{PLAY}constraints = {{ kind = 'zoom', most = 5 }}"));
    let wide = shoot.play(0.5, standing);
    for (asked, given) in [(3.0, 3.0), (50.0, 5.0), (1.0, 1.0)] {
        shoot.camera.zoom(asked).unwrap();
        let start = shoot.views.len() - 1;
        assert_near(slope(&wide) / slope(&shoot.play(2.0, standing)), given, 0.002);
        let steps = Vec::from_iter(shoot.views[start..].windows(2).map(|pair| fov(&pair[1]) - fov(&pair[0])));
        assert!(
            steps.iter().all(|step| step * steps[0] >= 0.0 && step.abs() < 5.0) && steps[0].abs() < 1.0,
            "{steps:?}"
        );
    }
    assert_eq!(eye(shoot.views.last().unwrap()), eye(&wide));
    assert!(shoot.camera.zoom(0.5).is_err() && shoot.camera.zoom(f64::NAN).is_err());
}

#[test]
fn a_camera_without_the_constraint_does_not_zoom() {
    let mut shoot = shoot(PLAY);
    shoot.camera.zoom(3.0).unwrap();
    assert_near(fov(&shoot.play(1.0, standing)), 60.0, 0.001);
}

#[test]
fn the_field_of_view_holds_along_its_axis_at_any_aspect() {
    for behaviour in ["fov = 80", "behaviour = { kind = 'animated', keys = { fov = 80 } }"] {
        let [mut tall, mut wide] =
            ["vertical", "horizontal"].map(|axis| shoot(&format!("{PLAY}fov_axis = '{axis}'\n{behaviour}")));
        for aspect in [16.0 / 9.0, 32.0 / 9.0, 8.0 / 9.0] {
            let input = standing(0.0).aspect(aspect);
            assert_near(fov(&tall.tick(&input)), 80.0, 0.01);
            assert_near(slope(&wide.tick(&input)) * aspect, 40f64.to_radians().tan(), 0.0005);
        }
    }
}

#[test]
fn distance_and_field_of_view_follow_their_curves_of_pitch() {
    let points =
        "[{ pitch = -60, distance = 2, fov = -10 }, { pitch = -15 }, { pitch = 30, distance = 0.4, fov = 15 }]";
    let mut shoot = shoot(&format!("{PLAY}constraints = {{ kind = 'pitch_curve', points = {points} }}"));
    let mut at = |pitch: i32| {
        command(&mut shoot, &format!("set_look pitch={pitch}"));
        let view = shoot.play(0.1, standing);
        (boom(&view), fov(&view))
    };
    for (pitch, distance, lens) in [(-65, 8.0, 50.0), (-60, 8.0, 50.0), (-15, 4.0, 60.0), (30, 1.6, 75.0)] {
        let found = at(pitch);
        assert_near(found.0, distance, 0.002);
        assert_near(found.1, lens, 0.01);
    }
    let curve = Vec::from_iter((-60..=30).step_by(3).map(at));
    assert!(curve.is_sorted_by(|a, b| a.0 > b.0 && a.0 - b.0 < 0.45 && a.1 < b.1), "{curve:?}");
}
