//! What the camera collides with, in fixed point: baked meshes, the game's own collision, or both.

use core::ffi::c_void;

use dollygrip::core::math::{Point, Ratio, Real, Rigid, Vec3};
use dollygrip::core::query::Answer;
use dollygrip::{Layers, Surface, World};

use super::numbers::*;
use crate::memory::{self, Versioned, versioned};
use crate::mesh::dg_mesh;
use crate::status::*;
use crate::world::{DG_CONTACT_CLEAR, DG_CONTACT_HIT, DG_CONTACT_INSIDE, Meshes};

/// A ray or a sphere sweep from `from` to `from + delta`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_fixed_query {
    /// The library's `sizeof(dg_fixed_query)`.
    pub size: u32,
    /// Only a surface with one of these layers counts.
    pub layers: u32,
    /// Where it starts.
    pub from: dg_fixed_point,
    /// How far it goes, with 16 fraction bits. For a sweep it may be zero.
    pub delta: dg_fixed_vec3,
    /// The sphere's radius, with 16 fraction bits, or 0 for a ray.
    pub radius: i32,
}

/// What a query met first. It comes zeroed, which is clear. One that makes no sense counts as blocked, and raises
/// `DG_WARNING_BAD_ANSWER`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct dg_fixed_contact {
    /// The library's `sizeof(dg_fixed_contact)`.
    pub size: u32,
    /// A `DG_CONTACT_`.
    pub kind: u32,
    /// The layers of the surface.
    pub layers: u32,
    /// Your own number for the object, handed back in `dg_fixed_view.occluders`.
    pub id: u32,
    /// How much of the way is free, 0 to `DG_FIXED_UNIT`.
    pub fraction: i32,
    /// Away from the surface, on the side that the query came from.
    pub normal: dg_fixed_vec3,
    /// The shortest way out.
    pub way_out: dg_fixed_vec3,
    /// How far the sphere must go that way, with 16 fraction bits.
    pub depth: i32,
}

/// Answers a query from the game's own collision. Leave the hero's own body out.
pub type dg_fixed_query_fn =
    Option<unsafe extern "C" fn(user: *mut c_void, query: *const dg_fixed_query, contact: *mut dg_fixed_contact)>;

/// What the camera collides with: meshes, callbacks or both. With neither it is open space.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct dg_fixed_world {
    /// `sizeof(dg_fixed_world)`.
    pub size: u32,
    /// How many meshes there are.
    pub mesh_count: u32,
    /// Where two are met at once the earlier wins, and a mesh wins over a callback.
    pub meshes: *const dg_mesh,
    /// Casts a ray. Give both callbacks or neither; they may be the same function.
    pub ray: dg_fixed_query_fn,
    /// Sweeps a sphere.
    pub sweep: dg_fixed_query_fn,
    /// Handed to both.
    pub user: *mut c_void,
}

versioned!(dg_fixed_world.user: *mut c_void, dg_fixed_query.radius: i32, dg_fixed_contact.depth: i32);

/// Moves a mesh's origin to `position`, and turns it about that, as for a door or a lift.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_mesh_place_fixed(
    mesh: *mut dg_mesh,
    position: dg_fixed_point,
    rotation: dg_fixed_quat,
    error: *mut dg_error,
) -> dg_status {
    unsafe {
        report(error, || {
            memory::change(mesh, |placed| {
                placed.pose = Rigid { position: position.into(), rotation: rotation.into() };
                Ok(())
            })
        })
    }
}

/// Checks the caller's world, and lends it to `ask`.
pub(super) unsafe fn with_fixed_world<T>(
    world: *const dg_fixed_world,
    ask: impl FnOnce(&dyn World) -> Result<T>,
) -> Result<T> {
    let world = unsafe { memory::read("world", world) }?;
    let meshes = unsafe { Meshes::new(world.meshes, world.mesh_count) }?;
    meshes.beside(&Callbacks(world), [world.ray.is_some(), world.sweep.is_some()], ask)
}

struct Callbacks(dg_fixed_world);

impl Callbacks {
    /// Nothing, if the answer makes no sense.
    fn ask(&self, call: dg_fixed_query_fn, from: Point, delta: Vec3, radius: Real, layers: Layers) -> Option<Answer> {
        let (from, delta, radius) = (from.into(), delta.into(), radius.to_bits());
        let query = dg_fixed_query { size: dg_fixed_query::SIZE, layers: layers.0, from, delta, radius };
        let mut met = dg_fixed_contact { size: dg_fixed_contact::SIZE, ..dg_fixed_contact::default() };
        unsafe { call?(self.0.user, &query, &mut met) };
        let surface = Surface { layers: Layers(met.layers), id: met.id };
        match (met.kind, met.fraction, met.depth) {
            (DG_CONTACT_CLEAR, ..) => Some(Answer::Clear),
            (DG_CONTACT_HIT, fraction @ 0..=DG_FIXED_UNIT, _) => {
                Some(Answer::Hit { fraction: Ratio::from_bits(fraction), normal: met.normal.dir()?, surface })
            }
            (DG_CONTACT_INSIDE, _, depth @ 0..) => {
                Some(Answer::Inside { way_out: met.way_out.dir()?, depth: Real::from_bits(depth), surface })
            }
            _ => None,
        }
    }
}

impl World for Callbacks {
    fn ray(&self, from: Point, delta: Vec3, layers: Layers) -> Answer {
        self.ask(self.0.ray, from, delta, Real::ZERO, layers).unwrap_or(Answer::Invalid)
    }

    fn sweep(&self, from: Point, delta: Vec3, radius: Real, layers: Layers) -> Answer {
        self.ask(self.0.sweep, from, delta, radius, layers).unwrap_or(Answer::Invalid)
    }
}
