//! Nothing panics or overflows, whatever its bits: stored state and rigs can hold any.

use dollygrip_core::internal::kernel;
use dollygrip_core::math::*;
use dollygrip_core::motion::*;
use std::array::from_fn;
use std::hint::black_box;

use crate::draw::cases;

macro_rules! run {
    ($($result:expr),* $(,)?) => {{ $(black_box($result);)* }};
}

#[test]
fn no_scalar_operation_panics() {
    cases(30_000, |draw| {
        let (ratio, real, dt) = (Ratio::from_bits(draw.int()), Real::from_bits(draw.int()), Dt::from_bits(draw.int()));
        macro_rules! every_number {
            ($($name:ident: $bits:ident),*) => {($({
                let [a, b, c] = from_fn(|_| $name::from_bits(draw.$bits()));
                run!(a + b, a - b, -a, a * draw.int(), a * ratio, a.abs(), a.half(), a.within(b, c), a.limited(b));
                run!(a.toward(b, c), a.lerp(b, ratio), a.share_of(b));
                assert_eq!(a.ramp(b, c), a.ramp(b, c).unit());
                a
            }),*)};
        }
        let (x, r, _, coord, square, time, turn, rate) = every_number!(
            Real: int, Ratio: int, Dt: int, Coord: long, Square: long, Seconds: long, Turn: long, TurnRate: int
        );
        let (half_life, angle) = (HalfLife::from_bits(draw.int()), Angle::from_bits(draw.int() as u32));
        run!(x * real, x / real, x / r, x * dt, x / dt, x * time, x.to_ratio(), x.to_number(), x.floor(), x.squared());
        run!(r.to_real(), r.to_number(), r.sqrt(), r.eased(ratio, -r), r.smooth(), r / dt, square.sqrt(), square / x);
        run!(Real::from_int(draw.int()), Ratio::of(draw.int(), draw.int()), Dt::from_hz(draw.int() as u32));
        run!(coord.to_real(), coord.times(x), Ratio::from_number(coord), Seconds::from_number(coord));
        run!(Turn::from_number(coord), TurnRate::from_number(coord), HalfLife::from_number(coord));
        run!(turn.to_number(), turn.tan(), turn.radians(), turn / dt, turn * x, angle + turn, angle - turn);
        run!(Turn::atan2(x, real), Turn::from_sin_cos(r, ratio), Turn::asin(r), Turn::from_radians(x));
        run!(rate.to_number(), rate.gained(dt), rate * dt, rate * time, rate * x, TurnRate::from_radians(x));
        run!(dt.travel(x), dt.speed(coord), time.to_number(), time.to_real(), time.to_dt(), time + dt, time * x);
        run!(half_life.to_number(), half_life.closed(dt), half_life.trailed(dt), half_life.delay());
        run!(kernel::long_division(draw.long() as u64, draw.int() as u32));
    });
}

#[test]
fn no_vector_or_rotation_panics() {
    cases(30_000, |draw| {
        let [u, v] = from_fn(|_| Vec3::from_bits(from_fn(|_| draw.int())));
        let [a, b] = from_fn(|_| Dir::from_bits(from_fn(|_| draw.int())));
        let [p, q] = from_fn(|_| Quat::from_bits(from_fn(|_| draw.int())));
        let [m, n] = from_fn(|_| Point::from_bits(from_fn(|_| draw.long())));
        let (x, r, dt, turn) = (u.x, b.y, Dt::from_bits(draw.int()), Turn::from_bits(draw.long()));
        run!(u + v, u - v, -u, v * x, v / x, v * r, v * dt, v / dt, u.dot(v), u.across(a), u.cross(a), u.length());
        run!(u.split(), v.limited(x), u.toward(v, x), u.lerp(v, r), u.yaw(), u.pitch(), u.yawed(turn));
        run!(a.dot(b), a.cross(b), a.any_square(), a.angle_to(b), a.yaw(), a.pitch(), a.is_unit(), a * x);
        run!(m - n, m + u, m - u, m.advanced(u, dt), m.velocity_from(n, dt), m.lerp(n, r), m.distance(n), m.split());
        run!(p * q, p * u, p * a, p.angles(), p.inverse(), p.normalised(), p.axis_angle(), p.slerp(q, r));
        run!(Quat::about(a, turn), Quat::between(a, b), Quat::from_angles(turn.angle(), turn, -turn));
        let rigid = Rigid { position: m, rotation: p };
        run!(p.axes().local(u), rigid.outer(n), rigid.local(n), Vec2::new(a.x, a.y).length());
    });
}

#[test]
fn no_controller_panics_and_none_moves_without_time() {
    cases(10_000, |draw| {
        let [at, from, to] = from_fn(|_| Point::from_bits(from_fn(|_| draw.long())));
        let [velocity, goal_velocity] = from_fn(|_| Vec3::from_bits(from_fn(|_| draw.int())));
        let (half_life, dt, limit) = (HalfLife::from_bits(draw.int()), Dt::from_bits(draw.int()), draw.int());
        let [yaw, goal] = from_fn(|_| Angle::from_bits(draw.int() as u32));
        let [rate, goal_rate] = from_fn(|_| TurnRate::from_bits(draw.int()));
        let mut state = (at, velocity, yaw, rate);
        let (moving, turning) = (Real::from_bits(limit), TurnRate::from_bits(limit));
        Mpc { half_life, acceleration: moving }.step(&mut state.0, &mut state.1, to, goal_velocity, dt);
        Mpc { half_life, acceleration: turning }.step_angle(&mut state.2, &mut state.3, goal, goal_rate, dt);
        let chased = (proportional(at, from, to, half_life, dt), proportional_angle(yaw, goal, yaw, half_life, dt));
        assert!(dt > Dt::ZERO || (state, chased) == ((at, velocity, yaw, rate), (at, yaw)));
    });
}
