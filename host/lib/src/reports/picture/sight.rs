//! What a camera sees: flat colours, outlines and a 1 m chequer, so that depth is easy to read with no textures.

use std::sync::Arc;

use glam::{DMat3, DVec3, Vec3Swizzles};

use super::pawn::{ball, pawn};
use super::{OVERSAMPLING, Picture, raster, rgb};
use crate::files::level::{Layer, Level, Triangle, clipped};
use crate::files::trace::Frame;

const SKY: DVec3 = rgb(0xcfe5f5);
const FLOOR: DVec3 = rgb(0x9fb3b8);
const WALL: DVec3 = rgb(0xf2e9da);
const THIN: DVec3 = rgb(0x7d8f80);
const MOVER: DVec3 = rgb(0xc9a273);
const OTHERS: DVec3 = rgb(0x9a7bd0);
const HERO: DVec3 = rgb(0xf2762e);
const INK: DVec3 = rgb(0x3b4552);
/// Towards the light.
const LIGHT: DVec3 = DVec3::new(0.48, 0.8, 0.36);
/// Beyond this, squares of the chequer would be smaller than pixels.
const CHEQUER_REACH: f64 = 30.0;

/// All that differs from one picture of a level to the next.
#[derive(Clone, Debug)]
pub struct Sight {
    /// The camera and the hero.
    pub frame: Frame,
    /// The triangles of the parts that move.
    pub moving: Arc<[Triangle]>,
    /// The centre and the radius of each target.
    pub targets: Arc<[(DVec3, f64)]>,
}

/// A triangle that is in view, measured from the eye.
struct Face {
    /// Towards the eye.
    normal: DVec3,
    /// The distance from the eye to its plane.
    distance: f64,
    colour: DVec3,
}

/// The nearest face at each sample.
struct Canvas {
    size: [usize; 2],
    /// The part of each depth that lies behind an orthographic camera.
    back: f64,
    /// From a sample's column, row and 1 to the offset in the world of a point at a depth of 1.
    to_ray: DMat3,
    faces: Vec<Face>,
    /// One over the depth, and the face's index.
    samples: Vec<(f64, usize)>,
}

impl Sight {
    /// With nothing but the hero in the level.
    pub fn of(frame: Frame) -> Self {
        Self { frame, moving: Arc::default(), targets: Arc::default() }
    }

    /// The view, as large as fits in `width` by `height` pixels. A hero who is hidden shows as stripes.
    pub fn draw(&self, level: &Level, width: usize, height: usize) -> Picture {
        let Some(frame_height) = self.frame.orthographic_height else {
            return self.draw_from(0.0, level, width, height);
        };
        // From this far back, perspective moves nothing by as much as a tenth of a pixel.
        let back = frame_height * 1e5;
        let (eye, near) = (self.frame.eye + self.frame.rotation * DVec3::Z * back, self.frame.near + back);
        let fov_y = 2.0 * (frame_height / 2.0 / back).atan().to_degrees();
        Self { frame: Frame { eye, near, fov_y, ..self.frame }, ..self.clone() }.draw_from(back, level, width, height)
    }

    /// In perspective, from an eye that is `back` behind the camera's.
    fn draw_from(&self, back: f64, level: &Level, width: usize, height: usize) -> Picture {
        let aspect = self.frame.aspect;
        let fitted = |side: f64, most: usize| (side.round() as usize).clamp(1, most);
        let (width, height) = (fitted(height as f64 * aspect, width), fitted(width as f64 / aspect, height));
        let mut canvas = Canvas::new(&self.frame, [width, height].map(|side| side * OVERSAMPLING), back);
        let to_screen = canvas.to_ray.inverse();
        for part in level.parts.iter().filter(|part| !part.mover) {
            let colour = match part.layer {
                Layer::Solid => None,
                Layer::Thin => Some(THIN),
                Layer::Character => Some(OTHERS),
            };
            part.triangles.iter().for_each(|triangle| canvas.add(triangle, colour, &self.frame, &to_screen));
        }
        self.moving.iter().for_each(|triangle| canvas.add(triangle, Some(MOVER), &self.frame, &to_screen));
        Picture::sampled(width, height, |x, y| self.colour(&canvas, x, y))
    }

