//! The shoulder view, its swap and the aim ray.

use dollygrip::core::shots::ShoulderSide;

use crate::*;

fn aim(view: &View) -> (DVec3, DVec3) {
    view.aim_ray().map(DVec3::from).into()
}

/// How far the line through the crosshair passes from the hero's pivot.
fn miss(view: &View) -> f64 {
    (DVec3::from(view.hero()) + DVec3::Y * 1.5 - eye(view)).reject_from(aim(view).1).length()
}

#[test]
fn the_hero_stands_clear_of_the_crosshair() {
    let [shoulder, follow] =
        [Rig::shoulder(), Rig::third_person()].map(|rig| Shoot::new(&Set::floor(), rig).play(0.5, |_| standing()));
    assert_near(eye(&shoulder).x, 0.6, 0.001);
    assert_near(miss(&shoulder), 0.6f64.hypot(0.15), 0.001);
    assert!(miss(&follow) < 0.001);
}

#[test]
fn a_swap_mirrors_the_eye_without_turning_and_outlasts_a_snap() {
    let mut shoot = Shoot::new(&Set::floor(), Rig::shoulder());
    let right = eye(&shoot.play(0.5, |_| standing()));
    shoot.camera.swap_shoulder();
    let left = eye(&shoot.play(1.2, |_| standing()));
    assert!(left.distance(right * dvec3(-1.0, 1.0, 1.0)) < 0.002, "{left} against {right}");
    assert!(most(shoot.views.iter().map(|view| yaw(view).abs())) < 0.001);
    assert!(least(shoot.views.iter().map(miss)) > 0.3, "the crosshair goes over the head");

    let mut camera = shoot.camera.clone();
    assert_clear_and_smooth(shoot);
    let mut side_after = |change: fn(&mut Camera)| {
        change(&mut camera);
        camera.snap();
        eye(&camera.update(0.01, &standing(), &dollygrip::OpenSpace).unwrap()).x.signum()
    };
    assert_eq!(side_after(|_| ()), -1.0);
    assert_eq!(side_after(|camera| camera.set_shoulder(ShoulderSide::Left)), -1.0);
    assert_eq!(side_after(Camera::swap_shoulder), 1.0);
    assert_eq!(side_after(|camera| camera.set_shoulder(ShoulderSide::Right)), 1.0);
}

#[test]
fn with_the_boom_squeezed_the_aim_ray_is_on_the_crosshair_and_starts_at_the_hero() {
    for range in [2.0, 10.0, 50.0] {
        // A passer-by stands on the line of the crosshair, between the eye and the hero.
        let (near, far) = (dvec3(0.1, 0.0, 0.25), dvec3(0.9, 1.9, 0.5));
        let set = Set::floor().block([-9.0, 0.0, 1.3], [9.0, 4.0, 1.5]).character(near.into(), far.into());
        let (mut shoot, mark) = (Shoot::new(&set, Rig::shoulder()), dvec3(0.4, 1.3, -range));
        let mut view = shoot.play(1.0, |_| standing());
        for _ in 0..90 {
            let off = project(&view, mark);
            view = shoot.tick(&standing().mouse([off.x * 8.0, off.y * 5.0]));
        }
        assert!(boom(&view) < 1.3);
        let pixels = |point| (project(&view, point) * dvec2(960.0, 540.0)).length();
        let (origin, direction) = aim(&view);
        let landed = origin + direction * origin.distance(mark);
        println!("at {range} m the ray is {:.3} px from the crosshair", pixels(landed));
        assert!(pixels(mark) < 1.0 && pixels(landed) < 1.0 && landed.distance(mark) < range * 0.001);

        let meets = |from: DVec3| {
            (0..300).map(|step| from + direction * f64::from(step) * 0.01).any(|point| point.clamp(near, far) == point)
        };
        assert!(meets(eye(&view)) && !meets(origin));
        assert_near((origin - DVec3::Y * 1.5).dot(direction), 0.0, 0.001);
        assert_clear(&shoot.figures());
    }
}

fn wide_shoulder(fields: &str) -> Rig {
    one_camera(&format!("behaviour = {{ kind = 'shoulder', offset = 0.75, {fields} }}\nconstraints = 'anticipate'"))
}

