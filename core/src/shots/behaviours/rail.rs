//! A camera on a dolly.

use crate::debug::Pen;
use crate::math::{Angle, Coord, Dt, HalfLife, Point, Quat, Ratio, Real, Seconds, Turn, TurnRate, Vec3};
use crate::motion::Mpc;
use crate::rail::{Cursor, Rail, RailMark, RailPoint};
use crate::schema::{Ref, choice, settings, state};
use crate::shot::Shot;
use crate::shots::framing::{Bands, FreeShot, Mount, Pace, PanTilt, WallFit};
use crate::shots::{DistanceBand, OrientationBand, SafeZone, Scene, ShotStage, Take, Taken};
use crate::view::Warnings;
use crate::{degrees_per_second, half_life, ratio, real, seconds};

/// The share of a tube's radius in which the eye is free. The rest is its spring.
const FREE: Ratio = ratio!(0.7);
/// The search never looks further than this many times the part of the error that lies along the rail.
const MOST_GAIN: i32 = 8;
/// A smaller error along the rail is left alone.
const SETTLED: Real = real!(0.001);
/// An eye in a tube stops this short of its goal. Along the wall it stops shorter by this share of how far the bands
/// would take it through the wall, up to this much. So it does not creep.
const SLACK: Real = real!(0.005);
const FRICTION: Ratio = ratio!(0.12);
const MOST_FRICTION: Real = real!(0.3);
/// How many searches refine a first place.
const FIRST_SEARCHES: usize = 4;

choice! {
    /// How an eye is held to its rail.
    pub enum Ride {
        /// It is always on the rail.
        Locked = "locked",
        /// It chases the dolly in a straight line, and so rounds off corners.
        Chase = "chase",
        /// It roams as a dynamic camera does, in a tube with a springy edge and each knot's radius.
        Tube = "tube",
    }
}

choice! {
    /// A direction of travel along a rail.
    pub enum Travel {
        /// From earlier knots to later ones.
        Forward = "forward",
        /// From later knots to earlier ones.
        Backward = "backward",
    }
}

settings! {
    /// A dynamic camera on a rail. Its dolly stays put while the bands hold, and otherwise slides to the nearest place
    /// that breaks them least.
    pub struct OnRail {
        /// Which rail.
        rail: Ref<Rail> = Ref::NONE;
        /// How the eye is held to it.
        ride: Ride = Ride::Locked;
        /// Where on screen the hero and the targets are kept, by turning.
        safe_zone: SafeZone = SafeZone::new();
        /// How near and how far it should be. With a `max` that the rail cannot reach, it keeps as near as it can.
        distance_band: DistanceBand = DistanceBand::new();
        /// Which ways it should look. Unset, any.
        orientation_band: Option<OrientationBand> = None;
        /// As for a dynamic camera.
        fit: Option<Real> = None, 0..=1000 "m";
        /// How far along the rail the dolly looks for a better place.
        reach: Real = real!(4), 0.01..=1000 "m";
        /// The dolly's top speed. With too much, it jolts round tight bends.
        speed: Real = real!(12), 0.01..=1000 "m/s";
        /// The half-life with which the dolly closes on that place.
        half_life: HalfLife = half_life!(0.1), 0..=10 "s";
        /// How hard the dolly and the eye may accelerate. Above about 100 it pops.
        acceleration: Real = real!(45), 0.1..=10000 "m/s²";
        /// The half-life with which an eye that is not locked closes on its goal.
        chase: HalfLife = half_life!(0.15), 0..=10 "s";
        /// If set, the dolly ignores the bands, and rides from the first knot at this speed; if negative, from the last.
        cruise: Option<Real> = None, -1000..=1000 "m/s";
        /// If set, its weight in an average rises while the dolly travels this way, and falls while it travels the other.
        favour: Option<Travel> = None;
        /// How much travel that takes. With too little, the view lurches when the hero turns back.
        favour_time: Seconds = seconds!(1.5), 0..=600 "s";
        /// The fastest that the view turns, as it must when the hero passes under the rail. Above about 240 that is
        /// seen as a whip.
        turn_speed: TurnRate = degrees_per_second!(170), 1..=3600 "degrees/s";
    }
}

state! {
    pub(crate) struct OnRailState {
        mount: Mount,
        mark: RailMark,
        speed: Real,
        /// 1 after travelling forward, and 0 after travelling backward.
        forward: Ratio,
        walls: WallFit,
    }
}

/// The place that a cursor is at, in stage space.
fn place(cursor: &Cursor<'_>, scene: &Scene<'_>) -> RailPoint {
    let (mut place, inward) = (cursor.point(), scene.frame.inward());
    place.position = scene.frame.rig_point(place.position);
    if inward != Quat::IDENTITY {
        place.tangent = inward * place.tangent;
    }
    place
}

