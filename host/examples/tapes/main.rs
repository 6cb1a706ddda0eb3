//! Writes a tape for each built-in scene and each workload into a folder, for `benches/firmware` to play.
//!
//! It prints a line for each: `scene`, `workload` or `training`, the name, and the hash that this machine chains over
//! its ticks.

mod tape;
mod workloads;

use std::io::Write;
use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result};
use dollygrip::{Camera, Rig, View};
use dollygrip_host::scenes;
use dollygrip_host_lib::files::output;
use dollygrip_host_lib::simulation::scene::Scene;
use dollygrip_host_lib::simulation::world::{Backend, LevelWorld, pose};
use dollygrip_host_lib::simulation::{self, Chain, Cues, Settings, Watcher};

use crate::tape::Tape;

fn main() -> Result<()> {
    let folder = env::args_os().nth(1).context("name a folder for the tapes")?;
    let folder = Path::new(&folder);
    fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
    let save = |kind: &str, name: &str, taken: Result<(Tape, Chain)>| {
        let (tape, chain) = taken.with_context(|| format!("{kind} {name}"))?;
        output::write(&folder.join(format!("{kind}-{name}.tape")), &[], |out| Ok(out.write_all(&tape.bytes())?))?;
        println!("{kind} {name} {:016x}", chain.hash());
        anyhow::Ok(())
    };
    for name in scenes::names() {
        let scene = scenes::named(name)?;
        save("scene", name, take(&scene, &scene.baked_rig()?, &[]))?;
    }
    let (measured, training) = (scenes::named(scenes::DEFAULT)?, scenes::named(workloads::TRAINING_SCENE)?);
    workloads::ALL.iter().try_for_each(|(name, take)| save("workload", name, take(&measured)))?;
    workloads::TRAINING.iter().try_for_each(|(name, take)| save("training", name, take(&training)))
}

/// Runs a scene as the program does.
fn take(scene: &Scene, rig: &Rig, features: &[&str]) -> Result<(Tape, Chain)> {
    let stage = LevelWorld::new(&scene.level, Backend::Mesh)?;
    let tape = Tape::new(rig.bytes(), features, &Vec::from_iter(stage.meshes().iter().map(|(mesh, _)| mesh.bytes())));
    let mut watchers = (Taper { stage, tape, checksum: rig.fixed().checksum() }, Chain::default());
    simulation::run(&scene.level, scene.walk(), rig, &Settings::default(), &mut watchers)?;
    Ok((watchers.0.tape, watchers.1))
}

struct Taper {
    stage: LevelWorld,
    tape: Tape,
    /// Of the last tick's rig.
    checksum: u32,
}

impl Watcher for Taper {
    fn tick(&mut self, _: f64, cues: &Cues, _: &View, camera: &mut Camera) -> Result<()> {
        let rig = camera.rig().fixed();
        if std::mem::replace(&mut self.checksum, rig.checksum()) != rig.checksum() {
            self.tape.change_rig(rig.bytes());
        }
        for &(part, position, yaw) in &cues.movers {
            self.stage.place(part, pose(position, yaw)?);
        }
        self.tape.push(&cues.input(), &Vec::from_iter(self.stage.meshes().iter().map(|(_, place)| *place)));
        Ok(())
    }
}
