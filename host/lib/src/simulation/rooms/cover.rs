//! Covers a level's spots with rooms, and bridges the openings and drops that those leave out.

use std::cmp::Reverse;
use std::collections::HashSet;

use anyhow::{Result, ensure};
use glam::DVec3;

use super::block::Block;
use super::graph::{Graph, overlap};
use super::spots::{CLEARANCE, Spots, is_wall};
use crate::files::level::Bounds;
use crate::scoring::Tree;

/// The most that a rig may list.
const MOST_ROOMS: usize = 4096;
/// A room also serves the spots this near it that see it. A search allows 1 m.
const SERVED: f64 = 0.7;
/// How far a room grows from its spot: sideways, and up or down.
const LARGEST: DVec3 = DVec3::new(16.0, 4.0, 16.0);
/// How far below and above its spot a room has grown when it starts to spread. A thin one clears more, and a tall one
/// holds more.
const BANDS: [[f64; 2]; 3] = [[CLEARANCE, CLEARANCE], [0.5, 1.3], [1.3, 0.5]];
/// Two spots side by side need a bridge if the way between their rooms is this many metres longer than a direct one.
const LONG_WAY_ROUND: f64 = 10.0;

/// The room that serves a spot, and how deep in it the spot is.
type Owner = Option<(usize, f64)>;

pub fn cover(level: &Tree, spots: &Spots) -> Result<Graph> {
    let mut order = Vec::from_iter(0..spots.all.len());
    order.sort_by_key(|spot| Reverse(spots.all[*spot].roominess));
    let (mut graph, mut owners) = (Graph::default(), vec![None; spots.all.len()]);
    for &spot in &order {
        if owners[spot].is_none() {
            let gain = |room: &Block| {
                spots
                    .within(room.bounds())
                    .filter(|it| owners[*it].is_none() && room.depth(spots.all[*it].at) >= 0.0)
                    .count()
            };
            let room =
                shapes(level, spots.all[spot].at).max_by_key(gain).expect("a spot has room for an unturned block");
            claim(&mut owners, graph.rooms.len(), &room, level, spots);
            graph.add(room);
            check_size(&graph)?;
        }
    }
    graph.link_overlaps(0);
    bridge_openings(&mut graph, level, spots, &order, &owners)?;
    bridge_drops(&mut graph, level, spots, &order, &owners)?;
    Ok(graph)
}

/// Joins the rooms of spots that lie side by side and see each other.
fn bridge_openings(graph: &mut Graph, level: &Tree, spots: &Spots, order: &[usize], owners: &[Owner]) -> Result<()> {
    let mut seen = HashSet::new();
    for (spot, other) in order.iter().flat_map(|&spot| spots.around(spot).map(move |other| (spot, other))) {
        let (Some((a, _)), Some((b, _))) = (owners[spot], owners[other]) else { continue };
        let (here, there) = (spots.all[spot].at, spots.all[other].at);
        if a != b && !seen.contains(&(a.min(b), a.max(b))) && !level.blocks(here, there) {
            seen.insert((a.min(b), a.max(b)));
            bridge(graph, [a, b], here, level);
            check_size(graph)?;
        }
    }
    Ok(())
}

/// Joins the rooms below and above a hatch or a ledge by a shaft, unless a short way does.
fn bridge_drops(graph: &mut Graph, level: &Tree, spots: &Spots, order: &[usize], owners: &[Owner]) -> Result<()> {
    let mut seen = HashSet::new();
    for (spot, other) in order.iter().flat_map(|&spot| spots.above(spot).map(move |other| (spot, other))) {
        let (Some((below, _)), Some((above, _))) = (owners[spot], owners[other]) else { continue };
        let (foot, edge) = (spots.all[spot].at, spots.all[other].at);
        let (top, half) = (foot.with_y(edge.y), DVec3::splat(CLEARANCE) + DVec3::Y * (edge.y - foot.y) / 2.0);
        let mut shaft = Block::new(foot.midpoint(top), half, 0.0);
        if below == above || seen.contains(&(below, above)) || level.blocks(top, edge) || !shaft.is_empty(level) {
            continue;
        }
        seen.insert((below, above));
        if !graph.joins([below, above], graph.length([below, above], top) + LONG_WAY_ROUND) {
            let (index, reach) = (graph.rooms.len(), LARGEST.with_y(half.y));
            shaft.grow(level, Bounds { min: -reach, max: reach });
            graph.add(shaft);
            graph.link_overlaps(index);
            bridge(graph, [below, index], foot, level);
            bridge(graph, [index, above], top, level);
            check_size(graph)?;
        }
    }
    Ok(())
}

