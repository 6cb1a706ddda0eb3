//! The target that a camera starts each tick from: its point on the hero, with the lag that its frame has room for.

use super::leash::{Leash, excess_share, shown_share};
use super::{Behaviour, Camera, FirstPerson};
use crate::math::{Point, Ratio, Real, Vec3};
use crate::shot::Shot;
use crate::shots::Scene;
use crate::subjects::{Tracked, Tracker};

pub(super) struct Pursuit {
    pub target: Point,
    pub velocity: Vec3,
    /// The lagged point on the hero, from which targets may have drawn `target` away.
    pub followed: Point,
    /// From the lagged point to the pivot.
    pub lead: Vec3,
    /// How much of the lag that all cameras share this one has no use for.
    pub excess: Ratio,
}

impl Pursuit {
    /// `last` is the camera's last shot, and `reach` the longest that its boom can be shown.
    pub fn of(
        camera: &Camera,
        tracker: &mut Option<Tracker>,
        (last, reach): (Option<&Shot>, Real),
        scene: &mut Scene<'_>,
    ) -> Self {
        let (tracking, subjects, rig, dt) = (&camera.tracking, scene.subjects, scene.rig.contents(), scene.dt);
        let Tracked { pivot, mut lagged, velocity } =
            if let Some(track) = scene.rig.features().own_tracking.filter(|_| tracking.is_own()) {
                scene.probe.unbudgeted(|probe| track(tracker, tracking, (subjects, rig), probe, dt))
            } else {
                *tracker = None;
                subjects.shared_point(tracking)
            };
        let strain = match (&camera.behaviour, last) {
            (Behaviour::FirstPerson(_), _) => {
                lagged = Point { y: lagged.y, ..pivot }.raised(tracking.trail_on_slope(subjects, rig));
                FirstPerson::strain(pivot - lagged, scene)
            }
            (_, Some(last)) => Leash::new(last, reach, tracking.frame, scene).strain(pivot - lagged),
            (_, None) => first_strain(camera, pivot, lagged, scene),
        };
        let (shown, excess) = (shown_share(strain), excess_share(strain));
        tracker.iter_mut().for_each(|tracker| tracker.shed_lag(excess));
        let point = pivot.lerp(lagged, shown);
        let (target, velocity) = subjects.toward_targets(tracking, point, subjects.hero.velocity.lerp(velocity, shown));
        let excess = if tracker.is_some() { Ratio::ZERO } else { excess };
        Self { target, velocity, followed: point, lead: pivot - point, excess }
    }
}

/// A camera that has no shot yet goes by the view that it takes over from.
fn first_strain(camera: &Camera, pivot: Point, lagged: Point, scene: &Scene<'_>) -> Real {
    let Some(shown) = scene.shown else { return Real::ZERO };
    let ((yaw, pitch), distance) = (shown.heading(), shown.eye.distance(pivot));
    let shot = Shot { yaw, pitch, distance, lens: camera.lens(scene), ..Shot::default() };
    Leash::new(&shot, distance, camera.tracking.frame, scene).strain(pivot - lagged)
}
