//! Turning the view so that the target keeps its place on screen. The player's own yaw and pitch are untouched.

use super::{Pass, Seen};
use crate::math::{Ratio, Real, Turn, Vec2};

/// The view aims this far beyond the target, so that an eye which comes close does not spin.
const PAST_TARGET: Real = crate::real!(0.45);

impl Pass<'_, '_> {
    #[inline(never)]
    pub(super) fn aim(&mut self, last: &Seen, [direct_left, direct_up]: [Turn; 2]) {
        let (now, [left, up]) = (self.now, self.guard.aim);
        if self.cut || self.guard.eye == now.eye && self.guard.aim == [Turn::ZERO; 2] {
            return;
        }
        let point = now.target - now.boom * PAST_TARGET;
        let [wanted_left, wanted_up] = self.shot.turn_between(point - now.eye, point - self.guard.eye);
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
}

fn in_turns(turn: Turn) -> Ratio {
    turn.share_of(Turn::WHOLE)
}

fn size([left, up]: [Turn; 2]) -> Ratio {
    Vec2::new(in_turns(left), in_turns(up)).length()
}
