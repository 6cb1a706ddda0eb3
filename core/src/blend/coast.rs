//! What stands in for cameras that are no longer run.

use crate::math::{Dt, HalfLife, Point, Real, Turn, TurnRate, Vec3};
use crate::schema::state;
use crate::shots::Shot;

const SLOWING: HalfLife = crate::half_life!(0.25);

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

    /// Takes the motion with which it came here from `earlier`, less the mouse's turn.
    pub fn moving_from(mut self, earlier: &Self, [left, up]: [Turn; 2], dt: Dt) -> Self {
        if dt == Dt::ZERO {
            return Self { shot: self.shot, ..*earlier };
        }
        let (now, then) = (&self.shot, &earlier.shot);
        if now != then {
            let ([right, above], [was_right, was_above]) = (now.screen, then.screen);
            let (yaw, pitch, roll) =
                (now.yaw - left - then.yaw, now.pitch - up - then.pitch, (now.roll - then.roll).wrapped());
            let turns = [yaw, pitch, roll, right - was_right, above - was_above, now.lens.fov_y - then.lens.fov_y];
            (self.velocity, self.speed) =
                (now.target.velocity_from(then.target, dt), (now.distance - then.distance) / dt);
            self.rates = turns.map(|turn| turn / dt);
        }
        self
    }

    pub fn advance(&mut self, hero: Point, [left, up]: [Turn; 2], dt: Dt) -> Shot {
        let left_over = SLOWING.left(dt);
        (self.velocity, self.speed) = (self.velocity * left_over, self.speed * left_over);
        self.rates = self.rates.map(|rate| rate * left_over);
        let [yaw, pitch, roll, right, above, fov] = self.rates.map(|rate| rate * dt);
        let shot = &mut self.shot;
        let [was_right, was_above] = shot.screen;
        shot.target = shot.target.advanced(self.velocity, dt);
        shot.distance = (shot.distance + self.speed * dt).max(Real::ZERO);
        (shot.yaw, shot.roll) = (shot.yaw + yaw + left, shot.roll + roll);
        shot.pitch = (shot.pitch + pitch + up).limited(crate::shots::STEEPEST);
        (shot.screen, shot.lens) = ([was_right + right, was_above + above], shot.lens.with_fov(shot.lens.fov_y + fov));
        self.shot(hero)
    }

    pub fn shot(&self, hero: Point) -> Shot {
        Shot { target: self.shot.target.shifted(hero), ..self.shot }
    }
}
