//! Ticks, samples and controls.

#[allow(dead_code)]
#[path = "../../../examples/own_motion.rs"]
mod own_motion;

use bevy_dollygrip::dollygrip::{CameraPose, Happening};
use bevy_time::Virtual;

use crate::*;

#[test]
fn each_tick_has_the_bits_of_a_camera_driven_directly() {
    let (mut game, mut direct) = (Game::new(Rig::third_person()), Camera::new(Rig::third_person()));
    game.keep_running(5.0);
    game.insert(game.hero, Hero::with_feet_at(Vec3::NEG_Y));
    game.insert(game.camera, Projection::Perspective(PerspectiveProjection { aspect_ratio: 2.0, ..game.lens() }));
    let mut controls = game.edit::<Controls>(game.camera);
    (controls.stick, controls.movement) = (Vec2::new(0.6, 0.3), Vec2::X);
    for tick in 0..50 {
        game.edit::<Hero>(game.hero).airborne = tick > 30;
        game.run(1);
        let input = Input::new(game.place(game.hero).translation() - Vec3::Y).hero(name_of(game.hero));
        let input = input.facing(Vec3::NEG_Z).airborne(tick > 30).aspect(2.0).stick([0.6f32, 0.3]).movement(Vec2::X);
        direct.update(STEP.as_secs_f64(), &input, &OpenSpace).unwrap();
        assert_eq!(game.dolly().state_hash(), direct.state_hash(), "tick {tick}");
    }
    let view = direct.sample(0.0, &OpenSpace).unwrap();
    assert_eq!(game.eye(), Vec3::from(view.position()));
    assert!(game.place(game.camera).forward().distance(view.forward().into()) < 1e-5);
    assert_eq!((game.lens().fov, game.lens().near), (view.fov_y(), view.near()));
}

#[test]
fn frames_between_ticks_move_the_eye_and_the_model_evenly() {
    let mut game = Game::plain();
    let model = game.spawn((HeroModel, ChildOf(game.hero)));
    game.insert(game.hero, Transform::from_rotation(Quat::from_rotation_y(1.0)).with_scale(Vec3::splat(2.0)));
    game.keep_running(5.0);
    game.run(150);
    game.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(7)));
    let mut frames_without_a_tick = 0;
    for _ in 0..20 {
        let before = [game.camera, model, game.hero].map(|entity| (entity, game.place(entity).translation()));
        game.run(1);
        let [eye, model, hero] = before.map(|(entity, was)| game.place(entity).translation().distance(was));
        assert!((eye - 0.035).abs() < 0.002 && (model - 0.035).abs() < 0.001, "{eye} {model}");
        frames_without_a_tick += u32::from(hero == 0.0);
    }
    assert_eq!(frames_without_a_tick, 13);
}

#[test]
fn the_mouse_shows_in_a_frame_with_no_tick_and_counts_once() {
    let mut game = Game::plain();
    game.run(5);
    let degrees_right = |game: &Game| {
        let forward = game.place(game.camera).forward();
        forward.x.atan2(-forward.z).to_degrees()
    };
    game.app.insert_resource(TimeUpdateStrategy::ManualDuration(STEP / 4));
    game.app.world_mut().resource_mut::<Time<Virtual>>().pause();
    game.edit::<Controls>(game.camera).mouse.x += 30.0;
    for frame in 0..20 {
        if frame == 8 {
            game.app.world_mut().resource_mut::<Time<Virtual>>().unpause();
        }
        game.run(1);
        assert!((degrees_right(&game) - 30.0).abs() < 0.01, "frame {frame}: {}", degrees_right(&game));
    }
}

#[test]
fn the_stick_keeps_its_speed_in_slow_motion() {
    let [usual, slow] = [1.0, 0.5].map(|speed| {
        let mut game = Game::plain();
        game.run(1);
        game.app.world_mut().resource_mut::<Time<Virtual>>().set_relative_speed(speed);
        game.edit::<Controls>(game.camera).stick.x = 0.7;
        game.run(40);
        Vec3::from(game.dolly().view().basis()[0]).angle_between(Vec3::NEG_Z)
    });
    assert!(usual > 0.3 && (slow / usual - 1.0).abs() < 0.05, "{usual} {slow}");
}

#[test]
fn a_parent_does_not_move_the_view() {
    let [free, child] = [false, true].map(|has_parent| {
        let mut game = Game::plain();
        game.keep_running(3.0);
        game.insert(game.hero, Transform::from_rotation(Quat::from_rotation_y(0.7)));
        if has_parent {
            game.insert(game.camera, ChildOf(game.hero));
        }
        game.run(20);
        game.place(game.camera).affine()
    });
    assert!(free.abs_diff_eq(child, 1e-4), "{free} {child}");
}

