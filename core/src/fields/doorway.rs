//! Openings that the eye is drawn through, and that the view reports.

use crate::fields::Site;
use crate::math::{Axes, Point, Quat, Ratio, Real, Seconds, Turn, Vec3};
use crate::schema::{Label, Name, settings};
use crate::shot::Shot;
use crate::{ratio, real, seconds};

/// The eye is drawn to this far inside the lintel and the sill.
const HEADROOM: Real = real!(0.45);
/// An eye this near the opening is still in the way of the door.
const THRESHOLD: Real = real!(0.6);
/// The pull fades out over this distance.
const FADE: Real = real!(0.6);
/// A boom that is less square to the doorway than this lies along its wall, and has no side to come from.
const ALONG_WALL: Ratio = ratio!(0.3);

settings! {
    /// An opening. The view names it while it lies between the eye and the hero, and it draws cameras with the `fields`
    /// constraint on to its axis as they follow the hero through.
    pub struct Doorway {
        /// What the view and constraints call it.
        name: Label = Label::NONE;
        /// The middle of the opening.
        centre: Point = Point::ORIGIN;
        /// Its width and height.
        size: [Real; 2] = [real!(1.2), real!(2.2)], 0..=1000 "m";
        /// The way through it, either way round: 0 is along Z, and 90 along X.
        yaw: Turn = Turn::ZERO, -360..=360 "degrees";
        /// How steeply that way rises: 90 for a hatch.
        pitch: Turn = Turn::ZERO, -90..=90 "degrees";
        /// A target that carries it. `centre`, `yaw` and `pitch` are then in that target's own axes.
        rides: Option<Name> = None;
        /// How much of the way to its axis it draws the eye. At 0 it is only reported.
        pull: Ratio = Ratio::ONE, 0..=1 "";
        /// How long before the hero would reach it the pull begins. With too little, the boom shortens for the wall first.
        lead: Seconds = seconds!(1.2), 0..=10 "s";
        /// How far outside the opening the line from the eye to the hero may pass and still count as going through.
        margin: Real = real!(1), 0..=100 "m";
    }
}

impl Doorway {
    /// Its middle, and axes with Z through it.
    fn frame(&self, site: &Site<'_>) -> Option<(Point, Axes)> {
        let place = site.place(self.centre, self.rides)?;
        Some((place.position, (place.rotation * Quat::from_angles(self.yaw.angle(), self.pitch, Turn::ZERO)).axes()))
    }

    /// How far a point, in its axes, is to the side of the opening or above or below it.
    fn miss(&self, point: Vec3) -> Real {
        let [width, height] = self.size;
        (point.x.abs() - width.half()).max(point.y.abs() - height.half())
    }

    /// Of the doorways that lie between `eye` and the hero, or that the eye is in, the one most squarely so.
    pub(crate) fn between(eye: Point, site: &Site<'_>) -> Option<Name> {
        let crossed = site.rig.items(site.rig.contents().doorway).filter_map(|doorway| {
            let (centre, axes) = doorway.frame(site)?;
            let [eye, hero] = [eye, site.hero.pivot].map(|point| axes.local(point - centre));
            let (crossing, margin) = if (eye.z < Real::ZERO) != (hero.z < Real::ZERO) {
                (eye.lerp(hero, eye.z.share_of(eye.z - hero.z)), doorway.margin)
            } else {
                (Some(eye).filter(|eye| eye.z.abs() < THRESHOLD)?, Real::ZERO)
            };
            Some((doorway.miss(crossing), doorway.name.name())).filter(|(miss, _)| *miss <= margin)
        });
        crossed.min().map(|(_, name)| name)
    }

    /// The move that takes the eye of `shot` round its target to the axis, and how much of that applies.
    pub(crate) fn draw(&self, shot: &Shot, velocity: Vec3, site: &Site<'_>) -> Option<(Vec3, Ratio)> {
        let (centre, axes) = self.frame(site)?;
        let (hero, boom) = (axes.local(shot.target - centre), shot.boom());
        // The eye's side is told from the boom, which stays the same as the eye goes through.
        let square = boom.dot(axes.back);
        let side = if square < Ratio::ZERO { -1 } else { 1 };
        let through = -hero.z * side;
        // A hero who is short of it counts from where they are heading, so one who passes by is left alone.
        let run = axes.local(velocity * self.lead);
        let coming = (-run.z * side).max(Real::ZERO);
        let crossing = hero + run * (-through).ramp(Real::ZERO, coming + FADE);
        let weight = self.pull
            * (through + coming).ramp(-FADE, Real::ZERO)
            * through.ramp(shot.distance + FADE, shot.distance)
            * (self.miss(crossing) - through.max(Real::ZERO)).ramp(FADE, Real::ZERO)
            * square.abs().ramp(Ratio::ZERO, ALONG_WALL);
        if weight == Ratio::ZERO {
            return None;
        }
        let ([_, height], boom) = (self.size, axes.local(boom * shot.distance));
        let rise = (hero.y + boom.y).limited((height.half() - HEADROOM).max(Real::ZERO)) - hero.y;
        let back = (shot.distance.squared() - hero.x.squared() - rise.squared()).max(Default::default()).sqrt();
        Some((axes.outer(Vec3::new(-hero.x, rise, back * side) - boom), weight))
    }
}
