//! Prioritised framing, apart from any director.

use super::{Framer, Tiers};
use crate::math::{Point, Real, Vec3};
use crate::shot::Shot;
use crate::shots::SafeZone;
use crate::subjects::TargetGroup;

/// Something to keep on screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct FramedSphere {
    /// Where it is.
    pub centre: Point,
    /// How large it is.
    pub radius: Real,
    /// Its priority, 0 to 255. Where not all fit, a higher tier wins.
    pub tier: u32,
}

impl FramedSphere {
    /// With each of its fields.
    pub const fn new(centre: Point, radius: Real, tier: u32) -> Self {
        Self { centre, radius, tier }
    }
}

/// What it takes to frame some spheres.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Framing {
    /// The smallest move of the eye to its own right and up that takes in the top tier, and as much of the others as
    /// that allows. Hand it to [`Shot::slide`].
    pub slide: Vec3,
    /// How much further back the eye must be for every tier to fit at once. It is negative if there is room to spare.
    pub back: Real,
    /// Whether the top tier fits after the slide.
    pub fits: bool,
}

impl SafeZone {
    /// Frames a hero and some targets in this zone, as seen in `shot` on a screen of this aspect. Within their own
    /// tier the hero comes first. Targets beyond the first [`MOST_FRAMED`](crate::subjects::MOST_FRAMED) are left out.
    ///
    /// ```
    /// use dollygrip_core::math::{Point, Vec3};
    /// use dollygrip_core::shots::{FramedSphere, SafeZone, Shot};
    /// use dollygrip_core::{degrees, real};
    ///
    /// let mut shot = Shot::default();
    /// (shot.distance, shot.lens) = (real!(10), shot.lens.with_fov(degrees!(60)));
    /// let hero = FramedSphere::new(Point::ORIGIN, real!(0.5), 1);
    /// let enemy = FramedSphere::new(Point::ORIGIN + Vec3::new(real!(8), real!(0), real!(0)), real!(0.5), 0);
    ///
    /// let framing = SafeZone::new().frame(&shot, real!(1.78), &hero, &[enemy]);
    /// assert!(framing.slide.x > real!(2) && framing.back < real!(0));
    /// shot.slide(framing.slide);
    /// ```
    pub fn frame(&self, shot: &Shot, aspect: Real, hero: &FramedSphere, targets: &[FramedSphere]) -> Framing {
        let spheres = targets.iter().map(|target| (target.centre, target.radius, target.tier));
        let group = TargetGroup::of(hero.centre, spheres);
        let framer = Framer::over(self, false, hero, &group, (&shot.lens, aspect));
        let wanted_shift = framer.shift_for(Tiers::All, shot.eye(), &shot.axes());
        let [back, _] = wanted_shift.back;
        Framing { slide: wanted_shift.offset(), back, fits: wanted_shift.fits }
    }
}
