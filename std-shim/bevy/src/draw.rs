//! The view between two ticks, in each frame.

use bevy_camera::Projection;
use bevy_ecs::prelude::*;
use bevy_math::Quat;
use bevy_time::{Fixed, Time};
use bevy_transform::components::{GlobalTransform, Transform};
use bevy_transform::helper::TransformHelper;

use crate::problem::Problems;
use crate::{CameraLevel, Controls, DollyCamera, Hero, HeroModel};

pub(crate) fn sample(
    mut cameras: Query<(Entity, &mut DollyCamera, &mut Controls, Option<&mut Projection>)>,
    step: Res<Time<Fixed>>,
    level: Res<CameraLevel>,
    mut problems: Problems,
) {
    problems.begin();
    for (entity, mut camera, mut controls, projection) in &mut cameras {
        problems.check(entity, camera.take_mouse(&mut controls));
        if camera.followed.is_none() {
            continue;
        }
        // The overstep is more than a step just after the step has been shortened.
        let alpha = if camera.is_held { 1.0 } else { step.overstep_fraction_f64().min(1.0) };
        let Some(view) = problems.check(entity, camera.sample(alpha, &*level)) else { continue };
        if let Some(mut projection) = projection
            && crate::lens::fit(projection.bypass_change_detection(), &view)
        {
            projection.set_changed();
        }
        camera.drawn = Some(view);
    }
}

pub(crate) fn place_models(
    models: Query<(Entity, &ChildOf), With<HeroModel>>,
    heroes: Query<&Hero>,
    cameras: Query<&DollyCamera>,
    mut transforms: ParamSet<(TransformHelper, Query<&mut Transform>)>,
) {
    for (model, of) in &models {
        let Ok(hero) = heroes.get(of.parent()) else { continue };
        let camera = cameras.iter().find(|camera| camera.followed == Some(of.parent()) && !camera.is_held);
        let feet = camera.and_then(|camera| {
            let place = transforms.p0().compute_global_transform(of.parent()).ok()?;
            Some(place.affine().inverse().transform_point3(camera.drawn()?.hero().into()))
        });
        if let Ok(mut transform) = transforms.p1().get_mut(model) {
            transform.translation = feet.filter(|feet| feet.is_finite()).unwrap_or(hero.feet);
        }
    }
}

pub(crate) fn place_cameras(
    cameras: Query<(Entity, &DollyCamera, Option<&ChildOf>)>,
    mut transforms: ParamSet<(TransformHelper, Query<&mut Transform>)>,
) {
    for (entity, camera, parent) in &cameras {
        let Some(view) = camera.drawn() else { continue };
        let wanted =
            Transform::from_translation(view.position().into()).with_rotation(Quat::from_array(view.rotation()));
        let parent = parent.and_then(|of| transforms.p0().compute_global_transform(of.parent()).ok());
        if let Ok(mut transform) = transforms.p1().get_mut(entity) {
            transform.set_if_neq(parent.map_or(wanted, |parent| GlobalTransform::from(wanted).reparented_to(&parent)));
        }
    }
}
