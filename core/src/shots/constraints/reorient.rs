//! Swinging round behind the hero when the player asks.

use crate::input::Command;
use crate::math::{Angle, Dt, Ratio, Real, Seconds, Turn, YawPitch};
use crate::schema::{settings, state};
use crate::shots::{Scene, ShotStage, Take};
use crate::{ratio, real, seconds};

/// Slower than this, a hero with no facing has no back to get behind.
const WALKING: Real = real!(0.1);

settings! {
    /// On the `reorient` command, swings a camera that the player steers round behind the hero. The movement stick
    /// keeps its meaning meanwhile, and looking round ends the swing at once. List it first, so that other
    /// constraints see the turn.
    pub struct Reorient {
        /// How long half a turn takes; smaller turns are quicker. Below about 1.1 the view whips, and below 0.75
        /// the guard cannot steer the eye round obstacles.
        time: Seconds = seconds!(1.15), 0..=10 "s";
        /// Whether the pitch also goes back to the one that the camera starts with.
        level: bool = true;
    }
}

state! {
    #[derive(Copy)]
    pub(crate) struct ReorientState {
        yaw: Angle,
        duration: Seconds,
        elapsed: Seconds,
    }
}

impl ShotStage for Reorient {
    type State = Option<ReorientState>;

    fn step(&self, homing: &mut Option<ReorientState>, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        let Some(room) = take.turn_room() else { return };
        let (orbit, hero) = (&mut *take.orbit, &scene.subjects.hero);
        let home = if self.level { take.camera.look.pitch + orbit.tilt() } else { orbit.pitch };
        let rise = room.pitch.fit(home - orbit.pitch);
        let pointed = scene.commands().any(|command| matches!(command, Command::SetLook(_)));
        if scene.player_steers(&take.camera.look) || pointed || take.cut {
            *homing = None;
        } else if scene.commands().any(|command| matches!(command, Command::StartReorient(_)))
            && let Some(yaw) = hero.facing.or(hero.velocity.flat().exceeds(WALKING).then(|| hero.velocity.yaw()))
        {
            // By the square root, so that every swing starts as hard.
            let size = (yaw - orbit.yaw).abs().max(rise.abs()).share_of(Turn::HALF);
            let new =
                ReorientState { yaw, duration: self.time * size.sqrt().max(ratio!(0.25)), elapsed: Seconds::ZERO };
            *homing = Some(homing.filter(|old| (old.yaw - yaw).abs() < crate::degrees!(10)).unwrap_or(new));
        }
        let Some(swing) = homing else { return };
        let dt = scene.eye_dt();
        orbit.note_swing();
        if dt == Dt::ZERO {
            return;
        }

        // A share of what is left, so that it arrives whatever else turns the camera meanwhile.
        let left_at = |time: Seconds| time.ramp(Seconds::ZERO, swing.duration).smooth().rest();
        let arrives = swing.elapsed + dt >= swing.duration;
        let share =
            if arrives { Ratio::ONE } else { left_at(swing.elapsed + dt).share_of(left_at(swing.elapsed)).rest() };
        let turn = YawPitch::new(room.yaw.fit(swing.yaw - orbit.yaw), rise) * share;
        swing.elapsed += dt;
        *homing = homing.filter(|_| !arrives);

        orbit.note_rates(turn / dt);
        take.turn(turn);
    }
}
