//! A level as the camera's world, in either back end.

mod counted;

use anyhow::Result;
use dollygrip::collision::{Group, MeshBuilder, OwnedMesh, Placed};
use dollygrip::core::math::Rigid;
use dollygrip::{Layers, Space, Surface, World};
use glam::DVec3;

pub use self::counted::Counted;
use crate::files::level::{Layer, Level, Part};

/// What answers the camera's queries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Backend {
    /// The built-in exact mesh
    #[default]
    Mesh,
    /// rapier3d
    #[cfg(feature = "rapier")]
    Rapier,
}

/// A level whose movers can be placed. A surface's id is the index of its part.
pub struct LevelWorld {
    /// The index of each part that moves.
    movers: Vec<usize>,
    parts: Parts,
}

enum Parts {
    /// The still parts as one mesh, then each mover.
    Meshes(Vec<(OwnedMesh, Rigid)>),
    #[cfg(feature = "rapier")]
    Rapier(Box<dollygrip::collision::RapierLevel>, Vec<dollygrip::collision::rapier3d::prelude::ColliderHandle>),
}

fn surface(index: usize, part: &Part) -> Surface {
    let layers = match part.layer {
        Layer::Solid => Layers::SOLID,
        Layer::Thin => Layers::THIN,
        Layer::Character => Layers::CHARACTER,
    };
    Surface { layers, id: index as u32 }
}

fn corners(part: &Part, origin: DVec3) -> impl Iterator<Item = [[f64; 3]; 3]> {
    part.triangles.iter().map(move |triangle| triangle.map(|corner| (corner - origin).to_array()))
}

/// Bakes the parts that `keep` picks, measured from `origin`.
fn bake_parts(level: &Level, origin: DVec3, keep: impl Fn(usize, &Part) -> bool) -> Result<OwnedMesh> {
    let mut builder = MeshBuilder::new();
    for (index, part) in level.parts.iter().enumerate().filter(|(index, part)| keep(*index, part)) {
        builder.add_all(corners(part, origin), surface(index, part)).map_err(|it| level.unbakeable(Some(part), it))?;
    }
    builder.bake().map_err(|error| level.unbakeable(None, error))
}

/// The whole level as one baked mesh, with its movers at rest.
pub fn bake(level: &Level) -> Result<OwnedMesh> {
    bake_parts(level, DVec3::ZERO, |_, _| true)
}

/// A place and a yaw in degrees, as the core takes them.
pub fn pose(position: DVec3, yaw: f64) -> Result<Rigid> {
    let (sin, cos) = libm::sincos(yaw.to_radians() / 2.0);
    Ok(Space::GLTF.pose(position, [0.0, sin, 0.0, cos])?)
}

/// The number that the bits of one of the core's coordinates stand for.
pub fn float(bits: i64) -> f64 {
    bits as f64 / 2f64.powi(32)
}

impl LevelWorld {
    /// With its movers at rest.
    pub fn new(level: &Level, backend: Backend) -> Result<Self> {
        let movers: Vec<usize> = (0..level.parts.len()).filter(|index| level.parts[*index].mover).collect();
        let parts = match backend {
            Backend::Mesh => {
                let still = bake_parts(level, DVec3::ZERO, |_, part| !part.mover);
                let moving =
                    movers.iter().map(|&mover| bake_parts(level, level.parts[mover].origin, |index, _| index == mover));
                let meshes = [still].into_iter().chain(moving);
                Parts::Meshes(meshes.map(|mesh| Ok((mesh?, Rigid::IDENTITY))).collect::<Result<_>>()?)
            }
            #[cfg(feature = "rapier")]
            Backend::Rapier => {
                let (mut physics, mut handles) = (dollygrip::collision::RapierLevel::new(), Vec::new());
                for (index, part) in level.parts.iter().enumerate() {
                    let origin = if part.mover { part.origin } else { DVec3::ZERO };
                    let handle = physics.add(corners(part, origin), surface(index, part))?;
                    handles.extend(part.mover.then_some(handle));
                }
                Parts::Rapier(Box::new(physics), handles)
            }
        };
        let mut level_world = Self { movers, parts };
        for part in level_world.movers.clone() {
            level_world.place(part, pose(level.parts[part].origin, 0.0)?);
        }
        Ok(level_world)
    }

    /// Puts the origin of a part that moves at `pose`.
    pub fn place(&mut self, part: usize, pose: Rigid) {
        let Some(mover) = self.movers.iter().position(|mover| *mover == part) else { return };
        match &mut self.parts {
            Parts::Meshes(meshes) => meshes[mover + 1].1 = pose,
            #[cfg(feature = "rapier")]
            Parts::Rapier(physics, handles) => physics.place(handles[mover], pose),
        }
    }

    /// The still parts' mesh and then each mover's, with where it is now. Another back end has none.
    pub fn meshes(&self) -> &[(OwnedMesh, Rigid)] {
        match &self.parts {
            Parts::Meshes(meshes) => meshes,
            #[cfg(feature = "rapier")]
            Parts::Rapier(..) => &[],
        }
    }

    /// Lends the world as it stands.
    pub fn with<T>(&self, ask: impl FnOnce(&dyn World) -> T) -> T {
        match &self.parts {
            Parts::Meshes(meshes) if meshes.len() == 1 => ask(&meshes[0].0.mesh()),
            Parts::Meshes(meshes) => {
                ask(&Group(&meshes.iter().map(|(mesh, pose)| Placed::new(mesh.mesh(), *pose)).collect::<Vec<_>>()))
            }
            #[cfg(feature = "rapier")]
            Parts::Rapier(physics, _) => ask(physics.as_ref()),
        }
    }
}
