//! A follow camera that keeps an enemy in frame too.

use crate::input::{Command, Input, Steering, Target};
use crate::math::{Angle, Coord, Dt, HalfLife, Ratio, Real, Seconds, Turn, TurnRate, TurnRoom, Vec3, YawPitch};
use crate::motion::Mpc;
use crate::schema::{Name, settings, state};
use crate::shot::Shot;
use crate::shots::{LockAndZoom, Scene, ShotStage, Take};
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
    pub(crate) struct LockOnState {
        rates: YawPitch<TurnRate>,
        /// From the boom's own line of sight to the view's.
        lean: YawPitch,
        lean_rates: YawPitch<TurnRate>,
        growth: Coord,
        growth_speed: Real,
        glance: Option<LookAway>,
    }

    /// A glance with the mouse. The camera goes on following the enemy, this far to one side.
    #[derive(Copy)]
    struct LookAway {
        turn: YawPitch,
        /// Since the mouse last moved by more than a tremor.
        rested: Seconds,
    }
}

impl ShotStage for LockOn {
    type State = LockOnState;

    fn step(&self, state: &mut LockOnState, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        let enemy = self.enemy(scene);
        let mut swings = true;
        if enemy.is_some() {
            swings = self.steer_locked(state, take, scene);
        } else {
            take.steer(scene);
            state.glance = None;
            if take.orbit.holds_aim() && scene.mouse_is_meant(&take.camera.look) {
                state.rates = Default::default();
            }
            take.tow(self.distance, self.drift);
            let asked = scene.commands().any(|command| matches!(command, Command::Lock(lock) if lock.target.is_some()));
            scene.warn_unless(!asked, Warnings::UNKNOWN_NAME);
        }
        let (dt, at_once) = (scene.dt, take.fresh && (scene.shown.is_none() || !take.camera.inherit));
        let (before, away) = (take.orbit.yaw, state.glance.unwrap_or_default().turn);
        let goal = enemy.map(|enemy| self.heading(enemy.position - take.shot.target, before - away.yaw, take));
        match goal {
            Some(goal) if at_once => take.orbit.point_at(goal),
            Some((yaw, pitch)) if swings => self.swing(state, Some((yaw + away.yaw, pitch + away.pitch)), take, dt),
            _ => self.swing(state, None, take, dt),
        }

        let (swung, shot) = (take.orbit.yaw - before, &mut take.shot);
        (shot.yaw, shot.pitch, shot.sight) = (take.orbit.yaw, take.orbit.pitch, Ratio::ONE);
        // Measured where the swing will end, or the boom would pump on every change of enemy.
        let settled = goal.map(|(yaw, pitch)| Shot { yaw, pitch, ..*shot });
        let growth =
            enemy.zip(settled).map_or(Real::ZERO, |(enemy, shot)| self.growth_for(&enemy, &shot, scene.aspect));
        if at_once {
            state.growth = growth.into();
        } else if dt > Dt::ZERO {
            REEL.step_coord(&mut state.growth, &mut state.growth_speed, growth.into(), Real::ZERO, dt);
        }
        shot.distance = self.distance + state.growth.to_real();

        let mut lean = enemy.map_or(YawPitch::ZERO, |enemy| self.lean_toward(&enemy, shot, scene.aspect));
        let mut haste = Real::ONE;
        if let (Some(enemy), Some(settled), Some(last)) = (&enemy, &settled, take.last) {
            let settled = Shot { distance: shot.distance, ..*settled };
            haste = haste.lerp(SQUEEZED_HASTE, keep_in_view(&mut lean, enemy, &settled, (last, before), scene));
        }
        let leaning = Mpc { half_life: LEAN.half_life.hastened(haste), acceleration: LEAN.acceleration * haste };
        let leant = state.lean.yaw;
        for ((lean, rate), goal) in state.lean.each_mut().zip(state.lean_rates.each_mut()).zip(lean.each()) {
            if at_once {
                *lean = goal;
            } else if dt > Dt::ZERO {
                leaning.step_turn(lean, rate, goal, TurnRate::ZERO, dt);
            }
        }
        if !at_once {
            // The cap is on the whole turn, so the lean has only what the swing leaves of it.
            let (lean, rate) = (&mut state.lean.yaw, &mut state.lean_rates.yaw);
            let (swing, most) = (state.rates.yaw, self.yaw_speed);
            *lean = leant + ((*lean - leant + swung).limited(most * dt) - swung);
            *rate = (*rate + swing).limited(most) - swing;
        }
        shot.face(shot.yaw + state.lean.yaw, shot.pitch + state.lean.pitch);
    }
}

impl LockOn {
    /// Whether it has an enemy in this tick.
    pub(crate) fn is_locked(&self, lock: &LockAndZoom, input: &Input<'_>) -> bool {
        lock.locked.or(self.target).is_some_and(|name| input.targets.iter().any(|target| target.name == name))
    }

    /// Whom it is locked on to.
    fn enemy(&self, scene: &Scene<'_>) -> Option<Target> {
        scene.lock_and_zoom.locked.or(self.target).and_then(|name| scene.target(name))
    }

