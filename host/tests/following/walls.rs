//! Corners, corridors, doors and pillars.

use crate::studio::*;
use crate::{HELD, running, standing};

fn corner() -> Set {
    Set::floor().block([0.4, 0.0, -9.0], [1.0, 5.0, 1.0]).block([-9.0, 0.0, 0.4], [1.0, 5.0, 1.0])
}

#[test]
fn a_large_near_plane_stays_clear_while_orbiting_in_a_corner() {
    let mut shoot =
        Shoot::new(&corner(), rig("camera = [{ name = 'a', near = 0.3, constraints = ['whiskers', 'anticipate'] }]"));
    shoot.play(8.0, |t| standing(t).aspect(21.0 / 9.0).stick([0.7, (t * 1.3).sin() * 0.6]));
    let shrunk = |view: &View| view.warnings().has(Warnings::NEAR_SHRUNK);
    assert!(shoot.views.iter().any(shrunk) && !shoot.views.iter().all(shrunk));
    assert!(shoot.views.iter().all(|view| shrunk(view) == (view.near() < 0.2999)));
    assert_clear(&shoot.figures());
}

#[test]
fn a_narrow_corridor_keeps_the_eye_inside_and_fades_the_hero_first() {
    let set = Set::floor().block([0.4, 0.0, -60.0], [0.5, 3.0, 9.0]).block([-0.5, 0.0, -60.0], [-0.4, 3.0, 9.0]);
    let mut shoot = Shoot::new(&set, Rig::third_person());
    shoot.play(8.0, |t| Input::new(running(t)).stick([if t > 2.0 { 0.6 } else { 0.0 }, 0.0]));
    assert!(shoot.views.iter().all(|view| eye(view).x.abs() < 0.4));
    assert_eq!(shoot.views[60].hero_fade(), 0.0);
    // The body is 0.3 m in radius, and the near plane 0.1 m ahead of the eye.
    let touching = shoot.views.iter().filter(|view| boom(view) < 0.4);
    assert_eq!(least(touching.map(|view| view.hero_fade().into())), 1.0);
    assert!(shoot.views.iter().any(|view| boom(view) > 0.45 && view.hero_fade() > 0.5));
    assert_clear(&shoot.figures());
}

#[test]
fn a_door_that_closes_behind_the_hero_leaves_the_eye_on_their_side() {
    for closes_at in [1.0, 1.2, 1.4, 1.5, 1.6, 1.8] {
        let wall = Set::floor().block([-9.0, 0.0, -5.1], [-0.7, 5.0, -5.0]).block([0.7, 0.0, -5.1], [9.0, 5.0, -5.0]);
        let mut shoot = Shoot::new(&wall.mover([0.7, 0.0, -5.2], [2.2, 5.0, -5.1]), Rig::third_person());
        while shoot.t < 4.0 {
            shoot.place(3, DVec3::NEG_X * ((shoot.t - closes_at) * 4.0).clamp(0.0, 1.45));
            shoot.tick(&Input::new(running(shoot.t).max(DVec3::NEG_Z * 8.0)));
        }
        assert!(eye(shoot.views.last().unwrap()).z < -5.2, "closing at {closes_at}");
        let figures = shoot.figures();
        assert_clear(&figures);
        assert!(figures.longest_hidden_s < 0.55, "{figures:?}");
    }
}

#[test]
fn a_surface_that_moves_into_the_eye_pushes_it() {
    let mut shoot =
        Shoot::new(&Set::floor().mover([-5.0, 0.0, 5.0], [5.0, 5.0, 5.1]), rig("camera = [{ name = 'bare' }]"));
    while shoot.t < 3.0 {
        shoot.place(1, DVec3::NEG_Z * (shoot.t * 3.0).min(4.0));
        shoot.tick(&standing(0.0));
    }
    let view = shoot.views.last().unwrap();
    assert!(eye(view).z < 0.85 && view.cuts() == 0, "{view:?}");
    assert_clear(&shoot.figures());
}

/// The boom's length in each tick, passing twelve pillars at `z`.
fn pass_pillars(speed: f64, z: f64, thin: bool) -> (Vec<f64>, Shoot) {
    let set = (0..12).fold(Set::floor(), |set, pillar| {
        let x = 8.0 + 2.0 * f64::from(pillar);
        (if thin { Set::thin } else { Set::block })(set, [x - 0.15, 0.0, z - 0.15], [x + 0.15, 5.0, z + 0.15])
    });
    let mut shoot = Shoot::new(&set, rig(HELD));
    shoot.play(38.0 / speed + 5.0, |t| Input::new(DVec3::X * run_up(t, speed)));
    (shoot.views.iter().map(|view| eye(view).z / 15f64.to_radians().cos()).collect(), shoot)
}

