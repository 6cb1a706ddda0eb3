//! What both benchmarks share: the level and the walk, ticks along it, and a ratio of two times.

use std::env;
use std::hint::black_box;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use cpu_time::ThreadTime;
use dollygrip::collision::{MeshBuilder, OwnedMesh};
use dollygrip::core::{Director, Input};
use dollygrip::{Layers, Rig, Space, Surface, World};
use dollygrip_host::scenes;
use dollygrip_host_lib::files::level::{Level, LoadOptions, Triangle};
use dollygrip_host_lib::files::walk::{Row, Walk};

pub const DT: f32 = 1.0 / 60.0;
/// A minute, so that a long walk does not make a long benchmark.
const MOST_TICKS: usize = 3600;
/// The rig whose instructions are counted on a Cortex-M4.
pub const FOLLOW: &str = include_str!("../../host/examples/tapes/follow.toml");

pub struct Course {
    pub level: Level,
    /// At least one. Each is taken as a tick.
    pub rows: Vec<Row>,
    /// The same rows in fixed point.
    pub inputs: Vec<Input<'static>>,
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
                let scene = scenes::named(scenes::DEFAULT)?;
                let walk = walk.map_or_else(|| Ok(scene.walk()), |walk| Walk::open(&walk))?;
                (scene.level, walk)
            }
        };
        let rows: Vec<_> = walk.rows.take(MOST_TICKS).collect::<Result<_>>()?;
        ensure!(!rows.is_empty(), "{}: it has no rows", walk.name);
        let inputs = rows.iter().map(|row| {
            let mut input = Input::default();
            input.reading = dollygrip::Input::new(row.feet).stick(row.stick).reading(DT.into(), &Space::GLTF)?;
            Ok(input)
        });
        Ok(Self { level, inputs: inputs.collect::<Result<_>>()?, rows })
    }
}

/// With every triangle solid.
pub fn bake(triangles: impl Iterator<Item = Triangle>) -> Result<OwnedMesh> {
    let (mut builder, solid) = (MeshBuilder::new(), Surface { layers: Layers::SOLID, id: 0 });
    builder.add_all(triangles.map(|corners| corners.map(|corner| corner.to_array())), solid)?;
    Ok(builder.bake()?)
}

pub fn size(mesh: &OwnedMesh) -> String {
    let triangles = mesh.mesh().triangle_count();
    format!("{triangles} triangles, {:.1} bytes each", mesh.bytes().len() as f64 / triangles as f64)
}

/// A new director's ticks.
pub fn play(inputs: &[Input<'_>], rig: &Rig, world: &dyn World) {
    let (mut director, rig) = (Director::new(), rig.fixed());
    for input in inputs {
        black_box(director.tick(&rig, black_box(input), world));
    }
}

/// The median of one's time over the other's. Taking turns puts any other load on the machine on both alike.
pub fn ratio(turns: usize, mut over: impl FnMut(), mut under: impl FnMut()) -> f64 {
    let mut ratios: Vec<_> = (0..turns).map(|_| seconds(&mut over) / seconds(&mut under)).collect();
    ratios.sort_by(f64::total_cmp);
    ratios[turns / 2]
}

/// The least CPU time of three runs, of which the first refills the caches. On a busy machine the wall clock would
/// charge the longer of two jobs for more interruptions.
pub fn seconds(mut work: impl FnMut()) -> f64 {
    let run = |_| {
        let start = ThreadTime::now();
        work();
        start.elapsed().as_secs_f64()
    };
    (0..3).map(run).fold(f64::MAX, f64::min)
}
