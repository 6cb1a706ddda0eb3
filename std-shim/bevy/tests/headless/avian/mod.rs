//! The colliders of avian3d as the camera's world.

mod colliders;
mod shapes;
mod walk;

use avian3d::prelude::*;
use bevy_dollygrip::dollygrip::Space;
use bevy_dollygrip::dollygrip::core::math::{Dir, Real};
use bevy_dollygrip::dollygrip::core::query::Answer;
use bevy_ecs::system::SystemState;

use crate::*;

fn plugins() -> (PhysicsPlugins, DollygripPluginWith<AvianWorld<'static, 'static>>) {
    (PhysicsPlugins::default(), DollygripPlugin.with_world())
}

impl Game {
    fn with_avian() -> Self {
        Self::plain_with(plugins())
    }

    fn ask<R>(&mut self, ask: impl FnOnce(&AvianWorld) -> R) -> R {
        let mut state = SystemState::<AvianWorld>::new(self.app.world_mut());
        ask(&state.get(self.app.world()).unwrap())
    }

    fn sweep(&mut self, from: Vec3, delta: Vec3, radius: f32, layers: Layers) -> Answer {
        let hero = self.hero;
        let [origin, from, delta] = [Vec3::ZERO, from, delta].map(|at| Space::GLTF.to_point(at).unwrap());
        let radius = Real::from_bits((radius * 65536.0).round() as i32);
        self.ask(|avian| avian.lend(hero, |world| world.sweep(from, delta - origin, radius, layers)))
    }
}

fn floats(dir: Dir) -> Vec3 {
    [dir.x, dir.y, dir.z].map(|part| part.0.to_num()).into()
}
