use std::collections::HashSet;

use dollygrip::internal::{Control, Knob};
use dollygrip_host_lib::layout::Lens;
use dollygrip_host_lib::scoring::Tree;
use dollygrip_host_lib::yaw;
use dollygrip_playground::Step::{self, Item, Key};
use dollygrip_playground::editor::{self, Change, Handle, Here, Piece, Ray, Tool, children, knob_at, pieces};

use crate::*;

const EMPTY: &str = "# Mine.\nversion = 1\n\n[[camera]] # The first.\nname = 'play'\n";
/// Far from the origin, where a default would put things.
const SPOT: DVec3 = DVec3::new(200.0, 50.0, -300.0);

fn lens(eye: DVec3, [yaw, pitch]: [f64; 2]) -> Lens {
    let half = DVec2::new(ASPECT, 1.0) * 30f64.to_radians().tan();
    Lens { eye, rotation: yaw::orientation([yaw, pitch, 0.0]), half, is_orthographic: false, near: 0.1 }
}

fn here(level: &Tree) -> Here<'_> {
    Here {
        view: lens(SPOT + DVec3::new(3.0, 3.0, 5.0), [30.0, -20.0]),
        spot: SPOT,
        last_spot: SPOT + DVec3::X * 6.0,
        level,
    }
}

fn made(tools: &[Tool]) -> Tuning {
    let (mut tuning, mut selected) = (Tuning::built_in(Some(EMPTY)).unwrap(), Vec::new());
    tools.iter().for_each(|tool| selected = tool.apply(&mut tuning, &selected, here(&Tree::new(&[]))).unwrap());
    tuning
}

/// Makes each change that the panel offers for a setting, looks at the result, goes on inside it, and undoes it.
fn try_all(tuning: &mut Tuning, path: &[Step], tried: &mut HashSet<String>, faults: &mut Vec<String>) {
    let knob = knob_at(&tuning.knobs(), path).unwrap().clone();
    let changes = match &knob.control {
        Control::List { .. } => vec![Change::Add],
        Control::Kind { kinds, .. } => kinds.iter().map(|kind| Change::Kind(kind.0)).collect(),
        Control::Optional { value: None, .. } => vec![Change::SwitchOn],
        _ => Vec::new(),
    };
    for change in changes.iter().map(Some).chain([None]) {
        if !tried.insert(format!("{} {} {change:?}", knob.help, matches!(path.last(), Some(Item(_))))) {
            continue;
        }
        let before = tuning.text().to_owned();
        if let Some(Err(error)) = change.map(|change| editor::change(tuning, path, change, here(&Tree::new(&[])))) {
            faults.push(format!("{path:?} {change:?}: {error}"));
            continue;
        }
        let far = pieces(&tuning.knobs()).into_iter().filter(|piece| piece.at.distance(SPOT) > 15.0);
        faults.extend(far.map(|piece| format!("{path:?} {change:?}: {piece:?}")));
        let now: Knob = knob_at(&tuning.knobs(), path).unwrap().clone();
        for (index, child) in children(&now.control).unwrap_or_default().iter().enumerate().rev() {
            let step = if matches!(now.control, Control::List { .. }) { Item(index) } else { Key(child.key) };
            try_all(tuning, &[path, &[step]].concat(), tried, faults);
        }
        if tuning.text() != before {
            tuning.undo().unwrap();
        }
        assert_eq!(tuning.text(), before);
    }
}

#[test]
fn every_add_and_every_change_of_kind_is_valid_and_nearby_and_one_step_to_undo() {
    let (mut tuning, mut tried, mut faults) = (made(&[]), HashSet::new(), Vec::new());
    for knob in tuning.knobs().iter() {
        try_all(&mut tuning, &[Key(knob.key)], &mut tried, &mut faults);
    }
    assert!(faults.is_empty(), "{faults:#?}");
    assert!(tried.iter().filter(|it| it.contains("Some(")).count() > 110, "{}", tried.len());
}

#[test]
fn a_camera_and_a_key_show_the_view_that_they_were_made_from() {
    let (mut session, _folder) = open(yard(""));
    let level = Tree::new(&[]);
    let views = [lens(DVec3::new(3.0, 2.5, 6.0), [25.0, -15.0]), lens(DVec3::new(-4.0, 5.0, 1.0), [-70.0, -40.0])];
    let mut selected = Vec::new();
    let count = session.tuning.names("camera").count();
    for (tool, view, camera, time) in [
        (Tool::Camera, 0, count, 0.0),
        (Tool::TakeView, 1, count, 0.0),
        (Tool::Cutscene, 0, count + 1, 0.0),
        (Tool::Key, 1, count + 1, 2.0),
    ] {
        selected = tool.apply(&mut session.tuning, &selected, Here { view: views[view], ..here(&level) }).unwrap();
        let shown = session.view_of(camera, DVec3::ZERO, time).unwrap();
        assert!(
            shown.eye.distance(views[view].eye) < 0.01 && shown.rotation.angle_between(views[view].rotation) < 0.002,
            "{tool:?}"
        );
        assert!((shown.fov() - 60.0).abs() < 0.01);
    }
    let halfway = session.view_of(count + 1, DVec3::ZERO, 1.0).unwrap().eye;
    assert!(halfway.distance(views[0].eye.midpoint(views[1].eye)) < 0.01);
    let labels = Vec::from_iter(session.layout(DVec3::ZERO).iter().map(|placed| placed.label()));
    assert_eq!(labels[2..], ["duel (lock on camera)", "camera_1 (fixed camera)", "cutscene_1 (animated camera)"]);
}

