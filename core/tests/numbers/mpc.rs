//! The modified proportional controller.

use dollygrip_core::math::{Angle, Coord, Dt, HalfLife, Point, Real, Turn, TurnRate, Vec3};
use dollygrip_core::motion::Mpc;
use dollygrip_core::{degrees, degrees_per_second, half_life, point, real};

use crate::draw::{Draw, cases};
use crate::floats::{Bound, Float, PLACE, distance, dot, half_life, scaled};

const MOVING: Mpc<Real> = Mpc { half_life: half_life!(0.12), acceleration: real!(30) };
const TURNING: Mpc<TurnRate> = Mpc { half_life: half_life!(0.12), acceleration: degrees_per_second!(720) };
/// Ticks in which every move here must be over.
const PATIENCE: usize = 40_000;

#[test]
fn from_rest_it_arrives_without_overshoot_or_too_much_acceleration() {
    // Each part of the velocity is rounded, which in 3D can stray by up to a place for one step.
    let mut overshoot = Bound::new("overshoot in 3D, m", PLACE / 30.0);
    let mut excess = Bound::new("velocity change over the limit, places a step", 1.5);
    cases(600, |draw| {
        let mpc = Mpc { half_life: any_half_life(draw), acceleration: Real::near(draw.log_uniform(1.0, 2000.0)) };
        let (dir, goal) = (draw.dir().float(), point!(100000, -3, 7));
        let mut at = goal.seen_from(Point::near(scaled(dir, draw.log_uniform(0.001, 500.0))));
        let (mut velocity, hz) = (Vec3::ZERO, draw.uniform(30.0, 240.0));
        let arrived = (0..PATIENCE).any(|_| {
            let (dt, before) = (draw.uneven_dt(hz), velocity);
            mpc.step(&mut at, &mut velocity, goal, Vec3::ZERO, dt);
            overshoot.check(dot(at.seen_from(goal).float(), dir).max(0.0), mpc);
            let over = distance(velocity.float(), before.float()) - mpc.acceleration.float() * dt.float();
            excess.check(over.max(0.0) / PLACE / dt.steps().len() as f64, mpc);
            (at, velocity) == (goal, Vec3::ZERO)
        });
        assert!(arrived, "{mpc:?}");
    });
}

#[test]
fn from_rest_an_angle_never_turns_back_or_passes_its_goal() {
    cases(1_000, |draw| {
        let mpc = Mpc { half_life: any_half_life(draw), acceleration: TurnRate::near(draw.log_uniform(0.05, 100.0)) };
        let (goal, hz) = (Angle::from_bits(draw.int() as u32), draw.uniform(30.0, 240.0));
        let (mut at, mut rate) = (goal - Turn::near(draw.log_uniform(1e-5, 0.499)), TurnRate::ZERO);
        let arrived = (0..PATIENCE).any(|_| {
            let (dt, gap, before) = (draw.uneven_dt(hz), goal - at, rate);
            mpc.step_angle(&mut at, &mut rate, goal, TurnRate::ZERO, dt);
            assert!((Turn::ZERO..=gap).contains(&(goal - at)), "{mpc:?}: {gap:?} became {:?}", goal - at);
            let limit = mpc.acceleration.float() * dt.float() + 0.5 * PLACE * dt.steps().len() as f64;
            assert!((rate - before).abs().float() <= limit, "{mpc:?}");
            (at, rate) == (goal, TurnRate::ZERO)
        });
        assert!(arrived, "{mpc:?}");
    });
}

/// One in five is instant.
fn any_half_life(draw: &mut Draw) -> HalfLife {
    half_life(if draw.bits().is_multiple_of(5) { 0.0 } else { draw.log_uniform(0.005, 1.0) })
}

#[test]
fn it_neither_trails_nor_leads_a_steady_goal() {
    cases(40, |draw| {
        let goal_velocity = Vec3::near(scaled(draw.dir().float(), draw.log_uniform(0.01, 30.0)));
        let (goal_rate, hz) = (TurnRate::near(draw.uniform(-0.5, 0.5)), draw.uniform(30.0, 240.0));
        let (mut at, mut velocity, mut goal) = (Point::ORIGIN, Vec3::ZERO, point!(1, 2, 3));
        let (mut yaw, mut rate, mut goal_yaw) = (Angle::ZERO, TurnRate::ZERO, degrees!(40).angle());
        for tick in 0..2_000 {
            let dt = draw.uneven_dt(hz);
            (goal, goal_yaw) = (goal.advanced(goal_velocity, dt), goal_yaw + goal_rate * dt);
            MOVING.step(&mut at, &mut velocity, goal, goal_velocity, dt);
            TURNING.step_angle(&mut yaw, &mut rate, goal_yaw, goal_rate, dt);
            assert!(tick < 1_500 || (at, velocity, yaw, rate) == (goal, goal_velocity, goal_yaw, goal_rate));
        }
    });
}

