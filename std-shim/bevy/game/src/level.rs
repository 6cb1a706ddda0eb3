//! A walled yard with a hut, a crawlway, crates, poles, balls and a terrace. Cameras meet its colliders, with no markers.

use avian3d::prelude::*;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_dollygrip::Hero;

use crate::Layer;

const GRASS: [Color; 2] = [Color::srgb(0.33, 0.48, 0.33), Color::srgb(0.36, 0.52, 0.36)];
const STONE: Color = Color::srgb(0.66, 0.65, 0.62);
const PLASTER: Color = Color::srgb(0.88, 0.8, 0.66);
const WOOD: Color = Color::srgb(0.62, 0.42, 0.26);
const SLATE: Color = Color::srgb(0.3, 0.38, 0.52);
const RED: Color = Color::srgb(0.85, 0.2, 0.2);

/// The low and the high corner of each block.
const BLOCKS: &[(Color, [f32; 3], [f32; 3])] = &[
    // The yard's walls.
    (STONE, [-16.5, 0.0, -26.5], [16.5, 3.0, -26.0]),
    (STONE, [-16.5, 0.0, 10.0], [16.5, 3.0, 10.5]),
    (STONE, [-16.5, 0.0, -26.0], [-16.0, 3.0, 10.0]),
    (STONE, [16.0, 0.0, -26.0], [16.5, 3.0, 10.0]),
    // The hut, with a doorway in its front.
    (PLASTER, [-11.0, 0.0, -12.0], [-4.0, 3.2, -11.7]),
    (PLASTER, [-11.0, 0.0, -11.7], [-10.7, 3.2, -6.3]),
    (PLASTER, [-4.3, 0.0, -11.7], [-4.0, 3.2, -6.3]),
    (PLASTER, [-11.0, 0.0, -6.3], [-7.0, 3.2, -6.0]),
    (PLASTER, [-5.4, 0.0, -6.3], [-4.0, 3.2, -6.0]),
    (PLASTER, [-7.0, 2.4, -6.3], [-5.4, 3.2, -6.0]),
    (SLATE, [-11.3, 3.2, -12.3], [-3.7, 3.5, -5.7]),
    // The crawlway.
    (STONE, [3.6, 0.0, -9.0], [4.0, 1.3, -4.0]),
    (STONE, [5.8, 0.0, -9.0], [6.2, 1.3, -4.0]),
    (SLATE, [3.5, 1.3, -9.1], [6.3, 1.6, -3.9]),
    // Crates to climb.
    (WOOD, [6.6, 0.0, -5.6], [8.0, 0.8, -4.2]),
    (WOOD, [8.2, 0.0, -8.0], [10.0, 1.7, -6.2]),
    (WOOD, [10.4, 0.0, -11.0], [12.8, 2.6, -8.6]),
];
const DOOR_SHUT: Vec3 = Vec3::new(-6.2, 1.2, -5.92);

#[derive(Component)]
struct Door;

pub fn plugin(app: &mut App) {
    app.insert_resource(GlobalAmbientLight { brightness: 550.0, ..default() })
        .add_systems(Startup, (spawn_yard, spawn_lights))
        .add_systems(FixedUpdate, slide_door);
}

#[derive(SystemParam)]
struct Builder<'w, 's> {
    commands: Commands<'w, 's>,
    meshes: ResMut<'w, Assets<Mesh>>,
    materials: ResMut<'w, Assets<StandardMaterial>>,
}

impl Builder<'_, '_> {
    /// Spawns a shape to be drawn. It has a material of its own, so that it can fade by itself.
    fn visible(&mut self, shape: impl Into<Mesh>, colour: Color, at: Vec3) -> EntityCommands<'_> {
        let material = self.materials.add(StandardMaterial { perceptual_roughness: 0.9, ..colour.into() });
        self.commands.spawn((Mesh3d(self.meshes.add(shape)), MeshMaterial3d(material), Transform::from_translation(at)))
    }

    fn solid(&mut self, shape: impl Into<Mesh> + Into<Collider> + Copy, colour: Color, at: Vec3) -> EntityCommands<'_> {
        let mut entity = self.visible(shape, colour, at);
        entity.insert((RigidBody::Static, Into::<Collider>::into(shape)));
        entity
    }
}

