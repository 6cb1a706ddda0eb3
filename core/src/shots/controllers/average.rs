//! A moving average of the goal.

use super::tether::Tether;
use crate::history::Tape;
use crate::math::{Point, Real, Seconds, Vec3};
use crate::schema::{settings, state};
use crate::shots::{Scene, ShotStage, Take};

const SAMPLES: usize = 4;
const WINDOW: Real = Real::from_int(SAMPLES as i32 - 1);

settings! {
    /// Shows the mean of the target and the boom's length over the last moment. It never overshoots, arrives in a
    /// fixed time, and cancels a bob whose period is its window. Yaw and pitch are shown as they are.
    pub struct Average {
        /// How long a moment. It trails a moving goal by half of this.
        window: Seconds = crate::seconds!(0.25), 0.01..=10 "s";
    }
}

state! {
    /// The camera's own goals. The director's history would feed blends, the guard and the mouse back into them.
    pub(crate) struct AverageState {
        target: Point,
        distance: Real,
        tape: Tape<4, SAMPLES>,
        tether: Tether,
    }
}

impl ShotStage for Average {
    type State = AverageState;

    fn step(&self, goals: &mut AverageState, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        let jump = goals.tether.jump(take.shot.target - goals.target, take, scene);
        let (starts_afresh, shot, tape) = (take.jumps(), &mut take.shot, &mut goals.tape);
        if starts_afresh {
            *tape = Tape::default();
        } else {
            let Vec3 { x, y, z } = shot.target - goals.target;
            let time = (scene.dt.seconds() * WINDOW).to_real() / self.window.to_real();
            tape.record(&[x, y, z, shot.distance - goals.distance], time);
        }
        (goals.target, goals.distance) = (shot.target, shot.distance);
        let [x, y, z, distance] = tape.mean(WINDOW);
        (shot.target, shot.distance) = (shot.target + Vec3::new(x, y, z), (shot.distance + distance).max(Real::ZERO));
        goals.tether.hold(goals.target, jump, take, scene);
    }
}
