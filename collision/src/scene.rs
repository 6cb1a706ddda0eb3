//! Worlds made of other worlds.

use core::fmt;

use dollygrip_core::math::{Axes, Point, Quat, Real, Rigid, Vec3};
use dollygrip_core::query::{Answer, Layers, World};

use crate::mesh::Mesh;

/// How many of a fan's answers are held on the stack at once.
const BATCH: usize = if cfg!(target_pointer_width = "64") { 32 } else { 4 };

/// A mesh that can move and turn. Only its place relative to a query matters, to the last bit.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Placed<'a> {
    /// Its triangles. If it is turned, they must lie within 16 km of their origin.
    pub mesh: Mesh<'a>,
    /// Where that origin is now, and how the mesh is turned about it.
    pub pose: Rigid,
}

/// Several meshes as one world. Where two are met at once, the earlier in the list wins.
///
/// Each that is far from a query costs it only a test of its bounds.
#[derive(Clone, Copy, Debug)]
pub struct Group<'a>(pub &'a [Placed<'a>]);

/// Any two worlds as one. Where both are met at once, the first wins.
#[derive(Clone, Copy)]
pub struct Both<'a>(pub &'a dyn World, pub &'a dyn World);

impl<'a> Placed<'a> {
    /// A mesh at a pose.
    pub const fn new(mesh: Mesh<'a>, pose: Rigid) -> Self {
        Self { mesh, pose }
    }

    /// A point in the mesh's own space, and the mesh's axes unless it is unturned.
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn local(&self, from: &Point) -> (Point, Option<Axes>) {
        if self.pose.rotation == Quat::IDENTITY {
            return (from.seen_from(self.pose.position), None);
        }
        let axes = self.pose.rotation.axes();
        (axes.local(*from - self.pose.position).into(), Some(axes))
    }
}

/// At least a way's length, so at least its reach on any axis however it is turned, in 1/65,536 m.
fn span(delta: &Vec3) -> u32 {
    let [x, y, z] = delta.to_bits();
    x.unsigned_abs().saturating_add(y.unsigned_abs()).saturating_add(z.unsigned_abs())
}

fn turn_outward(axes: &Axes, answer: &mut Answer) {
    if let Answer::Hit { normal: dir, .. } | Answer::Inside { way_out: dir, .. } = answer {
        *dir = axes.outer_dir(*dir);
    }
}

impl World for Placed<'_> {
    fn ray(&self, from: Point, delta: Vec3, layers: Layers) -> Answer {
        self.sweep(from, delta, Real::ZERO, layers)
    }

    fn sweep(&self, from: Point, delta: Vec3, radius: Real, layers: Layers) -> Answer {
        let (from, axes) = self.local(&from);
        if self.mesh.is_beyond(&from, span(&delta), radius) {
            return Answer::Clear;
        }
        let mut answer = self.mesh.sweep(from, axes.as_ref().map_or(delta, |axes| axes.local(delta)), radius, layers);
        axes.iter().for_each(|axes| turn_outward(axes, &mut answer));
        answer
    }

    #[cfg(target_pointer_width = "64")]
    fn fan(&self, from: Point, deltas: &[Vec3], layers: Layers, answers: &mut [Answer]) {
        let (from, axes) = self.local(&from);
        if self.mesh.is_beyond(&from, deltas.iter().map(span).fold(0, u32::max), Real::ZERO) {
            return answers.iter_mut().take(deltas.len()).for_each(|answer| *answer = Answer::Clear);
        }
        let Some(axes) = axes else { return self.mesh.fan(from, deltas, layers, answers) };
        for (deltas, answers) in deltas.chunks(BATCH).zip(answers.chunks_mut(BATCH)) {
            let mut local = [Vec3::ZERO; BATCH];
            local.iter_mut().zip(deltas).for_each(|(local, delta)| *local = axes.local(*delta));
            self.mesh.fan(from, local.get(..deltas.len()).unwrap_or_default(), layers, answers);
            answers.iter_mut().take(deltas.len()).for_each(|answer| turn_outward(&axes, answer));
        }
    }
}

/// Keeps the answer that stops a query sooner: an invalid one, then the deeper overlap, the nearer hit, or `kept`.
fn keep_sooner(kept: &mut Answer, other: &Answer) {
    let rank = |answer: &Answer| match answer {
        Answer::Invalid => (0, 0),
        Answer::Inside { depth, .. } => (1, (-*depth).to_bits()),
        Answer::Hit { fraction, .. } => (2, fraction.to_bits()),
        Answer::Clear => (3, 0),
    };
    if rank(other) < rank(kept) {
        *kept = *other;
    }
}

/// Brings one more world into a fan's answers.
fn merge_fan(world: &dyn World, from: Point, deltas: &[Vec3], layers: Layers, answers: &mut [Answer]) {
    for (deltas, answers) in deltas.chunks(BATCH).zip(answers.chunks_mut(BATCH)) {
        let mut more = [Answer::Clear; BATCH];
        let more = more.get_mut(..deltas.len()).unwrap_or_default();
        world.fan(from, deltas, layers, more);
        answers.iter_mut().zip(more).for_each(|(answer, more)| keep_sooner(answer, more));
    }
}

impl World for Group<'_> {
    fn ray(&self, from: Point, delta: Vec3, layers: Layers) -> Answer {
        self.sweep(from, delta, Real::ZERO, layers)
    }

    fn sweep(&self, from: Point, delta: Vec3, radius: Real, layers: Layers) -> Answer {
        let mut answer = Answer::Clear;
        for placed in self.0 {
            keep_sooner(&mut answer, &placed.sweep(from, delta, radius, layers));
        }
        answer
    }

    #[cfg(target_pointer_width = "64")]
    fn fan(&self, from: Point, deltas: &[Vec3], layers: Layers, answers: &mut [Answer]) {
        let Some((first, rest)) = self.0.split_first() else { return Mesh::EMPTY.fan(from, deltas, layers, answers) };
        first.fan(from, deltas, layers, answers);
        rest.iter().for_each(|placed| merge_fan(placed, from, deltas, layers, answers));
    }
}

impl World for Both<'_> {
    fn ray(&self, from: Point, delta: Vec3, layers: Layers) -> Answer {
        let mut answer = self.0.ray(from, delta, layers);
        keep_sooner(&mut answer, &self.1.ray(from, delta, layers));
        answer
    }

    fn sweep(&self, from: Point, delta: Vec3, radius: Real, layers: Layers) -> Answer {
        let mut answer = self.0.sweep(from, delta, radius, layers);
        keep_sooner(&mut answer, &self.1.sweep(from, delta, radius, layers));
        answer
    }

    fn fan(&self, from: Point, deltas: &[Vec3], layers: Layers, answers: &mut [Answer]) {
        self.0.fan(from, deltas, layers, answers);
        merge_fan(self.1, from, deltas, layers, answers);
    }
}

impl fmt::Debug for Both<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_tuple("Both").finish_non_exhaustive()
    }
}
