//! Rooms that are derived from a level.

use dollygrip_host_lib::files::level::Level;
use dollygrip_host_lib::scoring::Tree;
use dollygrip_host_lib::simulation::rooms::Layout;

use crate::routes::{house, place_of, search};
use crate::switch::*;
use crate::*;

fn with_rooms(set: &Set) -> Rig {
    Layout::of(&set.level()).unwrap().added_to(&Rig::squad()).unwrap()
}

fn turned(mut set: Set, turn: DQuat) -> Set {
    let corners = set.0.iter_mut().flat_map(|part| &mut part.triangles).flatten();
    corners.for_each(|corner| *corner = turn * *corner);
    set
}

/// The points of the way between two places, with both ends, if there is one.
fn way(rig: &Rig, from: DVec3, to: DVec3) -> Option<Vec<DVec3>> {
    let (route, _) = search(rig, from, to);
    route.cost()?;
    Some([from].into_iter().chain(route.points(&rig.fixed()).map(place_of)).chain([to]).collect())
}

#[track_caller]
fn assert_open(way: &[DVec3], level: &Level) {
    let tree = Tree::new(&level.still_triangles());
    assert!(way.windows(2).all(|leg| !tree.blocks(leg[0], leg[1])), "{way:?}");
}

#[test]
fn flights_round_houses_at_any_angle_do_not_cut() {
    let mut all_cuts = 0;
    for (seed, degrees) in [(0, 0.0), (1, 17.0), (2, 45.0), (3, 120.0)] {
        let (mut roll, turn) = (dice(seed), DQuat::from_rotation_y(f64::to_radians(degrees)));
        let set = turned(house(&mut roll).0, turn);
        let mut shoot = ready(&set, with_rooms(&set), 60.0);
        for flight in 0..10 {
            let [x, z] = [(); 2].map(|()| (roll() * 3.0).floor() * 8.0 + roll() * 6.4 - 3.2);
            let feet = turn * dvec3(x, 0.0, z);
            let input = soldier(&format!("s{flight}"), [feet.x, feet.z, roll() * 360.0]);
            assert!(boom(&shoot.play(9.0, |_| input)) < 4.01);
        }
        all_cuts += cuts(&shoot);
        assert_clear(&shoot.figures());
    }
    println!("houses with derived rooms: {all_cuts} cuts");
    assert!(all_cuts <= 2);
}

/// Two storeys of 12 m, joined only by a hatch over x = z = 4.
fn tower() -> Set {
    let walls = [([-6.2, -6.2], [-6.0, 6.2]), ([6.0, -6.2], [6.2, 6.2]), ([-6.2, -6.2], [6.2, -6.0])];
    let walls = walls.into_iter().chain([([-6.2, 6.0], [6.2, 6.2])]);
    let set = walls.fold(Set::floor(), |set, ([a, b], [c, d])| set.block([a, 0.0, b], [c, 6.4, d]));
    let set = set.block([-6.0, 3.0, -6.0], [2.0, 3.2, 6.0]).block([2.0, 3.0, -6.0], [6.0, 3.2, 2.0]);
    set.block([-6.2, 6.2, -6.2], [6.2, 6.4, 6.2])
}

#[test]
fn a_way_leads_to_another_storey_but_not_out_of_a_closed_building() {
    let (rig, below) = (with_rooms(&tower()), dvec3(-4.0, 1.5, -4.0));
    assert_open(&way(&rig, below, below + DVec3::Y * 3.2).unwrap(), &tower().level());
    assert_eq!(way(&rig, below, dvec3(-9.0, 1.5, -4.0)), None);
}

#[test]
fn a_flight_goes_up_and_down_through_a_hatch() {
    let mut shoot = ready(&tower(), with_rooms(&tower()), 60.0);
    for (name, feet) in [("upstairs", dvec3(-3.0, 3.2, -3.0)), ("downstairs", dvec3(-3.0, 0.0, -3.0))] {
        let last = shoot.play(7.0, |_| Input::new(feet).facing(DVec3::NEG_Z).hero(name));
        assert!((feet.y..feet.y + 3.0).contains(&eye(&last).y));
    }
    assert_eq!(cuts(&shoot), 0);
    assert_clear(&shoot.figures());
}

#[test]
fn a_door_that_moves_counts_as_open() {
    let wall = Set::floor().block([-20.0, 0.0, -0.1], [5.0, 30.0, 0.1]).block([6.2, 0.0, -0.1], [20.0, 30.0, 0.1]);
    let (low, high) = ([5.0, 0.0, -0.1], [6.2, 30.0, 0.1]);
    let [by_door, round] = [wall.clone().mover(low, high), wall.block(low, high)].map(|set| {
        let way = way(&with_rooms(&set), dvec3(0.0, 1.5, 4.0), dvec3(0.0, 1.5, -4.0)).unwrap();
        assert_open(&way, &set.level());
        way.iter().map(|point| point.x.abs()).fold(0.0, f64::max)
    });
    assert!(by_door < 10.0 && round > 20.0, "{by_door}, {round}");
}
