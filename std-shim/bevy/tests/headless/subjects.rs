//! Heroes, platforms and targets.

use bevy_dollygrip::dollygrip::Warnings;

use crate::*;

fn is_on_screen(game: &Game, point: Vec3) -> bool {
    let seen = game.place(game.camera).affine().inverse().transform_point3(point);
    let half_height = -seen.z * (game.lens().fov / 2.0).tan();
    seen.y.abs() < half_height && seen.x.abs() < half_height * game.lens().aspect_ratio
}

#[test]
fn a_target_is_framed_among_a_crowd_and_a_bad_one_is_left_out() {
    let (mut game, ogre) = (Game::new(Rig::arena()), Vec3::new(9.0, 1.0, 0.0));
    game.run(50);
    assert!(!is_on_screen(&game, ogre));
    for far in 0..80 {
        game.spawn((CameraTarget::default(), Transform::from_xyz(far as f32, 0.0, -500.0)));
    }
    let broken = game.spawn(CameraTarget::default().radius(-1.0));
    game.spawn((CameraTarget::named("ogre").weight(2.0).tier(1), Transform::from_translation(ogre)));
    game.run(150);
    assert!(is_on_screen(&game, ogre) && is_on_screen(&game, Vec3::Y));
    game.expect_one_problem(broken, "a target's radius is -1");
}

#[test]
fn two_cameras_follow_their_own_heroes_and_can_swap() {
    let mut game = Game::plain();
    let hero = game.spawn((Hero::default(), Transform::from_xyz(50.0, 0.0, 0.0)));
    let rig = game.dolly().rig().clone();
    let camera = game.spawn(DollyCamera::new(rig, hero));
    game.run(5);
    assert!(game.place(camera).translation().distance(game.eye() + 50.0 * Vec3::X) < 0.001);

    game.dolly().hero = hero;
    for _ in 0..150 {
        game.run(1);
        assert!(!game.dolly().view().warnings().has(Warnings::HERO_JUMPED));
    }
    assert!(game.place(camera).translation().distance(game.eye()) < 0.05, "{}", game.eye());
}

#[test]
fn the_camera_does_not_trail_a_hero_who_rides_a_platform() {
    let [on_foot, riding] = [false, true].map(|rides| {
        let mut game = Game::plain();
        let train = game.spawn(Transform::default());
        game.insert(game.hero, ChildOf(train));
        game.edit::<Hero>(game.hero).platform = rides.then_some(train);
        for _ in 0..100 {
            game.edit::<Transform>(train).translation.x += 0.1;
            game.run(1);
        }
        Vec3::from(game.drawn().hero()).x - game.eye().x
    });
    assert!(on_foot > 0.2 && riding.abs() < 0.01, "{on_foot} {riding}");
}

#[test]
fn the_hero_s_state_and_up_reach_the_camera() {
    let mut game = Game::with_rig("[[camera]]\nname = 'swimming'\npriority = 5\nstates = ['swim']");
    game.dolly().request("swimming").unwrap();
    game.run(2);
    assert_eq!(game.drawn().camera(), Name::of("follow"));
    let mut hero = game.edit::<Hero>(game.hero);
    (hero.state, hero.up) = ("swim".into(), Some(Vec3::X));
    game.run(200);
    assert_eq!(game.drawn().camera(), Name::of("swimming"));
    assert!(game.place(game.camera).up().x > 0.9);
}
