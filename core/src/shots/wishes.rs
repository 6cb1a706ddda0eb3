//! What the game has asked of the player's cameras. It outlasts any one of them.

use super::Look;
use super::hand::Hand;
use crate::frame::Frame;
use crate::input::{Command, Input, Steering};
use crate::math::{Dt, Point, Ratio, Real, Seconds, Turn};
use crate::scene::Scene;
use crate::schema::{Name, choice, settings, state};

choice! {
    /// Over which shoulder a camera looks.
    pub enum ShoulderSide {
        /// The hero stands left of the crosshair.
        Right = "right",
        /// The hero stands right of the crosshair.
        Left = "left",
    }
}

settings! {
    /// Swings cameras that have the `reorient` constraint round behind the hero: the way that they face, or else the
    /// way that they move.
    pub struct StartReorient {}

    /// Moves shoulder cameras, now and later, to the other side.
    pub struct SwapShoulder {
        /// The side to go to, if not simply the other.
        side: Option<ShoulderSide> = None;
    }

    /// Turns cameras that have the `hints` constraint toward something for a while. It replaces the last hint.
    pub struct LookHint {
        /// What to look at, in the world.
        point: Point = Point::ORIGIN;
        /// A target to look at instead. The hint rests while the game does not report it.
        target: Option<Name> = None;
        /// How long it lasts; 0 just ends the last hint.
        duration: Seconds = crate::seconds!(3), 0..=86400 "s";
        /// How much of the constraint's speed it uses.
        strength: Ratio = Ratio::ONE, 0..=1 "";
    }
}

state! {
    pub(crate) struct Wishes {
        /// In the rig's space, which stays with the level when the hero rides a platform or the origin shifts.
        point: Point,
        target: Option<Name>,
        left: Seconds,
        strength: Ratio,
        side: Option<ShoulderSide>,
        swapped: bool,
        /// From a movement of the mouse until the look stick is used.
        pub mouse_in_use: bool,
        pub hand: Hand,
    }
}

impl Scene<'_> {
    /// Whether the mouse moves in this tick, and by more than the tremor of a resting hand.
    pub(crate) fn mouse_is_meant(&self, look: &Look) -> bool {
        self.steering.mouse != [Turn::ZERO; 2] && self.wishes.hand.is_moving(look.tremor)
    }

    /// Whether the player may mean to turn the view in this tick. A commanded turn gives way to much less than breaks
    /// a lock, since it would spoil fine aiming.
    pub(crate) fn player_steers(&self, look: &Look) -> bool {
        self.steering.stick != [Real::ZERO; 2]
            || self.steering.mouse != [Turn::ZERO; 2] && self.wishes.hand.is_moving(look.tremor.half().half())
    }
}

impl Wishes {
    /// A restart ends the hint and keeps the shoulder.
    pub fn update(&mut self, input: &Input<'_>, steering: &Steering, frame: &Frame, dt: Dt, restarted: bool) {
        self.mouse_in_use = steering.mouse != [Turn::ZERO; 2] || self.mouse_in_use && steering.stick == [Real::ZERO; 2];
        // It ends on the nearest tick.
        let left = self.left - dt;
        self.left = if restarted || left < dt.half().seconds() { Seconds::ZERO } else { left };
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
