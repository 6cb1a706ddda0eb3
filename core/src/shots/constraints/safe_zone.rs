//! A rectangle of the screen in which the hero and the targets are kept.

use crate::debug::{Pen, Tone, Topic};
use crate::math::{HalfLife, Ratio, Real, Vec3};
use crate::schema::{settings, state};
use crate::shots::Scene;
use crate::shots::framing::{Framer, Tiers};
use crate::shots::{ShotStage, Take, Taken};
use crate::view::Warnings;
use crate::{half_life, ratio, real};

settings! {
    /// A rectangle of the screen. The top tier of spheres is always inside it, and lower tiers as far as that allows.
    /// As a constraint it slides the eye and never turns it.
    pub struct SafeZone {
        /// Its left and right edges. The screen's are -1 and 1, at any aspect.
        x: [Real; 2] = [real!(-0.6), real!(0.6)], -1..=1 "";
        /// Its bottom and top edges.
        y: [Real; 2] = [real!(-0.6), real!(0.6)], -1..=1 "";
        /// The share of the zone, from its edges inward, out of which spheres are eased. At 0 the view is still until
        /// an edge is touched, and then starts at once.
        cushion: Ratio = Ratio::ZERO, 0..=0.9 "";
        /// The half-life of that easing, and of framing the lower tiers. With too little, the view darts after enemies.
        half_life: HalfLife = half_life!(0.2), 0..=10 "s";
        /// Whether it frames the targets as well as the hero.
        targets: bool = true;
        /// A target nearer the camera than this share of the hero's depth, or behind it, is framed as if it were at
        /// that depth. With too little, one that passes the camera swings the view.
        nearest: Ratio = ratio!(0.5), 0..=1 "";
    }
    rules |it, _rig| {
        { let [left, right] = it.x; left <= right } => x "must give the left edge first";
        { let [bottom, top] = it.y; bottom <= top } => y "must give the bottom edge first";
    }
}

state! {
    pub(crate) struct SafeZoneState {
        offset: Vec3,
    }
}

impl ShotStage for SafeZone {
    type State = SafeZoneState;

    fn step(&self, state: &mut SafeZoneState, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        let (framer, eye, axes) = (Framer::new(self, false, take, scene), take.shot.eye(), take.shot.axes());
        let wanted = framer.shift_for(Tiers::All, eye, &axes).offset();
        let share = if take.jumps() { Ratio::ONE } else { self.half_life.closed(scene.dt) };
        state.offset = state.offset.lerp(wanted, share).toward(wanted, real!(0.02) * scene.dt);
        let wanted_shift = framer.shift_for(Tiers::Top, eye + axes.outer(state.offset), &axes);
        state.offset += wanted_shift.offset();
        scene.warn_unless(wanted_shift.fits, Warnings::CANNOT_FRAME);
        if state.offset != Vec3::ZERO {
            take.shot.place_eye(eye + axes.outer(state.offset));
        }
    }

    fn draw(&self, _: &SafeZoneState, _: &Taken<'_>, pen: &mut Pen<'_>) {
        self.outline(pen);
    }
}

impl SafeZone {
    pub(crate) fn outline(&self, pen: &mut Pen<'_>) {
        pen.take(Topic::SafeZone, Tone::Plain).screen_box(self.x, self.y);
    }
}
