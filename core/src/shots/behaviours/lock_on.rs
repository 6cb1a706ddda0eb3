//! A follow camera that keeps an enemy in frame too.

use crate::input::{Command, Steering};
use crate::math::{Angle, Coord, Dt, HalfLife, Ratio, Real, Seconds, Turn, TurnRate, Vec3};
use crate::motion::Mpc;
use crate::scene::Scene;
use crate::schema::{Name, settings, state};
use crate::shots::{Shot, Stage, Take};
use crate::subjects::Target;
use crate::view::Warnings;
use crate::{degrees, degrees_per_second, half_life, ratio, real, seconds};

/// The boom and the turn toward the enemy only trim the frame, so they are gentler than the swing.
const REEL: Mpc<Real> = Mpc { half_life: half_life!(0.15), acceleration: real!(20) };
const LEAN: Mpc<TurnRate> = Mpc { half_life: half_life!(0.1), acceleration: degrees_per_second!(300) };
/// As walls squeeze the boom from the first of these shares of its length to the second, the view comes to turn as far
/// as the enemy needs, whatever that does to the hero.
const SQUEEZED: [Ratio; 2] = [ratio!(0.95), ratio!(0.75)];
/// The share of the way to the frame's edge within which it then keeps them.
const IN_VIEW: Ratio = ratio!(0.7);
/// How much sooner it then turns, since from so near they cross the screen faster.
const SQUEEZED_HASTE: Real = real!(2.5);

settings! {
    /// A boom on the hero that swings round to face the enemy chosen by the `lock` command, and grows to fit both.
    /// With no enemy it is a follow camera. The player can look away, and it swings back when they let go. A hand
    /// that rests on the mouse does not disturb it.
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
        /// Whether the player can look away from the enemy. If not, the stick and the mouse do nothing while it is locked.
        breakable: bool = true;
        /// How long after a glance with the mouse it swings back. With too little, it pulls against a hand that pauses.
        return_after: Seconds = seconds!(0.4), 0..=600 "s";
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
        glance: Option<LookAway>,
    }

    /// A glance with the mouse. The camera goes on following the enemy, this far to one side.
    #[derive(Copy)]
    struct LookAway {
        turn: [Turn; 2],
        /// Since the mouse last moved by more than a tremor.
        rested: Seconds,
    }
}

impl Stage for LockOn {
    type State = Duel;

    fn step(&self, duel: &mut Duel, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        let enemy = self.enemy(scene);
        let mut swings = true;
        if enemy.is_some() {
            swings = self.steer_locked(duel, take, scene);
        } else {
            take.steer(scene);
            duel.glance = None;
            if take.orbit.holds && scene.mouse_is_meant(&take.camera.look) {
                duel.rates = Default::default();
            }
            take.tow(self.distance, self.drift);
            let asked = scene.commands().any(|command| matches!(command, Command::Lock(lock) if lock.target.is_some()));
            scene.warn_unless(!asked, Warnings::UNKNOWN_NAME);
        }
        let (dt, at_once) = (scene.dt, take.fresh && (scene.shown.is_none() || !take.camera.inherit));
        let (before, [away_left, away_up]) = (take.orbit.yaw, duel.glance.unwrap_or_default().turn);
        let goal = enemy.map(|enemy| self.heading(enemy.position - take.shot.target, before - away_left, take));
        match goal {
            Some(goal) if at_once => (take.orbit.yaw, take.orbit.pitch) = goal,
            Some((yaw, pitch)) if swings => self.swing(duel, Some((yaw + away_left, pitch + away_up)), take, dt),
            _ => self.swing(duel, None, take, dt),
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

        let mut lean = enemy.map_or([Turn::ZERO; 2], |enemy| self.lean_toward(&enemy, shot, scene.aspect));
        let mut haste = Real::ONE;
        if let (Some(enemy), Some(settled), Some(last)) = (&enemy, &settled, take.last) {
            let settled = Shot { distance: shot.distance, ..*settled };
            haste = haste.lerp(SQUEEZED_HASTE, keep_in_view(&mut lean, enemy, &settled, (last, before), scene));
        }
        let leaning = Mpc { half_life: LEAN.half_life.hastened(haste), acceleration: LEAN.acceleration * haste };
        let [leant, _] = duel.lean;
        for ((lean, rate), goal) in duel.lean.iter_mut().zip(&mut duel.lean_rates).zip(lean) {
            if at_once {
                *lean = goal;
            } else if dt > Dt::ZERO {
                leaning.step_turn(lean, rate, goal, TurnRate::ZERO, dt);
            }
        }
        if !at_once {
            // The cap is on the whole turn, so the lean has only what the swing leaves of it.
            let ([lean, _], [rate, _], [swing, _], most) =
                (&mut duel.lean, &mut duel.lean_rates, duel.rates, self.yaw_speed);
            *lean = leant + ((*lean - leant + swung).limited(most * dt) - swung);
            *rate = (*rate + swing).limited(most) - swing;
        }
        let [left, up] = duel.lean;
        shot.face(shot.yaw + left, shot.pitch + up);
    }
}

impl LockOn {
    /// Whom it is locked on to.
    pub(crate) fn enemy(&self, scene: &Scene<'_>) -> Option<Target> {
        scene.focus.locked.or(self.target).and_then(|name| scene.target(name))
    }

