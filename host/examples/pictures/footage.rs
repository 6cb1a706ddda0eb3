//! What a camera shows along a scene's walk.

use anyhow::Result;
use dollygrip::debug::{Figure, Topic};
use dollygrip::{Camera, Input, OpenSpace, Space, View};
use dollygrip_host_lib::files::level::Triangle;
use dollygrip_host_lib::files::trace::Frame;
use dollygrip_host_lib::simulation::scene::Scene;
use dollygrip_host_lib::simulation::{self, Cues, Settings, Watcher};
use glam::DVec3;

/// One frame, and one list of targets, for each tick at 60 Hz.
#[derive(Default)]
pub struct Footage {
    pub frames: Vec<Frame>,
    pub targets: Vec<Vec<DVec3>>,
    /// The lines of the zones and rails that the rig ends with.
    pub outlines: Vec<[DVec3; 2]>,
    camera: Option<Camera>,
}

impl Footage {
    pub fn shoot(scene: &Scene) -> Result<Self> {
        let mut footage = Self::default();
        simulation::run(&scene.level, scene.walk(), &scene.baked_rig()?, &Settings::default(), &mut footage)?;
        if let Some(mut camera) = footage.camera.take() {
            camera.update_drawing(0.0, &Input::new(camera.view().hero::<f64>()), &OpenSpace, &(), |mark| {
                if let (Topic::Zones | Topic::Rails, Figure::Line(ends)) = (mark.topic, mark.figure) {
                    footage.outlines.push(ends.map(DVec3::from));
                }
            })?;
        }
        Ok(footage)
    }
}

impl Watcher for Footage {
    fn tick(&mut self, _: f64, cues: &Cues, _: &View, camera: &mut Camera) -> Result<()> {
        let places =
            cues.input().targets.iter().map(|target| DVec3::from(Space::GLTF.from_point::<f64>(target.position)));
        self.targets.push(places.collect());
        self.camera = Some(camera.clone());
        Ok(())
    }

    fn frame(&mut self, frame: &Frame, _: &View, _: &[Triangle]) -> Result<()> {
        self.frames.push(*frame);
        Ok(())
    }
}
