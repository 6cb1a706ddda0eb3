//! Frame rates, hitches and pauses.

use dollygrip::{Clock, OpenSpace};

use crate::studio::*;
use crate::{running, standing};

/// A game that ticks at `hz` and draws once for each of `frames`. Gives each drawn view.
fn draw(
    hz: f64,
    frames: &[f64],
    mut each_frame: impl FnMut(&mut Camera, f64),
    mut each_tick: impl FnMut(&mut Camera, f64) -> DVec3,
) -> Vec<View> {
    let (mut camera, mut clock, mut t) = (Camera::new(Rig::third_person()), Clock::new(hz).unwrap(), 0.0);
    let floor = Set::floor().stage();
    let mut frame = |dt: f64| {
        each_frame(&mut camera, dt);
        let frame = clock.advance(dt).unwrap();
        for _ in 0..frame.ticks {
            let feet = each_tick(&mut camera, t);
            floor.with(|world| camera.update(clock.step(), &Input::new(feet), world)).unwrap();
            t += clock.step();
        }
        let hash = camera.director().state_hash();
        let view = floor.with(|world| camera.sample(frame.alpha, world)).unwrap();
        assert_eq!(camera.director().state_hash(), hash);
        view
    };
    frames.iter().map(|dt| frame(*dt)).collect()
}

#[test]
fn a_running_hero_holds_still_on_screen_between_ticks() {
    for hz in [30.0, 60.0] {
        let views = draw(hz, &[1.0 / 144.0; 720], |_, _| {}, |_, t| running(t));
        let pixels: Vec<DVec2> =
            views[288..].iter().map(|view| project(view, view.hero().into()) * dvec2(960.0, 540.0)).collect();
        let worst = pixels.iter().map(|pixel| pixel.distance(pixels[0])).fold(0.0, f64::max);
        assert!(worst < 0.5, "{worst} px at {hz} Hz");
        let steps: Vec<f64> = views[288..].windows(2).map(|pair| eye(&pair[0]).distance(eye(&pair[1]))).collect();
        steps.iter().for_each(|step| assert_near(*step, 6.0 / 144.0, 1e-4));
    }
}

#[test]
fn lag_holds_through_uneven_frames_and_long_stalls() {
    let uneven = [1.0 / 144.0, 1.0 / 30.0].repeat(50);
    let frames = [&uneven[..], &uneven, &[2.0], &uneven, &[3600.0], &uneven].concat();
    let (mut camera, mut t, mut lags) = (Camera::new(Rig::third_person()), 0.0, Vec::new());
    for dt in frames {
        t += dt;
        let counted = dollygrip_host_lib::simulation::world::Counted::new(&OpenSpace);
        let view = camera.update(dt, &Input::new(running(t)), &counted).unwrap();
        assert!(counted.rays.get() + counted.sweeps.get() <= 32);
        assert_near(view.dropped_time(), (dt - 0.25f64).max(0.0), 1e-9);
        assert_eq!(view.warnings().has(Warnings::TIME_DROPPED), dt > 0.25);
        lags.push(eye(&view).z - running(t).z);
    }
    // The boom's level length, and the speed times the half-life over ln 2.
    let expected = 4.0 * 15f64.to_radians().cos() + 6.0 * 0.037 / 2f64.ln();
    lags[100..].iter().for_each(|lag| assert_near(*lag, expected, 0.005));
}

#[test]
fn the_clock_bounds_its_catching_up_and_reports_the_rest() {
    let mut clock = Clock::new(60.0).unwrap();
    assert_eq!(clock.advance(0.0).unwrap().ticks, 1);
    let frame = clock.advance(3600.0).unwrap();
    assert_eq!((frame.ticks, frame.dropped), (15, 3599.75));
    assert!((0..6000).all(|_| clock.advance(1.0 / 60.0).unwrap().ticks == 1));
}

#[test]
fn a_pause_changes_no_bit() {
    let mut shoot = Shoot::new(&Set::floor().block([-9.0, 0.0, -3.0], [-1.0, 4.0, 9.0]), Rig::third_person());
    let before = shoot.play(0.7, |t| Input::new(running(t)).stick([0.6, 0.0]));
    let director = shoot.camera.director().clone();
    for _ in 0..600 {
        let input = Input::new(DVec3::from(before.hero())).stick([0.6, 0.0]);
        assert_eq!(shoot.stage.with(|world| shoot.camera.update(0.0, &input, world)).unwrap().fixed(), before.fixed());
    }
    assert_eq!(*shoot.camera.director(), director);
}

