//! Following and looking at targets, and changes of subject.

use crate::*;

#[test]
fn a_camera_follows_a_target_as_it_would_the_hero() {
    let wall = Set::floor().block([-9.0, 0.0, 2.5], [30.0, 6.0, 3.0]).block([-50.0, 0.0, -9.0], [-49.0, 6.0, 9.0]);
    for behaviour in ["follow", "shoulder", "dynamic", "vehicle", "slider"] {
        let film = |tracking: &str, is_hero: bool| {
            let text = format!(
                "camera = [{{ name = 'c', guard = false, behaviour = '{behaviour}', tracking = {{ {tracking} }}, constraints = 'anticipate' }}]"
            );
            let mut shoot = Shoot::new(&wall, rig(&text));
            for t in (0..180).map(|tick| f64::from(tick) * DT) {
                let feet = dvec3(run_up(t, 4.0), 0.0, -t);
                let dog = [Target::new("dog", feet + DVec3::Y * 1.5).weight(0.0)];
                shoot.tick(
                    &Input::new(if is_hero { feet } else { dvec3(-60.0, 0.0, 3.0 * t) })
                        .facing(DVec3::NEG_Z)
                        .targets(&dog),
                );
            }
            shoot.views
        };
        let (of_hero, of_dog) = (film("half_life = 0.037", true), film("target = 'dog'", false));
        let gap = most(of_hero.iter().zip(&of_dog).map(|(one, other)| eye(one).distance(eye(other))));
        assert!(gap < 0.02, "{behaviour}: {gap}");
    }
}

#[test]
fn a_target_behind_a_wall_is_followed_there_and_its_last_place_is_kept() {
    let set = Set::floor().block([-50.0, 0.0, -21.0], [50.0, 9.0, -20.0]);
    let mut shoot =
        Shoot::new(&set, rig("camera = [{ name = 'c', tracking.target = 'dog', constraints = 'anticipate' }]"));
    assert!(shoot.tick(&Input::new(DVec3::ZERO)).warnings().has(Warnings::UNKNOWN_NAME));
    let dog = [Target::new("dog", [0.0, 1.0, -24.0])];
    let seen = shoot.play(2.0, |_| Input::new(DVec3::ZERO).targets(&dog));
    assert!(seen.cuts() == 1 && (-23.0..-21.0).contains(&eye(&seen).z), "{}", eye(&seen));
    assert!(eye(&shoot.play(1.0, |t| Input::new(DVec3::X * t))).distance(eye(&seen)) < 0.01);
    assert_eq!(shoot.figures().clipped_frames, 0);
}

#[test]
fn cameras_with_different_subjects_blend() {
    let mut camera = Camera::new(rig("camera = [{ name = 'own' }, { name = 'dog', tracking.target = 'dog' }]"));
    let dog = [Target::new("dog", [10.0, 1.5, 0.0])];
    let mut views = play(&mut camera, 0.2, |_| Input::new(DVec3::ZERO).targets(&dog));
    camera.request("dog").unwrap();
    views.extend(play(&mut camera, 1.5, |_| Input::new(DVec3::ZERO).targets(&dog)));
    assert!(hardest_push(&views) < 61.0 && views[101].cuts() == 0);
    assert_near(eye(&views[101]).x, 10.0, 0.001);
}

#[test]
fn a_change_of_hero_blends_if_the_rig_gives_it_time() {
    let film = |time: f64| {
        let input = |t: f64| if t < 0.5 { Input::new(DVec3::ZERO) } else { Input::new(DVec3::X * 10.0).hero("other") };
        let (mut camera, mut checker) =
            (lone("inherit = true", &format!("hero.blend_time = {time}")), dollygrip::check::Checker::new());
        for t in (0..120).map(|tick| f64::from(tick) * DT) {
            let mut fixed = dollygrip::core::Input::default();
            fixed.reading = input(t).reading(DT, &dollygrip::Space::GLTF).unwrap();
            checker.tick(&camera.rig().fixed(), &fixed, &OpenSpace, &()).unwrap();
        }
        play(&mut camera, 2.0, input)
    };
    let (cut, blended) = (film(0.0), film(1.0));
    assert_eq!((cut[119].cuts(), blended[119].cuts()), (1, 0));
    assert!(hardest_push(&blended) < 61.0 && eye(&blended[90]) == eye(&cut[90]));
    assert_near(eye(&blended[58]).x, 5.0, 0.01);
}

#[test]
fn look_at_turns_the_view_and_leaves_the_eye() {
    let (bird, hero) = (dvec3(12.0, 7.0, -9.0), |t: f64| Input::new(DVec3::NEG_Z * t.min(1.0)));
    let targets = [Target::new("bird", bird)];
    let film = |constraints: &str| {
        let input = |t: f64| if (1.0..4.0).contains(&t) { hero(t).targets(&targets) } else { hero(t) };
        play(&mut lone(&format!("constraints = [{constraints}]"), ""), 7.0, input)
    };
    let (plain, looking) = (film(""), film("{ kind = 'look_at', target = 'bird' }"));
    assert!(most(plain.iter().zip(&looking).map(|(one, other)| eye(one).distance(eye(other)))) < 0.001);
    assert!(project(&looking[230], bird).length() < 0.001);
    assert_near(yaw(&looking[419]), yaw(&plain[419]), 0.01);
    assert!(most(looking.windows(2).map(|pair| turn(yaw(&pair[0]), yaw(&pair[1])).abs() / DT)) < 171.0);
}

#[test]
fn requesting_a_camera_that_is_held_brings_it_forward() {
    let mut camera = Camera::new(rig("camera = [{ name = 'own' }, { name = 'a' }, { name = 'b' }]"));
    for name in ["a", "b", "a", "b", "b"] {
        camera.request(name).unwrap();
        assert_eq!(last(play(&mut camera, DT, |_| Input::new(DVec3::ZERO))).camera(), Name::of(name));
    }
    assert_eq!(camera.director().submissions().len(), 2);
}
