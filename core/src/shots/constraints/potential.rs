//! Settling the eye where the pushes of nearby surfaces and charges balance its spring.

use heapless::Vec;

use crate::fields::Effect;
use crate::math::{Angle, Dir, HalfLife, Point, Ratio, Real, Vec3};
use crate::schema::settings;
use crate::shots::{Fan, Rank, Scene, Shift, ShotStage, Take};
use crate::view::Warnings;
use crate::{degrees, half_life, real};

/// Rays round the eye: three opposed pairs on the level, and a pair up and down. One more goes along the boom.
const FEELERS: usize = 8;
const MOST_CHARGES: usize = 6;
/// Where the boom is cut off, the feelers start this far short of the surface.
const STAND_OFF: Real = real!(0.3);
/// Nothing counts as nearer than this share of its reach.
const NEAREST: Real = real!(0.05);
/// Each step of the search at least doubles the gap to what is too near, so this many get from `NEAREST` to the reach.
const STEPS: usize = 5;

settings! {
    /// A potential field. Nearby surfaces and the rig's charges push the eye, the harder the nearer they are, and a
    /// spring draws it back to where it wants to be. It settles where they balance: in a corridor, near the middle.
    pub struct Potential {
        /// How far from the eye surfaces are felt. With more than the eye's height, the floor lifts it.
        reach: Real = real!(1.5), 0.01..=100 "m";
        /// How far a surface moves an eye that ends up at half of `reach`. At 0 only charges count, and no ray is cast.
        strength: Real = real!(0.5), 0..=100 "m";
        /// The half-life of the move.
        ease: HalfLife = half_life!(0.25), 0..=10 "s";
        /// Rays a second, over all nine.
        rate: Real = real!(120), 1..=4000 "rays/s";
    }
}

/// Something that pushes the eye along `out`, from `gap` away.
struct Charge {
    out: Dir,
    gap: Real,
    reach: Real,
    strength: Real,
}

fn feeler(index: usize) -> Dir {
    let way = if index < 6 { Dir::right_of(Angle::ZERO + degrees!(60) * (index as i32 / 2)) } else { Dir::UP };
    if index.is_multiple_of(2) { way } else { -way }
}

impl ShotStage for Potential {
    type State = (Fan<{ FEELERS + 1 }>, Shift);

    fn step(&self, (fan, shift): &mut Self::State, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        let (shot, boom) = (&take.shot, take.shot.boom());
        let feels = !take.starts_over(scene) && self.strength > Real::ZERO;
        if take.starts_over(scene) {
            fan.forget();
        } else if feels {
            // The feelers start on the target's side of any wall: from beyond it, they would push the wrong way.
            let ([cut_off, ..], whole) = (fan.blocked(), shot.distance + STAND_OFF);
            let from = shot.target + boom * (whole * cut_off.rest() - STAND_OFF).max(Real::ZERO);
            fan.cast(self.rate, scene, |index| {
                index.checked_sub(1).map_or((shot.target, boom * whole), |index| (from, feeler(index) * self.reach))
            });
        }
        let [_, found @ ..] = fan.blocked();
        let goal = self.pushed(shot.target + boom * shot.distance, if feels { &found } else { &[] }, scene);
        shift.ease_to(goal, self.ease, Rank::Aid, take, scene);
    }
}

impl Potential {
    /// Where the charges, and the surfaces that the feelers have `found`, push `eye` to.
    fn pushed(&self, eye: Point, found: &[Ratio], scene: &mut Scene<'_>) -> Point {
        let (mut sources, reach, strength) =
            (Vec::<Charge, { FEELERS + MOST_CHARGES }>::new(), self.reach, self.strength);
        for (index, blocked) in found.iter().enumerate().filter(|(_, blocked)| **blocked > Ratio::ZERO) {
            let _ = sources.push(Charge { out: -feeler(index), gap: reach * blocked.rest(), reach, strength });
        }
        let fits = charges(eye, scene).all(|charge| sources.push(charge).is_ok());
        scene.warn_unless(fits, Warnings::LIST_FULL);
        eye + balance(&sources)
    }
}

fn charges(eye: Point, scene: &Scene<'_>) -> impl Iterator<Item = Charge> {
    let fields = scene.rig.items(scene.rig.contents().field).filter(|field| field.effect == Effect::Charge);
    fields.filter_map(move |field| {
        let bearing = field
            .bearing(eye, &scene.site())
            .filter(|it| it.distance.abs() < field.reach && it.beside > Ratio::ZERO)?;
        // Behind a plane, it fades out with the distance.
        let strength = field.strength * bearing.beside * bearing.distance.ramp(-field.reach, Real::ZERO);
        Some(Charge { out: bearing.out, gap: bearing.distance, reach: field.reach, strength })
    })
}

/// The offset that equals the sum of the pushes there, by Newton's method. Taking the sum as it is would overshoot: in
/// a corridor, to the other wall.
fn balance(sources: &[Charge]) -> Vec3 {
    let steps = if sources.is_empty() { 0 } else { STEPS };
    (0..steps).fold(Vec3::ZERO, |offset, _| {
        let (mut force, mut stiffness) = (-offset, Real::ONE);
        for source in sources {
            let gap = ((source.gap + offset.along(source.out)) / source.reach).max(NEAREST);
            if gap < Real::ONE {
                let push = source.strength / gap;
                force += source.out * (push - source.strength);
                stiffness += push / gap / source.reach;
            }
        }
        offset + force / stiffness
    })
}
