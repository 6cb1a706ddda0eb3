//! The pivot's height as an input.

use crate::*;

const CLEARANCE: f64 = 0.25;

#[test]
fn a_crouch_is_eased_alike_at_any_tick_rate_and_then_costs_no_queries() {
    let depths = [30.0, 60.0, 240.0].map(|hz| {
        let mut shoot = Shoot::new(&Set::floor(), one_camera("[fade]\non = false")).at_hz(hz);
        let standing = shoot.play(0.5, |_| Input::new(DVec3::ZERO));
        let at_rest = *shoot.queries.last().unwrap();
        shoot.play(0.2, |_| Input::new(DVec3::ZERO).pivot_height(0.7));
        let midway = pivot_of(&shoot).y;
        let crouched = shoot.play(3.0, |_| Input::new(DVec3::ZERO).pivot_height(0.7));
        assert_near(eye(&standing).y - eye(&crouched).y, 0.8, 0.001);
        assert_near(DVec3::from(crouched.aim_ray()[0]).distance(DVec3::Y * 0.7), 0.0, 0.001);
        assert_eq!(*shoot.queries.last().unwrap(), at_rest);
        assert_near(eye(&shoot.play(3.0, |_| Input::new(DVec3::ZERO))).y, eye(&standing).y, 0.001);
        assert_smooth(&shoot.figures());
        midway
    });
    // Two lags in a row leave (1 + x) / e^x of a step.
    let x = 0.2 / 0.07 * std::f64::consts::LN_2;
    depths.into_iter().for_each(|height| assert_near(height, 0.7 + 0.8 * (1.0 + x) * (-x).exp(), 0.01));
}

#[test]
fn the_pivot_keeps_its_clearance_into_a_crawlway_at_any_speed() {
    for (ceiling, low, warning) in [(1.2, 0.7, 0.6), (0.8, 0.4, 0.3), (1.5, 1.24, 0.26)] {
        for (speed, hz) in [(1.0, 60.0), (2.0, 240.0), (6.0, 60.0), (15.0, 30.0), (40.0, 120.0)] {
            let set = Set::floor().block([-6.0, ceiling, -14.0], [6.0, 4.0, -5.0]);
            let mut shoot = Shoot::new(&set, Rig::third_person()).at_hz(hz);
            while shoot.t * speed < 20.0 {
                let z = -shoot.t * speed;
                let crouched = (-14.0 - warning..-5.0 + warning).contains(&z);
                shoot.tick(&Input::new([0.0, 0.0, z]).pivot_height(if crouched { low } else { 1.5 }));
                let pivot = pivot_of(&shoot);
                let room = pivot.distance(pivot.clamp(dvec3(-6.0, ceiling, -14.0), dvec3(6.0, 4.0, -5.0)));
                assert!(room > CLEARANCE - 0.005, "{room} m at {pivot}, at {speed} m/s under {ceiling} m");
            }
        }
    }
}

#[test]
fn a_pivot_raised_under_a_ceiling_waits_below_it_and_rises_beyond() {
    // The second hero leans on a wall, and the third lies lower than their clearance.
    for (ceiling, low, x) in [(1.2, 0.7, 0.0), (1.6, 0.9, 2.76), (0.9, 0.2, 0.0)] {
        let set = Set::floor().block([-6.0, ceiling, -4.0], [6.0, ceiling + 0.1, 9.0]);
        let mut shoot = Shoot::new(&set.block([3.0, 0.0, -20.0], [4.0, 4.0, 9.0]), Rig::third_person());
        shoot.play(0.5, |_| Input::new([x, 0.0, 0.0]).pivot_height(low));
        for _ in 0..120 {
            shoot.tick(&Input::new([x, 0.0, 0.0]));
            assert!(pivot_of(&shoot).y <= ceiling - CLEARANCE + 0.001);
        }
        assert_near(pivot_of(&shoot).y, ceiling - CLEARANCE, 0.01);
        shoot.play(4.0, |t| Input::new([x, 0.0, -run_up(t - 2.5, 3.0)]));
        assert_eq!(pivot_of(&shoot).y, 1.5);
    }
}

#[test]
fn the_eye_follows_a_crouching_hero_through_a_crawlway() {
    for (ceiling, low, speed) in [(1.2, 0.7, 2.0), (1.0, 0.6, 1.0), (1.4, 0.9, 4.0)] {
        let set = Set::floor().block([-6.0, ceiling, -14.0], [6.0, 4.0, -5.0]);
        let mut shoot = Shoot::new(&set, Rig::third_person());
        shoot.play(20.0 / speed, |t| {
            let z = -run_up(t, speed);
            Input::new([0.0, 0.0, z]).pivot_height(if (-14.6..-4.4).contains(&z) { low } else { 1.5 })
        });
        let inside = shoot.views.iter().filter(|view| (-13.5..-10.0).contains(&DVec3::from(view.hero()).z));
        assert!(most(inside.map(|view| eye(view).y)) < ceiling);
        assert_eq!(shoot.camera.view().cuts(), 0, "under {ceiling} m at {speed} m/s");
        assert_clear(&shoot.figures());
    }
}
