//! Holding a camera's aim.
//!
//! No stage is trusted to leave the aim alone. Whatever turn the constraints make is undone about the eye, which stays
//! where they put it, and whatever turn the motion controller makes is undone about the target.

use super::{Behaviour, Camera, Orbit, Take};
use crate::math::{Angle, Dt, HalfLife, Real, Turn, TurnRate};
use crate::motion::Mpc;
use crate::scene::Scene;
use crate::schema::{choice, state};
use crate::{degrees, half_life, real};

/// How gently the eye comes round behind the aim: a half-life, and an acceleration in m/s².
const EASING: (HalfLife, Real) = (half_life!(0.3), real!(4));
/// A flight is over once the view is this near the aim.
const LANDED: Turn = degrees!(0.01);

choice! {
    /// When a camera holds its aim: nothing but the player, a command or recoil turns it.
    pub enum HoldAim {
        /// From a movement of the mouse until the look stick is used.
        WithMouse = "with_mouse",
        /// With any controls.
        Always = "always",
        /// Automatic turns resume after a rest, and the guard may turn the view to keep the hero in place.
        Never = "never",
    }
}

state! {
    /// What lies between a camera's orbit and its aim. Pairs are yaw, to the left, and then pitch, up.
    pub(crate) struct Grip {
        /// From the orbit to the aim. While the aim is held, the orbit takes this over little by little.
        aside: [Turn; 2],
        /// From the way that the constraints look to the aim. Once the aim is let go, it dies away.
        undone: [Turn; 2],
        /// The rates of whichever of those two is easing.
        rates: [TurnRate; 2],
        /// From the camera's first aim to the view before it, if it could not or would not take that over.
        pub shortfall: [Turn; 2],
        /// Whether a flyby is still bringing the view to the aim.
        landing: bool,
    }
}

impl Camera {
    /// Whether it holds its aim now. Only a camera that the player steers can, and not while it is locked on.
    pub(crate) fn holds_aim(&self, scene: &Scene<'_>) -> bool {
        let usual = match self.behaviour {
            // A designer who gives a shoulder view a drift wants it to turn by itself.
            Behaviour::Shoulder(shoulder) if shoulder.drift > Real::ZERO => HoldAim::WithMouse,
            Behaviour::Shoulder(_) | Behaviour::FirstPerson(_) | Behaviour::Free(_) => HoldAim::Always,
            Behaviour::Follow(_) => HoldAim::WithMouse,
            Behaviour::LockOn(lock_on) if lock_on.enemy(scene).is_none() => HoldAim::WithMouse,
            _ => return false,
        };
        match self.look.hold_aim.unwrap_or(usual) {
            HoldAim::WithMouse => scene.wishes.mouse_in_use,
            HoldAim::Always => true,
            HoldAim::Never => false,
        }
    }
}

impl Orbit {
    /// The yaw and pitch that the camera shows while it holds its aim.
    pub(crate) fn aim(&self) -> (Angle, Turn) {
        let [left, up] = self.grip.aside;
        (self.yaw + left, self.pitch + up)
    }
}

impl Take<'_> {
    /// Before the player's turn: starts or stops holding the aim. `own_view` is set if it does not go on from what
    /// was shown.
    #[inline(never)]
    pub(super) fn update_grip(&mut self, own_view: bool, scene: &Scene<'_>) {
        let (orbit, look) = (&mut *self.orbit, &self.camera.look);
        let held = core::mem::replace(&mut orbit.holds, self.camera.holds_aim(scene));
        if held != orbit.holds {
            orbit.grip.rates = Default::default();
        }
        if !orbit.holds {
            return;
        }
        // The aim that is held is the one that was shown, so the motion controller's lag and the guard's turn become
        // the player's own.
        if !held && let Some(last) = self.last.filter(|_| !orbit.grip.landing) {
            let (yaw, pitch) = orbit.aim();
            orbit.turn([last.yaw - yaw, last.pitch - pitch], look, scene);
            orbit.end_automatic_turn(scene);
        }
        if (!held || self.activated) && !own_view {
            self.taken_over = orbit.turn(scene.reaimed, look, scene);
        }
        match (self.last, scene.shown) {
            (None, Some(shown)) => orbit.grip.shortfall = [shown.yaw - orbit.yaw, shown.pitch - orbit.pitch],
            (Some(last), _) if orbit.grip.aside != [Turn::ZERO; 2] => {
                let [left, up] = orbit.grip.aside;
                let [next_left, next_up] = orbit.grip.eased([left, up], last.distance, scene.dt);
                let [taken_left, taken_up] = orbit.turn([left - next_left, up - next_up], look, scene);
                orbit.grip.aside = [left - taken_left, up - taken_up];
            }
            _ => {}
        }
    }

    /// Makes a constraint's swing round the target the orbit's own, so that the constraint can give it up and neither
    /// the eye nor a held aim moves. Gives as much of it as the limits have allowed.
    pub(crate) fn adopt_swing(&mut self, swing: [Turn; 2], scene: &Scene<'_>) -> [Turn; 2] {
        let taken = self.orbit.turn(swing, &self.camera.look, scene);
        self.orbit.grip.aside.iter_mut().zip(taken).for_each(|(aside, taken)| *aside -= taken);
        self.shot.swing(taken);
        taken
    }

    /// After the constraints: turns the shot back to a held aim, and leaves its eye where it is.
    #[inline(never)]
    pub(super) fn undo_constraints_turn(&mut self, dt: Dt) {
        let (orbit, shot) = (&mut *self.orbit, &mut self.shot);
        if self.room.is_none() {
            orbit.holds = false;
            return;
        }
        let ((yaw, pitch), grip) = (orbit.aim(), &mut orbit.grip);
        if orbit.holds {
            grip.undone = [yaw - shot.yaw, pitch - shot.pitch];
        } else if grip.undone != [Turn::ZERO; 2] {
            grip.undone = grip.eased(grip.undone, shot.distance, dt);
        }
        let [left, up] = grip.undone;
        shot.face(shot.yaw + left, shot.pitch + up);
        grip.aside = [shot.yaw - orbit.yaw, shot.pitch - orbit.pitch];
    }

    /// After the motion controller: swings the shot back to a held aim. A flight to another hero is the game's doing,
    /// so it ends in its own time, unless the player takes over.
    #[inline(never)]
    pub(super) fn undo_controllers_turn(&mut self, scene: &Scene<'_>) {
        let (orbit, shot) = (&mut *self.orbit, &mut self.shot);
        if self.room.is_none() || !orbit.holds {
            orbit.grip.landing = self.room.is_none();
            return;
        }
        if orbit.grip.landing {
            let (yaw, pitch) = orbit.aim();
            let [left, up] = [shot.yaw - yaw, shot.pitch - pitch];
            if !scene.steering.is_idle() {
                orbit.turn([left, up], &self.camera.look, scene);
            } else if left.abs() + up.abs() > LANDED {
                return;
            }
            orbit.grip.landing = false;
        }
        (shot.yaw, shot.pitch) = orbit.aim();
    }
}

impl Grip {
    /// What is left of `turns` after `dt` on their way to nothing, on a boom of this length.
    fn eased(&mut self, mut turns: [Turn; 2], boom: Real, dt: Dt) -> [Turn; 2] {
        let (half_life, acceleration) = EASING;
        let easing = Mpc { half_life, acceleration: TurnRate::from_radians(acceleration / boom.max(Real::ONE)) };
        for (turn, rate) in turns.iter_mut().zip(&mut self.rates) {
            easing.step_turn(turn, rate, Turn::ZERO, TurnRate::ZERO, dt);
        }
        turns
    }
}
