//! God of War's dynamic camera.
//!
//! Each tick moves a goal, at once and by as little as it can, to where the safe zone and the bands hold. The eye has
//! momentum, and chases that goal. While it lags, the view turns further to hold the top tier.

use crate::debug::Pen;
use crate::math::{Angle, Dir, Dt, HalfLife, Point, Ratio, Real, Turn, TurnRate, Vec3};
use crate::schema::{settings, state};
use crate::shots::Scene;
use crate::shots::framing::{FreeShot, Mount, Pace, PanTilt, TurnLimits, WallFit};
use crate::shots::{DistanceBand, OrientationBand, SafeZone, ShotStage, Take, Taken};
use crate::view::Warnings;
use crate::{degrees, degrees_per_second, half_life, ratio, real};

/// How many times a first shot is refined.
const FIRST_PASSES: usize = 3;
/// A smaller move is not made, so that the camera comes to rest.
const SETTLED: Real = real!(0.001);
/// Where turning cannot hold the top tier the eye slides, with no acceleration: this much faster than the hero moves away.
const SLIDE_SPEED: Real = real!(3);
/// A target that outruns the eye pushes it from this far off, rather than pass behind it.
const NEAREST: Real = real!(2);
/// No band is counted on to stretch further than this.
const MOST_STRETCH: Turn = degrees!(45);

settings! {
    /// A camera that holds still until a limit is reached. It keeps the safe zone by turning within its orientation
    /// band and by sliding beyond it, and moves in and out to keep its distance band.
    pub struct Dynamic {
        /// Where on screen the hero and the targets are kept.
        safe_zone: SafeZone = SafeZone::new();
        /// How near and how far it may be. Within that, it backs away until the top tier fits. Walls bring it nearer,
        /// unless the band has no width: then it keeps its place, and what hides the hero fades.
        distance_band: DistanceBand = DistanceBand::new();
        /// Which ways it may look.
        orientation_band: OrientationBand = OrientationBand::new();
        /// If set, it backs away until every tier fits, and closes in when it is this much further off than they need.
        /// With too little, it breathes in and out through a fight.
        fit: Option<Real> = None, 0..=1000 "m";
        /// The half-life with which the eye returns to its bands. A running hero stretches them by about 1.4 times
        /// this, times their speed.
        half_life: HalfLife = half_life!(0.08), 0..=10 "s";
        /// How hard the eye may accelerate. Above about 100 it pops.
        acceleration: Real = real!(60), 0.1..=10000 "m/s²";
        /// The fastest that the view turns. Above about 240 that is seen as a whip.
        turn_speed: TurnRate = degrees_per_second!(170), 1..=3600 "degrees/s";
    }
}

state! {
    pub(crate) struct DynamicState {
        eye: Point,
        velocity: Vec3,
        /// From the eye to its goal.
        gap: Vec3,
        /// The yaw and pitch that are shown, less the goal's.
        stretch: [Angle; 2],
        /// How far the shown eye has slid to hold the top tier.
        slid: Vec3,
        walls: WallFit,
        /// The screen's, in the last tick.
        aspect: Real,
    }
}

/// An eye, and its yaw and pitch.
type Place = (Point, (Angle, Turn));

impl Dynamic {
    /// In the middle of its bands, or as near the view that it inherits as they allow.
    fn start(&self, take: &Take<'_>, scene: &Scene<'_>) -> Place {
        let (camera, band, DistanceBand { min, max }) = (take.camera, &self.orientation_band, self.distance_band);
        let behind = scene.subjects.hero.facing.filter(|_| camera.pole.is_none());
        let yaw = band.yaws(camera, scene).map(|(middle, _)| middle).or(behind).unwrap_or(scene.frame.yaw(Turn::ZERO));
        let ([low, high], inherited) = (band.pitch, scene.shown.filter(|_| camera.inherit && camera.pole.is_none()));
        let heading = inherited.map_or((yaw, (low + high).half()), |shown| shown.heading());
        let (yaw, pitch) = band.hold(heading, camera, scene);
        (take.shot.target - take.shot.pole * Dir::looking(yaw, pitch) * min.lerp(max, Ratio::HALF), (yaw, pitch))
    }

    /// Moves the head by as little as will frame the tiers and keep the bands; at once if there is no `dt`.
    fn settle(&self, head: &mut PanTilt<'_>, dt: Option<Dt>) {
        let slide = head.turn_for_top();
        head.eye += slide;
        let slide = head.glance(dt);
        head.eye += slide;

        let ([least, most], depth, boom) =
            (head.depths(&self.distance_band, self.fit), head.depth(), head.eye - head.target());
        let further = depth.within(least, most) - depth;
        if further.abs() > SETTLED {
            // Along the boom the target keeps its place on screen, but one that is far off the screen has none to keep.
            let ahead = depth > boom.length() * ratio!(0.25);
            let way = if ahead { boom * (further / depth) } else { head.axes().back * further };
            head.eye += way;
        }
    }

    /// One tick of the goal, which was at `from`.
    fn advance_goal(&self, head: &mut PanTilt<'_>, (eye, view): Place, take: &Take<'_>, scene: &Scene<'_>) {
        head.place(eye, view);
        self.settle(head, Some(scene.dt));
        // A hero who runs toward the eye or away from it tows it on the level. Along the boom it would sink or climb.
        let (moved, back) = (head.eye - eye, head.axes().back * Real::ONE);
        if let Some(back) = back.flat().dir().filter(|_| moved.y != Real::ZERO) {
            let run = take.velocity.along(back) * scene.dt;
            if run != Real::ZERO && (run > Real::ZERO) == (moved.along(back) > Real::ZERO) {
                head.place(eye + back * run, view);
                self.settle(head, Some(scene.dt));
            }
        }
        let lead = self.lead(head, take, scene);
        if lead != Vec3::ZERO {
            head.eye += -lead;
            let slide = head.turn_for_top();
            head.eye += slide + lead;
        }
    }

