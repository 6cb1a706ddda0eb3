//! The framer that only slides.

use dollygrip_host::scenes;

use crate::*;

const PIVOT: DVec3 = dvec3(0.0, 1.5, 0.0);

#[test]
fn the_direction_is_constant_to_the_bit() {
    let scene = scenes::named("tour").unwrap();
    for preset in
        [include_str!("../../../core/presets/side_scroller.toml"), include_str!("../../../core/presets/top_down.toml")]
    {
        let views = views_of(&scene, preset, 60.0);
        assert!(views.iter().all(|view| view.fixed().rotation == views[0].fixed().rotation));
    }
    let (mut camera, mut rng) = (Camera::new(Rig::side_scroller()), fastrand::Rng::with_seed(1));
    for _ in 0..2000 {
        let [x, y, stick, mouse] = [9.0, 9.0, 1.0, 30.0].map(|most| between(&mut rng, -most, most));
        let input =
            Input::new([x, y, 0.0]).facing([x, 0.0, 0.1]).airborne(rng.bool()).stick([stick; 2]).mouse([mouse; 2]);
        let ticked = camera.update(between(&mut rng, 0.0, 0.1), &input, &OpenSpace).unwrap();
        for view in [ticked, camera.sample(rng.f64(), &OpenSpace).unwrap()] {
            assert_eq!(view.fixed().rotation, dollygrip::core::math::Quat::IDENTITY);
        }
    }
}

#[test]
fn it_can_look_straight_down() {
    let view = last(play(&mut lone("behaviour = { kind = 'slider', pitch = -90, yaw = 90 }", ""), 0.1, |_| {
        Input::new(DVec3::ZERO)
    }));
    assert!(
        DVec3::from(view.forward()).distance(DVec3::NEG_Y) < 1e-7
            && DVec3::from(view.up()).distance(DVec3::NEG_X) < 1e-7
    );
    assert!(DVec3::from(view.basis::<f64>()[0]).distance(DVec3::NEG_X) < 1e-4);
}

#[test]
fn it_rests_in_the_dead_zone_and_never_lets_the_hero_past_the_soft_zone() {
    let fields = "orthographic = 10, behaviour = { kind = 'slider', dead_zone = [0.2, 0.2], soft_zone = [0.5, 0.5], half_life = 1 }";
    let mut camera = lone(fields, "");
    let pacing = play(&mut camera, 4.0, |t| Input::new(DVec3::X * 0.99 * (3.0 * (t - DT)).sin()).aspect(1.0));
    assert!(pacing.iter().all(|view| eye(view) == eye(&pacing[0])));

    let mut camera = lone(fields, "");
    let run = play(&mut camera, 20.0, |t| Input::new(DVec3::X * run_up(t.min(3.0), 30.0)).aspect(1.0));
    let places = Vec::from_iter(run.iter().map(|view| project(view, DVec3::from(view.hero()) + PIVOT).x));
    assert_near(most(places.clone()), 0.5, 0.001);
    assert_near(places[places.len() - 1], 0.2, 0.001);
}

#[test]
fn it_looks_ahead_by_the_facing_and_changes_sides_gently() {
    let mut camera = lone("orthographic = 12, behaviour = { kind = 'slider', lead = 2.5, dead_zone = [0, 0] }", "");
    let views = play(&mut camera, 8.0, |t| Input::new(DVec3::ZERO).facing(DVec3::X * (1.0 - t + 0.001)));
    assert_near(eye(&views[0]).x, 2.5, 0.001);
    assert_near(eye(&views[views.len() - 1]).x, -2.5, 0.001);
    assert!(hardest_push(&views) < 12.0);
}

#[test]
fn its_height_waits_for_a_landing() {
    // A jump of 3 m that lands on a ledge of 2 m.
    let height = |t: f64| {
        if t < 1.0 { 0.0 } else { (11.0 * (t - 1.0) - 10.0 * (t - 1.0).powi(2)).max(if t > 1.5 { 2.0 } else { 0.0 }) }
    };
    let is_airborne = |t: f64| t > 1.0 && (t < 1.5 || height(t) > 2.0);
    let views = play(&mut Camera::new(Rig::side_scroller()), 6.0, |t| {
        Input::new(DVec3::Y * height(t)).airborne(is_airborne(t))
    });
    assert!(views[..110].iter().all(|view| eye(view).y == 1.5));
    assert_near(eye(&views[359]).y, 1.5 + 2.0 - 0.6, 0.01);
}

#[test]
fn it_takes_nearly_the_same_path_at_any_rate() {
    let place = |hz: f64| {
        let mut shoot = Shoot::new(&Set::void(), Rig::side_scroller()).at_hz(hz);
        eye(&shoot.play(1.0 + 1.0 / hz, |t| Input::new(DVec3::X * run_up(t, 6.0)).facing(DVec3::X)))
    };
    assert!(place(30.0).distance(place(240.0)) < 0.03);
}
