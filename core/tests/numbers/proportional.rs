//! The proportional controller.

use dollygrip_core::math::{Angle, Coord, Dt, HalfLife, Point, Turn, Vec3};
use dollygrip_core::motion::{proportional, proportional_angle, proportional_coord, proportional_turn};
use dollygrip_core::{degrees, half_life, point};
use std::f64::consts::LN_2;

use crate::draw::cases;
use crate::floats::{Bound, Float, distance, half_life, scaled};

#[test]
fn the_lag_behind_a_steady_goal_is_the_exact_solution_at_any_dt() {
    let mut bound = Bound::new("lag at up to 30 m/s, m", 1e-4);
    cases(200, |draw| {
        let (half_life, hz) = (half_life(draw.log_uniform(0.005, 2.0)), draw.uniform(30.0, 240.0));
        let velocity = Vec3::near(scaled(draw.dir().float(), draw.uniform(0.1, 30.0)));
        let (mut at, mut goal, mut time) = (Point::ORIGIN, Point::ORIGIN, 0.0);
        for _ in 0..500 {
            let (dt, from) = (draw.uneven_dt(hz), goal);
            (goal, time) = (goal.advanced(velocity, dt), time + dt.float());
            at = proportional(at, from, goal, half_life, dt);
            let delay = half_life.to_number().float() / LN_2;
            let exact = scaled(velocity.float(), delay * (1.0 - (-time / delay).exp()));
            bound.check(distance(goal.seen_from(at).float(), exact), (half_life, time));
        }
    });
}

#[test]
fn it_lands_on_a_resting_goal_without_passing_it() {
    cases(200, |draw| {
        let (half_life, hz) = (half_life(draw.log_uniform(0.005, 2.0)), draw.uniform(30.0, 240.0));
        let (goal, mut time) = (Coord::near(draw.uniform(-1e6, 1e6)), 0.0);
        let mut at = goal - Coord::near(draw.log_uniform(0.001, 500.0));
        while at != goal {
            let (dt, before) = (draw.uneven_dt(hz), at);
            at = proportional_coord(at, goal, goal, half_life, dt);
            // 500 m is 33 halvings from a tenth of a micrometre.
            assert!(before < at && at <= goal && time < 33.0 * half_life.to_number().float(), "{half_life:?}");
            time += dt.float();
        }
    });
}

#[test]
fn small_errors_come_to_rest_exactly_and_mirror() {
    for hz in [30, 50, 60, 90, 120, 144, 240] {
        let step = |(at, turn)| {
            let at = proportional(at, Point::ORIGIN, Point::ORIGIN, half_life!(0.12), Dt::from_hz(hz));
            (at, proportional_turn(turn, Turn::ZERO, Turn::ZERO, half_life!(0.12), Dt::from_hz(hz)))
        };
        let mirrored = |(at, turn): (Point, Turn)| (Point::ORIGIN.seen_from(at), -turn);
        let mut state = (point!(0.001, 1, 0), degrees!(0.05));
        for tick in 0..5 * hz {
            assert_eq!(step(mirrored(state)), mirrored(step(state)));
            state = step(state);
            assert!(tick < 3 * hz || state == Default::default(), "{state:?} at {hz} Hz");
        }
    }
}

#[test]
fn across_the_seam_a_heading_travels_2_degrees() {
    let (start, goal) = (degrees!(179).angle(), degrees!(-179).angle());
    // The goal is there from the start, or crosses the seam itself in the first tick.
    for first in [goal, start] {
        let (mut yaw, mut travel): (Angle, f64) = (start, 0.0);
        for tick in 0..200 {
            let next =
                proportional_angle(yaw, if tick == 0 { first } else { goal }, goal, half_life!(0.1), Dt::from_hz(60));
            (yaw, travel) = (next, travel + (next - yaw).abs().float() * 360.0);
        }
        assert!(yaw == goal && (travel - 2.0).abs() < 1e-6, "{travel}");
    }
}

#[test]
fn an_instant_half_life_sits_on_a_moving_goal() {
    let to = point!(4, 5, 6);
    assert_eq!(proportional(Point::ORIGIN, point!(1, 2, 3), to, HalfLife::INSTANT, Dt::from_hz(240)), to);
}
