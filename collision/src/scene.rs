//! Worlds made of other worlds.

use dollygrip_core::math::{Axes, Point, Quat, Real, Rigid, Vec3};
use dollygrip_core::query::{Answer, Layers, World};

use crate::mesh::{BATCH, Mesh};

/// A mesh that can move and turn. Only its place relative to a query matters, to the last bit.
#[derive(Clone, Copy, Debug)]
pub struct Placed<'a> {
    /// Its triangles. If it is turned, they must lie within 16 km of their origin.
    pub mesh: Mesh<'a>,
    /// Where that origin is now, and how the mesh is turned about it.
    pub pose: Rigid,
}

/// Several meshes as one world. Where two are met at once, the earlier in the list wins.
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

    /// Its axes and a point in them, unless it is unturned.
    fn turned(&self, from: Point) -> Option<(Axes, Point)> {
        let axes = (self.pose.rotation != Quat::IDENTITY).then(|| self.pose.rotation.axes())?;
        Some((axes, axes.local(from - self.pose.position).into()))
    }
}

fn outer(axes: &Axes, mut answer: Answer) -> Answer {
    if let Answer::Hit { normal: dir, .. } | Answer::Inside { way_out: dir, .. } = &mut answer {
        *dir = axes.outer_dir(*dir);
    }
    answer
}

impl World for Placed<'_> {
    fn ray(&self, from: Point, delta: Vec3, layers: Layers) -> Answer {
        self.sweep(from, delta, Real::ZERO, layers)
    }

    fn sweep(&self, from: Point, delta: Vec3, radius: Real, layers: Layers) -> Answer {
        match self.turned(from) {
            Some((axes, from)) => outer(&axes, self.mesh.sweep(from, axes.local(delta), radius, layers)),
            None => self.mesh.sweep(from.seen_from(self.pose.position), delta, radius, layers),
        }
    }

    fn fan(&self, from: Point, deltas: &[Vec3], layers: Layers, answers: &mut [Answer]) {
        let Some((axes, from)) = self.turned(from) else {
            return self.mesh.fan(from.seen_from(self.pose.position), deltas, layers, answers);
        };
        for (deltas, answers) in deltas.chunks(BATCH).zip(answers.chunks_mut(BATCH)) {
            let mut local = [Vec3::ZERO; BATCH];
            local.iter_mut().zip(deltas).for_each(|(local, delta)| *local = axes.local(*delta));
            self.mesh.fan(from, local.get(..deltas.len()).unwrap_or_default(), layers, answers);
            answers.iter_mut().take(deltas.len()).for_each(|answer| *answer = outer(&axes, *answer));
        }
    }
}

/// The answer that stops a query sooner: an invalid one, then the deeper overlap, then the nearer hit, then `first`.
fn sooner(first: Answer, second: Answer) -> Answer {
    let rank = |answer: &Answer| match answer {
        Answer::Invalid => (0, 0),
        Answer::Inside { depth, .. } => (1, (-*depth).to_bits()),
        Answer::Hit { fraction, .. } => (2, fraction.to_bits()),
        Answer::Clear => (3, 0),
    };
    if rank(&second) < rank(&first) { second } else { first }
}

/// Brings one more world into a fan's answers.
fn merge_fan(world: &dyn World, from: Point, deltas: &[Vec3], layers: Layers, answers: &mut [Answer]) {
    for (deltas, answers) in deltas.chunks(BATCH).zip(answers.chunks_mut(BATCH)) {
        let mut more = [Answer::Clear; BATCH];
        let more = more.get_mut(..deltas.len()).unwrap_or_default();
        world.fan(from, deltas, layers, more);
        answers.iter_mut().zip(more).for_each(|(answer, more)| *answer = sooner(*answer, *more));
    }
}

impl World for Group<'_> {
    fn ray(&self, from: Point, delta: Vec3, layers: Layers) -> Answer {
        self.sweep(from, delta, Real::ZERO, layers)
    }

    fn sweep(&self, from: Point, delta: Vec3, radius: Real, layers: Layers) -> Answer {
        self.0.iter().fold(Answer::Clear, |answer, placed| sooner(answer, placed.sweep(from, delta, radius, layers)))
    }

    fn fan(&self, from: Point, deltas: &[Vec3], layers: Layers, answers: &mut [Answer]) {
        let Some((first, rest)) = self.0.split_first() else { return Mesh::EMPTY.fan(from, deltas, layers, answers) };
        first.fan(from, deltas, layers, answers);
        rest.iter().for_each(|placed| merge_fan(placed, from, deltas, layers, answers));
    }
}

impl World for Both<'_> {
    fn ray(&self, from: Point, delta: Vec3, layers: Layers) -> Answer {
        sooner(self.0.ray(from, delta, layers), self.1.ray(from, delta, layers))
    }

    fn sweep(&self, from: Point, delta: Vec3, radius: Real, layers: Layers) -> Answer {
        sooner(self.0.sweep(from, delta, radius, layers), self.1.sweep(from, delta, radius, layers))
    }

    fn fan(&self, from: Point, deltas: &[Vec3], layers: Layers, answers: &mut [Answer]) {
        self.0.fan(from, deltas, layers, answers);
        merge_fan(self.1, from, deltas, layers, answers);
    }
}
