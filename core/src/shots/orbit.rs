//! The yaw and pitch that the player steers.

use super::hold::Grip;
use super::{HoldAim, Take, USUAL_BOOM};
use crate::input::{Command, Steering};
use crate::math::{Angle, Dt, HalfLife, Ratio, Real, Seconds, Turn, TurnRate};
use crate::query::Layers;
use crate::scene::Scene;
use crate::schema::{settings, state};
use crate::{degrees, degrees_per_second, half_life, seconds};

/// Near a limit, the rate of turn is at most the room left times this, so that the view does not stop with a jerk.
const LIMIT_GAIN: i32 = 8;

settings! {
    /// How the player turns a camera. Their input outranks every automatic turn.
    pub struct Look {
        /// The yaw to start with, if the view is not inherited. Unset, it starts behind the hero, or on their +Z side.
        yaw: Option<Turn> = None, -360..=360 "degrees";
        /// The pitch to start with. Down is negative.
        pitch: Turn = degrees!(-15), -89..=89 "degrees";
        /// The lowest and the highest pitch.
        pitch_limits: [Turn; 2] = [degrees!(-70), degrees!(35)], -89..=89 "degrees";
        /// The yaw from which, turning left, and up to which it may go.
        yaw_limits: Option<[Turn; 2]> = None, -720..=720 "degrees";
        /// The rate of yaw at full stick.
        yaw_speed: TurnRate = degrees_per_second!(180), 0..=3600 "degrees/s";
        /// The rate of pitch at full stick.
        pitch_speed: TurnRate = degrees_per_second!(90), 0..=3600 "degrees/s";
        /// How fast the rate of turn may change. Much more than the default jolts the eye. On a boom of over 4 m it
        /// is lowered in proportion, so that the eye is jolted no harder.
        acceleration: TurnRate = degrees_per_second!(700), 1..=100000 "degrees/s²";
        /// The half-life with which the rate of turn closes on what the stick asks for. Too much feels sluggish.
        resistance: HalfLife = half_life!(0.01), 0..=2 "s";
        /// How long after the player last steered automatic turning begins.
        rest: Seconds = seconds!(0.5), 0..=600 "s";
        /// How long it then takes to reach full strength.
        resume: Seconds = seconds!(1), 0..=600 "s";
        /// The half-life that smooths automatic turning.
        auto_lag: HalfLife = half_life!(0.035), 0..=10 "s";
        /// When nothing but the player, a command or recoil turns it. Unset, shoulder, first-person and free cameras
        /// always hold their aim, and others do with the mouse. No camera does while it is locked on.
        hold_aim: Option<HoldAim> = None;
        /// How far a hand that rests on the mouse may wander. Within this it does not disturb a lock-on, and within a
        /// quarter of it a reorientation or a held aim's hint. With too much, a slow glance from an enemy is ignored.
        tremor: Turn = degrees!(2), 0..=45 "degrees";
        /// Whether a blend to this camera keeps the point that was at the centre of the view there, rather than the
        /// view's direction. The camera must inherit the view and hold its aim.
        keep_crosshair: bool = false;
        /// The surfaces on which that point is looked for. The hero's own body must not be on them.
        crosshair_layers: Layers = Layers::SOLID.with(Layers::CHARACTER);
    }
    rules |it, _rig| {
        { let [low, high] = it.pitch_limits; low <= high } => pitch_limits "must give the lower limit first";
        it.yaw_limits.is_none_or(|[from, to]| from <= to && to - from < Turn::WHOLE)
            => yaw_limits "must give the lower limit first, and span less than 360 degrees";
    }

    /// Points the cameras that the player steers, at once.
    pub struct SetLook {
        /// The new yaw, in the world: 0 looks down -Z, and left is positive.
        yaw: Option<Turn> = None, -360..=360 "degrees";
        /// The new pitch. Down is negative.
        pitch: Option<Turn> = None, -89..=89 "degrees";
    }
}

state! {
    /// The yaw and pitch that the player steers. Pairs are yaw, to the left, and then pitch, up.
    #[non_exhaustive]
    pub struct Orbit {
        /// The yaw.
        pub yaw: Angle,
        /// The pitch.
        pub pitch: Turn,
        /// The rates of turn that the stick and automatic turning are asking for.
        pub(crate) asked: [TurnRate; 2],
        /// The turn made at once in this tick, by the mouse or by a command. Nothing should smooth it.
        pub(crate) direct: [Turn; 2],
        /// How much automatic turning counts: 0 while the player steers.
        pub auto: Ratio,
        /// Set it in each tick in which a stage swings the view round by itself: the movement stick keeps its meaning.
        pub swinging: bool,
        /// Set it on a camera that moves in wall-clock time: it then runs while the game is paused.
        pub restless: bool,
        /// How much of the pitch the terrain has added.
        pub(crate) tilt: Turn,
        pub(crate) rate: [TurnRate; 2],
        /// Since the player last steered; nothing if they have not yet.
        idle: Option<Seconds>,
        nudges: [TurnRate; 2],
        steer: [TurnRate; 2],
        started: bool,
        /// Whether the camera holds its aim.
        pub(crate) holds: bool,
        pub(crate) grip: Grip,
    }
}

