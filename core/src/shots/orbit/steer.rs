//! Applying the stick, automatic turns and the mouse to an orbit.

use super::{Control, Look, Orbit};
use crate::input::{Command, Steering};
use crate::math::{Dt, Ratio, Real, Seconds, Turn, TurnRange, TurnRate, YawPitch};
use crate::shot::USUAL_BOOM;
use crate::shots::{Scene, Take};

impl Take<'_> {
    /// For a behaviour that the player steers: applies the stick, automatic turns and the mouse to the orbit, by the
    /// camera's `look` settings, and gives the shot its yaw and pitch. Call it once in a tick.
    pub fn steer(&mut self, scene: &Scene<'_>) {
        self.steer_by(&scene.steering, scene);
    }

    /// The same, for a behaviour that heeds only some of the player's steering.
    pub(crate) fn steer_by(&mut self, steering: &Steering, scene: &Scene<'_>) {
        let (look, starts) = (&self.camera.look, !self.orbit.started);
        if starts {
            self.orbit.start(look, self.camera.inherit, steering, scene);
        }
        self.update_grip(starts && !self.camera.inherit, scene);
        let orbit = &mut *self.orbit;
        orbit.weigh_automatic_turns(look, steering, scene);
        orbit.follow_stick(look, self.last.map_or(Real::ZERO, |last| last.distance), steering, scene);
        if scene.viewpoint_turn != Turn::ZERO && orbit.auto > Ratio::ZERO {
            orbit.turn(YawPitch::level(scene.viewpoint_turn), look, scene.frame);
            self.cut = true;
        }

        let (turn, mut room) = (orbit.direct_turn(steering, scene), orbit.room(look, scene.frame));
        orbit.direct = orbit.turn_within(turn, &room);
        if !orbit.direct.is_zero() {
            room = orbit.room(look, scene.frame);
        }
        self.control = Control::Player(room);
        (self.shot.yaw, self.shot.pitch) = orbit.heading();
    }
}

impl Orbit {
    fn start(&mut self, look: &Look, inherit: bool, steering: &Steering, scene: &Scene<'_>) {
        let behind = scene.subjects.hero.facing.unwrap_or(scene.frame.yaw(Turn::ZERO));
        let own = (look.yaw.map_or(behind, |yaw| scene.frame.yaw(yaw)), look.pitch);
        self.point_at(scene.intended().filter(|_| inherit).map_or(own, |shown| shown.heading()));
        if inherit && scene.shown.is_some() {
            // The stick is already turning the view that is inherited.
            self.rate = look.stick_rates(steering);
        }
        self.started = true;
        self.turn(YawPitch::ZERO, look, scene.frame);
    }

    /// The turn that the mouse asks for, or a command in its place.
    fn direct_turn(&self, steering: &Steering, scene: &Scene<'_>) -> YawPitch {
        let mut turn = steering.mouse_turn();
        for command in scene.commands() {
            if let Command::SetLook(set) = command {
                let (from_yaw, from_pitch) = if self.holds { self.aim() } else { self.heading() };
                turn.yaw = set.yaw.map_or(turn.yaw, |yaw| scene.frame.yaw(yaw) - from_yaw);
                turn.pitch = set.pitch.map_or(turn.pitch, |pitch| pitch - from_pitch);
            }
        }
        turn
    }

    /// Stops an automatic turn dead, and leaves what the stick is doing.
    pub(super) fn end_automatic_turn(&mut self, steering: &Steering) {
        for ((rate, steer), push) in self.rate.each_mut().zip(self.steer.each()).zip(steering.stick) {
            *rate = if push == Real::ZERO { TurnRate::ZERO } else { *rate - steer };
        }
        (self.steer, self.nudges) = Default::default();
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
        for (steer, nudge) in self.steer.each_mut().zip(core::mem::take(&mut self.nudges).each()) {
            let goal = nudge * rested;
            if *steer != goal {
                *steer = steer.lerp(goal, look.auto_lag.closed(scene.dt)).toward(goal, TurnRate::EPSILON);
            }
        }
    }

    /// The stick sets an acceleration, and the resistance bounds the rate that it reaches.
    fn follow_stick(&mut self, look: &Look, boom: Real, steering: &Steering, scene: &Scene<'_>) {
        // The stick is in wall-clock time, and automatic turns in game time.
        let pace = if scene.dt == scene.real_dt { Ratio::ONE } else { scene.dt.share_of(scene.real_dt) };
        self.asked = self.steer * pace + look.stick_rates(steering);
        if self.asked.is_zero() && self.rate.is_zero() {
            return;
        }
        let acceleration =
            if boom > USUAL_BOOM { look.acceleration * USUAL_BOOM.share_of(boom) } else { look.acceleration };
        for dt in scene.real_dt.steps() {
            let (closed, most) = (look.resistance.closed(dt), acceleration.gained(dt));
            let advance = |rate: &mut TurnRate, asked: &mut TurnRate, room: &TurnRange| {
                if *asked != TurnRate::ZERO {
                    let ahead = if *asked < TurnRate::ZERO { -room.least } else { room.most };
                    *asked = asked.limited(look.fastest_within(ahead));
                } else if *rate == TurnRate::ZERO {
                    return Turn::ZERO;
                }
                let next = rate.toward(*asked, ((*asked - *rate).abs() * closed + TurnRate::EPSILON).min(most));
                (core::mem::replace(rate, next) + next).half() * dt
            };
            let room = self.room(look, scene.frame);
            let yaw = advance(&mut self.rate.yaw, &mut self.asked.yaw, &room.yaw);
            let pitch = advance(&mut self.rate.pitch, &mut self.asked.pitch, &room.pitch);
            self.turn_within(YawPitch::new(yaw, pitch), &room);
        }
    }
}
