//! Each tier, lowest first, gets the smallest shift that takes it in.
//!
//! An edge of the safe zone is a plane through the eye, so a sphere bounds the eye's shift along each axis of the
//! screen exactly, and a tier's bounds are the tightest of its spheres'.

use super::FramedSphere;
use crate::lens::Lens;
use crate::math::{Axes, Dir, Point, Ratio, Real, Vec3};
use crate::real;
use crate::shots::Scene;
use crate::shots::{SafeZone, Take};
use crate::subjects::TargetGroup;

/// A shift smaller than this is not made, so that the camera comes to rest. Spheres grow by more, to make up for it.
const STILL: Real = real!(0.0005);
const MARGIN: Real = real!(0.0015);

/// An edge of the zone: how far from the axis it is at a depth of 1 m, and the length of that line.
#[derive(Clone, Copy)]
struct FrameEdge {
    slope: Real,
    secant: Real,
}

/// A shift of the eye along one axis, which brings one sphere to one edge.
#[derive(Clone, Copy, Default)]
pub(crate) struct Slide {
    pub by: Real,
    /// The edge's.
    pub slope: Real,
    /// The sphere's, from the eye: right, up and ahead.
    pub centre: Vec3,
}

/// The least and the most shift along one axis with which some spheres are inside. They cross if there is none.
#[derive(Clone, Copy)]
struct SlideRoom {
    least: Slide,
    most: Slide,
}

impl SlideRoom {
    const ANY: Self = {
        let (any, centre) = (Real::ZERO, Vec3::ZERO);
        Self {
            least: Slide { by: real!(-30000), slope: any, centre },
            most: Slide { by: real!(30000), slope: any, centre },
        }
    };

    /// `reach` is how much of the shift each edge asks for the sphere's radius.
    #[inline(always)]
    fn take_in(
        &mut self,
        [low, high]: &[FrameEdge; 2],
        across: Real,
        centre: Vec3,
        [low_reach, high_reach]: [Real; 2],
    ) {
        let edge = centre.z * high.slope;
        let least = across - edge + high_reach;
        let most = across - if low.slope == -high.slope { -edge } else { centre.z * low.slope } - low_reach;
        if least > self.least.by {
            self.least = Slide { by: least, slope: high.slope, centre };
        }
        if most < self.most.by {
            self.most = Slide { by: most, slope: low.slope, centre };
        }
    }

    fn bounds(&self) -> [Real; 2] {
        [self.least.by, self.most.by]
    }

    fn tighten(&self, [least, most]: [Real; 2]) -> [Real; 2] {
        [least.max(self.least.by), most.min(self.most.by)]
    }

    fn is_open(&self) -> bool {
        self.least.by <= self.most.by + STILL
    }

    /// Spheres that do not fit get the smallest shift at which none of the zone is wasted.
    fn hold(&self, shift: &mut Slide) {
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
#[derive(Clone, Copy)]
pub(crate) struct FramingShift {
    /// Right and up.
    pub shift: [Slide; 2],
    /// How much further back the eye must be for every tier to fit at once, and for the top one to. Negative if there
    /// is room to spare.
    pub back: [Real; 2],
    /// Whether the top tier is inside after the shift.
    pub fits: bool,
}

impl FramingShift {
    pub fn offset(&self) -> Vec3 {
        let [right, up] = &self.shift;
        Vec3::new(right.by, up.by, Real::ZERO)
    }
}

/// A camera's safe zone, worked out for one tick.
pub(crate) struct Framer<'a> {
    zone: &'a SafeZone,
    group: &'a TargetGroup,
    /// The lowest and the highest of the targets that it frames.
    tiers: Option<[u32; 2]>,
    hero: Point,
    /// The middle of the top tier, if that outranks the hero.
    pub top_target: Option<Point>,
    /// Whether the camera frames by turning, not by sliding.
    turns: bool,
    hero_radius: Real,
    hero_tier: u32,
    near: Real,
    /// See [`Lens::apparent`]: 0 for a perspective lens.
    flat_depth: Real,
    /// For each axis, the low edge and the high one.
    edges: [[FrameEdge; 2]; 2],
    cushioned: [[FrameEdge; 2]; 2],
}

impl FrameEdge {
    /// The low and the high edge of a band of the screen, drawn in by `cushion`. `half` is the slope of the frame's own.
    fn pair([low, high]: [Real; 2], half: Real, cushion: Ratio) -> [Self; 2] {
        let inset = (high - low).half() * cushion;
        let (low, high) = ((low + inset) * half, (high - inset) * half);
        let secant = |slope: Real| (slope.squared() + Real::ONE.squared()).sqrt();
        let low = Self { slope: low, secant: secant(low) };
        [low, Self { slope: high, secant: if high == -low.slope { low.secant } else { secant(high) } }]
    }
}

/// Takes spheres in, as seen from one eye.
struct Sighting<'a> {
    axes: &'a Axes,
    edges: &'a [[FrameEdge; 2]; 2],
    /// The last sphere's radius, which the next often shares, and its reach toward each edge.
    radius: Option<Real>,
    reaches: [[Real; 2]; 2],
    /// What a camera that frames by turning is held on.
    lead: Option<Vec3>,
}

