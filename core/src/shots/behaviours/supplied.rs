//! A camera that the game's own code moves.

use crate::math::{Real, Rigid, Turn};
use crate::schema::settings;
use crate::shots::Scene;
use crate::shots::{ShotStage, Take};
use crate::view::Warnings;

settings! {
    /// A camera whose pose the game supplies in each tick's input. It blends and is guarded like any other. In a tick
    /// with no pose it holds still.
    pub struct Supplied {
        /// How far along its axis lies the point that blends arc round.
        focus: Real = crate::real!(5), 0.1..=1000 "m";
    }
}

impl ShotStage for Supplied {
    /// The last pose given, in stage space, and its field of view.
    type State = (Rigid, Option<Turn>);

    fn step(&self, (pose, fov_y): &mut Self::State, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        if let Some(given) = scene.input.poses.iter().find(|given| given.camera == take.camera.name.name()) {
            let rotation = scene.frame.inward() * given.pose.rotation.normalised();
            (*pose, *fov_y) = (Rigid { position: scene.frame.world_point(given.pose.position), rotation }, given.fov_y);
        } else if take.fresh {
            scene.warn(Warnings::UNKNOWN_NAME);
            let shown = scene.shown.map(|shown| Rigid { position: shown.eye, rotation: shown.rotation() });
            *pose = shown.unwrap_or(Rigid::at(take.shot.target));
        }
        let shot = &mut take.shot;
        shot.pose_at(pose.position, pose.rotation, self.focus);
        shot.lens = shot.lens.with_fov(fov_y.unwrap_or(shot.lens.fov_y));
    }
}