#[test]
fn a_request_shows_a_supplied_pose_and_sends_an_event() {
    let mut game = Game::with_rig("[[camera]]\nname = 'crane'\nbehaviour = { kind = 'supplied' }\nblend_time = 0");
    game.run(2);
    game.events.clear();
    game.dolly().poses = vec![CameraPose::new("crane", Vec3::new(3.0, 9.0, 1.0), Quat::IDENTITY)];
    game.dolly().request("crane").unwrap();
    game.run(5);
    assert!(game.eye().distance(Vec3::new(3.0, 9.0, 1.0)) < 0.01, "{}", game.eye());
    let activated = game.events.iter().filter(|sent| sent.event.what == Happening::Activated);
    let activated: Vec<_> = activated.map(|sent| (sent.entity, sent.event.camera)).collect();
    assert_eq!(activated, [(game.camera, Name::of("crane"))]);
}

#[test]
fn the_pivot_the_boom_and_a_modifier_follow_their_components() {
    let mut game = Game::with_rig("[[modifier]]\nname = 'speed'\nfov = 20");
    game.run(2);
    game.edit::<Hero>(game.hero).pivot_height = Some(0.8);
    game.edit::<Controls>(game.camera).boom_length = Some(7.0);
    game.dolly().modifiers = vec![dollygrip::ModifierWeight::new("speed", 0.5)];
    game.run(150);
    let (sin, cos) = 15f32.to_radians().sin_cos();
    assert!(game.eye().distance(Vec3::new(0.0, 0.8 + 7.0 * sin, 7.0 * cos)) < 0.01, "{}", game.eye());
    assert!((game.lens().fov.to_degrees() - 70.0).abs() < 0.01);
}

#[test]
fn a_game_s_own_stage_runs() {
    let [without, with] = [false, true].map(|has_stages| {
        let mut game = Game::new(Rig::from_toml(own_motion::RIG).unwrap());
        if has_stages {
            let camera = game.dolly().clone().with_extensions(own_motion::Stages);
            game.insert(game.camera, camera);
        }
        game.keep_running(6.0);
        game.run(100);
        game.place(game.hero).translation().x - Vec3::from(game.dolly().view().position()).x
    });
    // A spring trails a steady run by the speed times its damping over its stiffness.
    assert!((with - without - 6.0 * 6.0 / 40.0).abs() < 0.15, "{without} {with}");
}

#[test]
fn a_camera_with_bad_input_or_no_hero_holds_still_and_says_why_once() {
    let mut game = Game::plain();
    game.keep_running(5.0);
    game.run(20);
    game.app.insert_resource(TimeUpdateStrategy::ManualDuration(STEP / 3 * 4));
    game.edit::<Controls>(game.camera).stick.x = f32::NAN;
    game.run(1);
    let held = game.eye();
    game.run(4);
    assert_eq!(game.eye(), held);
    game.expect_one_problem(game.camera, "stick is NaN");

    game.edit::<Controls>(game.camera).stick.x = 0.0;
    game.run(5);
    assert!(game.eye().x > held.x + 0.1);
    game.app.world_mut().despawn(game.hero);
    game.run(5);
    game.expect_one_problem(game.camera, "no `Hero`");
}

#[test]
fn the_projection_is_of_the_live_cameras_kind() {
    let mut game =
        Game::with_rig("[[camera]]\nname = 'map'\northographic = 12\nbehaviour = 'slider'\n[[blend]]\ntime = 0");
    game.insert(
        game.camera,
        Projection::Perspective(PerspectiveProjection { aspect_ratio: 2.0, far: 77.0, ..game.lens() }),
    );
    game.run(2);
    game.dolly().request("map").unwrap();
    game.run(3);
    let Some(Projection::Orthographic(lens)) = game.app.world().get(game.camera) else {
        panic!("it is in perspective")
    };
    assert!(matches!(lens.scaling_mode, bevy_camera::ScalingMode::FixedVertical { viewport_height: 12.0 }));
    assert_eq!((lens.far, game.drawn().aspect()), (77.0, 2.0));

    game.dolly().release("map").unwrap();
    game.run(3);
    assert_eq!((game.lens().fov, game.lens().far, game.lens().aspect_ratio), (game.drawn().fov_y(), 77.0, 2.0));
}
