//! Takes a query down through rapier's trees and shapes to their convex parts, and keeps the first touch.

use core::cell::Cell;

use dollygrip_core::math::{Dir, Point, Ratio, Real, Vec3};
use dollygrip_core::query::{Answer, Surface};
use rapier3d::glamx::{DQuat, DVec3};
use rapier3d::parry::bounding_volume::Aabb;
use rapier3d::parry::partitioning::Bvh;
use rapier3d::parry::shape::{Cuboid, Shape};
use rapier3d::prelude::Pose;

use super::solid::{self, STEP, Touch};

/// How far short of a surface a sphere stops, and the most of its way that it gives up for that, in metres.
const STAND_OFF: f64 = 2.0 * STEP;
const MAX_RETREAT: f64 = 0.002;

/// A query in some shape's own space.
pub struct LocalQuery {
    pub from: DVec3,
    pub delta: DVec3,
    pub radius: f64,
    /// From that space to the world.
    turn: DQuat,
}

impl LocalQuery {
    pub fn seen_from(&self, pose: &Pose) -> Self {
        let turn = pose.rotation.as_dquat().normalize();
        let (from, delta) = (turn.inverse() * (self.from - pose.translation.as_dvec3()), turn.inverse() * self.delta);
        Self { from, delta, radius: self.radius, turn: self.turn * turn }
    }

    /// The radius, and what f32 may have lost from a box.
    fn margin(&self) -> f64 {
        self.radius + 1e-3 + (self.from.abs() + self.delta.abs()).max_element() * 1e-6
    }

    fn bounds(&self) -> Aabb {
        let (from, to) = (self.from, self.from + self.delta);
        Aabb::new((from.min(to) - self.margin()).as_vec3(), (from.max(to) + self.margin()).as_vec3())
    }
}

pub struct Cast {
    first: Cell<Option<(Touch, Surface)>>,
    invalid: Cell<bool>,
}

impl Cast {
    pub fn new(from: Point, delta: Vec3, radius: Real) -> (Self, LocalQuery) {
        let query = LocalQuery {
            from: [from.x, from.y, from.z].map(|part| part.0.to_num()).into(),
            delta: [delta.x, delta.y, delta.z].map(|part| part.0.to_num()).into(),
            radius: radius.max(Real::ZERO).0.to_num(),
            turn: DQuat::IDENTITY,
        };
        (Self { first: Cell::new(None), invalid: Cell::new(false) }, query)
    }

    /// The leaves whose boxes lie on the way, short of the first touch so far.
    pub fn leaves<'a>(&'a self, tree: &'a Bvh, query: &'a LocalQuery) -> impl Iterator<Item = u32> + 'a {
        let (pace, margin) = ((query.delta + 1e-30).recip(), query.margin());
        tree.leaves(move |node| {
            let low = (node.mins().as_dvec3() - margin - query.from) * pace;
            let high = (node.maxs().as_dvec3() + margin - query.from) * pace;
            let reach = self.first.get().map_or(1.0, |(touch, _)| touch.when.max(0.0));
            low.min(high).max_element().max(0.0) <= low.max(high).min_element().min(reach)
        })
    }

    pub fn shape(&self, shape: &dyn Shape, query: &LocalQuery, surface: Surface) {
        if !(query.from.is_finite() && query.delta.is_finite()) {
            self.invalid.set(true);
        } else if let Some(composite) = shape.as_composite_shape() {
            for index in self.leaves(composite.bvh(), query) {
                composite.map_part_at(index, &mut |pose, part, _| match pose {
                    Some(pose) => self.shape(part, &query.seen_from(pose), surface),
                    None => self.shape(part, query, surface),
                });
            }
        } else if let Some(field) = shape.as_heightfield() {
            field.map_elements_in_local_aabb(&query.bounds(), &mut |_, triangle| self.shape(triangle, query, surface));
        } else if let Some(voxels) = shape.as_voxels() {
            let near = query.bounds().intersection(&voxels.local_aabb());
            let cube = Cuboid::new(voxels.voxel_size() / 2.0);
            for voxel in near.iter().flat_map(|near| voxels.voxels_intersecting_local_aabb(near)) {
                if !voxel.state.is_empty() {
                    self.shape(&cube, &query.seen_from(&Pose::from_translation(voxel.center)), surface);
                }
            }
        } else if let Some(Touch { when, normal }) = solid::touch(shape, query) {
            if !(when.is_finite() && normal.is_finite()) {
                self.invalid.set(true);
            } else if self.first.get().is_none_or(|(first, _)| when < first.when) {
                self.first.set(Some((Touch { when, normal: query.turn * normal }, surface)));
            }
        }
    }

    pub fn answer(&self, query: &LocalQuery) -> Answer {
        let (Touch { when, normal }, surface) = match self.first.get() {
            _ if self.invalid.get() => return Answer::Invalid,
            None => return Answer::Clear,
            Some(first) => first,
        };
        let ratio = |value: f64| (value * f64::from(1 << 30) + 0.5f64.copysign(value)) as i32;
        let Some(dir) = Dir::toward(normal.to_array().map(|part| ratio(part).into())) else { return Answer::Invalid };
        if when < 0.0 {
            return Answer::Inside { way_out: dir, depth: Real::from_bits((0.5 - when / STEP) as i32), surface };
        }
        let retreat = (STAND_OFF / normal.dot(query.delta).abs()).min(MAX_RETREAT / query.delta.length());
        let when = if query.radius > 0.0 { when - retreat } else { when };
        Answer::Hit { fraction: Ratio::from_bits(ratio(when)).unit(), normal: dir, surface }
    }
}
