//! An eye inside a solid, and the look-alikes that are not that.

use dollygrip_host_lib::files::level::Triangle;
use dollygrip_host_lib::scoring::{Frame, Incident, Scorer, Trouble};
use glam::{DVec3, dvec3};
use proptest::prelude::*;

use crate::score::{STILL, score};

/// Wound outwards. The first two triangles are its bottom.
fn block(min: [f64; 3], max: [f64; 3]) -> Vec<Triangle> {
    let corner = |bits: usize| DVec3::from_array([0, 1, 2].map(|axis| [min, max][bits >> axis & 1][axis]));
    let faces = [[0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6], [0, 4, 6, 2], [1, 3, 7, 5]];
    faces.iter().flat_map(|&[a, b, c, d]| [[a, b, c].map(corner), [a, c, d].map(corner)]).collect()
}

fn turned_inside_out(triangles: Vec<Triangle>) -> Vec<Triangle> {
    triangles.into_iter().map(|[a, b, c]| [a, c, b]).collect()
}

/// Round the eye of `STILL`, and clear of its hero.
fn pillar() -> Vec<Triangle> {
    block([-1.0, 0.0, 3.0], [1.0, 2.5, 5.0])
}

fn is_inside(level: &[Triangle], frame: &Frame) -> bool {
    let mut scorer = Scorer::new(level);
    scorer.push(frame).unwrap();
    scorer.finish().inside_frames == 1
}

#[test]
fn an_eye_that_passes_through_a_block_is_inside_for_as_long_as_that_takes() {
    let figures = score(&pillar(), 60, |t| Frame { eye: STILL.eye.with_x(t - 30.005), ..STILL });
    assert_eq!(figures.inside_frames, 120);
    assert!(figures.incidents.contains(&Incident { kind: Trouble::Inside, start_s: 29.017, duration_s: 2.0 }));
}

#[test]
fn a_mover_that_swallows_the_eye_between_frames_is_found_though_nothing_clips() {
    let mut scorer = Scorer::new(&[]);
    for n in 0..100 {
        let ram = if (20..50).contains(&n) { pillar() } else { block([-1.0, 9.0, 3.0], [1.0, 11.5, 5.0]) };
        scorer.push_with(&Frame { t: f64::from(n) / 60.0, ..STILL }, &ram).unwrap();
    }
    let figures = scorer.finish();
    assert_eq!((figures.inside_frames, figures.clipped_frames, figures.tunnels), (30, 0, 0));
}

#[test]
fn a_solid_may_lack_a_bottom_or_stand_in_a_room() {
    assert!(is_inside(&pillar()[2..], &STILL));
    let hall = block([-9.0, 0.0, -9.0], [9.0, 5.0, 9.0]);
    for room in [hall.clone(), turned_inside_out(hall)] {
        assert!(is_inside(&[room, pillar()].concat(), &STILL));
    }
}

#[test]
fn rooms_hollows_and_sheets_are_not_solids() {
    let hall = block([-9.0, 0.0, -9.0], [9.0, 5.0, 9.0]);
    let hollow = [block([-2.0, -1.0, 2.0], [2.0, 4.0, 6.0]), turned_inside_out(pillar())].concat();
    let sheet = vec![[dvec3(-99.0, -99.0, 3.9), dvec3(0.0, 99.0, 3.9), dvec3(99.0, -99.0, 3.9)]];
    let levels = [
        ("a room round both", turned_inside_out(hall.clone())),
        ("a room that is wound as a solid", hall),
        ("a shut room that the hero is not in", turned_inside_out(pillar())),
        ("a hollow in a solid", hollow),
        ("a sheet that faces the eye", turned_inside_out(sheet.clone())),
        ("a sheet that faces the hero", sheet),
    ];
    for (name, level) in levels {
        assert!(!is_inside(&level, &STILL), "{name}");
    }
}

/// On a coarse grid, so that boxes often overlap and share faces.
fn grid_box() -> impl Strategy<Value = [DVec3; 2]> {
    (prop::array::uniform3(-3..2), prop::array::uniform3(1..5)).prop_map(|(min, size)| {
        let [min, size] = [min, size].map(|point| DVec3::from(point.map(f64::from)));
        [min, min + size]
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn among_boxes_it_agrees_with_their_bounds(boxes in prop::collection::vec(grid_box(), 1..8), cell in prop::array::uniform3(-3..3)) {
        let eye = DVec3::from(cell.map(f64::from)) + 0.5;
        let level: Vec<Triangle> = boxes.iter().flat_map(|[min, max]| block(min.to_array(), max.to_array())).collect();
        let expected = boxes.iter().any(|[min, max]| eye.cmpgt(*min).all() && eye.cmplt(*max).all());
        prop_assert_eq!(is_inside(&level, &Frame { eye, hero: dvec3(0.5, -0.75, 8.5), ..STILL }), expected);
    }
}
