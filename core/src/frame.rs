//! The reference frame.
//!
//! Every stage keeps its state in *stage space*, where +Y is up. Origin shifts, portals, platforms and a turning up
//! direction move that space through the world and leave the state alone, so none of them can miss a field.

use crate::input::{Input, Platform, Reading, Target, Warp};
use crate::math::{Angle, Coord, Dir, Dt, HalfLife, Point, Quat, Ratio, Real, Turn, TurnRate, Vec3};
use crate::rig::Rig;
use crate::schema::{Name, state};
use crate::{half_life, ratio, real};

/// How fast the frame takes on the motion of a new platform.
const GRIP: HalfLife = half_life!(0.15);
/// Of its top speed: up follows at least this fast, so that a steady change, as round a planet, is matched exactly.
const SLOWEST_TILT: Ratio = ratio!(0.25);
/// Of its top speed, gained in a second.
const TILT_ACCELERATION: Real = real!(2.67);
/// Of its top speed, for each radian that is left to go.
const TILT_BRAKING: Real = real!(1.5);
/// Turned offsets lose precision with length, so the anchor stays near the hero.
const ANCHOR_REACH: Real = real!(256);

state! {
    /// Where stage space lies in the world: one point in both, and the rotation about it.
    #[derive(Copy)]
    pub(crate) struct Placement {
        stage: Point,
        world: Point,
        rotation: Quat,
    }

    /// A velocity, and a spin in radians a second about its own direction.
    #[derive(Copy)]
    struct Twist {
        velocity: Vec3,
        spin: Vec3,
    }

    /// The way between stage space, the world and the rig's own coordinates.
    pub struct Frame {
        now: Placement,
        before: Placement,
        /// Where the rig's origin is in the world.
        rig_origin: Point,
        platform: Option<Platform>,
        /// How the frame moved in the last tick.
        twist: Twist,
        /// The frame's motion against its platform, which dies away. Unknown until a new platform has been seen to move.
        slip: Option<Twist>,
        tilt_rate: TurnRate,
    }
}

#[allow(clippy::wrong_self_convention, reason = "it is too large to pass by value")]
impl Placement {
    /// A point of stage space, in the world.
    pub fn to_world(&self, point: Point) -> Point {
        if self.rotation.is_identity() {
            return moved(&point, &self.stage, &self.world);
        }
        turned(&point, &self.stage, &self.world, self.rotation)
    }

    /// A point of the world, in stage space.
    pub fn to_stage(&self, point: Point) -> Point {
        if self.rotation.is_identity() {
            return moved(&point, &self.world, &self.stage);
        }
        turned(&point, &self.world, &self.stage, self.rotation.inverse())
    }

    /// Turns directions of stage space into the world's.
    pub fn rotation(&self) -> Quat {
        self.rotation
    }

    /// Carries the world's point `from` to `to`, and turns about it.
    fn carry(&mut self, from: Point, to: Point, turn: Quat) {
        *self = Self { stage: self.to_stage(from), world: to, rotation: (turn * self.rotation).normalised() };
    }
}

/// Where `point` goes when `from` goes to `to`. It is exact whenever the result is in range.
#[inline]
fn moved(point: &Point, from: &Point, to: &Point) -> Point {
    let part = |at: Coord, from: Coord, to: Coord| {
        Coord::from_bits(at.to_bits().wrapping_sub(from.to_bits()).wrapping_add(to.to_bits()))
    };
    Point::new(part(point.x, from.x, to.x), part(point.y, from.y, to.y), part(point.z, from.z, to.z))
}

/// The same with a turn, within 32 km. It is out of line, so that the usual case with no turn stays small.
#[inline(never)]
fn turned(point: &Point, from: &Point, to: &Point, turn: Quat) -> Point {
    *to + turn * (*point - *from)
}

/// The code that rides platforms, follows the up direction and goes through portals.
#[derive(Clone, Copy)]
pub(crate) struct PlatformCode {
    board: fn(&mut Frame, &Reading),
    follow: fn(&mut Frame, &Reading, Point, &Rig<'_>, Dt),
    pub warp: fn(&mut Frame, &Warp),
}

impl PlatformCode {
    pub const NEW: Self = Self { board: Frame::board, follow: Frame::follow, warp: Frame::warp };
}

impl Frame {
    /// Where stage space is in this tick.
    pub(crate) fn placement(&self) -> &Placement {
        &self.now
    }

