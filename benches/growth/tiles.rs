//! The level laid side by side with itself, up to a million triangles.

use anyhow::{Context, Result};
use dollygrip::Rig;
use dollygrip_host_lib::files::level::{Bounds, Level, Triangle};
use glam::DVec3;

use crate::TURNS;
use crate::course::{Course, bake, play, ratio, seconds, size};

const MILLION: usize = 1_000_000;
/// Metres between tiles: more than a boom, so that the camera does the same whatever their number.
const GAP: f64 = 8.0;

/// A square of copies, with the level itself in the middle.
fn tiled(level: &Level, tiles: usize) -> Result<Vec<Triangle>> {
    let bounds = level.triangles().map(Bounds::of_triangle).reduce(Bounds::union);
    let step = bounds.map(|bounds| bounds.max - bounds.min + GAP).context("the level has no triangles")?;
    let side = (tiles - 1).isqrt() + 1;
    let place = |tile: usize| DVec3::new((tile % side) as f64, 0.0, (tile / side) as f64) * step;
    let middle = place(tiles / side / 2 * side + side / 2);
    let copy = |tile| level.triangles().map(move |corners| corners.map(|corner| corner + (place(tile) - middle)));
    Ok((0..tiles).flat_map(copy).collect())
}

pub fn rows(course: &Course) -> Result<()> {
    let (level, rig) = (&course.level, Rig::third_person());
    let most = MILLION.div_ceil(10 * level.triangles().count().max(1)) * 10;
    let baked = |tiles| bake(tiled(level, tiles)?.into_iter());
    let [one, ten, tenth, all] = [baked(1)?, baked(10)?, baked(most / 10)?, baked(most)?];

    let triangles = tiled(level, most)?;
    let baking = seconds(|| drop(bake(triangles.iter().copied())));
    println!("level: {}\ntiled: {}, baked in {baking:.2} s", size(&one), size(&all));
    for (name, larger, smaller) in
        [("1_to_10_tiles", &ten, &one), ("to_a_million", &all, &tenth), ("1_tile_to_a_million", &all, &one)]
    {
        let [larger, smaller] = [larger, smaller].map(|mesh| || play(&course.inputs, &rig, &mesh.mesh()));
        println!("growth triangles_{name} {:.2}", ratio(TURNS, larger, smaller));
    }
    Ok(())
}
