use std::fmt::Write;

use dollygrip::Space;
use dollygrip::core::internal::{LINKS_A_STEP, MOST_LINKS, Route, Search};
use dollygrip::core::math::Point;

use crate::switch::*;
use crate::*;

fn point(at: DVec3) -> Point {
    Space::GLTF.pose(at, [0.0, 0.0, 0.0, 1.0]).unwrap().position
}

pub fn place_of(point: Point) -> DVec3 {
    DVec3::from_array([point.x, point.y, point.z].map(number))
}

/// Searches to the end, and says in how many steps.
pub fn search(rig: &Rig, from: DVec3, to: DVec3) -> (Route, usize) {
    let mut route = Route::plan(&rig.fixed(), point(from), point(to));
    let steps = (1..100).find(|_| route.search(&rig.fixed()) != Search::Pending).unwrap();
    (route, steps)
}

struct Door {
    rooms: [usize; 2],
    at: DVec3,
    cost: f64,
    one_way: bool,
}

/// A grid of 10 m rooms, five by five.
struct Maze {
    costs: Vec<f64>,
    doors: Vec<Door>,
}

fn centre(room: usize) -> DVec3 {
    dvec3((room % 5) as f64, 0.0, (room / 5) as f64) * 10.0
}

impl Maze {
    fn new(roll: &mut impl FnMut() -> f64) -> Self {
        let costs = Vec::from_iter((0..25).map(|_| 1.0 + (roll() * 3.0).floor()));
        let mut doors = Vec::new();
        for (a, b) in (0..25).flat_map(|a| [(a, a + 1), (a, a + 5)]) {
            if b < 25 && centre(a).distance(centre(b)) == 10.0 && roll() < 0.8 {
                let at = centre(a).midpoint(centre(b)) + DVec3::Y * (roll() * 4.0).floor();
                let rooms = if roll() < 0.5 { [a, b] } else { [b, a] };
                doors.push(Door { rooms, at, cost: (roll() * 20.0).floor(), one_way: roll() < 0.3 });
            }
        }
        Self { costs, doors }
    }

    fn rig(&self) -> Rig {
        let mut text = String::new();
        for (room, cost) in self.costs.iter().enumerate() {
            let shape = format!("{{ centre = {}, size = [10, 10, 10] }}", centre(room));
            writeln!(text, "[[room]]\nname = 'r{room}'\ncost = {cost}\nshape = {shape}").unwrap();
            for Door { rooms: [_, to], at, cost, one_way } in self.doors.iter().filter(|door| door.rooms[0] == room) {
                writeln!(text, "[[room.links]]\nto = 'r{to}'\nat = {at}\ncost = {cost}\none_way = {one_way}").unwrap();
            }
        }
        wide(&text)
    }

    /// By Bellman and Ford's method, forwards, over each door in each direction.
    fn cheapest(&self, from: usize, to: usize) -> f64 {
        let mut places = vec![(from, centre(from), 0.0)];
        let passages = self.doors.iter().flat_map(|door| {
            let [a, b] = door.rooms;
            [(a, b, door), (b, a, door)].into_iter().take(if door.one_way { 1 } else { 2 })
        });
        let onward = |places: &[(usize, DVec3, f64)], room: usize, goal: DVec3| {
            let ways = places.iter().filter(|it| it.0 == room).map(|it| it.2 + it.1.distance(goal) * self.costs[room]);
            // A room that has not been reached is infinitely far.
            ways.fold(f64::INFINITY, f64::min)
        };
        for _ in 0..self.doors.len() {
            let next = passages.clone().map(|(a, b, door)| (b, door.at, onward(&places, a, door.at) + door.cost));
            places = next.chain([(from, centre(from), 0.0)]).collect();
        }
        onward(&places, to, centre(to))
    }
}

#[test]
fn the_search_finds_the_cheapest_way_in_bounded_steps() {
    let (mut roll, mut found, mut shut, mut longest) = (dice(1), 0, 0, 0);
    for _ in 0..25 {
        let maze = Maze::new(&mut roll);
        let rig = maze.rig();
        for _ in 0..8 {
            let [from, to] = [roll(), roll()].map(|share| (share * 25.0) as usize);
            let ((route, steps), expected) = (search(&rig, centre(from), centre(to)), maze.cheapest(from, to));
            match route.cost() {
                Some(cost) => assert_near(number(cost), expected, 0.01),
                None => assert_eq!(expected, f64::INFINITY),
            }
            assert!(route.points(&rig.fixed()).count() * usize::from(route.cost().is_some()) <= steps * LINKS_A_STEP);
            (found, shut) = (found + usize::from(expected.is_finite()), shut + usize::from(expected.is_infinite()));
            longest = longest.max(steps);
        }
    }
    assert!(found > 100 && shut > 5, "{found}, {shut}");
    assert!((3..=MOST_LINKS / LINKS_A_STEP + 1).contains(&longest), "{longest}");
}

