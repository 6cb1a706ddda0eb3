use std::fs;
use std::path::{Path, PathBuf};

use dollygrip::Rig;
use dollygrip::core::rig::presets;
use dollygrip::internal::{Control, Knob};
use dollygrip_host_lib::files::level::LoadOptions;
use dollygrip_playground::Step::{self, Item, Key};

use crate::*;

const FILE: &str = "# Mine.\nversion = 1\n\n[[camera]] # The only one.\nname = 'main'\n# Wide.\nFOV = 70   # Not more.\n\
                    behaviour = 'follow' # As usual.\nconstraints = 'whiskers'\n";

fn camera(rest: &[Step]) -> Vec<Step> {
    [&[Key("camera"), Item(0)], rest].concat()
}

fn with_file(text: &str) -> (Session, PathBuf, TempDir) {
    let (mut session, folder) = open(yard(""));
    let path = folder.path().join("rig.toml");
    fs::write(&path, text).unwrap();
    session.tuning = Tuning::open(&path, &LoadOptions::default()).unwrap();
    (session, path, folder)
}

#[test]
fn saving_changes_only_what_was_tuned() {
    for (mark, ending) in [("", "\n"), ("\u{feff}", "\r\n")] {
        let (mut session, path, folder) = with_file(&format!("{mark}{FILE}").replace('\n', ending));
        session.tuning.set(&camera(&[Key("fov")]), Some("45.5")).unwrap();
        session.tuning.set(&camera(&[Key("behaviour"), Key("distance")]), Some("6")).unwrap();
        session.tuning.set(&camera(&[Key("constraints"), Item(1)]), Some("'anticipate'")).unwrap();
        assert!(session.tuning.is_unsaved());
        session.save_rig().unwrap();
        let expected = FILE.replace("70", "45.5").replace("'follow'", "{ kind = \"follow\", distance = 6 }");
        let expected = expected.replace("'whiskers'", "['whiskers', 'anticipate']").replace('\n', ending);
        assert_eq!(fs::read_to_string(&path).unwrap(), format!("{mark}{expected}"));
        assert!(!session.tuning.is_unsaved() && !session.tuning.poll());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

#[test]
fn a_bad_value_is_refused_by_name() {
    let (mut session, _, _folder) = with_file(FILE);
    let error = session.tuning.set(&camera(&[Key("fov")]), Some("200")).unwrap_err().to_string();
    assert!(error.ends_with("camera[0].fov must be from 1 to 170 degrees, but is 200"), "{error}");
    assert_eq!(session.tuning.text(), FILE);
}

#[test]
fn an_editor_changes_the_view_and_a_bad_edit_changes_nothing() {
    let (mut session, path, _folder) = with_file(FILE);
    session.tuning.set(&camera(&[Key("near")]), Some("0.2")).unwrap();
    fs::write(&path, FILE.replace("70", "30")).unwrap();
    assert!(session.tuning.poll());
    let bad = FILE.replace("70", "7,5");
    fs::write(&path, &bad).unwrap();
    assert!(!session.tuning.poll() && session.tuning.fault().unwrap().contains("line 7"));
    wait(&mut session, 1.5);
    assert_eq!(session.view().unwrap().fov_y_degrees().round(), 30.0);
    assert!(session.save_rig().is_err() && fs::read_to_string(&path).unwrap() == bad);
    fs::write(&path, FILE.replace("70", "30")).unwrap();
    session.tuning.poll();
    assert_eq!(session.tuning.fault(), None);
    session.tuning.undo().unwrap();
    assert!(session.tuning.text().contains("near = 0.2"));
}

#[test]
fn saving_keeps_an_edit_that_was_not_yet_noticed() {
    let (mut session, path, _folder) = with_file(FILE);
    fs::write(&path, FILE.replace("70", "30")).unwrap();
    assert!(session.save_rig().is_err());
    assert!(fs::read_to_string(&path).unwrap().contains("30"));
}

#[test]
fn a_preset_is_tuned_as_a_file_that_bakes_to_the_same_bytes() {
    for (name, bytes) in presets::ALL {
        let tuning = Tuning::open(Path::new(name), &LoadOptions::default()).unwrap();
        assert_eq!((Rig::from_toml(tuning.text()).unwrap().bytes(), tuning.path()), (*bytes, None));
    }
}

#[test]
fn entries_can_be_added_and_removed() {
    let mut tuning = Tuning::built_in(Some(FILE)).unwrap();
    for (table, count) in [("camera", 1), ("shake", 0)] {
        let knobs = tuning.knobs();
        let Control::List { fresh, .. } = &knobs.iter().find(|knob| knob.key == table).unwrap().control else {
            panic!()
        };
        tuning.set(&[Key(table), Item(count)], Some(fresh)).unwrap();
        assert_eq!(tuning.names(table).last(), Some("new_1"));
        tuning.set(&[Key(table), Item(count)], None).unwrap();
        assert_eq!(tuning.text(), FILE);
    }
}

/// Each setting that is one number and has a range, with the way to it.
fn numbers(control: &Control, knob: &Knob, path: &[Step], found: &mut Vec<(Vec<Step>, f64, Knob)>) {
    let mut enter = |knob: &Knob, step| numbers(&knob.control, knob, &[path, &[step]].concat(), found);
    match control {
        Control::Table(fields) | Control::Kind { fields, .. } => fields.iter().for_each(|it| enter(it, Key(it.key))),
        Control::List { items, .. } => items.iter().enumerate().for_each(|(index, it)| enter(it, Item(index))),
        Control::Optional { value: Some(value), .. } => numbers(value, knob, path, found),
        Control::Numbers { values, .. } if values.len() == 1 && knob.range.is_some() => {
            found.push((path.into(), values[0], knob.clone()));
        }
        _ => {}
    }
}

#[test]
fn each_scenes_numbers_have_help_and_can_be_written_back_unchanged() {
    let mut tried = std::collections::HashSet::new();
    for name in scenes::names() {
        let (mut tuning, mut found) =
            (Tuning::built_in(scenes::named(name).unwrap().rig.as_deref()).unwrap(), Vec::new());
        tuning.knobs().iter().for_each(|knob| numbers(&knob.control, knob, &[Key(knob.key)], &mut found));
        let rig = tuning.rig().clone();
        for (path, value, knob) in found.into_iter().filter(|(_, _, knob)| tried.insert(knob.help.clone())) {
            let [least, most] = knob.range.unwrap();
            assert!(!knob.help.is_empty() && (least - 1e-6..=most + 1e-6).contains(&value), "{name}: {path:?}");
            tuning.set(&path, Some(&value.to_string())).unwrap_or_else(|error| panic!("{name}: {path:?}: {error}"));
            assert!(tuning.rig().bytes() == rig.bytes(), "{name}: {path:?}");
        }
    }
    assert!(tried.len() > 100, "{}", tried.len());
}