impl Sighting<'_> {
    /// Right, up and ahead.
    #[inline(always)]
    fn seen(&self, offset: Vec3) -> Vec3 {
        let Vec3 { x, y, z } = self.axes.local(offset);
        Vec3::new(x, y, -z)
    }

    /// False if the sphere had to be held `nearest` in front of the camera.
    fn take_in(&mut self, x: &mut SlideRoom, y: &mut SlideRoom, offset: Vec3, radius: Real, nearest: Real) -> bool {
        let [across, upright] = self.edges;
        if self.radius.replace(radius) != Some(radius) {
            let reach =
                |[low, high]: &[FrameEdge; 2]| [(radius + MARGIN) * low.secant, (radius + MARGIN) * high.secant];
            self.reaches = [reach(across), reach(upright)];
        }
        let (centre, [reach_across, reach_upright]) = (self.seen(offset), self.reaches);
        let drawn_in = if centre.y.abs() > centre.z { self.drawn_in(centre) } else { None };
        let held = Vec3::new(drawn_in.unwrap_or(centre.x), centre.y, centre.z.max(nearest));
        x.take_in(across, held.x, held, reach_across);
        y.take_in(upright, held.y, held, reach_upright);
        centre.z >= nearest && drawn_in.is_none()
    }

    /// How far to the right a sphere counts as being, if it is under, over or behind the eye: as far as the line from
    /// the lead to it is where it leaves the wedge ahead. Turning toward the sphere itself would take it further off,
    /// and the camera would hunt from side to side.
    fn drawn_in(&self, centre: Vec3) -> Option<Real> {
        let ([_, [low, high]], lead) = (self.edges, self.seen(self.lead?));
        let wedge = (low.slope.abs().max(high.slope.abs()) * real!(1.25)).max(Real::ONE);
        let up = |point: Vec3| if centre.y < Real::ZERO { -point.y } else { point.y };
        let (inside, outside) = (lead.z * wedge - up(lead), up(centre) - centre.z * wedge);
        (inside > Real::ZERO && outside > Real::ZERO)
            .then(|| lead.x + (centre.x - lead.x) * (inside / (inside + outside)))
    }
}

impl<'a> Framer<'a> {
    pub fn new(zone: &'a SafeZone, turns: bool, take: &Take<'_>, scene: &Scene<'a>) -> Self {
        let settings = &scene.rig.contents().targets;
        let hero = FramedSphere::new(take.framed_pivot(scene), settings.hero_radius, settings.hero_tier);
        Self::over(zone, turns, &hero, &scene.subjects.group, (&take.shot.lens, scene.aspect))
    }

    /// The same, apart from any camera. The view has this lens and this aspect.
    pub fn over(
        zone: &'a SafeZone,
        turns: bool,
        hero: &FramedSphere,
        group: &'a TargetGroup,
        (lens, aspect): (&Lens, Real),
    ) -> Self {
        let height = lens.slope();
        let edges =
            |cushion| [FrameEdge::pair(zone.x, height * aspect, cushion), FrameEdge::pair(zone.y, height, cushion)];
        let whole = edges(Ratio::ZERO);
        let tiers = if zone.targets { group.tiers() } else { None };
        let top = tiers.map(|[_, top]| top).filter(|top| *top > hero.tier);
        Self {
            top_target: top.map(|top| group.middle(top)),
            zone,
            turns,
            group,
            tiers,
            hero: hero.centre,
            hero_radius: hero.radius,
            hero_tier: hero.tier,
            near: lens.near,
            flat_depth: lens.flat_depth,
            edges: whole,
            cushioned: if zone.cushion == Ratio::ZERO { whole } else { edges(zone.cushion) },
        }
    }

    /// What the view is held on: the hero, or the targets that outrank them.
    #[inline(always)]
    pub fn lead(&self) -> Point {
        self.top_target.unwrap_or(self.hero)
    }

    /// The centre of the hero's sphere.
    pub fn hero(&self) -> Point {
        self.hero
    }