impl Look {
    /// The fastest turn that can still ease to a stop within `room`.
    fn fastest_within(&self, room: Turn) -> TurnRate {
        if room >= Turn::WHOLE {
            return TurnRate::MAX;
        }
        let (room, braking) = (room.max(Turn::ZERO).radians(), (self.acceleration * seconds!(1)).radians());
        TurnRate::from_radians((room * LIMIT_GAIN).min(braking.times(room).sqrt()))
    }
}

impl Orbit {
    /// Asks for an automatic turn, which starts with the next tick. Ask in every tick for as long as it should last.
    /// A camera that holds its aim ignores it.
    pub fn nudge(&mut self, yaw: TurnRate, pitch: TurnRate) {
        if !self.holds {
            self.nudge_by_command(yaw, pitch);
        }
    }

    /// The same for a turn that the game has commanded, which a camera that holds its aim makes too.
    pub(crate) fn nudge_by_command(&mut self, yaw: TurnRate, pitch: TurnRate) {
        let [left, up] = self.nudges;
        self.nudges = [left + yaw, up + pitch];
    }

    /// Stops an automatic turn dead, and leaves what the stick is doing.
    pub(super) fn end_automatic_turn(&mut self, scene: &Scene<'_>) {
        for ((rate, steer), push) in self.rate.iter_mut().zip(self.steer).zip(scene.steering.stick) {
            *rate = if push == Real::ZERO { TurnRate::ZERO } else { *rate - steer };
        }
        (self.steer, self.nudges) = Default::default();
    }

    #[inline(never)]
    fn start(&mut self, look: &Look, inherit: bool, steering: &Steering, scene: &Scene<'_>) {
        let behind = scene.subjects.hero.facing.unwrap_or(scene.frame.yaw(Turn::ZERO));
        let own = (look.yaw.map_or(behind, |yaw| scene.frame.yaw(yaw)), look.pitch);
        (self.yaw, self.pitch) = scene.intended().filter(|_| inherit).map_or(own, |shown| shown.heading());
        if inherit && scene.shown.is_some() {
            // The stick is already turning the view that is inherited.
            let [right, up] = steering.stick;
            self.rate = [-(look.yaw_speed * right), look.pitch_speed * up];
        }
        self.started = true;
    }

    /// How far yaw and pitch may go, down and up. Beyond a limit, both bounds are on the same side of zero.
    fn room(&self, look: &Look, scene: &Scene<'_>) -> [[Turn; 2]; 2] {
        let yaw = look.yaw_limits.map_or([-Turn::MAX, Turn::MAX], |[from, to]| {
            let half = (to - from).half();
            let off_centre = self.yaw - scene.frame.yaw(from + half);
            [-half - off_centre, half - off_centre]
        });
        let [lowest, highest] = look.pitch_limits;
        [yaw, [lowest - self.pitch, highest - self.pitch]]
    }

    /// Turns as far as the limits allow, and gives that turn.
    pub(crate) fn turn(&mut self, turn: [Turn; 2], look: &Look, scene: &Scene<'_>) -> [Turn; 2] {
        self.turn_within(turn, &self.room(look, scene))
    }

    fn turn_within(&mut self, [left, up]: [Turn; 2], room: &[[Turn; 2]; 2]) -> [Turn; 2] {
        let [[most_right, most_left], [lowest, highest]] = *room;
        let (left, up) = (left.within(most_right, most_left), up.within(lowest, highest));
        (self.yaw, self.pitch) = (self.yaw + left, self.pitch + up);
        [left, up]
    }

    fn weigh_automatic_turns(&mut self, look: &Look, steering: &Steering, scene: &Scene<'_>) {
        // A held aim has only commanded turns, and a resting hand must not put those off for ever.
        let resting = steering.is_idle() || self.holds && !scene.player_steers(look);
        self.idle = if resting { self.idle.map(|idle| idle + scene.real_dt) } else { Some(Seconds::ZERO) };
        self.idle = self.idle.filter(|idle| *idle <= look.rest + look.resume);
        let rested = match self.idle {
            _ if !scene.options.auto_turn => Ratio::ZERO,
            None => Ratio::ONE,
            Some(idle) if idle == Seconds::ZERO => Ratio::ZERO,
            Some(idle) => idle.ramp(look.rest, look.rest + look.resume),
        };
        self.auto = if self.holds { Ratio::ZERO } else { rested };
        if scene.dt == Dt::ZERO {
            return;
        }
        for (steer, nudge) in self.steer.iter_mut().zip(core::mem::take(&mut self.nudges)) {
            let goal = nudge * rested;
            if *steer != goal {
                *steer = steer.lerp(goal, look.auto_lag.closed(scene.dt)).toward(goal, TurnRate::EPSILON);
            }
        }
    }