#[test]
fn a_row_of_pillars_takes_the_boom_in_and_out_once() {
    for speed in [1.5, 2.0, 3.0, 6.0] {
        let (lengths, shoot) = pass_pillars(speed, 1.93, false);
        // A reversal is a retreat of 2 cm from the last extreme.
        let (mut reversals, mut way, mut extreme) = (0, -1.0, lengths[0]);
        for length in &lengths {
            if (length - extreme) * way > 0.0 {
                extreme = *length;
            } else if (length - extreme).abs() > 0.02 {
                (reversals, way, extreme) = (reversals + 1, -way, *length);
            }
        }
        assert_eq!(reversals, 1, "at {speed} m/s");
        assert_near(*lengths.last().unwrap(), 4.0, 0.01);
        let figures = shoot.figures();
        assert_clear(&figures);
        assert_smooth(&figures);
    }
}

#[test]
fn thin_pillars_that_cross_the_boom_leave_it_alone() {
    for speed in [1.5, 3.0, 6.0] {
        let (lengths, shoot) = pass_pillars(speed, 1.93, true);
        lengths.iter().for_each(|length| assert_near(*length, 4.0, 1e-4));
        let figures = shoot.figures();
        assert_clear(&figures);
        assert_smooth(&figures);
    }
}

#[test]
fn the_eye_slips_round_thin_pillars_in_its_own_path() {
    // Pillars jolt the eye, short of a pop. Jitter should be 0; these bounds only keep it from growing.
    for (speed, jitter_per_s, accel_rms) in [(1.5, 1.7, 11.0), (3.0, 0.3, 20.0), (6.0, 1.5, 25.0)] {
        let (lengths, shoot) = pass_pillars(speed, 3.86, true);
        let behind = most(shoot.views.iter().map(|view| DVec3::from(view.hero()).x - eye(view).x));
        assert!(behind < 1.0, "{behind} m behind at {speed} m/s");
        assert_near(*lengths.last().unwrap(), 4.0, 0.01);
        let figures = shoot.figures();
        assert_clear(&figures);
        assert_smooth(&figures);
        assert!(figures.snaps_per_min == 0.0 && figures.longest_hidden_s < 0.1, "at {speed} m/s:\n{figures}");
        assert!(figures.jitter_per_s < jitter_per_s && figures.accel_rms < accel_rms, "at {speed} m/s:\n{figures}");
    }
}

#[test]
fn a_squeezed_boom_only_grows_as_the_player_orbits_into_the_open() {
    for stick in [0.4, 1.0] {
        let wall = Set::floor().block([-20.0, 0.0, 1.17], [20.0, 6.0, 2.0]);
        let [squeezed, open] = [wall, Set::floor()].map(|set| {
            let mut shoot = Shoot::new(&set, Rig::third_person());
            shoot.play(1.0, standing);
            shoot.play(150.0 / 180.0 * 0.85 / (stick - 0.15), |t| standing(t).stick([stick, 0.0]));
            shoot.play(4.0, standing);
            shoot.views
        });
        assert_near(boom(&squeezed[59]), 1.0, 0.03);
        for (squeezed, open) in squeezed.iter().zip(&open) {
            assert_near(turn(yaw(open), yaw(squeezed)), 0.0, 0.01);
            assert_near(pitch(squeezed), pitch(open), 0.01);
        }
        assert!(squeezed.windows(2).all(|pair| boom(&pair[1]) > boom(&pair[0]) - 1e-4));
        assert_near(boom(squeezed.last().unwrap()), 4.0, 1e-3);
    }
}

#[test]
fn anticipation_shortens_the_boom_before_the_guard_has_to() {
    let hardest = |constraints: &str| {
        let rig = rig(&format!("camera = [{{ name = 'a', constraints = [{constraints}] }}]"));
        let mut shoot = Shoot::new(&Set::floor().block([-20.0, 0.0, -1.0], [-1.5, 6.0, 1.0]), rig);
        shoot.play(3.0, |t| standing(t).stick([0.7, 0.0]));
        // A blocked eye is off its boom, so the view has to be turned from the player's yaw.
        let mut open = Shoot::new(&Set::floor(), Rig::third_person());
        open.play(3.0, |t| standing(t).stick([0.7, 0.0]));
        most(shoot.views.iter().zip(&open.views).map(|(view, open)| turn(yaw(open), yaw(view)).abs()))
    };
    assert!(hardest("'anticipate'") < hardest("") / 3.0, "{} against {}", hardest("'anticipate'"), hardest(""));
}

