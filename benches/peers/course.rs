//! The level and the walk that every row runs on.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use dollygrip_collision::{MeshBuilder, OwnedMesh};
use dollygrip_core::query::{Layers, Surface};
use dollygrip_host::level::{Level, LoadOptions};
use dollygrip_host::scene::{self, Scene};
use dollygrip_host::walk::{Row, Walk};
use parry3d::shape::{TriMesh, TriMeshFlags};

pub struct Course {
    /// Every triangle that has an area, solid and at rest.
    pub mesh: OwnedMesh,
    /// The same triangles, welded.
    pub trimesh: TriMesh,
    /// At least one.
    pub rows: Vec<Row>,
}

/// Cargo runs a benchmark in its package's folder, but a relative path is meant from the workspace's.
fn path_in(variable: &str) -> Option<PathBuf> {
    env::var_os(variable).map(|path| Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path))
}

impl Course {
    pub fn from_env() -> Result<Self> {
        let scale = env::var("DOLLYGRIP_BENCH_SCALE").map_or(Ok(1.0), |text| text.parse());
        let options = LoadOptions { scale: scale.context("DOLLYGRIP_BENCH_SCALE")?, ..LoadOptions::default() };
        let (level, walk) = match (path_in("DOLLYGRIP_BENCH_LEVEL"), path_in("DOLLYGRIP_BENCH_WALK")) {
            (Some(level), Some(walk)) => (Level::load(&level, &options)?, Walk::open(&walk)?),
            (Some(_), None) => bail!("DOLLYGRIP_BENCH_LEVEL needs DOLLYGRIP_BENCH_WALK, a walk through that level"),
            (None, walk) => {
                let scene = Scene::named(scene::DEFAULT)?;
                let walk = walk.map_or_else(|| Ok(scene.walk()), |walk| Walk::open(&walk))?;
                (scene.level, walk)
            }
        };
        let rows: Vec<_> = walk.rows.collect::<Result<_>>()?;
        ensure!(!rows.is_empty(), "{}: it has no rows", walk.name);

        let mut builder = MeshBuilder::new();
        let solid = Surface { layers: Layers::SOLID, id: 0 };
        builder.add_all(level.triangles().map(|corners| corners.map(|corner| corner.to_array())), solid)?;
        let corners: Vec<_> = level.triangles().flatten().map(|corner| corner.as_vec3().to_array().into()).collect();
        let faces = (0..corners.len() as u32 / 3).map(|face| [3 * face, 3 * face + 1, 3 * face + 2]).collect();
        let trimesh = TriMesh::with_flags(corners, faces, TriMeshFlags::MERGE_DUPLICATE_VERTICES)?;
        let mesh = builder.bake()?;
        let (triangles, bytes) = (mesh.mesh().triangle_count(), mesh.bytes().len());
        println!("level: {triangles} triangles, {:.1} bytes each", bytes as f64 / triangles as f64);
        Ok(Self { mesh, trimesh, rows })
    }
}
