//! Plain numbers, angles and time.

use dollygrip_core::math::{Angle, Coord, Dt, HalfLife, Ratio, Real, Seconds, Turn, TurnRate};
use dollygrip_core::{degrees, real};
use std::f64::consts::{LN_2, TAU};

use crate::draw::cases;
use crate::floats::{Bound, Float, PLACE, half_life};

#[test]
fn conversions_and_products_are_within_about_half_a_place() {
    // The constants for radians are rounded too, which adds a little.
    let mut bound = Bound::new("conversions, places", 0.52);
    cases(20_000, |draw| {
        macro_rules! nearest {
            ($got:expr, $exact:expr) => {{
                let (got, mut place) = ($got, $got);
                place.0 = fixed::traits::Fixed::from_bits(1);
                bound.check((got.float() - $exact) / place.float(), stringify!($got));
            }};
        }
        let (number, real) = (Coord::near(draw.uniform(-720.0, 720.0)), Real::near(draw.uniform(-100.0, 100.0)));
        let (turn, rate) = (Turn::near(draw.uniform(-4.0, 4.0)), TurnRate::near(draw.uniform(-9.0, 9.0)));
        let (dt, time) = (Dt::near(draw.log_uniform(0.004, 0.25)), Seconds::near(draw.uniform(0.0, 100.0)));
        nearest!(Turn::from_number(number), number.float() / 360.0);
        nearest!(turn.to_number(), turn.float() * 360.0);
        nearest!(TurnRate::from_number(number), number.float() / 360.0);
        nearest!(rate.to_number(), rate.float() * 360.0);
        nearest!(turn.radians(), turn.float() * TAU);
        nearest!(TurnRate::from_radians(real), real.float() / TAU);
        nearest!(turn / dt, turn.float() / dt.float());
        nearest!(rate * dt, rate.float() * dt.float());
        nearest!(rate * time, rate.float() * time.float());
        nearest!(rate.gained(dt), rate.float() * dt.float());
        nearest!(turn * real, turn.float() * real.float());
        nearest!(dt.travel(real), real.float() * dt.float());
        nearest!(dt.speed(Coord(turn.0)), turn.float() / dt.float());
        nearest!(real / dt, real.float() / dt.float());
        nearest!(real * time, real.float() * time.float());
        nearest!(Seconds::from_number(number), number.float());
        nearest!(time.to_real(), time.float());
        nearest!(real.squared().sqrt(), real.float().abs());
        assert!((Turn::from_radians(real).float() * TAU - real.float()).abs() < 1e-9 * (1.0 + real.float().abs()));
    });
}

#[test]
fn asin_and_tan_match_f64() {
    let (mut asin, mut tan) = (Bound::new("asin, radians", 1e-8), Bound::new("tan, places", 0.6));
    cases(20_000, |draw| {
        let (sin, turn) = (Ratio::from_bits(draw.int()), Turn::near(draw.uniform(-0.22, 0.22)));
        for sin in [sin, sin.rest()] {
            asin.check(Turn::asin(sin).float() * TAU - sin.float().clamp(-1.0, 1.0).asin(), sin);
        }
        tan.check((turn.tan().float() - (turn.float() * TAU).tan()) / PLACE, turn);
    });
}

#[test]
fn ten_thousand_turns_do_not_drift() {
    let start = degrees!(179).angle();
    assert_eq!((0..40_000).fold(start, |yaw: Angle, _| yaw + degrees!(90)), start);
    assert!(((degrees!(-179).angle() - start).to_number().float() - 2.0).abs() < 2e-7);
}

#[test]
fn half_life_matches_the_exponential() {
    let (mut left, mut trailed) = (Bound::new("left", 4e-9), Bound::new("trailed", 2e-5));
    let mut delay = Bound::new("delay, s", 1e-7);
    cases(20_000, |draw| {
        let (seconds, dt) = (draw.log_uniform(0.001, 10.0), Dt::near(draw.log_uniform(0.004, 0.25)));
        let half_life = half_life(seconds);
        let held = 65536.0 / f64::from(half_life.to_bits());
        assert!((held / seconds - 1.0).abs() < 1e-4 && (half_life.to_number().float() - held).abs() < 1e-9);
        let exponent = dt.float() / held * LN_2;
        left.check(half_life.left(dt).float() - (-exponent).exp(), (seconds, dt));
        trailed.check(half_life.trailed(dt).float() + (-exponent).exp_m1() / exponent, (seconds, dt));
        delay.check(half_life.delay().float() - held / LN_2, seconds);
    });
    assert_eq!(half_life(0.0), HalfLife::INSTANT);
    assert_eq!(HalfLife::INSTANT.closed(Dt::from_hz(240)), Ratio::ONE);
}

#[test]
fn steps_are_equal_short_and_add_up() {
    cases(5_000, |draw| {
        let dt = Dt::from_bits(draw.int());
        let steps: Vec<i32> = dt.steps().map(Dt::to_bits).collect();
        assert_eq!(steps.iter().sum::<i32>(), dt.to_bits().max(0));
        assert!(steps.iter().all(|&step| step > 0 && steps[0] - step <= 1 && Dt::from_bits(step).float() < 0.033_334));
    });
    let counts = [0.0, 1.0 / 240.0, f64::from(1f32 / 30.0), 0.034, 0.25].map(|dt| Dt::near(dt).steps().len());
    assert_eq!(counts, [0, 1, 1, 2, 8]);
}

#[test]
fn eased_is_the_hermite_curve() {
    let mut bound = Bound::new("eased", 2e-9);
    cases(20_000, |draw| {
        let [at, start, end] = [(); 3].map(|()| Ratio::near(draw.uniform(-0.1, 1.1)).unit());
        let (t, u) = (at.float(), 1.0 - at.float());
        let exact = t * t * (3.0 - 2.0 * t) + (1.0 - start.float()) * t * u * u - (1.0 - end.float()) * t * t * u;
        bound.check(at.eased(start, end).float() - exact, (at, start, end));
    });
}

#[test]
fn lerp_and_ramp_hold_between_any_two_ends() {
    let (mut lerp, mut ramp) = (Bound::new("lerp", 1e-9), Bound::new("ramp", 2e-9));
    cases(50_000, |draw| {
        let [at, from, to] = [(); 3].map(|()| Ratio::from_bits(draw.int().max(-i32::MAX)));
        let (way, weight) = (to.float() - from.float(), Ratio::near(draw.uniform(0.0, 1.0)));
        assert_eq!((from.lerp(to, Ratio::ZERO), from.lerp(to, Ratio::ONE)), (from, to));
        lerp.check(from.lerp(to, weight).float() - from.float() - way * weight.float(), (from, to, weight));
        if from != to {
            let exact = ((at.float() - from.float()) / way).clamp(0.0, 1.0);
            ramp.check(at.ramp(from, to).float() - exact, (at, from, to));
        }
    });
    assert_eq!([real!(0.9), real!(1)].map(|at| at.ramp(Real::ONE, Real::ONE)), [Ratio::ZERO, Ratio::ONE]);
}
