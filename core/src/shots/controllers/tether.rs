//! The bounds of a motion controller: its target stays where the hero is in frame, and on their side of any wall.
//!
//! They hold against the hero's own motion. A goal that jumps, as to another hero, is what a controller is there to
//! smooth, so the tether lets out by as much and winds in again as the camera arrives.

use crate::math::{Dt, Point, Ratio, Real, Vec3};
use crate::probe::GAP;
use crate::schema::state;
use crate::shots::Scene;
use crate::shots::Take;
use crate::shots::leash::{KNEE, excess_share, shown_share};
use crate::subjects::SHORT_OF_WALL;

/// The least strain over which a controller is asked to stop.
const LAST_RESORT: Real = crate::real!(0.125);

state! {
    #[derive(Copy)]
    pub(crate) struct Tether {
        /// How far the hero was ahead of the goal in the last tick.
        lead: Vec3,
        /// From the target that is shown to the controller's own.
        pub hidden: Vec3,
        /// How far it is let out, as a share of its length.
        loose: Real,
    }
}

impl Tether {
    /// For a controller that starts at its goal.
    pub fn new(take: &Take<'_>) -> Self {
        Self { lead: take.lead.unwrap_or_default(), ..Self::default() }
    }

    /// The part of the goal's move in this tick that the hero's speed does not account for.
    pub fn jump(&self, moved: Vec3, take: &Take<'_>, scene: &Scene<'_>) -> Vec3 {
        let moved = moved + take.lead.unwrap_or_default() - self.lead;
        // The lagged point moves on after the hero has stopped.
        let speed = scene.subjects.hero.velocity.length_squared().max(take.velocity.length_squared()).sqrt();
        moved.toward(Vec3::ZERO, speed * scene.dt + GAP)
    }

    /// How hard a target that is `gap` short of its goal, and passes it at `velocity`, must brake to stop in bounds.
    pub fn braking(&self, usual: Real, gap: Vec3, velocity: Vec3, take: &Take<'_>, scene: &Scene<'_>) -> Real {
        if take.lead.is_none() || self.loose > Real::ZERO {
            return usual;
        }
        let (leash, lead) = (take.leash(scene), self.lead + gap);
        let stopped = leash.strain(lead - velocity * (velocity.length() / (usual * 2)));
        if stopped <= KNEE {
            return usual;
        }
        let now = leash.exact_strain(lead);
        usual * ((stopped - now) / (KNEE - now).max(LAST_RESORT)).max(Real::ONE)
    }

    /// Bounds the shot's target, which the controller has moved toward `goal`. True if the controller is held back.
    pub fn hold(&mut self, goal: Point, jump: Vec3, take: &mut Take<'_>, scene: &mut Scene<'_>) -> bool {
        let Some(lead) = take.lead else {
            *self = Self::default();
            return false;
        };
        let (leash, pivot, own) = (take.leash(scene), goal + lead, take.shot.target);
        let strain = leash.strain(pivot - own);
        let needed = (strain / KNEE - Real::ONE).max(Real::ZERO);
        if jump != Vec3::ZERO && needed > self.loose {
            self.loose += leash.exact_strain(jump) / KNEE;
        }
        (self.loose, self.lead) = (self.loose.min(needed), lead);

        let bounded = |from: Point, [shown, kept]: [Point; 2], strain: Real| {
            [from.lerp(shown, shown_share(strain)), from.lerp(kept, excess_share(strain).rest())]
        };
        let [mut shown, mut kept] = bounded(pivot, [own; 2], strain / (Real::ONE + self.loose));
        if self.loose == Real::ZERO
            && let Some(strain) = wall_strain(goal, shown, scene)
        {
            [shown, kept] = bounded(goal, [shown, kept], strain);
        }
        (take.shot.target, self.hidden) = (shown, kept - shown);
        kept != own && scene.dt > Dt::ZERO
    }
}

/// How much of the room between the goal and a surface the way to `target` uses up, if a surface is near.
fn wall_strain(goal: Point, target: Point, scene: &mut Scene<'_>) -> Option<Real> {
    let (subjects, clearance) = (scene.subjects, scene.rig.contents().hero.clearance);
    let (way, length) = (target - goal).split().filter(|(_, length)| *length > GAP)?;
    if subjects.trail.covers(subjects.hero.pivot, target - subjects.hero.pivot, clearance) {
        return None;
    }
    let (reach, layers) = (length / KNEE + clearance, scene.obstacles.sight);
    let free = scene.probe.unbudgeted(|probe| probe.ray(goal, way * reach, layers)).free();
    // It keeps the hero's clearance from the surface, unless the goal is about as near itself.
    let room = (reach * free - clearance).max((reach * free * SHORT_OF_WALL).min(clearance / KNEE));
    (free < Ratio::ONE).then(|| length / room.max(GAP))
}
