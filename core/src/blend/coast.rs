//! What stands in for cameras that are no longer run.

use crate::blend::BlendContext;
use crate::math::{Angle, Dt, HalfLife, Point, Quat, Real, Turn, TurnRate, Vec3, YawPitch};
use crate::motion::Mpc;
use crate::schema::state;
use crate::shot::{STEEPEST, Shot};

const SLOWING: HalfLife = crate::half_life!(0.25);
/// Under an aim, the boom and the lens slow down by this as well. Aim blends are short and often reversed, so these move
/// fast, and would coast too far.
const BRAKING: HalfLife = crate::half_life!(0.12);
/// How the eye comes round behind an aim: a half-life, and an acceleration in m/s².
const ROUNDING: (HalfLife, Real) = (crate::half_life!(0.15), crate::real!(20));

state! {
    /// A shot that goes on as it was going and slows down. It is told from the hero, so it does not lose them.
    #[derive(Copy)]
    pub(crate) struct Coast {
        shot: Shot,
        velocity: Vec3,
        speed: Real,
        /// Yaw, pitch, roll, both screen angles and the field of view.
        rates: [TurnRate; 6],
    }
}

impl Coast {
    /// At rest against the hero.
    pub fn still(shot: &Shot, hero: Point) -> Self {
        Self { shot: Shot { target: shot.target.seen_from(hero), ..*shot }, ..Self::default() }
    }

    /// Goes to `shot`, and takes the motion with which it got there, less the mouse's turn.
    pub fn go_to(&mut self, shot: &Shot, hero: Point, direct: YawPitch, dt: Dt) {
        let (target, then) = (shot.target.seen_from(hero), &self.shot);
        if dt > Dt::ZERO {
            let ([right, above], [was_right, was_above]) = (shot.screen, then.screen);
            self.velocity = if target == then.target { Vec3::ZERO } else { target.velocity_from(then.target, dt) };
            self.speed = (shot.distance - then.distance) / dt;
            let rate = |now: Turn, then: Turn| if now == then { TurnRate::ZERO } else { (now - then) / dt };
            // A constraint may have undone the mouse's turn, and the shot has not then turned the other way.
            let own = |turn: Turn, direct: Turn| rate((turn - direct).wrapped().limited(turn.abs()), Turn::ZERO);
            self.rates = [
                own(shot.yaw - then.yaw, direct.yaw),
                own(shot.pitch - then.pitch, direct.pitch),
                (shot.roll - then.roll).wrapped() / dt,
                rate(right, was_right),
                rate(above, was_above),
                // A field of view means another thing in the other projection.
                if shot.lens.flat_depth == then.lens.flat_depth {
                    rate(shot.lens.fov_y, then.lens.fov_y)
                } else {
                    TurnRate::ZERO
                },
            ];
        }
        self.shot = *shot;
        self.shot.target = target;
    }

    pub fn advance(&mut self, hero: Point, mouse: YawPitch, dt: Dt) -> Shot {
        let left_over = SLOWING.left(dt);
        (self.velocity, self.speed) = (self.velocity * left_over, self.speed * left_over);
        self.rates = self.rates.map(|rate| rate * left_over);
        let [yaw, pitch, roll, right, above, fov] = self.rates.map(|rate| rate * dt);
        let shot = &mut self.shot;
        let [was_right, was_above] = shot.screen;
        shot.target = shot.target.advanced(self.velocity, dt);
        shot.distance = (shot.distance + self.speed * dt).max(Real::ZERO);
        (shot.yaw, shot.roll) = (shot.yaw + yaw + mouse.yaw, shot.roll + roll);
        shot.pitch = (shot.pitch + pitch + mouse.pitch).limited(STEEPEST);
        (shot.screen, shot.lens) = ([was_right + right, was_above + above], shot.lens.with_fov(shot.lens.fov_y + fov));
        self.shot(hero)
    }

    /// Advances a shot that looks along `aim`, which the stick turns at `aim_rates`. The view stops turning by itself
    /// at once, while the eye loses its speed gently and comes round behind the aim.
    pub fn advance_behind(
        &mut self,
        aim: (Angle, Turn),
        aim_rates: YawPitch<TurnRate>,
        mouse: YawPitch,
        context: &BlendContext<'_>,
    ) -> Shot {
        let (hero, kept, (yaw, pitch)) = (context.subjects.hero.lagged, BRAKING.left(context.time.dt), aim);
        let [mut pan, mut tilt, roll, right, above, fov] = self.rates;
        self.rates = [TurnRate::ZERO, TurnRate::ZERO, roll, right, above, fov].map(|rate| rate * kept);
        self.speed = self.speed * kept;
        self.advance(hero, mouse, context.time.dt);

        let ((half_life, acceleration), shot) = (ROUNDING, &mut self.shot);
        let acceleration = TurnRate::from_radians(acceleration / shot.distance.max(Real::ONE));
        let rounding = Mpc { half_life, acceleration };
        rounding.step_angle(&mut shot.yaw, &mut pan, yaw, aim_rates.yaw, context.time.eye_dt());
        rounding.step_turn(&mut shot.pitch, &mut tilt, pitch, aim_rates.pitch, context.time.eye_dt());
        let [yaw_rate, pitch_rate, ..] = &mut self.rates;
        (*yaw_rate, *pitch_rate) = (pan, tilt);

        let mut shot = self.shot(hero);
        shot.face(yaw, pitch.limited(STEEPEST));
        shot
    }

    /// At rest against a new hero, with its target at `target`.
    pub fn handed_to(&self, hero: Point, target: Point) -> Self {
        Self::still(&Shot { target, ..self.shot }, hero)
    }

    pub fn swing(&mut self, turn: YawPitch) {
        self.shot.swing(turn);
    }

    pub fn yaw(&self) -> Angle {
        self.shot.yaw
    }

    pub fn pole(&self) -> Quat {
        self.shot.pole
    }

    pub fn shot(&self, hero: Point) -> Shot {
        Shot { target: self.shot.target.shifted(hero), ..self.shot }
    }
}
