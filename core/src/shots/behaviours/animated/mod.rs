//! The animated camera, after God of War.

mod drive;
mod key;
mod reel;
pub(crate) mod spline;

pub use self::drive::Drive;
pub use self::key::{Interpolation, Key};
pub use self::reel::Ending;
pub(crate) use self::reel::{Reel, in_order};
use crate::math::{Point, Rigid, Seconds, TurnRate};
use crate::scene::Scene;
use crate::schema::{List, settings, state};
use crate::shots::{Pan, Stage, Take};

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
    pub(crate) struct Playhead {
        time: Seconds,
        pan: Pan,
        driven: drive::Driven,
    }
}

impl Stage for Animated {
    type State = Playhead;

    fn step(&self, head: &mut Playhead, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        let reel = Reel { keys: self.keys, end: self.end, camera: take.camera };
        // A change of hero is no cut for a camera that does not look at them.
        take.cut &= self.track;
        if let Some(drive) = self.drive {
            drive.play(&mut head.driven, &reel, &mut head.time, take, scene);
        } else {
            let restart = reel.restarts(head.time, take, scene);
            reel.play(&mut head.time, restart, take, scene);
        }

        let Some(still) = reel.still(head.time, scene) else { return };
        let (hero, place) =
            (take.shot, Rigid { position: scene.frame.rig_point(Point::ORIGIN), rotation: scene.frame.inward() });
        still.show(&place, &mut take.shot);
        if self.track {
            (take.shot.target, take.shot.yaw) = (hero.target, hero.yaw);
            head.pan.track(take, place.outer(still.eye), self.pan_speed, scene);
        }
    }
}
