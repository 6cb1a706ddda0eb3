//! The last half second of views.

mod tape;

pub(crate) use tape::Tape;

use crate::math::{Angle, Dt, Point, Real, Seconds, Turn, Vec3};
use crate::pose::Pose;
use crate::schema::state;

const SAMPLES_A_SECOND: i64 = 10;

state! {
    /// A view that was shown, or an average of them: without shake, in stage space.
    #[derive(Copy)]
    #[non_exhaustive]
    pub struct PastView {
        /// Where the eye was.
        pub eye: Point,
        /// About the true vertical. To the left is positive.
        pub yaw: Angle,
        /// Up is positive.
        pub pitch: Turn,
        /// Anticlockwise is positive.
        pub roll: Turn,
        /// The whole vertical field of view.
        pub fov_y: Turn,
    }

    /// The last half second of views, sampled ten times a second at any tick rate and joined by straight lines. It never
    /// spans a cut: before one, the view is taken to have stood where the cut put it.
    pub struct History {
        newest: Option<PastView>,
        /// The eye in metres, and then the angles in degrees.
        tape: Tape<7, 6>,
    }
}

impl History {
    /// How far back it reaches.
    pub const SPAN: Seconds = crate::seconds!(0.5);

    /// The view `age` ago, up to [`Self::SPAN`]. Nothing before the first tick.
    pub fn at(&self, age: Seconds) -> Option<PastView> {
        self.moved(self.tape.at(samples(age)))
    }

    /// The mean view over the last `window`, up to [`Self::SPAN`]. Nothing before the first tick.
    pub fn average(&self, window: Seconds) -> Option<PastView> {
        self.moved(self.tape.mean(samples(window)))
    }

    pub(crate) fn record(&mut self, pose: &Pose, cut: bool, dt: Dt) {
        let (yaw, pitch) = pose.heading();
        let now = PastView { eye: pose.eye, yaw, pitch, roll: pose.roll, fov_y: pose.lens.fov_y };
        let Some(last) = self.newest.as_mut().filter(|_| !cut) else {
            (self.newest, self.tape) = (Some(now), Tape::default());
            return;
        };
        let Vec3 { x, y, z } = now.eye - last.eye;
        let (yaw, pitch) = ((yaw - last.yaw).degrees(), (pitch - last.pitch).degrees());
        let (roll, fov_y) = ((now.roll - last.roll).wrapped().degrees(), (now.fov_y - last.fov_y).degrees());
        self.tape.record(&[x, y, z, yaw, pitch, roll, fov_y], samples(dt.seconds()));
        *last = now;
    }

    fn moved(&self, [x, y, z, turns @ ..]: [Real; 7]) -> Option<PastView> {
        let (now, [yaw, pitch, roll, fov_y]) = (self.newest?, turns.map(|degrees| Turn::from_number(degrees.into())));
        Some(PastView {
            eye: now.eye + Vec3::new(x, y, z),
            yaw: now.yaw + yaw,
            pitch: now.pitch + pitch,
            roll: now.roll + roll,
            fov_y: now.fov_y + fov_y,
        })
    }
}

fn samples(time: Seconds) -> Real {
    Seconds::from_bits(time.within(Seconds::ZERO, History::SPAN).to_bits() * SAMPLES_A_SECOND).to_real()
}
