//! Snaps, origin shifts, portals, platforms, planets and engines' axes.

use std::f64::consts::{FRAC_PI_2, TAU};

use dollygrip::collision::{Group, Placed};
use dollygrip::core::math::{Coord, Point, Rigid};
use dollygrip::{Contact, Layers, OwnPhysics, Physics, Space, World};

use crate::studio::*;
use crate::{running, standing};

fn yard() -> Set {
    Set::floor().block([-9.0, 0.0, 1.5], [9.0, 4.0, 2.0]).block([1.0, 0.0, -12.0], [1.5, 4.0, -3.0])
}

fn steering(t: f64) -> [f64; 2] {
    [if (0.4..1.6).contains(&t) { -0.8 } else { 0.0 }, 0.0]
}

#[test]
fn a_snap_gives_the_bits_of_a_new_camera() {
    let set = yard().block([190.0, 0.0, 2.5], [199.9, 4.0, 3.0]);
    let (mut old, mut new) = (Shoot::new(&set, Rig::third_person()), Shoot::new(&set, Rig::third_person()));
    assert!(boom(&old.play(1.0, |t| standing(t).stick([0.25, 0.3]))) < 2.0);
    old.camera.snap();
    for tick in 0..180 {
        let t = f64::from(tick) / 60.0;
        let input = Input::new(DVec3::X * 199.0 + running(t)).stick(steering(t));
        let [old, new] = [&mut old, &mut new].map(|shoot| shoot.tick(&input).fixed().clone());
        assert_eq!((old.eye, old.rotation, old.lens, old.basis), (new.eye, new.rotation, new.lens, new.basis));
        assert_eq!((old.cuts, new.cuts), (1, 0));
    }
}

#[test]
fn a_teleport_with_no_snap_cuts_and_says_so() {
    let mut shoot = Shoot::new(&yard(), Rig::third_person());
    let view = shoot.play(2.0, |t| Input::new(DVec3::X * if t > 1.0 { 100.0 } else { 0.0 }));
    assert!(shoot.warned(Warnings::HERO_JUMPED));
    assert_eq!(view.cuts(), 1);
    assert_near(boom(&view), 4.0, 1e-3);
    assert_clear(&shoot.figures());
}

#[test]
fn an_origin_shift_adds_exactly_its_offset() {
    let rig = rig(r#"
        default_camera = "follow"
        camera = [
            { name = "follow", constraints = ["whiskers", "anticipate"] },
            { name = "tripod", behaviour = { kind = "fixed", position = [-4, 3, -9] } },
        ]
        zone = [{ name = "far", cameras = ["tripod"], shape = { kind = "sphere", centre = [0, 1, -14], radius = 4 } }]
    "#);
    let mesh = dollygrip_host_lib::simulation::world::bake(&yard().level()).unwrap();
    let offset = dvec3(-4096.0, 0.0, 8192.0);
    let exact = Point::new(Coord::lit("-4096"), Coord::ZERO, Coord::lit("8192"));
    let (mut still, mut shifted) = (Camera::new(rig.clone()), Camera::new(rig));
    let mut cameras = Vec::new();
    for tick in 0..300 {
        let t = f64::from(tick) / 60.0;
        // On a grid, so that adding the offset in f64 is exact too.
        let feet = (running(t - 1.0) * 4096.0).round() / 4096.0;
        let expected = still.update(1.0 / 60.0, &Input::new(feet).stick(steering(t)), &mesh).unwrap().fixed().clone();
        if tick == 40 {
            shifted.shift_origin(offset).unwrap();
        }
        let (offset, exact) = if tick >= 40 { (offset, exact) } else { (DVec3::ZERO, Point::ORIGIN) };
        let world = [Placed::new(mesh.mesh(), Rigid::at(exact))];
        let view = shifted.update(1.0 / 60.0, &Input::new(feet + offset).stick(steering(t)), &Group(&world)).unwrap();
        let found = view.fixed();
        assert_eq!(
            (found.eye, found.rotation, found.camera),
            (expected.eye.shifted(exact), expected.rotation, expected.camera)
        );
        assert_eq!(found.cuts, 0);
        cameras.push(found.camera);
    }
    assert!(cameras.contains(&Name::of("tripod")));
}

#[test]
fn a_portal_carries_the_view_with_no_cut() {
    let (entrance, exit, turn) = (dvec3(0.0, 0.0, -5.0), dvec3(100.0, 0.0, 40.0), DQuat::from_rotation_y(FRAC_PI_2));
    let through = |point: DVec3| exit + turn * (point - entrance);
    let [mut plain, mut warped] = [(); 2].map(|()| Shoot::new(&Set::floor(), Rig::third_person()));
    for tick in 0..240 {
        let t = f64::from(tick) / 60.0;
        let expected = plain.tick(&Input::new(running(t)).stick(steering(t)));
        if tick == 60 {
            warped.camera.warp(entrance, exit, turn).unwrap();
        }
        let view =
            warped.tick(&Input::new(if tick >= 60 { through(running(t)) } else { running(t) }).stick(steering(t)));
        if tick >= 60 {
            assert!(eye(&view).distance(through(eye(&expected))) < 0.001);
            assert_near(crate::studio::turn(yaw(&expected), yaw(&view)), 90.0, 0.01);
            let between = warped.stage.with(|world| warped.camera.sample(0.5, world)).unwrap();
            assert!(eye(&between).distance(eye(&view)) < 0.2);
        }
        assert_eq!(view.cuts(), 0);
    }
}

#[test]
fn a_portal_that_leaves_the_eye_in_a_wall_or_behind_one_cuts() {
    // The eye comes out 3.86 m behind the exit.
    for (wall, cuts) in [(5.0, 0), (3.9, 1), (2.0, 1)] {
        let mut shoot =
            Shoot::new(&Set::floor().block([45.0, 0.0, wall], [55.0, 6.0, wall + 0.2]), Rig::third_person());
        shoot.play(0.5, |_| Input::new(DVec3::ZERO));
        shoot.camera.warp(DVec3::ZERO, DVec3::X * 50.0, DQuat::IDENTITY).unwrap();
        let view = shoot.tick(&Input::new(DVec3::X * 50.0));
        let first = shoot.stage.with(|world| shoot.camera.sample(0.0, world)).unwrap();
        assert_eq!(view.cuts(), cuts, "{wall}");
        assert!(eye(&first).z < wall - 0.15 && eye(&view).z < wall - 0.15, "{wall}: {}", eye(&first));
    }
}

/// A world of glTF's, as another engine's physics would answer for it.
struct Engine<'a>(&'a dyn World, Space);

