//! Two subjects at stated places.

use crate::*;

fn shot(settings: &str, fov: f64, aspect: f64, [own, other]: [DVec3; 2]) -> View {
    let fields =
        format!("fov = {fov}, tracking.target = 'a', behaviour = {{ kind = 'two_shot', other = 'b', {settings} }}");
    let targets = [Target::new("a", own), Target::new("b", other)];
    last(play(&mut lone(&fields, ""), DT, |_| Input::new(DVec3::ZERO).aspect(aspect).targets(&targets)))
}

fn roll(view: &View) -> f64 {
    view.right::<f64>()[1].asin().to_degrees()
}

#[test]
fn both_subjects_are_at_their_places() {
    let mut worst: f64 = 0.0;
    for seed in 0..2000 {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let places = [(); 2].map(|()| dvec2(between(rng, -1.0, 1.0), between(rng, -1.0, 1.0)));
        let own = dvec3(between(rng, -90.0, 90.0), between(rng, -9.0, 9.0), between(rng, -90.0, 90.0));
        let way =
            if seed % 50 == 0 { DVec3::Y } else { DVec3::from([(); 3].map(|()| between(rng, -1.0, 1.0))).normalize() };
        let subjects = [own, own + way * 10f64.powf(between(rng, -0.3, 2.0))];
        if (places[0] - places[1]).abs().max_element() < 0.021 {
            continue;
        }
        let settings =
            format!("own_place = {}, other_place = {}, along = {}", places[0], places[1], between(rng, 0.02, 0.98));
        let view = shot(&settings, between(rng, 15.0, 100.0), between(rng, 0.5, 2.5), subjects);
        // The screen is 2 across.
        let error =
            most((0..2).map(|index| (project(&view, subjects[index]) - places[index]).abs().max_element() / 2.0));
        assert!(error < 0.005, "seed {seed}: {error}, with {settings}");
        worst = worst.max(error);
    }
    println!("the worst is {:.3}% of the screen", 100.0 * worst);
}

#[test]
fn a_shot_and_its_reverse_are_level_and_keep_to_one_side_of_the_line() {
    for degrees in (0..360).step_by(15) {
        let line = DQuat::from_rotation_y(f64::from(degrees).to_radians()) * dvec3(1.5, 0.25, 0.0);
        let (subjects, side) = ([DVec3::Y * 1.5, DVec3::Y * 1.5 + line], line.cross(DVec3::Y));
        let over_own = shot("along = 0.12, own_place = [-0.5, 0.1], other_place = [0.25, 0.3]", 35.0, 1.78, subjects);
        let over_other = shot("along = 0.88, own_place = [-0.25, 0.3], other_place = [0.5, 0.1]", 35.0, 1.78, subjects);
        for view in [&over_own, &over_other] {
            assert!((eye(view) - subjects[0]).dot(side) > 0.0);
            assert_near(roll(view), 0.0, 0.01);
        }
        assert!((eye(&over_own) - subjects[0]).dot(line) < 0.0 && (eye(&over_other) - subjects[1]).dot(line) > 0.0);
    }
}

#[test]
fn it_moves_smoothly_as_one_walks_round_the_other_and_leaves() {
    let mut camera = lone("behaviour = { kind = 'two_shot', other = 'b', along = 0.3 }", "");
    let views = Vec::from_iter((0..600).map(|tick| {
        let t = f64::from(tick.min(499)) * DT;
        let other = [Target::new("b", [3.0 * t.cos(), 1.5 + t.sin(), 3.0 * t.sin()])];
        camera.update(DT, &Input::new(DVec3::ZERO).targets(&other[..usize::from(tick < 500)]), &OpenSpace).unwrap()
    }));
    assert!(hardest_push(&views[..499]) < 15.0 && eye(&views[599]) == eye(&views[499]));
    assert!(views.iter().all(|view| view.cuts() == 0 && view.warnings() == Warnings::NONE));
}
