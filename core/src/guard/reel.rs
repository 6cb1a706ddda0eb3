//! Guarding a held aim. The view is the player's, so the eye stays on a free boom from the hero's pivot. That boom reels
//! in for the room that it is about to have, and trails the view for as long as it is still too long.

use super::boom::{Boom, BoomSearch, Leeway, stand_off};
use super::forecast::RoomForecast;
use super::{KEPT_FOR_CHECKING, KEPT_FOR_MOVING, Pass, Seen};
use crate::math::{Dir, Dt, HalfLife, Point, Ratio, Real, TurnRate, Vec3};
use crate::obstacles::Obstacles;
use crate::pose::Pose;
use crate::probe::GAP;
use crate::query::Answer;
use crate::schema::state;
use crate::shot::{STEEPEST, Shot};
use crate::{degrees_per_second, half_life, ratio, real};

/// The half-life of reeling in.
const PULL_IN: HalfLife = half_life!(0.03);
/// A boom that reels in faster than this is seen to snap.
const FASTEST: Real = real!(18);
/// Nor does it reel in faster than it could stop from before the hero, in m/s².
const BRAKING: Real = real!(50);
/// It grows back this much sooner than the boom of an eye that roams, since a hand soon turns away from a wall.
const HASTE: Real = real!(1.4);
/// The half-life with which a boom that trails catches up with the view.
const CATCH_UP: HalfLife = half_life!(0.1);
/// Added to the boom's speed, and to its rate of catching up, so that both arrive.
const LANDING: Real = real!(0.05);
/// Under a mouse that turns the view faster than this, or with the shot's eye faster than that, the eye does not glide.
const FLICK: TurnRate = degrees_per_second!(200);
const HURRIED: Real = real!(8);
/// Shorter booms that are tried when the way to the wanted one is blocked.
const RETREATS: [Ratio; 2] = [ratio!(0.65), ratio!(0.3)];

state! {
    #[derive(Copy)]
    pub(super) struct Reel {
        length: Real,
        /// How much shorter that is than the shot's boom. It is negative for an eye that has been left behind.
        slack: Real,
        /// From the direction of the shot's boom to this one's.
        trail: Vec3,
        forecast: RoomForecast,
    }
}

/// Where the eye should go in this tick.
struct Goal {
    /// Where the boom starts: the hero's pivot, unless that has no room.
    pivot: Point,
    boom: Boom,
    end: Point,
    /// A boom that is shorter than this has snapped.
    shortest: Real,
}

impl Goal {
    /// The end of the boom, or of one in its direction that has not snapped.
    fn unsnapped_end(&self) -> Point {
        if self.boom.length < self.shortest { self.pivot + self.boom.dir * self.shortest } else { self.end }
    }
}

impl Reel {
    /// Takes over an eye that is at `offset` from the pivot, where the shot's is at `shot`.
    fn starting(offset: Vec3, shot: Vec3, view: Boom) -> Self {
        let trail = offset.dir().filter(|_| offset != shot).map(|dir| dir * Real::ONE - view.dir * Real::ONE);
        let length = offset.length();
        Self { length, slack: shot.length() - length, trail: trail.unwrap_or_default(), ..Self::default() }
    }

    /// The boom's direction after `dt`, if nothing holds it back.
    fn next_dir(&self, leeway: &Leeway, dt: Dt) -> Dir {
        if self.trail == Vec3::ZERO {
            return leeway.view.dir;
        }
        let trail = (self.trail * CATCH_UP.left(dt)).toward(Vec3::ZERO, LANDING * dt);
        let trailing = (leeway.view.dir * Real::ONE + trail).dir().filter(|_| trail != Vec3::ZERO);
        trailing.map_or(leeway.view.dir, |dir| leeway.nearest(dir, self.length))
    }

    /// The boom's length after `dt`, given the `room` that it has now. The shot's own is `full`.
    fn next_length(&self, room: Real, full: Real, let_out: HalfLife, dt: Dt) -> Real {
        let wanted = room.min(full).min(self.forecast.longest.unwrap_or(full));
        if self.slack == Real::ZERO && wanted == full {
            return full;
        }
        let gap = wanted - self.length;
        let half_life = if gap < Real::ZERO { PULL_IN } else { let_out.hastened(HASTE) };
        let fastest = (BRAKING * 2).times(self.length).sqrt().min(FASTEST);
        let length = self.length + (gap * half_life.closed(dt)).toward(gap, LANDING * dt).max(-fastest * dt);
        if self.slack >= Real::ZERO { length.min(full) } else { length }
    }
}

