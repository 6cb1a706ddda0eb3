//! Which colliders count, and where they are.

use super::*;

impl Game {
    fn block(&mut self, z: f32, rest: impl Bundle) -> Entity {
        self.spawn((Collider::cuboid(1.0, 1.0, 1.0), Transform::from_xyz(0.0, 0.0, z), rest))
    }

    /// After a tick: the first collider along +Z.
    fn first_collider(&mut self, layers: Layers) -> Option<Entity> {
        self.run(1);
        let id = self.sweep(Vec3::ZERO, Vec3::Z * 30.0, 0.1, layers).surface()?.id;
        Some(self.ask(|avian| avian.entity(id)).unwrap())
    }
}

#[test]
fn the_hero_s_colliders_sensors_and_disabled_ones_are_left_out() {
    let mut game = Game::with_avian();
    game.insert(game.hero, (RigidBody::Kinematic, Collider::capsule(0.4, 3.0)));
    let arm = game.spawn((Transform::default(), ChildOf(game.hero)));
    game.block(2.0, ChildOf(arm));
    let sensor = game.block(4.0, Sensor);
    let disabled = game.block(6.0, ColliderDisabled);
    game.block(8.0, CollisionLayers::NONE);
    let wall = game.block(10.0, RigidBody::Static);
    assert_eq!(game.first_collider(Layers::ALL), Some(wall));
    game.app.world_mut().entity_mut(disabled).remove::<ColliderDisabled>();
    assert_eq!(game.first_collider(Layers::ALL), Some(disabled));
    game.app.world_mut().entity_mut(sensor).remove::<Sensor>();
    assert_eq!(game.first_collider(Layers::ALL), Some(sensor));
    game.app.world_mut().despawn(sensor);
    assert_eq!(game.first_collider(Layers::ALL), Some(disabled));
}

#[test]
fn the_train_that_carries_the_hero_still_counts() {
    let mut game = Game::with_avian();
    let train = game.spawn(RigidBody::Kinematic);
    let wall = game.block(5.0, ChildOf(train));
    game.insert(game.hero, (ChildOf(train), Collider::sphere(0.5)));
    assert_eq!(game.first_collider(Layers::ALL), Some(wall));
}

#[test]
fn the_first_rule_gives_the_layers_and_another_hero_is_a_character() {
    let mut game = Game::with_avian();
    let (debris, poles, water) = (LayerMask(2), LayerMask(4), LayerMask(8));
    let on = |layers| CollisionLayers::new(layers, LayerMask::ALL);
    let chip = game.block(2.0, on(debris | poles));
    let friend = game.block(4.0, Hero::default());
    let [pole, pond] = [(6.0, poles), (8.0, water)].map(|(z, layers)| game.block(z, on(layers)));
    let wall = game.block(10.0, ());
    assert_eq!(game.first_collider(Layers::SOLID), Some(chip));

    let rules = AvianLayers::default().with(debris, Layers::NONE).with(poles, Layers::THIN).with(water, Layers(8));
    game.app.insert_resource(rules);
    let found = [Layers::ALL, Layers::CHARACTER, Layers::THIN, Layers(8), Layers::SOLID];
    assert_eq!(found.map(|layers| game.first_collider(layers).unwrap()), [friend, friend, pole, pond, wall]);
}

#[test]
fn a_child_is_met_with_its_parents_scale_and_turn() {
    let mut game = Game::with_avian();
    let place = Transform::from_rotation(Quat::from_rotation_y(-90f32.to_radians())).with_scale(Vec3::splat(2.0));
    let body = game.spawn((RigidBody::Static, place));
    game.spawn((Collider::cuboid(2.0, 1.0, 1.0), Transform::from_xyz(3.0, 0.0, 0.0), ChildOf(body)));
    game.run(1);
    let free = game.sweep(Vec3::ZERO, Vec3::Z * 10.0, 0.0, Layers::ALL).free();
    assert!((free.0.to_num::<f32>() - 0.4).abs() < 1e-5, "{free:?}");
}

#[test]
fn no_frame_is_drawn_from_inside_a_moving_body_interpolated_or_not() {
    for is_interpolated in [false, true] {
        let mut game = Game::with_avian();
        let body = game.spawn((RigidBody::Kinematic, LinearVelocity(Vec3::NEG_Z * 6.0)));
        let wall = game.spawn((Collider::cuboid(20.0, 20.0, 1.0), Transform::from_xyz(0.0, 0.0, 6.0), ChildOf(body)));
        if is_interpolated {
            game.insert(body, TransformInterpolation);
        }
        let room = game.room_before_a_closing_wall(wall);
        assert!((0.0..0.2).contains(&room), "{room}");
    }
}

#[test]
fn an_interpolated_hero_draws_no_complaint_and_is_where_the_view_has_them() {
    let mut game = Game::with_avian();
    game.insert(game.hero, (RigidBody::Kinematic, LinearVelocity(Vec3::X * 5.0), TransformInterpolation));
    game.set_frame_time(7);
    game.run(100);
    let hero = game.place(game.hero).translation();
    assert!(hero.x > 3.0 && hero.distance(game.drawn().hero().into()) < 0.001, "{hero}");
    assert_eq!(game.problems, []);
}

#[test]
#[should_panic(expected = "needs avian3d's `PhysicsPlugins`")]
fn an_app_with_no_physics_is_told_so() {
    Game::plain_with(plugins().1).run(1);
}