fn spawn_yard(mut level: Builder) -> Result {
    level.solid(Cuboid::new(40.0, 1.0, 60.0), GRASS[0], Vec3::new(0.0, -0.5, -8.0));
    level.visible(chequers()?, GRASS[1], Vec3::Y * 0.005);
    for &(colour, low, high) in BLOCKS {
        let (low, high) = (Vec3::from(low), Vec3::from(high));
        level.solid(Cuboid::from_corners(low, high), colour, low.midpoint(high));
    }
    level.solid(Cuboid::new(1.8, 2.4, 0.12), WOOD, DOOR_SHUT).insert((
        Door,
        RigidBody::Kinematic,
        TransformInterpolation,
    ));
    // The rig file has a zone here.
    level.visible(Cylinder::new(4.0, 0.04).mesh().resolution(64), SLATE, Vec3::new(0.0, 0.0, -19.0));
    for z in [-3.0, -7.0, -11.0] {
        for x in [-2.0, 2.0] {
            let layers = CollisionLayers::new(Layer::Pole, LayerMask::ALL);
            level.solid(Cylinder::new(0.12, 3.0), SLATE, Vec3::new(x, 1.5, z)).insert(layers);
        }
    }
    for x in [-4.5, -1.5, 1.5, 4.5] {
        level.solid(Cuboid::new(0.8, 1.4, 0.8), WOOD, Vec3::new(x, 0.7, -24.0));
        let ball = (RigidBody::Dynamic, CollisionLayers::new(Layer::Ball, LayerMask::ALL), TransformInterpolation);
        level.solid(Sphere::new(0.45), RED, Vec3::new(x, 1.85, -24.0)).insert(ball);
    }
    Ok(())
}

/// Every other square of the ground, by which the player sees how they move.
fn chequers() -> Result<Mesh> {
    let square = |x: i32, z: i32| {
        let centre = Vec3::new(x as f32, 0.0, z as f32) * 2.0 + Vec3::new(-15.0, 0.0, -25.0);
        Mesh::from(Plane3d::new(Vec3::Y, Vec2::ONE)).translated_by(centre)
    };
    let mut mesh = square(0, 0);
    for (x, z) in (0..16).flat_map(|x| (0..18).map(move |z| (x, z))).filter(|(x, z)| (x + z) % 2 == 0).skip(1) {
        mesh.merge(&square(x, z))?;
    }
    Ok(mesh)
}

fn spawn_lights(mut commands: Commands) {
    let sun = DirectionalLight { illuminance: 2400.0, shadow_maps_enabled: true, ..default() };
    commands.spawn((sun, Transform::from_xyz(5.0, 9.0, 4.0).looking_at(Vec3::ZERO, Vec3::Y)));
    // A weak light from the other side tells one shaded wall from the next.
    let fill = DirectionalLight { illuminance: 900.0, ..default() };
    commands.spawn((fill, Transform::from_xyz(-3.0, 4.0, -7.0).looking_at(Vec3::ZERO, Vec3::Y)));
    let lamp = PointLight { color: Color::srgb(1.0, 0.85, 0.6), intensity: 120_000.0, range: 5.0, ..default() };
    commands.spawn((lamp, Transform::from_xyz(-7.5, 2.2, -9.0)));
}

/// The door opens for the hero, and shuts behind them.
fn slide_door(door: Single<(&Position, &mut LinearVelocity), With<Door>>, hero: Single<&Position, With<Hero>>) {
    let (position, mut velocity) = door.into_inner();
    let goal = if hero.distance(DOOR_SHUT) < 3.5 { DOOR_SHUT - Vec3::X * 1.7 } else { DOOR_SHUT };
    velocity.0 = ((goal - position.0) * 8.0).clamp_length_max(4.0);
}
