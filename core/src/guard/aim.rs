//! Turning the view so that the target keeps its place on screen. The player's own yaw and pitch are untouched.

use super::{Guard, Pass, Seen};
use crate::math::{Ratio, Real, Turn, Vec2, Vec3};
use crate::{ratio, real};

/// The view aims this far beyond the target, so that an eye which comes close does not spin.
const PAST_TARGET: Real = real!(0.45);
/// As the eye comes from the first of these distances from the pivot to the second, its aim moves to the chest.
const CLOSE: [Real; 2] = [real!(1.5), real!(0.6)];
/// Of the way from the feet to the pivot.
const CHEST: Ratio = ratio!(0.83);
/// That move fades within this of the shot's own eye, where the view is the shot's.
const FORCED: Real = real!(0.3);

impl Guard {
    /// A camera that holds its aim has made the guard's turn its own, so the turn goes as that camera's `share` grows.
    pub(super) fn hand_over_aim(&mut self, share: Ratio) {
        let before = core::mem::replace(&mut self.held, share);
        if share > before {
            self.aim = self.aim.map(|turn| turn * share.rest().share_of(before.rest()));
        }
    }
}

impl Pass<'_, '_> {
    #[inline(never)]
    pub(super) fn aim(&mut self, last: &Seen) {
        let (now, [left, up], [direct_left, direct_up]) = (self.now, self.guard.aim, self.blended.direct);
        if self.cut || self.holds_aim() || self.guard.eye == now.eye && self.guard.aim == [Turn::ZERO; 2] {
            return;
        }
        let point = now.target - now.boom * PAST_TARGET;
        let [wanted_left, wanted_up] =
            self.shot.turn_between(point - now.eye, point + self.toward_chest() - self.guard.eye);
        let own = [now.yaw - direct_left - last.yaw, now.pitch - direct_up - last.pitch];
        let [own_left, own_up] = own;
        let whole = [own_left + (wanted_left - left).wrapped(), own_up + wanted_up - up];

        let allowed = in_turns(self.settings.turn_speed * self.scene.dt).max(size(own));
        self.guard.aim = if size(whole) <= allowed {
            [wanted_left, wanted_up]
        } else {
            let [whole_left, whole_up] = whole.map(|turn| turn * allowed.share_of(size(whole)));
            [(left + whole_left - own_left).wrapped(), up + whole_up - own_up]
        };
    }

    /// From the lagged pivot toward the hero's chest, for an eye that has been forced close. From afar that is a small
    /// angle, but from beside them it is half the screen.
    fn toward_chest(&self) -> Vec3 {
        let (hero, eye, [far, near]) = (&self.scene.subjects.hero, self.guard.eye, CLOSE);
        if !self.keeps_sight() || (eye - hero.pivot).exceeds(far) {
            return Vec3::ZERO;
        }
        let chest = hero.feet.lerp(hero.pivot, CHEST);
        let forced = eye.distance(self.now.eye).ramp(Real::ZERO, FORCED);
        (chest - hero.lagged) * (eye.distance(hero.pivot).ramp(far, near) * forced)
    }
}

fn in_turns(turn: Turn) -> Ratio {
    turn.share_of(Turn::WHOLE)
}

fn size([left, up]: [Turn; 2]) -> Ratio {
    Vec2::new(in_turns(left), in_turns(up)).length()
}