/// An offset from the rail, squeezed into a tube: unchanged near the middle, and never quite at the wall.
fn sprung(offset: Vec3, radius: Real) -> Vec3 {
    let free = radius * FREE;
    let Some((way, length)) = offset.split().filter(|(_, length)| *length > free + SETTLED) else { return offset };
    let (beyond, spring) = (length - free, radius - free);
    way * (free + spring * beyond.share_of(beyond + spring))
}

impl OnRail {
    /// How far along the rail the error vanishes, or is least: one step of the secant method. It only ever goes downhill
    /// from where it is, so it cannot hop to another stretch.
    fn search(&self, cursor: &Cursor<'_>, here: &RailPoint, error: &dyn Fn(Point) -> Vec3, scene: &Scene<'_>) -> Real {
        let pull = |place: &RailPoint| error(place.position).along(place.tangent);
        let (near, mut ahead) = (pull(here), *cursor);
        if near.abs() < SETTLED {
            return Real::ZERO;
        }
        let step = ahead.advance(near.limited(self.reach));
        let gain = (pull(&place(&ahead, scene)).share_of(near).rest()).max(Ratio::of(1, MOST_GAIN));
        (step / gain).limited(self.reach)
    }

    /// Where a camera that has just come into play starts: the best place on the whole rail. A place on the side of the
    /// hero that the view comes from is preferred, and so is one that sees them.
    #[inline(never)] // It runs once, and its stack frame is large.
    fn start<'a>(&self, rail: &Rail, take: &Take<'_>, scene: &mut Scene<'a>) -> Cursor<'a> {
        if let Some(speed) = self.cruise {
            return rail.cursor(scene.rig, if speed < Real::ZERO { rail.length(scene.rig) } else { Real::ZERO });
        }
        let (Shot { target, pole, .. }, band) = (take.shot, self.orientation_band.as_ref());
        let (yaw, pitch) = (band.and_then(|band| band.yaws(take.camera, scene)), band.map(|band| band.pitch));
        let bands = Bands { target, pole, length: [self.distance_band.min, self.distance_band.max], yaw, pitch };
        let side = scene.shown.filter(|_| take.camera.inherit).and_then(|shown| (shown.eye - target).flat().dir());
        let Some(side) = side else { return self.best_place(rail, &bands, |_| false, scene) };

        let is_behind = |eye: Point| (eye - target).along(side) < Real::ZERO;
        let places = [true, false].map(|far| self.best_place(rail, &bands, |eye| is_behind(eye) != far, scene));
        let [far, near] = places.map(|cursor| {
            let (eye, sight) = (place(&cursor, scene).position, scene.obstacles.sight);
            let hidden = !scene.probe.ray(take.followed, eye - take.followed, sight).is_clear();
            let turning = if is_behind(eye) { self.distance_band.min } else { Real::ZERO };
            (hidden, bands.correction(eye).length() + turning)
        });
        let [far_place, near_place] = places;
        if far < near { far_place } else { near_place }
    }

