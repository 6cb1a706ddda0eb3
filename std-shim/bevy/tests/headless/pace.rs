//! Heroes and movers that a game moves in the fixed schedule, and in `Update`.

use bevy_time::Virtual;

use crate::*;

impl Game {
    /// The least room in any frame between the near plane and a wall that closes on the eye at 6 m/s, as it is drawn.
    /// The wall is 1 m thick, and starts 6 m behind the hero.
    pub fn room_before_a_closing_wall(&mut self, wall: Entity) -> f32 {
        self.set_frame_time(7);
        let mut least = f32::MAX;
        while self.place(wall).translation().z > 1.5 || least == f32::MAX {
            self.run(1);
            if self.dolly().drawn().is_some() {
                least = least.min(self.place(wall).translation().z - 0.5 - self.eye().z - self.lens().near);
            }
        }
        least
    }
}

fn close_in(mut wall: Single<&mut Transform, With<CameraCollider>>, time: Res<Time>) {
    wall.translation.z -= 6.0 * time.delta_secs();
}

#[test]
fn no_frame_is_drawn_from_inside_a_mover_of_either_schedule() {
    for schedule in [FixedUpdate.intern(), Update.intern()] {
        for mut game in [Game::plain(), Game::plain_with(DollygripPlugin.each_frame())] {
            let mesh = game.mesh(Cuboid::new(20.0, 20.0, 1.0));
            let wall = game.spawn((mesh, Transform::from_xyz(0.0, 0.0, 6.0), CameraCollider::default()));
            game.app.add_systems(schedule, close_in);
            let room = game.room_before_a_closing_wall(wall);
            assert!((0.0..0.2).contains(&room), "{room} in {schedule:?}");
            assert_eq!(game.problems, []);
        }
    }
}

#[test]
fn a_camera_that_ticks_each_frame_holds_a_hero_of_update_still_on_screen() {
    let mut game = Game::plain_with(DollygripPlugin.each_frame());
    let model = game.spawn((HeroModel, ChildOf(game.hero)));
    game.keep_running_in(Update, 5.0);
    let mut leads = Vec::new();
    for millis in [7, 5, 9].repeat(100) {
        game.set_frame_time(millis);
        game.run(1);
        let hero = game.place(game.hero).translation();
        assert!(game.place(model).translation().distance(hero) < 0.001);
        leads.push(game.place(game.camera).affine().inverse().transform_point3(hero).x);
    }
    // A frame's run is 35 mm.
    assert!(leads[200..].array_windows().all(|[a, b]| (a - b).abs() < 0.002), "{leads:?}");
    assert_eq!((game.drawn().tick(), &game.problems[..]), (300, &[][..]));
}

#[test]
fn a_camera_that_ticks_each_frame_starts_and_turns_while_paused() {
    let mut game = Game::plain_with(DollygripPlugin.each_frame());
    game.app.world_mut().resource_mut::<Time<Virtual>>().pause();
    game.run(2);
    assert!(game.eye().z > 3.0);
    game.edit::<Controls>(game.camera).mouse.x = 90.0;
    game.run(1);
    assert!(game.eye().x < -3.0, "{}", game.eye());
}

#[test]
fn a_fixed_camera_names_a_hero_of_update_once() {
    for millis in [7, 20, 50] {
        let mut game = Game::plain();
        game.keep_running_in(Update, 5.0);
        game.set_frame_time(millis);
        game.run(100);
        game.expect_one_problem(game.hero, "each_frame()");
    }
}

#[test]
fn respawns_in_update_draw_no_complaint() {
    let mut game = Game::plain();
    for respawn in 0..30 {
        game.edit::<Transform>(game.hero).translation.x = respawn as f32;
        game.run(2);
    }
    assert_eq!(game.problems, []);
}
