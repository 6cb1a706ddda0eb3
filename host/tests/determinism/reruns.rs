//! Running a recording's input again.

use dollygrip::core::View;
use dollygrip::recording::{Entry, Recorder, ReplayError, Rerun};
use dollygrip::{Name, OpenSpace, World};

use crate::draw;
use crate::game::{Game, aged, entries, ticks};

fn views(mut rerun: Rerun, entries: &[Entry], world: &dyn World) -> Vec<View> {
    entries.iter().filter_map(|entry| rerun.take(entry, world, &()).unwrap()).collect()
}

#[test]
fn an_older_recording_runs_again_in_its_level_even_if_its_snapshot_is_refused() {
    let game = Game::plain(60);
    let recording = aged(&game.recording(60));
    let (mut entries, stored) =
        (entries(&recording), Vec::from_iter(ticks(&recording).into_iter().map(|tick| tick.view)));
    entries[1] = Entry::Restore(b"of another layout".to_vec());
    assert_eq!(game.stage.with(|world| views(Rerun::default(), &entries, world)), stored);
    let low = crate::studio::Set::floor().block([-50.0, 2.2, -50.0], [50.0, 3.0, 50.0]).stage();
    assert_ne!(low.with(|world| views(Rerun::default(), &entries, world)), stored);
}

#[test]
fn any_camera_of_any_rig_can_be_looked_through() {
    for seed in 400..420 {
        let game = Game::new(seed, 60);
        let entries = entries(&game.recording(60));
        let camera = draw::name(game.rig.fixed().contents().camera.len() as u32 - 1);
        let shown = views(Rerun::new(None, Some(camera)).unwrap(), &entries, &OpenSpace);
        assert!(shown.len() == 60 && shown.iter().all(|view| view.camera == camera), "seed {seed}");
    }
    let unknown = Rerun::new(Some(Game::plain(0).rig), Some(Name::of("nobody")));
    assert!(matches!(unknown, Err(ReplayError::UnknownCamera)));
}

#[test]
fn a_rerun_rolls_back_to_its_own_past() {
    let game = Game::plain(30);
    let mut camera = game.camera();
    let mut recorder = Recorder::start(&camera, Vec::new());
    game.film(&mut recorder, &mut camera, &game.ticks[..20]);
    for mut camera in [camera.clone(), camera] {
        game.film(&mut recorder, &mut camera, &game.ticks[20..]);
    }
    let far = crate::studio::rig("camera = { name = 'far', behaviour = { kind = 'follow', distance = 9 } }");
    let rerun = Rerun::new(Some(far), Some(Name::of("far"))).unwrap();
    let shown = views(rerun, &entries(&recorder.finish().unwrap()), &OpenSpace);
    assert_eq!(shown[20..30], shown[30..]);
}
