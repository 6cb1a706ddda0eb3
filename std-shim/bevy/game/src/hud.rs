//! The list of controls and the crosshair. They are gizmos, so that the game needs none of Bevy's UI.

use bevy::prelude::*;
use bevy_dollygrip::{DollyCamera, DollygripSystems};

use crate::controls::Intent;

const HELP: &str = "WASD: run   Click, then mouse: look   Esc: free the mouse   Space: jump   C: crouch\n\
                    Right button: aim   Left button: shoot   Tab: debug lines";

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, draw.after(DollygripSystems::Draw));
}

fn draw(camera: Single<(&DollyCamera, &Transform)>, intent: Res<Intent>, mut gizmos: Gizmos) {
    let (camera, eye) = *camera;
    let Some(view) = camera.drawn() else { return };
    // Just beyond the near plane, where nothing can hide it.
    let depth = view.near() * 1.05;
    let half_height = depth * (view.fov_y() / 2.0).tan();
    let at = |up: f32| Isometry3d::new(eye.transform_point(Vec3::new(0.0, up * half_height, -depth)), eye.rotation);

    gizmos.text(at(-0.9), HELP, 0.035 * half_height, Vec2::ZERO, Color::WHITE);
    if intent.aim {
        gizmos.circle(at(0.0), 0.02 * half_height, Color::WHITE);
    }
}
