//! Turning the view so that the target keeps its place on screen. The player's own yaw and pitch are untouched.

use super::{Guard, Pass, Seen};
use crate::math::{Ratio, Real, Turn, Vec2, Vec3, YawPitch};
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
            self.aim = self.aim * share.rest().share_of(before.rest());
        }
    }
}

impl Pass<'_, '_> {
    pub(super) fn aim(&mut self, last: &Seen) {
        let (now, added, direct) = (self.now, self.guard.aim, self.blended.direct);
        if self.cut || self.holds_aim() || self.guard.eye == now.eye && added.is_zero() {
            return;
        }
        // An orthographic view is never turned. What a blend to one has left of a turn dies away.
        if self.shot.lens.is_flat() {
            self.guard.aim = added * self.settings.recovery.left(self.context.dt);
            return;
        }
        let point = now.target - now.boom * PAST_TARGET;
        let wanted = self.shot.turn_between(point - now.eye, point + self.toward_chest() - self.guard.eye);
        let own = YawPitch::new(now.yaw - direct.yaw - last.yaw, now.pitch - direct.pitch - last.pitch);
        let whole = YawPitch::new(own.yaw + (wanted.yaw - added.yaw).wrapped(), own.pitch + wanted.pitch - added.pitch);

        let allowed = in_turns(self.settings.turn_speed * self.context.dt).max(size(own));
        self.guard.aim = if size(whole) <= allowed {
            wanted
        } else {
            let turn = added + whole * allowed.share_of(size(whole)) - own;
            YawPitch { yaw: turn.yaw.wrapped(), ..turn }
        };
    }

    /// From the lagged pivot toward the hero's chest, for an eye that has been forced close. From afar that is a small
    /// angle, but from beside them it is half the screen.
    fn toward_chest(&self) -> Vec3 {
        let (hero, eye, [far, near]) = (self.context.hero, self.guard.eye, CLOSE);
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

fn size(turn: YawPitch) -> Ratio {
    Vec2::new(in_turns(turn.yaw), in_turns(turn.pitch)).length()
}
