//! The drive rail, on which the hero's place stands in for time.

use super::timeline::Timeline;
use crate::math::{Coord, Dt, HalfLife, Real, Seconds};
use crate::motion::Mpc;
use crate::rail::{Rail, RailMark};
use crate::schema::{Ref, settings, state};
use crate::shots::Scene;
use crate::shots::Take;
use crate::{half_life, real};

settings! {
    /// Plays the keys by the hero's place along a rail: its start is time 0, and its end is the end of the keys.
    pub struct Drive {
        /// Which rail.
        rail: Ref<Rail> = Ref::NONE;
        /// The half-life with which it catches up with the hero. With too little, each of their steps jerks the view.
        half_life: HalfLife = half_life!(0.1), 0..=10 "s";
        /// The fastest that it moves along the rail, as when the hero cuts a corner.
        speed: Real = real!(20), 0.1..=1000 "m/s";
        /// How hard it may accelerate along the rail.
        acceleration: Real = real!(30), 0.1..=10000 "m/s²";
    }
}

state! {
    pub(super) struct Driven {
        /// The nearest place to the hero.
        mark: RailMark,
        /// From there to the place that is shown. It is an offset so that a closed rail has no seam.
        lead: Coord,
        speed: Real,
    }
}

impl Drive {
    /// Sets `time` from where the hero is, and tells `take` of any cut.
    pub(super) fn play(
        &self,
        driven: &mut Driven,
        timeline: &Timeline<'_>,
        time: &mut Seconds,
        take: &mut Take<'_>,
        scene: &Scene<'_>,
    ) {
        let (rig, hero) = (scene.rig, scene.frame.to_rig(take.shot.target));
        let Some(rail) = rig.find::<Rail>(self.rail.name()) else { return };
        let afresh = take.has_new_subject(scene);
        if afresh || driven.mark.length() == Real::ZERO {
            *driven = Driven { mark: rail.cursor_near(rig, hero).mark(), ..Driven::default() };
        } else if scene.dt > Dt::ZERO {
            let mut cursor = rail.resume(rig, driven.mark);
            driven.lead -= Coord::from(cursor.approach(hero, self.speed * scene.dt));
            driven.mark = cursor.mark();
            let easing = Mpc { half_life: self.half_life, acceleration: self.acceleration };
            easing.step_coord(&mut driven.lead, &mut driven.speed, Coord::ZERO, Real::ZERO, scene.dt);
        }
        let (along, whole, length) =
            (driven.mark.distance() + driven.lead.to_real(), driven.mark.length(), timeline.length(rig));
        let wrapped = along.to_bits().checked_rem_euclid(whole.to_bits()).filter(|_| rail.closed);
        let before = core::mem::replace(time, length * wrapped.map_or(along, Real::from_bits).share_of(whole).unit());
        let (early, late) = (before.min(*time), before.max(*time));
        take.cut |= !take.fresh
            && if afresh {
                early != late
            } else if rail.closed && late - early > length.half() {
                timeline.cuts_round(late, early, scene)
            } else {
                timeline.cuts_between(early, late, rig)
            };
    }
}
