//! Finds the triangle that a ray or a sphere meets first, by the tree or by trying them all.

use dollygrip_core::math::{Point, Ratio, Real, Vec3};
use dollygrip_core::query::{Answer, Layers, Surface, World};

use super::Mesh;
use super::layout::Facet;
use super::path::{MAX_LENGTH, fits};
use super::{ray, sphere};

/// The earliest touch so far.
pub struct First<'m> {
    pub mesh: &'m Mesh<'m>,
    layers: Layers,
    /// A fraction, or below zero for an overlap.
    pub when: i32,
    pub facet: Facet,
}

impl<'m> First<'m> {
    const NEVER: i32 = i32::MAX;

    #[inline(always)]
    pub fn new(mesh: &'m Mesh<'m>, layers: Layers) -> Self {
        Self { mesh, layers, when: Self::NEVER, facet: Facet::default() }
    }

    /// Whether a triangle is on the query's layers.
    #[inline(always)]
    pub fn wants(&self, facet: &Facet) -> bool {
        self.mesh.surface(facet.surface).layers.meets(self.layers)
    }

    /// Takes a touch if it is the earliest.
    #[inline(always)]
    pub fn take(&mut self, when: i32, facet: &Facet) -> bool {
        let earlier = (when, facet.place) < (self.when, self.facet.place);
        if earlier {
            (self.when, self.facet) = (when, *facet);
        }
        earlier
    }

    /// What was touched, if anything.
    #[inline(always)]
    pub fn surface(&self) -> Option<Surface> {
        (self.when != Self::NEVER).then(|| self.mesh.surface(self.facet.surface))
    }
}

/// A query of any length. A radius of zero or less makes it a ray.
#[inline(always)]
pub fn cast<const TREE: bool>(mesh: &Mesh, from: Point, delta: Vec3, radius: Real, layers: Layers) -> Answer {
    if radius.to_bits() > MAX_LENGTH {
        Answer::Invalid
    } else if fits(delta.to_bits()) {
        piece::<TREE>(mesh, &from, &delta, radius, layers)
    } else {
        in_pieces::<TREE>(mesh, &from, &delta, radius, layers)
    }
}

/// A query of at most [`MAX_LENGTH`].
#[inline(always)]
fn piece<const TREE: bool>(mesh: &Mesh, from: &Point, delta: &Vec3, radius: Real, layers: Layers) -> Answer {
    match radius.to_bits() {
        ..=0 => ray::cast::<TREE>(mesh, from, delta, layers),
        radius => sphere::sweep::<TREE>(mesh, from, delta, radius, layers),
    }
}

/// Casts a long way as 32nds of it. Each starts halfway along the last, so rounding opens no gap between them.
#[cold]
#[inline(never)]
fn in_pieces<const TREE: bool>(mesh: &Mesh, from: &Point, delta: &Vec3, radius: Real, layers: Layers) -> Answer {
    let (mut from, part) = (*from, *delta * Ratio::from_bits(1 << 25));
    for index in 0..63 {
        let hit = |fraction: Ratio, normal, surface| Answer::Hit {
            fraction: Ratio::from_bits((index << 24) + (fraction.to_bits() >> 5)),
            normal,
            surface,
        };
        match piece::<TREE>(mesh, &from, &part, radius, layers) {
            Answer::Clear => from = from.shifted(Point::from_bits(delta.to_bits().map(|part| i64::from(part) << 10))),
            Answer::Hit { fraction, normal, surface } => return hit(fraction, normal, surface),
            Answer::Inside { way_out, surface, .. } if index > 0 => return hit(Ratio::ZERO, way_out, surface),
            answer => return answer,
        }
    }
    Answer::Clear
}

/// A mesh that tries every triangle for every query. It is slow, there to check the tree against, and not a stable API.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Exhaustive<'a>(pub Mesh<'a>);

impl World for Exhaustive<'_> {
    fn ray(&self, from: Point, delta: Vec3, layers: Layers) -> Answer {
        self.sweep(from, delta, Real::ZERO, layers)
    }

    fn sweep(&self, from: Point, delta: Vec3, radius: Real, layers: Layers) -> Answer {
        cast::<false>(&self.0, from, delta, radius, layers)
    }
}
