//! Bounds on the screen's edges, against polygons in `f64`.

use crate::*;

/// How far outside a room a corner may be, for rounding: about a fifth of a pixel.
const TOLERANCE: f64 = 0.003;

fn outline(corners: &[DVec2]) -> String {
    format!("{{ corners = {:?} }}", Vec::from_iter(corners.iter().map(|corner| [corner.x, corner.y, 0.0])))
}

fn bounded(lens: &str, rooms: &[&[DVec2]]) -> Camera {
    let rooms = Vec::from_iter(rooms.iter().map(|room| outline(room))).join(", ");
    let slider = "guard = false, behaviour = { kind = 'slider', distance = 20, lead = 2 }";
    lone(
        &format!("{lens}, {slider}, constraints = [{{ kind = 'bounds', rooms = [{rooms}] }}]"),
        "hero.pivot_height = 0",
    )
}

fn rectangle([left, bottom, right, top]: [f64; 4]) -> Vec<DVec2> {
    vec![dvec2(left, bottom), dvec2(right, bottom), dvec2(right, top), dvec2(left, top)]
}

/// How far outside the room a point is, or 0.
fn outside(point: DVec2, room: &[DVec2]) -> f64 {
    let sides = || room.iter().zip(room.iter().cycle().skip(1)).map(|(from, to)| (*from, *to));
    let crosses = |(from, to): &(DVec2, DVec2)| {
        (from.y > point.y) != (to.y > point.y)
            && from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y) > point.x
    };
    let gap = |(from, to): (DVec2, DVec2)| {
        point.distance(from.lerp(to, ((point - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0)))
    };
    if sides().filter(crosses).count() % 2 == 1 { 0.0 } else { least(sides().map(gap)) }
}

/// Where the screen's corners meet the plane through the origin that has this normal.
fn corners(view: &View, normal: DVec3) -> [DVec3; 4] {
    let (rotation, slope) = (DQuat::from_array(view.rotation()), (f64::from(view.fov_y()) / 2.0).tan());
    [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]].map(|[x, y]| {
        let aside = rotation * dvec3(x * f64::from(view.aspect()), y, 0.0);
        let (from, ray) = match view.orthographic_height() {
            Some(height) => (eye(view) + aside * f64::from(height) / 2.0, rotation * DVec3::NEG_Z),
            None => (eye(view), rotation * DVec3::NEG_Z + aside * slope),
        };
        from - ray * from.dot(normal) / ray.dot(normal)
    })
}

fn furthest_out(view: &View, room: &[DVec2]) -> f64 {
    most(corners(view, DVec3::Z).map(|corner| outside(corner.truncate(), room)))
}

/// A skyline of columns that each hold a screen of this size, and overlap the next by as much. Some have sloping floors.
/// Also gives a way through it.
fn random_room(rng: &mut fastrand::Rng, screen: DVec2) -> (Vec<DVec2>, Vec<DVec2>) {
    let (mut floor, mut ceiling, mut way, mut x, mut door) = (Vec::new(), Vec::new(), Vec::new(), 0.0, 0.0);
    for _ in 0..rng.usize(1..=6) {
        let mut spare = |most: f64| if rng.u8(..3) == 0 { 0.0 } else { between(rng, 0.0, most) };
        let (width, next_door) = (screen.x * (1.0 + spare(1.5)), door + spare(25.0) - spare(25.0));
        let (low, high) = (f64::min(door, next_door) - spare(6.0), f64::max(door, next_door) + screen.y + spare(6.0));
        floor.extend([dvec2(x, low - spare(3.0)), dvec2(x + width, low)]);
        ceiling.extend([dvec2(x, high), dvec2(x + width, high + spare(3.0))]);
        let [inward, up, wander] = [width, screen.y, high - low].map(|size| between(rng, 0.02, 0.98) * size);
        way.extend([
            dvec2(x + 0.1, door + screen.y / 2.0),
            dvec2(x + inward, low + wander),
            dvec2(x + width - 0.1, next_door + up),
        ]);
        (x, door) = (x + width, next_door);
    }
    floor.extend(ceiling.into_iter().rev());
    floor.dedup();
    if rng.bool() {
        floor.reverse();
    }
    (floor, way)
}

/// Where a hero is who goes along `way` at this speed, a tick at a time.
fn stroll(way: &[DVec2], speed: f64) -> impl Iterator<Item = (DVec3, DVec3)> {
    way.windows(2).flat_map(move |leg| {
        let (ticks, facing) =
            ((leg[0].distance(leg[1]) / speed / DT).ceil(), DVec3::X * (leg[1].x - leg[0].x).signum());
        (0..ticks as u32).map(move |tick| (leg[0].lerp(leg[1], f64::from(tick) / ticks).extend(0.0), facing))
    })
}