#[test]
fn a_search_with_more_links_than_it_can_hold_still_finds_a_way() {
    // 400 rooms and 741 doors. One wall runs down the middle, and is open only in the last row.
    let middle = |[x, z]: [i32; 2]| dvec3(x.into(), 0.0, z.into()) * 10.0;
    let mut text = String::new();
    for [x, z] in (0..20).flat_map(|x| (0..20).map(move |z| [x, z])) {
        let here = middle([x, z]);
        writeln!(text, "[[room]]\nname = 'r{x}_{z}'\nshape = {{ centre = {here}, size = [10, 10, 10] }}").unwrap();
        for [i, j] in [[x - 1, z], [x + 1, z], [x, z - 1], [x, z + 1]] {
            if (0..20).contains(&i) && (0..20).contains(&j) && (x + i != 19 || z == 19) {
                let at = here.midpoint(middle([i, j]));
                writeln!(text, "[[room.links]]\nto = 'r{i}_{j}'\nat = {at}\none_way = true").unwrap();
            }
        }
    }
    let (rig, gate, mut roll) = (wide(&text), dvec3(95.0, 0.0, 190.0), dice(2));
    for _ in 0..20 {
        let [from, to] = [3.0, 10.0].map(|x| middle([x + roll() * 7.0, 10.0 + roll() * 10.0].map(|it| it as i32)));
        let (route, _) = search(&rig, from, to);
        let way = Vec::from_iter([from].into_iter().chain(route.points(&rig.fixed()).map(place_of)).chain([to]));
        let length: f64 = way.windows(2).map(|leg| leg[0].distance(leg[1])).sum();
        assert_near(number(route.cost().unwrap()), length, 0.01);
        assert!(way.contains(&gate) && way.windows(2).all(|leg| leg[0].distance(leg[1]) <= 10.0), "{way:?}");
    }
}

#[test]
fn too_many_links_are_refused() {
    let links = vec!["{ to = 'b' }"; MOST_LINKS + 1].join(",");
    let text =
        format!("version = 1\ncamera.name = 'c'\nroom = [{{ name = 'a', links = [{links}] }}, {{ name = 'b' }}]");
    let error = Rig::from_toml(&text).unwrap_err().to_string();
    assert!(error.contains(&format!("room[0].links may have at most {MOST_LINKS} entries")), "{error}");
}

/// A wall at z = -10, with doors at x = -5 and x = 12.
fn yards() -> Set {
    let spans = [[-30.0, -5.8], [-4.2, 11.2], [12.8, 30.0]];
    let set = spans.into_iter().fold(Set::floor(), |set, [a, b]| set.block([a, 0.0, -10.2], [b, 6.0, -9.8]));
    set.block([-30.0, 2.6, -10.2], [30.0, 6.0, -9.8])
}

fn rooms(near_door: &str) -> String {
    format!(
        "[[room]]\nname = 'front'\nshape = {{ centre = [0, 3, 5], size = [60, 6, 30] }}\n\
         links = [{{ to = 'back', at = [12, 1.8, -10] }}]\n\
         [[room]]\nname = 'back'\nshape = {{ centre = [0, 3, -25], size = [60, 6, 30] }}\n\
         links = [{{ to = 'front', at = [-5, 1.8, -10], {near_door} }}]"
    )
}

fn crossing(shoot: &Shoot) -> f64 {
    eye(shoot.views.iter().find(|view| eye(view).z < -10.0).unwrap()).x
}

const BACK: [f64; 3] = [0.0, -24.0, 0.0];

#[test]
fn a_flyby_takes_the_cheapest_open_door_rather_than_cut() {
    assert_eq!(cuts(&fly(&yards(), flying("", ""), BACK)), 1, "with no rooms");
    for (near_door, door) in [("cost = 0", -5.0), ("cost = 30", 12.0), ("one_way = true", 12.0)] {
        let shoot = fly(&yards(), flying("", &rooms(near_door)), BACK);
        assert_eq!(cuts(&shoot), 0, "{near_door}");
        assert_near(crossing(&shoot), door, 0.7);
        assert_behind(&shoot, BACK);
        assert_clean(shoot);
    }
}

#[test]
fn at_a_door_that_is_shut_it_cuts() {
    let shoot = fly(&yards().block([-6.0, 0.0, -9.8], [-4.0, 3.0, -9.7]), flying("", &rooms("cost = 0")), BACK);
    assert_eq!(cuts(&shoot), 1);
    assert!(first_cut(&shoot).2 < 3.0);
    assert_behind(&shoot, BACK);
    assert_clean(shoot);
}

