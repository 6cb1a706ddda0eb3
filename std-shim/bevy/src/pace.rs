//! When cameras tick, and a warning for a hero who moves at another pace.

use bevy_ecs::entity::EntityHashMap;
use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use bevy_transform::helper::TransformHelper;

use crate::DollyCamera;
use crate::problem::Problems;

/// A hero must be moved outside the fixed schedule in this many frames running, which a respawn is not.
const STRAY_FRAMES: u32 = 10;
const STRAY: &str = "this hero is moved outside the fixed schedule, so the view will judder: move them in \
                     `FixedUpdate`, or add the plugin as `DollygripPlugin.each_frame()`";

#[derive(Resource, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pace {
    Fixed,
    EachFrame,
}

/// Of each hero whom a camera follows.
#[derive(Resource, Default)]
pub(crate) struct HeroTracks(EntityHashMap<Track>);

#[derive(Default)]
struct Track {
    /// Where they were before this frame's fixed steps, until the first of those has ended.
    before_steps: Option<Vec3>,
    at_last_tick: Option<Vec3>,
    /// It stops at `STRAY_FRAMES`, so that the warning is given once.
    stray_frames: u32,
}

fn position(places: &TransformHelper, hero: Entity) -> Option<Vec3> {
    places.compute_global_transform(hero).ok().map(|place| place.translation())
}

pub(crate) fn note_heroes(mut tracks: ResMut<HeroTracks>, cameras: Query<&DollyCamera>, places: TransformHelper) {
    tracks.0.retain(|hero, _| cameras.iter().any(|camera| camera.hero == *hero));
    for camera in &cameras {
        tracks.0.entry(camera.hero).or_default().before_steps = position(&places, camera.hero);
    }
}

pub(crate) fn check_heroes(mut tracks: ResMut<HeroTracks>, places: TransformHelper, mut problems: Problems) {
    problems.begin();
    for (&hero, track) in &mut tracks.0 {
        let now = position(&places, hero);
        if let Some(before_steps) = track.before_steps.take()
            && track.stray_frames < STRAY_FRAMES
        {
            // An interpolated hero is moved between steps too, but then the step moves them again.
            let strayed = now == Some(before_steps) && now != track.at_last_tick;
            track.stray_frames = if strayed { track.stray_frames + 1 } else { 0 };
        }
        track.at_last_tick = now;
        problems.check(hero, if track.stray_frames < STRAY_FRAMES { Ok(()) } else { Err(STRAY) });
    }
}