fn check_size(graph: &Graph) -> Result<()> {
    ensure!(
        graph.rooms.len() <= MOST_ROOMS,
        "the level needs more than the 4,096 rooms that a rig may have; check --scale, or mark its clutter --thin"
    );
    Ok(())
}

/// The rooms that can grow from a point: along the world's axes, and along the largest wall nearby.
fn shapes(level: &Tree, at: DVec3) -> impl Iterator<Item = Block> {
    let yaws = [Some(0.0), wall_yaw(level, at).filter(|yaw| *yaw != 0.0)].into_iter().flatten();
    let seeds = yaws.map(move |yaw| Block::new(at, DVec3::splat(CLEARANCE), yaw)).filter(|seed| seed.is_empty(level));
    seeds.flat_map(move |seed| {
        BANDS.map(|[below, above]| {
            let mut room = seed;
            for reach in [DVec3::ZERO, LARGEST] {
                room.grow(level, Bounds { min: -reach.with_y(below), max: reach.with_y(above) });
            }
            room.grow(level, Bounds { min: -LARGEST, max: LARGEST });
            room
        })
    })
}

/// From 0 to 90 degrees, in tenths, as it will be written.
fn wall_yaw(level: &Tree, at: DVec3) -> Option<f64> {
    [1.0, 4.0].into_iter().find_map(|reach| {
        let half = DVec3::new(reach, CLEARANCE, reach);
        let (near, mut largest) = (Bounds { min: at - half, max: at + half }, DVec3::ZERO);
        level.any_near(&near, |triangle @ &[a, b, c]| {
            let normal = (b - a).cross(c - a);
            if is_wall(triangle) && Bounds::of_triangle(triangle).meets(&near) && normal.length() > largest.length() {
                largest = normal;
            }
            false
        });
        (largest != DVec3::ZERO)
            .then(|| (libm::atan2(largest.x, largest.z).to_degrees() * 10.0).round().rem_euclid(900.0) / 10.0)
    })
}

/// Gives a room the spots that it serves better than any other does.
fn claim(owners: &mut [Owner], index: usize, room: &Block, level: &Tree, spots: &Spots) {
    for spot in spots.within(room.bounds().grown(SERVED)) {
        let at = spots.all[spot].at;
        let depth = room.depth(at);
        if depth > owners[spot].map_or(-SERVED, |(_, depth)| depth)
            && (depth >= 0.0 || !level.blocks(at, room.nearest(at)))
        {
            owners[spot] = Some((index, depth));
        }
    }
}

/// Joins two rooms whose spots meet at a point, unless a short way does: by a room there, or else by a link there.
fn bridge(graph: &mut Graph, [a, b]: [usize; 2], at: DVec3, level: &Tree) {
    let longest = graph.length([a, b], at) + LONG_WAY_ROUND;
    if graph.joins([a, b], longest) {
        return;
    }
    let width = |room: &Block| [a, b].map(|end| overlap(room, &graph.rooms[end]).map_or(0.0, |(_, depth)| depth));
    let rated = shapes(level, at).map(|room| (width(&room), room)).map(|([a, b], room)| (a.min(b), room));
    match rated.filter(|(width, _)| *width > 0.0).max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((_, room)) => {
            graph.add(room);
            graph.link_overlaps(graph.rooms.len() - 1);
        }
        None => graph.link([a, b], at, 0.0),
    }
}
