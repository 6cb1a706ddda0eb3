//! The dynamic camera, and its bands as constraints.

use crate::screen::*;
use crate::studio::*;

const BANDED: &str = "behaviour = { kind = 'dynamic', orientation_band = { yaw = [-15, 15] } }";

/// Case A4.
#[test]
fn four_views_keep_their_own_safe_zones_as_their_aspects_change() {
    const ASPECTS: [f64; 4] = [16.0 / 9.0, 21.0 / 9.0, 32.0 / 9.0, 8.0 / 9.0];
    let rig = rig(&format!("[[camera]]\nname = 'main'\n{BANDED}"));
    let input = |player: usize, t: f64| {
        Input::new(DVec3::X * run_up(t, 6.0)).aspect(ASPECTS[(player + usize::from(t > 3.0)) % 4])
    };
    let mut together = [(); 4].map(|()| Shoot::new(&Set::void(), rig.clone()));
    let mut hashes = [const { Vec::new() }; 4];
    for tick in 0..360 {
        for (player, shoot) in together.iter_mut().enumerate() {
            let view = shoot.tick(&input(player, shoot.t));
            hashes[player].push(shoot.camera.state_hash());
            let right = outline(&view, pivot(&view), 0.5)[1].x;
            assert!(right <= 0.6 && (tick % 180 < 170 || right > 0.6 * 0.995), "{right} in tick {tick} of {player}");
        }
    }
    for (player, hashes) in hashes.into_iter().enumerate() {
        let mut alone = Shoot::new(&Set::void(), rig.clone());
        for hash in hashes {
            alone.tick(&input(player, alone.t));
            assert_eq!(alone.camera.state_hash(), hash);
        }
    }
}

#[test]
fn as_constraints_the_bands_limit_a_camera_that_the_player_steers() {
    let bands =
        "[{ kind = 'orientation_band', yaw = [-30, 30], pitch = [-40, -20] }, { kind = 'distance_band', min = 6 }]";
    let [mut free, mut banded] = ["[]", bands].map(|list| shoot(&format!("constraints = {list}")));
    let flick = |degrees: f64| Input::new(DVec3::ZERO).mouse([degrees, 0.0]);
    for (shoot, expected) in [(&mut free, [-80.0, -15.0, 4.0]), (&mut banded, [-30.0, -20.0, 6.0])] {
        let view = shoot.tick(&flick(80.0));
        for (found, expected) in [yaw(&view), pitch(&view), boom(&view)].into_iter().zip(expected) {
            assert_near(found, expected, 0.01);
        }
        assert_near(yaw(&shoot.tick(&flick(-10.0))), expected[0] + 10.0, 0.01);
    }
}

#[test]
fn about_a_level_pole_it_looks_straight_down_without_spinning() {
    let mut shoot = shoot(
        "pole = [0, 0, -1]\nbehaviour = { kind = 'dynamic', orientation_band = { yaw = [-5, 5], pitch = [-5, 5] } }",
    );
    shoot.play(8.0, |t| Input::new(dvec3(t.sin(), 0.0, t.cos() - 1.0) * 5.0 * eased(t, 0.0, 2.0)));
    assert!(most(&shoot, pitch) < -75.0 && most(&shoot, |view| yaw(view).abs()) < 5.0);
    assert!(most(&shoot, |view| reach(view, pivot(view), 0.5).max_element()) <= 0.6);
    assert_smooth(&shoot.figures());
}
