use std::collections::HashSet;
use std::sync::Arc;

use dollygrip_host::scenes;
use dollygrip_host_lib::files::level::Level;
use dollygrip_host_lib::files::walk::Row;
use dollygrip_host_lib::scoring::Tree;
use dollygrip_host_lib::simulation::wander::{Floor, Wanderer};
use glam::{DVec3, Vec3Swizzles};

use crate::bench::{PLANE, level};

fn floor(level: &Level, radius: f64) -> Arc<Floor> {
    let triangles = level.still_triangles();
    Arc::new(Floor::find(Arc::new(Tree::new(&triangles)), &triangles, radius).unwrap())
}

#[test]
fn a_long_walk_keeps_moving_on_the_floor_and_clear_of_walls() {
    let level = scenes::named("tour").unwrap().level;
    let (tree, floor) = (Tree::new(&level.still_triangles()), floor(&level, 100.0));
    let rows: Vec<Row> = Wanderer::new(floor, 4).take(10 * 60 * 60).collect();
    // The feet may overhang a drop by half a square.
    let at_rim = |feet: DVec3| {
        let corners =
            [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]].map(|[x, z]| feet + DVec3::new(x, 0.0, z) * 0.11);
        corners.into_iter().any(|corner| tree.blocks(corner + DVec3::Y * 0.5, corner - DVec3::Y * 0.5))
    };
    let grounded = Vec::from_iter(rows.iter().filter(|row| row.grounded == Some(true)));
    assert!(grounded.len() > rows.len() / 2, "{} of {} rows", grounded.len(), rows.len());
    for row in grounded.into_iter().step_by(3) {
        let chest = row.feet + DVec3::Y * 1.25;
        let mut around = [DVec3::X, DVec3::Z, DVec3::NEG_X, DVec3::NEG_Z].into_iter();
        assert!(around.all(|way| !tree.blocks(chest, chest + way * 0.25)), "{row:?}");
        assert!(tree.blocks(row.feet + DVec3::Y * 0.5, row.feet - DVec3::Y * 0.5) || at_rim(row.feet));
    }
    let steps: Vec<_> = rows.windows(2).map(|pair| (pair[1].feet - pair[0].feet).xz() * 60.0).collect();
    // Only a dash accelerates hard, and each reaches 12 m/s within 0.1 s.
    let undashed = steps.windows(14).filter(|around| around.iter().all(|step| step.length() < 11.9));
    assert!(undashed.clone().count() > steps.len() / 2);
    let hardest = undashed.map(|around| around[6].distance(around[7]) * 60.0).fold(0.0, f64::max);
    let speed = steps.iter().map(|step| step.length()).sum::<f64>() / steps.len() as f64;
    let visited: HashSet<_> = rows.iter().map(|row| (row.feet.xz() / 4.0).floor().as_ivec2()).collect();
    assert!(hardest < 21.0 && speed > 2.0 && visited.len() > 80, "{hardest} m/s², {speed} m/s, {}", visited.len());
    assert!(rows.iter().any(|row| row.stick.x > 0.5) && rows.iter().any(|row| row.stick.y != 0.0));
}

#[test]
fn a_seed_names_a_walk() {
    let floor = floor(&level(PLANE), 100.0);
    let [a, b, c] = [1, 1, 2].map(|seed| Wanderer::new(floor.clone(), seed).take(300).collect::<Vec<_>>());
    assert!(a == b && a != c);
}

#[test]
fn the_floor_goes_up_stairs_and_through_doors_but_not_slits_or_crawlways() {
    let wall = |door: &str| {
        format!(
            "{PLANE}wall.shape.wall = {{ path = [[4, -6], [4, 6]], height = 3, doors = [{{ at = [4, 0], {door} }}] }}"
        )
    };
    for (door, passes) in [("width = 1.05", true), ("width = 0.6", false), ("height = 1.6", false)] {
        assert_eq!(floor(&level(&wall(door)), 100.0).points().any(|point| point.x > 5.0), passes, "{door}");
    }
    let stairs = "stairs.shape.stairs = { from = [-8, 0, 0], to = [-3, 3, 0], width = 2 }
        deck.shape.box = { min = [-3, 2.8, -2], max = [2, 3, 2] }";
    let floor = floor(&level(&format!("{PLANE}{stairs}")), 100.0);
    let mut storeys: Vec<_> = floor.points().filter(|p| p.xz().length() < 0.01).map(|p| p.y.round() as i32).collect();
    storeys.sort_unstable();
    assert_eq!(storeys, [0, 3]);
}

#[test]
fn the_start_is_in_the_rooms_and_not_on_a_wider_roof_or_in_a_solid() {
    let house = "floor.shape.box = { min = [-4, -0.2, -4], max = [4, 0, 4] }
        walls.shape.wall = { path = [[-4, -4], [4, -4], [4, 4], [-4, 4], [-4, -4]], height = 3 }
        roof.shape.box = { min = [-6, 3, -6], max = [6, 3.2, 6] }
        block.shape.box = { min = [10, 0, -6], max = [22, 5, 6] }";
    let start = floor(&level(house), 100.0).start();
    assert!(start.y.abs() < 1e-6 && start.x < 4.0, "{start}");
}

#[test]
fn a_vast_floor_is_explored_to_the_radius_round_the_detail() {
    let town = "ground.shape.box = { min = [-1000, -1, -1000], max = [1000, 0, 1000] }
        post.shape.pillar = { at = [300, 0, 0], radius = 0.2, height = 3 }";
    let floor = floor(&level(town), 3.0);
    assert!(floor.is_cut_short() && floor.start().distance(DVec3::X * 300.0) < 2.0, "{}", floor.start());
    assert!((floor.area() - 27.0).abs() < 2.0);
}
