//! Debug lines, and the gizmos that show them.

use bevy_dollygrip::dollygrip::debug::Topic;

use crate::*;

#[test]
fn debug_lines_hold_one_tick_of_their_topics_and_change_nothing() {
    let [mut plain, mut watched] = [(); 2].map(|()| Game::plain());
    watched.insert(watched.camera, DebugLines::of([Topic::Queries]));
    let counts = [20, 20].map(|frames| {
        plain.run(frames);
        watched.run(frames);
        let lines = watched.edit::<DebugLines>(watched.camera);
        assert!(lines.marks().iter().all(|mark| mark.topic == Topic::Queries));
        lines.marks().len()
    });
    assert!(counts[0] > 0 && counts[0] == counts[1], "{counts:?}");
    assert_eq!(plain.dolly().state_hash(), watched.dolly().state_hash());
}

#[cfg(feature = "gizmos")]
#[test]
fn gizmos_put_the_safe_zone_where_it_is_on_screen() {
    use bevy_dollygrip::dollygrip::debug::Figure;
    use bevy_gizmos::{GizmoAsset, GizmoPlugin};

    let mut game = Game::with_plugins(Rig::arena(), (DollygripPlugin, GizmoPlugin));
    game.insert(game.camera, DebugLines::of([Topic::SafeZone]));
    game.run(5);
    let marks = game.edit::<DebugLines>(game.camera).marks().to_vec();
    let wanted = marks.iter().flat_map(|mark| match mark.figure {
        Figure::ScreenLine(ends) => ends.map(|end| Vec2::new(end[0] as f32, end[1] as f32)),
        other => panic!("{other:?}"),
    });
    let to_screen =
        Projection::Perspective(game.lens()).get_clip_from_view() * game.place(game.camera).to_matrix().inverse();
    let gizmos = game.app.world().resource::<Assets<GizmoAsset>>();
    let drawn = gizmos.iter().flat_map(|(_, gizmo)| &gizmo.list_positions).map(|end| to_screen.project_point3(*end));
    let (wanted, drawn) = (Vec::from_iter(wanted), Vec::from_iter(drawn));
    assert!(!wanted.is_empty() && drawn.len() == wanted.len(), "{drawn:?}");
    for (wanted, drawn) in wanted.into_iter().zip(drawn) {
        assert!(drawn.xy().distance(wanted) < 0.001 && (0.0..1.0).contains(&drawn.z), "{drawn} for {wanted}");
    }
}