#[test]
fn the_mouse_turns_a_paused_view_and_it_stays_clear() {
    for frames in [1, 600] {
        let set = Set::floor().block([-9.0, 0.0, -9.0], [-1.0, 4.0, 9.0]);
        let mut shoot = Shoot::new(&set, Rig::third_person());
        shoot.play(0.5, standing);
        let mut scorer = dollygrip_host_lib::scoring::Scorer::new(&set.level().still_triangles());
        for frame in 0..600 {
            let input = standing(0.0).mouse([if frame < frames { 30.0 / f64::from(frames) } else { 0.0 }, 0.0]);
            let view = shoot.stage.with(|world| shoot.camera.update(0.0, &input, world)).unwrap();
            scorer.push(&dollygrip_host_lib::simulation::frame(f64::from(frame) / 60.0, &view, 0.0)).unwrap();
        }
        let view = shoot.camera.view();
        assert_near(yaw(&view), -30.0, 0.01);
        assert!(eye(&view).x > -0.9 && boom(&view) > 1.5, "{:?}", eye(&view));
        assert_clear(&scorer.finish());
    }
}

#[test]
fn mouse_movement_shows_in_the_frame_that_brings_it_and_only_once() {
    for fps in [30, 50, 60, 144, 240] {
        let mut frames = vec![1.0 / f64::from(fps); fps as usize * 4 / 5];
        frames.insert(frames.len() / 2, 0.2);
        let (moving, total) = (frames.len(), frames.iter().sum::<f64>());
        let frames = [&[0.0], &frames[..], &[1.0 / f64::from(fps); 30]].concat();
        let (mut seen, mut turned) = (0, Vec::<f64>::new());
        let each_frame = |camera: &mut Camera, dt: f64| {
            let degrees = if seen <= moving { 90.0 * dt / total } else { 0.0 };
            camera.add_mouse([degrees, 0.0]).unwrap();
            turned.push(turned.last().unwrap_or(&0.0) + degrees);
            seen += 1;
        };
        let views = draw(60.0, &frames, each_frame, |_, _| DVec3::ZERO);
        for (view, turned) in views.iter().zip(&turned) {
            assert_near(yaw(view), -turned, 0.01);
            assert!(project(view, DVec3::Y * 1.5).length() < 0.001);
        }
        assert_near(yaw(views.last().unwrap()), -90.0, 0.01);
    }
}

#[test]
fn no_drawn_pose_lies_between_the_sides_of_a_cut() {
    for jump in [50.0, 0.5] {
        let each_tick = |camera: &mut Camera, t: f64| {
            if (t - 1.0).abs() < 0.01 {
                camera.snap();
            }
            DVec3::X * if t > 0.99 { jump } else { 0.0 }
        };
        let views = draw(30.0, &[1.0 / 144.0; 288], |_, _| {}, each_tick);
        views.iter().for_each(|view| assert_near(eye(view).x, jump * f64::from(view.cuts()), 1e-4));
        assert_eq!((views[0].cuts(), views[287].cuts()), (0, 1));
    }
}

#[test]
fn the_path_is_nearly_the_same_at_any_tick_rate() {
    let path = |hz: f64| {
        let mut shoot = Shoot::new(&Set::floor(), Rig::third_person()).at_hz(hz);
        let feet = |t: f64| dvec3(6.0 - 6.0 * (t * 0.8).cos(), 0.0, -run_up(t, 3.0));
        shoot.play(6.0, |t| Input::new(feet(t)).stick([if (3.01..4.01).contains(&t) { 0.7 } else { 0.0 }, 0.0]));
        shoot.views.iter().step_by(hz as usize / 10).map(eye).collect::<Vec<_>>()
    };
    let worst = path(30.0).iter().zip(path(240.0)).map(|(slow, fast)| slow.distance(fast)).fold(0.0, f64::max);
    assert!(worst < 0.2, "{worst} m");
}