    /// Applies as much of the player's steering as is meant as a look away. False while the stick keeps the camera
    /// from swinging.
    fn steer_locked(&self, duel: &mut Duel, take: &mut Take<'_>, scene: &Scene<'_>) -> bool {
        let relocked = scene.commands().any(|command| matches!(command, Command::Lock(_)));
        duel.glance = if self.breakable && scene.mouse_is_meant(&take.camera.look) {
            Some(LookAway { rested: Seconds::ZERO, ..duel.glance.unwrap_or_default() })
        } else {
            let rested = duel.glance.map(|glance| LookAway { rested: glance.rested + scene.real_dt, ..glance });
            rested.filter(|glance| glance.rested <= self.return_after && !relocked)
        };
        let mut heeded = if self.breakable { scene.steering } else { Steering::default() };
        if duel.glance.is_none() {
            heeded.mouse = Default::default();
        }
        take.steer_by(&heeded, scene);
        match &mut duel.glance {
            Some(glance) => glance.turn.iter_mut().zip(take.orbit.direct).for_each(|(turn, more)| *turn += more),
            // Frames between ticks must not show movement that the next tick will ignore.
            None => take.room = Some(Default::default()),
        }
        heeded.stick == [Real::ZERO; 2]
    }

    /// The yaw nearest to `yaw` that faces the enemy well enough, and the pitch for their height.
    fn heading(&self, to_enemy: Vec3, yaw: Angle, take: &Take<'_>) -> (Angle, Turn) {
        let to_enemy = take.shot.pole.inverse() * to_enemy;
        let apart = to_enemy.flat().length();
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

/// Adds to `lean` what keeps the enemy in view from the eye that was really shown, on a boom that walls have squeezed.
/// `last` is the last tick's shot and its orbit's yaw. That eye is taken round to where the swing will end, so that
/// neither the swing nor a glance is leant against. Gives how squeezed the boom is.
#[inline(never)]
fn keep_in_view(
    lean: &mut [Turn; 2],
    enemy: &Target,
    settled: &Shot,
    last: (&Shot, Angle),
    scene: &Scene<'_>,
) -> Ratio {
    let (Some(shown), (last, yaw), [free, tight]) = (scene.shown, last, SQUEEZED) else { return Ratio::ZERO };
    let boom = shown.eye - last.target;
    let squeeze = boom.length().ramp(settled.distance * free, settled.distance * tight);
    if squeeze == Ratio::ZERO {
        return squeeze;
    }
    let local = settled.axes().local(enemy.position - (settled.target + boom.yawed(settled.yaw - yaw)));
    let (depth, slope) = ((-local.z).max(Real::ONE.half()), settled.lens.slope() * IN_VIEW);
    let size = Turn::atan2(enemy.radius, local.length());
    let parts = [(-local.x, slope * scene.aspect), (local.y, slope)].into_iter().zip(scene.reaimed);
    for (lean, ((offset, slope), reaimed)) in lean.iter_mut().zip(parts) {
        let (bearing, room) = (Turn::atan2(offset, depth) - reaimed, Turn::atan2(slope, Real::ONE) - size);
        *lean = lean.lerp(bearing + (*lean - bearing).limited(room.max(Turn::ZERO)), squeeze);
    }
    squeeze
}
