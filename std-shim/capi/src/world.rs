//! What the camera collides with: baked meshes, the game's own physics, or both.

use core::ffi::c_void;

use dollygrip::collision::Both;
use dollygrip::core::math::{Point, Real, Vec3};
use dollygrip::core::query::Answer;
use dollygrip::{Contact, Layers, OpenSpace, OwnPhysics, Physics, Space, Surface, World};

use crate::memory::{self, Versioned, versioned};
use crate::mesh::dg_mesh;
use crate::space::dg_vec3;
use crate::status::*;

/// Walls and floors: the camera keeps out of them and looks round them.
pub const DG_LAYER_SOLID: u32 = 1;
/// Poles and railings: the eye never enters one, but the boom passes through.
pub const DG_LAYER_THIN: u32 = 2;
/// Characters: they never move the camera.
pub const DG_LAYER_CHARACTER: u32 = 4;

/// Nothing is in the way.
pub const DG_CONTACT_CLEAR: u32 = 0;
/// Something is: set `fraction` and `normal`.
pub const DG_CONTACT_HIT: u32 = 1;
/// The sphere overlaps a surface before it moves: set `way_out` and `depth`.
pub const DG_CONTACT_INSIDE: u32 = 2;

/// A ray or a sphere sweep from `from` to `from + delta`, in the camera's space.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_query {
    /// The library's `sizeof(dg_query)`.
    pub size: u32,
    /// Only a surface with one of these layers counts.
    pub layers: u32,
    /// Where it starts.
    pub from: dg_vec3,
    /// How far it goes. For a sweep it may be zero.
    pub delta: dg_vec3,
    /// The sphere's radius, or 0 for a ray.
    pub radius: f64,
}

/// What a query met first. It comes zeroed, which is clear. One that makes no sense counts as blocked, and raises
/// `DG_WARNING_BAD_ANSWER`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct dg_contact {
    /// The library's `sizeof(dg_contact)`.
    pub size: u32,
    /// A `DG_CONTACT_`.
    pub kind: u32,
    /// The layers of the surface.
    pub layers: u32,
    /// Your own number for the object, handed back in `dg_view.occluders`.
    pub id: u32,
    /// How much of the way is free, 0 to 1.
    pub fraction: f64,
    /// Away from the surface, on the side that the query came from.
    pub normal: dg_vec3,
    /// The shortest way out.
    pub way_out: dg_vec3,
    /// How far the sphere must go that way.
    pub depth: f64,
}

/// Answers a query from the game's physics. Leave the hero's own body out.
pub type dg_query_fn =
    Option<unsafe extern "C" fn(user: *mut c_void, query: *const dg_query, contact: *mut dg_contact)>;

/// What the camera collides with: meshes, callbacks or both. With neither it is open space.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct dg_world {
    /// `sizeof(dg_world)`.
    pub size: u32,
    /// How many meshes there are.
    pub mesh_count: u32,
    /// Where two are met at once the earlier wins, and a mesh wins over a callback.
    pub meshes: *const dg_mesh,
    /// Casts a ray. Give both callbacks or neither; they may be the same function.
    pub ray: dg_query_fn,
    /// Sweeps a sphere.
    pub sweep: dg_query_fn,
    /// Handed to both.
    pub user: *mut c_void,
}

versioned!(dg_world.user: *mut c_void, dg_query.radius: f64, dg_contact.depth: f64);

/// Checks the caller's world, and lends it to `ask`.
pub(crate) unsafe fn with_world<T>(
    world: *const dg_world,
    space: Space,
    ask: impl FnOnce(&dyn World) -> Result<T>,
) -> Result<T> {
    let world = unsafe { memory::read("world", world) }?;
    let meshes = unsafe { Meshes::new(world.meshes, world.mesh_count) }?;
    meshes.beside(&OwnPhysics::new(&Callbacks(world), space), [world.ray.is_some(), world.sweep.is_some()], ask)
}

/// Answers as a `Group` does, from meshes that lie in the caller's array.
pub(crate) struct Meshes<'a>(&'a [dg_mesh]);

impl Meshes<'_> {
    pub unsafe fn new(start: *const dg_mesh, count: u32) -> Result<Self> {
        let meshes = unsafe { memory::slice("world.meshes", start, count as usize) }?;
        meshes.iter().try_for_each(|mesh| unsafe { memory::get(mesh) }.map(drop))?;
        Ok(Self(meshes))
    }

    /// Lends `ask` the meshes, and the callbacks too if both the ray's and the sweep's were `given`.
    pub fn beside<T>(
        &self,
        callbacks: &dyn World,
        given: [bool; 2],
        ask: impl FnOnce(&dyn World) -> Result<T>,
    ) -> Result<T> {
        match given {
            [false, false] => ask(self),
            [true, true] if self.0.is_empty() => ask(callbacks),
            [true, true] => ask(&Both(self, callbacks)),
            [false, true] => Err(memory::null("world.ray")),
            [true, false] => Err(memory::null("world.sweep")),
        }
    }

    /// Halving keeps the stack shallow however many there are.
    fn joined<T>(&self, ask: impl FnOnce(&dyn World) -> T) -> T {
        match self.0 {
            [] => ask(&OpenSpace),
            [mesh] => ask(unsafe { memory::get_checked(mesh) }),
            meshes => {
                let (first, second) = meshes.split_at(meshes.len() / 2);
                ask(&Both(&Meshes(first), &Meshes(second)))
            }
        }
    }
}

impl World for Meshes<'_> {
    fn ray(&self, from: Point, delta: Vec3, layers: Layers) -> Answer {
        self.joined(|world| world.ray(from, delta, layers))
    }

    fn sweep(&self, from: Point, delta: Vec3, radius: Real, layers: Layers) -> Answer {
        self.joined(|world| world.sweep(from, delta, radius, layers))
    }

    fn fan(&self, from: Point, deltas: &[Vec3], layers: Layers, answers: &mut [Answer]) {
        self.joined(|world| world.fan(from, deltas, layers, answers));
    }
}

struct Callbacks(dg_world);

impl Callbacks {
    fn ask(&self, call: dg_query_fn, from: [f64; 3], delta: [f64; 3], radius: f64, layers: Layers) -> Option<Contact> {
        let query = dg_query { size: dg_query::SIZE, layers: layers.0, from: from.into(), delta: delta.into(), radius };
        let mut met = dg_contact { size: dg_contact::SIZE, ..dg_contact::default() };
        unsafe { call?(self.0.user, &query, &mut met) };
        let surface = Surface { layers: Layers(met.layers), id: met.id };
        match met.kind {
            DG_CONTACT_CLEAR => None,
            DG_CONTACT_HIT => Some(Contact::Hit { fraction: met.fraction, normal: met.normal.into(), surface }),
            DG_CONTACT_INSIDE => Some(Contact::Inside { way_out: met.way_out.into(), depth: met.depth, surface }),
            // A bad number is how physics gives an answer that makes no sense.
            _ => Some(Contact::Hit { fraction: f64::NAN, normal: [0.0; 3], surface }),
        }
    }
}

impl Physics for Callbacks {
    fn ray(&self, from: [f64; 3], delta: [f64; 3], layers: Layers) -> Option<Contact> {
        self.ask(self.0.ray, from, delta, 0.0, layers)
    }

    fn sweep(&self, from: [f64; 3], delta: [f64; 3], radius: f64, layers: Layers) -> Option<Contact> {
        self.ask(self.0.sweep, from, delta, radius, layers)
    }
}
