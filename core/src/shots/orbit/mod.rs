//! The yaw and pitch that the player steers. Only this folder writes them: other stages ask through its methods.

mod hold;
mod look;
mod steer;

pub use hold::HoldAim;
pub use look::Look;

use crate::frame::Frame;
use crate::math::{Angle, Dir, Ratio, Real, Seconds, Turn, TurnRange, TurnRate, TurnRoom, Vec3, YawPitch};
use crate::schema::state;
use crate::shots::Take;

state! {
    /// The yaw and pitch that the player steers. To the left and up are positive.
    #[non_exhaustive]
    pub struct Orbit {
        /// The yaw.
        pub yaw: Angle,
        /// The pitch.
        pub pitch: Turn,
        asked: YawPitch<TurnRate>,
        direct: YawPitch,
        /// How much automatic turning counts: 0 while the player steers.
        pub auto: Ratio,
        /// Set it in each tick in which a stage swings the view round by itself: the movement stick keeps its meaning.
        pub swinging: bool,
        /// Set it on a camera that moves in wall-clock time: it then runs while the game is paused.
        pub restless: bool,
        tilt: Turn,
        rate: YawPitch<TurnRate>,
        /// Since the player last steered; nothing if they have not yet.
        idle: Option<Seconds>,
        /// The automatic turns that stages have asked for, and their smoothed sum.
        nudges: YawPitch<TurnRate>,
        steer: YawPitch<TurnRate>,
        started: bool,
        holds: bool,
        grip: hold::Grip,
    }
}

impl Orbit {
    /// Asks for an automatic turn, which starts with the next tick. Ask in every tick for as long as it should last.
    /// A camera that holds its aim ignores it.
    pub fn nudge(&mut self, yaw: TurnRate, pitch: TurnRate) {
        if !self.holds {
            self.nudge_by_command(YawPitch::new(yaw, pitch));
        }
    }

    /// The same for a turn that the game has commanded, which a camera that holds its aim makes too.
    pub(crate) fn nudge_by_command(&mut self, rates: YawPitch<TurnRate>) {
        self.nudges += rates;
    }

    /// Its yaw and pitch.
    pub(crate) fn heading(&self) -> (Angle, Turn) {
        (self.yaw, self.pitch)
    }

    /// The rates of turn that the stick and automatic turning are asking for.
    pub(crate) fn asked(&self) -> YawPitch<TurnRate> {
        self.asked
    }

    /// The rates at which those are turning it.
    pub(crate) fn rate(&self) -> YawPitch<TurnRate> {
        self.rate
    }

    /// The turn made at once in this tick, by the mouse or by a command. Nothing should smooth it.
    pub(crate) fn direct(&self) -> YawPitch {
        self.direct
    }

    /// How much of the pitch the terrain has added.
    pub(crate) fn tilt(&self) -> Turn {
        self.tilt
    }

    /// Whether it would move in a tick in which only the wall clock runs.
    pub(crate) fn is_moving(&self) -> bool {
        self.restless || self.swinging || !self.rate.is_zero()
    }

    /// Forgets what held for the last tick alone.
    pub(crate) fn begin_tick(&mut self) {
        (self.direct, self.swinging) = (YawPitch::ZERO, false);
    }

    /// Notes that a stage swings the view round by itself in this tick.
    pub(crate) fn note_swing(&mut self) {
        self.swinging = true;
    }

    /// Notes that the camera moves in wall-clock time.
    pub(crate) fn run_while_paused(&mut self) {
        self.restless = true;
    }

    /// Notes that a stage is turning it at these rates, for the stages that look ahead.
    pub(crate) fn note_rates(&mut self, rates: YawPitch<TurnRate>) {
        self.asked += rates;
    }

    /// Takes this much of its pitch to be the terrain's, as for a view that was inherited.
    pub(crate) fn assume_tilt(&mut self, tilt: Turn) {
        self.tilt = tilt;
    }

    /// Takes this yaw and pitch, whatever its limits.
    pub(crate) fn point_at(&mut self, heading: (Angle, Turn)) {
        (self.yaw, self.pitch) = heading;
    }

    /// Has the later stages treat this tick's direct turn as any other.
    pub(crate) fn forget_direct_turn(&mut self) {
        self.direct = YawPitch::ZERO;
    }

    /// Stops every turn dead.
    pub(crate) fn halt(&mut self) {
        (self.direct, self.rate, self.asked) = Default::default();
    }

    /// Turns as far as the limits allow, and gives that turn.
    pub(crate) fn turn(&mut self, turn: YawPitch, look: &Look, frame: &Frame) -> YawPitch {
        self.turn_within(turn, &self.room(look, frame))
    }

    fn turn_within(&mut self, turn: YawPitch, room: &TurnRoom) -> YawPitch {
        let turn = room.fit(turn);
        self.turn_by(turn);
        turn
    }

    fn turn_by(&mut self, turn: YawPitch) {
        (self.yaw, self.pitch) = (self.yaw + turn.yaw, self.pitch + turn.pitch);
    }

    fn room(&self, look: &Look, frame: &Frame) -> TurnRoom {
        let yaw = look.yaw_limits.map_or(TurnRange::UNLIMITED, |[from, to]| {
            let half = (to - from).half();
            TurnRange::between([-half, half], self.yaw - frame.yaw(from + half))
        });
        TurnRoom::new(yaw, TurnRange::between(look.pitch_limits, self.pitch))
    }
}

/// Whether the player steers a camera in this tick.
#[derive(Clone, Copy, Default)]
pub(crate) enum Control {
    /// Its stages alone turn it.
    #[default]
    Automatic,
    /// The player does, and could still turn it this far.
    Player(TurnRoom),
}

impl Take<'_> {
    /// Whether the player steers the camera in this tick: its behaviour has called [`Self::steer`].
    pub fn is_steered(&self) -> bool {
        matches!(self.control, Control::Player(_))
    }

    /// If the player steers, how far they could still turn the view.
    pub(crate) fn turn_room(&self) -> Option<TurnRoom> {
        match self.control {
            Control::Player(room) => Some(room),
            Control::Automatic => None,
        }
    }

    /// For a camera that the player steers: leaves them only this much room, in the frames between ticks too.
    pub(crate) fn limit_steering(&mut self, room: TurnRoom) {
        self.control = Control::Player(room);
    }

    /// Takes the camera out of the player's hands for the rest of this tick.
    pub(crate) fn end_steering(&mut self) {
        self.control = Control::Automatic;
    }

    /// Turns the orbit, and the shot with it, whatever the limits.
    pub(crate) fn turn(&mut self, turn: YawPitch) {
        self.orbit.turn_by(turn);
        self.shot.swing(turn);
    }

    /// The same, for pitch that the terrain adds.
    pub(crate) fn tilt(&mut self, up: Turn) {
        self.orbit.tilt += up;
        self.turn(YawPitch::new(Turn::ZERO, up));
    }

    /// Asks for the turn that a boom of this length would make if the hero towed it: it drifts behind the way they run.
    pub(crate) fn tow(&mut self, length: Real, strength: Real) {
        if self.velocity.flat() != Vec3::ZERO {
            let sideways = self.velocity.along(Dir::right_of(self.orbit.yaw));
            self.orbit.nudge(TurnRate::from_radians(-sideways * strength / length.max(Real::ONE)), TurnRate::ZERO);
        }
    }
}
