//! Where the hero starts in a level that has no walk.

use std::sync::Arc;

use anyhow::{Context, Result};
use glam::DVec3;

use dollygrip_host_lib::files::level::{Level, Triangle};
use dollygrip_host_lib::scoring::Tree;
use dollygrip_host_lib::simulation::wander::Floor;
use dollygrip_host_lib::yaw::turned;

/// A place with room round it, and the yaw of its longest view.
pub fn find_start(level: &Level, spawn: Option<DVec3>) -> Result<(DVec3, f64)> {
    const REACH: f64 = 40.0;
    let triangles: Vec<Triangle> = level.triangles().copied().collect();
    let tree = Arc::new(Tree::new(&triangles));
    let room = |feet: DVec3, yaw: f64, most: u8| {
        let (chest, way) = (feet + DVec3::Y * 1.2, turned(DVec3::NEG_Z, yaw));
        (1..=most).take_while(|metres| !tree.blocks(chest, chest + way * f64::from(*metres))).count()
    };
    let yaws = || (0..8u8).rev().map(|eighth| f64::from(eighth) * 45.0);
    let feet = match spawn {
        Some(spawn) => Floor::from_spawn(tree.clone(), spawn, 2.0).context("--spawn")?.start(),
        None => {
            let floor = Floor::find(tree.clone(), &triangles, REACH)?;
            let middle = floor.points().sum::<DVec3>() / floor.points().len() as f64;
            let worth =
                |feet: DVec3| yaws().map(|yaw| room(feet, yaw, 5)).sum::<usize>() as f64 - feet.distance(middle) / 4.0;
            let tried = floor.points().step_by(floor.points().len().div_ceil(200).max(1));
            tried.map(|feet| (worth(feet), feet)).max_by(|a, b| a.0.total_cmp(&b.0)).map_or(floor.start(), |it| it.1)
        }
    };
    let view = |yaw: &f64| (room(feet, yaw + 180.0, 4), room(feet, *yaw, 20));
    Ok((feet, yaws().max_by_key(view).unwrap_or(0.0)))
}
