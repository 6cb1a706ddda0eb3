//! Rails as curves.

use std::f64::consts::TAU;

use dollygrip::core::math::{Coord, Point, Real};
use dollygrip::core::rail::Rail;

use crate::studio::*;

/// A `[[rail]]` table named `track`.
pub fn track(knots: &[[f64; 3]], closed: bool) -> String {
    let knots: Vec<_> = knots.iter().map(|[x, y, z]| format!("{{ position = [{x:.5}, {y:.5}, {z:.5}] }}")).collect();
    format!("[[rail]]\nname = 'track'\nclosed = {closed}\nknots = [{}]\n", knots.join(", "))
}

pub fn circle(radius: f64, height: f64) -> Vec<[f64; 3]> {
    (0..8).map(|knot| f64::from(knot) * TAU / 8.0).map(|at| [radius * at.cos(), height, radius * at.sin()]).collect()
}

/// Two legs 8 m apart, either side of x = 0, joined beyond z = -10.
pub fn u_bend(height: f64) -> Vec<[f64; 3]> {
    let leg = [[4.0, 10.0], [4.0, 0.0], [4.0, -8.0], [4.0, -10.0], [2.83, -12.83]];
    let back = leg.iter().rev().map(|[x, z]| [-x, *z]);
    leg.into_iter().chain([[0.0, -14.0]]).chain(back).map(|[x, z]| [x, height, z]).collect()
}

fn with_rail(table: &str, check: impl FnOnce(Rail, &dollygrip::core::Rig<'_>)) {
    let rig = rig(&format!("[[camera]]\nname = 'any'\n{table}"));
    let rig = dollygrip::core::Rig::load(rig.bytes()).unwrap();
    check(rig.find("track").unwrap(), &rig);
}

fn real(value: f64) -> Real {
    Real::from_bits((value * 65536.0).round() as i32)
}

fn point(at: DVec3) -> Point {
    let [x, y, z] = at.to_array().map(|part| Coord::from(real(part)));
    Point::new(x, y, z)
}

fn place(point: Point) -> DVec3 {
    dvec3(number(point.x), number(point.y), number(point.z))
}

pub const UNEVEN: [[f64; 3]; 7] = [
    [0.0, 0.0, 0.0],
    [0.0, 0.0, 0.0],
    [1.0, 0.0, 0.0],
    [1.0, 0.0, 10.0],
    [1.0, 0.0, 10.0],
    [-5.0, 2.0, 9.0],
    [-5.0, 2.0, 9.0],
];

#[test]
fn eight_knots_make_a_circle() {
    with_rail(&track(&circle(10.0, 0.0), true), |rail, rig| {
        assert_near(number(rail.length(rig)), TAU * 10.0, 0.002);
        for distance in [-70.0, -3.0, 0.0, 17.0, 62.0, 200.0] {
            let (found, angle) = (rail.at(rig, real(distance)), distance / 10.0);
            assert_near(place(found.position).distance(dvec3(angle.cos(), 0.0, angle.sin()) * 10.0), 0.0, 0.005);
            assert_near(share(found.tangent.z), angle.cos(), 0.001);
        }
    });
}

#[test]
fn a_ride_over_knots_1_10_and_0_metres_apart_keeps_its_speed_and_is_smooth_at_the_seam() {
    for closed in [false, true] {
        with_rail(&track(&UNEVEN, closed), |rail, rig| {
            let (mut cursor, step) = (rail.cursor(rig, Real::ZERO), real(0.02));
            let steps = (number(rail.length(rig)) / 0.02) as usize * if closed { 2 } else { 1 } - 1;
            for by in [step, -step] {
                let mut path = vec![place(cursor.point().position)];
                for _ in 0..steps {
                    cursor = rail.resume(rig, cursor.mark());
                    assert_eq!(cursor.advance(by), by);
                    path.push(place(cursor.point().position));
                    assert!(
                        place(rail.at(rig, cursor.mark().distance()).position).distance(path[path.len() - 1]) < 1e-4
                    );
                }
                for three in path.windows(3) {
                    assert_near(three[0].distance(three[1]), 0.02, 0.02 * 0.02);
                    assert!((three[1] - three[0]).angle_between(three[2] - three[1]) < 0.1, "a kink at {}", three[1]);
                }
            }
        });
    }
}

#[test]
fn an_open_rail_stops_at_its_ends() {
    with_rail(&track(&UNEVEN, false), |rail, rig| {
        let (mut cursor, length) = (rail.cursor(rig, Real::ONE), rail.length(rig));
        assert_eq!(cursor.advance(real(-5.0)), -Real::ONE);
        assert_eq!(place(cursor.point().position), DVec3::ZERO);
        assert_eq!(cursor.advance(real(500.0)), length);
        assert_eq!(cursor.advance(Real::ONE), Real::ZERO);
        assert_eq!(cursor.mark().distance(), length);
        assert_near(place(cursor.point().position).distance(dvec3(-5.0, 2.0, 9.0)), 0.0, 1e-4);
    });
}

#[test]
fn the_nearest_place_agrees_with_brute_force() {
    with_rail(&track(&UNEVEN, true), |rail, rig| {
        let mut cursor = rail.cursor(rig, Real::ZERO);
        let places = (0..4000).map(|_| (cursor.advance(real(0.01)), place(cursor.point().position)).1);
        let places: Vec<_> = places.collect();
        for index in 0..100 {
            let from = dvec3(f64::from(index % 10) * 1.5 - 9.0, 1.0, f64::from(index / 10) * 1.7 - 3.0);
            let least = places.iter().map(|place| place.distance(from)).fold(f64::MAX, f64::min);
            assert_near(place(rail.at(rig, rail.nearest(rig, point(from))).position).distance(from), least, 0.02);
        }
    });
}

#[test]
fn a_bounded_search_stays_on_its_own_leg_of_a_bend() {
    with_rail(&track(&u_bend(0.0), false), |rail, rig| {
        let across = point(dvec3(-1.0, 0.0, 3.0));
        assert_near(number(rail.nearest(rig, across)), number(rail.length(rig)) - 7.0, 0.01);
        assert_near(number(rail.nearest_from(rig, across, real(6.0), real(3.0))), 7.0, 0.01);
        assert_near(number(rail.nearest_from(rig, across, real(2.0), real(3.0))), 5.0, 0.001);
    });
}

#[test]
fn a_rail_with_no_length_is_refused() {
    let text = format!("version = 1\n[[camera]]\nname = 'any'\n{}", track(&[[1.0; 3]; 3], false));
    assert!(Rig::from_toml(&text).unwrap_err().to_string().contains("must not all be in one place"));
}
