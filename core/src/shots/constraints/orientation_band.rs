//! Limits on the side from which the target is seen.

use crate::degrees;
use crate::math::{Angle, Turn, TurnRange, YawPitch};
use crate::schema::settings;
use crate::shots::{Camera, Scene, ShotStage, Take};

settings! {
    /// Limits on the camera's yaw and pitch. The eye swings round the target, which keeps its place on screen. On a
    /// camera with a pole, they are measured about that.
    pub struct OrientationBand {
        /// The yaw from which, turning left, and up to which it may look. 0 looks down -Z. Unset, any.
        yaw: Option<[Turn; 2]> = None, -720..=720 "degrees";
        /// The lowest and the highest pitch. Down is negative.
        pitch: [Turn; 2] = [degrees!(-35), degrees!(-15)], -89..=89 "degrees";
    }
    rules |it, _rig| {
        { let [low, high] = it.pitch; low <= high } => pitch "must give the lower limit first";
        it.yaw.is_none_or(|[from, to]| from <= to && to - from < Turn::WHOLE)
            => yaw "must give the lower limit first, and span less than 360 degrees";
    }
}

impl OrientationBand {
    /// The middle yaw, in stage space, and how far to either side of it the camera may look.
    pub(crate) fn yaws(&self, camera: &Camera, scene: &Scene<'_>) -> Option<(Angle, Turn)> {
        let [from, to] = self.yaw?;
        let half = (to - from).half();
        Some((if camera.pole.is_some() { (from + half).angle() } else { scene.frame.yaw(from + half) }, half))
    }

    pub(crate) fn hold(&self, (yaw, pitch): (Angle, Turn), camera: &Camera, scene: &Scene<'_>) -> (Angle, Turn) {
        let [low, high] = self.pitch;
        let yaw = self.yaws(camera, scene).map_or(yaw, |(middle, half)| middle + (yaw - middle).limited(half));
        (yaw, pitch.within(low, high))
    }
}

impl ShotStage for OrientationBand {
    type State = ();

    fn step(&self, (): &mut (), take: &mut Take<'_>, scene: &mut Scene<'_>) {
        // What other constraints have turned a held aim by will be undone, and so is not the band's to correct.
        let holds = take.orbit.holds_aim() && take.is_steered();
        let before = if holds { take.orbit.aim() } else { (take.shot.yaw, take.shot.pitch) };
        let (yaw, pitch) = self.hold(before, take.camera, scene);
        let turn = YawPitch::between(before, (yaw, pitch));
        let Some(mut room) = take.turn_room() else { return take.shot.swing(turn) };

        // What the player steers stops at the band too, so that turning back shows at once.
        take.turn_back_to_limit(turn);
        // So does the mouse in the frames between ticks.
        room.pitch = room.pitch.after(turn.pitch).shared_with(TurnRange::between(self.pitch, pitch));
        if let Some((middle, half)) = self.yaws(take.camera, scene) {
            room.yaw = room.yaw.after(turn.yaw).shared_with(TurnRange::between([-half, half], yaw - middle));
        }
        take.limit_steering(room);
    }
}
