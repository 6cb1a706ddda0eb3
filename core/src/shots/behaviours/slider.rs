//! The camera of a side-scroller or a top-down game.

use crate::debug::{Pen, Tone, Topic};
use crate::math::{Dir, Dt, HalfLife, Point, Real, Turn, Vec3};
use crate::motion::{Mpc, proportional};
use crate::schema::{settings, state};
use crate::shots::{Scene, ShotStage, Take, Taken};
use crate::{half_life, real};

/// How gently the lead changes sides, so that a hero who glances back does not throw the view.
const LEAD_EASING: Mpc<Real> = Mpc { half_life: half_life!(0.3), acceleration: real!(10) };

settings! {
    /// A camera that never turns: it slides across the screen to keep the hero in frame. For a height that waits for a
    /// landing, set `tracking.jump_correction`.
    pub struct Slider {
        /// The way that it looks: 0 is down -Z, and left is positive.
        yaw: Turn = Turn::ZERO, -360..=360 "degrees";
        /// Down is negative.
        pitch: Turn = Turn::ZERO, -90..=90 "degrees";
        /// How far in front of the hero it stays.
        distance: Real = real!(20), 0.1..=10000 "m";
        /// How far across and up the hero may move before it follows. The screen's edges are at 1.
        dead_zone: [Real; 2] = [real!(0.08), real!(0.1)], 0..=1 "";
        /// How far across and up they can ever get. With too little room outside the dead zone, it starts with a jerk.
        soft_zone: [Real; 2] = [real!(0.6), real!(0.75)], 0..=1 "";
        /// The half-life with which it brings them back to the dead zone.
        half_life: HalfLife = half_life!(0.15), 0..=10 "s";
        /// How far ahead it looks, the way that the hero faces.
        lead: Real = Real::ZERO, 0..=1000 "m";
    }
    rules |it, _rig| {
        it.dead_zone.iter().zip(it.soft_zone).all(|(dead, soft)| *dead <= soft) => dead_zone "must not be larger than soft_zone";
    }
}

state! {
    pub(crate) struct SliderState {
        /// The point at the middle of the frame, and the place that it was chasing.
        centre: Point,
        goal: Point,
        /// An offset, kept as a point for its finer steps.
        lead: Point,
        lead_velocity: Vec3,
    }
}

impl ShotStage for Slider {
    type State = SliderState;

    fn step(&self, state: &mut SliderState, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        take.shot.look_along(scene.frame.yaw(self.yaw), self.pitch);
        take.shot.distance = self.distance;
        let (hero, axes) = (&scene.subjects.hero, take.shot.axes());
        let lead = hero.facing.map_or(Vec3::ZERO, |facing| Dir::looking(facing, Turn::ZERO) * self.lead);
        if take.jumps() {
            let centre = take.shot.target + lead;
            *state = SliderState { centre, goal: centre, lead: lead.into(), lead_velocity: Vec3::ZERO };
        }
        LEAD_EASING.step(&mut state.lead, &mut state.lead_velocity, lead.into(), Vec3::ZERO, scene.dt);

        // The last shot has any zoom or modifier in it.
        let sized = take.last.unwrap_or(&take.shot);
        let half_height = sized.lens.half_height(sized.distance);
        let beyond = |offset: Vec3, [across, up]: [Real; 2]| {
            let Vec3 { x, y, z } = axes.local(offset);
            let (across, up) = (half_height * scene.aspect * across, half_height * up);
            Vec3::new(x.toward(Real::ZERO, across), y.toward(Real::ZERO, up), z)
        };
        if scene.dt > Dt::ZERO {
            let goal =
                state.centre + axes.outer(beyond(take.shot.target.shifted(state.lead) - state.centre, self.dead_zone));
            state.centre = proportional(state.centre, state.goal, goal, self.half_life, scene.dt);
            state.goal = goal;
        }
        let overrun = beyond(hero.pivot - state.centre, self.soft_zone);
        state.centre += axes.outer(Vec3 { z: Real::ZERO, ..overrun });
        take.shot.target = state.centre;
    }

    fn draw(&self, _: &SliderState, _: &Taken<'_>, pen: &mut Pen<'_>) {
        for (tone, [across, up]) in [(Tone::Faint, self.dead_zone), (Tone::Plain, self.soft_zone)] {
            pen.take(Topic::SafeZone, tone).screen_box([-across, across], [-up, up]);
        }
    }
}
