//! The targets that count, with their weights and logical positions.

use super::{Subject, TargetSettings};
use crate::frame::Frame;
use crate::input::Target;
use crate::math::{Dt, Point, Ratio, Real, Seconds, Square, Vec3};
use crate::ratio;
use crate::schema::{Name, state};

/// How many targets count at once, with those that are still easing out.
pub const MOST_FRAMED: usize = 20;

state! {
    #[derive(Copy)]
    struct GroupedTarget {
        name: Name,
        /// Damped, from the anchor.
        place: Vec3,
        radius: Real,
        weight: Real,
        /// A steady ramp toward the distance weight, or toward 0 once it has gone.
        progress: Ratio,
        /// That ramp, eased: the distance weight times the activation weight.
        presence: Ratio,
        tier: u8,
        /// Whether the game has listed it in this tick, and whether it did in the last.
        listed: bool,
        was_listed: bool,
    }

    pub(crate) struct TargetGroup {
        /// The hero's pivot, rounded so that moving it changes each place by a whole number of steps.
        pub anchor: Point,
        members: heapless::Vec<GroupedTarget, MOST_FRAMED>,
        /// From the anchor to the weighted average of the hero and the targets.
        pub boom: Vec3,
        pub boom_velocity: Vec3,
        /// The targets' share of the whole weight.
        pub pull: Ratio,
    }
}

/// A target as cameras see it, in stage space.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Framed {
    /// What the game calls it.
    pub name: Name,
    /// Where it is, after two-sphere damping.
    pub position: Point,
    /// The place between the hero and there that is framed.
    pub logical: Point,
    /// The radius of the sphere that is framed.
    pub radius: Real,
    /// Its base weight, times its distance weight, times its activation weight.
    pub weight: Real,
    /// Its tier.
    pub tier: u8,
}

impl GroupedTarget {
    /// The logical sphere, from the anchor.
    #[inline(always)]
    fn sphere(&self) -> (Vec3, Real) {
        if self.presence == Ratio::ONE {
            return (self.place, self.radius);
        }
        (self.place * self.presence, self.radius * self.presence)
    }

    /// Moves the presence toward `goal`, by a `step` of the ease time. Its rate never jumps, even when reversed.
    fn ease(&mut self, goal: Ratio, step: Ratio) {
        if self.presence == Ratio::ONE && goal == Ratio::ONE {
            return;
        }
        self.progress = self.progress.toward(goal, step + step * ratio!(0.25));
        let smooth = self.progress.smooth();
        self.presence = self.presence.lerp(smooth, (step * 12).unit()).toward(smooth, step * ratio!(0.02));
    }
}

pub(crate) type TargetCode = fn(&mut TargetGroup, &[Target], &Subject, &TargetSettings, &Frame, (Dt, bool)) -> bool;
pub(crate) const TARGET_CODE: TargetCode = TargetGroup::update;

impl TargetGroup {
    /// Of spheres that count in full, each given by its centre, radius and tier.
    pub fn of(anchor: Point, spheres: impl Iterator<Item = (Point, Real, u32)>) -> Self {
        let mut group = Self { anchor, ..Self::default() };
        for (centre, radius, tier) in spheres {
            let (place, tier) = (centre - anchor, tier.min(255) as u8);
            let _ =
                group.members.push(GroupedTarget { place, radius, tier, presence: Ratio::ONE, ..Default::default() });
        }
        group
    }