#[test]
fn the_screens_corners_never_leave_a_room_that_can_hold_them() {
    let cases = std::env::var("PROPTEST_CASES").map_or(150, |cases| cases.parse().unwrap());
    let (mut ticks, mut lost, mut held_back) = (0, 0, 0);
    for seed in 0..cases {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let (height, aspect, speed) = (between(rng, 6.0, 20.0), between(rng, 0.5, 3.0), between(rng, 3.0, 9.0));
        let lens = if rng.bool() {
            format!("orthographic = {height}")
        } else {
            format!("fov = {}", 2.0 * (height / 40.0).atan().to_degrees())
        };
        let (room, way) = random_room(rng, dvec2(height * aspect, height));
        let mut camera = bounded(&lens, &[&room]);
        for (tick, (feet, facing)) in stroll(&way, speed).enumerate() {
            let view = camera.update(DT, &Input::new(feet).facing(facing).aspect(aspect), &OpenSpace).unwrap();
            for view in [&view, &camera.sample(0.5, &OpenSpace).unwrap()] {
                let out = furthest_out(view, &room);
                assert!(
                    out < TOLERANCE,
                    "seed {seed}, tick {tick}: {out} m out, from {} at {feet}, of {height} by {aspect} in {room:.2?}",
                    eye(view)
                );
            }
            let off_centre = project(&view, feet).abs().max_element();
            (ticks, lost, held_back) =
                (ticks + 1, lost + u32::from(off_centre > 1.0), held_back + u32::from(off_centre > 0.5));
        }
    }
    println!("of {ticks} ticks, the hero was off screen in {lost}, and far off centre in {held_back}");
    // A hero who hugs a corner gets ahead of a screen that must go round it.
    assert!(lost * 100 < ticks && held_back * 10 > ticks);
}

#[test]
fn a_room_that_is_too_small_is_centred_at_any_aspect() {
    let mut camera = bounded("orthographic = 12", &[&rectangle([0.0, 0.0, 24.0, 8.0])]);
    for (aspect, x) in [(1.0, 6.0), (3.0, 12.0), (1.5, 9.0)] {
        let view = last(play(&mut camera, 4.0, |_| Input::new([1.0, 1.0, 0.0]).aspect(aspect)));
        assert_near(eye(&view).x, x, 0.01);
        assert_near(eye(&view).y, 4.0, 0.01);
    }
}

#[test]
fn a_screen_that_grows_is_held_at_once() {
    let room = rectangle([0.0, 0.0, 60.0, 30.0]);
    let views = play(&mut bounded("orthographic = 12", &[&room]), 2.0, |t| {
        Input::new([1.0, 1.0, 0.0]).aspect(1.0 + (t * 2.0).floor())
    });
    assert!(most(views.iter().map(|view| furthest_out(view, &room))) < TOLERANCE);
}

#[test]
fn it_brakes_before_a_side_and_glides_to_the_next_room() {
    let rooms = [rectangle([0.0, 0.0, 50.0, 12.0]), rectangle([50.0, 0.0, 90.0, 12.0])];
    let mut camera = bounded("orthographic = 12", &[&rooms[0], &rooms[1]]);
    let views = play(&mut camera, 12.0, |t| Input::new([20.0 + run_up(t, 5.0), 1.0, 0.0]).facing(DVec3::X));
    assert!(hardest_push(&views) < 90.0 && views.iter().all(|view| view.cuts() == 0));
    let astride = views.iter().filter(|view| rooms.iter().all(|room| furthest_out(view, room) > 0.1));
    assert!((40..100).contains(&astride.count()));
    assert!(furthest_out(&views[360], &rooms[0]) < TOLERANCE && furthest_out(&views[600], &rooms[1]) < TOLERANCE);
}

#[test]
fn it_follows_the_hero_up_a_shaft_that_is_narrower_than_the_screen_and_back() {
    let room = [[0, 0], [60, 0], [60, 12], [34, 12], [34, 50], [26, 50], [26, 12], [0, 12]]
        .map(|corner| DVec2::from(corner.map(f64::from)));
    let way = [[5, 1], [28, 1], [28, 30], [28, 1], [55, 1]].map(|place| DVec2::from(place.map(f64::from)));
    let mut camera = bounded("orthographic = 12", &[&room]);
    let views =
        Vec::from_iter(stroll(&way, 4.0).map(|(feet, _)| camera.update(DT, &Input::new(feet), &OpenSpace).unwrap()));
    assert!(most(views.iter().map(|view| project(view, view.hero().into()).abs().max_element())) < 1.02);
    let top = views.iter().find(|view| view.hero::<f64>()[1] > 29.0).unwrap();
    assert_near(eye(top).x, 30.0, 0.01);
    assert!(
        hardest_push(&views) < 250.0 && furthest_out(&views[views.len() - 1], &room) < TOLERANCE,
        "{}",
        hardest_push(&views)
    );
}

#[test]
fn a_floor_holds_a_view_from_above_in_either_projection() {
    for lens in ["orthographic = 12", "fov = 30"] {
        let floor = "{ kind = 'bounds', rooms = [{ corners = [[0, 0, 0], [50, 0, 0], [50, 0, 40], [0, 0, 40]] }] }";
        let mut camera = lone(
            &format!("{lens}, guard = false, behaviour = {{ kind = 'slider', pitch = -60 }}, constraints = [{floor}]"),
            "",
        );
        let views = play(&mut camera, 30.0, |t| {
            Input::new([25.0 + 24.0 * (0.3 * t).sin(), 0.0, 20.0 + 19.0 * (0.25 * t).cos()])
        });
        let points = Vec::from_iter(views.iter().flat_map(|view| corners(view, DVec3::Y)));
        for (axis, size) in [(0, 50.0), (2, 40.0)] {
            assert_near(least(points.iter().map(|point| point[axis])), 0.0, 0.01);
            assert_near(most(points.iter().map(|point| point[axis])), size, 0.01);
        }
    }
}
