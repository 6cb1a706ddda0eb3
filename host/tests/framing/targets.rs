//! Weights, the boom target and joints.

use dollygrip::core::math::Point;
use dollygrip::core::subjects::{Framed, MOST_FRAMED};

use crate::screen::*;
use crate::studio::*;

fn in_world(shoot: &Shoot, point: Point) -> DVec3 {
    let point = shoot.camera.director().frame().to_world(point);
    dvec3(number(point.x), number(point.y), number(point.z))
}

fn framed(shoot: &Shoot, name: &str) -> Option<Framed> {
    shoot.camera.director().subjects().targets().find(|target| target.name == Name::of(name))
}

#[test]
fn the_boom_target_is_the_average_by_base_and_distance_weight() {
    let (near, fading) = (dvec3(4.0, 1.5, 0.0), dvec3(0.0, 1.5, -16.0));
    let targets = [
        Target::new("near", near).weight(2.0),
        Target::new("fading", fading).weight(3.0),
        Target::new("far", [30.0, 1.5, 0.0]),
        Target::new("prop", [-3.0, 0.0, 0.0]).weight(0.0),
    ];
    // Half way through the fade, a weight is halved.
    let average = (DVec3::Y * 1.5 + near * 2.0 + fading * 1.5) / 4.5;
    for (share, expected) in [(0, DVec3::Y * 1.5), (1, average)] {
        let mut shoot = shoot(&format!("tracking = {{ targets = {share} }}"));
        let view = shoot.play(0.1, |_| Input::new(DVec3::ZERO).targets(&targets));
        assert_near(in_world(&shoot, shoot.camera.director().subjects().boom_target()).distance(average), 0.0, 1e-3);
        assert_near(project(&view, expected).length(), 0.0, 1e-3);
    }
}

#[test]
fn a_logical_position_eases_out_from_the_hero_and_back() {
    let (mut shoot, place) = (shoot(""), dvec3(8.0, 1.5, 0.0));
    let mut way = Vec::new();
    while shoot.t < 6.0 {
        let alive = |t| (0.5..3.0).contains(&t).then(|| Target::new("grunt", place).weight(2.0));
        play(&mut shoot, 1.0 / 60.0, |t| (DVec3::ZERO, alive(t).into_iter().collect()));
        let grunt = framed(&shoot, "grunt");
        way.push(grunt.map_or(0.0, |grunt| in_world(&shoot, grunt.logical).x));
        assert_near(grunt.map_or(0.0, |grunt| number(grunt.weight)), way[way.len() - 1] / 4.0, 1e-3);
    }
    assert!(way[..180].is_sorted() && way[181..].iter().rev().is_sorted());
    assert_eq!((way[175], framed(&shoot, "grunt")), (8.0, None));
    assert!(way.windows(3).all(|three| (three[0] - 2.0 * three[1] + three[2]).abs() * 3600.0 < 50.0));
}

#[test]
fn a_full_list_keeps_the_highest_tiers_and_says_so() {
    let grunt = |index| Target::new(Name(index as u32 + 1), [index as f64 * 0.1, 1.0, 0.0]);
    let mut targets: Vec<_> = (0..MOST_FRAMED).map(grunt).collect();
    let mut shoot = shoot("");
    assert!(!shoot.tick(&Input::new(DVec3::ZERO).targets(&targets)).warnings().has(Warnings::LIST_FULL));
    assert!(shoot.camera.director().subjects().targets().count() >= 16);
    targets.push(Target::new("boss", [3.0, 1.0, 0.0]).tier(5));
    let view = shoot.play(3.0, |_| Input::new(DVec3::ZERO).targets(&targets));
    assert!(view.warnings().has(Warnings::LIST_FULL));
    assert_eq!(number(framed(&shoot, "boss").unwrap().weight), 1.0);
}

/// Follows a joint at 120 Hz, checking both spheres. Gives how far the joint went, and how far the target did.
fn follow_joint(path: &[DVec3], inner: f64, outer: f64) -> (f64, f64) {
    let mut shoot = shoot("").at_hz(120.0);
    let (mut last, mut went, mut rests) = (path[0], 0.0, 0);
    for (index, joint) in path.iter().enumerate() {
        // The hero moves too, which must not disturb the target.
        let feet = dvec3(index as f64 * 0.000_37, 0.0, 0.0);
        shoot.tick(&Input::new(feet).targets(&[Target::new("hip", *joint).joint(inner, outer)]));
        let place = in_world(&shoot, framed(&shoot, "hip").unwrap().position);
        assert!(place.distance(*joint) <= outer.max(1e-4), "outside the outer sphere in tick {index}");
        if index > 0 && last.distance(*joint) <= inner {
            assert_eq!(place, last, "moved in tick {index}");
            rests += 1;
        }
        (went, last) = (went + place.distance(last), place);
    }
    assert!(inner == 0.0 || rests > path.len() / 10, "{rests}");
    (path.windows(2).map(|pair| pair[0].distance(pair[1])).sum(), went)
}

#[test]
fn a_joint_is_free_in_its_inner_sphere_and_never_leaves_its_outer_one() {
    let bob = |t: f64| dvec3((t * 11.0).sin(), (t * 17.0).sin(), (t * 7.0).cos()) * 0.04;
    let path: Vec<_> =
        (0..600).map(|tick| f64::from(tick) / 120.0).map(|t| bob(t) + DVec3::X * 4.0 * eased(t, 2.0, 2.4)).collect();
    let (joint, undamped) = follow_joint(&path, 0.0, 0.0);
    assert_near(undamped, joint, 0.01);
    let (_, damped) = follow_joint(&path, 0.15, 0.4);
    assert!(damped < 4.2 && joint > 6.0, "{damped} of {joint}");
}

#[test]
fn so_is_a_captured_hip() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../shared/walks/mocap-jumps.csv");
    let Ok(text) = std::fs::read_to_string(path) else { return };
    let cells = |line: &str| line.split(',').skip(1).map(|cell| cell.trim().parse().unwrap()).collect::<Vec<f64>>();
    let path: Vec<_> = text.lines().skip(1).map(|line| DVec3::from_slice(&cells(line))).collect();
    let (joint, damped) = follow_joint(&path, 0.15, 0.4);
    println!("the hip went {joint:.1} m, and its target {damped:.1} m");
    assert!(damped < joint * 0.8, "{damped} of {joint}");
}

#[test]
fn an_inner_sphere_larger_than_the_outer_is_refused() {
    let targets = [Target::new("hip", [0.0; 3]).joint(0.5, 0.2)];
    let input = Input::new(DVec3::ZERO).targets(&targets);
    let error =
        Set::void().stage().with(|world| Camera::new(Rig::third_person()).update(0.01, &input, world)).unwrap_err();
    assert!(error.to_string().contains("inner"), "{error}");
}
