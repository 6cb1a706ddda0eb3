//! Makes the README's animated picture: a plain spring arm beside the default rig, on the same walk.
//!
//! `cargo run -p dollygrip-host --example spring_arm -- docs/pictures/spring-arm.gif`

mod arm;
mod film;
mod panel;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use dollygrip::{Rig, View};
use dollygrip_host_lib::files::level::Triangle;
use dollygrip_host_lib::files::output;
use dollygrip_host_lib::files::trace::Frame;
use dollygrip_host_lib::reports::picture::Picture;
use dollygrip_host_lib::simulation::scene::Scene;
use dollygrip_host_lib::simulation::{self, Settings, Watcher};

use self::panel::{HEIGHT, PAPER, Panel, WIDTH, paste};

/// The cameras are scored at 60 frames a second, and every third is shown, for 5/100 s.
const STRIDE: usize = 3;
const DELAY: u16 = 5;
const GAP: usize = 8;
const MOST_BYTES: usize = 2_000_000;

struct Frames(Vec<Frame>);

impl Watcher for Frames {
    fn frame(&mut self, frame: &Frame, _: &View, _: &[Triangle]) -> Result<()> {
        self.0.push(*frame);
        Ok(())
    }
}

fn main() -> Result<()> {
    let path = PathBuf::from(std::env::args_os().nth(1).context("name the GIF file to write")?);
    let scene = Scene::parse("spring_arm", include_str!("scene.toml"))?;
    let (level, mut ours) = (&scene.level, Frames(Vec::new()));
    simulation::run(level, scene.walk(), &Rig::third_person(), &Settings::default(), &mut ours)?;
    let count = ours.0.len();
    let panels =
        [Panel::new("spring arm", level, arm::frames(level, &ours.0)?)?, Panel::new("dollygrip", level, ours.0)?];

    let draw = |index: usize| {
        let width = 2 * WIDTH + 3 * GAP;
        let mut picture = Picture { width, height: HEIGHT, pixels: vec![PAPER; width * HEIGHT] };
        for (n, panel) in panels.iter().enumerate() {
            paste(&mut picture, &panel.draw(level, index), GAP + n * (WIDTH + GAP), 0);
        }
        picture
    };
    let shown: Vec<usize> = (0..count).step_by(STRIDE).collect();
    let pictures: Vec<Picture> = std::thread::scope(|scope| {
        let shares = shown.chunks(shown.len().div_ceil(std::thread::available_parallelism().map_or(1, usize::from)));
        let threads: Vec<_> =
            shares.map(|share| scope.spawn(move || share.iter().copied().map(draw).collect())).collect();
        threads.into_iter().flat_map(|thread| -> Vec<Picture> { thread.join().expect("drawing panicked") }).collect()
    });
    let bytes = film::encode(&pictures, DELAY)?;
    panels.iter().for_each(|panel| println!("{}: {} pops", panel.name, panel.pops.len()));
    println!("{} bytes", bytes.len());
    ensure!(bytes.len() < MOST_BYTES, "the picture must be under {MOST_BYTES} bytes");
    output::write(&path, &[], |file| Ok(file.write_all(&bytes)?))
}