impl<'b> Pass<'_, 'b> {
    /// Moves the eye to the end of a free boom. False if it must find its own way instead, as round something thin.
    pub(super) fn reel(&mut self, last: &Seen) -> bool {
        let (dt, start, pivot, pose) = (self.context.dt, self.guard.eye, self.pivot(), self.aimed_pose());
        let view = Boom::between(pivot, pose.eye).unwrap_or(Boom { dir: self.now.boom, length: Real::ZERO });
        let (was, leeway) = (last.pivot.unwrap_or(pivot), Leeway { view, pose, aspect: self.context.aspect });
        let mut reel = self.guard.reel.take().unwrap_or_else(|| Reel::starting(start - was, last.eye - was, view));
        self.forecast(&mut reel.forecast, last, view.length);

        self.context.probe.account.keep_back(KEPT_FOR_MOVING);
        let Some(goal) = self.choose_goal(&reel, &leeway) else { return false };
        let shot_velocity = self.now.eye.velocity_from(last.eye, dt);
        let arrived = self.glide(&goal, &leeway, shot_velocity) || self.go_to(&goal, &leeway, was);
        let (eye, on_goal) = (self.guard.eye, arrived && self.guard.eye == goal.end);
        self.in_the_open &= on_goal;
        if !arrived {
            return false;
        }

        let found = if on_goal { Some(goal.boom) } else { Boom::between(pivot, eye) };
        let boom = found.unwrap_or(Boom { length: Real::ZERO, ..view });
        (reel.length, reel.slack) = (boom.length, view.length - boom.length);
        reel.trail = boom.dir * Real::ONE - view.dir * Real::ONE;
        // All that the eye needs in order to roam on from here.
        if dt > Dt::ZERO {
            (self.guard.velocity, self.guard.shot_velocity) = (eye.velocity_from(start, dt), shot_velocity);
        }
        self.guard.shortening = reel.slack.within(Real::ZERO, self.now.distance);
        (self.guard.goal, self.guard.reel) = (self.shortened_eye(), Some(reel));
        true
    }

    /// The shot's pose, taken round its target by what is left of the guard's own turn.
    fn aimed_pose(&self) -> Pose {
        let (Shot { yaw, pitch, roll, pole, lens, .. }, turn) = (*self.shot, self.guard.aim);
        if self.guard.aim.is_zero() {
            return Pose { eye: self.now.eye, yaw, pitch, roll, pole, lens };
        }
        Shot { yaw: yaw + turn.yaw, pitch: (pitch + turn.pitch).limited(STEEPEST), ..*self.shot }.pose()
    }

    fn search<'c>(&'c mut self, pivot: Point, leeway: &'c Leeway) -> BoomSearch<'c, 'b> {
        let (radius, obstacles) = (self.radius, self.context.obstacles);
        BoomSearch { probe: &mut self.context.probe, pivot, leeway, radius, obstacles }
    }

    /// This tick's boom. Nothing if there is no room at the pivot itself.
    fn choose_goal(&mut self, reel: &Reel, leeway: &Leeway) -> Option<Goal> {
        let (dt, view, dir) = (self.context.dt, leeway.view, reel.next_dir(leeway, self.context.dt));
        let (pivot, room) = self.room_along(dir, view.length.max(reel.length))?;
        let mut boom = Boom { dir, length: reel.next_length(room, view.length, self.settings.let_out, dt) };
        let shortest = (reel.length - FASTEST * dt).min(boom.length);
        if room < boom.length.min(reel.length) {
            let was = (self.guard.eye - pivot).dir().unwrap_or(dir);
            (boom, self.in_the_open) = (self.search(pivot, leeway).trail(boom, was, shortest), false);
        } else {
            boom.length = boom.length.min(room);
        }
        let end = if boom == view && pivot == self.pivot() { leeway.pose.eye } else { pivot + boom.dir * boom.length };
        Some(Goal { pivot, boom, end, shortest })
    }

    /// Where a boom along `dir` starts, and how much of `length` is free.
    fn room_along(&mut self, dir: Dir, length: Real) -> Option<(Point, Real)> {
        let (pivot, Obstacles { solid, sight }, probe) =
            (self.pivot(), self.context.obstacles, &mut self.context.probe);
        // If not even something thin is in the way, this one sweep also shows that the boom's end is in no solid.
        let answer = probe.sweep(pivot, dir * length, self.radius, solid | sight);
        self.in_the_open = match answer {
            Answer::Hit { surface, .. } => surface.layers.meets(sight),
            _ => answer.is_clear(),
        };
        let (start, free) = if self.in_the_open {
            (pivot, answer.free())
        } else {
            probe.reach(pivot, dir * length, self.radius, sight, 1)?
        };
        Some((start, stand_off(length, free)))
    }

    /// Whether there is time for the eye to brake and speed up gently. Under a mouse, a boom that is fast or already
    /// trails would have to snap if it reeled in late. A blend is fast by itself, so there only the turn counts.
    fn has_time(&self, shot_velocity: Vec3) -> bool {
        let is_flick = self.blended.direct.size() > FLICK * self.context.dt;
        let is_hurried = !self.in_the_open || shot_velocity.exceeds(HURRIED);
        !self.context.mouse_in_use || !is_flick && (self.blended.blending || !is_hurried)
    }

    /// Lets the eye brake before walls, as it does when it roams.
    fn glide(&mut self, goal: &Goal, leeway: &Leeway, shot_velocity: Vec3) -> bool {
        let (dt, start, end) = (self.context.dt, self.guard.eye, goal.unsnapped_end());
        dt > Dt::ZERO
            && self.has_time(shot_velocity)
            && self.try_move(
                |pass| pass.accelerate(end.velocity_from(start, dt), shot_velocity, end),
                |pass| pass.is_well_placed(start, goal, leeway),
            )
    }

    /// Takes the eye to the goal at once, or as near as it gets. `was` is the pivot of the last tick.
    fn go_to(&mut self, goal: &Goal, leeway: &Leeway, was: Point) -> bool {
        let (eye, Obstacles { solid, sight }) = (self.guard.eye, self.context.obstacles);
        self.context.probe.account.keep_back(KEPT_FOR_CHECKING);
        let way = self.search(goal.pivot, leeway).chord(eye, goal.end);
        let meets_thin = way.surface().is_some_and(|surface| !surface.layers.meets(sight));
        if meets_thin && Boom::between(goal.pivot, eye).is_some_and(|boom| leeway.allows(boom)) {
            return false;
        }
        // Where the boom has no room for the eye's whole sphere, or a corner is in the way, the eye may still slide.
        let step = goal.unsnapped_end() - eye;
        if (goal.boom.length < goal.shortest || !way.is_clear())
            && self.try_move(|pass| pass.slide(step), |pass| pass.is_well_placed(eye, goal, leeway))
        {
            return true;
        }
        let mut retreats = RETREATS.into_iter().map(|share| goal.pivot.lerp(goal.end, share));
        let (radius, probe) = (self.radius - GAP, &mut self.context.probe);
        let reached = |end: &Point| probe.sweep(eye, *end - eye, radius, solid).is_clear();
        if let Some(end) = if way.is_clear() { Some(goal.end) } else { retreats.find(reached) } {
            self.guard.eye = end;
            return true;
        }
        // The eye saw where the hero last was, so it can slide in along that line unless something has moved.
        let close = was + (eye - was).limited(self.radius * 2);
        self.try_move(|pass| pass.slide(close - eye), |pass| pass.sees(goal.pivot, sight))
    }

    /// Whether the eye is at the goal, or at least has the hero in sight and well inside the frame. It was at `start`.
    fn is_well_placed(&mut self, start: Point, goal: &Goal, leeway: &Leeway) -> bool {
        let longest = leeway.view.length.max(start.distance(goal.pivot)) + self.radius.half();
        let framed = |boom: Boom| boom.length <= longest && leeway.allows(boom);
        self.guard.eye == goal.end
            || Boom::between(goal.pivot, self.guard.eye).is_none_or(framed)
                && self.sees(goal.pivot, self.context.obstacles.sight)
    }

    /// Lets `travel` move the eye, and takes the move back unless it is `accepted`.
    fn try_move(&mut self, travel: impl FnOnce(&mut Self) -> bool, accepted: impl FnOnce(&mut Self) -> bool) -> bool {
        let start = self.guard.eye;
        // Whoever draws only the ticks sees the eye go straight.
        let fine =
            travel(self) && accepted(self) && (!self.path.is_bent() || self.sees(start, self.context.obstacles.solid));
        if !fine {
            // An eye that had to be pushed out of a surface goes back into it.
            self.has_swept &= !self.path.is_pushed();
            (self.guard.eye, self.path) = (start, Default::default());
        }
        fine
    }
}
