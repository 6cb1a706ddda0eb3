//! A character who runs, jumps and crouches.

use avian3d::prelude::*;
use bevy::prelude::*;
use bevy_dollygrip::{DollyCamera, Hero, HeroModel};

use crate::Layer;
use crate::controls::Intent;

const RADIUS: f32 = 0.35;
const STANDING: f32 = 1.8;
const CROUCHING: f32 = 1.1;
/// From the top of the head down to the pivot, which cameras look at. They need 0.25 m of room round it.
const PIVOT_DEPTH: f32 = 0.33;

#[derive(Component, Default)]
struct Motion {
    velocity: Vec3,
    is_crouching: bool,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn).add_systems(FixedUpdate, (crouch, walk).chain()).add_systems(Update, squash_model);
}

/// A capsule that stands on its origin.
fn body(height: f32) -> Collider {
    Collider::capsule_endpoints(RADIUS, Vec3::Y * RADIUS, Vec3::Y * (height - RADIUS))
}

/// What stops the hero. They push balls aside.
fn obstacles(hero: Entity) -> SpatialQueryFilter {
    SpatialQueryFilter::from_mask([Layer::Level, Layer::Pole]).with_excluded_entities([hero])
}

fn spawn(mut commands: Commands, mut meshes: ResMut<Assets<Mesh>>, mut materials: ResMut<Assets<StandardMaterial>>) {
    let mut part = |mesh: Mesh, colour: Color, at: Vec3| {
        (Mesh3d(meshes.add(mesh)), MeshMaterial3d(materials.add(colour)), Transform::from_translation(at))
    };
    let trunk = part(Capsule3d::new(0.3, 1.2).into(), Color::srgb(0.95, 0.45, 0.15), Vec3::Y * 0.9);
    let visor = part(Cuboid::new(0.4, 0.14, 0.2).into(), Color::srgb(0.1, 0.12, 0.2), Vec3::new(0.0, 1.5, -0.22));
    let pack = part(Cuboid::new(0.4, 0.5, 0.2).into(), Color::srgb(0.3, 0.33, 0.42), Vec3::new(0.0, 1.05, 0.3));
    commands.spawn((
        (Hero::default(), Motion::default(), Transform::from_xyz(0.0, 0.02, 0.0), Visibility::default()),
        // `HeroModel` smooths the hero's position between fixed steps, and avian smooths their turn.
        (RigidBody::Kinematic, body(STANDING), RotationInterpolation),
        children![(HeroModel, Visibility::default(), children![trunk, visor, pack])],
    ));
}

fn crouch(
    mut commands: Commands,
    hero: Single<(Entity, &mut Hero, &mut Motion, &Transform)>,
    intent: Res<Intent>,
    physics: SpatialQuery,
) {
    let (entity, mut hero, mut motion, place) = hero.into_inner();
    if intent.crouch == motion.is_crouching {
        return;
    }
    let head = place.translation + Vec3::Y * (STANDING - RADIUS);
    let overhead = physics.shape_intersections(&Collider::sphere(RADIUS), head, Quat::IDENTITY, &obstacles(entity));
    if intent.crouch || overhead.is_empty() {
        let height = if intent.crouch { CROUCHING } else { STANDING };
        motion.is_crouching = intent.crouch;
        // The camera eases this change, and keeps below any ceiling.
        hero.pivot_height = Some(height - PIVOT_DEPTH);
        commands.entity(entity).insert(body(height));
    }
}

fn walk(
    hero: Single<(Entity, &mut Hero, &mut Motion, &mut Transform, &Collider)>,
    camera: Single<&DollyCamera>,
    mut intent: ResMut<Intent>,
    physics: MoveAndSlide,
    time: Res<Time>,
) {
    let (entity, mut hero, mut motion, mut place, body) = hero.into_inner();
    let (view, dt) = (camera.view(), time.delta_secs());

    // The camera turns the movement stick into a direction, which holds while the view changes to another camera.
    let way = Vec3::from(view.movement());
    let speed = if motion.is_crouching || intent.aim { 2.5 } else { 5.5 };
    let run = motion.velocity.with_y(0.0).move_towards(way * speed, 45.0 * dt);
    let jumps = std::mem::take(&mut intent.jump) && !hero.airborne;
    let velocity = run.with_y(if jumps { 7.5 } else { motion.velocity.y - 22.0 * dt });

    let (config, filter) = (MoveAndSlideConfig::default(), obstacles(entity));
    let (from, slide) = (place.translation, |_: MoveAndSlideHitData| MoveAndSlideHitResponse::Accept);
    let moved = physics.move_and_slide(body, from, Quat::IDENTITY, velocity, time.delta(), &config, &filter, slide);
    (place.translation, motion.velocity) = (moved.position, moved.projected_velocity);
    hero.airborne = jumps || !is_on_ground(&physics.spatial_query, moved.position, &filter);
    if !hero.airborne {
        motion.velocity.y = 0.0;
    }

    let facing = if intent.aim { Vec3::from(view.forward()) } else { way };
    if let Ok(facing) = Dir3::new(facing.with_y(0.0)) {
        place.rotation = place.rotation.rotate_towards(place.looking_to(facing, Vec3::Y).rotation, 14.0 * dt);
    }
}

fn is_on_ground(physics: &SpatialQuery, feet: Vec3, filter: &SpatialQueryFilter) -> bool {
    // Narrower than the body, so that it misses a wall that the hero leans on.
    let (sole, reach) = (Collider::sphere(RADIUS - 0.05), ShapeCastConfig::from_max_distance(0.12));
    let ground = physics.cast_shape(&sole, feet + Vec3::Y * RADIUS, Quat::IDENTITY, Dir3::NEG_Y, &reach, filter);
    ground.is_some_and(|ground| ground.normal1.y > 0.5)
}

fn squash_model(mut model: Single<&mut Transform, With<HeroModel>>, motion: Single<&Motion>, time: Res<Time>) {
    let height = if motion.is_crouching { CROUCHING / STANDING } else { 1.0 };
    model.scale.y.smooth_nudge(&height, 20.0, time.delta_secs());
}