#[test]
fn a_route_that_would_outlast_the_flight_is_not_taken() {
    let set = Set::floor().block([-90.0, 0.0, -10.2], [70.0, 30.0, -9.8]);
    let rooms = "[[room]]\nname = 'front'\nshape = { centre = [0, 3, 5], size = [160, 6, 30] }\n\
                 links = [{ to = 'back', at = [72, 2, -10] }]\n\
                 [[room]]\nname = 'back'\nshape = { centre = [0, 3, -25], size = [160, 6, 30] }";
    let hurried = fly(&set, flying("", rooms), BACK);
    let (before, _, when) = first_cut(&hurried);
    assert!(when < 3.0 && eye(before).x.abs() < 3.0, "{when}, {}", eye(before));
    let mut patient = fly(&set, flying("longest = 14", rooms), BACK);
    patient.play(7.0, |_| soldier("bravo", BACK));
    assert_eq!((cuts(&hurried), cuts(&patient)), (1, 0));
    assert_behind(&patient, BACK);
}

#[test]
fn it_plans_again_as_the_goal_moves() {
    // The left door is the nearer at first, and the right one once the hero has driven on.
    let set = yards();
    let [still, moving] = [0.0, 20.0].map(|speed| {
        let mut shoot = Shoot::new(&set, flying("speed = 12\nlongest = 10", &rooms("cost = 0")));
        shoot.play(SWITCH, |_| soldier("alpha", [3.0, 12.0, 0.0]));
        shoot.play(8.0, |t| soldier("bravo", [(-3.0 + run_up(t - 0.6, 20.0) * speed / 20.0).min(14.0), -24.0, 0.0]));
        shoot
    });
    assert_near(crossing(&still), -5.0, 0.7);
    assert_near(crossing(&moving), 12.0, 0.7);
    assert_eq!((cuts(&still), cuts(&moving)), (0, 0));
}

/// Nine roofed rooms of 8 m, with a door in about four in five of the walls between them.
pub fn house(roll: &mut impl FnMut() -> f64) -> (Set, String) {
    let (mut set, mut text) = (Set::floor().block([-4.0, 3.2, -4.0], [20.0, 3.4, 20.0]), String::new());
    for (i, j) in (-1..3).flat_map(|i| (-1..3).map(move |j| (i, j))) {
        let (middle, inside) = (dvec3(f64::from(i) * 8.0, 1.6, f64::from(j) * 8.0), i >= 0 && j >= 0);
        if inside {
            writeln!(text, "[[room]]\nname = 'r{i}{j}'\nshape = {{ centre = {middle}, size = [8, 3.2, 8] }}").unwrap();
        }
        for (out, along, [k, l]) in [(DVec3::X, DVec3::Z, [i + 1, j]), (DVec3::Z, DVec3::X, [i, j + 1])] {
            let (open, place) = (inside && k < 3 && l < 3 && (j == 0 || l > j || roll() < 0.5), roll() * 5.0 - 2.5);
            let corner = |side: f64, at: f64, y: f64| (middle + out * side + along * at).with_y(y).to_array();
            let half = if open { 0.6 } else { 0.0 };
            set = set.block(corner(3.9, -4.0, 0.0), corner(4.1, place - half, 3.2));
            set = set.block(corner(3.9, place + half, 0.0), corner(4.1, 4.0, 3.2));
            set = set.block(corner(3.9, -4.0, 2.2), corner(4.1, 4.0, 3.2));
            if open {
                writeln!(text, "[[room.links]]\nto = 'r{k}{l}'\nat = {:?}", corner(4.0, place, 1.6)).unwrap();
            }
        }
    }
    (set, text)
}

#[test]
fn flights_round_random_houses_are_clear_and_end_on_the_hero() {
    let preset = include_str!("../../../core/presets/squad.toml");
    let mut all_cuts = [0; 2];
    for (seed, routed) in (0..4).flat_map(|seed| [(seed, false), (seed, true)]) {
        let mut roll = dice(seed);
        let (set, rooms) = house(&mut roll);
        let rig = Rig::from_toml(&format!("{preset}\n{}", if routed { &rooms } else { "" })).unwrap();
        let mut shoot = ready(&set, rig, 60.0);
        for flight in 0..10 {
            let [x, z] = [(); 2].map(|()| (roll() * 3.0).floor() * 8.0 + roll() * 6.4 - 3.2);
            let input = soldier(&format!("s{flight}"), [x, z, roll() * 360.0]);
            let last = shoot.play(9.0, |_| input);
            assert!(boom(&last) < 4.01 && project(&last, dvec3(x, 1.5, z)).length() < 0.8, "{seed}, {flight}");
        }
        all_cuts[usize::from(routed)] += cuts(&shoot);
        let most = shoot.queries.iter().map(|(sweeps, rays)| sweeps + rays).max().unwrap();
        assert!(most <= 32);
        println!("house {seed}, {routed}");
        assert_clean(shoot);
    }
    println!("houses: cuts {all_cuts:?}");
    assert!(all_cuts[1] * 10 <= all_cuts[0], "{all_cuts:?}");
}
