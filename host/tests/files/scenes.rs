use dollygrip_host::scenes;
use dollygrip_host_lib::files::level::{Bounds, Layer, LoadOptions, Triangle};
use dollygrip_host_lib::files::walk::Row;
use dollygrip_host_lib::scoring::{Tree, crossing};
use dollygrip_host_lib::simulation::scene::Scene;
use glam::{DVec3, dvec2, dvec3};

use crate::fixture::{assert_refused, load};

const FLOOR: &str = "about = ''\nparts.floor.shape.box = { min = [-20, -1, -20], max = [20, 0, 20] }\n";
const RADIUS: f64 = 0.3;

fn scene(text: &str) -> anyhow::Result<Scene> {
    Scene::parse("test", &format!("{FLOOR}{text}"))
}

fn rows(scene: &Scene) -> Vec<Row> {
    scene.walk().rows.map(Result::unwrap).collect()
}

fn distance(point: DVec3, &[a, b, c]: &Triangle) -> f64 {
    let (normal, edges) = ((b - a).cross(c - a).normalize(), [(a, b), (b, c), (c, a)]);
    if edges.iter().all(|&(from, to)| (to - from).cross(point - from).dot(normal) >= 0.0) {
        return (point - a).dot(normal).abs();
    }
    let nearest = |(from, to): (DVec3, DVec3)| {
        from.lerp(to, ((point - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0))
    };
    edges.map(|edge| point.distance(nearest(edge))).into_iter().fold(f64::INFINITY, f64::min)
}

/// When the hero first meets the level: as a capsule from the knees to 1.8 m, and as a line below them.
fn first_collision(scene: &Scene) -> Option<f64> {
    let (still, walk) = (Tree::new(&scene.level.still_triangles()), scene.walk());
    let collides = |row: &Row| {
        let above = |height: f64| row.feet + row.orientation() * DVec3::Y * height;
        let touches = |triangle: &Triangle| {
            crossing(above(0.01), above(0.5), triangle).is_some()
                || (7..=15).any(|n| distance(above(f64::from(n) / 10.0), triangle) < RADIUS)
        };
        let mut movers = walk.columns.tracks.iter().zip(&row.tracks).filter(|(track, _)| track.kind == "mover");
        still.any_near(&Bounds { min: row.feet.min(above(1.8)), max: row.feet.max(above(1.8)) }.grown(RADIUS), touches)
            || movers.any(|(track, point)| {
                let (part, point) =
                    (scene.level.parts.iter().find(|part| part.name == track.name), point.as_ref().unwrap());
                part.unwrap().placed(point.position, track.field(point, "yaw").unwrap()).any(|t| touches(&t))
            })
    };
    rows(scene).into_iter().find(collides).map(|row| row.t)
}

#[test]
fn no_scenes_hero_passes_through_its_level() {
    for name in scenes::names() {
        assert_eq!(first_collision(&scenes::named(name).unwrap()), None, "in {name}");
    }
}

#[test]
fn a_doorway_lets_the_hero_through_only_if_it_is_large_enough() {
    let through = |size: &str| {
        let wall = format!(
            "parts.wall.shape.wall = {{ path = [[-5, 0], [5, 0]], height = 3, doors = [{{ at = [1, 0], {size} }}] }}"
        );
        first_collision(
            &scene(&format!("{wall}\nscript.hero = {{ start = [1, 0, 3], route = [{{ to = [1, -3] }}] }}")).unwrap(),
        )
    };
    assert_eq!(
        ["width = 0.62", "width = 0.58", "height = 1.78"].map(|size| through(size).is_some()),
        [false, true, true]
    );
}

#[test]
fn a_route_keeps_its_times_within_the_acceleration_limit() {
    let route =
        "[{ to = [0, -12], speed = 6 }, { to = [-6, -12], pause = 1 }, { to = [-6, -10], speed = 2, face = 90 }]";
    let rows = rows(&scene(&format!("script.hero = {{ start = [0, 0, 0], wait = 1, route = {route} }}")).unwrap());
    assert_eq!((rows.len(), rows[120].feet, rows[270].feet), (421, dvec3(0.0, 0.0, -6.0), dvec3(-6.0, 0.0, -12.0)));
    assert_eq!([120, 230, 340].map(|row| rows[row].facing), [Some(0.0), Some(90.0), Some(90.0)]);
    // A parabola misses the corner by the change of velocity squared, over eight times the acceleration.
    assert!((rows[180].feet.distance(dvec3(0.0, 0.0, -12.0)) - 72.0 / 160.0).abs() < 1e-4);
    let hardest =
        rows.windows(3).map(|w| (w[0].feet - 2.0 * w[1].feet + w[2].feet).length() * 3600.0).fold(0.0, f64::max);
    assert!((hardest - 20.0).abs() < 0.1, "{hardest}");
}

#[test]
fn a_jump_reaches_its_height_and_lands_on_time() {
    let route = "[{ to = [0, -2], jump = 0.9 }, { to = [0, -9] }]";
    let rows = rows(&scene(&format!("script.hero = {{ start = [0, 0, 0], route = {route} }}")).unwrap());
    assert_eq!(rows.iter().map(|row| row.feet.y).fold(0.0, f64::max), 0.9);
    // 6 m/s upwards against 20 m/s² is 0.6 s in the air.
    assert!((35..=36).contains(&rows.iter().filter(|row| row.grounded == Some(false)).count()));
}

#[test]
fn feet_climb_every_kind_of_slope() {
    let circle: String = (1..=23)
        .map(|n| f64::from(n) * 22.5f64.to_radians())
        .map(|a| format!("{{ to = [{}, {}], speed = 2 }},", -2.0 * a.sin(), -2.0 * a.cos()))
        .collect();
    for (shape, start, route, height) in [
        (
            "stairs = { from = [0, 0, -1], to = [0, 2, -5], width = 2, steps = 10 }",
            "0, 0, 0",
            "{ to = [0, -3.1] }",
            1.2,
        ),
        ("ramp = { from = [0, 2, -5], to = [0, 0, -1], width = 2 }", "0, 0, 0", "{ to = [0, -4] }", 1.5),
        (
            "spiral = { at = [0, 0, 0], inner = 1, outer = 3, turn = 540, rise = 4.5, steps = 27 }",
            "0.5, 0, -2",
            &circle,
            4.33333,
        ),
    ] {
        let scene = scene(&format!("parts.up.shape.{shape}\nscript.hero = {{ start = [{start}], route = [{route}] }}"))
            .unwrap();
        assert_eq!((rows(&scene).last().unwrap().feet.y, first_collision(&scene)), (height, None), "{shape}");
    }
}

#[test]
fn the_manuals_example_does_what_it_says() {
    let manual = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/reference/scenes.md")).unwrap();
    let scene = Scene::parse("manual", manual.split("```").nth(3).unwrap().trim_start_matches("toml")).unwrap();
    let (rows, columns) = (rows(&scene), scene.walk().columns);
    assert_eq!(first_collision(&scene), None);
    assert_eq!(rows.last().unwrap().feet, dvec3(2.0, 3.1, -8.0), "the lift carries the hero");
    assert_eq!((rows[90].stick, rows[150].stick), (dvec2(0.5, 0.0), dvec2(0.0, 0.0)));
    assert!((rows.iter().map(|row| row.mouse.x).sum::<f64>() - 90.0).abs() < 1e-9);
    assert_eq!([179, 180].map(|row| rows[row].state.as_deref()), [Some("run"), Some("aim")]);
    assert_eq!(rows.iter().filter_map(|row| row.command.as_ref().map(|_| row.t)).collect::<Vec<_>>(), [4.0]);
    let weight = |row: usize| rows[row].tracks[1].as_ref().and_then(|point| columns.tracks[1].field(point, "weight"));
    assert_eq!([59, 90, 299, 300].map(weight), [None, Some(0.5), Some(1.0), None]);

    let mut obj = vec![];
    scene.level.write_obj(&mut obj).unwrap();
    let parts = load("a.obj", obj, &LoadOptions::default()).unwrap().parts;
    let lift = parts.iter().find(|part| part.mover).unwrap();
    assert_eq!((lift.name.as_str(), lift.origin), ("lift", dvec3(0.0, 0.0, -8.0)));
    assert_eq!(parts.iter().filter(|part| part.layer == Layer::Thin).count(), 1);
}

#[test]
fn a_faulty_scene_names_the_place() {
    let hero = "script.hero.start = [0, 0, 0]\n";
    for (text, expected) in [
        ("script.hero.rout = []", "test/scene.toml:4: unknown field `rout`"),
        (
            "script.hero.route = [{ to = [0, 0.5], speed = 6 }]",
            "script.hero: the leg or pause from [0, 0] lasts 0.08 s",
        ),
        ("script.hero.route = [{ to = [0, 30] }]", "there is no floor"),
        ("script.commands = [[99, 'snap']]", "the command at 99 s comes after the end"),
        ("script.movers.floor.keys = []", "script.movers.floor: no part of that name has `mover = true`"),
        (
            "parts.a.shape.wall = { path = [[0, 1], [1, 1]], height = 1, doors = [{ at = [5, 1] }] }",
            "parts.a: the door at",
        ),
    ] {
        assert_refused(scene(&format!("{hero}{text}")), expected);
    }
    assert_refused(scenes::named("toor"), "no scene is named `toor`; try ");
}