    /// A point of the world, in stage space.
    pub fn world_point(&self, point: Point) -> Point {
        self.now.to_stage(point)
    }

    /// A point of stage space, in the world.
    pub fn to_world(&self, point: Point) -> Point {
        self.now.to_world(point)
    }

    /// A point of the rig, in stage space.
    pub fn rig_point(&self, point: Point) -> Point {
        self.now.to_stage(point.shifted(self.rig_origin))
    }

    /// A point of stage space, in the rig's coordinates.
    pub fn to_rig(&self, point: Point) -> Point {
        self.now.to_world(point).seen_from(self.rig_origin)
    }

    /// Turns directions and rotations of the world or the rig into those of stage space.
    pub fn inward(&self) -> Quat {
        self.now.rotation.inverse()
    }

    /// Turns directions and rotations of stage space into those of the world or the rig.
    pub fn outward(&self) -> Quat {
        self.now.rotation
    }

    /// A yaw of the world or the rig, in stage space.
    pub fn yaw(&self, yaw: Turn) -> Angle {
        if self.now.rotation == Quat::IDENTITY {
            return yaw.angle();
        }
        (self.inward() * Dir::looking(yaw.angle(), Turn::ZERO)).yaw()
    }

    /// The input's target of this name, in stage space.
    pub(crate) fn target(&self, name: Name, input: &Input<'_>) -> Option<Target> {
        let target = input.targets.iter().find(|target| target.name == name)?;
        let rotation = self.inward() * target.rotation.normalised();
        Some(target.position(self.world_point(target.position)).rotation(rotation))
    }

    /// Where stage space was, part of the way through the last tick.
    pub(crate) fn between(&self, share: Ratio) -> Placement {
        if self.before == self.now {
            return self.now;
        }
        let world = self.before.to_world(self.now.stage).lerp(self.now.world, share);
        Placement { world, rotation: self.before.rotation.slerp(self.now.rotation, share), ..self.now }
    }

    /// Whether stage space moved through the world in this tick.
    pub(crate) fn has_moved(&self) -> bool {
        self.before != self.now
    }

    /// Turns a direction of the last tick's stage space into the one that now points the same way in the world.
    pub(crate) fn turn_left_behind(&self) -> Quat {
        if self.before.rotation == self.now.rotation { Quat::IDENTITY } else { self.inward() * self.before.rotation }
    }

    /// Where the place in the world that `point` had in the last tick is now, in stage space.
    pub(crate) fn left_behind(&self, point: Point) -> Point {
        self.now.to_stage(self.before.to_world(point))
    }

    pub(crate) fn shift_origin(&mut self, offset: Point) {
        let platform = self.platform.as_mut().map(|platform| &mut platform.pose.position);
        for point in [&mut self.now.world, &mut self.before.world, &mut self.rig_origin].into_iter().chain(platform) {
            *point = point.shifted(offset);
        }
    }

    fn warp(&mut self, warp: &Warp) {
        let turn = warp.rotation.normalised();
        self.now.carry(warp.from, warp.to, turn);
        self.before.carry(warp.from, warp.to, turn);
        // The platform may or may not have come along, so its motion is learned anew.
        self.twist = Twist { velocity: turn * self.twist.velocity, spin: turn * self.twist.spin };
        (self.platform, self.slip) = (None, None);
    }

    /// Moves stage space so that its point `hero` lies at `feet` in the world.
    pub(crate) fn catch_up(&mut self, hero: Point, feet: Point) {
        self.now = Placement { stage: hero, world: feet, ..self.now };
        self.before = self.now;
    }

    /// Starts afresh, with stage space centred on the hero and upright.
    pub(crate) fn start(&mut self, reading: &Reading, platforms: Option<PlatformCode>) {
        let now = Placement { stage: Point::ORIGIN, world: reading.hero.feet, rotation: Quat::IDENTITY };
        *self = Self { now, before: now, rig_origin: self.rig_origin, slip: Some(Twist::default()), ..Self::default() };
        platforms.into_iter().for_each(|code| (code.board)(self, reading));
    }

    fn board(&mut self, reading: &Reading) {
        (self.now.rotation, self.platform) = (Quat::between(Dir::UP, up_of(reading)), reading.platform.map(tidied));
        self.before = self.now;
    }

