//! One tick of every camera.

use std::error::Error;

use bevy_camera::Projection;
use bevy_ecs::prelude::*;
use bevy_ecs::system::{StaticSystemParam, SystemParam};
use bevy_math::Vec3;
use bevy_time::{Time, Virtual};
use bevy_transform::helper::TransformHelper;
use dollygrip::collision::Both;
use dollygrip::{Input, Space, Target};

use crate::level::rotation_of;
use crate::problem::Problems;
use crate::{CameraLevel, CameraTarget, CameraWorld, Controls, DebugLines, DollyCamera, Hero, name_of};

/// One of a rig's cameras was activated, cut, finished, or its blend ended.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CameraEvent {
    /// The entity with the [`DollyCamera`].
    pub entity: Entity,
    /// What happened.
    pub event: dollygrip::Event,
}

/// `GlobalTransform` is a frame old in the fixed schedule, so places are worked out from `Transform`.
#[derive(SystemParam)]
pub(crate) struct Game<'w, 's> {
    heroes: Query<'w, 's, &'static Hero>,
    targets: Query<'w, 's, (Entity, &'static CameraTarget)>,
    places: TransformHelper<'w, 's>,
    /// The clock of the schedule that ticks: the fixed one, or the frame's.
    step: Res<'w, Time>,
    clock: Res<'w, Time<Virtual>>,
}

#[derive(Clone, Copy)]
struct PlacedTarget {
    entity: Entity,
    position: Vec3,
    tier: u8,
    target: Target,
}

impl Game<'_, '_> {
    /// Checked here, so that one bad target does not stop every camera.
    fn placed_target(&self, entity: Entity, marker: &CameraTarget) -> Result<PlacedTarget, Box<dyn Error>> {
        let place = self.places.compute_global_transform(entity)?;
        let target = marker.at(entity, &place);
        target.fixed(&Space::GLTF)?;
        Ok(PlacedTarget { entity, position: place.translation(), tier: marker.tier, target })
    }

    /// Where the hero's feet are, and the input that tells of them.
    fn hero(&self, entity: Entity) -> Result<(Vec3, Input<'static>), Box<dyn Error>> {
        let hero = self.heroes.get(entity).map_err(|_| format!("the camera follows {entity}, which is no `Hero`"))?;
        let place = self.places.compute_global_transform(entity)?;
        let feet = place.transform_point(hero.feet);
        let mut input = Input::new(feet).hero(name_of(entity)).airborne(hero.airborne).state(hero.state);
        if let Some(facing) = place.affine().transform_vector3(Vec3::NEG_Z).try_normalize() {
            input = input.facing(facing);
        }
        if let Some(up) = hero.up {
            input = input.up(up);
        }
        if let Some(height) = hero.pivot_height {
            input = input.pivot_height(height);
        }
        // A platform that has been despawned is one that the hero has left.
        if let Some(platform) = hero.platform
            && let Ok(place) = self.places.compute_global_transform(platform)
        {
            input = input.platform(name_of(platform), place.translation(), rotation_of(&place));
        }
        Ok((feet, input))
    }
}

/// All but the hero, or of a crowd the highest tiers and then the nearest. The order does not depend on the ECS's.
fn targets_round(hero: Entity, feet: Vec3, placed_targets: &[PlacedTarget]) -> Vec<Target> {
    let mut others: Vec<_> = placed_targets.iter().filter(|placed| placed.entity != hero).collect();
    let distance = |placed: &PlacedTarget| placed.position.distance_squared(feet);
    others.sort_by(|a, b| b.tier.cmp(&a.tier).then(distance(a).total_cmp(&distance(b))).then(a.entity.cmp(&b.entity)));
    others.iter().take(Input::MOST_TARGETS).map(|placed| placed.target).collect()
}

type CameraParts<'a> =
    (Entity, &'a mut DollyCamera, &'a mut Controls, Option<&'a Projection>, Option<&'a mut DebugLines>);

pub(crate) fn tick<W: SystemParam + 'static>(
    mut cameras: Query<CameraParts>,
    game: Game,
    level: Res<CameraLevel>,
    world: StaticSystemParam<W>,
    mut events: MessageWriter<CameraEvent>,
    mut problems: Problems,
) where
    for<'w, 's> W::Item<'w, 's>: CameraWorld,
{
    problems.begin();
    let place = |(entity, marker)| problems.check(entity, game.placed_target(entity, marker));
    let placed_targets: Vec<_> = game.targets.iter().filter_map(place).collect();
    let (dt, speed) = (game.step.delta_secs_f64(), game.clock.effective_speed_f64());

    for (entity, mut dolly, mut controls, projection, lines) in &mut cameras {
        if dolly.awaits_rig {
            continue;
        }
        problems.check(entity, dolly.take_mouse(&mut controls));
        dolly.is_held = true;
        let Some((feet, input)) = problems.check(entity, game.hero(dolly.hero)) else { continue };
        let DollyCamera { hero, poses, modifiers, camera, extensions, followed, is_held, .. } = &mut *dolly;
        let targets = targets_round(*hero, feet, &placed_targets);
        let mut input =
            input.stick(controls.stick).movement(controls.movement).targets(&targets).poses(poses).modifiers(modifiers);
        if let Some(length) = controls.boom_length {
            input = input.boom_length(length);
        }
        if let Some(aspect) = projection.and_then(crate::lens::aspect_of) {
            // A window may be dragged to any shape.
            input = input.aspect(f64::from(aspect).clamp(0.1, 10.0));
        }
        if speed > 0.0 && speed != 1.0 {
            input = input.real_dt(dt / speed);
        }
        let view = world.lend(*hero, |world| {
            let world = Both(&*level, world);
            match lines {
                Some(mut lines) => camera.update_drawing(dt, &input, &world, &**extensions, lines.refill()),
                None => camera.update_with(dt, &input, &world, &**extensions),
            }
        });
        if let Some(view) = problems.check(entity, view) {
            (*followed, *is_held) = (Some(*hero), false);
            events.write_batch(view.events().iter().map(|&event| CameraEvent { entity, event }));
        }
    }
}
