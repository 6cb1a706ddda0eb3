//! Where a keyed camera is at any time, for tools that draw its path or scrub it.

use super::Director;
use super::stages::{probe, surroundings};
use crate::history::History;
use crate::input::Input;
use crate::math::{Quat, Rigid, Seconds};
use crate::pose::Pose;
use crate::probe::Probe;
use crate::query::OpenSpace;
use crate::rig::Rig;
use crate::schema::Initial;
use crate::shot::Shot;
use crate::shots::{Behaviour, Camera, Scene, Surroundings, Timeline};

/// Gives `each` the pose that an animated or a combat camera's keys ask for at each of `times`, before any constraint or
/// the guard. The input says where the hero is, for a camera that tracks them or is measured from them.
// Generic, so that it is compiled only where it is called, and cannot change how a game's tick is inlined.
pub fn keyed_poses(rig: &Rig<'_>, camera: &Camera, input: &Input<'_>, times: &[Seconds], mut each: impl FnMut(Pose)) {
    let (keys, end, tracks, place) = match camera.behaviour {
        Behaviour::Animated(it) => (it.keys, it.end, it.track, Rigid::IDENTITY),
        Behaviour::Combat(it) => {
            (it.keys, it.end, false, Rigid { position: input.reading.hero.feet, rotation: Quat::IDENTITY })
        }
        _ => return,
    };
    let mut director = Director::new();
    let Some(mut tick) = director.start(rig, input, &OpenSpace, &()) else { return };
    director.run_subjects(&mut tick);
    let around = &surroundings!(director, tick);
    let scene = &Scene::new(around, probe!(director, tick), None, &mut director.report);
    let timeline = Timeline { keys, end, camera };
    for still in times.iter().filter_map(|time| timeline.still(*time, scene)) {
        let mut shot = Shot { lens: camera.lens(scene), ..Shot::default() };
        still.show(&place, &mut shot);
        if tracks {
            shot.target = scene.subjects.tracked(&camera.tracking).0;
            shot.look_from(still.eye);
        }
        each(shot.pose());
    }
}
