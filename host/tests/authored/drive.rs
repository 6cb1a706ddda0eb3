//! Keys played by the hero's place along a rail.

use crate::*;

/// The eye's height tells the time: 0 to 10 over the whole rail.
const RISE: &str = "{ next = 'linear' }, { time = 4, position = [0, 10, 0] }";

fn driven(knots: &[[i32; 2]], closed: bool, keys: &str) -> Shoot {
    let knots = Vec::from_iter(knots.iter().map(|[x, z]| format!("{{ position = [{x}, 1.5, {z}] }}"))).join(",");
    shoot(&format!(
        "[[camera]]\nname = 'crane'\nbehaviour = {{ kind = 'animated', end = 'loop', drive.rail = 'path', keys = [{keys}] }}
        [[rail]]\nname = 'path'\nclosed = {closed}\nknots = [{knots}]"
    ))
}

#[test]
fn the_heros_place_sets_the_time_forward_and_back() {
    let mut shoot = driven(&[[0, 0], [1, 0], [20, 0]], false, RISE);
    let mut from = 5.0;
    assert_near(eye(&shoot.play(6.0, |_| Input::new([from, 0.0, 3.0]))).y, 2.5, 0.005);
    for (to, height) in [(15.0, 7.5), (2.0, 1.0), (25.0, 10.0)] {
        let start = shoot.t;
        let along =
            |t: f64| from + (to - from) * (0.5 - 0.5 * (((t - start) / 6.0).min(1.0) * std::f64::consts::PI).cos());
        assert_near(eye(&shoot.play(8.0, |t| Input::new([along(t), 0.0, 3.0]))).y, height, 0.005);
        from = to;
    }
    assert!(times_of(&shoot, Happening::Finished, "crane").is_empty());
    assert_smooth(&shoot.figures());
}

#[test]
fn a_hero_who_wobbles_between_the_arms_of_a_bend_does_not_make_it_hop() {
    let mut shoot = driven(&[[-2, 20], [-2, 10], [-2, 0], [0, -2], [2, 0], [2, 10], [2, 20]], false, RISE);
    shoot.play(4.0, |t| Input::new([-0.3 * (5.0 * t).cos(), 0.0, 15.0]));
    assert!(shoot.views.iter().all(|view| (eye(view).y - eye(&shoot.views[0]).y).abs() < 0.01));
}

#[test]
fn a_closed_rail_has_no_seam_unless_the_keys_do() {
    let there_and_back = "{}, { time = 2, position = [0, 5, 0] }, { time = 4 }";
    for (keys, expected) in [(there_and_back, 0), (RISE, 2)] {
        let mut shoot = driven(&[[5, 0], [0, 5], [-5, 0], [0, -5]], true, keys);
        shoot.play(14.0, |t| {
            let (sin, cos) = (1.0 + run_up(t, 5.0) / 5.0).sin_cos();
            Input::new([5.0 * cos, 0.0, 5.0 * sin])
        });
        assert!(most(shoot.views.iter().map(|view| eye(view).y)) > 4.9);
        assert_eq!((cuts(&shoot), shoot.figures().pops_per_min), (expected, 0.0));
    }
}

#[test]
fn it_takes_nearly_the_same_path_at_30_and_240_hz() {
    let [slow, fast] = [30.0, 240.0].map(|hz| {
        let mut shoot = driven(&[[0, 0], [20, 0]], false, RISE).at_hz(hz);
        eye(&shoot.play(2.0, |t| Input::new([run_up(t + 1.0 / hz - 0.5, 4.0), 0.0, 0.0]))).y
    });
    assert!(slow > 2.0);
    assert_near(slow, fast, 0.05);
}
