//! Volumes from nodes.

use anyhow::{Context, Result, ensure};
use glam::{DVec2, DVec3, Vec3Swizzles};

use super::{Nodes, Pairs, Value, number, numbers, pairs};
use crate::files::level::gltf::{PlacedNode, vertices};
use crate::yaw::turned;

/// The first is the default.
pub(super) const KINDS: [&str; 4] = ["box", "sphere", "cylinder", "prism"];
/// An axis this near the vertical is upright: the cosine of about 0.8 degrees.
const UPRIGHT: f64 = 0.9999;

impl Nodes {
    /// Fitted round the node's mesh or, with none, round a cube that reaches 1 each way, as Blender draws an empty.
    pub(super) fn shape(&self, node: &PlacedNode, kind: &str) -> Result<Pairs> {
        let (world, mut points) = (self.world(node), vertices(&self.file, node)?);
        points.iter_mut().for_each(|point| *point = self.placing.transform_point3(*point));
        if points.is_empty() {
            let corner = |bits: u8| DVec3::from([1, 2, 4].map(|bit| if bits & bit == 0 { -1.0 } else { 1.0 }));
            points.extend((0..8).map(|bits| world.transform_point3(corner(bits))));
        }
        ensure!(points.iter().all(|point| point.is_finite()), "a vertex is not a finite number");
        let axes = [world.x_axis, world.y_axis, world.z_axis].map(|axis| axis.truncate().normalize_or_zero());
        let bounds = |frame: &dyn Fn(DVec3) -> DVec3| {
            let points = points.iter().map(|point| frame(*point));
            let (min, max) =
                points.fold((DVec3::MAX, DVec3::MIN), |(min, max), point| (min.min(point), max.max(point)));
            (min.midpoint(max), max - min)
        };
        let rest = if kind == "sphere" {
            let (middle, size) = bounds(&|point| DVec3::from(axes.map(|axis| axis.dot(point))));
            let centre = axes[0] * middle.x + axes[1] * middle.y + axes[2] * middle.z;
            pairs([("centre", numbers(centre)), ("radius", number(size.max_element() / 2.0))])
        } else {
            let upright =
                axes.iter().position(|axis| axis.y.abs() > UPRIGHT).context("it is tilted, and a zone is upright")?;
            let right = axes[usize::from(upright == 0)];
            let yaw = libm::atan2(-right.z, right.x).to_degrees();
            let (middle, size) = bounds(&|point| turned(point, -yaw));
            let centre = turned(middle, yaw);
            let height = ("height", number(size.y));
            let [first, second] = match kind {
                "cylinder" => [("radius", number(size.xz().max_element() / 2.0)), height],
                "prism" => {
                    let corners = outline(points.iter().map(|point| (*point - centre).xz()).collect());
                    [("corners", Value::List(corners.into_iter().map(numbers).collect())), height]
                }
                _ => [("size", numbers(size)), ("yaw", number(yaw))],
            };
            pairs([("centre", numbers(centre)), first, second])
        };
        Ok([pairs([("kind", kind.into())]), rest].concat())
    }
}

/// The convex hull to the nearest millimetre, by Andrew's monotone chain.
fn outline(points: Vec<DVec2>) -> Vec<DVec2> {
    let mut points = Vec::from_iter(points.into_iter().map(|point| (point * 1e3).round() + 0.0));
    points.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    let mut hull = Vec::new();
    for _ in 0..2 {
        let mut chain: Vec<DVec2> = Vec::new();
        for point in &points {
            while matches!(chain[..], [.., a, b] if (b - a).perp_dot(*point - a) <= 0.0) {
                chain.pop();
            }
            chain.push(*point);
        }
        chain.pop();
        hull.extend(chain.into_iter().map(|point| point / 1e3));
        points.reverse();
    }
    hull
}
