//! Choosing the way: straight on, by a route through the rig's rooms, round an obstacle, or up to a wall to cut.

use super::survey::STAND_OFF;
use super::{Flight, Flyby};
use crate::math::{Point, Ratio, Real, Vec3};
use crate::route::detour::Obstacle;
use crate::route::{Route, Search};
use crate::shots::Scene;
use crate::{ratio, real};

/// The room wanted round a line that leaves out a waypoint, or that goes round an obstacle.
const ROOMY: Real = real!(0.4);
/// This near a waypoint, it has been passed.
const AT_WAYPOINT: Real = real!(0.35);
/// A route is planned again once its goal has moved this far.
const STALE: Real = real!(3);
/// A route that is blocked is planned again if the eye has come this far from its start.
const STRAYED: Real = real!(1.5);
/// A way on which the eye has got nowhere for this many seconds is shut.
const SHUT: Real = real!(0.3);
/// A flight that has waited this many seconds at a wall cuts, even if the budget has left some detours untried.
const OUT_OF_PATIENCE: Real = real!(0.8);
/// The share of its top speed that a flight keeps up along a route, at best.
const BEST_PACE: Ratio = ratio!(0.8);
/// How often it looks for a detour, and the queries that it takes to feel the obstacle and try two ways past it.
const DETOUR_RATE: Real = real!(45);
const DETOUR_COST: u32 = 6;
/// Each way past an obstacle is tried to the next waypoint, and then to a point just beyond the obstacle.
const DETOUR_TRIES: u32 = Obstacle::WAYS * 2;
/// How far that point is beyond the obstacle's near side.
const JUST_BEYOND: Real = real!(3);

impl Flight {
    /// The director's route, if this flight is using it.
    fn route<'a>(&self, scene: &'a Scene<'_>) -> Option<&'a Route> {
        scene.route.as_deref().filter(|_| self.routed)
    }

    /// The next two points to fly through: that of a detour, and those of the route.
    pub(super) fn waypoints(&self, scene: &Scene<'_>) -> [Option<Point>; 2] {
        let doors = self
            .route(scene)
            .into_iter()
            .flat_map(|route| route.points(scene.rig))
            .map(|point| scene.frame.rig_point(point));
        let mut points = self.detour.into_iter().chain(doors);
        [points.next(), points.next()]
    }

    pub(super) fn is_searching(&self, scene: &Scene<'_>) -> bool {
        self.route(scene).is_some_and(|route| route.status() == Search::Pending)
    }

    /// Looks along the way, and says whether the eye has come up to a wall that nothing leads round.
    pub(super) fn must_cut(
        &mut self,
        flyby: &Flyby,
        eye: Point,
        end: Point,
        radius: Real,
        scene: &mut Scene<'_>,
    ) -> bool {
        if self.is_searching(scene) {
            return false;
        }
        let (layers, [waypoint, next]) = (scene.obstacles.sight, self.waypoints(scene));
        let aim = waypoint.unwrap_or(end);
        if waypoint.is_some() && self.may_leave_out(aim, next.unwrap_or(end), flyby, eye, scene) {
            if self.detour.take().is_none() {
                scene.route.iter_mut().for_each(|route| route.pass());
            }
            self.gap = None;
            return false;
        }
        let on_route = self.route(scene).is_some_and(|route| route.status() == Search::Found);
        // What only the sphere would meet on the way to a waypoint is a doorpost, which the eye slides round.
        let free = match waypoint {
            Some(_) => scene.probe.ray(eye, aim - eye, layers).free(),
            None => scene.probe.reach(eye, aim - eye, radius, layers, 1).map_or(Ratio::ZERO, |(_, free)| free),
        };
        let distance = eye.distance(aim);
        if distance * free.rest() <= STAND_OFF * 2 {
            (self.gap, self.walled) = (None, false);
            return waypoint.is_some() && self.stalled > SHUT;
        }
        if self.gap.is_none() {
            self.tried = 0;
        }
        (self.gap, self.detour, self.walled) = (Some(distance * free), None, !on_route);
        let tried_all = self.tried >= DETOUR_TRIES;
        let strayed = |route: &Route| (scene.frame.to_rig(eye) - route.start()).exceeds(STRAYED);
        let replans = scene.route.as_deref().is_some_and(|route| !self.routed || tried_all && strayed(route));
        if replans && !scene.rig.contents().room.is_empty() {
            self.plan(eye, end, scene);
            return false;
        }
        let at_wall = if on_route { self.stalled > SHUT } else { distance * free <= flyby.wall_gap };
        at_wall && (tried_all || self.stalled > OUT_OF_PATIENCE)
    }

    /// Whether the eye is at a waypoint, or has a clear line to the one after.
    fn may_leave_out(&self, waypoint: Point, next: Point, flyby: &Flyby, eye: Point, scene: &mut Scene<'_>) -> bool {
        // The line must still be clear from where the eye's sideways speed will have carried it.
        let sideways = (next - eye).dir().map_or(Vec3::ZERO, |way| self.velocity.across(way));
        let mut starts = [eye, eye + sideways * (sideways.length() / flyby.acceleration)].into_iter();
        !(waypoint - eye).exceeds(AT_WAYPOINT)
            || starts.all(|from| scene.probe.is_free(from, next, ROOMY, scene.obstacles.sight))
    }

    /// While the way is blocked, tries the ways past the obstacle in turn.
    pub(super) fn seek_detour(&mut self, eye: Point, end: Point, radius: Real, scene: &mut Scene<'_>) {
        let Some(gap) = self.gap.filter(|_| !self.is_searching(scene)) else { return };
        let (aim, layers) = (self.waypoints(scene)[0].unwrap_or(end), scene.obstacles.sight);
        for _ in scene.probe.due(&mut self.detour_schedule, DETOUR_RATE, DETOUR_COST) {
            let (round, way) = (self.tried / Obstacle::WAYS, self.tried % Obstacle::WAYS);
            let to = if round % 2 == 0 { aim } else { eye + (aim - eye).limited(gap + JUST_BEYOND) };
            let obstacle = Obstacle::between(&mut scene.probe, eye, to, radius, layers);
            self.detour = obstacle.and_then(|it| (way..way + 2).find_map(|way| it.pass(&mut scene.probe, way)));
            self.tried = self.tried.saturating_add(2);
            if self.detour.is_some() {
                (self.gap, self.walled, self.stalled) = (None, false, Real::ZERO);
                return;
            }
        }
    }

    /// Takes the search a step on, and begins again if its goal is out of date.
    pub(super) fn keep_route(&mut self, flyby: &Flyby, eye: Point, end: Point, scene: &mut Scene<'_>) {
        let searching = self.is_searching(scene);
        let Some(route) = scene.route.as_deref_mut() else { return };
        if searching {
            self.stalled = Real::ZERO;
        } else if (scene.frame.to_rig(end) - route.goal()).exceeds(STALE) {
            return self.plan(eye, end, scene);
        }
        if route.search(scene.rig) == Search::Found && searching {
            // A route that would outlast the flight ends in a cut too, only later and far from the hero.
            route.limit_length(scene.rig, flyby.speed * BEST_PACE * (flyby.longest - self.elapsed).to_real());
        }
    }

    fn plan(&mut self, eye: Point, end: Point, scene: &mut Scene<'_>) {
        (self.routed, self.walled, self.gap, self.detour) = (true, false, None, None);
        if let Some(route) = scene.route.as_deref_mut() {
            route.begin(scene.rig, scene.frame.to_rig(eye), scene.frame.to_rig(end));
        }
    }
}
