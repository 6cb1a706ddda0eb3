//! The view between two ticks, in each frame.

use bevy_camera::Projection;
use bevy_ecs::prelude::*;
use bevy_ecs::system::{StaticSystemParam, SystemParam};
use bevy_math::Quat;
use bevy_time::{Fixed, Time};
use bevy_transform::components::{GlobalTransform, Transform};
use bevy_transform::helper::TransformHelper;
use dollygrip::collision::Both;

use crate::pace::Pace;
use crate::problem::Problems;
use crate::{CameraLevel, CameraWorld, Controls, DollyCamera, Hero, HeroModel};

pub(crate) fn sample<W: SystemParam + 'static>(
    mut cameras: Query<(Entity, &mut DollyCamera, &mut Controls, Option<&mut Projection>)>,
    step: Res<Time<Fixed>>,
    pace: Res<Pace>,
    level: Res<CameraLevel>,
    world: StaticSystemParam<W>,
    mut problems: Problems,
) where
    for<'w, 's> W::Item<'w, 's>: CameraWorld,
{
    problems.begin();
    for (entity, mut camera, mut controls, projection) in &mut cameras {
        problems.check(entity, camera.take_mouse(&mut controls));
        let Some(hero) = camera.followed else { continue };
        let is_between_ticks = *pace == Pace::Fixed && !camera.is_held;
        // The overstep is more than a step just after the step has been shortened.
        let alpha = if is_between_ticks { step.overstep_fraction_f64().min(1.0) } else { 1.0 };
        let view = world.lend(hero, |world| camera.sample_as_drawn(alpha, &Both(&level.as_drawn(), world)));
        let Some(view) = problems.check(entity, view) else { continue };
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
