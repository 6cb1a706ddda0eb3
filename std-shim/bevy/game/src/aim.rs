//! Aiming over the shoulder, and shooting at the balls.

use avian3d::prelude::*;
use bevy::prelude::*;
use bevy_dollygrip::DollyCamera;

use crate::controls::Intent;

pub fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, (aim, fire));
}

fn aim(mut camera: Single<&mut DollyCamera>, intent: Res<Intent>, mut was_aiming: Local<bool>) {
    if intent.aim != std::mem::replace(&mut *was_aiming, intent.aim) {
        let asked = if intent.aim { camera.request("aim") } else { camera.release("aim") };
        // The rig file can be edited while the game runs, so it may have no such camera.
        if let Err(error) = asked {
            warn!("{error}");
        }
    }
}

fn fire(
    mut camera: Single<&mut DollyCamera>,
    mut intent: ResMut<Intent>,
    mut bodies: Query<(&RigidBody, &mut LinearVelocity)>,
    physics: SpatialQuery,
) -> Result {
    let Some(view) = camera.drawn().filter(|_| std::mem::take(&mut intent.fire)) else { return Ok(()) };
    let [origin, direction] = view.aim_ray().map(Vec3::from);
    let filter = SpatialQueryFilter::from_excluded_entities([camera.hero]);
    if let Some(hit) = physics.cast_ray(origin, Dir3::new(direction)?, 100.0, true, &filter)
        && let Ok((RigidBody::Dynamic, mut velocity)) = bodies.get_mut(hit.entity)
    {
        velocity.0 += direction * 6.0 + Vec3::Y * 3.0;
    }
    Ok(camera.recoil([0.0, 1.5])?)
}