    /// The stick sets an acceleration, and the resistance bounds the rate that it reaches.
    fn follow_stick(&mut self, look: &Look, boom: Real, steering: &Steering, scene: &Scene<'_>) {
        let ([right, up], [auto_left, auto_up]) = (steering.stick, self.steer);
        // The stick is in wall-clock time, and automatic turns in game time.
        let pace = if scene.dt == scene.real_dt { Ratio::ONE } else { scene.dt.share_of(scene.real_dt) };
        self.asked = [auto_left * pace - look.yaw_speed * right, auto_up * pace + look.pitch_speed * up];
        if self.asked == [TurnRate::ZERO; 2] && self.rate == self.asked {
            return;
        }
        let acceleration =
            if boom > USUAL_BOOM { look.acceleration * USUAL_BOOM.share_of(boom) } else { look.acceleration };
        for dt in scene.real_dt.steps() {
            let (closed, most) = (look.resistance.closed(dt), acceleration.gained(dt));
            let room @ [across, upright] = &self.room(look, scene);
            let advance = |rate: &mut TurnRate, asked: &mut TurnRate, [below, above]: &[Turn; 2]| {
                if *asked != TurnRate::ZERO {
                    *asked = asked.limited(look.fastest_within(if *asked < TurnRate::ZERO { -*below } else { *above }));
                } else if *rate == TurnRate::ZERO {
                    return Turn::ZERO;
                }
                let next = rate.toward(*asked, ((*asked - *rate).abs() * closed + TurnRate::EPSILON).min(most));
                (core::mem::replace(rate, next) + next).half() * dt
            };
            let ([left, up], [asked_left, asked_up]) = (&mut self.rate, &mut self.asked);
            let turn = [advance(left, asked_left, across), advance(up, asked_up, upright)];
            self.turn_within(turn, room);
        }
    }
}

impl Take<'_> {
    /// For a behaviour that the player steers: applies stick, automatic turns and mouse to the orbit, and gives the
    /// shot its yaw and pitch.
    pub(crate) fn steer(&mut self, scene: &Scene<'_>) {
        self.steer_by(&scene.steering, scene);
    }

    /// The same, for a behaviour that heeds only some of the player's steering.
    pub(crate) fn steer_by(&mut self, steering: &Steering, scene: &Scene<'_>) {
        let (look, starts) = (&self.camera.look, !self.orbit.started);
        if starts {
            self.orbit.start(look, self.camera.inherit, steering, scene);
            self.orbit.turn([Turn::ZERO; 2], look, scene);
        }
        self.update_grip(starts && !self.camera.inherit, scene);
        let orbit = &mut *self.orbit;
        orbit.weigh_automatic_turns(look, steering, scene);
        orbit.follow_stick(look, self.last.map_or(Real::ZERO, |last| last.distance), steering, scene);
        if scene.cut_turn != Turn::ZERO && orbit.auto > Ratio::ZERO {
            orbit.turn([scene.cut_turn, Turn::ZERO], look, scene);
            self.cut = true;
        }

        let [right, up] = steering.mouse;
        let (mut left, mut up) = (-right, up);
        for command in scene.commands() {
            if let Command::SetLook(set) = command {
                let (from_yaw, from_pitch) = if orbit.holds { orbit.aim() } else { (orbit.yaw, orbit.pitch) };
                left = set.yaw.map_or(left, |yaw| scene.frame.yaw(yaw) - from_yaw);
                up = set.pitch.map_or(up, |pitch| pitch - from_pitch);
            }
        }
        let (yaw, pitch, room) = (orbit.yaw, orbit.pitch, orbit.room(look, scene));
        orbit.direct = orbit.turn_within([left, up], &room);
        self.room = Some(if (orbit.yaw, orbit.pitch) == (yaw, pitch) { room } else { orbit.room(look, scene) });
        (self.shot.yaw, self.shot.pitch) = (orbit.yaw, orbit.pitch);
    }

    /// Asks for the turn that a boom of this length would make if the hero towed it: it drifts behind the way they run.
    pub(crate) fn tow(&mut self, length: Real, strength: Real) {
        if self.velocity.flat() != crate::math::Vec3::ZERO {
            let sideways = self.velocity.along(crate::math::Dir::right_of(self.orbit.yaw));
            self.orbit.nudge(TurnRate::from_radians(-sideways * strength / length.max(Real::ONE)), TurnRate::ZERO);
        }
    }
}