#[test]
fn against_a_thin_wall_it_stays_on_the_heros_side_and_keeps_its_length() {
    let set = Set::floor().block([1.3, 0.0, -50.0], [1.4, 4.0, 50.0]);
    let [tucked, rigid] = ["rate = 60", "rate = 0"].map(|fields| {
        let mut shoot = Shoot::new(&set, wide_shoulder(fields));
        let view = shoot
            .play(4.0, |t| Input::new([0.5 - 0.5 * (t * 2.0).min(std::f64::consts::PI).cos(), 0.0, -run_up(t, 3.0)]));
        assert!(shoot.views.iter().all(|view| eye(view).x < 1.3));
        assert_clear_and_smooth(shoot);
        boom(&view)
    });
    println!("boom beside a wall: {tucked:.2} m, {rigid:.2} m with a rigid offset");
    assert!(tucked > 2.0 && rigid < 1.5);
}

/// The hero fades before the near plane comes within 0.3 m of their axis.
fn assert_fades_in_time(views: &[View]) {
    for view in views {
        let offset = eye(view) - DVec3::from(view.hero());
        let from_axis = (offset - DVec3::Y * offset.y.clamp(0.0, 1.5)).length();
        assert!(from_axis > 0.3 + 0.155 || view.hero_fade() > 0.98, "{from_axis} m away at {}", view.hero_fade());
        assert!(from_axis > 0.8 || view.hero_fade() > 0.0);
    }
}

#[test]
fn in_a_narrow_corridor_it_stays_inside_through_a_swap_and_a_full_turn() {
    let set = Set::floor().block([0.4, 0.0, -60.0], [0.5, 3.0, -4.0]).block([-0.5, 0.0, -60.0], [-0.4, 3.0, -4.0]);
    let mut shoot = Shoot::new(&set, wide_shoulder("rate = 60"));
    let feet = |t: f64| Input::new([0.0, 0.0, run_up(t - 4.0, 3.0) - run_up(t, 3.0)]);
    shoot.play(3.0, feet);
    shoot.camera.swap_shoulder();
    assert!(boom(&shoot.play(1.5, feet)) > 2.0);
    shoot.play(4.0, |t| feet(t).stick([0.6, 0.0]));
    assert!(shoot.views[180..].iter().all(|view| eye(view).x.abs() < 0.4));
    assert!(shoot.views.iter().any(|view| view.hero_fade() == 1.0));
    assert_fades_in_time(&shoot.views);
    assert_clear_and_smooth(shoot);
}

#[test]
fn a_door_that_closes_behind_the_hero_leaves_the_eye_on_their_side() {
    // The guard's cut turns the first two toward room. The last keeps its aim, and so comes close.
    let cases =
        [(wide_shoulder("rate = 60"), 0.8, false), (Rig::third_person(), 0.8, false), (Rig::shoulder(), 0.25, true)];
    for (rig, closing, keeps_aim) in cases {
        let set = Set::floor()
            .mover([-3.0, 0.0, -3.0], [-1.0, 3.0, -2.9])
            .block([-20.0, 0.0, -3.0], [-1.0, 3.0, -2.9])
            .block([1.0, 0.0, -3.0], [20.0, 3.0, -2.9]);
        let mut shoot = Shoot::new(&set, rig);
        while shoot.t < 5.0 {
            shoot.place(1, DVec3::X * 2.0 * ((shoot.t - 1.5) / closing).clamp(0.0, 1.0));
            shoot.tick(&Input::new([0.0, 0.0, run_up(shoot.t - 1.2, 3.0) - run_up(shoot.t, 3.0)]));
        }
        let view = shoot.views.last().unwrap();
        assert!(eye(view).z < -3.0, "{}", eye(view));
        if keeps_aim {
            assert_near(number(shoot.camera.director().shot("shoulder").unwrap().yaw.signed().to_number()), 0.0, 0.01);
            assert!(view.hero_fade() > 0.5);
        }
        assert_fades_in_time(&shoot.views);
        let figures = shoot.figures();
        assert_clear(&figures);
        assert!(figures.longest_hidden_s < 0.55);
    }
}

#[test]
fn the_preset_is_clear_on_the_tour() {
    let scene = dollygrip_host::scenes::named("tour").unwrap();
    let (figures, _) =
        dollygrip_host_lib::simulation::score(&scene.level, scene.walk(), &Rig::shoulder(), &Default::default())
            .unwrap();
    assert_clear(&figures);
    assert_smooth(&figures);
}
