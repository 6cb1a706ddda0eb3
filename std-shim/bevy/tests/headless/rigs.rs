//! Rigs as assets.

use std::path::Path;

use bevy_asset::AssetLoadFailedEvent;

use crate::*;

impl Game {
    fn server(&self) -> AssetServer {
        self.app.world().resource::<AssetServer>().clone()
    }

    fn load_rig(&mut self, path: &'static str, bytes: impl Into<Vec<u8>>) {
        self.folder.insert_asset(Path::new(path), bytes.into());
        self.insert(self.camera, RigHandle(self.server().load(path)));
    }

    /// Assets load in the background.
    fn run_until<T>(&mut self, done: impl Fn(&mut Self) -> Option<T>) -> T {
        let attempt = |_| {
            self.run(1);
            done(self).or_else(|| {
                std::thread::sleep(Duration::from_millis(5));
                None
            })
        };
        (0..5000).find_map(attempt).expect("the asset never came")
    }

    fn load_error(&mut self) -> String {
        self.run_until(|game| {
            let mut failures = game.app.world_mut().resource_mut::<Messages<AssetLoadFailedEvent<RigAsset>>>();
            failures.drain().next().map(|failure| failure.error.to_string())
        })
    }

    fn fov(&self) -> f32 {
        self.lens().fov.to_degrees()
    }
}

#[test]
fn an_edit_blends_in_and_a_broken_one_changes_nothing() {
    let (mut game, path) = (Game::plain(), "hall.rig.toml");
    game.load_rig(path, rig_text("fov = 40"));
    let first = game.run_until(|game| game.dolly().drawn().cloned());
    assert!((first.fov_y_degrees() - 40.0).abs() < 0.01);

    game.folder.insert_asset_text(Path::new(path), &rig_text("fov = 80"));
    game.server().reload(path);
    let start = game.run_until(|game| (game.fov() > 40.01).then(|| game.fov()));
    assert!(start < 45.0, "{start}");
    game.run(100);
    assert!((game.fov() - 80.0).abs() < 0.01);

    game.folder.insert_asset_text(Path::new(path), &rig_text("fov = 200"));
    game.server().reload(path);
    let error = game.load_error();
    assert!(error.contains("hall.rig.toml:4: camera[0].fov must be from 1 to 170 degrees"), "{error}");
    game.run(50);
    assert!((game.fov() - 80.0).abs() < 0.01);
    assert_eq!(game.drawn().cuts(), first.cuts());
}

#[test]
fn a_new_camera_waits_for_its_rig_and_starts_with_no_blend() {
    let mut game = Game::plain();
    let handle = game.server().add_async(std::future::pending::<std::io::Result<RigAsset>>());
    game.insert(game.camera, RigHandle(handle.clone()));
    game.run(5);
    assert_eq!(game.dolly().drawn(), None);
    let rig = RigAsset(Rig::from_toml(&rig_text("fov = 25")).unwrap());
    game.app.world_mut().resource_mut::<Assets<RigAsset>>().insert(&handle, rig).unwrap();
    game.run(1);
    assert!((game.fov() - 25.0).abs() < 0.01);
}

#[test]
fn a_baked_rig_loads() {
    let mut game = Game::plain();
    game.load_rig("squad.dgr", Rig::squad().bytes());
    game.run_until(|game| game.dolly().drawn().cloned());
    assert_eq!(game.dolly().rig().bytes(), Rig::squad().bytes());
}

#[test]
fn a_camera_whose_rig_fails_to_load_runs_on_its_own() {
    let mut game = Game::with_rig("fov = 33");
    game.load_rig("broken.rig.toml", "fov = ");
    game.load_error();
    game.run(2);
    assert!((game.fov() - 33.0).abs() < 0.01);
}

#[test]
fn the_example_game_s_rig_has_the_camera_that_it_requests() {
    let rig = Rig::from_toml(include_str!("../../game/assets/camera.rig.toml")).unwrap();
    let mut game = Game::new(rig);
    game.insert(game.hero, Transform::from_xyz(0.0, 0.0, -19.0));
    game.run(2);
    assert_eq!(game.drawn().camera(), Name::of("overlook"));
    game.dolly().request("aim").unwrap();
    game.run(2);
    assert_eq!(game.drawn().camera(), Name::of("aim"));
}
