//! The playground without its window. `scripts/check-play` drives that.
#![cfg(feature = "play")]

mod editor;
mod files;
mod game;
mod genres;
mod timeline;
mod tuning;

use dollygrip::core::shots::Camera;
use dollygrip_host::scenes;
use dollygrip_host_lib::simulation::scene::Scene;
use dollygrip_playground::{Controls, DT, PlayLevel, Session, Tuning};
use glam::{DVec2, DVec3};
use tempfile::TempDir;

const ASPECT: f64 = 1.7778;

/// A floor with these parts on it. The hero starts at the origin, facing -Z.
fn yard(parts: &str) -> Scene {
    let floor = "[parts.floor]\nshape.box = { min = [-30, -1, -30], max = [30, 0, 30] }";
    let script = "[script]\nduration = 1\n[script.hero]\nstart = [0, 0, 0]";
    Scene::parse("yard", &format!("about = ''\n{floor}\n{parts}\n{script}")).unwrap()
}

fn open(scene: Scene) -> (Session, TempDir) {
    let (play_level, folder) = (PlayLevel::of_scene(scene, None).unwrap(), TempDir::new().unwrap());
    let tuning = Tuning::built_in(play_level.rig()).unwrap();
    (Session::new(play_level, tuning, ASPECT, folder.path().into()).unwrap(), folder)
}

fn hold(session: &mut Session, seconds: f64, controls: Controls) {
    (0..(seconds / DT).round() as usize).for_each(|_| session.advance(DT, &controls).unwrap());
}

fn wait(session: &mut Session, seconds: f64) {
    hold(session, seconds, Controls::default());
}

fn forward() -> Controls {
    Controls { movement: DVec2::Y, ..Controls::default() }
}

fn feet(session: &Session) -> DVec3 {
    session.moments().1.sample.feet
}

fn live(session: &Session) -> String {
    session.camera().rig().fixed().text_of::<Camera>(session.camera().view().camera()).unwrap().into()
}
