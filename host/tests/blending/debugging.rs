//! Marks, verdicts and stage hooks.

use dollygrip::core::Director;
use dollygrip::debug::{Figure, Mark, Stage, Tone, Topic, Verdict};
use dollygrip::{OpenSpace, Space};
use dollygrip_host_lib::simulation::world::Counted;

use crate::studio::*;

const EVERYTHING: &str = r#"
camera = [{ name = "a", constraints = ["cone", "look_ahead", { kind = "safe_zone", x = [-0.5, 0.7] }] }]
zone = [{ name = "z", shape = { kind = "box", centre = [1, 2, 0], size = [6, 4, 40] } }]
rail = [{ name = "r", knots = [{ position = [0, 3, 0] }, { position = [9, 3, 0] }] }]
field = [{ name = "f", centre = [20, 0, 0] }]
"#;

fn lines(marks: &[Mark], topic: Topic, tone: Tone) -> Vec<[DVec3; 2]> {
    let ends = |mark: &Mark| if let Figure::Line(ends) = mark.figure { Some(ends.map(DVec3::from)) } else { None };
    marks.iter().filter(|mark| (mark.topic, mark.tone) == (topic, tone)).filter_map(ends).collect()
}

#[test]
fn drawing_shows_every_topic_where_it_is_and_changes_nothing() {
    let stage = Set::floor().block([1.0, 0.0, -50.0], [2.0, 5.0, 50.0]).stage();
    let (mut plain, mut drawn, mut marks) = (Camera::new(rig(EVERYTHING)), Camera::new(rig(EVERYTHING)), Vec::new());
    let (targets, mut blocked) = ([Target::new("grunt", [-1.0, 1.0, -9.0])], 0);
    for tick in 0..90 {
        let input = Input::new(DVec3::NEG_Z * f64::from(tick) * 0.05).movement([0.0, 1.0]).targets(&targets);
        marks.clear();
        let rays = stage.with(|world| {
            let counted = Counted::new(world);
            plain.update(1.0 / 60.0, &input, &counted).unwrap();
            drawn.update_drawing(1.0 / 60.0, &input, world, &(), |mark| marks.push(mark)).unwrap();
            (counted.rays.get() + 17 * counted.sweeps.get()) as usize
        });
        assert_eq!(plain.director(), drawn.director());
        assert!(marks.iter().filter(|mark| mark.topic == Topic::Queries).count() >= rays);
        let hits = lines(&marks, Topic::Queries, Tone::Bad);
        blocked += hits.iter().filter(|[from, _]| (from.x - 1.0).abs() < 1e-3).count();
    }
    assert!(blocked > 0, "no ray is shown ending on the wall");
    // A game's own stages are drawn in the tests of those.
    for topic in Topic::ALL.iter().filter(|topic| **topic != Topic::Custom) {
        assert!(marks.iter().any(|mark| mark.topic == *topic), "{topic:?}");
    }
    let zone = lines(&marks, Topic::Zones, Tone::Good);
    assert_eq!(zone.len(), 12);
    let corner = |end: &DVec3| (*end - dvec3(1.0, 2.0, 0.0)).abs().distance(dvec3(3.0, 2.0, 20.0)) < 1e-3;
    assert!(zone.iter().flatten().all(corner));
    assert!(lines(&marks, Topic::Rails, Tone::Plain).iter().any(|[_, to]| to.distance(dvec3(9.0, 3.0, 0.0)) < 0.01));
    assert!(lines(&marks, Topic::Poses, Tone::Good)[0][0].distance(eye(&drawn.view())) < 1e-6);
    let on_right_edge = |ends: [[f64; 2]; 2]| ends.iter().all(|[x, _]| (x - 0.7).abs() < 1e-4);
    assert!(marks.iter().any(|mark| matches!(mark.figure, Figure::ScreenLine(ends) if on_right_edge(ends))));
}

#[test]
fn rooms_are_outlined_and_joined_through_their_links() {
    let mut camera = Camera::new(rig(r#"
        camera = [{ name = "a" }]
        room = [
            { name = "hall", shape = { centre = [0, 2, 0], size = [8, 4, 8] }, links = { to = "shop", at = [4, 1, 2] } },
            { name = "shop", shape = { centre = [8, 2, 0], size = [8, 4, 8] } },
        ]"#));
    let mut marks = Vec::new();
    camera.update_drawing(0.02, &Input::new(DVec3::ZERO), &OpenSpace, &(), |mark| marks.push(mark)).unwrap();
    let [hall, door, shop] = [dvec3(0.0, 2.0, 0.0), dvec3(4.0, 1.0, 2.0), dvec3(8.0, 2.0, 0.0)];
    assert_eq!(lines(&marks, Topic::Fields, Tone::Faint).len(), 24);
    assert_eq!(lines(&marks, Topic::Fields, Tone::Plain), [[hall, door], [door, shop]]);
}

#[test]
fn a_dynamic_camera_shows_its_own_safe_zone() {
    let (mut camera, mut sides) = (Camera::new(Rig::arena()), 0);
    let count = |mark: Mark| sides += usize::from(mark.topic == Topic::SafeZone);
    camera.update_drawing(0.02, &Input::new(DVec3::ZERO), &OpenSpace, &(), count).unwrap();
    assert_eq!(sides, 4);
}

#[test]
fn verdicts_say_why_each_camera_is_not_shown() {
    let mut camera = Camera::new(rig(r#"
        default_camera = "usual"
        camera = [
            { name = "usual" },
            { name = "old", priority = 1 },
            { name = "new", priority = 1, never_to = "banned" },
            { name = "banned", priority = 2 },
            { name = "swim", priority = 3, states = "swimming" },
        ]"#));
    for name in ["old", "new", "banned", "swim"] {
        camera.request(name).unwrap();
        camera.update(0.1, &Input::new(DVec3::ZERO), &OpenSpace).unwrap();
    }
    let rig = camera.rig().fixed();
    let found: Vec<_> = camera.director().verdicts(&rig, Name::NONE).map(|(it, why)| (it.camera, why)).collect();
    let expected = [
        ("swim", Verdict::WrongState),
        ("banned", Verdict::Forbidden),
        ("new", Verdict::Won),
        ("old", Verdict::Older),
        ("usual", Verdict::Outranked),
    ];
    assert_eq!(found, expected.map(|(name, why)| (Name::from(name), why)));
}

#[test]
fn hooks_hear_each_stage_in_order_and_change_nothing() {
    let (rig, mut input) = (Rig::third_person(), dollygrip::core::Input::default());
    input.reading = Input::new(DVec3::ZERO).reading(0.02, &Space::GLTF).unwrap();
    let (mut plain, mut hooked, mut heard) = (Director::new(), Director::new(), Vec::new());
    plain.tick(&rig.fixed(), &input, &OpenSpace);
    hooked.tick_hooked(&rig.fixed(), &input, &OpenSpace, &(), |stage| heard.push(stage));
    assert_eq!((heard.as_slice(), hooked), (Stage::ALL, plain));
}
