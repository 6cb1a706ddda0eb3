//! A keyframe, and the numbers that it stands for.

use crate::lens::Lens;
use crate::math::{Coord, Dir, Point, Quat, Real, Seconds, Turn};
use crate::real;
use crate::schema::{Ref, choice, settings};
use crate::shots::{Behaviour, Camera, FovAxis, Scene};

choice! {
    /// How a camera goes from one key to the next.
    pub enum Interpolation {
        /// On a curve through the keys either side. It is at rest at the ends, at holds and at cuts.
        Smooth = "smooth",
        /// Straight, at a steady speed.
        Linear = "linear",
        /// Straight, from rest to rest.
        Eased = "eased",
    }
}

settings! {
    /// Where an animated camera is at one moment. Angles go the shorter way round from key to key.
    pub struct Key {
        /// When the camera is here.
        time: Seconds = Seconds::ZERO, 0..=30000 "s";
        /// Where the eye is.
        position: Point = Point::ORIGIN;
        /// The aim point, round which blends also arc. Between two keys that have one, the point itself moves.
        look_at: Option<Point> = None;
        /// Without an aim point: 0 looks down -Z, and left is positive.
        yaw: Turn = Turn::ZERO, -360..=360 "degrees";
        /// Without an aim point: down is negative.
        pitch: Turn = Turn::ZERO, -90..=90 "degrees";
        /// Anticlockwise is positive.
        roll: Turn = Turn::ZERO, -360..=360 "degrees";
        /// In place of the three angles: x, y, z and w. Between two keys that have one it turns about a single axis.
        rotation: Option<Quat> = None, -1..=1 "";
        /// Without an aim point: how far along its axis lies the point that blends arc round.
        focus: Real = real!(5), 0.1..=1000 "m";
        /// The field of view, measured as the camera's is. Unset, the camera's own.
        fov: Option<Turn> = None, 1..=170 "degrees";
        /// A camera with the `fixed` behaviour, whose place, aim and field of view stand in for this key's.
        preset: Option<Ref<Camera>> = None;
        /// How long it stays here before it sets off.
        hold: Seconds = Seconds::ZERO, 0..=30000 "s";
        /// How it goes on to the next key.
        next: Interpolation = Interpolation::Smooth;
        /// Whether the camera waits at the key before, and cuts to this one. The two may have the same time.
        cut: bool = false;
    }
    rules |it, rig| {
        it.preset.and_then(|preset| rig.find::<Camera>(preset.name()))
            .is_none_or(|camera| matches!(camera.behaviour, Behaviour::Fixed(_)))
            => preset "must be a camera with the `fixed` behaviour";
        it.look_at.is_none() || it.rotation.is_none() => rotation "cannot be given with look_at";
    }
}

/// A key as numbers that can each be put on a curve.
#[derive(Clone, Copy)]
pub(super) struct PlacedKey {
    pub time: Seconds,
    pub hold: Seconds,
    pub next: Interpolation,
    pub cut: bool,
    /// Whether it has an aim point.
    pub aims: bool,
    pub rotation: Option<Quat>,
    /// The eye, the aim point, and then yaw, pitch, roll, vertical field of view and focus.
    pub channels: [Coord; 11],
}

/// Which channels are angles that wrap.
pub(super) const WRAPS: [bool; 11] = [false, false, false, false, false, false, true, false, true, false, false];

/// Gives `key` the place and aim of a fixed camera, and gives that camera's lens.
fn take_preset(key: &mut Key, preset: Ref<Camera>, scene: &Scene<'_>) -> Option<Lens> {
    scene.rig.with_camera(preset.name(), |preset| take_from(key, preset, scene)).flatten()
}

fn take_from(key: &mut Key, preset: &Camera, scene: &Scene<'_>) -> Option<Lens> {
    let Behaviour::Fixed(fixed) = &preset.behaviour else { return None };
    let hero = fixed.track.then(|| scene.frame.to_rig(scene.subjects.tracked(&preset.tracking).0));
    (key.position, key.look_at, key.rotation) = (fixed.position, hero.or(fixed.look_at), None);
    (key.yaw, key.pitch, key.roll, key.focus) = (fixed.yaw, fixed.pitch, fixed.roll, fixed.focus);
    Some(preset.lens(scene))
}

impl PlacedKey {
    pub fn new(key: &mut Key, camera: &Camera, scene: &Scene<'_>) -> Self {
        let preset = key.preset.and_then(|preset| take_preset(key, preset, scene));
        Self::of(key, preset, camera, scene)
    }

    fn of(key: &Key, preset: Option<Lens>, camera: &Camera, scene: &Scene<'_>) -> Self {
        let lens = match (key.fov, camera.fov_axis) {
            (None, _) => preset.unwrap_or_else(|| camera.lens(scene)),
            (Some(fov), FovAxis::Horizontal) => Lens::default().with_fov_x(fov, scene.aspect),
            (Some(fov), _) => Lens::default().with_fov(fov),
        };
        let (yaw, pitch, roll, focus) = match (key.look_at.map(|aim| aim - key.position), key.rotation) {
            (Some(sight), _) => (sight.yaw(), sight.pitch(), key.roll, sight.length()),
            (None, Some(rotation)) => {
                let (yaw, pitch, roll) = rotation.normalised().angles();
                (yaw, pitch, roll, key.focus)
            }
            (None, None) => (key.yaw.angle(), key.pitch, key.roll, key.focus),
        };
        let (eye, aim) = (key.position, key.look_at.unwrap_or_else(|| key.position + Dir::looking(yaw, pitch) * focus));
        let [yaw, pitch, roll, fov] = [yaw.signed(), pitch, roll, lens.fov_y].map(Turn::to_number);
        let channels = [eye.x, eye.y, eye.z, aim.x, aim.y, aim.z, yaw, pitch, roll, fov, focus.into()];
        let Key { time, hold, next, cut, rotation, .. } = *key;
        Self { time, hold, next, cut, aims: key.look_at.is_some(), rotation, channels }
    }
}
