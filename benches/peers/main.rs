//! Times each piece of work beside a peer, and ends with a line `ratio NAME VALUE` for each. Above 1, ours is faster.

mod contest;
#[path = "../course/mod.rs"]
mod course;
mod parts;
mod queries;
mod ticks;

use parry3d::shape::{TriMesh, TriMeshFlags};

fn main() -> anyhow::Result<()> {
    let (course, mut contest) = (course::Course::from_env()?, contest::Contest::new());
    let baked = course::bake(course.level.triangles().copied())?;
    println!("level: {}", course::size(&baked));
    // The same triangles, welded.
    let corners = course.level.triangles().flatten().map(|corner| corner.as_vec3().to_array().into());
    let faces = (0..course.level.triangles().count() as u32).map(|face| [3 * face, 3 * face + 1, 3 * face + 2]);
    let trimesh = TriMesh::with_flags(corners.collect(), faces.collect(), TriMeshFlags::MERGE_DUPLICATE_VERTICES)?;

    ticks::rows(&mut contest, &course, baked.mesh(), &trimesh)?;
    queries::rows(&mut contest, &course, baked.mesh(), &trimesh);
    contest.finish();
    Ok(())
}