#[test]
fn a_flick_into_a_wall_turns_the_view_by_just_what_the_mouse_moved() {
    let mut shoot = Shoot::new(&corner(), Rig::third_person());
    for tick in 0..600 {
        let (before, flick) = (shoot.camera.view(), if tick % 37 == 36 { 25.0 + f64::from(tick % 130) } else { 0.0 });
        let view = shoot.tick(&standing(0.0).stick([0.5, 0.0]).mouse([flick, 0.0]));
        assert_eq!(view.cuts(), 0, "a flick of {flick}° in tick {tick}");
        if flick > 0.0 {
            // The stick adds 74°/s for a tick.
            assert_near(turn(yaw(&before), yaw(&view)), -flick - 1.235, 0.01);
        }
    }
    assert_clear(&shoot.figures());
}

#[test]
fn a_camera_may_turn_the_guard_off() {
    let mut shoot = Shoot::new(&corner(), rig("fade.on = false\ncamera = [{ name = 'a', guard = false }]"));
    assert_near(boom(&shoot.play(1.0, standing)), 4.0, 1e-4);
    assert!(shoot.queries.iter().all(|queries| *queries == (0, 0)));
}

#[cfg(feature = "rapier")]
#[test]
fn filtered_rapier_colliders_leave_the_path_alone() {
    use dollygrip::collision::RapierWorld;
    use dollygrip::collision::rapier3d::prelude::*;
    let path = |crowded: bool, filtered: bool| {
        let mut physics = PhysicsWorld::default();
        physics.insert_collider(ColliderBuilder::cuboid(9.0, 4.0, 0.2).translation(Vector::new(0.0, 0.0, 3.0)), None);
        let others = InteractionGroups::all().with_memberships(Group::GROUP_2);
        let extras = [
            ColliderBuilder::capsule_y(0.6, 0.3).translation(Vector::new(0.0, 0.9, 0.0)),
            ColliderBuilder::ball(1.0).sensor(true).translation(Vector::new(0.0, 2.0, 2.0)),
            ColliderBuilder::capsule_y(1.0, 0.3).collision_groups(others),
        ];
        let [hero, _, passer] = extras.map(|extra| physics.insert_collider(extra.enabled(crowded), None));
        let mut camera = Camera::new(Rig::third_person());
        let tick = |tick: u16| {
            physics.colliders[passer].set_translation(Vector::new(f32::from(tick) / 30.0 - 2.0, 1.3, 1.5));
            physics.detect_collisions(&(), &());
            let mut world = RapierWorld::new(physics.query_pipeline());
            if filtered {
                world = world.without_collider(hero).with_groups(InteractionGroups::all().with_filter(Group::GROUP_1));
            }
            eye(&camera.update(1.0 / 60.0, &standing(0.0).stick([0.25, 0.0]), &world).unwrap())
        };
        (0..120).map(tick).collect::<Vec<_>>()
    };
    assert!(path(false, true).iter().all(|eye| eye.z < 2.8));
    assert_eq!(path(true, true), path(false, true));
    let nearest = |path: Vec<DVec3>| least(path.iter().map(|eye| eye.distance(DVec3::Y * 1.5)));
    let (unfiltered, alone) = (nearest(path(true, false)), nearest(path(false, true)));
    assert!(unfiltered < alone - 0.5, "unfiltered, they must squeeze the boom: {unfiltered} m against {alone} m");
}

#[test]
fn an_eye_that_a_wall_holds_close_keeps_a_falling_hero_on_screen() {
    let mut shoot = Shoot::new(&Set::void().block([-9.0, -30.0, 0.6], [9.0, 9.0, 1.0]), Rig::third_person());
    let view = shoot.play(1.3, |t| Input::new(DVec3::NEG_Y * 4.9 * (t - 0.5).max(0.0).powi(2)));
    assert!(eye(&view).z < 0.5);
    let figures = shoot.figures();
    assert_eq!((figures.off_screen_pct, figures.whips_per_min, figures.clipped_frames), (0.0, 0.0, 0));
}
