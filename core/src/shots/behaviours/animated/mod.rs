//! The animated camera, after God of War.

mod drive;
mod key;
pub(crate) mod spline;
mod timeline;

pub use self::drive::Drive;
pub use self::key::{Interpolation, Key};
pub use self::timeline::Ending;
pub(crate) use self::timeline::{Timeline, in_order};
use super::fixed::Pan;
use crate::math::{Point, Rigid, Seconds, TurnRate};
use crate::schema::{List, settings, state};
use crate::shots::Scene;
use crate::shots::{ShotStage, Take};

settings! {
    /// A camera that plays keyframes of its place, aim and lens. It starts again each time that it becomes live.
    pub struct Animated {
        /// In order of time.
        keys: List<Key> = List::EMPTY;
        /// What it does after the last key. With a drive rail it never ends; on a closed one, use `loop`.
        end: Ending = Ending::Finish;
        /// Unset, time plays the keys.
        drive: Option<Drive> = None;
        /// Whether it looks at the hero, wherever the keys aim.
        track: bool = false;
        /// When tracking: the fastest that it pans, as it must when the hero passes right under it.
        pan_speed: TurnRate = crate::degrees_per_second!(170), 1..=3600 "degrees/s";
    }
    rules |it, rig| {
        !it.keys.is_empty() => keys "must have at least one entry";
        in_order(it.keys, rig) => keys "must each come later than the one before and its hold; only a cut may come at once";
    }
}

state! {
    pub(crate) struct AnimatedState {
        time: Seconds,
        pan: Pan,
        driven: drive::Driven,
    }
}

impl ShotStage for Animated {
    type State = AnimatedState;

    fn step(&self, head: &mut AnimatedState, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        let timeline = Timeline { keys: self.keys, end: self.end, camera: take.camera };
        // A change of hero is no cut for a camera that does not look at them.
        take.cut &= self.track;
        if let Some(drive) = self.drive {
            drive.play(&mut head.driven, &timeline, &mut head.time, take, scene);
        } else {
            let restart = timeline.restarts(head.time, take, scene);
            timeline.play(&mut head.time, restart, take, scene);
        }

        let Some(still) = timeline.still(head.time, scene) else { return };
        let (hero, place) =
            (take.shot, Rigid { position: scene.frame.rig_point(Point::ORIGIN), rotation: scene.frame.inward() });
        still.show(&place, &mut take.shot);
        if self.track {
            (take.shot.target, take.shot.yaw) = (hero.target, hero.yaw);
            head.pan.track(take, place.outer(still.eye), self.pan_speed, scene);
        }
    }
}
