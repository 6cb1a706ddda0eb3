//! The [`dollygrip`] game camera as a Bevy plugin.
//!
//! Add [`DollygripPlugin`], put [`Hero`] on the player and [`DollyCamera`] on the camera, and mark the level with
//! [`CameraCollider`]. Cameras tick in the fixed schedule, and are sampled in each frame that is drawn.
#![forbid(unsafe_code)]

mod camera;
mod collider;
mod draw;
mod lens;
mod level;
mod problem;
mod rig;
mod subjects;
mod tick;

use bevy_app::{App, FixedLast, Plugin, PostUpdate};
use bevy_asset::AssetApp;
use bevy_camera::CameraUpdateSystems;
use bevy_ecs::prelude::*;
use bevy_transform::TransformSystems;
pub use camera::{Controls, DollyCamera};
pub use collider::CameraCollider;
pub use dollygrip;
pub use level::CameraLevel;
pub use problem::CameraProblem;
pub use rig::{RigAsset, RigHandle};
pub use subjects::{CameraTarget, Hero, HeroModel, name_of};
pub use tick::CameraEvent;

/// Runs every [`DollyCamera`]. Add it after Bevy's time, asset and mesh plugins, which `DefaultPlugins` has.
#[derive(Clone, Copy, Debug, Default)]
pub struct DollygripPlugin;

/// The plugin's systems, to order others by.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DollygripSystems {
    /// In `FixedLast`, after the game and its physics have moved everything.
    Tick,
    /// In `PostUpdate`, before transforms are propagated and projections are updated.
    Draw,
}

impl Plugin for DollygripPlugin {
    fn build(&self, app: &mut App) {
        let tick = (rig::take_loaded, collider::follow_meshes, tick::tick).chain();
        let draw = (draw::sample, draw::place_models, draw::place_cameras).chain();
        app.init_asset::<RigAsset>()
            .register_asset_loader(rig::RigLoader)
            .init_resource::<CameraLevel>()
            .add_message::<CameraEvent>()
            .add_message::<CameraProblem>()
            .configure_sets(
                PostUpdate,
                DollygripSystems::Draw.before(TransformSystems::Propagate).before(CameraUpdateSystems),
            )
            .add_systems(FixedLast, tick.in_set(DollygripSystems::Tick))
            .add_systems(PostUpdate, draw.in_set(DollygripSystems::Draw));
    }
}

#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Manual;
