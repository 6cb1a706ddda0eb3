//! Fixed cameras that cannot see the floor of their zones.

use anyhow::Result;
use dollygrip::World;
use dollygrip::core::math::{Coord, Point, Quat, Real};
use dollygrip::core::rig::Rig;
use dollygrip::core::select::{Shape, Zone};
use dollygrip::core::shots::{Behaviour, Camera, Fixed, FovAxis, Lens};
use glam::{DVec2, DVec3, Vec2Swizzles, Vec3Swizzles};

use dollygrip_host_lib::files::fault::quoted;
use dollygrip_host_lib::files::level::{Bounds, Layer, Level, Triangle};
use dollygrip_host_lib::scoring::{Tree, crossing, is_inside};
use dollygrip_host_lib::simulation::Settings;
use dollygrip_host_lib::simulation::world::{LevelWorld, float};

/// A zone is sampled on a grid with this many places each way.
const SAMPLES: u32 = 24;
/// A camera may lose the hero on this share of the floor, as behind a pillar, with no warning.
const TOLERATED: f64 = 0.1;
/// The cosine of the steepest floor, which is 45°.
const LEVEL_ENOUGH: f64 = 0.7;
/// Surfaces nearer each other than this, in metres, are at one height.
const TOUCHING: f64 = 0.01;
/// The pivot and the hips, as shares of the pivot's height. Sight of either is enough.
const BODY: [f64; 2] = [1.0, 0.6];

/// A line for each zone of each such camera.
pub fn warnings(rig: &Rig<'_>, level: &Level, settings: &Settings) -> Result<Vec<String>> {
    let fixed_cameras = |zone: Zone| {
        rig.items(zone.cameras).filter_map(move |name| match rig.find::<Camera>(name)? {
            camera @ Camera { behaviour: Behaviour::Fixed(fixed), .. } => Some((zone, camera, fixed)),
            _ => None,
        })
    };
    let pairs = Vec::from_iter(rig.items(rig.contents().zone).flat_map(fixed_cameras));
    if pairs.is_empty() {
        return Ok(Vec::new());
    }
    let solid = level.parts.iter().filter(|part| part.layer == Layer::Solid && !part.mover);
    let tree = Tree::new(&Vec::from_iter(solid.flat_map(|part| part.triangles.iter().copied())));
    let (level_world, height) = (LevelWorld::new(level, settings.backend)?, metres(rig.contents().hero.pivot_height));

    let mut warnings = Vec::new();
    for (zone, camera, fixed) in pairs {
        let [zone_name, name] = [zone.name, camera.name].map(|label| quoted(rig.text(label).unwrap_or_default()));
        let is_seen = |feet: &DVec3| {
            let mut parts = BODY.into_iter().map(|share| to_point(*feet + DVec3::Y * height * share));
            parts.any(|part| {
                is_framed(part, &camera, &fixed, settings.aspect)
                    && level_world.with(|world| is_unblocked(part, fixed.position, &camera, rig, world))
            })
        };
        // Winding tells a floor from a ceiling, but a level may be wound either way.
        let mut floors = [1.0, -1.0].into_iter().map(|winding| floor(&zone.shape, height, winding, &tree, rig));
        let places = floors.find(|places| !places.is_empty()).unwrap_or_default();
        let (seen, mut unseen): (Vec<_>, Vec<_>) = places.into_iter().partition(is_seen);
        if let Some(open) = seen.first() {
            // The ground goes on under whatever is sunk into it.
            unseen.retain(|feet| !is_inside(*feet + DVec3::Y * height, *open + DVec3::Y * height, &tree, &[]));
        }
        // Such a camera has a plan for what it cannot see.
        let copes = camera.needs_sight || camera.keep_sight == Some(true);
        let share = unseen.len() as f64 / (seen.len() + unseen.len()) as f64;
        match unseen.get(unseen.len() / 2) {
            Some(DVec3 { x, y, z }) if seen.is_empty() || !copes && share > TOLERATED => warnings.push(format!(
                "fixed camera {name} cannot see the hero on {:.0}% of the floor of zone {zone_name}, \
                 as at [{x:.1}, {y:.1}, {z:.1}]",
                share * 100.0
            )),
            None if seen.is_empty() => {
                warnings.push(format!("zone {zone_name} has no floor for fixed camera {name} to see"));
            }
            _ => {}
        }
    }
    Ok(warnings)
}

