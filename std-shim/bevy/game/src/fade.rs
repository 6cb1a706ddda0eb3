//! Fades out what the camera says is in the way: the hero when the eye is close, and a pole that hides them.

use bevy::prelude::*;
use bevy_dollygrip::{AvianWorld, DollyCamera, DollygripSystems};

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, fade.after(DollygripSystems::Draw));
}

fn fade(
    camera: Single<&DollyCamera>,
    physics: AvianWorld,
    meshes: Query<(Entity, &MeshMaterial3d<StandardMaterial>)>,
    parents: Query<&ChildOf>,
    mut materials: ResMut<Assets<StandardMaterial>>,
) {
    let Some(view) = camera.drawn() else { return };
    for (entity, material) in &meshes {
        let alpha = if parents.root_ancestor(entity) == camera.hero {
            1.0 - view.hero_fade()
        } else {
            let occluder = view.occluders().find(|(id, _)| physics.entity(*id) == Some(entity));
            occluder.map_or(1.0, |(_, fade)| 1.0 - 0.7 * fade)
        };
        if let Some(mut material) = materials.get_mut(material)
            && material.base_color.alpha() != alpha
        {
            material.base_color.set_alpha(alpha);
            material.alpha_mode = if alpha < 1.0 { AlphaMode::Blend } else { AlphaMode::Opaque };
        }
    }
}