    /// The place that breaks the bands least. It is one that is `shunned` only if all are.
    fn best_place<'a>(
        &self,
        rail: &Rail,
        bands: &Bands,
        shunned: impl Fn(Point) -> bool,
        scene: &Scene<'a>,
    ) -> Cursor<'a> {
        let cost = |eye: Point| (shunned(eye), bands.cost(eye));
        let places = rail.least_of_each_span(scene.rig, |position| cost(scene.frame.rig_point(position)));
        let best = places.min_by_key(|(cost, ..)| *cost);
        let mut cursor = rail.resume(scene.rig, best.map_or_else(RailMark::default, |(_, mark, _)| mark));
        for _ in 0..FIRST_SEARCHES {
            cursor.advance(self.search(&cursor, &place(&cursor, scene), &|eye| bands.correction(eye), scene));
        }
        cursor
    }

    /// Moves the dolly toward a place `way` along the rail, braking for the ends. False if it stays put.
    fn drive(&self, rail: &Rail, cursor: &mut Cursor<'_>, speed: &mut Real, way: Real, dt: Dt) -> bool {
        let (mark, before) = (cursor.mark(), *speed);
        let ends =
            |way: Real| if rail.closed { way } else { way.within(-mark.distance(), mark.length() - mark.distance()) };
        let (way, top) = self.cruise.map_or((way, self.speed), |cruise| (cruise * real!(1000), cruise.abs()));
        let (mut went, motor) = (Coord::ZERO, Mpc { half_life: self.half_life, acceleration: self.acceleration });
        if dt == Dt::ZERO || way == Real::ZERO && before == Real::ZERO {
            return false;
        }
        motor.step_coord(&mut went, speed, ends(way).into(), Real::ZERO, dt);
        let went = went.to_real().limited(top * dt);
        *speed = if cursor.advance(went) == went { speed.limited(top) } else { Real::ZERO };
        true
    }

    /// Aims the head, and moves the dolly and the eye. `before` is the last tick's yaw and pitch. Gives the room that
    /// every tier needs.
    #[inline(never)] // Its stack frame is large, and must be gone when the walls are swept.
    fn ride_on(
        &self,
        dolly: &mut OnRailState,
        (rail, cursor): (&Rail, &mut Cursor<'_>),
        before: Option<(Angle, Turn)>,
        take: &mut Take<'_>,
        scene: &mut Scene<'_>,
    ) -> Real {
        let (dt, fresh) = (scene.dt, before.is_none());
        let mut here = place(cursor, scene);
        if fresh {
            let forward = take.velocity.along(here.tangent).ramp(-Real::ONE, Real::ONE);
            let mount = Mount { eye: here.position, ..Mount::default() };
            *dolly = OnRailState { mount, speed: self.cruise.unwrap_or_default(), forward, ..OnRailState::default() };
        }

        let mount = &mut dolly.mount;
        let mut head = PanTilt::new(&self.safe_zone, take, scene);
        head.limits.pace = before.map(|view| (view, self.turn_speed * dt));
        head.place(mount.eye, before.unwrap_or_default());
        if fresh || head.depth() <= Real::ZERO {
            head.face_target();
        }
        // A rail camera cannot slide, so what its limit refuses waits for a later tick.
        let _ = (head.turn_for_top(), head.glance(before.map(|_| dt)));
        let (needed, depths) = (head.needed_room(), head.depths(&self.distance_band, self.fit));
        let mut bands = head.bands(depths, self.orientation_band.as_ref(), take, scene);
        if let Some(band) = self.orientation_band.as_ref().filter(|_| head.is_held_on_targets()) {
            // The view's yaw now swings with the hero, who may be right beside the eye, and inside a bend a small swing
            // sends the dolly a long way, which swings it back. The line to the top tier holds still.
            bands.yaw = band.yaws(take.camera, scene);
        }
        let roaming = (self.ride == Ride::Tube).then(|| mount.eye + bands.correction(mount.eye));
        let error = |eye: Point| roaming.map_or_else(|| bands.correction(eye), |goal| goal - eye);
        let way = if self.cruise.is_some() { Real::ZERO } else { self.search(cursor, &here, &error, scene) };
        if !fresh && self.drive(rail, cursor, &mut dolly.speed, way, dt) {
            here = place(cursor, scene);
        }
        dolly.mark = cursor.mark();

        if self.ride == Ride::Locked {
            mount.eye = here.position;
        } else {
            let goal = here.position + roaming.map_or(Vec3::ZERO, |goal| sprung(goal - here.position, here.radius));
            let mut gap = goal - mount.eye;
            if let Some(wanted) = roaming {
                let along_wall = (goal - here.position).dir().map_or(Vec3::ZERO, |outward| gap.across(outward));
                let friction = (wanted.distance(goal) * FRICTION).min(MOST_FRICTION);
                gap = (gap - along_wall.limited(friction)).toward(Vec3::ZERO, SLACK);
            }
            let gap = Some(gap).filter(|gap| gap.exceeds(SETTLED)).unwrap_or_default();
            mount.chase(
                gap,
                here.tangent * dolly.speed,
                Pace { half_life: self.chase, acceleration: self.acceleration },
                dt,
            );
        }
        head.carry(mount.eye);
        let wanted_shift = head.hold_top();
        scene.warn_unless(wanted_shift.fits && wanted_shift.offset() == Vec3::ZERO, Warnings::CANNOT_FRAME);
        head.show(take);
        needed
    }
}

impl ShotStage for OnRail {
    type State = OnRailState;

    fn step(&self, dolly: &mut OnRailState, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        let Some(rail) = scene.rig.find::<Rail>(self.rail) else { return };
        let (fresh, dt) = (take.jumps() || scene.subjects.hero.teleported_in(scene.dt), scene.dt);
        let mut cursor = if fresh { self.start(&rail, take, scene) } else { rail.resume(scene.rig, dolly.mark) };
        let before = (!fresh).then_some(take.orbit.heading());
        let needed = self.ride_on(dolly, (&rail, &mut cursor), before, take, scene);
        let (zone, distance_band, turn_speed) = (&self.safe_zone, &self.distance_band, self.turn_speed);
        dolly.walls.apply(&FreeShot { zone, distance_band, turn_speed, before, needed }, take, scene);

        if let Some(favour) = self.favour {
            let step = if dt > Dt::ZERO { dt.seconds().ramp(Seconds::ZERO, self.favour_time) } else { Ratio::ZERO };
            dolly.forward = (dolly.forward + step * dolly.speed.limited(Real::ONE).to_ratio()).unit();
            let forward = dolly.forward.smooth();
            take.weight = take.weight * if favour == Travel::Forward { forward } else { forward.rest() };
        }
    }

    fn draw(&self, _: &OnRailState, _: &Taken<'_>, pen: &mut Pen<'_>) {
        self.safe_zone.outline(pen);
    }
}
