//! What the game has asked of the player's cameras. It outlasts any one of them.

use super::Look;
use super::hand::Hand;
use crate::frame::Frame;
use crate::input::{Command, Input, ShoulderSide, Steering};
use crate::math::{Point, Ratio, Seconds};
use crate::schema::{Name, state};
use crate::shots::Scene;
use crate::time::TickTime;

state! {
    pub(crate) struct PlayerIntent {
        /// In the rig's space, which stays with the level when the hero rides a platform or the origin shifts.
        point: Point,
        target: Option<Name>,
        left: Seconds,
        strength: Ratio,
        side: Option<ShoulderSide>,
        swapped: bool,
        /// From a movement of the mouse until the look stick is used.
        pub mouse_in_use: bool,
        hand: Hand,
    }
}

impl Scene<'_> {
    /// Whether the mouse moves in this tick, and by more than the tremor of a resting hand.
    pub(crate) fn mouse_is_meant(&self, look: &Look) -> bool {
        self.steering.mouse_has_moved() && self.intent.hand.is_moving(look.tremor)
    }

    /// Whether the player may mean to turn the view in this tick. A commanded turn gives way to much less than breaks
    /// a lock, since it would spoil fine aiming.
    pub(crate) fn player_steers(&self, look: &Look) -> bool {
        self.steering.stick_is_pushed()
            || self.steering.mouse_has_moved() && self.intent.hand.is_moving(look.tremor.half().half())
    }
}

impl PlayerIntent {
    /// A restart ends the hint and keeps the shoulder.
    pub fn update(&mut self, input: &Input<'_>, steering: &Steering, frame: &Frame, time: TickTime, restarted: bool) {
        self.hand.update(steering.mouse, time.real_dt);
        self.mouse_in_use = steering.mouse_has_moved() || self.mouse_in_use && !steering.stick_is_pushed();
        // It ends on the nearest tick.
        let left = self.left - time.dt;
        self.left = if restarted || left < time.dt.half().seconds() { Seconds::ZERO } else { left };
        for command in input.commands {
            match command {
                Command::SwapShoulder(swap) => {
                    (self.side, self.swapped) = (swap.side.or(self.side), swap.side.is_none() && !self.swapped);
                }
                Command::LookHint(hint) => {
                    (self.point, self.target) = (frame.to_rig(frame.world_point(hint.point)), hint.target);
                    (self.left, self.strength) = (hint.duration, hint.strength.unit());
                }
                _ => {}
            }
        }
    }

    /// Whether a camera whose own side is `own` should be on the left.
    pub fn on_left(&self, own: ShoulderSide) -> bool {
        (self.side.unwrap_or(own) == ShoulderSide::Left) != self.swapped
    }

    /// The place to look at, in stage space, and the hint's strength.
    pub fn hint(&self, scene: &Scene<'_>) -> Option<(Point, Ratio)> {
        let point = match self.target {
            _ if self.left <= Seconds::ZERO => return None,
            Some(name) => scene.target(name)?.position,
            None => scene.frame.rig_point(self.point),
        };
        Some((point, self.strength))
    }
}
