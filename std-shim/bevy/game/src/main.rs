//! A small game that shows the plugin at work, with avian3d for its physics. The controls are listed on screen.

mod aim;
mod controls;
mod fade;
mod hero;
mod hud;
mod level;

use avian3d::prelude::*;
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::prelude::*;
use bevy_dollygrip::dollygrip::{Layers, Rig};
use bevy_dollygrip::{AvianLayers, AvianWorld, DollyCamera, DollygripPlugin, Hero, RigHandle};

const SKY: Color = Color::srgb(0.62, 0.78, 0.92);

#[derive(PhysicsLayer, Clone, Copy, Default)]
enum Layer {
    #[default]
    Level,
    Pole,
    Ball,
}

fn main() -> AppExit {
    let window = Window { title: "dollygrip".into(), ..default() };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        .add_plugins((PhysicsPlugins::default(), DollygripPlugin.with_world::<AvianWorld>()))
        // The view passes behind a pole, and a ball never pushes it.
        .insert_resource(AvianLayers::default().with(Layer::Pole, Layers::THIN).with(Layer::Ball, Layers::NONE))
        .insert_resource(ClearColor(SKY))
        .add_plugins((level::plugin, hero::plugin, controls::plugin, aim::plugin, fade::plugin, hud::plugin))
        .add_systems(PostStartup, spawn_camera)
        .run()
}

fn spawn_camera(mut commands: Commands, hero: Single<Entity, With<Hero>>, assets: Res<AssetServer>) {
    commands.spawn((
        Camera3d::default(),
        // The preset stands in if the file cannot be loaded.
        DollyCamera::new(Rig::third_person(), *hero),
        RigHandle(assets.load("camera.rig.toml")),
        // Bevy's default needs tables that this build leaves out.
        Tonemapping::None,
        DistanceFog { color: SKY, falloff: FogFalloff::Linear { start: 25.0, end: 90.0 }, ..default() },
    ));
}