#[test]
fn undo_and_redo_go_through_every_step_and_a_drag_is_one() {
    let (mut tuning, mut texts, level) = (made(&[]), vec![EMPTY.to_owned()], Tree::new(&[]));
    let mut selected = Vec::new();
    for tool in
        [Tool::Camera, Tool::Zone, Tool::RailCamera, Tool::Knot, Tool::Zone, Tool::FightZone, Tool::Cutscene, Tool::Key]
    {
        selected = tool.apply(&mut tuning, &selected, here(&level)).unwrap();
        texts.push(tuning.text().into());
    }
    for drag in [["50", "40"], ["30", "20"]] {
        tuning.hold_gesture(true);
        drag.into_iter().for_each(|fov| tuning.set(&[Key("camera"), Item(0), Key("fov")], Some(fov)).unwrap());
        tuning.hold_gesture(false);
        texts.push(tuning.text().into());
    }
    assert!(["# Mine.", "# The first.", "default_camera = \"play\""].iter().all(|it| tuning.text().contains(it)));
    for text in texts.iter().rev().skip(1) {
        tuning.undo().unwrap();
        assert_eq!(tuning.text(), text);
    }
    assert!(tuning.undo().is_err());
    for text in &texts[1..] {
        tuning.redo().unwrap();
        assert_eq!(tuning.text(), text);
    }
    assert!(tuning.redo().is_err());
}

#[test]
fn a_rename_reaches_every_mention_and_a_removal_takes_what_needed_it() {
    let (mut tuning, level) = (made(&[Tool::RailCamera, Tool::Zone]), Tree::new(&[]));
    let mut change = |path: &[Step], change| {
        editor::change(&mut tuning, path, &change, here(&level)).map(|()| tuning.text().to_owned())
    };
    change(&[Key("sequence")], Change::Add).unwrap();
    change(&[Key("blend")], Change::Add).unwrap();
    let renamed = change(&[Key("camera"), Item(1), Key("name")], Change::Set("'hall; \"east\"'".into())).unwrap();
    assert_eq!(
        (renamed.matches("hall;").count(), renamed.matches("dolly_1").count()),
        (4, 1),
        "the zone keeps its own name"
    );
    assert!(change(&[Key("camera"), Item(1), Key("name")], Change::Set("'play'".into())).is_err());
    let without_rail = change(&[Key("rail"), Item(0)], Change::Remove).unwrap();
    assert!(without_rail.contains("hall;") && !without_rail.contains("rail_1"));
    let left = change(&[Key("camera"), Item(1)], Change::Remove).unwrap();
    assert!(
        left.contains("dolly_1_zone") && ["hall;", "sequence", "blend"].iter().all(|it| !left.contains(it)),
        "{left}"
    );
    assert!(change(&[Key("camera"), Item(0)], Change::Remove).is_err());
    assert_eq!(tuning.text(), left);
}

/// Drags a handle as a pointer would that followed it along `by`, seen from above and to one side.
fn drag(tuning: &mut Tuning, table: &'static str, handle: Handle, by: DVec3, snaps: bool) -> Piece {
    let find = |tuning: &Tuning| pieces(&tuning.knobs()).into_iter().find(|it| it.path[0] == Key(table)).unwrap();
    let (piece, view) = (find(tuning), lens(SPOT + DVec3::new(9.0, 14.0, 16.0), [30.0, -35.0]));
    let (_, grip) = piece.handles(1.0).into_iter().find(|it| it.0 == handle).unwrap();
    let rays = [grip, grip + by].map(|point| Ray::through(&view, view.project(point).unwrap()));
    tuning.apply(&piece.dragged(handle, 1.0, rays, snaps).unwrap().edits_from(&piece)).unwrap();
    find(tuning)
}

#[test]
fn handles_follow_the_pointer_and_snap() {
    let (mut tuning, middle) = (made(&[Tool::Camera, Tool::Zone]), SPOT + DVec3::Y * 1.5);
    let near = |a: DVec3, b: DVec3| assert!(a.distance(b) < 0.002, "{a} and {b}");
    near(drag(&mut tuning, "zone", Handle::Along(1), DVec3::Y * 1.07, true).at, middle + DVec3::Y);
    let slid = drag(&mut tuning, "zone", Handle::Slide, DVec3::new(1.07, 0.0, -2.31), false);
    near(slid.at, middle + DVec3::new(1.07, 1.0, -2.31));
    let turned = drag(&mut tuning, "zone", Handle::Yaw, DVec3::new(-0.65, 0.0, 0.63), true);
    assert_eq!(turned.yaw, Some(90.0));
    // Turned left by a right angle, its own +X is the world's -Z.
    let longer = drag(&mut tuning, "zone", Handle::Face(0, 1.0), DVec3::NEG_Z * 3.1, true);
    assert_eq!(longer.size, [9.0, 4.0, 6.0]);
    near(longer.at, slid.at + DVec3::NEG_Z * 1.5);
    assert_eq!(drag(&mut tuning, "zone", Handle::Face(1, 1.0), DVec3::NEG_Y * 9.0, true).size[1], 0.25);
    let up = yaw::orientation([30.0, -20.0, 0.0]) * DVec3::Y * 1.4 * 15f64.to_radians();
    assert_eq!(drag(&mut tuning, "camera", Handle::Pitch, up, true).pitch, Some(-5.0));
    let mut fight = made(&[Tool::FightZone]);
    assert_eq!(drag(&mut fight, "zone", Handle::Radius(90.0), DVec3::X * 1.2, true).radius, Some(3.75));
}
