//! What one of a rig's cameras would show, whether or not it is in play.

use anyhow::{Context, Result};
use dollygrip::core::internal::keyed_poses;
use dollygrip::core::math::{Coord, Seconds};
use dollygrip::core::rail::Rail;
use dollygrip::core::shots::{Behaviour, Camera};
use dollygrip::internal::favouring;
use dollygrip::{Input, Rig, Space, World};
use glam::DVec3;

use super::{Lens, place};
use crate::simulation::world::float;

const DT: f64 = 1.0 / 60.0;
/// A keyed path is drawn with about this many lines, and at least one from each key to the next.
const PATH_LINES: usize = 96;
/// With more keys than this, as from a baked animation, only the first has its frustum drawn.
const MOST_FRUSTUMS: usize = 24;

/// A rig, and a hero who stands still in a world.
pub struct Stage<'a> {
    pub rig: &'a Rig,
    pub hero: DVec3,
    /// The way that they face.
    pub facing: DVec3,
    pub aspect: f64,
    pub world: &'a dyn World,
}

impl Stage<'_> {
    /// What a camera shows as it takes over, or if it has keys, what they show at `time`.
    pub fn view(&self, camera: &Camera, time: f64) -> Result<Lens> {
        if !key_times(self.rig, camera).is_empty() {
            return self.keyed(camera, &[time])?.pop().context("the camera has no keys");
        }
        let mut alone = dollygrip::Camera::new(favouring(self.rig, camera.name.name())?);
        Ok(Lens::of(&alone.update(DT, &Input::new(self.hero).facing(self.facing).aspect(self.aspect), self.world)?))
    }

    fn keyed(&self, camera: &Camera, times: &[f64]) -> Result<Vec<Lens>> {
        let (mut input, mut lenses) = (dollygrip::core::Input::default(), Vec::new());
        input.reading = Input::new(self.hero).aspect(self.aspect).reading(DT, &Space::GLTF)?;
        let fixed = |time: &f64| Seconds::from_number(Coord::from_bits((time * 2f64.powi(32)).round() as i64));
        keyed_poses(&self.rig.fixed(), camera, &input, &Vec::from_iter(times.iter().map(fixed)), |pose| {
            lenses.push(Lens::new(pose.eye, pose.rotation(), &pose.lens, self.aspect));
        });
        Ok(lenses)
    }

    /// The eye's path through a camera's keys, and a frustum of this depth at each after the first.
    pub(super) fn keyed_path(&self, camera: &Camera, depth: f64) -> Vec<[DVec3; 2]> {
        let keys = key_times(self.rig, camera);
        let steps = PATH_LINES.div_ceil(keys.len().max(1));
        let leg = |pair: &[f64]| {
            let (from, to) = (pair[0], pair[1]);
            (0..steps).map(move |step| from + (to - from) * step as f64 / steps as f64)
        };
        let times = Vec::from_iter(keys.windows(2).flat_map(leg).chain(keys.last().copied()));
        let lenses = self.keyed(camera, &times).unwrap_or_default();
        let at_keys = lenses.iter().step_by(steps).skip(1).filter(|_| keys.len() <= MOST_FRUSTUMS);
        lenses
            .windows(2)
            .map(|pair| [pair[0].eye, pair[1].eye])
            .chain(at_keys.flat_map(|it| it.frustum(depth)))
            .collect()
    }
}

/// The time of each of a camera's keys. Most kinds have none.
pub fn key_times(rig: &Rig, camera: &Camera) -> Vec<f64> {
    let keys = match camera.behaviour {
        Behaviour::Animated(it) => it.keys,
        Behaviour::Combat(it) => it.keys,
        _ => return Vec::new(),
    };
    rig.fixed().items(keys).map(|key| float(key.time.to_number().to_bits())).collect()
}

/// Where the hero's feet are when a camera is drawn: in the first zone that has it, under the middle of its rail, or
/// else at `otherwise`.
pub(super) fn usual_hero(rig: &dollygrip::core::Rig<'_>, camera: &Camera, otherwise: Option<DVec3>) -> Option<DVec3> {
    let (contents, name) = (rig.contents(), camera.name.name());
    let zone = rig.items(contents.zone).find(|zone| rig.items(zone.cameras).any(|it| it.name() == name));
    let pivot = DVec3::Y * contents.hero.pivot_height.0.to_num::<f64>();
    let rail = if let Behaviour::OnRail(it) = camera.behaviour { rig.find::<Rail>(it.rail.name()) } else { None };
    let pivot_place =
        zone.map(|zone| zone.shape.centre()).or(rail.map(|rail| rail.at(rig, rail.length(rig).half()).position));
    let stands_alone = matches!(camera.behaviour, Behaviour::Fixed(_) | Behaviour::Animated(_));
    pivot_place.map(|at| place(at) - pivot).or(otherwise).or(stands_alone.then_some(DVec3::ZERO))
}
