//! God of War's dynamic camera.

use crate::debug::Pen;
use crate::math::{Dir, HalfLife, Ratio, Real, Turn};
use crate::scene::Scene;
use crate::schema::settings;
use crate::shots::framing::{Head, Mount, Pace};
use crate::shots::{DistanceBand, OrientationBand, SafeZone, Stage, Take, Taken};
use crate::{half_life, real};

/// How many times a first shot is refined.
const FIRST_PASSES: usize = 3;

settings! {
    /// A camera that holds still until a limit is reached. It turns to keep the safe zone, and then moves to keep its
    /// distance and orientation bands.
    pub struct Dynamic {
        /// Where on screen the hero and the targets are kept.
        safe_zone: SafeZone = SafeZone::new();
        /// How near and how far it may be. Within that, it backs away until the top tier fits.
        distance_band: DistanceBand = DistanceBand::new();
        /// Which ways it may look.
        orientation_band: OrientationBand = OrientationBand::new();
        /// If set, it backs away until every tier fits, and closes in when it is this much further off than they need.
        /// With too little, it breathes in and out through a fight.
        fit: Option<Real> = None, 0..=1000 "m";
        /// The half-life with which the eye returns to its bands. A running hero stretches them by about 1.4 times
        /// this, times their speed.
        half_life: HalfLife = half_life!(0.08), 0..=10 "s";
        /// How hard the eye may accelerate. Above about 100 it pops.
        acceleration: Real = real!(60), 0.1..=10000 "m/s²";
    }
}

impl Dynamic {
    /// In the middle of its bands, or as near the view that it inherits as they allow.
    #[inline(never)]
    fn start(&self, take: &Take<'_>, scene: &Scene<'_>) -> Mount {
        let (camera, band, DistanceBand { min, max }) = (take.camera, &self.orientation_band, self.distance_band);
        let behind = scene.subjects.hero.facing.filter(|_| camera.pole.is_none());
        let yaw = band.yaws(camera, scene).map(|(middle, _)| middle).or(behind).unwrap_or(scene.frame.yaw(Turn::ZERO));
        let ([low, high], inherited) = (band.pitch, scene.shown.filter(|_| camera.inherit && camera.pole.is_none()));
        let heading = inherited.map_or((yaw, (low + high).half()), |shown| shown.heading());
        let (yaw, pitch) = band.hold(heading, camera, scene);
        let boom = take.shot.pole * Dir::looking(yaw, pitch) * min.lerp(max, Ratio::HALF);
        Mount { eye: take.shot.target - boom, ..Mount::default() }
    }
}

impl Stage for Dynamic {
    type State = Mount;

    fn step(&self, mount: &mut Mount, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        let fresh = take.fresh || take.cut;
        if fresh {
            *mount = self.start(take, scene);
        }
        let mut head = Head::new(&self.safe_zone, mount.eye, fresh, take, scene);
        head.begin();
        for _ in 0..if fresh { FIRST_PASSES } else { 1 } {
            head.glance();
            let bands = head.bands(&self.distance_band, self.fit, Some(&self.orientation_band), take, scene);
            let (gap, pace) =
                (bands.correction(mount.eye), Pace { half_life: self.half_life, acceleration: self.acceleration });
            if fresh {
                mount.eye += gap;
            } else {
                mount.chase(gap, take.velocity, pace, scene.dt);
            }
            head.carry(mount.eye);
        }
        head.finish(true, take, scene);
    }

    fn draw(&self, _: &Mount, _: &Taken<'_>, pen: &mut Pen<'_>) {
        self.safe_zone.outline(pen);
    }
}