/// Places on which a hero can stand with their pivot, which is `height` up, inside `shape`. `winding` is -1 if the
/// level's faces point into its solids.
fn floor(shape: &Shape, height: f64, winding: f64, level: &Tree, rig: &Rig<'_>) -> Vec<DVec3> {
    let (centre, half) = (from_point(shape.centre()), half_size(shape, rig));
    let step = |index: u32| (f64::from(index) + 0.5) / f64::from(SAMPLES) * 2.0 - 1.0;
    let grid = (0..SAMPLES).flat_map(|x| (0..SAMPLES).map(move |z| DVec2::new(step(x), step(z))));
    let columns = grid.map(|at| {
        let middle = centre + (at * half.xz()).extend(0.0).xzy();
        standing_places(middle - DVec3::Y * (half.y + height), middle + DVec3::Y * half.y, height, winding, level)
    });
    columns.flatten().filter(|feet| shape.edge(rig, to_point(*feet + DVec3::Y * height)).depth >= Real::ZERO).collect()
}

/// The surfaces on an upright line that face up, and have `headroom` above them.
fn standing_places(bottom: DVec3, top: DVec3, headroom: f64, winding: f64, level: &Tree) -> Vec<DVec3> {
    let mut surfaces = Vec::new();
    level.any_near(&Bounds { min: bottom, max: top }, |triangle @ &[a, b, c]: &Triangle| {
        let upward = || (b - a).cross(c - a).normalize_or_zero().y * winding;
        surfaces.extend(crossing(bottom, top, triangle).map(|share| (bottom.lerp(top, share), upward())));
        false
    });
    // What stands on a floor has an underside there.
    let is_covered = |feet: DVec3| {
        surfaces.iter().any(|(other, upward)| {
            (if *upward < 0.0 { -TOUCHING } else { TOUCHING }..headroom).contains(&(other.y - feet.y))
        })
    };
    let floors = surfaces.iter().filter(|(feet, upward)| *upward >= LEVEL_ENOUGH && !is_covered(*feet));
    let mut places = Vec::from_iter(floors.map(|(feet, _)| *feet));
    places.sort_by(|a, b| a.y.total_cmp(&b.y));
    places.dedup_by(|a, b| (a.y - b.y).abs() < TOUCHING);
    places
}

/// Of an unturned box round the shape's centre that holds it.
fn half_size(shape: &Shape, rig: &Rig<'_>) -> DVec3 {
    let upright = |flat: DVec2, height: Real| flat.extend(metres(height) / 2.0).xzy();
    match shape {
        Shape::Cuboid(cuboid) => {
            let half = DVec2::new(metres(cuboid.size.x), metres(cuboid.size.z)) / 2.0;
            let turn = DVec2::from_angle(metres(cuboid.yaw.radians())).abs();
            upright(half * turn.x + half.yx() * turn.y, cuboid.size.y)
        }
        Shape::Sphere(sphere) => DVec3::splat(metres(sphere.radius)),
        Shape::Cylinder(cylinder) => upright(DVec2::splat(metres(cylinder.radius)), cylinder.height),
        Shape::Prism(prism) => {
            let corners = rig.items(prism.corners).map(|corner| DVec2::from(corner.map(metres)).abs());
            upright(corners.fold(DVec2::ZERO, DVec2::max), prism.height)
        }
        _ => DVec3::ZERO,
    }
}

fn is_unblocked(from: Point, to: Point, camera: &Camera, rig: &Rig<'_>, world: &dyn World) -> bool {
    world.ray(from, to - from, camera.sight_layers.unwrap_or(rig.contents().guard.sight_layers)).is_clear()
}

/// A camera that tracks has the hero in its frame anywhere.
fn is_framed(point: Point, camera: &Camera, fixed: &Fixed, aspect: f64) -> bool {
    let aim = fixed.look_at.and_then(|point| (point - fixed.position).dir());
    let (yaw, pitch) = aim.map_or((fixed.yaw.angle(), fixed.pitch), |aim| (aim.yaw(), aim.pitch()));
    let local = Quat::from_angles(yaw, pitch, fixed.roll).axes().local(point - fixed.position);
    let slope = metres(Lens::default().with_fov(camera.fov).slope());
    let half_size = camera.orthographic.map_or(-metres(local.z) * slope, |size| metres(size) / 2.0);
    let half_height = if camera.fov_axis == FovAxis::Horizontal { half_size / aspect } else { half_size };
    fixed.track || metres(local.y).abs() <= half_height && metres(local.x).abs() <= half_height * aspect
}

fn metres(length: Real) -> f64 {
    float(Coord::from(length).to_bits())
}

fn from_point(point: Point) -> DVec3 {
    point.to_bits().map(float).into()
}

fn to_point(place: DVec3) -> Point {
    Point::from_bits(place.to_array().map(|part| (part * 2f64.powi(32)) as i64))
}
