//! One test for each format.

use dollygrip::collision::Mesh;
use dollygrip::core::director::BEHAVIOUR_VERSION;
use dollygrip::core::math::{Point, Vec3};
use dollygrip::core::query::Answer;
use dollygrip::core::shots::{self, Behaviour};
use dollygrip::core::{Director, real};
use dollygrip::internal::{Control, Knob, outline};
use dollygrip::recording::{self, Entry, Reader, ReplayError, Rerun, Tick};
use dollygrip::{Camera, Input, Name, OpenSpace, Rig, Space, View, World};

use crate::{Release, releases, sample};

/// Whether this build behaves as the release did, and each of its ticks with the state that it left.
fn recorded(release: &Release) -> (bool, Vec<(Tick, Director)>) {
    let bytes = release.bytes("recording.dgp");
    let mut reader = Reader::open(bytes.as_slice()).unwrap();
    let entries: Vec<Entry> = reader.by_ref().map(Result::unwrap).collect();
    assert!(reader.is_whole());
    assert_eq!(entries[0], Entry::Rig(release.bytes("rig.dgr")));
    let ticks = entries[2..].chunks(2).map(|pair| match pair {
        [Entry::Tick(tick), Entry::Checkpoint(state)] => ((**tick).clone(), Director::load(state).unwrap()),
        _ => panic!("each tick has a checkpoint"),
    });
    (reader.header().behaviour_version == BEHAVIOUR_VERSION, ticks.collect())
}

/// The same bits or, under another behaviour version, the same camera in much the same place.
#[track_caller]
fn assert_shows(view: &dollygrip::core::View, tick: &Tick, exactly: bool) {
    let [found, stored] = [view, &tick.view].map(|view| View::new(view.clone(), Space::GLTF).position::<f64>());
    assert_eq!(view.camera, tick.view.camera, "in tick {}", view.tick);
    assert!(
        (0..3).all(|axis| (found[axis] - stored[axis]).abs() < 1.0),
        "in tick {}: {found:?} for {stored:?}",
        view.tick
    );
    assert!(!exactly || *view == tick.view, "the bits have changed; if that is meant, raise BEHAVIOUR_VERSION");
}

/// Each value that the text sets, by its path.
fn typed_values(path: &str, knobs: &[Knob], text: &str, values: &mut Vec<String>) {
    for knob in knobs.iter().filter(|knob| text.contains(knob.key)) {
        let (path, mut control) = (format!("{path}.{}", knob.key), &knob.control);
        if let Control::Optional { value: Some(value), .. } = control {
            control = value;
        }
        match control {
            Control::Table(inside) | Control::List { items: inside, .. } => typed_values(&path, inside, text, values),
            Control::Kind { kind, fields, .. } => {
                values.push(format!("{path} {kind}"));
                typed_values(&path, fields, text, values);
            }
            plain if knob.changed => values.push(format!("{path} {plain:?}")),
            _ => {}
        }
    }
}

#[test]
fn a_rig_file_and_its_baked_rig_hold_the_same_settings() {
    for release in releases() {
        let text = release.text("rig.toml");
        let rigs = [Rig::from_toml(&text).unwrap(), Rig::from_bytes(&release.bytes("rig.dgr")).unwrap()];
        let [parsed, baked] = rigs.each_ref().map(|rig| {
            let mut values = Vec::new();
            typed_values("", &outline(rig, &text), &text, &mut values);
            values
        });
        assert!(parsed.len() > 120, "{}", parsed.len());
        // A default may have changed since the rig was baked, so the baked one may have more.
        let mut baked = baked.iter();
        parsed.iter().for_each(|value| assert!(baked.any(|own| own == value), "{value}"));

        for rig in rigs.iter().map(Rig::fixed) {
            let (roam, contents) = (rig.find::<shots::Camera>("roam").unwrap(), rig.contents());
            assert!(matches!(roam.behaviour, Behaviour::Follow(follow) if follow.distance == real!(3.5)));
            assert_eq!(contents.hero.pivot_height, real!(1.625));
            assert_eq!(contents.camera.len(), text.matches("[[camera]]").count());
            assert_eq!(rig.items(rig.items(contents.flow).next().unwrap().arrows).count(), 2);
        }
    }
}

