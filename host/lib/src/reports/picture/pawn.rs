//! The figure that stands in for the hero, and the balls that stand in for targets.

use glam::{DVec3, Vec3Swizzles};

/// The trunk's radius, and the heights between which it is straight.
const TRUNK: (f64, f64, f64) = (0.22, 0.24, 1.18);
/// The head's radius and height.
const HEAD: (f64, f64) = (0.16, 1.6);

/// How many of a ray's lengths away a surface is, and its normal.
pub type Touch = (f64, DVec3);

/// Where a ray from the origin enters a ball.
pub fn ball(ray: DVec3, centre: DVec3, radius: f64) -> Option<Touch> {
    let (square, along) = (ray.length_squared(), ray.dot(centre));
    let spread = along * along - square * (centre.length_squared() - radius * radius);
    if spread < 0.0 {
        return None;
    }
    let depth = (along - spread.sqrt()) / square;
    (depth > 0.0).then(|| (depth, (ray * depth - centre) / radius))
}

/// Where a ray from the origin enters a figure 1.76 m tall, which is squashed to `stature` of that.
pub fn pawn(ray: DVec3, feet: DVec3, stature: f64) -> Option<Touch> {
    let stretch = DVec3::new(1.0, 1.0 / stature, 1.0);
    upright(ray * stretch, feet * stretch).map(|(depth, normal)| (depth, (normal * stretch).normalize()))
}

fn upright(ray: DVec3, feet: DVec3) -> Option<Touch> {
    let (radius, low, high) = TRUNK;
    // All of it is within the endless cylinder round its trunk.
    if ray.xz().perp_dot(feet.xz()).powi(2) > radius * radius * ray.xz().length_squared() {
        return None;
    }
    let side = ball(ray.with_y(0.0), feet.with_y(0.0), radius);
    let side = side.filter(|(depth, _)| (low..=high).contains(&(ray.y * depth - feet.y)));
    let balls = [(radius, low), (radius, high), HEAD].map(|(radius, y)| ball(ray, feet + DVec3::Y * y, radius));
    balls.into_iter().chain([side]).flatten().min_by(|a, b| a.0.total_cmp(&b.0))
}
