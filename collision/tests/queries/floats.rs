//! Geometry in f64, by other methods than the crate's, to measure its answers against.

use dollygrip_collision::Mesh;
use dollygrip_core::math::{Dir, Point, Real, Vec3};
use dollygrip_core::query::{Answer, Layers, World};
use glam::DVec3;

pub type Corners = [DVec3; 3];

pub fn point(at: DVec3) -> Point {
    Point::from_bits(at.to_array().map(|part| (part * 2f64.powi(32)).round() as i64))
}

pub fn offset(by: DVec3) -> Vec3 {
    Vec3::from_bits(by.to_array().map(|part| length(part).to_bits()))
}

pub fn length(metres: f64) -> Real {
    Real::from_bits((metres * 65536.0).round() as i32)
}

pub fn direction(dir: Dir) -> DVec3 {
    DVec3::from(dir.to_bits().map(f64::from)) / 2f64.powi(30)
}

pub fn free(answer: Answer) -> f64 {
    answer.free().0.to_num()
}

/// The nearest value that a query can carry.
pub fn rounded(by: DVec3) -> DVec3 {
    (by * 65536.0).round() / 65536.0
}

pub fn baked_corners(mesh: Mesh) -> Vec<Corners> {
    let metres = |at: Point| DVec3::from(at.to_bits().map(|part| part as f64 / 2f64.powi(32)));
    mesh.triangles().map(|triangle| triangle.corners.map(metres)).collect()
}

pub fn nearest([a, b, c]: Corners, to: DVec3) -> DVec3 {
    let (normal, edges) = ((b - a).cross(c - a).normalize(), [(a, b - a), (b, c - b), (c, a - c)]);
    if edges.iter().all(|(from, span)| span.cross(to - from).dot(normal) >= 0.0) {
        return to - normal * (to - a).dot(normal);
    }
    let on_edges = edges.map(|(from, span)| from + span * ((to - from).dot(span) / span.dot(span)).clamp(0.0, 1.0));
    on_edges.into_iter().min_by(|p, q| p.distance(to).total_cmp(&q.distance(to))).unwrap()
}

pub fn clearance(triangles: &[Corners], at: DVec3) -> f64 {
    triangles.iter().map(|corners| nearest(*corners, at).distance(at)).fold(f64::MAX, f64::min)
}

/// The least clearance along a segment, if under `limit`. Distance to a triangle is convex, so thirds narrow it down.
fn least_clearance(triangles: &[Corners], from: DVec3, delta: DVec3, limit: f64) -> f64 {
    let (low, high) = (from.min(from + delta) - limit, from.max(from + delta) + limit);
    let near =
        triangles.iter().filter(|[a, b, c]| a.min(*b).min(*c).cmple(high).all() && a.max(*b).max(*c).cmpge(low).all());
    near.fold(limit, |least, corners| {
        let (at, mut range) = (|time: f64| clearance(&[*corners], from + delta * time), (0.0, 1.0));
        for _ in 0..55 {
            let (early, late) = (range.0 + (range.1 - range.0) / 3.0, range.1 - (range.1 - range.0) / 3.0);
            range = if at(early) < at(late) { (range.0, late) } else { (early, range.1) };
        }
        least.min(at(range.0))
    })
}

/// The fraction at which a segment first crosses a triangle, and that triangle's normal.
pub fn first_crossing(triangles: &[Corners], from: DVec3, delta: DVec3) -> Option<(f64, DVec3)> {
    let crossings = triangles.iter().filter_map(|&[a, b, c]| {
        let normal = (b - a).cross(c - a).normalize();
        let time = (a - from).dot(normal) / delta.dot(normal);
        let on_it = (0.0..=1.0).contains(&time) && clearance(&[[a, b, c]], from + delta * time) < 1e-9;
        on_it.then_some((time, normal))
    });
    crossings.min_by(|p, q| p.0.total_cmp(&q.0))
}

/// Sweeps, and asserts that the answer is true of the triangles to within `error` metres.
pub fn checked_sweep(
    world: &dyn World,
    triangles: &[Corners],
    from: DVec3,
    delta: DVec3,
    radius: f64,
    error: f64,
) -> Answer {
    let answer = world.sweep(point(from), offset(delta), length(radius), Layers::ALL);
    let (way, context) = (rounded(delta) * free(answer), format!("{answer:?} from {from} by {delta}, radius {radius}"));
    let gap = clearance(triangles, from + way) - radius;
    // A point of the level lies within a few millimetres of where the direction says that it does.
    let points_away = |dir, distance: f64| {
        assert!((direction(dir).length() - 1.0).abs() < 1e-6, "{context}");
        let miss = clearance(triangles, from + way - direction(dir) * distance);
        assert!(miss < error + 2.0 * (error * radius).sqrt(), "the direction misses by {miss}: {context}");
    };
    match answer {
        Answer::Inside { way_out, depth, .. } => {
            assert!(depth > Real::ZERO && (depth.0.to_num::<f64>() + gap).abs() < error, "gap {gap}: {context}");
            points_away(way_out, radius + gap);
            return answer;
        }
        Answer::Hit { normal, .. } => {
            assert!(gap < error, "stopped {gap} short: {context}");
            assert!(direction(normal).dot(rounded(delta)) < 0.0, "{context}");
            points_away(normal, radius);
        }
        Answer::Clear => {}
        Answer::Invalid => panic!("{context}"),
    }
    let sunk = radius - least_clearance(triangles, from, way, radius);
    assert!(sunk < error, "sank {sunk}: {context}");
    answer
}
