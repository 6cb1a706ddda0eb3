//! The orthographic lens, through each stage and each tool.

use dollygrip::core::math::{Real, Vec3};
use dollygrip::core::real;
use dollygrip_host_lib::reports::picture::Sight;
use dollygrip_host_lib::scoring::Scorer;
use dollygrip_host_lib::simulation;

use crate::*;

const FLAT: &str = "orthographic = 12, guard = false, behaviour = { kind = 'slider', distance = 40 }";
const PIVOT: DVec3 = dvec3(0.0, 1.5, 0.0);

fn still(_: f64) -> Input<'static> {
    Input::new(DVec3::ZERO)
}

fn height(view: &View) -> f64 {
    view.orthographic_height().unwrap().into()
}

#[test]
fn the_frame_has_the_size_that_is_asked_for() {
    assert_eq!(height(&last(play(&mut lone(FLAT, ""), DT, still))), 12.0);
    let across = play(&mut lone(&format!("{FLAT}, fov_axis = 'horizontal'"), ""), DT, |t| still(t).aspect(2.0));
    assert_eq!(height(&last(across)), 6.0);
    assert_eq!(last(play(&mut Camera::new(Rig::third_person()), DT, still)).orthographic_height(), None);
}

/// Where a point 3 m above the hero is on screen in each frame of a blend, drawn three times a tick.
fn blend_to(other: &str) -> Vec<(f64, Option<f32>)> {
    let mut camera =
        Camera::new(rig(&format!("camera = [{{ name = 'a', {FLAT} }}, {{ name = 'b', guard = false, {other} }}]")));
    let mut frames = Vec::new();
    for tick in 0..200 {
        match tick {
            10 => camera.request("b").unwrap(),
            100 => camera.release("b").unwrap(),
            _ => {}
        }
        play(&mut camera, DT, still);
        let views = [0.3, 0.6, 1.0].map(|alpha| camera.sample(alpha, &OpenSpace).unwrap());
        frames.extend(views.map(|view| (project(&view, PIVOT + DVec3::Y * 3.0).y, view.orthographic_height())));
    }
    frames
}

#[test]
fn a_blend_changes_the_size_of_things_at_the_target_steadily() {
    let flat = blend_to("orthographic = 6, behaviour = { kind = 'slider', distance = 5 }");
    let deep = blend_to("behaviour = { kind = 'slider', distance = 5.196 }");
    let other_fov = blend_to("orthographic = 6, fov = 30, behaviour = { kind = 'slider', distance = 5 }");
    for frames in [&flat, &deep, &other_fov] {
        assert!(most(frames.windows(2).map(|pair| (pair[1].0 - pair[0].0).abs())) < 0.008);
        [(0, 0.5), (39 * 3 + 2, 3.0 / 4.5), (280, 1.0), (599, 0.5)]
            .iter()
            .for_each(|(at, y)| assert_near(frames[*at].0, *y, 0.001));
    }
    assert!(flat.iter().all(|(_, height)| height.is_some()));
    let flat_frames = Vec::from_iter((0..600).filter(|frame| deep[*frame].1.is_some()));
    assert!(flat_frames.iter().all(|frame| !(30..475).contains(frame)) && flat_frames.len() > 145);
}

#[test]
fn zoom_and_kicks_resize_the_frame() {
    let mut camera = lone(&format!("{FLAT}, constraints = 'zoom'"), "");
    camera.zoom(3.0).unwrap();
    assert_near(height(&last(play(&mut camera, 2.0, still))), 4.0, 0.001);
    let mut camera = lone(FLAT, "");
    camera.command(dollygrip::core::input::FovKick::new()).unwrap();
    let widest = most(play(&mut camera, 2.0, still).iter().map(height));
    assert_near(widest, 12.0 * 35f64.to_radians().tan() / 30f64.to_radians().tan(), 0.1);
}

#[test]
fn a_shake_slides_the_view_as_far_on_screen_and_never_turns_it() {
    let shaken = |fields: &str| {
        let mut camera = lone(fields, "shake = [{ name = 's', yaw = 2, pitch = 2 }]");
        camera.command(dollygrip::core::input::StartShake::new().shake("s")).unwrap();
        play(&mut camera, 0.5, still)
    };
    let (flat, deep) = (shaken(FLAT), shaken("guard = false, behaviour = 'slider'"));
    assert!(flat.iter().all(|view| view.rotation::<f64>() == [0.0, 0.0, 0.0, 1.0]));
    assert!(most(flat.iter().map(|view| project(view, PIVOT).length())) > 0.01);
    assert!(
        most(flat.iter().zip(&deep).map(|(flat, deep)| project(flat, PIVOT).distance(project(deep, PIVOT)))) < 0.001
    );
}

