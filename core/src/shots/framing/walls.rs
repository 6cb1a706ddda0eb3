//! Fitting a dynamic or rail camera's shot between walls.
//!
//! The camera frames as if there were none. Its shot is then hung from the hero, and gives up distance, then angle, then
//! the lower tiers. None of that is fed back, so walls and framing cannot fight, and the shot rests when the camera does.

use super::pan_tilt::{GLANCE, limited};
use super::swing::{RoomGauge, Swing};
use super::{PanTilt, TurnLimits};
use crate::math::{Angle, Dt, HalfLife, Point, Ratio, Real, Seconds, Turn, TurnRate, Vec3, YawPitch};
use crate::schema::state;
use crate::shot::Shot;
use crate::shots::{Anticipate, DistanceBand, Forecast, SafeZone, Scene, Take};
use crate::{degrees_per_second, half_life, real, seconds};

/// Nothing turns the eye away from a wall first, as whiskers do for a follow camera. So the boom reels in sooner, and harder.
const FORESIGHT: Anticipate = Anticipate {
    bridge: Real::ZERO,
    lead: seconds!(0.2),
    horizon: seconds!(0.55),
    pull_in: half_life!(0.06),
    acceleration: real!(80),
    rate: real!(90),
    ..Anticipate::new()
};
/// The forecast changes its mind from one sweep to the next. This half-life keeps that from buzzing the eye.
const SMOOTHING: HalfLife = half_life!(0.065);
/// Added to the speed of that smoothing, so that it arrives.
const ARRIVING: Real = real!(0.02);
/// It swings to find this much room, however little the tiers need.
const COMFORTABLE: Real = real!(2.5);
/// An eye that walls have moved this far frames for itself.
const DISPLACED: Real = real!(1);
/// Added to the turn of reframing, so that it arrives.
const LANDING: TurnRate = degrees_per_second!(0.2);

state! {
    pub(crate) struct WallFit {
        forecast: Forecast,
        /// How much is taken off the boom.
        shortening: Real,
        swing: Swing,
        /// The yaw and pitch that are added to frame the tiers from where the eye has been moved to.
        reframe: YawPitch<Angle>,
        /// The yaw of the last tick's free boom, unless there was none.
        boom: Option<Angle>,
        /// Where the swing left the eye.
        eye: Point,
        /// Whether the free boom was blocked.
        squeezed: bool,
    }
}

/// What the fit needs to know of the camera whose shot is in the take.
pub(crate) struct FreeShot<'a> {
    pub zone: &'a SafeZone,
    pub distance_band: &'a DistanceBand,
    pub turn_speed: TurnRate,
    /// The yaw and pitch of its last tick. Nothing if it starts afresh.
    pub before: Option<(Angle, Turn)>,
    /// How far from the hero the eye must be for every tier to fit.
    pub needed: Real,
}

impl WallFit {
    pub fn apply(&mut self, free: &FreeShot<'_>, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        let keeps_place = free.distance_band.min == free.distance_band.max;
        if !take.camera.keep_sight.unwrap_or(!keeps_place) || !take.camera.guard {
            take.sees_through = keeps_place && take.camera.keep_sight != Some(true);
            *self = Self::default();
            return;
        }
        // A camera can be under way with no fit, as in a snapshot from before there was one. Hanging its shot from the
        // hero would move a blend, so it waits until it has the view to itself, and then eases in.
        let is_late = free.before.is_some() && self.boom.is_none();
        if is_late && !take.alone {
            return;
        }
        let eye = take.shot.eye();
        take.shot.sight = Ratio::ONE;
        if core::mem::replace(&mut take.shot.target, take.followed) != take.followed {
            take.shot.place_eye(eye);
        }
        if take.camera.tracking.targets > Ratio::ZERO {
            take.velocity = scene.subjects.shared_point(&take.camera.tracking).velocity;
        }

        let before = free.before.filter(|_| !scene.subjects.hero.teleported);
        if is_late {
            (self.forecast, self.boom, self.eye) = (Forecast::clear(), Some(boom_yaw(&take.shot)), eye);
        }
        let added = self.swing.turn() + self.reframe.map(Angle::signed);
        let shown = before.map(|(yaw, pitch)| (yaw + added.yaw, pitch + added.pitch));
        self.swing_for_room(free.needed, before.is_none(), take, scene);

        self.squeezed = self.shorten(before.is_none(), &mut take.shot, scene) || !self.swing.is_home();
        take.squeezed = self.squeezed;

        if self.squeezed || !self.swing.turn().is_zero() || !self.reframe.is_zero() {
            let displaced = take.shot.eye().distance(eye).ramp(Real::ZERO, DISPLACED);
            self.reframe(free, shown, displaced, take, scene);
        }
    }

