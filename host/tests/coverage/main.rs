//! The scenes are what other CPUs run, so together they must show every behaviour, constraint and motion controller.

use std::collections::BTreeSet;

use dollygrip::core::internal::{Setting, Sink, Type};
use dollygrip::core::math::Ratio;
use dollygrip::core::shots::{self, Behaviour, Constraint, Motion};
use dollygrip::{Camera, Rig, View};
use dollygrip_host::scenes;
use dollygrip_host_lib::simulation::scene::Scene;
use dollygrip_host_lib::simulation::{self, Cues, Settings, Watcher};

/// The key of a rig file, and the kind.
type Kinds = BTreeSet<(&'static str, &'static str)>;

/// `custom` is left out: its code is the game's.
fn every_kind() -> Kinds {
    let families = [("behaviour", Behaviour::TYPE), ("constraints", Constraint::TYPE), ("motion", Motion::TYPE)];
    let kinds = families.into_iter().flat_map(|(key, family)| {
        let Type::Kinds(kinds) = family else { panic!("{key} has no kinds") };
        kinds.iter().map(move |kind| (key, kind.name))
    });
    kinds.filter(|(_, kind)| *kind != "custom").collect()
}

fn kind_of<T: Setting>(stage: &T) -> &'static str {
    struct Tag(Option<u32>);
    impl Sink for Tag {
        fn word(&mut self, word: u32) {
            self.0.get_or_insert(word);
        }
    }
    let (Type::Kinds(kinds), mut tag) = (T::TYPE, Tag(None)) else { panic!("it has no kinds") };
    stage.write(&mut tag);
    kinds.iter().find(|kind| Some(kind.tag) == tag.0).unwrap().name
}

/// The kinds of each camera that ever has a share of the view.
#[derive(Default)]
struct Shown(Kinds);

impl Watcher for Shown {
    fn tick(&mut self, _: f64, _: &Cues, _: &View, camera: &mut Camera) -> anyhow::Result<()> {
        let rig = camera.rig().fixed();
        let shown = camera.director().shares().filter(|(_, share)| *share > Ratio::ZERO);
        for camera in shown.filter_map(|(name, _)| rig.find::<shots::Camera>(name)) {
            self.0.extend([("behaviour", kind_of(&camera.behaviour)), ("motion", kind_of(&camera.motion))]);
            self.0.extend(rig.items(camera.constraints).map(|constraint| ("constraints", kind_of(&constraint))));
        }
        Ok(())
    }
}

fn shown(scene: &Scene, rig: &Rig) -> Kinds {
    let mut shown = Shown::default();
    simulation::run(&scene.level, scene.walk(), rig, &Settings::default(), &mut shown).unwrap();
    shown.0
}

#[test]
fn every_kind_is_shown_in_a_scene() {
    let mut missing = every_kind();
    for scene in scenes::names().map(|name| scenes::named(name).unwrap()) {
        missing = &missing - &shown(&scene, &scene.baked_rig().unwrap());
    }
    assert!(missing.is_empty(), "no scene in host/scenes shows a camera with {missing:?}");
}

#[test]
fn a_camera_that_is_listed_but_never_shown_does_not_count() {
    let scene = r#"
        about = "Standing still"
        parts.floor.shape.box = { min = [-9, -1, -9], max = [9, 0, 9] }
        script = { duration = 1, hero = { start = [0, 0, 0] } }
    "#;
    let rig = r#"
        version = 1
        default_camera = "shown"
        camera = [
            { name = "shown", constraints = [{ kind = "whiskers" }] },
            { name = "idle", constraints = [{ kind = "anticipate" }], motion = { kind = "mpc" } },
        ]
    "#;
    let shown = shown(&Scene::parse("still", scene).unwrap(), &Rig::from_toml(rig).unwrap());
    assert_eq!(shown, Kinds::from([("behaviour", "follow"), ("constraints", "whiskers"), ("motion", "direct")]));
    assert!(shown.is_subset(&every_kind()) && every_kind().contains(&("motion", "mpc")));
}