impl Physics for Engine<'_> {
    fn ray(&self, from: [f64; 3], delta: [f64; 3], layers: Layers) -> Option<Contact> {
        self.sweep(from, delta, 0.0, layers)
    }

    fn sweep(&self, from: [f64; 3], delta: [f64; 3], radius: f64, layers: Layers) -> Option<Contact> {
        use dollygrip::core::query::Answer;
        let Self(world, space) = *self;
        let unit = DVec3::from(space.to_gltf([1.0, 0.0, 0.0])).length();
        let point = |parts| space.pose(parts, [0.0, 0.0, 0.0, 1.0]).unwrap().position;
        let dir = |dir: dollygrip::core::math::Dir| space.from_gltf([dir.x, dir.y, dir.z].map(share));
        let (delta, size) = (point(delta) - Point::ORIGIN, (point([radius, 0.0, 0.0]) - Point::ORIGIN).length());
        match if radius == 0.0 {
            world.ray(point(from), delta, layers)
        } else {
            world.sweep(point(from), delta, size, layers)
        } {
            Answer::Hit { fraction, normal, surface } => {
                Some(Contact::Hit { fraction: share(fraction), normal: dir(normal), surface })
            }
            Answer::Inside { way_out, depth, surface } => {
                Some(Contact::Inside { way_out: dir(way_out), depth: number(depth) / unit, surface })
            }
            _ => None,
        }
    }
}

#[test]
fn every_engines_axes_give_the_same_path() {
    type Engines = [(Space, fn(DVec3) -> DVec3, DVec3); 2];
    let engines: Engines = [
        (Space::UNREAL, |at| dvec3(-at.z, at.x, at.y) * 100.0, DVec3::X),
        (Space::UNITY, |at| dvec3(at.x, at.y, -at.z), DVec3::Z),
    ];
    for (space, theirs, own_forward) in engines {
        let (mut gltf, mut camera) =
            (Shoot::new(&yard(), Rig::third_person()), Camera::new(Rig::third_person()).in_space(space));
        let mut views = Vec::new();
        for tick in 0..240 {
            let (t, stick) = (f64::from(tick) / 60.0, [if tick < 40 { 0.8 } else { 0.0 }, 0.2]);
            let (expected, input) =
                (gltf.tick(&Input::new(running(t)).stick(stick)), Input::new(theirs(running(t))).stick(stick));
            let view = gltf
                .stage
                .with(|world| camera.update(1.0 / 60.0, &input, &OwnPhysics::new(&Engine(world, space), space)))
                .unwrap();
            assert!(eye(&view).distance(theirs(eye(&expected))) < 0.001 * theirs(DVec3::X).length(), "tick {tick}");
            let forward = DQuat::from_array(view.rotation()) * own_forward;
            assert!(forward.distance(theirs(expected.forward().into()).normalize()) < 1e-3);
            assert_near(f64::from(view.near()), 0.1 * theirs(DVec3::X).length(), 1e-3);
            views.push(view);
        }
        assert!(DVec3::from(views[20].forward()).dot(views[0].right().into()) > 0.3, "stick right turns right");
        assert!(yaw(&gltf.views[20]) < -20.0);
    }
}

