//! A follow camera that keeps an enemy in frame too.

use crate::input::Command;
use crate::math::{Angle, Coord, Dt, HalfLife, Ratio, Real, Turn, TurnRate, Vec3};
use crate::motion::Mpc;
use crate::scene::Scene;
use crate::schema::{Name, settings, state};
use crate::shots::{Shot, Stage, Take};
use crate::subjects::Target;
use crate::view::Warnings;
use crate::{degrees, degrees_per_second, half_life, ratio, real};

/// The boom and the turn toward the enemy only trim the frame, so they are gentler than the swing.
const REEL: Mpc<Real> = Mpc { half_life: half_life!(0.15), acceleration: real!(20) };
const LEAN: Mpc<TurnRate> = Mpc { half_life: half_life!(0.1), acceleration: degrees_per_second!(300) };

settings! {
    /// A boom on the hero that swings round to face the enemy chosen by the `lock` command, and grows to fit both.
    /// With no enemy it is a follow camera. The player can look away, and it swings back when they let go.
    pub struct LockOn {
        /// The target to frame while none is locked.
        target: Option<Name> = None;
        /// The boom's usual length.
        distance: Real = real!(4), 0.1..=1000 "m";
        /// The most that the boom grows by, to fit the enemy in.
        growth: Real = real!(4), 0..=1000 "m";
        /// The pitch, with the enemy level with the hero. Down is negative.
        pitch: Turn = degrees!(-15), -89..=89 "degrees";
        /// How far round to the hero's right the eye stands, so that they do not hide the enemy. Negative is left.
        side: Turn = degrees!(15), -90..=90 "degrees";
        /// How far the view turns from the hero toward the enemy: at 0.5 it looks between them.
        bias: Ratio = ratio!(0.5), 0..=1 "";
        /// How far that may take the hero from the frame's centre, as a share of the way to its edge. Above about
        /// 0.4 their feet leave the frame when the enemy leaps.
        reach: Ratio = ratio!(0.35), 0..=0.9 "";
        /// How far the enemy can step aside before the camera turns. One who is this near the hero, or right above
        /// them, does not turn it at all. With too little, a close fight spins the view.
        slack: Real = real!(0.6), 0..=100 "m";
        /// The fastest that it turns sideways by itself.
        yaw_speed: TurnRate = degrees_per_second!(170), 1..=3600 "degrees/s";
        /// How hard the swing may accelerate.
        acceleration: TurnRate = degrees_per_second!(600), 1..=100000 "degrees/s²";
        /// The half-life with which the swing arrives.
        half_life: HalfLife = half_life!(0.1), 0..=10 "s";
        /// With no enemy: how strongly it drifts behind the way that the hero runs.
        drift: Real = real!(1), 0..=10 "";
    }
}

state! {
    /// Pairs are yaw, to the left, and then pitch, up.
    pub(crate) struct Duel {
        rates: [TurnRate; 2],
        /// From the boom's own line of sight to the view's.
        lean: [Turn; 2],
        lean_rates: [TurnRate; 2],
        growth: Coord,
        growth_speed: Real,
    }
}

impl Stage for LockOn {
    type State = Duel;

    fn step(&self, duel: &mut Duel, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        take.steer(scene);
        let enemy = scene.focus.locked.or(self.target).and_then(|name| scene.target(name));
        if enemy.is_none() {
            take.tow(self.distance, self.drift);
            let asked = scene.commands().any(|command| matches!(command, Command::Lock(lock) if lock.target.is_some()));
            scene.warn_unless(!asked, Warnings::UNKNOWN_NAME);
        }
        let (dt, at_once) = (scene.dt, take.fresh && (scene.shown.is_none() || !take.camera.inherit));
        let goal = enemy.map(|enemy| self.heading(enemy.position - take.shot.target, take));
        let before = take.orbit.yaw;
        match goal {
            Some(goal) if at_once => (take.orbit.yaw, take.orbit.pitch) = goal,
            _ => self.swing(duel, goal.filter(|_| scene.steering.is_idle()), take, dt),
        }

        let (swung, shot) = (take.orbit.yaw - before, &mut take.shot);
        (shot.yaw, shot.pitch, shot.sight) = (take.orbit.yaw, take.orbit.pitch, Ratio::ONE);
        // Measured where the swing will end, or the boom would pump on every change of enemy.
        let settled = goal.map(|(yaw, pitch)| Shot { yaw, pitch, ..*shot });
        let growth =
            enemy.zip(settled).map_or(Real::ZERO, |(enemy, shot)| self.growth_for(&enemy, &shot, scene.aspect));
        if at_once {
            duel.growth = growth.into();
        } else if dt > Dt::ZERO {
            REEL.step_coord(&mut duel.growth, &mut duel.growth_speed, growth.into(), Real::ZERO, dt);
        }
        shot.distance = self.distance + duel.growth.to_real();

        let lean = enemy.map_or([Turn::ZERO; 2], |enemy| self.lean_toward(&enemy, shot, scene.aspect));
        let [leant, _] = duel.lean;
        for ((lean, rate), goal) in duel.lean.iter_mut().zip(&mut duel.lean_rates).zip(lean) {
            if at_once {
                *lean = goal;
            } else if dt > Dt::ZERO {
                LEAN.step_turn(lean, rate, goal, TurnRate::ZERO, dt);
            }
        }
        if !at_once {
            // The cap is on the whole turn, so the lean has only what the swing leaves of it.
            let ([lean, _], [rate, _], [swing, _], most) =
                (&mut duel.lean, &mut duel.lean_rates, duel.rates, self.yaw_speed);
            *lean = leant + ((*lean - leant + swung).limited(most * dt) - swung);
            *rate = (*rate + swing).limited(most) - swing;
        }
        if duel.lean != [Turn::ZERO; 2] {
            let (eye, [left, up]) = (shot.eye(), duel.lean);
            (shot.yaw, shot.pitch) = (shot.yaw + left, shot.pitch + up);
            shot.place_eye(eye);
        }
    }
}

