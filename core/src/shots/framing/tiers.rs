//! Each tier, lowest first, gets the smallest shift that takes it in.
//!
//! An edge of the safe zone is a plane through the eye, so a sphere bounds the eye's shift along each axis of the
//! screen exactly, and a tier's bounds are the tightest of its spheres'.

use crate::math::{Axes, Point, Ratio, Real, Vec3};
use crate::real;
use crate::scene::Scene;
use crate::shots::{SafeZone, Take};
use crate::subjects::Subjects;

/// A shift smaller than this is not made, so that the camera comes to rest. Spheres grow by more, to make up for it.
const STILL: Real = real!(0.0005);
const MARGIN: Real = real!(0.0015);

/// An edge of the zone: how far from the axis it is at a depth of 1 m, and the length of that line.
#[derive(Clone, Copy)]
struct Edge {
    slope: Real,
    secant: Real,
}

/// A shift of the eye along one axis, which brings one sphere to one edge.
#[derive(Clone, Copy, Default)]
pub(crate) struct Shift {
    pub by: Real,
    /// The edge's.
    pub slope: Real,
    /// The sphere's, from the eye: right, up and ahead.
    pub centre: Vec3,
}

/// The least and the most shift along one axis with which some spheres are inside. They cross if there is none.
#[derive(Clone, Copy)]
struct Room {
    least: Shift,
    most: Shift,
}

impl Room {
    const ANY: Self = {
        let (any, centre) = (Real::ZERO, Vec3::ZERO);
        Self {
            least: Shift { by: real!(-30000), slope: any, centre },
            most: Shift { by: real!(30000), slope: any, centre },
        }
    };

    fn take_in(&mut self, [low, high]: &[Edge; 2], across: Real, centre: Vec3, radius: Real) {
        let least = across - centre.z * high.slope + radius * high.secant;
        let most = across - centre.z * low.slope - radius * low.secant;
        if least > self.least.by {
            self.least = Shift { by: least, slope: high.slope, centre };
        }
        if most < self.most.by {
            self.most = Shift { by: most, slope: low.slope, centre };
        }
    }

    /// Spheres that do not fit get the smallest shift at which none of the zone is wasted.
    fn hold(&self, shift: &mut Shift) {
        let (low, high) =
            if self.least.by <= self.most.by { (&self.least, &self.most) } else { (&self.most, &self.least) };
        if shift.by < low.by {
            *shift = *low;
        } else if shift.by > high.by {
            *shift = *high;
        }
    }
}

/// Which tiers to frame.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tiers {
    /// All, within the cushion.
    All,
    /// The top one, within the zone itself.
    Top,
}

/// What framing asks for.
#[derive(Clone, Copy, Default)]
pub(crate) struct Wish {
    /// Right and up.
    pub shift: [Shift; 2],
    /// How much further back the eye must be for every tier to fit at once, and for the top one to. Negative if there
    /// is room to spare.
    pub back: [Real; 2],
    /// Whether the top tier is inside after the shift.
    pub fits: bool,
}

impl Wish {
    pub fn offset(&self) -> Vec3 {
        let [right, up] = &self.shift;
        Vec3::new(right.by, up.by, Real::ZERO)
    }
}

/// A camera's safe zone, worked out for one tick.
pub(crate) struct Framer<'a> {
    zone: &'a SafeZone,
    subjects: &'a Subjects,
    pub hero: Point,
    /// The middle of the top tier, if that outranks the hero.
    pub usurper: Option<Point>,
    hero_radius: Real,
    hero_tier: u32,
    near: Real,
    /// For each axis, the low edge and the high one.
    edges: [[Edge; 2]; 2],
    cushioned: [[Edge; 2]; 2],
}

impl<'a> Framer<'a> {
    pub fn new(zone: &'a SafeZone, take: &Take<'_>, scene: &Scene<'a>) -> Self {
        let (settings, height) = (&scene.rig.contents().targets, take.shot.lens.slope());
        let edges = |cushion: Ratio| {
            [(zone.x, height * scene.aspect), (zone.y, height)].map(|([low, high], half)| {
                let inset = (high - low).half() * cushion;
                [low + inset, high - inset].map(|side| {
                    let slope = side * half;
                    Edge { slope, secant: (slope.squared() + Real::ONE.squared()).sqrt() }
                })
            })
        };
        let whole = edges(Ratio::ZERO);
        let framer = Self {
            usurper: None,
            zone,
            subjects: scene.subjects,
            hero: scene.subjects.framed_pivot(&take.camera.tracking),
            hero_radius: settings.hero_radius,
            hero_tier: settings.hero_tier,
            near: take.shot.lens.near,
            edges: whole,
            cushioned: if zone.cushion == Ratio::ZERO { whole } else { edges(zone.cushion) },
        };
        Self { usurper: framer.find_usurper(), ..framer }
    }