    /// Shortens the boom for the walls that will come between the hero and the eye, if both go on as they are going.
    fn shorten(&mut self, fresh: bool, shot: &mut Shot, scene: &mut Scene<'_>) -> bool {
        let (now, eye, foresight) = (*shot, shot.eye(), FORESIGHT.scaled_to(shot.distance));
        let last = core::mem::replace(&mut self.eye, eye);
        if fresh {
            self.forecast = foresight.first_forecast(shot, &mut scene.forecasting());
        }
        let velocity = if fresh || scene.dt == Dt::ZERO { Vec3::ZERO } else { eye.velocity_from(last, scene.dt) };
        let hero_velocity = scene.subjects.hero.lagged_velocity;
        let future = |ahead: Seconds, run: Vec3| {
            let mut shot = now;
            // What stops the hero short, as the ground does a fall, stops the eye that follows them.
            let share = run.length().ramp(Real::ZERO, (hero_velocity * ahead).length());
            shot.place_eye(
                eye + (velocity * ahead * if hero_velocity == Vec3::ZERO { Ratio::ONE } else { share } - run),
            );
            shot
        };
        foresight.shorten_for(&mut self.forecast, shot, Some(&future), &mut scene.forecasting());
        let (wanted, dt) = (now.distance - shot.distance, scene.eye_dt());
        let smoothed = self.shortening.lerp(wanted, SMOOTHING.closed(dt)).toward(wanted, ARRIVING * dt);
        self.shortening = if fresh { wanted } else { smoothed };
        shot.distance = (now.distance - self.shortening).max(shot.distance.half());
        self.shortening > Real::ZERO
    }

    fn swing_for_room(&mut self, needed: Real, fresh: bool, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        let (shot, dt) = (&take.shot, scene.dt);
        let gauge = RoomGauge {
            shot,
            from: scene.subjects.hero.pivot,
            needed: needed.max(COMFORTABLE).min(shot.distance),
            radius: scene.eye_radius(&shot.lens),
            layers: scene.obstacles.sight,
        };
        let yaw = boom_yaw(shot);
        if let Some(last_yaw) = self.boom.replace(yaw).filter(|_| !fresh) {
            if self.squeezed {
                self.swing.search(gauge, scene);
            }
            let length = take.last.map_or(shot.distance, |last| last.distance);
            self.swing.advance(yaw - last_yaw, length, dt);
        } else {
            let shown = scene.shown.and_then(|shown| (shot.pole.inverse() * (shot.target - shown.eye)).dir());
            let inherited = shown.filter(|_| take.camera.inherit).map(|line| YawPitch::level(line.yaw() - yaw));
            self.swing = scene.probe.unbudgeted(|probe| Swing::start(&gauge, inherited, probe));
        }
        take.shot.swing(self.swing.turn());
    }

    /// Turns toward framing the tiers from the eye's new place. `shown` is the view that the last tick ended with.
    fn reframe(
        &mut self,
        free: &FreeShot<'_>,
        shown: Option<(Angle, Turn)>,
        displaced: Ratio,
        take: &mut Take<'_>,
        scene: &Scene<'_>,
    ) {
        let (Shot { yaw, pitch, .. }, dt) = (take.shot, scene.dt);
        let mut pan_tilt = PanTilt::new(free.zone, take, scene);
        pan_tilt.place(take.shot.eye(), (yaw, pitch));
        let _ = pan_tilt.glance(None);
        pan_tilt.hold_top();
        let goal = YawPitch::between((yaw, pitch), pan_tilt.view()) * displaced;

        let turn = if shown.is_some() { eased(self.reframe.map(Angle::signed), goal, free.zone, dt) } else { goal };
        let limits = TurnLimits { pace: shown.map(|shown| (shown, free.turn_speed * dt)), ..TurnLimits::ANY };
        let (framed_yaw, framed_pitch) = limits.hold((yaw + turn.yaw, pitch + turn.pitch));
        self.reframe = YawPitch::between((yaw, pitch), (framed_yaw, framed_pitch)).map(Turn::angle);
        take.shot.face(framed_yaw, framed_pitch);
    }
}

/// The yaw of the line from a shot's eye to its target.
fn boom_yaw(shot: &Shot) -> Angle {
    (shot.pole.inverse() * -shot.boom()).yaw()
}

fn eased(turn: YawPitch, goal: YawPitch, zone: &SafeZone, dt: Dt) -> YawPitch {
    let step = |gap: Turn| (gap * zone.half_life.closed(dt)).toward(gap, LANDING * dt);
    turn + limited((goal - turn).map(step), GLANCE * dt)
}
