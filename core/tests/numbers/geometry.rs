//! Vectors, directions and rotations.

use dollygrip_core::math::{Angle, Dir, Point, Quat, Ratio, Real, Rigid, Turn, Vec3};
use std::array::from_fn;
use std::f64::consts::TAU;

use crate::draw::cases;
use crate::floats::{Bound, Float, PLACE, Triple, cross, distance, dot, length, scaled};

const CASES: u32 = 20_000;
const AXES: [Dir; 3] = [Dir::RIGHT, Dir::UP, Dir::BACK];

/// Rodrigues' formula.
fn turned(v: Triple, axis: Dir, turns: f64) -> Triple {
    let (axis, (sin, cos)) = (axis.float(), (turns * TAU).sin_cos());
    from_fn(|i| v[i] * cos + cross(axis, v)[i] * sin + axis[i] * dot(axis, v) * (1.0 - cos))
}

/// How far apart two rotations put an axis, at most.
fn apart(quat: Quat, exact: impl Fn(Dir) -> Triple) -> f64 {
    AXES.map(|axis| distance((quat * axis).float(), exact(axis))).into_iter().fold(0.0, f64::max)
}

#[test]
fn vectors_match_f64_to_a_place_and_1e_8_of_their_length() {
    let mut bound = Bound::new("Vec3, share of the bound", 1.0);
    cases(CASES, |draw| {
        let (v, dir) = (Vec3::from_bits(from_fn(|_| draw.int() / 2)), draw.dir());
        let (exact, size) = (v.float(), length(v.float()));
        let (limit, turn) = (Real::near(draw.log_uniform(0.001, 3e4)), Turn::from_bits(draw.int().into()));
        let mut check = |error: f64| bound.check(error / (1.5 * PLACE + 1e-8 * size), (v, dir, limit, turn));
        assert!((v.length().float() - size).abs() < 0.500_001 * PLACE);
        check(v.along(dir).float() - dot(exact, dir.float()));
        check(distance(v.cross(dir).float(), cross(exact, dir.float())));
        check(distance(v.yawed(turn).float(), turned(exact, Dir::UP, turn.float())));
        check(distance(v.limited(limit).float(), scaled(exact, (limit.float() / size).min(1.0))));
        check(v.split().map_or(0.0, |(_, length)| length.float()) - size);
        check(Point::from(v).split().map_or(0.0, |(_, length)| length.float()) - size);
        check(distance((Dir::looking(v.yaw(), v.pitch()) * v.length()).float(), exact));
    });
}

#[test]
fn directions_match_f64() {
    let mut bound = Bound::new("Dir, radians", 2e-8);
    cases(CASES, |draw| {
        let (a, b) = (draw.dir(), draw.dir());
        let exact = length(cross(a.float(), b.float())).atan2(dot(a.float(), b.float()));
        bound.check(a.angle_to(b).float() * TAU - exact, (a, b));
        bound.check(distance(Dir::looking(a.yaw(), a.pitch()).float(), a.float()), a);
        bound.check(dot(a.any_square().float(), a.float()), a);
        bound.check(length(a.any_square().float()) - 1.0, a);
        bound.check(dot(Dir::right_of(a.yaw()).float(), a.float()), a);
    });
}

#[test]
fn angles_are_yaw_then_pitch_then_roll_and_come_back() {
    let (mut there, mut back) = (Bound::new("from_angles", 2e-8), Bound::new("angles to 89°, radians", 1e-6));
    let mut pole = Bound::new("angles near a pole", 3e-4);
    cases(CASES, |draw| {
        let (yaw, roll) = (Angle::from_bits(draw.int() as u32), Turn::from_bits(draw.int().into()));
        let pitch = Turn::near(draw.uniform(-89.0, 89.0) / 360.0);
        let quat = Quat::from_angles(yaw, pitch, roll);
        let order = [(Dir::BACK, roll), (Dir::RIGHT, pitch), (Dir::UP, yaw.signed())];
        let exact = |dir: Dir| order.iter().fold(dir.float(), |v, &(axis, turn)| turned(v, axis, turn.float()));
        there.check(apart(quat, exact), (yaw, pitch, roll));
        there.check(distance(quat.axes().forward().float(), Dir::looking(yaw, pitch).float()), (yaw, pitch));
        let got = quat.angles();
        for error in [got.0 - yaw, got.1 - pitch, (got.2 - roll).wrapped()] {
            back.check(error.float() * TAU, (yaw, pitch, roll));
        }
        let steep = Turn::QUARTER - Turn::near(draw.log_uniform(1e-11, 0.01));
        let quat = Quat::from_angles(yaw, steep * pitch.to_bits().signum() as i32, roll);
        let got = quat.angles();
        pole.check(apart(Quat::from_angles(got.0, got.1, got.2), |dir| (quat * dir).float()), quat);
    });
}

#[test]
fn between_takes_one_direction_to_the_other() {
    let (mut usual, mut opposite) = (Bound::new("between", 2e-7), Bound::new("between, nearly opposite", 4e-4));
    cases(CASES, |draw| {
        let from = draw.dir();
        for to in [draw.dir(), from, -from] {
            let bound = if from.dot(to).float() > -0.98 { &mut usual } else { &mut opposite };
            bound.check(distance((Quat::between(from, to) * from).float(), to.float()), (from, to));
        }
    });
}

#[test]
fn slerp_turns_steadily_the_shorter_way() {
    let mut bound = Bound::new("slerp", 1e-7);
    cases(CASES, |draw| {
        let (from, axis, weight) = (draw.quat(), draw.dir(), Ratio::near(draw.uniform(0.0, 1.0)));
        let turn = Turn::from_bits(draw.int().into()).limited(Turn::near(0.499));
        for whole_turns in [Turn::ZERO, Turn::WHOLE] {
            let to = Quat::about(axis, turn + whole_turns) * from;
            let exact = |dir: Dir| turned((from * dir).float(), axis, turn.float() * weight.float());
            bound.check(apart(from.slerp(to, weight), exact), (from, to, weight));
            assert_eq!((from.slerp(to, Ratio::ZERO), from.slerp(to, Ratio::ONE)), (from, to));
        }
    });
}

#[test]
fn a_placement_far_from_the_origin_is_good_to_a_twentieth_of_a_millimetre() {
    let mut bound = Bound::new("Rigid within 500 m, m", 5e-5);
    cases(CASES, |draw| {
        let (axis, turn) = (draw.dir(), Turn::from_bits(draw.int().into()));
        let position = Point::near(from_fn(|_| draw.uniform(-1e9, 1e9)));
        let rigid = Rigid { position, rotation: Quat::about(axis, turn) };
        let local = Point::near(scaled(draw.dir().float(), draw.log_uniform(0.001, 500.0)));
        let outer = rigid.outer(local);
        bound.check(distance(outer.seen_from(position).float(), turned(local.float(), axis, turn.float())), rigid);
        bound.check(distance(rigid.local(outer).float(), local.float()), rigid);
    });
}
