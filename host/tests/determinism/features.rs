//! A program that links only some features, or whose director has less room, shows what a whole one does.

use std::collections::BTreeSet;

use dollygrip::core::director::DirectorOf;
use dollygrip::core::input::{Impulse, Platform, Request};
use dollygrip::core::math::{Dt, Point, Rigid};
use dollygrip::core::rig::{Features, RigError, presets};
use dollygrip::core::{Command, Director, Input, Name, Rig, degrees, point};
use dollygrip::{OpenSpace, Warnings};
use dollygrip_host::scenes;
use dollygrip_host_lib::simulation::{self, Settings};

/// One camera with two constraints, and no other state.
type Small = DirectorOf<1, 1, 2, 0, 0, 0, 0>;

/// The features that the manual tells a game to add for this input, beyond those of its rig.
fn called_for(input: &Input<'_>) -> Vec<&'static str> {
    let by_command = input.commands.iter().filter_map(|command| match command {
        Command::Request(_) | Command::Release(_) | Command::NextBlend(_) => Some("blends"),
        Command::Impulse(_) => Some("impulses"),
        Command::FovKick(_) => Some("fov_kicks"),
        Command::Recoil(_) => Some("recoil"),
        Command::Warp(_) => Some("platforms"),
        _ => None,
    });
    let (reading, has_mouse) = (&input.reading, input.reading.controls.mouse != [degrees!(0); 2]);
    let platforms = (reading.platform.is_some() || reading.up.is_some()).then_some("platforms");
    by_command.chain(platforms).chain(has_mouse.then_some("held_aim")).collect()
}

static THIRD_PERSON: Features = Features::NONE.follow().whiskers().anticipate().direct().guard().fades();

fn features<'a>(names: impl IntoIterator<Item = &'a str>) -> Features {
    names.into_iter().fold(Features::NONE, |features, name| features.with(name).unwrap())
}

/// Plays a scene's walk, and requires the same views of a second director that has only these features.
fn shadow<D: Default>(
    scene: &str,
    rig: &dollygrip::Rig,
    features: &Features,
    tick: impl Fn(&mut D, &Rig<'_>, &Input<'_>, &dyn dollygrip::World) -> dollygrip::core::View,
) {
    let (name, scene) = (scene, scenes::named(scene).unwrap());
    let (lean, mut director) = (Rig::load_trusted(rig.bytes(), features).unwrap(), D::default());
    let (mut whole, mut chain) = (Director::new(), simulation::Chain::default());
    simulation::run_by(&scene.level, scene.walk(), rig, &Settings::default(), &mut chain, |camera, input, world| {
        assert_eq!(tick(&mut director, &lean, input, world), whole.tick(&rig.fixed(), input, world), "{name}");
        camera.update_fixed(input, world, &())
    })
    .unwrap();
}

#[test]
fn every_scene_shows_the_same_with_only_what_it_needs() {
    for name in scenes::names() {
        let scene = scenes::named(name).unwrap();
        let (rig, mut chain) = (scene.baked_rig().unwrap(), simulation::Chain::default());
        let mut names = BTreeSet::from_iter(rig.fixed().needs());
        simulation::run_by(
            &scene.level,
            scene.walk(),
            &rig,
            &Settings::default(),
            &mut chain,
            |camera, input, world| {
                names.extend(called_for(input));
                camera.update_fixed(input, world, &())
            },
        )
        .unwrap();
        shadow(name, &rig, &features(names), Director::tick);
    }
}

#[test]
fn the_smallest_director_shows_what_the_default_one_does() {
    shadow(scenes::DEFAULT, &dollygrip::Rig::third_person(), &THIRD_PERSON.held_aim(), Small::tick);
    assert!(size_of::<Small>() * 2 < size_of::<Director>());
}

#[test]
fn a_rig_is_refused_by_the_name_of_each_feature_that_it_lacks() {
    let mut needed = Vec::new();
    for name in scenes::names() {
        let rig = scenes::named(name).unwrap().baked_rig().unwrap();
        for lacking in Vec::from_iter(rig.fixed().needs()) {
            let features = features(Features::names().filter(|name| *name != lacking));
            for load in [Rig::load_with, Rig::load_trusted] {
                assert_eq!(load(rig.bytes(), &features).unwrap_err(), RigError::NotLinked(lacking));
            }
            needed.push(lacking);
        }
    }
    assert!(["flyby", "zones", "sequences", "shakes", "whiskers"].iter().all(|name| needed.contains(name)));
    let refusal = Rig::load_trusted(presets::SHOULDER, &THIRD_PERSON).unwrap_err().to_string();
    assert_eq!(refusal, "the rig needs the feature `shoulder`, which the program has not linked");
}

