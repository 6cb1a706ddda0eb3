//! A level from above or from the side, with the paths of the hero and the eye.

use dollygrip_host_lib::files::level::Level;
use dollygrip_host_lib::files::trace::Frame;
use dollygrip_host_lib::reports::picture::{Picture, Plan, Sight};
use glam::{DAffine3, DQuat, DVec2, DVec3, Vec3Swizzles, dvec2, dvec3};
use serde::Deserialize;

use crate::canvas::{Canvas, Colour};

pub const HERO: Colour = [0xf2, 0x76, 0x2e];
pub const EYE: Colour = [0x1f, 0x6f, 0xd6];

/// Where a map is seen from.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// With -Z at the top.
    #[default]
    Above,
    /// From +Z.
    Front,
    /// From +X.
    Right,
}

#[derive(Clone)]
pub struct Map {
    pub picture: Picture,
    /// From the world to pixels, and to a depth that is not used.
    projection: DAffine3,
}

impl Map {
    /// As close as shows all the places, with a margin in pixels.
    pub fn new(level: &Level, side: Side, places: &[DVec3], size @ [width, height]: [usize; 2], margin: f64) -> Self {
        let rotation = match side {
            Side::Above => DQuat::from_rotation_x(-90f64.to_radians()),
            Side::Front => DQuat::IDENTITY,
            Side::Right => DQuat::from_rotation_y(90f64.to_radians()),
        };
        let seen = || places.iter().map(|place| rotation.inverse() * *place);
        let (least, most) = (seen().fold(DVec3::MAX, DVec3::min), seen().fold(DVec3::MIN, DVec3::max));
        let (centre, pixels) = (rotation * least.midpoint(most), dvec2(width as f64, height as f64));
        let scale = ((pixels - 2.0 * margin) / (most - least).xy().max(DVec2::splat(6.0))).min_element();
        let projection = DAffine3::from_translation((pixels / 2.0).extend(0.0))
            * DAffine3::from_scale(dvec3(scale, -scale, 1.0))
            * DAffine3::from_rotation_translation(rotation, centre).inverse();
        let picture = match side {
            Side::Above => plan(level, centre, scale, size),
            Side::Front | Side::Right => elevation(level, centre, rotation, scale, size),
        };
        Self { picture, projection }
    }

    pub fn pixel(&self, place: DVec3) -> DVec2 {
        self.projection.transform_point3(place).xy()
    }

    pub fn line(&mut self, ends: [DVec3; 2], width: f64, colour: Colour) {
        let [from, to] = ends.map(|end| self.pixel(end));
        self.picture.line(from, to, width, colour);
    }

    /// The width is that of the eye's. A cut, or a change of hero, leaves a gap.
    pub fn paths(&mut self, frames: &[Frame], width: f64) {
        for pair in frames.windows(2).filter(|pair| pair[0].hero.distance(pair[1].hero) < 3.0) {
            self.line([pair[0].hero, pair[1].hero], 1.3, HERO);
        }
        for pair in frames.windows(2).filter(|pair| pair[0].cuts == pair[1].cuts) {
            self.line([pair[0].eye, pair[1].eye], width, EYE);
        }
    }
}

/// A plan has margins of its own, so a larger one is cut down to size.
fn plan(level: &Level, centre: DVec3, scale: f64, size @ [width, height]: [usize; 2]) -> Picture {
    const PLAN_MARGIN: f64 = 5.0;
    let whole = 2 * width.max(height) + (4.0 * PLAN_MARGIN * scale) as usize;
    let (centre, reach) = (centre.with_y(0.0), dvec3(0.5, 0.0, 0.35) * whole as f64 / scale - PLAN_MARGIN);
    let plan = Plan::draw(level, &[centre], &[centre - reach, centre + reach], whole);
    let corner = (plan.pixel(centre) - dvec2(width as f64, height as f64) / 2.0).round();
    plan.picture.cropped([corner.x as usize, corner.y as usize], size)
}

fn elevation(level: &Level, centre: DVec3, rotation: DQuat, scale: f64, [width, height]: [usize; 2]) -> Picture {
    let eye = centre + rotation * DVec3::Z * 100.0;
    let frame = Frame {
        t: 0.0,
        eye,
        rotation,
        fov_y: 0.0,
        aspect: width as f64 / height as f64,
        near: 0.1,
        hero: eye + DVec3::Y * 1000.0, // out of the picture
        cuts: 0,
        stick_x: 0.0,
        stick_y: 0.0,
        stature: 1.0,
        up: DVec3::Y,
        orthographic_height: Some(height as f64 / scale),
    };
    Sight::of(frame).draw(level, width, height)
}
