//! Driving, playing side on, sharing a view, and walking among chunks.

use dollygrip_playground::Action;

use crate::*;

#[test]
fn the_car_takes_the_loop() {
    let (mut session, _folder) = open(scenes::named("circuit").unwrap());
    // The loop shifts to the right, and its kerb does the steering.
    hold(&mut session, 6.0, forward());
    let samples = || session.take().moments.iter().map(|moment| &moment.sample);
    let top = samples().find(|sample| (sample.orientation() * DVec3::Y).y < -0.95).unwrap();
    assert!(top.feet.y > 19.0 && top.grounded == Some(true), "{}", top.feet);
    assert!(feet(&session).y.abs() < 0.2 && feet(&session).z < -140.0, "{}", feet(&session));
    assert_eq!(session.camera().view().cuts(), 0);
}

#[test]
fn the_car_steers_and_reverses() {
    let mut scene = yard("");
    scene.rig = scenes::named("circuit").unwrap().rig;
    let (mut session, _folder) = open(scene);
    hold(&mut session, 1.0, Controls { movement: DVec2::NEG_Y, ..Controls::default() });
    assert!(feet(&session).z > 5.0 && session.camera().view().forward::<f64>()[2] < -0.9);
    hold(&mut session, 1.8, Controls { movement: DVec2::ONE, ..Controls::default() });
    assert!(session.camera().view().forward::<f64>()[0] > 0.5);
}

#[test]
fn side_on_the_hero_keeps_to_the_plane_and_jumps_high() {
    let (mut session, _folder) = open(scenes::named("platforms").unwrap());
    session.act(&Action::Jump).unwrap();
    hold(&mut session, 2.0, Controls { movement: DVec2::ONE, ..Controls::default() });
    let top = session.take().moments.iter().map(|moment| moment.sample.feet.y).fold(0.0, f64::max);
    assert!((2.9..3.2).contains(&top), "{top}");
    assert!(feet(&session).x > 6.0 && feet(&session).z.abs() < 0.01, "{}", feet(&session));
}

#[test]
fn a_shared_view_backs_away_as_the_hero_leaves_their_mates() {
    let (mut session, _folder) = open(scenes::named("party").unwrap());
    wait(&mut session, 1.0);
    let height = |session: &Session| session.camera().view().position::<f64>()[1];
    let together = height(&session);
    hold(&mut session, 6.0, Controls { movement: DVec2::NEG_Y, run: true, ..Controls::default() });
    assert!(height(&session) > together + 10.0, "{together} to {}", height(&session));
}

#[test]
fn a_scenes_chunks_are_there_to_walk_into() {
    let (mut session, _folder) = open(scenes::named("villages").unwrap());
    hold(&mut session, 3.3, Controls { run: true, ..forward() });
    assert_eq!(live(&session), "first/street");
}
