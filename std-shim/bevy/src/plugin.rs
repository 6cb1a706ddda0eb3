//! Puts the systems in their schedules.

use std::marker::PhantomData;

use bevy_app::{App, FixedLast, Plugin, PostUpdate, RunFixedMainLoop, RunFixedMainLoopSystems};
use bevy_asset::AssetApp;
use bevy_camera::CameraUpdateSystems;
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_transform::TransformSystems;

use crate::pace::{self, Pace};
use crate::{CameraEvent, CameraLevel, CameraProblem, CameraWorld, RigAsset, collider, draw, rig, tick};

/// Runs every [`DollyCamera`](crate::DollyCamera). Add it after Bevy's time, asset and mesh plugins, which
/// `DefaultPlugins` has.
#[derive(Clone, Copy, Debug, Default)]
pub struct DollygripPlugin;

/// [`DollygripPlugin`] with a world of the game's own, or another pace. Add it in that plugin's place.
pub struct DollygripPluginWith<W = ()> {
    pace: Pace,
    world: PhantomData<fn() -> W>,
}

/// The plugin's systems, to order others by.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DollygripSystems {
    /// In `FixedLast`, after the game and its physics have moved everything. With [`DollygripPlugin::each_frame`] it
    /// is in `PostUpdate`, before [`Self::Draw`].
    Tick,
    /// In `PostUpdate`, before transforms are propagated and projections are updated.
    Draw,
}

impl DollygripPlugin {
    /// Cameras meet `W`, a system parameter that is a [`CameraWorld`], as well as the marked meshes.
    pub fn with_world<W>(self) -> DollygripPluginWith<W> {
        DollygripPluginWith { pace: Pace::Fixed, world: PhantomData }
    }

    /// Cameras tick once in each frame and not in the fixed schedule, for a game that moves its hero in `Update`.
    pub fn each_frame(self) -> DollygripPluginWith {
        self.with_world().each_frame()
    }
}

impl<W> DollygripPluginWith<W> {
    /// As [`DollygripPlugin::with_world`].
    pub fn with_world<Other>(self) -> DollygripPluginWith<Other> {
        DollygripPluginWith { pace: self.pace, world: PhantomData }
    }

    /// As [`DollygripPlugin::each_frame`].
    #[must_use]
    pub fn each_frame(self) -> Self {
        Self { pace: Pace::EachFrame, ..self }
    }
}

impl Plugin for DollygripPlugin {
    fn build(&self, app: &mut App) {
        self.with_world::<()>().build(app);
    }
}

impl<W: SystemParam + 'static> Plugin for DollygripPluginWith<W>
where
    for<'w, 's> W::Item<'w, 's>: CameraWorld,
{
    fn build(&self, app: &mut App) {
        use DollygripSystems::{Draw, Tick};

        let tick = (rig::take_loaded, collider::follow_meshes, tick::tick::<W>).chain().in_set(Tick);
        let draw = (collider::follow_drawn_meshes, draw::sample::<W>, draw::place_models, draw::place_cameras);
        app.init_asset::<RigAsset>()
            .register_asset_loader(rig::RigLoader)
            .init_resource::<CameraLevel>()
            .insert_resource(self.pace)
            .add_message::<CameraEvent>()
            .add_message::<CameraProblem>()
            .configure_sets(PostUpdate, Draw.before(TransformSystems::Propagate).before(CameraUpdateSystems))
            .add_systems(PostUpdate, draw.chain().in_set(Draw));
        match self.pace {
            Pace::EachFrame => app.configure_sets(PostUpdate, Tick.before(Draw)).add_systems(PostUpdate, tick),
            Pace::Fixed => app
                .init_resource::<pace::HeroTracks>()
                .add_systems(RunFixedMainLoop, pace::note_heroes.in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop))
                .add_systems(FixedLast, (tick, pace::check_heroes.in_set(Tick))),
        };
        #[cfg(feature = "gizmos")]
        crate::gizmos::add_to(app);
    }

    /// One name for every form, so that Bevy refuses a second, which would tick each camera twice.
    fn name(&self) -> &str {
        DollygripPlugin.name()
    }
}