    /// Rides the platform and follows the up direction, turning about the hero's last place in stage space.
    pub(crate) fn advance(&mut self, reading: &Reading, hero: Point, rig: &Rig<'_>, dt: Dt) {
        self.before = self.now;
        if let Some(code) = rig.features().platforms.filter(|_| dt != Dt::ZERO) {
            (code.follow)(self, reading, hero, rig, dt);
        }
    }

    fn follow(&mut self, reading: &Reading, hero: Point, rig: &Rig<'_>, dt: Dt) {
        if reading.platform.is_some() || self.platform.is_some() || self.twist != Twist::default() {
            self.ride(reading.platform.map(tidied), hero, dt);
        }
        let up = up_of(reading);
        if self.now.rotation != Quat::IDENTITY || up != Dir::UP {
            self.tilt(up, hero, rig.contents().hero.up_speed, dt);
        }
    }

    fn ride(&mut self, platform: Option<Platform>, hero: Point, dt: Dt) {
        let from = self.now.to_world(hero);
        let (to, turn) = match (core::mem::replace(&mut self.platform, platform), platform) {
            (Some(old), Some(new)) if old.id == new.id => {
                let turn = if old.pose.rotation == new.pose.rotation {
                    Quat::IDENTITY
                } else {
                    new.pose.rotation * old.pose.rotation.inverse()
                };
                (new.pose.position + turn * (from - old.pose.position), turn)
            }
            (None, None) => (from, Quat::IDENTITY),
            _ => {
                self.slip = None;
                return self.now.carry(from, from.advanced(self.twist.velocity, dt), spun(self.twist.spin, dt));
            }
        };
        let spin = turn.axis_angle().map_or(Vec3::ZERO, |(axis, angle)| axis * (angle.radians() / dt));
        let own = Twist { velocity: to.velocity_from(from, dt), spin };
        let slip = self
            .slip
            .unwrap_or(Twist { velocity: self.twist.velocity - own.velocity, spin: self.twist.spin - own.spin });
        let fade = |motion: Vec3| (motion * GRIP.left(dt)).toward(Vec3::ZERO, real!(0.02) * dt);
        let slip = Twist { velocity: fade(slip.velocity), spin: fade(slip.spin) };
        self.now.carry(from, to.advanced(slip.velocity, dt), spun(slip.spin, dt) * turn);
        self.twist = Twist { velocity: own.velocity + slip.velocity, spin: own.spin + slip.spin };
        self.slip = Some(slip);
    }

    fn tilt(&mut self, up: Dir, hero: Point, fastest: TurnRate, dt: Dt) {
        /// Below about 0.0001°, a gap is rounding, and turning by it would keep the view from coming to rest.
        const LEVEL: Turn = Turn::from_bits(1024);
        let current = self.now.rotation * Dir::UP;
        let gap = current.angle_to(up);
        if gap < LEVEL && !(hero - self.now.stage).exceeds(ANCHOR_REACH) {
            self.tilt_rate = TurnRate::ZERO;
            return;
        }
        let slowest = fastest * SLOWEST_TILT;
        let braking = slowest + fastest * (gap.radians() * TILT_BRAKING);
        let rate = (self.tilt_rate.max(slowest) + (fastest * TILT_ACCELERATION).gained(dt)).min(braking).min(fastest);
        let step = gap.min(rate * dt);
        self.tilt_rate = step / dt;
        let pivot = self.now.to_world(hero);
        // Upside down, any axis is as near; one that is fixed in stage space keeps the turn going one way.
        let axis = current.cross(up).filter(|_| gap < Turn::HALF - LEVEL * 16).unwrap_or(self.now.rotation * Dir::BACK);
        self.now.carry(pivot, pivot, Quat::about(axis, step));
    }
}

fn tidied(mut platform: Platform) -> Platform {
    platform.pose.rotation = platform.pose.rotation.normalised();
    platform
}

fn up_of(reading: &Reading) -> Dir {
    let given = reading.up.and_then(|up| Dir::toward(up.to_bits().map(i64::from)));
    given.or_else(|| reading.platform.map(|platform| tidied(platform).pose.rotation * Dir::UP)).unwrap_or(Dir::UP)
}

fn spun(spin: Vec3, dt: Dt) -> Quat {
    spin.split().map_or(Quat::IDENTITY, |(axis, rate)| Quat::about(axis, TurnRate::from_radians(rate) * dt))
}
