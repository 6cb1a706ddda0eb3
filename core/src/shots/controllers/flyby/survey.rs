//! Feeling the way: room at the end, the surface ahead, and walls to either side.

use super::{Flight, Flyby};
use crate::math::{Dir, Point, Ratio, Real, Vec3};
use crate::query::Answer;
use crate::real;
use crate::shot::Shot;
use crate::shots::Scene;

/// Three jobs take turns, so that each is done 30 times a second and none needs more than a few queries in a tick.
const JOB_RATE: Real = real!(90);
const JOB_COST: u32 = 3;
const SIDE_RATE: Real = real!(30);
/// The room kept between the eye's sphere and a surface.
pub(super) const STAND_OFF: Real = real!(0.05);

impl Flight {
    /// Makes the queries that are due. Gives the place to cut to, if it is time to pass a wall.
    pub(super) fn survey(
        &mut self,
        flyby: &Flyby,
        eye: Point,
        goal: &Shot,
        facing: bool,
        scene: &mut Scene<'_>,
    ) -> Option<Point> {
        let guard = &scene.rig.contents().guard;
        let radius = scene.eye_radius(&goal.lens);
        // The guard may have left the eye's own sphere touching a wall.
        let slim = radius - guard.skin.half();
        for turn in scene.probe.due(&mut self.schedule, JOB_RATE, JOB_COST).take(3) {
            let end = self.end(goal);
            match turn % 3 {
                0 => self.measure_boom(goal, radius, scene),
                1 if self.must_cut(flyby, eye, end, slim, scene) && facing => {
                    return Some(self.pass_wall(flyby, eye, end, radius, scene));
                }
                1 => {}
                _ => self.feel_ahead(flyby, eye, end, slim, scene),
            }
        }
        if self.routed {
            self.keep_route(flyby, eye, self.end(goal), scene);
        }
        self.seek_detour(eye, self.end(goal), slim, scene);
        if self.walled || self.routed || self.detour.is_some() || flyby.side_speed == Real::ZERO {
            self.sides.forget();
        } else {
            self.sides.cast(SIDE_RATE, scene, |index| {
                let sight = goal.target - eye;
                let right = sight.cross(Dir::UP).dir().map_or(Vec3::ZERO, |right| right * flyby.side_reach);
                (goal.target, if index == 0 { -right } else { right } - sight)
            });
        }
        None
    }

    fn measure_boom(&mut self, goal: &Shot, radius: Real, scene: &mut Scene<'_>) {
        let layers = scene.obstacles.sight;
        let free = scene.probe.reach(goal.target, goal.boom() * goal.distance, radius, layers, 1);
        let blocked = free.filter(|(_, free)| *free < Ratio::ONE);
        self.boom = blocked.map_or(Real::MAX, |(_, free)| (goal.distance * free - STAND_OFF).max(Real::ZERO));
    }

    /// The place to cut to, beyond the last wall before the end.
    fn pass_wall(&mut self, flyby: &Flyby, eye: Point, end: Point, radius: Real, scene: &mut Scene<'_>) -> Point {
        let free = scene.probe.sweep(end, eye - end, radius, scene.obstacles.sight).free();
        let back = (end.distance(eye) * free - flyby.wall_gap.half()).max(Real::ZERO);
        (self.walled, self.routed, self.room, self.stalled) = (false, false, Real::MAX, Real::ZERO);
        (self.gap, self.detour) = (None, None);
        scene.route.iter_mut().for_each(|route| route.forget());
        end + (eye - end).limited(back)
    }

    fn feel_ahead(&mut self, flyby: &Flyby, eye: Point, end: Point, radius: Real, scene: &mut Scene<'_>) {
        let (aim, layers) = (self.waypoints(scene)[0].unwrap_or(end), scene.obstacles.sight);
        let braking = self.velocity * (self.velocity.length() / flyby.acceleration + real!(0.1));
        let reach = braking + (aim - eye).limited(real!(0.6));
        (self.normal, self.room) = match scene.probe.sweep(eye, reach, radius, layers) {
            Answer::Hit { fraction, normal, .. } => (normal, -reach.along(normal) * fraction - STAND_OFF),
            Answer::Inside { way_out, .. } => (way_out, Real::ZERO),
            _ => (Dir::UP, Real::MAX),
        };
    }
}