#[test]
fn a_trusted_rig_is_still_checked_for_damage() {
    let mut bytes = presets::THIRD_PERSON.to_vec();
    bytes[40] ^= 1;
    assert!(Rig::load_trusted(&bytes, &THIRD_PERSON).unwrap_err().to_string().contains("checksum"));
}

#[test]
fn input_that_needs_more_is_ignored_with_a_warning() {
    let still = Input::new(Dt::from_hz(60), Point::ORIGIN);
    let commands: [[Command; 1]; 2] = [[Impulse::new().into()], [Request::new().camera("third_person").into()]];
    let mut inputs = [still; 4];
    (inputs[0].commands, inputs[1].commands) = (&commands[0], &commands[1]);
    inputs[2].reading.platform = Some(Platform::new(Name::of("lift"), Rigid::IDENTITY));
    inputs[3].reading.controls.mouse = [degrees!(1); 2];
    for input in inputs {
        let warns = |rig: Rig<'_>| {
            let mut director = Director::new();
            director.tick(&rig, &still, &OpenSpace);
            director.tick(&rig, &input, &OpenSpace).report.warnings.has(Warnings::NOT_LINKED)
        };
        assert!(warns(Rig::load_with(presets::THIRD_PERSON, &THIRD_PERSON).unwrap()));
        assert!(!warns(Rig::load(presets::THIRD_PERSON).unwrap()));
    }
}

#[test]
fn a_director_with_no_room_for_what_the_rig_has_warns_and_shows_its_first_camera() {
    let text = "version = 1\ndefault_camera = 'b'\n[[camera]]\nname = 'a'\n[[camera]]\nname = 'b'";
    let rig = dollygrip::Rig::from_toml(text).unwrap();
    let view = Small::new().tick(&rig.fixed(), &Input::new(Dt::from_hz(60), Point::ORIGIN), &OpenSpace);
    assert_eq!((view.camera, view.report.warnings), (Name::of("a"), Warnings::NOT_LINKED));
}

#[test]
fn without_blends_an_edited_rig_cuts() {
    let rig = |distance: u8| {
        let text =
            format!("version = 1\n[[camera]]\nname = 'a'\nbehaviour = {{ kind = 'follow', distance = {distance} }}");
        dollygrip::Rig::from_toml(&text).unwrap()
    };
    let mut director = Small::new();
    let views = [4, 4, 8, 8]
        .map(|distance| director.tick(&rig(distance).fixed(), &Input::new(Dt::from_hz(60), Point::ORIGIN), &OpenSpace));
    assert_eq!(views.each_ref().map(|view| view.cuts), [0, 0, 1, 1]);
    assert_eq!(
        views.map(|view| (view.eye.distance(point!(0, 1.5, 0)) * 10 + dollygrip::core::real!(0.5)).floor()),
        [40, 40, 80, 80]
    );
}

#[test]
fn a_snapshot_opens_in_a_director_with_room_for_it() {
    let (rig, input) = (Rig::load(presets::THIRD_PERSON).unwrap(), Input::new(Dt::from_hz(60), Point::ORIGIN));
    let (mut small, mut whole, mut bytes) = (Small::new(), Director::new(), [0; 1 << 14]);
    small.tick(&rig, &input, &OpenSpace);
    whole.tick(&rig, &input, &OpenSpace);
    assert_eq!(Director::load(small.snapshot_into(&mut bytes).unwrap()).unwrap().state_hash(), small.state_hash());
    assert_eq!(Small::load(small.snapshot_into(&mut bytes).unwrap()).unwrap(), small);
    assert!(Small::load(whole.snapshot_into(&mut bytes).unwrap()).is_err());
}

#[test]
fn a_static_director_is_a_new_one() {
    static DIRECTOR: Director = Director::NEW;
    assert_eq!(DIRECTOR, Director::new());
    assert_eq!(Small::NEW, Small::new());
}
