//! Holding a camera's aim.
//!
//! No stage is trusted to leave the aim alone. Whatever turn the constraints make is undone about the eye, which stays
//! where they put it, and whatever turn the motion controller makes is undone about the target.

use super::Orbit;
use crate::input::Input;
use crate::math::{Angle, Dt, HalfLife, Real, Turn, TurnRate, YawPitch};
use crate::motion::Mpc;
use crate::schema::{choice, state};
use crate::shots::{Behaviour, Camera, LockAndZoom, PlayerIntent, Scene, Take};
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
    /// What lies between a camera's orbit and its aim.
    pub(super) struct Grip {
        /// From the orbit to the aim. While the aim is held, the orbit takes this over little by little.
        aside: YawPitch,
        /// From the way that the constraints look to the aim. Once the aim is let go, it dies away.
        undone: YawPitch,
        /// The rates of whichever of those two is easing.
        rates: YawPitch<TurnRate>,
        shortfall: YawPitch,
        /// Whether a flyby is still bringing the view to the aim.
        landing: bool,
    }
}

impl Camera {
    /// Whether it holds its aim now. Only a camera that the player steers can, and not while it is locked on.
    pub(crate) fn holds_aim(&self, intent: &PlayerIntent, lock: &LockAndZoom, input: &Input<'_>) -> bool {
        let usual = match &self.behaviour {
            // A designer who gives a shoulder view a drift wants it to turn by itself.
            Behaviour::Shoulder(shoulder) if shoulder.drift > Real::ZERO => HoldAim::WithMouse,
            Behaviour::Shoulder(_) | Behaviour::FirstPerson(_) | Behaviour::Free(_) => HoldAim::Always,
            Behaviour::Follow(_) | Behaviour::Custom(_) => HoldAim::WithMouse,
            Behaviour::LockOn(lock_on) if !lock_on.is_locked(lock, input) => HoldAim::WithMouse,
            _ => return false,
        };
        match self.look.hold_aim.unwrap_or(usual) {
            HoldAim::WithMouse => intent.mouse_in_use,
            HoldAim::Always => true,
            HoldAim::Never => false,
        }
    }

    /// Whether its settings show that the player steers it. A game's own behaviour says so by setting `hold_aim`.
    pub(crate) fn is_known_to_be_steered(&self) -> bool {
        !matches!(self.behaviour, Behaviour::Custom(_)) || self.look.hold_aim.is_some()
    }
}

impl Orbit {
    /// Whether the camera holds its aim.
    pub(crate) fn holds_aim(&self) -> bool {
        self.holds
    }

    /// The yaw and pitch that the camera shows while it holds its aim.
    pub(crate) fn aim(&self) -> (Angle, Turn) {
        (self.yaw + self.grip.aside.yaw, self.pitch + self.grip.aside.pitch)
    }

    /// From the camera's first aim to the view before it, if it could not or would not take that over.
    pub(crate) fn shortfall(&self) -> YawPitch {
        self.grip.shortfall
    }
}

impl Take<'_> {
    /// Before the player's turn: starts or stops holding the aim. `own_view` is set if it does not go on from what
    /// was shown.
    pub(super) fn update_grip(&mut self, own_view: bool, scene: &Scene<'_>) {
        let (orbit, look) = (&mut *self.orbit, &self.camera.look);
        let holds = self.camera.holds_aim(scene.intent, scene.lock_and_zoom, scene.input);
        let held = core::mem::replace(&mut orbit.holds, holds);
        if held != holds {
            orbit.grip.rates = YawPitch::STILL;
        }
        if !holds {
            return;
        }
        // The aim that is held is the one that was shown, so the motion controller's lag and the guard's turn become
        // the player's own.
        if !held && let Some(last) = self.last.filter(|_| !orbit.grip.landing) {
            orbit.turn(YawPitch::between(orbit.aim(), (last.yaw, last.pitch)), look, scene.frame);
            orbit.end_automatic_turn(&scene.steering);
        }
        if (!held || self.activated) && !own_view {
            self.taken_over = orbit.turn(scene.reaimed, look, scene.frame);
        }
        match (self.last, &scene.shown) {
            (None, Some(shown)) => orbit.grip.shortfall = YawPitch::between(orbit.heading(), (shown.yaw, shown.pitch)),
            (Some(last), _) if !orbit.grip.aside.is_zero() => {
                let aside = orbit.grip.aside;
                let next = orbit.grip.eased(aside, last.distance, scene.dt);
                orbit.grip.aside = aside - orbit.turn(aside - next, look, scene.frame);
            }
            _ => {}
        }
    }

    /// Makes a constraint's swing round the target the orbit's own, so that the constraint can give it up and neither
    /// the eye nor a held aim moves. Gives as much of it as the limits have allowed.
    pub(crate) fn adopt_swing(&mut self, swing: YawPitch, scene: &Scene<'_>) -> YawPitch {
        let taken = self.orbit.turn(swing, &self.camera.look, scene.frame);
        self.orbit.grip.aside -= taken;
        self.shot.swing(taken);
        taken
    }

    /// Turns the orbit and the shot back within a limit. A first aim that it moves falls that much further short.
    pub(crate) fn turn_back_to_limit(&mut self, turn: YawPitch) {
        self.turn(turn);
        if self.last.is_none() {
            self.orbit.grip.shortfall -= turn;
        }
    }

    /// After the constraints: turns the shot back to a held aim, and leaves its eye where it is.
    pub(in crate::shots) fn undo_constraints_turn(&mut self, dt: Dt) {
        if !self.is_steered() {
            self.orbit.holds = false;
            return;
        }
        let (orbit, shot) = (&mut *self.orbit, &mut self.shot);
        let (aim, grip) = (orbit.aim(), &mut orbit.grip);
        if orbit.holds {
            grip.undone = YawPitch::between((shot.yaw, shot.pitch), aim);
        } else if !grip.undone.is_zero() {
            grip.undone = grip.eased(grip.undone, shot.distance, dt);
        }
        shot.face(shot.yaw + grip.undone.yaw, shot.pitch + grip.undone.pitch);
        grip.aside = YawPitch::between((orbit.yaw, orbit.pitch), (shot.yaw, shot.pitch));
    }

    /// After the motion controller: swings the shot back to a held aim. A flight to another hero is the game's doing,
    /// so it ends in its own time, unless the player takes over.
    pub(in crate::shots) fn undo_controllers_turn(&mut self, scene: &Scene<'_>) {
        let steered = self.is_steered();
        let (orbit, shot) = (&mut *self.orbit, &mut self.shot);
        if !steered || !orbit.holds {
            orbit.grip.landing = !steered;
            return;
        }
        if orbit.grip.landing {
            let off_aim = YawPitch::between(orbit.aim(), (shot.yaw, shot.pitch));
            if !scene.steering.is_idle() {
                orbit.turn(off_aim, &self.camera.look, scene.frame);
            } else if off_aim.size() > LANDED {
                return;
            }
            orbit.grip.landing = false;
        }
        (shot.yaw, shot.pitch) = orbit.aim();
    }
}

impl Grip {
    /// What is left of `turns` after `dt` on their way to nothing, on a boom of this length.
    fn eased(&mut self, mut turns: YawPitch, boom: Real, dt: Dt) -> YawPitch {
        let (half_life, acceleration) = EASING;
        let easing = Mpc { half_life, acceleration: TurnRate::from_radians(acceleration / boom.max(Real::ONE)) };
        for (turn, rate) in turns.each_mut().zip(self.rates.each_mut()) {
            easing.step_turn(turn, rate, Turn::ZERO, TurnRate::ZERO, dt);
        }
        turns
    }
}
