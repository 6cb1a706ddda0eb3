//! The plugin in an `App` with no window.

#[cfg(feature = "avian")]
mod avian;
mod cameras;
mod debug;
mod meshes;
mod pace;
mod rigs;
mod subjects;
mod worlds;

use std::time::Duration;

use bevy_app::Plugins;
use bevy_app::prelude::*;
use bevy_asset::io::memory::{Dir, MemoryAssetReader};
use bevy_asset::io::{AssetSourceBuilder, AssetSourceId};
use bevy_asset::prelude::*;
use bevy_camera::prelude::*;
use bevy_dollygrip::dollygrip::{Camera, Input, Layers, Name, OpenSpace, Rig, View};
use bevy_dollygrip::*;
use bevy_ecs::component::Mutable;
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::ScheduleLabel;
use bevy_math::prelude::*;
use bevy_mesh::{Mesh, Mesh3d, MeshPlugin};
use bevy_time::{Fixed, Time, TimePlugin, TimeUpdateStrategy};
use bevy_transform::prelude::*;

const STEP: Duration = Duration::from_millis(20);

/// A hero at the origin, a camera behind them at +Z, and a folder of assets in memory.
struct Game {
    app: App,
    folder: Dir,
    hero: Entity,
    camera: Entity,
    problems: Vec<CameraProblem>,
    events: Vec<CameraEvent>,
}

impl Game {
    fn new(rig: Rig) -> Self {
        Self::with_plugins(rig, DollygripPlugin)
    }

    fn with_plugins<M>(rig: Rig, plugins: impl Plugins<M>) -> Self {
        let (mut app, folder) = (App::new(), Dir::default());
        let root = folder.clone();
        let source = AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }));
        app.register_asset_source(AssetSourceId::Default, source)
            .add_plugins((TaskPoolPlugin::default(), TimePlugin, TransformPlugin, AssetPlugin::default(), MeshPlugin))
            .add_plugins(plugins)
            .insert_resource(Time::<Fixed>::from_duration(STEP))
            .insert_resource(TimeUpdateStrategy::ManualDuration(STEP));
        app.finish();
        // No time passes in the first frame.
        app.update();
        let hero = app.world_mut().spawn(Hero::default()).id();
        let camera = app.world_mut().spawn((Camera3d::default(), DollyCamera::new(rig, hero))).id();
        Self { app, folder, hero, camera, problems: Vec::new(), events: Vec::new() }
    }

    /// With a 4 m boom that never turns by itself.
    fn plain() -> Self {
        Self::with_rig("")
    }

    fn plain_with<M>(plugins: impl Plugins<M>) -> Self {
        Self::with_plugins(Rig::from_toml(&rig_text("")).unwrap(), plugins)
    }

    fn with_rig(rest: &str) -> Self {
        Self::new(Rig::from_toml(&rig_text(rest)).unwrap())
    }

    fn run(&mut self, frames: usize) {
        for _ in 0..frames {
            self.app.update();
            self.problems.extend(self.app.world_mut().resource_mut::<Messages<CameraProblem>>().drain());
            self.events.extend(self.app.world_mut().resource_mut::<Messages<CameraEvent>>().drain());
        }
    }

    fn spawn(&mut self, bundle: impl Bundle) -> Entity {
        self.app.world_mut().spawn(bundle).id()
    }

    fn mesh(&mut self, mesh: impl Into<Mesh>) -> Mesh3d {
        Mesh3d(self.app.world_mut().resource_mut::<Assets<Mesh>>().add(mesh))
    }

    fn set_frame_time(&mut self, millis: u64) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(millis)));
    }

    fn insert(&mut self, entity: Entity, bundle: impl Bundle) {
        self.app.world_mut().entity_mut(entity).insert(bundle);
    }

    fn edit<C: Component<Mutability = Mutable>>(&mut self, entity: Entity) -> Mut<'_, C> {
        self.app.world_mut().get_mut(entity).unwrap()
    }

    fn dolly(&mut self) -> Mut<'_, DollyCamera> {
        self.edit(self.camera)
    }

    fn place(&self, entity: Entity) -> GlobalTransform {
        *self.app.world().get(entity).unwrap()
    }

    fn eye(&self) -> Vec3 {
        self.place(self.camera).translation()
    }

    fn drawn(&mut self) -> View {
        self.dolly().drawn().unwrap().clone()
    }

    fn lens(&self) -> PerspectiveProjection {
        let Some(Projection::Perspective(lens)) = self.app.world().get(self.camera) else { panic!("no lens") };
        lens.clone()
    }

    /// The hero runs east in the fixed schedule.
    fn keep_running(&mut self, speed: f32) {
        self.keep_running_in(FixedUpdate, speed);
    }

    fn keep_running_in(&mut self, schedule: impl ScheduleLabel, speed: f32) {
        self.app.add_systems(schedule, move |mut hero: Single<&mut Transform, With<Hero>>, time: Res<Time>| {
            hero.translation.x += speed * time.delta_secs();
        });
    }

    #[track_caller]
    fn expect_one_problem(&mut self, entity: Entity, words: &str) {
        let problems = std::mem::take(&mut self.problems);
        assert!(matches!(&problems[..], [one] if one.entity == entity && one.cause.contains(words)), "{problems:?}");
    }
}

fn rig_text(rest: &str) -> String {
    format!("version = 1\n[[camera]]\nname = 'follow'\n{rest}")
}