    /// How far ahead of the hero the goal looks: the way by which the eye will lag, less what the bands' stretch covers.
    /// An eye whose view may not turn thus sets off in time.
    fn lead(&self, head: &mut PanTilt<'_>, take: &Take<'_>, scene: &Scene<'_>) -> Vec3 {
        let hero = &scene.subjects.hero;
        let velocity = if take.framed_pivot(scene) == hero.pivot { hero.velocity } else { hero.velocity.flat() };
        if velocity == Vec3::ZERO || head.is_held_on_targets() {
            return Vec3::ZERO;
        }
        let lag = velocity * (self.half_life.delay().to_real() + velocity.length() / (self.acceleration * 2));
        let (axes, depth, [low, high]) = (head.axes(), head.depth().max(Real::ZERO), self.orientation_band.pitch);
        let beyond = |lag: Real, width: Turn| lag.toward(Real::ZERO, depth * width.min(MOST_STRETCH).radians());
        let across =
            self.orientation_band.yaw.map_or(Real::ZERO, |[from, to]| beyond(lag.along(axes.right), to - from));
        axes.outer(Vec3::new(across, beyond(lag.along(axes.up), high - low), Real::ZERO))
    }

    /// Frames as if there were no walls. Gives the room that every tier needs.
    fn frame(
        &self,
        state: &mut DynamicState,
        before: Option<(Angle, Turn)>,
        take: &mut Take<'_>,
        scene: &mut Scene<'_>,
    ) -> Real {
        let (band, dt, most) = (&self.orientation_band, scene.dt, self.turn_speed * scene.dt);
        let (yaws, [low, high]) = (band.yaws(take.camera, scene), band.pitch);
        let mut head = PanTilt::new(&self.safe_zone, take, scene);
        head.limits = TurnLimits { yaw: yaws, pitch: band.pitch, pace: None };
        if let Some((yaw, pitch)) = before {
            let [left, up] = state.stretch.map(Angle::signed);
            let view = (yaw - left, pitch - up);
            head.limits.pace = Some((view, most));
            self.advance_goal(&mut head, (state.eye + state.gap, view), take, scene);
            let (mut mount, gap) = (Mount { eye: state.eye, velocity: state.velocity }, head.eye - state.eye);
            let pace = Pace { half_life: self.half_life, acceleration: self.acceleration };
            mount.chase(if gap.exceeds(SETTLED) { gap } else { Vec3::ZERO }, take.velocity, pace, dt);
            (state.eye, state.velocity) = (mount.eye, mount.velocity);
        } else {
            let (eye, view) = self.start(take, scene);
            head.place(eye, view);
            for _ in 0..FIRST_PASSES {
                self.settle(&mut head, None);
            }
            (state.eye, state.velocity) = (head.eye, Vec3::ZERO);
        }
        let (needed, goal_view @ (goal_yaw, goal_pitch)) = (head.needed_room(), head.view());
        state.gap = head.eye - state.eye;

        // Each band stretches by its own width, so one of no width fixes its angle.
        let (yaw, pitch) = (yaws.map(|(middle, half)| (middle, half * 3)), [low - (high - low), high + (high - low)]);
        // A screen that changes its shape is framed at once.
        let paced = before.filter(|_| state.aspect == scene.aspect);
        (head.limits, state.aspect) = (TurnLimits { yaw, pitch, pace: paced.map(|view| (view, most)) }, scene.aspect);
        head.place(state.eye, goal_view);
        let too_near = NEAREST.min(self.distance_band.min.half()) - head.depth();
        let backed = head.axes().back * too_near.max(Real::ZERO);
        head.eye += backed;
        let wanted_shift = head.hold_top();
        let slide = head.axes().outer(wanted_shift.offset());
        let speed = SLIDE_SPEED + (scene.subjects.hero.velocity - state.velocity).length();
        state.slid = if paced.is_some() { state.slid.toward(slide, speed * dt) } else { slide };
        scene.warn_unless(wanted_shift.fits && state.slid == slide, Warnings::CANNOT_FRAME);
        head.eye += state.slid;
        // Otherwise an eye that has been stopped, as by a landing, would go on unseen and have all that way to come back.
        for way in [backed, slide].into_iter().filter_map(Vec3::dir) {
            state.velocity +=
                way * (take.velocity - state.velocity).along(way).toward(Real::ZERO, SLIDE_SPEED * 2).max(Real::ZERO);
        }
        head.show(take);
        state.stretch = [take.shot.yaw - goal_yaw, take.shot.pitch - goal_pitch].map(Turn::angle);
        needed
    }
}

impl ShotStage for Dynamic {
    type State = DynamicState;

    fn step(&self, state: &mut DynamicState, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        let before = (!take.jumps()).then_some(take.orbit.heading());
        let needed = self.frame(state, before, take, scene);
        let (zone, distance_band, turn_speed) = (&self.safe_zone, &self.distance_band, self.turn_speed);
        state.walls.apply(&FreeShot { zone, distance_band, turn_speed, before, needed }, take, scene);
        if take.sees_through {
            take.shot.clearance = Ratio::ZERO;
        }
    }

    fn draw(&self, _: &DynamicState, _: &Taken<'_>, pen: &mut Pen<'_>) {
        self.safe_zone.outline(pen);
    }
}