    /// Unlike a clone, it puts no second list on the stack.
    pub(super) fn copy_from(&mut self, other: &Self) {
        (self.anchor, self.boom, self.boom_velocity, self.pull) =
            (other.anchor, other.boom, other.boom_velocity, other.pull);
        self.members.clear();
        let _ = self.members.extend_from_slice(&other.members);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    /// A tick with no targets.
    pub(super) fn rest(&mut self, hero: &Subject) {
        (self.anchor, self.boom_velocity) = (hero.pivot, Vec3::ZERO);
    }

    /// With `at_once`, as after a snap, nothing eases. False if a target was left out for want of room.
    fn update(
        &mut self,
        targets: &[Target],
        hero: &Subject,
        settings: &TargetSettings,
        frame: &Frame,
        (dt, at_once): (Dt, bool),
    ) -> bool {
        if let Some(reach) = settings.teleport {
            self.disown_respawned(targets, reach, frame);
        }
        let moved = hero.pivot - self.anchor;
        self.anchor += moved;
        for member in &mut self.members {
            (member.place, member.was_listed, member.listed) = (member.place - moved, member.listed, false);
        }
        let step = match at_once {
            true => Ratio::ONE,
            false if dt == Dt::ZERO => Ratio::ZERO,
            false => dt.seconds().ramp(Seconds::ZERO, settings.ease_time),
        };
        // So many at the front have been listed already. Games tend to keep their order, so the next is found at once.
        let ([start, end], mut fitted, mut listed) = (settings.fade, true, 0);
        for target in targets.iter().filter(|target| target.weight > Real::ZERO) {
            let (joint, tier) = (frame.world_point(target.position) - self.anchor, target.tier.min(255) as u8);
            let weight = target.weight.min(crate::real!(1000));
            let waiting = self
                .members
                .get(listed..)
                .unwrap_or_default()
                .iter()
                .position(|member| member.name == target.name && !member.listed);
            let known = waiting.map(|index| index + listed);
            if known.is_none() && joint.exceeds(end) {
                continue;
            }
            let newcomer =
                || GroupedTarget { name: target.name, place: joint, weight, tier, ..GroupedTarget::default() };
            let index = known.or_else(|| self.admit(newcomer(), &mut fitted));
            let Some(member) = index.and_then(|index| self.members.get_mut(index)) else { continue };
            member.place = target.damped(member.place, joint, settings.joint_lag, dt);
            if member.weight != weight {
                member.weight = member.weight.lerp(weight, (step * 4).unit()).toward(weight, step * crate::real!(0.1));
            }
            (member.radius, member.tier, member.listed) = (target.radius.max(Real::ZERO), tier, true);
            let far = member.place.exceeds(start);
            member.ease(if far { member.place.length().ramp(start, end).rest() } else { Ratio::ONE }, step);
            listed += usize::from(index == Some(listed));
        }
        self.members.retain_mut(|member| {
            if !member.listed {
                member.ease(Ratio::ZERO, step);
            }
            member.presence > Ratio::ZERO || member.listed && !member.place.exceeds(end)
        });
        self.weigh(settings.hero_weight, if at_once { Dt::ZERO } else { dt });
        fitted
    }

    /// Takes the name from each member whose target is now out of `reach`, so that it eases out as a new one eases in.
    fn disown_respawned(&mut self, targets: &[Target], reach: Real, frame: &Frame) {
        for member in &mut self.members {
            let is_elsewhere = |target: &Target| {
                (frame.world_point(target.position) - self.anchor - member.place).exceeds(reach + target.outer)
            };
            if targets.iter().find(|target| target.name == member.name).is_some_and(is_elsewhere) {
                member.name = Name(!member.name.0);
            }
        }
    }

    /// In a full list, a newcomer replaces the faintest of those that have gone, or else one of a lower tier.
    fn admit(&mut self, newcomer: GroupedTarget, fitted: &mut bool) -> Option<usize> {
        if self.members.push(newcomer).is_ok() {
            return self.members.len().checked_sub(1);
        }
        *fitted = false;
        let rank =
            |member: &GroupedTarget| ((member.listed || member.was_listed).then_some(member.tier), member.presence);
        let (index, least) = self.members.iter_mut().enumerate().min_by_key(|(_, member)| rank(member))?;
        (rank(least).0 < Some(newcomer.tier)).then(|| {
            *least = newcomer;
            index
        })
    }

    fn weigh(&mut self, hero_weight: Real, dt: Dt) {
        let (mut total, mut sums) = (hero_weight, [Square::ZERO; 3]);
        for GroupedTarget { place, weight, presence, .. } in &self.members {
            let (weight, [x, y, z]) = (if *presence == Ratio::ONE { *weight } else { *weight * *presence }, sums);
            total += weight;
            sums = [x + place.x.times(weight), y + place.y.times(weight), z + place.z.times(weight)];
        }
        let [x, y, z] = sums.map(|sum| sum / total);
        let before = core::mem::replace(&mut self.boom, Vec3::new(x, y, z));
        self.pull = hero_weight.share_of(total).rest();
        if dt > Dt::ZERO {
            self.boom_velocity = (self.boom - before) / dt;
        }
    }

    /// The lowest and the highest tier that have a target.
    pub fn tiers(&self) -> Option<[u32; 2]> {
        let widened = |[low, high]: [u8; 2], member: &GroupedTarget| [low.min(member.tier), high.max(member.tier)];
        let [low, high] = self.members.iter().fold([u8::MAX, 0], widened);
        (low <= high).then_some([low.into(), high.into()])
    }

    /// The mean of a tier's logical positions.
    pub fn middle(&self, tier: u32) -> Point {
        let (sum, count) =
            self.spheres(tier).fold((Vec3::ZERO, 0), |(sum, count), (place, _)| (sum + place, count + 1));
        self.anchor + sum / Real::from_int(count)
    }

    /// The lowest tier that has a target, from `least` up.
    pub fn tier_from(&self, least: u32) -> Option<u32> {
        self.members.iter().map(|member| u32::from(member.tier)).filter(|tier| *tier >= least).min()
    }

    /// The logical spheres of one tier, from the anchor.
    pub fn spheres(&self, tier: u32) -> impl Iterator<Item = (Vec3, Real)> {
        self.members.iter().filter(move |member| u32::from(member.tier) == tier).map(GroupedTarget::sphere)
    }

    /// Each target's own place from the anchor, its radius, and how far it has eased in.
    pub fn presences(&self) -> impl Iterator<Item = (Vec3, Real, Ratio)> + Clone {
        self.members.iter().map(|member| (member.place, member.radius, member.presence))
    }

    pub(super) fn framed(&self) -> impl Iterator<Item = Framed> {
        self.members.iter().map(|member| {
            let (GroupedTarget { name, place, weight, presence, tier, .. }, (logical, radius)) =
                (*member, member.sphere());
            let (position, logical) = (self.anchor + place, self.anchor + logical);
            Framed { name, position, logical, radius, weight: weight * presence, tier }
        })
    }
}
