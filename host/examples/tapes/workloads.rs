//! The workloads whose instructions and cycles are counted. Each follows the walk of the scene that it is given.

use anyhow::{Context, Result, ensure};
use dollygrip::core::input::Request;
use dollygrip::core::math::{Ratio, Vec3};
use dollygrip::core::rig::{Features, Ref};
use dollygrip::core::subjects::Target;
use dollygrip::core::{Command, Input, Name, real, seconds};
use dollygrip::{Camera, OpenSpace, Rig};
use dollygrip_host_lib::simulation::scene::Scene;
use dollygrip_host_lib::simulation::{self, Chain, Settings};

use crate::tape::Tape;

const FOLLOW: &str = include_str!("follow.toml");

type Taken = Result<(Tape, Chain)>;
type Workload = (&'static str, fn(&Scene) -> Taken);

pub const ALL: [Workload; 5] = [
    ("follow", follow),
    ("follow_all", follow_all),
    ("blend", blend),
    ("default_rig", default_rig),
    ("capped", capped),
];

/// Those on which a Game Boy Advance's hot code is chosen.
pub const TRAINING: [Workload; 2] = [("follow", follow), ("default_rig", default_rig)];

/// The scene on which it is chosen: another than the default, on which it is measured.
pub const TRAINING_SCENE: &str = "house";

fn default_rig(scene: &Scene) -> Taken {
    let (rig, features) = lean(&Rig::third_person())?;
    crate::take(scene, &rig, &features)
}

/// The default rig with a cap on a tick's work.
fn capped(scene: &Scene) -> Taken {
    let (rig, features) = lean(&Rig::from_toml(include_str!("capped.toml"))?)?;
    crate::take(scene, &rig, &features)
}

fn follow(scene: &Scene) -> Taken {
    in_open_space(scene, lean(&Rig::from_toml(FOLLOW)?)?, |_, _| (Vec::new(), Vec::new()))
}

/// The same with every feature linked, as `Rig::load` has it.
fn follow_all(scene: &Scene) -> Taken {
    in_open_space(scene, (Rig::from_toml(FOLLOW)?, Vec::new()), |_, _| (Vec::new(), Vec::new()))
}

/// The rig with only the features that it needs, and their names.
fn lean(rig: &Rig) -> Result<(Rig, Vec<&'static str>)> {
    let names = Vec::from_iter(rig.fixed().needs());
    let features =
        names.iter().try_fold(Features::NONE, |features, name| features.with(name)).context("a need is no feature")?;
    let loaded = dollygrip::core::Rig::load_with(rig.bytes().to_vec().leak(), Box::leak(Box::new(features)))?;
    Ok((Rig::from_loaded(loaded), names))
}

/// Sixteen targets mill round the hero, and the next of four cameras is asked for each second.
fn blend(scene: &Scene) -> Taken {
    let (mut tick, mut crowded) = (0, 0);
    let taken = in_open_space(scene, lean(&Rig::from_toml(include_str!("blend.toml"))?)?, |camera, input| {
        let targets = (0..16).map(|index: i32| {
            let swing = ((tick + 30 * index) % 480 - 240).abs() - 120;
            let [x, z] = [index % 4, index / 4].map(|cell| real!(2) * cell - real!(3));
            let offset = Vec3::new(x + real!(0.01) * swing, real!(1), z);
            Target::new().name(Name::of(&format!("enemy_{index}"))).position(input.reading.hero.feet + offset)
        });
        let next = Ref::to(Name::of(["a", "b", "c", "d"][tick as usize / 60 % 4]));
        let request = (tick % 60 == 0).then(|| Request::new().camera(next).duration(seconds!(1.5)).into());
        let extras = (targets.collect(), request.into_iter().collect());
        crowded += i32::from(camera.director().shares().filter(|(_, share)| *share > Ratio::ZERO).count() == 4);
        tick += 1;
        extras
    })?;
    ensure!(crowded * 10 >= tick * 9, "four cameras were blending in only {crowded} of {tick} ticks");
    Ok(taken)
}

/// `extras` gives each tick's targets and commands.
fn in_open_space(
    scene: &Scene,
    (rig, features): (Rig, Vec<&str>),
    mut extras: impl FnMut(&Camera, &Input<'_>) -> (Vec<Target>, Vec<Command>),
) -> Taken {
    let (mut tape, mut chain) = (Tape::new(rig.bytes(), &features, &[]), Chain::default());
    simulation::run_by(&scene.level, scene.walk(), &rig, &Settings::default(), &mut chain, |camera, input, _| {
        let ((targets, commands), mut input) = (extras(camera, input), *input);
        (input.targets, input.commands) = (&targets, &commands);
        tape.push(&input, &[]);
        camera.update_fixed(&input, &OpenSpace, &())
    })?;
    Ok((tape, chain))
}