#[test]
fn a_safe_zone_holds_targets_at_any_depth() {
    for depth in [-15.0, 0.0, 10.0] {
        let place = dvec3(10.0, 1.5, depth);
        let mut camera = lone(&format!("{FLAT}, constraints = 'safe_zone'"), "targets.fade = [50, 50]");
        let enemy = [Target::new("e", place)];
        let view = last(play(&mut camera, 5.0, |t| still(t).targets(&enemy)));
        assert_near(project(&view, place + DVec3::X * 0.5).x, 0.6, 0.001);
        assert_eq!(view.warnings(), Warnings::NONE);
    }
}

#[test]
fn the_guard_moves_the_eye_and_neither_turns_nor_resizes_the_view() {
    let set = Set::floor().block([3.0, 0.0, 8.0], [30.0, 9.0, 12.0]);
    let mut shoot = Shoot::new(
        &set,
        rig("camera = [{ name = 'c', orthographic = 1, behaviour = { kind = 'slider', distance = 10 } }]"),
    );
    shoot.play(3.0, |t| Input::new(DVec3::X * 1.1 * t));
    assert!(shoot.views.iter().all(|view| view.rotation::<f64>() == [0.0, 0.0, 0.0, 1.0] && height(view) == 1.0));
    assert!(most(shoot.views.iter().map(|view| eye(view).x)) < 3.0);
}

#[test]
fn the_projection_matrix_is_opengls() {
    let view = last(play(&mut lone(FLAT, ""), DT, |t| still(t).aspect(2.0)));
    let matrix = view.fixed().projection_matrix(real!(100.1));
    let clip = |depth: Real| matrix.transform(Vec3::new(real!(6), real!(-6), -depth)).map(number);
    for (found, expected) in
        clip(real!(0.1)).into_iter().chain(clip(real!(100.1))).zip([0.5, -1.0, -1.0, 1.0, 0.5, -1.0, 1.0, 1.0])
    {
        assert_near(found, expected, 0.001);
    }
}

#[test]
fn a_snapped_view_is_a_whole_number_of_pixels_from_the_origin() {
    for view in play(&mut Camera::new(Rig::top_down()), 1.0, |t| Input::new(dvec3(-900.0 + 3.3 * t, 0.0, 70.0 * t))) {
        let (pixel, snapped) = (16.0 / 180.0, view.clone().snapped_to_pixels(180));
        for axis in [view.right(), view.up()].map(DVec3::from) {
            let pixels = eye(&snapped).dot(axis) / pixel;
            assert_near(pixels, pixels.round(), 0.001);
            assert_near(pixels, eye(&view).dot(axis) / pixel, 0.501);
        }
    }
}

#[test]
fn the_score_and_the_pictures_look_along_parallel_lines() {
    let frame = simulation::frame(0.0, &last(play(&mut lone(FLAT, ""), DT, still)), 0.0);
    let figures = |set: Set, hero: DVec3| {
        let mut scorer = Scorer::new(&set.level().still_triangles());
        scorer.push(&dollygrip_host_lib::scoring::Frame { hero, ..frame }).unwrap();
        let figures = scorer.finish();
        (figures.hidden_pct, figures.off_screen_pct, figures.clipped_frames)
    };
    let screen = Set::void().block([7.0, 0.0, 30.0], [9.0, 3.0, 31.0]);
    assert_eq!(figures(screen.clone(), DVec3::X * 8.0), (100.0, 0.0, 0));
    assert_eq!(figures(Set::void().block([7.0, 0.0, 39.0], [9.0, 3.0, 39.95]), DVec3::X * 11.0), (0.0, 100.0, 1));

    // Two metres are 20 of the 120 rows, at any depth.
    let width = |set: Set| {
        let picture = Sight::of(dollygrip_host_lib::scoring::Frame { hero: DVec3::Y * 99.0, ..frame }).draw(
            &set.level(),
            400,
            120,
        );
        picture.pixels[60 * picture.width..][..picture.width]
            .iter()
            .filter(|pixel| **pixel != picture.pixels[0])
            .count()
    };
    for set in [screen, Set::void().block([7.0, 0.0, -300.0], [9.0, 3.0, -200.0])] {
        assert!((20..=22).contains(&width(set)));
    }
}
