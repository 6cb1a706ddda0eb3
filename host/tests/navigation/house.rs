//! The `house` scene.

use dollygrip_host::scenes;

use crate::*;

const HZ: f64 = 60.0;
const HEDGE: [DVec3; 2] = [dvec3(0.6, 0.0, 8.0), dvec3(1.2, 3.2, 15.0)];
const DRESSER: [DVec3; 2] = [dvec3(-2.2, 0.0, -7.5), dvec3(-0.9, 2.6, -5.5)];
const SHUT_DOOR: [DVec3; 2] = [dvec3(9.35, 0.0, -17.88), dvec3(10.65, 2.3, -17.8)];
const LAMP: DVec3 = dvec3(0.4, 2.9, -4.0);

/// Each tick's view, with the scene's rig less one aid: a kind of constraint, or the table that holds this text.
fn views(without: Option<&str>) -> Vec<View> {
    let scene = scenes::named("house").unwrap();
    let rig = scene.rig.as_deref().unwrap();
    let Some(aid) = without else { return views_of(&scene, rig, HZ) };
    let constraint = format!("{{ kind = \"{aid}\"");
    let (separator, mark) = if rig.contains(&constraint) { ("\n", constraint.as_str()) } else { ("\n\n", aid) };
    assert!(rig.contains(mark), "the rig has no {aid}");
    views_of(&scene, &Vec::from_iter(rig.split(separator).filter(|part| !part.contains(mark))).join(separator), HZ)
}

/// The views from one time to another, in seconds.
fn during(views: &[View], from: f64, to: f64) -> impl Iterator<Item = &View> {
    views[(from * HZ) as usize..(to * HZ) as usize].iter()
}

fn gap(view: &View, [min, max]: [DVec3; 2]) -> f64 {
    eye(view).distance(eye(view).clamp(min, max))
}

#[test]
fn the_house_is_clear_and_smooth_but_for_the_cut_when_the_door_slams() {
    let figures = score_scene("house");
    println!("{figures}");
    assert_clear(&figures);
    assert_eq!((figures.pops_per_min, figures.whips_per_min), (0.0, 0.0));
    assert_near(figures.cuts_per_min * figures.frames as f64 / FPS / 60.0, 1.0, 0.01);
}

#[test]
fn the_doorways_are_reported_in_the_order_that_the_hero_takes_them() {
    let mut reported = Vec::from_iter(views(None).iter().filter_map(View::doorway));
    reported.dedup();
    assert_eq!(reported, ["front", "study", "back"].map(Name::of));
}

#[test]
fn every_aid_in_the_house_serves_its_purpose() {
    let hedge_gap: Measure = |views| studio::least(views.iter().map(|view| gap(view, HEDGE)));
    let dresser_gap: Measure = |views| mean(during(views, 8.5, 9.2).map(|view| gap(view, DRESSER)));
    let lamp_gap: Measure = |views| studio::least(views.iter().map(|view| eye(view).distance(LAMP)));
    let boom_through_front_door: Measure = |views| studio::least(during(views, 5.5, 8.0).map(boom));
    let boom_after_slam: Measure = |views| mean(during(views, 25.0, 26.0).map(boom));
    let door_gap: Measure = |views| mean(during(views, 24.1, 24.4).map(|view| gap(view, SHUT_DOOR)));
    // The flow's arrows lead left, and then right.
    let bow_to_the_left: Measure = |views| passing(views, 8.0).x - passing(views, 11.5).x;
    let off_porch_axis: Measure = |views| passing(views, 7.5).truncate().distance(dvec2(0.0, 2.0));
    let height_over_dog: Measure = |views| mean(during(views, 26.7, 27.3).map(|view| eye(view).y));
    // The map's last eye is above the volume, so only its place on the ground plan can be had.
    let off_mapped_place: Measure = |views| (eye(views.last().unwrap()) - dvec3(15.0, 6.0, -28.0)).with_y(0.0).length();
    let highest: Measure = |views| studio::most(views.iter().map(|view| eye(view).y));
    let aids = [
        ("ray_grid", hedge_gap, Bar::Above(0.6)),
        ("[[layer]]", hedge_gap, Bar::Above(0.6)),
        ("keep_away", hedge_gap, Bar::Above(0.6)),
        ("[[flow]]", bow_to_the_left, Bar::Above(0.4)),
        ("\"attract\"", off_porch_axis, Bar::Below(0.25)),
        ("fields", boom_through_front_door, Bar::Above(4.0)),
        ("[[doorway]]", boom_through_front_door, Bar::Above(4.0)),
        ("potential", lamp_gap, Bar::Above(1.3)),
        ("\"charge\"", lamp_gap, Bar::Above(1.3)),
        ("colliders", dresser_gap, Bar::Above(1.3)),
        ("[guard]", door_gap, Bar::Above(0.29)),
        ("histogram", boom_after_slam, Bar::Above(2.2)),
        ("viewpoint", boom_after_slam, Bar::Above(2.2)),
        ("\"repel\"", height_over_dog, Bar::Above(4.3)),
        ("influence_map", off_mapped_place, Bar::Below(0.01)),
        ("confine", highest, Bar::Below(5.0)),
    ];
    assert_each_aid_is_needed(&aids, views);
}
