//! A camera's own pivot and lags.

use std::f64::consts::LN_2;

use crate::*;

fn level(tracking: &str) -> Rig {
    one_camera(&format!("look.pitch = 0\nbehaviour = {{ drift = 0 }}\ntracking = {{ {tracking} }}"))
}

#[test]
fn its_own_half_lives_trail_a_steady_motion_as_the_formula_says() {
    for hz in [30.0, 240.0] {
        for (tracking, across, up) in
            [("half_life = 0.15", 0.15, 0.24), ("half_life = 0, height_half_life = 0.05", 0.0, 0.05)]
        {
            let mut shoot = Shoot::new(&Set::void(), level(tracking)).at_hz(hz);
            let running = shoot.play(3.0, |t| Input::new([4.0 * t, 0.0, 0.0]));
            assert_near(DVec3::from(running.hero()).x - eye(&running).x, 4.0 * across / LN_2, 0.005);
            let lifted = shoot.play(3.0, |t| Input::new([12.0, 0.2 * (t - 3.0), 0.0]));
            assert_near(1.5 - eye_height(&lifted), 0.2 * up / LN_2, 0.003);
            let resting = shoot.play(4.0, |_| Input::new([12.0, 0.6, 0.0]));
            assert!(eye(&resting).distance(dvec3(12.0, 2.1, 4.0)) < 0.0001);
        }
    }
}

#[test]
fn the_hero_s_half_lives_as_its_own_give_the_same_path() {
    let [own, shared] = ["half_life = 0.037, height_half_life = 0.09, ", ""].map(|lags| {
        let mut shoot = Shoot::new(&Set::void(), level(&format!("{lags}jump_correction = true")));
        shoot.play(4.0, |t| {
            let jump = (6.0 * (t - 2.0) - 10.0 * (t - 2.0).powi(2)).max(0.0);
            Input::new([run_up(t, 5.0), run_up(t, 5.0).min(6.0) * 0.4 + jump, 0.0]).airborne(jump > 0.0)
        });
        shoot.views
    });
    assert!(most(own.iter().zip(&shared).map(|(own, shared)| eye(own).distance(eye(shared)))) < 0.005);
}

#[test]
fn its_own_pivot_sinks_with_a_crouch_and_leaves_other_cameras_alone() {
    let swim = "[[camera]]\nname = 'swim'\nlook.pitch = 0\ntracking.pivot_height = 0.6";
    let mut shoot = Shoot::new(&Set::floor(), one_camera(&format!("look.pitch = 0\n{swim}")));
    assert_near(eye_height(&shoot.play(0.5, |_| Input::new(DVec3::ZERO))), 1.5, 0.001);
    shoot.camera.request("swim").unwrap();
    assert_near(eye_height(&shoot.play(2.0, |_| Input::new(DVec3::ZERO))), 0.6, 0.001);
    assert_eq!(pivot_of(&shoot).y, 1.5);
    assert_near(eye_height(&shoot.play(3.0, |_| Input::new(DVec3::ZERO).pivot_height(1.0))), 0.4, 0.001);
    assert_smooth(&shoot.figures());
}

#[test]
fn a_pivot_above_the_hero_s_keeps_below_a_ceiling() {
    for (own, ceiling) in [(2.5, 2.2), (4.0, 3.0)] {
        let set = Set::floor().block([5.0, ceiling, -9.0], [30.0, ceiling + 0.1, 9.0]);
        let mut shoot = Shoot::new(&set, level(&format!("pivot_height = {own}")));
        let input = |t: f64| Input::new([run_up(t, 5.0), 0.0, 0.0]);
        assert_near(eye_height(&shoot.play(0.5, input)), own, 0.001);
        shoot.play(4.0, input);
        assert_near(target_of(&shoot).y, ceiling - 0.25, 0.01);
        assert_near(eye_height(&shoot.play(5.0, input)), own, 0.001);
    }
}
