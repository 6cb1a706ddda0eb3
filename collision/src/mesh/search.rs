//! Finds the triangle that a ray or a sphere meets first, by the tree or by trying them all.

use dollygrip_core::math::{Point, Ratio, Real, Vec3};
use dollygrip_core::query::{Answer, Layers, Surface, World};

use super::Mesh;
use super::beam::Beam;
use super::layout::{Bounds, Facet, Leaf, Link, MAX_DEPTH, Node, backward};
use super::path::{MAX_LENGTH, Path, Start, around, fits};
use super::ray::Ray;
use super::sphere::Sphere;
use super::triple::Triple;

/// What is moved along a path.
pub trait Probe: Default {
    /// What `answer` needs to know of a touch.
    type Touch: Copy;
    /// Whether `touch` takes any triangle, and misses one about as quickly as a test of its box would.
    const QUICK: bool = false;

    /// When it first touches a triangle that meets the path's box: a fraction, or below zero for an overlap.
    fn touch(&mut self, path: &Path, corners: &[Triple; 3]) -> Option<(i32, Self::Touch)>;

    fn answer(&mut self, path: &Path, first: &First<Self::Touch>, surface: Surface) -> Answer;
}

/// The earliest touch so far.
#[derive(Clone, Copy)]
pub struct First<T> {
    pub when: i32,
    pub facet: Facet,
    pub touch: T,
}

struct Search<'m, P: Probe> {
    mesh: &'m Mesh<'m>,
    layers: Layers,
    path: Path,
    probe: P,
    first: Option<First<P::Touch>>,
}

impl<P: Probe> Search<'_, P> {
    /// Whether one of a leaf's triangles is the new first. If `boxed`, each must meet the path's box to be tried.
    #[inline(always)]
    fn offer(&mut self, leaf: Leaf, boxed: bool) -> bool {
        let (start, bounds, mut won) = (self.path.start, around(self.path.end, self.path.radius), false);
        start.view(
            leaf,
            self.mesh.tree,
            #[inline(always)]
            |facet| {
                if (!boxed || Bounds::of(facet.corners).meets(&bounds))
                    && self.mesh.surface(facet.surface).layers.meets(self.layers)
                    && let Some((when, touch)) = self.probe.touch(&self.path, &facet.corners)
                    && self.first.as_ref().is_none_or(|first| (when, facet.place) < (first.when, first.facet.place))
                {
                    (self.first, won) = (Some(First { when, facet: *facet, touch }), true);
                }
            },
        );
        won
    }

    /// Whether the path got shorter. Out of line, so that a query that reaches no leaf prepares nothing for one.
    #[inline(never)]
    fn leaf(&mut self, node: Node, child: usize) -> bool {
        let won = self.offer(Leaf::new(node.child(child), &node.cells(child), self.mesh.shift), !P::QUICK);
        if won && let Some(first) = &self.first {
            self.path.shorten(first.when.max(0));
        }
        won
    }

    /// Visits the leaves along the path, roughly the nearest first.
    #[inline(always)]
    fn descend(&mut self) -> Option<()> {
        let (mut above, mut depth) = ([(Link(0), 0); MAX_DEPTH], 0);
        let backward = backward(self.path.delta);
        let mut beam = Beam::new(&self.path, self.mesh.shift);
        let mut link = self.mesh.root;
        loop {
            let mut node = Node::at(self.mesh.tree, link)?;
            let mut waiting = beam.meets(node);
            loop {
                if waiting == 0 {
                    depth = usize::checked_sub(depth, 1)?;
                    (link, waiting) = *above.get(depth)?;
                    node = Node::at(self.mesh.tree, link)?;
                }
                let child = node.take(&mut waiting, backward);
                link = node.child(child);
                if self.first.is_some() && !beam.reaches(node, child) {
                    continue;
                }
                if !link.is_leaf() {
                    break;
                }
                if self.leaf(node, child) {
                    beam.shorten(self.path.end, self.mesh.shift);
                }
            }
            *above.get_mut(depth)? = (node.link, waiting);
            depth += usize::from(waiting != 0);
        }
    }
}

/// One query of at most [`MAX_LENGTH`].
#[inline(never)]
fn search<P: Probe, const TREE: bool>(mesh: &Mesh, from: Point, delta: Vec3, radius: i32, layers: Layers) -> Answer {
    let Some(start) = Start::new(mesh, from) else { return Answer::Clear };
    let path = Path::new(start, delta.to_bits(), radius);
    let mut search = Search { mesh, layers, probe: P::default(), path, first: None };
    if TREE {
        search.descend();
    } else {
        for leaf in mesh.leaves() {
            search.offer(leaf, true);
        }
    }
    match &search.first {
        Some(first) => search.probe.answer(&search.path, first, mesh.surface(first.facet.surface)),
        None => Answer::Clear,
    }
}

/// A query of any length. A radius of zero or less makes it a ray.
#[inline]
pub fn cast<const TREE: bool>(mesh: &Mesh, from: Point, delta: Vec3, radius: Real, layers: Layers) -> Answer {
    let piece = |from, delta| match radius.to_bits() {
        ..=0 => search::<Option<Ray>, TREE>(mesh, from, delta, 0, layers),
        radius @ ..=MAX_LENGTH => search::<Sphere, TREE>(mesh, from, delta, radius.max(Sphere::SMALLEST), layers),
        _ => Answer::Invalid,
    };
    if fits(delta.to_bits()) { piece(from, delta) } else { in_pieces(from, delta, &piece) }
}

/// Casts a long way as 32nds of it. Each starts halfway along the last, so rounding opens no gap between them.
#[cold]
fn in_pieces(mut from: Point, delta: Vec3, piece: &dyn Fn(Point, Vec3) -> Answer) -> Answer {
    let step = Point::from_bits(delta.to_bits().map(|part| i64::from(part) << 10));
    for index in 0..63 {
        let hit = |fraction: Ratio, normal, surface| Answer::Hit {
            fraction: Ratio::from_bits((index << 24) + (fraction.to_bits() >> 5)),
            normal,
            surface,
        };
        match piece(from, delta * Ratio::from_bits(1 << 25)) {
            Answer::Clear => from = from.shifted(step),
            Answer::Hit { fraction, normal, surface } => return hit(fraction, normal, surface),
            Answer::Inside { way_out, surface, .. } if index > 0 => return hit(Ratio::ZERO, way_out, surface),
            answer => return answer,
        }
    }
    Answer::Clear
}

/// A mesh that tries every triangle for every query. It is slow, and there to check the tree against.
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