    /// The lowest tier from `least` up, the hero's included.
    fn tier_from(&self, least: u32) -> Option<u32> {
        let target = self.zone.targets.then(|| self.subjects.group.tier_from(least)).flatten();
        target.into_iter().chain(Some(self.hero_tier).filter(|tier| *tier >= least)).min()
    }

    fn find_usurper(&self) -> Option<Point> {
        let mut top = self.tier_from(self.hero_tier.saturating_add(1)).filter(|tier| *tier > self.hero_tier)?;
        while let Some(next) = self.tier_from(top.saturating_add(1)).filter(|next| *next > top) {
            top = next;
        }
        let group = &self.subjects.group;
        let (sum, count) =
            group.spheres(top).fold((Vec3::ZERO, 0), |(sum, count), (place, _)| (sum + place, count + 1));
        Some(group.anchor + sum / Real::from_int(count))
    }

    pub fn wish(&self, tiers: Tiers, eye: Point, axes: &Axes) -> Wish {
        let group = &self.subjects.group;
        let seen = |offset: Vec3| Vec3::new(offset.along(axes.right), offset.along(axes.up), -offset.along(axes.back));
        let (hero, anchor) = (seen(self.hero - eye), group.anchor - eye);
        let depth = self.usurper.map_or(hero.z, |usurper| (eye - usurper).along(axes.back));
        let nearest = (depth * self.zone.nearest).max(self.near);
        let edges @ [across, upright] = if tiers == Tiers::All { &self.cushioned } else { &self.edges };
        // False if the sphere had to be held in front of the camera.
        let take_in = |[x, y]: &mut [Room; 2], centre: Vec3, radius: Real, nearest: Real| {
            let (held, radius) = (Vec3 { z: centre.z.max(nearest), ..centre }, radius + MARGIN);
            x.take_in(across, held.x, held, radius);
            y.take_in(upright, held.y, held, radius);
            centre.z >= nearest
        };
        let hold = |[x, y]: &[Room; 2], [right, up]: &mut [Shift; 2]| {
            x.hold(right);
            y.hold(up);
        };
        let mut own = [Room::ANY; 2];
        let hero_ahead = take_in(&mut own, hero, self.hero_radius, self.usurper.map_or(self.near, |_| nearest));

        let (mut wish, mut all, mut rooms) = (Wish::default(), own, own);
        let mut next = self.tier_from(if tiers == Tiers::All { 0 } else { self.hero_tier });
        while let Some(tier) = next {
            next = self.tier_from(tier.saturating_add(1)).filter(|next| *next > tier);
            if tiers == Tiers::Top && next.is_some() {
                continue;
            }
            (rooms, wish.fits) = if tier == self.hero_tier { (own, hero_ahead) } else { ([Room::ANY; 2], true) };
            for (place, radius) in self.zone.targets.then(|| group.spheres(tier)).into_iter().flatten() {
                wish.fits &= take_in(&mut rooms, seen(anchor + place), radius, nearest);
            }
            hold(&rooms, &mut wish.shift);
            // In a tier that does not fit, the hero comes first.
            if tier == self.hero_tier {
                hold(&own, &mut wish.shift);
            }
            for (all, room) in all.iter_mut().zip(&rooms) {
                (all.least.by, all.most.by) = (all.least.by.max(room.least.by), all.most.by.min(room.most.by));
            }
        }
        wish.fits &= rooms.iter().all(|room| room.least.by <= room.most.by + STILL);
        for shift in wish.shift.iter_mut().filter(|shift| shift.by.abs() < STILL) {
            shift.by = Real::ZERO;
        }
        if tiers == Tiers::All {
            wish.back = [all, rooms].map(|rooms| {
                let back = |(room, [low, high]): (&Room, &[Edge; 2])| {
                    (room.least.by - room.most.by) / (high.slope - low.slope).max(real!(0.001))
                };
                rooms.iter().zip(edges).map(back).max().unwrap_or_default()
            });
        }
        wish
    }
}