#[test]
fn a_small_gap_halves_in_each_half_life() {
    let mpc = Mpc { half_life: half_life!(0.5), acceleration: real!(1000) };
    for hz in [4, 30, 240] {
        let (mut at, mut speed) = (Coord::near(1.0), Real::ZERO);
        (0..hz).for_each(|_| mpc.step_coord(&mut at, &mut speed, Coord::ZERO, Real::ZERO, Dt::from_hz(hz)));
        assert!((at.float() - 0.25).abs() < 2e-5, "{at:?} at {hz} Hz");
    }
}

#[test]
fn the_path_is_nearly_the_same_at_30_and_240_hz() {
    // A step moves at its final velocity, so while it gathers speed it runs ahead by half a step.
    let mut bound = Bound::new("30 Hz against 240 Hz, in 30 Hz steps at top speed", 0.6);
    for metres in [1.0, 5.0, 50.0, 500.0] {
        let goal = Point::near([0.6 * metres, 0.0, -0.8 * metres]);
        let path = |hz: u32| {
            let (mut at, mut velocity) = (Point::ORIGIN, Vec3::ZERO);
            let tick = |_| {
                MOVING.step(&mut at, &mut velocity, goal, Vec3::ZERO, Dt::from_hz(hz));
                (at.float(), velocity.length().float())
            };
            (0..15 * hz).map(tick).collect::<Vec<_>>()
        };
        let (slow, fast) = (path(30), path(240));
        let stride = fast.iter().map(|sample| sample.1).fold(0.0, f64::max) / 30.0;
        let pairs = slow.iter().zip(fast.iter().skip(7).step_by(8));
        let apart = pairs.map(|(slow, fast)| distance(slow.0, fast.0)).fold(0.0, f64::max);
        println!("{metres} m: {apart:.3} m apart");
        bound.check(apart / stride, metres);
    }
}

#[test]
fn small_errors_come_to_rest_exactly_and_mirror() {
    for hz in [30, 50, 60, 90, 120, 144, 240] {
        for metres in [0.001, 1.0] {
            let mut sides = [1, -1].map(|sign| {
                let offset = Point::near(scaled([0.48, -0.6, 0.64], metres * f64::from(sign)));
                (offset, Vec3::ZERO, Coord::near(metres) * sign, Real::ZERO, degrees!(0.05) * sign, TurnRate::ZERO)
            });
            for tick in 0..5 * hz {
                for (at, velocity, place, speed, turn, rate) in &mut sides {
                    MOVING.step(at, velocity, Point::ORIGIN, Vec3::ZERO, Dt::from_hz(hz));
                    MOVING.step_coord(place, speed, Coord::ZERO, Real::ZERO, Dt::from_hz(hz));
                    TURNING.step_turn(turn, rate, Turn::ZERO, TurnRate::ZERO, Dt::from_hz(hz));
                }
                let (at, velocity, place, speed, turn, rate) = sides[0];
                assert_eq!(sides[1], (Point::ORIGIN.seen_from(at), -velocity, -place, -speed, -turn, -rate));
                assert!(tick < 3 * hz || sides[0] == Default::default(), "{:?} at {hz} Hz", sides[0]);
            }
        }
    }
}

#[test]
fn across_the_seam_a_heading_travels_2_degrees_and_a_turn_358() {
    let (mut yaw, mut turn) = (degrees!(179).angle(), degrees!(179));
    let ([mut yaw_rate, mut turn_rate], mut travel) = ([TurnRate::ZERO; 2], [Turn::ZERO; 2]);
    for _ in 0..300 {
        let before = (yaw, turn);
        TURNING.step_angle(&mut yaw, &mut yaw_rate, degrees!(-179).angle(), TurnRate::ZERO, Dt::from_hz(60));
        TURNING.step_turn(&mut turn, &mut turn_rate, degrees!(-179), TurnRate::ZERO, Dt::from_hz(60));
        travel = [travel[0] + (yaw - before.0).abs(), travel[1] + (turn - before.1).abs()];
    }
    assert_eq!((yaw, turn), (degrees!(-179).angle(), degrees!(-179)));
    assert!((travel[0].float() * 360.0 - 2.0).abs() < 1e-6 && (travel[1].float() * 360.0 - 358.0).abs() < 1e-6);
}