    fn colour(&self, canvas: &Canvas, x: usize, y: usize) -> DVec3 {
        let Frame { eye, hero, near, stature, .. } = self.frame;
        let ray = canvas.ray(x, y);
        let (mut depth, mut colour) = match canvas.at(x, y) {
            Some((depth, face)) => {
                (depth, self.surface(face, eye + ray * depth, if canvas.back > 0.0 { 0.0 } else { depth }))
            }
            None => (f64::INFINITY, SKY),
        };
        if canvas.is_outline(x, y) {
            colour = colour.lerp(INK, 0.7);
        }
        let lit = |colour: DVec3, normal: DVec3| {
            let light = normal.dot((LIGHT - ray.normalize()).normalize_or_zero());
            colour * (0.7 + 0.1 * (light * 3.4).ceil().clamp(0.0, 3.0))
        };
        for &(centre, radius) in self.targets.iter() {
            if let Some(touch) = ball(ray, centre - eye, radius).filter(|touch| (near..depth).contains(&touch.0)) {
                (depth, colour) = (touch.0, lit(OTHERS, touch.1));
            }
        }
        match pawn(ray, hero - eye, stature).filter(|touch| touch.0 > near) {
            Some((pawn_depth, normal)) if pawn_depth < depth => lit(HERO, normal),
            Some(_) if ((x + y) / (2 * OVERSAMPLING)).is_multiple_of(2) => colour.lerp(HERO, 0.6),
            _ => colour,
        }
    }

    fn surface(&self, face: &Face, point: DVec3, depth: f64) -> DVec3 {
        // The offset keeps the chequer's edges off the round numbers at which levels have their surfaces.
        let mut square = (point + 0.013).floor();
        square[face.normal.abs().max_position()] = 0.0;
        let dark = depth < CHEQUER_REACH && square.element_sum() as i64 % 2 == 0;
        let from_feet = point - self.frame.hero;
        let on_floor = face.normal.y > 0.7;
        let shadowed = on_floor && from_feet.xz().length() < 0.36 && (-2.0..0.3).contains(&from_feet.y);
        let chequer = if on_floor { 0.93 } else { 0.965 };
        face.colour * if dark { chequer } else { 1.0 } * if shadowed { 0.72 } else { 1.0 }
    }
}

impl Canvas {
    fn new(frame: &Frame, size @ [width, height]: [usize; 2], back: f64) -> Self {
        let top = (frame.fov_y.to_radians() / 2.0).tan();
        let right = top * frame.aspect;
        let (across, down) = (DVec3::X * 2.0 * right / width as f64, DVec3::NEG_Y * 2.0 * top / height as f64);
        let to_ray = DMat3::from_quat(frame.rotation.normalize())
            * DMat3::from_cols(across, down, DVec3::new(-right, top, -1.0));
        Self { size, back, to_ray, faces: Vec::new(), samples: vec![(0.0, usize::MAX); width * height] }
    }

    /// With no colour of its own, a triangle is a floor or a wall by its slope.
    fn add(&mut self, triangle: &Triangle, colour: Option<DVec3>, frame: &Frame, to_screen: &DMat3) {
        let [a, b, c] = triangle.map(|corner| corner - frame.eye);
        let corners = [a, b, c].map(|corner| *to_screen * corner);
        let near = frame.near.max(1e-3);
        if corners.iter().all(|corner| corner.z < near) {
            return;
        }
        let (outline, index, mut seen) = (clipped(&corners, |corner| corner.z - near), self.faces.len(), false);
        for last in 2..outline.len() {
            let corners = [0, last - 1, last].map(|corner| outline[corner].with_z(1.0) / outline[corner].z);
            raster::fill(self.size, corners, |sample, nearness| {
                // The margin settles which of two faces in one plane shows.
                if nearness > self.samples[sample].0 * (1.0 + 1e-7 / (1.0 + self.back / 10.0)) {
                    (self.samples[sample], seen) = ((nearness, index), true);
                }
            });
        }
        if seen {
            let normal = (b - a).cross(c - a).normalize();
            let normal = normal * -normal.dot(a).signum();
            let colour = colour.unwrap_or(if normal.y > 0.7 { FLOOR } else { WALL });
            self.faces.push(Face {
                normal,
                distance: -normal.dot(a),
                colour: colour * (0.86 + 0.18 * normal.dot(LIGHT)),
            });
        }
    }

    fn ray(&self, x: usize, y: usize) -> DVec3 {
        self.to_ray * DVec3::new(x as f64 + 0.5, y as f64 + 0.5, 1.0)
    }

    /// The depth and the face.
    fn at(&self, x: usize, y: usize) -> Option<(f64, &Face)> {
        let (nearness, index) = self.samples[y * self.size[0] + x];
        Some((1.0 / nearness, self.faces.get(index)?))
    }

    /// Whether a crease, or a step in depth, lies just right of a sample or just below it.
    fn is_outline(&self, x: usize, y: usize) -> bool {
        let [width, height] = self.size;
        let differs = |other_x: usize, other_y: usize| {
            self.samples[y * width + x].1 != self.samples[other_y * width + other_x].1
                && self.at(x, y).zip(self.at(other_x, other_y)).is_none_or(|((_, here), (depth, there))| {
                    let off_plane = here.normal.dot(self.ray(other_x, other_y) * depth) + here.distance;
                    here.normal.dot(there.normal) < 0.8 || off_plane.abs() > 0.02 + 0.005 * (depth - self.back)
                })
        };
        differs((x + 1).min(width - 1), y) || differs(x, (y + 1).min(height - 1))
    }
}