#[test]
fn the_view_rides_a_lift_a_train_and_a_turntable() {
    type Ride = fn(f64) -> (DVec3, DQuat);
    let rides: [Ride; 3] = [
        |t| (DVec3::Y * 5.0 * (t * 0.9).sin(), DQuat::IDENTITY),
        |t| (dvec3(30.0 * t, 0.0, 0.0), DQuat::IDENTITY),
        |t| (DVec3::ZERO, DQuat::from_rotation_y(t * 0.8)),
    ];
    for ride in rides {
        let (mut shoot, place) = (Shoot::new(&Set::void(), Rig::third_person()), dvec3(3.0, 0.0, 1.0));
        shoot.play(30.0, |t| Input::new(ride(t).0 + ride(t).1 * place).platform("ride", ride(t).0, ride(t).1));
        let local = |tick: usize| (ride(tick as f64 / 60.0), eye(&shoot.views[tick]));
        let local = |tick| {
            let ((at, turn), eye) = local(tick);
            turn.inverse() * (eye - at)
        };
        let drift = (0..shoot.views.len()).map(|tick| local(tick).distance(local(0))).fold(0.0, f64::max);
        assert!(drift < 0.005, "{drift} m");
    }
}

#[test]
fn stepping_on_and_off_a_platform_is_smooth() {
    // A lift that is already rising at 3 m/s, a turntable, and a train that the hero has caught up with.
    type Ride = fn(f64) -> (DVec3, DQuat);
    let rides: [(Ride, f64); 3] = [
        (|t| (DVec3::Y * 3.0 * t, DQuat::IDENTITY), 0.0),
        (|t| (DVec3::X * 3.0, DQuat::from_rotation_y(t * 0.8)), 0.0),
        (|t| (DVec3::NEG_Z * 30.0 * t, DQuat::IDENTITY), 30.0),
    ];
    for (ride, speed) in rides {
        let mut shoot = Shoot::new(&Set::void(), Rig::third_person());
        let boarding = DVec3::NEG_Z * run_up(3.0, speed);
        let aboard = |t: f64| ride(t).0 + ride(t).1 * (boarding - ride(0.0).0);
        shoot.play(9.0, |t| match t - 3.0 {
            t if t < 0.0 => Input::new(DVec3::NEG_Z * run_up(t + 3.0, speed)),
            t if t < 3.0 => Input::new(aboard(t)).platform("ride", ride(t).0, ride(t).1),
            t => Input::new(aboard(3.0) + DVec3::NEG_Z * speed * (t - 3.0)),
        });
        assert_smooth(&shoot.figures());
    }
}

#[test]
fn the_horizon_stays_level_round_a_planet() {
    let mut shoot = Shoot::new(&Set::void(), Rig::third_person());
    let up = |t: f64| DQuat::from_rotation_x(-run_up(t, 6.0) / 20.0) * DVec3::Y;
    shoot.play(TAU * 20.0 / 6.0 + 2.0, |t| {
        Input::new(up(t) * 20.0).up(up(t)).stick([if (t % 7.0) < 0.6 { 0.9 } else { 0.0 }, 0.0])
    });
    for (tick, view) in shoot.views.iter().enumerate() {
        let up = up(tick as f64 / 60.0);
        assert!(DVec3::from(view.right()).dot(up).asin().to_degrees().abs() < 0.5);
        assert_near(DVec3::from(view.forward()).dot(up).asin().to_degrees(), -15.0, 0.5);
    }
    assert_smooth(&shoot.figures());
}

#[test]
fn gravity_that_flips_turns_the_view_over_smoothly() {
    let mut shoot = Shoot::new(&Set::void(), Rig::third_person());
    let view = shoot.play(4.0, |t| standing(t).up(if t < 0.5 { DVec3::Y } else { DVec3::NEG_Y }));
    assert_near(DVec3::from(view.up()).y, -15f64.to_radians().cos(), 1e-4);
    assert_smooth(&shoot.figures());
}
