//! A camera on a tripod.

use crate::math::{Angle, Point, Quat, Ratio, Real, Turn, TurnRate};
use crate::schema::{settings, state};
use crate::shot::STEEPEST;
use crate::shots::{Scene, ShotStage, Take};
use crate::{degrees_per_second, ratio, real};

/// Of the fastest pan. With both at their fastest, the usual view is just short of a whip.
const TILT: Ratio = ratio!(0.85);

settings! {
    /// A camera that stays where it is put, and either tracks the hero or holds still.
    pub struct Fixed {
        /// Where it stands.
        position: Point = Point::ORIGIN;
        /// Whether it turns to keep the hero in the middle of the frame.
        track: bool = true;
        /// Without tracking: the point that it looks at. Unset, `yaw` and `pitch` aim it.
        look_at: Option<Point> = None;
        /// Without tracking: 0 looks down -Z, and left is positive.
        yaw: Turn = Turn::ZERO, -360..=360 "degrees";
        /// Without tracking: down is negative.
        pitch: Turn = Turn::ZERO, -90..=90 "degrees";
        /// Anticlockwise is positive.
        roll: Turn = Turn::ZERO, -180..=180 "degrees";
        /// Aimed by `yaw` and `pitch`: how far along its axis lies the point that blends arc round.
        focus: Real = real!(5), 0.1..=1000 "m";
        /// The fastest that it pans, as it must when the hero passes right under it. It tilts a little more slowly.
        pan_speed: TurnRate = degrees_per_second!(170), 1..=3600 "degrees/s";
    }
}

state! {
    pub(crate) struct Pan {
        rate: TurnRate,
        /// Its own, since a constraint may go on to turn the shot.
        yaw: Option<Angle>,
        pitch: Option<Turn>,
    }
}

impl ShotStage for Fixed {
    type State = Pan;

    fn step(&self, pan: &mut Pan, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        let (shot, eye) = (&mut take.shot, scene.frame.rig_point(self.position));
        match (self.track, self.look_at) {
            (true, _) => {
                shot.roll = self.roll;
                pan.track(take, eye, self.pan_speed, scene);
            }
            (false, Some(point)) => {
                (shot.target, shot.roll) = (scene.frame.rig_point(point), self.roll);
                shot.look_from(eye);
            }
            (false, None) => {
                let rotation = Quat::from_angles(self.yaw.angle(), self.pitch, self.roll);
                shot.pose_at(eye, scene.frame.inward() * rotation, self.focus);
            }
        }
    }
}

impl Pan {
    /// Looks from `eye` at the shot's target. Where that would turn the view faster than `fastest`, as it does past
    /// the pole, the view comes round in its own time and the target moves off centre meanwhile.
    pub fn track(&mut self, take: &mut Take<'_>, eye: Point, fastest: TurnRate, scene: &Scene<'_>) {
        let (displaced, shot) = (take.is_displaced(scene), &mut take.shot);
        shot.look_from(eye);
        let last_pitch = self.pitch.replace(shot.pitch);
        let Some(last) = self.yaw.replace(shot.yaw).filter(|_| !displaced) else {
            return;
        };
        let gap = shot.yaw - last;
        let allowed = (self.rate.abs().max(fastest.half().half()) + (fastest * 6).gained(scene.dt)).min(fastest);
        let turn = gap.limited(allowed * scene.dt);
        if scene.dt > crate::math::Dt::ZERO {
            self.rate = turn / scene.dt;
        }
        if turn != gap {
            (shot.yaw, self.yaw) = (last + turn, Some(last + turn));
            let sight = (shot.pole.inverse() * (shot.target - eye)).yawed(-shot.yaw.signed());
            shot.pitch = Turn::atan2(sight.y, -sight.z).limited(STEEPEST);
        }
        let pitch = last_pitch.map_or(shot.pitch, |last| last.toward(shot.pitch, fastest * scene.dt * TILT));
        if turn != gap || pitch != shot.pitch {
            shot.pitch = pitch;
            shot.place_eye(eye);
        }
        self.pitch = Some(pitch);
    }
}