impl LockOn {
    /// The nearest yaw that faces the enemy well enough, and the pitch for their height.
    fn heading(&self, to_enemy: Vec3, take: &Take<'_>) -> (Angle, Turn) {
        let to_enemy = take.shot.pole.inverse() * to_enemy;
        let (apart, yaw) = (to_enemy.flat().length(), take.orbit.yaw);
        let play = Turn::HALF.lerp(Turn::atan2(self.slack, apart), apart.ramp(self.slack, self.slack * 2));
        let gap = to_enemy.yaw() + self.side - yaw;
        let [lowest, highest] = take.camera.look.pitch_limits;
        let pitch = self.pitch + Turn::atan2(to_enemy.y, apart + self.distance).half();
        (yaw + (gap - gap.limited(play)), pitch.within(lowest, highest))
    }

    /// Turns the orbit toward `goal`, or brakes if there is none.
    fn swing(&self, duel: &mut Duel, goal: Option<(Angle, Turn)>, take: &mut Take<'_>, dt: Dt) {
        let (orbit, easing) = (&mut *take.orbit, Mpc { half_life: self.half_life, acceleration: self.acceleration });
        for dt in dt.steps() {
            let gaps = goal.map_or([Turn::ZERO; 2], |(yaw, pitch)| [yaw - orbit.yaw, pitch - orbit.pitch]);
            let mut turns = [Turn::ZERO; 2];
            for ((turn, rate), gap) in turns.iter_mut().zip(&mut duel.rates).zip(gaps) {
                easing.step_turn(turn, rate, gap, TurnRate::ZERO, dt);
                (*turn, *rate) = (turn.limited(self.yaw_speed * dt), rate.limited(self.yaw_speed));
            }
            let ([left, up], [lowest, highest]) = (turns, take.camera.look.pitch_limits);
            (orbit.yaw, orbit.pitch) = (orbit.yaw + left, (orbit.pitch + up).within(lowest, highest));
        }
        orbit.asked.iter_mut().zip(duel.rates).for_each(|(asked, rate)| *asked += rate);
    }

    /// How much longer the boom must be for the enemy's sphere to fit, with the hero in the centre.
    fn growth_for(&self, enemy: &Target, shot: &Shot, aspect: Real) -> Real {
        let (local, slope) = (shot.axes().local(enemy.position - shot.target), shot.lens.slope());
        let depth = ((local.x.abs() + enemy.radius) / (slope * aspect)).max((local.y.abs() + enemy.radius) / slope);
        (depth + local.z - self.distance).within(Real::ZERO, self.growth)
    }

    fn lean_toward(&self, enemy: &Target, shot: &Shot, aspect: Real) -> [Turn; 2] {
        let (local, room) = (shot.axes().local(enemy.position - shot.eye()), shot.lens.slope() * self.reach);
        // An enemy behind the eye is taken as just ahead of it, so the lean does not flip as they pass.
        let depth = (-local.z).max(Real::ONE);
        [(-local.x, room * aspect), (local.y, room)]
            .map(|(offset, room)| (Turn::atan2(offset, depth) * self.bias).limited(Turn::atan2(room, Real::ONE)))
    }
}
