//! Pitching with the lie of the land.

use crate::math::{Dir, HalfLife, Ratio, Real, Turn, TurnRate, Vec3};
use crate::probe::QuerySchedule;
use crate::schema::{settings, state};
use crate::shots::Scene;
use crate::shots::{ShotStage, Take};
use crate::{degrees, degrees_per_second, half_life, ratio, real};

/// The ground is sounded this far short of whatever stops the level ray.
const SHORT_OF_WALL: Real = real!(0.05);
/// Added to the pitch's rate, so that it arrives.
const LANDING: TurnRate = degrees_per_second!(0.05);

settings! {
    /// Sounds the ground ahead of the hero and under the boom, and pitches a camera that the player steers: with the
    /// slope ahead, down over a ledge, and so that the eye rises over a hill behind. It adds to the player's own
    /// pitch, holds still while they steer, and gives it all back on level ground.
    pub struct Terrain {
        /// How far ahead it sounds. With too much it tilts for ground that the hero never reaches.
        reach: Real = real!(3), 0.5..=100 "m";
        /// How much of the slope ahead is added to the pitch.
        slopes: Ratio = ratio!(0.6), 0..=1 "";
        /// How much of the slope up to the ground under the eye is taken off the pitch.
        hills: Ratio = Ratio::ONE, 0..=1 "";
        /// Ground further than this below the hero's feet makes a ledge.
        drop: Real = real!(2.5), 0.1..=100 "m";
        /// How far it looks down at a ledge.
        ledge: Turn = degrees!(25), 0..=80 "degrees";
        /// The most that it changes the pitch.
        most: Turn = degrees!(35), 0..=80 "degrees";
        /// The half-life of each of the two lags that smooth it. With too little it nods at every crate.
        half_life: HalfLife = half_life!(0.2), 0..=10 "s";
        /// Soundings a second, of two rays each.
        rate: Real = real!(20), 1..=1000 "probes/s";
    }
}

state! {
    pub(crate) struct TerrainState {
        /// The pitch that the ground ahead asks for, and how far down the ground behind does.
        ahead: Turn,
        behind: Turn,
        /// After the first lag. The orbit holds what has come through the second.
        eased: Turn,
        schedule: QuerySchedule,
    }
}

impl ShotStage for Terrain {
    type State = TerrainState;

    fn step(&self, tilt: &mut TerrainState, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        let Some(room) = take.turn_room().filter(|_| scene.options.auto_turn) else { return };
        // An inherited pitch is taken to suit the ground already, or each return from aiming would add the tilt again.
        let inherited = take.last.is_none() && take.camera.inherit && scene.shown.is_some();
        let turns = match take.orbit.auto {
            _ if inherited => 0..2,
            // In a jump the ground seems to fall away, so the last soundings stand.
            auto if auto == Ratio::ZERO || scene.input.reading.hero.airborne => 0..0,
            _ => scene.probe.due(&mut tilt.schedule, self.rate, 2),
        };
        for turn in turns.take(2) {
            let forward = Dir::looking(take.shot.yaw, Turn::ZERO);
            if turn % 2 == 0 {
                tilt.ahead = self.slope(forward, self.reach, scene).map_or(-self.ledge, |slope| slope * self.slopes);
            } else {
                tilt.behind = self.slope(-forward, take.shot.distance, scene).unwrap_or_default() * self.hills;
            }
        }
        // Going down a slope both ask for the same thing, so the stronger is taken, not their sum.
        let hill = tilt.behind.max(Turn::ZERO);
        let (goal, orbit) = ((tilt.ahead - hill).max(tilt.ahead.min(-hill)).limited(self.most), &mut *take.orbit);
        if inherited {
            tilt.eased = goal;
            orbit.assume_tilt(goal);
        }

        let mut added = orbit.tilt();
        for dt in (scene.dt * orbit.auto).steps() {
            let (closed, before) = (self.half_life.closed(dt), tilt.eased);
            tilt.eased = before.lerp(goal, closed).toward(goal, LANDING * dt);
            let midway = before.lerp(tilt.eased, Ratio::HALF);
            added = added.lerp(midway, closed).toward(midway, LANDING * dt);
        }
        let up = (added - orbit.tilt()).within(room.pitch.least.min(Turn::ZERO), room.pitch.most.max(Turn::ZERO));
        take.tilt(up);
    }
}

impl Terrain {
    /// From the hero's feet to the ground up to `reach` away, unless there is a drop. The way there is level with the
    /// pivot and stops at walls, so it never sounds a roof or the next room.
    fn slope(&self, way: Dir, reach: Real, scene: &mut Scene<'_>) -> Option<Turn> {
        let (pivot, height) = (scene.subjects.hero.pivot, scene.subjects.hero.pivot_height());
        let run =
            (reach * scene.probe.ray(pivot, way * reach, scene.obstacles.sight).free() - SHORT_OF_WALL).max(Real::ZERO);
        let depth = height + self.drop;
        let ground = scene.probe.ray(pivot + way * run, Vec3::up(-depth), scene.obstacles.sight);
        let rise = height - depth * ground.free();
        // Within the precision of a level's mesh, the ground is flat.
        let rise = rise.toward(Real::ZERO, real!(0.005));
        (!ground.is_clear()).then(|| Turn::atan2(rise, run.max(Real::ONE)))
    }
}