    /// The next tier up, the hero's included.
    fn tier_above(&self, tier: u32) -> Option<u32> {
        let target = if self.tiers.is_some_and(|[_, top]| top > tier) { self.group.tier_from(tier + 1) } else { None };
        if self.hero_tier > tier { Some(target.map_or(self.hero_tier, |it| it.min(self.hero_tier))) } else { target }
    }

    /// An orthographic lens shows every sphere as a perspective one would at the lead's depth, and backing away gains nothing.
    #[cold]
    fn flat_shift_for(&self, tiers: Tiers, eye: Point, axes: &Axes) -> FramingShift {
        let near = (eye - self.lead()).along(axes.back).max(Real::ONE);
        let scaled = |edge: FrameEdge| FrameEdge { slope: edge.slope.times(self.flat_depth) / near, secant: Real::ONE };
        let [edges, cushioned] = [self.edges, self.cushioned].map(|edges| edges.map(|pair| pair.map(scaled)));
        // With no axis of depth, each sphere is at the eye's own, and so is held `near` in front of it.
        let flattened = Axes { back: Dir::from_bits([0; 3]), ..*axes };
        let framer = Framer { near, edges, cushioned, turns: false, ..*self };
        FramingShift { back: [Real::ZERO; 2], ..framer.shift_within_edges(tiers, eye, &flattened) }
    }

    #[inline]
    pub fn shift_for(&self, tiers: Tiers, eye: Point, axes: &Axes) -> FramingShift {
        if self.flat_depth != Real::ZERO {
            return self.flat_shift_for(tiers, eye, axes);
        }
        self.shift_within_edges(tiers, eye, axes)
    }

    fn shift_within_edges(&self, tiers: Tiers, eye: Point, axes: &Axes) -> FramingShift {
        let edges @ [across, upright] = if tiers == Tiers::All { &self.cushioned } else { &self.edges };
        let mut sighting = Sighting { axes, edges, radius: None, reaches: Default::default(), lead: None };
        let nearest = || {
            let depth = (eye - self.lead()).along(axes.back);
            (depth * self.zone.nearest).max(self.near)
        };
        // The rooms of the two axes are kept apart: a small copy is a few instructions, and a large one a call.
        let (mut own_x, mut own_y) = (SlideRoom::ANY, SlideRoom::ANY);
        let hero_nearest = if self.top_target.is_some() { nearest() } else { self.near };
        let hero_ahead = sighting.take_in(&mut own_x, &mut own_y, self.hero - eye, self.hero_radius, hero_nearest);

        sighting.lead = self.tiers.filter(|_| self.turns).map(|_| self.lead() - eye);
        let (mut right, mut up) = (Slide::default(), Slide::default());
        let (mut all_x, mut all_y) = (own_x.bounds(), own_y.bounds());
        let [lowest, top] = self.tiers.unwrap_or([self.hero_tier; 2]);
        let mut tier = if tiers == Tiers::All { lowest.min(self.hero_tier) } else { top.max(self.hero_tier) };
        let (top_x, top_y, fits) = loop {
            let has_hero = tier == self.hero_tier;
            let (mut x, mut y, mut fits) =
                if has_hero { (own_x, own_y, hero_ahead) } else { (SlideRoom::ANY, SlideRoom::ANY, true) };
            if self.tiers.is_some() && (lowest..=top).contains(&tier) {
                let (anchor, nearest) = (self.group.anchor - eye, nearest());
                for (place, radius) in self.group.spheres(tier) {
                    fits &= sighting.take_in(&mut x, &mut y, anchor + place, radius, nearest);
                }
                x.hold(&mut right);
                y.hold(&mut up);
            }
            // In a tier that does not fit, the hero comes first.
            if has_hero {
                own_x.hold(&mut right);
                own_y.hold(&mut up);
            }
            (all_x, all_y) = (x.tighten(all_x), y.tighten(all_y));
            match self.tier_above(tier) {
                Some(next) => tier = next,
                None => {
                    break (
                        x.bounds(),
                        y.bounds(),
                        (fits || self.flat_depth != Real::ZERO) && x.is_open() && y.is_open(),
                    );
                }
            }
        };
        let settled = |shift: Slide| if shift.by.abs() < STILL { Slide { by: Real::ZERO, ..shift } } else { shift };
        let back = |[least, most]: [Real; 2], [low, high]: &[FrameEdge; 2]| match tiers {
            Tiers::All => (least - most) / (high.slope - low.slope).max(real!(0.001)),
            Tiers::Top => Real::ZERO,
        };
        let back = [back(all_x, across).max(back(all_y, upright)), back(top_x, across).max(back(top_y, upright))];
        FramingShift { shift: [settled(right), settled(up)], back, fits }
    }
}
