//! Feeling the way: room at the end, walls and doors on the way, and the surface ahead.

use super::{Flight, Flyby};
use crate::math::{Dir, Point, Ratio, Real, Vec3};
use crate::query::Answer;
use crate::real;
use crate::route::{Room, Search};
use crate::scene::Scene;
use crate::shots::Shot;

/// Three jobs take turns, so that each is done 30 times a second and none needs more than a few queries in a tick.
const JOB_RATE: Real = real!(90);
const JOB_COST: u32 = 3;
const SIDE_RATE: Real = real!(30);
/// The room kept between the eye's sphere and a surface.
const STAND_OFF: Real = real!(0.05);
/// The room wanted round a line that leaves out a door.
const SHORT_CUT_RADIUS: Real = real!(0.4);
/// This near a door's point, it has been passed.
const AT_DOOR: Real = real!(0.35);
/// A route is planned again once its goal has moved this far, or to another room.
const STALE: Real = real!(3);
/// A route on which the eye has got nowhere for this many seconds is shut.
const SHUT: Real = real!(0.3);

impl Flight {
    /// Makes the queries that are due. Gives the place to cut to, if it is time to pass a wall.
    #[inline(never)]
    pub(super) fn survey(
        &mut self,
        flyby: &Flyby,
        eye: Point,
        goal: &Shot,
        facing: bool,
        scene: &mut Scene<'_>,
    ) -> Option<Point> {
        let guard = &scene.rig.contents().guard;
        let radius = guard.radius(&goal.lens, scene);
        // The guard may have left the eye's own sphere touching a wall.
        let slim = radius - guard.skin.half();
        for turn in scene.probe.due(&mut self.rota, JOB_RATE, JOB_COST).take(3) {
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
            self.keep_route(eye, goal, scene);
        }
        if self.walled || self.routed || flyby.side_speed == Real::ZERO {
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

    #[inline(never)]
    fn measure_boom(&mut self, goal: &Shot, radius: Real, scene: &mut Scene<'_>) {
        let layers = scene.obstacles.sight;
        let free = scene.probe.reach(goal.target, goal.boom() * goal.distance, radius, layers, 1);
        let blocked = free.filter(|(_, free)| *free < Ratio::ONE);
        self.boom = blocked.map_or(Real::MAX, |(_, free)| (goal.distance * free - STAND_OFF).max(Real::ZERO));
    }

    /// The place to cut to, beyond the last wall before the end.
    #[inline(never)]
    fn pass_wall(&mut self, flyby: &Flyby, eye: Point, end: Point, radius: Real, scene: &mut Scene<'_>) -> Point {
        let free = scene.probe.sweep(end, eye - end, radius, scene.obstacles.sight).free();
        let back = (end.distance(eye) * free - flyby.wall_gap.half()).max(Real::ZERO);
        (self.walled, self.routed, self.room, self.stalled) = (false, false, Real::MAX, Real::ZERO);
        scene.route.forget();
        end + (eye - end).limited(back)
    }

    #[inline(never)]
    fn feel_ahead(&mut self, flyby: &Flyby, eye: Point, end: Point, radius: Real, scene: &mut Scene<'_>) {
        let (aim, layers) = (self.doors(scene)[0].unwrap_or(end), scene.obstacles.sight);
        let braking = self.velocity * (self.velocity.length() / flyby.acceleration + real!(0.1));
        let reach = braking + (aim - eye).limited(real!(0.6));
        (self.normal, self.room) = match scene.probe.sweep(eye, reach, radius, layers) {
            Answer::Hit { fraction, normal, .. } => (normal, -reach.along(normal) * fraction - STAND_OFF),
            Answer::Inside { way_out, .. } => (way_out, Real::ZERO),
            _ => (Dir::UP, Real::MAX),
        };
    }

    /// The next two points of the route.
    #[inline(never)]
    pub(super) fn doors(&self, scene: &Scene<'_>) -> [Option<Point>; 2] {
        let mut points =
            scene.route.points(scene.rig).filter(|_| self.routed).map(|point| scene.frame.rig_point(point));
        [points.next(), points.next()]
    }

    /// Looks along the way, and says whether the eye has come up to a wall that no route leads round.
    #[inline(never)]
    fn must_cut(&mut self, flyby: &Flyby, eye: Point, end: Point, radius: Real, scene: &mut Scene<'_>) -> bool {
        let layers = scene.obstacles.sight;
        let doors = self.doors(scene);
        let on_the_way = self.routed && scene.route.status() == Search::Found;
        if on_the_way && !scene.probe.ray(eye, doors[0].unwrap_or(end) - eye, layers).is_clear() {
            // The eye has been carried past a door that it meant to go through.
            plan(eye, end, scene);
            return self.stalled > SHUT;
        }
        if let [Some(door), next] = doors {
            let next = next.unwrap_or(end);
            // The line must still be clear from where the eye's sideways speed will have carried it.
            let sideways = (next - eye).dir().map_or(Vec3::ZERO, |way| self.velocity.across(way));
            let mut starts = [eye, eye + sideways * (sideways.length() / flyby.acceleration)].into_iter();
            let clear = |from: Point| scene.probe.sweep(from, next - from, SHORT_CUT_RADIUS, layers).is_clear();
            if !(door - eye).exceeds(AT_DOOR) || starts.all(clear) {
                scene.route.pass();
            }
            return self.stalled > SHUT;
        }
        let free = scene.probe.reach(eye, end - eye, radius, layers, 1).map_or(Ratio::ZERO, |(_, free)| free);
        let blocked = free < Ratio::ONE && eye.distance(end) * free.rest() > STAND_OFF * 2;
        if blocked && !self.routed && !scene.rig.contents().room.is_empty() {
            self.routed = true;
            plan(eye, end, scene);
        }
        // On a route, what is in the way is most likely a doorpost, which the eye slides round.
        let on_route = self.routed && scene.route.status() != Search::NoWay;
        self.walled = blocked && !on_route;
        blocked && if on_route { self.stalled > SHUT } else { eye.distance(end) * free <= flyby.wall_gap }
    }

    #[inline(never)]
    fn keep_route(&mut self, eye: Point, goal: &Shot, scene: &mut Scene<'_>) {
        let (rig, end, planned) = (scene.rig, scene.frame.to_rig(self.end(goal)), scene.route.goal());
        let room = |point| Room::at(rig, point).map(|room| room.name);
        if scene.route.status() != Search::Pending && ((end - planned).exceeds(STALE) || room(end) != room(planned)) {
            plan(eye, self.end(goal), scene);
        }
        scene.route.search(rig);
    }
}

#[inline(never)]
fn plan(eye: Point, end: Point, scene: &mut Scene<'_>) {
    scene.route.begin(scene.rig, scene.frame.to_rig(eye), scene.frame.to_rig(end));
}