#[test]
fn a_baked_rig_keeps_its_chunks() {
    // The first release had none.
    for release in releases().iter().filter(|release| !release.is_first()) {
        let mut camera = Camera::new(Rig::from_bytes(&release.bytes("chunked.dgr")).unwrap());
        let view = camera.update(0.1, &Input::new(sample::CHUNK_ORIGIN), &OpenSpace).unwrap();
        assert_eq!(view.camera(), Name::of("north/square"));
    }
}

#[test]
fn a_format_that_gained_settings_or_fields_has_a_higher_version_than_in_the_first_release() {
    let all = releases();
    let first = all.iter().find(|release| release.is_first()).unwrap();
    let typed = |text: &str| text.lines().find_map(|line| line.strip_prefix("version = ")?.parse::<u32>().ok());
    let word = |bytes: &[u8]| u32::from_le_bytes(bytes[4..8].try_into().unwrap());
    for (name, bytes) in sample::files() {
        match name {
            "rig.toml" => assert!(typed(str::from_utf8(&bytes).unwrap()) > typed(&first.text(name))),
            "rig.dgr" | "snapshot.dgs" | "recording.dgp" => assert!(word(&bytes) > word(&first.bytes(name)), "{name}"),
            "level.dgl" => assert_eq!(bytes == first.bytes(name), word(&bytes) == word(&first.bytes(name))),
            _ => {}
        }
    }
}

#[test]
fn a_baked_level_has_every_triangle_in_its_place() {
    for release in releases() {
        let bytes = release.bytes("level.dgl");
        let level = Mesh::load(&bytes).unwrap();
        assert_eq!(level.triangle_count(), sample::triangles().len());
        for ([a, b, c], expected) in sample::triangles() {
            // A ray of 0.5 m, square on, with the triangle's middle at its own.
            let axis = (0..3).find(|axis| a[*axis] == b[*axis] && a[*axis] == c[*axis]).unwrap();
            let across = |length: f64| [0, 1, 2].map(|own| if own == axis { length } else { 0.0 });
            let from = [0, 1, 2].map(|own| (a[own] + b[own] + c[own]) / 3.0 + across(0.25)[own]);
            let from = Point::from_bits(from.map(|metres| (metres * 2f64.powi(32)) as i64));
            let delta = Vec3::from_bits(across(-0.5).map(|metres| (metres * 65536.0) as i32));
            let Answer::Hit { fraction, surface, .. } = level.ray(from, delta, expected.layers) else {
                panic!("{a:?} {b:?} {c:?} is missing")
            };
            assert!(surface == expected && (fraction.0.to_num::<f64>() - 0.5).abs() < 1e-3, "{a:?} {b:?} {c:?}");
        }
    }
}

#[test]
fn a_snapshot_resumes_in_the_middle_of_a_blend() {
    for release in releases() {
        let ((exactly, ticks), bytes) = (recorded(&release), release.bytes("level.dgl"));
        let mut camera = Camera::new(Rig::from_bytes(&release.bytes("rig.dgr")).unwrap());
        camera.restore(&release.bytes("snapshot.dgs")).unwrap();
        assert_eq!(*camera.director(), ticks[sample::SAVED_AT - 1].1);
        assert!(camera.director().shares().count() > 1 && camera.view().camera() == Name::of("reveal"));
        for (tick, _) in &ticks[sample::SAVED_AT..] {
            let view = camera.update_fixed(&tick.input(), &Mesh::load(&bytes).unwrap(), &()).unwrap();
            assert_shows(view.fixed(), tick, exactly);
            assert!(!exactly || camera.state_hash() == tick.hash);
        }
    }
}

#[test]
fn a_recording_verifies_or_says_why_not_and_runs_again_in_its_level() {
    for release in releases() {
        let ((exactly, ticks), bytes) = (recorded(&release), release.bytes("recording.dgp"));
        assert!(ticks.len() > sample::SAVED_AT);
        match recording::verify(bytes.as_slice(), &()) {
            Ok(verdict) => assert_eq!((verdict.ticks, verdict.difference), (ticks.len() as u64, None)),
            Err(error) => assert!(!exactly && matches!(error, ReplayError::OtherBuild(_)), "{error}"),
        }
        let (level, mut rerun) = (release.bytes("level.dgl"), Rerun::new(None, None).unwrap());
        for entry in Reader::open(bytes.as_slice()).unwrap().map(Result::unwrap) {
            let view = rerun.take(&entry, &Mesh::load(&level).unwrap(), &()).unwrap();
            if let Entry::Tick(tick) = entry {
                assert_shows(&view.unwrap(), &tick, exactly);
            }
        }
    }
}
