//! A game's own float physics as the camera's world.

use dollygrip_core::World;
use dollygrip_core::math::{Point, Real, Vec3};
use dollygrip_core::query::{Answer, Layers, Surface};

use crate::convert::ratio;
use crate::{Error, Space};

/// What a query met, in the engine's space.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contact {
    /// The first surface on the way.
    Hit {
        /// How much of the way is free, 0 to 1.
        fraction: f64,
        /// Away from the surface, on the side that the query came from.
        normal: [f64; 3],
        /// What was met.
        surface: Surface,
    },
    /// The sphere overlaps a surface before it moves.
    Inside {
        /// The shortest way out.
        way_out: [f64; 3],
        /// How far it must go that way.
        depth: f64,
        /// That surface.
        surface: Surface,
    },
}

/// The two queries that the camera needs, in the engine's own space. Leave the hero's own body out of both.
///
/// Any method that a later version adds will have a default.
pub trait Physics {
    /// The first surface of `layers` on the segment from `from` to `from + delta`.
    fn ray(&self, from: [f64; 3], delta: [f64; 3], layers: Layers) -> Option<Contact>;

    /// The first that a sphere touches on that way. `delta` may be zero.
    fn sweep(&self, from: [f64; 3], delta: [f64; 3], radius: f64, layers: Layers) -> Option<Contact>;
}

/// [`Physics`] as a [`World`]. An answer with a bad number counts as blocked, and raises a warning.
#[derive(Clone, Copy)]
pub struct OwnPhysics<'a> {
    physics: &'a dyn Physics,
    space: Space,
}

impl<'a> OwnPhysics<'a> {
    /// Over physics that works in `space`.
    pub fn new(physics: &'a dyn Physics, space: Space) -> Self {
        Self { physics, space }
    }

    fn answer(&self, contact: Option<Contact>) -> Result<Answer, Error> {
        Ok(match contact {
            None => Answer::Clear,
            Some(Contact::Hit { fraction, normal, surface }) => {
                // Engines round a little past either end.
                let fraction = ratio("fraction", fraction, [-0.001, 1.001])?.unit();
                Answer::Hit { fraction, normal: self.space.dir("normal", normal)?, surface }
            }
            Some(Contact::Inside { way_out, depth, surface }) => Answer::Inside {
                way_out: self.space.dir("way_out", way_out)?,
                depth: self.space.length("depth", depth)?,
                surface,
            },
        })
    }
}

impl World for OwnPhysics<'_> {
    fn ray(&self, from: Point, delta: Vec3, layers: Layers) -> Answer {
        let contact = self.physics.ray(self.space.point_out(from), self.space.offset_out(delta), layers);
        self.answer(contact).unwrap_or(Answer::Invalid)
    }

    fn sweep(&self, from: Point, delta: Vec3, radius: Real, layers: Layers) -> Answer {
        let (from, delta) = (self.space.point_out(from), self.space.offset_out(delta));
        self.answer(self.physics.sweep(from, delta, self.space.length_out(radius), layers)).unwrap_or(Answer::Invalid)
    }
}
