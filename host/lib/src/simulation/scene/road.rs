//! The `road` of a scene: a strip that bends, climbs and rolls, and the drive along its middle.

use anyhow::{Result, ensure};
use glam::{DQuat, DVec2, DVec3};
use serde::Deserialize;

use super::{ROW_RATE, tidy};
use crate::files::level::{Part, Triangle, has_area};
use crate::files::walk::Row;
use crate::yaw;

/// The drive is worked out in steps of about this many metres.
const STEP: f64 = 0.1;
/// The surface has a seam each time that the road has turned by this many degrees, or sooner in a dip.
const SEAM: f64 = 7.0;
/// It lies this far below the wheels, so that its flat pieces never rise above them.
const SAG: f64 = 0.06;
const THICKNESS: f64 = 0.3;
const KERB: f64 = 0.7;
/// The share of a stretch over which its bend comes on, and over which it goes off.
const RAMP: f64 = 0.2;
/// In metres and m/s.
const LONGEST: f64 = 5000.0;
const SLOWEST: f64 = 1.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Road {
    width: f64,
    stretches: Vec<Stretch>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Stretch {
    length: f64,
    /// By its end: the changes of yaw, pitch and roll, the metres that it has moved to the right, and the speed.
    turn: f64,
    climb: f64,
    roll: f64,
    shift: f64,
    speed: Option<f64>,
    /// In its middle alone: the road's roll, and how far left of the road the vehicle points.
    bank: f64,
    drift: f64,
    /// Whether there is no road, so that the vehicle flies.
    gap: bool,
    /// The height of a roof.
    tunnel: Option<f64>,
}

/// One step of the drive.
#[derive(Clone, Copy, Default)]
struct Station {
    t: f64,
    place: DVec3,
    road: DQuat,
    vehicle: DQuat,
    stretch: usize,
}

/// At `share` of a stretch: how much of its bend is on, and how much of it is done.
fn bend(share: f64) -> (f64, f64) {
    let near = share.min(1.0 - share);
    let on = (near / RAMP).min(1.0);
    let done = (near - RAMP * on * (1.0 - on / 2.0)) / (1.0 - RAMP);
    (on * on * (3.0 - 2.0 * on), if share < 0.5 { done } else { 1.0 - done })
}

impl Road {
    /// From rest at the origin, looking down -Z.
    fn stations(&self) -> Result<Vec<Station>> {
        let (mut stations, mut angles, mut speed) = (vec![Station::default()], DVec3::ZERO, SLOWEST);
        for (index, stretch) in self.stretches.iter().enumerate() {
            let end_speed = stretch.speed.unwrap_or(speed);
            ensure!(
                (STEP..=LONGEST).contains(&stretch.length) && end_speed >= SLOWEST,
                "stretches[{index}] needs a length of {STEP} to {LONGEST} m, and a speed of {SLOWEST} m/s or more"
            );
            let (steps, change) =
                ((stretch.length / STEP).round(), DVec3::new(stretch.turn, stretch.climb, stretch.roll));
            let (length, aside) = (stretch.length / steps, yaw::turned(DVec3::X, angles.x) * stretch.shift);
            let turned = |share: f64| {
                yaw::orientation((angles + change * bend(share).1 + DVec3::Z * stretch.bank * bend(share).0).into())
            };
            for step in 0..steps as u32 {
                let [from, middle, to] = [0.0, 0.5, 1.0].map(|part| (f64::from(step) + part) / steps);
                let (last, road) = (stations[stations.len() - 1], turned(to));
                // The speed changes at a steady acceleration.
                let t = last.t + length / (speed * speed + (end_speed * end_speed - speed * speed) * middle).sqrt();
                let place = last.place + turned(middle) * DVec3::NEG_Z * length + aside * (bend(to).1 - bend(from).1);
                let vehicle = road * yaw::orientation([stretch.drift * bend(to).0, 0.0, 0.0]);
                stations.push(Station { t, place, road, vehicle, stretch: index });
            }
            (angles, speed) = (angles + change, end_speed);
        }
        ensure!(stations.len() > 1 && self.width > 0.0, "it needs a width, and at least one stretch");
        Ok(stations)
    }

    /// Its deck, its kerbs and its tunnels.
    pub fn part(&self) -> Result<Part> {
        let (stations, half, mut triangles) = (self.stations()?, self.width / 2.0, Vec::new());
        let least_dot = libm::cos(SEAM.to_radians() / 2.0);
        for (index, stretch) in self.stretches.iter().enumerate().filter(|(_, stretch)| !stretch.gap) {
            let end = stations.partition_point(|station| station.stretch <= index);
            let own = &stations[stations.partition_point(|station| station.stretch < index).max(1) - 1..end];
            let mut seams = vec![own[0]];
            for (station, number) in own.iter().zip(1..).skip(1) {
                let last = seams[seams.len() - 1];
                let has_risen = (station.place - last.place).dot(last.road * DVec3::Y) > 2.0 * SAG;
                if number == own.len() || has_risen || station.road.dot(last.road).abs() < least_dot {
                    seams.push(*station);
                }
            }
            let (wall, outer) = (stretch.tunnel.unwrap_or(KERB), half + THICKNESS);
            let mut bars = vec![[-half, 0.0, -THICKNESS, 0.0], [0.0, half, -THICKNESS, 0.0]];
            bars.extend([[-outer, -half, -THICKNESS, wall], [half, outer, -THICKNESS, wall]]);
            bars.extend(stretch.tunnel.map(|roof| [-outer, outer, roof, roof + THICKNESS]));
            triangles.extend(bars.into_iter().flat_map(|bar| extruded(bar, &seams)).filter(has_area));
        }
        Ok(Part { name: "road".into(), triangles, ..Part::default() })
    }

    /// The drive, a row at a time.
    pub fn rows(&self) -> Result<Vec<Row>> {
        let stations = self.stations()?;
        let row = |index: u64| {
            let t = index as f64 / ROW_RATE;
            let next = stations.partition_point(|station| station.t <= t).min(stations.len() - 1);
            let (from, to) = (stations[next - 1], stations[next]);
            let share = (t - from.t) / (to.t - from.t);
            let [facing, pitch, roll] = yaw::angles(from.vehicle.lerp(to.vehicle, share)).map(tidy);
            let (feet, grounded) = (from.place.lerp(to.place, share).map(tidy), Some(!self.stretches[to.stretch].gap));
            Row {
                line: index + 2,
                t,
                feet,
                facing: Some(facing),
                tilt: Some(DVec2::new(pitch, roll)),
                grounded,
                ..Row::default()
            }
        };
        Ok((0..=(stations[stations.len() - 1].t * ROW_RATE) as u64).map(row).collect())
    }
}

/// A closed solid, wound outwards, whose section at each seam is this rectangle.
fn extruded([left, right, low, high]: [f64; 4], seams: &[Station]) -> Vec<Triangle> {
    let section = |station: &Station| {
        let corners = [[left, low], [right, low], [right, high], [left, high]];
        corners.map(|[x, y]| (station.place + station.road * DVec3::new(x, y - SAG, 0.0)).map(tidy))
    };
    let sections = Vec::from_iter(seams.iter().map(section));
    let ([a, b, c, d], start) = (sections[sections.len() - 1], sections[0]);
    let sides = sections.windows(2).flat_map(|pair| {
        (0..4).map(|corner| [pair[0][corner], pair[1][corner], pair[1][(corner + 1) % 4], pair[0][(corner + 1) % 4]])
    });
    [start, [d, c, b, a]].into_iter().chain(sides).flat_map(|[a, b, c, d]| [[a, b, c], [a, c, d]]).collect()
}