    /// Applies as much of the player's steering as is meant as a look away. False while the stick keeps the camera
    /// from swinging.
    fn steer_locked(&self, state: &mut LockOnState, take: &mut Take<'_>, scene: &Scene<'_>) -> bool {
        let relocked = scene.commands().any(|command| matches!(command, Command::Lock(_)));
        state.glance = if self.breakable && scene.mouse_is_meant(&take.camera.look) {
            Some(LookAway { rested: Seconds::ZERO, ..state.glance.unwrap_or_default() })
        } else {
            let rested = state.glance.map(|glance| LookAway { rested: glance.rested + scene.real_dt, ..glance });
            rested.filter(|glance| glance.rested <= self.return_after && !relocked)
        };
        let mut heeded = if self.breakable { scene.steering } else { Steering::default() };
        if state.glance.is_none() {
            heeded.mouse = Default::default();
        }
        take.steer_by(&heeded, scene);
        match &mut state.glance {
            Some(glance) => glance.turn += take.orbit.direct(),
            // Frames between ticks must not show movement that the next tick will ignore.
            None => take.limit_steering(TurnRoom::default()),
        }
        !heeded.stick_is_pushed()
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
    fn swing(&self, state: &mut LockOnState, goal: Option<(Angle, Turn)>, take: &mut Take<'_>, dt: Dt) {
        let (orbit, easing) = (&mut *take.orbit, Mpc { half_life: self.half_life, acceleration: self.acceleration });
        for dt in dt.steps() {
            let gaps = goal.map_or(YawPitch::ZERO, |goal| YawPitch::between(orbit.heading(), goal));
            let mut turns = YawPitch::ZERO;
            for ((turn, rate), gap) in turns.each_mut().zip(state.rates.each_mut()).zip(gaps.each()) {
                easing.step_turn(turn, rate, gap, TurnRate::ZERO, dt);
                (*turn, *rate) = (turn.limited(self.yaw_speed * dt), rate.limited(self.yaw_speed));
            }
            let [lowest, highest] = take.camera.look.pitch_limits;
            orbit.point_at((orbit.yaw + turns.yaw, (orbit.pitch + turns.pitch).within(lowest, highest)));
        }
        orbit.note_rates(state.rates);
    }

    /// How much longer the boom must be for the enemy's sphere to fit, with the hero in the centre.
    fn growth_for(&self, enemy: &Target, shot: &Shot, aspect: Real) -> Real {
        let (local, slope) = (shot.axes().local(enemy.position - shot.target), shot.lens.slope());
        let depth = ((local.x.abs() + enemy.radius) / (slope * aspect)).max((local.y.abs() + enemy.radius) / slope);
        (depth + local.z - self.distance).within(Real::ZERO, self.growth)
    }

    fn lean_toward(&self, enemy: &Target, shot: &Shot, aspect: Real) -> YawPitch {
        let (local, room) = (shot.axes().local(enemy.position - shot.eye()), shot.lens.slope() * self.reach);
        // An enemy behind the eye is taken as just ahead of it, so the lean does not flip as they pass.
        let depth = (-local.z).max(Real::ONE);
        YawPitch::new((-local.x, room * aspect), (local.y, room))
            .map(|(offset, room)| (Turn::atan2(offset, depth) * self.bias).limited(Turn::atan2(room, Real::ONE)))
    }
}

/// Adds to `lean` what keeps the enemy in view from the eye that was really shown, on a boom that walls have squeezed.
/// `last` is the last tick's shot and its orbit's yaw. That eye is taken round to where the swing will end, so that
/// neither the swing nor a glance is leant against. Gives how squeezed the boom is.
fn keep_in_view(lean: &mut YawPitch, enemy: &Target, settled: &Shot, last: (&Shot, Angle), scene: &Scene<'_>) -> Ratio {
    let (Some(shown), (last, yaw), [free, tight]) = (scene.shown, last, SQUEEZED) else { return Ratio::ZERO };
    let boom = shown.eye - last.target;
    let squeeze = boom.length().ramp(settled.distance * free, settled.distance * tight);
    if squeeze == Ratio::ZERO {
        return squeeze;
    }
    let local = settled.axes().local(enemy.position - (settled.target + boom.yawed(settled.yaw - yaw)));
    let (depth, slope) = ((-local.z).max(Real::ONE.half()), settled.lens.slope() * IN_VIEW);
    let size = Turn::atan2(enemy.radius, local.length());
    let parts = [(-local.x, slope * scene.aspect), (local.y, slope)].into_iter().zip(scene.reaimed.each());
    for (lean, ((offset, slope), reaimed)) in lean.each_mut().zip(parts) {
        let (bearing, room) = (Turn::atan2(offset, depth) - reaimed, Turn::atan2(slope, Real::ONE) - size);
        *lean = lean.lerp(bearing + (*lean - bearing).limited(room.max(Turn::ZERO)), squeeze);
    }
    squeeze
}
